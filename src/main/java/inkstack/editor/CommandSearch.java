package inkstack.editor;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Finds commands by words of their labels, menus and keywords. */
public final class CommandSearch {
    private CommandSearch() {}

    /**
     * Returns the commands whose label, menu path or keywords contain every word of {@code query}. Label prefix matches come
     * first, then label substring matches; ties are in menu order.
     */
    public static List<Command> findCommands(List<Command> commands, String query) {
        String normalizedQuery = query.strip().toLowerCase(Locale.ROOT);
        List<String> words = List.of(normalizedQuery.split("\\s+", -1));
        return commands.stream()
                .filter(command -> words.stream().allMatch(getSearchText(command)::contains))
                .sorted(Comparator.<Command>comparingInt(
                                command -> computeRank(command.getLabel().toLowerCase(Locale.ROOT), normalizedQuery))
                        .thenComparing(command -> command.getMenuPosition()
                                .map(MenuPosition::menu)
                                .orElse(MenuPosition.Menu.EDIT)))
                .toList();
    }

    /** Returns the menu path, such as "View › Zoom"; empty if the command is in no menu. */
    public static String getMenuPath(Command command) {
        return command.getMenuPosition()
                .map(position ->
                        position.menu().getTitle() + (position.submenu().isEmpty() ? "" : " › " + position.submenu()))
                .orElse("");
    }

    private static String getSearchText(Command command) {
        return String.join(" ", command.getLabel(), getMenuPath(command), String.join(" ", command.getKeywords()))
                .toLowerCase(Locale.ROOT);
    }

    private static int computeRank(String label, String query) {
        return label.startsWith(query) ? 0 : label.contains(query) ? 1 : 2;
    }
}
