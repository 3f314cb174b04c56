package inkstack.bench;

import inkstack.color.Palette;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSession;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.scenegraph.runtime.PlayerInput;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/** Benchmarks a full frame of each view after the first four, in its default scene, against the plain Mode 7 floor. */
final class AdditionalViewsBenchmark {
    private static final int MAIN_VIEW_COUNT = 4;
    private static final int FRAME_MILLIS = 17;

    private AdditionalViewsBenchmark() {}

    static void run(BenchmarkHarness bench) throws Exception {
        double floorMillis = bench.measureCpuMillis(Mode7FloorBenchmark.createInkstackTask(bench.getSeed()));
        Random random = bench.createRandom();
        Sprite subject = Sprite.of(
                BenchmarkFramebuffers.createBlockTexture(random, 32)
                        .remap(
                                IntStream.range(0, 256)
                                        .map(index -> 1 + index % 15)
                                        .toArray(),
                                0),
                Palette.of(Arrays.copyOf(BenchmarkFramebuffers.createColorTable(random), 16)));
        PreviewRequest request = PreviewRequest.of(subject)
                .withSettings(ViewSettings.DEFAULT.withScreen(
                        ScreenSettings.DEFAULT.withSize(BenchmarkFramebuffers.WIDTH, BenchmarkFramebuffers.HEIGHT)))
                .withFrame(0, true);
        for (ViewDefinition view : ViewRegistry.getAll()
                .subList(MAIN_VIEW_COUNT, ViewRegistry.getAll().size())) {
            PreviewSession session = new PreviewSession(view);
            int[] pixels =
                    session.render(request, 0, PlayerInput.NONE, 0).getImage().getPixels();
            BenchmarkHarness.verifyOutput(
                    Arrays.stream(pixels)
                            .anyMatch(color -> color
                                    == subject.palette()
                                            .get(Composition.of(subject, 0)
                                                    .indices()
                                                    .get(16, 16))),
                    view.getId() + " does not show the sprite");
            long[] millis = {0};
            bench.reportComparison(
                    "the " + view.getId() + " view",
                    bench.measureWallMillis(
                            () -> session.render(request, millis[0] += FRAME_MILLIS, PlayerInput.NONE, 0)),
                    "the Mode 7 floor",
                    floorMillis,
                    0.1);
        }
    }
}
