package inkstack.ui.sprite;

import static inkstack.operation.OperationParameters.INDEX;
import static inkstack.operation.OperationParameters.NAME;

import inkstack.document.Region;
import inkstack.document.SpriteLimits;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.operation.canvas.RegionOperations;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.UserDataFields;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.awt.Component;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JSpinner;

/** Edits a region's name, color and user data, and its bounds, nine-patch and pivot in the current frame. */
final class RegionDialog {
    private final FormBuilder form = new FormBuilder();

    private RegionDialog() {}

    static void showDialog(Workbench workbench, EditorDocument document, int index) {
        new RegionDialog()
                .promptForEdit(workbench.getWindow(), document.getSnapshot(), index)
                .ifPresent(operation -> OperationRunner.run(workbench.getEditor(), document, operation));
    }

    private Optional<Operation> promptForEdit(Component owner, DocumentSnapshot snapshot, int index) {
        Region region = snapshot.sprite().regions().get(index);
        Region.Key key = region.getKeyAt(snapshot.frame());
        // A hidden region is offered with the bounds that it last had, or first gets.
        Region.Key displayedKey = Stream.concat(
                        region.keys().reversed().stream().filter(other -> other.frame() <= key.frame()),
                        region.keys().stream())
                .filter(other -> !other.bounds().isEmpty())
                .findFirst()
                .orElse(key.withSize(1, 1));
        Rect bounds = displayedKey.bounds();
        Rect center = Objects.requireNonNullElse(
                displayedKey.center(),
                Rect.ofEdges(
                        bounds.width() / 3,
                        bounds.height() / 3,
                        bounds.width() - bounds.width() / 3,
                        bounds.height() - bounds.height() / 3));
        Point pivot =
                Objects.requireNonNullElse(displayedKey.pivot(), new Point(bounds.width() / 2, bounds.height() / 2));
        ObservableProperty<String> name = new ObservableProperty<>(region.name());
        ObservableProperty<Boolean> isVisible =
                new ObservableProperty<>(!key.bounds().isEmpty());
        ObservableProperty<Boolean> hasCenter = new ObservableProperty<>(displayedKey.center() != null);
        ObservableProperty<Boolean> hasPivot = new ObservableProperty<>(displayedKey.pivot() != null);
        ObservableProperty<RegionOperations.Scope> scope = new ObservableProperty<>(
                region.isStatic() && snapshot.range().getFrameCount() == 1
                        ? RegionOperations.Scope.ALL_FRAMES
                        : RegionOperations.Scope.of(snapshot));
        form.addRow("Name", Widgets.createTextField("Name", name));
        UserDataFields userData = new UserDataFields(form, region.userData());
        Supplier<Rect> boundsField = addRectRows("Visible", "Position", "Size", isVisible, bounds);
        Supplier<Rect> centerField = addRectRows("Nine-patch", "Center position", "Center size", hasCenter, center);
        form.addWideRow(Widgets.createCheckBox("Pivot", hasPivot));
        Supplier<Point> pivotField = addPairRow("Pivot position", hasPivot, pivot, false);
        if (snapshot.sprite().getFrameCount() > 1) {
            form.addRow("Apply to", Widgets.createComboBox("Apply to", scope));
        }
        boolean canDeleteKey = region.keys().size() > 1 && region.keys().contains(key);
        String[] buttons = canDeleteKey
                ? new String[] {"OK", "Delete Region", "Delete Key", "Cancel"}
                : new String[] {"OK", "Delete Region", "Cancel"};
        RegionOperations.Scope initialScope = scope.get();
        int buttonIndex =
                Dialogs.showOptionDialog(owner, "Region in Frame " + (snapshot.frame() + 1), form.getPanel(), buttons);
        if (buttonIndex == 0) {
            Region.Key resizedKey = displayedKey.withSize(
                    boundsField.get().width(), boundsField.get().height());
            Rect newCenter = displayedKey.center() != null && centerField.get().equals(center)
                    ? resizedKey.center()
                    : centerField
                            .get()
                            .intersect(Rect.ofSize(
                                    boundsField.get().width(), boundsField.get().height()));
            Region.Key newKey = isVisible.get()
                    ? new Region.Key(
                            key.frame(),
                            boundsField.get(),
                            hasCenter.get() ? newCenter : null,
                            hasPivot.get() ? pivotField.get() : null)
                    : key.bounds().isEmpty() ? key : new Region.Key(key.frame(), Rect.EMPTY, null, null);
            // Renaming alone must not flatten the keys of the selected frames.
            boolean keepsKeys = newKey.equals(key) && scope.get() == initialScope;
            return Optional.of(userData.applyTo(RegionOperations.createKeyEdit(
                            index, newKey, keepsKeys ? RegionOperations.Scope.UNTIL_NEXT_KEY : scope.get()))
                    .with(NAME, name.get()));
        }
        if (buttonIndex == 1) {
            return Optional.of(RegionOperations.DELETE.with(INDEX, index));
        }
        return canDeleteKey && buttonIndex == 2
                ? Optional.of(RegionOperations.DELETE_KEY.with(INDEX, index))
                : Optional.empty();
    }

    private Supplier<Rect> addRectRows(
            String checkBoxLabel,
            String positionLabel,
            String sizeLabel,
            ObservableProperty<Boolean> enabled,
            Rect initial) {
        form.addWideRow(Widgets.createCheckBox(checkBoxLabel, enabled));
        Supplier<Point> position = addPairRow(positionLabel, enabled, new Point(initial.x(), initial.y()), false);
        Supplier<Point> size = addPairRow(sizeLabel, enabled, new Point(initial.width(), initial.height()), true);
        return () -> new Rect(
                position.get().x(),
                position.get().y(),
                size.get().x(),
                size.get().y());
    }

    private Supplier<Point> addPairRow(
            String label, ObservableProperty<Boolean> enabled, Point initial, boolean isSize) {
        ObservableProperty<Integer> x = new ObservableProperty<>(initial.x());
        ObservableProperty<Integer> y = new ObservableProperty<>(initial.y());
        int min = Math.min(isSize ? 1 : -SpriteLimits.MAX_DIMENSION, Math.min(initial.x(), initial.y()));
        int max = Math.max(SpriteLimits.MAX_DIMENSION, Math.max(initial.x(), initial.y()));
        JSpinner xSpinner = Widgets.createSpinner(label + " X", x, min, max);
        JSpinner ySpinner = Widgets.createSpinner(label + " Y", y, min, max);
        enabled.bind(xSpinner::setEnabled);
        enabled.bind(ySpinner::setEnabled);
        form.addRow(label, xSpinner, new JLabel(isSize ? "×" : ","), ySpinner);
        return () -> new Point(x.get(), y.get());
    }
}
