package inkstack.bench;

import inkstack.raster.Framebuffer;
import inkstack.raster.IndexedImage;
import inkstack.raster.SpriteBatch;
import inkstack.raster.Texture;
import inkstack.scene.DimetricProjection;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Renders a map of 64×64 columns, each with one to three 32×24 blocks. Both renderers cull off-screen blocks. */
final class DimetricBenchmark {
    private static final int MAP_SIZE = 64;
    private static final int IMAGE_COUNT = 8;
    private static final int WIDTH = 32;
    private static final int HEIGHT = 24;
    private static final DimetricProjection PROJECTION = new DimetricProjection(WIDTH, HEIGHT - WIDTH / 2);

    @FunctionalInterface
    private interface BlockPainter {
        void drawBlock(int imageIndex, int left, int top);
    }

    private final Framebuffer frame = new Framebuffer(BenchmarkFramebuffers.WIDTH, BenchmarkFramebuffers.HEIGHT);
    private final SpriteBatch batch = new SpriteBatch();
    private final int[] argb = new int[BenchmarkFramebuffers.WIDTH * BenchmarkFramebuffers.HEIGHT];
    private final BufferedImage canvas =
            new BufferedImage(BenchmarkFramebuffers.WIDTH, BenchmarkFramebuffers.HEIGHT, BufferedImage.TYPE_INT_ARGB);
    private final Graphics2D graphics = canvas.createGraphics();
    private final int[] colors;
    private final int[] heights;
    private final int[] imageIndices;
    private final List<Texture> textures;
    private final List<BufferedImage> images;

    private DimetricBenchmark(Random random) {
        colors = BenchmarkFramebuffers.createColorTable(random);
        graphics.setColor(new Color(colors[0]));
        heights = random.ints(MAP_SIZE * MAP_SIZE, 1, 4).toArray();
        imageIndices = random.ints(MAP_SIZE * MAP_SIZE, 0, IMAGE_COUNT).toArray();
        List<IndexedImage> blocks = IntStream.range(0, IMAGE_COUNT)
                .mapToObj(_ -> createBlockImage(random))
                .toList();
        textures = blocks.stream().map(Texture::of).toList();
        images = blocks.stream()
                .map(block -> StackRenderingBenchmark.toBufferedImage(block, colors))
                .toList();
    }

    static void run(BenchmarkHarness bench) throws Exception {
        DimetricBenchmark scene = new DimetricBenchmark(bench.createRandom());
        BenchmarkHarness.verifyOutput(
                Arrays.equals(scene.renderInkstack(), scene.renderJava2d()), "the blocks differ from Java2D's");
        bench.reportComparison(
                "64x64 dimetric blocks",
                bench.measureCpuMillis(scene::renderInkstack),
                "Java2D",
                bench.measureCpuMillis(scene::renderJava2d),
                6);
    }

    private int[] renderInkstack() {
        frame.clear(0);
        forEachBlockBackToFront((imageIndex, left, top) -> batch.add(textures.get(imageIndex), left, top, 1));
        batch.flush(frame);
        frame.lookup(colors, argb);
        return argb;
    }

    private int[] renderJava2d() {
        graphics.fillRect(0, 0, BenchmarkFramebuffers.WIDTH, BenchmarkFramebuffers.HEIGHT);
        forEachBlockBackToFront((imageIndex, left, top) -> graphics.drawImage(images.get(imageIndex), left, top, null));
        return ((DataBufferInt) canvas.getRaster().getDataBuffer()).getData();
    }

    private void forEachBlockBackToFront(BlockPainter painter) {
        int originY = BenchmarkFramebuffers.HEIGHT / 2 - (int) PROJECTION.toScreenY(MAP_SIZE / 2.0, MAP_SIZE / 2.0, 0);
        for (int diagonal = 0; diagonal < 2 * MAP_SIZE - 1; diagonal++) {
            for (int x = Math.max(0, diagonal - MAP_SIZE + 1); x <= Math.min(diagonal, MAP_SIZE - 1); x++) {
                int y = diagonal - x;
                int left = BenchmarkFramebuffers.WIDTH / 2 + PROJECTION.getImageLeft(x, y, WIDTH);
                for (int z = 0;
                        z < heights[y * MAP_SIZE + x] && left > -WIDTH && left < BenchmarkFramebuffers.WIDTH;
                        z++) {
                    int top = originY + PROJECTION.getImageTop(x, y, z, HEIGHT);
                    if (top > -HEIGHT && top < BenchmarkFramebuffers.HEIGHT) {
                        painter.drawBlock(imageIndices[y * MAP_SIZE + x], left, top);
                    }
                }
            }
        }
    }

    private static IndexedImage createBlockImage(Random random) {
        IndexedImage.Builder block = IndexedImage.builder(WIDTH, HEIGHT, 0);
        for (int y = 0; y < HEIGHT; y++) {
            int inset = Math.max(0, WIDTH / 2 - 2 * Math.min(y + 1, HEIGHT - y));
            for (int x = inset; x < WIDTH - inset; x++) {
                block.set(x, y, 1 + random.nextInt(255));
            }
        }
        return block.build();
    }
}
