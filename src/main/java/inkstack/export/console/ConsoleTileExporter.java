package inkstack.export.console;

import inkstack.document.ColorMode;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.export.DocumentChoices;
import inkstack.export.ExportJob;
import inkstack.export.ExportOutput;
import inkstack.export.Exporter;
import inkstack.export.SpriteFeature;
import inkstack.io.console.TileFormat;
import inkstack.io.encode.EncodableImage;
import inkstack.parameter.Parameter;
import inkstack.raster.RectFormatting;
import inkstack.style.BuiltInProfiles;
import inkstack.style.ConsolePlatform;
import inkstack.style.ProfileSchema;
import inkstack.style.RuleKind;
import inkstack.style.StyleProfile;
import inkstack.style.hardware.HardwareColorModel;
import inkstack.style.hardware.TileCountRule;
import inkstack.style.hardware.TileData;
import inkstack.style.hardware.TilePattern;
import inkstack.style.rule.AnalyzedFrame;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Exports console tile data and, optionally, the map, attributes and palettes. */
public final class ConsoleTileExporter extends Exporter {
    public static final ConsoleTileExporter NES =
            new ConsoleTileExporter("nes", "NES tiles", "chr", List.of("nes-background", "nes-sprite"));
    public static final ConsoleTileExporter GAME_BOY = new ConsoleTileExporter(
            "gameboy",
            "Game Boy tiles",
            "2bpp",
            List.of("gameboy-background", "gameboy-sprite", "gbc-background", "gbc-sprite"));
    public static final ConsoleTileExporter SNES =
            new ConsoleTileExporter("snes", "SNES tiles", "4bpp", List.of("snes", "snes-sprite", "snes-mode7"));
    public static final ConsoleTileExporter GENESIS =
            new ConsoleTileExporter("genesis", "Genesis tiles", "gen", List.of("genesis", "genesis-sprite"));

    public static final Parameter<Boolean> MAP =
            Parameter.ofBoolean("map", "Merge tiles, with map and palettes", false);
    public static final Parameter<Boolean> PAD = Parameter.ofBoolean("pad", "Pad to a multiple of 256 tiles", false);

    private static final int TILES_PER_BANK = 256;

    private final ConsoleProfiles profiles;
    private final Parameter<String> styleOption;

    private ConsoleTileExporter(String id, String title, String extension, List<String> profileNames) {
        super(id, title, "{name}." + extension, extension);
        profiles = new ConsoleProfiles(profileNames);
        styleOption = DocumentChoices.createParameter(
                "style",
                "Rules",
                profileNames,
                name -> BuiltInProfiles.get(name).getName());
    }

    @Override
    public List<Parameter<?>> getOptions() {
        return List.of(MAP, PAD, styleOption);
    }

    @Override
    public Set<SpriteFeature> getUnsupportedFeatures(ExportJob job) {
        return EnumSet.of(SpriteFeature.PIXEL_RATIO, SpriteFeature.COLOR_CYCLES);
    }

    @Override
    public List<ExportOutput> planOutputs(ExportJob job) {
        String selectedStyle = job.getOption(styleOption);
        StyleProfile profile = selectedStyle.equals(DocumentChoices.DOCUMENT)
                ? profiles.selectProfile(job.getSprite(), job.getOption(MAP))
                : BuiltInProfiles.get(selectedStyle);
        HardwareColorModel hardware = profile.getColorModel();
        Sprite sprite = job.getSprite();
        Optional<TileCountRule> tileCountRule = profile.findRule(TileCountRule.class);
        boolean allowsFlips = tileCountRule.map(TileCountRule::allowFlips).orElse(false);
        profiles.requireWithinHardwareLimits(profile, job.getOption(MAP));
        if (sprite.width() % hardware.getPatternSize().width() != 0
                || sprite.height() % hardware.getPatternSize().height() != 0) {
            throw new InvalidRequestException(
                    "canvas size is " + RectFormatting.formatSize(sprite.getBounds()) + "; expected a multiple of the "
                            + RectFormatting.formatSize(hardware.getPatternSize()) + " tile size");
        }
        // Tiles without a map have no colors or screen limits, and the sprites of a sheet are not displayed
        // simultaneously.
        Set<RuleKind> skippedRules = job.getOption(MAP)
                ? EnumSet.of(RuleKind.SCANLINE)
                : EnumSet.of(RuleKind.SCANLINE, RuleKind.MASTER_PALETTE, RuleKind.TILE_COUNT, RuleKind.SIZE);
        AnalyzedFrame sheet = HardwareRuleValidator.buildValidatedSheet(
                sprite, profile.filterRules(rule -> !skippedRules.contains(rule)));
        TileData layout = TileData.of(
                sheet,
                hardware,
                allowsFlips,
                job.getOption(MAP)
                        ? tileCountRule.map(TileCountRule::maxTiles).orElse(Integer.MAX_VALUE)
                        : Integer.MAX_VALUE);
        ConsolePlatform platform = profile.get(ProfileSchema.CONSOLE);
        // With a map, several sub-palettes are ordered so that recolored tiles merge.
        if ((platform == ConsolePlatform.GAMEBOY || platform == ConsolePlatform.GBC)
                && (!job.getOption(MAP) || layout.palettes().size() == 1)
                && LightnessOrder.isOrderAutomatic(sheet, layout, ColorMode.of(sprite))) {
            layout = LightnessOrder.sortLightestFirst(sheet, layout);
        }
        TileAddressing addressing = TileAddressing.of(platform, hardware);
        ConsoleData data = new ConsoleData(profile, sheet, layout, allowsFlips);
        List<TilePattern> patterns =
                job.getOption(MAP) ? data.createPatternTable().patterns() : data.getAllPatterns();
        int maxTileCount = profiles.findBuiltInProfile(profile)
                .findRule(TileCountRule.class)
                .orElseThrow()
                .maxTiles();
        if (job.getOption(MAP) && addressing.countTiles(patterns.size()) > maxTileCount) {
            throw new InvalidRequestException("the map needs " + addressing.countTiles(patterns.size())
                    + " tiles, including a blank tile; expected at most " + maxTileCount);
        }
        List<ExportOutput> outputs = new ArrayList<>(List.of(ExportOutput.ofBytes(
                        job.path(),
                        encodeTiles(patterns, addressing, ConsoleProfiles.getTileFormat(profile), job.getOption(PAD)))
                .withPreview(() -> EncodableImage.of(sprite, 0))));
        if (job.getOption(MAP)) {
            data.encodeAuxiliaryFiles(sheet.getHeight() / sprite.getFrameCount())
                    .forEach((suffix, bytes) -> outputs.add(ExportOutput.ofBytes(job.resolveSibling(suffix), bytes)));
        }
        return outputs;
    }

    private static byte[] encodeTiles(
            List<TilePattern> patterns, TileAddressing addressing, TileFormat format, boolean pad) {
        int tileSize = TileFormat.TILE_SIZE;
        int tileCount = addressing.countTiles(patterns.size());
        byte[] output = new byte
                [(pad ? Math.ceilDiv(tileCount, TILES_PER_BANK) * TILES_PER_BANK : tileCount)
                        * format.getBytesPerTile()];
        byte[] values = new byte[tileSize * tileSize];
        for (int patternIndex = 0; patternIndex < patterns.size(); patternIndex++) {
            TilePattern pattern = patterns.get(patternIndex);
            for (int column = 0; column < addressing.columnCount(); column++) {
                for (int row = 0; row < addressing.rowCount(); row++) {
                    for (int pixel = 0; pixel < values.length; pixel++) {
                        values[pixel] = (byte)
                                pattern.get(column * tileSize + pixel % tileSize, row * tileSize + pixel / tileSize);
                    }
                    int offset = addressing.getTileNumber(patternIndex, column, row) * format.getBytesPerTile();
                    System.arraycopy(format.encode(values), 0, output, offset, format.getBytesPerTile());
                }
            }
        }
        return output;
    }
}
