package inkstack.io.encode;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.QuantizationOptions;
import inkstack.document.palette.PaletteMerger;
import inkstack.raster.ImageIndexer;
import inkstack.raster.IndexedImage;
import inkstack.util.ParallelJobs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Merges the palettes of several images. The first palette keeps its indices; the colors of the others are matched or
 * added.
 */
public final class SharedPaletteBuilder {
    private record PaletteKey(Palette palette, int transparentIndex) {
        static PaletteKey of(EncodableImage.Indexed image) {
            return new PaletteKey(image.palette(), image.image().getTransparentIndex());
        }

        // Implemented by hand, because the generated methods take tens of milliseconds to link on first use.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof PaletteKey that
                    && transparentIndex == that.transparentIndex
                    && palette.equals(that.palette);
        }

        @Override
        public int hashCode() {
            return palette.hashCode() + transparentIndex;
        }
    }

    private SharedPaletteBuilder() {}

    /**
     * Remaps the images to one palette and transparent index. Returns them unchanged if one is true color or 256
     * entries do not suffice.
     *
     * @param needsTransparency whether the result needs a transparent index, for example for gaps between the images
     */
    public static List<EncodableImage> unify(List<EncodableImage> inputImages, boolean needsTransparency) {
        if (isShared(inputImages, needsTransparency)) {
            return inputImages;
        }
        Map<PaletteKey, List<IndexedImage>> imagesByPalette = new LinkedHashMap<>();
        for (EncodableImage image : inputImages) {
            if (!(image instanceof EncodableImage.Indexed indexed)) {
                return inputImages;
            }
            imagesByPalette
                    .computeIfAbsent(PaletteKey.of(indexed), _ -> new ArrayList<>())
                    .add(indexed.image());
        }
        PaletteKey first = imagesByPalette.keySet().iterator().next();

        PaletteMerger merger = new PaletteMerger(
                first.palette,
                first.transparentIndex,
                collectUsedIndices(Objects.requireNonNull(imagesByPalette.get(first))));
        if (needsTransparency && merger.findOrAddColor(Argb.TRANSPARENT, -1) < 0) {
            return inputImages;
        }
        Map<PaletteKey, int[]> remapTables = new HashMap<>();
        imagesByPalette.forEach((source, images) -> remapTables.put(
                source,
                source.equals(first)
                        ? IntStream.range(0, Palette.MAX_SIZE).toArray()
                        : merger.createRemapTable(
                                source.palette.lookupTable(source.transparentIndex), collectUsedIndices(images))));
        if (remapTables.values().stream().flatMapToInt(Arrays::stream).anyMatch(index -> index < 0)) {
            return inputImages;
        }
        Palette palette = merger.toPalette();
        return ParallelJobs.streamElements(inputImages)
                .map(EncodableImage.Indexed.class::cast)
                .map(image -> EncodableImage.of(
                        image.image()
                                .remap(
                                        Objects.requireNonNull(remapTables.get(PaletteKey.of(image))),
                                        merger.getTransparentIndex()),
                        palette))
                .toList();
    }

    /**
     * Returns the images with one palette: as {@link #unify} does if it succeeds, and otherwise with a palette built from
     * their colors, in which case those that do not fit stay true colors.
     */
    public static ImageIndexer.Result indexImages(List<EncodableImage> inputImages, boolean needsTransparency) {
        List<EncodableImage> unified = unify(inputImages, needsTransparency);
        if (!isShared(unified, needsTransparency)) {
            return new ImageIndexer(QuantizationOptions.DEFAULT)
                    .withTransparentEntry()
                    .indexImages(
                            inputImages.stream().map(EncodableImage::colors).toList());
        }
        EncodableImage.Indexed first = (EncodableImage.Indexed) unified.getFirst();
        return new ImageIndexer.Result(
                first.palette(),
                first.image().getTransparentIndex(),
                unified.stream()
                        .map(image -> ((EncodableImage.Indexed) image).image())
                        .toList(),
                List.of());
    }

    /** Returns whether the images already satisfy the postcondition of a successful {@link #unify}. */
    public static boolean isShared(List<EncodableImage> inputImages, boolean needsTransparency) {
        if (!(inputImages.getFirst() instanceof EncodableImage.Indexed first)) {
            return false;
        }
        for (EncodableImage image : inputImages) {
            if (!(image instanceof EncodableImage.Indexed indexed)
                    || !PaletteKey.of(indexed).equals(PaletteKey.of(first))) {
                return false;
            }
        }
        return !needsTransparency || first.image().getTransparentIndex() != IndexedImage.OPAQUE;
    }

    public static BitSet collectUsedIndices(List<IndexedImage> images) {
        return ParallelJobs.streamElements(images)
                .map(IndexedImage::getUsedIndices)
                .collect(BitSet::new, BitSet::or, BitSet::or);
    }
}
