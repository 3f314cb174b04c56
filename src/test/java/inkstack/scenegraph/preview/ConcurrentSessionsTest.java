package inkstack.scenegraph.preview;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Sprite;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.testing.SpriteFixtures;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConcurrentSessionsTest {
    @Test
    void concurrentSessionsProduceIdenticalFrames() {
        Sprite sprite = SpriteFixtures.createAnimation(parseImage("12", "34"));
        for (ViewDefinition view : ViewRegistry.getAll()) {
            PreviewRequest request = PreviewRequest.of(sprite)
                    .withSettings(ViewSettings.DEFAULT
                            .withView(view.getId())
                            .withScreen(ScreenSettings.DEFAULT.withSize(160, 48)));
            int[] expectedPixels = ViewRegistry.renderStill(request).getPixels();
            Supplier<Long> mismatchCounter = () -> {
                PreviewSession session = new PreviewSession(view);
                return IntStream.range(0, 60)
                        .filter(_ -> !Arrays.equals(
                                session.render(request, 0, PlayerInput.NONE, 0)
                                        .copyScreenImage()
                                        .getPixels(),
                                expectedPixels))
                        .count();
            };
            var backgroundResult = CompletableFuture.supplyAsync(mismatchCounter);

            assertThat(mismatchCounter.get() + backgroundResult.join())
                    .as(view.getId())
                    .isZero();
        }
    }
}
