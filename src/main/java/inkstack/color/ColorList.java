package inkstack.color;

import java.util.List;

/**
 * The colors listed in a palette file, which may exceed {@link Palette#MAX_SIZE}.
 *
 * @param name the title, or empty
 * @param author the author, or empty
 * @param colors the ARGB colors, in file order
 * @param colorNames the name of each color; may be shorter than {@code colors}
 */
public record ColorList(String name, String author, List<Integer> colors, List<String> colorNames) {
    /** Returns a list of the given ARGB colors with no title, author or color names. */
    public static ColorList of(List<Integer> colors) {
        return new ColorList("", "", colors, List.of());
    }

    /** Returns the colors, color names, title and author of a palette. */
    public static ColorList of(NamedPalette namedPalette) {
        Palette palette = namedPalette.palette();
        return new ColorList(
                namedPalette.name(),
                namedPalette.author(),
                palette.getIndices().stream().map(palette::get).toList(),
                palette.getIndices().stream().map(palette::getName).toList());
    }

    /** Returns a copy whose name is {@code defaultName} if this list's name is empty. */
    public ColorList withDefaultName(String defaultName) {
        return new ColorList(name.isEmpty() ? defaultName : name, author, colors, colorNames);
    }

    /**
     * Converts the list to a palette, quantizing it if it has more than {@code maxColors} colors.
     *
     * @param maxColors from 1 to 256
     * @throws IllegalArgumentException if the list is empty
     */
    public NamedPalette toPalette(int maxColors) {
        if (colors.size() <= maxColors) {
            return new NamedPalette(name, author, Palette.of(colors).withNames(colorNames));
        }
        ColorHistogram histogram = new ColorHistogram();
        colors.forEach(color -> histogram.add(color, 1));
        return new NamedPalette(
                name,
                author,
                QuantizationResult.of(histogram, QuantizationOptions.DEFAULT.withMaxColors(maxColors), null, false)
                        .palette());
    }
}
