package inkstack.scene;

/**
 * The 2:1 dimetric projection of a tile grid. World x and y are in tiles; screen positions are in pixels from the top
 * corner of tile (0, 0).
 *
 * @param tileWidth the width of a tile's diamond, in pixels
 * @param levelHeight the height of one unit of z, in pixels
 */
public record DimetricProjection(int tileWidth, int levelHeight) {
    /** Returns the screen x of a world position. */
    public double toScreenX(double x, double y) {
        return (x - y) * tileWidth / 2;
    }

    /** Returns the screen y of a world position. */
    public double toScreenY(double x, double y, double z) {
        return (x + y) * tileWidth / 4 - z * levelHeight;
    }

    /** Returns the screen x of the left edge of a tile's image, which is centered on its diamond. */
    public int getImageLeft(int x, int y, int imageWidth) {
        return (int) Math.floor(toScreenX(x, y) - imageWidth / 2.0);
    }

    /** Returns the screen y of the top edge of a tile's image, which has its diamond at the bottom. */
    public int getImageTop(int x, int y, int z, int imageHeight) {
        return (int) Math.floor(toScreenY(x + 1, y + 1, z)) - imageHeight;
    }
}
