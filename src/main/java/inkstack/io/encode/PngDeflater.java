package inkstack.io.encode;

import inkstack.util.LongByteView;
import inkstack.util.ParallelJobs;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.zip.Adler32;
import java.util.zip.Deflater;

/**
 * Compresses an image's scanlines into one zlib stream. Bands of rows are deflated in parallel and concatenated; the
 * band size depends only on the image, so the output is identical on every machine.
 */
final class PngDeflater {
    private static final int MAX_BAND_BYTES = 1 << 20;

    /** Each band starts with an empty dictionary, so smaller bands would enlarge the file. */
    private static final int MIN_BAND_BYTES = 1 << 18;

    private static final int PREFERRED_BAND_COUNT = 4;
    private static final int DEFAULT_LEVEL = 6;
    /** Compression level for large images: nearly twice as fast, with about 6% larger output. */
    private static final int FAST_LEVEL = 5;

    /** Like {@link #FAST_LEVEL}, for filtered rows, which compress equally well at a lower level. */
    private static final int FAST_FILTERED_LEVEL = 3;

    /** Deflate's maximum match distance in bytes. */
    private static final int MAX_MATCH_DISTANCE = 32_506;

    private static final byte UP_FILTER = 2;
    private static final int MIN_FAST_BYTES = 4 << 20;
    private static final int ADLER_MODULUS = 65_521;
    private static final short ZLIB_HEADER = 0x789c;

    private record Band(ByteArrayOutputStream deflated, int length, long checksum, boolean isLast) {}

    private final EncodableImage image;
    private final PngScanlineEncoder layout;
    private final int bandHeight;
    private final boolean filtered;
    private final int level;
    private long adlerSumA = 1;
    private long adlerSumB;

    private PngDeflater(EncodableImage image, PngScanlineEncoder layout) {
        this.image = image;
        this.layout = layout;
        int stride = layout.computeStride(image.getWidth());
        long byteCount = (long) stride * image.getHeight();
        long bandCount = Math.max(
                Math.ceilDiv(byteCount, MAX_BAND_BYTES),
                Math.clamp(byteCount / MIN_BAND_BYTES, 1, PREFERRED_BAND_COUNT));
        bandHeight = (int) Math.ceilDiv(image.getHeight(), bandCount);
        // Filters break up the runs and repeats of pixel art. Filtering helps only if the previous row is beyond the
        // match distance.
        filtered = stride > MAX_MATCH_DISTANCE;
        level = byteCount < MIN_FAST_BYTES ? DEFAULT_LEVEL : filtered ? FAST_FILTERED_LEVEL : FAST_LEVEL;
    }

    /** Passes the stream to {@code sink} in segments, one per PNG chunk. */
    static <E extends Exception> void deflate(
            EncodableImage image, PngScanlineEncoder layout, ParallelJobs.Sink<byte[], E> sink) throws E {
        PngDeflater bandDeflater = new PngDeflater(image, layout);
        int bandCount = Math.ceilDiv(image.getHeight(), bandDeflater.bandHeight);
        ParallelJobs.forEachOrdered(
                bandCount,
                MAX_BAND_BYTES,
                bandDeflater::compressBand,
                band -> sink.accept(bandDeflater.finishBand(band)));
    }

    private Band compressBand(int bandIndex) {
        int startRow = bandIndex * bandHeight;
        int endRow = Math.min(image.getHeight(), startRow + bandHeight);
        boolean isLast = endRow == image.getHeight();
        // The filter also needs the row above the band.
        int firstRow = filtered ? Math.max(0, startRow - 1) : startRow;
        byte[] rows = layout.encodeRows(image, firstRow, endRow);
        int stride = rows.length / (endRow - firstRow);
        ByteBuffer band = ByteBuffer.wrap(rows).position((startRow - firstRow) * stride);
        for (int start = rows.length - stride; filtered && start > 0; start -= stride) {
            subtractRowAbove(rows, start, stride);
        }
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        if (bandIndex == 0) {
            deflated.writeBytes(ByteBuffer.allocate(2).putShort(ZLIB_HEADER).array());
        }
        deflateRows(band.duplicate(), isLast, deflated);
        Adler32 checksum = new Adler32();
        checksum.update(band.duplicate());
        return new Band(deflated, band.remaining(), checksum.getValue(), isLast);
    }

    /**
     * Deflates a band. Every band except the last ends with a sync flush, which aligns to a byte and leaves the stream
     * open.
     */
    private void deflateRows(ByteBuffer rows, boolean isLast, ByteArrayOutputStream target) {
        try (Deflater deflater = new Deflater(level, /* nowrap= */ true)) {
            deflater.setInput(rows);
            if (isLast) {
                deflater.finish();
            }
            byte[] buffer = new byte[1 << 15];
            int length;
            do {
                length = deflater.deflate(buffer, 0, buffer.length, isLast ? Deflater.NO_FLUSH : Deflater.SYNC_FLUSH);
                target.write(buffer, 0, length);
            } while (isLast ? !deflater.finished() : length == buffer.length);
        }
    }

    private static void subtractRowAbove(byte[] rows, int start, int stride) {
        rows[start] = UP_FILTER;
        int offset = start + 1;
        for (; offset + Long.BYTES <= start + stride; offset += Long.BYTES) {
            LongByteView.set(
                    rows,
                    offset,
                    LongByteView.subtractBytes(
                            LongByteView.get(rows, offset), LongByteView.get(rows, offset - stride)));
        }
        for (; offset < start + stride; offset++) {
            rows[offset] -= rows[offset - stride];
        }
    }

    /** Combines the band's independent Adler-32 sums with those of the stream, and returns the band's bytes. */
    private byte[] finishBand(Band band) {
        adlerSumB =
                Math.floorMod(adlerSumB + (band.checksum() >>> 16) + band.length() * (adlerSumA - 1), ADLER_MODULUS);
        adlerSumA = Math.floorMod(adlerSumA + (band.checksum() & 0xffff) - 1, ADLER_MODULUS);
        if (band.isLast()) {
            band.deflated()
                    .writeBytes(ByteBuffer.allocate(4)
                            .putInt((int) (adlerSumB << 16 | adlerSumA))
                            .array());
        }
        return band.deflated().toByteArray();
    }
}
