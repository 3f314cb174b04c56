package inkstack.io.aseprite;

import inkstack.color.Argb;
import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.io.core.HeapGuard;
import inkstack.io.core.LoadedSprite;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.PixelPool;
import inkstack.raster.Rect;
import inkstack.raster.RunLengthImage;
import inkstack.util.ParallelJobs;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Indexes an RGB or grayscale file with its {@link WorkingPalette}, exactly. Colors that another program has added
 * since become new entries if they all fit, and true colors otherwise.
 */
final class WorkingPaletteIndexer {
    private static final int NO_INDEX = -1;

    private final ParsedAsepriteFile file;
    private final WorkingPalette saved;
    private final @Nullable PixelPool pool;
    private final List<EncodedImage> encodedImages;
    private final Map<EncodedImage, CelChunk> celsByImage = new HashMap<>();
    private final Map<EncodedImage, TilesetChunk> tilesetsByImage = new HashMap<>();

    /**
     * An indexed image.
     *
     * @param usedIndices the entries that pixels match exactly
     * @param missingColors the colors that the palette lacks, up to one more than a palette holds
     */
    private record Result(IndexedImage image, BitSet usedIndices, Set<Integer> missingColors) {}

    /** {@code pool} makes the images lazy; null to decode them eagerly. */
    WorkingPaletteIndexer(ParsedAsepriteFile file, WorkingPalette saved, @Nullable PixelPool pool) {
        this.pool = pool;
        this.file = file;
        this.saved = saved;
        encodedImages = file.getImages();
        for (LayerChunk layer : file.layers) {
            for (CelChunk.FrameEntry entry : layer.cels.values()) {
                if (entry.cel().content instanceof EncodedImage image) {
                    celsByImage.putIfAbsent(image, entry.cel());
                }
            }
        }
        for (TilesetChunk tileset : file.tilesets) {
            if (tileset.image != null) {
                tilesetsByImage.put(tileset.image, tileset);
            }
        }
    }

    LoadedSprite readSprite() {
        HeapGuard.requireAvailable(EncodedImage.sumPixelCounts(encodedImages));
        @Nullable RunLengthImage[] runs = EncodedImage.toRuns(encodedImages);
        List<Result> results = indexImages(runs, saved.toPalette());
        BitSet usedIndices = new BitSet();
        Set<Integer> missingColors = new LinkedHashSet<>();
        for (Result result : results) {
            usedIndices.or(result.usedIndices());
            missingColors.addAll(result.missingColors());
        }
        Palette palette = saved.applyRecolors(file.getPalette(), usedIndices);
        missingColors.removeAll(PixelIndices.mapDefaultIndices(palette, saved.transparentIndex())
                .keySet());
        if (palette.size() + missingColors.size() <= Palette.MAX_SIZE) {
            palette = palette.append(
                    missingColors.stream().mapToInt(Integer::intValue).toArray());
        }
        for (int color : file.hasPalette() ? saved.findAddedColors(file.getPalette()) : List.<Integer>of()) {
            if (palette.size() < Palette.MAX_SIZE
                    && Arrays.stream(palette.toArray()).noneMatch(existing -> existing == color)) {
                palette = palette.append(color);
            }
        }
        if (!palette.equals(saved.toPalette())) {
            results = indexImages(runs, palette);
        }
        SpriteAssembler assembler = new SpriteAssembler(file, saved.transparentIndex(), file.budget);
        assembler.addImages(encodedImages, results.stream().map(Result::image).toList());
        return assembler.build(
                palette,
                file.frames.stream()
                        .map(frame -> new AnimationFrame(frame.durationMillis()))
                        .toList());
    }

    /** {@code runs} has an element for each image. */
    private List<Result> indexImages(@Nullable RunLengthImage[] runs, Palette palette) {
        Map<Integer, Integer> defaultIndices = PixelIndices.mapDefaultIndices(palette, saved.transparentIndex());
        return ParallelJobs.map(
                encodedImages.size(), Integer.BYTES * EncodedImage.sumPixelCounts(encodedImages), index -> {
                    EncodedImage encoded = encodedImages.get(index);
                    PixelIndices storedIndices = findIndices(encoded);
                    RunLengthImage imageRuns = runs[index];
                    Result result = storedIndices == null && imageRuns != null
                            ? indexRuns(encoded, imageRuns, defaultIndices)
                            : null;
                    return result != null ? result : indexPixels(encoded, storedIndices, palette, defaultIndices);
                });
    }

    /** Returns null if a color has no default index. */
    private @Nullable Result indexRuns(
            EncodedImage encoded, RunLengthImage runs, Map<Integer, Integer> defaultIndices) {
        BitSet usedIndices = new BitSet();
        for (int color : runs.getVisibleColors()) {
            Integer index = defaultIndices.get(color);
            if (index == null) {
                return null;
            }
            usedIndices.set(index);
        }
        IndexedImage image = runs.toIndexed(
                color -> Objects.requireNonNull(defaultIndices.get(color)),
                encoded.resolveTransparentIndex(saved.transparentIndex()),
                pool);
        return new Result(image, usedIndices, Set.of());
    }

    private Result indexPixels(
            EncodedImage encoded,
            @Nullable PixelIndices storedIndices,
            Palette palette,
            Map<Integer, Integer> defaultIndices) {
        ArgbImage colors = encoded.toArgb();
        int transparentIndex = encoded.resolveTransparentIndex(saved.transparentIndex());
        int[] lookupTable = palette.lookupTable(transparentIndex);
        IndexedImage.Builder image = IndexedImage.builder(encoded.width, encoded.height, transparentIndex);
        BitSet usedIndices = new BitSet();
        Set<Integer> missingColors = new LinkedHashSet<>();
        NearestColorSearch nearestSearch = null;
        int previousColor = Argb.TRANSPARENT;
        int previousIndex = NO_INDEX;
        int defaultIndex = saved.transparentIndex();
        for (int y = 0; y < encoded.height; y++) {
            for (int x = 0; x < encoded.width; x++) {
                int color = Argb.alpha(colors.get(x, y)) == 0 ? Argb.TRANSPARENT : colors.get(x, y);
                if (color != previousColor) {
                    defaultIndex = defaultIndices.getOrDefault(color, NO_INDEX);
                    previousColor = color;
                }
                int index = storedIndices == null
                        ? NO_INDEX
                        : storedIndices.snapshot().getSample(x, y, 0);
                boolean isTrueColor = false;
                if (index == NO_INDEX || index >= palette.size() || lookupTable[index] != color) {
                    isTrueColor = storedIndices != null && storedIndices.hasTrueColor() && color != Argb.TRANSPARENT;
                    index = isTrueColor ? NO_INDEX : defaultIndex;
                }
                if (index != NO_INDEX) {
                    if (index != previousIndex) {
                        usedIndices.set(index);
                        previousIndex = index;
                    }
                    if (index != transparentIndex) {
                        image.set(x, y, index);
                    }
                    continue;
                }
                if (!isTrueColor && missingColors.size() <= Palette.MAX_SIZE) {
                    missingColors.add(color);
                }
                if (nearestSearch == null) {
                    nearestSearch = new NearestColorSearch(palette, saved.transparentIndex());
                }
                image.setTrueColor(x, y, nearestSearch.findNearestIndex(Argb.withAlpha(color, 255)), color);
            }
        }
        return new Result(image.build(), usedIndices, missingColors);
    }

    private @Nullable PixelIndices findIndices(EncodedImage image) {
        Rect bounds = Rect.ofSize(image.width, image.height);
        CelChunk cel = celsByImage.get(image);
        if (cel != null) {
            return PixelIndices.find(cel.userData.toUserData(), bounds.translate(cel.x, cel.y));
        }
        TilesetChunk tileset = tilesetsByImage.get(image);
        return tileset == null
                ? null
                : PixelIndices.find(tileset.getUserDataOwners().getFirst().toUserData(), bounds);
    }
}
