package inkstack.paint;

import inkstack.document.Cel;
import inkstack.document.CelPixels;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;

/**
 * A pixel operation applied to many cels in parallel. Linked cels are processed once and stay linked.
 *
 * @param margin the number of pixels beyond a cel's bounds that the operation may draw
 * @param operation must preserve the image size
 */
public record CelFilter(int margin, PixelOperation operation) {
    /** Transforms the pixels of one cel. */
    @FunctionalInterface
    public interface PixelOperation {
        /** Returns the filtered image. {@code canvas} is the canvas bounds relative to the image's origin. */
        IndexedImage apply(IndexedImage image, Rect canvas);
    }

    /** Creates a filter that is independent of the cel's position. */
    public CelFilter(int margin, UnaryOperator<IndexedImage> operation) {
        this(margin, (image, _) -> operation.apply(image));
    }

    public static CelFilter ofColorReplacement(int sourceIndex, int targetIndex, int transparentIndex) {

        return new CelFilter(
                sourceIndex == transparentIndex ? SpriteLimits.MAX_DIMENSION : 0,
                image -> replaceIndex(image, sourceIndex, targetIndex));
    }

    /**
     * Creates an outline filter. On an opaque layer, the shape is every pixel other than {@code backgroundIndex};
     * {@link IndexedImage#OPAQUE} leaves such layers unchanged.
     */
    public static CelFilter ofOutline(OutlineFilter outline, int backgroundIndex) {
        return new CelFilter(outline.inside() ? 0 : 1, image -> {
            int emptyIndex =
                    image.getTransparentIndex() == IndexedImage.OPAQUE ? backgroundIndex : image.getTransparentIndex();
            return emptyIndex == IndexedImage.OPAQUE ? image : outline.applyTo(image, emptyIndex);
        });
    }

    /**
     * Like {@link #ofOutline(OutlineFilter, int)}, for tiled mode: the outline wraps around the canvas edges, and
     * pixels outside the canvas are unchanged.
     */
    public static CelFilter ofOutline(OutlineFilter outline, int backgroundIndex, WrapAround wrap) {
        CelFilter unwrapped = ofOutline(outline, backgroundIndex);
        if (!wrap.wrapsX() && !wrap.wrapsY()) {
            return unwrapped;
        }
        return new CelFilter(SpriteLimits.MAX_DIMENSION, (image, canvas) -> {
            IndexedImage tile = image.crop(canvas);
            Rect innerBounds = tile.getBounds().translate(wrap.wrapsX() ? 1 : 0, wrap.wrapsY() ? 1 : 0);
            IndexedImage outlined = unwrapped
                    .operation
                    .apply(wrap.addWrappedBorder(tile), innerBounds)
                    .crop(innerBounds);
            return image.toBuilder().paste(outlined, canvas.x(), canvas.y()).build();
        });
    }

    private static IndexedImage replaceIndex(IndexedImage image, int sourceIndex, int targetIndex) {
        Ink ink = Ink.ofReplacement(sourceIndex, targetIndex);
        IndexedImage.Builder result = image.toBuilder();
        byte[] row = RowBitmasks.createPaddedRow(image.getWidth());
        Arrays.fill(row, (byte) ~sourceIndex);
        for (int y = 0; y < image.getHeight(); y++) {
            if (sourceIndex == image.getTransparentIndex() || !image.isRowKnownTransparent(y)) {
                image.copyRow(0, y, image.getWidth(), row, 0);
                if (RowBitmasks.containsIndex(row, sourceIndex)) {
                    ink.paint(result.getRow(y), y, 0, image.getWidth());
                }
            }
        }
        return result.build();
    }

    /** Filters the cels of the given layers and frames, restricted to {@code selection} unless it is empty. */
    public Sprite applyTo(Sprite sprite, Collection<Integer> layerIds, IntPredicate frameFilter, Mask selection) {
        Set<Integer> selectedIds = new HashSet<>(layerIds);
        Sprite result = sprite.mapImageCels(
                layer -> selectedIds.contains(layer.id()), frameFilter, cel -> applyTo(cel, sprite, selection));
        for (Layer layer : sprite.getLayersById(layerIds)) {
            if (layer.kind() == Layer.Kind.TILEMAP) {
                for (int frame : layer.cels().findFirstFrames(frameFilter)) {
                    IndexedImage original = CelPixels.read(sprite, layer, frame);
                    result = CelPixels.writeChanges(
                            result,
                            layer.id(),
                            frame,
                            original,
                            applyWithinSelection(selection, original, Point.ORIGIN, sprite.getBounds()));
                }
            }
        }
        return result.equals(sprite) ? sprite : result;
    }

    private Cel applyTo(Cel cel, Sprite sprite, Mask selection) {
        Cel expanded = cel.expandToCover(
                cel.getBounds().grow(margin).intersect(sprite.getBounds()), sprite.transparentIndex());
        IndexedImage filtered = applyWithinSelection(
                selection, expanded.image(), new Point(expanded.x(), expanded.y()), sprite.getBounds());
        return filtered.equals(expanded.image()) ? cel : expanded.withImage(filtered);
    }

    private IndexedImage applyWithinSelection(Mask selection, IndexedImage image, Point origin, Rect canvas) {
        IndexedImage filtered = operation.apply(image, canvas.translate(-origin.x(), -origin.y()));
        if (selection.isEmpty()) {
            return filtered;
        }
        // Without a transparent index, drawing also copies the pixels that the filter erased.
        IndexedImage opaqueImage = filtered.withTransparentIndex(IndexedImage.OPAQUE);
        IndexedImage.Builder builder = image.toBuilder();
        selection
                .translate(-origin.x(), -origin.y())
                .forEachSpan((y, left, right) -> builder.drawSpan(opaqueImage, 0, 0, y, left, right));
        return builder.build();
    }
}
