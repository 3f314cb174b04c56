package inkstack.color;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Maps each palette index to its ramps. A method that needs one ramp for an index uses the first. Immutable. */
public final class RampLookup {
    private final List<List<Ramp>> rampsByIndex = new ArrayList<>(Collections.nCopies(Palette.MAX_SIZE, List.of()));

    /** Creates a lookup over {@code ramps}. */
    public RampLookup(List<Ramp> ramps) {
        for (Ramp ramp : ramps) {
            for (int index : ramp.indices()) {
                List<Ramp> previousRamps = rampsByIndex.get(index);
                if (previousRamps.isEmpty()) {
                    rampsByIndex.set(index, List.of(ramp));
                } else if (!previousRamps.contains(ramp)) {
                    rampsByIndex.set(
                            index,
                            Stream.concat(previousRamps.stream(), Stream.of(ramp))
                                    .toList());
                }
            }
        }
    }

    /** Returns every ramp that contains {@code index}, from 0 to 255. */
    public List<Ramp> getRamps(int index) {
        return rampsByIndex.get(index);
    }

    /** Returns the first ramp that contains {@code index}, from 0 to 255, if any. */
    public Optional<Ramp> findRamp(int index) {
        return getRamps(index).isEmpty()
                ? Optional.empty()
                : Optional.of(getRamps(index).getFirst());
    }

    /** Returns the position of {@code index} in its ramp: 0 for the darkest step, and for an index in no ramp. */
    public int getStep(int index) {
        return getRamps(index).isEmpty()
                ? 0
                : getRamps(index).getFirst().indices().indexOf(index);
    }

    /**
     * Returns the index {@code stepDelta} steps lighter (darker if negative), clamped to the ends of the ramp. An index
     * in no ramp is returned unchanged.
     */
    public int shiftIndex(int index, int stepDelta) {
        return getRamps(index).isEmpty() ? index : getRamps(index).getFirst().shiftIndex(index, stepDelta);
    }

    /** Returns {@code ramp} without its first and last step where another ramp has them, unless no step would remain. */
    public Ramp trimSharedEnds(Ramp ramp) {
        List<Integer> indices = ramp.indices();
        int start = getRamps(indices.getFirst()).size() > 1 ? 1 : 0;
        int end = indices.size() - (getRamps(indices.getLast()).size() > 1 ? 1 : 0);
        return start < end ? ramp.withIndices(indices.subList(start, end)) : ramp;
    }
}
