package inkstack.export.console;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Argb;
import inkstack.color.BuiltInPalettes;
import inkstack.color.Palette;
import inkstack.color.QuantizationOptions;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.export.ExportJob;
import inkstack.export.ExportPart;
import inkstack.export.Exporter;
import inkstack.export.OutputTransaction;
import inkstack.io.console.TileDecoder;
import inkstack.io.core.AtomicFile;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import inkstack.raster.Rect;
import inkstack.style.BuiltInProfiles;
import inkstack.style.DocumentStyle;
import inkstack.style.ProfileJson;
import inkstack.style.ProfileSchema;
import inkstack.style.StyleProfile;
import inkstack.style.convert.StyledSpriteFactory;
import inkstack.style.hardware.HardwareColorModel;
import inkstack.testing.AsciiImages;
import inkstack.testing.CliExportFixture;
import inkstack.testing.ReferenceConsoleRenderer;
import inkstack.testing.SpriteFixtures;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests console exports by decoding them as the hardware would. */
class ConsoleExportTest {
    @TempDir
    Path directory;

    private Function<String, byte[]> export(Exporter exporter, Sprite sprite, boolean withMap) {
        Path mainPath = directory.resolve("art." + exporter.getExtensions().getFirst());
        ParameterTexts options =
                withMap ? ParameterTexts.NONE.with(ConsoleTileExporter.MAP, true) : ParameterTexts.NONE;
        OutputTransaction.write(
                exporter.planOutputs(new ExportJob(List.of(ExportPart.of("art", sprite)), mainPath, options, _ -> {})),
                List.of());
        return extension -> AtomicFile.read(directory.resolve("art." + extension));
    }

    /**
     * Creates a valid image with repeated, flipped and recolored tiles, whose palette order does not reveal the
     * sub-palettes.
     */
    private static Sprite createValidScreen(String style, int width, int height) {
        StyleProfile profile = BuiltInProfiles.get(style);
        HardwareColorModel hardware = profile.getColorModel();
        Random random = new Random(11);
        Palette palette = Palette.of(
                Arrays.stream(StyledSpriteFactory.createPalette(profile).toArray())
                        .distinct()
                        .toArray());
        int colorCount = Math.min(hardware.getSlotCount(), 6);
        List<int[]> subPalettes = Stream.generate(() -> IntStream.concat(
                                IntStream.of(2),
                                random.ints(0, palette.size())
                                        .filter(index -> index != 2)
                                        .distinct()
                                        .limit(colorCount - 1))
                        .toArray())
                .limit(hardware.paletteCount())
                .toList();
        List<IndexedImage> tiles = Stream.generate(
                        () -> AsciiImages.createNoise(random, 8, 8, colorCount, IndexedImage.OPAQUE))
                .limit(5)
                .toList();
        int transparentIndex = hardware.isSpriteMode() ? 2 : IndexedImage.OPAQUE;
        IndexedImage.Builder image = IndexedImage.builder(width, height, transparentIndex);
        for (int y = 0; y < height; y += 8) {
            for (int x = 0; x < width; x += 8) {
                IndexedImage tile = Orientation.of(false, random.nextBoolean(), random.nextBoolean())
                        .apply(tiles.get(random.nextInt(5)));
                image.paste(
                        tile.remap(subPalettes.get((x / 16 + y / 16 * 3) % subPalettes.size()), transparentIndex),
                        x,
                        y);
            }
        }
        Sprite sprite = Sprite.of(image.build(), palette);
        return DocumentStyle.of(sprite).withProfile(profile).applyTo(sprite);
    }

    private static void assertDecodesTo(Sprite sprite, IntUnaryOperator colorEncoder, IntBinaryOperator decoded) {
        ArgbImage expected = Composition.of(sprite, 0).renderArgb();
        assertThat(IntStream.range(0, expected.getPixels().length)
                        .map(i -> decoded.applyAsInt(i % expected.getWidth(), i / expected.getWidth()))
                        .toArray())
                .isEqualTo(Arrays.stream(expected.getPixels()).map(colorEncoder).toArray());
    }

    private static int getBit(byte[] data, int offset, int x) {
        return data[offset] >> (7 - x) & 1;
    }

    private static int applyFlip(int position, int flag) {
        return flag == 0 ? position % 8 : 7 - position % 8;
    }

    private static int readWord(byte[] data, int wordIndex, ByteOrder order) {
        return ByteBuffer.wrap(data).order(order).getChar(2 * wordIndex);
    }

    private static int toBgr555(int color) {
        return Argb.blue(color) / 8 * 1024 + Argb.green(color) / 8 * 32 + Argb.red(color) / 8;
    }

    @Test
    void suggestsFramePlaceholderWhenTotalHeightExceedsLimit(@TempDir Path tempDirectory) {
        CliExportFixture cli = new CliExportFixture(tempDirectory);
        cli.saveSprite(
                "long.aseprite",
                Sprite.ofFrames(Collections.nCopies(17, IndexedImage.createBlank(8, 1024, 0)), AsciiImages.PALETTE));
        assertThat(cli.runExpectingError("export @long.aseprite -o @long.chr"))
                .contains("total frame height", "{frame}");
    }

    @Test
    void nesDataDecodesToSourceImage() {
        Sprite sprite = createValidScreen("nes-background", 256, 240);
        var files = export(ConsoleTileExporter.NES, sprite, true);
        byte[] chr = files.apply("chr");
        byte[] nametable = files.apply("nam");
        byte[] attributes = files.apply("atr");
        byte[] colors = files.apply("pal");
        assertThat(List.of(chr.length, nametable.length, attributes.length, colors.length))
                .containsExactly(20 * 16, 960, 64, 16);
        assertDecodesTo(
                sprite, color -> color, ReferenceConsoleRenderer.renderNes(chr, nametable, attributes, colors)::get);
    }

    @Test
    void nesSpritesDecodeWithTheirFlips() {
        Sprite sprite = createValidScreen("nes-sprite", 32, 24);
        var files = export(ConsoleTileExporter.NES, sprite, true);
        byte[] chr = files.apply("chr");
        byte[] nametable = files.apply("nam");
        byte[] attributes = files.apply("atr");
        byte[] colors = files.apply("pal");
        Palette master = BuiltInPalettes.get("nes");
        assertDecodesTo(sprite, color -> color, (x, y) -> {
            int flags = attributes[y / 8 * 4 + x / 8];
            int row = 16 * nametable[y / 8 * 4 + x / 8] + applyFlip(y, flags & 0x80);
            int value =
                    getBit(chr, row, applyFlip(x, flags & 0x40)) + 2 * getBit(chr, row + 8, applyFlip(x, flags & 0x40));
            return value == 0 ? Argb.TRANSPARENT : master.get(colors[4 * (flags & 3) + value]);
        });
    }

    @Test
    void gameBoyValuesAreShades() {
        Sprite sprite = createValidScreen("gameboy-background", 32, 16);
        var files = export(ConsoleTileExporter.GAME_BOY, sprite, true);
        byte[] tiles = files.apply("2bpp");
        byte[] map = files.apply("tilemap");
        assertThat(files.apply("pal")).containsExactly(0xe4);
        assertDecodesTo(sprite, color -> color, (x, y) -> {
            int row = 16 * map[y / 8 * 4 + x / 8] + y % 8 * 2;
            return sprite.palette().get(getBit(tiles, row, x % 8) + 2 * getBit(tiles, row + 1, x % 8));
        });
    }

    @Test
    void gameBoyColorDataDecodesToSourceImage() {
        Sprite sprite = createValidScreen("gbc-background", 64, 32);
        var files = export(ConsoleTileExporter.GAME_BOY, sprite, true);
        byte[] tiles = files.apply("2bpp");
        byte[] map = files.apply("tilemap");
        byte[] attributes = files.apply("attrmap");
        byte[] colors = files.apply("pal");
        assertDecodesTo(sprite, ConsoleExportTest::toBgr555, (x, y) -> {
            int flags = attributes[y / 8 * 8 + x / 8];
            int row = 16 * map[y / 8 * 8 + x / 8] + 2 * applyFlip(y, flags & 0x40);
            return readWord(
                    colors,
                    4 * (flags & 7)
                            + getBit(tiles, row, applyFlip(x, flags & 0x20))
                            + 2 * getBit(tiles, row + 1, applyFlip(x, flags & 0x20)),
                    ByteOrder.LITTLE_ENDIAN);
        });
    }

    @Test
    void snesDataDecodesToSourceImage() {
        Sprite sprite = createValidScreen("snes", 64, 32);
        var files = export(ConsoleTileExporter.SNES, sprite, true);
        byte[] tiles = files.apply("4bpp");
        byte[] map = files.apply("map");
        byte[] colors = files.apply("pal");
        assertDecodesTo(sprite, ConsoleExportTest::toBgr555, (x, y) -> {
            int entry = readWord(map, y / 8 * 8 + x / 8, ByteOrder.LITTLE_ENDIAN);
            int row = 32 * (entry & 0x3ff) + 2 * applyFlip(y, entry & 0x8000);
            int column = applyFlip(x, entry & 0x4000);
            int value = getBit(tiles, row, column)
                    + 2 * getBit(tiles, row + 1, column)
                    + 4 * getBit(tiles, row + 16, column)
                    + 8 * getBit(tiles, row + 17, column);
            return readWord(colors, value == 0 ? 0 : 16 * (entry >> 10 & 7) + value, ByteOrder.LITTLE_ENDIAN);
        });
    }

    @Test
    void mode7DataDecodesToSourceImage() {
        Sprite sprite = createValidScreen("snes-mode7", 32, 16);
        var files = export(ConsoleTileExporter.SNES, sprite, true);
        byte[] tiles = files.apply("4bpp");
        byte[] map = files.apply("map");
        byte[] colors = files.apply("pal");
        assertDecodesTo(
                sprite,
                ConsoleExportTest::toBgr555,
                (x, y) -> readWord(
                        colors,
                        tiles[64 * map[y / 8 * 4 + x / 8] + y % 8 * 8 + x % 8] & 0xff,
                        ByteOrder.LITTLE_ENDIAN));
    }

    @Test
    void genesisDataDecodesToSourceImage() {
        Sprite sprite = createValidScreen("genesis", 64, 32);
        var files = export(ConsoleTileExporter.GENESIS, sprite, true);
        byte[] tiles = files.apply("gen");
        byte[] map = files.apply("map");
        byte[] colors = files.apply("pal");
        assertDecodesTo(
                sprite,
                color -> Argb.blue(color) / 32 * 512 + Argb.green(color) / 32 * 32 + Argb.red(color) / 32 * 2,
                (x, y) -> {
                    int entry = readWord(map, y / 8 * 8 + x / 8, ByteOrder.BIG_ENDIAN);
                    int column = applyFlip(x, entry & 0x800);
                    int value = tiles[32 * (entry & 0x7ff) + 4 * applyFlip(y, entry & 0x1000) + column / 2]
                                    >> (column % 2 == 0 ? 4 : 0)
                            & 15;
                    return readWord(colors, value == 0 ? 0 : 16 * (entry >> 13 & 3) + value, ByteOrder.BIG_ENDIAN);
                });
    }

    @Test
    void rawTilesHoldIndicesWithinTheirSubPalette() {
        Sprite sprite = Sprite.of(
                parseImage(IndexedImage.OPAQUE, "0123012305670567").crop(Rect.ofSize(16, 8)), AsciiImages.PALETTE);
        byte[] chr = export(ConsoleTileExporter.NES, sprite, false).apply("chr");
        assertThat(new byte[] {chr[0], chr[8], chr[16], chr[24]}).containsExactly(0x55, 0x33, 0x55, 0x33);
        assertThat(export(ConsoleTileExporter.GAME_BOY, sprite.withSize(8, 8), false)
                        .apply("2bpp"))
                .startsWith(0x55, 0x33)
                .hasSize(16);
    }

    @Test
    void encodesGraysByShadeRegardlessOfPaletteOrder() {
        Sprite opaque = Sprite.of(
                parseImage(IndexedImage.OPAQUE, "32103210").crop(Rect.ofSize(8, 8)),
                Palette.parse("000000 555555 aaaaaa ffffff"));
        Sprite transparent = Sprite.of(
                parseImage(".321.321").crop(Rect.ofSize(8, 8)), Palette.parse("00000000 000000 808080 ffffff"));
        assertThat(export(ConsoleTileExporter.GAME_BOY, opaque, false).apply("2bpp"))
                .startsWith(0x55, 0x33);
        assertThat(export(ConsoleTileExporter.GAME_BOY, transparent, false).apply("2bpp"))
                .startsWith(0x55, 0x33);
    }

    @Test
    void importedTilesExportAsTheSameBytes() {
        for (int count : List.of(1, 7, 32, 50)) {
            byte[] tiles = new byte[16 * count];
            new Random(count).nextBytes(tiles);
            assertThat(export(
                                    ConsoleTileExporter.NES,
                                    TileDecoder.CHR
                                            .decode(tiles)
                                            .convert(QuantizationOptions.DEFAULT)
                                            .sprite(),
                                    false)
                            .apply("chr"))
                    .isEqualTo(tiles);
            assertThat(export(
                                    ConsoleTileExporter.GAME_BOY,
                                    TileDecoder.TWO_BPP
                                            .decode(tiles)
                                            .convert(QuantizationOptions.DEFAULT)
                                            .sprite(),
                                    false)
                            .apply("2bpp"))
                    .isEqualTo(tiles);
        }
        assertThatThrownBy(() -> TileDecoder.CHR.decode(new byte[17])).hasMessageContaining("17 bytes");
    }

    @Test
    void rejectsRuleViolationWithCellPosition() {
        Sprite sprite = Sprite.of(
                parseImage(IndexedImage.OPAQUE, "1111111112345111").crop(Rect.ofSize(16, 8)), AsciiImages.PALETTE);
        assertThatThrownBy(() -> export(ConsoleTileExporter.NES, sprite, false))
                .isInstanceOf(InvalidRequestException.class)
                .hasMessageContaining("cell at 8, 0 uses 5 colors");
        assertThatThrownBy(() -> export(ConsoleTileExporter.NES, sprite.withSize(12, 8), false))
                .hasMessageContaining("12×8");
        assertThatThrownBy(() -> export(new Pico8CartridgeExporter(), sprite, false))
                .hasMessageContaining("is not in the master palette");
        assertThat(directory).isEmptyDirectory();
    }

    @Test
    void cartridgeExportPreservesCodeMapAndOtherSprites() throws IOException {
        String prefix = "pico-8 cartridge // http://www.pico-8.com\nversion 41\n__lua__\nprint(\"★\")\n__gfx__\n";
        String suffix = "1".repeat(128) + "\n__map__\n0102\n";
        Files.writeString(directory.resolve("art.p8"), prefix + ("7".repeat(128) + "\n").repeat(8) + suffix);
        export(new Pico8CartridgeExporter(), Sprite.of(parseImage(3, "8c.f"), BuiltInPalettes.get("pico-8")), false);
        assertThat(Files.readString(directory.resolve("art.p8")))
                .isEqualTo(prefix + "8c0f0000" + "7".repeat(120) + "\n"
                        + ("0".repeat(8) + "7".repeat(120) + "\n").repeat(7) + suffix);
    }

    private List<String> exportOverFilledCartridge(Sprite sprite) throws IOException {
        Path cartridge = directory.resolve("art.p8");
        Files.writeString(cartridge, "pico-8 cartridge\nversion 41\n__gfx__\n" + ("c".repeat(128) + "\n").repeat(128));
        export(new Pico8CartridgeExporter(), sprite, false);
        return Files.readAllLines(cartridge).subList(3, 131);
    }

    @Test
    void cartridgeExportChangesOnlyTheCellsOfFrames() throws IOException {
        IndexedImage frame =
                IndexedImage.builder(16, 16, 0).fill(Rect.ofSize(8, 16), 8).build();
        List<String> subPalettes = exportOverFilledCartridge(
                Sprite.ofFrames(Collections.nCopies(9, frame), BuiltInPalettes.get("pico-8")));
        assertThat(subPalettes.subList(0, 16)).containsOnly("8888888800000000".repeat(8));
        assertThat(subPalettes.subList(16, 32)).containsOnly("8888888800000000" + "c".repeat(112));
        assertThat(subPalettes.subList(32, 128)).containsOnly("c".repeat(128));
    }

    @Test
    void cartridgeExportSkipsBlankTilesInRowsSharedWithTheMap() throws IOException {
        IndexedImage sheet = IndexedImage.builder(128, 128, 0).set(8, 64, 7).build();
        List<String> subPalettes = exportOverFilledCartridge(Sprite.of(sheet, BuiltInPalettes.get("pico-8")));
        assertThat(subPalettes.subList(0, 64)).containsOnly("0".repeat(128));
        assertThat(subPalettes.get(64)).isEqualTo("c".repeat(8) + "70000000" + "c".repeat(112));
        assertThat(subPalettes.subList(65, 72)).containsOnly("c".repeat(8) + "00000000" + "c".repeat(112));
        assertThat(subPalettes.subList(72, 128)).containsOnly("c".repeat(128));
    }

    @Test
    void trueColorGameBoyArtHasItsLightestShadeAtValueZero() throws IOException {
        int[] greens = {0xff9bbc0f, 0xff8bac0f, 0xff306230, 0xff0f380f};
        BufferedImage image = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 64).forEach(pixel -> image.setRGB(pixel % 8, pixel / 8, greens[pixel % 4]));
        ImageIO.write(image, "png", directory.resolve("greens.png").toFile());
        new CliExportFixture(directory).runExpectingSuccess("export @greens.png -o @greens.2bpp");
        assertThat(directory.resolve("greens.2bpp"))
                .hasBinaryContent(HexFormat.of().parseHex("5533".repeat(8)));
    }

    @Test
    void indexedGameBoyArtKeepsItsIndices() throws IOException {
        byte[] levels = {0, 85, (byte) 170, (byte) 255};
        BufferedImage image = new BufferedImage(
                8, 8, BufferedImage.TYPE_BYTE_INDEXED, new IndexColorModel(8, 4, new byte[4], levels, new byte[4]));
        IntStream.range(0, 64).forEach(pixel -> image.getRaster().setSample(pixel % 8, pixel / 8, 0, pixel % 4));
        ImageIO.write(image, "gif", directory.resolve("greens.gif").toFile());
        new CliExportFixture(directory).runExpectingSuccess("export @greens.gif -o @greens.2bpp");
        assertThat(directory.resolve("greens.2bpp"))
                .hasBinaryContent(HexFormat.of().parseHex("5533".repeat(8)));
    }

    private static int decodeSnesValue(byte[] tiles, int tile, int x, int y) {
        int row = 32 * tile + 2 * y;
        return getBit(tiles, row, x)
                + 2 * getBit(tiles, row + 1, x)
                + 4 * getBit(tiles, row + 16, x)
                + 8 * getBit(tiles, row + 17, x);
    }

    @Test
    void largeSnesSpritesAreLaidOutInATableOf16Columns() {
        StyleProfile builtIn = BuiltInProfiles.get("snes-sprite");
        StyleProfile profile =
                new StyleProfile(builtIn.general().withText(ProfileSchema.CELL_SIZE, "16x16"), builtIn.rules());
        IndexedImage image = AsciiImages.createNoise(new Random(5), 80, 32, 4, 0);
        Sprite plain = Sprite.of(image, Palette.parse("00000000 ff0000 00ff00 0000ff"));
        var files = export(
                ConsoleTileExporter.SNES,
                DocumentStyle.of(plain).withProfile(profile).applyTo(plain),
                true);
        byte[] tiles = files.apply("4bpp");
        byte[] map = files.apply("map");
        int[] firstTiles = IntStream.range(0, 10)
                .map(entry -> readWord(map, entry, ByteOrder.LITTLE_ENDIAN))
                .toArray();
        assertThat(firstTiles).containsExactly(0, 2, 4, 6, 8, 10, 12, 14, 32, 34);
        assertThat(IntStream.range(0, 80 * 32).allMatch(pixel -> {
                    int x = pixel % 80;
                    int y = pixel / 80;
                    int tile = firstTiles[y / 16 * 5 + x / 16] + y % 16 / 8 * 16 + x % 16 / 8;
                    return decodeSnesValue(tiles, tile, x % 8, y % 8) == image.get(x, y);
                }))
                .isTrue();
    }

    @Test
    void wideSnesMapsAreSplitIntoScreensOf32By32() {
        Sprite sprite = createValidScreen("snes", 320, 272);
        var files = export(ConsoleTileExporter.SNES, sprite, true);
        byte[] tiles = files.apply("4bpp");
        byte[] map = files.apply("map");
        byte[] colors = files.apply("pal");
        assertThat(map).hasSize(4 * 2048);
        assertDecodesTo(sprite, ConsoleExportTest::toBgr555, (x, y) -> {
            int entry = readWord(
                    map, y / 256 * 0x800 + x / 256 * 0x400 + y % 256 / 8 * 32 + x % 256 / 8, ByteOrder.LITTLE_ENDIAN);
            int value =
                    decodeSnesValue(tiles, entry & 0x3ff, applyFlip(x, entry & 0x4000), applyFlip(y, entry & 0x8000));
            return readWord(colors, value == 0 ? 0 : 16 * (entry >> 10 & 7) + value, ByteOrder.LITTLE_ENDIAN);
        });
    }

    @Test
    void exportsOverlayLayersAsSpritesFromFrontToBack() {
        StyleProfile profile = ProfileJson.read("{extends: \"nes-sprite\", sprite-per-layer: true}");
        int[] colorNumbers = {0x0f, 0x11, 0x21, 0x31, 0x16, 0x27};
        Palette nesPalette = profile.getPalette().orElseThrow();
        IndexedImage body = IndexedImage.builder(16, 8, 0)
                .fill(new Rect(0, 0, 16, 8), 1)
                .set(13, 1, 2)
                .set(9, 6, 3)
                .build();
        IndexedImage face = IndexedImage.builder(16, 8, 0)
                .fill(new Rect(12, 0, 4, 4), 4)
                .set(14, 2, 5)
                .build();
        Sprite layered = SpriteFixtures.createLayered(body, face)
                .withPalette(Palette.of(
                        Arrays.stream(colorNumbers).map(nesPalette::get).toArray()));
        Function<String, byte[]> files = export(
                ConsoleTileExporter.NES,
                DocumentStyle.of(layered).withProfile(profile).applyTo(layered),
                true);

        byte[] tiles = files.apply("chr");
        byte[] map = files.apply("nam");
        byte[] attributes = files.apply("atr");
        byte[] palettes = files.apply("pal");
        assertThat(map).hasSize(4);
        for (int entry = 0; entry < map.length; entry++) {
            for (int pixel = 0; pixel < 64; pixel++) {
                int column = (attributes[entry] & 0x40) == 0 ? pixel % 8 : 7 - pixel % 8;
                int offset = 16 * map[entry] + ((attributes[entry] & 0x80) == 0 ? pixel / 8 : 7 - pixel / 8);
                int value = (tiles[offset] >> (7 - column) & 1) | (tiles[offset + 8] >> (7 - column) & 1) << 1;
                int expectedIndex = (entry < 2 ? face : body).get(entry % 2 * 8 + pixel % 8, pixel / 8);
                assertThat(value == 0 ? -1 : palettes[4 * (attributes[entry] & 3) + value] & 0xff)
                        .isEqualTo(expectedIndex == 0 ? -1 : colorNumbers[expectedIndex]);
            }
        }
    }
}
