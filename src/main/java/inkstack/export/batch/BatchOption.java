package inkstack.export.batch;

import java.io.PrintWriter;
import java.util.Optional;

/** The options of Aseprite's command line, in the order of the help text. */
enum BatchOption {
    /** An argument that is not an option: a file to open. */
    FILE("", "FILE", ""),
    BATCH("batch", "", "Do not open the window; also -b."),
    PREVIEW("preview", "", "Print the files that would be written, and write none; also -p."),
    SAVE_AS("save-as", "FILE", "Save the last sprite; frames of a still format are numbered."),
    PALETTE("palette", "FILE", "Replace the palette of the last sprite."),
    SCALE("scale", "FACTOR", "Scale all open sprites."),
    DITHERING_ALGORITHM(
            "dithering-algorithm", "NAME", "For a later --color-mode indexed: none, ordered, old or error-diffusion."),
    DITHERING_MATRIX("dithering-matrix", "NAME", "bayer8x8 (default), bayer4x4 or bayer2x2."),
    COLOR_MODE("color-mode", "MODE", "Convert all open sprites to rgb, grayscale or indexed."),
    DATA("data", "FILE", "Where to write the sheet's JSON; empty for standard output."),
    FORMAT("format", "NAME", "json-hash (default) or json-array."),
    SHEET("sheet", "FILE", "Write a sheet of all sprites."),
    SHEET_TYPE("sheet-type", "NAME", "rows (default), columns, horizontal, vertical or packed."),
    SHEET_WIDTH("sheet-width", "N", "A fixed sheet width."),
    SHEET_HEIGHT("sheet-height", "N", "A fixed sheet height."),
    SHEET_COLUMNS("sheet-columns", "N", "The frames in each row of a sheet of rows."),
    SHEET_ROWS("sheet-rows", "N", "The frames in each column of a sheet of columns."),
    SHEET_PACK("sheet-pack", "", "The same as --sheet-type packed."),
    SPLIT_LAYERS("split-layers", "", "Export each visible layer separately."),
    SPLIT_TAGS("split-tags", "", "Export each tag separately."),
    SPLIT_SLICES("split-slices", "", "Save each region as a file."),
    SPLIT_GRID("split-grid", "", "Make each grid cell a frame of the sheet."),
    LAYER("layer", "NAME", "Only this layer or group; may be repeated. Also --import-layer."),
    ALL_LAYERS("all-layers", "", "Include hidden layers."),
    IGNORE_LAYER("ignore-layer", "NAME", "Hide this layer or group; may be repeated."),
    TAG("tag", "NAME", "Only this tag's frames; also --frame-tag."),
    FRAME_RANGE("frame-range", "FROM,TO", "Only these frames, counted from 0; within the tag, if there is one."),
    IGNORE_EMPTY("ignore-empty", "", "Leave out empty frames."),
    MERGE_DUPLICATES("merge-duplicates", "", "Store equal frames once in the sheet."),
    BORDER_PADDING("border-padding", "N", "Pixels around the sheet."),
    SHAPE_PADDING("shape-padding", "N", "Pixels between frames."),
    INNER_PADDING("inner-padding", "N", "Pixels inside each frame's edges."),
    TRIM("trim", "", "Trim each frame of the sheet, or the whole sprite for --save-as."),
    TRIM_SPRITE("trim-sprite", "", "Trim all frames to one rectangle."),
    TRIM_BY_GRID("trim-by-grid", "", "Trim to whole grid cells."),
    EXTRUDE("extrude", "", "Repeat each frame's edge pixels outward by 1."),
    CROP("crop", "X,Y,W,H", "Export only this rectangle."),
    SLICE("slice", "NAME", "Save only this region's rectangle."),
    FILENAME_FORMAT("filename-format", "TEMPLATE", "Name frames and files, as in {title}-{tag}-{tagframe01}."),
    TAGNAME_FORMAT("tagname-format", "TEMPLATE", "Name the tags in the JSON, as in {title}-{tag}."),
    SCRIPT("script", "FILE", "Run a Lua script on the open sprites."),
    SCRIPT_PARAM("script-param", "KEY=VALUE", "Set app.params[KEY] for the scripts after it; may be repeated."),
    LIST_LAYERS("list-layers", "", "Print the visible layers, or add them to the JSON."),
    LIST_LAYER_HIERARCHY("list-layer-hierarchy", "", "The same, indented by group."),
    LIST_TAGS("list-tags", "", "Print the tags, or add them to the JSON."),
    LIST_SLICES("list-slices", "", "Print the regions, or add them to the JSON."),
    ONEFRAME("oneframe", "", "Load only the first frame of an animation or a numbered sequence."),
    EXPORT_TILESET("export-tileset", "", "Make the sheet from the tilesets of the visible layers."),
    VERBOSE("verbose", "", "Print each file that is read or written on standard error; also -v."),
    DEBUG("debug", "", "The same as --verbose."),
    NOINAPP("noinapp", "", "Has no effect."),
    HELP("help", "", "Show this help; also -?."),
    VERSION("version", "", "Print the version.");

    private final String key;
    private final String valueName;
    private final String description;

    /** {@code valueName} is empty for a flag. */
    BatchOption(String key, String valueName, String description) {
        this.key = key;
        this.valueName = valueName;
        this.description = description;
    }

    /** Returns the option with a name or alias, given without dashes. */
    static Optional<BatchOption> findByName(String name) {
        String requestedKey = switch (name) {
            case "b" -> BATCH.key;
            case "p" -> PREVIEW.key;
            case "v" -> VERBOSE.key;
            case "?", "h" -> HELP.key;
            case "import-layer" -> LAYER.key;
            case "frame-tag" -> TAG.key;
            default -> name;
        };
        for (BatchOption option : values()) {
            if (option != FILE && option.key.equals(requestedKey)) {
                return Optional.of(option);
            }
        }
        return Optional.empty();
    }

    static void printHelp(PrintWriter out) {
        out.println("Usage: inkstack -b [OPTIONS] [FILE]...");
        out.println("Runs an Aseprite command line. Put layer, tag, frame and list options before the files.");
        for (BatchOption option : values()) {
            if (option != FILE) {
                out.printf("  %-28s %s%n", option + " " + option.valueName, option.description);
            }
        }
    }

    boolean hasValue() {
        return !valueName.isEmpty();
    }

    @Override
    public String toString() {
        return "--" + key;
    }
}
