package inkstack.document.palette;

import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.AnimationFrame;
import inkstack.document.ColorScheme;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A rearrangement of palette entries. Applying it updates every reference to an index: pixels, tiles, the transparent
 * index, per-frame palettes, ramps, variants, cycles and the link to a shared palette.
 */
public final class PaletteIndexRemap {
    private final List<Integer> sources;
    private final int[] table = IntStream.range(0, Palette.MAX_SIZE).toArray();

    /**
     * Creates a remap.
     *
     * @param sources for each new entry, the old index that it copies
     * @param destinations the new index for the pixels of some old entries; the pixels of the others map to their first
     *     copy
     */
    PaletteIndexRemap(int oldSize, List<Integer> sources, Map<Integer, Integer> destinations) {
        this.sources = List.copyOf(sources);
        for (int index = 0; index < oldSize; index++) {
            table[index] = destinations.getOrDefault(index, Math.max(0, sources.indexOf(index)));
        }
    }

    /** Returns the number of entries in the new palette. */
    public int getNewSize() {
        return sources.size();
    }

    /** Returns the new index for pixels that have {@code index}. */
    public int remapIndex(int index) {
        return table[index];
    }

    /** Returns the new indices of the given entries, omitting removed ones. */
    public List<Integer> remapIndices(List<Integer> indices) {
        return indices.stream().filter(sources::contains).map(this::remapIndex).toList();
    }

    public Sprite applyTo(Sprite sprite) {
        if (sources.equals(sprite.palette().getIndices())) {
            return sprite;
        }
        List<AnimationFrame> frames = sprite.frames().stream()
                .map(frame -> frame.mapPalette(framePalette -> framePalette.selectEntries(sources)))
                .toList();
        return remapLink(sprite)
                .mapImages(this::remapImage)
                .withPalette(sprite.palette().selectEntries(sources), table[sprite.transparentIndex()])
                .withFrames(frames)
                .withColorScheme(remapColorScheme(sprite.colorScheme()));
    }

    /** Of several copies of a shared entry, only the one that receives its pixels stays shared. */
    private Sprite remapLink(Sprite sprite) {
        return PaletteLink.find(sprite)
                .map(link -> link.withIds(IntStream.range(0, sources.size())
                                .mapToObj(index -> table[sources.get(index)] == index
                                        ? link.getId(sources.get(index))
                                        : PaletteLink.NO_ID)
                                .toList())
                        .applyTo(sprite))
                .orElse(sprite);
    }

    private IndexedImage remapImage(IndexedImage image) {
        int newTransparentIndex = image.getTransparentIndex() == IndexedImage.OPAQUE
                ? IndexedImage.OPAQUE
                : table[image.getTransparentIndex()];
        return image.getUsedIndices().stream().allMatch(index -> table[index] == index)
                ? image.withTransparentIndex(newTransparentIndex)
                : image.remap(table, newTransparentIndex);
    }

    private ColorScheme remapColorScheme(ColorScheme scheme) {
        return scheme.mapIndices(this::remapIndices)
                .withVariants(scheme.variants().stream().map(this::remapVariant).toList());
    }

    private PaletteVariant remapVariant(PaletteVariant variant) {
        SortedMap<Integer, Integer> colors = new TreeMap<>();
        for (int index = 0; index < sources.size(); index++) {
            Integer color = variant.colors().get(sources.get(index));
            if (color != null) {
                colors.put(index, color);
            }
        }
        return variant.withColors(colors);
    }
}
