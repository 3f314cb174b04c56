package inkstack.cli;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonParser;
import inkstack.color.ColorCycle;
import inkstack.color.PaletteVariant;
import inkstack.document.ColorScheme;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.TileAnimation;
import inkstack.document.TileGrid;
import inkstack.document.TileMap;
import inkstack.document.Tileset;
import inkstack.document.TilesetMetadata;
import inkstack.document.UserData;
import inkstack.export.ExportOutput;
import inkstack.export.OutputTransaction;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.testing.AsciiImages;
import inkstack.testing.CliExportFixture;
import inkstack.testing.ReferenceGifCompositor;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests {@code inkstack export} and the behavior shared by all export commands. */
class ExportCommandTest {
    private static final Sprite EIGHT_FRAMES = Sprite.ofFrames(
                    IntStream.rangeClosed(1, 8)
                            .mapToObj(index -> parseImage(Integer.toString(index)))
                            .toList(),
                    AsciiImages.PALETTE)
            .withTags(List.of(new Tag("idle", 0, 3).withPlayback(Tag.Direction.PING_PONG, 0), new Tag("run", 4, 7)));

    private CliExportFixture cli;

    @BeforeEach
    void setUp(@TempDir Path directory) {
        cli = new CliExportFixture(directory);
        cli.saveSprite("in.aseprite", EIGHT_FRAMES);
    }

    @Test
    void exportsTagFramesInPlaybackOrder() throws IOException {
        cli.runExpectingSuccess("export @in.aseprite --tag run -o @out/{frame}.png");
        assertThat(cli.listFiles()).containsExactly("in.aseprite", "out/0.png", "out/1.png", "out/2.png", "out/3.png");
        assertThat(CliExportFixture.getSamples(cli.readImage("out/0.png"))).containsExactly(5);
        cli.runExpectingSuccess("export @in.aseprite -o @{tag}.gif");
        assertThat(readFirstPixels("idle.gif")).isEqualTo(getPaletteColors(1, 2, 3, 4, 3, 2));
        assertThat(cli.runExpectingError("export @in.aseprite --tag walk -o @a.gif"))
                .contains("in.aseprite", "“walk”", "idle, run");
    }

    @Test
    void bakesCyclesToCommonPeriodWithFrames() throws IOException {
        cli.saveSprite(
                "sea.aseprite",
                SpriteFixtures.createAnimation(parseImage("1"), parseImage("5"))
                        .withColorScheme(ColorScheme.NONE.withCycles(
                                List.of(new ColorCycle("", List.of(1, 2, 3), 100, false)))));
        cli.runExpectingSuccess("export @sea.aseprite -o @sea.gif");
        assertThat(readFirstPixels("sea.gif")).isEqualTo(getPaletteColors(1, 5, 2, 5, 3, 5));
        cli.runExpectingSuccess("sheet @sea.aseprite -o @sheet.png");
        assertThat(CliExportFixture.getSamples(cli.readImage("sheet.png"))).containsExactly(1, 5, 2, 5, 3, 5);
        cli.runExpectingSuccess("export @sea.aseprite -o @{frame}.png");
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("4.png"))).containsExactly(AsciiImages.PALETTE.get(3));
        cli.runExpectingSuccess("export @sea.aseprite -o @still.gif --set cycles=false");
        assertThat(readFirstPixels("still.gif")).isEqualTo(getPaletteColors(1, 5));
    }

    @Test
    void bakesOneFramePerCycleStepOfStillImage() throws IOException {
        cli.saveSprite(
                "sea.aseprite",
                SpriteFixtures.createAnimation(parseImage("1"))
                        .withColorScheme(
                                ColorScheme.NONE.withCycles(List.of(new ColorCycle("", List.of(1, 2), 220, false)))));
        cli.runExpectingSuccess("export @sea.aseprite -o @sea.gif");
        assertThat(ReferenceGifCompositor.compositeFrames(Files.readAllBytes(cli.resolvePath("sea.gif")), 1))
                .extracting(ReferenceGifCompositor.CompositedFrame::delay)
                .containsExactly(22, 22);
    }

    @Test
    void bakesAnimatedTilesIntoGif() throws IOException {
        Tileset tiles = new Tileset(
                0,
                "",
                Stream.of(".", "1", "2")
                        .map(row -> new Tileset.Tile(parseImage(row)))
                        .toList(),
                TilesetMetadata.DEFAULT.withAnimations(List.of(new TileAnimation(1, List.of(1, 2), 50))),
                UserData.NONE);
        Sprite map = Sprite.createBlank(1, 1, AsciiImages.PALETTE, 0)
                .withTilesets(List.of(tiles))
                .withLayers(List.of(Layer.createTilemapLayer(0, "", 0)));
        cli.saveSprite(
                "map.aseprite",
                TileMap.createAt(tiles, TileGrid.createFilled(1, 1, 1), 0, 0).writeToSprite(map, 0, 0));
        cli.runExpectingSuccess("export @map.aseprite -o @map.gif");
        assertThat(readFirstPixels("map.gif")).isEqualTo(getPaletteColors(1, 2));
    }

    @Test
    void sanitizesPlaceholderValuesAndRejectsCollisions() throws IOException {
        cli.saveSprite(
                "in.aseprite",
                EIGHT_FRAMES.withTags(Stream.of("..", "../../x", "/etc/y", "c:\\z", "{frame}", "NUL")
                        .map(name -> new Tag(name, 0, 0))
                        .toList()));
        cli.runExpectingSuccess("export @in.aseprite -o @out/{tag}/a.png");
        assertThat(cli.listFiles())
                .containsExactlyInAnyOrder(
                        "in.aseprite",
                        "out/.._/a.png",
                        "out/.._.._x/a.png",
                        "out/_etc_y/a.png",
                        "out/c__z/a.png",
                        "out/{frame}/a.png",
                        "out/_NUL/a.png");
    }

    @Test
    void addsSuffixWhenTagsGiveOneFileName() throws IOException {
        String longName = "n".repeat(200);
        cli.saveSprite(
                "in.aseprite",
                EIGHT_FRAMES.withTags(List.of(
                        new Tag("x/y", 0, 0),
                        new Tag("x_y", 1, 1),
                        new Tag(longName + "a", 2, 2),
                        new Tag(longName + "b", 3, 3))));
        cli.runExpectingSuccess("sheet @in.aseprite -o @{tag}.png");
        assertThat(CliExportFixture.getSamples(cli.readImage("x_y.png"))).containsExactly(1);
        assertThat(CliExportFixture.getSamples(cli.readImage("x_y-2.png"))).containsExactly(2);
        assertThat(CliExportFixture.getSamples(cli.readImage(longName + ".png")))
                .containsExactly(3);
        assertThat(CliExportFixture.getSamples(cli.readImage("n".repeat(198) + "-2.png")))
                .containsExactly(4);
    }

    @Test
    void pathConflictAbortsWholeBatch() throws IOException {
        cli.saveSprite("other/in.aseprite", EIGHT_FRAMES);
        assertThat(cli.runExpectingError("export @in.aseprite @other/in.aseprite -o @new/deep/{name}.gif"))
                .contains("two outputs");
        assertThat(cli.runExpectingError("export @in.aseprite -o @a.png")).contains("8 frames", "{frame}");
        assertThat(cli.runExpectingError("export @in.aseprite -o @other/../{name}.aseprite"))
                .contains("replace an input");
        assertThat(cli.runExpectingError("sheet @in.aseprite -o @a.png --data @in.aseprite"))
                .contains("replace an input");
        assertThat(cli.listFiles()).containsExactly("in.aseprite", "other/in.aseprite");
        assertThat(cli.resolvePath("new")).doesNotExist();
    }

    @Test
    void batchContinuesAfterInvalidFile() throws IOException {
        Files.writeString(cli.resolvePath("bad.png"), "no picture");
        assertThat(cli.runExpectingError("export @bad.png @in.aseprite -o @{name}.gif"))
                .contains("bad.png")
                .doesNotContain("Exception");
        assertThat(cli.listFiles()).containsExactly("bad.png", "in.aseprite", "in.gif");
    }

    @Test
    void failedOrCancelledExportLeavesExistingFilesIntact() throws IOException {
        Files.writeString(cli.resolvePath("a.txt"), "earlier");
        ExportOutput succeeding = ExportOutput.ofText(cli.resolvePath("a.txt"), "later");
        ExportOutput failing = ExportOutput.of(cli.resolvePath("b.txt"), _ -> {
            throw new IOException("No space left on device");
        });
        assertThatThrownBy(() -> OutputTransaction.write(List.of(succeeding, failing), List.of()))
                .hasMessageContaining("b.txt: No space left");
        AtomicInteger progressCallCount = new AtomicInteger();
        try (OutputTransaction transaction = new OutputTransaction(List.of(), _ -> {
            if (progressCallCount.incrementAndGet() > 1) {
                throw new CancellationException();
            }
        })) {
            assertThatThrownBy(() -> transaction.add(List.of(succeeding))).isInstanceOf(CancellationException.class);
        }
        assertThat(cli.readText("a.txt")).isEqualTo("earlier");
        assertThat(cli.listFiles()).containsExactly("a.txt", "in.aseprite");
    }

    @Test
    void splitsOutputsByVariantAndLayer() throws IOException {
        cli.saveSprite(
                "two.aseprite",
                SpriteFixtures.createLayered(parseImage("1."), parseImage(".2"))
                        .mapLayers(layer -> layer.withName("L" + layer.id()))
                        .withColorScheme(ColorScheme.NONE.withVariants(
                                List.of(new PaletteVariant("red", new TreeMap<>(Map.of(1, 0xffff0000)))))));
        cli.runExpectingSuccess("export @two.aseprite -o @{variant}.aseprite");
        assertThat(AsepriteReader.read(cli.resolvePath("red.aseprite")).palette())
                .isEqualTo(AsciiImages.PALETTE.withColor(1, 0xffff0000));
        assertThat(AsepriteReader.read(cli.resolvePath("base.aseprite")).layers())
                .hasSize(2);
        cli.runExpectingSuccess("export @two.aseprite -o @{layer}.png --variant red --scale 2");
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("L0.png")))
                .containsExactly(0xffff0000, 0xffff0000, 0, 0, 0xffff0000, 0xffff0000, 0, 0);
    }

    @Test
    void infoPrintsJson() {
        cli.runExpectingSuccess("info @in.aseprite --json --tag run");
        var info = JsonParser.parseString(cli.getStdout()).getAsJsonObject();
        assertThat(info.get("durations")).isEqualTo(JsonParser.parseString("[100, 100, 100, 100]"));
        assertThat(Stream.of("width", "frames", "colors")
                        .map(key -> info.get(key).getAsInt()))
                .containsExactly(1, 4, 16);
    }

    @Test
    void helpAndCompletionListTheCommands() {
        cli.runExpectingSuccess("--help");
        assertThat(cli.getStdout()).containsSubsequence("info", "export", "sheet", "render", "build");
        cli.runExpectingSuccess("help sheet");
        assertThat(cli.getStdout()).contains("--extrude", "--grid");
        cli.runExpectingSuccess("completion");
        assertThat(cli.getStdout()).contains("complete -F", "--watch");
    }

    @Test
    void reportsInvalidArguments() {
        assertThat(cli.runExpectingError("exprot a -o b")).contains("not a command", "export");
        assertThat(cli.runExpectingError("export @in.aseprite")).contains("--output");
        assertThat(cli.runExpectingError("export @in.aseprite -o @a.doc")).contains(".png, .gif");
        assertThat(cli.runExpectingError("export @in.aseprite -o @{frames}.png"))
                .contains("unknown placeholder");
        assertThat(cli.runExpectingError("export @in.aseprite -o @a.gif --grid 0x3"))
                .contains("32x16");
        assertThat(cli.runExpectingError("export @in.aseprite -o @a.gif --scale 99999"))
                .contains("16384");
        assertThat(cli.runExpectingError("sheet @in.aseprite -o @a.png --layout spiral"))
                .contains("row, column, grid, tags, by-rows, by-columns, packed");
        assertThat(cli.runExpectingError("sheet @in.aseprite -o @a.png --max-size 2 --border 1"))
                .contains("does not fit");
    }

    private List<Integer> readFirstPixels(String gif) throws IOException {
        return ReferenceGifCompositor.compositeFrames(Files.readAllBytes(cli.resolvePath(gif)), 1).stream()
                .map(displayedFrame -> displayedFrame.screen().get(0, 0))
                .toList();
    }

    private static List<Integer> getPaletteColors(int... indices) {
        return Arrays.stream(indices).mapToObj(AsciiImages.PALETTE::get).toList();
    }
}
