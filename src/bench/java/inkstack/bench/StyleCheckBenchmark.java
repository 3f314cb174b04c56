package inkstack.bench;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.CelPixels;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.style.BuiltInProfiles;
import inkstack.style.StyleChecker;
import inkstack.style.StyleProfile;
import inkstack.style.StyleReport;
import inkstack.style.convert.StyleConverter;
import inkstack.style.rule.SearchBudget;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Benchmarks incremental style checks after a stroke on a full screen, and style conversion. No other editor has
 * either, so there is no baseline.
 */
final class StyleCheckBenchmark {
    private static final int STAMP_SIZE = 6;

    private StyleCheckBenchmark() {}

    static void run(BenchmarkHarness bench) throws Exception {
        for (String style : List.of("nes-background", "gbc-background", "snes", "eight-inks", "hi-bit")) {
            StyleProfile profile = BuiltInProfiles.get(style);
            Sprite landscape = createLandscape(bench.createRandom());
            StyleConverter converter = new StyleConverter(profile, StyleConverter.OversizeMode.SHRINK);
            StyleConverter.Result converted = converter.convert(landscape, _ -> {});
            BenchmarkHarness.verifyOutput(converted.remainingErrors().isEmpty(), "a converted screen is legal");
            bench.reportValue(
                    "convert 256x240 to " + style,
                    formatMillis(bench.measureCpuMillis(() -> converter.convert(landscape, _ -> {}))));
            bench.reportValue(
                    "findings after a stroke, " + style,
                    formatMillis(measureRecheckMillis(bench, new StyleChecker(profile), converted.sprite())));
        }
        Sprite large = DrawingBenchmark.createLargeSprite(bench.createRandom());
        for (String style : List.of("hi-bit", "nes-sprite", "pico-8")) {
            StyleChecker checker = new StyleChecker(BuiltInProfiles.get(style));
            bench.reportValue(
                    "check a frame of large, " + style,
                    formatMillis(bench.measureCpuMillis(() -> checker.checkFrame(large, 0, SearchBudget.THOROUGH))));
            bench.reportValue(
                    "findings after a stroke on large, " + style,
                    formatMillis(measureRecheckMillis(bench, checker, large)));
        }
    }

    /** Each stamp uses a random color of the image, so on a valid screen most stamps violate a rule. */
    private static double measureRecheckMillis(BenchmarkHarness bench, StyleChecker checker, Sprite sprite)
            throws Exception {
        Random random = bench.createRandom();
        int topLayerId = sprite.layers().getLast().id();
        IndexedImage layerImage = CelPixels.read(sprite, topLayerId, 0);
        IndexedImage flattened = Composition.of(sprite, 0).indices();
        StyleReport previousReport = checker.checkFrame(sprite, 0, SearchBudget.QUICK);
        return bench.measureCpuMillis(() -> {
            Rect stamp = new Rect(
                    random.nextInt(layerImage.getWidth() - STAMP_SIZE),
                    random.nextInt(layerImage.getHeight() - STAMP_SIZE),
                    STAMP_SIZE,
                    STAMP_SIZE);
            int index = flattened.get(random.nextInt(layerImage.getWidth()), random.nextInt(layerImage.getHeight()));
            return checker.recheckFrame(
                    previousReport,
                    CelPixels.write(
                            sprite,
                            topLayerId,
                            0,
                            layerImage.toBuilder().fill(stamp, index).build()));
        });
    }

    /** Creates noisy waves of 216 colors, which exhaust every sub-palette and the tile memory. */
    private static Sprite createLandscape(Random random) {
        Palette colors = Palette.of(IntStream.range(0, 216)
                .map(index -> Argb.of(index % 6 * 51, index / 6 % 6 * 51, index / 36 * 51))
                .toArray());
        double[] waves = random.doubles(6, 0.01, 0.06).toArray();
        IndexedImage.Builder image = IndexedImage.builder(256, 240, IndexedImage.OPAQUE);
        for (int pixel = 0; pixel < 256 * 240; pixel++) {
            int index = 0;
            for (int channel = 0; channel < 3; channel++) {
                index = 6 * index
                        + (int) (2.5
                                + 2.4
                                        * Math.sin(pixel % 256 * waves[channel]
                                                + (pixel >> 8) * waves[3 + channel] * (channel - 1))
                                + random.nextDouble(0.8));
            }
            image.set(pixel % 256, pixel / 256, index);
        }
        return Sprite.of(image.build(), colors);
    }

    private static String formatMillis(double millis) {
        return String.format(Locale.ROOT, "%9.3f ms", millis);
    }
}
