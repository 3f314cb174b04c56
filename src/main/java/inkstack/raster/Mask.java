package inkstack.raster;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** An immutable set of pixels at arbitrary coordinates, such as a selection, a brush shape or a style finding. */
public final class Mask {
    /** The mask with no pixels. */
    public static final Mask EMPTY = new Mask(Rect.EMPTY, new BitSet[0]);

    private final Rect bounds;
    private final BitSet[] rows;

    private Mask(Rect bounds, BitSet[] rows) {
        this.bounds = bounds;
        this.rows = rows;
    }

    /** A callback for horizontal runs of pixels. */
    @FunctionalInterface
    public interface SpanConsumer {
        /** Receives the pixels of row {@code y} from {@code left} (inclusive) to {@code right} (exclusive). */
        void accept(int y, int left, int right);
    }

    /** Returns the mask of every pixel in {@code area}. */
    public static Mask of(Rect area) {
        Builder builder = builder(area);
        for (int y = area.y(); y < area.getBottom(); y++) {
            builder.addSpan(y, area.x(), area.getRight());
        }
        return builder.build();
    }

    /**
     * Creates a mask from one bit set per row. Rows and bits are relative to the top-left pixel of {@code area}; bits
     * outside it are ignored.
     */
    public static Mask ofRows(Rect area, IntFunction<BitSet> rows) {
        Builder builder = builder(area);
        Arrays.setAll(builder.rows, y -> rows.apply(y).get(0, area.width()));
        return builder.build();
    }

    /** Returns an empty builder that ignores pixels outside {@code clip}. */
    public static Builder builder(Rect clip) {
        return new Builder(clip);
    }

    /** Returns the bounding rectangle of the pixels; empty for an empty mask. */
    public Rect getBounds() {
        return bounds;
    }

    public boolean isEmpty() {
        return rows.length == 0;
    }

    /** Returns whether pixel (x, y) is in the mask. Accepts any coordinates. */
    public boolean contains(int x, int y) {
        return bounds.contains(x, y) && rows[y - bounds.y()].get(x - bounds.x());
    }

    /** Returns whether the mask contains every pixel of its bounds. */
    public boolean isRectangle() {
        return Arrays.stream(rows).allMatch(row -> row.nextClearBit(0) == bounds.width());
    }

    /** Returns the number of pixels in the mask. */
    public int countPixels() {
        return Arrays.stream(rows).mapToInt(BitSet::cardinality).sum();
    }

    /** Visits each horizontal run, top to bottom and left to right. */
    public void forEachSpan(SpanConsumer consumer) {
        for (int y = bounds.y(); y < bounds.getBottom(); y++) {
            forEachSpanInRow(y, bounds.x(), bounds.getRight(), consumer);
        }
    }

    /**
     * Visits the runs of row {@code y}, clipped to the columns from {@code left} (inclusive) to {@code right}
     * (exclusive).
     */
    public void forEachSpanInRow(int y, int left, int right, SpanConsumer consumer) {
        if (y < bounds.y() || y >= bounds.getBottom()) {
            return;
        }
        BitSet row = rows[y - bounds.y()];
        int end = right - bounds.x();
        for (int from = row.nextSetBit(Math.max(0, left - bounds.x())); from >= 0 && from < end; ) {
            int to = Math.min(end, row.nextClearBit(from));
            consumer.accept(y, bounds.x() + from, bounds.x() + to);
            from = row.nextSetBit(to);
        }
    }

    /** Returns this mask moved by (dx, dy) pixels. */
    public Mask translate(int dx, int dy) {
        return isEmpty() ? this : new Mask(bounds.translate(dx, dy), rows);
    }

    /** Returns the pixels that are in either mask. */
    public Mask union(Mask other) {
        return equals(other) ? this : combine(other, bounds.union(other.bounds), BitSet::or);
    }

    /** Returns the pixels of this mask that are not in {@code other}. */
    public Mask subtract(Mask other) {
        return combine(other, bounds, BitSet::andNot);
    }

    /** Returns the pixels that are in both masks. */
    public Mask intersect(Mask other) {
        return combine(other, bounds.intersect(other.bounds), BitSet::and);
    }

    private Mask combine(Mask other, Rect area, BiConsumer<BitSet, BitSet> operation) {
        return ofRows(area, y -> {
            BitSet row = copyRowBits(area, y);
            operation.accept(row, other.copyRowBits(area, y));
            return row;
        });
    }

    /** Returns a copy of one row of {@code area}. The row and its bits are relative to the area's top-left pixel. */
    private BitSet copyRowBits(Rect area, int row) {
        int y = area.y() + row;
        if (y < bounds.y() || y >= bounds.getBottom()) {
            return new BitSet();
        }
        int columnOffset = area.x() - bounds.x();
        if (columnOffset >= 0) {
            return rows[y - bounds.y()].get(columnOffset, columnOffset + area.width());
        }
        BitSet shiftedRow = new BitSet(area.width());
        forEachSpanInRow(
                y, area.x(), area.getRight(), (_, left, right) -> shiftedRow.set(left - area.x(), right - area.x()));
        return shiftedRow;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Mask that && bounds.equals(that.bounds) && Arrays.equals(rows, that.rows);
    }

    @Override
    public int hashCode() {
        return Objects.hash(bounds, Arrays.hashCode(rows));
    }

    @Override
    public String toString() {
        return countPixels() + " pixels in " + bounds;
    }

    /**
     * A mutable mask with a clip rectangle. Different threads may write different rows. It remains usable after
     * {@link #build}.
     */
    public static final class Builder {
        private final Rect clip;
        private final BitSet[] rows;

        private Builder(Rect clip) {
            this.clip = clip;
            rows = new BitSet[Math.max(0, clip.height())];
            Arrays.setAll(rows, _ -> new BitSet());
        }

        /** Returns whether pixel (x, y) has been added. */
        public boolean contains(int x, int y) {
            return clip.contains(x, y) && rows[y - clip.y()].get(x - clip.x());
        }

        /** Adds pixel (x, y), unless it is outside the clip rectangle. */
        public Builder add(int x, int y) {
            return addSpan(y, x, x + 1);
        }

        /** Adds the pixels of {@code mask} that are inside the clip rectangle. */
        public Builder add(Mask mask) {
            mask.forEachSpan(this::addSpan);
            return this;
        }

        /** Adds the pixels of row {@code y} from {@code left} (inclusive) to {@code right} (exclusive), clipped. */
        public Builder addSpan(int y, int left, int right) {
            int from = Math.max(left, clip.x()) - clip.x();
            int to = Math.min(right, clip.getRight()) - clip.x();
            if (y >= clip.y() && y < clip.getBottom() && from < to) {
                rows[y - clip.y()].set(from, to);
            }
            return this;
        }

        /** Returns an immutable copy with tight bounds. */
        public Mask build() {
            Rect usedBounds = Rect.EMPTY;
            for (int y = 0; y < rows.length; y++) {
                if (!rows[y].isEmpty()) {
                    usedBounds = usedBounds.union(Rect.ofEdges(rows[y].nextSetBit(0), y, rows[y].length(), y + 1));
                }
            }
            BitSet[] trimmedRows = new BitSet[usedBounds.height()];
            for (int y = 0; y < trimmedRows.length; y++) {
                trimmedRows[y] = rows[usedBounds.y() + y].get(usedBounds.x(), usedBounds.getRight());
            }
            return usedBounds.isEmpty() ? EMPTY : new Mask(usedBounds.translate(clip.x(), clip.y()), trimmedRows);
        }
    }
}
