package inkstack.scenegraph.render;

import inkstack.color.BayerMatrix;
import inkstack.color.Palette;
import inkstack.parameter.ParameterValues;
import inkstack.raster.Framebuffer;
import inkstack.scene.Camera;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.util.ObjectIdentity;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws the sky's color bands. The sky is a distant cylinder, on which a degree is the same number of pixels everywhere. */
final class SkyPainter {
    private static final double DITHER_DEGREES = 1.2;
    /** A parallel camera has no horizon, and takes the sky of one that is pitched at most this many degrees. */
    private static final double MAX_PARALLEL_PITCH = 20;

    private @Nullable PaletteBank bank;
    private List<ParameterValues> bands = List.of();
    private int skyColor;

    static double getPixelsPerDegree(Camera camera) {
        return Math.toRadians(camera.getFocalLength());
    }

    /** Returns the framebuffer y coordinate of an elevation in degrees. */
    static double computeRow(Camera camera, double elevation) {
        double pitch =
                camera.getKind().isPerspective() ? camera.getPitch() : Math.min(MAX_PARALLEL_PITCH, camera.getPitch());
        return camera.getCenterRow() - (elevation + pitch) * getPixelsPerDegree(camera);
    }

    /** Returns the bank with the sky's color at index 0, followed by those of the first 255 bands. */
    PaletteBank getBank(ParameterValues environment) {
        int newColor = environment.get(EnvironmentProperties.SKY);
        List<ParameterValues> newBands = environment.get(EnvironmentProperties.SKY_BANDS);
        if (bank == null || newColor != skyColor || !ObjectIdentity.isSame(bands, newBands)) {
            skyColor = newColor;
            bands = newBands;
            int[] colors = new int[Math.min(Palette.MAX_SIZE, bands.size() + 1)];
            Arrays.setAll(
                    colors,
                    index -> index == 0 ? skyColor : bands.get(index - 1).get(EnvironmentProperties.BAND_COLOR));
            bank = new PaletteBank(PaletteBank.Key.ofColors(colors));
        }
        return bank;
    }

    /** Draws the bands of the last {@link #getBank} call into a cleared framebuffer. */
    void drawBands(Framebuffer framebuffer, SceneCamera view) {
        Camera camera = view.getCamera();
        double horizonRow = computeRow(camera, 0);
        int bandCount = Math.min(Palette.MAX_SIZE - 1, bands.size());
        int[] cells = framebuffer.getCells();
        for (int row = 0; row < framebuffer.getHeight() && bandCount > 0; row++) {
            double elevation = (horizonRow - row - 0.5) / getPixelsPerDegree(camera);
            int evenIndex = 0;
            for (int column = 0; column < 2; column++) {
                double dithered = elevation
                        + DITHER_DEGREES
                                * BayerMatrix.getThreshold(2, column - view.getMargin(), row - view.getMargin());
                int index = 0;
                while (index < bandCount && dithered < bands.get(index).get(EnvironmentProperties.BAND_ELEVATION)) {
                    index++;
                }
                if (column == 0) {
                    evenIndex = index;
                    framebuffer.clearRows(row, row + 1, index);
                }
                for (int cellIndex = row * framebuffer.getWidth() + column;
                        index != evenIndex && cellIndex < (row + 1) * framebuffer.getWidth();
                        cellIndex += 2) {
                    cells[cellIndex] = index;
                }
            }
        }
    }
}
