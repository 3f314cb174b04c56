package inkstack.editor.tools;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Sprite;
import inkstack.document.palette.PastePaletteMapper;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.TestEventLoop;
import inkstack.editor.Viewport;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.testing.SpriteFixtures;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.BooleanSupplier;

/** Drives the tools of a headless editor. */
final class ToolTestDriver {
    final Editor editor;
    final ToolManager toolManager;
    final ToolOptions options;
    final EditorDocument document;
    private PointerState modifierState = PointerState.ofPixel(0, 0);

    private final TestEventLoop events = new TestEventLoop();

    ToolTestDriver(Path userDataDirectory, Sprite sprite) {
        editor = new Editor(userDataDirectory, events);
        toolManager = ToolManager.of(editor);
        options = toolManager.getOptions();
        document = editor.openDocument(new EditorDocument("test", sprite));
        document.getViewport().set(new Viewport(32, 100, 100, 2000, 2000));
        editor.getForeground().set(1);
    }

    ToolTestDriver runCommands(String... commandIds) {
        for (String commandId : commandIds) {
            editor.getCommands().run(commandId);
        }
        return this;
    }

    /** Sets the modifiers named in {@code modifiers}, and "right" for the right button, until the next call. */
    ToolTestDriver setModifiers(String modifiers) {
        modifierState = PointerState.ofPixel(0, 0)
                .withModifiers(
                        modifiers.contains("shift"),
                        modifiers.contains("ctrl"),
                        modifiers.contains("alt"),
                        modifiers.contains("space"))
                .withButton(modifiers.contains("right") ? PointerState.Button.RIGHT : PointerState.Button.LEFT);
        return this;
    }

    PointerState createPointer(int x, int y) {
        return modifierState.withPosition(x + 0.5, y + 0.5);
    }

    Gesture press(int x, int y) {
        return Objects.requireNonNull(toolManager.press(editor.getDocument(), createPointer(x, y)));
    }

    /** Drags through pixels given as x, y pairs. A single pair is a click. */
    ToolTestDriver drag(int... path) {
        Gesture gesture = press(path[0], path[1]);
        for (int i = 2; i < path.length; i += 2) {
            gesture.drag(createPointer(path[i], path[i + 1]));
        }
        gesture.finish(createPointer(path[path.length - 2], path[path.length - 1]));
        return this;
    }

    ToolTestDriver setSelection(Mask selection) {
        document.editSnapshot("Select", snapshot -> snapshot.withSelection(selection));
        return this;
    }

    void paste(ClipboardContent content, PastePaletteMapper.Mode mappingMode) {
        ClipboardEdits.paste(toolManager, editor.getDocument(), content.remapFor(editor.getSnapshot(), mappingMode));
    }

    void awaitBackgroundEdit() throws InterruptedException {
        events.runUntil(() -> !document.isBusy());
    }

    /** Runs events until {@code isDisplayed} is true. */
    void awaitPreview(BooleanSupplier isDisplayed) throws InterruptedException {
        events.runUntil(isDisplayed);
    }

    Mask getSelection() {
        return editor.getSnapshot().selection();
    }

    IndexedImage flattenFrame() {
        return SpriteFixtures.flattenFrame(
                editor.getSprite(), editor.getSnapshot().frame());
    }

    void assertPixels(String... rows) {
        SpriteFixtures.assertValid(editor.getSprite());
        assertThat(flattenFrame()).isEqualTo(parseImage(flattenFrame().getTransparentIndex(), rows));
    }
}
