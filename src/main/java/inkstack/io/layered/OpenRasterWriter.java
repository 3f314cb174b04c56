package inkstack.io.layered;

import static java.nio.charset.StandardCharsets.UTF_8;

import inkstack.color.BlendMode;
import inkstack.document.Cel;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.io.container.XmlElementBuilder;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.PngBitDepth;
import inkstack.io.encode.PngWriter;
import inkstack.raster.ArgbImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes the first frame of a sprite as OpenRaster, with an RGBA PNG for each layer. Equal sprites give equal bytes. */
public final class OpenRasterWriter {
    static final String MERGED_ENTRY = "mergedimage.png";
    private static final int MAX_THUMBNAIL_SIDE = 256;
    private static final LocalDateTime TIMESTAMP = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final Sprite sprite;
    private final ZipOutputStream archive;

    private OpenRasterWriter(Sprite sprite, ZipOutputStream archive) {
        this.sprite = sprite;
        this.archive = archive;
    }

    /** Does not close {@code out}. Reference layers are written hidden. */
    public static void write(Sprite sprite, OutputStream out) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream archive = new ZipOutputStream(bytes)) {
            new OpenRasterWriter(sprite, archive).writeEntries();
        }
        bytes.writeTo(out);
    }

    static String getOperator(BlendMode mode) {
        return switch (mode) {
            case NORMAL -> "svg:src-over";
            case ADDITION -> "svg:plus";
            case EXCLUSION, SUBTRACT, DIVIDE -> "krita:" + mode.getKey();
            default -> "svg:" + mode.getKey();
        };
    }

    private void writeEntries() throws IOException {
        writeEntry("mimetype", "image/openraster".getBytes(UTF_8));
        XmlElementBuilder image = new XmlElementBuilder("image")
                .addAttribute("version", "0.0.5")
                .addAttribute("w", sprite.width())
                .addAttribute("h", sprite.height())
                .addChild(writeStack(sprite.layers()));
        writeEntry(OpenRasterReader.DOCUMENT_ENTRY, image.toDocument().getBytes(UTF_8));
        Composition composition = Composition.of(sprite, 0);
        int step = Math.ceilDiv(Math.max(sprite.width(), sprite.height()), MAX_THUMBNAIL_SIDE);
        writePng(
                "Thumbnails/thumbnail.png",
                EncodableImage.of(composition.renderSubsampled(composition.getPalette(), sprite.getBounds(), step)));
        writePng(MERGED_ENTRY, EncodableImage.of(sprite, 0));
    }

    private XmlElementBuilder writeStack(List<Layer> layers) throws IOException {
        XmlElementBuilder stack = new XmlElementBuilder("stack");
        for (Layer layer : layers.reversed()) {
            Cel cel = layer.getCel(0);
            XmlElementBuilder element;
            if (layer.isGroup()) {
                element = writeStack(layer.children())
                        .addAttribute("isolation", layer.isIsolatedGroup() ? "isolate" : "auto");
            } else {
                String source = "data/layer" + layer.id() + ".png";
                writePng(
                        source,
                        cel == null
                                ? EncodableImage.of(new ArgbImage(1, 1, new int[1]))
                                : EncodableImage.of(cel.image(), sprite.getFramePalette(0)));
                element = new XmlElementBuilder("layer")
                        .addAttribute("src", source)
                        .addAttribute("x", cel == null ? 0 : cel.x())
                        .addAttribute("y", cel == null ? 0 : cel.y());
            }
            int opacity = BlendMode.multiply(layer.opacity(), cel == null ? 255 : cel.opacity());
            stack.addChild(element.addAttribute("name", layer.name())
                    .addAttribute("opacity", opacity / 255f)
                    .addAttribute("visibility", layer.isRendered() ? "visible" : "hidden")
                    .addAttribute("composite-op", getOperator(layer.blendMode()))
                    .addAttribute("edit-locked", layer.hasFlag(Layer.Flag.LOCKED) ? "true" : null));
        }
        return stack;
    }

    private void writePng(String name, EncodableImage image) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        PngWriter.write(image, PngBitDepth.RGBA, png);
        writeEntry(name, png.toByteArray());
    }

    /** Stores the entry uncompressed, as {@code mimetype} must be. */
    private void writeEntry(String name, byte[] content) throws IOException {
        CRC32 checksum = new CRC32();
        checksum.update(content);
        ZipEntry entry = new ZipEntry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(content.length);
        entry.setCrc(checksum.getValue());
        entry.setTimeLocal(TIMESTAMP);
        archive.putNextEntry(entry);
        archive.write(content);
    }
}
