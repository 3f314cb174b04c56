package inkstack.export;

import inkstack.document.PixelRatio;
import inkstack.io.core.AtomicFile;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.ImageSequence;
import inkstack.io.encode.PngBitDepth;
import inkstack.io.encode.PngWriter;
import inkstack.raster.Rect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One file that an export will write.
 *
 * @param content may run on any thread
 * @param preview what the export dialog shows for it, if anything
 * @param sources the files that it is made from, other than the sprite's own
 * @param primaryPath the path that the output pattern gave for this output's job; equal to {@code path} unless this is a
 *     secondary output, such as a sheet's data
 */
public record ExportOutput(
        Path path,
        AtomicFile.ContentWriter content,
        @Nullable Preview preview,
        List<Path> sources,
        Path primaryPath) {
    public static ExportOutput of(Path path, AtomicFile.ContentWriter content) {
        return new ExportOutput(path, content, null, List.of(), path);
    }

    public static ExportOutput ofBytes(Path path, byte[] bytes) {
        return of(path, out -> out.write(bytes));
    }

    public static ExportOutput ofText(Path path, String text) {
        return ofBytes(path, text.getBytes(StandardCharsets.UTF_8));
    }

    public static ExportOutput ofPng(Path path, Supplier<EncodableImage> imageSupplier) {
        return ofPng(path, imageSupplier, PngBitDepth.AUTO, PixelRatio.SQUARE);
    }

    public static ExportOutput ofPng(
            Path path, Supplier<EncodableImage> imageSupplier, PngBitDepth depth, PixelRatio pixelRatio) {
        return of(path, out -> PngWriter.write(imageSupplier.get(), depth, pixelRatio, out))
                .withPreview(imageSupplier);
    }

    public ExportOutput withPreview(Supplier<EncodableImage> imageSupplier) {
        return withPreview(Preview.ofStill(imageSupplier, List.of()));
    }

    public ExportOutput withPreview(Preview newPreview) {
        return new ExportOutput(path, content, newPreview, sources, primaryPath);
    }

    public ExportOutput withContent(AtomicFile.ContentWriter newContent) {
        return new ExportOutput(path, newContent, preview, sources, primaryPath);
    }

    public ExportOutput withSources(List<Path> newSources) {
        return new ExportOutput(path, content, preview, newSources, primaryPath);
    }

    public ExportOutput withPrimaryPath(Path newPrimaryPath) {
        return new ExportOutput(path, content, preview, sources, newPrimaryPath);
    }

    public boolean isPrimary() {
        return path.equals(primaryPath);
    }

    /**
     * The preview of an output.
     *
     * @param animation the images; a single frame for a still image
     * @param cells the frame rectangles of a sheet; empty for other images
     */
    public record Preview(ImageSequence animation, List<Rect> cells) {
        public static Preview ofStill(Supplier<EncodableImage> imageSupplier, List<Rect> cells) {
            return new Preview(new ImageSequence(List.of(1), _ -> imageSupplier.get(), false), cells);
        }
    }
}
