package inkstack.io.awt;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import inkstack.document.InvalidRequestException;
import inkstack.document.SpriteLimits;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.HeapGuard;
import inkstack.raster.Orientation;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.spi.ImageReaderSpi;

/** Decodes an image with a TwelveMonkeys plug-in. The plug-ins are not registered with ImageIO, so each loads on first use. */
final class PluginImages {
    private PluginImages() {}

    /**
     * Returns the first image.
     *
     * @param keepsRawType true to skip the conversion of an embedded color profile to sRGB
     * @throws InvalidRequestException if {@code content} is corrupt or exceeds a limit
     */
    static BufferedImage read(ImageReaderSpi provider, byte[] content, boolean keepsRawType) {
        ImageReader reader = null;
        try {
            reader = provider.createReaderInstance();
            reader.setInput(new ByteArrayImageInputStream(content), false, true);
            SpriteLimits.requireSize(reader.getWidth(0), reader.getHeight(0));
            HeapGuard.requireAvailable(
                    (long) reader.getWidth(0) * reader.getHeight(0) * ImageIoDecoder.WORKING_BYTES_PER_PIXEL);
            ImageReadParam parameters = reader.getDefaultReadParam();
            if (keepsRawType) {
                parameters.setDestinationType(reader.getRawImageType(0));
            }
            return reader.read(0, parameters);
        } catch (InvalidRequestException exception) {
            throw exception;
        } catch (IOException | RuntimeException | AssertionError exception) {
            throw ImageIoDecoder.createDecodingException(exception);
        } finally {
            if (reader != null) {
                reader.dispose();
            }
        }
    }

    static DecodeResult decode(ImageReaderSpi provider, byte[] content) {
        return AwtImageConverter.toDecodeResult(
                List.of(read(provider, content, false)), Orientation.UPRIGHT, new ArrayList<>());
    }
}
