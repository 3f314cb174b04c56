package inkstack.io.tiled;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.document.InvalidRequestException;
import inkstack.io.core.HeapGuard;
import inkstack.io.core.MemoryBudget;
import inkstack.io.encode.EncodableImage;
import inkstack.raster.ArgbImage;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Draws tiles at any position, as Tiled does, for a layer that no tilemap can represent. */
final class TileLayerRasterizer {
    /** Bounds the time that overlapping tiles take. */
    private static final long MAX_DRAWN_PIXELS = 1L << 30;

    /** A tile and its position in the map, in pixels. */
    record PositionedTile(TileSheet.Tile tile, Orientation orientation, Rect bounds) {
        static PositionedTile of(TileSheet.Tile tile, Orientation orientation, Rect cellBounds) {
            int width =
                    orientation.swapsAxes() ? tile.area().height() : tile.area().width();
            int height =
                    orientation.swapsAxes() ? tile.area().width() : tile.area().height();
            Point offset = tile.sheet().getTileOffset();
            return new PositionedTile(
                    tile,
                    orientation,
                    new Rect(cellBounds.x() + offset.x(), cellBounds.getBottom() - height + offset.y(), width, height));
        }
    }

    /**
     * @param position that of the image's top left corner in the map
     * @param isBlended whether a translucent pixel was drawn over another tile
     */
    record Result(ArgbImage image, Point position, boolean isBlended) {}

    private final Function<TiledImage, EncodableImage> images;
    private final MemoryBudget budget;
    private final Map<TileSheet.Tile, ArgbImage> colorsByTile = new HashMap<>();
    private long drawnPixelCount;

    TileLayerRasterizer(Function<TiledImage, EncodableImage> images, MemoryBudget budget) {
        this.images = images;
        this.budget = budget;
    }

    /** Draws {@code tiles}, of which there is at least one, in order. */
    Result rasterize(List<PositionedTile> tiles) {
        Rect bounds = tiles.stream().map(PositionedTile::bounds).reduce(Rect.EMPTY, Rect::union);
        drawnPixelCount += tiles.stream()
                .mapToLong(tile -> (long) tile.bounds.width() * tile.bounds.height())
                .sum();
        if (drawnPixelCount > MAX_DRAWN_PIXELS) {
            throw new InvalidRequestException(
                    "overlapping tiles cover " + drawnPixelCount + " pixels; expected at most " + MAX_DRAWN_PIXELS);
        }
        long pixelCount = (long) bounds.width() * bounds.height();
        budget.reserve(pixelCount * (Integer.BYTES + 1));
        int[] pixels = new int[HeapGuard.checkArrayLength(pixelCount)];
        boolean isBlended = false;
        for (PositionedTile tile : tiles) {
            ArgbImage source = tile.orientation.apply(getColors(tile.tile));
            Rect target = tile.bounds.translate(-bounds.x(), -bounds.y());
            for (int y = 0; y < target.height(); y++) {

                for (int x = 0; x < target.width(); x++) {
                    int color = source.get(x, y);
                    int offset = (target.y() + y) * bounds.width() + target.x() + x;
                    isBlended |= Argb.isTranslucent(color) && Argb.alpha(pixels[offset]) != 0;
                    pixels[offset] = BlendMode.NORMAL.composite(pixels[offset], color, 255);
                }
            }
        }
        return new Result(
                new ArgbImage(bounds.width(), bounds.height(), pixels), new Point(bounds.x(), bounds.y()), isBlended);
    }

    boolean hasTranslucentPixel(TileSheet.Tile tile) {
        return Arrays.stream(getColors(tile).getPixels()).anyMatch(Argb::isTranslucent);
    }

    private ArgbImage getColors(TileSheet.Tile tile) {
        return colorsByTile.computeIfAbsent(
                tile, _ -> images.apply(tile.image()).crop(tile.area()).colors());
    }
}
