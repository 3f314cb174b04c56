package inkstack.export.sheetimport;

import inkstack.color.Argb;
import inkstack.document.SpriteLimits;
import inkstack.io.encode.EncodableImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Detects the grid of a sheet from its file name, or else from the gaps between its sprites, or else from its aspect
 * ratio.
 */
public final class SheetGridDetector {
    private static final Pattern STRIP_PATTERN = Pattern.compile("_strip([1-9]\\d{0,3})$");
    private static final Pattern SIZE_PATTERN = Pattern.compile("(?<!\\d)([1-9]\\d{0,3})x([1-9]\\d{0,3})(?!\\d)");
    private static final int MIN_CELL_SIZE = 8;
    private static final int DEFAULT_TILE_SIZE = 16;

    private SheetGridDetector() {}

    /** Returns the detected grid. {@code baseName} is the file name without its extension. */
    public static SheetGrid detect(EncodableImage sheet, String baseName) {
        int width = sheet.getWidth();
        int height = sheet.getHeight();
        Matcher strip = STRIP_PATTERN.matcher(baseName);
        if (strip.find() && width % Integer.parseInt(strip.group(1)) == 0) {
            return new SheetGrid(width / Integer.parseInt(strip.group(1)), height);
        }
        Matcher size = SIZE_PATTERN.matcher(baseName);
        if (size.find()
                && width % Integer.parseInt(size.group(1)) == 0
                && height % Integer.parseInt(size.group(2)) == 0) {
            return new SheetGrid(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
        }
        AxisProfile columns = new AxisProfile(width);
        AxisProfile rows = new AxisProfile(height);
        buildProfiles(sheet, columns, rows);
        int cellWidth = columns.detectCellSize();
        int cellHeight = rows.detectCellSize();
        if (cellWidth == width && cellHeight == height) {
            return detectFromAspectRatio(width, height);
        }
        return (long) (width / cellWidth) * (height / cellHeight) > SpriteLimits.MAX_FRAMES
                ? new SheetGrid(width, height)
                : new SheetGrid(cellWidth, cellHeight);
    }

    /**
     * Counts the non-background pixels per column and row. In an opaque sheet, the top-left color is the background.
     */
    private static void buildProfiles(EncodableImage sheet, AxisProfile columns, AxisProfile rows) {
        int[] previousRow = new int[sheet.getWidth()];
        boolean isOpaque = switch (sheet) {
            case EncodableImage.Indexed indexed -> indexed.image().getTransparentIndex() == IndexedImage.OPAQUE;
            case EncodableImage.TrueColor trueColor ->
                Arrays.stream(trueColor.colors().getPixels()).allMatch(color -> color != Argb.TRANSPARENT);
        };
        int backgroundColor = isOpaque ? sheet.crop(Rect.ofSize(1, 1)).colors().get(0, 0) : Argb.TRANSPARENT;
        for (int y = 0; y < sheet.getHeight(); y++) {
            int[] row = sheet.crop(new Rect(0, y, sheet.getWidth(), 1)).colors().getPixels();
            for (int x = 0; x < row.length; x++) {
                if (row[x] != backgroundColor) {
                    columns.addPixel(x, x > 0 && row[x - 1] != backgroundColor);
                    rows.addPixel(y, y > 0 && previousRow[x] != backgroundColor);
                }
            }
            previousRow = row;
        }
    }

    private static SheetGrid detectFromAspectRatio(int width, int height) {
        int minSide = Math.min(width, height);
        if (width != height
                && Math.max(width, height) % minSide == 0
                && Math.max(width, height) / minSide <= SpriteLimits.MAX_FRAMES) {
            return new SheetGrid(minSide, minSide);
        }
        boolean isTileAligned = width % DEFAULT_TILE_SIZE == 0
                && height % DEFAULT_TILE_SIZE == 0
                && (width / DEFAULT_TILE_SIZE) * (height / DEFAULT_TILE_SIZE) <= SpriteLimits.MAX_FRAMES;
        return isTileAligned ? new SheetGrid(DEFAULT_TILE_SIZE, DEFAULT_TILE_SIZE) : new SheetGrid(width, height);
    }

    /** The number of non-background pixels in each line (column or row) along one axis. */
    private static final class AxisProfile {
        /**
         * The fraction of an average line's pixels that a cell boundary may split, since sprites occasionally touch.
         */
        private static final double TOLERANCE = 0.1;

        private final int[] pixelCounts;
        /** Per line, the number of non-background pixels adjacent to one in the previous line. */
        private final int[] adjacentCounts;

        AxisProfile(int length) {
            pixelCounts = new int[length];
            adjacentCounts = new int[length];
        }

        void addPixel(int lineIndex, boolean touchesPreviousLine) {
            pixelCounts[lineIndex]++;
            adjacentCounts[lineIndex] += touchesPreviousLine ? 1 : 0;
        }

        /**
         * Returns the smallest divisor of the length that splits no sprite and leaves no empty cell before an occupied
         * one.
         */
        int detectCellSize() {
            double meanPixelCount = Arrays.stream(pixelCounts)
                    .filter(count -> count > 0)
                    .average()
                    .orElse(0);
            for (int cellSize = MIN_CELL_SIZE; cellSize <= pixelCounts.length / 2 && meanPixelCount > 0; cellSize++) {
                if (pixelCounts.length % cellSize == 0 && isValidCellSize(cellSize, meanPixelCount * TOLERANCE)) {
                    return cellSize;
                }
            }
            return pixelCounts.length;
        }

        private boolean isValidCellSize(int cellSize, double maxSplitCount) {
            int cellCount = pixelCounts.length / cellSize;
            int[] occupiedCells = IntStream.range(0, cellCount)
                    .filter(cellIndex -> Arrays.stream(pixelCounts, cellIndex * cellSize, (cellIndex + 1) * cellSize)
                            .anyMatch(count -> count > 0))
                    .toArray();
            double meanSplitCount = IntStream.range(1, cellCount)
                    .map(cellIndex -> adjacentCounts[cellIndex * cellSize])
                    .average()
                    .orElseThrow();
            return meanSplitCount <= maxSplitCount
                    && occupiedCells.length > 1
                    && occupiedCells[occupiedCells.length - 1] == occupiedCells.length - 1;
        }
    }
}
