package inkstack.io.encode;

import inkstack.document.InvalidRequestException;
import inkstack.document.PixelRatio;
import inkstack.io.core.ByteWriter;
import inkstack.raster.Rect;
import inkstack.util.ParallelJobs;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/**
 * Writes GIF files that preserve the palette order. Each frame stores only the changed rectangle; frames are compressed
 * in parallel.
 */
public final class GifWriter {
    private static final int MAX_DIMENSION = 0xffff;
    /** Browsers replace shorter delays with 100 ms. */
    private static final int MIN_DELAY_CENTISECONDS = 2;

    private static final int TRAILER = 0x3b;

    private final ImageSequence animation;
    private final Consumer<String> warningSink;
    private final GifFrame firstFrame;
    private final int[] delays;
    private final Queue<LzwEncoder> idleEncoders = new ConcurrentLinkedQueue<>();
    private GifFrame currentFrame;
    private byte[] screen;

    private GifWriter(ImageSequence animation, int minDelayCentiseconds, Consumer<String> warningSink) {
        this.animation = animation;
        this.warningSink = warningSink;
        firstFrame = GifFrame.of(animation.getImage(0), warningSink);
        delays = computeDelays(animation.durationsMillis(), minDelayCentiseconds, warningSink);
        currentFrame = firstFrame;
        screen = firstFrame.createEmptyScreen();
    }

    /**
     * Writes the animation. {@code warningSink} receives a message for each lossy conversion, from any thread and
     * possibly more than once.
     */
    public static void write(ImageSequence animation, OutputStream out, Consumer<String> warningSink)
            throws IOException {
        new GifWriter(animation, MIN_DELAY_CENTISECONDS, warningSink).write(new byte[0], out);
    }

    /** Writes the encoded blocks {@code extensions} before the first frame, and does not lengthen delays of 10 ms. */
    static void writeWithExtensions(ImageSequence animation, byte[] extensions, OutputStream out) throws IOException {
        new GifWriter(animation, 1, _ -> {}).write(extensions, out);
    }

    private void write(byte[] extensions, OutputStream out) throws IOException {
        writeHeader(out);
        out.write(extensions);
        long bytesPerFrame = (long) firstFrame.width * firstFrame.height;
        long totalBytes = bytesPerFrame * animation.getFrameCount();
        int batchSize = ParallelJobs.computeBatchSize(bytesPerFrame);
        for (int batchStart = 0; batchStart < animation.getFrameCount(); batchStart += batchSize) {
            int firstIndex = batchStart;
            List<GifFrame> nextFrames = ParallelJobs.map(
                    Math.min(batchSize, animation.getFrameCount() - firstIndex),
                    totalBytes,
                    index -> createFrame(firstIndex + index + 1));
            List<GifDeltaFrame> deltas = new ArrayList<>();
            for (GifFrame next : nextFrames) {
                deltas.add(advance(firstIndex + deltas.size(), next));
            }
            for (byte[] encoded :
                    ParallelJobs.map(deltas.size(), totalBytes, index -> encodeFrame(deltas.get(index)))) {
                out.write(encoded);
            }
        }
        out.write(TRAILER);
    }

    private byte[] encodeFrame(GifDeltaFrame delta) {
        LzwEncoder lzw = Objects.requireNonNullElseGet(idleEncoders.poll(), LzwEncoder::new);
        byte[] encoded = delta.encode(firstFrame.colors, lzw);
        idleEncoders.add(lzw);
        return encoded;
    }

    private GifFrame createFrame(int frameIndex) {
        return frameIndex == animation.getFrameCount()
                ? firstFrame
                : GifFrame.of(animation.getImage(frameIndex), warningSink);
    }

    /**
     * Returns the delta of the current frame and moves to {@code next}. The last frame is disposed as the first
     * requires, for decoders that loop without clearing.
     */
    private GifDeltaFrame advance(int frameIndex, GifFrame next) {
        Rect erased = animation.playCount() != 1 || frameIndex + 1 < animation.getFrameCount()
                ? currentFrame.computeErasedBounds(next)
                : Rect.EMPTY;
        Rect area = frameIndex == 0
                ? currentFrame.getBounds()
                : currentFrame.computeChangedBounds(screen).union(erased);
        GifDeltaFrame delta = new GifDeltaFrame(
                currentFrame,
                screen,
                area.isEmpty() ? Rect.ofSize(1, 1) : area,
                !erased.isEmpty(),
                delays[frameIndex],
                frameIndex == 0);
        screen = next.computeScreenAfter(currentFrame, delta.disposed() ? area : Rect.EMPTY);
        currentFrame = next;
        return delta;
    }

    private void writeHeader(OutputStream out) throws IOException {
        if (Math.max(firstFrame.width, firstFrame.height) > MAX_DIMENSION) {
            throw new InvalidRequestException("GIF size is " + firstFrame.width + "×" + firstFrame.height
                    + "; expected sides of at most " + MAX_DIMENSION + " pixels");
        }
        out.write(new ByteWriter()
                .writeBytes("GIF89a".getBytes(StandardCharsets.US_ASCII))
                .writeUint16(firstFrame.width)
                .writeUint16(firstFrame.height)
                .writeUint8(0xf0 | (Integer.numberOfTrailingZeros(firstFrame.colors.length) - 1))
                .writeUint8(Math.max(0, firstFrame.transparentIndex))
                .writeUint8(encodeAspect())
                .writeRgb(firstFrame.colors)
                .toBytes());
        if (animation.playCount() != 1 && animation.getFrameCount() > 1) {
            // The loop count excludes the first play, and 0 means forever.
            out.write(new ByteWriter()
                    .writeBytes("\41\377\13NETSCAPE2.0\3\1".getBytes(StandardCharsets.ISO_8859_1))
                    .writeUint16(Math.max(0, animation.playCount() - 1))
                    .writeZeros(1)
                    .toBytes());
        }
    }

    /** The header's aspect byte: pixel width / height = (byte + 15) / 64, and 0 for square pixels. */
    private int encodeAspect() {
        PixelRatio ratio = animation.pixelRatio();
        long aspectByte = Math.round(ratio.toAspect() * 64) - 15;
        int clamped = Math.clamp(aspectByte, 1, 255);
        if (clamped != aspectByte) {
            warningSink.accept("the pixel ratio " + ratio.width() + ":" + ratio.height()
                    + " was clamped to GIF's range, 1:4 to about 4:1");
        }
        return ratio.isSquare() ? 0 : clamped;
    }

    /**
     * Converts durations to centiseconds. Rounds each frame's end time rather than its duration, so that errors do not
     * accumulate.
     */
    private static int[] computeDelays(
            List<Integer> durationsMillis, int minDelayCentiseconds, Consumer<String> warningSink) {
        int[] delays = new int[durationsMillis.size()];
        long elapsedMillis = 0;
        long elapsedCentiseconds = 0;
        Set<String> warnings = new LinkedHashSet<>();
        for (int frameIndex = 0; frameIndex < delays.length; frameIndex++) {
            elapsedMillis += durationsMillis.get(frameIndex);
            delays[frameIndex] = (int) Math.max(minDelayCentiseconds, (elapsedMillis + 5) / 10 - elapsedCentiseconds);
            elapsedCentiseconds += delays[frameIndex];
            if (durationsMillis.get(frameIndex) < 10 * minDelayCentiseconds && delays.length > 1) {
                warnings.add("frames under 20 ms were lengthened to 20 ms, since browsers slow shorter ones down");
            } else if (10 * delays[frameIndex] != durationsMillis.get(frameIndex) && delays.length > 1) {
                warnings.add("frame durations were rounded to multiples of 10 ms; APNG keeps them");
            }
        }
        warnings.forEach(warningSink);
        return delays;
    }
}
