package inkstack.document.stack;

import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.palette.BackgroundLayerConversion;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The layout of a slice sheet: a row, a column or a grid of slices of {@code width} × {@code height} pixels.
 *
 * @param topFirst whether the first cell is the top slice
 * @param columnMajor whether a grid is read down each column instead of along each row
 * @param frameCount the number of animation frames, each stored with all its slices consecutively
 */
public record SliceSheetLayout(int width, int height, boolean topFirst, boolean columnMajor, int frameCount) {
    public SliceSheetLayout {
        SpriteLimits.requireSize(width, height);
        SpriteLimits.requireFrameCount(frameCount);
    }

    public SliceSheetLayout(int width, int height, boolean topFirst) {
        this(width, height, topFirst, false, 1);
    }

    /** Converts a sheet to a stack. Each frame of an animated sheet contributes {@code frameCount} frames. */
    public Sprite applyTo(Sprite sheet) {
        List<Rect> cells = computeCellBounds(sheet.width(), sheet.height());
        SpriteLimits.requireFrameCount((long) frameCount * sheet.getFrameCount());
        Sprite source = BackgroundLayerConversion.withUnusedTransparentIndex(sheet);
        int slicesPerFrame = cells.size() / frameCount;
        List<List<IndexedImage>> slicesByFrame = new ArrayList<>();
        for (int frame = 0; frame < source.getFrameCount(); frame++) {
            IndexedImage image = Composition.of(source, frame).indices();
            for (int firstCell = 0; firstCell < cells.size(); firstCell += slicesPerFrame) {
                slicesByFrame.add(cells.subList(firstCell, firstCell + slicesPerFrame).stream()
                        .map(image::crop)
                        .toList());
            }
        }
        int sliceCount =
                countWithoutPadding(slicesByFrame, columnMajor ? sheet.height() / height : sheet.width() / width);
        Sprite base = source.withRegions(List.of())
                .withTilesets(List.of())
                .withPivot(null)
                .withFrames(source.frames().stream()
                        .flatMap(frame -> Collections.nCopies(frameCount, frame).stream())
                        .toList())
                .withTags(source.tags().stream()
                        .map(tag -> tag.withRange(tag.from() * frameCount, (tag.to() + 1) * frameCount - 1))
                        .toList());
        return SpriteStacks.withSlices(
                base,
                slicesByFrame.stream()
                        .map(slices -> IntStream.range(0, sliceCount)
                                .mapToObj(sliceIndex -> slices.get(topFirst ? sliceCount - 1 - sliceIndex : sliceIndex))
                                .toList())
                        .toList());
    }

    /** Returns the rectangle of each slice on a sheet of that size, in reading order. */
    public List<Rect> computeCellBounds(int sheetWidth, int sheetHeight) {
        if (sheetWidth % width != 0 || sheetHeight % height != 0) {
            throw new InvalidRequestException("the sheet is " + sheetWidth + "×" + sheetHeight
                    + ", which does not divide into slices of " + width + "×" + height);
        }
        int columns = sheetWidth / width;
        int rows = sheetHeight / height;
        if (columns * rows % frameCount != 0) {
            throw new InvalidRequestException("the sheet holds " + columns * rows + " slices, which do not divide into "
                    + frameCount + " frames");
        }
        SpriteStacks.requireSliceCount(columns * rows / frameCount);
        if (columns * rows > SpriteStacks.MAX_CELS) {
            throw new InvalidRequestException("the sheet holds " + columns * rows
                    + " slices over all frames; the maximum is " + SpriteStacks.MAX_CELS);
        }
        return IntStream.range(0, columns * rows)
                .mapToObj(i -> new Rect(
                        (columnMajor ? i / rows : i % columns) * width,
                        (columnMajor ? i % rows : i / columns) * height,
                        width,
                        height))
                .toList();
    }

    /** Excludes empty cells that only pad the last line of a grid. Other empty cells remain slices. */
    private static int countWithoutPadding(List<List<IndexedImage>> slicesByFrame, int cellsPerLine) {
        int cellCount = slicesByFrame.getFirst().size();
        IntPredicate isEmptyCell = cell -> slicesByFrame.stream()
                .allMatch(slices -> slices.get(cell).computeOpaqueBounds().isEmpty());
        int sliceCount = cellCount;
        while (cellsPerLine < cellCount
                && sliceCount > cellCount - cellsPerLine + 1
                && isEmptyCell.test(sliceCount - 1)) {
            sliceCount--;
        }
        return sliceCount;
    }
}
