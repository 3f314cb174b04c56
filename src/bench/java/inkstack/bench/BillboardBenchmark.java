package inkstack.bench;

import inkstack.color.Argb;
import inkstack.raster.Framebuffer;
import inkstack.raster.IndexedImage;
import inkstack.raster.Texture;
import inkstack.scene.Billboard;
import inkstack.scene.Billboards;
import inkstack.scene.Camera;
import inkstack.scene.CameraKind;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Renders 2,000 sprites of 16×36 on a plane. Inkstack projects, sorts and depth-tests every frame; Java2D gets them
 * already positioned and sorted, and is timed with the faster of two image types.
 */
@State(Scope.Thread)
public class BillboardBenchmark {
    private static final int INSTANCE_COUNT = 2000;
    private static final int IMAGE_COUNT = 16;
    private static final int WIDTH = 16;
    private static final int HEIGHT = 36;

    private record SpriteInstance(
            Billboard sprite, BufferedImage indexed, BufferedImage trueColor, Vector3d anchor, int left, int top) {}

    @Param("1")
    public long seed;

    private final Camera camera = new Camera()
            .setKind(CameraKind.ORTHOGRAPHIC)
            .screen(BenchmarkFramebuffers.WIDTH, BenchmarkFramebuffers.HEIGHT)
            .orbit(0, 30)
            .lookAt(0, 0, 0);
    private final Framebuffer frame = new Framebuffer(BenchmarkFramebuffers.WIDTH, BenchmarkFramebuffers.HEIGHT);
    private final Billboards billboards = new Billboards();
    private final int[] argb = new int[BenchmarkFramebuffers.WIDTH * BenchmarkFramebuffers.HEIGHT];
    private final BufferedImage canvas =
            new BufferedImage(BenchmarkFramebuffers.WIDTH, BenchmarkFramebuffers.HEIGHT, BufferedImage.TYPE_INT_ARGB);
    private final Graphics2D graphics = canvas.createGraphics();
    private int[] colors;
    private SpriteInstance[] instances;
    private SpriteInstance[] backToFront;

    static void run(BenchmarkHarness bench) throws Exception {
        BillboardBenchmark scene = new BillboardBenchmark();
        scene.seed = bench.getSeed();
        scene.setUp();
        BenchmarkHarness.verifyOutput(
                Arrays.equals(
                        scene.renderInkstack(),
                        ((DataBufferInt) scene.renderJava2dIndexed().getRaster().getDataBuffer()).getData()),
                "the billboards differ from Java2D's");
        bench.reportComparison(
                "2,000 billboards of 16x36, with depth",
                bench.measureJmhMillis(BillboardBenchmark.class, "renderInkstack"),
                "Java2D, with no depth",
                Math.min(
                        bench.measureJmhMillis(BillboardBenchmark.class, "renderJava2dIndexed"),
                        bench.measureJmhMillis(BillboardBenchmark.class, "renderJava2dTrueColor")),
                3);
    }

    @Setup
    public void setUp() {
        Random random = new Random(seed);
        colors = BenchmarkFramebuffers.createColorTable(random);
        graphics.setColor(new Color(colors[0]));
        List<IndexedImage> sourceImages = IntStream.range(0, IMAGE_COUNT)
                .mapToObj(_ -> createCharacterImage(random))
                .toList();
        List<Billboard> sprites = sourceImages.stream()
                .map(source -> Billboard.of(Texture.of(source)))
                .toList();
        List<BufferedImage> images =
                sourceImages.stream().map(this::toBufferedImage).toList();
        List<BufferedImage> trueColors =
                images.stream().map(BillboardBenchmark::toTrueColor).toList();
        instances = new SpriteInstance[INSTANCE_COUNT];
        for (int i = 0; i < INSTANCE_COUNT; i++) {
            int imageIndex = random.nextInt(IMAGE_COUNT);
            int left = random.nextInt(BenchmarkFramebuffers.WIDTH) - WIDTH / 2;
            int top = random.nextInt(BenchmarkFramebuffers.HEIGHT) - HEIGHT / 2;
            // At a pitch of 30 degrees, a unit of ground is 16 columns wide and 8 rows deep.
            Vector3d anchor = new Vector3d(
                    (left + WIDTH / 2.0 - BenchmarkFramebuffers.WIDTH / 2.0) / 16,
                    0,
                    (top + HEIGHT - BenchmarkFramebuffers.HEIGHT / 2.0) / 8);
            instances[i] = new SpriteInstance(
                    sprites.get(imageIndex), images.get(imageIndex), trueColors.get(imageIndex), anchor, left, top);
        }
        backToFront = Arrays.stream(instances)
                .sorted(Comparator.comparingInt(SpriteInstance::top))
                .toArray(SpriteInstance[]::new);
    }

    @Benchmark
    public int[] renderInkstack() {
        frame.clear(0);
        billboards.begin(frame, camera);
        for (SpriteInstance instance : instances) {
            billboards.draw(instance.sprite(), instance.anchor().x, instance.anchor().y, instance.anchor().z);
        }
        billboards.finish();
        frame.lookup(colors, argb);
        return argb;
    }

    @Benchmark
    public BufferedImage renderJava2dTrueColor() {
        graphics.fillRect(0, 0, BenchmarkFramebuffers.WIDTH, BenchmarkFramebuffers.HEIGHT);
        for (SpriteInstance instance : backToFront) {
            graphics.drawImage(instance.trueColor(), instance.left(), instance.top(), null);
        }
        return canvas;
    }

    @Benchmark
    public BufferedImage renderJava2dIndexed() {
        graphics.fillRect(0, 0, BenchmarkFramebuffers.WIDTH, BenchmarkFramebuffers.HEIGHT);
        for (SpriteInstance instance : backToFront) {
            graphics.drawImage(instance.indexed(), instance.left(), instance.top(), null);
        }
        return canvas;
    }

    /** Creates a noisy humanoid silhouette that covers about two thirds of its bounds. */
    private static IndexedImage createCharacterImage(Random random) {
        IndexedImage.Builder source = IndexedImage.builder(WIDTH, HEIGHT, 0);
        for (int y = 0; y < HEIGHT; y++) {
            int inset = (y < 10 ? 3 : y < 26 ? 0 : 2) + random.nextInt(3);
            for (int x = inset; x < WIDTH - inset; x++) {
                source.set(x, y, y >= 28 && (x == 7 || x == 8) ? 0 : 1 + random.nextInt(255));
            }
        }
        return source.build();
    }

    private static BufferedImage toTrueColor(BufferedImage indexed) {
        BufferedImage copy = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_ARGB);
        copy.createGraphics().drawImage(indexed, 0, 0, null);
        return copy;
    }

    private BufferedImage toBufferedImage(IndexedImage source) {
        byte[][] channels = new byte[3][colors.length];
        for (int index = 0; index < colors.length; index++) {
            channels[0][index] = (byte) Argb.red(colors[index]);
            channels[1][index] = (byte) Argb.green(colors[index]);
            channels[2][index] = (byte) Argb.blue(colors[index]);
        }
        BufferedImage image = new BufferedImage(
                WIDTH,
                HEIGHT,
                BufferedImage.TYPE_BYTE_INDEXED,
                new IndexColorModel(8, colors.length, channels[0], channels[1], channels[2], 0));
        image.getRaster().setDataElements(0, 0, WIDTH, HEIGHT, source.toBytes());
        return image;
    }
}
