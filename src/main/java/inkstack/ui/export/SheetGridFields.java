package inkstack.ui.export;

import inkstack.document.Sprite;
import inkstack.editor.ObservableProperty;
import inkstack.editor.export.ExportDryRun;
import inkstack.export.ExportOutput;
import inkstack.export.sheetimport.SheetGrid;
import inkstack.io.encode.EncodableImage;
import inkstack.raster.Rect;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.Widgets;
import java.util.List;
import java.util.stream.Stream;

/** The form rows that describe a {@link SheetGrid}: cell size, offset and padding. */
final class SheetGridFields {
    final ObservableProperty<Integer> cellWidth;
    final ObservableProperty<Integer> cellHeight;

    private final Sprite sheet;
    private final ObservableProperty<Integer> offsetX;
    private final ObservableProperty<Integer> offsetY;
    private final ObservableProperty<Integer> cellSpacing;

    SheetGridFields(Sprite sheet, SheetGrid initialGrid) {
        this.sheet = sheet;
        cellWidth = new ObservableProperty<>(Math.min(initialGrid.width(), sheet.width()));
        cellHeight = new ObservableProperty<>(Math.min(initialGrid.height(), sheet.height()));
        offsetX = new ObservableProperty<>(initialGrid.left());
        offsetY = new ObservableProperty<>(initialGrid.top());
        cellSpacing = new ObservableProperty<>(initialGrid.gap());
    }

    FormBuilder createForm() {
        return new FormBuilder()
                .addRow(
                        "Cell",
                        Widgets.createSpinner("Cell width", cellWidth, 1, sheet.width()),
                        Widgets.createMutedLabel("×"),
                        Widgets.createSpinner("Cell height", cellHeight, 1, sheet.height()))
                .addRow(
                        "Offset",
                        Widgets.createSpinner("Left", offsetX, 0, sheet.width()),
                        Widgets.createMutedLabel("×"),
                        Widgets.createSpinner("Top", offsetY, 0, sheet.height()))
                .addRow(
                        "Padding",
                        Widgets.createSpinner("Gap", cellSpacing, 0, Math.max(sheet.width(), sheet.height())));
    }

    void onChange(Runnable listener) {
        Stream.of(cellWidth, cellHeight, offsetX, offsetY, cellSpacing)
                .forEach(property -> property.onChange(listener));
    }

    SheetGrid getGrid(boolean byColumns) {
        return new SheetGrid(
                cellWidth.get(), cellHeight.get(), offsetX.get(), offsetY.get(), cellSpacing.get(), byColumns);
    }

    /** Renders the sheet with outlined {@code cells}. Can be called on any thread. */
    ExportDryRun.OutputPreview renderPreview(List<Rect> cells) {
        return ExportDryRun.createPreview(ExportOutput.Preview.ofStill(() -> EncodableImage.of(sheet, 0), cells));
    }
}
