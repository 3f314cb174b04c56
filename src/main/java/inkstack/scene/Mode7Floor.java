package inkstack.scene;

import inkstack.raster.AffineSpanFiller;
import inkstack.raster.Framebuffer;
import inkstack.raster.Texture;
import inkstack.util.Keyed;

/**
 * Draws a texture as a perspective floor that extends to the horizon, with one affine span per row. Does not allocate
 * after its first frame; not thread-safe.
 */
public final class Mode7Floor {
    /** What is drawn outside the map. */
    public enum EdgeMode implements Keyed {
        /** The map repeats. */
        WRAP("wrap"),
        /** Nothing is drawn. */
        CLEAR("clear"),
        /** One tile repeats. */
        TILE("tile");

        private final String key;

        EdgeMode(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    private final AffineSpanFiller spanFiller = new AffineSpanFiller();
    private final Texture map;
    private final EdgeMode edgeMode;
    private final Texture outsideTile;
    private final boolean hardwarePrecision;

    /**
     * Creates a floor from a map of any size. Transparent texels are not drawn.
     *
     * @param outsideTile the texture for {@link EdgeMode#TILE}
     * @param hardwarePrecision whether each row's matrix is rounded to the signed 8.8 fixed point of the SNES
     */
    public Mode7Floor(Texture map, EdgeMode edgeMode, Texture outsideTile, boolean hardwarePrecision) {
        this.map = map;
        this.edgeMode = edgeMode;
        this.outsideTile = outsideTile;
        this.hardwarePrecision = hardwarePrecision;
    }

    /** Returns a floor that repeats {@code map} at full precision. */
    public static Mode7Floor createWrapping(Texture map) {
        return new Mode7Floor(map, EdgeMode.WRAP, map, false);
    }

    /** Draws the rows below the horizon at the background depth, with {@link inkstack.raster.Surface#UP}. */
    public void draw(Framebuffer framebuffer, Mode7Camera camera) {
        double focalLength = camera.getFocalLength();
        double horizon = camera.getHorizon();
        double firstColumn = 0.5 - camera.getCenterX();
        for (int row = Math.max(0, Camera.snapToPixel(horizon)); row < framebuffer.getHeight(); row++) {
            double texelsPerPixel = camera.getHeight() * focalLength / (row + 0.5 - horizon) / focalLength;
            double cos = quantizeMatrixEntry(camera.getYaw().getCos() * texelsPerPixel);
            double sin = quantizeMatrixEntry(camera.getYaw().getSin() * texelsPerPixel);
            double u = camera.getX() + firstColumn * cos - focalLength * sin;
            double v = camera.getY() - firstColumn * sin - focalLength * cos;
            spanFiller.setMapping(u, v, cos, -sin);
            if (edgeMode != EdgeMode.CLEAR) {
                spanFiller.drawSpan(
                        framebuffer, edgeMode == EdgeMode.WRAP ? map : outsideTile, row, 0, framebuffer.getWidth());
            }
            if (edgeMode != EdgeMode.WRAP) {
                double left = Math.max(
                        findFirstInsideColumn(u, cos, map.getWidth()), findFirstInsideColumn(v, -sin, map.getHeight()));
                double right = Math.min(
                        findEndInsideColumn(u, cos, map.getWidth()), findEndInsideColumn(v, -sin, map.getHeight()));
                spanFiller.drawSpan(framebuffer, map, row, (int) Math.clamp(left, 0, framebuffer.getWidth()), (int)
                        Math.clamp(right, 0, framebuffer.getWidth()));
            }
        }
    }

    private double quantizeMatrixEntry(double value) {
        return hardwarePrecision ? Math.clamp(Math.rint(value * 256), Short.MIN_VALUE, Short.MAX_VALUE) / 256 : value;
    }

    /** Returns the first column at which {@code start + column * step} is in {@code [0, size)}. */
    static double findFirstInsideColumn(double start, double step, double size) {
        if (step == 0) {
            return start >= 0 && start < size ? 0 : Double.POSITIVE_INFINITY;
        }
        return step > 0 ? Math.ceil(-start / step) : Math.floor((size - start) / step) + 1;
    }

    /** Returns the column after the last one at which {@code start + column * step} is in {@code [0, size)}. */
    static double findEndInsideColumn(double start, double step, double size) {
        if (step == 0) {
            return Double.POSITIVE_INFINITY;
        }
        return step > 0 ? Math.ceil((size - start) / step) : Math.floor(-start / step) + 1;
    }
}
