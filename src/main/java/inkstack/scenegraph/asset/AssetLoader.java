package inkstack.scenegraph.asset;

import inkstack.color.QuantizationOptions;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.palette.PaletteLink;
import inkstack.document.palette.PaletteLinkEdits;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.SharedPaletteFile;
import inkstack.io.core.SpriteDecoder;
import inkstack.io.image.PngDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** Reads the files that a scene refers to. A path has forward slashes, and is relative to the scene file or absolute. */
@FunctionalInterface
public interface AssetLoader {
    /**
     * Returns the content of a file.
     *
     * @throws InvalidRequestException naming the file, if it cannot be read
     */
    byte[] readBytes(String path);

    /** Returns the library in which a preview caches these assets. A loader that reloads them itself returns its own. */
    default AssetLibrary provideLibrary() {
        return new AssetLibrary(this);
    }

    /** Returns a loader whose previews share one library, and so must not run at the same time. */
    default AssetLoader withSharedLibrary() {
        AssetLibrary library = provideLibrary();
        return new AssetLoader() {
            @Override
            public byte[] readBytes(String path) {
                return AssetLoader.this.readBytes(path);
            }

            @Override
            public LoadedSprite loadSprite(String path) {
                return AssetLoader.this.loadSprite(path);
            }

            @Override
            public AssetLibrary provideLibrary() {
                return library;
            }
        };
    }

    /**
     * Decodes an {@code .aseprite} or PNG file. A linked sprite takes the current content of its shared palette, which
     * {@link #readBytes} must supply too. Override it for more formats.
     *
     * @throws InvalidRequestException naming the file, if it cannot be read or decoded
     */
    default LoadedSprite loadSprite(String path) {
        byte[] content = readBytes(path);
        return FileException.callWithFileContext(FileNames.parsePath(path), () -> {
            for (SpriteDecoder decoder : List.of(new AsepriteReader(), new PngDecoder())) {
                if (decoder.canDecode(content, path)) {
                    LoadedSprite loaded = decoder.decode(content).convert(QuantizationOptions.DEFAULT);
                    return loaded.withSprite(followPalette(loaded.sprite(), path));
                }
            }
            throw new InvalidRequestException("unsupported format; expected an .aseprite or PNG file");
        });
    }

    private Sprite followPalette(Sprite decoded, String spritePath) {
        Sprite sprite = PaletteLinkEdits.realignLink(
                PaletteLink.mapPath(decoded, name -> AssetPaths.resolveSibling(spritePath, name)));
        PaletteLink link = PaletteLink.find(sprite).orElse(null);
        if (link == null) {
            return sprite;
        }
        String text = new String(readBytes(link.file()), StandardCharsets.UTF_8);
        return PaletteLinkEdits.followPalette(
                sprite,
                FileException.callWithFileContext(FileNames.parsePath(link.file()), () -> SharedPaletteFile.parse(text))
                        .getPalette());
    }

    /** Resolves relative paths against {@code directory}. */
    static AssetLoader ofDirectory(Path directory) {
        return path -> AtomicFile.read(directory.resolve(FileNames.parsePath(path)));
    }

    /**
     * Reads relative paths from the class path, and absolute ones from the file system.
     *
     * @param directory a resource directory with a leading slash, such as {@code /samples/scenes}
     */
    static AssetLoader ofResources(String directory) {
        return path -> {
            Path file = FileNames.parsePath(path);
            if (file.isAbsolute()) {
                return AtomicFile.read(file);
            }
            String name = AssetPaths.normalize(directory + "/" + path);
            try (InputStream stream = AssetLoader.class.getResourceAsStream(name)) {
                if (stream == null) {
                    throw new FileException(file, "the class path has no resource " + name);
                }
                return stream.readAllBytes();
            } catch (IOException exception) {
                throw new FileException(file, exception);
            }
        };
    }
}
