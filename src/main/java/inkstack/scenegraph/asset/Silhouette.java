package inkstack.scenegraph.asset;

import inkstack.color.Argb;
import inkstack.raster.ArgbImage;
import inkstack.raster.Rect;
import java.util.BitSet;

/** Measures the shape of an image's visible pixels. */
final class Silhouette {
    /** Smaller components are sparks and details, which a character may have many of. */
    private static final int MIN_PART_PIXELS = 32;

    private static final int MIN_SHEET_PARTS = 10;
    private static final int MIN_LEVEL_OUTLINE_CELLS = 24;

    /** On a finer grid, any outline is often on a line. */
    private static final int MIN_CELL_SIDE = 4;

    private final int width;
    private final int height;
    private final BitSet visible = new BitSet();

    Silhouette(ArgbImage image) {
        width = image.getWidth();
        height = image.getHeight();
        int[] pixels = image.getPixels();
        for (int index = 0; index < pixels.length; index++) {
            visible.set(index, Argb.alpha(pixels[index]) != 0);
        }
    }

    boolean isFullyOpaque() {
        return visible.cardinality() == width * height;
    }

    /** Returns whether copies would join: the bottom edge is covered, and so is most of each side and of the area. */
    boolean reachesEdges() {
        return getCoverage(0, height - 1, width, 1) >= 0.9
                && getCoverage(0, 0, 1, height) >= 0.6
                && getCoverage(width - 1, 0, 1, height) >= 0.6
                && getCoverage(0, 0, width, height) >= 0.6;
    }

    /** Returns whether a wide image is drawn along all of its bottom edge, as a range of hills is. */
    boolean isPanorama() {
        return width > height && getCoverage(0, height - 1, width, 1) == 1;
    }

    /** Returns whether the outline's bottom is the lower half of a diamond that is as wide as the image. */
    boolean hasDiamondBase() {
        int rowCount = width / 4;
        return width >= 8
                && height >= 2 * rowCount
                && height <= 2 * width
                && computeMismatch(height - rowCount, (x, y) -> Math.abs(x - width / 2.0) <= 2 * (height - y) + 1)
                        <= 0.07;
    }

    /** Returns whether the outline is a flat-topped or pointy-topped hexagon that fills the image. */
    boolean isHexagon() {
        return Math.min(width, height) >= 12
                && Math.min(
                                computeMismatch(0, (x, y) -> isInHexagon(x / width, y / height)),
                                computeMismatch(0, (x, y) -> isInHexagon(y / height, x / width)))
                        <= 0.04;
    }

    /** Returns whether the image is a sheet: it has many separate parts, or none with a third of the visible pixels. */
    boolean isFragmented() {
        BitSet unvisited = (BitSet) visible.clone();
        int[] stack = new int[visible.cardinality()];
        int partCount = 0;
        int maxPartPixels = 0;
        for (int seed = unvisited.nextSetBit(0); seed >= 0; seed = unvisited.nextSetBit(seed)) {
            int pixelCount = removeComponent(unvisited, seed, stack);
            partCount += pixelCount >= MIN_PART_PIXELS ? 1 : 0;
            maxPartPixels = Math.max(maxPartPixels, pixelCount);
        }
        return partCount >= MIN_SHEET_PARTS || 3L * maxPartPixels < stack.length;
    }

    /** Returns whether the outline is long and mostly on the lines of {@code grid}, as that of a level made of tiles is. */
    boolean isAlignedToGrid(Rect grid) {
        if (Math.min(grid.width(), grid.height()) < MIN_CELL_SIDE) {
            return false;
        }
        int edgeCount = 0;
        int alignedCount = 0;
        for (int y = 0; y <= height; y++) {
            for (int x = 0; x <= width; x++) {
                if (isVisible(x, y) != isVisible(x - 1, y)) {
                    edgeCount++;
                    alignedCount += (x - grid.x()) % grid.width() == 0 ? 1 : 0;
                }
                if (isVisible(x, y) != isVisible(x, y - 1)) {
                    edgeCount++;
                    alignedCount += (y - grid.y()) % grid.height() == 0 ? 1 : 0;
                }
            }
        }
        return alignedCount >= MIN_LEVEL_OUTLINE_CELLS * grid.width() && alignedCount >= 0.6 * edgeCount;
    }

    private boolean isVisible(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height && visible.get(y * width + x);
    }

    /** Clears the 8-connected component that contains {@code seed}, and returns its pixel count. */
    private int removeComponent(BitSet unvisited, int seed, int[] stack) {
        int stackSize = 0;
        int pixelCount = 0;
        stack[stackSize++] = seed;
        unvisited.clear(seed);
        while (stackSize > 0) {
            int index = stack[--stackSize];
            pixelCount++;
            for (int y = Math.max(0, index / width - 1); y <= Math.min(height - 1, index / width + 1); y++) {
                for (int x = Math.max(0, index % width - 1); x <= Math.min(width - 1, index % width + 1); x++) {
                    if (unvisited.get(y * width + x)) {
                        unvisited.clear(y * width + x);
                        stack[stackSize++] = y * width + x;
                    }
                }
            }
        }
        return pixelCount;
    }

    private static boolean isInHexagon(double u, double v) {
        return Math.abs(u - 0.5) <= 0.5 - Math.abs(v - 0.5) / 2;
    }

    /** Returns the fraction of the pixels from {@code firstRow} down that differ from a shape, which is sampled at pixel centers. */
    private double computeMismatch(int firstRow, Shape shape) {
        int mismatchCount = 0;
        for (int index = firstRow * width; index < width * height; index++) {
            int row = index / width;
            mismatchCount += visible.get(index) == shape.contains(index % width + 0.5, row + 0.5) ? 0 : 1;
        }
        return (double) mismatchCount / (width * (height - firstRow));
    }

    private double getCoverage(int left, int top, int areaWidth, int areaHeight) {
        int visibleCount = 0;
        for (int y = top; y < top + areaHeight; y++) {
            for (int x = left; x < left + areaWidth; x++) {
                visibleCount += visible.get(y * width + x) ? 1 : 0;
            }
        }
        return (double) visibleCount / (areaWidth * areaHeight);
    }

    private interface Shape {
        boolean contains(double x, double y);
    }
}
