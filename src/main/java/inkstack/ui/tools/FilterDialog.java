package inkstack.ui.tools;

import inkstack.color.Palette;
import inkstack.document.CelRange;
import inkstack.document.InvalidRequestException;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.EditTransaction;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.Signal;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.operation.canvas.FilterOperations;
import inkstack.operation.canvas.FilterScope;
import inkstack.operation.canvas.SampleSources;
import inkstack.raster.Rect;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.ImagePreviewPanel;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;

/** Prompts for a filter's settings and scope, with a live preview on the canvas and in the dialog. */
public final class FilterDialog {
    private static final int PREVIEW_SIZE = 288;

    private final Workbench workbench;
    private final Editor editor;
    private final CoalescingExecutor worker;
    private final ObservableProperty<Boolean> usesScope = new ObservableProperty<>(true);

    public FilterDialog(Workbench workbench) {
        this.workbench = workbench;
        editor = workbench.getEditor();
        worker = editor.createCoalescingExecutor("filter preview");
    }

    /** Returns whether the scope and the selection limit the filter. While it is false, the scope is disabled. */
    ObservableProperty<Boolean> getUsesScope() {
        return usesScope;
    }

    /** Shows the dialog with the timeline's selected cels as the initial scope. */
    public void showDialog(
            EditorDocument document,
            FormBuilder form,
            List<ObservableProperty<?>> inputs,
            Supplier<Operation> filterSupplier) {
        DocumentSnapshot snapshot = document.getSnapshot();
        showDialog(
                document,
                form,
                inputs,
                filterSupplier,
                snapshot.range().equals(CelRange.of(snapshot.layerId(), snapshot.frame()))
                        ? FilterScope.CEL
                        : FilterScope.RANGE);
    }

    /**
     * Shows the dialog. {@code filterSupplier} is called whenever one of {@code inputs} changes. Applying the filter is
     * one undo step.
     */
    public void showDialog(
            EditorDocument document,
            FormBuilder form,
            List<ObservableProperty<?>> inputs,
            Supplier<Operation> filterSupplier,
            FilterScope initialScope) {
        editor.stopPlayback();
        String title = filterSupplier.get().getUndoLabel();
        EditTransaction transaction = document.beginTransaction(title);
        DocumentSnapshot baseSnapshot = transaction.getBaseSnapshot();
        ObservableProperty<FilterScope> scope = new ObservableProperty<>(initialScope);
        Rect visibleArea = document.getViewport()
                .get()
                .getVisibleArea()
                .intersect(baseSnapshot.sprite().getBounds());
        Rect area = visibleArea.isEmpty() ? baseSnapshot.sprite().getBounds() : visibleArea;
        ImagePreviewPanel previewPanel = new ImagePreviewPanel(PREVIEW_SIZE, PREVIEW_SIZE * 3 / 4);
        Runnable previewUpdater = () -> updatePreview(
                filterSupplier.get().with(FilterOperations.SCOPE, scope.get()), transaction, area, previewPanel);
        Stream.concat(inputs.stream(), Stream.of(scope)).forEach(input -> input.onChange(previewUpdater));
        previewUpdater.run();
        JComponent scopeComboBox =
                Widgets.createComboBox("Apply to", scope, List.of(FilterScope.values()), FilterDialog::getScopeLabel);
        JLabel selectionLabel = Widgets.createMutedLabel("");
        form.addRow("Apply to", scopeComboBox).addWideRow(previewPanel);
        if (!baseSnapshot.selection().isEmpty()) {
            form.addWideRow(selectionLabel);
        }
        Signal.Subscription scopeSubscription = usesScope.bind(isUsed -> {
            scopeComboBox.setEnabled(isUsed);
            selectionLabel.setText(
                    isUsed ? "Only selected pixels change." : "Pixels outside the selection change too.");
        });
        boolean confirmed = form.showDialog(workbench.getWindow(), title, "Apply");
        scopeSubscription.cancel();
        transaction.cancel();
        if (confirmed) {
            OperationRunner.run(editor, document, filterSupplier.get().with(FilterOperations.SCOPE, scope.get()));
        }
    }

    /** Filters the current frame on a worker thread. An invalid request is reported in the status bar. */
    private void updatePreview(
            Operation filter, EditTransaction transaction, Rect area, ImagePreviewPanel previewPanel) {
        String variantName = editor.getDisplayOptions().getVariant().get();
        IntUnaryOperator visionFilter =
                editor.getDisplayOptions().getVisionFilter().get();
        worker.<Runnable>submit(
                () -> {
                    try {
                        DocumentSnapshot filtered = filter.with(FilterOperations.CURRENT_FRAME_ONLY, true)
                                .computeUnvalidated(transaction.getBaseSnapshot())
                                .snapshot();
                        Palette palette = filtered.sprite()
                                .colorScheme()
                                .applyVariant(filtered.sprite().getFramePalette(filtered.frame()), variantName)
                                .map(visionFilter);
                        BufferedImage thumbnail = PixelArtGraphics.createThumbnail(
                                SampleSources.composeVisibleLayers(filtered), palette, area, PREVIEW_SIZE);
                        return () -> {
                            transaction.update(filtered);
                            previewPanel.setImage(thumbnail);
                        };
                    } catch (InvalidRequestException exception) {
                        return () -> {
                            throw exception;
                        };
                    }
                },
                editor.getStatus()::runReportingErrors);
    }

    private static String getScopeLabel(FilterScope scope) {
        return switch (scope) {
            case CEL -> "This cel";
            case RANGE -> "Selected cels";
            case LAYERS -> "Selected layers, all frames";
            case EVERYTHING -> "All layers and frames";
        };
    }
}
