package inkstack.scene;

import inkstack.raster.Point;

/**
 * A hexagonal grid in axial coordinates, with q and r stored as the x and y of a {@link Point}. Cell (0, 0) is centered
 * on the origin.
 *
 * @param width the width of one hexagon in pixels; 32×28 and 16×14 tile exactly with flat tops
 * @param height the height of one hexagon in pixels
 * @param pointyTop whether the layout is transposed so that a vertex points up
 */
public record HexGrid(int width, int height, boolean pointyTop) {
    /** Returns the x coordinate of a cell's center, in pixels. */
    public double getCenterX(Point cell) {
        return pointyTop ? getMinorCoordinate(cell) : getMajorCoordinate(cell);
    }

    /** Returns the y coordinate of a cell's center, in pixels. */
    public double getCenterY(Point cell) {
        return pointyTop ? getMajorCoordinate(cell) : getMinorCoordinate(cell);
    }

    /** Returns the cell that contains a pixel position, by cube-coordinate rounding. */
    public Point findCell(double x, double y) {
        double q = (pointyTop ? y : x) / getMajorSpacing();
        double r = (pointyTop ? x : y) / getMinorSpacing() - q / 2;
        double s = -q - r;
        int roundQ = (int) Math.round(q);
        int roundR = (int) Math.round(r);
        int roundS = (int) Math.round(s);
        double errorQ = Math.abs(roundQ - q);
        double errorR = Math.abs(roundR - r);
        double errorS = Math.abs(roundS - s);
        if (errorQ > errorR && errorQ > errorS) {
            return new Point(-roundR - roundS, roundR);
        }
        return new Point(roundQ, errorR > errorS ? -roundQ - roundS : roundR);
    }

    /** Returns whether pixel (x, y) of an image that is {@code width} × {@code height} belongs to its hexagon. */
    public boolean coversPixel(int x, int y) {
        return findCell(x + 0.5 - width / 2.0, y + 0.5 - height / 2.0).equals(Point.ORIGIN);
    }

    private double getMajorCoordinate(Point cell) {
        return cell.x() * getMajorSpacing();
    }

    private double getMinorCoordinate(Point cell) {
        return (cell.y() + cell.x() / 2.0) * getMinorSpacing();
    }

    private double getMajorSpacing() {
        return 0.75 * (pointyTop ? height : width);
    }

    private int getMinorSpacing() {
        return pointyTop ? width : height;
    }
}
