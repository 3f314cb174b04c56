package inkstack.io.encode;

import inkstack.io.core.ByteWriter;
import java.util.Arrays;

/** GIF's LZW compression. A full dictionary stays in use while it compresses better than a new one would. An instance is reusable, but not thread-safe. */
final class LzwEncoder {
    private static final int MAX_CODES = 4096;
    private static final int BLOCK_BYTES = 255;
    private static final int MIN_SKIPPED_RUN_LENGTH = 16;
    private static final int WINDOW_CODES = 128;

    private final int[] filledSlots = new int[MAX_CODES];

    /** By symbol: the code and the length of its longest run in the dictionary. */
    private int[] runCodes = {};

    private int[] runLengths = {};

    /** The code of a string extended by one symbol, at {@code symbol * MAX_CODES + code}; 0 if absent. */
    private short[] transitions = {};

    private int symbolBits;
    private int clearCode;
    private int nextCode;
    private int codeBits;
    private byte[] output = new byte[1 << 12];
    private int outputLength;
    private long pendingBits;
    private int pendingBitCount;

    /** Sets the width of the input symbols, from 2 to 8 bits. Call it before {@link #compress}. */
    void setSymbolBits(int bits) {
        if (bits != symbolBits) {
            symbolBits = bits;
            clearCode = 1 << bits;
            nextCode = 0;
            transitions = new short[MAX_CODES << bits];
            runCodes = new int[clearCode];
            runLengths = new int[clearCode];
        }
    }

    /**
     * Compresses symbols, replacing any previous output, and returns its size in bytes. Each symbol is read from
     * {@code primary}, or from {@code alternate} if only that extends the match.
     */
    int compress(byte[] primary, byte[] alternate) {
        outputLength = 0;
        resetDictionary();
        for (int position = 0; position < primary.length; ) {
            writeCode(clearCode);
            resetDictionary();
            position = encodeUntilReset(primary, alternate, position, primary.length);
        }
        writeCode(clearCode + 1);
        for (; pendingBitCount > 0; pendingBitCount -= 8, pendingBits >>>= 8) {
            output[outputLength++] = (byte) pendingBits;
        }
        pendingBitCount = 0;
        return outputLength;
    }

    /**
     * Encodes with one dictionary. Returns the input position at which its compression ratio dropped, or {@code to}.
     */
    private int encodeUntilReset(byte[] primary, byte[] alternate, int from, int to) {
        int position = from;
        int startLength = outputLength;
        int windowStart = from;
        int windowCodes = 0;
        while (position < to) {
            int symbol = primary[position] & 0xff;
            int runEnd = position + runLengths[symbol];
            // One vectorized comparison replaces a dependent lookup for each symbol of a long run.
            boolean matchesRun = runLengths[symbol] >= MIN_SKIPPED_RUN_LENGTH
                    && runEnd <= to
                    && primary[runEnd - 1] == primary[position]
                    && Arrays.equals(primary, position, runEnd - 1, primary, position + 1, runEnd);
            int code = matchesRun ? runCodes[symbol] : symbol;
            position = matchesRun ? runEnd : position + 1;
            for (; position < to; position++) {
                int next = transitions[(primary[position] & 0xff) * MAX_CODES + code];
                if (next == 0) {
                    next = transitions[(alternate[position] & 0xff) * MAX_CODES + code];
                    if (next == 0) {
                        break;
                    }
                }
                code = next;
            }
            writeCode(code);
            if (nextCode < MAX_CODES) {
                // The decoder also adds an entry for the last code, and so widens its codes before the
                // end-of-information code.
                int slot = position < to ? (primary[position] & 0xff) * MAX_CODES + code : 0;
                filledSlots[nextCode] = slot;
                transitions[slot] = (short) nextCode;
                if (code == runCodes[symbol] && position < to && (primary[position] & 0xff) == symbol) {
                    runCodes[symbol] = nextCode;
                    runLengths[symbol]++;
                }
                codeBits += nextCode++ >> codeBits;
                windowStart = position;
            } else if (++windowCodes == WINDOW_CODES) {
                long windowBytes = (long) WINDOW_CODES * codeBits / 8;
                if ((long) (position - windowStart) * (outputLength - startLength) < (position - from) * windowBytes) {
                    break;
                }
                windowStart = position;
                windowCodes = 0;
            }
        }
        return position;
    }

    private void resetDictionary() {
        for (int code = clearCode + 2; code < nextCode; code++) {
            transitions[filledSlots[code]] = 0;
        }
        Arrays.setAll(runCodes, symbol -> symbol);
        Arrays.fill(runLengths, 1);
        nextCode = clearCode + 2;
        codeBits = symbolBits + 1;
    }

    private void writeCode(int code) {
        pendingBits |= (long) code << pendingBitCount;
        pendingBitCount += codeBits;
        if (pendingBitCount >= Integer.SIZE) {
            if (outputLength + Long.BYTES > output.length) {
                output = Arrays.copyOf(output, 2 * output.length);
            }
            for (int i = 0; i < Integer.BYTES; i++, pendingBits >>>= 8) {
                output[outputLength++] = (byte) pendingBits;
            }
            pendingBitCount -= Integer.SIZE;
        }
    }

    /** Writes the output of the last {@link #compress} call as GIF image data sub-blocks. */
    void writeTo(ByteWriter out) {
        out.writeUint8(symbolBits);
        for (int position = 0; position < outputLength; position += BLOCK_BYTES) {
            int size = Math.min(BLOCK_BYTES, outputLength - position);
            out.writeUint8(size).writeBytes(output, position, size);
        }
        out.writeUint8(0);
    }
}
