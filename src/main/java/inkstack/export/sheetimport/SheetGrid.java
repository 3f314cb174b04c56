package inkstack.export.sheetimport;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.export.SpriteFeature;
import inkstack.io.atlas.SheetSlicer;
import inkstack.io.encode.EncodableImage;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A grid of equally sized cells that slices a sheet into frames.
 *
 * @param left the x offset of the first cell
 * @param gap the spacing between cells in pixels
 * @param byColumns whether the order is column-major instead of row-major
 */
public record SheetGrid(int width, int height, int left, int top, int gap, boolean byColumns) {
    public SheetGrid {
        SpriteLimits.requireSize(width, height);
        if (left < 0 || top < 0 || gap < 0) {
            throw new InvalidRequestException(
                    "invalid grid offset (" + left + ", " + top + ") or gap " + gap + "; expected non-negative values");
        }
    }

    public SheetGrid(int width, int height) {
        this(width, height, 0, 0, 0, false);
    }

    /** Returns the index of the column that contains {@code cell} if {@link #byColumns}, and otherwise of its row. */
    int getLineIndex(Rect cell) {
        return byColumns ? (cell.x() - left) / (width + gap) : (cell.y() - top) / (height + gap);
    }

    /** Returns the number of columns that fit entirely in a sheet of the given width. */
    public int computeColumnCount(int sheetWidth) {
        return (int) Math.max(0, ((long) sheetWidth - left + gap) / ((long) width + gap));
    }

    /** Returns the cells that fit entirely in a sheet of the given size. */
    public List<Rect> computeCells(int sheetWidth, int sheetHeight) {
        int columnCount = computeColumnCount(sheetWidth);
        int rowCount = (int) Math.max(0, ((long) sheetHeight - top + gap) / ((long) height + gap));
        if (columnCount == 0 || rowCount == 0) {
            throw new InvalidRequestException("a cell of " + width + "×" + height + " does not fit in the " + sheetWidth
                    + "×" + sheetHeight + " image");
        }
        SpriteLimits.requireFrameCount((long) columnCount * rowCount);
        return IntStream.range(0, columnCount * rowCount)
                .mapToObj(index -> new Rect(
                        left + (byColumns ? index / rowCount : index % columnCount) * (width + gap),
                        top + (byColumns ? index % rowCount : index / columnCount) * (height + gap),
                        width,
                        height))
                .toList();
    }

    /**
     * Returns a sprite with one frame per cell, including empty cells. Layers are preserved, and the frames of an
     * animated sheet are sliced in order.
     */
    public Sprite applyTo(Sprite sheet, Consumer<String> warningSink) {
        List<Rect> cells = computeCells(sheet.width(), sheet.height());
        SpriteLimits.requireFrameCount((long) cells.size() * sheet.getFrameCount());
        reportLosses(sheet, warningSink);
        List<SheetSlicer.FrameSpec> frameSpecs = new ArrayList<>();
        for (int frame = 0; frame < sheet.getFrameCount(); frame++) {
            for (Rect cell : cells) {
                frameSpecs.add(new SheetSlicer.FrameSpec(
                        frame,
                        cell,
                        Orientation.UPRIGHT,
                        Point.ORIGIN,
                        sheet.frames().get(frame).durationMillis()));
            }
        }
        return SheetSlicer.slice(sheet, width, height, frameSpecs);
    }

    /** Reports the pixels and features of {@code sheet} that slicing discards. */
    public void reportLosses(Sprite sheet, Consumer<String> warningSink) {
        Rect lastCell = computeCells(sheet.width(), sheet.height()).getLast();
        Rect coveredArea = Rect.ofSize(lastCell.getRight() + gap + left, lastCell.getBottom() + gap + top);
        if (!coveredArea.contains(sheet.getBounds())
                && !coveredArea.contains(EncodableImage.of(sheet, 0).computeContentBounds())) {
            warningSink.accept("the " + sheet.width() + "×" + sheet.height() + " image does not divide into cells of "
                    + width + "×" + height + ", so pixels at its right or bottom edge were discarded");
        }
        SpriteFeature.reportLosses(
                SpriteFeature.filterUsed(
                        EnumSet.of(
                                SpriteFeature.TAGS,
                                SpriteFeature.PLAY_COUNTS,
                                SpriteFeature.PIVOTS,
                                SpriteFeature.REGIONS),
                        sheet),
                warningSink);
    }
}
