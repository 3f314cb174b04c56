package inkstack.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An action invoked from a menu, shortcut, button or command search. Configure it fully before registering it. */
public final class Command {
    private final String id;
    private final String label;
    private final Consumer<EditorDocument> action;
    private List<String> defaultShortcuts = List.of();
    private List<String> keywords = List.of();
    private Predicate<EditorDocument> enabledCondition = _ -> true;
    private @Nullable Predicate<EditorDocument> checkedCondition;
    private @Nullable MenuPosition menuPosition;
    private String iconName = "";
    private Requirement requirement = Requirement.SPRITE;

    /** What the selected tab must be for a command to be enabled. */
    private enum Requirement {
        NONE,
        ANY_DOCUMENT,
        SPRITE
    }

    private Command(String id, String label, Consumer<EditorDocument> action) {
        this.id = id;
        this.label = label;
        this.action = action;
    }

    /**
     * Creates a command.
     *
     * @param id the stable identifier, such as {@code layer.merge-down}
     * @param label in Title Case, ending in … if the command opens a dialog
     * @param action receives the document that the command runs on
     */
    public static Command of(String id, String label, Consumer<EditorDocument> action) {
        return new Command(id, label, action);
    }

    /** Creates a command whose action uses no document. */
    public static Command of(String id, String label, Runnable action) {
        return new Command(id, label, _ -> action.run());
    }

    /** Creates a checkable command that toggles {@code state}. */
    public static Command createToggle(String id, String label, ObservableProperty<Boolean> state) {
        return of(id, label, () -> state.update(value -> !value)).setCheckedCondition(state::get);
    }

    /** Creates a checkable command that sets {@code state} to {@code value}. */
    public static <T> Command createChoice(String id, String label, ObservableProperty<T> state, T value) {
        return of(id, label, () -> state.set(value))
                .setCheckedCondition(() -> state.get().equals(value));
    }

    /**
     * Sets the default shortcuts in Swing key stroke syntax: {@code "ctrl shift Z"}, {@code "OPEN_BRACKET"}. On macOS,
     * {@code ctrl} means Cmd. If commands share a shortcut, the first enabled one runs.
     */
    public Command setShortcuts(String... keyStrokes) {
        defaultShortcuts = List.of(keyStrokes);
        return this;
    }

    /** Sets additional words under which command search finds the command. */
    public Command setKeywords(List<String> words) {
        keywords = List.copyOf(words);
        return this;
    }

    public Command setMenuPosition(MenuPosition position) {
        menuPosition = position;
        return this;
    }

    public Command setEnabledCondition(Predicate<EditorDocument> condition) {
        enabledCondition = condition;
        return this;
    }

    /** Sets a condition that depends on no document. */
    public Command setEnabledCondition(BooleanSupplier condition) {
        return setEnabledCondition(_ -> condition.getAsBoolean());
    }

    public Command setCheckedCondition(Predicate<EditorDocument> condition) {
        checkedCondition = condition;
        return this;
    }

    /** Sets a condition that depends on no document. */
    public Command setCheckedCondition(BooleanSupplier condition) {
        return setCheckedCondition(_ -> condition.getAsBoolean());
    }

    /** Sets the icon to a file name in {@code icons/}, without its extension. */
    public Command setIcon(String name) {
        iconName = name;
        return this;
    }

    /** Allows the command to run when no document is open. */
    public Command allowWithoutDocument() {
        requirement = Requirement.NONE;
        return this;
    }

    /** Allows the command to run in a tab of any kind. Unless that is a sprite, its action receives a placeholder. */
    public Command allowAnyDocument() {
        requirement = Requirement.ANY_DOCUMENT;
        return this;
    }

    public String getId() {
        return id;
    }

    public String getLabel() {
        return label;
    }

    public String getIconName() {
        return iconName;
    }

    public Optional<MenuPosition> getMenuPosition() {
        return Optional.ofNullable(menuPosition);
    }

    public boolean isCheckable() {
        return checkedCondition != null;
    }

    boolean isChecked(EditorDocument document) {
        return checkedCondition != null && checkedCondition.test(document);
    }

    List<String> getKeywords() {
        return keywords;
    }

    List<String> getDefaultShortcuts() {
        return defaultShortcuts;
    }

    boolean isEnabled(Editor editor) {
        boolean meetsRequirement = switch (requirement) {
            case NONE -> true;
            case ANY_DOCUMENT -> !editor.getOpenDocuments().isEmpty();
            case SPRITE -> editor.hasDocument();
        };
        return meetsRequirement && enabledCondition.test(editor.getDocument());
    }

    /** Returns whether the command is deferred during a background edit. View commands are not. */
    boolean waitsForEdits() {
        return requirement != Requirement.NONE
                && (menuPosition == null || menuPosition.menu() != MenuPosition.Menu.VIEW);
    }

    Consumer<EditorDocument> getAction() {
        return action;
    }
}
