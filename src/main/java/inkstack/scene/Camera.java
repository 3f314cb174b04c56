package inkstack.scene;

import inkstack.raster.Framebuffer;
import inkstack.raster.Projection;
import inkstack.raster.Rasterizer;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A camera that orbits a focus point at the distance where one texel covers one pixel. Setters take effect at the next
 * {@code lookAt} call, which recomputes the projection. Does not allocate; not thread-safe.
 *
 * <p>The world is right-handed with y up. At yaw 0 the camera is on the +z side, with +x to its right. Angles are in
 * degrees. Positive pitch tilts the camera down; positive yaw orbits it so that the subject appears to rotate clockwise
 * from above.
 */
public final class Camera {
    /** The number of texels in one world unit. */
    public static final int PIXELS_PER_UNIT = 16;
    /** The fixed pitch of {@link CameraKind#OBLIQUE}, about 26.565 degrees. */
    public static final double OBLIQUE_PITCH = Math.toDegrees(StrictMath.atan(0.5));

    private static final double NEAR_PLANE_FRACTION = 1.0 / 12;
    /**
     * The maximum distance from the near plane to the focus, in world units; preserves depth precision at narrow fields
     * of view.
     */
    private static final double MAX_NEAR_TO_FOCUS = 96;

    private static final double PARALLEL_DEPTH_PER_UNIT = 512;
    /** Not an integer, so that round coordinates do not fall on a boundary between two depths and flicker. */
    private static final double PARALLEL_FOCUS_DEPTH = 65536.37;

    private final Projection projection = new Projection();
    private final Projection unprojection = new Projection();
    private final Vector3d focus = new Vector3d();
    private final Vector3d eye = new Vector3d();
    private final Vector3d right = new Vector3d();
    private final Vector3d up = new Vector3d();
    private final Vector3d forward = new Vector3d();
    private CameraKind kind = CameraKind.PERSPECTIVE;
    private int width = 320;
    private int height = 180;
    private double fov = 45;
    private double yaw;
    private double pitch = 30;
    private double zoom = 1;
    private int margin;
    private double columnStretch = 1;
    private double rowStretch = 1;
    private double shear;
    private double lensShift;
    private double parallelDepthPerUnit = PARALLEL_DEPTH_PER_UNIT;
    private double remainderX;
    private double remainderY;
    private double focalLength;
    private double rowsPerUnit;
    /** For parallel projections: the column, row and depth of the world origin. */
    private final Vector3d origin = new Vector3d();

    /** Creates a 320×180 perspective camera with a 45° field of view, at yaw 0 and pitch 30, looking at the origin. */
    public Camera() {
        lookAt(0, 0, 0);
    }

    /** Sets the projection type. */
    public Camera setKind(CameraKind newKind) {
        kind = newKind;
        return this;
    }

    /** Sets the screen size in pixels, excluding the margin. */
    public Camera screen(int screenWidth, int screenHeight) {
        width = screenWidth;
        height = screenHeight;
        return this;
    }

    /**
     * Sets the vertical field of view, which also determines the nominal eye distance of a parallel camera.
     *
     * @throws IllegalArgumentException if {@code degrees} is not strictly between 0 and 180
     */
    public Camera setFov(double degrees) {
        if (!(degrees > 0 && degrees < 180)) {
            throw new IllegalArgumentException("field of view is " + degrees + "; expected between 0 and 180 degrees");
        }
        fov = degrees;
        return this;
    }

    /** Sets how many pixels the framebuffer extends past the screen on each side, for smooth scrolling; initially 0. */
    public Camera setMargin(int pixels) {
        margin = pixels;
        return this;
    }

    /** Sets the pixels covered by one texel at the focus. Sprites are pixel-exact only at 1, the default. */
    public Camera setZoom(double pixelsPerTexel) {
        zoom = pixelsPerTexel;
        return this;
    }

    /**
     * Distorts the world, but not its sprites, in {@link CameraKind#ORTHOGRAPHIC}. The initial values are 1, 1 and 0.
     *
     * @param columnScale multiplies horizontal screen distances
     * @param rowScale multiplies vertical screen distances
     * @param columnsPerDepth how far a point moves right for each unit of ground distance away from the camera
     */
    public Camera setDistortion(double columnScale, double rowScale, double columnsPerDepth) {
        columnStretch = columnScale;
        rowStretch = rowScale;
        shear = columnsPerDepth;
        return this;
    }

    /** Moves the view direction down the screen by {@code rows}, which keeps vertical lines vertical; initially 0. */
    public Camera setLensShift(double rows) {
        lensShift = rows;
        return this;
    }

    /** Lowers a parallel camera's depth precision until it sees at least {@code units} before and beyond the focus. */
    public Camera setDepthRange(double units) {
        parallelDepthPerUnit = PARALLEL_DEPTH_PER_UNIT;
        while (units * parallelDepthPerUnit > PARALLEL_FOCUS_DEPTH) {
            parallelDepthPerUnit /= 2;
        }
        return this;
    }

    /** Sets the yaw and pitch. {@link CameraKind#OBLIQUE} ignores the pitch. */
    public Camera orbit(double yawDegrees, double pitchDegrees) {
        yaw = yawDegrees;
        pitch = pitchDegrees;
        return this;
    }

    /** Centers the view on world position (x, y, z) and recomputes the projection. */
    public Camera lookAt(double x, double y, double z) {
        return lookAt(x, y, z, 0, 0);
    }

    /**
     * Centers the view on a point offset on screen from world position (x, y, z), such as a sprite's center above its
     * anchor, and recomputes the projection.
     */
    public Camera lookAt(double x, double y, double z, double pixelsRight, double pixelsUp) {
        double sinYaw = Degrees.sin(yaw);
        double cosYaw = Degrees.cos(yaw);
        double sinPitch = Degrees.sin(getPitch());
        double cosPitch = Degrees.cos(getPitch());
        right.set(cosYaw, 0, -sinYaw);
        up.set(-sinYaw * sinPitch, cosPitch, -cosYaw * sinPitch);
        forward.set(-sinYaw * cosPitch, -sinPitch, -cosYaw * cosPitch);
        focalLength = computeFocalLength(height, fov);
        rowsPerUnit =
                kind == CameraKind.OBLIQUE ? PIXELS_PER_UNIT * zoom / cosPitch : PIXELS_PER_UNIT * zoom * rowStretch;
        focus.set(x, y, z).fma(pixelsRight / getColumnsPerUnit(), right).fma(pixelsUp / rowsPerUnit, up);
        eye.set(focus).fma(-getFocusDistance(), forward);
        if (kind.isPerspective()) {
            updatePerspectiveProjection();
        } else {
            updateParallelProjection(x, y, z, pixelsRight, pixelsUp);
        }
        return this;
    }

    private void updatePerspectiveProjection() {
        remainderX = 0;
        remainderY = 0;
        setPerspectiveRow(Projection.X, right, focalLength, getCenterColumn());
        setPerspectiveRow(Projection.Y, up, -focalLength, getCenterRow());
        setPerspectiveRow(Projection.W, right, 0, 1);
        projection.setRow(Projection.DEPTH, 0, 0, 0, Framebuffer.NEAREST * getNearDistance());
        double perDepth = 1 / (Framebuffer.NEAREST * getNearDistance());
        for (int axis = 0; axis < 3; axis++) {
            double perColumn = right.get(axis) / focalLength;
            double perRow = -up.get(axis) / focalLength;
            setInverseRow(
                    axis,
                    perColumn,
                    perRow,
                    eye.get(axis) * perDepth,
                    forward.get(axis) - perColumn * getCenterColumn() - perRow * getCenterRow());
        }
        setInverseRow(Projection.W, 0, 0, perDepth, 0);
    }

    /**
     * Sets one row of the inverse projection, adding the half steps to the center of a pixel's column, row and depth.
     */
    private void setInverseRow(int component, double perColumn, double perRow, double perDepth, double offset) {
        unprojection.setRow(component, perColumn, perRow, perDepth, offset + (perColumn + perRow + perDepth) / 2);
    }

    private void setPerspectiveRow(int component, Vector3dc axis, double axisFactor, double forwardFactor) {
        double x = axis.x() * axisFactor + forward.x * forwardFactor;
        double y = axis.y() * axisFactor + forward.y * forwardFactor;
        double z = axis.z() * axisFactor + forward.z * forwardFactor;
        projection.setRow(component, x, y, z, -eye.dot(x, y, z));
    }

    /** Rounds the target as billboard anchors are rounded, so that a followed sprite does not jitter on screen. */
    private void updateParallelProjection(double x, double y, double z, double pixelsRight, double pixelsUp) {
        double shearColumns = PIXELS_PER_UNIT * zoom * shear;
        projection.setRow(
                Projection.X,
                getColumnsPerUnit() * right.x + shearColumns * right.z,
                0,
                getColumnsPerUnit() * right.z - shearColumns * right.x,
                0);
        double column = projection.transformComponent(Projection.X, x, y, z);
        double row = -rowsPerUnit * up.dot(x, y, z);
        remainderX = column - snapToPixel(column);
        remainderY = row - snapToPixel(row);
        origin.x = snapToPixel(getCenterColumn() - pixelsRight) - snapToPixel(column);
        origin.y = snapToPixel(getCenterRow() + pixelsUp) - snapToPixel(row);
        origin.z = PARALLEL_FOCUS_DEPTH + snapToPixel(parallelDepthPerUnit * forward.dot(focus));
        projection.setRow(Projection.X, projection.get(Projection.X, 0), 0, projection.get(Projection.X, 2), origin.x);
        setParallelRow(Projection.Y, up, -rowsPerUnit, origin.y);
        setParallelRow(Projection.DEPTH, forward, -parallelDepthPerUnit, origin.z);
        projection.setRow(Projection.W, 0, 0, 0, 1);
        for (int axis = 0; axis < 3; axis++) {
            double perColumn = right.get(axis) / getColumnsPerUnit();
            // The ground distance that the shear acts on is sin(pitch) along up plus cos(pitch) along forward.
            double perRow = (-up.get(axis) - perColumn * shearColumns * forward.y) / rowsPerUnit;
            double perDepth = (-forward.get(axis) + perColumn * shearColumns * up.y) / parallelDepthPerUnit;
            setInverseRow(axis, perColumn, perRow, perDepth, -origin.dot(perColumn, perRow, perDepth));
        }
        setInverseRow(Projection.W, 0, 0, 0, 1);
    }

    private void setParallelRow(int component, Vector3dc axis, double scale, double offset) {
        projection.setRow(component, axis.x() * scale, axis.y() * scale, axis.z() * scale, offset);
    }

    /** Returns the focal length in pixels for a screen height in pixels and a vertical field of view. */
    public static double computeFocalLength(int screenHeight, double fovDegrees) {
        return screenHeight / 2.0 / Degrees.tan(fovDegrees / 2);
    }

    /** Rounds to the nearest pixel boundary. */
    public static int snapToPixel(double pixels) {
        return Rasterizer.toPixel(pixels + 0.5);
    }

    /** Returns the x coordinate of the framebuffer's center, including the margin. */
    public double getCenterColumn() {
        return margin + width / 2.0;
    }

    /** Returns the y coordinate of the framebuffer's center, including the margin and the lens shift. */
    public double getCenterRow() {
        return margin + height / 2.0 + lensShift;
    }

    /** Returns the world-to-framebuffer matrix. Each {@code lookAt} call updates this same instance. */
    public Projection projection() {
        return projection;
    }

    /** Returns the framebuffer x coordinate of a world point, which must be beyond the near plane. */
    public double projectColumn(double x, double y, double z) {
        return projectComponent(Projection.X, x, y, z);
    }

    /** Returns the framebuffer y coordinate of a world point, which must be beyond the near plane. */
    public double projectRow(double x, double y, double z) {
        return projectComponent(Projection.Y, x, y, z);
    }

    /** Returns the framebuffer depth of a world point, unclamped; larger is nearer. */
    public double projectDepth(double x, double y, double z) {
        return projectComponent(Projection.DEPTH, x, y, z);
    }

    private double projectComponent(int component, double x, double y, double z) {
        return projection.transformComponent(component, x, y, z) / projection.transformComponent(Projection.W, x, y, z);
    }

    /** Returns the distance of a world point from the eye along the view direction, in world units. */
    public double computeViewDepth(double x, double y, double z) {
        return forward.dot(x - eye.x, y - eye.y, z - eye.z);
    }

    /** Converts a framebuffer depth to a distance along the view direction, in world units. */
    public double toViewDepth(int depth) {
        return kind.isPerspective()
                ? Framebuffer.NEAREST * getNearDistance() / (depth + 0.5)
                : (origin.z - depth - 0.5) / parallelDepthPerUnit - forward.dot(eye);
    }

    /** Returns the pixels covered by one texel of world geometry at {@code viewDepth} world units from the eye. */
    public double getWorldScale(double viewDepth) {
        return kind.isPerspective() ? zoom * getFocusDistance() / viewDepth : zoom;
    }

    /** Returns the pixels covered by one sprite texel at {@code viewDepth} world units from the eye. */
    public double getSpriteScale(double viewDepth) {
        return kind == CameraKind.FIXED_SIZE ? 1 : getWorldScale(viewDepth);
    }

    /**
     * Stores the world position of a pixel's center at a framebuffer depth in {@code result}, and returns
     * {@code result}.
     */
    public Vector3d unproject(int column, int row, int depth, Vector3d result) {
        return result.set(
                        unprojection.transformComponent(0, column, row, depth),
                        unprojection.transformComponent(1, column, row, depth),
                        unprojection.transformComponent(2, column, row, depth))
                .div(unprojection.transformComponent(Projection.W, column, row, depth));
    }

    /** Returns the matrix from a pixel's column, row and depth to world coordinates. */
    public Projection getUnprojection() {
        return unprojection;
    }

    /** Returns the decrease in framebuffer depth per world unit along the view direction, at {@code depth}. */
    public double getDepthPerUnit(double depth) {
        return kind.isPerspective() ? depth * depth / (Framebuffer.NEAREST * getNearDistance()) : parallelDepthPerUnit;
    }

    /**
     * Returns the rightward offset of a parallel camera from its pixel-snapped position, from -0.5 to 0.5 pixels; 0 in
     * perspective.
     */
    public double remainderX() {
        return remainderX;
    }

    /**
     * Returns the downward offset of a parallel camera from its pixel-snapped position, from -0.5 to 0.5 pixels; 0 in
     * perspective.
     */
    public double remainderY() {
        return remainderY;
    }

    /** Returns the pixels covered by one world unit along {@link #getRight()} at the focus. */
    public double getColumnsPerUnit() {
        return PIXELS_PER_UNIT * zoom * columnStretch;
    }

    /** Returns the pixels covered by one sprite texel at the focus. */
    public double getZoom() {
        return zoom;
    }

    public CameraKind getKind() {
        return kind;
    }

    /** Returns the screen width in pixels, excluding the margin. */
    public int getWidth() {
        return width;
    }

    /** Returns the screen height in pixels, excluding the margin. */
    public int getHeight() {
        return height;
    }

    /** Returns the vertical field of view in degrees. */
    public double getFov() {
        return fov;
    }

    /** Returns the yaw in degrees. */
    public double getYaw() {
        return yaw;
    }

    /** Returns the effective pitch in degrees: {@link #OBLIQUE_PITCH} for an oblique camera. */
    public double getPitch() {
        return kind == CameraKind.OBLIQUE ? OBLIQUE_PITCH : pitch;
    }
    /** Returns the focal length in pixels. */
    public double getFocalLength() {
        return focalLength;
    }
    /** Returns the distance from the eye to the focus, in world units. */
    public double getFocusDistance() {
        return focalLength / getColumnsPerUnit();
    }
    /** Returns the distance from the eye to the near plane of a perspective view, in world units. */
    public double getNearDistance() {
        return Math.max(
                getFocusDistance() * NEAR_PLANE_FRACTION, getFocusDistance() - MAX_NEAR_TO_FOCUS / Math.min(1, zoom));
    }
    /** Returns the pixels covered by one world unit along {@link #getUp()} at the focus. */
    public double getRowsPerUnit() {
        return rowsPerUnit;
    }

    /** Returns a live view of the world position at the center of the screen. */
    public Vector3dc getFocus() {
        return focus;
    }

    /** Returns a live view of the camera's world position. */
    public Vector3dc getEye() {
        return eye;
    }

    /** Returns a live view of the unit vector that points right on screen. */
    public Vector3dc getRight() {
        return right;
    }

    /** Returns a live view of the unit vector that points up on screen. */
    public Vector3dc getUp() {
        return up;
    }

    /** Returns a live view of the unit view direction. */
    public Vector3dc getForward() {
        return forward;
    }
}
