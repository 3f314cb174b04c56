package inkstack.io.awt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.color.ColorCycle;
import inkstack.document.AnimationFrame;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.PixelRatio;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.export.ImageFileFormat;
import inkstack.io.SpriteFiles;
import inkstack.io.core.LoadedSprite;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginFormatTest {
    private static final int RED = 0xffff0000;
    private static final int GREEN = 0xff00ff00;
    private static final int BLUE = 0xff0000ff;

    @TempDir
    Path directory;

    @Test
    void readsTgaColorMapOffsetAndRightToLeftRows() throws IOException {
        Sprite sprite = openFile(PluginFixtures.createMappedTga()).sprite();
        assertThat(SpriteFixtures.flattenFrame(sprite, 0).toBytes()).containsExactly(2, 3, 3);
        assertThat(renderFrame(sprite, 0)).containsExactly(RED, BLUE, BLUE);
    }

    @Test
    void readsTgaGrayWithAlphaAndIgnoresUnusedAlpha() throws IOException {
        String size = "0000000000 00000000 0200 0100";
        assertThat(renderFrame(
                        openFile(PluginFixtures.parseHex("000003" + size + "1008 40ff 2080"))
                                .sprite(),
                        0))
                .containsExactly(0xff404040, 0x80202020);
        assertThat(renderFrame(
                        openFile(PluginFixtures.parseHex("000002" + size + "1001 007c 1f00"))
                                .sprite(),
                        0))
                .containsExactly(RED, BLUE);
        assertThat(renderFrame(
                        openFile(PluginFixtures.parseHex("000002" + size + "1800 0000ff ff0000"))
                                .sprite(),
                        0))
                .containsExactly(RED, BLUE);
    }

    @Test
    void readsEveryRowOfPlanarPcx() throws IOException {
        Sprite sprite = openFile(PluginFixtures.createPlanarPcx()).sprite();
        assertThat(SpriteFixtures.flattenFrame(sprite, 0).toBytes()).containsExactly(1, 2, 3, 0);
        assertThat(renderFrame(sprite, 0)).containsExactly(RED, GREEN, BLUE, Argb.BLACK);
    }

    @Test
    void readsIffCyclesAndPixelRatio() throws IOException {
        Sprite sprite = openFile(PluginFixtures.createIff()).sprite();
        assertThat(SpriteFixtures.flattenFrame(sprite, 0).toBytes()).containsExactly(1, 2);
        assertThat(sprite.colorScheme().cycles())
                .containsExactly(new ColorCycle("Cycle 1", List.of(1, 2, 3), 33, true));
        assertThat(PixelRatio.of(sprite)).isEqualTo(new PixelRatio(1, 2));
    }

    @Test
    void readsIffAnimationDeltas() throws IOException {
        Sprite sprite = openFile(PluginFixtures.createIffAnimation()).sprite();
        assertThat(sprite.frames()).extracting(AnimationFrame::durationMillis).containsExactly(200, 200);
        assertThat(SpriteFixtures.flattenFrame(sprite, 1).toBytes()).containsExactly(1, 3);
    }

    @Test
    void readsWebpFramesDurationsAndPlayCount() throws IOException {
        Sprite sprite = openFile(PluginFixtures.createWebpAnimation()).sprite();
        assertThat(sprite.frames()).extracting(AnimationFrame::durationMillis).containsExactly(70, 250);
        assertThat(sprite.tags()).extracting(Tag::repeat).containsExactly(3);
        assertThat(renderFrame(sprite, 0)).containsExactly(RED, 0, 0, 0, 0, 0, 0, 0);
        assertThat(renderFrame(sprite, 1)).containsExactly(0, 0, 0, 0, 0, 0, 0, 0x800000ff);
    }

    @Test
    void readsPsdGroupsBlendModesAndMasks() throws IOException {
        LoadedSprite loaded = openFile(PluginFixtures.createPsd("shpa"));
        assertThat(loaded.sprite().getAllLayers())
                .extracting(Layer::name, Layer::kind, Layer::blendMode)
                .containsExactly(
                        tuple("é水", Layer.Kind.IMAGE, BlendMode.NORMAL),
                        tuple("Arm", Layer.Kind.GROUP, BlendMode.NORMAL),
                        tuple("Arm", Layer.Kind.IMAGE, BlendMode.SCREEN));
        assertThat(renderFrame(loaded.sprite(), 0)).containsExactly(RED, 0xffff00ff);
        assertThat(loaded.warnings()).containsExactly("masks and clipping were applied to the pixels");
    }

    @Test
    void readsPsdFrameAnimation() throws IOException {
        Sprite sprite = openFile(PluginFixtures.createPsdAnimation()).sprite();
        assertThat(sprite.frames()).extracting(AnimationFrame::durationMillis).containsExactly(50, 200, 100);
        assertThat(renderFrame(sprite, 0)).containsExactly(RED, 0xffff00ff);
        assertThat(renderFrame(sprite, 1)).containsExactly(0xffff00ff, RED);
        assertThat(renderFrame(sprite, 2)).containsExactly(RED, RED);
        assertThat(sprite.layers().getFirst().cels().areLinked(0, 2)).isTrue();
    }

    @Test
    void showsMergedImageOfPsdWithLayerEffects() throws IOException {
        LoadedSprite loaded = openFile(PluginFixtures.createPsd("lfx2"));
        assertThat(renderFrame(loaded.sprite(), 0)).containsExactly(GREEN, GREEN);
        assertThat(loaded.sprite().layers().getFirst().children()).hasSize(2);
        assertThat(loaded.warnings()).anyMatch(warning -> warning.contains("effects"));
    }

    /** The name has no extension, so only the content identifies the format. */
    private LoadedSprite openFile(byte[] content) throws IOException {
        LoadedSprite loaded = SpriteFiles.open(Files.write(directory.resolve("image"), content));
        assertThat(loaded.isConverted()).isTrue();
        assertThat(ImageFileFormat.detectFormat(content)).isNull();
        SpriteFixtures.assertValid(loaded.sprite());
        return loaded;
    }

    private static int[] renderFrame(Sprite sprite, int frame) {
        return Composition.of(sprite, frame).renderArgb().getPixels();
    }
}
