package inkstack.ui.ramp;

import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.color.RampParameters;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.palette.RampOperations;
import inkstack.ui.palette.ColorFields;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.PaintedPanel;
import inkstack.ui.widgets.SwatchPainter;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import java.util.function.Supplier;

/** Generates a complete palette from the ramp editor's current ramp, with a preview of the resulting ramps. */
final class HarmonyDialog {
    private HarmonyDialog() {}

    static void showDialog(Workbench workbench, EditorDocument document, RampParameters template) {
        ObservableProperty<Integer> stepCount = new ObservableProperty<>(9);
        ObservableProperty<Integer> baseColor = new ObservableProperty<>(toSaturatedMidtone(template.base()));
        ObservableProperty<Boolean> replacePalette = new ObservableProperty<>(false);
        Supplier<RampParameters> firstRamp = () -> template.withSteps(stepCount.get())
                .withBase(baseColor.get())
                .withLightness(Math.min(0.24, template.darkest()), Math.max(0.94, template.lightest()));
        PaintedPanel grid = new PaintedPanel(
                "Generated palette",
                320,
                198,
                (g, area) -> paintRamps(g, area, firstRamp.get().createHarmony()));
        List.of(stepCount, baseColor).forEach(property -> property.onChange(grid::repaint));
        FormBuilder form = new FormBuilder()
                .addWideRow(grid)
                .addRow(
                        "Base color",
                        ColorFields.createColorButton("Base color", 82, baseColor::get, baseColor::set, () -> {}))
                .addRow("Steps", Widgets.createSpinner("Steps per ramp", stepCount, 3, 16))
                .addWideRow(Widgets.createCheckBox("Replace the palette and remap the sprite", replacePalette));
        if (form.showDialog(workbench.getWindow(), "Generate Palette", "Generate")) {
            OperationRunner.run(
                    workbench.getEditor(),
                    document,
                    RampOperations.withRamp(RampOperations.GENERATE_PALETTE, firstRamp.get())
                            .with(RampOperations.REPLACE_PALETTE, replacePalette.get()));
        }
    }

    /**
     * Returns {@code color} if it is a saturated midtone, else a saturated midtone of its hue. Black or gray would
     * desaturate all eight ramps.
     */
    private static int toSaturatedMidtone(int color) {
        OkLab lab = OkLab.of(color);
        return lab.l() > 0.45 && lab.l() < 0.8 && lab.getChroma() > 0.08
                ? color
                : OkLab.ofLch(0.6, 0.14, lab.getHue()).toArgb();
    }

    private static void paintRamps(Graphics2D g, Rectangle area, List<RampParameters> ramps) {
        int height = area.height / ramps.size();
        for (int row = 0; row < ramps.size(); row++) {
            SwatchPainter.paintStrip(
                    g, Palette.of(ramps.get(row).generateColors()), new Rectangle(0, row * height, area.width, height));
        }
    }
}
