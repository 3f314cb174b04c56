package inkstack.ui.export;

import com.formdev.flatlaf.util.UIScale;
import inkstack.document.InvalidRequestException;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.export.ExportDryRun;
import inkstack.export.ExportOutput;
import inkstack.io.core.FileNames;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import inkstack.util.TextFormatting;
import java.awt.Color;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;

/** Previews an export without writing it: the image, the output files with their sizes, and the conversion warnings. */
final class ExportPreview {
    private final JPanel panel =
            new JPanel(new MigLayout("insets 0, fill, wrap, gap 0 6", "[grow, fill]", "[grow, fill][][][]"));
    private final OutputPreviewPanel outputView = new OutputPreviewPanel(430, 300);
    private final JLabel summaryLabel = Widgets.withName(new JLabel(" "), "Summary");
    private final JTextArea notesArea = Widgets.withName(Widgets.createParagraph(""), "Notes");
    private final JList<ExportOutput> fileList = Widgets.withName(new JList<>(), "Files");
    private final Map<Path, Long> fileSizes = new HashMap<>();
    private final CoalescingExecutor planWorker;
    private final CoalescingExecutor renderWorker;
    private final CoalescingExecutor sizeWorker;
    /** The id of the latest request. Work for an earlier request is canceled and its result is discarded. */
    private final AtomicInteger latestRequestId = new AtomicInteger();

    private final ObservableProperty<Boolean> writable = new ObservableProperty<>(true);
    private Path outputDirectory = Path.of("");
    private String dimensionsText = "";

    ExportPreview(Editor editor) {
        planWorker = editor.createCoalescingExecutor("Export plan");
        renderWorker = editor.createCoalescingExecutor("Export preview");
        sizeWorker = editor.createCoalescingExecutor("Export sizes");
        DefaultListCellRenderer labelRenderer = new DefaultListCellRenderer();
        fileList.setCellRenderer((list, output, index, selected, _) ->
                labelRenderer.getListCellRendererComponent(list, formatOutput(output), index, selected, false));
        fileList.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        fileList.setFixedCellHeight(UIScale.scale(21));
        fileList.setFixedCellWidth(UIScale.scale(100));
        fileList.setVisibleRowCount(4);
        fileList.addListSelectionListener(_ -> renderSelectedOutput());
        panel.add(outputView);
        panel.add(summaryLabel, "wmin 0");
        panel.add(Widgets.createScrollPane(fileList), "hmin pref");
        panel.add(Widgets.createScrollPane(notesArea), "h 52!, wmin 0");
    }

    JPanel getPanel() {
        return panel;
    }

    void requestPreview(ExportDryRun.Planner planner, List<Path> sources) {
        int requestId = latestRequestId.incrementAndGet();
        writable.set(true);
        planWorker.submit(() -> ExportDryRun.of(planner, sources), dryRun -> {
            if (requestId == latestRequestId.get()) {

                showOutputs(dryRun, requestId);
            }
        });
    }

    /** Returns a property that is false while the displayed settings are known to be invalid. */
    ObservableProperty<Boolean> getWritableProperty() {
        return writable;
    }

    void cancelRequests() {
        latestRequestId.incrementAndGet();
    }

    private void showOutputs(ExportDryRun dryRun, int requestId) {
        int selectedIndex = fileList.getSelectedIndex();
        List<ExportOutput> outputs = dryRun.outputs();
        boolean sameFileCount = outputs.size() == fileList.getModel().getSize();
        fileSizes.clear();
        fileList.setListData(outputs.toArray(ExportOutput[]::new));
        if (outputs.isEmpty()) {
            showError(dryRun.errorMessage());
            return;
        }
        outputDirectory = dryRun.getCommonDirectory();
        fileList.setSelectedIndex(
                sameFileCount
                        ? Math.max(0, selectedIndex)
                        : IntStream.range(0, outputs.size())
                                .filter(i -> outputs.get(i).preview() != null)
                                .findFirst()
                                .orElse(0));
        showWarnings(dryRun);
        sizeWorker.submit(() -> measureOutputs(dryRun, requestId), Runnable::run);
    }

    /** Computes the output file sizes on a worker thread. Returns the UI update to run on the event thread. */
    private Runnable measureOutputs(ExportDryRun dryRun, int requestId) {
        BooleanSupplier isCurrent = () -> requestId == latestRequestId.get();
        try {
            Map<Path, Long> measuredSizes = new HashMap<>();
            dryRun.outputs()
                    .forEach(output ->
                            measuredSizes.put(output.path(), ExportDryRun.measureEncodedSize(output, isCurrent)));
            return () -> {
                if (isCurrent.getAsBoolean()) {
                    fileSizes.putAll(measuredSizes);
                    fileList.repaint();
                    updateSummary();
                    showWarnings(dryRun);
                }
            };
        } catch (CancellationException _) {
            return () -> {};
        } catch (InvalidRequestException exception) {
            return () -> {
                if (isCurrent.getAsBoolean()) {
                    showError(String.valueOf(exception.getMessage()));
                }
            };
        }
    }

    private void renderSelectedOutput() {
        ExportOutput output = fileList.getSelectedValue();
        if (output == null) {
            return;
        }
        ExportOutput.Preview preview = output.preview();
        renderWorker.submit(
                () -> preview == null ? Optional.<ExportDryRun.OutputPreview>empty() : renderPreview(preview),
                renderedPreview -> {
                    if (output.equals(fileList.getSelectedValue())) {
                        renderedPreview.ifPresentOrElse(
                                outputView::setPreview, () -> outputView.showPlaceholder("No preview for this file"));
                        dimensionsText = renderedPreview
                                .map(ExportPreview::formatDimensions)
                                .orElse("");
                        updateSummary();
                    }
                });
    }

    /** Returns empty if rendering fails; {@link #measureOutputs} gets the same exception and reports it. */
    private static Optional<ExportDryRun.OutputPreview> renderPreview(ExportOutput.Preview preview) {
        try {
            return Optional.of(ExportDryRun.createPreview(preview));
        } catch (InvalidRequestException _) {
            return Optional.empty();
        }
    }

    private void showError(String reason) {
        writable.set(false);
        outputView.showPlaceholder("Cannot export");
        summaryLabel.setText(" ");
        setNotes(toSentence(reason), Theme.getErrorColor());
    }

    private void showWarnings(ExportDryRun dryRun) {
        String warnings = dryRun.conversionWarnings().stream()
                .map(ExportPreview::toSentence)
                .collect(Collectors.joining(" "));
        setNotes(
                (warnings + "\nIn " + outputDirectory).strip(),
                warnings.isEmpty() ? Theme.getMutedTextColor() : Theme.getWarningColor());
    }

    private void setNotes(String text, Color color) {
        notesArea.setText(text);
        notesArea.setForeground(color);
        notesArea.setCaretPosition(0);
    }

    private void updateSummary() {
        int fileCount = fileList.getModel().getSize();
        summaryLabel.setText(dimensionsText
                + TextFormatting.formatCount(fileCount, "file")
                + (fileSizes.isEmpty()
                        ? ""
                        : ", "
                                + formatByteCount(fileSizes.values().stream()
                                        .mapToLong(size -> size)
                                        .sum())));
    }

    private String formatOutput(ExportOutput output) {
        Long size = fileSizes.get(output.path());
        return FileNames.relativizeFromDirectory(outputDirectory, output.path())
                + (size == null ? "" : "   ·   " + formatByteCount(size));
    }

    private static String formatDimensions(ExportDryRun.OutputPreview renderedPreview) {
        String detail = !renderedPreview.cells().isEmpty()
                ? ", " + Math.round(100 * renderedPreview.computeFillRatio()) + "% full"
                : renderedPreview.images().size() > 1
                        ? ", " + renderedPreview.images().size() + " frames"
                        : "";
        return renderedPreview.width() + " × " + renderedPreview.height() + detail + "   ·   ";
    }

    private static String formatByteCount(long size) {
        return size < 1000
                ? size + " bytes"
                : size < 1_000_000 ? "%.1f kB".formatted(size / 1e3) : "%.1f MB".formatted(size / 1e6);
    }

    static String toSentence(String clause) {
        return TextFormatting.capitalize(clause) + ".";
    }
}
