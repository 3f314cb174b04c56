package inkstack.scenegraph.asset;

import inkstack.color.Argb;
import inkstack.document.Composition;
import inkstack.raster.ArgbImage;
import inkstack.raster.Rect;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The mean lightness of each square cell of an image. After an edit, only the rows that changed are measured again. */
public final class LightnessMap {
    private @Nullable Composition previous;
    private Rect area = Rect.EMPTY;
    private int cellSize;
    private float[][] rows = {};

    /** Measures each complete cell of {@code newArea}, and returns the cells that may have changed. */
    public Rect update(Composition image, Rect newArea, int newCellSize) {
        int columnCount = newArea.width() / newCellSize;
        int rowCount = newArea.height() / newCellSize;
        boolean hasSameGrid = newCellSize == cellSize && newArea.equals(area);
        Rect changedPixels =
                previous != null && hasSameGrid && previous.getPalette().equals(image.getPalette())
                        ? image.computeDifferenceBounds(previous).intersect(newArea)
                        : newArea;
        rows = hasSameGrid ? rows : new float[rowCount][columnCount];
        previous = image;
        area = newArea;
        cellSize = newCellSize;
        int firstRow = (changedPixels.y() - area.y()) / cellSize;
        int endRow = Math.min(rowCount, Math.ceilDiv(changedPixels.getBottom() - area.y(), cellSize));
        if (changedPixels.isEmpty() || firstRow >= endRow) {
            return Rect.EMPTY;
        }
        measureRows(
                image.renderArgb(
                        image.getPalette(),
                        new Rect(
                                area.x(),
                                area.y() + firstRow * cellSize,
                                columnCount * cellSize,
                                (endRow - firstRow) * cellSize)),
                firstRow);
        return Rect.ofEdges(0, firstRow, columnCount, endRow);
    }

    /** Returns the mean luma of a cell, from 0 for transparent to 1 for white. {@code row} wraps around. */
    public double get(int column, int row) {
        return rows[Math.floorMod(row, rows.length)][column];
    }

    private void measureRows(ArgbImage pixels, int firstRow) {
        for (int y = 0; y < pixels.getHeight(); y++) {
            float[] means = rows[firstRow + y / cellSize];
            if (y % cellSize == 0) {
                Arrays.fill(means, 0);
            }
            for (int x = 0; x < pixels.getWidth(); x++) {
                int color = pixels.get(x, y);
                int luma = Argb.alpha(color) == 0
                        ? 0
                        : 1 + (299 * Argb.red(color) + 587 * Argb.green(color) + 114 * Argb.blue(color)) / 1000;
                means[x / cellSize] += luma / (256f * cellSize * cellSize);
            }
        }
    }
}
