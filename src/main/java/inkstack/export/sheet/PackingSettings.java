package inkstack.export.sheet;

import inkstack.document.InvalidRequestException;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.Point;
import inkstack.raster.Rect;

/**
 * The padding of frames and the size constraints of pages. Packing operates on <i>boxes</i>: frames expanded by their
 * extrusion and one gap, so that boxes may touch.
 *
 * @param maxSize the maximum side of a page; 0 for no limit
 */
record PackingSettings(int gap, int border, int extrude, boolean powerOfTwo, int maxSize) {
    static final int UNLIMITED = 1 << 29;

    static PackingSettings of(ParameterTexts options) {
        return new PackingSettings(
                options.get(SheetOptions.SPACING),
                options.get(SheetOptions.BORDER),
                options.get(SheetOptions.EXTRUDE),
                options.get(SheetOptions.POWER_OF_TWO),
                options.get(SheetOptions.MAX_SIZE));
    }

    /**
     * Returns the box size of a frame.
     *
     * @throws InvalidRequestException if it exceeds the maximum page size
     */
    PixelSize computeBoxSize(int width, int height) {
        PixelSize box = new PixelSize(width + 2 * extrude + gap, height + 2 * extrude + gap);
        if (Math.max(box.width(), box.height()) > getMaxExtent()) {
            throw new InvalidRequestException("a frame of " + width + "×" + height
                    + " does not fit, with its margins, on a page of " + getMaxPageSide() + "×" + getMaxPageSide());
        }
        return box;
    }

    /** Returns the bounds of the frame in a box at {@code boxPosition}. */
    Rect computeFrameBounds(Point boxPosition, int width, int height) {
        return new Rect(boxPosition.x() + border + extrude, boxPosition.y() + border + extrude, width, height);
    }

    /** Returns the maximum width and height that the boxes of one page may occupy. */
    int getMaxExtent() {
        return computeExtent(getMaxPageSide());
    }

    int computeExtent(int pageSide) {
        return pageSide - 2 * border + gap;
    }

    PixelSize computePageSize(PixelSize usedSize) {
        return new PixelSize(computePageSide(usedSize.width()), computePageSide(usedSize.height()));
    }

    /** Returns the page side for boxes that occupy {@code extent} pixels. */
    int computePageSide(int extent) {
        int side = Math.max(1, extent - gap + 2 * border);
        return powerOfTwo && side > 1 ? Integer.highestOneBit(side - 1) * 2 : side;
    }

    private int getMaxPageSide() {
        return maxSize == 0 ? UNLIMITED : powerOfTwo ? Integer.highestOneBit(maxSize) : maxSize;
    }
}
