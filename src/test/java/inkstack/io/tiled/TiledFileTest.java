package inkstack.io.tiled;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.color.Palette;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.TileAnimation;
import inkstack.document.TileBlock;
import inkstack.document.TileLayout;
import inkstack.document.Tileset;
import inkstack.io.SpriteFiles;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.FileException;
import inkstack.io.core.LoadedSprite;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.PngWriter;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TiledFileTest {
    /** Two columns of 2×2 tiles, with margin 1 and spacing 1. */
    private static final IndexedImage SHEET =
            parseImage("fffffff", "f12f55f", "f34f55f", "fffffff", "f66f7.f", "f66f.7f", "fffffff");

    private static final String TILESET_BODY =
            "name='Ground' tilewidth='2' tileheight='2' margin='1' spacing='1'><image source='sheet.png'/>";
    private static final String TILESET = "<tileset firstgid='1' " + TILESET_BODY + "</tileset>";
    private static final int[] GIDS = {1, 0x80000001, 0x40000001, 0xa0000001, 0, 4};
    private static final IndexedImage EXPECTED = parseImage("122134", "344312", "31..7.", "42...7");

    private CliExportFixture cli;

    @BeforeEach
    void writeSheet(@TempDir Path directory) {
        cli = new CliExportFixture(directory);
        writeImage("sheet.png", SHEET, AsciiImages.PALETTE);
    }

    private void writeImage(String name, IndexedImage image, Palette palette) {
        AtomicFile.write(cli.resolvePath(name), out -> PngWriter.write(EncodableImage.of(image, palette), out));
    }

    private Path writeText(String name, String text) {
        AtomicFile.write(cli.resolvePath(name), text.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
        return cli.resolvePath(name);
    }

    private LoadedSprite openMap(String attributes, String body) {
        LoadedSprite loaded = SpriteFiles.open(writeText("map.tmx", "<map " + attributes + ">" + body + "</map>"));
        SpriteFixtures.assertValid(loaded.sprite());
        return loaded;
    }

    private static String formatGrid(int columnCount, int rowCount) {
        return "tilewidth='2' tileheight='2' width='%s' height='%s'".formatted(columnCount, rowCount);
    }

    private static String formatLayer(String attributes, int columnCount, int rowCount, String csv) {
        return "<layer %s width='%s' height='%s'><data encoding='csv'>%s</data></layer>"
                .formatted(attributes, columnCount, rowCount, csv);
    }

    private static void assertPixels(Sprite actual, IndexedImage expected) {
        assertThat(actual.getBounds()).isEqualTo(expected.getBounds());
        assertThat(CliExportFixture.getArgbPixels(actual, 0))
                .isEqualTo(CliExportFixture.getArgbPixels(Sprite.of(expected, AsciiImages.PALETTE), 0));
    }

    private static String encodeBase64(int[] gids, String compression) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(4 * gids.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(gids);
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(compressed);
            case "gzip" -> new GZIPOutputStream(compressed);
            default -> compressed;
        }) {
            out.write(compression.equals("zstd") ? Zstd.compress(bytes.array()) : bytes.array());
        }
        return Base64.getEncoder().encodeToString(compressed.toByteArray());
    }

    private static String formatBase64Layer(int[] gids, String compression) throws IOException {
        return "<layer width='3' height='2'><data encoding='base64' compression='%s'>\r\n %s\r\n</data></layer>"
                .formatted(compression, encodeBase64(gids, compression));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
    void readsEachCompressionInXmlAndJson(String compression) throws IOException {
        assertPixels(
                openMap(formatGrid(3, 2), TILESET + formatBase64Layer(GIDS, compression))
                        .sprite(),
                EXPECTED);

        writeText(
                "sets/ground.tsj",
                "{'type':'tileset','tilewidth':2,'tileheight':2,'margin':1,'spacing':1,'image':'../sheet.png'}");
        Path json = writeText("map.json", """
                {'type':'map','width':3,'height':2,'tilewidth':2,'tileheight':2,
                 'tilesets':[{'firstgid':1,'source':'sets/ground.tsj'}],
                 'layers':[{'type':'tilelayer','width':3,'height':2,'encoding':'base64','compression':'%s','data':'%s'}]}
                """.formatted(compression, encodeBase64(GIDS, compression)));
        assertPixels(SpriteFiles.open(json).sprite(), EXPECTED);
        assertThatThrownBy(() -> openMap(formatGrid(3, 2), TILESET + formatBase64Layer(new int[100_000], compression)))
                .isInstanceOf(FileException.class);
    }

    @Test
    void readsUncompressedEncodingsByContent() {
        List<String> gids =
                Arrays.stream(GIDS).mapToObj(Integer::toUnsignedString).toList();
        String elements = gids.stream().map(gid -> "<tile gid='" + gid + "'/>").collect(Collectors.joining());
        assertPixels(
                openMap(formatGrid(3, 2), TILESET + "<layer width='3' height='2'><data>" + elements + "</data></layer>")
                        .sprite(),
                EXPECTED);

        LoadedSprite loaded = SpriteFiles.open(writeText(
                "level.xml",
                "\uFEFF<?xml version='1.0'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'><!-- <a> --><map " + formatGrid(3, 2)
                        + ">" + TILESET + formatLayer("", 3, 2, String.join(",\r\n", gids)) + "</map>"));
        assertPixels(loaded.sprite(), EXPECTED);
        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.sprite().layers().getFirst().kind()).isEqualTo(Layer.Kind.TILEMAP);
        assertThat(loaded.sprite().tilesets().getFirst().metadata().blocks()).containsExactly(new TileBlock(1, 4, 2));
        assertThat(SpriteFixtures.flattenFrame(loaded.sprite(), 0)).isEqualTo(EXPECTED);
    }

    @Test
    void mergesTileSetsThatShareLayer() {
        writeImage("keyed.png", parseImage(IndexedImage.OPAQUE, "89", "98"), AsciiImages.PALETTE);
        writeText(
                "keyed.tsx",
                "<tileset name='Keyed' tilewidth='2' tileheight='2'><image source='keyed.png' trans='%06x'/></tileset>"
                        .formatted(AsciiImages.PALETTE.get(9) & 0xffffff));
        Sprite sprite = openMap(
                        formatGrid(2, 1),
                        TILESET + "<tileset firstgid='10' source='keyed.tsx'/>" + formatLayer("", 2, 1, "10,2"))
                .sprite();

        assertPixels(sprite, parseImage("8.55", ".855"));
        assertThat(sprite.tilesets()).hasSize(1);
        assertThat(sprite.tilesets().getFirst().metadata().blocks())
                .containsExactly(new TileBlock(1, 4, 2), new TileBlock(5, 1, 1));
    }

    @Test
    void positionsChunksOfInfiniteMap() {
        Sprite sprite =
                openMap(formatGrid(1, 1) + " infinite='1'", TILESET + """
                <layer><data encoding='csv'><chunk x='-2' y='-1' width='2' height='1'>0,2</chunk>
                <chunk x='16' y='0' width='1' height='1'>3</chunk></data></layer>""").sprite();

        IndexedImage.Builder expected = IndexedImage.builder(96, 64, 0);
        assertPixels(
                sprite,
                expected.fill(new Rect(30, 30, 2, 2), 5)
                        .fill(new Rect(64, 32, 2, 2), 6)
                        .build());
    }

    @Test
    void keepsGroupsAndListsLosses() {
        LoadedSprite loaded = openMap(
                formatGrid(1, 1),
                TILESET
                        + "<tileset firstgid='9' source='gone.tsx'/><group name='Roof' opacity='0.5' offsetx='1' locked='1'>"
                        + formatLayer(
                                "name='Shade' opacity='0.5' mode='multiply' visible='0' offsety='-1' tintcolor='#ff0000'",
                                1,
                                1,
                                "1")
                        + "</group><objectgroup name='Spawns'><object x='1' y='1'/></objectgroup>"
                        + formatLayer("", 1, 1, "7"));

        Layer group = loaded.sprite().layers().getFirst();
        Layer child = group.children().getFirst();
        assertThat(group.flags()).containsExactly(Layer.Flag.LOCKED);
        assertThat(child)
                .extracting(Layer::name, Layer::opacity, Layer::blendMode, Layer::isRendered)
                .containsExactly("Shade", 64, BlendMode.MULTIPLY, false);
        assertThat(loaded.sprite().getBounds()).isEqualTo(Rect.ofSize(3, 3));
        assertThat(child.getCel(0).getBounds()).isEqualTo(new Rect(1, 0, 2, 2));
        assertThat(loaded.warnings())
                .containsExactlyInAnyOrder(
                        "“gone.tsx” does not exist, so its unused tile set was left out",
                        "the tint color of “Shade” was left out",
                        "the object layer “Spawns” was left out",
                        "cells whose tile is in no tile set were left empty");
    }

    @Test
    void opensTileSetWithAnimation() {
        Sprite sprite = SpriteFiles.open(writeText("ground.tsx", "<tileset " + TILESET_BODY + """
                <tile id='1'><animation><frame tileid='1' duration='100'/><frame tileid='2' duration='250'/></animation></tile>
                </tileset>"""))
                .sprite();

        assertPixels(sprite, parseImage("1255", "3455", "667.", "66.7"));
        assertThat(sprite.tilesets().getFirst().metadata().animations())
                .containsExactly(new TileAnimation(2, List.of(2, 2, 3, 3, 3, 3, 3), 50));
    }

    @Test
    void rasterizesLayersThatNoTilemapRepresents() {
        LoadedSprite oversized = openMap(
                "tilewidth='1' tileheight='2' width='3' height='1' renderorder='left-down'",
                TILESET + formatLayer("name='Trees'", 3, 1, "1,2,0"));
        assertPixels(oversized.sprite(), parseImage("125", "345"));
        assertThat(oversized.warnings())
                .containsExactly("“Trees” became an image layer: its tiles do not line up with the 1×2 grid");

        LoadedSprite staggered =
                openMap(formatGrid(1, 2) + " orientation='staggered'", TILESET + formatLayer("", 1, 2, "2,3"));
        assertPixels(staggered.sprite(), parseImage("55.", "566", ".66"));
    }

    @Test
    void blendsTranslucentIsometricTiles() {
        writeImage("glass.png", parseImage("11112222", "11112222"), Palette.of(0, Argb.BLACK, 0x80ffffff));
        Sprite sprite = openMap(
                        "orientation='isometric' tilewidth='4' tileheight='2' width='2' height='1'",
                        "<tileset firstgid='1' tilewidth='4' tileheight='2'><image source='glass.png'/></tileset>"
                                + formatLayer("name='Floor'", 2, 1, "1,2"))
                .sprite();

        assertThat(Composition.of(sprite, 0).renderArgb().get(2, 1)).isEqualTo(0xff808080);
        assertThat(sprite.layers()).extracting(Layer::kind).containsExactly(Layer.Kind.TILEMAP, Layer.Kind.IMAGE);
    }

    @Test
    void readsBackExportedIsometricMap() {
        Sprite original = SpriteFiles.open(Path.of("samples/island.aseprite")).sprite();
        cli.saveSprite("island.aseprite", original);
        cli.runExpectingSuccess("export @island.aseprite -o @island.tmx --set extrude=1 --set cycles=false");
        LoadedSprite loaded = SpriteFiles.open(cli.resolvePath("island.tmx"));

        Tileset expected = original.tilesets().getFirst();
        Tileset actual = loaded.sprite().tilesets().getFirst();
        assertThat(loaded.warnings()).isEmpty();
        assertThat(actual.getLayout()).isEqualTo(TileLayout.DIMETRIC);
        assertThat(actual.tiles()).isEqualTo(expected.tiles());
        assertThat(actual.metadata().animations()).isEqualTo(expected.metadata().animations());
        assertThat(actual.metadata().terrains()).isEqualTo(expected.metadata().terrains());
        IndexedImage expectedPixels = SpriteFixtures.flattenFrame(original, 0);
        IndexedImage actualPixels = SpriteFixtures.flattenFrame(loaded.sprite(), 0);
        assertThat(actualPixels.crop(actualPixels.computeOpaqueBounds()))
                .isEqualTo(expectedPixels.crop(expectedPixels.computeOpaqueBounds()));

        Sprite tiles = SpriteFiles.open(cli.resolvePath("island.tsx")).sprite();
        SpriteFixtures.assertValid(tiles);
        IndexedImage sheet = SpriteFixtures.flattenFrame(tiles, 0);
        assertThat(sheet.crop(expected.getTileImage(2).getBounds().translate(2 * expected.getTileWidth(), 0)))
                .isEqualTo(expected.getTileImage(2));
    }

    @Test
    void readsReferencesOnlyAsImagesOrTileSets() {
        writeText("notes.txt", "private text");
        for (String tileset : List.of(
                "<tileset firstgid='1' source='notes.txt'/>",
                "<tileset firstgid='1' source='map.tmx'/>",
                TILESET.replace("sheet.png", "notes.txt"),
                TILESET.replace("sheet.png", "map.tmx"))) {
            assertThatThrownBy(() -> openMap(formatGrid(1, 1), tileset + formatLayer("", 1, 1, "1")))
                    .hasMessageContaining("unsupported file format")
                    .hasMessageNotContaining("private");
        }
        assertThatThrownBy(() -> SpriteFiles.open(writeText(
                        "entity.tmx",
                        "<!DOCTYPE map [<!ENTITY e SYSTEM 'notes.txt'>]><map " + formatGrid(1, 1) + ">&e;</map>")))
                .hasMessageContaining("invalid XML")
                .hasMessageNotContaining("private");
    }

    @Test
    void rejectsMapsPastLimits() {
        assertThatThrownBy(() -> openMap(formatGrid(9000, 1), "")).hasMessageContaining("18000×2");
        assertThatThrownBy(() -> openMap(formatGrid(1, 1), "<group>".repeat(70) + "</group>".repeat(70)))
                .hasMessageContaining("nested more than 64 deep");
        assertThatThrownBy(() -> openMap(formatGrid(2, 1), formatLayer("name='Short'", 2, 1, "0")))
                .hasMessageEndingWith("the layer “Short” has only 1 cells; expected 2");
    }

    @Test
    void protectsTileSetImageFromExport() throws IOException {
        openMap(formatGrid(1, 1), TILESET + formatLayer("", 1, 1, "1"));
        cli.runExpectingError("export @map.tmx -o @sheet.png");
        assertThat(cli.readImage("sheet.png").getWidth()).isEqualTo(SHEET.getWidth());
    }
}
