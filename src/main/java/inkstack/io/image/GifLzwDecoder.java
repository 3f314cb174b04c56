package inkstack.io.image;

import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.document.SpriteLimits;
import inkstack.io.core.HeapGuard;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.util.LongByteView;
import java.util.Arrays;

/** Decodes the LZW data of one GIF image. */
final class GifLzwDecoder implements DeltaFrame.PixelSource {
    private static final int MAX_CODE_BITS = 12;
    private static final int MAX_CODES = 1 << MAX_CODE_BITS;
    private static final int ROOT_COUNT = Palette.MAX_SIZE;
    /** The first row and the step of each interlacing pass. */
    private static final int[][] PASSES = {{0, 8}, {4, 8}, {2, 4}, {1, 2}};

    private static final int[][] ONE_PASS = {{0, 1}};

    private final int width;
    private final int height;
    private final boolean interlaced;
    private final Palette colorTable;
    private final int transparentIndex;
    private final int minCodeSize;
    /** The LZW data, padded so that a {@code long} can be read at any bit offset. */
    private final byte[] codes;

    private final long bitCount;

    GifLzwDecoder(
            Rect area, boolean interlaced, Palette colorTable, int transparentIndex, int minCodeSize, byte[] codes) {
        width = area.width();
        height = area.height();
        this.interlaced = interlaced;
        this.colorTable = colorTable;
        this.transparentIndex = transparentIndex;
        this.minCodeSize = minCodeSize;
        this.codes = Arrays.copyOf(codes, codes.length + Long.BYTES);
        bitCount = (long) Byte.SIZE * codes.length;
        if (area.isEmpty()) {
            return;
        }
        SpriteLimits.requireSize(width, height);
        if (minCodeSize < 1 || minCodeSize >= MAX_CODE_BITS) {
            throw createCorruptDataException(
                    "LZW minimum code size is " + minCodeSize + "; expected 1-" + (MAX_CODE_BITS - 1));
        }
        if ((long) width * height > (long) codes.length * MAX_CODES) {
            throw createTruncatedDataException();
        }
        HeapGuard.requireAvailable(2L * Integer.BYTES * width * height);
    }

    @Override
    public int[] decodeColors() {
        return ArgbImage.of(decodeIndices(), colorTable.resize(Palette.MAX_SIZE))
                .getPixels();
    }

    @Override
    public IndexedImage decodeIndices() {
        byte[] pixels = decompress();
        IndexedImage.Builder image = IndexedImage.builder(width, height, transparentIndex);
        int storedRow = 0;
        for (int[] pass : interlaced ? PASSES : ONE_PASS) {
            for (int y = pass[0]; y < height; y += pass[1]) {
                image.setRow(y, pixels, ROOT_COUNT + width * storedRow++);
            }
        }
        return image.build();
    }

    /**
     * Decompresses the indices. Every dictionary string has been output before, so an entry is just an offset and a
     * length in the output. The pixels start at {@link #ROOT_COUNT}, after one byte per index that the root codes point
     * to.
     */
    private byte[] decompress() {
        int end = ROOT_COUNT + width * height;
        byte[] out = new byte[end + 2 * Long.BYTES];
        int clearCode = 1 << minCodeSize;
        int[] starts = new int[MAX_CODES];
        int[] lengths = new int[MAX_CODES];
        for (int root = 0; root < clearCode; root++) {
            starts[root] = root % ROOT_COUNT;
            lengths[root] = 1;
            out[root % ROOT_COUNT] = (byte) root;
        }
        int nextCode = clearCode + 2;
        int codeBits = minCodeSize + 1;
        int previousLength = 0;
        long bitsRead = 0;
        for (int position = ROOT_COUNT; position < end; ) {
            int code =
                    (int) (LongByteView.get(codes, (int) (bitsRead >> 3)) >>> (bitsRead & 7)) & ((1 << codeBits) - 1);
            bitsRead += codeBits;
            if (bitsRead > bitCount || code == clearCode + 1) {
                throw createTruncatedDataException();
            }
            if (code == clearCode) {
                nextCode = clearCode + 2;
                codeBits = minCodeSize + 1;
                previousLength = 0;
                continue;
            }
            if (previousLength > 0 && nextCode < MAX_CODES) {
                starts[nextCode] = position - previousLength;
                lengths[nextCode++] = previousLength + 1;
            }
            if (code >= nextCode) {
                throw createCorruptDataException("undefined LZW code " + code + "; expected less than " + nextCode);
            }
            previousLength = Math.min(lengths[code], end - position);
            copyString(out, starts[code], position, previousLength);
            position += previousLength;
            if (nextCode >= 1 << codeBits && codeBits < MAX_CODE_BITS) {
                codeBits++;
            }
        }
        return out;
    }

    /**
     * Copies a dictionary string, possibly writing past its end. The newest entry ends with its own first pixel, so
     * that pixel is copied last.
     */
    private static void copyString(byte[] out, int from, int to, int length) {
        if (length <= 2 * Long.BYTES) {
            long firstWord = LongByteView.get(out, from);
            LongByteView.set(out, to + Long.BYTES, LongByteView.get(out, from + Long.BYTES));
            LongByteView.set(out, to, firstWord);
        } else {
            System.arraycopy(out, from, out, to, length);
        }
        if (from + length > to) {
            out[to + length - 1] = out[to];
        }
    }

    private static InvalidRequestException createTruncatedDataException() {
        return createCorruptDataException("LZW data ends before the declared width and height are filled");
    }

    private static InvalidRequestException createCorruptDataException(String detail) {
        return new InvalidRequestException("cannot decompress GIF frame: " + detail);
    }
}
