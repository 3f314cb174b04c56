package inkstack.operation.tiles;

import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.TileBlock;
import inkstack.document.Tileset;
import inkstack.document.palette.FrameImport;
import inkstack.export.sheetimport.SheetGrid;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.List;
import java.util.stream.Stream;

/** Cuts sheets into tiles. */
public final class TileSheets {
    private static final int MAX_DETECTED_GAP = 4;

    private TileSheets() {}

    /** Returns whether each frame of {@code sheet} is one tile. A dimetric tile may have any height. */
    public static boolean isSingleTile(Sprite sheet, Tileset tileset) {
        return sheet.width() == tileset.getTileWidth()
                && (tileset.isDimetric() || sheet.height() == tileset.getTileHeight());
    }

    /**
     * Returns the grid of the tileset's tile size that covers {@code sheet} exactly with the smallest gap, with or
     * without an equal margin. If there is none, returns a grid with no gap.
     */
    public static SheetGrid detectGrid(Sprite sheet, Tileset tileset) {
        int width = tileset.getTileWidth();
        int height = tileset.getTileHeight();
        for (int gap = 0; gap <= MAX_DETECTED_GAP; gap++) {
            for (int margin : new int[] {0, gap / 2, gap}) {
                if ((sheet.width() - 2 * margin + gap) % (width + gap) == 0
                        && (sheet.height() - 2 * margin + gap) % (height + gap) == 0) {
                    return new SheetGrid(width, height, margin, margin, gap, false);
                }
            }
        }
        return new SheetGrid(width, tileset.isDimetric() ? sheet.height() : height);
    }

    /**
     * Returns the import's sprite with each cell of each image as a new tile, row by row. Empty cells are kept, so that
     * the tiles form a {@link TileBlock} in the sheet's columns.
     */
    public static Sprite addSheet(FrameImport frames, int tilesetId, SheetGrid grid) {
        IndexedImage firstImage = frames.images().getFirst();
        List<Rect> cells = grid.computeCells(firstImage.getWidth(), firstImage.getHeight());
        SpriteLimits.requireFrameCount((long) cells.size() * frames.images().size());
        List<IndexedImage> tiles = frames.images().stream()
                .flatMap(image -> cells.stream().map(image::crop))
                .toList();
        Sprite sprite = TileDocuments.addTiles(frames.sprite(), tilesetId, tiles);
        if (cells.size() == 1) {
            return sprite;
        }
        Tileset tileset = sprite.getTileset(tilesetId);
        TileBlock block = new TileBlock(
                tileset.tiles().size() - tiles.size(), tiles.size(), grid.computeColumnCount(firstImage.getWidth()));
        return tileset.withMetadata(tileset.metadata()
                        .withBlocks(Stream.concat(tileset.metadata().blocks().stream(), Stream.of(block))
                                .toList()))
                .writeToSprite(sprite);
    }
}
