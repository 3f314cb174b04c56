package inkstack.ui.generate;

import inkstack.color.Ramp;
import inkstack.document.Cel;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.palette.SpriteRamps;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.postprocess.OutlineStyle;
import inkstack.generate.postprocess.ShadingMode;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.EditCostEstimate;
import inkstack.operation.canvas.FilterOperations;
import inkstack.parameter.ParameterValues;
import inkstack.ui.tools.FilterDialog;
import inkstack.ui.widgets.ChoiceWidgets;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.ParameterForm;
import inkstack.ui.widgets.Workbench;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Cleans, shades and outlines a hand-drawn silhouette, with a live preview. */
final class SilhouettePostProcessDialog {
    /** A post-processing step that the dialog can include. */
    enum Step {
        CLEAN,
        SHADE,
        OUTLINE
    }

    /** The list entry that selects no ramp, so that each color is shaded with the ramp that contains it. */
    private static final Ramp AUTOMATIC_RAMP = new Ramp("Automatic", List.of());

    private SilhouettePostProcessDialog() {}

    static void showDialog(Workbench workbench, EditorDocument document, String title, Set<Step> steps) {
        DocumentSnapshot snapshot = document.getSnapshot();
        if (snapshot.getLayer().hasFlag(Layer.Flag.BACKGROUND)) {
            throw new InvalidRequestException("a background has no silhouette; draw the sketch on a layer above it");
        }
        GeneratorPalette generatorPalette = GeneratorPalette.of(snapshot.sprite());
        Editor editor = workbench.getEditor();
        editor.getEditScheduler()
                .readSnapshot(
                        document,
                        title,
                        EditCostEstimate.ofCels(snapshot.sprite().getBounds(), 1),
                        currentSnapshot -> usesOnlyOutlineColor(currentSnapshot, generatorPalette),
                        outlineColorOnly -> showOptionsDialog(
                                workbench, document, title, steps, generatorPalette, outlineColorOnly));
    }

    private static void showOptionsDialog(
            Workbench workbench,
            EditorDocument document,
            String title,
            Set<Step> steps,
            GeneratorPalette generatorPalette,
            boolean outlineColorOnly) {
        Sprite sprite = document.getSprite();
        List<Ramp> ramps = Stream.concat(Stream.of(AUTOMATIC_RAMP), SpriteRamps.of(sprite).getMaterialRamps().stream())
                .toList();
        boolean shadingEnabled = steps.contains(Step.SHADE);
        ObservableProperty<Ramp> ramp = new ObservableProperty<>(
                shadingEnabled && outlineColorOnly
                        ? Collections.max(
                                ramps,
                                Comparator.comparingInt(
                                        candidate -> candidate.indices().size()))
                        : AUTOMATIC_RAMP);
        boolean outlineEnabled = steps.contains(Step.OUTLINE);
        ObservableProperty<ParameterValues> arguments = new ObservableProperty<>(FilterOperations.FINISH_SKETCH
                .getArguments()
                .with(FilterOperations.CLEAN, steps.contains(Step.CLEAN))
                .with(FilterOperations.SHADING, shadingEnabled ? ShadingMode.ROUND : ShadingMode.FLAT)
                .with(
                        FilterOperations.OUTLINE_STYLE,
                        !outlineEnabled
                                ? OutlineStyle.NONE
                                : shadingEnabled ? OutlineStyle.of(generatorPalette) : OutlineStyle.DARK));

        ParameterForm<ParameterValues> widgets = new ParameterForm<>(workbench, arguments);
        FormBuilder form = new FormBuilder();
        if (steps.contains(Step.CLEAN)) {
            form.addWideRow(widgets.createWidget(FilterOperations.CLEAN));
        }
        if (shadingEnabled) {
            form.addRow("Ramp", ChoiceWidgets.createRampComboBox("Ramp", ramp, ramps, sprite.palette()));
            form.addRow(FilterOperations.SHADING.label(), widgets.createWidget(FilterOperations.SHADING));
        }
        if (outlineEnabled) {
            form.addRow(FilterOperations.OUTLINE_STYLE.label(), widgets.createWidget(FilterOperations.OUTLINE_STYLE));
        }
        if (shadingEnabled || outlineEnabled) {
            form.addRow(
                    FilterOperations.LIGHT_DIRECTION.label(), widgets.createWidget(FilterOperations.LIGHT_DIRECTION));
        }
        new FilterDialog(workbench)
                .showDialog(
                        document,
                        form,
                        List.of(arguments, ramp),
                        () -> FilterOperations.FINISH_SKETCH
                                .withUndoLabel(title)
                                .withArguments(arguments.get())
                                .with(FilterOperations.SHADING_RAMP, ramp.get().indices()));
    }

    /**
     * Returns whether the active cel uses only the outline color and transparency, and so has no base color to shade.
     */
    private static boolean usesOnlyOutlineColor(DocumentSnapshot snapshot, GeneratorPalette generatorPalette) {
        Cel cel = snapshot.getCel();
        return cel != null
                && cel.image().getUsedIndices().stream()
                        .allMatch(index -> index == generatorPalette.getOutlineIndex()
                                || index == generatorPalette.getTransparentIndex());
    }
}
