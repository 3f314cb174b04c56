package inkstack.editor.files;

import inkstack.document.ColorMode;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.palette.SharedPalette;
import inkstack.editor.Document;
import inkstack.editor.EditorDocument;
import inkstack.editor.SceneDocument;
import inkstack.export.ImageFileFormat;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.FileException;
import inkstack.io.core.ImageComments;
import inkstack.io.core.SharedPaletteFile;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The backup of one document: a directory with the sprite or scene, a metadata file and a lock file. The process that holds the
 * lock owns the backup. The operating system releases the lock when that process dies, which identifies an orphaned
 * backup.
 */
public final class DocumentBackup {
    private static final String SPRITE_FILE_NAME = "sprite.aseprite";
    private static final String SCENE_FILE_NAME = "document" + SceneFile.EXTENSION;
    private static final String METADATA_FILE_NAME = "document.properties";
    private static final String LOCK_FILE_NAME = "lock";

    private final Path directory;
    private @Nullable FileChannel lockChannel;

    /**
     * The data stored in a backup.
     *
     * @param value the {@link Sprite} or {@link Scene} from {@link Document#getContent}
     * @param paletteBase the sprite's shared palette without the document's unsaved changes; null if there are none
     */
    public record Content(
            String name,
            @Nullable DocumentSource source,
            Object value,
            @Nullable SharedPalette paletteBase,
            SessionState session,
            Instant time) {
        Document<?> toDocument() {
            return value instanceof Scene scene
                    ? new SceneDocument(name, scene)
                    : new EditorDocument(name, (Sprite) value);
        }
    }

    /** Creates no files until the first {@link #write}. */
    DocumentBackup(Path directory) {
        this.directory = directory;
    }

    /** Locks and returns the backup in {@code directory}; empty if it is incomplete or owned by a running editor. */
    static Optional<DocumentBackup> tryAcquire(Path directory) {
        DocumentBackup backup = new DocumentBackup(directory);
        try {
            if (Files.exists(backup.findContentFile())
                    && backup.openLockChannel().tryLock() != null) {
                return Optional.of(backup);
            }
        } catch (IOException | OverlappingFileLockException _) {
            // Skip it; the next editor that can lock it offers recovery.
        }
        backup.releaseLock();
        return Optional.empty();
    }

    public Path getDirectory() {
        return directory;
    }

    void write(Content content) {
        try {
            if (lockChannel == null || !Files.isDirectory(directory)) {
                releaseLock();
                Files.createDirectories(directory);
                openLockChannel().lock();
            }
        } catch (IOException exception) {
            releaseLock();
            throw new FileException(directory, exception);
        }
        Properties metadata = new Properties();
        metadata.setProperty("name", content.name());
        metadata.setProperty("time", Long.toString(content.time().toEpochMilli()));
        content.session().writeMetadata(metadata);
        DocumentSource source = content.source();
        if (source != null) {
            metadata.setProperty("path", source.path().toString());
            metadata.setProperty("stamp", source.fingerprint().text());
            ImageFileFormat imageFormat = source.imageFormat();
            // A version that does not know the image format must not save a sprite file over the image.
            metadata.setProperty("converted", Boolean.toString(source.converted() || imageFormat != null));
            if (imageFormat != null) {
                metadata.setProperty("image-format", imageFormat.getKey());
            }
        }
        if (content.value() instanceof Sprite sprite) {
            // The sprite file has another mode while this one cannot store the pixels.
            metadata.setProperty("color-mode", ColorMode.of(sprite).getKey());
            ImageComments.findText(sprite).ifPresent(text -> metadata.setProperty("comments", text));
        }
        if (content.paletteBase() != null) {
            metadata.setProperty(
                    "palette-base",
                    SharedPaletteFile.EMPTY.withPalette(content.paletteBase()).format());
        }
        AtomicFile.write(directory.resolve(METADATA_FILE_NAME), out -> metadata.store(out, null));
        if (content.value() instanceof Scene scene) {
            SceneFile.write(directory.resolve(SCENE_FILE_NAME), scene);
        } else {
            AsepriteWriter.save((Sprite) content.value(), directory.resolve(SPRITE_FILE_NAME));
        }
    }

    /**
     * Reads the backup. If the metadata is missing or invalid, the content is returned with a default name and no
     * source.
     */
    Content read() {
        Path contentFile = findContentFile();
        Object value =
                SceneFile.isSceneFile(contentFile) ? SceneFile.read(contentFile) : AsepriteReader.read(contentFile);
        Properties metadata = new Properties();
        try (InputStream in = Files.newInputStream(directory.resolve(METADATA_FILE_NAME))) {
            metadata.load(in);
            String path = metadata.getProperty("path");
            String colorMode = metadata.getProperty("color-mode");
            if (colorMode != null && value instanceof Sprite sprite) {
                value = ColorMode.fromKey(colorMode).applyTo(sprite);
            }
            String comments = metadata.getProperty("comments");
            if (comments != null && value instanceof Sprite sprite) {
                value = ImageComments.attach(sprite, List.of(comments));
            }
            ImageFileFormat imageFormat = ImageFileFormat.findByKey(metadata.getProperty("image-format"));
            DocumentSource source = path == null
                    ? null
                    : new DocumentSource(
                            Path.of(path),
                            new FileFingerprint(metadata.getProperty("stamp", "")),
                            imageFormat == null && !"false".equals(metadata.getProperty("converted")),
                            imageFormat);
            String paletteBase = metadata.getProperty("palette-base");
            return new Content(
                    metadata.getProperty("name", "Recovered"),
                    source,
                    value,
                    paletteBase == null
                            ? null
                            : SharedPaletteFile.parse(paletteBase).getPalette(),
                    SessionState.readMetadata(metadata),
                    Instant.ofEpochMilli(Long.parseLong(metadata.getProperty("time", ""))));
        } catch (IOException | IllegalArgumentException | InvalidRequestException _) {
            return new Content("Recovered", null, value, null, SessionState.EMPTY, Instant.now());
        }
    }

    /** Removes a backup that this editor owns. */
    void delete() {
        if (lockChannel == null) {
            return;
        }
        try {
            // Delete the content while holding the lock, so that no other editor offers to recover it.
            Files.deleteIfExists(findContentFile());
            releaseLock();
            if (Files.isDirectory(directory)) {
                try (Stream<Path> files = Files.list(directory)) {
                    for (Path file : files.toList()) {
                        Files.delete(file);
                    }
                }
                Files.delete(directory);
            }
        } catch (IOException exception) {
            throw new FileException(directory, exception);
        }
    }

    /** Releases the lock and leaves the files for later recovery. */
    void releaseLock() {
        FileChannel channel = lockChannel;
        lockChannel = null;
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException exception) {
            throw new FileException(directory, exception);
        }
    }

    private Path findContentFile() {
        return directory.resolve(Files.exists(directory.resolve(SCENE_FILE_NAME)) ? SCENE_FILE_NAME : SPRITE_FILE_NAME);
    }

    private FileChannel openLockChannel() throws IOException {
        lockChannel = FileChannel.open(
                directory.resolve(LOCK_FILE_NAME), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        return lockChannel;
    }
}
