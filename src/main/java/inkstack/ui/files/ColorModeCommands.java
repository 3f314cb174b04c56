package inkstack.ui.files;

import inkstack.document.ColorMode;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.MenuPosition;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.palette.ColorModeOperations;
import java.util.List;

/** The commands of Sprite › Color Mode, which choose how the sprite's file stores its pixels. */
final class ColorModeCommands {
    private static final MenuPosition SUBMENU = MenuPosition.Menu.SPRITE.getSubmenuPosition(10, "Color Mode");

    private ColorModeCommands() {}

    static void register(Editor editor) {
        for (ColorMode mode : ColorMode.values()) {
            editor.getCommands()
                    .add(Command.of(
                                    "sprite.color-mode." + mode.getKey(),
                                    getLabel(mode),
                                    (EditorDocument document) -> switchMode(editor, document, mode))
                            .setKeywords(List.of("color", "mode", "depth"))
                            .setCheckedCondition(
                                    (EditorDocument document) -> ColorMode.of(document.getSprite()) == mode)
                            .setMenuPosition(SUBMENU));
        }
    }

    static String getLabel(ColorMode mode) {
        return switch (mode) {
            case INDEXED -> "Indexed";
            case RGB -> "RGB";
            case GRAYSCALE -> "Grayscale";
        };
    }

    private static void switchMode(Editor editor, EditorDocument document, ColorMode mode) {
        OperationRunner.run(
                editor, document, ColorModeOperations.CONVERT_SPRITE.with(ColorModeOperations.MODE, mode), result -> {
                    String changes = result.conversionWarnings().isEmpty()
                            ? "no color changed"
                            : String.join("; ", result.conversionWarnings());
                    editor.getStatus().showMessage("The color mode is " + getLabel(mode) + ": " + changes);
                });
    }
}
