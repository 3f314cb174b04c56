package inkstack.scenegraph.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.asset.AssetLibrary;
import inkstack.scenegraph.runtime.SceneWorld;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Renders scenes that are written as JSON with single quotes, with sprites that are supplied in memory. */
final class RenderFixture {
    static final int WIDTH = 320;
    static final int HEIGHT = 180;
    static final int SKY = 0xff010203;

    final Map<String, String> textFiles = new HashMap<>();
    final AssetLibrary assets = new AssetLibrary(path -> textFiles.get(path).getBytes(StandardCharsets.UTF_8));
    final SoftwareSceneRenderer renderer = new SoftwareSceneRenderer();
    SceneWorld world;

    private final Random random = new Random(7);

    /** {@code environment} is empty, or fields that each follow a comma. */
    static Scene parseScene(String camera, String environment, String... nodes) {
        return SceneFile.parse(("{'version': 1, 'camera': {" + camera + "}, 'environment': {'sky': '#010203'"
                        + environment + "}, 'nodes': [{" + String.join("}, {", nodes) + "}]}")
                .replace('\'', '"'));
    }

    /** Adds an opaque sprite of up to 255 random colors; every texel differs if there are at most 255. */
    ArgbImage addNoise(String path, int width, int height) {
        int[] colors = IntStream.range(0, 256)
                .map(index -> index == 0 ? 0 : Argb.BLACK | random.nextInt())
                .toArray();
        return addSprite(
                path,
                width,
                height,
                (x, y) -> 1 + (width * height <= 255 ? y * width + x : random.nextInt(255)),
                colors);
    }

    /** Index 0 is transparent. */
    ArgbImage addSprite(String path, int width, int height, IntBinaryOperator indexAt, int... colors) {
        IndexedImage image = createImage(width, height, indexAt);
        assets.putSprite(path, Sprite.of(image, Palette.of(colors)));
        return ArgbImage.of(image, Palette.of(colors));
    }

    void addColor(String path, int width, int height, int color) {
        addSprite(path, width, height, (_, _) -> 1, 0, color);
    }

    static IndexedImage createImage(int width, int height, IntBinaryOperator indexAt) {
        byte[] indices = new byte[width * height];
        for (int offset = 0; offset < indices.length; offset++) {
            indices[offset] = (byte) indexAt.applyAsInt(offset % width, offset / width);
        }
        return IndexedImage.of(width, height, 0, indices);
    }

    ArgbImage render(String camera, String environment, String... nodes) {
        return render(parseScene(camera, environment, nodes));
    }

    ArgbImage render(Scene scene) {
        world = new SceneWorld(scene, assets);
        assertEquals(List.of(), world.listErrors());
        return render(renderer);
    }

    ArgbImage render(SceneRenderer target) {
        ArgbImage image = new ArgbImage(WIDTH, HEIGHT, new int[WIDTH * HEIGHT]);
        target.render(world, image);
        return image;
    }

    static ArgbImage createSky() {
        int[] pixels = new int[WIDTH * HEIGHT];
        Arrays.fill(pixels, SKY);
        return new ArgbImage(WIDTH, HEIGHT, pixels);
    }

    /** Copies the pixels of {@code source} that are not transparent, clipped to {@code target}. */
    static ArgbImage blit(ArgbImage target, ArgbImage source, int left, int top) {
        for (int y = Math.max(0, top); y < Math.min(target.getHeight(), top + source.getHeight()); y++) {
            for (int x = Math.max(0, left); x < Math.min(target.getWidth(), left + source.getWidth()); x++) {
                if (source.get(x - left, y - top) != 0) {
                    target.getPixels()[y * target.getWidth() + x] = source.get(x - left, y - top);
                }
            }
        }
        return target;
    }

    static ArgbImage createArgb(int width, int height, IntBinaryOperator colorAt) {
        return new ArgbImage(
                width,
                height,
                IntStream.range(0, width * height)
                        .map(offset -> colorAt.applyAsInt(offset % width, offset / width))
                        .toArray());
    }

    static long countColor(ArgbImage image, int color) {
        return Arrays.stream(image.getPixels()).filter(pixel -> pixel == color).count();
    }

    static void assertSamePixels(ArgbImage expected, ArgbImage actual) {
        int offset = Arrays.mismatch(expected.getPixels(), actual.getPixels());
        if (offset >= 0) {
            fail("pixel (%d, %d) is %08x; expected %08x"
                    .formatted(
                            offset % actual.getWidth(),
                            offset / actual.getWidth(),
                            actual.getPixels()[offset],
                            expected.getPixels()[offset]));
        }
    }
}
