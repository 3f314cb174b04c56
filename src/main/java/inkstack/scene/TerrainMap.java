package inkstack.scene;

import inkstack.raster.Framebuffer;
import inkstack.raster.Point;
import inkstack.raster.Surface;
import inkstack.raster.Swap;
import inkstack.raster.Texture;
import java.util.Arrays;
import java.util.Optional;

/**
 * Draws a repeating landscape from a color map and a height map, in front-to-back slices (the Voxel Space algorithm).
 * Each column tracks its highest drawn row, so there is no overdraw. Does not allocate after its first frame; not
 * thread-safe.
 */
public final class TerrainMap {
    private static final double NEAR_DISTANCE = 4;
    private static final double MIN_STEP = 0.5;
    /** The distance between slices, as a fraction of their view depth. */
    private static final double STEP_FRACTION = 0.009;

    private static final long FRACTION_MASK = 0xffffffffL;
    private static final double UNLIMITED = 1e12;
    private static final Swap[] NO_FOG = {Swap.NONE};
    /** The largest height index difference between a texel's left and right neighbors that is not a slope. */
    private static final int MAX_LEVEL_DESCENT = 2;

    private final Texture colors;
    private final Texture heights;
    private final byte[] colorIndices;
    private final byte[] heightLevels;
    private final int transparentIndex;
    private final int lastMapColumn;
    private final double texelSize;
    private final double maxHeight;
    private int[] columnTops = new int[0];
    private double left = -UNLIMITED;
    private double top = -UNLIMITED;
    private double right = UNLIMITED;
    private double bottom = UNLIMITED;
    private int surface = Surface.UP;
    private int slopeSurface = Surface.UP;

    // The current slice.
    private int sliceDepth;
    private Swap sliceSwap = Swap.NONE;
    private int maxCoveredCell;

    /**
     * Creates a terrain. Lengths are in the camera's units.
     *
     * @param heights a texture of the same size as {@code colors} whose indices are heights
     * @param texelSize the width of one texel
     * @param maxHeight the height that index 255 represents
     * @throws IllegalArgumentException if the textures differ in size
     */
    public TerrainMap(Texture colors, Texture heights, double texelSize, double maxHeight) {
        if (heights.getWidth() != colors.getWidth() || heights.getHeight() != colors.getHeight()) {
            throw new IllegalArgumentException("height map size is " + heights.getWidth() + "×" + heights.getHeight()
                    + "; expected the color map size, " + colors.getWidth() + "×" + colors.getHeight());
        }
        this.colors = colors;
        this.heights = heights;
        colorIndices = colors.getTexels();
        heightLevels = heights.getTexels();
        transparentIndex = colors.getTransparentIndex();
        lastMapColumn = colors.getWidth() - 1;
        this.texelSize = texelSize;
        this.maxHeight = maxHeight;
    }

    /** Returns the framebuffer depth for a view depth in the camera's units. */
    public static int computeDepth(double distance) {
        return Framebuffer.clampDepth((int) (Framebuffer.NEAREST * NEAR_DISTANCE / distance));
    }

    /**
     * Returns the map texel at a pixel of a framebuffer that {@link #draw} has just rendered with {@code camera}; empty
     * for the sky.
     */
    public Optional<Point> pickTexel(Framebuffer framebuffer, Mode7Camera camera, int column, int row) {
        if (framebuffer.getDepth(column, row) == Framebuffer.FARTHEST) {
            return Optional.empty();
        }
        double distance = Framebuffer.NEAREST * NEAR_DISTANCE / (framebuffer.getDepth(column, row) + 0.5);
        double viewOffset = (column + 0.5 - camera.getCenterX()) * distance / camera.getFocalLength();
        return Optional.of(new Point(
                Math.floorMod(
                        (long) Math.floor(
                                (camera.getX() + camera.getYaw().toGroundX(viewOffset, distance)) / texelSize),
                        colors.getWidth()),
                Math.floorMod(
                        (long) Math.floor(
                                (camera.getY() + camera.getYaw().toGroundY(viewOffset, distance)) / texelSize),
                        colors.getHeight())));
    }

    /**
     * Draws the terrain up to {@code drawDistance}. Transparent texels are not drawn, but still occlude.
     *
     * @param fogSwaps the swaps from near to far
     */
    public void draw(Framebuffer framebuffer, Mode7Camera camera, double drawDistance, Swap[] fogSwaps) {
        drawSlices(framebuffer, camera, drawDistance, NEAR_DISTANCE, fogSwaps, false);
    }

    /**
     * Draws the terrain up to {@code drawDistance}, with depth testing and no fog.
     *
     * @param nearDistance the distance that has the depth {@link Framebuffer#NEAREST}
     */
    public void drawDepthTested(Framebuffer framebuffer, Mode7Camera camera, double drawDistance, double nearDistance) {
        drawSlices(framebuffer, camera, drawDistance, nearDistance, NO_FOG, true);
    }

    /** Limits the terrain to a rectangle in the camera's units. Initially it has no limit. */
    public TerrainMap setArea(double newLeft, double newTop, double newRight, double newBottom) {
        left = newLeft;
        top = newTop;
        right = newRight;
        bottom = newBottom;
        return this;
    }

    /** Sets the {@link Surface} codes of most texels, and of those that descend toward +x. Both are initially up. */
    public TerrainMap setSurfaces(int newSurface, int newSlopeSurface) {
        surface = newSurface;
        slopeSurface = newSlopeSurface;
        return this;
    }

    /** Returns whether it was created with these arguments. */
    public boolean hasContent(Texture otherColors, Texture otherHeights, double otherTexelSize, double otherMaxHeight) {
        return colors.equals(otherColors)
                && heights.equals(otherHeights)
                && texelSize == otherTexelSize
                && maxHeight == otherMaxHeight;
    }

    /** Returns the height at a position in the camera's units; 0 outside the area. */
    public double getHeight(double x, double y) {
        return x < left || x >= right || y < top || y >= bottom
                ? 0
                : maxHeight
                        / 255
                        * heights.get(
                                Math.floorMod((long) Math.floor(x / texelSize), heights.getWidth()),
                                Math.floorMod((long) Math.floor(y / texelSize), heights.getHeight()));
    }

    private void drawSlices(
            Framebuffer framebuffer,
            Mode7Camera camera,
            double drawDistance,
            double nearDistance,
            Swap[] fogSwaps,
            boolean testsDepth) {
        columnTops = columnTops.length == framebuffer.getWidth() ? columnTops : new int[framebuffer.getWidth()];
        Arrays.fill(columnTops, framebuffer.getHeight());
        for (double distance = NEAR_DISTANCE;
                distance < drawDistance;
                distance += Math.max(MIN_STEP, distance * STEP_FRACTION)) {
            boolean mayBeVisible =
                    camera.getHorizon() + (camera.getHeight() - maxHeight) * camera.getFocalLength() / distance
                            < framebuffer.getHeight();
            double distanceFraction = distance / drawDistance;
            if (mayBeVisible) {
                drawSlice(
                        framebuffer,
                        camera,
                        distance,
                        Framebuffer.clampDepth((int) (Framebuffer.NEAREST * nearDistance / distance)),
                        fogSwaps[(int) (distanceFraction * distanceFraction * fogSwaps.length)],
                        testsDepth);
            }
        }
    }

    private void drawSlice(
            Framebuffer framebuffer, Mode7Camera camera, double distance, int depth, Swap swap, boolean testsDepth) {
        int[] tops = columnTops;
        int stride = framebuffer.getWidth();
        long mapWidth = colors.getWidth();
        long mapHeight = colors.getHeight();
        double unitsPerColumn = distance / camera.getFocalLength();
        double leftOffset = (0.5 - camera.getCenterX()) * unitsPerColumn;
        double firstX = camera.getX() + camera.getYaw().toGroundX(leftOffset, distance);
        double firstY = camera.getY() + camera.getYaw().toGroundY(leftOffset, distance);
        double stepX = camera.getYaw().toGroundX(unitsPerColumn, 0);
        double stepY = camera.getYaw().toGroundY(unitsPerColumn, 0);
        int firstColumn = (int) Math.clamp(
                Math.max(
                        Mode7Floor.findFirstInsideColumn(firstX - left, stepX, right - left),
                        Mode7Floor.findFirstInsideColumn(firstY - top, stepY, bottom - top)),
                0,
                stride);
        int endColumn = (int) Math.clamp(
                Math.min(
                        Mode7Floor.findEndInsideColumn(firstX - left, stepX, right - left),
                        Mode7Floor.findEndInsideColumn(firstY - top, stepY, bottom - top)),
                0,
                stride);
        // Coordinates are 32-bit fractions of the map size that wrap by overflow.
        double uScale = 0x1p32 / (mapWidth * texelSize);
        double vScale = 0x1p32 / (mapHeight * texelSize);
        long uStep = (long) (stepX * uScale);
        long vStep = (long) (stepY * vScale);
        long u = (long) (firstX * uScale) + firstColumn * uStep;
        long v = (long) (firstY * vScale) + firstColumn * vStep;
        long groundRow = (long) ((camera.toScreenY(distance) + 0.5) * 0x1p32);
        long rowsPerLevel = (long) (maxHeight / 255 / unitsPerColumn * 0x1p32);
        byte[] levels = heightLevels;
        sliceDepth = depth;
        sliceSwap = swap;
        maxCoveredCell =
                testsDepth ? Framebuffer.packCell(depth, 0, 0) | Framebuffer.ATTRIBUTE_MASK : Integer.MAX_VALUE;
        for (int column = firstColumn; column < endColumn; column++, u += uStep, v += vStep) {
            int texel = (int)
                    ((((v & FRACTION_MASK) * mapHeight) >>> 32) * mapWidth + (((u & FRACTION_MASK) * mapWidth) >>> 32));
            int topRow = (int) ((groundRow - (levels[texel] & 0xff) * rowsPerLevel) >> 32);
            if (topRow < tops[column]) {
                drawSpan(framebuffer, column, Math.max(0, topRow), texel, (int)
                        (((u & FRACTION_MASK) * mapWidth) >>> 32));
            }
        }
    }

    /** Extends a column upward to {@code topRow} with the texel at offset {@code texel}, which is in map column {@code x}. */
    private void drawSpan(Framebuffer framebuffer, int column, int topRow, int texel, int x) {
        int stride = framebuffer.getWidth();
        int index = colorIndices[texel] & 0xff;
        int end = index == transparentIndex ? 0 : columnTops[column] * stride;
        columnTops[column] = topRow;
        int descent = (heightLevels[x == 0 ? texel + lastMapColumn : texel - 1] & 0xff)
                - (heightLevels[x == lastMapColumn ? texel - x : texel + 1] & 0xff);
        int cell = Framebuffer.packCell(
                sliceDepth, descent > MAX_LEVEL_DESCENT ? slopeSurface : surface, sliceSwap.apply(index));
        int[] cells = framebuffer.getCells();
        for (int cellIndex = topRow * stride + column; cellIndex < end; cellIndex += stride) {
            if (maxCoveredCell >= cells[cellIndex]) {
                framebuffer.writeCell(cellIndex, cell);
            }
        }
    }
}
