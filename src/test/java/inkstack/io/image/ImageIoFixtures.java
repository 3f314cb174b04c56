package inkstack.io.image;

import inkstack.color.Palette;
import inkstack.raster.IndexedImage;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Encodes test files with ImageIO, independently of Inkstack's codecs. */
public final class ImageIoFixtures {
    private ImageIoFixtures() {}

    /** One image of a GIF. {@code image}'s transparent index is the frame's. */
    public record GifFrame(IndexedImage image, Palette palette, int x, String disposal, int delayCentiseconds) {}

    public static BufferedImage toBufferedImage(IndexedImage image, Palette palette) {
        var model = new IndexColorModel(
                8, palette.size(), palette.toArray(), 0, false, image.getTransparentIndex(), DataBuffer.TYPE_BYTE);
        var buffered = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, model);
        buffered.getRaster().setDataElements(0, 0, image.getWidth(), image.getHeight(), image.toBytes());
        return buffered;
    }

    public static byte[] encode(BufferedImage image, String format, boolean interlaced) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        if (options.canWriteProgressive()) {
            options.setProgressiveMode(interlaced ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        }
        var bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), options);
        }
        return bytes.toByteArray();
    }

    /** Encodes an animated GIF whose size is that of the first frame. */
    public static byte[] encodeGif(GifFrame... frames) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        var bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            for (GifFrame frame : frames) {
                BufferedImage image = toBufferedImage(frame.image(), frame.palette());
                IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
                var tree = (IIOMetadataNode) metadata.getAsTree(metadata.getNativeMetadataFormatName());
                setAttributes(
                        tree, "ImageDescriptor", Map.of("imageLeftPosition", frame.x(), "interlaceFlag", "FALSE"));
                int transparentIndex = frame.image().getTransparentIndex();
                setAttributes(
                        tree,
                        "GraphicControlExtension",
                        Map.of(
                                "disposalMethod",
                                frame.disposal(),
                                "delayTime",
                                frame.delayCentiseconds(),
                                "transparentColorFlag",
                                transparentIndex < 0 ? "FALSE" : "TRUE",
                                "transparentColorIndex",
                                Math.max(0, transparentIndex)));
                metadata.setFromTree(metadata.getNativeMetadataFormatName(), tree);
                writer.writeToSequence(new IIOImage(image, null, metadata), null);
            }
            writer.endWriteSequence();
        }
        return bytes.toByteArray();
    }

    private static void setAttributes(IIOMetadataNode tree, String element, Map<String, Object> attributes) {
        attributes.forEach((name, value) ->
                ((IIOMetadataNode) tree.getElementsByTagName(element).item(0)).setAttribute(name, value.toString()));
    }
}
