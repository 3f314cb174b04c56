package inkstack.scenegraph.preview;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.scenegraph.asset.AssetLibrary;
import inkstack.scenegraph.asset.AssetLoader;
import inkstack.scenegraph.asset.MeshAsset;
import inkstack.scenegraph.asset.SpriteKind;
import inkstack.util.ObjectIdentity;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a preview session retains between requests that have the same {@link AssetLoader}. */
final class PreviewAssets {
    private final AssetLoader loader;
    private final AssetLibrary library;
    private final Map<String, LastValueCache<Object>> caches = new HashMap<>();
    private Set<String> openPaths = Set.of();
    private @Nullable File meshFile;
    private long meshModifiedMillis;
    private @Nullable Sprite classifiedSprite;
    private SpriteKind spriteKind = SpriteKind.CHARACTER;

    PreviewAssets(AssetLoader loader) {
        this.loader = loader;
        library = loader.provideLibrary();
    }

    AssetLoader getLoader() {
        return loader;
    }

    AssetLibrary getLibrary() {
        return library;
    }

    /** Shows {@code sprites} instead of their files, and reads the files again that it no longer contains. */
    void setOpenSprites(Map<String, Sprite> sprites) {
        openPaths.stream().filter(path -> !sprites.containsKey(path)).forEach(library::reload);
        sprites.forEach(library::putSprite);
        openPaths = sprites.keySet();
    }

    /** @param retainsKind whether to return the previous result, if there is one, for an edited {@code sprite} */
    SpriteKind classifySprite(Sprite sprite, boolean retainsKind) {
        if (classifiedSprite == null || (!retainsKind && !ObjectIdentity.isSame(classifiedSprite, sprite))) {
            classifiedSprite = sprite;
            spriteKind = SpriteKind.classify(sprite);
        }
        return spriteKind;
    }

    MeshAsset loadMesh(Path file) {
        meshFile = file.toFile();
        if (isMeshOutdated()) {
            meshModifiedMillis = meshFile.lastModified();
            library.reload(file.toString());
        }
        MeshAsset mesh = library.getMesh(file.toString());
        if (mesh.getError() != null) {
            throw new InvalidRequestException(mesh.getError());
        }
        return mesh;
    }

    /** Returns whether the file of the last {@link #loadMesh} has been saved since. */
    boolean isMeshOutdated() {
        return meshFile != null && meshFile.lastModified() != meshModifiedMillis;
    }

    @SuppressWarnings("unchecked") // Each name has one type, by the contract of ViewContext.computeCached.
    <T> T computeCached(String name, Supplier<T> factory, Object... keys) {
        return (T) caches.computeIfAbsent(name, _ -> new LastValueCache<>()).get(factory::get, keys);
    }
}
