package inkstack.io.layered;

import static inkstack.io.layered.LayeredFixtures.BLUE;
import static inkstack.io.layered.LayeredFixtures.RED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import inkstack.color.BlendMode;
import inkstack.document.AnimationFrame;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.io.InMemoryOutput;
import inkstack.io.SpriteFiles;
import inkstack.io.container.ZipFixtures;
import inkstack.io.core.LoadedSprite;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayeredFormatsTest {
    @TempDir
    Path directory;

    @Test
    void readsOpenRasterLayersBottomFirst() throws IOException {
        Sprite sprite = openArchive(LayeredFixtures.createOpenRaster());
        assertThat(sprite.getAllLayers())
                .extracting(Layer::name, Layer::opacity, Layer::flags)
                .containsExactly(
                        tuple("Base", 255, Set.of()),
                        tuple("Guide", 255, Set.of(Layer.Flag.HIDDEN, Layer.Flag.LOCKED)),
                        tuple("Arm", 255, Set.of()),
                        tuple("Shade", 128, Set.of()));
        assertThat(renderFrame(sprite, 0)).containsExactly(RED, 0xff7f0000);
    }

    @Test
    void resolvesOpenRasterSourcesOnlyInsideTheArchive() throws IOException {
        Path external = Files.write(
                directory.resolve("a.png"), LayeredFixtures.createOpenRaster().get("data/a.png"));
        for (String source : List.of("a.png", external.toString())) {
            byte[] stack = ("<image w='2' h='1'><stack><layer src='" + source + "'/></stack></image>").getBytes(UTF_8);
            assertThatThrownBy(() -> openArchive(Map.of("stack.xml", stack)))
                    .hasMessageContaining("archive has no entry");
        }
    }

    @Test
    void rejectsOpenRasterPastTheLimits() {
        Map.of(
                        "<image w='16385' h='1'><stack/></image>",
                        "must be 1 to 16384",
                        "<image w='1' h='1'>" + "<stack>".repeat(66) + "</stack>".repeat(66) + "</image>",
                        "64 deep",
                        "<image w='1' h='1'><stack>" + "<stack/>".repeat(8193) + "</stack></image>",
                        "max 8192")
                .forEach((stack, message) -> assertThatThrownBy(
                                () -> openArchive(Map.of("stack.xml", stack.getBytes(UTF_8))))
                        .hasMessageContaining(message));
    }

    @Test
    void writesOpenRasterThatReadsBackInEveryBlendMode() throws IOException {
        Sprite original = openArchive(LayeredFixtures.createOpenRaster());
        for (BlendMode mode : BlendMode.values()) {
            Sprite sprite = original.mapLayers(layer ->
                    layer.isGroup() ? layer : layer.withBlending(mode, 77).withName("<é\"\n"));
            byte[] file = InMemoryOutput.capture(out -> OpenRasterWriter.write(sprite, out));
            assertThat(new String(file, 30, 24, UTF_8)).isEqualTo("mimetypeimage/openraster");
            Sprite reloaded = openFile(file);
            assertThat(reloaded.getAllLayers())
                    .usingRecursiveFieldByFieldElementComparatorOnFields("name", "blendMode", "opacity", "flags")
                    .isEqualTo(sprite.getAllLayers());
            assertThat(renderFrame(reloaded, 0)).isEqualTo(renderFrame(sprite, 0));
        }
    }

    @Test
    void readsPiskelFramesInLayoutOrder() throws IOException {
        Sprite sprite = openFile(LayeredFixtures.createPiskel());
        assertThat(sprite.frames()).extracting(AnimationFrame::durationMillis).containsExactly(125, 125);
        assertThat(renderFrame(sprite, 0)).containsExactly(RED);
        assertThat(renderFrame(sprite, 1)).containsExactly(BLUE);
        assertThat(sprite.userData().text()).isEqualTo("Note");
    }

    @Test
    void readsPyxelTileReferencesAsTilemap() throws IOException {
        Sprite sprite = openArchive(LayeredFixtures.createPyxel(""));
        assertThat(sprite.layers())
                .extracting(Layer::name, Layer::kind, Layer::blendMode, Layer::opacity)
                .containsExactly(
                        tuple("Map", Layer.Kind.TILEMAP, BlendMode.NORMAL, 255),
                        tuple("Top", Layer.Kind.IMAGE, BlendMode.ADDITION, 128));
        assertThat(renderFrame(sprite, 0)).containsExactly(RED, BLUE, BLUE, RED);
        assertThat(sprite.palette().toArray()).containsSequence(0xff00ff00, RED);
    }

    @Test
    void readsPyxelAnimationCellsAsFrames() throws IOException {
        Sprite sprite = openArchive(LayeredFixtures.createPyxel(
                "'0':{'name':'run','baseTile':1,'length':1,'frameDuration':200,'frameDurationMultipliers':[150]}"));
        assertThat(sprite.tags()).containsExactly(new Tag("run", 1, 1));
        assertThat(sprite.frames()).extracting(AnimationFrame::durationMillis).containsExactly(100, 300);
        assertThat(renderFrame(sprite, 1)).containsExactly(BLUE, RED);
    }

    @Test
    void readsPixeloramaIndicesLinksGroupsAndTags() throws IOException {
        Sprite sprite = openArchive(LayeredFixtures.createPixelorama());
        Layer body = sprite.layers().getFirst().children().getFirst();
        assertThat(body.blendMode()).isEqualTo(BlendMode.MULTIPLY);
        assertThat(body.cels().areLinked(0, 1)).isTrue();
        assertThat(body.getCel(1).image().toBytes()).containsExactly(5, 2);
        assertThat(renderFrame(sprite, 1)).containsExactly(0, RED, BLUE);
        assertThat(sprite.frames()).extracting(AnimationFrame::durationMillis).containsExactly(100, 250);
        assertThat(sprite.tags())
                .extracting(Tag::from, tag -> tag.userData().color())
                .containsExactly(tuple(1, 0xff102030));
    }

    @Test
    void readsPixeloramaFilesFromBeforeVersion1() throws IOException {
        for (byte[] content :
                List.of(LayeredFixtures.createJsonLinePixelorama(), LayeredFixtures.createRecordPixelorama())) {
            for (byte[] file : List.of(content, LayeredFixtures.compressBlocks(content))) {
                Sprite sprite = openFile(file);
                assertThat(sprite.layers()).extracting(Layer::name).containsExactly("Body");
                assertThat(renderFrame(sprite, 0)).containsExactly(RED, BLUE);
                assertThat(sprite.tags())
                        .extracting(Tag::name, tag -> tag.userData().color())
                        .containsExactly(tuple("run", 0xff102030));
            }
        }
    }

    private Sprite openArchive(Map<String, byte[]> entries) throws IOException {
        return openFile(ZipFixtures.createArchive(entries));
    }

    /** The name has no extension, so only the content identifies the format. */
    private Sprite openFile(byte[] content) throws IOException {
        LoadedSprite loaded = SpriteFiles.open(Files.write(directory.resolve("document"), content));
        assertThat(loaded.isConverted()).isTrue();
        assertThat(loaded.warnings()).isEmpty();
        SpriteFixtures.assertValid(loaded.sprite());
        return loaded.sprite();
    }

    private static int[] renderFrame(Sprite sprite, int frame) {
        return Composition.of(sprite, frame).renderArgb().getPixels();
    }
}
