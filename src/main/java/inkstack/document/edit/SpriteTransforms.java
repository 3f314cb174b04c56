package inkstack.document.edit;

import inkstack.document.Cel;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.PreciseBounds;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.tile.TilemapTransforms;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.raster.Resampler;
import java.util.List;
import java.util.function.UnaryOperator;

/** Resizes, scales, rotates and flips the whole canvas, including cels, regions and the pivot. */
public final class SpriteTransforms {
    /** Files store a cel's position as signed 16-bit values. */
    private static final int MAX_CEL_SPAN = Short.MAX_VALUE;

    private SpriteTransforms() {}

    /** Makes {@code area} the new canvas. Pixels outside it are preserved. */
    public static Sprite resizeCanvas(Sprite sprite, Rect area) {
        Sprite resizedSprite = sprite.withSize(area.width(), area.height());
        UnaryOperator<Rect> translation = rect -> rect.translate(-area.x(), -area.y());
        return transformAnnotations(resizedSprite, translation)
                .withGrid(translation.apply(sprite.grid()))
                .mapLayers(layer -> layer.withCels(layer.cels().map(cel -> {
                    Cel movedCel = cel.withPosition(cel.x() - area.x(), cel.y() - area.y());
                    return layer.hasFlag(Layer.Flag.BACKGROUND)
                            ? CelEdits.toBackgroundCel(resizedSprite, movedCel)
                            : movedCel;
                })));
    }

    /**
     * Returns the bounding rectangle of the opaque canvas pixels in all layers and frames. On a background layer, the
     * color of the top-left pixel counts as transparent.
     */
    public static Rect computeOpaqueBounds(Sprite sprite) {
        Rect opaqueBounds = Rect.EMPTY;
        for (Layer layer : sprite.getAllLayers()) {
            for (Cel cel : layer.cels().getDistinctCels()) {
                if (opaqueBounds.contains(cel.getBounds().intersect(sprite.getBounds()))
                        && !layer.hasFlag(Layer.Flag.BACKGROUND)) {
                    continue;
                }
                IndexedImage canvasPixels = cel.getPixels(sprite.getBounds());
                opaqueBounds = opaqueBounds.union(
                        (layer.hasFlag(Layer.Flag.BACKGROUND) ? makeCornerColorTransparent(canvasPixels) : canvasPixels)
                                .computeOpaqueBounds());
            }
        }
        return opaqueBounds;
    }

    private static IndexedImage makeCornerColorTransparent(IndexedImage image) {
        int cornerColor = image.getTrueColor(0, 0);
        if (cornerColor == IndexedImage.NO_TRUE_COLOR) {
            return image.withTransparentIndex(image.get(0, 0));
        }
        IndexedImage.Builder builder = IndexedImage.builder(image.getWidth(), image.getHeight(), 0);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                builder.set(x, y, image.getTrueColor(x, y) == cornerColor ? 0 : 1);
            }
        }
        return builder.build();
    }

    public static Sprite trim(Sprite sprite) {
        Rect opaqueBounds = computeOpaqueBounds(sprite);
        if (opaqueBounds.isEmpty()) {
            throw new InvalidRequestException("cannot trim an empty sprite");
        }
        return resizeCanvas(sprite, opaqueBounds);
    }

    /** Like {@link #resample}, but throws {@code InvalidRequestException} if the result would be too large to save. */
    public static Sprite scale(Sprite sprite, int width, int height) {
        SpriteLimits.requireSize(width, height);
        requireCelsFit(sprite, width, height);
        return resample(sprite, width, height);
    }

    /**
     * Scales with nearest-neighbor sampling, which adds no colors. All layers sample the same grid, so they stay
     * aligned.
     */
    public static Sprite resample(Sprite sprite, int width, int height) {
        SpriteLimits.requireSize(width, height);
        UnaryOperator<Rect> scaling = rect -> {
            int left = scaleEdge(rect.x(), sprite.width(), width);
            int top = scaleEdge(rect.y(), sprite.height(), height);
            return new Rect(
                    left,
                    top,
                    scaleEdge(rect.getRight(), sprite.width(), width) - left,
                    scaleEdge(rect.getBottom(), sprite.height(), height) - top);
        };
        Sprite scaledSprite = TilemapTransforms.scaleTilemaps(sprite, width, height)
                .mapImageCels(cel -> {
                    Rect target = scaling.apply(cel.getBounds());
                    if (target.isEmpty()) {
                        return cel.withImage(
                                IndexedImage.createBlank(1, 1, cel.image().getTransparentIndex()));
                    }
                    int[] columns = Resampler.computeSourceCoordinates(
                            sprite.width(), width, target.x(), target.width(), cel.x());
                    int[] rows = Resampler.computeSourceCoordinates(
                            sprite.height(), height, target.y(), target.height(), cel.y());
                    return PreciseBounds.of(cel)
                            .scaleBy((double) width / sprite.width(), (double) height / sprite.height())
                            .applyTo(cel.withImage(Resampler.sample(cel.image(), columns, rows))
                                    .withPosition(target.x(), target.y()));
                });
        return transformAnnotations(scaledSprite, scaling).withSize(width, height);
    }

    public static Sprite applyOrientation(Sprite sprite, Orientation orientation) {
        UnaryOperator<Rect> transform = rect -> orientation.apply(rect, sprite.width(), sprite.height());
        Rect canvas = transform.apply(sprite.getBounds());
        Sprite orientedSprite = TilemapTransforms.orientTilemaps(sprite, orientation)
                .mapImageCels(cel -> {
                    Rect target = transform.apply(cel.getBounds());
                    return PreciseBounds.of(cel)
                            .applyOrientation(orientation, sprite.width(), sprite.height())
                            .applyTo(cel.withImage(orientation.apply(cel.image()))
                                    .withPosition(target.x(), target.y()));
                });
        return transformAnnotations(orientedSprite, transform).withSize(canvas.width(), canvas.height());
    }

    private static void requireCelsFit(Sprite sprite, int width, int height) {
        for (Layer layer : sprite.getAllLayers()) {
            for (Cel cel : layer.cels().getDistinctCels()) {
                Rect extent = cel.getBounds().union(sprite.getBounds());
                if ((long) extent.width() * width / sprite.width() > MAX_CEL_SPAN
                        || (long) extent.height() * height / sprite.height() > MAX_CEL_SPAN) {
                    throw new InvalidRequestException(
                            "“" + layer.name()
                                    + "” extends so far outside the canvas that it would be too large to save; choose a smaller size");
                }
            }
        }
    }

    /** Returns the first target pixel whose center samples at or after the source {@code edge}. */
    private static int scaleEdge(int edge, int sourceSize, int targetSize) {
        return (int) Math.ceilDiv(2L * edge * targetSize - sourceSize, 2L * sourceSize);
    }

    /** Transforms the regions and the pivot. */
    private static Sprite transformAnnotations(Sprite sprite, UnaryOperator<Rect> transform) {
        List<Region> regions = sprite.regions().stream()
                .map(region -> region.withKeys(region.keys().stream()
                        .map(key -> transformKey(key, transform))
                        .toList()))
                .toList();
        return sprite.withRegions(regions)
                .withPivot(sprite.getPivot()
                        .map(pivot -> getTopLeft(transform.apply(toEmptyRect(pivot))))
                        .orElse(null));
    }

    private static Region.Key transformKey(Region.Key key, UnaryOperator<Rect> transform) {
        Rect bounds = transform.apply(key.bounds());
        UnaryOperator<Rect> relativeTransform = rect -> transform
                .apply(rect.translate(key.bounds().x(), key.bounds().y()))
                .translate(-bounds.x(), -bounds.y());
        return new Region.Key(
                key.frame(),
                bounds,
                key.center() == null ? null : relativeTransform.apply(key.center()),
                key.pivot() == null ? null : getTopLeft(relativeTransform.apply(toEmptyRect(key.pivot()))));
    }

    private static Rect toEmptyRect(Point point) {
        return new Rect(point.x(), point.y(), 0, 0);
    }

    private static Point getTopLeft(Rect rect) {
        return new Point(rect.x(), rect.y());
    }
}
