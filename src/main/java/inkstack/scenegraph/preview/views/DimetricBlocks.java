package inkstack.scenegraph.preview.views;

import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.document.TileLayout;
import inkstack.raster.IndexedImage;

/** Measures and resizes dimetric tile images. Lengths are texels. */
final class DimetricBlocks {
    private DimetricBlocks() {}

    /** Returns the height by which the first frame extends above a diamond that is {@code tileWidth} wide. */
    static int computeRise(Sprite tile, int tileWidth) {
        return TileLayout.computeTileElevation(Composition.of(tile, 0).indices(), tileWidth);
    }

    /**
     * Resamples the top and the sides of each block separately, so that the blocks still tile without gaps.
     *
     * @param sheet blocks that are {@code sourceWidth} wide and rise by a quarter of that
     * @return a sheet whose cells are {@code width} by {@code width / 2 + rise}
     */
    static Sprite resizeSheet(Sprite sheet, int sourceWidth, int width, int rise) {
        IndexedImage source = Composition.of(sheet, 0).indices();
        int sourceRise = sourceWidth / 4;
        int sourceHeight = sourceWidth / 2 + sourceRise;
        int height = width / 2 + rise;
        int rowCount = source.getHeight() / sourceHeight;
        IndexedImage.Builder target = IndexedImage.builder(
                source.getWidth() / sourceWidth * width, rowCount * height, sheet.transparentIndex());
        for (int x = 0; x < target.getBounds().width(); x++) {
            int sourceX = (2 * x + 1) * sourceWidth / (2 * width);
            int inset = computeInset(x % width, width);
            int sourceInset = computeInset(sourceX % sourceWidth, sourceWidth);
            int topRows = width / 2 - 2 * inset;
            int sourceTopRows = sourceWidth / 2 - 2 * sourceInset;
            for (int offset = 0; offset < topRows + rise; offset++) {
                int sourceOffset = offset < topRows
                        ? (2 * offset + 1) * sourceTopRows / (2 * topRows)
                        : sourceTopRows + (2 * (offset - topRows) + 1) * sourceRise / (2 * rise);
                for (int row = 0; row < rowCount; row++) {
                    target.set(
                            x,
                            row * height + inset + offset,
                            source.get(sourceX, row * sourceHeight + sourceInset + sourceOffset));
                }
            }
        }
        return Sprite.of(target.build(), sheet.palette()).withColorScheme(sheet.colorScheme());
    }

    /** Returns the rows above the diamond in a column. The outermost columns have none of its pixels, only those of a side. */
    private static int computeInset(int column, int width) {
        return (Math.abs(2 * column + 1 - width) + 1) / 4;
    }
}
