package inkstack.export.sheet;

import inkstack.document.SpriteLimits;
import inkstack.export.CycleBaker;
import inkstack.export.PngExporter;
import inkstack.parameter.Parameter;
import java.util.List;

/** The options of a sprite sheet export. */
public final class SheetOptions {
    private static final int MAX_GAP = 1024;
    private static final int MAX_SIDE = 1 << 20;

    public static final Parameter<SheetFormat> FORMAT =
            Parameter.ofEnum("format", "Data for", SheetFormat.JSON_ARRAY, SheetFormat::getLabel);
    public static final Parameter<SheetLayout> LAYOUT = Parameter.ofEnum("layout", "Layout", SheetLayout.ROW);
    public static final Parameter<Integer> COLUMNS =
            Parameter.ofInteger("columns", "Columns (0: auto)", 0, SpriteLimits.MAX_FRAMES, 0);
    public static final Parameter<Integer> ROWS =
            Parameter.ofInteger("rows", "Rows (0: auto)", 0, SpriteLimits.MAX_FRAMES, 0);
    public static final Parameter<Integer> WIDTH = Parameter.ofInteger("width", "Width (0: auto)", 0, MAX_SIDE, 0);
    public static final Parameter<Integer> HEIGHT = Parameter.ofInteger("height", "Height (0: auto)", 0, MAX_SIDE, 0);
    public static final Parameter<Boolean> TRIM = Parameter.ofBoolean("trim", "Trim empty edges", false);
    public static final Parameter<Boolean> MERGE = Parameter.ofBoolean("merge", "Merge duplicates", false);

    /** Lets the packed layout store frames rotated by 90°, for the formats that {@link SheetFormat#getRotation} allows. */
    public static final Parameter<Boolean> ROTATE = Parameter.ofBoolean("rotate", "Allow rotation", false);

    public static final Parameter<Integer> SPACING = Parameter.ofInteger("spacing", "Spacing", 0, MAX_GAP, 0);
    public static final Parameter<Integer> BORDER = Parameter.ofInteger("border", "Border", 0, MAX_GAP, 0);
    public static final Parameter<Integer> EXTRUDE = Parameter.ofInteger("extrude", "Extrude", 0, MAX_GAP, 0);
    public static final Parameter<VariantExportMode> SWAPS =
            Parameter.ofEnum("swaps", "Palette swaps", VariantExportMode.NONE, VariantExportMode::getLabel);
    public static final Parameter<Boolean> SPLIT_LAYERS = Parameter.ofBoolean("split-layers", "Split layers", false);
    public static final Parameter<Boolean> SPLIT_TAGS = Parameter.ofBoolean("split-tags", "Split tags", false);
    public static final Parameter<Boolean> POWER_OF_TWO = Parameter.ofBoolean("power-of-two", "Power of two", false);
    public static final Parameter<Integer> MAX_SIZE =
            Parameter.ofInteger("max-size", "Page limit (0: none)", 0, MAX_SIDE, 0);
    public static final Parameter<SheetMaps> MAPS =
            Parameter.ofEnum("maps", "Maps", SheetMaps.NONE, SheetMaps::getLabel);
    public static final Parameter<Boolean> FLIP_GREEN = Parameter.ofBoolean("flip-green", "Flip green (Y down)", false);

    /** The data file's path template, relative to the image's directory; empty to use the image's base name. */
    public static final Parameter<String> DATA = Parameter.ofText("data", "Data file", "");

    /** The template of the frame names in JSON data; see {@link FrameNameTemplate}. */
    public static final Parameter<String> FRAME_NAMES = Parameter.ofText("frame-names", "Frame names", "");

    static final List<Parameter<?>> ALL = List.of(
            FORMAT,
            LAYOUT,
            COLUMNS,
            ROWS,
            TRIM,
            MERGE,
            SWAPS,
            MAPS,
            SPACING,
            BORDER,
            WIDTH,
            HEIGHT,
            EXTRUDE,
            MAX_SIZE,
            POWER_OF_TWO,
            ROTATE,
            SPLIT_LAYERS,
            SPLIT_TAGS,
            FLIP_GREEN,
            CycleBaker.OPTION,
            PngExporter.DEPTH,
            FRAME_NAMES,
            DATA);

    private SheetOptions() {}
}
