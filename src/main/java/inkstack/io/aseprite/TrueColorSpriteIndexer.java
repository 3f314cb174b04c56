package inkstack.io.aseprite;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.QuantizationOptions;
import inkstack.document.AnimationFrame;
import inkstack.document.ColorScheme;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.HeapGuard;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.MemoryBudget;
import inkstack.raster.ArgbImage;
import inkstack.raster.ImageIndexer;
import inkstack.raster.PixelPool;
import inkstack.raster.RunLengthImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Converts an RGBA or grayscale file to a sprite. Layers are indexed as far as the palette holds their colors, visible
 * layers first, and the others keep their true colors.
 */
final class TrueColorSpriteIndexer {
    private final ParsedAsepriteFile file;
    private final List<EncodedImage> artImages = new ArrayList<>();
    private final List<EncodedImage> referenceImages = new ArrayList<>();
    private final Map<EncodedImage, @Nullable RunLengthImage> runsByImage = new HashMap<>();
    private final @Nullable PixelPool pool;

    /** {@code pool} makes the indexed images lazy; null to decode them eagerly. */
    TrueColorSpriteIndexer(ParsedAsepriteFile file, @Nullable PixelPool pool) {
        this.file = file;
        this.pool = pool;
        List<EncodedImage> allImages = file.getImages();
        long maxPixelCount = 0;
        for (EncodedImage image : allImages) {
            (image.visibility == EncodedImage.Visibility.REFERENCE ? referenceImages : artImages).add(image);
            maxPixelCount = Math.max(maxPixelCount, image.getPixelCount());
        }
        HeapGuard.requireAvailable(EncodedImage.sumPixelCounts(allImages) + Integer.BYTES * maxPixelCount);
        @Nullable RunLengthImage[] runs = EncodedImage.toRuns(allImages);
        for (int index = 0; index < runs.length; index++) {
            runsByImage.put(allImages.get(index), runs[index]);
        }
    }

    DecodeResult toDecodeResult() {
        return DecodeResult.ofTrueColor(decodeLazily(artImages), this::convert);
    }

    private LoadedSprite convert(QuantizationOptions quantization) {
        // When colors are reduced, reference layers, which are often photographs, do not affect the palette.
        boolean remapsReferences = !quantization.keepsTrueColor() && !referenceImages.isEmpty();
        List<EncodedImage> images = remapsReferences ? artImages : file.getImages();
        ImageIndexer.Result indexed = new ImageIndexer(quantization)
                .withTransparentEntry()
                .withStoredPalette(getStoredPalette())
                .indexGroups(
                        decodeLazily(images),
                        images.stream().map(runsByImage::get).toArray(RunLengthImage[]::new),
                        groupByLayer(images),
                        pool);
        SpriteAssembler assembler = new SpriteAssembler(file, indexed.transparentIndex(), new MemoryBudget());
        assembler.addImages(images, indexed.images());
        List<String> referenceWarnings = new ArrayList<>();
        if (remapsReferences) {
            ImageIndexer.Result remapped = new ImageIndexer(QuantizationOptions.DEFAULT.withPalette(indexed.palette()))
                    .withTransparentEntry()
                    .indexImages(decodeLazily(referenceImages));
            assembler.addImages(referenceImages, remapped.images());
            remapped.conversionWarnings().forEach(warning -> referenceWarnings.add("in reference layers, " + warning));
        }
        List<AnimationFrame> frames = new ArrayList<>();
        for (AnimationFrame frame : file.frames) {
            frames.add(new AnimationFrame(frame.durationMillis()));
        }
        LoadedSprite loaded = assembler.build(indexed.palette(), frames);
        return loaded.withQuantization(loaded.sprite(), indexed.conversionWarnings())
                .withConversion(loaded.sprite(), referenceWarnings);
    }

    /** Returns one group for the cels of each layer, and one for each tileset, ranked by visibility. */
    private List<ImageIndexer.Group> groupByLayer(List<EncodedImage> images) {
        Map<EncodedImage, Object> ownerByImage = new HashMap<>();
        for (LayerChunk layer : file.layers) {
            for (CelChunk.FrameEntry entry : layer.cels.values()) {
                if (entry.cel().content instanceof EncodedImage image) {
                    ownerByImage.put(image, layer);
                }
            }
        }
        Map<Object, ImageIndexer.Group> groupByOwner = new LinkedHashMap<>();
        for (int index = 0; index < images.size(); index++) {
            EncodedImage image = images.get(index);
            int rank = switch (image.visibility) {
                case VISIBLE -> 0;
                case HIDDEN -> 1;
                case REFERENCE -> 2;
            };
            groupByOwner
                    .computeIfAbsent(
                            ownerByImage.getOrDefault(image, image),
                            _ -> new ImageIndexer.Group(rank, new ArrayList<>()))
                    .imageIndices()
                    .add(index);
        }
        return List.copyOf(groupByOwner.values());
    }

    private @Nullable Palette getStoredPalette() {
        if (file.header.bitsPerPixel() != AsepriteHeader.RGBA || !file.hasPalette()) {
            return null;
        }
        Palette storedPalette = file.getPalette();
        // Ramps and variants refer to entries by index, so in a file that has them the transparent entry is
        // appended rather than prepended.
        boolean hasColorScheme = new ExtensionProperties(file.userData.toUserData())
                .removeSettings()
                .contains(ColorScheme.SETTING);
        return hasColorScheme
                        && storedPalette.findFirstTransparentIndex() < 0
                        && storedPalette.size() < Palette.MAX_SIZE
                ? storedPalette.append(Argb.TRANSPARENT)
                : storedPalette;
    }

    private static List<ArgbImage> decodeLazily(List<EncodedImage> images) {
        return DecodeResult.createLazyList(
                images.size(), index -> images.get(index).toArgb());
    }
}
