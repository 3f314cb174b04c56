package inkstack.io.awt;

import inkstack.document.InvalidRequestException;
import inkstack.document.PixelRatio;
import inkstack.document.SpriteLimits;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.HeapGuard;
import inkstack.io.core.ImageComments;
import inkstack.io.core.SpriteDecoder;
import inkstack.io.image.PixelDensity;
import inkstack.io.image.TiffDirectory;
import inkstack.raster.Orientation;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes JPEG, BMP, TIFF and WBMP through ImageIO. TIFF pages become frames. */
public final class ImageIoDecoder implements SpriteDecoder {
    /** The widest pixel that an ImageIO reader produces, plus the ARGB copy. */
    static final int WORKING_BYTES_PER_PIXEL = 12;

    @Override
    public boolean canDecode(byte[] content, String fileName) {
        return findReader(content).isPresent();
    }

    @Override
    public DecodeResult decode(byte[] content) {
        ImageReader reader = findReader(content).orElseThrow();
        List<String> readerWarnings = new ArrayList<>();
        reader.addIIOReadWarningListener((_, warning) -> readerWarnings.add(warning.toLowerCase(Locale.ROOT)));
        List<String> conversionWarnings = new ArrayList<>();
        List<BufferedImage> pages;
        try {
            TiffPredictor predictor = new TiffPredictor(content);
            reader.setInput(openStream(predictor.getContentWithoutPredictor()), false, true);
            pages = readPages(reader, predictor, conversionWarnings);
        } catch (InvalidRequestException exception) {
            throw exception;
        } catch (IOException | RuntimeException exception) {
            throw createDecodingException(exception);
        } finally {
            reader.dispose();
        }
        // On truncated input the JPEG reader only warns, and fills the rest with gray.
        if (readerWarnings.stream()
                .anyMatch(warning -> warning.contains("truncated") || warning.contains("premature"))) {
            throw new InvalidRequestException("file is truncated");
        }
        Orientation orientation = ExifOrientation.of(content);
        PixelRatio stored = PixelDensity.readPixelRatio(content);
        PixelRatio pixelRatio = orientation.swapsAxes()
                ? new PixelRatio(/* width= */ stored.height(), /* height= */ stored.width())
                : stored;
        List<String> comments = readComments(content, pages.size());
        return AwtImageConverter.toDecodeResult(pages, orientation, conversionWarnings)
                .mapSprite(sprite -> ImageComments.attach(pixelRatio.applyTo(sprite), comments));
    }

    /** ImageIO readers throw arbitrary unchecked exceptions on corrupt input. */
    static InvalidRequestException createDecodingException(Throwable cause) {
        InvalidRequestException exception =
                new InvalidRequestException("image is corrupt or uses an unsupported variant of its format");
        exception.initCause(cause);
        return exception;
    }

    /** Ignores plug-ins on the class path, some of which accept any content. */
    private static Optional<ImageReader> findReader(byte[] content) {
        for (Iterator<ImageReader> readers = ImageIO.getImageReaders(openStream(content)); readers.hasNext(); ) {
            ImageReader reader = readers.next();
            if (reader.getClass().getModule().equals(ImageIO.class.getModule())) {
                return Optional.of(reader);
            }
        }
        return Optional.empty();
    }

    /** Returns the distinct descriptions of the first {@code pageCount} pages of a TIFF, or the comments of a JPEG. */
    private static List<String> readComments(byte[] content, int pageCount) {
        if (TiffDirectory.isTiff(content)) {
            return TiffDirectory.readAll(content, pageCount).stream()
                    .flatMap(directory -> directory.readDescriptions().stream())
                    .distinct()
                    .toList();
        }
        return JpegSegments.readAll(content, JpegSegments.COMMENT).stream()
                .map(segment -> new String(segment, StandardCharsets.UTF_8))
                .toList();
    }

    /** Converts an AWT image from another application, for example from the clipboard. */
    public static DecodeResult decode(Image image) {
        SpriteLimits.requireSize(image.getWidth(null), image.getHeight(null));
        return AwtImageConverter.toDecodeResult(
                List.of(toBufferedImage(image)), Orientation.UPRIGHT, new ArrayList<>());
    }

    private static BufferedImage toBufferedImage(Image image) {
        if (image instanceof BufferedImage buffered) {
            return buffered;
        }
        BufferedImage copy =
                new BufferedImage(image.getWidth(null), image.getHeight(null), BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = copy.createGraphics();
        g.setComposite(AlphaComposite.Src);
        g.drawImage(image, 0, 0, null);
        g.dispose();
        return copy;
    }

    private static ImageInputStream openStream(byte[] content) {
        return new MemoryCacheImageInputStream(new ByteArrayInputStream(content));
    }

    private static List<BufferedImage> readPages(
            ImageReader reader, TiffPredictor predictor, List<String> conversionWarnings) throws IOException {
        int width = reader.getWidth(0);
        int height = reader.getHeight(0);
        SpriteLimits.requireSize(width, height);
        // Further images in a JPEG are thumbnails or depth maps.
        int pageCount = reader.getFormatName().startsWith("tif") ? reader.getNumImages(true) : 1;
        SpriteLimits.requireFrameCount(pageCount);
        HeapGuard.requireAvailable((long) width * height * pageCount * WORKING_BYTES_PER_PIXEL);
        List<BufferedImage> pages = new ArrayList<>();
        for (int pageIndex = 0; pageIndex < pageCount; pageIndex++) {
            if (reader.getWidth(pageIndex) == width && reader.getHeight(pageIndex) == height) {
                BufferedImage image = reader.read(pageIndex);
                predictor.reversePrediction(pageIndex, image.getRaster());
                pages.add(image);
            }
        }
        if (pages.size() < pageCount) {
            conversionWarnings.add("pages whose size differs from the first page were skipped");
        }
        return pages;
    }
}
