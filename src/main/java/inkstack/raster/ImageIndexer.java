package inkstack.raster;

import inkstack.color.ColorHistogram;
import inkstack.color.DitherOptions;
import inkstack.color.Ditherer;
import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.color.QuantizationOptions;
import inkstack.color.QuantizationResult;
import inkstack.util.ParallelJobs;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.RandomAccess;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Converts true-color images to indexed images with one shared palette: losslessly if the colors fit, and otherwise as
 * {@link QuantizationOptions} specifies. Immutable.
 */
public final class ImageIndexer {
    private static final int BAND_ROWS = 64;

    private final QuantizationOptions options;
    private final @Nullable Palette storedPalette;
    private final boolean reserveTransparentEntry;

    /**
     * The result of a conversion.
     *
     * @param transparentIndex the transparent index of every image; {@link IndexedImage#OPAQUE} if none was needed
     * @param images the indexed images, in input order
     * @param conversionWarnings user-facing descriptions of what changed; empty if the conversion was lossless
     */
    public record Result(
            Palette palette, int transparentIndex, List<IndexedImage> images, List<String> conversionWarnings) {}

    /**
     * Images that become either all indexed or all true color, such as the cels of one layer.
     *
     * @param rank groups with a lower rank get palette entries first
     * @param imageIndices indices into the list of images
     */
    public record Group(int rank, List<Integer> imageIndices) {}

    /** Creates an indexer that adds a transparent entry only if some pixel needs it. */
    public ImageIndexer(QuantizationOptions options) {
        this(options, null, false);
    }

    private ImageIndexer(
            QuantizationOptions options, @Nullable Palette storedPalette, boolean reserveTransparentEntry) {
        this.options = options;
        this.storedPalette = storedPalette;
        this.reserveTransparentEntry = reserveTransparentEntry;
    }

    /**
     * Returns an indexer that, in a lossless conversion, keeps the order and names of {@code palette}, and as many of
     * its unused entries as fit.
     *
     * @param palette the palette stored in the source file, or null
     */
    public ImageIndexer withStoredPalette(@Nullable Palette palette) {
        return new ImageIndexer(options, palette, reserveTransparentEntry);
    }

    /**
     * Returns an indexer that reserves a transparent entry even if no pixel is transparent, as non-background layers
     * require.
     */
    public ImageIndexer withTransparentEntry() {
        return new ImageIndexer(options, storedPalette, true);
    }

    /** Converts one image. */
    public Result indexImage(ArgbImage image) {
        return indexImages(List.of(image));
    }

    /**
     * Converts several images as one {@link Group}. The list may decode on demand: each element is read at most twice,
     * unless its true colors exceed the available memory and are read again on access. A {@link RandomAccess} list is
     * read in parallel; any other in order.
     */
    public Result indexImages(List<ArgbImage> images) {
        return indexGroups(
                images,
                List.of(new Group(0, IntStream.range(0, images.size()).boxed().toList())));
    }

    /** Like {@link #indexImages}, where each image belongs to exactly one of {@code groups}. */
    public Result indexGroups(List<ArgbImage> images, List<Group> groups) {
        return indexGroups(images, new RunLengthImage[images.size()], groups, null);
    }

    /**
     * Like {@link #indexGroups(List, List)}, for a caller that has already encoded some images.
     *
     * @param encodedImages each image as runs, or null where it must be read from {@code images}
     * @param pool makes lazy the results that are converted from runs; null for none
     */
    public Result indexGroups(
            List<ArgbImage> images,
            @Nullable RunLengthImage[] encodedImages,
            List<Group> groups,
            @Nullable PixelPool pool) {
        Rect[] imageBounds = new Rect[images.size()];
        ColorHistogram histogram = new ColorHistogram();
        @Nullable RunLengthImage[] exactImages = encodedImages.clone();
        ParallelJobs.streamIndices(
                        images.size(),
                        images instanceof RandomAccess
                                && Arrays.asList(exactImages).contains(null))
                .forEach(imageIndex ->
                        imageBounds[imageIndex] = addToHistogram(images, exactImages, imageIndex, histogram));
        boolean needsTransparency = reserveTransparentEntry || histogram.hasTransparentPixels();
        if (options.keepsTrueColor() && histogram.exceedsColorCount(Palette.MAX_SIZE - (needsTransparency ? 1 : 0))) {
            return new TrueColorIndexer(images, exactImages, groups)
                    .convert(histogram, imageBounds, storedPalette, needsTransparency);
        }
        QuantizationResult quantization =
                QuantizationResult.of(histogram, options, storedPalette, reserveTransparentEntry);
        boolean needsDithering =
                !quantization.conversionWarnings().isEmpty() && options.dither().method() != DitherOptions.Method.NONE;
        List<IndexedImage> indexedImages =
                needsDithering || Arrays.asList(exactImages).contains(null)
                        ? mapToPalette(images, quantization, options.dither())
                        : convertExactImages(exactImages, quantization, pool);
        return new Result(
                quantization.palette(),
                quantization.transparentIndex(),
                indexedImages,
                quantization.conversionWarnings());
    }

    /** Counts the colors of one image, encodes its element of {@code exactImages} if possible, and returns its bounds. */
    private static Rect addToHistogram(
            List<ArgbImage> images, @Nullable RunLengthImage[] exactImages, int imageIndex, ColorHistogram histogram) {
        RunLengthImage exactImage = exactImages[imageIndex];
        if (exactImage == null) {
            ArgbImage image = images.get(imageIndex);
            exactImage = RunLengthImage.of(image);
            if (exactImage == null) {
                synchronized (histogram) {
                    histogram.add(image.getPixels());
                }
                return Rect.ofSize(image.getWidth(), image.getHeight());
            }
            exactImages[imageIndex] = exactImage;
        }
        synchronized (histogram) {
            exactImage.addTo(histogram);
        }
        return exactImage.getBounds();
    }

    /** Clears each element of {@code exactImages} after use, so that the images are not all in memory twice. */
    private static List<IndexedImage> convertExactImages(
            @Nullable RunLengthImage[] exactImages, QuantizationResult quantization, @Nullable PixelPool pool) {
        NearestColorSearch nearestSearch =
                new NearestColorSearch(quantization.palette(), quantization.transparentIndex());
        return ParallelJobs.streamIndices(exactImages.length, true)
                .mapToObj(imageIndex -> {
                    IndexedImage image = Objects.requireNonNull(exactImages[imageIndex])
                            .toIndexed(nearestSearch::findNearestIndex, quantization.transparentIndex(), pool);
                    exactImages[imageIndex] = null;
                    return image;
                })
                .toList();
    }

    /**
     * Maps images to a palette that is already selected: the second stage of {@link #indexImages}. Dithering is skipped
     * if the conversion is lossless.
     */
    public static List<IndexedImage> mapToPalette(
            List<ArgbImage> images, QuantizationResult quantization, DitherOptions requestedDither) {
        DitherOptions dither = quantization.conversionWarnings().isEmpty() ? DitherOptions.NONE : requestedDither;
        return images.stream()
                .map(createMapper(quantization.palette(), quantization.transparentIndex(), dither))
                .toList();
    }

    /** Returns a thread-safe function that maps each pixel of an image to the nearest entry of {@code palette}. */
    public static Function<ArgbImage, IndexedImage> createMapper(
            Palette palette, int transparentIndex, DitherOptions dither) {
        NearestColorSearch nearestSearch = new NearestColorSearch(palette, transparentIndex);
        Queue<Ditherer> dithererPool = new ConcurrentLinkedQueue<>();
        return image -> {
            IndexedImage.Builder builder = IndexedImage.builder(image.getWidth(), image.getHeight(), transparentIndex);
            int bandRows = dither.method() == DitherOptions.Method.FLOYD_STEINBERG ? image.getHeight() : BAND_ROWS;
            ParallelJobs.streamIndices((image.getHeight() + bandRows - 1) / bandRows)
                    .forEach(band -> {
                        Ditherer ditherer = Objects.requireNonNullElseGet(
                                dithererPool.poll(), () -> Ditherer.of(dither, palette, nearestSearch));
                        mapRows(
                                image,
                                band * bandRows,
                                Math.min(image.getHeight(), (band + 1) * bandRows),
                                ditherer,
                                builder);
                        dithererPool.add(ditherer);
                    });
            return builder.build();
        };
    }

    /**
     * Maps the rows from {@code top} (inclusive) to {@code bottom} (exclusive) into {@code target}, which has the size
     * of {@code image}.
     */
    public static void mapRows(ArgbImage image, int top, int bottom, Ditherer ditherer, IndexedImage.Builder target) {
        byte[] row = new byte[image.getWidth()];
        for (int y = top; y < bottom; y++) {
            ditherer.mapRow(image.getPixels(), y * image.getWidth(), y, row);
            target.setRow(y, row, 0);
        }
    }
}
