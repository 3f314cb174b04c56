package inkstack.scenegraph.preview;

import static inkstack.scenegraph.preview.PreviewRequestFixtures.createRequest;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Layer;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Verifies that incremental rendering after an edit produces the same pixels as a full render. */
class IncrementalRenderingTest {
    static Stream<String> getViewIds() {
        return ViewRegistry.getAll().stream().map(ViewDefinition::getId);
    }

    @ParameterizedTest
    @MethodSource("getViewIds")
    void incrementalRenderMatchesFullRender(String viewId) {
        Random random = new Random(5);
        IndexedImage blank = IndexedImage.createBlank(112, 100, 0);
        Sprite sprite = SpriteFixtures.createLayered(
                        AsciiImages.createNoise(random, 112, 100, 4, 0),
                        blank.toBuilder().fill(new Rect(30, 30, 40, 40), 5).build(),
                        blank)
                .withRegions(List.of(new Region("Start", new Rect(48, 48, 16, 16))));
        sprite = sprite.updateLayer(sprite.layers().get(1).id(), layer -> layer.withName("Walls"));
        PreviewSession incrementalSession = new PreviewSession(ViewRegistry.getById(viewId));
        for (int editIndex = 0; editIndex < 8; editIndex++) {
            PreviewRequest request = createRequest(sprite, viewId).withActiveSlice(1);
            int[] expectedPixels = ViewRegistry.renderStill(request).getPixels();
            assertThat(Arrays.mismatch(
                            incrementalSession
                                    .render(request, 0, PlayerInput.NONE, 0)
                                    .getImage()
                                    .getPixels(),
                            expectedPixels))
                    .as("index of the first mismatched pixel after edit %d", editIndex)
                    .isEqualTo(-1);
            Layer layer = sprite.layers().get(editIndex % 2);
            Rect stroke = new Rect(20 + random.nextInt(50), editIndex == 4 ? 0 : 20 + random.nextInt(20), 20, 6);
            sprite = editIndex == 6
                    ? sprite.withPalette(sprite.palette().withColor(2, 0xffffffff))
                    : sprite.withCel(
                            layer.id(),
                            0,
                            layer.getCel(0)
                                    .withImage(layer.getCel(0).image().toBuilder()
                                            .fill(stroke, editIndex % 3 * 3)
                                            .build()));
        }
    }
}
