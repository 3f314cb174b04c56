package inkstack.editor.export;

import inkstack.document.InvalidRequestException;
import inkstack.export.ExportOutput;
import inkstack.export.OutputNameConflictException;
import inkstack.export.OutputTransaction;
import inkstack.io.core.FileException;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.ImageSequence;
import inkstack.raster.ArgbImage;
import inkstack.raster.Rect;
import inkstack.util.ParallelJobs;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * A planned export that writes no files, for the export dialog's preview.
 *
 * @param errorMessage why there are no outputs; empty on success
 * @param conversionWarnings may grow while output sizes are measured
 */
public record ExportDryRun(List<ExportOutput> outputs, String errorMessage, Set<String> conversionWarnings) {
    /** The maximum total pixel count of the images in one preview. */
    private static final long MAX_PREVIEW_PIXELS = 12_000_000;

    private static final int MAX_PREVIEW_SIDE = 2048;

    /**
     * The preview of one output.
     *
     * @param images at the output's size, or downsampled if that exceeds the limits
     * @param cells in output pixels
     */
    public record OutputPreview(
            int width, int height, List<ArgbImage> images, List<Integer> durationsMillis, List<Rect> cells) {
        /** Returns the fraction of the image area covered by cells. */
        public double computeFillRatio() {
            return cells.stream()
                            .mapToDouble(cell -> (double) cell.width() * cell.height())
                            .sum()
                    / width
                    / height;
        }
    }

    /** Plans outputs, and passes each conversion warning to {@code warningSink}. */
    @FunctionalInterface
    public interface Planner {
        List<ExportOutput> planOutputs(Consumer<String> warningSink);
    }

    /** No output may replace one of {@code sources}. */
    public static ExportDryRun of(Planner planner, List<Path> sources) {
        Set<String> conversionWarnings = new ConcurrentSkipListSet<>();
        try (OutputTransaction transaction = new OutputTransaction(sources)) {
            List<ExportOutput> outputs = planner.planOutputs(conversionWarnings::add);
            transaction.reservePaths(outputs.stream().map(ExportOutput::path).toList());
            return new ExportDryRun(outputs, "", conversionWarnings);
        } catch (InvalidRequestException exception) {
            return new ExportDryRun(
                    List.of(),
                    exception instanceof OutputNameConflictException conflict
                            ? conflict.getShortMessage()
                            : String.valueOf(exception.getMessage()),
                    conversionWarnings);
        }
    }

    /** Returns the deepest directory that contains all outputs. Requires at least one output. */
    public Path getCommonDirectory() {
        return outputs.stream()
                .map(output -> Objects.requireNonNull(output.path().normalize().getParent()))
                .reduce((first, second) -> {
                    Path commonDirectory = first;
                    while (!second.startsWith(commonDirectory) && commonDirectory.getParent() != null) {
                        commonDirectory = commonDirectory.getParent();
                    }
                    return commonDirectory;
                })
                .orElseThrow();
    }

    public static OutputPreview createPreview(ExportOutput.Preview preview) {
        ImageSequence animation = preview.animation();
        EncodableImage firstImage = animation.getImage(0);
        double pixelCount = (double) firstImage.getWidth() * firstImage.getHeight() * animation.getFrameCount();
        int step = (int) Math.ceil(Math.max(
                Math.sqrt(pixelCount / MAX_PREVIEW_PIXELS),
                (double) Math.max(firstImage.getWidth(), firstImage.getHeight()) / MAX_PREVIEW_SIDE));
        List<ArgbImage> images = ParallelJobs.streamIndices(animation.getFrameCount())
                .mapToObj(frame -> downsampleImage(frame == 0 ? firstImage : animation.getImage(frame), step))
                .toList();
        return new OutputPreview(
                firstImage.getWidth(), firstImage.getHeight(), images, animation.durationsMillis(), preview.cells());
    }

    /**
     * Encodes {@code output} and returns its size in bytes.
     *
     * @throws CancellationException once {@code shouldContinue} returns false
     */
    public static long measureEncodedSize(ExportOutput output, BooleanSupplier shouldContinue) {
        long[] byteCount = {0};
        try {
            output.content().writeTo(new OutputStream() {
                @Override
                public void write(int value) {
                    byteCount[0]++;
                }

                @Override
                public void write(byte[] bytes, int offset, int length) {
                    if (!shouldContinue.getAsBoolean()) {
                        throw new CancellationException();
                    }
                    byteCount[0] += length;
                }
            });
        } catch (IOException exception) {
            throw new FileException(output.path(), exception);
        }
        return byteCount[0];
    }

    private static ArgbImage downsampleImage(EncodableImage image, int step) {
        if (step == 1) {
            return image.colors();
        }
        int width = (image.getWidth() - 1) / step + 1;
        int height = (image.getHeight() - 1) / step + 1;
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            ArgbImage row =
                    image.crop(new Rect(0, y * step, image.getWidth(), 1)).colors();
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] = row.get(x * step, 0);
            }
        }
        return new ArgbImage(width, height, pixels);
    }
}
