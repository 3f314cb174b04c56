package inkstack.scene;

import inkstack.raster.Framebuffer;
import inkstack.raster.Point;
import inkstack.raster.Surface;
import inkstack.raster.Swap;
import inkstack.raster.Texture;

/**
 * Draws grid walls by casting one ray per column. Lengths are in cells and walls are one cell high; the
 * {@link Mode7Camera} is also in cells, so a Mode 7 floor aligns with the wall bases. Does not allocate while drawing.
 * Thread-safe.
 */
public final class Raycaster {
    /** The appearance of the walls in {@link #drawDepthTested}. */
    public interface WallStyle {
        /** Returns the texture of a wall cell. It may set the framebuffer's tag. */
        Texture bindTexture(int column, int row);

        /** Returns the {@link Surface} code of faces with a unit normal in the grid's axes. */
        int computeSurface(int normalX, int normalY);
    }

    private static final double NEAR_DISTANCE = 1.0 / 16;

    private final int width;
    private final int height;
    private final byte[] wallTypes;
    // The most recent hit. Scenes on different threads share one instance, so callers of castRay must hold its monitor.
    private int hitX;
    private int hitY;
    private boolean hitsEastOrWest;
    private double hitU;
    /** 0 to 3 for a face whose normal is +x, -x, +y or -y. */
    private int hitSide;

    private final int[] surfaces = new int[4];

    /**
     * Creates a level of {@code width} × {@code height} cells.
     *
     * @param wallTypes the cells in row-major order, copied: 0 is empty, and any other unsigned value is a wall's texture index
     */
    public Raycaster(int width, int height, byte[] wallTypes) {
        this.width = width;
        this.height = height;
        this.wallTypes = wallTypes.clone();
    }

    /** Returns the wall type of a cell: 0 if it is empty, and 1 outside the grid. */
    public int getWallType(int x, int y) {
        return isInside(x, y) ? wallTypes[y * width + x] & 0xff : 1;
    }

    /** Returns the framebuffer depth for a view depth in cells, for depth-testing sprites against the walls. */
    public static int computeDepth(double distance) {
        return Framebuffer.clampDepth((int) (Framebuffer.NEAREST * NEAR_DISTANCE / distance));
    }

    /** Returns the wall cell that is visible in a screen column. */
    public synchronized Point pickWall(Mode7Camera camera, int column) {
        castRay(camera, column, true);
        return new Point(hitX, hitY);
    }

    /**
     * Draws the walls without depth testing, writing their depths.
     *
     * @param textures the texture for each wall type
     * @param sideShade the swap applied to walls that face east or west
     */
    public synchronized void draw(Framebuffer framebuffer, Mode7Camera camera, Texture[] textures, Swap sideShade) {
        for (int column = 0; column < framebuffer.getWidth(); column++) {
            double distance = Math.max(NEAR_DISTANCE, castRay(camera, column, true));
            drawColumn(
                    framebuffer,
                    column,
                    camera.toScreenY(distance),
                    camera.getFocalLength() / distance,
                    1,
                    textures[getWallType(hitX, hitY)],
                    Framebuffer.packCell(computeDepth(distance), Surface.UNLIT, 0),
                    hitsEastOrWest ? sideShade : Swap.NONE,
                    false);
        }
    }

    /**
     * Draws the nearest wall of each column, with depth testing. Nothing is drawn outside the grid, where the camera
     * may be.
     *
     * @param wallHeight in cells. A texture covers one cell, and repeats upward.
     * @param nearDistance the distance in cells that has the depth {@link Framebuffer#NEAREST}
     */
    public synchronized void drawDepthTested(
            Framebuffer framebuffer, Mode7Camera camera, WallStyle style, double wallHeight, double nearDistance) {
        for (int side = 0; side < surfaces.length; side++) {
            int normal = side % 2 == 0 ? 1 : -1;
            surfaces[side] = side < 2 ? style.computeSurface(normal, 0) : style.computeSurface(0, normal);
        }
        for (int column = 0; column < framebuffer.getWidth(); column++) {
            double distance = Math.max(nearDistance, castRay(camera, column, false));
            if (distance < Double.POSITIVE_INFINITY) {
                int depth = Framebuffer.clampDepth((int) (Framebuffer.NEAREST * nearDistance / distance));
                drawColumn(
                        framebuffer,
                        column,
                        camera.toScreenY(distance),
                        camera.getFocalLength() / distance,
                        wallHeight,
                        style.bindTexture(hitX, hitY),
                        Framebuffer.packCell(depth, surfaces[hitSide], 0),
                        Swap.NONE,
                        true);
            }
        }
    }

    private void drawColumn(
            Framebuffer framebuffer,
            int column,
            double baseRow,
            double rowsPerCell,
            double wallHeight,
            Texture texture,
            int baseCell,
            Swap swap,
            boolean testsDepth) {
        int[] cells = framebuffer.getCells();
        int stride = framebuffer.getWidth();
        int firstRow = Math.max(0, (int) Math.ceil(baseRow - wallHeight * rowsPerCell - 0.5));
        int end = Math.clamp((long) Math.ceil(baseRow - 0.5), 0, framebuffer.getHeight()) * stride;
        // v is a 32-bit fraction of the texture's height that wraps by overflow.
        long vStep = (long) (0x1p32 / rowsPerCell);
        long v = (long) ((firstRow + 0.5 - baseRow) / rowsPerCell * 0x1p32);
        byte[] texels = texture.getTexels();
        int textureWidth = texture.getWidth();
        long textureHeight = texture.getHeight();
        int u = Math.min(textureWidth - 1, (int) (hitU * textureWidth));
        int transparentIndex = texture.getTransparentIndex();
        int maxCoveredCell = testsDepth ? baseCell | Framebuffer.ATTRIBUTE_MASK : Integer.MAX_VALUE;
        for (int cellIndex = firstRow * stride + column; cellIndex < end; cellIndex += stride, v += vStep) {
            int index = texels[(int) (((v & 0xffffffffL) * textureHeight) >>> Integer.SIZE) * textureWidth + u] & 0xff;
            if (index != transparentIndex && maxCoveredCell >= cells[cellIndex]) {
                framebuffer.writeCell(cellIndex, baseCell | swap.apply(index));
            }
        }
    }

    /**
     * Traverses the grid by DDA. The ray's forward component is 1, so the result is the perpendicular distance.
     *
     * @param isEnclosed whether the cells outside the grid are walls; otherwise a ray that misses gives infinity
     */
    private double castRay(Mode7Camera camera, int column, boolean isEnclosed) {
        double viewOffset = (column + 0.5 - camera.getCenterX()) / camera.getFocalLength();
        double rayX = camera.getYaw().toGroundX(viewOffset, 1);
        double rayY = camera.getYaw().toGroundY(viewOffset, 1);
        // A ray from far outside starts one cell before the grid.
        double startDistance = isEnclosed
                ? 0
                : Math.max(
                        computeEntryDistance(camera.getX(), rayX, width),
                        computeEntryDistance(camera.getY(), rayY, height));
        hitX = (int) Math.floor(camera.getX() + startDistance * rayX);
        hitY = (int) Math.floor(camera.getY() + startDistance * rayY);
        double nextXDistance =
                rayX == 0 ? Double.POSITIVE_INFINITY : (hitX + (rayX > 0 ? 1 : 0) - camera.getX()) / rayX;
        double nextYDistance =
                rayY == 0 ? Double.POSITIVE_INFINITY : (hitY + (rayY > 0 ? 1 : 0) - camera.getY()) / rayY;
        double distance;
        do {
            hitsEastOrWest = nextXDistance < nextYDistance;
            if (hitsEastOrWest) {
                distance = nextXDistance;
                nextXDistance += Math.abs(1 / rayX);
                hitX += rayX > 0 ? 1 : -1;
            } else {
                distance = nextYDistance;
                nextYDistance += Math.abs(1 / rayY);
                hitY += rayY > 0 ? 1 : -1;
            }
            if (!isEnclosed && (isLeaving(hitX, rayX, width) || isLeaving(hitY, rayY, height))) {
                return Double.POSITIVE_INFINITY;
            }
        } while (getWallType(hitX, hitY) == 0 || !(isEnclosed || isInside(hitX, hitY)));
        hitSide = hitsEastOrWest ? (rayX < 0 ? 0 : 1) : (rayY < 0 ? 2 : 3);
        double wallOffset =
                hitsEastOrWest ? camera.getY() + distance * rayY - hitY : camera.getX() + distance * rayX - hitX;
        // Flip u where needed, so that no face shows its texture mirrored.
        hitU = Math.max(0, (hitsEastOrWest ? rayX > 0 : rayY < 0) ? wallOffset : 1 - wallOffset);
        return distance;
    }

    private boolean isInside(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    /** Returns the distance at which a ray is one cell before {@code [0, size)} on one axis; 0 if it never gets nearer. */
    private static double computeEntryDistance(double start, double direction, int size) {
        return direction == 0 ? 0 : Math.max(0, ((direction > 0 ? -1 : size + 1) - start) / direction);
    }

    private static boolean isLeaving(int cell, double direction, int size) {
        return (cell < 0 && direction <= 0) || (cell >= size && direction >= 0);
    }
}
