package inkstack.export.sheet;

import inkstack.document.InvalidRequestException;
import inkstack.export.ExportField;
import inkstack.export.ExportPart;
import inkstack.export.PlaybackSequence;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.SharedPaletteBuilder;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.raster.SurfaceMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays out the frames of one or more parts on pages. */
final class SpriteSheetBuilder {

    private final List<ExportPart> parts;
    private final ParameterTexts options;
    private final PackingSettings settings;
    private final SheetLayout layout;
    private final SheetFrames frames;
    private final List<EncodableImage> images;

    private SpriteSheetBuilder(List<ExportPart> parts, List<FrameSurfaces.Entry> surfaces, ParameterTexts options) {
        this.parts = parts;
        this.options = options;
        settings = PackingSettings.of(options);
        layout = options.get(SheetOptions.LAYOUT);
        frames = new SheetFrames(parts, surfaces, options.get(SheetOptions.TRIM), options.get(SheetOptions.MERGE));
        images = frames.getImages();
    }

    /** Builds a sheet without maps. */
    static SpriteSheet build(List<ExportPart> parts, ParameterTexts options) {
        return build(parts, List.of(), options);
    }

    /** {@code surfaces} is the result of {@link FrameSurfaces#computeEntries}. */
    static SpriteSheet build(List<ExportPart> parts, List<FrameSurfaces.Entry> surfaces, ParameterTexts options) {
        return new SpriteSheetBuilder(parts, surfaces, options).build();
    }

    private SpriteSheet build() {
        FrameRotation rotation = FrameRotation.findBest(
                computeBoxes(), findRotatableImages()::get, this::arrangeBoxes, this::computePageSize);
        List<PixelSize> boxes = rotation.boxes();
        List<List<PackedRectangle>> pageLayouts = rotation.pageLayouts();
        boolean needsTransparency = hasEmptySpace(pageLayouts, boxes);
        List<EncodableImage> unified = SharedPaletteBuilder.unify(images, needsTransparency);
        boolean indexed = SharedPaletteBuilder.isShared(unified, needsTransparency);
        List<SheetPage> pages = new ArrayList<>();
        Map<Integer, SpriteSheet.Cell> firstCells = new HashMap<>();
        for (List<PackedRectangle> page : pageLayouts) {
            List<EncodableImage> pageImages = new ArrayList<>();
            List<SurfaceMap> pageSurfaces = new ArrayList<>();
            List<Rect> areas = new ArrayList<>();
            List<Orientation> orientations = new ArrayList<>();
            for (PackedRectangle placement : page) {
                EncodableImage image = unified.get(placement.boxIndex());
                Rect area = settings.computeFrameBounds(placement.position(), image.getWidth(), image.getHeight());
                pageImages.add(image);
                if (!frames.getSurfaces().isEmpty()) {
                    pageSurfaces.add(frames.getSurfaces().get(placement.boxIndex()));
                }
                boolean isRotated = rotation.rotatedImages().get(placement.boxIndex());
                orientations.add(isRotated ? options.get(SheetOptions.FORMAT).getRotation() : Orientation.UPRIGHT);
                areas.add(
                        isRotated
                                ? new Rect(area.x(), area.y(), /* width= */ area.height(), /* height= */ area.width())
                                : area);
                firstCells.putIfAbsent(
                        placement.boxIndex(), new SpriteSheet.Cell(pages.size(), area, Point.ORIGIN, isRotated));
            }
            PixelSize size = computePageSize(page, boxes);
            pages.add(new SheetPage(
                    size.width(),
                    size.height(),
                    pageImages,
                    pageSurfaces,
                    orientations,
                    areas,
                    settings.extrude(),
                    indexed));
        }
        return new SpriteSheet(pages, buildPartFrames(firstCells));
    }

    /** Engines cannot slice a rotated texture, so a frame with a nine-patch stays upright. */
    private BitSet findRotatableImages() {
        BitSet rotatableImages = new BitSet();
        if (options.get(SheetOptions.ROTATE)) {
            rotatableImages.set(0, images.size());
            Iterator<Integer> imageIndices = frames.getImageIndices().iterator();
            for (ExportPart part : parts) {
                for (int frame = 0; frame < part.sprite().getFrameCount(); frame++) {
                    int imageIndex = imageIndices.next();
                    if (!NinePatch.findAll(part.sprite(), frame).isEmpty()) {
                        rotatableImages.clear(imageIndex);
                    }
                }
            }
        }
        return rotatableImages;
    }

    /** Returns the placements of each page. A fixed width wraps rows, and a fixed height wraps columns. */
    private List<List<PackedRectangle>> arrangeBoxes(List<PixelSize> boxes) {
        int maxWidth = computeMaxExtent(SheetOptions.WIDTH);
        int maxHeight = computeMaxExtent(SheetOptions.HEIGHT);
        boolean hasWidth = options.get(SheetOptions.WIDTH) > 0;
        boolean hasHeight = options.get(SheetOptions.HEIGHT) > 0;
        if (layout == SheetLayout.PACKED && !hasWidth && !hasHeight) {
            return RectanglePacker.pack(boxes, settings);
        }
        boolean isTransposed = layout == SheetLayout.BY_COLUMNS
                || (layout == SheetLayout.PACKED && !hasWidth)
                || (layout == SheetLayout.COLUMN && hasHeight);
        if (!isTransposed) {
            return arrangeRows(boxes, maxWidth, maxHeight);
        }
        List<PixelSize> transposedBoxes = boxes.stream()
                .map(box -> new PixelSize(/* width= */ box.height(), /* height= */ box.width()))
                .toList();
        return arrangeRows(transposedBoxes, maxHeight, maxWidth).stream()
                .map(page -> page.stream()
                        .map(placement -> new PackedRectangle(
                                placement.boxIndex(),
                                new Point(
                                        placement.position().y(),
                                        placement.position().x())))
                        .toList())
                .toList();
    }

    private List<List<PackedRectangle>> arrangeRows(List<PixelSize> boxes, int maxWidth, int maxHeight) {
        return layout == SheetLayout.PACKED
                ? List.of(RectanglePacker.packToWidth(boxes, settings, maxWidth, maxHeight))
                : ShelfPacker.pack(computeRows(boxes), boxes, maxWidth, settings.getMaxExtent());
    }

    private int computeMaxExtent(Parameter<Integer> fixedSide) {
        return options.get(fixedSide) > 0 ? settings.computeExtent(options.get(fixedSide)) : settings.getMaxExtent();
    }

    /** Throws {@link InvalidRequestException} if the boxes exceed a fixed width or height. */
    private PixelSize computePageSize(List<PackedRectangle> page, List<PixelSize> boxes) {
        PixelSize usedSize = PackedRectangle.computeUsedSize(page, boxes);
        return new PixelSize(
                computePageSide(SheetOptions.WIDTH, usedSize.width()),
                computePageSide(SheetOptions.HEIGHT, usedSize.height()));
    }

    private int computePageSide(Parameter<Integer> fixedSide, int usedExtent) {
        int side = options.get(fixedSide);
        if (side > 0 && usedExtent > settings.computeExtent(side)) {
            throw new InvalidRequestException("the frames need a sheet " + fixedSide.key() + " of "
                    + (side + usedExtent - settings.computeExtent(side)) + " pixels; expected at most " + side);
        }
        return side > 0 ? side : settings.computePageSide(usedExtent);
    }

    /** Returns whether any page has a pixel that no image or extrusion covers. */
    private boolean hasEmptySpace(List<List<PackedRectangle>> pageLayouts, List<PixelSize> boxes) {
        long emptyArea = 0;
        for (List<PackedRectangle> page : pageLayouts) {
            emptyArea += computePageSize(page, boxes).getArea();
            for (PackedRectangle placement : page) {
                Rect covered = images.get(placement.boxIndex()).getBounds().grow(settings.extrude());
                emptyArea -= (long) covered.width() * covered.height();
            }
        }
        return emptyArea > 0;
    }

    private List<PixelSize> computeBoxes() {
        List<PixelSize> boxes = new ArrayList<>();
        Rect maxBounds = Rect.EMPTY;
        for (EncodableImage image : images) {
            boxes.add(settings.computeBoxSize(image.getWidth(), image.getHeight()));
            maxBounds = maxBounds.union(image.getBounds());
        }
        return layout == SheetLayout.GRID
                ? Collections.nCopies(boxes.size(), settings.computeBoxSize(maxBounds.width(), maxBounds.height()))
                : boxes;
    }

    private List<List<Integer>> computeRows(List<PixelSize> boxes) {
        if (layout == SheetLayout.TAGS) {
            return computeRowsByTag();
        }
        boolean isByRows = layout == SheetLayout.BY_ROWS;
        int lineLength = options.get(isByRows ? SheetOptions.COLUMNS : SheetOptions.ROWS);
        if ((isByRows || layout == SheetLayout.BY_COLUMNS)
                && lineLength == 0
                && options.get(isByRows ? SheetOptions.WIDTH : SheetOptions.HEIGHT) == 0) {
            return computeRowsByPart();
        }
        int columnCount = switch (layout) {
            case ROW -> boxes.size();
            case COLUMN -> options.get(SheetOptions.HEIGHT) > 0 ? boxes.size() : 1;
            case BY_ROWS, BY_COLUMNS -> lineLength > 0 ? lineLength : boxes.size();
            default -> computeGridColumnCount(boxes.getFirst());
        };
        List<List<Integer>> rows = new ArrayList<>();
        for (int box = 0; box < boxes.size(); box++) {
            if (box % columnCount == 0) {
                rows.add(new ArrayList<>());
            }
            rows.get(box / columnCount).add(box);
        }
        return rows;
    }

    private int computeGridColumnCount(PixelSize cell) {
        int requestedCount = options.get(SheetOptions.COLUMNS);
        int maxCount = Math.max(1, computeMaxExtent(SheetOptions.WIDTH) / cell.width());
        if (requestedCount > 0 || options.get(SheetOptions.WIDTH) > 0) {
            return requestedCount > 0 ? Math.min(maxCount, requestedCount) : maxCount;
        }
        return options.get(SheetOptions.HEIGHT) > 0
                ? Math.ceilDiv(images.size(), Math.max(1, computeMaxExtent(SheetOptions.HEIGHT) / cell.height()))
                : Math.min(maxCount, (int) Math.ceil(Math.sqrt(images.size())));
    }

    /** Returns one row for each run of parts with equal field values. A merged image is in the first row that uses it. */
    private List<List<Integer>> computeRowsByPart() {
        List<List<Integer>> rows = new ArrayList<>();
        Iterator<Integer> imageIndices = frames.getImageIndices().iterator();
        Set<Integer> addedImages = new HashSet<>();
        for (int index = 0; index < parts.size(); index++) {
            if (index == 0
                    || !parts.get(index)
                            .fieldValues()
                            .equals(parts.get(index - 1).fieldValues())) {
                rows.add(new ArrayList<>());
            }
            for (int frame = 0; frame < parts.get(index).sprite().getFrameCount(); frame++) {
                int imageIndex = imageIndices.next();
                if (addedImages.add(imageIndex)) {
                    rows.getLast().add(imageIndex);
                }
            }
        }
        return rows;
    }

    /** Returns one row per tag. A frame in two tags appears in both rows unless duplicates are merged. */
    private List<List<Integer>> computeRowsByTag() {
        List<List<Integer>> rows = new ArrayList<>();
        Set<Integer> addedImages = new HashSet<>();
        int firstFrame = 0;
        for (ExportPart part : parts) {
            List<Integer> imageIndices = frames.getImageIndices()
                    .subList(firstFrame, firstFrame + part.sprite().getFrameCount());
            firstFrame += imageIndices.size();
            Stream.concat(
                            part.sprite().tags().stream().map(tag -> imageIndices.subList(tag.from(), tag.to() + 1)),
                            Stream.of(PlaybackSequence.findUntaggedFrames(part.sprite()).stream()
                                    .map(imageIndices::get)
                                    .toList()))
                    .forEach(row -> rows.add(row.stream()
                            .filter(imageIndex -> addedImages.add(imageIndex) || !options.get(SheetOptions.MERGE))
                            .toList()));
        }
        return rows;
    }

    private List<SpriteSheet.PartFrames> buildPartFrames(Map<Integer, SpriteSheet.Cell> firstCells) {
        List<ExportField> distinguishingFields = findDistinguishingFields();
        FrameNameTemplate nameTemplate = new FrameNameTemplate(options.get(SheetOptions.FRAME_NAMES), parts);
        List<SpriteSheet.PartFrames> partFrames = new ArrayList<>();
        int sheetFrameIndex = 0;
        for (ExportPart part : parts) {
            List<SpriteSheet.Cell> cells = new ArrayList<>();
            for (int frame = 0; frame < part.sprite().getFrameCount(); frame++, sheetFrameIndex++) {
                SpriteSheet.Cell cell = Objects.requireNonNull(
                        firstCells.get(frames.getImageIndices().get(sheetFrameIndex)));
                cells.add(new SpriteSheet.Cell(
                        cell.pageIndex(), cell.area(), frames.getOffset(sheetFrameIndex), cell.isRotated()));
            }
            partFrames.add(
                    new SpriteSheet.PartFrames(part, formatPrefix(part, distinguishingFields), cells, nameTemplate));
        }
        return partFrames;
    }

    /**
     * Returns the fields whose values differ between parts. Phaser's animation names are global, so it always includes
     * outfit, variant and layer.
     */
    private List<ExportField> findDistinguishingFields() {
        boolean hasGlobalNames = options.get(SheetOptions.FORMAT) == SheetFormat.PHASER;
        List<ExportField> distinguishingFields = new ArrayList<>();
        for (ExportField field :
                List.of(ExportField.NAME, ExportField.OUTFIT, ExportField.VARIANT, ExportField.LAYER)) {
            Set<@Nullable String> names = new HashSet<>();
            for (ExportPart part : parts) {
                names.add(getFieldValue(part, field));
            }
            if (names.size() > 1 || (hasGlobalNames && field != ExportField.NAME)) {
                distinguishingFields.add(field);
            }
        }
        return distinguishingFields;
    }

    /** Inputs in different directories may share a name, so the path takes its role. */
    private static @Nullable String getFieldValue(ExportPart part, ExportField field) {
        return field == ExportField.NAME ? part.getPath() : part.fieldValues().get(field);
    }

    private static String formatPrefix(ExportPart part, List<ExportField> distinguishingFields) {
        StringBuilder prefix = new StringBuilder();
        for (ExportField field : distinguishingFields) {
            String name = getFieldValue(part, field);
            prefix.append(name == null ? "" : name + "/");
        }
        return prefix.toString();
    }
}
