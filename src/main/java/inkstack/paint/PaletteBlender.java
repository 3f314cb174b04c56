package inkstack.paint;

import inkstack.color.Argb;
import inkstack.color.ColorAverage;
import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.raster.IndexedImage;

/** Averages colors, weighted by their alpha, and resolves each average to the nearest palette entry. Thread-safe. */
final class PaletteBlender {
    private final int[] colors;
    private final NearestColorSearch nearestSearch;

    PaletteBlender(Palette palette, int transparentIndex) {
        colors = palette.lookupTable(transparentIndex);
        nearestSearch = new NearestColorSearch(palette, transparentIndex);
    }

    Blend createBlend() {
        return new Blend();
    }

    /** A reusable accumulator for one thread. */
    final class Blend {
        private final ColorAverage accumulator = new ColorAverage();
        private int lastAverage = Argb.TRANSPARENT;
        private int lastIndex = -1;

        void addPixel(IndexedImage image, int x, int y, int weight) {
            accumulator.add(image.getColor(x, y, colors), weight);
        }

        void addEntry(int index, int weight) {
            accumulator.add(colors[index], weight);
        }

        /**
         * Returns the entry nearest to the average, and resets the accumulator. Among entries of equal color it prefers
         * {@code oldIndex}, then {@code paintedIndex}, since equal entries may belong to different ramps.
         */
        int resolveIndex(int oldIndex, int paintedIndex) {
            int average = accumulator.takeMean();
            if (lastIndex < 0 || average != lastAverage) {
                lastAverage = average;
                lastIndex = nearestSearch.findNearestIndex(average);
            }
            return colors[lastIndex] == colors[oldIndex]
                    ? oldIndex
                    : colors[lastIndex] == colors[paintedIndex] ? paintedIndex : lastIndex;
        }
    }
}
