package inkstack.raster;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The true colors of an {@link IndexedImage.Builder}, in copy-on-write rows. Different threads may write different rows.
 *
 * <p>Each color is recorded with the index that approximates it, so that {@link #build} can discard the colors of
 * pixels whose index was overwritten directly.
 */
@SuppressWarnings("ReferenceEquality") // A shared row is the same array.
final class TrueColorRows {
    private final int width;
    /** A null row, or an element equal to {@link IndexedImage#NO_TRUE_COLOR}, means that the pixels are indexed. */
    private final int[] @Nullable [] colors;

    private final byte[][] approximations;
    private final boolean[] rowOwned;

    /** Shares the rows of {@code colors}, whose approximations are the rows of {@code indices}. */
    TrueColorRows(int[] @Nullable [] colors, byte[][] indices) {
        width = indices[0].length;
        this.colors = colors.clone();
        approximations = indices.clone();
        rowOwned = new boolean[indices.length];
    }

    void set(int x, int y, int color, byte approximation) {
        getWritableRow(y)[x] = color;
        approximations[y][x] = approximation;
    }

    /** Makes the pixels in {@code [left, right)} of row {@code y} indexed. */
    void clear(int y, int left, int right) {
        if (colors[y] != null) {
            Arrays.fill(getWritableRow(y), left, right, IndexedImage.NO_TRUE_COLOR);
        }
    }

    /** Replaces row {@code y} with immutable arrays of the same width. */
    void shareRow(int y, int @Nullable [] colorRow, byte[] indexRow) {
        colors[y] = colorRow;
        approximations[y] = indexRow;
        rowOwned[y] = false;
    }

    /** Makes row {@code y} share the arrays of row {@code y - 1}. */
    void repeatRow(int y) {
        if (rowOwned[y - 1]) {
            removeRowIfEmpty(y - 1);
        }
        shareRow(y, colors[y - 1], approximations[y - 1]);
        rowOwned[y - 1] = false;
    }

    /** Copies {@code length} pixels, starting at {@code sourceX} in the source rows, to (x, y). */
    void copySpan(int @Nullable [] sourceColors, byte[] sourceIndices, int sourceX, int x, int y, int length) {
        if (sourceColors == null) {
            clear(y, x, x + length);
        } else {
            System.arraycopy(sourceColors, sourceX, getWritableRow(y), x, length);
            System.arraycopy(sourceIndices, sourceX, approximations[y], x, length);
        }
    }

    /** Returns an immutable snapshot for the final {@code indices}, in which a row without true colors is null. */
    int[] @Nullable [] build(byte[][] indices) {
        for (int y = 0; y < indices.length; y++) {
            if (colors[y] != null && !Arrays.equals(approximations[y], indices[y])) {
                int[] row = getWritableRow(y);
                for (int x = 0; x < width; x++) {
                    row[x] = approximations[y][x] == indices[y][x] ? row[x] : IndexedImage.NO_TRUE_COLOR;
                }
            }
            if (rowOwned[y]) {
                removeRowIfEmpty(y);
            }
            shareRow(y, colors[y], indices[y]);
        }
        return colors.clone();
    }

    private void removeRowIfEmpty(int y) {
        for (int color : getWritableRow(y)) {
            if (color != IndexedImage.NO_TRUE_COLOR) {
                return;
            }
        }
        colors[y] = null;
    }

    private int[] getWritableRow(int y) {
        int[] row = colors[y];
        if (row == null || !rowOwned[y]) {
            row = row == null ? new int[width] : row.clone();
            colors[y] = row;
            approximations[y] = approximations[y].clone();
            rowOwned[y] = true;
        }
        return row;
    }

    /** Returns the bounding rectangle of the pixels in row {@code y} whose true colors differ. */
    static Rect computeDifferenceBounds(int @Nullable [] first, int @Nullable [] second, int y, int width) {
        if (first == second) {
            return Rect.EMPTY;
        }
        int[] firstRow = first == null ? new int[width] : first;
        int[] secondRow = second == null ? new int[width] : second;
        int left = Arrays.mismatch(firstRow, secondRow);
        if (left < 0) {
            return Rect.EMPTY;
        }
        int right = width;
        while (firstRow[right - 1] == secondRow[right - 1]) {
            right--;
        }
        return Rect.ofEdges(left, y, right, y + 1);
    }
}
