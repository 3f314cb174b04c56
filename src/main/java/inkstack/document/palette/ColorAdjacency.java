package inkstack.document.palette;

import inkstack.color.ColorVisionFilter;
import inkstack.color.Palette;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.StackFlag;
import inkstack.document.StackSlices;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Counts the pixel edges shared by each pair of palette indices in a sprite's flattened frames. */
public final class ColorAdjacency {
    private static final int MAX_SAMPLED_PIXELS = 1 << 18;
    private static final int MAX_SAMPLED_FRAMES = 32;
    private static final int SAMPLE_BAND_HEIGHT = 4;

    /** Indexed by {@link #toOffset}. */
    private final long[] edgeCounts = new long[Palette.MAX_SIZE * (Palette.MAX_SIZE + 1) / 2];

    private final long[] borderLengths = new long[Palette.MAX_SIZE];
    private final long[] pixelCounts = new long[Palette.MAX_SIZE];

    /** Two adjacent palette indices; {@code first} is the lower. */
    public record AdjacentPair(int first, int second, long edgeCount) {}

    private ColorAdjacency() {}

    public static ColorAdjacency of(Sprite sprite) {
        ColorAdjacency adjacency = new ColorAdjacency();
        for (int frame = 0; frame < sprite.getFrameCount(); frame++) {
            adjacency.countImage(Composition.of(sprite, frame).indices());
        }
        return adjacency;
    }

    /**
     * Counts evenly spaced frames and bands of rows, of about 2^18 pixels in total, so that the cost does not grow with
     * the sprite. Each slice of a stack is counted separately.
     */
    static ColorAdjacency ofSample(Sprite sprite) {
        ColorAdjacency adjacency = new ColorAdjacency();
        List<List<Layer>> layerSets = sprite.getSetting(StackFlag.SETTING).stack()
                ? StackSlices.getSliceLayers(sprite).stream().map(List::of).toList()
                : List.of(sprite.layers());
        long framePixelCount = Math.max(1, (long) sprite.width() * sprite.height() * layerSets.size());
        int frameCount = Math.min(
                sprite.getFrameCount(), Math.clamp(4 * MAX_SAMPLED_PIXELS / framePixelCount, 1, MAX_SAMPLED_FRAMES));
        long bandStride = Math.ceilDiv(framePixelCount * frameCount, MAX_SAMPLED_PIXELS);
        int bandHeight = bandStride == 1 ? sprite.height() : SAMPLE_BAND_HEIGHT;
        int imageCount = 0;
        for (int sample = 0; sample < frameCount; sample++) {
            for (List<Layer> layers : layerSets) {
                Composition composition = Composition.of(sprite, layers, sample * sprite.getFrameCount() / frameCount);
                // Successive images start at different bands, and each band overlaps the next by a row.
                for (long top = imageCount++ % bandStride * bandHeight;
                        top < sprite.height();
                        top += bandStride * bandHeight) {
                    adjacency.countImage(composition.renderIndexed(
                            new Rect(0, (int) top, sprite.width(), bandHeight + 1).intersect(sprite.getBounds())));
                }
            }
        }
        return adjacency;
    }

    /** Returns the number of pixel edges between two indices, in either order. */
    long getEdgeCount(int first, int second) {
        return edgeCounts[toOffset(first, second)];
    }

    /** Returns the number of pixel edges between {@code index} and any other visible index. */
    long getBorderLength(int index) {
        return borderLengths[index];
    }

    /** Returns whether a counted, visible pixel has {@code index}. */
    boolean isUsed(int index) {
        return pixelCounts[index] > 0;
    }

    /** Returns the number of counted, visible pixels that have {@code index}. */
    long getPixelCount(int index) {
        return pixelCounts[index];
    }

    private static int toOffset(int first, int second) {
        int max = Math.max(first, second);
        return max * (max + 1) / 2 + Math.min(first, second);
    }

    private void countImage(IndexedImage image) {
        byte[] previousRow = new byte[image.getWidth()];
        byte[] row = new byte[image.getWidth()];
        int transparentIndex = image.getTransparentIndex();
        for (int y = 0; y < image.getHeight(); y++) {
            image.copyRow(0, Math.max(0, y - 1), row.length, previousRow, 0);
            image.copyRow(0, y, row.length, row, 0);
            for (int x = 0; x < row.length; x++) {
                int index = row[x] & 0xff;
                if (index != transparentIndex) {
                    pixelCounts[index]++;
                    countEdge(index, row[Math.max(0, x - 1)] & 0xff, transparentIndex);
                    countEdge(index, previousRow[x] & 0xff, transparentIndex);
                }
            }
        }
    }

    private void countEdge(int index, int neighbor, int transparentIndex) {
        if (index != neighbor && neighbor != transparentIndex) {
            edgeCounts[toOffset(index, neighbor)]++;
            borderLengths[index]++;
            borderLengths[neighbor]++;
        }
    }

    /** Returns the adjacent pairs that are hard to distinguish under {@code filter}, by descending edge count. */
    public List<AdjacentPair> findConfusablePairs(ColorVisionFilter filter, Palette palette) {
        List<AdjacentPair> pairs = new ArrayList<>();
        for (int first = 0; first < palette.size(); first++) {
            for (int second = first + 1; second < palette.size(); second++) {
                long edgeCount = getEdgeCount(first, second);
                if (edgeCount > 0 && filter.isConfusable(palette.get(first), palette.get(second))) {
                    pairs.add(new AdjacentPair(first, second, edgeCount));
                }
            }
        }
        pairs.sort(Comparator.comparingLong(pair -> -pair.edgeCount()));
        return pairs;
    }
}
