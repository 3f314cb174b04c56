package inkstack.io.awt;

import inkstack.document.SpriteLimits;
import inkstack.io.image.TiffDirectory;
import java.awt.image.WritableRaster;
import java.util.List;
import javax.imageio.plugins.tiff.BaselineTIFFTagSet;

/** Reverses TIFF's horizontal differencing predictor for 16-bit samples. ImageIO supports it only for 8-bit samples. */
final class TiffPredictor {
    private final byte[] content;
    private final List<TiffDirectory> pages;

    /** Accepts a file of any format; has no effect unless it is a TIFF. */
    TiffPredictor(byte[] content) {
        this.content = content;
        pages = TiffDirectory.isTiff(content) ? TiffDirectory.readAll(content, SpriteLimits.MAX_FRAMES) : List.of();
    }

    /** Returns the file with its predictor tags disabled, so that ImageIO returns the raw differences. */
    byte[] getContentWithoutPredictor() {
        List<TiffDirectory> predictedPages =
                pages.stream().filter(TiffPredictor::needsReversal).toList();
        byte[] copy = predictedPages.isEmpty() ? content : content.clone();
        predictedPages.forEach(page -> page.disableTag(BaselineTIFFTagSet.TAG_PREDICTOR, copy));
        return copy;
    }

    /** Accumulates the differences of a page that was read from {@link #getContentWithoutPredictor}. */
    void reversePrediction(int pageIndex, WritableRaster raster) {
        if (pageIndex >= pages.size() || !needsReversal(pages.get(pageIndex))) {
            return;
        }
        TiffDirectory page = pages.get(pageIndex);
        int bandCount = raster.getNumBands();
        int tileWidth = page.getIntValue(BaselineTIFFTagSet.TAG_TILE_WIDTH, raster.getWidth());
        // ImageIO has inverted white-is-zero samples, which makes each difference too small by one.
        int carry = page.getIntValue(BaselineTIFFTagSet.TAG_PHOTOMETRIC_INTERPRETATION, -1)
                        == BaselineTIFFTagSet.PHOTOMETRIC_INTERPRETATION_WHITE_IS_ZERO
                ? 1
                : 0;
        int[] samples = new int[raster.getWidth() * bandCount];
        for (int y = 0; y < raster.getHeight(); y++) {
            raster.getPixels(0, y, raster.getWidth(), 1, samples);
            for (int index = 0; index < samples.length; index++) {
                if (index / bandCount % tileWidth != 0) {
                    samples[index] = (samples[index] + samples[index - bandCount] + carry) & 0xffff;
                }
            }
            raster.setPixels(0, y, raster.getWidth(), 1, samples);
        }
    }

    /** Returns whether a page has 16-bit differences. Only LZW and deflate use a predictor, regardless of the tag. */
    private static boolean needsReversal(TiffDirectory page) {
        return page.getIntValue(BaselineTIFFTagSet.TAG_PREDICTOR, 0)
                        == BaselineTIFFTagSet.PREDICTOR_HORIZONTAL_DIFFERENCING
                && page.getIntValue(BaselineTIFFTagSet.TAG_BITS_PER_SAMPLE, 0) == Short.SIZE
                && List.of(
                                BaselineTIFFTagSet.COMPRESSION_LZW,
                                BaselineTIFFTagSet.COMPRESSION_ZLIB,
                                BaselineTIFFTagSet.COMPRESSION_DEFLATE)
                        .contains(page.getIntValue(BaselineTIFFTagSet.TAG_COMPRESSION, 0));
    }
}
