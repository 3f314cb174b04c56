package inkstack.testing;

import inkstack.raster.ArgbImage;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.w3c.dom.Element;

/**
 * Composites a GIF according to its specification, from the raw frames that the JDK decodes. Looping does not clear the
 * screen.
 */
public final class ReferenceGifCompositor {
    /** The screen after one frame, with its delay in hundredths of a second. */
    public record CompositedFrame(ArgbImage screen, int delay, BufferedImage raw) {}

    private ReferenceGifCompositor() {}

    public static List<CompositedFrame> compositeFrames(byte[] gif, int loopCount) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif)));
        int width = reader.getWidth(0);
        int[] screen = new int[width * reader.getHeight(0)];
        int frameCount = reader.getNumImages(true);
        List<CompositedFrame> frames = new ArrayList<>();
        for (int step = 0; step < loopCount * frameCount; step++) {
            IIOMetadataNode tree = (IIOMetadataNode)
                    reader.getImageMetadata(step % frameCount).getAsTree("javax_imageio_gif_image_1.0");
            Element descriptor =
                    (Element) tree.getElementsByTagName("ImageDescriptor").item(0);
            Element control = (Element)
                    tree.getElementsByTagName("GraphicControlExtension").item(0);
            BufferedImage raw = reader.read(step % frameCount);
            int[] colors = CliExportFixture.getArgbPixels(raw);
            int originOffset = Integer.parseInt(descriptor.getAttribute("imageTopPosition")) * width
                    + Integer.parseInt(descriptor.getAttribute("imageLeftPosition"));
            IntUnaryOperator toScreenIndex =
                    index -> originOffset + index / raw.getWidth() * width + index % raw.getWidth();
            IntStream.range(0, colors.length)
                    .filter(index -> colors[index] != 0)
                    .forEach(index -> screen[toScreenIndex.applyAsInt(index)] = colors[index]);
            frames.add(new CompositedFrame(
                    new ArgbImage(width, screen.length / width, screen.clone()),
                    Integer.parseInt(control.getAttribute("delayTime")),
                    raw));
            if (control.getAttribute("disposalMethod").equals("restoreToBackgroundColor")) {
                IntStream.range(0, colors.length).forEach(index -> screen[toScreenIndex.applyAsInt(index)] = 0);
            }
        }
        return frames;
    }
}
