package inkstack.document.stack;

import inkstack.document.SpriteLimits;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Detects the layout of a slice sheet.
 *
 * <p>Adjacent slices are similar, so the sheet's autocorrelation peaks at a shift of exactly one slice. The size
 * selected on each axis has a sharp peak and boundaries that cross few shapes.
 */
public final class SliceLayoutDetector {
    private static final int MIN_SLICE_SIZE = 3;
    private static final int MAX_SAMPLED_PIXELS = 200_000;
    private static final double SPLIT_BONUS = 0.02;
    /** The penalty for boundaries that split as many same-color runs as the average column boundary does. */
    private static final double CONTINUITY_PENALTY = 0.12;
    /** The penalty for each doubling of a slice's aspect ratio, which also decides sheets that have no peak. */
    private static final double ASPECT_RATIO_PENALTY = 0.025;

    private static final Pattern SIZE_IN_NAME =
            Pattern.compile("(?<!\\d)([1-9]\\d{0,3})x([1-9]\\d{0,3})(?!\\d)", Pattern.CASE_INSENSITIVE);
    private static final Pattern COUNT_IN_NAME =
            Pattern.compile("strip([1-9]\\d{0,3})(?!\\d)", Pattern.CASE_INSENSITIVE);

    private SliceLayoutDetector() {}

    /**
     * Returns a layout that divides the sheet evenly. A file name such as {@code car_16x32} or {@code car_strip9} takes
     * priority if it fits.
     */
    public static SliceSheetLayout detectLayout(IndexedImage sheet, String fileName) {
        SliceSheetLayout layout = fromName(sheet, fileName).orElseGet(() -> fromPixels(sheet));
        boolean isSingleColumn = layout.width() == sheet.getWidth() && layout.height() < sheet.getHeight();
        int rows = sheet.getHeight() / layout.height();
        // In a single-frame grid, a slice is most similar to the next in its row. If it is more similar to the one
        // below, each row is a frame.
        boolean animated = !isSingleColumn
                && rows > 1
                && computeSimilarity(sheet, 0, layout.height()) > computeSimilarity(sheet, layout.width(), 0);
        return new SliceSheetLayout(
                layout.width(),
                layout.height(),
                isSingleColumn && isTopFirst(sheet),
                false,
                animated ? Math.min(rows, SpriteLimits.MAX_FRAMES) : 1);
    }

    private static Optional<SliceSheetLayout> fromName(IndexedImage sheet, String name) {
        Stream<SliceSheetLayout> bySize = SIZE_IN_NAME
                .matcher(name)
                .results()
                .map(size ->
                        new SliceSheetLayout(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)), false));
        Stream<SliceSheetLayout> byCount = COUNT_IN_NAME
                .matcher(name)
                .results()
                .map(count -> Integer.parseInt(count.group(1)))
                .filter(count -> sheet.getWidth() % count == 0)
                .map(count -> new SliceSheetLayout(sheet.getWidth() / count, sheet.getHeight(), false));
        return Stream.concat(bySize, byCount)
                .filter(layout -> sheet.getWidth() % layout.width() == 0 && sheet.getHeight() % layout.height() == 0)
                .filter(layout -> layout.width() < sheet.getWidth() || layout.height() < sheet.getHeight())
                .findFirst();
    }

    private static SliceSheetLayout fromPixels(IndexedImage sheet) {
        Map<Integer, Double> widthScores = scoreSliceWidths(sheet);
        Map<Integer, Double> heightScores = scoreSliceWidths(Orientation.TRANSPOSE.apply(sheet));
        SliceSheetLayout bestLayout = new SliceSheetLayout(sheet.getWidth(), sheet.getHeight(), false);
        double bestScore = Double.NEGATIVE_INFINITY;
        for (var width : widthScores.entrySet()) {
            for (var height : heightScores.entrySet()) {
                int count = sheet.getWidth() / width.getKey() * (sheet.getHeight() / height.getKey());
                double logAspectRatio = Math.abs(Math.log((double) width.getKey() / height.getKey())) / Math.log(2);
                double score = width.getValue() + height.getValue() - ASPECT_RATIO_PENALTY * logAspectRatio;
                if (count > 1 && count <= SpriteStacks.MAX_SLICES && score > bestScore) {
                    bestScore = score;
                    bestLayout = new SliceSheetLayout(width.getKey(), height.getKey(), false);
                }
            }
        }
        return bestLayout;
    }

    /** Returns a score for each slice width that divides the sheet's width. The full width scores 0. */
    private static Map<Integer, Double> scoreSliceWidths(IndexedImage sheet) {
        int length = sheet.getWidth();
        long[] continuity = countColumnContinuity(sheet);
        double meanContinuity =
                Arrays.stream(continuity).filter(count -> count > 0).average().orElse(1);
        Map<Integer, Double> scores = new TreeMap<>(Map.of(length, 0.0));
        for (int sliceWidth = MIN_SLICE_SIZE; sliceWidth <= length / 2; sliceWidth++) {
            if (length % sliceWidth == 0) {
                int neighborOffset = sliceWidth / 8 + 1;
                double similarity = computeSimilarity(sheet, sliceWidth, 0);
                double peak = similarity
                        - Math.max(
                                computeSimilarity(sheet, sliceWidth - neighborOffset, 0),
                                computeSimilarity(sheet, sliceWidth + neighborOffset, 0));
                int step = sliceWidth;
                double boundaryContinuity = IntStream.range(1, length / sliceWidth)
                                .mapToLong(boundary -> continuity[boundary * step])
                                .average()
                                .orElseThrow()
                        / meanContinuity;
                scores.put(
                        sliceWidth,
                        peak * similarity
                                + (similarity > 0 ? SPLIT_BONUS : -SPLIT_BONUS)
                                - CONTINUITY_PENALTY * boundaryContinuity);
            }
        }
        return scores;
    }

    /** Returns, for each column, the number of opaque pixels that equal their left neighbor. */
    private static long[] countColumnContinuity(IndexedImage sheet) {
        long[] continuity = new long[sheet.getWidth()];
        for (int y = 0; y < sheet.getHeight(); y++) {
            for (int x = 1; x < sheet.getWidth(); x++) {
                continuity[x] += sheet.isOpaqueAt(x, y) && sheet.get(x, y) == sheet.get(x - 1, y) ? 1 : 0;
            }
        }
        return continuity;
    }

    /**
     * Returns the similarity, from 0 to 1, of the sheet to itself shifted by (dx, dy). Among pairs with an opaque
     * pixel, equal colors count fully and different opaque colors count half.
     */
    private static double computeSimilarity(IndexedImage sheet, int dx, int dy) {
        int stride = (int) Math.sqrt((double) sheet.getWidth() * sheet.getHeight() / MAX_SAMPLED_PIXELS) | 1;
        long opaqueCount = 1;
        long matchScore = 0;
        for (int y = 0; y + dy < sheet.getHeight(); y += stride) {
            for (int x = y / stride % stride; x + dx < sheet.getWidth(); x += stride) {
                boolean sourceOpaque = sheet.isOpaqueAt(x, y);
                boolean shiftedOpaque = sheet.isOpaqueAt(x + dx, y + dy);
                opaqueCount += sourceOpaque || shiftedOpaque ? 1 : 0;
                matchScore +=
                        sourceOpaque && shiftedOpaque ? (sheet.get(x, y) == sheet.get(x + dx, y + dy) ? 2 : 1) : 0;
            }
        }
        return matchScore / (2.0 * opaqueCount);
    }

    /**
     * Single-column sheets usually have the top slice first. Assumes otherwise if the centroid of the opaque pixels is
     * in the top 40%.
     */
    private static boolean isTopFirst(IndexedImage sheet) {
        long moment = 0;
        for (int y = 0; y < sheet.getHeight(); y++) {
            for (int x = 0; x < sheet.getWidth(); x++) {
                moment += sheet.isOpaqueAt(x, y) ? 5L * y - 2L * sheet.getHeight() : 0;
            }
        }
        return moment > 0;
    }
}
