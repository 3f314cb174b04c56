package inkstack.scene;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.raster.Framebuffer;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.raster.Surface;
import inkstack.raster.Swap;
import inkstack.testing.AsciiImages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StackRendererTest {
    @Test
    void writesTheRowOfEachVisibleVoxel() {
        Random random = new Random(3);
        // The index of a voxel is its row plus 1.
        SpriteStack stack = SpriteStack.of(IntStream.range(0, 40)
                .mapToObj(row -> AsciiImages.createNoise(random, 9, 7, 2, 0).remap(new int[] {0, row + 1}, 0))
                .toList());
        for (double squash : new double[] {1, 0.3}) {
            Framebuffer target = new Framebuffer(16, 56);
            new StackRenderer()
                    .setWritesRows(true)
                    .setOrientation(YawRotation.of(25), squash)
                    .draw(target, stack, 8, 48);
            assertThat(Arrays.stream(target.getCells()).filter(cell -> cell != 0))
                    .hasSizeGreaterThan(200)
                    .allMatch(cell -> Framebuffer.unpackDepth(cell) == Framebuffer.unpackIndex(cell) - 1);
        }
    }

    private static final int WIDTH = 56;
    private static final int HEIGHT = 90;

    private final StackRenderer renderer = new StackRenderer();
    private final Framebuffer framebuffer = new Framebuffer(WIDTH, HEIGHT);

    @Test
    void clippedShadowMatchesUnclippedShadow() {
        Random random = new Random(6);
        SpriteStack stack = SpriteStack.of(Stream.generate(() -> IndexedImage.builder(40, 40, 0)
                        .set(random.nextInt(40), random.nextInt(40), 1)
                        .fill(new Rect(random.nextInt(40), random.nextInt(40), 3, 3), 1)
                        .build())
                .limit(36)
                .toList());
        StackRenderer rotatedRenderer = new StackRenderer().setOrientation(YawRotation.of(20), 1);
        Framebuffer fullFramebuffer = new Framebuffer(100, 100);
        fullFramebuffer.clear(Framebuffer.packCell(0, Surface.UP, 0));
        rotatedRenderer.drawShadow(fullFramebuffer, stack, 40, 40, Swap.ofSolidColor(1));
        for (int offset = 20; offset < 70; offset++) {
            Framebuffer clippedFramebuffer = new Framebuffer(17, 13);
            clippedFramebuffer.clear(Framebuffer.packCell(0, Surface.UP, 0));
            rotatedRenderer.drawShadow(clippedFramebuffer, stack, 40 - offset, 45 - offset, Swap.ofSolidColor(1));
            assertThat(clippedFramebuffer.toImage(0))
                    .isEqualTo(fullFramebuffer.toImage(0).crop(new Rect(offset, offset - 5, 17, 13)));
        }
    }

    @Test
    void updatedStackRendersLikeNewStack() {
        Random random = new Random(8);
        List<IndexedImage> slices = new ArrayList<>(Stream.generate(() -> AsciiImages.createNoise(random, 12, 10, 5, 0))
                .limit(9)
                .toList());
        SpriteStack updatedStack = new SpriteStack(slices, 6, 5, 2.5, true);
        for (int stroke = 0; stroke < 30; stroke++) {
            int sliceIndex = random.nextInt(slices.size());
            slices.set(
                    sliceIndex,
                    slices.get(sliceIndex).toBuilder()
                            .fill(new Rect(random.nextInt(12), random.nextInt(10), 4, 3), random.nextInt(3))
                            .build());
            assertThat(updatedStack.tryUpdate(slices)).isTrue();
            Framebuffer expected = new Framebuffer(32, 48);
            Framebuffer actual = new Framebuffer(32, 48);
            StackRenderer rotatedRenderer = new StackRenderer().setOrientation(YawRotation.of(37 * stroke), 0.5);
            rotatedRenderer.draw(expected, new SpriteStack(slices, 6, 5, 2.5, true), 16, 36);
            rotatedRenderer.draw(actual, updatedStack, 16, 36);
            assertThat(actual.toImage(0)).isEqualTo(expected.toImage(0));
        }
    }

    @Test
    void rejectsUpdateOutsideFootprint() {
        IndexedImage base = parseImage("1.");
        assertThat(SpriteStack.of(List.of(base, base)).tryUpdate(List.of(base, parseImage("12"))))
                .isFalse();
    }

    @Test
    void rightAngleRotationsAreExactForOddAndEvenSizes() {
        Random random = new Random(1);
        for (int iteration = 0; iteration < 40; iteration++) {
            List<IndexedImage> slices =
                    createRandomSlices(random, 3 + random.nextInt(12), 3 + random.nextInt(12), 1 + random.nextInt(8));
            int quarterTurns = iteration % 4;
            IndexedImage.Builder expected = IndexedImage.builder(WIDTH, HEIGHT, 0);
            for (int sliceIndex = 0; sliceIndex < slices.size(); sliceIndex++) {
                expected.draw(
                        Orientation.ofQuarterTurns(quarterTurns).apply(slices.get(sliceIndex)), 0, 20 - sliceIndex);
            }
            assertThat(trimImage(renderStack(SpriteStack.of(slices), 90 * quarterTurns, 1, 28, 45)))
                    .isEqualTo(trimImage(expected.build()));
        }
    }

    @Test
    void matchesPerSliceRenderingIncludingClippedAndTallStacks() {
        Random random = new Random(2);
        for (int iteration = 0; iteration < 60; iteration++) {
            List<IndexedImage> slices = createRandomSlices(
                    random, 2 * (2 + random.nextInt(9)), 2 * (2 + random.nextInt(9)), 1 + random.nextInt(50));
            double spacing = 1 + random.nextInt(5) / 2.0;
            double yaw = random.nextDouble(360);
            double scaleY = iteration % 3 == 0 ? 1 : random.nextDouble(0.1, 1);
            Point position = new Point(random.nextInt(-8, WIDTH + 8), random.nextInt(-8, 2 * HEIGHT));
            SpriteStack stack = new SpriteStack(slices, 3, 2, spacing, false);
            IndexedImage actual = renderStack(stack, yaw, scaleY, position.x(), position.y());
            byte[] expected = new byte[WIDTH * HEIGHT];
            int[] expectedSlices = new int[expected.length];
            Arrays.fill(expectedSlices, -1);
            for (int sliceIndex = 0; sliceIndex < slices.size(); sliceIndex++) {
                for (int pixel = 0; pixel < expected.length; pixel++) {
                    int row = pixel / WIDTH;
                    double x = pixel % WIDTH + 0.5 - position.x();
                    int sampleCount = (int) Math.ceil(1 / scaleY);
                    for (int sample = 0; sample < sampleCount; sample++) {
                        double y = (row
                                        + Math.rint(sliceIndex * spacing + 0.01)
                                        + (sample + 0.5) / sampleCount
                                        - position.y())
                                / scaleY;
                        int u = (int)
                                Math.floor(3 + x * Math.cos(Math.toRadians(yaw)) + y * Math.sin(Math.toRadians(yaw)));
                        int v = (int)
                                Math.floor(2 - x * Math.sin(Math.toRadians(yaw)) + y * Math.cos(Math.toRadians(yaw)));
                        if (slices.get(sliceIndex).isOpaqueAt(u, v)) {
                            expected[pixel] = (byte) slices.get(sliceIndex).get(u, v);
                            expectedSlices[pixel] = sliceIndex;
                        }
                    }
                }
            }
            assertThat(actual.toBytes()).as("iteration %d", iteration).isEqualTo(expected);
            assertThat(IntStream.range(0, expectedSlices.length)
                            .map(pixel ->
                                    renderer.pickSlice(stack, position.x(), position.y(), pixel % WIDTH, pixel / WIDTH))
                            .toArray())
                    .isEqualTo(expectedSlices);
        }
    }

    @Test
    void aShellOneCellThickHidesTheInteriorAtEveryYawAndSquash() {
        for (int depth : List.of(21, 22)) {
            IndexedImage lid = IndexedImage.builder(13, depth, 0)
                    .fill(Rect.ofSize(13, depth), 1)
                    .build();
            IndexedImage floor =
                    lid.toBuilder().fill(new Rect(1, 1, 11, depth - 2), 2).build();
            for (int interiorIndex : List.of(0, 2)) {
                List<IndexedImage> slices = new ArrayList<>(List.of(floor));
                slices.addAll(Collections.nCopies(
                        18,
                        lid.toBuilder()
                                .fill(new Rect(1, 1, 11, depth - 2), interiorIndex)
                                .build()));
                slices.add(lid);
                SpriteStack stack = SpriteStack.of(slices);
                for (double scaleY : List.of(1.0, 0.9, 0.5, 0.35, 0.25, 0.1)) {
                    for (int yaw = 0; yaw < 360; yaw += 3) {
                        assertThat(renderStack(stack, yaw, scaleY, 28, 55).getUsedIndices().stream()
                                        .toArray())
                                .as("depth %d, squash %s, yaw %d", depth, scaleY, yaw)
                                .containsExactly(0, 1);
                    }
                }
            }
        }
    }

    @Test
    void pivotPixelIsFixedAtEveryYaw() {
        SpriteStack stack = SpriteStack.of(List.of(parseImage("111", "121", "111")));
        for (int yaw = 0; yaw < 360; yaw++) {
            assertThat(renderStack(stack, yaw, 1, 10, 10).get(10, 10)).isEqualTo(2);
        }
    }

    @Test
    void fillGapsExtrudesSlicesDownward() {
        List<IndexedImage> slices = List.of(parseImage("11"), parseImage("22"));
        assertThat(trimImage(renderStack(new SpriteStack(slices, 1, 0, 3, false), 0, 1, 9, 9)))
                .isEqualTo(parseImage("22", "..", "..", "11"));
        assertThat(trimImage(renderStack(new SpriteStack(slices, 1, 0, 3, true), 0, 1, 9, 9)))
                .isEqualTo(parseImage("22", "22", "22", "11"));
    }

    @Test
    void shadowExtendsDownRightAndDoesNotAccumulate() {
        SpriteStack columnStack = new SpriteStack(Collections.nCopies(6, parseImage("1")), 0, 0, 1, false);
        framebuffer.clear(Framebuffer.packCell(0, Surface.UP, 0));
        renderer.drawShadow(framebuffer, columnStack, 0, 0, Swap.of(index -> index + 1));
        renderer.drawShadow(framebuffer, columnStack, 0, 0, Swap.of(index -> index + 1));
        assertThat(framebuffer.toImage(0).crop(Rect.ofSize(5, 5)))
                .isEqualTo(parseImage(".....", ".1...", "..1..", "...1.", "....."));
    }

    @Test
    void emptyStackDrawsNothing() {
        assertThat(renderStack(SpriteStack.of(List.of(parseImage("..", ".."))), 30, 1, 9, 9)
                        .computeOpaqueBounds())
                .isEqualTo(Rect.EMPTY);
    }

    private IndexedImage renderStack(SpriteStack stack, double yaw, double scaleY, int x, int y) {
        framebuffer.clear(0);
        renderer.setOrientation(YawRotation.of(yaw), scaleY).draw(framebuffer, stack, x, y);
        return framebuffer.toImage(0);
    }

    private static IndexedImage trimImage(IndexedImage image) {
        return image.crop(image.computeOpaqueBounds());
    }

    private static List<IndexedImage> createRandomSlices(Random random, int width, int height, int count) {
        return IntStream.range(0, count)
                .mapToObj(_ -> AsciiImages.createNoise(random, width, height, 3, 0))
                .toList();
    }
}
