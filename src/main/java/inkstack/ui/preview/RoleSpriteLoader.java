package inkstack.ui.preview;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.SharedPalettes;
import inkstack.editor.files.DocumentSource;
import inkstack.editor.files.FileFingerprint;
import inkstack.export.RoleFileResolver;
import inkstack.io.SpriteFiles;
import inkstack.io.core.PaletteLinkResolver;
import inkstack.scenegraph.preview.PreviewRequest;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Loads the sprites assigned to roles: the current state of an open document, or else a file. An open document's
 * settings identify each by its absolute path, or by its title if it has no file, so that references stay valid
 * wherever the document is saved.
 */
final class RoleSpriteLoader {
    /** A loaded sprite, and the fingerprint of its file when it was read. */
    private record CacheEntry(FileFingerprint fingerprint, Sprite sprite) {}

    private final Editor editor;
    private final RoleFileResolver resolver = new RoleFileResolver(Path.of(""));
    private final Map<Path, CacheEntry> fileCache = new ConcurrentHashMap<>();

    RoleSpriteLoader(Editor editor) {
        this.editor = editor;
    }

    /**
     * Captures the open sprites; must be called on the event thread. The returned supplier reads the files that are not
     * open.
     */
    PreviewRequestSupplier createRequestSupplier(PreviewRequest request) {
        Map<String, Sprite> openSprites = new HashMap<>();
        editor.getDocuments()
                .forEach(document -> openSprites.put(DocumentSource.getRoleName(document), document.getSprite()));

        SharedPalettes.Snapshot palettes = editor.getSharedPalettes().getSnapshot();
        return warningSink -> resolver.loadRoles(
                request,
                name -> openSprites.containsKey(name)
                        ? openSprites.get(name)
                        : loadSprite(() -> resolver.resolve(name), palettes, warningSink));
    }

    private @Nullable Sprite loadSprite(
            Supplier<Path> pathSupplier, SharedPalettes.Snapshot palettes, Consumer<String> warningSink) {
        try {
            Path file = pathSupplier.get();
            FileFingerprint fingerprint = FileFingerprint.of(file);
            CacheEntry entry = fileCache.compute(
                    file,
                    (_, cached) -> cached != null && cached.fingerprint().equals(fingerprint)
                            ? cached
                            : new CacheEntry(
                                    fingerprint,
                                    SpriteFiles.open(file, PaletteLinkResolver.ofStoredCopy())
                                            .sprite()));
            Sprite sprite = palettes.followPalette(entry.sprite(), warningSink);
            // The preview caches by identity, so the result is retained until the palette changes again.
            fileCache.put(file, new CacheEntry(fingerprint, sprite));
            return sprite;
        } catch (InvalidRequestException exception) {
            warningSink.accept(String.valueOf(exception.getMessage()));
            return null;
        }
    }
}
