package inkstack.export.sheetimport;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.io.atlas.SheetSlicer;
import inkstack.io.encode.EncodableImage;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.util.TextFormatting;
import java.util.ArrayList;
import java.util.List;

/**
 * The options for slicing a sheet by a grid.
 *
 * @param skipEmpty whether fully transparent cells are skipped
 * @param tagLines whether each line, a row or column as {@code grid} is read, becomes a tag if {@code facings} gives it none
 */
public record GridImportOptions(
        SheetGrid grid, int durationMillis, boolean skipEmpty, boolean tagLines, FacingPreset facings) {
    /** Returns the cells that become frames. */
    public List<Rect> computeCells(Sprite sheet) {
        EncodableImage image = EncodableImage.of(sheet, 0);
        List<Rect> cells = grid.computeCells(sheet.width(), sheet.height()).stream()
                .filter(cell ->
                        !skipEmpty || !image.crop(cell).computeContentBounds().isEmpty())
                .toList();
        if (cells.isEmpty()) {
            throw new InvalidRequestException("every cell is empty");
        }
        return cells;
    }

    /** Slices the sheet's first frame. */
    public Sprite applyTo(Sprite sheet) {
        List<Rect> cells = computeCells(sheet);
        return SheetSlicer.slice(
                        sheet,
                        grid.width(),
                        grid.height(),
                        cells.stream()
                                .map(cell -> new SheetSlicer.FrameSpec(
                                        0, cell, Orientation.UPRIGHT, Point.ORIGIN, durationMillis))
                                .toList())
                .withTags(createTags(sheet, cells));
    }

    private List<Tag> createTags(Sprite sheet, List<Rect> cells) {
        String lineName = grid.byColumns() ? "column" : "row";
        int lineCount = grid.getLineIndex(
                        grid.computeCells(sheet.width(), sheet.height()).getLast())
                + 1;
        if (lineCount < facings.getFacings().size()) {
            throw new InvalidRequestException("the grid has " + TextFormatting.formatCount(lineCount, lineName)
                    + "; expected " + facings.getFacings().size() + ", one for each facing");
        }
        List<Tag> tags = new ArrayList<>();
        for (int frame = 0, firstFrame = 0, lineNumber = 1; frame < cells.size(); frame++) {
            int lineIndex = grid.getLineIndex(cells.get(frame));
            if (frame + 1 == cells.size() || grid.getLineIndex(cells.get(frame + 1)) != lineIndex) {
                Tag line = new Tag(TextFormatting.capitalize(lineName) + " " + lineNumber++, firstFrame, frame);
                List<Tag> facingTags = facings.createTags(line, lineIndex, lineCount);
                tags.addAll(facingTags.isEmpty() && tagLines ? List.of(line) : facingTags);
                firstFrame = frame + 1;
            }
        }
        return tags;
    }
}
