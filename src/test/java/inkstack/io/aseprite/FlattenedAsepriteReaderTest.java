package inkstack.io.aseprite;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.BlendMode;
import inkstack.color.PaletteVariant;
import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.ColorScheme;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.io.core.LoadedSprite;
import inkstack.raster.IndexedImage;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests {@link FlattenedAsepriteReader} against regular flattening. */
class FlattenedAsepriteReaderTest {
    @TempDir
    Path directory;

    @Test
    void mergedFramesEqualFlattenedFrames() {
        for (int seed = 0; seed < 20; seed++) {
            Sprite sprite = createLayeredSprite(new Random(seed), seed % 2 == 0)
                    .updateLayer(seed % 5, layer -> layer.withFlag(Layer.Flag.HIDDEN, true));
            Sprite merged = saveAndLoad(sprite).orElseThrow().sprite();
            assertThat(merged.layers())
                    .extracting(Layer::name)
                    .isEqualTo(sprite.layers().stream().map(Layer::name).toList());
            assertThat(merged.layers())
                    .filteredOn(layer -> layer.cels().getDistinctCels().stream()
                            .anyMatch(cel -> !cel.image().computeOpaqueBounds().isEmpty()))
                    .hasSize(1);
            IntStream.range(0, 4)
                    .forEach(frame -> assertThat(SpriteFixtures.flattenFrame(merged, frame))
                            .isEqualTo(SpriteFixtures.flattenFrame(sprite, frame)));
        }
    }

    @Test
    void returnsEmptyWhenLayersBlend() {
        Sprite sprite = createLayeredSprite(new Random(1), false);
        assertThat(saveAndLoad(sprite.updateLayer(2, layer -> layer.withBlending(BlendMode.NORMAL, 100))))
                .isEmpty();
        assertThat(saveAndLoad(sprite.withPalette(AsciiImages.PALETTE.withColor(5, 0x80ff0000))))
                .isEmpty();
        assertThat(saveAndLoad(sprite.withColorScheme(ColorScheme.NONE.withVariants(
                        List.of(new PaletteVariant("ghost", new TreeMap<>(Map.of(5, 0x80ff0000))))))))
                .isEmpty();
    }

    /**
     * Creates a sprite whose cels extend beyond the canvas and have varying z-indices. The cels of layer 1 are linked.
     */
    private static Sprite createLayeredSprite(Random random, boolean hasBackground) {
        List<Layer> layers = new ArrayList<>();
        for (int id = 0; id < 5; id++) {
            boolean opaque = hasBackground && id == 0;
            List<Cel> cels = IntStream.range(0, 4)
                    .mapToObj(frame -> opaque
                            ? new Cel(frame, 0, 0, AsciiImages.createNoise(random, 10, 9, 16, IndexedImage.OPAQUE))
                            : new Cel(
                                            frame,
                                            random.nextInt(24) - 14,
                                            random.nextInt(14) - 8,
                                            AsciiImages.createNoise(random, 12, 12, 5, 3))
                                    .withZIndex(random.nextInt(2)))
                    .toList();
            boolean linked = id == 1;
            layers.add(Layer.createImageLayer(id, "L" + id)
                    .withFlag(Layer.Flag.BACKGROUND, opaque)
                    .withCels(CelTrack.of(4, frame -> cels.get(linked ? 0 : frame))));
        }
        return Sprite.createBlank(10, 9, AsciiImages.PALETTE, 3)
                .withFrames(Collections.nCopies(4, AnimationFrame.DEFAULT))
                .withLayers(layers);
    }

    private Optional<LoadedSprite> saveAndLoad(Sprite sprite) {
        AsepriteWriter.save(sprite, directory.resolve("a.aseprite"));
        return FlattenedAsepriteReader.open(directory.resolve("a.aseprite"));
    }
}
