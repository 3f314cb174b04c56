package inkstack.bench;

import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.Random;
import java.util.stream.IntStream;

/** The framebuffer size, color table and textures shared by the rasterizer benchmarks. */
final class BenchmarkFramebuffers {
    static final int WIDTH = 640;
    static final int HEIGHT = 360;

    private BenchmarkFramebuffers() {}

    /** Returns 256 distinct opaque colors. */
    static int[] createColorTable(Random random) {
        return IntStream.range(0, 256)
                .map(index -> 0xff000000 | (random.nextInt(1 << 16) << 8) | index)
                .toArray();
    }

    /** Returns a square texture of 4×4 blocks, so that comparisons are insensitive to rounding at texel boundaries. */
    static IndexedImage createBlockTexture(Random random, int side) {
        IndexedImage.Builder image = IndexedImage.builder(side, side, IndexedImage.OPAQUE);
        for (int y = 0; y < side; y += 4) {
            for (int x = 0; x < side; x += 4) {
                image.fill(new Rect(x, y, 4, 4), 1 + random.nextInt(255));
            }
        }
        return image.build();
    }

    /** Returns the fraction of pixels that differ. */
    static double computeDifferenceFraction(int[] first, int[] second) {
        return IntStream.range(0, first.length)
                        .filter(offset -> first[offset] != second[offset])
                        .count()
                / (double) first.length;
    }
}
