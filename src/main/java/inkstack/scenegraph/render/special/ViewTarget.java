package inkstack.scenegraph.render.special;

import inkstack.raster.Framebuffer;
import inkstack.raster.Texture;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;

/** The frame into which a {@link ViewRenderer} draws. */
public interface ViewTarget {
    Framebuffer getFramebuffer();

    /** Selects the palette bank of subsequent drawing, and returns the material's current texture. */
    Texture bindMaterial(NodeInstance node, MaterialInstance material);

    /** Draws a node as the projections do, with the camera's current position. It must be drawn, and not a backdrop. */
    void drawNode(NodeInstance node);

    /** Darkens a pixel by one ramp step. */
    void darkenPixel(int cellIndex);
}
