package inkstack.io.image;

import inkstack.document.InvalidRequestException;

/** Reverses the five PNG scanline filters. */
final class PngFilters {
    private PngFilters() {}

    /** Unfilters {@code row} in place. {@code bytesPerPixel} is at least 1. {@code rowIndex} is for the error message. */
    static void unfilterRow(int filterType, byte[] row, byte[] previousRow, int bytesPerPixel, int rowIndex) {
        switch (filterType) {
            case 0 -> {}
            case 1 -> addLeft(row, bytesPerPixel);
            case 2 -> addAbove(row, previousRow, row.length);
            case 3 -> addAverage(row, previousRow, bytesPerPixel);
            case 4 -> addPaeth(row, previousRow, bytesPerPixel);
            default ->
                throw new InvalidRequestException(
                        "invalid PNG filter type " + (filterType & 0xff) + " in row " + rowIndex + "; expected 0-4");
        }
    }

    private static void addLeft(byte[] row, int bytesPerPixel) {
        for (int channel = 0; channel < bytesPerPixel; channel++) {
            int sum = 0;
            for (int i = channel; i < row.length; i += bytesPerPixel) {
                sum += row[i];
                row[i] = (byte) sum;
            }
        }
    }

    private static void addAbove(byte[] row, byte[] previousRow, int length) {
        for (int i = 0; i < length; i++) {
            row[i] += previousRow[i];
        }
    }

    private static void addAverage(byte[] row, byte[] previousRow, int bytesPerPixel) {
        for (int channel = 0; channel < bytesPerPixel; channel++) {
            int left = 0;
            for (int i = channel; i < row.length; i += bytesPerPixel) {
                left = (row[i] + ((left + (previousRow[i] & 0xff)) >> 1)) & 0xff;
                row[i] = (byte) left;
            }
        }
    }

    private static void addPaeth(byte[] row, byte[] previousRow, int bytesPerPixel) {
        addAbove(row, previousRow, bytesPerPixel);
        for (int i = bytesPerPixel; i < row.length; i++) {
            row[i] += (byte) predictPaeth(
                    row[i - bytesPerPixel] & 0xff, previousRow[i] & 0xff, previousRow[i - bytesPerPixel] & 0xff);
        }
    }

    /**
     * Returns the argument nearest to {@code left + up - upLeft}. Branch-free, because photographs defeat branch
     * prediction.
     */
    private static int predictPaeth(int left, int up, int upLeft) {
        int leftDistance = Math.abs(up - upLeft);
        int upDistance = Math.abs(left - upLeft);
        int upLeftDistance = Math.abs(left + up - 2 * upLeft);
        int upOrUpLeft = up ^ ((up ^ upLeft) & ((upLeftDistance - upDistance) >> 31));
        return left ^ ((left ^ upOrUpLeft) & (((upDistance - leftDistance) | (upLeftDistance - leftDistance)) >> 31));
    }
}
