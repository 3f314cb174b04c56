package inkstack.editor.scene;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.palette.PaletteLink;
import inkstack.document.palette.SharedPalette;
import inkstack.editor.SharedPalettes;
import inkstack.editor.files.FileFingerprint;
import inkstack.editor.files.FileWatcher;
import inkstack.io.SpriteFiles;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.FileNames;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.PaletteLinkResolver;
import inkstack.scenegraph.asset.AssetLibrary;
import inkstack.scenegraph.asset.AssetLoader;
import inkstack.util.ObjectIdentity;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An {@link AssetLibrary} that follows {@link SceneAssets}. Confined to the thread that renders. */
public final class LiveAssetLibrary {
    /**
     * Where an asset was loaded from.
     *
     * @param file the path with symbolic links resolved
     * @param openSprite null if the asset was read from disk
     */
    private record Origin(
            Path file,
            FileFingerprint fingerprint,
            @Nullable Sprite openSprite) {}

    /** A linked sprite as it was decoded, which a change of its shared palette does not make necessary again. */
    private record LinkedSprite(Origin origin, LoadedSprite decoded, PaletteVersion paletteVersion) {}

    /** {@code openPalette} is null if the palette is read from disk. */
    private record PaletteVersion(
            FileFingerprint fingerprint, @Nullable SharedPalette openPalette) {}

    private final Map<String, LinkedSprite> linkedSpritesByAssetPath = new HashMap<>();
    private SharedPalettes.Snapshot palettes = new SharedPalettes.Snapshot(Map.of());
    private final FileWatcher watcher;
    private final AssetLoader loader = new Loader();
    private final AssetLibrary library = new AssetLibrary(loader);
    private final Map<String, Origin> originsByAssetPath = new HashMap<>();
    private final Map<Path, Sprite> openSpritesByFile = new HashMap<>();
    private int diskVersion;

    LiveAssetLibrary(FileWatcher watcher) {
        this.watcher = watcher;
    }

    /** Returns the library to construct a world with. */
    public AssetLibrary getLibrary() {
        return library;
    }

    /** Returns the loader for a preview subject, through which the preview uses {@link #getLibrary}. */
    public AssetLoader getLoader() {
        return loader;
    }

    /** Reloads the assets that differ in {@code snapshot}. Call it before each update of the world. */
    public void synchronize(SceneAssets.Snapshot snapshot) {
        boolean checksDisk = diskVersion != snapshot.diskVersion();
        boolean checksPalettes = checksDisk || !palettes.equals(snapshot.palettes());
        diskVersion = snapshot.diskVersion();
        palettes = snapshot.palettes();
        openSpritesByFile.clear();
        snapshot.openSprites().forEach((file, sprite) -> openSpritesByFile.put(resolveLinks(file), sprite));
        Map.copyOf(originsByAssetPath).forEach((assetPath, origin) -> {
            if (!ObjectIdentity.isSame(origin.openSprite(), openSpritesByFile.get(origin.file()))
                    || (checksDisk && !origin.fingerprint().equals(FileFingerprint.of(origin.file())))
                    || (checksPalettes && isPaletteOutdated(assetPath))) {
                library.reload(assetPath);
            }
        });
    }

    private boolean isPaletteOutdated(String assetPath) {
        LinkedSprite linked = linkedSpritesByAssetPath.get(assetPath);
        return linked != null
                && !linked.paletteVersion()
                        .equals(getPaletteVersion(linked.decoded().sprite()));
    }

    private PaletteVersion getPaletteVersion(Sprite linkedSprite) {
        PaletteLink link = linkedSprite.getSetting(PaletteLink.SETTING);
        return new PaletteVersion(
                FileFingerprint.of(PaletteLinkResolver.getPaletteFile(link)),
                palettes.palettesByFile().get(link.file()));
    }

    /** Returns the normalized path of a file that does not exist. */
    private static Path resolveLinks(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException _) {
            return file.toAbsolutePath().normalize();
        }
    }

    private final class Loader implements AssetLoader {
        @Override
        public AssetLibrary provideLibrary() {
            return library;
        }

        @Override
        public byte[] readBytes(String path) {
            return AtomicFile.read(recordOrigin(path).file());
        }

        @Override
        public LoadedSprite loadSprite(String path) {
            Origin origin = recordOrigin(path);
            LinkedSprite cached = linkedSpritesByAssetPath.remove(path);
            if (origin.openSprite() != null) {
                return new LoadedSprite(origin.openSprite(), List.of(), LoadedSprite.Fidelity.NATIVE);
            }
            LoadedSprite decoded = cached != null && cached.origin().equals(origin)
                    ? cached.decoded()
                    : SpriteFiles.open(origin.file(), PaletteLinkResolver.ofStoredCopy());
            for (Path paletteFile : PaletteLinkResolver.listPaletteFiles(decoded.sprite())) {
                watcher.addFile(paletteFile);
                linkedSpritesByAssetPath.put(
                        path, new LinkedSprite(origin, decoded, getPaletteVersion(decoded.sprite())));
            }
            List<String> warnings = new ArrayList<>();
            Sprite sprite = palettes.followPalette(decoded.sprite(), warnings::add);
            return warnings.isEmpty() ? decoded.withSprite(sprite) : decoded.withQuantization(sprite, warnings);
        }

        private Origin recordOrigin(String path) {
            try {
                Path file = resolveLinks(Path.of(path));
                watcher.addFile(file);
                Origin origin = new Origin(file, FileFingerprint.of(file), openSpritesByFile.get(file));
                originsByAssetPath.put(path, origin);
                return origin;
            } catch (InvalidPathException exception) {
                throw new InvalidRequestException(FileNames.describeInvalidPath(exception));
            }
        }
    }
}
