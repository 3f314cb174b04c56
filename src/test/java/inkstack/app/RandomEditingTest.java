package inkstack.app;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.document.CelRange;
import inkstack.document.Sprite;
import inkstack.document.SpriteSettings;
import inkstack.document.palette.ColorModeEdits;
import inkstack.editor.Command;
import inkstack.editor.EditorDocument;
import inkstack.editor.EditorSettings;
import inkstack.editor.Viewport;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PenState;
import inkstack.editor.input.PointerState;
import inkstack.editor.tools.PressureOptions;
import inkstack.editor.tools.ToolDescriptor;
import inkstack.editor.tools.ToolManager;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.testing.AbstractWindowTest;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Dialog;
import java.awt.Toolkit;
import java.awt.event.AWTEventListener;
import java.awt.event.MouseEvent;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JDialog;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the window's own commands and gestures at random, and checks the document after each. */
class RandomEditingTest extends AbstractWindowTest {
    private static final int STEPS = Integer.getInteger("inkstack.test.steps", 250);
    /** A step that exceeds this cel count is undone, so that repeated duplication cannot dominate a long run. */
    private static final int MAX_CELS = 400;
    /** Commands that affect files, other documents or the window, and not the sprite. */
    private static final String EXCLUDED_COMMANDS =
            "(file|export|import|project|scripts?|help|sample|template|preview|reference)\\..*|view\\.(theme|scale|focus).*|(stack|tiles)\\.export.*|frame\\.play|edit\\.(undo|redo)";

    private final List<Throwable> failures = new CopyOnWriteArrayList<>();
    private Thread.UncaughtExceptionHandler previousHandler;

    /** Accepts each dialog with its default button, and dismisses one that has none or has disabled it. */
    private final AWTEventListener dialogResponder = event -> {
        if (event.getID() == WindowEvent.WINDOW_OPENED && event.getSource() instanceof JDialog dialog) {
            SwingUtilities.invokeLater(() -> {
                if (dialog.getTitle().equals(dialog.getName())) {
                    dialog.getRootPane().getDefaultButton().doClick(0);
                }
                dialog.dispose();
            });
        }
    };

    @BeforeEach
    void installListeners() {
        previousHandler = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((_, failure) -> failures.add(failure));
        Toolkit.getDefaultToolkit().addAWTEventListener(dialogResponder, AWTEvent.WINDOW_EVENT_MASK);
    }

    @AfterEach
    void removeListeners() {
        Toolkit.getDefaultToolkit().removeAWTEventListener(dialogResponder);
        Thread.setDefaultUncaughtExceptionHandler(previousHandler);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 15})
    void documentStaysValidUndoableAndSavable(int transparentIndex) {
        var random = new Random(Long.getLong("inkstack.test.seed", 1) * 31 + transparentIndex);
        EditorDocument document = openSprite(SpriteFixtures.createLayered(
                AsciiImages.createNoise(random, 16, 8, 16, transparentIndex),
                AsciiImages.createNoise(random, 16, 8, 4, transparentIndex)));
        for (int step = 0; step < STEPS; step++) {
            Sprite previousSprite =
                    queryOnEventThread(() -> document.getCommittedSnapshot().sprite());
            int position = queryOnEventThread(() -> document.getHistory().getPosition());
            String description = "step " + step + ", "
                    + queryOnEventThread(
                            () -> random.nextInt(3) == 0 ? runRandomGesture(random) : runRandomCommand(random));
            waitUntil(description, this::isIdle);
            boolean shouldSave = step % 10 == 0;
            queryOnEventThread(() -> {
                if (!editor.getDocument().equals(document)) {
                    editor.closeDocument(editor.getDocument());
                }
                assertThat(failures).as(description).isEmpty();
                if (shouldSave || random.nextBoolean()) {
                    document.commitTransaction();
                }
                assertInvariants(description, document, previousSprite, position, shouldSave);
                undoIfTooLarge(document, position);
                return description;
            });
        }
    }

    /** The timeline clipboard, panes and mixed colors all cross between documents here. */
    @Test
    void switchingDocumentsInMidGestureLeavesEachValidAndUndoable() {
        var random = new Random(Long.getLong("inkstack.test.seed", 1));
        List<EditorDocument> documents = IntStream.of(0, 3, 15)
                .mapToObj(transparentIndex -> openSprite(SpriteFixtures.createLayered(
                        AsciiImages.createNoise(random, 16 + transparentIndex, 8, 16, transparentIndex),
                        AsciiImages.createNoise(random, 16 + transparentIndex, 8, 4, transparentIndex))))
                .toList();
        for (int step = 0; step < STEPS; step++) {
            EditorDocument document = queryOnEventThread(editor::getDocument);
            EditorDocument nextDocument = documents.get(random.nextInt(documents.size()));
            List<Sprite> previousSprites = queryOnEventThread(() -> getSprites(documents));
            int position = queryOnEventThread(() -> document.getHistory().getPosition());
            String description = "step " + step + ", "
                    + queryOnEventThread(() -> switch (random.nextInt(3)) {
                        case 0 -> runInterruptedGesture(random, nextDocument);
                        case 1 -> runRandomCommand(random);
                        default -> runRandomClipboardCommand(random);
                    });
            waitUntil(description, this::isIdle);
            boolean shouldSave = step % 10 == 0;
            queryOnEventThread(() -> {
                editor.getDocuments().stream()
                        .filter(other -> !documents.contains(other))
                        .forEach(editor::closeDocument);
                editor.activateDocument(nextDocument);
                assertThat(failures).as(description).isEmpty();
                assertInvariants(
                        description, document, previousSprites.get(documents.indexOf(document)), position, shouldSave);
                documents.stream()
                        .filter(other -> !other.equals(document))
                        .forEach(other -> assertThat(other.getSprite())
                                .as(description + ", another document")
                                .isEqualTo(previousSprites.get(documents.indexOf(other))));
                undoIfTooLarge(document, position);
                return description;
            });
        }
    }

    /** Returns whether no task is running, and no caller on the event thread is waiting for a modal dialog. */
    private boolean isIdle() {
        return editor.getTasks().getRunningTasks().get().isEmpty()
                && StackWalker.getInstance()
                        .walk(frames ->
                                frames.noneMatch(frame -> frame.getClassName().equals(Dialog.class.getName())));
    }

    private static List<Sprite> getSprites(List<EditorDocument> documents) {
        return documents.stream().map(EditorDocument::getSprite).toList();
    }

    private static void undoIfTooLarge(EditorDocument document, int previousPosition) {
        if (document.getSprite().getAllLayers().size()
                        * (long) document.getSprite().getFrameCount()
                > MAX_CELS) {
            document.setHistoryPosition(previousPosition);
        }
    }

    private String runRandomClipboardCommand(Random random) {
        if (random.nextBoolean()) {
            selectRandomRange(random);
        }
        String id = List.of("edit.copy", "edit.copy", "edit.cut", "edit.paste", "edit.paste")
                .get(random.nextInt(5));
        editor.getCommands().run(id);
        return id;
    }

    private void selectRandomRange(Random random) {
        editor.getDocument()
                .updateNavigation(snapshot -> snapshot.withRange(CelRange.ofAllCels(snapshot.sprite())
                        .withFrames(random.nextInt(snapshot.frame() + 1), snapshot.frame())));
    }

    /** Drags on the canvas, activates {@code nextDocument} with the button down, and checks that the rest of the drag edits nothing. */
    private String runInterruptedGesture(Random random, EditorDocument nextDocument) {
        ToolDescriptor tool = selectRandomTool(random);
        EditorDocument document = editor.getDocument();
        Component canvas = workbench.getCanvas().getComponent();
        IntConsumer dispatchMouseEvent = eventId -> {
            Viewport viewport = editor.getDocument().getViewport().get();
            canvas.dispatchEvent(new MouseEvent(
                    canvas,
                    eventId,
                    0,
                    eventId == MouseEvent.MOUSE_RELEASED ? 0 : MouseEvent.BUTTON1_DOWN_MASK,
                    viewport.toDeviceX(random.nextDouble(editor.getSprite().width())),
                    viewport.toDeviceY(random.nextDouble(editor.getSprite().height())),
                    1,
                    false,
                    MouseEvent.BUTTON1));
        };
        IntStream.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_DRAGGED).forEach(dispatchMouseEvent);
        editor.activateDocument(nextDocument);
        List<Sprite> spritesAtSwitch = getSprites(List.of(document, nextDocument));
        IntStream.of(MouseEvent.MOUSE_DRAGGED, MouseEvent.MOUSE_RELEASED).forEach(dispatchMouseEvent);
        if (!nextDocument.equals(document)) {
            assertThat(getSprites(List.of(document, nextDocument)))
                    .as(tool.id())
                    .isEqualTo(spritesAtSwitch);
        }
        return tool.id();
    }

    private void assertInvariants(
            String description, EditorDocument document, Sprite previousSprite, int position, boolean shouldSave) {
        try {
            Sprite currentSprite = document.getSprite();
            SpriteFixtures.assertValid(currentSprite);
            if (!document.hasTransaction()) {
                int currentPosition = document.getHistory().getPosition();
                document.setHistoryPosition(position);
                assertThat(withoutViewSettings(document.getSprite()))
                        .as("undone")
                        .isEqualTo(withoutViewSettings(previousSprite));
                document.setHistoryPosition(currentPosition);
                assertThat(document.getSprite()).as("redone").isEqualTo(currentSprite);
            }
            if (shouldSave) {
                Path file = tempDirectory.resolve("random.aseprite");
                AsepriteWriter.save(currentSprite, file);
                assertThat(withoutStoredPalette(AsepriteReader.read(file)))
                        .as("saved and loaded")
                        .isEqualTo(withoutStoredPalette(SpriteFixtures.normalizeIds(
                                ColorModeEdits.findStorableMode(currentSprite).applyTo(currentSprite))));
            }
        } catch (AssertionError error) {
            throw new AssertionError(description, error);
        }
    }

    /** Returns {@code sprite} without the palette that reading an RGB or grayscale file retains for the next save. */
    private static Sprite withoutStoredPalette(Sprite sprite) {
        return sprite.withUserData(sprite.userData().withPreservedData("aseprite/stored-palette", null));
    }

    /** Returns {@code sprite} without the view settings, which undo does not restore. */
    private static Sprite withoutViewSettings(Sprite sprite) {
        return sprite.withSettings(SpriteSettings.NONE)
                .withColorScheme(sprite.colorScheme())
                .withPivot(sprite.getPivot().orElse(null));
    }

    private String runRandomCommand(Random random) {
        boolean allowDialogs = random.nextInt(4) == 0;
        List<Command> candidates = editor.getCommands().getCommands().stream()
                .filter(command -> !command.getId().matches(EXCLUDED_COMMANDS)
                        && editor.getCommands().isEnabled(command)
                        && (allowDialogs || !command.getLabel().endsWith("…")))
                .toList();
        Command command = candidates.get(random.nextInt(candidates.size()));
        if (random.nextInt(4) == 0) {
            selectRandomRange(random);
        }
        editor.getCommands().run(command);
        return command.getId();
    }

    private ToolDescriptor selectRandomTool(Random random) {
        Sprite sprite = editor.getSprite();
        var tools = ToolManager.of(editor).getDescriptors().get().stream()
                .filter(tool -> tool.availability().test(sprite))
                .toList();
        ToolDescriptor tool = tools.get(random.nextInt(tools.size()));
        ToolManager.of(editor).getSelectedTool().set(tool);
        editor.getForeground().set(random.nextInt(sprite.palette().size()));
        Stream.of(editor.getForegroundColor(), editor.getBackgroundColor())
                .filter(_ -> random.nextInt(3) == 0)
                .forEach(color -> color.getMixedColor().set(OptionalInt.of(Argb.withAlpha(random.nextInt(), 255))));
        ToolManager.of(editor).getOptions().opacity.set(random.nextInt(4) == 0 ? 60 : 100);
        ToolManager.of(editor).getOptions().tolerance.set(random.nextInt(4) == 0 ? 80 : 0);
        return tool;
    }

    private String runRandomGesture(Random random) {
        Sprite sprite = editor.getSprite();
        ToolDescriptor tool = selectRandomTool(random);
        PointerState modifierState = PointerState.ofPixel(0, 0)
                .withButton(random.nextInt(5) == 0 ? PointerState.Button.RIGHT : PointerState.Button.LEFT)
                .withModifiers(random.nextInt(5) == 0, random.nextInt(8) == 0, random.nextInt(8) == 0, false);
        PressureOptions pressure = ToolManager.of(editor).getPressureOptions();
        Stream.of(pressure.controlsSize, pressure.controlsDensity, pressure.controlsRampStep)
                .forEach(option -> option.set(random.nextBoolean()));
        var actions = List.of(EditorSettings.RightButtonAction.values());
        editor.getSettings()
                .rightButtonAction
                .set(actions.get(random.nextBoolean() ? 0 : random.nextInt(actions.size())));
        PenState.Device device = random.nextInt(10) == 0
                ? PenState.Device.PEN_ERASER
                : random.nextBoolean() ? PenState.Device.PEN_TIP : PenState.Device.MOUSE;
        Supplier<PointerState> randomPointer = () -> modifierState
                .withPen(device == PenState.Device.MOUSE ? PenState.MOUSE : new PenState(device, random.nextDouble()))
                .withPosition(random.nextDouble(-3, sprite.width() + 3), random.nextDouble(-3, sprite.height() + 3));
        editor.getStatus().runReportingErrors(() -> {
            Gesture gesture = editor.getTool().get().press(editor.getDocument(), randomPointer.get());
            if (gesture != null) {
                IntStream.range(0, random.nextInt(4)).forEach(_ -> gesture.drag(randomPointer.get()));
                if (random.nextInt(10) == 0) {
                    gesture.cancel();
                } else {
                    gesture.finish(randomPointer.get());
                }
            }
        });
        return tool.id();
    }
}
