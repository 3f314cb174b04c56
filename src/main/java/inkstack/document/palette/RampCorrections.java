package inkstack.document.palette;

import inkstack.color.ColorNames;
import inkstack.color.Ramp;
import inkstack.color.RampLookup;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.util.NameSuffixes;
import java.util.ArrayList;
import java.util.List;

/**
 * Changes the entries of a named or detected ramp. A change also names the art's other detected ramps, since they would
 * otherwise be detected differently afterward.
 */
public final class RampCorrections {
    private RampCorrections() {}

    /** Returns the first ramp that contains {@code colorIndex}, or else a new, uniquely named ramp of that entry alone. */
    public static Ramp resolveRamp(Sprite sprite, int colorIndex) {
        SpriteRamps ramps = SpriteRamps.of(sprite);
        return ramps.getLookup()
                .findRamp(colorIndex)
                .orElseGet(() -> new Ramp(
                        NameSuffixes.makeUnique(
                                ColorNames.of(sprite.palette().get(colorIndex)),
                                ramps.getRamps().stream().map(Ramp::name).toList()),
                        List.of(colorIndex)));
    }

    /**
     * Inserts {@code indices} by lightness into the ramp of {@code colorIndex}, and removes them from their previous ramp.
     * An entry that is already in several ramps stays in them.
     *
     * @param isShared whether every entry stays in its previous ramp too
     */
    public static Sprite addEntries(Sprite sprite, int colorIndex, List<Integer> indices, boolean isShared) {
        Ramp ramp = resolveRamp(sprite, colorIndex);
        RampLookup lookup = SpriteRamps.of(sprite).getLookup();
        List<Integer> newIndices = new ArrayList<>(ramp.indices());
        List<Integer> movedIndices = new ArrayList<>();
        for (int index : indices) {
            if (index != sprite.transparentIndex() && !newIndices.contains(index)) {
                List<Integer> sortedIndices = new ArrayList<>(newIndices);
                sortedIndices.add(index);
                // Inserts instead of sorting, since the steps of a named ramp may be in any order.
                newIndices.add(sprite.palette().sortByLightness(sortedIndices).indexOf(index), index);
                if (!isShared && lookup.getRamps(index).size() == 1) {
                    movedIndices.add(index);
                }
            }
        }
        return replaceRamp(sprite, ramp, newIndices, movedIndices);
    }

    /**
     * Removes {@code indices} from the ramp of {@code colorIndex}.
     *
     * @throws InvalidRequestException if no entry would remain
     */
    public static Sprite removeEntries(Sprite sprite, int colorIndex, List<Integer> indices) {
        Ramp ramp = resolveRamp(sprite, colorIndex);
        List<Integer> newIndices = excludeIndices(ramp, indices);
        if (newIndices.isEmpty()) {
            throw new InvalidRequestException("cannot remove every color of ramp " + ramp.name());
        }
        return replaceRamp(sprite, ramp, newIndices, List.of());
    }

    private static Sprite replaceRamp(Sprite sprite, Ramp ramp, List<Integer> newIndices, List<Integer> movedIndices) {
        if (newIndices.equals(ramp.indices())) {
            return sprite;
        }
        List<Ramp> ramps = new ArrayList<>(SpriteRamps.of(sprite).getArtRamps());
        if (!ramps.contains(ramp)) {
            ramps.add(ramp);
        }
        List<Ramp> newRamps = new ArrayList<>();
        for (Ramp other : ramps) {
            List<Integer> remainingIndices = excludeIndices(other, movedIndices);
            if (other.equals(ramp)) {
                newRamps.add(ramp.withIndices(newIndices));
            } else if (remainingIndices.size() > 1 || remainingIndices.equals(other.indices())) {
                newRamps.add(other.withIndices(remainingIndices));
            }
        }
        return sprite.withColorScheme(sprite.colorScheme().withRamps(newRamps));
    }

    private static List<Integer> excludeIndices(Ramp ramp, List<Integer> indices) {
        return ramp.indices().stream().filter(index -> !indices.contains(index)).toList();
    }
}
