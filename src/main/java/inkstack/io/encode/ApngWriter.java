package inkstack.io.encode;

import inkstack.util.ParallelJobs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/**
 * Writes animated PNG files. Every frame is full-size and replaces the previous one, which all decoders handle
 * correctly.
 */
public final class ApngWriter {
    private static final short MILLIS_PER_SECOND = 1000;

    private final ImageSequence animation;
    private final PngChunkWriter chunks;
    private final EncodableImage firstImage;
    private int sequenceNumber;
    private int writtenFrameCount;

    private ApngWriter(ImageSequence animation, OutputStream out) throws IOException {
        this.animation = animation;
        firstImage = animation.getImage(0);
        chunks = new PngChunkWriter(out);
    }

    /** Writes indexed color if all frames share one palette, and RGBA otherwise. */
    public static void write(ImageSequence animation, OutputStream out) throws IOException {
        write(animation, selectLayout(animation), out);
    }

    static void write(ImageSequence animation, PngScanlineEncoder layout, OutputStream out) throws IOException {
        new ApngWriter(animation, out).write(layout);
    }

    static PngScanlineEncoder selectLayout(ImageSequence animation) {
        PngScanlineEncoder firstLayout = PngScanlineEncoder.of(animation.getImage(0), PngBitDepth.AUTO);
        boolean hasSharedPalette = firstLayout.palette() != null
                && ParallelJobs.streamIndices(animation.getFrameCount() - 1)
                        .map(index -> index + 1)
                        .allMatch(frameIndex -> firstLayout.equals(
                                PngScanlineEncoder.of(animation.getImage(frameIndex), PngBitDepth.AUTO)));
        return hasSharedPalette ? firstLayout : PngScanlineEncoder.RGBA;
    }

    private void write(PngScanlineEncoder layout) throws IOException {
        layout.writeHeader(chunks, firstImage.getWidth(), firstImage.getHeight(), animation.pixelRatio());
        chunks.write(
                "acTL",
                ByteBuffer.allocate(8)
                        .putInt(animation.getFrameCount())
                        .putInt(animation.playCount())
                        .array());
        ParallelJobs.forEachOrdered(
                animation.getFrameCount(),
                (long) firstImage.getWidth() * firstImage.getHeight(),
                frameIndex -> deflateFrame(frameIndex, layout),
                this::writeFrame);
        chunks.write("IEND");
    }

    private byte[] deflateFrame(int frameIndex, PngScanlineEncoder layout) {
        ByteArrayOutputStream compressedPixels = new ByteArrayOutputStream();
        PngDeflater.deflate(animation.getImage(frameIndex), layout, compressedPixels::writeBytes);
        return compressedPixels.toByteArray();
    }

    private void writeFrame(byte[] compressedPixels) throws IOException {
        // The offsets, the disposal (none) and the blend (source) are all zero.
        chunks.write(
                "fcTL",
                ByteBuffer.allocate(26)
                        .putInt(sequenceNumber++)
                        .putInt(firstImage.getWidth())
                        .putInt(firstImage.getHeight())
                        .putLong(0)
                        .putShort(animation
                                .durationsMillis()
                                .get(writtenFrameCount)
                                .shortValue())
                        .putShort(MILLIS_PER_SECOND)
                        .array());
        if (writtenFrameCount++ == 0) {
            chunks.write("IDAT", compressedPixels);
        } else {
            chunks.write("fdAT", ByteBuffer.allocate(4).putInt(sequenceNumber++).array(), compressedPixels);
        }
    }
}
