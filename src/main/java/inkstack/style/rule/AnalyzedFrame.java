package inkstack.style.rule;

import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.raster.RectFormatting;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A flattened frame prepared for style rules. Each pixel has a <em>color id</em>: the lowest palette index with its
 * color, so that duplicate entries count once.
 *
 * <p>A frame caches the rules' intermediate results, and {@link #update} reuses those that an edit did not affect.
 */
public final class AnalyzedFrame {
    public static final int TRANSPARENT = -1;

    private final Sprite sprite;
    private final int frameIndex;
    private final SearchBudget budget;
    private final Composition composition;
    private final IndexedImage image;
    private final ColorIdTable table;
    private final AnalysisCache cache;
    private final int width;
    private final int height;
    private final @Nullable LayerPlanes planes;
    private @Nullable AnalyzedFrame uncachedCopy;

    private AnalyzedFrame(
            Sprite sprite,
            int frameIndex,
            SearchBudget budget,
            Composition composition,
            IndexedImage image,
            ColorIdTable table,
            AnalysisCache cache,
            @Nullable LayerPlanes planes) {
        this.planes = planes;
        this.sprite = sprite;
        this.frameIndex = frameIndex;
        this.budget = budget;
        this.composition = composition;
        this.image = image;
        this.table = table;
        this.cache = cache;
        width = image.getWidth();
        height = image.getHeight();
    }

    public static AnalyzedFrame of(Sprite sprite, int frameIndex, SearchBudget budget) {
        Composition composition = Composition.of(sprite, frameIndex);
        IndexedImage image = composition.indices();
        return new AnalyzedFrame(
                sprite,
                frameIndex,
                budget,
                composition,
                image,
                new ColorIdTable(composition.getPalette(), image.getTransparentIndex()),
                new AnalysisCache(sprite.getBounds()),
                null);
    }

    public static AnalyzedFrame of(IndexedImage image, Palette palette) {
        return of(Sprite.of(image, palette), 0, SearchBudget.THOROUGH);
    }

    /** Returns the same frame of {@code editedSprite}, reusing cached results. */
    public AnalyzedFrame update(Sprite editedSprite) {
        return update(editedSprite, frameIndex, budget);
    }

    /** Returns any frame of any sprite, reusing the cached results of areas that equal this frame. */
    public AnalyzedFrame update(Sprite newSprite, int newFrameIndex, SearchBudget newBudget) {
        Composition newComposition = Composition.of(newSprite, newFrameIndex);
        if (!getBounds().equals(newSprite.getBounds())
                || !getPalette().equals(newComposition.getPalette())
                || image.getTransparentIndex() != newComposition.getTransparentIndex()) {
            return of(newSprite, newFrameIndex, newBudget);
        }
        Rect changedArea = newComposition.computeDifferenceBounds(composition);
        IndexedImage newImage = changedArea.isEmpty()
                ? image
                : image.toBuilder()
                        .paste(newComposition.renderIndexed(changedArea), changedArea.x(), changedArea.y())
                        .build();
        return new AnalyzedFrame(
                newSprite,
                newFrameIndex,
                newBudget,
                newComposition,
                newImage,
                table,
                cache.createSuccessor(changedArea),
                null);
    }

    /**
     * Returns this frame with the image of its {@link LayerPlanes} instead of the flattened one. The result must not be
     * {@linkplain #update updated}: update this frame, and split it again.
     *
     * @param cellHeight each plane's height is rounded up to a multiple of this
     */
    public AnalyzedFrame splitLayers(int cellHeight) {
        int planeHeight = Math.ceilDiv(height, cellHeight) * cellHeight;
        return this.<AnalyzedFrame>computeIfAbsent(List.of(LayerPlanes.class, planeHeight), previous -> {
            LayerPlanes newPlanes = LayerPlanes.of(sprite, composition, frameIndex, planeHeight);
            IndexedImage newImage = newPlanes.image();
            Optional<AnalyzedFrame> reusable =
                    previous.filter(frame -> frame.planes != null && frame.planes.hasSameLayout(newPlanes));
            return new AnalyzedFrame(
                    sprite,
                    frameIndex,
                    budget,
                    composition,
                    newImage,
                    reusable.map(frame -> frame.table)
                            .orElseGet(() -> new ColorIdTable(getPalette(), newImage.getTransparentIndex())),
                    reusable.map(frame -> frame.cache.createSuccessor(newImage.computeDifferenceBounds(frame.image)))
                            .orElseGet(() -> new AnalysisCache(newImage.getBounds())),
                    newPlanes);
        });
    }

    /** Returns the planes of a frame from {@link #splitLayers}; empty for a flattened frame. */
    public Optional<LayerPlanes> getPlanes() {
        return Optional.ofNullable(planes);
    }

    /** Returns the canvas position of {@code area} for messages, with its layer's name if layers are split. */
    public String formatPosition(Rect area) {
        return planes == null
                ? RectFormatting.formatPosition(area)
                : formatPlanePosition(area, planes) + " on layer “"
                        + planes.getLayerAt(area.y()).name() + "”";
    }

    /** Returns a key for the position of {@code area} that is stable when layers are added, moved or renamed. */
    public String getPositionKey(Rect area) {
        return planes == null
                ? RectFormatting.formatPosition(area)
                : formatPlanePosition(area, planes) + " layer "
                        + planes.getLayerAt(area.y()).id();
    }

    private static String formatPlanePosition(Rect area, LayerPlanes planes) {
        return RectFormatting.formatPosition(
                area.translate(0, -(area.y() / planes.planeHeight() * planes.planeHeight())));
    }

    /**
     * Returns the same pixels with an empty cache. Cached values must refer only to this copy, or each frame would
     * retain all its predecessors.
     */
    public AnalyzedFrame withoutCache() {
        AnalyzedFrame copy = uncachedCopy;
        if (copy == null) {
            copy = new AnalyzedFrame(
                    sprite, frameIndex, budget, composition, image, table, new AnalysisCache(getBounds()), planes);
            copy.uncachedCopy = copy;
            uncachedCopy = copy;
        }
        return copy;
    }

    public Sprite getSprite() {
        return sprite;
    }

    public int getFrameIndex() {
        return frameIndex;
    }

    public SearchBudget getBudget() {
        return budget;
    }

    public IndexedImage getImage() {
        return image;
    }

    public Palette getPalette() {
        return composition.getPalette();
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    public Rect getBounds() {
        return image.getBounds();
    }

    /** Returns the area that may differ from the previous frame; the whole frame if there is none. */
    public Rect getChangedArea() {
        return cache.getChangedArea();
    }

    public boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    /** Returns the color id at a pixel; {@link #TRANSPARENT} if it is transparent or outside the frame. */
    public int getColorId(int x, int y) {
        return contains(x, y) ? toColorId(image.get(x, y)) : TRANSPARENT;
    }

    public int getColorId(Point position) {
        return getColorId(position.x(), position.y());
    }

    /**
     * Returns the most frequent color id among {@code points}, possibly {@link #TRANSPARENT}. On a tie, the first to
     * reach that count.
     */
    public int findMostFrequentColorId(Collection<Point> points) {
        int[] counts = new int[Palette.MAX_SIZE + 1];
        int bestId = TRANSPARENT;
        for (Point position : points) {
            int colorId = getColorId(position);
            bestId = ++counts[colorId + 1] > counts[bestId + 1] ? colorId : bestId;
        }
        return bestId;
    }

    ColorIdTable getTable() {
        return table;
    }

    public int toColorId(int index) {
        return table.colorIdByIndex[index];
    }

    public int getColor(int colorId) {
        return getPalette().get(colorId);
    }

    public OkLab getOkLab(int colorId) {
        return table.labs[colorId];
    }

    public double getLightness(int colorId) {
        return getOkLab(colorId).l();
    }

    /**
     * Returns the error of replacing one color with another: the squared OKLab distance, or 1 between a color and
     * transparency.
     */
    public double getColorError(int colorId, int otherId) {
        if (colorId == otherId) {
            return 0;
        }
        return colorId == TRANSPARENT || otherId == TRANSPARENT
                ? 1
                : getOkLab(colorId).distanceSquared(getOkLab(otherId));
    }

    /** Returns the first of {@code candidateIds} nearest to {@code colorId}, or {@code colorId} if there are none. */
    public int findNearestColorId(int colorId, int[] candidateIds) {
        int nearestId = colorId;
        double minError = Double.MAX_VALUE;
        for (int otherId : candidateIds) {
            double error = getColorError(colorId, otherId);
            if (error < minError) {
                minError = error;
                nearestId = otherId;
            }
        }
        return nearestId;
    }

    /** Returns the color in hex notation, for messages. */
    public String formatColor(int colorId) {
        return table.names[colorId];
    }

    public String formatColors(ColorIdSet colorIds) {
        StringBuilder names = new StringBuilder(8 * colorIds.size());
        for (int colorId = colorIds.findNextId(0); colorId >= 0; colorId = colorIds.findNextId(colorId + 1)) {
            names.append(names.isEmpty() ? "" : " ").append(formatColor(colorId));
        }
        return names.toString();
    }

    /** Returns the pixel count of each color id in {@code area}, with one element for each palette entry. */
    public int[] countPixelsByColor(Rect area) {
        int[] counts = new int[getPalette().size()];
        for (int y = area.y(); y < area.getBottom(); y++) {
            for (int x = area.x(); x < area.getRight(); x++) {
                int colorId = getColorId(x, y);
                if (colorId != TRANSPARENT) {
                    counts[colorId]++;
                }
            }
        }
        return counts;
    }

    public ColorIdSet getColorIds() {
        return ColorUsageStatistics.of(this).getColorIds();
    }

    /** Returns the pixels of {@code area} whose color id satisfies {@code predicate}. */
    public Mask createMask(Rect area, IntPredicate predicate) {
        Mask.Builder mask = Mask.builder(area);
        for (int y = area.y(); y < area.getBottom(); y++) {
            for (int x = area.x(); x < area.getRight(); x++) {
                int left = x;
                while (x < area.getRight() && predicate.test(getColorId(x, y))) {
                    x++;
                }
                if (x > left) {
                    mask.addSpan(y, left, x);
                }
            }
        }
        return mask.build();
    }

    /** Returns the non-transparent columns of each row. Callers must not modify them. */
    public List<BitSet> getOpaqueRows() {
        return computePerBlock(BitSet.class, Rect.ofSize(getWidth(), 1), 0, row -> {
            ColorIdRow colorIdRow = new ColorIdRow(this, row.y());
            long[] words = new long[Math.ceilDiv(row.width(), Long.SIZE)];
            Arrays.setAll(words, word -> colorIdRow.getOpaqueBits(word * Long.SIZE));
            return BitSet.valueOf(words);
        });
    }

    /**
     * Returns the cached value of {@code key}, computing it on first use. {@code compute} receives the previous frame's
     * value.
     */
    public <T> T computeIfAbsent(Object key, Function<Optional<T>, T> compute) {
        return cache.computeIfAbsent(key, compute);
    }

    /**
     * Returns a cached value for each block of a grid, in row-major order; edge blocks are clipped to the frame. Only
     * blocks within {@code radius} pixels of a change are recomputed, so {@code compute} must read no further than
     * that. If all values are equal, the previous list instance is returned.
     */
    public <T> List<T> computePerBlock(Object key, Rect blockSize, int radius, Function<Rect, T> compute) {
        return cache.computePerBlock(key, blockSize, radius, compute);
    }
}
