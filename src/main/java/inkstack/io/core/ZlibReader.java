package inkstack.io.core;

import inkstack.document.InvalidRequestException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.zip.Adler32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Decompresses a zlib stream incrementally, so that a stream longer than its declared size allocates nothing extra.
 * Parses the header and checksum itself, because Java's Adler-32 is many times faster than zlib's.
 */
public final class ZlibReader implements AutoCloseable {
    /** The maximum expansion ratio of a deflate stream. */
    private static final int MAX_RATIO = 1032;

    private static final int BLOCK_BYTES = 1 << 16;
    private static final int MAX_PENDING_BLOCKS = 8;
    private static final int HEADER_BYTES = 2;
    /** The header bits that must indicate deflate, a window of at most 32 KiB, and no preset dictionary. */
    private static final int METHOD_MASK = 0x8f20;

    private static final int DEFLATE = 0x0800;
    private static final int HEADER_MODULUS = 31;

    private final Inflater inflater;
    private final Adler32 checksum = new Adler32();
    private final Iterator<ByteBuffer> segments;
    private ByteBuffer input = ByteBuffer.allocate(0);

    /** Creates a reader for the concatenation of {@code segments}. */
    public ZlibReader(List<ByteBuffer> segments) {
        this.segments = segments.iterator();
        long header = readBigEndian(HEADER_BYTES);
        if (header < 0) {
            throw createTruncatedDataException();
        }
        if ((header & METHOD_MASK) != DEFLATE || header % HEADER_MODULUS != 0) {
            throw createCorruptDataException("invalid zlib header 0x" + Long.toHexString(header)
                    + "; expected deflate without a preset dictionary");
        }
        inflater = new Inflater(/* nowrap= */ true);
        inflater.setInput(input);
    }

    /** Rejects a declared size that {@code compressedBytes} cannot expand to. Call it before allocating the output. */
    public static void requirePlausibleSize(long compressedBytes, long uncompressedBytes) {
        if (uncompressedBytes > compressedBytes * MAX_RATIO) {
            throw new InvalidRequestException("image data is too short: " + compressedBytes
                    + " compressed bytes cannot expand to the expected " + uncompressedBytes + " bytes");
        }
    }

    /** Receives blocks of decompressed rows. The block array is reused. */
    @FunctionalInterface
    public interface RowBlockConsumer {
        void accept(byte[] block, int top, int rowCount);
    }

    /** Decompresses the next {@code height} rows in blocks, because zlib is slow near the end of its output buffer. */
    public void readRows(int height, int rowBytes, RowBlockConsumer consumer) {
        int rowsPerBlock = computeRowsPerBlock(height, rowBytes);
        byte[] block = new byte[rowsPerBlock * rowBytes];
        for (int top = 0; top < height; top += rowsPerBlock) {
            int rowCount = Math.min(rowsPerBlock, height - top);
            inflateFully(block, rowCount * rowBytes);
            checksum.update(block, 0, rowCount * rowBytes);
            consumer.accept(block, top, rowCount);
        }
    }

    /**
     * Like {@link #readRows}, but a second thread consumes the blocks in order while this one decompresses. Intended
     * for files with a single image.
     */
    public void readRowsPipelined(int height, int rowBytes, RowBlockConsumer consumer) {
        int rowsPerBlock = computeRowsPerBlock(height, rowBytes);
        if (height < MAX_PENDING_BLOCKS * rowsPerBlock) {
            readRows(height, rowBytes, consumer);
            return;
        }
        Queue<CompletableFuture<byte[]>> pendingBlocks = new ArrayDeque<>();
        try (ExecutorService consumerExecutor = Executors.newSingleThreadExecutor()) {
            for (int startRow = 0; startRow < height; startRow += rowsPerBlock) {
                int top = startRow;
                int rowCount = Math.min(rowsPerBlock, height - top);
                byte[] block = pendingBlocks.size() < MAX_PENDING_BLOCKS
                        ? new byte[rowsPerBlock * rowBytes]
                        : pendingBlocks.remove().join();
                inflateFully(block, rowCount * rowBytes);
                pendingBlocks.add(CompletableFuture.supplyAsync(
                        () -> {
                            checksum.update(block, 0, rowCount * rowBytes);
                            consumer.accept(block, top, rowCount);
                            return block;
                        },
                        consumerExecutor));
            }
            pendingBlocks.forEach(CompletableFuture::join);
        } catch (CompletionException exception) {
            if (exception.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) Objects.requireNonNull(exception.getCause());
        }
    }

    private static int computeRowsPerBlock(int height, int rowBytes) {
        return Math.clamp(BLOCK_BYTES / rowBytes, 1, height);
    }

    private void inflateFully(byte[] target, int length) {
        for (int filled = 0; filled < length; ) {
            int count = inflate(target, filled, length - filled);
            if (count == 0) {
                throw createTruncatedDataException();
            }
            filled += count;
        }
    }

    /**
     * Verifies the checksum and that no data remains. Returns the stream's length in bytes, or 0 if the checksum is
     * missing.
     */
    public int finish() {
        if (inflate(new byte[1], 0, 1) > 0) {
            throw new InvalidRequestException("image data is too long: expected " + (inflater.getBytesWritten() - 1)
                    + " decompressed bytes, found more");
        }
        long storedChecksum = inflater.finished() ? readBigEndian(Integer.BYTES) : -1;
        if (storedChecksum >= 0 && storedChecksum != checksum.getValue()) {
            throw createCorruptDataException("Adler-32 checksum is 0x" + Long.toHexString(checksum.getValue())
                    + "; expected 0x" + Long.toHexString(storedChecksum));
        }
        return storedChecksum < 0 ? 0 : HEADER_BYTES + (int) inflater.getBytesRead() + Integer.BYTES;
    }

    /** Returns 0 only at the end of the stream or of its input. */
    private int inflate(byte[] target, int offset, int length) {
        try {
            while (true) {
                int count = inflater.inflate(target, offset, length);
                if (count > 0 || inflater.finished() || !inflater.needsInput() || !hasInput()) {
                    return count;
                }
                inflater.setInput(input);
            }
        } catch (DataFormatException exception) {
            throw createCorruptDataException(String.valueOf(exception.getMessage()));
        }
    }

    /** Reads an unsigned big-endian integer of {@code length} bytes. Returns -1 if the input ends first. */
    private long readBigEndian(int length) {
        long value = 0;
        for (int i = 0; i < length; i++) {
            if (!hasInput()) {
                return -1;
            }
            value = value << Byte.SIZE | (input.get() & 0xff);
        }
        return value;
    }

    private boolean hasInput() {
        while (!input.hasRemaining() && segments.hasNext()) {
            input = segments.next();
        }
        return input.hasRemaining();
    }

    private static InvalidRequestException createCorruptDataException(String detail) {
        return new InvalidRequestException("cannot decompress image data (" + detail + ")");
    }

    private static InvalidRequestException createTruncatedDataException() {
        return new InvalidRequestException(
                "image data is too short: the zlib stream ends before the declared width and height are filled");
    }

    @Override
    public void close() {
        inflater.end();
    }
}
