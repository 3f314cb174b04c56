package inkstack.scene;

import inkstack.raster.Framebuffer;
import inkstack.raster.Surface;

/**
 * A post-processing pass that outlines meshes: one shade darker just inside silhouettes, and one shade lighter along
 * ridges. Sprites and unlit pixels are unchanged.
 */
public final class EdgeOutline {
    /** The depth discontinuity, in world units, that counts as a silhouette. */
    private static final double SILHOUETTE_THRESHOLD = 0.6;
    /** Faces whose normals have a dot product of at least this value do not form a ridge. */
    private static final double RIDGE_COSINE = 0.6;

    /** The maximum curvature that depth rounding can produce on a plane. */
    private static final int ROUNDING_TOLERANCE = 2;

    private EdgeOutline() {}

    /** Outlines {@code framebuffer} in place. {@code camera} must be the one that rendered it. */
    public static void apply(Framebuffer framebuffer, Camera camera, PixelShader shader) {
        applyRows(framebuffer, camera, shader, 0, framebuffer.getHeight());
    }

    /** Like {@link #apply}, for the rows from {@code top} to {@code bottom} (exclusive). Disjoint rows can run concurrently. */
    public static void applyRows(Framebuffer framebuffer, Camera camera, PixelShader shader, int top, int bottom) {
        int[] cells = framebuffer.getCells();
        int width = framebuffer.getWidth();
        double thresholdScale = SILHOUETTE_THRESHOLD * camera.getDepthPerUnit(1);
        boolean perspective = camera.getKind().isPerspective();
        for (int row = Math.max(1, top); row < Math.min(bottom, framebuffer.getHeight() - 1); row++) {
            for (int cellIndex = row * width + 1, end = cellIndex + width - 2; cellIndex < end; cellIndex++) {
                int cell = cells[cellIndex];
                int surface = Framebuffer.unpackSurface(cell);
                if (surface <= Surface.SPRITE) {
                    continue;
                }
                int curvatureX = computeDepthCurvature(cells, cellIndex, 1);
                int curvatureY = computeDepthCurvature(cells, cellIndex, width);
                if (Math.max(curvatureX, curvatureY) <= ROUNDING_TOLERANCE
                        && surface == Framebuffer.unpackSurface(cells[cellIndex + width])) {
                    continue;
                }
                double depth = Framebuffer.unpackDepth(cell);
                double threshold = perspective ? thresholdScale * depth * depth : thresholdScale;
                boolean isSilhouette = curvatureX > threshold || curvatureY > threshold;
                if (isSilhouette || (curvatureY > -threshold && isRidge(cells, cellIndex, width, threshold))) {
                    shader.shadePixel(cells, cellIndex, isSilhouette ? -1 : 1);
                }
            }
        }
    }

    /**
     * Returns the negated second difference of depth at a pixel: positive if it is nearer than the mean of its two
     * neighbors, and 0 on any plane.
     */
    private static int computeDepthCurvature(int[] cells, int cellIndex, int stride) {
        return 2 * Framebuffer.unpackDepth(cells[cellIndex])
                - Framebuffer.unpackDepth(cells[cellIndex - stride])
                - Framebuffer.unpackDepth(cells[cellIndex + stride]);
    }

    /** Returns whether this pixel's face and the face of the pixel below meet at a convex edge. */
    private static boolean isRidge(int[] cells, int cellIndex, int width, double threshold) {
        int surface = Framebuffer.unpackSurface(cells[cellIndex]);
        int surfaceBelow = Framebuffer.unpackSurface(cells[cellIndex + width]);
        if (surface == surfaceBelow
                || surfaceBelow <= Surface.SPRITE
                || cellIndex + 2 * width >= cells.length
                || Surface.getNormalY(surface) <= Surface.getNormalY(surfaceBelow)) {
            return false;
        }
        double cosine = Surface.getNormalX(surface) * Surface.getNormalX(surfaceBelow)
                + Surface.getNormalY(surface) * Surface.getNormalY(surfaceBelow)
                + Surface.getNormalZ(surface) * Surface.getNormalZ(surfaceBelow);
        int totalCurvature =
                computeDepthCurvature(cells, cellIndex, width) + computeDepthCurvature(cells, cellIndex + width, width);
        return cosine < RIDGE_COSINE && totalCurvature > 0 && totalCurvature < threshold;
    }
}
