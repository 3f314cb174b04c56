package inkstack.color;

import com.google.gson.annotations.SerializedName;
import java.util.List;

/**
 * A color cycle: palette entries whose colors rotate over time.
 *
 * @param indices the palette indices in cycle order; a list rather than a range, so that it survives palette reordering
 * @param stepMillis the time between rotations by one position, at least 1
 * @param reverse whether colors move to the previous entry instead of the next
 */
public record ColorCycle(
        @SerializedName("name") String name,
        @SerializedName("indices") List<Integer> indices,
        @SerializedName("stepMillis") int stepMillis,
        @SerializedName("reverse") boolean reverse) {
    /**
     * Copies {@code indices}.
     *
     * @throws IllegalArgumentException if {@code stepMillis} is less than 1
     */
    public ColorCycle {
        indices = List.copyOf(indices);
        if (stepMillis < 1) {
            throw new IllegalArgumentException("cycle step duration is " + stepMillis + " ms; expected at least 1 ms");
        }
    }

    /** Returns a copy that cycles other palette indices. */
    public ColorCycle withIndices(List<Integer> newIndices) {
        return new ColorCycle(name, newIndices, stepMillis, reverse);
    }

    /** Returns the duration of one full rotation, in milliseconds. */
    public long getPeriodMillis() {
        return (long) stepMillis * indices.size();
    }

    /** Returns {@code basePalette} with this cycle's colors rotated to their positions at {@code elapsedMillis}. */
    public Palette applyTo(Palette basePalette, long elapsedMillis) {
        long stepCount = (reverse ? -1 : 1) * (elapsedMillis / stepMillis);
        Palette rotatedPalette = basePalette;
        for (int position = 0; position < indices.size(); position++) {
            rotatedPalette = rotatedPalette.withColor(
                    indices.get(Math.floorMod(position + stepCount, indices.size())),
                    basePalette.get(indices.get(position)));
        }
        return rotatedPalette;
    }
}
