package inkstack.scene;

import inkstack.raster.Texture;

/**
 * The screen rectangle and depth plane of a screen-aligned billboard. Mutable and reused.
 *
 * <p>A screen-aligned quad under a pitched camera would intersect a wall behind it, so it uses the depth of a vertical
 * plane through its anchor instead.
 */
public final class BillboardLayout {
    /**
     * World units by which the depth plane is moved toward the camera, so that the ground does not hide the bottom row.
     */
    private static final double DEPTH_OFFSET = 0.125;
    /** The limit of the larger offset used for rows below the anchor. */
    private static final double MAX_DEPTH_OFFSET = 1;
    /**
     * A vertical plane is edge-on from directly above, so the depth plane tilts back to keep the view angle within this
     * many degrees.
     */
    private static final double MAX_VIEW_ANGLE = 85;

    private Camera camera = new Camera();
    /** The slope of the line of sight against the plane's normal. */
    private double viewSlope;

    private double minUnscaled = 1;
    private double maxUnscaled = 1;
    private int anchorColumn;
    private int anchorRow;
    private int left;
    private int top;
    private int width;
    private int height;
    private double depthAtTop;
    private double depthPerRow;

    /** Call it again whenever the camera changes. */
    public void setCamera(Camera newCamera) {
        camera = newCamera;
        double maxPitch = MAX_VIEW_ANGLE - (camera.getKind().isPerspective() ? camera.getFov() / 2 : 0);
        viewSlope = Degrees.tan(Math.min(camera.getPitch(), maxPitch));
    }

    /** See {@link Billboards#setUnscaledRange}. */
    public void setUnscaledRange(double minScale, double maxScale) {
        minUnscaled = minScale;
        maxUnscaled = maxScale;
    }

    /**
     * Lays out a billboard with its anchor at world position (x, y, z), and returns false if that is too near the eye or
     * behind it.
     *
     * @param objectScale multiplies the billboard's size
     */
    public boolean update(Billboard billboard, double x, double y, double z, double objectScale) {
        double viewDepth = camera.computeViewDepth(x, y, z);
        double offsetScale = Math.min(1, objectScale);
        if (camera.getKind().isPerspective()
                && viewDepth <= camera.getNearDistance() + offsetScale * MAX_DEPTH_OFFSET) {
            return false;
        }
        double spriteScale = camera.getSpriteScale(viewDepth) * objectScale;
        double scale = spriteScale >= minUnscaled && spriteScale <= maxUnscaled ? 1 : spriteScale;
        Texture texture = billboard.texture();
        anchorColumn = Camera.snapToPixel(camera.projectColumn(x, y, z));
        anchorRow = Camera.snapToPixel(camera.projectRow(x, y, z));
        width = Math.max(1, Camera.snapToPixel(texture.getWidth() * scale));
        height = Math.max(1, Camera.snapToPixel(texture.getHeight() * scale));
        left = anchorColumn - Camera.snapToPixel(billboard.anchorX() * scale);
        top = anchorRow - Camera.snapToPixel(billboard.anchorY() * scale);
        int rowsBelowAnchor = Math.max(0, texture.getOpaqueBounds().getBottom() - billboard.anchorY());
        double sinPitch = Math.max(-camera.getForward().y(), 0.01);
        double depthOffset = Math.min(
                offsetScale * MAX_DEPTH_OFFSET,
                offsetScale * DEPTH_OFFSET + objectScale * rowsBelowAnchor / (Camera.PIXELS_PER_UNIT * sinPitch));
        double planeX = x - camera.getRight().z() * depthOffset;
        double planeZ = z + camera.getRight().x() * depthOffset;
        double row = camera.projectRow(planeX, y, planeZ);
        double depth = camera.projectDepth(planeX, y, planeZ);
        depthPerRow = computeDepthPerRow(row, depth);
        depthAtTop = depth - depthPerRow * row;
        return true;
    }

    public int getLeft() {
        return left;
    }

    public int getTop() {
        return top;
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    /** Returns the plane's depth at framebuffer coordinate y = 0. */
    public double getDepthAtTop() {
        return depthAtTop;
    }

    public double getDepthPerRow() {
        return depthPerRow;
    }

    /** Returns the depth change per row of the vertical plane that has {@code depth} at {@code row}. */
    private double computeDepthPerRow(double row, double depth) {
        if (!camera.getKind().isPerspective()) {
            return -camera.getDepthPerUnit(depth) * viewSlope / camera.getRowsPerUnit();
        }
        // In perspective, a plane's depth value is proportional to the distance in rows from its vanishing line.
        double rowsToVanishingLine = camera.getFocalLength() + viewSlope * (camera.getCenterRow() - row);
        return rowsToVanishingLine > 1 ? -depth * viewSlope / rowsToVanishingLine : 0;
    }
}
