package inkstack.document.palette;

import inkstack.color.Argb;
import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Applies a function of ARGB colors to pixels, and leaves the existing palette entries unchanged. A true-color pixel
 * takes the exact result. Thread-safe if the function is.
 */
public final class PixelAdjuster {
    /** In {@link #targetIndices}, an entry whose pixels become true colors. */
    private static final int TRUE_COLOR = -1;

    private static final int CACHE_BITS = 12;

    private final IntUnaryOperator adjustment;
    private final Sprite sprite;
    private final int[] adjustedColors;
    private final NearestColorSearch nearestSearch;
    private final int[] targetIndices = IntStream.range(0, Palette.MAX_SIZE).toArray();

    /**
     * Chooses the new index of each of {@code usedIndices}.
     *
     * @param frame the frame whose palette decides which entry is nearest
     * @param addsColors true to append the adjusted colors that the palette lacks or, if they do not all fit, to make
     *     them true colors; false to use the nearest entries
     */
    public PixelAdjuster(
            Sprite original, int frame, BitSet usedIndices, IntUnaryOperator adjustment, boolean addsColors) {
        this.adjustment = adjustment;
        Palette palette = original.getFramePalette(frame);
        adjustedColors = palette.map(adjustment).toArray();
        sprite = addsColors ? appendAdjustedEntries(original, usedIndices) : original;
        nearestSearch = new NearestColorSearch(sprite.getFramePalette(frame), sprite.transparentIndex());
        usedIndices.stream().forEach(index -> {
            if (!addsColors && adjustedColors[index] != palette.get(index)) {
                int nearestIndex = nearestSearch.findNearestIndex(adjustedColors[index]);
                boolean isSameColor =
                        nearestIndex != sprite.transparentIndex() && palette.get(nearestIndex) == palette.get(index);
                targetIndices[index] = isSameColor ? index : nearestIndex;
            }
        });
    }

    /** Returns the original sprite with the entries that {@link #adjustImage} needs. */
    public Sprite getSprite() {
        return sprite;
    }

    public IndexedImage adjustImage(IndexedImage image) {
        int transparentIndex = image.getTransparentIndex();
        int[] table = IntStream.range(0, Palette.MAX_SIZE)
                // An opaque image cannot be erased.
                .map(index -> index == transparentIndex
                                || (transparentIndex == IndexedImage.OPAQUE
                                        && targetIndices[index] == sprite.transparentIndex())
                        ? index
                        : targetIndices[index])
                .toArray();
        if (!image.hasTrueColor() && Arrays.stream(table).noneMatch(index -> index == TRUE_COLOR)) {
            return image.remap(table, transparentIndex);
        }
        IndexedImage.Builder builder = image.toBuilder();
        // A direct-mapped cache from adjusted colors to their nearest entries.
        int[] cachedColors = new int[1 << CACHE_BITS];
        int[] cachedIndices = new int[1 << CACHE_BITS];
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                int index = image.get(x, y);
                int trueColor = image.getTrueColor(x, y);
                if (trueColor != IndexedImage.NO_TRUE_COLOR || table[index] == TRUE_COLOR) {
                    int color = trueColor == IndexedImage.NO_TRUE_COLOR
                            ? adjustedColors[index]
                            : adjustment.applyAsInt(trueColor);
                    int slot = Argb.hash(color, CACHE_BITS);
                    if (cachedColors[slot] != color) {
                        cachedColors[slot] = color;
                        cachedIndices[slot] = nearestSearch.findNearestVisibleIndex(color);
                    }
                    if (color != trueColor || trueColor == IndexedImage.NO_TRUE_COLOR) {
                        AdjustmentEdits.writeTrueColor(builder, image, x, y, cachedIndices[slot], color);
                    }
                } else if (table[index] != index) {
                    builder.set(x, y, table[index]);
                }
            }
        }
        return builder.build();
    }

    /** Fills {@link #targetIndices}. An entry is reused only if it has the adjusted color in every frame and variant. */
    private Sprite appendAdjustedEntries(Sprite original, BitSet usedIndices) {
        List<Palette> palettes = Stream.of(
                        Stream.of(original.palette()),
                        IntStream.range(0, original.getFrameCount()).mapToObj(original::getFramePalette),
                        original.colorScheme().variants().stream().map(variant -> variant.applyTo(original.palette())))
                .flatMap(Function.identity())
                .distinct()
                .toList();
        IntFunction<List<Integer>> getEntryColors =
                index -> palettes.stream().map(palette -> palette.get(index)).toList();
        Map<List<Integer>, Integer> indicesByColors = new HashMap<>();
        original.palette()
                .getVisibleIndices(original.transparentIndex())
                .forEach(index -> indicesByColors.putIfAbsent(getEntryColors.apply(index), index));
        int size = original.palette().size();
        List<Integer> sourceIndices = new ArrayList<>();
        for (int index : usedIndices.stream().toArray()) {
            List<Integer> colors = getEntryColors.apply(index).stream()
                    .map(adjustment::applyAsInt)
                    .toList();
            if (colors.equals(getEntryColors.apply(index))) {
                continue;
            }
            targetIndices[index] = Argb.alpha(adjustedColors[index]) == 0
                    ? original.transparentIndex()
                    : indicesByColors.computeIfAbsent(colors, _ -> {
                        sourceIndices.add(index);
                        return size + sourceIndices.size() - 1;
                    });
        }
        if (size + sourceIndices.size() > Palette.MAX_SIZE) {
            usedIndices.stream()
                    .filter(index -> targetIndices[index] >= size)
                    .forEach(index -> targetIndices[index] = TRUE_COLOR);
            return original;
        }
        if (sourceIndices.isEmpty()) {
            return original;
        }
        UnaryOperator<Palette> appendEntries = palette -> palette.append(
                sourceIndices.stream().mapToInt(palette::get).map(adjustment).toArray());
        Sprite result = original.withPalette(appendEntries.apply(original.palette()))
                .withFrames(original.frames().stream()
                        .map(frame -> frame.mapPalette(appendEntries))
                        .toList());
        for (PaletteVariant variant : original.colorScheme().variants()) {
            result = AdjustmentEdits.overrideDifferences(
                    result, variant.name(), appendEntries.apply(variant.applyTo(original.palette())), size);
        }
        return result;
    }
}
