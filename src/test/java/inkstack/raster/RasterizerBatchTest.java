package inkstack.raster;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RasterizerBatchTest {
    private static final int WIDTH = 150;
    private static final int HEIGHT = 130;

    /** Each count is the number of polygons between two draws that flush the queue. */
    @ParameterizedTest
    @ValueSource(ints = {3, 100, 2500})
    void batchEqualsImmediateDrawing(int runLength) {
        Framebuffer expected = drawPolygons(runLength, false);
        Framebuffer actual = drawPolygons(runLength, true);
        assertArrayEquals(expected.getCells(), actual.getCells());
        assertArrayEquals(expected.getTags(), actual.getTags());
        assertEquals(
                expected.getFragments().getPixelCount(), actual.getFragments().getPixelCount());
    }

    /** Depths have few values, so that the order of the polygons decides many pixels. Each object has three tags, out of order. */
    private static Framebuffer drawPolygons(int runLength, boolean isBatched) {
        Random random = new Random(runLength);
        byte[] texels = new byte[64];
        random.nextBytes(texels);
        Texture[] textures = {
            Texture.flat(9),
            Texture.of(IndexedImage.of(8, 8, IndexedImage.OPAQUE, texels)),
            Texture.of(IndexedImage.of(8, 8, texels[0] & 0xff, texels))
        };
        boolean[] translucentIndices = new boolean[256];
        translucentIndices[9] = true;
        Projection projection = new Projection();
        projection.setRow(Projection.X, 1, 0, 0, 0);
        projection.setRow(Projection.Y, 0, 1, 0, 0);
        projection.setRow(Projection.DEPTH, 0, 0, 1, 0);
        projection.setRow(Projection.W, 0.0001, 0, 0, 1);
        Framebuffer framebuffer = Framebuffer.createTagged(WIDTH, HEIGHT);
        Rasterizer rasterizer = new Rasterizer();
        rasterizer.aim(framebuffer, projection);
        if (isBatched) {
            rasterizer.beginBatch();
        }
        for (int index = 1; index <= 3000; index++) {
            int flushKind = index % runLength == 0 ? index / runLength % 3 : -1;
            if (index % 3 == 1) {
                rasterizer.beginObject(random.nextInt(200), index);
            }
            framebuffer.setTag(
                    index + (index % 3 == 1 ? 1 : index % 3 == 2 ? -1 : 0), flushKind == 0 ? translucentIndices : null);
            rasterizer.setSwap(flushKind == 1 ? Swap.ofSolidColor(3) : Swap.NONE);
            double x = random.nextDouble(-20, WIDTH);
            double y = random.nextDouble(-20, HEIGHT);
            double depth = 100.5 + random.nextInt(2);
            if (flushKind == 2) {
                rasterizer.drawLine(x, y, depth, x + 40, y + 30, depth, 5, Surface.UP);
            }
            if (index % 7 == 0) {
                rasterizer.fillRectangle(
                        textures[2],
                        (int) x,
                        (int) y,
                        1 + random.nextInt(30),
                        1 + random.nextInt(30),
                        depth,
                        0,
                        Surface.SPRITE);
            }
            for (int vertex = 0; vertex < 3; vertex++) {
                rasterizer.addVertex(
                        x + random.nextDouble(50), y + random.nextDouble(50), depth, vertex & 1, vertex >> 1);
            }
            if (index % 5 == 0) {
                rasterizer.fillSampled((u, _) -> (int) (u >> 28) - 1, Surface.UP);
            } else {
                rasterizer.fillDoubleSided(textures[random.nextInt(textures.length)], Surface.UP);
            }
        }
        rasterizer.finishBatch();
        return framebuffer;
    }
}
