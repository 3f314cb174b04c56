package inkstack.io.encode;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.ColorMode;
import inkstack.document.InvalidRequestException;
import inkstack.io.core.ByteReader;
import inkstack.io.core.PngChunk;
import inkstack.io.core.PngLinkChunk;
import inkstack.io.image.PixelDensity;
import inkstack.io.image.PngDecoder;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes new pixels in place of those of a PNG or APNG file. The color type and bit depth stay while they hold the
 * pixels, as do the ancillary chunks and the colors of transparent pixels.
 */
public final class PngRewriter {
    private static final int NO_KEY = Argb.TRANSPARENT;

    private final ImageSequence frames;
    private final @Nullable PngChunkList original;
    /** The frames of an original with an alpha channel; otherwise empty. */
    private final List<ArgbImage> originalFrames;

    /** The opaque color that the original's {@code tRNS} chunk makes transparent, if the new file uses it too. */
    private int colorKey = NO_KEY;

    private PngRewriter(ImageSequence frames, byte[] originalContent) {
        this.frames = frames;
        PngChunkList chunks = null;
        List<ArgbImage> images = List.of();
        try {
            if (canRewrite(originalContent)) {
                List<ArgbImage> decoded =
                        new PngDecoder().decode(originalContent).getImages();
                chunks = PngChunkList.read(originalContent);
                images = chunks.getColorType() >= PngScanlineEncoder.GRAY_ALPHA_TYPE ? decoded : images;
            }
        } catch (InvalidRequestException _) {
            // A corrupt file that the user chose to overwrite has nothing to preserve.
        }
        original = chunks;
        originalFrames = images;
    }

    /**
     * Returns whether {@code content} is a PNG or APNG file that {@link #write} reproduces: it has at most 8 bits per
     * channel, and no chunk that an editor may not copy.
     *
     * @throws InvalidRequestException if it is a truncated PNG file
     */
    public static boolean canRewrite(byte[] content) {
        if (!ByteReader.hasSignature(content, 0, PngChunk.SIGNATURE)) {
            return false;
        }
        PngChunkList file = PngChunkList.read(content);
        return file.findBody("IHDR").length >= PngScanlineEncoder.HEADER_LENGTH
                && file.getBitDepth() <= Byte.SIZE
                && file.chunks().stream().allMatch(PngChunkMerger::isSupported);
    }

    /** Returns whether {@code content}, for which {@link #canRewrite} holds, is an APNG file. */
    public static boolean isAnimated(byte[] content) {
        return PngChunkList.read(content).findBody("acTL").length > 0;
    }

    /**
     * Writes the replacement of a file.
     *
     * @param frames all gray if {@code mode} is grayscale; only the first is written unless {@code isAnimated}
     * @param originalContent the file to replace; ignored unless {@link #canRewrite} holds
     */
    public static void write(
            ImageSequence frames, ColorMode mode, boolean isAnimated, byte[] originalContent, OutputStream out)
            throws IOException {
        new PngRewriter(frames, originalContent).write(mode, isAnimated, out);
    }

    /**
     * Copies the PNG file {@code content} with {@code linkBody} as its {@link PngLinkChunk}, or with none if that is empty.
     */
    public static void writeWithLink(byte[] content, byte[] linkBody, OutputStream out) throws IOException {
        PngChunkWriter writer = new PngChunkWriter(out);
        for (PngChunk chunk : PngChunkList.read(content).chunks()) {
            if (chunk.type().equals("IEND") && linkBody.length > 0) {
                writer.write(PngLinkChunk.TYPE, linkBody);
            }
            if (!chunk.type().equals(PngLinkChunk.TYPE)) {
                writer.write(chunk.type(), PngChunkList.copyBody(chunk));
            }
        }
    }

    private void write(ColorMode mode, boolean isAnimated, OutputStream out) throws IOException {
        PngScanlineEncoder layout = mode == ColorMode.INDEXED ? selectIndexedLayout() : selectColorLayout(mode);
        IntFunction<EncodableImage> imageFactory =
                layout.palette() != null ? frames::getImage : frame -> prepareColors(frame, layout);
        ByteArrayOutputStream encoded = new ByteArrayOutputStream();
        OutputStream target = original == null ? out : encoded;
        if (isAnimated) {
            ApngWriter.write(
                    new ImageSequence(frames.durationsMillis(), imageFactory, frames.playCount(), frames.pixelRatio()),
                    layout,
                    target);
        } else {
            PngWriter.write(imageFactory.apply(0), layout, frames.pixelRatio(), target);
        }
        if (original != null) {
            ByteReader density = ByteReader.ofBigEndian(original.findBody("pHYs"));
            boolean keepsDensity = density.getRemaining() >= 2 * Integer.BYTES
                    && PixelDensity.toPixelRatio((double) density.readUint32(), (double) density.readUint32())
                            .equals(frames.pixelRatio());
            new PngChunkMerger(original, PngChunkList.read(encoded.toByteArray()))
                    .write(colorKey != NO_KEY, keepsDensity, out);
        }
    }

    private PngScanlineEncoder selectIndexedLayout() {
        PngScanlineEncoder layout = ApngWriter.selectLayout(frames);
        return layout.palette() != null && hasColorType(PngScanlineEncoder.INDEXED_TYPE)
                ? new PngScanlineEncoder(Math.max(layout.bitsPerPixel(), getOriginalDepth()), layout.palette())
                : layout;
    }

    private PngScanlineEncoder selectColorLayout(ColorMode mode) {
        boolean isGray = mode == ColorMode.GRAYSCALE;
        PngScanlineEncoder withAlpha = isGray ? PngScanlineEncoder.GRAY_ALPHA : PngScanlineEncoder.RGBA;
        if (hasColorType(withAlpha.getColorType())) {
            return withAlpha;
        }
        PngScanlineEncoder withoutAlpha = isGray ? PngScanlineEncoder.GRAY : PngScanlineEncoder.RGB;
        if (hasColorType(withoutAlpha.getColorType())) {
            int depth = getOriginalDepth();
            int key = readColorKey(isGray, depth);
            int levelStep = 255 / ((1 << depth) - 1);
            if (allPixelsMatch(color -> Argb.isOpaque(color)
                    ? color != key && Argb.blue(color) % levelStep == 0
                    : Argb.alpha(color) == 0 && key != NO_KEY)) {
                colorKey = key;
                return isGray ? new PngScanlineEncoder(depth, null) : withoutAlpha;
            }
        }
        return allPixelsMatch(Argb::isOpaque) ? withoutAlpha : withAlpha;
    }

    private int readColorKey(boolean isGray, int depth) {
        ByteReader key = ByteReader.ofBigEndian(original == null ? new byte[0] : original.findBody("tRNS"));
        int maxSample = (1 << depth) - 1;
        if (!key.hasRemaining()) {
            return NO_KEY;
        }
        int first = (key.readUint16() & maxSample) * 255 / maxSample;
        return isGray ? Argb.of(first, first, first) : Argb.of(first, key.readUint16() & 0xff, key.readUint16() & 0xff);
    }

    private boolean hasColorType(int colorType) {
        return original != null && original.getColorType() == colorType;
    }

    private int getOriginalDepth() {
        return original == null ? Byte.SIZE : original.getBitDepth();
    }

    private boolean allPixelsMatch(IntPredicate predicate) {
        return IntStream.range(0, frames.getFrameCount())
                .allMatch(frame -> IntStream.of(frames.getImage(frame).colors().getPixels())
                        .allMatch(predicate));
    }

    /** Gives transparent pixels their color key or their original color, and converts gray levels to samples. */
    private EncodableImage prepareColors(int frame, PngScanlineEncoder layout) {
        ArgbImage image = frames.getImage(frame).colors();
        int[] pixels = image.getPixels().clone();
        ArgbImage previous = frame < originalFrames.size() ? originalFrames.get(frame) : null;
        int[] previousPixels =
                previous != null && previous.getWidth() == image.getWidth() && previous.getHeight() == image.getHeight()
                        ? previous.getPixels()
                        : null;
        for (int offset = 0; offset < pixels.length; offset++) {
            if (Argb.alpha(pixels[offset]) == 0) {
                pixels[offset] = previousPixels != null && Argb.alpha(previousPixels[offset]) == 0
                        ? previousPixels[offset]
                        : colorKey;
            }
        }
        if (layout.bitsPerPixel() > Byte.SIZE) {
            return EncodableImage.of(new ArgbImage(image.getWidth(), image.getHeight(), pixels));
        }
        byte[] samples = new byte[pixels.length];
        for (int offset = 0; offset < pixels.length; offset++) {
            samples[offset] = (byte) (Argb.blue(pixels[offset]) >> (Byte.SIZE - layout.bitsPerPixel()));
        }
        // A grayscale layout writes the indices as they are, and ignores the palette.
        return EncodableImage.of(
                IndexedImage.of(image.getWidth(), image.getHeight(), IndexedImage.OPAQUE, samples),
                Palette.of(Argb.BLACK));
    }
}
