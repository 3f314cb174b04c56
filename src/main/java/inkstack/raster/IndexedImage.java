package inkstack.raster;

import inkstack.color.Argb;
import inkstack.color.Palette;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An immutable image of 8-bit palette indices with an optional transparent index. Thread-safe.
 *
 * <p>Rows are copied on write, so an edit allocates only the rows that it changes, and all blank rows share one array.
 *
 * <p>A visible pixel may also have a <em>true color</em>: an ARGB value that is displayed and stored instead of its
 * palette entry, which then only approximates it. Copying, transforming and remapping pixels preserves their true
 * colors; painting a pixel makes it indexed again.
 */
@SuppressWarnings("ReferenceEquality") // A shared row is the same array.
public final class IndexedImage {
    /** The transparent index of an image without transparency, such as a background layer. */
    public static final int OPAQUE = -1;

    /** The true color of a pixel that is displayed with its palette entry. */
    public static final int NO_TRUE_COLOR = 0;

    private final int transparentIndex;
    private final byte[] blankRow;
    private final int height;
    /** Exactly one of {@code rows} and {@code lazyRows} is non-null. */
    private final byte @Nullable [][] rows;

    private final @Nullable LazyImageRows lazyRows;
    /** Null in a lazy image, and if no true color was ever copied into this one. Rows without true colors are null. */
    private final int @Nullable [] @Nullable [] trueColorRows;

    private final boolean hasTrueColor;
    private final boolean tracksTrueColor;
    private volatile @Nullable BitSet usedIndices;

    private IndexedImage(
            int transparentIndex, byte[] blankRow, byte[][] rows, int @Nullable [] @Nullable [] trueColorRows) {
        this.trueColorRows = trueColorRows;
        tracksTrueColor = trueColorRows != null;
        hasTrueColor = trueColorRows != null && Arrays.stream(trueColorRows).anyMatch(Objects::nonNull);
        this.transparentIndex = transparentIndex;
        this.blankRow = blankRow;
        this.rows = rows;
        height = rows.length;
        lazyRows = null;
    }

    private IndexedImage(
            int transparentIndex,
            byte[] blankRow,
            int height,
            LazyImageRows lazyRows,
            boolean hasTrueColor,
            boolean tracksTrueColor) {
        this.tracksTrueColor = tracksTrueColor;
        this.hasTrueColor = hasTrueColor;
        trueColorRows = null;
        this.transparentIndex = transparentIndex;
        this.blankRow = blankRow;
        this.height = height;
        this.lazyRows = lazyRows;
        rows = null;
    }

    /**
     * Creates an image whose pixels are computed on demand and cached in {@code pool}.
     *
     * @param painter draws into a blank builder; called on the reading thread, and again after each eviction
     */
    public static IndexedImage createLazy(
            int width, int height, int transparentIndex, PixelPool pool, Consumer<Builder> painter) {
        byte[] blankRow = createBlank(width, 1, transparentIndex).blankRow;
        return new IndexedImage(
                transparentIndex,
                blankRow,
                height,
                new LazyImageRows(pool, () -> {
                    Builder builder = createBlank(blankRow, height, transparentIndex).toBuilder();
                    painter.accept(builder);
                    return builder.build();
                }),
                false,
                false);
    }

    /**
     * Like {@link #createLazy}, for an image that has true colors.
     *
     * @param imageSupplier returns an image with the given size and {@code transparentIndex}
     */
    public static IndexedImage createLazyTrueColor(
            int width, int height, int transparentIndex, PixelPool pool, Supplier<IndexedImage> imageSupplier) {
        byte[] blankRow = createBlank(width, 1, transparentIndex).blankRow;
        return new IndexedImage(
                transparentIndex,
                blankRow,
                height,
                new LazyImageRows(pool, () -> imageSupplier.get().loadWithoutCaching()),
                true,
                true);
    }

    /**
     * Creates an image filled with {@code transparentIndex}, or with index 0 for {@link #OPAQUE}.
     *
     * @throws IllegalArgumentException if {@code width} or {@code height} is less than 1
     */
    public static IndexedImage createBlank(int width, int height, int transparentIndex) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("image size is " + width + "×" + height + "; expected at least 1×1");
        }
        byte[] blankRow = new byte[width];
        Arrays.fill(blankRow, (byte) Math.max(0, transparentIndex));
        return createBlank(blankRow, height, transparentIndex);
    }

    private static IndexedImage createBlank(byte[] blankRow, int height, int transparentIndex) {
        byte[][] rows = new byte[height][];
        Arrays.fill(rows, blankRow);
        return new IndexedImage(transparentIndex, blankRow, rows, null);
    }

    /**
     * Creates an image from a copy of {@code indices}, which has {@code width * height} elements in row-major order.
     */
    public static IndexedImage of(int width, int height, int transparentIndex, byte[] indices) {
        Builder builder = builder(width, height, transparentIndex);
        for (int y = 0; y < height; y++) {
            builder.setRow(y, indices, y * width);
        }
        return builder.build();
    }

    /** Returns a builder initialized as by {@link #createBlank(int, int, int)}. */
    public static Builder builder(int width, int height, int transparentIndex) {
        return createBlank(width, height, transparentIndex).toBuilder();
    }

    public int getWidth() {
        return blankRow.length;
    }

    public int getHeight() {
        return height;
    }

    /** Returns the rectangle from (0, 0) with the size of the image. */
    public Rect getBounds() {
        return Rect.ofSize(getWidth(), getHeight());
    }

    /** Returns the transparent index, or {@link #OPAQUE} if there is none. */
    public int getTransparentIndex() {
        return transparentIndex;
    }

    /**
     * Returns the palette index of pixel (x, y), from 0 to 255.
     *
     * @throws IndexOutOfBoundsException if the pixel is outside the image
     */
    public int get(int x, int y) {
        return getRows()[y][x] & 0xff;
    }

    /** Returns whether any pixel has a true color. Runs in constant time. */
    public boolean hasTrueColor() {
        return hasTrueColor;
    }

    /**
     * Returns whether this image has true colors, or was derived from one that had by operations that account for them:
     * preserving, painting over or explicitly removing them. False for an image that was rebuilt from indices.
     */
    public boolean tracksTrueColor() {
        return tracksTrueColor;
    }

    /** Returns the true color of pixel (x, y), which must be inside the image, or {@link #NO_TRUE_COLOR}. */
    public int getTrueColor(int x, int y) {
        int[] row = getTrueColorRow(y);
        return row == null ? NO_TRUE_COLOR : row[x];
    }

    /** Returns the true color of pixel (x, y) or, if it has none, the element of {@code lookupTable} at its index. */
    public int getColor(int x, int y, int[] lookupTable) {
        int trueColor = getTrueColor(x, y);
        return trueColor == NO_TRUE_COLOR ? lookupTable[get(x, y)] : trueColor;
    }

    /** Returns whether pixel (x, y) has the same index and true color in both images. */
    public boolean hasSamePixel(IndexedImage other, int x, int y) {
        return get(x, y) == other.get(x, y) && getTrueColor(x, y) == other.getTrueColor(x, y);
    }

    /** Returns whether any pixel in row {@code y} has a true color. Runs in constant time. */
    public boolean hasTrueColorInRow(int y) {
        return getTrueColorRow(y) != null;
    }

    /**
     * Writes the ARGB colors of {@code length} pixels, starting at (x, y), into {@code target} at {@code offset}.
     *
     * @param lookupTable the color of each index; see {@link Palette#lookupTable}
     */
    public void copyColors(int x, int y, int length, int[] lookupTable, int[] target, int offset) {
        byte[] row = getRows()[y];
        for (int i = 0; i < length; i++) {
            target[offset + i] = lookupTable[row[x + i] & 0xff];
        }
        int[] trueColors = getTrueColorRow(y);
        for (int i = 0; trueColors != null && i < length; i++) {
            if (trueColors[x + i] != NO_TRUE_COLOR) {
                target[offset + i] = trueColors[x + i];
            }
        }
    }

    /**
     * Returns an image in which each visible pixel of {@code colors}, which has the same size, is a true color that the
     * index in this image approximates.
     */
    public IndexedImage withTrueColors(ArgbImage colors) {
        return withTrueColors(colors, _ -> transparentIndex);
    }

    /** {@code visibleIndexFinder} approximates a visible color whose index in this image is the transparent one. */
    IndexedImage withTrueColors(ArgbImage colors, IntUnaryOperator visibleIndexFinder) {
        Builder builder = toBuilder();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < getWidth(); x++) {
                int color = colors.get(x, y);
                if (Argb.alpha(color) != 0) {
                    int index = get(x, y);
                    builder.setTrueColor(
                            x, y, index == transparentIndex ? visibleIndexFinder.applyAsInt(color) : index, color);
                }
            }
        }
        return builder.build();
    }

    /** Returns an equal image that {@linkplain #tracksTrueColor tracks true colors}, so that it may replace one that has them. */
    public IndexedImage withTrueColorTracking() {
        Builder builder = toBuilder();
        builder.getOrCreateTrueColors();
        return builder.build();
    }

    /** Returns the indices alone, so that each true color is replaced by its approximation. */
    public IndexedImage withoutTrueColor() {
        return hasTrueColor
                ? deriveIndexedImage(transparentIndex, (source, target) -> target.shareIndices(source))
                : this;
    }

    /** Returns whether pixel (x, y) is inside the image and is not the transparent index. */
    public boolean isOpaqueAt(int x, int y) {
        return x >= 0 && y >= 0 && x < getWidth() && y < getHeight() && get(x, y) != transparentIndex;
    }

    /** Returns whether no pixel has the transparent index. */
    public boolean isFullyOpaque() {
        for (int y = 0; y < height && transparentIndex != OPAQUE; y++) {
            if (IndexRowOperations.findNext(getRows()[y], 0, getWidth(), transparentIndex, false) < getWidth()) {
                return false;
            }
        }
        return true;
    }

    /**
     * Returns true only if row {@code y} is fully transparent. Runs in constant time, so it may return false for a row
     * that was painted and then erased.
     */
    public boolean isRowKnownTransparent(int y) {
        return getRows()[y] == blankRow && transparentIndex != OPAQUE;
    }

    /**
     * Returns whether both images use the same array for row {@code y}, which implies equal pixels. Runs in constant
     * time.
     */
    public boolean sharesRow(IndexedImage other, int y) {
        return y < other.height && getRows()[y] == other.getRows()[y] && getTrueColorRow(y) == other.getTrueColorRow(y);
    }

    /** Copies {@code length} indices, starting at pixel (x, y), into {@code target} at {@code offset}. */
    public void copyRow(int x, int y, int length, byte[] target, int offset) {
        System.arraycopy(getRows()[y], x, target, offset, length);
    }

    /** Like {@link #copyRow}, but transparent pixels leave {@code target} unchanged. */
    public void overlayRow(int x, int y, int length, byte[] target, int offset) {
        if (!isRowKnownTransparent(y)) {
            IndexRowOperations.copyOpaque(getRows()[y], x, target, offset, length, transparentIndex);
        }
    }

    /** Returns a copy of all indices in row-major order. */
    public byte[] toBytes() {
        byte[] indices = new byte[Math.multiplyExact(getWidth(), getHeight())];
        for (int y = 0; y < getHeight(); y++) {
            copyRow(0, y, getWidth(), indices, y * getWidth());
        }
        return indices;
    }

    /** Returns a new set of the indices that occur, including the transparent one. The scan runs once per image. */
    public BitSet getUsedIndices() {
        BitSet cachedIndices = usedIndices;
        if (cachedIndices == null) {
            cachedIndices = IndexRowOperations.findUsedIndices(getRows());
            usedIndices = cachedIndices;
        }
        return (BitSet) cachedIndices.clone();
    }

    /** Returns the number of pixels with each of the 256 indices. */
    public int[] computeHistogram() {
        int[] counts = new int[Palette.MAX_SIZE];
        for (byte[] row : loadWithoutCaching().getRows()) {
            if (row == blankRow) {
                counts[row[0] & 0xff] += row.length;
                continue;
            }
            for (byte index : row) {
                counts[index & 0xff]++;
            }
        }
        return counts;
    }

    /** Returns the bounding rectangle of the non-transparent pixels; empty if there are none. */
    public Rect computeOpaqueBounds() {
        return transparentIndex == OPAQUE
                ? getBounds()
                : IndexRowOperations.computeDifferenceBounds(getRows(), _ -> blankRow);
    }

    /**
     * Returns the bounding rectangle of the pixels that differ, skipping shared rows; the union of both bounds if the
     * size or transparent index differs.
     */
    public Rect computeDifferenceBounds(IndexedImage other) {
        if (!hasSameFormat(other)) {
            return getBounds().union(other.getBounds());
        }
        byte[][] otherRows = other.getRows();
        Rect bounds = IndexRowOperations.computeDifferenceBounds(getRows(), y -> otherRows[y]);
        for (int y = 0; y < height && (hasTrueColor || other.hasTrueColor); y++) {
            bounds = bounds.union(
                    TrueColorRows.computeDifferenceBounds(getTrueColorRow(y), other.getTrueColorRow(y), y, getWidth()));
        }
        return bounds;
    }

    /** Estimates the memory, in bytes, that this image does not share with {@code other}, which may be null. */
    public long estimateUnsharedBytes(@Nullable IndexedImage other) {
        int arrayHeaderBytes = 16;
        long bytes = (long) Integer.BYTES * height;
        for (int y = 0; y < height; y++) {
            bytes += getRows()[y] == blankRow || (other != null && sharesRow(other, y))
                    ? 0
                    : getWidth() + arrayHeaderBytes;
            int[] trueColors = getTrueColorRow(y);
            if (trueColors != null && (other == null || y >= other.height || trueColors != other.getTrueColorRow(y))) {
                bytes += (long) Integer.BYTES * getWidth() + arrayHeaderBytes;
            }
        }
        return bytes;
    }

    /** Returns the pixels in {@code area}, which must not be empty. Parts outside the image are blank. */
    public IndexedImage crop(Rect area) {
        return area.equals(getBounds())
                ? this
                : builder(area.width(), area.height(), transparentIndex)
                        .paste(this, -area.x(), -area.y())
                        .build();
    }

    /**
     * Returns an image with each index {@code i} replaced by {@code table[i]}. The table must cover every index in use.
     * True colors are unchanged.
     */
    public IndexedImage remap(int[] table, int newTransparentIndex) {
        int[] tableCopy = table.clone();
        return deriveImage(newTransparentIndex, (source, target) -> {
            byte[] mappedRow = new byte[getWidth()];
            for (int y = 0; y < height; y++) {
                byte[] row = source.getRows()[y];
                if (y > 0 && row == source.getRows()[y - 1]) {
                    target.repeatRow(y);
                    continue;
                }
                IndexRowOperations.remapRow(row, tableCopy, mappedRow);
                target.setRow(y, mappedRow, 0);
            }
        });
    }

    /**
     * Returns an image with the same size and true colors, whose indices {@code painter} draws from this image into a
     * blank builder. The result is lazy if this image is.
     */
    public IndexedImage deriveImage(int newTransparentIndex, BiConsumer<IndexedImage, Builder> painter) {
        return deriveImage(newTransparentIndex, hasTrueColor, (source, target) -> {
            painter.accept(source, target);
            target.shareTrueColors(source);
        });
    }

    /** Like {@link #deriveImage(int, BiConsumer)}, without the true colors. */
    public IndexedImage deriveIndexedImage(int newTransparentIndex, BiConsumer<IndexedImage, Builder> painter) {
        return deriveImage(newTransparentIndex, false, painter);
    }

    private IndexedImage deriveImage(
            int newTransparentIndex, boolean resultHasTrueColor, BiConsumer<IndexedImage, Builder> painter) {
        IndexedImage blankImage = createBlank(getWidth(), height, newTransparentIndex);
        Supplier<IndexedImage> imageSupplier = () -> {
            Builder target = blankImage.toBuilder();
            painter.accept(loadWithoutCaching(), target);
            if (tracksTrueColor) {
                target.getOrCreateTrueColors();
            }
            return target.build();
        };
        return lazyRows == null
                ? imageSupplier.get()
                : new IndexedImage(
                        newTransparentIndex,
                        blankImage.blankRow,
                        height,
                        lazyRows.createInSamePool(imageSupplier),
                        resultHasTrueColor,
                        tracksTrueColor);
    }

    /** Returns an image with the same pixels and another transparent index, or {@link #OPAQUE}. */
    public IndexedImage withTransparentIndex(int index) {
        if (index == transparentIndex) {
            return this;
        }
        return hasTrueColor
                ? deriveImage(index, (source, target) -> target.shareIndices(source))
                : new IndexedImage(index, createBlank(getWidth(), 1, index).blankRow, getRows(), trueColorRows);
    }

    /** Returns a copy-on-write builder initialized with this image. */
    public Builder toBuilder() {
        return new Builder(this);
    }

    /** Returns the backing arrays, which must not be modified. */
    byte[][] getRows() {
        return rows != null ? rows : load().getRows();
    }

    /** Returns the backing array of the true colors in row {@code y}, which must not be modified; null for none. */
    int @Nullable [] getTrueColorRow(int y) {
        int[] @Nullable [] colorRows = hasTrueColor ? load().trueColorRows : null;
        return colorRows == null ? null : colorRows[y];
    }

    /** Returns an equal image that is not lazy. */
    private IndexedImage load() {
        return lazyRows == null ? this : lazyRows.getImage();
    }

    private IndexedImage loadWithoutCaching() {
        return lazyRows == null ? this : lazyRows.getImageWithoutCaching();
    }

    private boolean hasSameFormat(IndexedImage other) {
        return getWidth() == other.getWidth()
                && getHeight() == other.getHeight()
                && transparentIndex == other.transparentIndex;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof IndexedImage that
                && hasSameFormat(that)
                && Arrays.deepEquals(getRows(), that.getRows())
                && (!(hasTrueColor || that.hasTrueColor)
                        || computeDifferenceBounds(that).isEmpty());
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(getRows());
    }

    /**
     * Returns the size and, up to 64×64, the pixels: a dot for transparent, the index in base 36, or {@code #} for 36
     * and above.
     */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(getWidth() + "×" + getHeight());
        for (int y = 0; y < getHeight() && Math.max(getWidth(), getHeight()) <= 64; y++) {
            text.append('\n');
            for (int x = 0; x < getWidth(); x++) {
                int index = get(x, y);
                text.append(index == transparentIndex ? '.' : index < 36 ? Character.forDigit(index, 36) : '#');
            }
        }
        return text.toString();
    }

    /**
     * A mutable, copy-on-write image. Different threads may write different rows. It remains usable after
     * {@link #build}.
     */
    public static final class Builder {
        private final byte[][] rows;
        private final boolean[] rowOwned;
        private final byte[] blankRow;
        private final int transparentIndex;

        /** Null until the first true color is written. */
        private @Nullable TrueColorRows trueColors;

        private Builder(IndexedImage image) {
            IndexedImage source = image.load();
            rows = source.getRows().clone();
            trueColors = source.trueColorRows == null ? null : new TrueColorRows(source.trueColorRows, rows);
            rowOwned = new boolean[rows.length];
            blankRow = source.blankRow;
            transparentIndex = source.transparentIndex;
        }

        public int getWidth() {
            return blankRow.length;
        }

        public int getHeight() {
            return rows.length;
        }

        /** Returns the rectangle from (0, 0) with the size of the image. */
        public Rect getBounds() {
            return Rect.ofSize(getWidth(), getHeight());
        }

        /** Returns the palette index of pixel (x, y), which must be inside the image. */
        public int get(int x, int y) {
            return rows[y][x] & 0xff;
        }

        /** Sets pixel (x, y) to {@code index}, from 0 to 255. Pixels outside the image are ignored. */
        public Builder set(int x, int y, int index) {
            if (x >= 0 && y >= 0 && x < getWidth() && y < getHeight()) {
                if (get(x, y) != index) {
                    getRow(y)[x] = (byte) index;
                }
                clearTrueColors(y, x, x + 1);
            }
            return this;
        }

        /**
         * Gives pixel (x, y), which must be inside the image, a true color.
         *
         * @param index approximates {@code color}; the transparent index is replaced so that the pixel stays visible
         * @param color an ARGB value with nonzero alpha
         */
        public Builder setTrueColor(int x, int y, int index, int color) {
            int visibleIndex = index != transparentIndex ? index : index == 0 ? 1 : 0;
            if (get(x, y) != visibleIndex) {
                getRow(y)[x] = (byte) visibleIndex;
            }
            getOrCreateTrueColors().set(x, y, color, (byte) visibleIndex);
            return this;
        }

        /** Copies pixel (sourceX, sourceY) of {@code source}, with its true color, to (x, y) inside this image. */
        public Builder copyPixel(int x, int y, IndexedImage source, int sourceX, int sourceY) {
            int color = source.getTrueColor(sourceX, sourceY);
            int index = source.get(sourceX, sourceY);
            return color == NO_TRUE_COLOR ? set(x, y, index) : setTrueColor(x, y, index, color);
        }

        /** Makes the pixels in {@code [left, right)} of row {@code y} show their palette entries. */
        public Builder clearTrueColors(int y, int left, int right) {
            if (trueColors != null) {
                trueColors.clear(y, left, right);
            }
            return this;
        }

        private TrueColorRows getOrCreateTrueColors() {
            TrueColorRows existingRows = trueColors;
            if (existingRows != null) {
                return existingRows;
            }
            synchronized (this) {
                if (trueColors == null) {
                    trueColors = new TrueColorRows(new int[rows.length][], rows);
                }
                return trueColors;
            }
        }

        private void shareIndices(IndexedImage source) {
            System.arraycopy(source.getRows(), 0, rows, 0, rows.length);
            Arrays.fill(rowOwned, false);
        }

        /** Adopts the true colors of {@code source}, which has the same size, keeping those pixels visible. */
        private void shareTrueColors(IndexedImage source) {
            for (int y = 0; y < rows.length && source.tracksTrueColor(); y++) {
                int[] colors = source.getTrueColorRow(y);
                rowOwned[y] = false;
                getOrCreateTrueColors().shareRow(y, colors, rows[y]);
                for (int x = 0; colors != null && x < colors.length; x++) {
                    if (colors[x] != NO_TRUE_COLOR && get(x, y) == transparentIndex) {
                        setTrueColor(x, y, transparentIndex, colors[x]);
                    }
                }
            }
        }

        /**
         * Returns the writable array of row {@code y}, valid until the next {@link #build}. A pixel loses its true
         * color only if its index changes.
         */
        public byte[] getRow(int y) {
            if (!rowOwned[y]) {
                rows[y] = rows[y].clone();
                rowOwned[y] = true;
            }
            return rows[y];
        }

        /**
         * Copies a full row from {@code indices} at {@code offset}. A blank or unchanged row allocates no memory. A pixel
         * loses its true color only if its index changes.
         */
        public Builder setRow(int y, byte[] indices, int offset) {
            int end = offset + getWidth();
            if (!Arrays.equals(indices, offset, end, rows[y], 0, getWidth())) {
                rowOwned[y] = !Arrays.equals(indices, offset, end, blankRow, 0, getWidth());
                rows[y] = rowOwned[y] ? Arrays.copyOfRange(indices, offset, end) : blankRow;
            }
            return this;
        }

        /** Makes row {@code y} share the array of row {@code y - 1}. No other thread may be writing either row. */
        public Builder repeatRow(int y) {
            rows[y] = rows[y - 1];
            rowOwned[y] = false;
            rowOwned[y - 1] = false;
            if (trueColors != null) {
                trueColors.repeatRow(y);
            }
            return this;
        }

        /** Fills {@code area}, clipped to the image, with {@code index}. */
        public Builder fill(Rect area, int index) {
            Rect clippedArea = area.intersect(getBounds());
            for (int y = clippedArea.y(); y < clippedArea.getBottom(); y++) {
                Arrays.fill(getRow(y), clippedArea.x(), clippedArea.getRight(), (byte) index);
                clearTrueColors(y, clippedArea.x(), clippedArea.getRight());
            }
            return this;
        }

        /**
         * Draws {@code source} with its top-left pixel at (left, top), clipped to the image, skipping transparent
         * pixels.
         */
        public Builder draw(IndexedImage source, int left, int top) {
            Rect area = source.getBounds().translate(left, top).intersect(getBounds());
            for (int y = area.y(); y < area.getBottom(); y++) {
                drawSpan(source, left, top, y, area.x(), area.getRight());
            }
            return this;
        }

        /** Like {@link #draw}, for only the pixels {@code [from, to)} of row {@code y}, which {@code source} must cover. */
        public Builder drawSpan(IndexedImage source, int left, int top, int y, int from, int to) {
            int start = Math.max(0, from);
            int end = Math.min(getWidth(), to);
            if (y < 0 || y >= getHeight() || start >= end || source.isRowKnownTransparent(y - top)) {
                return this;
            }
            source.overlayRow(start - left, y - top, end - start, getRow(y), start);
            for (int x = start; (trueColors != null || source.hasTrueColor) && x < end; x++) {
                if (source.isOpaqueAt(x - left, y - top)) {
                    copyPixel(x, y, source, x - left, y - top);
                }
            }
            return this;
        }

        /**
         * Copies {@code source}, including transparent pixels, with its top-left pixel at (left, top), clipped to the
         * image.
         */
        public Builder paste(IndexedImage source, int left, int top) {
            Rect area = source.getBounds().translate(left, top).intersect(getBounds());
            boolean canShareRows = left == 0 && source.getWidth() == getWidth();
            for (int y = area.y(); y < area.getBottom(); y++) {
                byte[] sourceRow = source.getRows()[y - top];
                int x = area.x() - left;
                if (trueColors != null || source.tracksTrueColor()) {
                    int[] sourceColors = source.getTrueColorRow(y - top);
                    if (canShareRows) {
                        getOrCreateTrueColors().shareRow(y, sourceColors, sourceRow);
                    } else {
                        getOrCreateTrueColors().copySpan(sourceColors, sourceRow, x, area.x(), y, area.width());
                    }
                }
                if (Arrays.equals(sourceRow, x, x + area.width(), rows[y], area.x(), area.getRight())) {
                    continue;
                }
                if (canShareRows) {
                    rows[y] = sourceRow;
                    rowOwned[y] = false;
                } else {
                    System.arraycopy(sourceRow, x, getRow(y), area.x(), area.width());
                }
            }
            return this;
        }

        /** Returns an immutable snapshot that shares its rows with this builder until they are next written. */
        public IndexedImage build() {
            Arrays.fill(rowOwned, false);
            return new IndexedImage(
                    transparentIndex, blankRow, rows.clone(), trueColors == null ? null : trueColors.build(rows));
        }
    }
}
