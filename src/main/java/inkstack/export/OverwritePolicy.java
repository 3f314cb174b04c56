package inkstack.export;

import inkstack.io.aseprite.AsepriteReader;
import inkstack.io.aseprite.ExportChecksum;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.FileException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides which existing files the outputs of one {@link OutputTransaction#add} call may replace without the user's consent. */
final class OverwritePolicy {
    private final Map<Path, Path> temporaryPaths;
    private final @Nullable Path presetDocument;
    private @Nullable GitIndex gitIndex;

    /**
     * @param temporaryPaths for each output path, the file that holds its new content
     * @param presetDocument the document whose presets chose the paths; null if the user chose them for this run
     */
    OverwritePolicy(Map<Path, Path> temporaryPaths, @Nullable Path presetDocument) {
        this.temporaryPaths = temporaryPaths;
        this.presetDocument = presetDocument;
    }

    /** Returns whether {@code output}, an element of {@code jobOutputs}, may replace the existing file at its path. */
    boolean isReplaceable(ExportOutput output, List<ExportOutput> jobOutputs, OutputManifest manifest) {
        Path path = output.path();
        ContentType existingType = ContentType.detectType(path);
        boolean isSameType = existingType == ContentType.detectType(getTemporaryPath(path));
        if (presetDocument == null && isSameType && existingType == ContentType.SPRITE) {
            return ExportChecksum.isUnmodifiedExport(AtomicFile.read(path)) || isSameSprite(path);
        }
        if (presetDocument == null && output.isPrimary()) {
            return isSameType || existingType == ContentType.UNKNOWN;
        }
        if (manifest.matchesFile(path) || isUnchanged(path) || AtomicFile.read(path).length == 0) {
            return true;
        }
        if (!isSameType) {
            return false;
        }
        if (presetDocument == null) {
            return existingType == ContentType.SHEET_DATA || isRelatedToOutputs(output, jobOutputs);
        }
        return switch (existingType) {
            // An existing sprite may be a source file, so only its content identifies it.
            case SPRITE -> isSameSprite(path);
            // An export updates only the sprite sheet of a cartridge, whose code changes between exports.
            case CARTRIDGE -> manifest.containsPath(path) || isCommittedWith(presetDocument, path);
            case SHEET_DATA -> isCommittedWith(presetDocument, path) || describesUnchangedImage(output, manifest);
            default -> isCommittedWith(presetDocument, path);
        };
    }

    /** Returns whether replacing the sprite file loses nothing, as when a version that wrote no checksum exported it. */
    private boolean isSameSprite(Path path) {
        try {
            return AsepriteReader.read(path).equals(AsepriteReader.read(getTemporaryPath(path)));
        } catch (FileException _) {
            return false;
        }
    }

    private boolean isUnchanged(Path path) {
        return Files.exists(path)
                && OutputManifest.computeDigest(path).equals(OutputManifest.computeDigest(getTemporaryPath(path)));
    }

    /** Recognizes data that another version of the exporter wrote, and that no manifest lists. */
    private boolean describesUnchangedImage(ExportOutput data, OutputManifest manifest) {
        return !manifest.containsPath(data.path())
                && isUnchanged(data.primaryPath())
                && referencesFile(data.path(), data.primaryPath());
    }

    /** Returns whether Git tracks {@code document} and an unmodified {@code path}, which it can then restore. */
    private boolean isCommittedWith(Path document, Path path) {
        if (gitIndex == null) {
            gitIndex = new GitIndex(document);
        }
        return gitIndex.isTracked(document) && gitIndex.isUnmodified(path);
    }

    /** Returns whether the existing secondary file is related to the other outputs of its job. */
    private boolean isRelatedToOutputs(ExportOutput output, List<ExportOutput> jobOutputs) {
        Path path = output.path();
        List<Path> otherPaths = jobOutputs.stream()
                .map(ExportOutput::path)
                .filter(other -> !other.equals(path))
                .toList();
        boolean hasReferences = jobOutputs.stream()
                .anyMatch(other ->
                        ContentType.detectType(getTemporaryPath(other.path())).isText());
        if (hasReferences) {
            return otherPaths.stream().anyMatch(other -> referencesFile(other, path) || referencesFile(path, other));
        }
        return !OutputManifest.isExtraPage(output) && otherPaths.stream().anyMatch(Files::exists);
    }

    private static boolean referencesFile(Path data, Path target) {
        return Files.isRegularFile(data)
                && ContentType.detectType(data).isText()
                && new String(AtomicFile.read(data), StandardCharsets.UTF_8)
                        .replace("&amp;", "&")
                        .contains(String.valueOf(target.getFileName()));
    }

    private Path getTemporaryPath(Path path) {
        return temporaryPaths.getOrDefault(path, path);
    }
}
