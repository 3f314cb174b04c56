package inkstack.document.palette;

import inkstack.color.Palette;
import inkstack.document.Cel;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import inkstack.util.IdentityCache;
import java.util.BitSet;
import java.util.List;

/**
 * Counts the uses of each palette index, including hidden layers and tilesets. Histograms are cached per image, so
 * recounting after a stroke is fast.
 */
public final class PaletteUsage {
    private static final IdentityCache<IndexedImage, int[]> HISTOGRAMS = new IdentityCache<>();

    private final long[] pixelCounts = new long[Palette.MAX_SIZE];
    private final int[] frameCounts = new int[Palette.MAX_SIZE];
    private final BitSet usedInTiles = new BitSet();

    private PaletteUsage() {}

    public static PaletteUsage of(Sprite sprite) {
        PaletteUsage usage = new PaletteUsage();
        List<Layer> layers = sprite.getAllLayers();
        for (int frame = 0; frame < sprite.getFrameCount(); frame++) {
            usage.countFrame(layers, frame);
        }
        sprite.tilesets()
                .forEach(tileset -> tileset.tiles()
                        .forEach(tile -> usage.usedInTiles.or(tile.image().getUsedIndices())));
        return usage;
    }

    /** Returns a cached array that must not be modified. */
    static int[] getHistogram(IndexedImage image) {
        return HISTOGRAMS.computeIfAbsent(image, IndexedImage::computeHistogram);
    }

    private void countFrame(List<Layer> layers, int frame) {
        long[] previousCounts = pixelCounts.clone();
        for (Layer layer : layers) {
            Cel cel = layer.getCel(frame);
            if (cel != null) {
                int[] counts = getHistogram(cel.image());
                for (int index = 0; index < counts.length; index++) {
                    pixelCounts[index] += index == cel.image().getTransparentIndex() ? 0 : counts[index];
                }
            }
        }
        for (int index = 0; index < frameCounts.length; index++) {
            frameCounts[index] += pixelCounts[index] > previousCounts[index] ? 1 : 0;
        }
    }

    /** Returns the number of opaque pixels with that index, over all frames. */
    public long getPixelCount(int index) {
        return pixelCounts[index];
    }

    /** Returns the number of frames that use the index. */
    public int getFrameCount(int index) {
        return frameCounts[index];
    }

    public boolean isUsed(int index) {
        return pixelCounts[index] > 0 || usedInTiles.get(index);
    }
}
