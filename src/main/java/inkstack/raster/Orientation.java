package inkstack.raster;

import java.util.List;

/** The eight lossless combinations of flips and 90° rotations. The axes are swapped first, then mirrored. */
public enum Orientation {
    UPRIGHT(false, false, false),
    FLIP_HORIZONTAL(false, true, false),
    FLIP_VERTICAL(false, false, true),
    HALF_TURN(false, true, true),
    TRANSPOSE(true, false, false),
    CLOCKWISE(true, true, false),
    COUNTERCLOCKWISE(true, false, true),
    ANTI_TRANSPOSE(true, true, true);

    /** The number of columns read at a time, so that each source row is fetched from memory once for all of them. */
    private static final int BAND_SIZE = 32;

    private final boolean swapsAxes;
    private final boolean mirrorsX;
    private final boolean mirrorsY;

    Orientation(boolean swapsAxes, boolean mirrorsX, boolean mirrorsY) {
        this.swapsAxes = swapsAxes;
        this.mirrorsX = mirrorsX;
        this.mirrorsY = mirrorsY;
    }

    /** Returns the orientation that optionally transposes, and then mirrors horizontally and vertically. */
    public static Orientation of(boolean swapsAxes, boolean mirrorsX, boolean mirrorsY) {
        return values()[(swapsAxes ? 4 : 0) + (mirrorsY ? 2 : 0) + (mirrorsX ? 1 : 0)];
    }

    /** Returns the rotation by {@code quarterTurns} × 90° clockwise; negative values rotate counterclockwise. */
    public static Orientation ofQuarterTurns(int quarterTurns) {
        return List.of(UPRIGHT, CLOCKWISE, HALF_TURN, COUNTERCLOCKWISE).get(Math.floorMod(quarterTurns, 4));
    }

    /** Returns whether x and y are exchanged before mirroring. */
    public boolean swapsAxes() {
        return swapsAxes;
    }

    /** Returns whether the result is mirrored horizontally. */
    public boolean mirrorsX() {
        return mirrorsX;
    }

    /** Returns whether the result is mirrored vertically. */
    public boolean mirrorsY() {
        return mirrorsY;
    }

    /** Returns the orientation equivalent to this one followed by {@code next}. */
    public Orientation andThen(Orientation next) {
        return of(
                swapsAxes ^ next.swapsAxes,
                next.mirrorsX ^ (next.swapsAxes ? mirrorsY : mirrorsX),
                next.mirrorsY ^ (next.swapsAxes ? mirrorsX : mirrorsY));
    }

    /**
     * Returns the position of {@code area} after this orientation is applied to a containing image of {@code width} ×
     * {@code height} pixels.
     */
    public Rect apply(Rect area, int width, int height) {
        Rect transposedArea = swapsAxes ? new Rect(area.y(), area.x(), area.height(), area.width()) : area;
        int resultWidth = swapsAxes ? height : width;
        int resultHeight = swapsAxes ? width : height;
        return new Rect(
                mirrorsX ? resultWidth - transposedArea.getRight() : transposedArea.x(),
                mirrorsY ? resultHeight - transposedArea.getBottom() : transposedArea.y(),
                transposedArea.width(),
                transposedArea.height());
    }

    /** Returns {@code image} in this orientation; the same instance for {@link #UPRIGHT}. */
    public ArgbImage apply(ArgbImage image) {
        if (this == UPRIGHT) {
            return image;
        }
        int width = swapsAxes ? image.getHeight() : image.getWidth();
        int height = swapsAxes ? image.getWidth() : image.getHeight();
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            int v = mirrorsY ? height - 1 - y : y;
            for (int x = 0; x < width; x++) {
                int u = mirrorsX ? width - 1 - x : x;
                pixels[y * width + x] = swapsAxes ? image.get(v, u) : image.get(u, v);
            }
        }
        return new ArgbImage(width, height, pixels);
    }

    /** Returns the transformed image; the same instance for {@link #UPRIGHT}. */
    public IndexedImage apply(IndexedImage image) {
        if (this == UPRIGHT) {
            return image;
        }
        int width = swapsAxes ? image.getHeight() : image.getWidth();
        int height = swapsAxes ? image.getWidth() : image.getHeight();
        IndexedImage.Builder builder = IndexedImage.builder(width, height, image.getTransparentIndex());
        byte[][] band = new byte[swapsAxes ? Math.min(BAND_SIZE, height) : 1][width];
        for (int firstRow = 0; firstRow < height; firstRow += band.length) {
            int rowCount = Math.min(band.length, height - firstRow);
            if (swapsAxes) {
                readColumns(image, firstRow, rowCount, band);
            } else if (image.isRowKnownTransparent(firstRow)) {
                continue;
            } else {
                image.copyRow(0, firstRow, width, band[0], 0);
            }
            for (int bandRow = 0; bandRow < rowCount; bandRow++) {
                if (mirrorsX) {
                    IndexRowOperations.reverse(band[bandRow]);
                }
                builder.setRow(mirrorsY ? height - 1 - firstRow - bandRow : firstRow + bandRow, band[bandRow], 0);
            }
        }
        for (int y = 0; y < height && image.hasTrueColor(); y++) {
            int row = mirrorsY ? height - 1 - y : y;
            for (int x = 0; x < width; x++) {
                int column = mirrorsX ? width - 1 - x : x;
                builder.copyPixel(x, y, image, swapsAxes ? row : column, swapsAxes ? column : row);
            }
        }
        return builder.build();
    }

    private static void readColumns(IndexedImage image, int firstColumn, int columnCount, byte[][] columns) {
        for (int y = 0; y < image.getHeight(); y++) {
            byte[] row = image.getRows()[y];
            for (int column = 0; column < columnCount; column++) {
                columns[column][y] = row[firstColumn + column];
            }
        }
    }
}
