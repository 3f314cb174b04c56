package inkstack.scenegraph.render;

import inkstack.raster.Point;
import inkstack.raster.Projection;
import inkstack.scene.Billboard;
import inkstack.scene.BillboardMode;
import inkstack.scene.Billboards;
import inkstack.scene.Camera;
import inkstack.scene.CameraKind;
import inkstack.scene.Degrees;
import inkstack.scene.SpriteStack;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.asset.Bounds;
import inkstack.scenegraph.runtime.CameraState;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Configures a {@link Camera} for each projection. The camera works in <em>engine units</em> of 16 texels, which are
 * world units times {@link #getUnitScale}.
 *
 * <ul>
 *   <li>The flat views ignore the pitch. One texel of height is one row, except in the top-down view.
 *   <li>Dimetric: a unit square is a diamond twice {@code texelsPerUnit} wide.
 *   <li>Mode 7: with an eye height, the target is at {@link ChaseGeometry#TARGET_ROW_FRACTION} of the screen's height. Without one,
 *       the horizon stays on the screen and the eye is as high as makes a texel at the target {@code zoom} pixels.
 * </ul>
 */
final class SceneCamera {

    /** Of the screen's height: Mode 7's target row and highest horizon, when the scene sets no eye height. */
    private static final double AUTOMATIC_ROW_FRACTION = 0.7;

    private static final double MIN_HORIZON_FRACTION = 0.15;
    /** Engine units of depth for tall objects, beyond those of the visible ground. */
    private static final double DEPTH_RANGE_MARGIN = 48;

    private static final double MIN_DEPTH_RANGE_PITCH = 5;

    private final Camera camera = new Camera();
    private final Vector3d scratchTarget = new Vector3d();
    private ViewType view = ViewType.BILLBOARD;
    private double unitScale = 1;
    /** The columns per texel along the camera's right. */
    private double columnScale = 1;
    /** The rows per texel of ground distance. */
    private double groundScale;

    private boolean hasHardwareFloor;
    private int margin;

    /** @param width the screen's width, without the margin */
    void update(SceneWorld world, int width, int height, int newMargin) {
        CameraState state = world.getCamera();
        view = state.getView();
        margin = newMargin;
        unitScale = world.getTexelsPerUnit() / (double) Camera.PIXELS_PER_UNIT;
        hasHardwareFloor = view == ViewType.MODE7 && state.get(CameraProperties.HARDWARE);
        columnScale = view == ViewType.DIMETRIC ? Math.sqrt(2) : 1;
        camera.screen(width, height)
                .setMargin(margin)
                .setFov(state.get(CameraProperties.FOV))
                .setZoom(state.get(CameraProperties.ZOOM))
                .setKind(state.get(CameraProperties.PROJECTION))
                .setDistortion(1, 1, 0)
                .setLensShift(0)
                .orbit(state.getViewYaw(), state.getPitch());
        groundScale = Degrees.sin(camera.getPitch());
        switch (view) {
            case MODE7 -> {
                aimMode7(state);
                return;
            }
            case STACK -> setFlatProjection(state.get(CameraProperties.SQUASH), 1, 0);
            case DIMETRIC -> setFlatProjection(Math.sqrt(0.5), 1, 0);
            case SIDE, FOUR_SIDES -> setFlatProjection(0, 1, 0);
            case TOP_DOWN -> setFlatProjection(1, 0, 0);
            case THREE_QUARTER, HEX -> setFlatProjection(1, 1, 0);
            case CABINET -> {
                double scale = state.get(CameraProperties.DEPTH_SCALE);
                double angle = state.get(CameraProperties.DEPTH_ANGLE);
                setFlatProjection(scale * Degrees.sin(angle), 1, scale * Degrees.cos(angle));
            }
            default -> {}
        }
        double halfHeight = height / (2 * camera.getZoom() * Camera.PIXELS_PER_UNIT);
        camera.setDepthRange(DEPTH_RANGE_MARGIN * Math.max(1, unitScale)
                + halfHeight / Degrees.tan(Math.max(MIN_DEPTH_RANGE_PITCH, camera.getPitch())));
        aimAtTarget(state);
        if (state.has(CameraProperties.SCROLL_MAX) && !camera.getKind().isPerspective()) {
            limitScrolling(state);
        }
    }

    Camera getCamera() {
        return camera;
    }

    ViewType getView() {
        return view;
    }

    /** Returns the engine units per world unit. */
    double getUnitScale() {
        return unitScale;
    }

    /** Returns the rows per texel of ground distance at the target, at a zoom of 1. */
    double getGroundScale() {
        return groundScale;
    }

    int getMargin() {
        return margin;
    }

    /** Returns whether the view has a perspective camera with no pitch, whose ground rows each have one depth. */
    boolean hasLevelPerspective() {
        return view == ViewType.MODE7 || view == ViewType.RAYCAST || view == ViewType.ROAD || view == ViewType.TERRAIN;
    }

    boolean hasHardwareFloor() {
        return hasHardwareFloor;
    }

    /** Returns whether a billboard node is a quad in the world, and not a rectangle on the screen. */
    boolean isWorldPlane(NodeInstance billboard) {
        BillboardMode mode = billboard.get(NodeProperties.BILLBOARD_MODE);
        return view == ViewType.BILLBOARD
                ? Billboards.isWorldPlane(mode, camera.getKind())
                : mode == BillboardMode.FIXED && view != ViewType.TOP_DOWN;
    }

    /** Returns whether a stack node is drawn slice by slice, with a texel on each pixel. */
    boolean drawsSlices(NodeInstance stack) {
        return (view == ViewType.STACK || view == ViewType.THREE_QUARTER || view == ViewType.HEX)
                && camera.getZoom() == 1
                && stack.getScale() == 1;
    }

    private void setFlatProjection(double newGroundScale, double heightScale, double shear) {
        groundScale = newGroundScale;
        camera.setKind(CameraKind.ORTHOGRAPHIC)
                .orbit(camera.getYaw(), Math.toDegrees(StrictMath.atan2(groundScale, heightScale)))
                .setDistortion(columnScale, Math.sqrt(groundScale * groundScale + heightScale * heightScale), shear);
    }

    private void aimAtTarget(CameraState state) {
        double x = state.getX() * unitScale;
        double y = state.getY() * unitScale;
        double z = state.getZ() * unitScale;
        NodeInstance node = state.getFollowedNode();
        if (node != null && state.has(CameraProperties.FOLLOW_ROW)) {
            camera.lookAt(x, y, z, 0, Math.rint((state.get(CameraProperties.FOLLOW_ROW) - 0.5) * camera.getHeight()));
        } else if (node == null || !node.isDrawn()) {
            camera.lookAt(x, y, z);
        } else if (node.getDrawType() == NodeType.BILLBOARD) {
            Billboard billboard = node.getBillboard(camera.getYaw());
            if (isWorldPlane(node)) {
                camera.lookAt(x, y + node.getScale() * billboard.getCenterOffsetY() / Camera.PIXELS_PER_UNIT, z);
            } else {
                double scale = node.getScale() * (camera.getKind() == CameraKind.FIXED_SIZE ? 1 : camera.getZoom());
                camera.lookAt(x, y, z, billboard.getCenterOffsetX() * scale, billboard.getCenterOffsetY() * scale);
            }
        } else if (node.getDrawType() == NodeType.STACK && drawsSlices(node)) {
            int topRow = SpriteStack.computeSliceRow(
                    Math.max(0, node.getMaterial().getSlices().size() - 1), node.get(NodeProperties.SPACING));
            int baseRow = (camera.getHeight() + topRow) / 2;
            camera.lookAt(x, y, z, camera.getWidth() % 2 / 2.0, baseRow - camera.getHeight() / 2.0);
        } else {
            Bounds bounds = node.getBounds();
            camera.lookAt(x, y + (bounds.minY() + bounds.maxY()) / 2 * node.getScale() * unitScale, z);
        }
    }

    /** An axis that is at its limit has no sub-pixel remainder. */
    private void limitScrolling(CameraState state) {
        Point min = state.get(CameraProperties.SCROLL_MIN);
        Point max = state.get(CameraProperties.SCROLL_MAX);
        double zoom = camera.getZoom();
        double left = margin - camera.projectColumn(0, 0, 0) + camera.remainderX();
        double top = margin - camera.projectRow(0, 0, 0) + camera.remainderY();
        double newLeft = clampScroll(left, min.x() * zoom, max.x() * zoom, camera.getWidth());
        double newTop = clampScroll(top, min.y() * zoom, max.y() * zoom, camera.getHeight());
        if (newLeft == left && newTop == top) {
            return;
        }
        // An odd size has its center in the middle of a pixel.
        double offsetX = camera.getWidth() % 2 / 2.0;
        double offsetY = camera.getHeight() % 2 / 2.0;
        double columns = newLeft + camera.getWidth() / 2.0 - offsetX;
        double rows = newTop + camera.getHeight() / 2.0 - offsetY;
        Vector3dc focus = camera.getFocus();
        Projection matrix = camera.projection();
        double upDistance = (matrix.transformComponent(Projection.Y, focus.x(), focus.y(), focus.z())
                        - matrix.get(Projection.Y, 3)
                        - rows)
                / camera.getRowsPerUnit();
        scratchTarget.set(focus).fma(upDistance, camera.getUp());
        double rightDistance = (columns
                        + matrix.get(Projection.X, 3)
                        - matrix.transformComponent(Projection.X, scratchTarget.x, scratchTarget.y, scratchTarget.z))
                / camera.getColumnsPerUnit();
        scratchTarget.fma(rightDistance, camera.getRight());
        camera.lookAt(scratchTarget.x, scratchTarget.y, scratchTarget.z, offsetX, -offsetY);
    }

    private static double clampScroll(double start, double min, double max, int screenSize) {
        return max - min <= screenSize
                ? Math.floor((min + max - screenSize) / 2)
                : Math.clamp(start, min, max - screenSize);
    }

    /** A level camera with a shifted lens has the floor formula of Mode 7. */
    private void aimMode7(CameraState state) {
        int height = camera.getHeight();
        double focalLength = Camera.computeFocalLength(height, camera.getFov());
        boolean hasEyeHeight = state.has(CameraProperties.EYE_HEIGHT) || state.has(CameraProperties.EYE);
        double horizon;
        if (state.has(CameraProperties.HORIZON)) {
            horizon = state.get(CameraProperties.HORIZON);
        } else if (hasEyeHeight) {
            horizon = ChaseGeometry.computeHorizonRow(height, focalLength, state.getPitch());
        } else {
            horizon = Math.rint(height * (0.5 - (0.5 - MIN_HORIZON_FRACTION) * groundScale));
        }
        double targetRows = ChaseGeometry.countTargetRows(
                height, hasEyeHeight ? ChaseGeometry.TARGET_ROW_FRACTION : AUTOMATIC_ROW_FRACTION, horizon);
        double eyeHeight = hasEyeHeight ? state.get(CameraProperties.EYE_HEIGHT) : targetRows / camera.getZoom();
        double x = state.getX() * unitScale;
        double z = state.getZ() * unitScale;
        if (state.has(CameraProperties.EYE)) {
            double distance = eyeHeight * focalLength / targetRows;
            Point eye = state.get(CameraProperties.EYE);
            x = (eye.x() - distance * Degrees.sin(camera.getYaw())) / Camera.PIXELS_PER_UNIT;
            z = (eye.y() - distance * Degrees.cos(camera.getYaw())) / Camera.PIXELS_PER_UNIT;
        }
        groundScale = targetRows / focalLength;
        camera.setKind(camera.getKind() == CameraKind.FIXED_SIZE ? CameraKind.FIXED_SIZE : CameraKind.PERSPECTIVE)
                .setZoom(targetRows / eyeHeight)
                .setLensShift(horizon - height / 2.0)
                .orbit(camera.getYaw(), 0)
                .lookAt(x, state.getY() * unitScale + eyeHeight / Camera.PIXELS_PER_UNIT, z);
    }
}
