package inkstack.ui.documents;

import static inkstack.editor.MenuPosition.Menu.VIEW;

import inkstack.editor.Command;
import inkstack.editor.CommandRegistry;
import inkstack.editor.MenuPosition;
import inkstack.ui.widgets.DropSide;
import java.util.List;

/** Registers the commands that switch between document tabs and arrange them. */
final class DocumentCommands {
    private static final MenuPosition SUBMENU = VIEW.getSubmenuPosition(60, "Documents");

    private DocumentCommands() {}

    static void install(CommandRegistry commands, TabGroups model) {
        commands.add(
                Command.of("view.next-document", "Next Document", () -> switchView(model, 1))
                        .setShortcuts("ctrl TAB")
                        .allowAnyDocument()
                        .setMenuPosition(VIEW.getGroupPosition(80)),
                Command.of("view.previous-document", "Previous Document", () -> switchView(model, -1))
                        .setShortcuts("ctrl shift TAB")
                        .allowAnyDocument()
                        .setMenuPosition(VIEW.getGroupPosition(80)),
                Command.of(
                                "view.duplicate",
                                "Duplicate View",
                                () -> model.getActiveView().ifPresent(model::duplicateView))
                        .setKeywords(List.of("second", "new", "split", "window"))
                        .setMenuPosition(SUBMENU),
                Command.of("view.split", "Move Tab to New Pane", () -> splitActiveView(model))
                        .setKeywords(List.of("split"))
                        .allowAnyDocument()
                        .setEnabledCondition(() -> model.getActiveView()
                                .filter(view -> model.getGroup(view).getViews().size() > 1)
                                .isPresent())
                        .setMenuPosition(SUBMENU),
                Command.of("view.side-by-side", "Show Documents Side by Side", model::splitAll)
                        .setKeywords(List.of("split", "tile"))
                        .allowAnyDocument()
                        .setEnabledCondition(() -> model.listViews().size() > 1)
                        .setMenuPosition(SUBMENU),
                Command.of(
                                "view.vertical-panes",
                                "Arrange Panes Vertically",
                                () -> model.setVertical(!model.isVertical()))
                        .allowAnyDocument()
                        .setEnabledCondition(() -> model.getGroups().size() > 1)
                        .setCheckedCondition(model::isVertical)
                        .setMenuPosition(SUBMENU),
                Command.of("view.merge-panes", "Merge Panes", model::mergeAll)
                        .setKeywords(List.of("unsplit"))
                        .allowAnyDocument()
                        .setEnabledCondition(() -> model.getGroups().size() > 1)
                        .setMenuPosition(SUBMENU));
    }

    private static void switchView(TabGroups model, int offset) {
        List<DocumentView> views = model.listViews();
        model.getActiveView()
                .ifPresent(view ->
                        model.activateView(views.get(Math.floorMod(views.indexOf(view) + offset, views.size()))));
    }

    private static void splitActiveView(TabGroups model) {
        model.getActiveView()
                .ifPresent(view -> model.moveBeside(
                        view, model.getGroup(view), model.isVertical() ? DropSide.BOTTOM : DropSide.RIGHT));
    }
}
