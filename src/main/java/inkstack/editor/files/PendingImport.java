package inkstack.editor.files;

import inkstack.color.QuantizationOptions;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.editor.EditorDocument;
import inkstack.export.ImageFileFormat;
import inkstack.export.ReferenceImageSettings;
import inkstack.export.RoleFileResolver;
import inkstack.io.SpriteFiles;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.FileException;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.PaletteLinkResolver;
import inkstack.scenegraph.preview.ViewSettings;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A decoded sprite that is not open yet.
 *
 * @param source null for a pasted or dropped image
 * @param scale the detected upscale factor of a converted sprite; see {@link UpscaleDetector}
 */
public record PendingImport(String name, @Nullable DocumentSource source, LoadedSprite loadedSprite, int scale) {
    /**
     * Reads and decodes {@code file}. Call it off the event thread.
     *
     * @throws FileException if the file cannot be read
     */
    public static PendingImport read(Path file) {
        // Fingerprint first, so that a write during the read is detected as a change.
        FileFingerprint fingerprint = FileFingerprint.of(file);
        DecodeResult decodeResult = SpriteFiles.decode(file);
        LoadedSprite loadedSprite =
                FileException.callWithFileContext(file, () -> decodeResult.convert(QuantizationOptions.DEFAULT));
        ImageFileFormat imageFormat =
                loadedSprite.isConverted() && loadedSprite.warnings().isEmpty()
                        ? AtomicFile.read(file, content -> Optional.ofNullable(ImageFileFormat.detectFormat(content)))
                                .orElse(null)
                        : null;
        return of(
                String.valueOf(file.getFileName()),
                new DocumentSource(file, fingerprint, loadedSprite.isConverted() && imageFormat == null, imageFormat),
                resolvePaths(
                        file,
                        loadedSprite.withSprite(
                                PaletteLinkResolver.ofStoredCopy().resolveLink(loadedSprite.sprite(), file))));
    }

    private static LoadedSprite resolvePaths(Path file, LoadedSprite loadedSprite) {
        return new LoadedSprite(
                resolveRolePaths(file, ReferenceImageSettings.resolvePath(file, loadedSprite.sprite())),
                loadedSprite.warnings(),
                loadedSprite.fidelity());
    }

    /** Makes the paths in the preview settings absolute. A name that is no valid path on this system stays unchanged. */
    private static Sprite resolveRolePaths(Path file, Sprite sprite) {
        ViewSettings stored = sprite.getSetting(ViewSettings.SETTING);
        ViewSettings resolved = RoleFileResolver.mapPaths(stored, name -> {
            try {
                return RoleFileResolver.forDocument(file).resolve(name).toString();
            } catch (InvalidRequestException _) {
                return name;
            }
        });
        return resolved.equals(stored) ? sprite : sprite.withSetting(ViewSettings.SETTING, resolved);
    }

    public static PendingImport of(String name, DecodeResult decodeResult) {
        return of(name, null, decodeResult.convert(QuantizationOptions.DEFAULT));
    }

    private static PendingImport of(String name, @Nullable DocumentSource source, LoadedSprite loadedSprite) {
        return new PendingImport(
                name,
                source,
                loadedSprite,
                loadedSprite.isConverted() ? UpscaleDetector.detectScaleFactor(loadedSprite.sprite()) : 1);
    }

    public EditorDocument toDocument(boolean shouldDownscale) {
        EditorDocument document = new EditorDocument(
                name,
                shouldDownscale
                        ? UpscaleDetector.downscaleSprite(loadedSprite.sprite(), scale)
                        : loadedSprite.sprite());
        if (source == null) {
            document.markUnsaved();
        } else {
            (shouldDownscale ? source.toConverted() : source).attachTo(document);
        }
        return document;
    }
}
