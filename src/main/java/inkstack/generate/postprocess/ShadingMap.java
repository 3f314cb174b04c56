package inkstack.generate.postprocess;

import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.PoissonHeightMap;
import inkstack.raster.Rect;
import inkstack.style.rule.PointSets;

/** The offset along its ramp that a directional light applies to each pixel of a shape. */
public final class ShadingMap {
    private static final double SHADOW_THRESHOLD = 0.12;
    private static final double LIGHT_THRESHOLD = 0.935;
    private static final double HIGHLIGHT_THRESHOLD = 0.972;
    private static final int HIGHLIGHT_OFFSET = 2;

    private final Mask shape;
    private final Rect bounds;
    private final byte[] shadeOffsets;

    public ShadingMap(Mask shape, ShadingMode shadingMode, LightDirection light) {
        this.shape = shape;
        bounds = shape.getBounds();
        shadeOffsets = new byte[bounds.width() * bounds.height()];
        if (shadingMode == ShadingMode.BEVELED) {
            PointSets.forEach(
                    shape,
                    (x, y) -> setShadeOffset(
                            x,
                            y,
                            countExposedEdge(x, y, light.getDx(), light.getDy())
                                    - countExposedEdge(x, y, -light.getDx(), -light.getDy())));
        } else if (shadingMode != ShadingMode.FLAT) {
            PoissonHeightMap heightMap = new PoissonHeightMap(shape);
            PointSets.forEach(
                    shape,
                    (x, y) -> setShadeOffset(
                            x,
                            y,
                            quantizeBrightness(
                                    heightMap.computeBrightness(x, y, light.getDx(), light.getDy()), shadingMode)));
            PointSets.forEach(shape, this::removeOrphanShade);
        }
    }

    /** Returns the offset at a pixel of the shape, from -1 (shadow) to 2 (highlight). */
    public int getShadeOffset(int x, int y) {
        return shadeOffsets[getArrayIndex(x, y)];
    }

    private static int quantizeBrightness(double brightness, ShadingMode shadingMode) {
        if (brightness > LIGHT_THRESHOLD) {
            return shadingMode == ShadingMode.GLOSSY && brightness > HIGHLIGHT_THRESHOLD ? HIGHLIGHT_OFFSET : 1;
        }
        return brightness < SHADOW_THRESHOLD ? -1 : 0;
    }

    private int countExposedEdge(int x, int y, int dx, int dy) {
        return shape.contains(x + dx, y) && shape.contains(x, y + dy) ? 0 : 1;
    }

    /** Resets an isolated light or shadow pixel, which looks like noise. Single-pixel highlights are intentional. */
    private void removeOrphanShade(int x, int y) {
        int shadeOffset = getShadeOffset(x, y);
        if (shadeOffset == 0 || shadeOffset == HIGHLIGHT_OFFSET) {
            return;
        }
        for (Point neighbor : PointSets.NEIGHBORS_8) {
            if (shape.contains(x + neighbor.x(), y + neighbor.y())
                    && getShadeOffset(x + neighbor.x(), y + neighbor.y()) * shadeOffset > 0) {
                return;
            }
        }
        setShadeOffset(x, y, 0);
    }

    private void setShadeOffset(int x, int y, int shadeOffset) {
        shadeOffsets[getArrayIndex(x, y)] = (byte) shadeOffset;
    }

    private int getArrayIndex(int x, int y) {
        return (y - bounds.y()) * bounds.width() + x - bounds.x();
    }
}
