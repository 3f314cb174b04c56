package inkstack.modeling.solid;

import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.palette.BackgroundLayerConversion;
import inkstack.document.stack.SpriteStacks;
import inkstack.modeling.VoxelGrid;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Reads the views that a sprite holds, and builds their solid. A view is a region or a top-level layer with the name
 * of a {@link DrawnView}. A region shows all visible layers; a layer, even a hidden one, is trimmed to its drawing or,
 * if there is one, to the region of its name.
 */
public final class DrawnViews {
    private DrawnViews() {}

    /** Returns the views that {@code sprite} names; none for a stack. */
    public static Set<DrawnView> findViews(Sprite sprite) {
        Set<DrawnView> views = EnumSet.noneOf(DrawnView.class);
        if (!SpriteStacks.isStack(sprite)) {
            for (DrawnView view : DrawnView.values()) {
                if (findLayer(sprite, view).isPresent()
                        || findRegion(sprite, view).isPresent()) {
                    views.add(view);
                }
            }
        }
        return views;
    }

    /** Returns whether {@code sprite} names two views that are not opposite, and so give all three dimensions. */
    public static boolean definesSolid(Sprite sprite) {
        return spansAllAxes(findViews(sprite));
    }

    /** Returns whether {@code region} is one of the views of a sprite that {@link #definesSolid}. */
    public static boolean isViewRegion(Sprite sprite, Region region) {
        return Arrays.stream(DrawnView.values()).anyMatch(view -> view.matchesName(region.name()))
                && definesSolid(sprite);
    }

    static boolean spansAllAxes(Set<DrawnView> views) {
        return !views.isEmpty()
                && views.stream().map(DrawnView::getDepthAxis).distinct().count() > 1;
    }

    /**
     * Returns the solid of every frame as a stack. Each dimension is the largest that a view has; a smaller view is
     * centered, and aligned with the bottom slice. A view that is blank in a frame does not limit that frame.
     *
     * @throws InvalidRequestException if the views give no solid, or one that exceeds {@link VoxelGrid#requireSize}
     */
    public static Sprite buildStack(Sprite source) {
        return buildStack(
                source, IntStream.range(0, source.getFrameCount()).boxed().toList());
    }

    /** Like {@link #buildStack(Sprite)}, but returns a stack of the one frame {@code frame}. */
    public static Sprite buildFrame(Sprite source, int frame) {
        return buildStack(source, List.of(frame));
    }

    private static Sprite buildStack(Sprite source, List<Integer> frames) {
        if (!definesSolid(source)) {
            throw new InvalidRequestException(
                    "the sprite has no views; expected layers or regions with two of the names Side, Front and Top");
        }
        Sprite sprite = BackgroundLayerConversion.withoutBackground(source);
        Map<DrawnView, Rect> areas = new EnumMap<>(DrawnView.class);
        int[] sizes = {1, 1, 1};
        for (DrawnView view : findViews(sprite)) {
            Rect area = findRegion(sprite, view)
                    .map(region -> region.getKeyAt(0).bounds())
                    .orElseGet(() -> SolidStacks.computeDrawnBounds(sprite, listLayers(sprite, view)));
            areas.put(view, area);
            sizes[view.getColumnAxis()] = Math.max(sizes[view.getColumnAxis()], area.width());
            sizes[view.getRowAxis()] = Math.max(sizes[view.getRowAxis()], area.height());
        }
        VoxelGrid.requireSize(sizes[VoxelGrid.X], sizes[VoxelGrid.Y], sizes[VoxelGrid.Z], frames.size());
        return SolidStacks.createStack(sprite, frames, frame -> {
            Map<DrawnView, IndexedImage> images = new EnumMap<>(DrawnView.class);
            areas.forEach((view, area) -> images.put(view, renderView(sprite, frame, view, area, sizes)));
            images.values().removeIf(image -> image.computeOpaqueBounds().isEmpty());
            return ViewIntersection.computeSlices(images, sizes, sprite.transparentIndex());
        });
    }

    private static IndexedImage renderView(Sprite sprite, int frame, DrawnView view, Rect area, int[] sizes) {
        int width = sizes[view.getColumnAxis()];
        int height = sizes[view.getRowAxis()];
        IndexedImage.Builder image = IndexedImage.builder(width, height, sprite.transparentIndex());
        if (!area.isEmpty()) {
            image.draw(
                    Composition.of(sprite, listLayers(sprite, view), frame).renderLossless(area),
                    (width - area.width()) / 2,
                    (height - area.height()) / (view.getRowAxis() == VoxelGrid.Z ? 1 : 2));
        }
        return image.build();
    }

    private static List<Layer> listLayers(Sprite sprite, DrawnView view) {
        return findLayer(sprite, view)
                .map(layer -> List.of(layer.withFlag(Layer.Flag.HIDDEN, false)))
                .orElse(sprite.layers());
    }

    private static Optional<Layer> findLayer(Sprite sprite, DrawnView view) {
        return sprite.layers().stream()
                .filter(layer -> view.matchesName(layer.name()) && !layer.hasFlag(Layer.Flag.REFERENCE))
                .findFirst();
    }

    private static Optional<Region> findRegion(Sprite sprite, DrawnView view) {
        return sprite.regions().stream()
                .filter(region -> view.matchesName(region.name()))
                .findFirst();
    }
}
