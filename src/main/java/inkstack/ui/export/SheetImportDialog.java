package inkstack.ui.export;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.export.ExportDryRun;
import inkstack.export.ExportOutput;
import inkstack.export.PlaybackSequence;
import inkstack.export.sheetimport.FacingPreset;
import inkstack.export.sheetimport.GridImportOptions;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import inkstack.util.TextFormatting;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Prompts for the grid that splits a sprite sheet into frames, and previews the cells and the resulting animation. */
final class SheetImportDialog {
    static final String TITLE = "Import Sprite Sheet";

    /** The previews for one set of options. {@code animation} is null if the options are invalid. */
    private record ImportPreview(
            ExportDryRun.OutputPreview sheet, ExportDryRun.@Nullable OutputPreview animation, String statusText) {}

    private final Sprite sheet;
    private final SheetGridFields gridFields;
    private final ObservableProperty<Integer> durationMillis;
    private final ObservableProperty<Boolean> skipEmpty;
    private final ObservableProperty<Boolean> tagLines;
    private final ObservableProperty<Boolean> byColumns;
    private final ObservableProperty<FacingPreset> facings;
    private final OutputPreviewPanel sheetView = new OutputPreviewPanel(560, 440);
    private final OutputPreviewPanel animationView = new OutputPreviewPanel(200, 110);
    private final JTextArea statusArea = Widgets.withName(Widgets.createParagraph(""), "Summary");

    SheetImportDialog(Sprite sheet, GridImportOptions initialOptions) {
        this.sheet = sheet;
        gridFields = new SheetGridFields(sheet, initialOptions.grid());
        durationMillis = new ObservableProperty<>(initialOptions.durationMillis());
        skipEmpty = new ObservableProperty<>(initialOptions.skipEmpty());
        tagLines = new ObservableProperty<>(initialOptions.tagLines());
        byColumns = new ObservableProperty<>(initialOptions.grid().byColumns());
        facings = new ObservableProperty<>(initialOptions.facings());
    }

    Optional<GridImportOptions> showDialog(Workbench workbench) {
        JCheckBox tagLinesBox = Widgets.createCheckBox("Tag each row", tagLines);
        byColumns.bind(isByColumns -> tagLinesBox.setText(isByColumns ? "Tag each column" : "Tag each row"));
        facings.onChange(this::applyPreset);
        JComboBox<FacingPreset> facingsBox =
                Widgets.createComboBox("Facings", facings, List.of(FacingPreset.values()), FacingPreset::getLabel);
        facingsBox.setPrototypeDisplayValue(FacingPreset.NINJA);
        FormBuilder form = gridFields
                .createForm()
                .addRow(
                        "Duration",
                        Widgets.createSpinner("Duration", durationMillis, 1, SpriteLimits.MAX_DURATION_MILLIS),
                        Widgets.createMutedLabel("ms"))
                .addRow("Facings", facingsBox)
                .addWideRow(Widgets.createCheckBox("Read by columns", byColumns))
                .addWideRow(Widgets.createCheckBox("Ignore empty cells", skipEmpty))
                .addWideRow(tagLinesBox);
        JPanel content =
                new JPanel(new MigLayout("insets 0, fill, gap 16 8", "[240!, fill][grow, fill]", "[][grow, fill][]"));
        content.add(form.getPanel());
        content.add(sheetView, "spany, grow, wrap");
        content.add(animationView, "wrap");
        content.add(statusArea, "h 54!, wmin 0");
        CoalescingExecutor worker = workbench.getEditor().createCoalescingExecutor("Sheet import");
        Runnable updatePreview = () -> {
            GridImportOptions settings = getOptions();
            worker.submit(() -> computePreview(settings), this::showPreview);
        };
        gridFields.onChange(updatePreview);
        Stream.of(durationMillis, skipEmpty, byColumns, facings).forEach(property -> property.onChange(updatePreview));
        updatePreview.run();
        return Dialogs.showConfirmDialog(workbench.getWindow(), TITLE, content, "Import")
                ? Optional.of(getOptions())
                : Optional.empty();
    }

    /** Sets the reading order, and corrects a detected cell size that leaves fewer lines than facings. */
    private void applyPreset() {
        byColumns.set(facings.get().isByColumns());
        int facingCount = facings.get().getFacings().size();
        int length = byColumns.get() ? sheet.width() : sheet.height();
        if (facingCount > 0 && length % facingCount == 0) {
            (byColumns.get() ? gridFields.cellWidth : gridFields.cellHeight)
                    .update(size -> Math.min(size, length / facingCount));
        }
    }

    private GridImportOptions getOptions() {
        return new GridImportOptions(
                gridFields.getGrid(byColumns.get()),
                durationMillis.get(),
                skipEmpty.get(),
                tagLines.get(),
                facings.get());
    }

    private ImportPreview computePreview(GridImportOptions settings) {
        try {
            Sprite frames = settings.applyTo(sheet);
            return new ImportPreview(
                    gridFields.renderPreview(settings.computeCells(sheet)),
                    ExportDryRun.createPreview(
                            new ExportOutput.Preview(new PlaybackSequence(frames, 0).toImageSequence(), List.of())),
                    TextFormatting.formatCount(frames.getFrameCount(), "frame") + " from a sheet of " + sheet.width()
                            + " × " + sheet.height() + describeFacings(settings));
        } catch (InvalidRequestException exception) {
            return new ImportPreview(
                    gridFields.renderPreview(List.of()),
                    null,
                    ExportPreview.toSentence(String.valueOf(exception.getMessage())));
        }
    }

    private static String describeFacings(GridImportOptions settings) {
        return settings.facings() == FacingPreset.NONE
                ? ""
                : (settings.grid().byColumns() ? "\nColumns: " : "\nRows: ")
                        + String.join(", ", settings.facings().getFacings());
    }

    private void showPreview(ImportPreview preview) {
        sheetView.setPreview(preview.sheet);
        if (preview.animation == null) {
            animationView.showPlaceholder("No frames");
        } else {
            animationView.setPreview(preview.animation);
        }
        statusArea.setText(preview.statusText);
        statusArea.setForeground(preview.animation == null ? Theme.getErrorColor() : Theme.getMutedTextColor());
    }
}
