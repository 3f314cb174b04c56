package inkstack.export.sheetimport;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.AnimationFrame;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.io.SpriteFiles;
import inkstack.io.core.AtomicFile;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.PngWriter;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests importing sprite sheets by JSON data and by grid. */
class SheetImportTest {
    private CliExportFixture cli;

    @BeforeEach
    void setUp(@TempDir Path directory) {
        cli = new CliExportFixture(directory);
    }

    @Test
    void roundTripsSpriteThroughSheetJson() {
        Sprite sprite = CliExportFixture.createNoiseSprite(new Random(1), 12, 9, 9)
                .withTags(List.of(new Tag("ход", 2, 5).withPlayback(Tag.Direction.PING_PONG_REVERSE, 2)))
                .withFrames(IntStream.range(0, 9)
                        .mapToObj(frame -> new AnimationFrame(20 + frame))
                        .toList())
                .withPivot(new Point(5, 9))
                .withRegions(List.of(new Region("hit", new Rect(1, 2, 3, 4))));
        cli.saveSprite("in.aseprite", sprite);
        for (String options : List.of(
                "--format json-array", "--format json-hash --layout packed --trim --merge --extrude 1 --max-size 20")) {
            cli.runExpectingSuccess("sheet @in.aseprite -o @s.png " + options);
            Sprite imported = SpriteFiles.open(cli.resolvePath("s.json")).sprite();
            assertThat(List.of(imported.frames(), imported.tags(), imported.regions(), imported.getPivot()))
                    .isEqualTo(List.of(sprite.frames(), sprite.tags(), sprite.regions(), sprite.getPivot()));
            IntStream.range(0, 9)
                    .forEach(frame -> assertThat(SpriteFixtures.flattenFrame(imported, frame))
                            .isEqualTo(SpriteFixtures.flattenFrame(sprite, frame)));
        }
        assertThat(cli.runExpectingError("export @s.json --tag ход -o @s.png --as sheet"))
                .contains("replace an input");
    }

    @Test
    void readsRotatedFramesBomAndForeignImagePath() throws IOException {
        AtomicFile.write(
                cli.resolvePath("s.png"),
                out -> PngWriter.write(EncodableImage.of(parseImage("41", "52", "63"), AsciiImages.PALETTE), out));
        Files.writeString(
                cli.resolvePath("s.json"),
                "\uFEFF{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 3, \"h\": 2}, \"rotated\": true}],\r\n\"meta\": {\"image\": \"C:\\\\art\\\\s.png\"}}");
        assertThat(SpriteFixtures.flattenFrame(
                        SpriteFiles.open(cli.resolvePath("s.json")).sprite(), 0))
                .isEqualTo(parseImage("123", "456"));
    }

    @Test
    void rejectsInvalidDataWithoutInternalError() throws IOException {
        AtomicFile.write(
                cli.resolvePath("s.png"),
                out -> PngWriter.write(EncodableImage.of(parseImage("1"), AsciiImages.PALETTE), out));
        for (String text : List.of(
                "",
                "{",
                "[1]",
                "{frames: 3}",
                "{frames: []}",
                "{frames: [{frame: {w: 'x', h: 1}}]}",
                "{frames: [{frame: {w: 9, h: 1}}]}",
                "{frames: [{frame: {w: 1e30, h: 1}}]}",
                "{frames: [{frame: {w: 1, h: 1}, page: 4}]}",
                "{frames: [{frame: {w: 1, h: 1}, anchor: {x: 'left'}}]}",
                "{frames: [{frame: {w: 1, h: 1}}], animations: {walk: 3}}")) {
            Files.writeString(cli.resolvePath("s.json"), text);
            assertThat(cli.runExpectingError("info @s.json"))
                    .as(text)
                    .contains("s.json")
                    .doesNotContain("internal error");
        }
    }

    @Test
    void reportsLineOfJsonSyntaxError() throws IOException {
        Files.writeString(cli.resolvePath("s.json"), "{\n\"frames\": [],\n}");
        assertThat(cli.runExpectingError("info @s.json")).contains("s.json: invalid JSON syntax at line 3");
    }

    @Test
    void gridSkipsOffsetsGapsAndEmptyCells() {
        Sprite frames = new GridImportOptions(new SheetGrid(1, 1, 1, 1, 1, false), 50, true, true, FacingPreset.NONE)
                .applyTo(SpriteFixtures.createAnimation(parseImage("....", ".1.2", "....", "...3")));
        assertThat(IntStream.range(0, frames.getFrameCount())
                        .map(frame -> SpriteFixtures.flattenFrame(frames, frame).get(0, 0)))
                .containsExactly(1, 2, 3);
        assertThat(frames.tags()).containsExactly(new Tag("Row 1", 0, 1), new Tag("Row 2", 2, 2));
    }

    @Test
    void warnsAboutPixelsBeyondLastCell() {
        cli.saveSprite("in.aseprite", SpriteFixtures.createAnimation(parseImage("12345")));
        cli.runExpectingSuccess("info @in.aseprite --grid 2x1");
        assertThat(cli.getStderr()).contains("discarded");
    }

    @Test
    void detectsGridFromGapsAspectRatioOrFileName() {
        IndexedImage.Builder sheet = IndexedImage.builder(120, 64, 0);
        for (int cell = 0; cell < 9; cell++) {
            sheet.fill(new Rect(cell % 5 * 24 + 3 + cell % 3, cell / 5 * 32 + 4, 16, 27), 1);
        }
        assertThat(SheetGridDetector.detect(EncodableImage.of(sheet.build(), AsciiImages.PALETTE), "hero"))
                .isEqualTo(new SheetGrid(24, 32));
        EncodableImage solid = EncodableImage.of(
                AsciiImages.createNoise(new Random(1), 120, 20, 16, IndexedImage.OPAQUE), AsciiImages.PALETTE);
        assertThat(SheetGridDetector.detect(solid, "tiles")).isEqualTo(new SheetGrid(20, 20));
        assertThat(SheetGridDetector.detect(solid, "run_strip4")).isEqualTo(new SheetGrid(30, 20));
        assertThat(SheetGridDetector.detect(solid, "tiles 12x10")).isEqualTo(new SheetGrid(12, 10));
    }

    private static List<String> listTags(FacingPreset preset, int lineCount, int cellCount) {
        Sprite sheet = SpriteFixtures.createAnimation(
                parseImage(Collections.nCopies(lineCount, "1".repeat(cellCount)).toArray(String[]::new)));
        return new GridImportOptions(new SheetGrid(1, 1), 100, true, false, preset)
                .applyTo(sheet).tags().stream()
                        .map(tag -> tag.name() + " " + tag.getLoopFrames())
                        .toList();
    }

    @Test
    void presetsTagWalksAndStandingPoses() {
        assertThat(listTags(FacingPreset.RPG_MAKER, 4, 3))
                .hasSize(8)
                .contains("walk-down [0, 1, 2, 1]", "idle-left [4]", "idle-right [7]", "idle-up [10]");
        assertThat(listTags(FacingPreset.RPG_MAKER, 4, 4)).hasSize(4).startsWith("walk-down [0, 1, 2, 3]");
        assertThat(listTags(FacingPreset.LPC, 4, 9))
                .startsWith("idle-up [0]", "walk-up [1, 2, 3, 4, 5, 6, 7, 8]", "idle-left [9]")
                .contains("idle-down [18]");
        assertThat(listTags(FacingPreset.LPC, 21, 2)).hasSize(20).contains("spellcast-up [0, 1]", "walk-up [16, 17]");
        assertThat(listTags(FacingPreset.EIGHT_CLOCKWISE, 8, 1))
                .contains("idle-up [0]", "idle-down-right [3]", "idle-left [6]");
        assertThat(listTags(FacingPreset.EIGHT_COUNTERCLOCKWISE, 8, 1))
                .contains("idle-down [0]", "idle-up-right [3]", "idle-left [6]");
    }

    @Test
    void commandLineReadsByColumnsAndTagsFacings() {
        cli.saveSprite(
                "in.aseprite", SpriteFixtures.createAnimation(parseImage("1234", "2341", "1234", "2341", "5555")));
        for (String option : List.of("--by-columns", "--facings ninja")) {
            cli.runExpectingSuccess("export @in.aseprite --grid 1x1 -o @out.aseprite " + option);
            Sprite frames = SpriteFiles.open(cli.resolvePath("out.aseprite")).sprite();
            assertThat(IntStream.range(0, 7)
                            .map(frame ->
                                    SpriteFixtures.flattenFrame(frames, frame).get(0, 0)))
                    .containsExactly(1, 2, 1, 2, 5, 2, 3);
        }
        assertThat(SpriteFiles.open(cli.resolvePath("out.aseprite")).sprite().tags())
                .extracting(tag -> tag.name() + " " + tag.from() + "-" + tag.to())
                .containsExactly("walk-down 0-3", "walk-up 5-8", "walk-left 10-13", "walk-right 15-18");
        assertThat(cli.runExpectingError("info @in.aseprite --grid 1x1 --facings eight-clockwise"))
                .contains("the grid has 5 rows; expected 8");
        assertThat(cli.runExpectingError("info @in.aseprite --facings lpc")).contains("--facings requires --grid");
    }
}
