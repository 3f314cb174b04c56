package inkstack.ui.lighting;

import inkstack.editor.Command;
import inkstack.editor.MenuPosition;
import inkstack.ui.widgets.Workbench;
import java.util.List;

/** Installs the Lighting panel and the command that reveals it. */
public final class LightingFeature {
    private LightingFeature() {}

    public static void install(Workbench workbench) {
        Workbench.DockedPanel panel = workbench.addDockedPanel(
                Workbench.DockPosition.RIGHT_TOP, "Lighting", () -> LightingPanel.create(workbench));
        workbench
                .getCommands()
                .add(Command.of("sprite.lighting", "Lighting", _ -> panel.reveal())
                        .setKeywords(List.of("normal map", "height map", "light", "shading"))
                        .setMenuPosition(MenuPosition.Menu.SPRITE.getGroupPosition(30)));
    }
}
