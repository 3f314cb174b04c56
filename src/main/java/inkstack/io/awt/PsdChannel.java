package inkstack.io.awt;

import inkstack.document.InvalidRequestException;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ZlibReader;
import inkstack.raster.IndexRowOperations;
import java.nio.ByteBuffer;
import java.util.List;

/** Decompresses one channel of a PSD layer or mask. */
final class PsdChannel {
    private static final int RAW = 0;
    private static final int PACK_BITS = 1;
    private static final int ZIP = 2;
    private static final int PREDICTED_ZIP = 3;
    private static final int NO_OPERATION = -128;
    private static final int MAX_WIDE_SAMPLE = 0xffff;

    private PsdChannel() {}

    /**
     * Returns 8-bit samples in row-major order.
     *
     * @param channel starts with the compression method; its position does not change
     * @param bitDepth 8 or 16
     * @throws InvalidRequestException if {@code channel} is corrupt
     */
    static byte[] decode(ByteReader channel, int width, int height, int bitDepth) {
        if (width == 0 || height == 0) {
            return new byte[0];
        }
        ByteReader in = channel.duplicate();
        int sampleBytes = bitDepth / Byte.SIZE;
        int rowBytes = width * sampleBytes;
        int method = in.readUint16();
        byte[] data = switch (method) {
            case RAW -> in.readBytes((long) rowBytes * height);
            case PACK_BITS -> unpackRows(in, rowBytes, height);
            case ZIP, PREDICTED_ZIP -> inflateRows(in, rowBytes, height);
            default -> throw new InvalidRequestException("invalid channel compression " + method + "; expected 0-3");
        };
        for (int y = 0; method == PREDICTED_ZIP && y < height; y++) {
            addLeftSamples(ByteBuffer.wrap(data, y * rowBytes, rowBytes).slice(), sampleBytes);
        }
        return sampleBytes == 1 ? data : reduceSamples(data);
    }

    private static byte[] unpackRows(ByteReader in, int rowBytes, int height) {
        ByteReader packedLengths = in.readSlice((long) Short.BYTES * height);
        byte[] data = new byte[rowBytes * height];
        for (int y = 0; y < height; y++) {
            unpackRow(in.readSlice(packedLengths.readUint16()), data, y * rowBytes, (y + 1) * rowBytes);
        }
        return data;
    }

    /** A PackBits header n precedes n + 1 literal bytes or, if it is negative, one byte that repeats 1 - n times. */
    private static void unpackRow(ByteReader in, byte[] target, int from, int to) {
        for (int offset = from; offset < to; ) {
            int header = (byte) in.readUint8();
            if (header == NO_OPERATION) {
                continue;
            }
            int length = Math.min(Math.abs(header) + 1, to - offset);
            if (header < 0) {
                IndexRowOperations.fill(target, offset, offset + length, in.readUint8());
            } else {
                System.arraycopy(in.readBytes(length), 0, target, offset, length);
            }
            offset += length;
        }
    }

    private static byte[] inflateRows(ByteReader in, int rowBytes, int height) {
        ByteBuffer data = ByteBuffer.allocate(rowBytes * height);
        try (ZlibReader zlib = new ZlibReader(List.of(in.asByteBuffer()))) {
            zlib.readRows(height, rowBytes, (block, _, rowCount) -> data.put(block, 0, rowCount * rowBytes));
        }
        return data.array();
    }

    private static void addLeftSamples(ByteBuffer row, int sampleBytes) {
        for (int offset = sampleBytes; offset < row.limit(); offset += sampleBytes) {
            if (sampleBytes == 1) {
                row.put(offset, (byte) (row.get(offset) + row.get(offset - 1)));
            } else {
                row.putShort(offset, (short) (row.getShort(offset) + row.getShort(offset - Short.BYTES)));
            }
        }
    }

    /** Rounds big-endian 16-bit samples to 8 bits. */
    private static byte[] reduceSamples(byte[] data) {
        byte[] samples = new byte[data.length / Short.BYTES];
        for (int index = 0; index < samples.length; index++) {
            int sample = (data[2 * index] & 0xff) << Byte.SIZE | (data[2 * index + 1] & 0xff);
            samples[index] = (byte) ((sample * 255 + MAX_WIDE_SAMPLE / 2) / MAX_WIDE_SAMPLE);
        }
        return samples;
    }
}
