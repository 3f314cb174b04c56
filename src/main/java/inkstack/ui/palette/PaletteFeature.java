package inkstack.ui.palette;

import inkstack.color.ColorVisionFilter;
import inkstack.color.GamutConstraint;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.MenuPosition;
import inkstack.editor.MenuPosition.Menu;
import inkstack.editor.ObservableProperty;
import inkstack.editor.palette.ActiveColorTracker;
import inkstack.editor.palette.OutfitController;
import inkstack.editor.palette.PaletteEditController;
import inkstack.ui.widgets.Workbench;

/** Installs the palette, variant, color cycle and color vision panels and their commands. */
public final class PaletteFeature {
    private PaletteFeature() {}

    public static void install(Workbench workbench) {
        Editor editor = workbench.getEditor();
        PaletteEditController controller = new PaletteEditController(editor);
        ActiveColorTracker.install(editor);
        ObservableProperty<Integer> hoveredIndex = new ObservableProperty<>(-1);
        ObservableProperty<GamutConstraint> gamutConstraint = new ObservableProperty<>(GamutConstraint.NONE);
        ObservableProperty<Boolean> editorVisible =
                editor.getPreferences().createBooleanProperty("palette.editor", true);
        ObservableProperty<ColorVisionFilter> visionFilter = new ObservableProperty<>(ColorVisionFilter.NORMAL);
        visionFilter.onChange(() -> editor.getDisplayOptions().getVisionFilter().set(visionFilter.get()));

        new PaletteFileCommands(workbench, controller).install();
        new PaletteCommands(workbench, controller).install(gamutConstraint, editorVisible);
        new PaletteCleanupCommands(workbench, controller).install();
        SharedPaletteCommands.install(workbench, controller);
        TrueColorLayerCommands.install(workbench);
        workbench.addDockedPanel(
                Workbench.DockPosition.LEFT_TOP,
                "Palette",
                () -> new PalettePanel(controller, hoveredIndex, gamutConstraint, editorVisible).getComponent());
        workbench.getCanvas().addOverlay(new UsageHighlight(workbench, hoveredIndex));

        new VariantCommands(workbench, controller)
                .install(workbench.addDockedPanel(
                        Workbench.DockPosition.BOTTOM,
                        "Variants",
                        () -> new VariantsPanel(workbench, controller, visionFilter).getComponent()));
        OutfitController outfitController = new OutfitController(editor);
        new OutfitCommands(workbench, outfitController)
                .install(workbench.addDockedPanel(
                        Workbench.DockPosition.BOTTOM,
                        "Outfits",
                        () -> new OutfitsPanel(workbench, outfitController).getComponent()));
        new ColorCycleController(workbench, controller)
                .install(workbench.addDockedPanel(
                        Workbench.DockPosition.BOTTOM, "Cycles", () -> new CyclesPanel(controller).getComponent()));
        Workbench.DockedPanel visionPanel = workbench.addDockedPanel(
                Workbench.DockPosition.BOTTOM,
                "Vision",
                () -> new ColorVisionPanel(controller, visionFilter).getComponent());
        MenuPosition visionSubmenu = Menu.VIEW.getSubmenuPosition(40, "Color Vision");
        for (ColorVisionFilter filter : ColorVisionFilter.values()) {
            editor.getCommands()
                    .add(Command.createChoice("vision." + filter.getKey(), filter.getLabel(), visionFilter, filter)
                            .setMenuPosition(visionSubmenu));
        }
        editor.getCommands()
                .add(Command.of("vision.merges", "List Confusable Colors", visionPanel::reveal)
                        .setMenuPosition(visionSubmenu));
    }
}
