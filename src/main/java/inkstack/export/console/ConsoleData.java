package inkstack.export.console;

import inkstack.color.Argb;
import inkstack.color.BuiltInPalettes;
import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.io.core.ByteWriter;
import inkstack.style.ConsolePlatform;
import inkstack.style.ProfileSchema;
import inkstack.style.StyleProfile;
import inkstack.style.convert.LightnessMapper;
import inkstack.style.hardware.HardwareColorModel;
import inkstack.style.hardware.PatternTable;
import inkstack.style.hardware.TileData;
import inkstack.style.hardware.TilePattern;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.Gamut;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Encodes a validated image in one console's data formats. */
final class ConsoleData {
    private static final int SHADE_COUNT = 4;
    private static final int SNES_SCREEN_TILES = 32;
    private static final int NES_BLACK = 0x0f;

    private final StyleProfile profile;
    private final ConsolePlatform platform;
    private final AnalyzedFrame frame;
    private final TileData layout;
    private final boolean allowsFlips;

    ConsoleData(StyleProfile profile, AnalyzedFrame frame, TileData layout, boolean allowsFlips) {
        this.profile = profile;
        this.frame = frame;
        this.allowsFlips = allowsFlips;
        platform = profile.get(ProfileSchema.CONSOLE);
        this.layout = profile.get(ProfileSchema.CONVERT_BY_LIGHTNESS)
                        && !layout.colorModel().isSpriteMode()
                ? sortByShade(layout)
                : layout;
    }

    List<TilePattern> getAllPatterns() {
        return layout.tiles().stream().map(TileData.Tile::values).toList();
    }

    PatternTable createPatternTable() {
        return PatternTable.of(layout.tiles(), allowsFlips);
    }

    /**
     * Returns the files that accompany the deduplicated tiles, by extension. {@code frameHeight} is the height of one
     * frame in the sheet.
     */
    Map<String, byte[]> encodeAuxiliaryFiles(int frameHeight) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        switch (platform) {
            case NES -> {
                files.put(".nam", encodeMap(1, (tileIndex, _, _, _) -> tileIndex));
                files.put(
                        ".atr",
                        layout.colorModel().isSpriteMode()
                                ? encodeMap(1, (_, palette, x, y) -> y << 7 | x << 6 | palette)
                                : encodeNesAttributes(frameHeight));
            }
            case GAMEBOY, GBC -> {
                files.put(".tilemap", encodeMap(1, (tileIndex, _, _, _) -> tileIndex));
                if (platform == ConsolePlatform.GBC || layout.colorModel().isSpriteMode()) {
                    files.put(
                            ".attrmap",
                            encodeMap(
                                    1,
                                    (tileIndex, palette, x, y) -> y << 6
                                            | x << 5
                                            | (platform == ConsolePlatform.GBC
                                                    ? tileIndex >> 8 << 3 | palette
                                                    : palette << 4)));
                }
            }
            case SNES -> {
                boolean isSprites = layout.colorModel().isSpriteMode();
                byte[] entries = encodeMap(
                        2,
                        (tileIndex, palette, x, y) -> y << 15 | x << 14 | palette << (isSprites ? 9 : 10) | tileIndex);
                files.put(".map", isSprites ? entries : splitIntoSnesScreens(entries, frameHeight));
            }
            case GENESIS ->
                files.put(
                        ".map",
                        encodeMap(2, (tileIndex, palette, x, y) -> palette << 13 | y << 12 | x << 11 | tileIndex));
            case SNES_MODE7 -> files.put(".map", encodeMap(1, (tileIndex, _, _, _) -> tileIndex));
            case NONE, PICO_8 -> throw new IllegalStateException(platform + " has no tile map");
        }
        files.put(".pal", platform == ConsolePlatform.GAMEBOY ? encodeShadeRegisters() : encodePalettes());
        return files;
    }

    /** Encodes one map entry from the index of its first tile, its sub-palette, and a flip bit per axis. */
    private interface MapEntryEncoder {
        int encode(int tileIndex, int palette, int flipX, int flipY);
    }

    private byte[] encodeMap(int bytesPerEntry, MapEntryEncoder encoder) {
        List<PatternTable.Entry> entries = createPatternTable().entries();
        TileAddressing addressing = TileAddressing.of(platform, layout.colorModel());
        return encodeIntegers(
                bytesPerEntry,
                IntStream.range(0, entries.size())
                        .map(tile -> encoder.encode(
                                addressing.getTileNumber(entries.get(tile).patternIndex(), 0, 0),
                                layout.tiles().get(tile).palette(),
                                entries.get(tile).flip().mirrorsX() ? 1 : 0,
                                entries.get(tile).flip().mirrorsY() ? 1 : 0)));
    }

    /**
     * Reorders a row-major map of over 32 columns into 32×32 screens: left to right, then top to bottom, for each frame.
     * Entries outside the image are 0.
     */
    private byte[] splitIntoSnesScreens(byte[] entries, int frameHeight) {
        int side = SNES_SCREEN_TILES;
        int columnCount = frame.getWidth() / HardwareColorModel.TILE_SIZE.width();
        if (columnCount <= side) {
            return entries;
        }
        int rowCount = frameHeight / HardwareColorModel.TILE_SIZE.height();
        int screenColumns = Math.ceilDiv(columnCount, side);
        int screensPerFrame = screenColumns * Math.ceilDiv(rowCount, side);
        byte[] screens = new byte[frame.getHeight() / frameHeight * screensPerFrame * side * side * Short.BYTES];
        for (int entry = 0; entry < entries.length / Short.BYTES; entry++) {
            int column = entry % columnCount;
            int row = entry / columnCount % rowCount;
            int frame = entry / columnCount / rowCount;
            int screen = frame * screensPerFrame + row / side * screenColumns + column / side;
            int target = (screen * side + row % side) * side + column % side;
            System.arraycopy(entries, entry * Short.BYTES, screens, target * Short.BYTES, Short.BYTES);
        }
        return screens;
    }

    /**
     * Encodes 64 bytes per frame, each for 32×32 pixels. From the low bits up: top left, top right, bottom left, bottom
     * right.
     */
    private byte[] encodeNesAttributes(int frameHeight) {
        byte[] attributes = new byte[64 * (frame.getHeight() / frameHeight)];
        for (TileData.Tile tile : layout.tiles()) {
            int x = tile.area().x();
            int y = tile.area().y() % frameHeight;
            attributes[tile.area().y() / frameHeight * 64 + y / 32 * 8 + x / 32] |=
                    (byte) (tile.palette() << (y / 16 % 2 * 4 + x / 16 % 2 * 2));
        }
        return attributes;
    }

    /** Encodes every slot of the used sub-palettes or, on the NES, of all four. */
    private byte[] encodePalettes() {
        int slotCount = layout.colorModel().getSlotCount();
        int paletteCount = platform == ConsolePlatform.NES
                ? layout.colorModel().paletteCount()
                : layout.palettes().size();
        IntStream colorIds = IntStream.range(0, paletteCount * slotCount)
                .map(entry -> entry / slotCount < layout.palettes().size()
                        ? layout.getColorId(entry / slotCount, entry % slotCount)
                        : entry % slotCount == 0 ? layout.backdrop() : TileData.UNUSED);
        return encodeIntegers(
                platform == ConsolePlatform.NES ? 1 : 2,
                colorIds.map(colorId -> encodeColor(colorId < 0 ? Argb.BLACK : frame.getColor(colorId))));
    }

    private int encodeColor(int color) {
        if (platform == ConsolePlatform.NES) {
            // $0D is also black, but its signal level disturbs sync on some televisions.
            Palette masterPalette =
                    Objects.requireNonNullElseGet(profile.getGamut().masterPalette(), () -> BuiltInPalettes.get("nes"));
            int entry = new NearestColorSearch(masterPalette, -1).findNearestIndex(color);
            return masterPalette.size() > NES_BLACK && masterPalette.get(entry) == masterPalette.get(NES_BLACK)
                    ? NES_BLACK
                    : entry;
        }
        Gamut gamut = new Gamut(null, platform == ConsolePlatform.GENESIS ? 3 : 5);
        int red = gamut.toChannelLevel(Argb.red(color));
        int green = gamut.toChannelLevel(Argb.green(color));
        int blue = gamut.toChannelLevel(Argb.blue(color));
        return platform == ConsolePlatform.GENESIS ? blue << 9 | green << 5 | red << 1 : blue << 10 | green << 5 | red;
    }

    /** Encodes BGP, or OBP0 and OBP1: a two-bit shade per pixel value. */
    private byte[] encodeShadeRegisters() {
        IntUnaryOperator shadeOf = createShadeLookup();
        return encodeIntegers(
                1,
                layout.palettes().stream()
                        .mapToInt(row -> IntStream.range(0, SHADE_COUNT)
                                .map(value -> (frame.getColorIds().contains(row.get(value))
                                                ? shadeOf.applyAsInt(row.get(value))
                                                : value)
                                        << (2 * value))
                                .sum()));
    }

    /**
     * Renumbers a background's pixel values to equal their shades under the default BGP of $E4. Transparency gets value
     * 0, and the rest follow from light to dark.
     */
    private TileData sortByShade(TileData indexed) {
        if (indexed.palettes().size() > 1) {
            return indexed;
        }
        boolean hasTransparency = indexed.getColorId(0, 0) == AnalyzedFrame.TRANSPARENT;
        IntUnaryOperator shadeOf = createShadeLookup();
        IntUnaryOperator valueOf = hasTransparency
                ? colorId -> (int) frame.getColorIds().stream()
                        .filter(other -> shadeOf.applyAsInt(other) <= shadeOf.applyAsInt(colorId))
                        .count()
                : shadeOf;
        int[] valueMap = indexed.palettes().getFirst().stream()
                .mapToInt(colorId -> frame.getColorIds().contains(colorId) ? valueOf.applyAsInt(colorId) : 0)
                .toArray();
        List<Integer> row = new ArrayList<>(Collections.nCopies(SHADE_COUNT, TileData.UNUSED));
        row.set(0, hasTransparency ? AnalyzedFrame.TRANSPARENT : TileData.UNUSED);
        frame.getColorIds().stream().forEach(colorId -> row.set(valueOf.applyAsInt(colorId), colorId));
        return new TileData(
                indexed.colorModel(),
                indexed.backdrop(),
                List.of(row),
                indexed.tiles().stream()
                        .map(tile ->
                                new TileData.Tile(tile.area(), 0, tile.values().map(value -> valueMap[value])))
                        .toList());
    }

    /**
     * Returns a function from a used color id to its shade, 0 being the lightest. A palette of exactly four colors
     * defines the four shades.
     */
    private IntUnaryOperator createShadeLookup() {
        int[] usedColors =
                LightnessMapper.sortLightestFirst(frame.getColorIds().stream().map(frame::getColor));
        int[] paletteColors = LightnessMapper.sortLightestFirst(
                IntStream.range(0, frame.getPalette().size())
                        .filter(index -> frame.toColorId(index) != AnalyzedFrame.TRANSPARENT)
                        .map(frame::getColor));
        int[] shadeIndices = LightnessMapper.matchShades(
                usedColors,
                paletteColors.length == SHADE_COUNT
                        ? paletteColors
                        : BuiltInPalettes.get("gameboy").toArray());
        List<Integer> colors = Arrays.stream(usedColors).boxed().toList();
        return colorId -> shadeIndices[colors.indexOf(frame.getColor(colorId))];
    }

    private byte[] encodeIntegers(int bytesPerEntry, IntStream values) {
        ByteWriter out = new ByteWriter();
        values.forEachOrdered(value -> {
            if (bytesPerEntry == 1) {
                out.writeUint8(value);
            } else {
                out.writeUint16(platform == ConsolePlatform.GENESIS ? Short.reverseBytes((short) value) : value);
            }
        });
        return out.toBytes();
    }
}
