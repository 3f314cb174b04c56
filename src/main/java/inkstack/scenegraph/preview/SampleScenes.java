package inkstack.scenegraph.preview;

import inkstack.document.Sprite;
import inkstack.document.SpriteSettings;
import inkstack.io.core.LoadedSprite;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.asset.AssetLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The scenes and assets bundled in {@code samples/scenes}. Each scene and sprite is decoded once. Thread-safe. */
public final class SampleScenes {
    private static final AssetLoader RESOURCES = AssetLoader.ofResources("/samples/scenes");
    private static final Map<String, Scene> SCENES = new ConcurrentHashMap<>();
    private static final Map<String, LoadedSprite> SPRITES = new ConcurrentHashMap<>();

    /** The scenery has one set of ramps and variants, whose JSON is parsed once for all sprites that share an instance. */
    private static final Map<SpriteSettings, SpriteSettings> SETTINGS = new ConcurrentHashMap<>();

    /** Reads relative paths from the samples, and absolute ones from the file system. */
    public static final AssetLoader LOADER = new AssetLoader() {
        @Override
        public byte[] readBytes(String path) {
            return RESOURCES.readBytes(path);
        }

        @Override
        public LoadedSprite loadSprite(String path) {
            return Path.of(path).isAbsolute()
                    ? RESOURCES.loadSprite(path)
                    : SPRITES.computeIfAbsent(path, SampleScenes::decodeSprite);
        }
    };

    private SampleScenes() {}

    private static LoadedSprite decodeSprite(String path) {
        LoadedSprite loaded = RESOURCES.loadSprite(path);
        Sprite sprite = loaded.sprite();
        return loaded.withSprite(sprite.withSettings(SETTINGS.computeIfAbsent(sprite.settings(), Function.identity())));
    }

    /** Returns the scene in {@code NAME.scene.json}. */
    public static Scene loadScene(String name) {
        return SCENES.computeIfAbsent(
                name,
                _ -> SceneFile.parse(
                        new String(RESOURCES.readBytes(name + SceneFile.EXTENSION), StandardCharsets.UTF_8)));
    }

    /** Returns the sprite at {@code path}, such as {@code common/sprout.aseprite}. */
    public static Sprite loadSprite(String path) {
        return LOADER.loadSprite(path).sprite();
    }
}
