package inkstack.color;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list of 1 to 256 {@link Argb} colors with optional names. Colors may repeat, so an index cannot be
 * recovered from its color.
 */
public final class Palette {
    /** The maximum number of entries. */
    public static final int MAX_SIZE = 256;

    private final int[] colors;
    private final List<String> names;

    private Palette(int[] colors, List<String> names) {
        if (colors.length == 0 || colors.length > MAX_SIZE) {
            throw new IllegalArgumentException("palette has " + colors.length + " colors; expected 1 to 256");
        }
        int nameCount = Math.min(names.size(), colors.length);
        while (nameCount > 0 && names.get(nameCount - 1).isEmpty()) {
            nameCount--;
        }
        this.colors = colors;
        this.names = List.copyOf(names.subList(0, nameCount));
    }

    /**
     * Creates a palette from a copy of the given ARGB colors.
     *
     * @throws IllegalArgumentException if there are not 1 to 256 colors
     */
    public static Palette of(int... colors) {
        return new Palette(colors.clone(), List.of());
    }

    /**
     * Creates a palette from the given ARGB colors.
     *
     * @throws IllegalArgumentException if there are not 1 to 256 colors
     */
    public static Palette of(List<Integer> colors) {
        return new Palette(colors.stream().mapToInt(Integer::intValue).toArray(), List.of());
    }

    /**
     * Parses whitespace-separated colors in the format of {@link Argb#parse}.
     *
     * @throws IllegalArgumentException if a color is invalid or there are not 1 to 256 colors
     */
    public static Palette parse(String colors) {
        return of(Arrays.stream(colors.strip().split("\\s+"))
                .mapToInt(Argb::parse)
                .toArray());
    }

    /** Returns the number of entries, from 1 to 256. */
    public int size() {
        return colors.length;
    }

    /**
     * Returns the ARGB color at {@code index}.
     *
     * @throws IndexOutOfBoundsException if {@code index} is not from 0 to {@code size() - 1}
     */
    public int get(int index) {
        return colors[index];
    }

    /** Returns the name of an entry, or an empty string if it has none. */
    public String getName(int index) {
        return index < names.size() ? names.get(index) : "";
    }

    /** Returns a copy of the ARGB colors. */
    public int[] toArray() {
        return colors.clone();
    }

    /** Returns the indices from 0 to {@code size() - 1}. */
    public List<Integer> getIndices() {
        return IntStream.range(0, colors.length).boxed().toList();
    }

    /**
     * Returns the indices of entries with nonzero alpha, in ascending order.
     *
     * @param transparentIndex an index to exclude; negative for none
     */
    public List<Integer> getVisibleIndices(int transparentIndex) {
        return IntStream.range(0, colors.length)
                .filter(index -> index != transparentIndex && Argb.alpha(colors[index]) > 0)
                .boxed()
                .toList();
    }

    /** Returns the index of the first entry with an alpha of 0, or -1 if there is none. */
    public int findFirstTransparentIndex() {
        return IntStream.range(0, colors.length)
                .filter(index -> Argb.alpha(colors[index]) == 0)
                .findFirst()
                .orElse(-1);
    }

    /** Returns {@code indices} sorted by OKLab lightness, darkest first. */
    public List<Integer> sortByLightness(Collection<Integer> indices) {
        return indices.stream()
                .sorted(Comparator.comparingDouble(
                        index -> OkLab.of(colors[index]).l()))
                .toList();
    }

    /**
     * Returns a new table of 256 ARGB colors by index. Entries with an alpha of 0 and indices past the end map to
     * {@link Argb#TRANSPARENT}.
     *
     * @param transparentIndex another index that maps to transparent; negative for none
     */
    public int[] lookupTable(int transparentIndex) {
        int[] table = new int[MAX_SIZE];
        for (int index = 0; index < colors.length; index++) {
            table[index] =
                    index == transparentIndex || Argb.alpha(colors[index]) == 0 ? Argb.TRANSPARENT : colors[index];
        }
        return table;
    }

    /** Returns a copy with the ARGB color at {@code index} replaced. */
    public Palette withColor(int index, int color) {
        int[] newColors = colors.clone();
        newColors[index] = color;
        return new Palette(newColors, names);
    }

    /** Returns a palette with {@code newColors} and this palette's entry names. */
    public Palette withColors(int[] newColors) {
        return new Palette(newColors.clone(), names);
    }

    /** Returns a palette of the given entries and their names, in the given order. */
    public Palette selectEntries(List<Integer> indices) {
        return new Palette(
                indices.stream().mapToInt(this::get).toArray(),
                indices.stream().map(this::getName).toList());
    }

    /** Returns a copy with other entry names, by index. The list may be shorter or longer than the palette. */
    public Palette withNames(List<String> newNames) {
        return new Palette(colors, newNames);
    }

    /**
     * Returns a copy with ARGB colors added at the end.
     *
     * @throws IllegalArgumentException if the result would have more than 256 entries
     */
    public Palette append(int... addedColors) {
        int[] newColors = Arrays.copyOf(colors, colors.length + addedColors.length);
        System.arraycopy(addedColors, 0, newColors, colors.length, addedColors.length);
        return new Palette(newColors, names);
    }

    /**
     * Returns a copy truncated, or padded with opaque black, to {@code size} entries.
     *
     * @param size from 1 to 256
     */
    public Palette resize(int size) {
        int[] newColors = Arrays.copyOf(colors, size);
        Arrays.fill(newColors, Math.min(size, colors.length), size, Argb.BLACK);
        return new Palette(newColors, names);
    }

    /** Returns a copy with {@code colorMapper} applied to each ARGB color. */
    public Palette map(IntUnaryOperator colorMapper) {
        return new Palette(Arrays.stream(colors).map(colorMapper).toArray(), names);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Palette that && Arrays.equals(colors, that.colors) && names.equals(that.names);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(colors);
    }

    @Override
    public String toString() {
        return Arrays.stream(colors).mapToObj(Argb::toHex).collect(Collectors.joining(" "));
    }
}
