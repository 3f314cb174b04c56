package inkstack.scenegraph.runtime;

import inkstack.document.AnimationFrame;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.asset.AssetLibrary;
import inkstack.testing.AsciiImages;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Creates worlds from JSON with single quotes, with sprites that are supplied in memory. */
final class WorldFixtures {
    private WorldFixtures() {}

    static Scene parseScene(String sceneFields, String... nodes) {
        return SceneFile.parse(("{'version': 1, " + sceneFields + " 'nodes': [{" + String.join("}, {", nodes) + "}]}")
                .replace('\'', '"'));
    }

    /** Has the opaque sprites {@code block} (16×16) and {@code sheet} (32×16), and the files in {@code textByPath}. */
    static AssetLibrary createAssets(Map<String, String> textByPath) {
        AssetLibrary assets = new AssetLibrary(path -> {
            if (!textByPath.containsKey(path)) {
                throw new InvalidRequestException(path + " is missing");
            }
            return textByPath.get(path).getBytes(StandardCharsets.UTF_8);
        });
        assets.putSprite("block", createOpaqueSprite(16, 16));
        assets.putSprite("sheet", createOpaqueSprite(32, 16));
        return assets;
    }

    static Sprite createOpaqueSprite(int width, int height) {
        return Sprite.of(
                IndexedImage.builder(width, height, 0)
                        .fill(Rect.ofSize(width, height), 1)
                        .build(),
                AsciiImages.PALETTE);
    }

    /** Creates one tag of two 100 ms frames for each name. Frame {@code n} is 2×1, with index {@code n + 1} in its left pixel. */
    static Sprite createCharacter(String... tagNames) {
        List<IndexedImage> frames = IntStream.range(0, 2 * tagNames.length)
                .mapToObj(index -> IndexedImage.of(2, 1, 0, new byte[] {(byte) (index + 1), 0}))
                .toList();
        return Sprite.ofFrames(frames, AsciiImages.PALETTE)
                .withFrames(Collections.nCopies(frames.size(), new AnimationFrame(100)))
                .withTags(IntStream.range(0, tagNames.length)
                        .mapToObj(index -> new Tag(tagNames[index], 2 * index, 2 * index + 1))
                        .toList());
    }

    static SceneWorld createWorld(String... nodes) {
        return new SceneWorld(parseScene("", nodes), createAssets(Map.of()));
    }

    /** Updates at 50 frames per second. */
    static void holdInput(SceneWorld world, PlayerInput input, double seconds) {
        for (int frame = 0; frame < Math.round(seconds * 50); frame++) {
            world.update(input, 0.02);
        }
    }
}
