package inkstack.ui.palette;

import static inkstack.operation.OperationParameters.INDEX;

import inkstack.color.ColorCycle;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.editor.palette.PaletteEditController;
import inkstack.operation.palette.CycleOperations;
import inkstack.ui.widgets.PaintedPanel;
import inkstack.ui.widgets.SwatchPainter;
import inkstack.ui.widgets.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** Lists the sprite's color cycles, with speed and direction controls for each. */
final class CyclesPanel {
    private static final int MAX_STEP_MILLIS = 9999;

    private final PaletteEditController controller;
    private final Editor editor;
    private final JPanel panel = new JPanel(new MigLayout("insets 6, gap 4, fill, wrap, hidemode 3", "[grow, fill]"));
    private final JPanel rows = new JPanel(new MigLayout("insets 0, gap 2 4, fillx", "[grow, fill][][][][]"));
    private final List<Consumer<ColorCycle>> rowUpdaters = new ArrayList<>();
    private boolean synchronizing;

    CyclesPanel(PaletteEditController controller) {
        this.controller = controller;
        editor = controller.getEditor();
        JComponent hint = Widgets.createParagraph(
                "Select a range of palette colors and cycle them, for water, fire or lights. Animations are exported with their cycles.");
        panel.add(
                Widgets.createButton(
                        "Cycle Selected Colors", () -> editor.getCommands().run("cycle.add")),
                "split 2, growx 0");
        panel.add(Widgets.createCommandButton(editor, "cycle.play"), "growx 0");
        panel.add(hint, "wmin 0");
        panel.add(Widgets.createScrollPane(rows), "wmin 0, hmin 0, push, grow");
        editor.watchValue(this::getCycles, cycles -> {
            hint.setVisible(cycles.isEmpty());
            if (cycles.size() != rowUpdaters.size()) {
                rebuildRows();
            }
            synchronizing = true;
            IntStream.range(0, cycles.size())
                    .forEach(cycleIndex -> rowUpdaters.get(cycleIndex).accept(cycles.get(cycleIndex)));
            synchronizing = false;
        });
        editor.onChange(rows::repaint);
    }

    JComponent getComponent() {
        return panel;
    }

    private List<ColorCycle> getCycles() {
        return editor.getSprite().colorScheme().cycles();
    }

    private void rebuildRows() {
        rows.removeAll();
        rowUpdaters.clear();
        IntStream.range(0, getCycles().size()).forEach(this::addRow);
        rows.revalidate();
    }

    private void addRow(int cycleIndex) {
        ObservableProperty<Integer> stepMillis =
                new ObservableProperty<>(getCycles().get(cycleIndex).stepMillis());
        ObservableProperty<Boolean> reverse =
                new ObservableProperty<>(getCycles().get(cycleIndex).reverse());
        PaintedPanel strip = new PaintedPanel(
                "Cycle colors",
                30,
                20,
                (g, area) -> SwatchPainter.paintStrip(
                        g,
                        editor.getDisplayedPalette()
                                .selectEntries(getCycles().get(cycleIndex).indices()),
                        area));
        strip.setToolTipText("Click to select these colors");
        strip.onPress(_ -> controller.setSelection(getCycles().get(cycleIndex).indices()));
        rows.add(strip, "gapright 4");
        rows.add(Widgets.createSpinner("Step duration", stepMillis, 1, MAX_STEP_MILLIS), "w 66!");
        rows.add(Widgets.createMutedLabel("ms"));
        rows.add(Widgets.createIconToggle("palette-reverse", "Run backward", reverse));
        rows.add(
                Widgets.createIconButton(
                        "trash",
                        "Delete this cycle",
                        () -> OperationRunner.run(
                                editor, editor.getDocument(), CycleOperations.DELETE.with(INDEX, cycleIndex))),
                "wrap");
        List.of(stepMillis, reverse)
                .forEach(property -> property.onChange(() -> {
                    if (!synchronizing) {
                        OperationRunner.runCoalescing(
                                editor.getDocument(),
                                CycleOperations.SET_TIMING
                                        .with(INDEX, cycleIndex)
                                        .with(CycleOperations.STEP_MILLIS, stepMillis.get())
                                        .with(CycleOperations.REVERSE, reverse.get()));
                    }
                }));
        rowUpdaters.add(cycle -> {
            stepMillis.set(cycle.stepMillis());
            reverse.set(cycle.reverse());
        });
    }
}
