package inkstack.bench;

import inkstack.color.Palette;
import inkstack.raster.ArgbImage;
import inkstack.raster.Framebuffer;
import inkstack.raster.IndexedImage;
import inkstack.scene.SpriteStack;
import inkstack.scene.StackRenderer;
import inkstack.scene.YawRotation;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** Renders 200 rotating stacks of 32×32×16 against Java2D drawing each rotated slice, and one stack of 128×128×128. */
final class StackRenderingBenchmark {
    private static final int INSTANCE_COUNT = 200;
    private static final int MODEL_COUNT = 8;

    private record StackInstance(SpriteStack stack, List<BufferedImage> slices, int x, int y, double yaw) {}

    private final Framebuffer frame = new Framebuffer(BenchmarkFramebuffers.WIDTH, BenchmarkFramebuffers.HEIGHT);
    private final StackRenderer renderer = new StackRenderer();
    private final int[] argb = new int[BenchmarkFramebuffers.WIDTH * BenchmarkFramebuffers.HEIGHT];
    private final BufferedImage canvas =
            new BufferedImage(BenchmarkFramebuffers.WIDTH, BenchmarkFramebuffers.HEIGHT, BufferedImage.TYPE_INT_ARGB);
    private final Graphics2D graphics = canvas.createGraphics();
    private final int[] colors;
    private final List<StackInstance> instances = new ArrayList<>();
    private double rotationDegrees;

    private StackRenderingBenchmark(Random random) {
        colors = BenchmarkFramebuffers.createColorTable(random);
        graphics.setColor(new Color(colors[0]));
        List<List<IndexedImage>> models = IntStream.range(0, MODEL_COUNT)
                .mapToObj(_ -> createBoulderSlices(random, 32, 16))
                .toList();
        List<SpriteStack> stacks = models.stream().map(SpriteStack::of).toList();
        List<List<BufferedImage>> images = models.stream()
                .map(model -> model.stream()
                        .map(slice -> toBufferedImage(slice, colors))
                        .toList())
                .toList();
        for (int i = 0; i < INSTANCE_COUNT; i++) {
            int modelIndex = random.nextInt(MODEL_COUNT);
            instances.add(new StackInstance(
                    stacks.get(modelIndex),
                    images.get(modelIndex),
                    random.nextInt(BenchmarkFramebuffers.WIDTH),
                    random.nextInt(BenchmarkFramebuffers.HEIGHT),
                    random.nextDouble(360)));
        }
        instances.sort(Comparator.comparingInt(StackInstance::y));
    }

    static void run(BenchmarkHarness bench) throws Exception {
        StackRenderingBenchmark scene = new StackRenderingBenchmark(bench.createRandom());
        double difference =
                BenchmarkFramebuffers.computeDifferenceFraction(scene.renderInkstack(0), scene.renderJava2d(0));
        BenchmarkHarness.verifyOutput(
                difference < 0.002, "the stacks differ from Java2D's in " + difference + " of the pixels");
        bench.reportComparison(
                "200 turning stacks of 32x32x16",
                bench.measureCpuMillis(() -> scene.renderInkstack(1.7)),
                "Java2D",
                bench.measureCpuMillis(() -> scene.renderJava2d(1.7)),
                15);

        List<IndexedImage> large = createBoulderSlices(bench.createRandom(), 128, 128);
        SpriteStack prepared = SpriteStack.of(large);
        double prepareMillis = bench.measureCpuMillis(() -> SpriteStack.of(large));
        double drawMillis = bench.measureCpuMillis(() -> {
            scene.renderer
                    .setOrientation(YawRotation.of(scene.rotationDegrees += 1.7), 1)
                    .draw(scene.frame, prepared, BenchmarkFramebuffers.WIDTH / 2, 250);
            return scene.frame;
        });
        bench.reportValue(
                "one stack of 128x128x128",
                String.format(
                        Locale.ROOT, "%.3f ms to draw, %.3f ms to prepare from scratch", drawMillis, prepareMillis));
    }

    static BufferedImage toBufferedImage(IndexedImage source, int[] colors) {
        BufferedImage image = new BufferedImage(source.getWidth(), source.getHeight(), BufferedImage.TYPE_INT_ARGB);
        image.getRaster()
                .setDataElements(
                        0,
                        0,
                        source.getWidth(),
                        source.getHeight(),
                        ArgbImage.of(source, Palette.of(colors)).getPixels());
        return image;
    }

    private int[] renderInkstack(double deltaDegrees) {
        rotationDegrees += deltaDegrees;
        frame.clear(0);
        for (StackInstance instance : instances) {
            renderer.setOrientation(YawRotation.of(instance.yaw() + rotationDegrees), 1)
                    .draw(frame, instance.stack(), instance.x(), instance.y());
        }
        frame.lookup(colors, argb);
        return argb;
    }

    private int[] renderJava2d(double deltaDegrees) {
        rotationDegrees += deltaDegrees;
        graphics.fillRect(0, 0, BenchmarkFramebuffers.WIDTH, BenchmarkFramebuffers.HEIGHT);
        AffineTransform transform = new AffineTransform();
        for (StackInstance instance : instances) {
            for (int level = 0; level < instance.slices().size(); level++) {
                transform.setToTranslation(instance.x(), instance.y() - level);
                transform.rotate(Math.toRadians(instance.yaw() + rotationDegrees));
                transform.translate(-16, -16);
                graphics.drawImage(instance.slices().get(level), transform, null);
            }
        }
        return ((DataBufferInt) canvas.getRaster().getDataBuffer()).getData();
    }

    /** Creates rounded slices that taper unevenly toward the top, in random colors. */
    private static List<IndexedImage> createBoulderSlices(Random random, int side, int count) {
        List<IndexedImage> slices = new ArrayList<>();
        for (int level = 0; level < count; level++) {
            double taper = 1 - 0.5 * level / count;
            double halfWidth = side / 2.0 * taper * (0.9 + 0.1 * random.nextDouble());
            double halfDepth = side / 2.0 * taper * (0.7 + 0.3 * random.nextDouble());
            IndexedImage.Builder slice = IndexedImage.builder(side, side, 0);
            for (int offset = 0; offset < side * side; offset++) {
                int x = offset % side;
                int y = offset / side;
                if (Math.pow((x + 0.5 - side / 2.0) / halfWidth, 4) + Math.pow((y + 0.5 - side / 2.0) / halfDepth, 4)
                        < 1) {
                    slice.set(x, y, 1 + random.nextInt(255));
                }
            }
            slices.add(slice.build());
        }
        return slices;
    }
}
