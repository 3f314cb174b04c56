package inkstack.paint;

import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.color.RampLookup;
import inkstack.raster.IndexedImage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shifts each pixel along its ramp. A pixel whose index is in several ramps follows {@link PixelRamps#findRamp}. */
final class ShadingInk implements Ink {
    private static final int AMBIGUOUS = -1;

    private final RampLookup ramps;
    private final int steps;
    private final int transparentIndex;

    /** The result for each index, or {@link #AMBIGUOUS} if its ramps give different ones. */
    private final int[] table;

    private final @Nullable IndexedImage source;

    ShadingInk(RampLookup ramps, int steps, int transparentIndex) {
        this.ramps = ramps;
        this.steps = steps;
        this.transparentIndex = transparentIndex;
        source = null;
        table = new int[Palette.MAX_SIZE];
        for (int index = 0; index < table.length; index++) {
            List<Ramp> candidates = ramps.getRamps(index);
            table[index] = candidates.isEmpty() ? index : shiftIndex(candidates.getFirst(), index);
            for (Ramp ramp : candidates) {
                if (shiftIndex(ramp, index) != table[index]) {
                    table[index] = AMBIGUOUS;
                }
            }
        }
    }

    private ShadingInk(ShadingInk ink, IndexedImage source) {
        ramps = ink.ramps;
        steps = ink.steps;
        transparentIndex = ink.transparentIndex;
        table = ink.table;
        this.source = source;
    }

    @Override
    public Ink withSource(IndexedImage original) {
        return new ShadingInk(this, original);
    }

    @Override
    public void paint(byte[] row, int y, int left, int right) {
        for (int x = left; x < right; x++) {
            int index = row[x] & 0xff;
            int result = table[index];
            if (result == AMBIGUOUS) {
                result = shiftIndex(
                        (source == null ? ramps.findRamp(index) : PixelRamps.findRamp(ramps, source, x, y))
                                .orElseThrow(),
                        index);
            }
            row[x] = (byte) result;
        }
    }

    private int shiftIndex(Ramp ramp, int index) {
        int shiftedIndex = ramp.shiftIndex(index, steps);
        return index == transparentIndex || shiftedIndex == transparentIndex ? index : shiftedIndex;
    }
}
