package inkstack.style;

import inkstack.document.InvalidRequestException;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.style.advisory.BandingRule;
import inkstack.style.advisory.ContrastRule;
import inkstack.style.advisory.DetailRule;
import inkstack.style.advisory.DitherRule;
import inkstack.style.advisory.IsoSlopeRule;
import inkstack.style.advisory.JaggyRule;
import inkstack.style.advisory.MaterialValuesRule;
import inkstack.style.advisory.OrphanPixelRule;
import inkstack.style.advisory.OutlineRule;
import inkstack.style.advisory.PillowShadingRule;
import inkstack.style.advisory.SeamRule;
import inkstack.style.hardware.AlphaRule;
import inkstack.style.hardware.CellColorsRule;
import inkstack.style.hardware.FrameColorsRule;
import inkstack.style.hardware.MasterPaletteRule;
import inkstack.style.hardware.MixelsRule;
import inkstack.style.hardware.ScanlineRule;
import inkstack.style.hardware.SizeRule;
import inkstack.style.hardware.SubPalettesRule;
import inkstack.style.hardware.TileCountRule;
import inkstack.style.rule.StyleRule;
import inkstack.util.Keyed;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The rules that a profile can list, in the order in which they are reported and fixed. */
public enum RuleKind implements Keyed {
    ALPHA("alpha", "Partial transparency", "Each pixel must be fully opaque or fully transparent."),
    SIZE("size", "Size", "The canvas must be a whole number of tiles, and fit the console's map."),
    MIXELS("mixels", "Mixed pixel sizes", "Parts drawn at different scales break the sense of one pixel grid."),
    MASTER_PALETTE(
            "master-palette",
            "Master palette",
            "Only the colors of the master palette, or of the console's color depth, can be shown."),
    FRAME_COLORS("frame-colors", "Colors in a frame", "Only so many colors can be on screen at once."),
    SPRITE_COLORS("sprite-colors", "Colors in a sprite", "Each hardware sprite takes its colors from one sub-palette."),
    CELL_COLORS("cell-colors", "Colors in a cell", "Each attribute cell takes its colors from one sub-palette."),
    SUB_PALETTES(
            "sub-palettes",
            "Sub-palettes",
            "Every cell must find all of its colors in one of a few shared sub-palettes."),
    TILE_COUNT("tile-count", "Tile memory", "Each unique 8×8 pattern uses one slot of tile memory."),
    SCANLINE(
            "scanline",
            "Sprites on a line",
            "The console draws a limited number of sprites per scanline, and drops the rest."),
    ORPHAN("orphan", "Orphan pixels", "A pixel that joins no cluster reads as noise."),
    JAGGY("jaggy", "Jaggies", "A line looks smooth when its runs stay equal, or grow and shrink in order."),
    BANDING("banding", "Banding", "Shades that line up along a staircase stress the grid and blur the edge."),
    PILLOW(
            "pillow",
            "Pillow shading",
            "Shade that follows the outline flattens a form; light should come from somewhere."),
    OUTLINE("outline", "Outline", "Shapes belong together when their silhouettes follow one policy."),
    DITHER_DENSITY("dither-density", "Too much dither", "Wide checkerboards read as texture and drown the forms."),
    DETAIL("detail", "Too much detail", "Many small clusters turn to noise at the game's size."),
    MATERIAL_VALUES(
            "material-values",
            "Values of a material",
            "A light, a middle and a dark tone show a form; more of them blur its planes."),
    CONTRAST("contrast", "Low contrast", "Touching colors of one value merge in gray, and for color-blind players."),
    ISO_SLOPE(
            "iso-slope",
            "Off the 2:1 slope",
            "Dimetric edges step two across for one down; any other run shows as a kink."),
    SEAM(
            "seam",
            "Seams",
            "A floor tile must cover its diamond exactly, or gaps and overlaps show when it is repeated.");

    private final String key;
    private final String title;
    private final String description;

    RuleKind(String key, String title, String description) {
        this.key = key;
        this.title = title;
        this.description = description;
    }

    @Override
    public String getKey() {
        return key;
    }

    public static RuleKind fromId(String id) {
        return Arrays.stream(values())
                .filter(kind -> kind.getKey().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new InvalidRequestException("“" + id + "” is not a rule; the rules are "
                        + Arrays.stream(values()).map(RuleKind::getKey).collect(Collectors.joining(", "))));
    }

    public String getTitle() {
        return title;
    }

    /** Returns a one-sentence explanation of the rule. */
    public String getDescription() {
        return description;
    }

    public Severity getSeverity() {
        return compareTo(ORPHAN) < 0 ? Severity.ERROR : Severity.ADVICE;
    }

    /** Returns whether the rule limits {@linkplain StyleProfile#toHardwareFrame stored data}, covered pixels included. */
    public boolean isHardwareDataRule() {
        return switch (this) {
            case MASTER_PALETTE, SPRITE_COLORS, CELL_COLORS, SUB_PALETTES, TILE_COUNT, SCANLINE -> true;
            default -> false;
        };
    }

    /** Returns whether the rule is usable with default settings, without hardware limits from a profile. */
    public boolean isUsableWithDefaults() {
        return getSeverity() == Severity.ADVICE || this == ALPHA || this == MIXELS;
    }

    public List<Parameter<?>> getParameters() {
        return switch (this) {
            case MASTER_PALETTE -> List.of(ProfileSchema.BITS_PER_CHANNEL);
            case FRAME_COLORS -> List.of(ProfileSchema.MAX_COLORS, ProfileSchema.ACCENT_PERCENT);
            case TILE_COUNT -> List.of(ProfileSchema.MAX_TILES, ProfileSchema.ALLOW_FLIPS);
            case SIZE -> List.of(ProfileSchema.SIZE_MULTIPLE, ProfileSchema.MAX_SIZES);
            case SCANLINE ->
                List.of(
                        ProfileSchema.SPRITES_PER_LINE,
                        ProfileSchema.TOTAL_SPRITES,
                        ProfileSchema.PIXELS_PER_LINE,
                        ProfileSchema.MAX_SPRITE_SIZE);
            case JAGGY -> List.of(ProfileSchema.CHECK_DOUBLED_CORNERS);
            case OUTLINE -> List.of(ProfileSchema.OUTLINE_POLICY);
            case DITHER_DENSITY -> List.of(ProfileSchema.MAX_DITHER_PERCENT);
            case DETAIL -> List.of(ProfileSchema.MAX_CLUSTERS, ProfileSchema.MIN_CLUSTER_SIZE);
            case MATERIAL_VALUES -> List.of(ProfileSchema.MAX_VALUES);
            case SEAM -> List.of(ProfileSchema.TILE_SIZE);
            case ALPHA,
                    MIXELS,
                    SPRITE_COLORS,
                    CELL_COLORS,
                    SUB_PALETTES,
                    ORPHAN,
                    BANDING,
                    PILLOW,
                    CONTRAST,
                    ISO_SLOPE -> List.of();
        };
    }

    StyleRule createRule(StyleProfile profile, ParameterTexts values) {
        return switch (this) {
            case ALPHA -> new AlphaRule();
            case SIZE -> new SizeRule(values.get(ProfileSchema.SIZE_MULTIPLE), values.get(ProfileSchema.MAX_SIZES));
            case MIXELS -> new MixelsRule();
            case MASTER_PALETTE -> new MasterPaletteRule(profile.getGamut());
            case FRAME_COLORS ->
                new FrameColorsRule(values.get(ProfileSchema.MAX_COLORS), values.get(ProfileSchema.ACCENT_PERCENT));
            case SPRITE_COLORS, CELL_COLORS ->
                new CellColorsRule(profile.getColorModel(), profile.hasRule(SUB_PALETTES));
            case SUB_PALETTES ->
                new SubPalettesRule(
                        profile.getColorModel(), !profile.hasRule(CELL_COLORS) && !profile.hasRule(SPRITE_COLORS));
            case TILE_COUNT ->
                new TileCountRule(
                        profile.getColorModel(),
                        values.get(ProfileSchema.MAX_TILES),
                        values.get(ProfileSchema.ALLOW_FLIPS));
            case SCANLINE ->
                new ScanlineRule(
                        values.get(ProfileSchema.MAX_SPRITE_SIZE)
                                .union(profile.getColorModel().cellSize()),
                        values.get(ProfileSchema.SPRITES_PER_LINE),
                        values.get(ProfileSchema.TOTAL_SPRITES),
                        values.get(ProfileSchema.PIXELS_PER_LINE));
            case ORPHAN -> new OrphanPixelRule();
            case JAGGY -> new JaggyRule(values.get(ProfileSchema.CHECK_DOUBLED_CORNERS));
            case BANDING -> new BandingRule();
            case PILLOW -> new PillowShadingRule();
            case OUTLINE -> new OutlineRule(values.get(ProfileSchema.OUTLINE_POLICY));
            case DITHER_DENSITY -> new DitherRule(values.get(ProfileSchema.MAX_DITHER_PERCENT));
            case DETAIL ->
                new DetailRule(values.get(ProfileSchema.MAX_CLUSTERS), values.get(ProfileSchema.MIN_CLUSTER_SIZE));
            case MATERIAL_VALUES -> new MaterialValuesRule(values.get(ProfileSchema.MAX_VALUES));
            case CONTRAST -> new ContrastRule(profile.getGamut());
            case ISO_SLOPE -> new IsoSlopeRule();
            case SEAM -> new SeamRule(values.get(ProfileSchema.TILE_SIZE));
        };
    }
}
