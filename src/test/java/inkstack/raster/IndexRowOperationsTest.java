package inkstack.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Compares each operation with a loop over single pixels, on rows of random runs. */
class IndexRowOperationsTest {
    private static final int ROW_LENGTH = 400;
    private static final int TRANSPARENT_INDEX = 200;

    private final Random random = new Random(1);

    @Test
    void copiesOnlyOpaquePixels() {
        for (int trial = 0; trial < 500; trial++) {
            byte[] source = createRow();
            byte[] target = createRow();
            int length = random.nextInt(ROW_LENGTH + 1);
            int sourceOffset = random.nextInt(ROW_LENGTH - length + 1);
            int targetOffset = random.nextInt(ROW_LENGTH - length + 1);
            byte[] expected = target.clone();
            for (int x = 0; x < length; x++) {
                if ((source[sourceOffset + x] & 0xff) != TRANSPARENT_INDEX) {
                    expected[targetOffset + x] = source[sourceOffset + x];
                }
            }
            IndexRowOperations.copyOpaque(source, sourceOffset, target, targetOffset, length, TRANSPARENT_INDEX);
            assertThat(target).isEqualTo(expected);
        }
    }

    @Test
    void fillsOnlyItsRange() {
        for (int to = 3; to <= ROW_LENGTH; to++) {
            byte[] row = createRow();
            byte[] expected = row.clone();
            Arrays.fill(expected, 3, to, (byte) 130);
            IndexRowOperations.fill(row, 3, to, 130);
            assertThat(row).isEqualTo(expected);
        }
    }

    @Test
    void findsUsedIndices() {
        for (int length = 1; length <= ROW_LENGTH; length++) {
            byte[] row = length % 50 == 0 ? new byte[length] : Arrays.copyOf(createRow(), length);
            BitSet expected = new BitSet();
            for (byte index : row) {
                expected.set(index & 0xff);
            }
            assertThat(IndexRowOperations.findUsedIndices(new byte[][] {row})).isEqualTo(expected);
        }
    }

    private byte[] createRow() {
        byte[] row = new byte[ROW_LENGTH];
        for (int x = 0; x < ROW_LENGTH; ) {
            int end = Math.min(ROW_LENGTH, x + 1 + random.nextInt(random.nextBoolean() ? 3 : 120));
            Arrays.fill(row, x, end, (byte) (random.nextBoolean() ? TRANSPARENT_INDEX : random.nextInt(256)));
            x = end;
        }
        return row;
    }
}
