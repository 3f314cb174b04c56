package inkstack.ui.ramp;

import inkstack.color.Ramp;
import inkstack.color.RampLookup;
import inkstack.document.InvalidRequestException;
import inkstack.document.palette.SpriteRamps;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.operation.canvas.FilterOperations;
import inkstack.operation.canvas.FilterScope;
import inkstack.ui.tools.FilterDialog;
import inkstack.ui.widgets.ChoiceWidgets;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.Workbench;
import java.util.List;

/** Replaces the pixels of one ramp with the corresponding steps of another. */
final class RemapDialog {
    private RemapDialog() {}

    static void showDialog(Workbench workbench, EditorDocument document) {
        Editor editor = workbench.getEditor();
        List<Ramp> ramps = SpriteRamps.of(document.getSprite()).getMaterialRamps();
        if (ramps.size() < 2) {
            throw new InvalidRequestException("remapping needs 2 ramps (found " + ramps.size() + ")");
        }
        ObservableProperty<Ramp> sourceRamp = new ObservableProperty<>(
                new RampLookup(ramps).findRamp(editor.getForeground().get()).orElse(ramps.getFirst()));
        ObservableProperty<Ramp> targetRamp =
                new ObservableProperty<>(ramps.get((ramps.indexOf(sourceRamp.get()) + 1) % ramps.size()));
        FormBuilder form = new FormBuilder()
                .addRow(
                        "From",
                        ChoiceWidgets.createRampComboBox("From", sourceRamp, ramps, editor.getDisplayedPalette()))
                .addRow("To", ChoiceWidgets.createRampComboBox("To", targetRamp, ramps, editor.getDisplayedPalette()));
        new FilterDialog(workbench)
                .showDialog(
                        document,
                        form,
                        List.of(sourceRamp, targetRamp),
                        () -> FilterOperations.REMAP_RAMP
                                .with(
                                        FilterOperations.SOURCE_RAMP,
                                        sourceRamp.get().indices())
                                .with(
                                        FilterOperations.TARGET_RAMP,
                                        targetRamp.get().indices()),
                        FilterScope.EVERYTHING);
    }
}
