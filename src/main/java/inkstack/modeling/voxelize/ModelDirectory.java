package inkstack.modeling.voxelize;

import inkstack.document.InvalidRequestException;
import inkstack.io.SpriteFiles;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.io.core.HeapGuard;
import inkstack.io.core.RealPaths;
import inkstack.raster.ArgbImage;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the files that a model refers to. Each must be a regular file in or below the model's directory, with an extension of its kind. */
final class ModelDirectory {
    static final int MAX_FILE_BYTES = 256 << 20;
    static final List<String> BUFFER_EXTENSIONS = List.of("bin", "glbin", "glbuf");
    static final List<String> MATERIAL_EXTENSIONS = List.of("mtl");
    private static final List<String> IMAGE_EXTENSIONS =
            List.of("png", "jpg", "jpeg", "bmp", "gif", "tif", "tiff", "tga", "webp", "aseprite", "ase");

    private final Path directory;
    private final Set<Path> files = new LinkedHashSet<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Map<Path, ArgbImage> images = new HashMap<>();
    private long texturePixelCount;

    ModelDirectory(Path modelFile) {
        directory = RealPaths.of(modelFile.toAbsolutePath().resolveSibling(""));
        files.add(modelFile);
    }

    /** Returns the model and each file that has been read for it. */
    List<Path> getFiles() {
        return List.copyOf(files);
    }

    List<String> getWarnings() {
        return List.copyOf(warnings);
    }

    void addWarning(String warning) {
        warnings.add(warning);
    }

    /** Returns the content of {@code file}, after checking that it has at most {@code maxBytes}. */
    static byte[] readLimited(Path file, int maxBytes) {
        long size = file.toFile().length();
        if (size > maxBytes) {
            throw new FileException(
                    file, "its size is " + size + " bytes; expected at most " + (maxBytes >> 20) + " MB");
        }
        return AtomicFile.read(file);
    }

    /**
     * Returns the file that a model calls {@code name}. A path outside the directory, such as one from its
     * author's machine, resolves to the file of the same name in the model's directory.
     *
     * @throws InvalidRequestException if there is no such file, or its extension is not in {@code extensions}
     */
    Path resolveFile(String name, List<String> extensions) {
        String path = name.replace('\\', '/');
        Path file = findFile(path)
                .or(() -> findFile(path.substring(path.lastIndexOf('/') + 1)))
                .orElseThrow(() ->
                        new InvalidRequestException("“" + name + "” is not a file in or below the model's directory"));
        if (!extensions.contains(FileNames.getExtension(file))) {
            throw new InvalidRequestException(
                    "“" + name + "” has the wrong extension; expected ." + String.join(", .", extensions));
        }
        files.add(file);
        return file;
    }

    private Optional<Path> findFile(String path) {
        try {
            Path file = directory.resolve(path).normalize();
            // The first test precedes any access, so that a network path is never opened. The last rejects links that
            // lead outside.
            return file.startsWith(directory) && Files.isRegularFile(file)
                    ? Optional.of(RealPaths.of(file)).filter(target -> target.startsWith(directory))
                    : Optional.empty();
        } catch (InvalidPathException _) {
            return Optional.empty();
        }
    }

    /** Returns the image file {@code name}; null, with a warning, if it cannot be read. */
    @Nullable
    ArgbImage loadTexture(String name) {
        try {
            return images.computeIfAbsent(
                    resolveFile(name, IMAGE_EXTENSIONS), file -> decodeImage(readLimited(file, MAX_FILE_BYTES), file));
        } catch (InvalidRequestException exception) {
            addWarning("a texture was left out: " + exception.getMessage());
            return null;
        }
    }

    /** Returns the image that {@code content} encodes; null, with a warning, if it is invalid. */
    @Nullable
    ArgbImage decodeTexture(byte[] content) {
        try {
            return decodeImage(content, Path.of("texture"));
        } catch (InvalidRequestException exception) {
            addWarning("an embedded texture was left out: " + exception.getMessage());
            return null;
        }
    }

    private ArgbImage decodeImage(byte[] content, Path file) {
        HeapGuard.requireAvailable(texturePixelCount * Integer.BYTES);
        ArgbImage image = SpriteFiles.decode(content, file).getImages().getFirst();
        texturePixelCount += image.getPixels().length;
        return image;
    }
}
