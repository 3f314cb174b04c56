package inkstack.ui.ramp;

import inkstack.color.BayerMatrix;
import inkstack.color.Palette;
import inkstack.raster.ArgbImage;
import inkstack.ui.widgets.PixelArtGraphics;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;

/** Renders a sphere lit from the top left, shaded with a ramp and ordered dithering. */
final class ShadedSpherePreview {
    private static final int SIZE = 36;

    /** The light intensity of each pixel, from 0 to 1, or NaN outside the sphere. */
    private final double[] intensities = IntStream.range(0, SIZE * SIZE)
            .mapToDouble(pixelIndex -> computeIntensity(pixelIndex % SIZE, pixelIndex / SIZE))
            .toArray();

    BufferedImage renderSphere(Palette ramp) {
        int[] pixels = new int[intensities.length];
        for (int pixelIndex = 0; pixelIndex < pixels.length; pixelIndex++) {
            if (!Double.isNaN(intensities[pixelIndex])) {
                int step = (int) (intensities[pixelIndex] * ramp.size()
                        + 0.3 * BayerMatrix.getThreshold(2, pixelIndex % SIZE, pixelIndex / SIZE));
                pixels[pixelIndex] = ramp.get(Math.clamp(step, 0, ramp.size() - 1));
            }
        }
        return PixelArtGraphics.toBufferedImage(new ArgbImage(SIZE, SIZE, pixels));
    }

    private static double computeIntensity(int x, int y) {
        double radius = SIZE / 2.0;
        double normalX = (x + 0.5 - radius) / radius;
        double normalY = (y + 0.5 - radius) / radius;
        double cosine = -0.45 * normalX - 0.55 * normalY + 0.7 * Math.sqrt(1 - normalX * normalX - normalY * normalY);
        return 1 - Math.acos(Math.min(1, cosine)) / Math.toRadians(112);
    }
}
