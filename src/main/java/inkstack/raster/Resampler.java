package inkstack.raster;

import java.util.Arrays;

/** Nearest-neighbor image scaling, sampled at pixel centers. */
public final class Resampler {
    private Resampler() {}

    /** Returns {@code image} scaled to {@code width} × {@code height} pixels, each at least 1. */
    public static IndexedImage resize(IndexedImage image, int width, int height) {
        if (width == image.getWidth() && height == image.getHeight()) {
            return image;
        }
        return sample(
                image,
                computeSourceCoordinates(image.getWidth(), width, 0, width, 0),
                computeSourceCoordinates(image.getHeight(), height, 0, height, 0));
    }

    /** Returns an image whose pixel (x, y) is pixel ({@code columns[x]}, {@code rows[y]}) of {@code image}. */
    public static IndexedImage sample(IndexedImage image, int[] columns, int[] rows) {
        int width = columns.length;
        int height = rows.length;
        IndexedImage.Builder builder = IndexedImage.builder(width, height, image.getTransparentIndex());
        byte[] row = new byte[width];
        for (int y = 0; y < height; y++) {
            if (y > 0 && rows[y] == rows[y - 1]) {
                builder.repeatRow(y);
            } else if (!image.isRowKnownTransparent(rows[y])) {
                byte[] sourceRow = image.getRows()[rows[y]];
                for (int x = 0; x < width; x++) {
                    row[x] = sourceRow[columns[x]];
                }
                builder.setRow(y, row, 0);
                for (int x = 0; image.hasTrueColorInRow(rows[y]) && x < width; x++) {
                    builder.copyPixel(x, y, image, columns[x], rows[y]);
                }
            }
        }
        return builder.build();
    }

    /**
     * Returns the source coordinates of {@code count} target pixels, starting at {@code firstTarget}, when an axis is
     * scaled from {@code sourceSize} to {@code targetSize} pixels.
     *
     * @param sourceOrigin subtracted from each result
     */
    public static int[] computeSourceCoordinates(
            int sourceSize, int targetSize, int firstTarget, int count, int sourceOrigin) {
        int[] coordinates = new int[count];
        Arrays.setAll(
                coordinates,
                i -> (int) Math.floorDiv((2L * (firstTarget + i) + 1) * sourceSize, 2L * targetSize) - sourceOrigin);
        return coordinates;
    }
}
