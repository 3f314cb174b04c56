package inkstack.color;

import com.google.gson.annotations.SerializedName;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A named sequence of palette indices, used by the shading ink and by engine lighting.
 *
 * @param indices the palette indices, darkest first
 * @param shape the parameters that generated the colors, or null. It is dropped if its step count differs from the
 *     number of indices.
 */
public record Ramp(
        @SerializedName("name") String name,
        @SerializedName("indices") List<Integer> indices,
        @SerializedName("shape") @Nullable RampParameters shape) {
    /** Copies {@code indices}, and drops {@code shape} if its step count does not match. */
    public Ramp {
        indices = List.copyOf(indices);
        shape = shape != null && shape.steps() == indices.size() ? shape : null;
    }

    /** Creates a ramp without generator parameters. */
    public Ramp(String name, List<Integer> indices) {
        this(name, indices, null);
    }

    /** Returns a renamed copy. */
    public Ramp withName(String newName) {
        return new Ramp(newName, indices, shape);
    }

    /** Returns a copy with other palette indices, darkest first. */
    public Ramp withIndices(List<Integer> newIndices) {
        return new Ramp(name, newIndices, shape);
    }

    /** Returns the entry {@code stepDelta} steps lighter than {@code index}, which must be in this ramp, clamped to its ends. */
    public int shiftIndex(int index, int stepDelta) {
        return indices.get(Math.clamp((long) indices.indexOf(index) + stepDelta, 0, indices.size() - 1));
    }

    /** Returns the ramp's ARGB colors in {@code palette}, darkest first. */
    public int[] getColors(Palette palette) {
        return indices.stream().mapToInt(palette::get).toArray();
    }

    /**
     * Maps {@code step} of a ramp of {@code stepCount} steps to the proportional step of a ramp of
     * {@code targetStepCount} steps. Steps are 0-based.
     */
    public static int mapStep(int step, int stepCount, int targetStepCount) {
        return stepCount == 1
                ? targetStepCount / 2
                : (int) Math.round(step * (targetStepCount - 1.0) / (stepCount - 1));
    }

    /**
     * Returns a table of 256 indices that maps each entry of this ramp to the proportional entry of {@code targetRamp},
     * and every other index to itself.
     */
    public int[] createRemapTable(Ramp targetRamp) {
        int[] table = IntStream.range(0, Palette.MAX_SIZE).toArray();
        for (int step = 0; step < indices.size(); step++) {
            table[indices.get(step)] = targetRamp.indices.get(mapStep(step, indices.size(), targetRamp.indices.size()));
        }
        return table;
    }
}
