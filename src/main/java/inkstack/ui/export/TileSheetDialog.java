package inkstack.ui.export;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.Tileset;
import inkstack.document.tile.TilesetEdits;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.export.ExportDryRun;
import inkstack.export.sheetimport.SheetGrid;
import inkstack.operation.tiles.TileSheets;
import inkstack.raster.Rect;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import inkstack.util.TextFormatting;
import java.util.List;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/** Prompts for the grid that cuts a sheet into the tiles of a tileset, and previews the cells. */
public final class TileSheetDialog {
    private record GridPreview(ExportDryRun.OutputPreview sheet, String statusText, boolean isValid) {}

    private TileSheetDialog() {}

    /** Returns the chosen grid, or empty if the dialog was cancelled. */
    public static Optional<SheetGrid> showDialog(Workbench workbench, String title, Sprite sheet, Tileset tileset) {
        SheetGridFields fields = new SheetGridFields(sheet, TileSheets.detectGrid(sheet, tileset));
        OutputPreviewPanel sheetView = new OutputPreviewPanel(560, 440);
        JTextArea statusArea = Widgets.withName(Widgets.createParagraph(""), "Summary");
        JPanel content =
                new JPanel(new MigLayout("insets 0, fill, gap 16 8", "[240!, fill][grow, fill]", "[][grow, fill]"));
        content.add(fields.createForm().getPanel());
        content.add(sheetView, "spany, grow, wrap");
        content.add(statusArea, "wmin 0");
        CoalescingExecutor worker = workbench.getEditor().createCoalescingExecutor("Tile sheet");
        Runnable updatePreview = () -> {
            SheetGrid grid = fields.getGrid(false);
            worker.submit(() -> computePreview(fields, grid, sheet, tileset), preview -> {
                sheetView.setPreview(preview.sheet());
                statusArea.setText(preview.statusText());
                statusArea.setForeground(preview.isValid() ? Theme.getMutedTextColor() : Theme.getErrorColor());
            });
        };
        fields.onChange(updatePreview);
        updatePreview.run();
        return Dialogs.showConfirmDialog(workbench.getWindow(), title, content, "Add")
                ? Optional.of(fields.getGrid(false))
                : Optional.empty();
    }

    private static GridPreview computePreview(SheetGridFields fields, SheetGrid grid, Sprite sheet, Tileset tileset) {
        try {
            TilesetEdits.requireTileSize(tileset, grid.width(), grid.height());
            List<Rect> cells = grid.computeCells(sheet.width(), sheet.height());
            return new GridPreview(
                    fields.renderPreview(cells),
                    TextFormatting.formatCount((long) cells.size() * sheet.getFrameCount(), "tile") + " in "
                            + TextFormatting.formatCount(grid.computeColumnCount(sheet.width()), "column"),
                    true);
        } catch (InvalidRequestException exception) {
            return new GridPreview(
                    fields.renderPreview(List.of()),
                    ExportPreview.toSentence(String.valueOf(exception.getMessage())),
                    false);
        }
    }
}
