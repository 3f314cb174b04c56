package inkstack.modeling.solid;

import inkstack.document.CelTrack;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.palette.BackgroundLayerConversion;
import inkstack.document.palette.ColorImporter;
import inkstack.document.stack.SpriteStacks;
import inkstack.modeling.VoxelGrid;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Creates sprites that have a region for each view, which {@link DrawnViews} reads. */
public final class ViewSheets {
    /** Pixels around each region, which leave space for its caption. */
    private static final int GAP = 4;

    private ViewSheets() {}

    /** Returns an empty sheet with a side, a front and a top view, in the palette of {@code canvas}. Sizes are in voxels. */
    public static Sprite createBlank(Sprite canvas, int length, int width, int height) {
        VoxelGrid.requireSize(length, width, height, 1);
        return withRegions(
                canvas, EnumSet.of(DrawnView.SIDE, DrawnView.FRONT, DrawnView.TOP), new int[] {length, width, height});
    }

    /**
     * Returns a sheet of the flattened {@code drawings}. The one with the most frames, or else the first, gives its
     * palette and settings; the others' colors are appended, and their frames repeat.
     *
     * @throws InvalidRequestException if the drawings do not give all three dimensions, or disagree on one
     */
    public static Sprite combineDrawings(Map<DrawnView, Sprite> drawings) {
        if (!DrawnViews.spansAllAxes(drawings.keySet())) {
            throw new InvalidRequestException(
                    "expected at least two views that are not opposite, such as a side and a front");
        }
        Map<DrawnView, Sprite> orderedDrawings = new EnumMap<>(drawings);
        int[] sizes = computeSizes(orderedDrawings);
        Sprite base = BackgroundLayerConversion.withoutBackground(orderedDrawings.values().stream()
                .max(Comparator.comparingInt(Sprite::getFrameCount))
                .orElseThrow());
        VoxelGrid.requireSize(sizes[VoxelGrid.X], sizes[VoxelGrid.Y], sizes[VoxelGrid.Z], base.getFrameCount());
        Sprite sheet = withRegions(base, drawings.keySet(), sizes);
        ColorImporter importer = new ColorImporter(base);
        List<IndexedImage> images = new ArrayList<>();
        for (int frame = 0; frame < base.getFrameCount(); frame++) {
            IndexedImage.Builder image = IndexedImage.builder(sheet.width(), sheet.height(), base.transparentIndex());
            for (Map.Entry<DrawnView, Sprite> entry : orderedDrawings.entrySet()) {
                Composition composition = Composition.of(
                        entry.getValue(), frame % entry.getValue().getFrameCount());
                Rect area = getArea(entry.getKey(), sizes);
                image.draw(
                        importer.importImage(
                                composition.renderLossless(entry.getValue().getBounds()),
                                composition.getPalette(),
                                base.getFramePalette(frame),
                                false),
                        area.x(),
                        area.y());
            }
            images.add(image.build());
        }
        return importer.appendColorsTo(
                sheet.withLayers(List.of(Layer.createImageLayer(0, "Layer 1").withCels(CelTrack.ofImages(images))))
                        .withTilesets(List.of())
                        .withPivot(null));
    }

    private static int[] computeSizes(Map<DrawnView, Sprite> drawings) {
        int[] sizes = new int[3];
        Map<Integer, String> firstDescriptionByAxis = new HashMap<>();
        drawings.forEach((view, drawing) -> {
            for (int axis : new int[] {view.getColumnAxis(), view.getRowAxis()}) {
                int size = axis == view.getColumnAxis() ? drawing.width() : drawing.height();
                String description =
                        "the " + view.getKey() + " view's " + (axis == view.getColumnAxis() ? "width" : "height");
                if (firstDescriptionByAxis.putIfAbsent(axis, description) == null) {
                    sizes[axis] = size;
                } else if (sizes[axis] != size) {
                    throw new InvalidRequestException(description + " is " + size + "; expected " + sizes[axis]
                            + ", which is " + firstDescriptionByAxis.get(axis));
                }
            }
        });
        return sizes;
    }

    private static Sprite withRegions(Sprite base, Set<DrawnView> views, int[] sizes) {
        Rect bounds = views.stream().map(view -> getArea(view, sizes)).reduce(Rect.EMPTY, Rect::union);
        SpriteLimits.requireSize(bounds.getRight() + GAP, bounds.getBottom() + GAP);
        return SpriteStacks.withStackFlag(base, false)
                .withSize(bounds.getRight() + GAP, bounds.getBottom() + GAP)
                .withRegions(views.stream()
                        .sorted()
                        .map(view -> new Region(view.getLabel(), getArea(view, sizes)))
                        .toList());
    }

    /** The front shares the side's rows, and the top its columns. The three opposite views repeat that layout below. */
    private static Rect getArea(DrawnView view, int[] sizes) {
        boolean isOpposite = view == DrawnView.OTHER_SIDE || view == DrawnView.BACK || view == DrawnView.BOTTOM;
        return new Rect(
                GAP + (view.getColumnAxis() == VoxelGrid.Y ? sizes[VoxelGrid.X] + GAP : 0),
                GAP
                        + (view.getRowAxis() == VoxelGrid.Y ? sizes[VoxelGrid.Z] + GAP : 0)
                        + (isOpposite ? sizes[VoxelGrid.Z] + sizes[VoxelGrid.Y] + 2 * GAP : 0),
                sizes[view.getColumnAxis()],
                sizes[view.getRowAxis()]);
    }
}
