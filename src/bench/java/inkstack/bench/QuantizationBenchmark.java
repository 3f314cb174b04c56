package inkstack.bench;

import inkstack.cli.Cli;
import inkstack.color.DitherOptions;
import inkstack.color.OkLab;
import inkstack.color.QuantizationOptions;
import inkstack.raster.ArgbImage;
import inkstack.raster.ImageIndexer;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Benchmarks quantizing a 1920×1080 image to 32 colors, from file to file, against {@code pngquant}. */
final class QuantizationBenchmark {
    private static final int WIDTH = 1920;
    private static final int HEIGHT = 1080;
    private static final int COLOR_COUNT = 32;
    private static final int RUN_COUNT = 3;

    private QuantizationBenchmark() {}

    static void run(BenchmarkHarness bench) throws Exception {
        BufferedImage photo = createSyntheticPhoto(bench.createRandom());
        if (ProcessRunner.isOnPath("pngquant")) {
            compareWithPngquant(bench, photo);
        } else {
            bench.reportValue("photo to 32 colors", "pngquant is not on the path");
        }
        benchmarkDithering(bench, photo);
    }

    private static void benchmarkDithering(BenchmarkHarness bench, BufferedImage photo) throws Exception {
        ArgbImage colors = new ArgbImage(WIDTH, HEIGHT, photo.getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH));
        for (DitherOptions dither : List.of(
                DitherOptions.NONE,
                DitherOptions.BAYER4,
                DitherOptions.BLUE_NOISE,
                DitherOptions.TWO_NEAREST,
                DitherOptions.FLOYD_STEINBERG)) {
            ImageIndexer indexer = new ImageIndexer(new QuantizationOptions(COLOR_COUNT, null, dither));
            BenchmarkHarness.verifyOutput(
                    indexer.indexImage(colors)
                                    .images()
                                    .getFirst()
                                    .getUsedIndices()
                                    .cardinality()
                            == COLOR_COUNT,
                    "the colors that " + dither + " uses");
            bench.reportValue(
                    "1080p to 32 colors in memory, " + dither,
                    String.format(Locale.ROOT, "%9.3f ms", bench.measureWallMillis(() -> indexer.indexImage(colors))));
        }
    }

    private static void compareWithPngquant(BenchmarkHarness bench, BufferedImage photo) throws Exception {
        ProcessRunner runner = new ProcessRunner(bench);
        Path source = runner.resolveFile("photo.png");
        Path inkstackOutput = runner.resolveFile("ours.png");
        Path baselineOutput = runner.resolveFile("theirs.png");
        ImageIO.write(photo, "png", source.toFile());
        ProcessRunner.Timing baselineTiming = runner.timeCommand(
                RUN_COUNT,
                ProcessRunner.splitArguments(
                        "pngquant --nofs --force --output theirs.png " + COLOR_COUNT + " photo.png"));
        runner.compareWithBaseline(
                "photo to 32 colors",
                RUN_COUNT,
                "export photo.png --colors " + COLOR_COUNT + " -o ours.png",
                "pngquant",
                baselineTiming,
                3);
        String[] export = {"export", source.toString(), "--colors", "" + COLOR_COUNT, "-o", inkstackOutput.toString()};
        PrintWriter nullWriter = new PrintWriter(Writer.nullWriter());
        bench.reportComparison(
                "  in a warm process",
                bench.measureWallMillis(() -> new Cli(nullWriter, nullWriter).run(export)),
                "pngquant",
                baselineTiming.millis(),
                2);
        double error = computeMeanError(photo, inkstackOutput);
        double baselineError = computeMeanError(photo, baselineOutput);
        bench.reportValue(
                "    mean OKLab error",
                String.format(
                        Locale.ROOT,
                        "%.4f   pngquant %.4f   %s",
                        error,
                        baselineError,
                        error < baselineError ? "met" : "MISSED"));
    }

    /** Creates color waves of several frequencies with added noise. */
    private static BufferedImage createSyntheticPhoto(Random random) {
        double[][] waves = new double[9][];
        Arrays.setAll(waves, wave -> new double[] {
            random.nextGaussian() * 0.002 * (1 + wave), random.nextGaussian() * 0.002 * (1 + wave), random.nextDouble(7)
        });
        BufferedImage photo = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                double[] lab = {0.6 + 0.008 * random.nextGaussian(), 0, 0};
                for (int wave = 0; wave < waves.length; wave++) {
                    lab[wave % 3] += (wave % 3 == 0 ? 0.11 : 0.025)
                            * Math.sin(waves[wave][0] * x + waves[wave][1] * y + waves[wave][2]);
                }
                photo.setRGB(x, y, new OkLab(lab[0], lab[1], lab[2]).toArgb());
            }
        }
        return photo;
    }

    private static double computeMeanError(BufferedImage photo, Path file) throws IOException {
        int[] original = photo.getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH);
        int[] quantized = ImageIO.read(file.toFile()).getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH);
        BenchmarkHarness.verifyOutput(
                Arrays.stream(quantized).distinct().count() <= COLOR_COUNT,
                file.getFileName() + " has too many colors");
        return IntStream.range(0, original.length)
                .mapToDouble(offset -> OkLab.of(original[offset]).distance(OkLab.of(quantized[offset])))
                .average()
                .orElseThrow();
    }
}
