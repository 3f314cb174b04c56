package inkstack.ui.tiles;

import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.Tileset;
import inkstack.document.palette.FrameImport;
import inkstack.editor.EditScheduler;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.SharedPalettes;
import inkstack.export.sheetimport.SheetGrid;
import inkstack.io.SpriteFiles;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.LoadedSprite;
import inkstack.operation.EditCostEstimate;
import inkstack.operation.tiles.TileSheets;
import inkstack.raster.ArgbImage;
import inkstack.ui.export.TileSheetDialog;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.ImageComparisonView;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import inkstack.util.ObjectIdentity;
import inkstack.util.TextFormatting;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** Adds the frames of a file to a tile set. If a color would change, it first shows the result for confirmation. */
final class TileImporter {
    private static final String LABEL = "Add Tiles";

    /**
     * An import that is computed but not applied.
     *
     * @param original the first frame whose colors change, or else frame 0, in its source colors
     * @param converted the same frame in the palette of {@code result}
     */
    private record ImportResult(
            Sprite base,
            Sprite result,
            int removedCount,
            boolean isExact,
            ArgbImage original,
            ArgbImage converted,
            List<String> warnings) {}

    private final Workbench workbench;
    private final Editor editor;

    TileImporter(Workbench workbench) {
        this.workbench = workbench;
        editor = workbench.getEditor();
    }

    void importFile(EditorDocument document, Tileset tileset) {
        SharedPalettes.Snapshot palettes = editor.getSharedPalettes().getSnapshot();
        new NativeFileChooser(workbench, LABEL, "Tiles and tile sheets", SpriteFiles.EXTENSIONS)
                .showOpenDialog()
                .ifPresent(path -> editor.getTasks()
                        .submitJob(
                                "Reading " + path.getFileName(),
                                _ -> palettes.openSprite(path),
                                source -> chooseGrid(source.sprite(), tileset)
                                        .ifPresent(grid -> submitImport(document, tileset.id(), source, grid, path))));
    }

    private Optional<SheetGrid> chooseGrid(Sprite sheet, Tileset tileset) {
        return TileSheets.isSingleTile(sheet, tileset)
                ? Optional.of(new SheetGrid(sheet.width(), sheet.height()))
                : TileSheetDialog.showDialog(workbench, LABEL, sheet, tileset);
    }

    private void submitImport(EditorDocument document, int tilesetId, LoadedSprite source, SheetGrid grid, Path path) {
        editor.getEditScheduler().submitEdit(document, LABEL, EditCostEstimate.HEAVY, snapshot -> {
            ImportResult importResult = computeImport(snapshot.sprite(), tilesetId, source, grid);
            return importResult.isExact()
                    ? new EditScheduler.EditResult(
                            snapshot.withSprite(importResult.result()), () -> reportImport(importResult, path))
                    : new EditScheduler.EditResult(snapshot, () -> {
                        if (confirmColorChange(importResult)) {
                            applyImport(document, importResult);
                            reportImport(importResult, path);
                        }
                    });
        });
    }

    private static ImportResult computeImport(Sprite base, int tilesetId, LoadedSprite loadedSprite, SheetGrid grid) {
        Sprite source = loadedSprite.sprite();
        FrameImport frames = FrameImport.of(base, source);
        List<ArgbImage> converted = DecodeResult.createLazyList(
                source.getFrameCount(),
                frame ->
                        ArgbImage.of(frames.images().get(frame), frames.sprite().palette()));
        int frameIndex = frames.isExact()
                ? 0
                : IntStream.range(0, source.getFrameCount())
                        .filter(frame -> !Arrays.equals(
                                converted.get(frame).getPixels(),
                                Composition.of(source, frame).renderArgb().getPixels()))
                        .findFirst()
                        .orElse(0);
        ArgbImage original = Composition.of(source, frameIndex).renderArgb();
        return new ImportResult(
                base,
                TileSheets.addSheet(frames, tilesetId, grid),
                frames.removedCount(),
                frames.isExact(),
                original,
                converted.get(frameIndex),
                loadedSprite.warnings());
    }

    private boolean confirmColorChange(ImportResult importResult) {
        ImageComparisonView comparison = new ImageComparisonView();
        comparison.setImages(
                PixelArtGraphics.toBufferedImage(importResult.original()),
                PixelArtGraphics.toBufferedImage(importResult.converted()));
        JPanel panel = new JPanel(new MigLayout("insets 0, fill, gap 6 6, wrap", "[grow, fill]", "[][grow, fill][]"));
        panel.add(
                new JLabel("The palette cannot hold all of this file's colors. Some are mapped to the nearest entry."));
        panel.add(comparison.getComponent());
        panel.add(Widgets.createMutedLabel("Before and after. Drag to move, and turn the wheel to zoom."));
        return Dialogs.showConfirmDialog(workbench.getWindow(), LABEL, panel, "Add");
    }

    private void applyImport(EditorDocument document, ImportResult importResult) {
        document.editSprite(LABEL, current -> {
            if (!ObjectIdentity.isSame(current, importResult.base())) {
                throw new InvalidRequestException(
                        "“" + document.getName() + "” changed during the import; add the tiles again");
            }
            return importResult.result();
        });
    }

    private void reportImport(ImportResult importResult, Path path) {
        if (importResult.removedCount() > 0) {
            editor.getStatus()
                    .showMessage("Removed " + TextFormatting.formatCount(importResult.removedCount(), "unused color")
                            + " from the palette to fit the tiles");
        }
        Dialogs.showConversionWarnings(workbench, String.valueOf(path.getFileName()), importResult.warnings(), "");
    }
}
