package inkstack.io.awt;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.MaxIndexTracker;
import inkstack.io.image.SingleLayerSpriteFactory;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Collections;
import java.util.List;

/** Converts AWT images to Inkstack images without color space conversion. */
final class AwtImageConverter {
    private AwtImageConverter() {}

    /** Converts equally sized pages to frames. Appends to {@code warnings}. */
    static DecodeResult toDecodeResult(List<BufferedImage> pages, Orientation orientation, List<String> warnings) {
        BufferedImage firstPage = pages.getFirst();
        if (pages.size() == 1
                && firstPage.getColorModel() instanceof IndexColorModel colorModel
                && colorModel.getMapSize() <= Palette.MAX_SIZE) {
            return convertIndexed(firstPage, colorModel, orientation, warnings);
        }
        if (firstPage.getColorModel().getComponentSize(0) > Byte.SIZE) {
            warnings.add(SingleLayerSpriteFactory.BIT_DEPTH_WARNING);
        }
        return SingleLayerSpriteFactory.fromTrueColor(
                pages.stream().map(page -> orientation.apply(toArgbImage(page))).toList(),
                null,
                Collections.nCopies(pages.size(), AnimationFrame.DEFAULT),
                warnings);
    }

    private static DecodeResult convertIndexed(
            BufferedImage image, IndexColorModel colorModel, Orientation orientation, List<String> warnings) {
        int[] colors = new int[colorModel.getMapSize()];
        colorModel.getRGBs(colors);
        MaxIndexTracker indexTracker = new MaxIndexTracker(colors.length);
        IndexedImage.Builder indices = IndexedImage.builder(image.getWidth(), image.getHeight(), IndexedImage.OPAQUE);
        for (int y = 0; y < image.getHeight(); y++) {
            byte[] row = indices.getRow(y);
            for (int x = 0; x < row.length; x++) {
                row[x] = (byte) image.getRaster().getSample(x, y, 0);
            }
            indexTracker.addIndices(row, 0, row.length);
        }
        return SingleLayerSpriteFactory.fromIndexed(
                orientation.apply(indices.build()), indexTracker.padPalette(Palette.of(colors), Argb.BLACK), warnings);
    }

    static ArgbImage toArgbImage(BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        if (image.getType() == BufferedImage.TYPE_INT_ARGB) {
            return new ArgbImage(width, height, (int[]) image.getRaster().getDataElements(0, 0, width, height, null));
        }
        ColorModel model = image.getColorModel();
        boolean isGray = model.getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        boolean hasRawSamples = model instanceof ComponentColorModel
                && !model.isAlphaPremultiplied()
                && model.getTransferType() <= DataBuffer.TYPE_USHORT
                && (isGray || model.getColorSpace().getType() == ColorSpace.TYPE_RGB);
        if (!hasRawSamples) {
            return new ArgbImage(width, height, image.getRGB(0, 0, width, height, null, 0, width));
        }
        // getRGB would convert between color spaces, and turn gray 128 into 188.
        int bandCount = model.getNumComponents();
        int maxSample = (1 << model.getComponentSize(0)) - 1;
        int[] pixels = new int[width * height];
        int[] samples = new int[width * bandCount];
        for (int y = 0; y < height; y++) {
            image.getRaster().getPixels(0, y, width, 1, samples);
            for (int i = 0; maxSample != 255 && i < samples.length; i++) {
                samples[i] = (samples[i] * 255 + maxSample / 2) / maxSample;
            }
            for (int x = 0, offset = 0; x < width; x++, offset += bandCount) {
                pixels[y * width + x] = Argb.of(
                        samples[offset],
                        samples[isGray ? offset : offset + 1],
                        samples[isGray ? offset : offset + 2],
                        model.hasAlpha() ? samples[offset + bandCount - 1] : 255);
            }
        }
        return new ArgbImage(width, height, pixels);
    }
}
