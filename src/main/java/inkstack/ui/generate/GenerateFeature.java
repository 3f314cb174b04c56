package inkstack.ui.generate;

import inkstack.editor.Command;
import inkstack.editor.MenuPosition;
import inkstack.ui.generate.SilhouettePostProcessDialog.Step;
import inkstack.ui.widgets.Workbench;
import java.util.EnumSet;

/** Adds the generator gallery and the sketch post-processing commands to the Sprite menu. */
public final class GenerateFeature {
    private static final int MENU_GROUP = 60;

    private GenerateFeature() {}

    public static void install(Workbench workbench) {
        MenuPosition sketchSubmenu = MenuPosition.Menu.SPRITE.getSubmenuPosition(MENU_GROUP, "Finish My Sketch");
        workbench
                .getCommands()
                .add(
                        Command.of(
                                        "sprite.generate",
                                        "Generate…",
                                        document -> new GalleryDialog(
                                                        workbench,
                                                        workbench.getEditor().hasDocument() ? document : null)
                                                .showDialog())
                                .allowWithoutDocument()
                                .setMenuPosition(MenuPosition.Menu.SPRITE.getGroupPosition(MENU_GROUP)),
                        Command.of(
                                        "sketch.finish",
                                        "Finish Sketch…",
                                        document -> SilhouettePostProcessDialog.showDialog(
                                                workbench, document, "Finish Sketch", EnumSet.allOf(Step.class)))
                                .setMenuPosition(sketchSubmenu),
                        Command.of(
                                        "sketch.clean",
                                        "Clean Sketch…",
                                        document -> SilhouettePostProcessDialog.showDialog(
                                                workbench, document, "Clean Sketch", EnumSet.of(Step.CLEAN)))
                                .setMenuPosition(sketchSubmenu),
                        Command.of(
                                        "sketch.shade",
                                        "Shade Sketch…",
                                        document -> SilhouettePostProcessDialog.showDialog(
                                                workbench, document, "Shade Sketch", EnumSet.of(Step.SHADE)))
                                .setMenuPosition(sketchSubmenu),
                        Command.of(
                                        "sketch.outline",
                                        "Outline Sketch…",
                                        document -> SilhouettePostProcessDialog.showDialog(
                                                workbench, document, "Outline Sketch", EnumSet.of(Step.OUTLINE)))
                                .setMenuPosition(sketchSubmenu));
    }
}
