package inkstack.export;

import inkstack.io.SpriteFiles;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.PaletteLinkResolver;
import inkstack.scenegraph.asset.AssetLoader;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Reads a scene's assets in every sprite format, each sprite once, and records the files. Thread-safe. */
public final class SceneAssetLoader implements AssetLoader {
    private final RoleFileResolver resolver;
    private final PaletteLinkResolver linkResolver;
    private final Map<Path, LoadedSprite> sprites = new ConcurrentHashMap<>();
    private final Set<Path> files = ConcurrentHashMap.newKeySet();

    public SceneAssetLoader(Path sceneFile, PaletteLinkResolver linkResolver) {
        this.linkResolver = linkResolver;
        resolver = RoleFileResolver.forDocument(sceneFile);
    }

    @Override
    public byte[] readBytes(String path) {
        return AtomicFile.read(resolveFile(path));
    }

    @Override
    public LoadedSprite loadSprite(String path) {
        LoadedSprite loaded = sprites.computeIfAbsent(resolveFile(path), file -> SpriteFiles.open(file, linkResolver));
        files.addAll(PaletteLinkResolver.listPaletteFiles(loaded.sprite()));
        return loaded;
    }

    /** Returns the absolute path of each file that has been requested. */
    public Set<Path> getFiles() {
        return Set.copyOf(files);
    }

    private Path resolveFile(String path) {
        Path file = resolver.resolve(path);
        files.add(file);
        return file;
    }
}
