package inkstack.document.palette;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Adds exact colors to a palette without changing the entries that are in use. Not thread-safe. */
public final class PaletteMerger {
    private final List<Integer> colors = new ArrayList<>();

    /** The entries that must keep their color. */
    private final BitSet allocatedIndices = new BitSet();

    /** The entries that a search by color must not return. */
    private final BitSet excludedIndices = new BitSet();

    private int transparentIndex;

    /** @param usedIndices the entries that must keep their color; the others are reused once the palette is full */
    public PaletteMerger(Palette palette, int transparentIndex, BitSet usedIndices) {
        Arrays.stream(palette.toArray()).forEach(colors::add);
        allocatedIndices.or(usedIndices);
        this.transparentIndex = transparentIndex;
        if (transparentIndex != IndexedImage.OPAQUE) {
            allocatedIndices.set(transparentIndex);
        }
    }

    /** Creates a merger that only appends to the sprite's palette, and matches no entry whose color varies by frame. */
    public static PaletteMerger of(Sprite sprite) {
        BitSet usedIndices = new BitSet();
        usedIndices.set(0, sprite.palette().size());
        PaletteMerger merger = new PaletteMerger(sprite.palette(), sprite.transparentIndex(), usedIndices);
        sprite.frames().stream()
                .map(AnimationFrame::palette)
                .filter(Objects::nonNull)
                .forEach(palette -> usedIndices.stream()
                        .filter(index -> palette.get(index) != sprite.palette().get(index))
                        .forEach(merger.excludedIndices::set));
        return merger;
    }

    /** Returns a visible entry that has {@code color}, preferring {@code preferredIndex}; -1 if there is none. */
    public int findColor(int color, int preferredIndex) {
        return IntStream.concat(IntStream.of(preferredIndex), IntStream.range(0, colors.size()))
                .filter(index -> index >= 0
                        && index < colors.size()
                        && colors.get(index) == color
                        && index != transparentIndex
                        && !excludedIndices.get(index))
                .findFirst()
                .orElse(-1);
    }

    /**
     * Like {@link #findColor}, but adds a missing color. {@link Argb#TRANSPARENT} maps to the transparent index.
     *
     * @return the index; -1 if the color is missing and all 256 entries are in use
     */
    public int findOrAddColor(int color, int preferredIndex) {
        int index = color == Argb.TRANSPARENT ? transparentIndex : findColor(color, preferredIndex);
        if (index < 0) {
            index = colors.size() < Palette.MAX_SIZE ? colors.size() : allocatedIndices.nextClearBit(0);
            if (index >= Palette.MAX_SIZE) {
                return -1;
            }
            if (index < colors.size()) {
                colors.set(index, color);
            } else {
                colors.add(color);
            }
            transparentIndex = color == Argb.TRANSPARENT ? index : transparentIndex;
        }
        allocatedIndices.set(index);
        return index;
    }

    /** Returns the {@link #findOrAddColor} result for each of {@code usedIndices} in {@code sourceColors}; other elements are 0. */
    public int[] createRemapTable(int[] sourceColors, BitSet usedIndices) {
        int[] table = new int[Palette.MAX_SIZE];
        usedIndices.stream().forEach(index -> table[index] = findOrAddColor(sourceColors[index], index));
        return table;
    }

    public int getTransparentIndex() {
        return transparentIndex;
    }

    public Palette toPalette() {
        return Palette.of(colors);
    }

    /** Returns {@code sprite}, from which this merger was created, with the added colors. */
    public Sprite appendColorsTo(Sprite sprite) {
        int[] addedColors = colors.stream()
                .skip(sprite.palette().size())
                .mapToInt(Integer::intValue)
                .toArray();
        return addedColors.length == 0 ? sprite : PaletteEdits.appendColors(sprite, addedColors);
    }
}
