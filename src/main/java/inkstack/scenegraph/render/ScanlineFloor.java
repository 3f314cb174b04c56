package inkstack.scenegraph.render;

import inkstack.raster.Framebuffer;
import inkstack.raster.Texture;
import inkstack.scene.Camera;
import inkstack.scene.Degrees;
import inkstack.scene.Mode7Camera;
import inkstack.scene.Mode7Floor;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.runtime.NodeInstance;
import org.jspecify.annotations.Nullable;

/** Draws a floor node with the row matrices of {@link Mode7Floor}, and adds depth and tags to its pixels. */
final class ScanlineFloor {
    private final Mode7Camera eye = new Mode7Camera();
    private Framebuffer scratch = new Framebuffer(1, 1);
    private @Nullable Texture floorTexture;
    private boolean wraps;
    private boolean isHardware;
    private @Nullable Mode7Floor floor;

    /** Returns whether a Mode 7 floor is one image that either fills every row, for which this is fastest, or needs 8.8 fixed point. */
    static boolean supports(SceneCamera view, NodeInstance node) {
        NodeProperties.Repeat repeat = node.get(NodeProperties.REPEAT);
        return view.getView() == ViewType.MODE7
                && node.getMaterial().hasSprite()
                && (repeat == NodeProperties.Repeat.BOTH
                        || (view.hasHardwareFloor()
                                && repeat == NodeProperties.Repeat.NONE
                                && !node.getNode().has(NodeProperties.SIZE)));
    }

    void draw(DrawContext context, NodeInstance node, Texture texture, int surface) {
        Framebuffer target = context.target;
        if (scratch.getWidth() != target.getWidth() || scratch.getHeight() != target.getHeight()) {
            scratch = new Framebuffer(target.getWidth(), target.getHeight());
        }
        boolean repeats = node.get(NodeProperties.REPEAT) == NodeProperties.Repeat.BOTH;
        if (floor == null
                || !texture.equals(floorTexture)
                || repeats != wraps
                || isHardware != context.view.hasHardwareFloor()) {
            isHardware = context.view.hasHardwareFloor();
            floorTexture = texture;
            wraps = repeats;
            floor = new Mode7Floor(
                    texture, wraps ? Mode7Floor.EdgeMode.WRAP : Mode7Floor.EdgeMode.CLEAR, texture, isHardware);
        }
        Camera camera = context.camera;
        double unitScale = context.view.getUnitScale();
        double texelsPerUnit = Camera.PIXELS_PER_UNIT / node.getScale();
        double x = (camera.getEye().x() - node.getX() * unitScale) * texelsPerUnit;
        double z = (camera.getEye().z() - node.getZ() * unitScale) * texelsPerUnit;
        double height = camera.getEye().y() - node.getY() * unitScale;
        if (height <= 0) {
            return;
        }
        double cos = Degrees.cos(node.getYaw());
        double sin = Degrees.sin(node.getYaw());
        int firstRow = Math.clamp(Camera.snapToPixel(camera.getCenterRow()), 0, target.getHeight());
        scratch.clearRows(firstRow, target.getHeight(), 0);
        // Rounding removes the error of computing the eye from the target, which would shift texel boundaries.
        eye.setPose(
                        CameraDescription.round(x * cos - z * sin),
                        CameraDescription.round(x * sin + z * cos),
                        CameraDescription.round(height * texelsPerUnit),
                        camera.getYaw() - node.getYaw())
                .setLens(camera.getFocalLength(), camera.getCenterRow(), camera.getCenterColumn());
        floor.draw(scratch, eye);
        int[] cells = scratch.getCells();
        double depthPerRow = Framebuffer.NEAREST * camera.getNearDistance() / (height * camera.getFocalLength());
        for (int row = firstRow; row < target.getHeight(); row++) {
            int depth = Framebuffer.clampDepth((int) (depthPerRow * (row + 0.5 - camera.getCenterRow())));
            int rowCell = Framebuffer.packCell(depth, surface, 0);
            int endIndex = (row + 1) * target.getWidth();
            for (int cellIndex = row * target.getWidth(); cellIndex < endIndex; cellIndex++) {
                if (cells[cellIndex] != 0) {
                    target.drawCell(cellIndex, rowCell | Framebuffer.unpackIndex(cells[cellIndex]));
                }
            }
        }
    }
}
