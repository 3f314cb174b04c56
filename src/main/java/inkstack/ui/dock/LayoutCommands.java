package inkstack.ui.dock;

import static inkstack.editor.MenuPosition.Menu.VIEW;

import inkstack.editor.Command;
import inkstack.editor.CommandRegistry;
import inkstack.editor.MenuPosition;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.Widgets;
import java.awt.Component;
import java.util.function.Supplier;

/** Registers the View menu's Panels and Layout submenus. */
final class LayoutCommands {
    private static final MenuPosition PANELS_SUBMENU = VIEW.getSubmenuPosition(60, "Panels");
    private static final MenuPosition LAYOUT_SUBMENU = VIEW.getSubmenuPosition(60, "Layout");

    private LayoutCommands() {}

    static void install(CommandRegistry commands, Component owner, LayoutStore store, Supplier<PanelSet> activePanels) {
        for (BuiltInLayout layout : BuiltInLayout.values()) {
            commands.add(createLayoutCommand(
                            layout.getKey(),
                            Widgets.formatEnumLabel(layout) + " Layout",
                            () -> store.selectLayout(layout))
                    .setCheckedCondition(() -> store.isSelected(layout)));
        }
        commands.add(
                createLayoutCommand("reset", "Reset Layout", store::resetLayout),
                createLayoutCommand("save", "Save Layout As…", () -> promptToSave(owner, store)),
                createLayoutCommand("delete", "Delete Layout…", () -> promptToDelete(owner, store))
                        .setEnabledCondition(() -> store.findSelectedName().isPresent()));
        commands.addDynamicGroup(
                LAYOUT_SUBMENU,
                () -> store.listSavedNames().stream()
                        .map(name -> createLayoutCommand("saved." + name, name, () -> store.selectSavedLayout(name))
                                .setCheckedCondition(() -> store.findSelectedName()
                                        .filter(name::equals)
                                        .isPresent()))
                        .toList());
        commands.addDynamicGroup(
                PANELS_SUBMENU,
                () -> activePanels.get().listPanels().stream()
                        .map(panel -> Command.of(
                                        "panel." + panel.getTitle(),
                                        panel.getTitle() + " Panel",
                                        panel.isShowing() ? panel::close : panel::reveal)
                                .allowAnyDocument()
                                .setEnabledCondition(panel::isAvailable)
                                .setCheckedCondition(panel::isShowing)
                                .setMenuPosition(PANELS_SUBMENU))
                        .toList());
    }

    private static Command createLayoutCommand(String id, String label, Runnable action) {
        return Command.of("layout." + id, label, action).allowAnyDocument().setMenuPosition(LAYOUT_SUBMENU);
    }

    private static void promptToSave(Component owner, LayoutStore store) {
        String selectedName = store.findSelectedName().orElse("");
        Dialogs.showInputDialog(owner, "Save Layout", "Name", selectedName)
                .filter(name -> name.equals(selectedName)
                        || !store.listSavedNames().contains(name)
                        || showConfirmation(owner, "Replace", name))
                .ifPresent(store::saveLayout);
    }

    private static void promptToDelete(Component owner, LayoutStore store) {
        store.findSelectedName()
                .filter(name -> showConfirmation(owner, "Delete", name))
                .ifPresent(store::deleteLayout);
    }

    private static boolean showConfirmation(Component owner, String verb, String name) {
        return Dialogs.showConfirmDialog(
                owner, verb + " Layout", Dialogs.createMessage(verb + " the saved layout “" + name + "”?"), verb);
    }
}
