package inkstack.scene;

import inkstack.raster.Rasterizer;
import inkstack.raster.Texture;

/**
 * A texture that is positioned in the world by an anchor point, usually at the bottom center. The anchor is on a
 * corner between texels.
 *
 * @param anchorX the distance of the anchor from the left edge, in texels
 * @param anchorY the distance of the anchor from the top edge, in texels
 */
public record Billboard(Texture texture, int anchorX, int anchorY) {
    /** Returns a billboard anchored at the center of the texture's bottom edge. */
    public static Billboard of(Texture texture) {
        return new Billboard(texture, texture.getWidth() / 2, texture.getHeight());
    }

    /** Returns the offset from the anchor to the texture's center, in texels; positive is right. */
    public double getCenterOffsetX() {
        return texture.getWidth() / 2.0 - anchorX;
    }

    /** Returns the offset from the anchor to the texture's center, in texels; positive is up. */
    public double getCenterOffsetY() {
        return anchorY - texture.getHeight() / 2.0;
    }

    /**
     * Draws a vertical, double-sided quad anchored at (x, y, z) that faces {@code heading} degrees: 0 is +z and 90 is
     * +x.
     */
    void drawAsPlane(Rasterizer rasterizer, double x, double y, double z, double heading, int surface) {
        double texelStepX = Degrees.cos(heading) / Camera.PIXELS_PER_UNIT;
        double texelStepZ = -Degrees.sin(heading) / Camera.PIXELS_PER_UNIT;
        int left = -anchorX;
        int right = texture.getWidth() - anchorX;
        double top = y + (double) anchorY / Camera.PIXELS_PER_UNIT;
        double bottom = top - (double) texture.getHeight() / Camera.PIXELS_PER_UNIT;
        rasterizer
                .addVertex(x + left * texelStepX, top, z + left * texelStepZ, 0, 0)
                .addVertex(x + left * texelStepX, bottom, z + left * texelStepZ, 0, 1)
                .addVertex(x + right * texelStepX, bottom, z + right * texelStepZ, 1, 1)
                .addVertex(x + right * texelStepX, top, z + right * texelStepZ, 1, 0)
                .fillDoubleSided(texture, surface);
    }
}
