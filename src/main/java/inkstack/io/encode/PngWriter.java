package inkstack.io.encode;

import inkstack.document.PixelRatio;
import java.io.IOException;
import java.io.OutputStream;

/** Writes PNG files that preserve the image's indices and palette order. */
public final class PngWriter {
    private PngWriter() {}

    public static void write(EncodableImage image, OutputStream out) throws IOException {
        write(image, PngBitDepth.AUTO, out);
    }

    /** Writes an image at a given bit depth. If {@code depth} cannot represent it, throws before writing anything. */
    public static void write(EncodableImage image, PngBitDepth depth, OutputStream out) throws IOException {
        write(image, depth, PixelRatio.SQUARE, out);
    }

    /** A non-square {@code pixelRatio} is written as a pHYs chunk. */
    public static void write(EncodableImage image, PngBitDepth depth, PixelRatio pixelRatio, OutputStream out)
            throws IOException {
        write(image, PngScanlineEncoder.of(image, depth), pixelRatio, out);
    }

    /** Writes a grayscale image whose gray levels are the palette indices, for palette lookup in a shader. */
    public static void writeIndices(EncodableImage.Indexed image, PixelRatio pixelRatio, OutputStream out)
            throws IOException {
        write(image, PngScanlineEncoder.GRAY, pixelRatio, out);
    }

    static void write(EncodableImage image, PngScanlineEncoder layout, PixelRatio pixelRatio, OutputStream out)
            throws IOException {
        PngChunkWriter chunks = new PngChunkWriter(out);
        layout.writeHeader(chunks, image.getWidth(), image.getHeight(), pixelRatio);
        PngDeflater.deflate(image, layout, segment -> chunks.write("IDAT", segment));
        chunks.write("IEND");
    }
}
