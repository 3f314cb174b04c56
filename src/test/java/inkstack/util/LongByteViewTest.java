package inkstack.util;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class LongByteViewTest {
    @Test
    void subtractsBytesWithoutBorrowing() {
        Random random = new Random(1);
        for (int trial = 0; trial < 1000; trial++) {
            long minuends = random.nextLong();
            long subtrahends = random.nextLong();
            long expected = 0;
            for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
                expected |= (((minuends >>> shift) - (subtrahends >>> shift)) & 0xff) << shift;
            }
            assertThat(LongByteView.subtractBytes(minuends, subtrahends)).isEqualTo(expected);
        }
    }
}
