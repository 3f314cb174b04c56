package inkstack.document.palette;

import inkstack.color.ColorHistogram;
import inkstack.color.DitherOptions;
import inkstack.color.Ditherer;
import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.color.QuantizationOptions;
import inkstack.color.QuantizationResult;
import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.ColorScheme;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.TileDeduplicator;
import inkstack.document.TileGrid;
import inkstack.document.Tileset;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.util.ParallelJobs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Converts a whole sprite to other colors, preserving its layers, links and tiles. */
public final class SpriteRecoloring {
    private final Sprite sprite;
    private final DitherOptions dither;
    private final boolean keepsTrueColor;
    private final Queue<Ditherer> dithererPool = new ConcurrentLinkedQueue<>();
    private final Palette palette;
    private final int transparentIndex;
    private final NearestColorSearch nearestSearch;
    private final Map<Palette, int[]> remapTables = new ConcurrentHashMap<>();

    /** The converted sprite, and user-facing descriptions of what the conversion lost. */
    public record Result(Sprite sprite, List<String> conversionWarnings) {}

    private SpriteRecoloring(
            Sprite sprite, QuantizationResult quantization, DitherOptions dither, boolean keepsTrueColor) {
        this.sprite = sprite;
        this.keepsTrueColor = keepsTrueColor;
        palette = quantization.palette();
        transparentIndex = Math.max(0, quantization.transparentIndex());
        nearestSearch = new NearestColorSearch(palette, quantization.transparentIndex());
        this.dither = quantization.conversionWarnings().isEmpty() ? DitherOptions.NONE : dither;
    }

    /** Like {@link #bakeVariants}, and removes all variants. */
    public static Sprite applyVariant(Sprite sprite, String selector) {
        return bakeVariants(sprite, selector)
                .withColorScheme(sprite.colorScheme().withVariants(List.of()));
    }

    /**
     * Returns the sprite with the variants of {@code selector} applied to its palettes.
     *
     * @throws InvalidRequestException if the sprite lacks one of them
     */
    public static Sprite bakeVariants(Sprite sprite, String selector) {
        ColorScheme scheme = sprite.colorScheme();
        scheme.findUnknownVariant(selector).ifPresent(name -> {
            throw new InvalidRequestException("there is no variant “" + name + "”; "
                    + (scheme.variants().isEmpty()
                            ? "the sprite has none"
                            : "there are: "
                                    + scheme.variants().stream()
                                            .map(PaletteVariant::name)
                                            .collect(Collectors.joining(", "))));
        });
        return PaletteEdits.mapPalettes(
                PaletteLink.removeFrom(sprite), palette -> scheme.applyVariant(palette, selector));
    }

    /**
     * Remaps the sprite to a target palette or to fewer colors. Ramps, variants and cycles are remapped too, and
     * per-frame palettes are baked into the pixels. True colors become indexed.
     */
    public static Result reduceColors(Sprite sprite, QuantizationOptions options) {
        if (options.keepsTrueColor() || (options.isUnconstrained() && !sprite.hasTrueColor())) {
            return new Result(sprite, List.of());
        }
        // Populate the per-image histogram cache in parallel, for the steps below.
        ParallelJobs.streamElements(sprite.streamCels().toList())
                .forEach(cel -> PaletteUsage.getHistogram(cel.image()));
        if (options.palette() == null && !sprite.hasFramePalettes() && !sprite.hasTrueColor()) {
            // If the used entries already fit, preserve duplicates and order.
            int maxEntries = options.maxColors() + (hasBackground(sprite) ? 0 : 1);
            if (sprite.palette().size() <= maxEntries) {
                return new Result(sprite, List.of());
            }
            PaletteIndexRemap cleanupRemap =
                    PaletteReorderEdits.removeUnused(sprite, sprite.palette().getIndices());
            if (cleanupRemap.getNewSize() <= maxEntries) {
                return new Result(cleanupRemap.applyTo(sprite), List.of());
            }
        }
        return quantize(sprite, options, false);
    }

    /** Like {@link #reduceColors} with {@code palette} as the target, but true colors are unchanged. */
    public static Sprite matchPalette(Sprite sprite, Palette palette) {
        return quantize(sprite, QuantizationOptions.DEFAULT.withPalette(palette), true)
                .sprite();
    }

    private static Result quantize(Sprite sprite, QuantizationOptions options, boolean keepsTrueColor) {
        boolean needsTransparency =
                sprite.getAllLayers().stream().anyMatch(layer -> !layer.hasFlag(Layer.Flag.BACKGROUND));
        QuantizationResult quantization =
                QuantizationResult.of(computeHistogram(sprite), options, null, needsTransparency);
        return new Result(
                new SpriteRecoloring(sprite, quantization, options.dither(), keepsTrueColor).convertSprite(),
                quantization.conversionWarnings());
    }

    private static boolean hasBackground(Sprite sprite) {
        return sprite.getAllLayers().stream().anyMatch(layer -> layer.hasFlag(Layer.Flag.BACKGROUND));
    }

    private static ColorHistogram computeHistogram(Sprite sprite) {
        ColorHistogram histogram = new ColorHistogram();
        for (Layer layer : sprite.getAllLayers()) {
            for (int frame = 0; frame < layer.cels().getLength(); frame++) {
                Cel cel = layer.getCel(frame);
                if (cel != null) {
                    addToHistogram(cel.image(), sprite.getFramePalette(frame), histogram);
                }
            }
        }
        sprite.tilesets()
                .forEach(tileset ->
                        tileset.tiles().forEach(tile -> addToHistogram(tile.image(), sprite.palette(), histogram)));
        return histogram;
    }

    private static void addToHistogram(IndexedImage image, Palette palette, ColorHistogram histogram) {
        if (image.hasTrueColor()) {
            histogram.add(ArgbImage.of(image, palette).getPixels());
            return;
        }
        int[] colors = palette.lookupTable(image.getTransparentIndex());
        int[] counts = PaletteUsage.getHistogram(image);
        for (int index = 0; index < counts.length; index++) {
            if (counts[index] > 0) {
                histogram.add(colors[index], counts[index]);
            }
        }
    }

    private Sprite convertSprite() {
        Map<Integer, TileDeduplicator> deduplicators = new HashMap<>();
        sprite.tilesets()
                .forEach(tileset -> deduplicators.put(
                        tileset.id(),
                        new TileDeduplicator(
                                tileset.mapImages(image -> convertImage(image, sprite.palette())), false)));
        Sprite convertedSprite =
                sprite.mapLayers(layer -> layer.withCels(convertTrack(layer, deduplicators.get(layer.tilesetId()))));
        return PaletteLink.removeFrom(convertedSprite)
                .withTilesets(sprite.tilesets().stream()
                        .map(tileset -> Objects.requireNonNull(deduplicators.get(tileset.id()))
                                .buildTileset())
                        .toList())
                .withFrames(sprite.frames().stream()
                        .map(frame -> new AnimationFrame(frame.durationMillis()))
                        .toList())
                .withPalette(palette, transparentIndex)
                .withColorScheme(remapColorScheme(sprite.colorScheme()));
    }

    /**
     * Unlinks cels only where their frames display them in different colors. {@code deduplicator} is null except for a
     * tilemap layer.
     */
    private CelTrack convertTrack(Layer layer, @Nullable TileDeduplicator deduplicator) {
        record CelAppearance(int celId, List<Integer> colors) {}
        CelTrack cels = layer.cels();
        Map<CelAppearance, Integer> firstFrameByAppearance = new LinkedHashMap<>();
        int[] firstEqualFrame = new int[cels.getLength()];
        for (int frame = 0; frame < firstEqualFrame.length; frame++) {
            Cel cel = cels.get(frame);
            if (cel != null) {
                CelAppearance appearance =
                        new CelAppearance(cel.id(), getUsedColors(cel.image(), sprite.getFramePalette(frame)));
                firstEqualFrame[frame] =
                        Objects.requireNonNullElse(firstFrameByAppearance.putIfAbsent(appearance, frame), frame);
            }
        }
        Cel[] convertedCels = new Cel[cels.getLength()];
        // Converting a tilemap may add tiles, so it runs sequentially for a deterministic tile order.
        (deduplicator == null
                        ? ParallelJobs.streamElements(List.copyOf(firstFrameByAppearance.values()))
                        : firstFrameByAppearance.values().stream())
                .forEach(frame -> convertedCels[frame] = convertCel(layer, frame, deduplicator));
        Set<Integer> usedIds = new HashSet<>();
        int firstUnusedId = cels.getUnusedId();
        firstFrameByAppearance.forEach((appearance, frame) -> convertedCels[frame] = convertedCels[frame].withId(
                usedIds.add(appearance.celId()) ? appearance.celId() : firstUnusedId + frame));
        return CelTrack.of(cels.getLength(), frame -> {
            Cel cel = cels.get(frame);
            return cel == null ? null : convertedCels[firstEqualFrame[frame]].withZIndex(cel.zIndex());
        });
    }

    private Cel convertCel(Layer layer, int frame, @Nullable TileDeduplicator deduplicator) {
        Cel cel = Objects.requireNonNull(layer.getCel(frame));
        Palette sourcePalette = sprite.getFramePalette(frame);
        return deduplicator == null
                ? cel.withImage(convertImage(cel.image(), sourcePalette))
                : convertTilemapCel(cel, sprite.getTileset(layer.tilesetId()), sourcePalette, deduplicator);
    }

    /** A tile whose colors differ in the frame's palette is duplicated with those colors. */
    private Cel convertTilemapCel(Cel cel, Tileset oldTileset, Palette sourcePalette, TileDeduplicator deduplicator) {
        Map<Integer, Integer> convertedTiles = new HashMap<>();
        TileGrid grid = Objects.requireNonNull(cel.tiles()).map(cell -> {
            int convertedCell = !oldTileset.isVisibleCell(cell)
                    ? 0
                    : convertedTiles.computeIfAbsent(
                            TileGrid.unpackTileIndex(cell),
                            tile -> getUsedColors(oldTileset.getTileImage(tile), sourcePalette)
                                            .equals(getUsedColors(oldTileset.getTileImage(tile), sprite.palette()))
                                    ? tile
                                    : deduplicator.findOrAddTile(
                                            convertImage(oldTileset.getTileImage(tile), sourcePalette)));
            return TileGrid.transformCell(convertedCell, TileGrid.unpackOrientation(cell));
        });
        return cel.withTiles(grid, deduplicator.buildTileset());
    }

    private static List<Integer> getUsedColors(IndexedImage image, Palette sourcePalette) {
        int[] table = sourcePalette.lookupTable(image.getTransparentIndex());
        int[] counts = PaletteUsage.getHistogram(image);
        return IntStream.range(0, counts.length)
                .filter(index -> counts[index] > 0)
                .mapToObj(index -> table[index])
                .toList();
    }

    private IndexedImage convertImage(IndexedImage image, Palette sourcePalette) {
        boolean opaque = image.getTransparentIndex() == IndexedImage.OPAQUE;
        int resultTransparentIndex = opaque ? IndexedImage.OPAQUE : transparentIndex;
        if (dither.method() != DitherOptions.Method.NONE || (image.hasTrueColor() && !keepsTrueColor)) {
            return image.deriveIndexedImage(
                    resultTransparentIndex, (source, target) -> ditherImage(source, sourcePalette, target));
        }
        int[] table = getRemapTable(sourcePalette).clone();
        if (!opaque) {
            table[image.getTransparentIndex()] = transparentIndex;
        }
        return image.remap(table, resultTransparentIndex);
    }

    private void ditherImage(IndexedImage image, Palette sourcePalette, IndexedImage.Builder target) {
        Ditherer ditherer =
                Objects.requireNonNullElseGet(dithererPool.poll(), () -> Ditherer.of(dither, palette, nearestSearch));

        int[] table = sourcePalette.lookupTable(image.getTransparentIndex());
        byte[] indices = new byte[image.getWidth()];
        int[] row = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            image.copyColors(0, y, row.length, table, row, 0);
            ditherer.mapRow(row, 0, y, indices);
            target.setRow(y, indices, 0);
        }
        dithererPool.add(ditherer);
    }

    private int[] getRemapTable(Palette sourcePalette) {
        return remapTables.computeIfAbsent(
                sourcePalette,
                keyPalette -> Arrays.stream(keyPalette.lookupTable(-1))
                        .map(nearestSearch::findNearestIndex)
                        .toArray());
    }

    /** Where entries are merged, the most-used one determines the variant colors. */
    private ColorScheme remapColorScheme(ColorScheme scheme) {
        int[] table = getRemapTable(sprite.palette());
        PaletteUsage usage = PaletteUsage.of(sprite);
        List<Integer> leastUsedFirst = sprite.palette().getIndices().stream()
                .sorted(Comparator.comparingLong(usage::getPixelCount))
                .toList();
        List<PaletteVariant> variants = new ArrayList<>();
        for (PaletteVariant variant : scheme.variants()) {
            SortedMap<Integer, Integer> colors = new TreeMap<>();
            leastUsedFirst.forEach(index -> colors.compute(
                    table[index], (newIndex, previousColor) -> variant.colors().get(index)));
            variants.add(variant.withColors(colors));
        }
        return scheme.mapIndices(indices ->
                        indices.stream().map(index -> table[index]).distinct().toList())
                .withVariants(variants);
    }
}
