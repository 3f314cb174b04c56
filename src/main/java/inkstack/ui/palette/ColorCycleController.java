package inkstack.ui.palette;

import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.MenuPosition.Menu;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.editor.palette.PaletteEditController;
import inkstack.operation.palette.CycleOperations;
import inkstack.operation.palette.PaletteOperations;
import inkstack.ui.widgets.Workbench;
import java.util.concurrent.TimeUnit;
import javax.swing.Timer;

/** Registers the color cycle commands and animates the cycles on the canvas. */
final class ColorCycleController {
    private static final int TICK_MILLIS = 10;

    private final PaletteEditController controller;
    private final Editor editor;
    private final ObservableProperty<Boolean> playing;

    ColorCycleController(Workbench workbench, PaletteEditController controller) {
        this.controller = controller;
        editor = controller.getEditor();
        playing = editor.getPreferences().createBooleanProperty("cycles.playing", true);
        Timer timer = new Timer(TICK_MILLIS, _ -> updateCycleTime());
        Runnable updateTimer = () -> {
            if (playing.get() && !editor.getSprite().colorScheme().cycles().isEmpty()) {
                timer.start();
            } else {
                timer.stop();
                editor.getDisplayOptions().getCycleMillis().set(0L);
            }
        };
        editor.watchValue(() -> editor.getSprite().colorScheme().cycles().isEmpty(), _ -> updateTimer.run());
        playing.onChange(updateTimer);
        workbench.onClosed(timer::stop);
    }

    void install(Workbench.DockedPanel panel) {
        editor.getCommands()
                .add(
                        OperationRunner.createCommand(CycleOperations.ADD, document -> {
                                    OperationRunner.run(
                                            editor,
                                            document,
                                            CycleOperations.ADD.with(
                                                    PaletteOperations.INDICES, controller.getSelection(document)));
                                    panel.reveal();
                                })
                                .setMenuPosition(Menu.PALETTE.getGroupPosition(60)),
                        Command.createToggle("cycle.play", "Play Color Cycles", playing)
                                .setIcon("play")
                                .setMenuPosition(Menu.VIEW.getGroupPosition(40)));
    }

    /** Sets the cycle time to that of the most recent step, so that no repaint occurs between steps. */
    private void updateCycleTime() {
        long elapsedMillis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime()
                - editor.getDisplayOptions().getCycleStartNanos().get());
        editor.getDisplayOptions()
                .getCycleMillis()
                .set(editor.getSprite().colorScheme().cycles().stream()
                        .mapToLong(cycle -> elapsedMillis - elapsedMillis % cycle.stepMillis())
                        .max()
                        .orElse(0));
    }
}
