package inkstack.editor.scene.tools;

import inkstack.color.Argb;
import inkstack.document.AnimationFrame;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.document.stack.SliceLayoutDetector;
import inkstack.document.stack.SliceSheetLayout;
import inkstack.editor.scene.tools.SheetSelection.FacingLayout;
import inkstack.export.sheetimport.FacingPreset;
import inkstack.export.sheetimport.GridImportOptions;
import inkstack.export.sheetimport.SheetGrid;
import inkstack.export.sheetimport.SheetGridDetector;
import inkstack.io.core.FileNames;
import inkstack.io.encode.EncodableImage;
import inkstack.parameter.Size;
import inkstack.raster.ArgbImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scenegraph.asset.SpriteKind;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses how a sprite is placed: by its {@link SpriteKind}, unless it is a sheet of slices or of animation frames. */
public final class SheetAnalyzer {
    private static final int MIN_FRAME_WIDTH = 8;
    private static final int MIN_SLICE_COUNT = 6;
    private static final int MIN_STRIP_ASPECT_RATIO = 5;

    /** The fraction of their combined silhouette that two frames of one character share. */
    private static final double MIN_FRAME_OVERLAP = 0.5;

    /** The fraction of their texels in which a left facing equals the mirror image of the right one. */
    private static final double MIN_MIRROR_MATCH = 0.75;

    /** The frames of a walk, in a sheet whose further frames are other poses. */
    private static final int WALK_FRAME_COUNT = 4;

    private static final int FACING_COUNT = 4;

    private SheetAnalyzer() {}

    /** Returns the default selection in the sprite of the absolute path {@code file}. May be called on any thread. */
    public static SheetSelection analyzeSprite(Path file, Sprite sprite) {
        SpriteKind kind = SpriteKind.classify(sprite);
        AssetNodeKind nodeKind = switch (kind) {
            case STACK -> AssetNodeKind.STACK;
            case TILE, MAP -> AssetNodeKind.FLOOR;
            case CHARACTER, DIMETRIC_TILE, HEXAGONAL_TILE -> AssetNodeKind.BILLBOARD;
        };
        boolean hasSliceLayers =
                kind == SpriteKind.STACK || sprite.getAllLayers().size() > 1;
        SheetSelection fullSelection = new SheetSelection(
                        file,
                        Composition.of(sprite, 0).renderArgb(),
                        Size.NONE,
                        sprite.getBounds(),
                        nodeKind,
                        hasSliceLayers ? SheetSelection.SliceOrder.LAYERS : SheetSelection.SliceOrder.BOTTOM_CELL_FIRST,
                        FacingLayout.NONE)
                .withCellSize(new Size(sprite.grid().width(), sprite.grid().height()));
        if (kind == SpriteKind.STACK || sprite.getFrameCount() > 1 || fullSelection.isOpaque(fullSelection.area())) {
            return fullSelection;
        }
        return findSlices(fullSelection, sprite)
                .or(() -> findAnimation(fullSelection))
                .orElse(fullSelection);
    }

    /** Returns the options that split {@code sheet} into frames, with the facings of a character. May be called on any thread. */
    public static GridImportOptions suggestImport(String baseName, Sprite sheet) {
        SheetSelection selection = analyzeSprite(Path.of(FileNames.sanitize(baseName) + ".png"), sheet);
        FacingLayout layout = selection.facingLayout();
        SheetGrid grid = selection.nodeKind() == AssetNodeKind.ANIMATION
                ? new SheetGrid(
                        selection.cellSize().width(), selection.cellSize().height(), 0, 0, 0, layout.byColumn())
                : SheetGridDetector.detect(EncodableImage.of(sheet, 0), baseName);
        FacingPreset facings = Stream.of(FacingPreset.values())
                .filter(preset -> preset.getFacings().stream()
                        .map(facing -> "walk-" + facing)
                        .toList()
                        .equals(layout.tags()))
                .min(Comparator.comparing(preset -> preset.isByColumns() != layout.byColumn()))
                .orElse(FacingPreset.NONE);
        return new GridImportOptions(
                grid, AnimationFrame.DEFAULT.durationMillis(), /* skipEmpty= */ true, /* tagLines= */ false, facings);
    }

    /** Accepts a column of slices, or a row of slices that are too different to be the frames of a character. */
    private static Optional<SheetSelection> findSlices(SheetSelection fullSelection, Sprite sprite) {
        if (Math.max(sprite.width(), sprite.height())
                < MIN_STRIP_ASPECT_RATIO * Math.min(sprite.width(), sprite.height())) {
            return Optional.empty();
        }
        SliceSheetLayout layout = SliceLayoutDetector.detectLayout(
                Composition.of(sprite, 0).indices(), FileNames.getBaseName(fullSelection.file()));
        SheetSelection stack = new SheetSelection(
                fullSelection.file(),
                fullSelection.image(),
                new Size(layout.width(), layout.height()),
                fullSelection.area(),
                AssetNodeKind.STACK,
                layout.topFirst()
                        ? SheetSelection.SliceOrder.TOP_CELL_FIRST
                        : SheetSelection.SliceOrder.BOTTOM_CELL_FIRST,
                FacingLayout.NONE);
        Rect cells = stack.getSheetCells();
        boolean isColumn = cells.width() == 1 && cells.height() >= MIN_SLICE_COUNT;
        boolean isRow = cells.height() == 1
                && cells.width() >= MIN_SLICE_COUNT
                && computeOverlap(stack, new Point(cells.width() / 2, 0)) < MIN_FRAME_OVERLAP;
        return isColumn || isRow ? Optional.of(stack) : Optional.empty();
    }

    /** Tries half the detected cell width first, since frames that touch in pairs are detected as one. */
    private static Optional<SheetSelection> findAnimation(SheetSelection fullSelection) {
        SheetGrid grid = SheetGridDetector.detect(
                EncodableImage.of(fullSelection.image()), FileNames.getBaseName(fullSelection.file()));
        return IntStream.of(2, 1)
                .filter(divisor -> grid.width() % divisor == 0 && grid.width() / divisor >= MIN_FRAME_WIDTH)
                .mapToObj(divisor -> fullSelection
                        .withCellSize(new Size(grid.width() / divisor, grid.height()))
                        .withNodeKind(AssetNodeKind.ANIMATION))
                .flatMap(sheet -> selectFrames(sheet).stream())
                .findFirst();
    }

    /** Selects the walk in all facings, or else the first line of frames; empty if the cells are not frames. */
    private static Optional<SheetSelection> selectFrames(SheetSelection sheet) {
        Rect cells = sheet.getSheetCells();
        boolean runsDown = cells.width() == 1;
        Point second = toCell(1, runsDown);
        if (!cells.contains(second.x(), second.y())
                || !areCellsSeparate(sheet)
                || computeOverlap(sheet, second) < MIN_FRAME_OVERLAP) {
            return Optional.empty();
        }
        int frameCount = (int) IntStream.range(0, runsDown ? cells.height() : cells.width())
                .mapToObj(index -> toCell(index, runsDown))
                .takeWhile(cell -> sheet.countVisibleTexels(sheet.toTexels(CellTarget.toArea(cell))) > 0)
                .count();
        return selectFacings(sheet, false)
                .or(() -> selectFacings(sheet, true))
                .or(() -> Optional.of(sheet.selectCells(Point.ORIGIN, toCell(frameCount - 1, runsDown))));
    }

    /** Recognizes four rows or columns of facings by the adjacent two that are mirror images, which are left and right. */
    private static Optional<SheetSelection> selectFacings(SheetSelection sheet, boolean byColumn) {
        Rect cells = sheet.getSheetCells();
        int frameCount = byColumn ? cells.height() : cells.width();
        if ((byColumn ? cells.width() : cells.height()) != FACING_COUNT || frameCount < 2) {
            return Optional.empty();
        }
        int lastFrame = (byColumn ? Math.min(WALK_FRAME_COUNT, frameCount) : frameCount) - 1;
        Point lastCell = byColumn ? new Point(FACING_COUNT - 1, lastFrame) : new Point(lastFrame, FACING_COUNT - 1);
        return Stream.of(
                        List.of("walk-down", "walk-up", "walk-left", "walk-right"),
                        List.of("walk-down", "walk-left", "walk-right", "walk-up"))
                .filter(tags -> {
                    Point left = toCell(tags.indexOf("walk-left"), !byColumn);
                    Point right = toCell(tags.indexOf("walk-right"), !byColumn);
                    double mirrorMatch = computeMatch(sheet, left, right, true, true);
                    return mirrorMatch >= MIN_MIRROR_MATCH
                            && mirrorMatch > computeMatch(sheet, left, right, false, true);
                })
                .findFirst()
                .map(tags -> new SheetSelection(
                                sheet.file(),
                                sheet.image(),
                                sheet.cellSize(),
                                sheet.area(),
                                sheet.nodeKind(),
                                sheet.sliceOrder(),
                                new FacingLayout(tags, byColumn))
                        .selectCells(Point.ORIGIN, lastCell));
    }

    /** Returns the cell at {@code index} of the first column if {@code runsDown}, and otherwise of the first row. */
    private static Point toCell(int index, boolean runsDown) {
        return runsDown ? new Point(0, index) : new Point(index, 0);
    }

    /** Returns whether at most a quarter of the texels along the cell boundaries are visible on both sides. */
    private static boolean areCellsSeparate(SheetSelection sheet) {
        ArgbImage image = sheet.image();
        long boundaryCount = 0;
        long joinedCount = 0;
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                boolean startsColumn = x > 0 && x % sheet.cellSize().width() == 0;
                if (startsColumn || (y > 0 && y % sheet.cellSize().height() == 0)) {
                    int neighbor = startsColumn ? image.get(x - 1, y) : image.get(x, y - 1);
                    boundaryCount++;
                    joinedCount += Argb.alpha(image.get(x, y)) != 0 && Argb.alpha(neighbor) != 0 ? 1 : 0;
                }
            }
        }
        return 4 * joinedCount <= boundaryCount;
    }

    private static double computeOverlap(SheetSelection sheet, Point cell) {
        return computeMatch(sheet, Point.ORIGIN, cell, false, false);
    }

    /** Returns the fraction of the texels visible in either cell that are visible in both, or equal if {@code comparesColors}. */
    private static double computeMatch(
            SheetSelection sheet, Point firstCell, Point secondCell, boolean mirrors, boolean comparesColors) {
        Rect firstArea = sheet.toTexels(CellTarget.toArea(firstCell));
        Rect secondArea = sheet.toTexels(CellTarget.toArea(secondCell));
        int unionCount = 0;
        int sharedCount = 0;
        for (int y = 0; y < firstArea.height(); y++) {
            for (int x = 0; x < firstArea.width(); x++) {
                int first = sheet.image().get(firstArea.x() + x, firstArea.y() + y);
                int second = sheet.image()
                        .get(mirrors ? secondArea.getRight() - 1 - x : secondArea.x() + x, secondArea.y() + y);
                unionCount += Argb.alpha(first) != 0 || Argb.alpha(second) != 0 ? 1 : 0;
                sharedCount +=
                        Argb.alpha(first) != 0 && (comparesColors ? first == second : Argb.alpha(second) != 0) ? 1 : 0;
            }
        }
        return (double) sharedCount / Math.max(1, unionCount);
    }
}
