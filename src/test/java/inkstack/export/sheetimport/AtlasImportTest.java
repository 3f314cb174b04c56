package inkstack.export.sheetimport;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.UserData;
import inkstack.document.edit.FrameEdits;
import inkstack.io.SpriteFiles;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.LoadedSprite;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtlasImportTest {
    private CliExportFixture cli;

    @BeforeEach
    void createCli(@TempDir Path directory) {
        cli = new CliExportFixture(directory);
    }

    /** Writes 2×2 frames in packing order. Frame {@code i} is filled with palette index {@code i + 1}. */
    private void writeAtlas(List<String> names, IntFunction<String> frameKeys, String rootKeys) throws IOException {
        IndexedImage.Builder image = IndexedImage.builder(2 * names.size(), 2, 0);
        List<String> frames = new ArrayList<>();
        for (int index = 0; index < names.size(); index++) {
            image.fill(new Rect(2 * index, 0, 2, 2), index + 1);
            frames.add("'%s': {frame: {x: %s, y: 0, w: 2, h: 2}%s}"
                    .formatted(names.get(index), 2 * index, frameKeys.apply(index)));
        }
        AtomicFile.write(
                cli.resolvePath("atlas.png"),
                out -> PngWriter.write(EncodableImage.of(image.build(), AsciiImages.PALETTE), out));
        Files.writeString(
                cli.resolvePath("atlas.json"), "{frames: {" + String.join(", ", frames) + "}" + rootKeys + "}");
    }

    private LoadedSprite openAtlas(String name) {
        return SpriteFiles.open(cli.resolvePath(name));
    }

    private static List<Integer> getFillIndices(Sprite sprite) {
        return IntStream.range(0, sprite.getFrameCount())
                .mapToObj(frame -> SpriteFixtures.flattenFrame(sprite, frame).get(0, 0))
                .toList();
    }

    @Test
    void sortsFramesNaturallyAndDerivesTagsFromNames() throws IOException {
        writeAtlas(
                List.of(
                        "walk/10.png",
                        "logo.png",
                        "walk/9.png",
                        "boss10_01.png",
                        "boss2 (2).png",
                        "walk/1.png",
                        "boss2 (1).png"),
                _ -> "",
                "");
        LoadedSprite opened = openAtlas("atlas.json");
        assertThat(getFillIndices(opened.sprite())).containsExactly(7, 5, 4, 2, 6, 3, 1);
        assertThat(opened.sprite().tags())
                .containsExactly(new Tag("boss2", 0, 1), new Tag("boss10", 2, 2), new Tag("walk", 4, 6));
        assertThat(opened.warnings()).isEmpty();
    }

    @Test
    void preservesFileOrderOfAsepriteData() throws IOException {
        writeAtlas(List.of("walk 0", "idle 0"), _ -> ", duration: 50", "");
        Sprite sprite = openAtlas("atlas.json").sprite();
        assertThat(getFillIndices(sprite)).containsExactly(1, 2);
        assertThat(sprite.tags()).isEmpty();
    }

    @Test
    void readsAnimationsAndAnchor() throws IOException {
        writeAtlas(
                List.of("a", "b", "c", "unused"),
                _ -> ", anchor: {x: 0.5, y: 1}",
                ", animations: {run: [c, a, b, a], end: [a, b], jump: [b, c, missing]}");
        LoadedSprite opened = openAtlas("atlas.json");
        assertThat(getFillIndices(opened.sprite())).containsExactly(3, 1, 2, 2, 3, 4);
        assertThat(opened.sprite().tags())
                .containsExactly(
                        new Tag("run", 0, 2).withPlayback(Tag.Direction.PING_PONG, 0),
                        new Tag("end", 1, 2),
                        new Tag("jump", 3, 4));
        assertThat(opened.sprite().getPivot()).contains(new Point(1, 2));
        assertThat(opened.warnings()).singleElement().asString().contains("“jump” names frames");
    }

    @Test
    void preservesNamesAndPerFrameAnchorsThroughSaveAndFrameEdits() throws IOException {
        writeAtlas(List.of("ход_2.png", "ход_1.png"), index -> ", anchor: {x: " + index + ", y: 0.5}", "");
        cli.runExpectingSuccess("export @atlas.json -o @saved.aseprite");
        cli.saveSprite(
                "edited.aseprite",
                FrameEdits.reverseFrames(
                        SpriteFiles.open(cli.resolvePath("saved.aseprite")).sprite(), 0, 1));
        cli.runExpectingSuccess("sheet @edited.aseprite -o @out.png --format pixi");
        JsonObject frames = cli.readJson("out.json").getAsJsonObject("frames");
        assertThat(frames.keySet()).containsExactly("ход_2.png", "ход_1.png");
        assertThat(frames.getAsJsonObject("ход_2.png").get("anchor"))
                .isEqualTo(JsonParser.parseString("{x: 0, y: 0.5}"));
        assertThat(frames.getAsJsonObject("ход_1.png").get("anchor"))
                .isEqualTo(JsonParser.parseString("{x: 1, y: 0.5}"));
        cli.runExpectingSuccess("sheet @saved.aseprite -o @hash.png --format json-hash");
        assertThat(cli.readJson("hash.json").getAsJsonObject("frames").keySet())
                .containsExactly("ход_1.png", "ход_2.png");
    }

    @Test
    void readsNinePatchBorders() throws IOException {
        writeAtlas(
                List.of("a", "b"),
                index -> index == 0
                        ? ", borders: {left: 1, top: 0, right: 0, bottom: 1}"
                        : ", scale9Borders: {x: 0, y: 1, w: 2, h: 1}",
                "");
        assertThat(openAtlas("atlas.json").sprite().regions().getFirst().keys())
                .extracting(Region.Key::center)
                .containsExactly(new Rect(1, 0, 1, 1), new Rect(0, 1, 2, 1));
    }

    @Test
    void reportsStaleImageNameAsNoteAndProtectsTheImageUsed() throws IOException {
        writeAtlas(List.of("a"), _ -> "", ", meta: {image: 'old.png'}");
        LoadedSprite opened = openAtlas("atlas.json");
        assertThat(opened.warnings()).isEmpty();
        assertThat(opened.notes()).containsExactly("the image “old.png” does not exist, so “atlas.png” was used");
        cli.runExpectingSuccess("info @atlas.json");
        assertThat(cli.getStderr()).contains("old.png");
        assertThat(cli.runExpectingError("export @atlas.json -o @atlas.png")).contains("replace an input");
    }

    @Test
    void clipsTagsToTheFrames() throws IOException {
        writeAtlas(
                List.of("b", "a"),
                _ -> "",
                ", meta: {frameTags: [{name: x, from: 1, to: 3}, {name: y, from: 4, to: 6}]}");
        LoadedSprite opened = openAtlas("atlas.json");
        assertThat(getFillIndices(opened.sprite())).containsExactly(1, 2);
        assertThat(opened.sprite().tags()).containsExactly(new Tag("x", 1, 1));
        assertThat(opened.warnings())
                .satisfiesExactly(
                        loss -> assertThat(loss).contains("“x”", "clipped"),
                        loss -> assertThat(loss).contains("“y”", "left out"));
    }

    @Test
    void listsDataThatTheDocumentCannotStore() throws IOException {
        writeAtlas(
                List.of("a", "b"),
                index -> index == 0 ? ", sourceSize: {w: 3, h: 3}, pivot: {x: 0.5, y: 0}" : ", vertices: []",
                ", meta: {scale: 0.5, lookup: {}, layers: [{cels: [{frame: 0, data: step}]}]}");
        assertThat(String.join("\n", openAtlas("atlas.json").warnings()))
                .contains("3×3 canvas", "polygon", "scale, 0.5", "lookup", "user data", "rounded");
    }

    @Test
    void readsMultiPagePixiExportFromAnyPage() {
        Sprite sprite = CliExportFixture.createNoiseSprite(new Random(2), 8, 8, 6)
                .withTags(List.of(
                        new Tag("walk", 0, 3).withPlayback(Tag.Direction.PING_PONG, 0),
                        new Tag("die", 4, 5).withPlayback(Tag.Direction.FORWARD, 1)))
                .withRegions(List.of(new Region(
                        "panel",
                        List.of(new Region.Key(0, new Rect(1, 1, 5, 5), new Rect(1, 1, 2, 2), new Point(1, 2))),
                        UserData.NONE)));
        cli.saveSprite("in.aseprite", sprite);
        cli.runExpectingSuccess("sheet @in.aseprite -o @s.png --format pixi --layout grid --max-size 16");
        for (String name : List.of("s.json", "s-page2.json")) {
            LoadedSprite opened = openAtlas(name);
            assertThat(opened.warnings()).isEmpty();
            assertThat(opened.sprite().tags()).isEqualTo(sprite.tags());
            assertThat(opened.sprite().regions()).isEqualTo(sprite.regions());
            assertThat(opened.sprite().getPivot()).isEmpty();
            for (int frame = 0; frame < 6; frame++) {
                assertThat(CliExportFixture.getArgbPixels(opened.sprite(), frame))
                        .isEqualTo(CliExportFixture.getArgbPixels(sprite, frame));
            }
        }
    }

    @Test
    void listsTagsThatAGridCutDrops() {
        cli.saveSprite(
                "in.aseprite",
                SpriteFixtures.createAnimation(parseImage("12"), parseImage("34"))
                        .withTags(List.of(new Tag("a", 0, 0))));
        cli.runExpectingSuccess("info @in.aseprite --grid 1x1");
        assertThat(cli.getStderr()).contains("tags cannot be stored");
    }
}
