package inkstack.util;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads, writes and compares eight bytes of an array at a time, as one little-endian {@code long} (SWAR). */
public final class LongByteView {
    private static final VarHandle VIEW = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    public static final long ONE_PER_BYTE = 0x0101010101010101L;
    public static final long LOW_SEVEN_BITS = 0x7f * ONE_PER_BYTE;

    /** Multiplying by this constant gathers the low bit of each byte into the top byte. */
    private static final long GATHER_MULTIPLIER = 0x0102040810204080L;

    private LongByteView() {}

    public static long get(byte[] bytes, int offset) {
        return (long) VIEW.get(bytes, offset);
    }

    public static void set(byte[] bytes, int offset, long word) {
        VIEW.set(bytes, offset, word);
    }

    /** Returns byte flags: 1 in each byte of {@code word} that equals {@code value}, and 0 in the others. */
    public static long findEqualBytes(long word, int value) {
        long difference = word ^ (value * ONE_PER_BYTE);
        return (~(((difference & LOW_SEVEN_BITS) + LOW_SEVEN_BITS) | difference) >>> 7) & ONE_PER_BYTE;
    }

    /**
     * Returns the bytes of {@code ifSet} where the byte of {@code flags} is 1, and those of {@code ifClear} where it is
     * 0.
     */
    public static long selectBytes(long flags, long ifSet, long ifClear) {
        return ifClear ^ ((ifClear ^ ifSet) & (flags * 0xff));
    }

    /** Packs eight byte flags into the low eight bits, with the first byte in bit 0. */
    public static long packFlags(long flags) {
        return (flags * GATHER_MULTIPLIER) >>> 56;
    }

    /** Returns the difference of each pair of bytes, modulo 256. */
    public static long subtractBytes(long minuends, long subtrahends) {
        // Setting each minuend's high bit stops a borrow at its byte.
        return ((minuends | ~LOW_SEVEN_BITS) - (subtrahends & LOW_SEVEN_BITS))
                ^ ((minuends ^ ~subtrahends) & ~LOW_SEVEN_BITS);
    }
}
