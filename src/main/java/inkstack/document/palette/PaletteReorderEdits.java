package inkstack.document.palette;

import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.color.PaletteSortOrder;
import inkstack.color.RampLookup;
import inkstack.document.ColorScheme;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reorders and removes palette entries. Except for {@link #deleteEntries}, every pixel keeps its color in every variant
 * and at every step of a color cycle.
 */
public final class PaletteReorderEdits {
    private PaletteReorderEdits() {}

    /** Moves {@code movedIndices} together, in front of entry {@code insertIndex}, which may equal the palette size. */
    public static PaletteIndexRemap moveEntries(Sprite sprite, List<Integer> movedIndices, int insertIndex) {
        List<Integer> order = getIndicesExcept(sprite, movedIndices);
        order.addAll((int) order.stream().filter(index -> index < insertIndex).count(), movedIndices);
        return createRemap(sprite, order, Map.of());
    }

    /** Sorts the given entries within the indices that they occupy. */
    public static PaletteIndexRemap sortEntries(Sprite sprite, List<Integer> indices, PaletteSortOrder order) {
        return reorderWithinSlots(
                sprite,
                order.sort(
                        indices,
                        sprite.palette(),
                        sprite.transparentIndex(),
                        order == PaletteSortOrder.RAMPS ? SpriteRamps.of(sprite).getMaterialRamps() : List.of()));
    }

    /** Sorts the given entries by descending pixel count, with the transparent entry first. */
    public static PaletteIndexRemap sortByUsage(Sprite sprite, List<Integer> indices) {
        PaletteUsage usage = PaletteUsage.of(sprite);
        return reorderWithinSlots(
                sprite,
                indices.stream()
                        .sorted(Comparator.comparingLong(index ->
                                index == sprite.transparentIndex() ? Long.MIN_VALUE : -usage.getPixelCount(index)))
                        .toList());
    }

    public static PaletteIndexRemap reverseEntries(Sprite sprite, List<Integer> indices) {
        return reorderWithinSlots(
                sprite, indices.stream().sorted(Comparator.reverseOrder()).toList());
    }

    /** Appends a copy of an entry, including its color in every variant. */
    public static PaletteIndexRemap duplicateEntry(Sprite sprite, int index) {
        PaletteEdits.requireCapacity(sprite, 1);
        return createRemap(
                sprite,
                Stream.concat(sprite.palette().getIndices().stream(), Stream.of(index))
                        .toList(),
                Map.of());
    }

    /**
     * Merges entries whose colors are equal in every variant and per-frame palette. An entry in a ramp or a color cycle
     * is never removed.
     */
    public static PaletteIndexRemap mergeDuplicates(Sprite sprite, List<Integer> indices) {
        ColorScheme scheme = sprite.colorScheme();
        List<Palette> displayedPalettes = IntStream.range(0, sprite.getFrameCount())
                .mapToObj(sprite::getFramePalette)
                .distinct()
                .flatMap(palette -> Stream.concat(
                        Stream.of(palette), scheme.variants().stream().map(variant -> variant.applyTo(palette))))
                .toList();
        RampLookup ramps = new RampLookup(scheme.ramps());
        Set<Integer> cycledIndices = getCycledIndices(scheme);
        Map<List<Integer>, Integer> retainedByColors = new HashMap<>();
        Map<Integer, Integer> replacements = new HashMap<>();
        for (int index : indices.stream()
                .sorted(Comparator.comparing(index -> ramps.findRamp(index).isEmpty()))
                .toList()) {
            if (index != sprite.transparentIndex() && !cycledIndices.contains(index)) {
                Integer retainedIndex = retainedByColors.putIfAbsent(
                        displayedPalettes.stream()
                                .map(displayedPalette -> displayedPalette.get(index))
                                .toList(),
                        index);
                if (retainedIndex != null && ramps.findRamp(index).isEmpty()) {
                    replacements.put(index, retainedIndex);
                }
            }
        }
        return createRemap(sprite, getIndicesExcept(sprite, replacements.keySet()), replacements);
    }

    /**
     * Removes those of the given entries that no pixel or tile uses. Entries in ramps and cycles are retained, because
     * lighting and cycling can display them.
     */
    public static PaletteIndexRemap removeUnused(Sprite sprite, List<Integer> indices) {
        return createRemovalRemap(sprite, findUnused(sprite, indices));
    }

    /** Returns those of {@code indices} that are not transparent and that no pixel, tile, ramp or cycle uses. */
    static List<Integer> findUnused(Sprite sprite, List<Integer> indices) {
        PaletteUsage usage = PaletteUsage.of(sprite);
        RampLookup ramps = new RampLookup(sprite.colorScheme().ramps());
        Set<Integer> cycledIndices = getCycledIndices(sprite.colorScheme());
        return indices.stream()
                .filter(index -> index != sprite.transparentIndex()
                        && !usage.isUsed(index)
                        && !cycledIndices.contains(index)
                        && ramps.findRamp(index).isEmpty())
                .toList();
    }

    /** Removes entries other than the transparent one. Their pixels map to the nearest remaining color. */
    public static PaletteIndexRemap deleteEntries(Sprite sprite, List<Integer> indices) {
        PaletteIndexRemap deletion = createRemovalRemap(
                sprite,
                indices.stream()
                        .filter(index -> index != sprite.transparentIndex())
                        .distinct()
                        .toList());
        if (deletion.getNewSize() < 2) {
            throw new InvalidRequestException("a palette needs one color besides the transparent entry");
        }
        return deletion;
    }

    private static PaletteIndexRemap createRemovalRemap(Sprite sprite, List<Integer> removedIndices) {
        List<Integer> retainedIndices = getIndicesExcept(sprite, removedIndices);
        NearestColorSearch nearestSearch = new NearestColorSearch(
                sprite.palette().selectEntries(retainedIndices), retainedIndices.indexOf(sprite.transparentIndex()));
        return createRemap(
                sprite,
                retainedIndices,
                removedIndices.stream()
                        .collect(Collectors.toMap(
                                index -> index,
                                index -> retainedIndices.get(nearestSearch.findNearestIndex(
                                        sprite.palette().get(index))))));
    }

    private static Set<Integer> getCycledIndices(ColorScheme scheme) {
        return scheme.cycles().stream()
                .flatMap(cycle -> cycle.indices().stream())
                .collect(Collectors.toSet());
    }

    private static PaletteIndexRemap reorderWithinSlots(Sprite sprite, List<Integer> orderedIndices) {
        List<Integer> order = new ArrayList<>(sprite.palette().getIndices());
        List<Integer> slots = orderedIndices.stream().sorted().toList();
        for (int position = 0; position < slots.size(); position++) {
            order.set(slots.get(position), orderedIndices.get(position));
        }
        return createRemap(sprite, order, Map.of());
    }

    static List<Integer> getIndicesExcept(Sprite sprite, Collection<Integer> removedIndices) {
        List<Integer> retainedIndices = new ArrayList<>(sprite.palette().getIndices());
        retainedIndices.removeAll(removedIndices);
        return retainedIndices;
    }

    /** {@code replacements} maps each removed index to the old index that receives its pixels. */
    private static PaletteIndexRemap createRemap(
            Sprite sprite, List<Integer> sources, Map<Integer, Integer> replacements) {
        Map<Integer, Integer> destinations = new HashMap<>();
        replacements.forEach(
                (removedIndex, replacementIndex) -> destinations.put(removedIndex, sources.indexOf(replacementIndex)));
        return new PaletteIndexRemap(sprite.palette().size(), sources, destinations);
    }
}
