package inkstack.style;

import inkstack.color.BuiltInPalettes;
import inkstack.color.NamedPalette;
import inkstack.color.Palette;
import inkstack.document.SpriteLimits;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterType;
import inkstack.raster.Rect;
import inkstack.raster.RectFormatting;
import inkstack.style.advisory.OutlineRule;
import inkstack.style.hardware.HardwareColorModel;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Every key of a profile file. */
public final class ProfileSchema {
    public static final Parameter<String> NAME = Parameter.ofText("name", "Name", "Custom");
    public static final Parameter<String> DESCRIPTION = Parameter.ofText("description", "Description", "");
    public static final Parameter<Rect> CANVAS =
            createSize("canvas", "New canvas", 64, 64, 1, SpriteLimits.MAX_DIMENSION);
    public static final Parameter<Rect> SCREEN = createSize("screen", "Preview screen", 320, 180, 1, 4096);
    public static final Parameter<Rect> GRID = createSize("grid", "Grid", 16, 16, 1, SpriteLimits.MAX_DIMENSION);

    /** A built-in name or hex colors; empty for no palette. {@link StyleProfile#getPalette} resolves it. */
    public static final Parameter<String> PALETTE = new Parameter<>(
            "palette",
            "Palette",
            new ParameterType.CustomType<>(
                    "up to 255 colors as rrggbb, or one of " + String.join(", ", BuiltInPalettes.NAMES),
                    text -> text.isEmpty() || findPalette(text).isPresent() ? text : null,
                    text -> text),
            "endesga-32");

    public static final Parameter<Boolean> CONVERT_BY_LIGHTNESS =
            Parameter.ofBoolean("shades", "Convert by lightness alone", false);
    public static final Parameter<ConsolePlatform> CONSOLE =
            Parameter.ofEnum("console", "Console data", ConsolePlatform.NONE, ConsolePlatform::getLabel);
    public static final Parameter<Rect> CELL_SIZE = createSize("cell", "Cell or hardware sprite", 8, 8, 8, 64);
    public static final Parameter<Integer> SUB_PALETTE_COUNT =
            Parameter.ofInteger("sub-palettes", "Sub-palettes", 1, 64, 1);
    public static final Parameter<Integer> SUB_PALETTE_COLORS =
            Parameter.ofInteger("sub-palette-colors", "Colors per sub-palette", 1, 255, 255);
    public static final Parameter<HardwareColorModel.ColorZeroMode> COLOR_ZERO =
            Parameter.ofEnum("color-zero", "Color 0", HardwareColorModel.ColorZeroMode.BACKDROP);

    public static final Parameter<Boolean> SPRITE_PER_LAYER =
            Parameter.ofBoolean("sprite-per-layer", "Each layer has its own sprites", false);

    /** The top-level keys of a profile file. The other keys belong to rules. */
    public static final List<Parameter<?>> TOP_LEVEL_PARAMETERS = List.of(
            NAME,
            DESCRIPTION,
            CANVAS,
            SCREEN,
            GRID,
            PALETTE,
            CONVERT_BY_LIGHTNESS,
            CONSOLE,
            CELL_SIZE,
            SUB_PALETTE_COUNT,
            SUB_PALETTE_COLORS,
            COLOR_ZERO,
            SPRITE_PER_LAYER);

    static final Parameter<Integer> BITS_PER_CHANNEL =
            Parameter.ofInteger("bits", "Bits per channel (0: use palette)", 0, 8, 0);
    static final Parameter<Integer> MAX_COLORS = Parameter.ofInteger("max", "Max colors", 1, 256, 16);
    static final Parameter<Integer> ACCENT_PERCENT =
            Parameter.ofInteger("accent-percent", "Accent, % of pixels", 0, 100, 0);
    static final Parameter<Integer> MAX_TILES = Parameter.ofInteger("max", "Max tiles", 1, 65_536, 256);
    static final Parameter<Boolean> ALLOW_FLIPS = Parameter.ofBoolean("flips", "Tiles can flip", false);
    static final Parameter<Rect> SIZE_MULTIPLE =
            createSize("multiple", "Multiple of", 8, 8, 1, SpriteLimits.MAX_DIMENSION);
    static final Parameter<List<Rect>> MAX_SIZES =
            createListParameter(createSize("max", "Max size", 16_384, 16_384, 1, SpriteLimits.MAX_DIMENSION));
    static final Parameter<Integer> SPRITES_PER_LINE =
            Parameter.ofInteger("per-line", "Sprites per scanline", 1, 1024, 8);
    static final Parameter<Integer> TOTAL_SPRITES = Parameter.ofInteger("total", "Total sprites", 1, 65_536, 64);
    static final Parameter<Integer> PIXELS_PER_LINE =
            Parameter.ofInteger("pixels-per-line", "Pixels per scanline (0: any)", 0, SpriteLimits.MAX_DIMENSION, 0);
    static final Parameter<Rect> MAX_SPRITE_SIZE = createSize("largest-sprite", "Max sprite size", 8, 8, 8, 64);
    static final Parameter<Boolean> CHECK_DOUBLED_CORNERS = Parameter.ofBoolean("doubles", "Doubled corners", true);
    public static final Parameter<OutlineRule.Policy> OUTLINE_POLICY =
            Parameter.ofEnum("policy", "Policy", OutlineRule.Policy.DARK);
    static final Parameter<Integer> MAX_DITHER_PERCENT =
            Parameter.ofInteger("max-percent", "Max dither, %", 0, 100, 20);
    static final Parameter<Integer> MAX_CLUSTERS = Parameter.ofInteger("max-clusters", "Max clusters", 1, 256, 48);
    static final Parameter<Integer> MIN_CLUSTER_SIZE = Parameter.ofInteger("min-size", "Min cluster size", 1, 16, 1);
    static final Parameter<Integer> MAX_VALUES = Parameter.ofInteger("max", "Max values", 1, 256, 3);
    static final Parameter<Rect> TILE_SIZE = createSize("tile", "Tile", 32, 16, 2, 1024);

    private ProfileSchema() {}

    /** Returns the palette that a value of {@link #PALETTE} names or lists. */
    static Optional<Palette> findPalette(String text) {
        List<String> colors = splitItems(text);
        return BuiltInPalettes.find(text)
                .map(NamedPalette::palette)
                .or(() -> colors.size() < Palette.MAX_SIZE
                                && colors.stream().allMatch(color -> color.matches("#?\\p{XDigit}{6}"))
                        ? Optional.of(Palette.parse(String.join(" ", colors)))
                        : Optional.empty());
    }

    /** Creates a size written as {@code 16x8}, whose sides are multiples of {@code unit} and at most {@code max}. */
    private static Parameter<Rect> createSize(String key, String label, int width, int height, int unit, int max) {
        return new Parameter<>(
                key,
                label,
                new ParameterType.CustomType<>(
                        "a size such as " + width + "x" + height + ", with sides of " + unit + " to " + max
                                + (unit > 1 ? " in steps of " + unit : ""),
                        text -> RectFormatting.parseSize(text)
                                .filter(size -> Math.max(size.width(), size.height()) <= max
                                        && size.width() % unit == 0
                                        && size.height() % unit == 0)
                                .orElse(null),
                        size -> size.width() + "x" + size.height()),
                Rect.ofSize(width, height));
    }

    /** Creates a parameter that takes one or more values of {@code element}, separated by spaces or commas. */
    private static <T> Parameter<List<T>> createListParameter(Parameter<T> element) {
        return new Parameter<>(
                element.key(),
                element.label(),
                new ParameterType.CustomType<>(
                        element.type().describeValues(),
                        text -> splitItems(text).stream()
                                        .anyMatch(item -> element.type().tryParse(item) == null)
                                ? null
                                : splitItems(text).stream().map(element::parse).toList(),
                        values -> values.stream().map(element::format).collect(Collectors.joining(" "))),
                List.of(element.defaultValue()));
    }

    private static List<String> splitItems(String text) {
        return List.of(text.split("[\\s,]+", -1));
    }
}
