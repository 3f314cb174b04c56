package inkstack.ui.palette;

import inkstack.color.Palette;
import inkstack.document.Cel;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.stack.SpriteStacks;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.scenegraph.preview.views.TurntableRenderer;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.util.IdentityCache;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Supplies the images of a sprite to {@link PaletteThumbnailRenderer}. A stack is rendered at an angle, because its
 * sides are hidden from above.
 */
final class ThumbnailSource {
    private static final int YAW_DEGREES = 35;
    /** A larger stack takes too long to render between two strokes, so it is shown from above. */
    private static final long MAX_VOXEL_COUNT = 64 * 64 * 64;

    private static final IdentityCache<IndexedImage, Rect> IMAGE_BOUNDS = new IdentityCache<>();

    private final Sprite sprite;
    private final @Nullable TurntableRenderer turntable;
    private final Map<Integer, IndexedImage> frameCache = new HashMap<>();
    private final Map<Tag, Rect> boundsByTag = new HashMap<>();

    ThumbnailSource(Sprite sprite) {
        this.sprite = sprite;
        boolean renderAsStack = SpriteStacks.isStack(sprite)
                && (long) sprite.width() * sprite.height() * sprite.layers().size() <= MAX_VOXEL_COUNT;
        turntable = renderAsStack ? TurntableRenderer.of(sprite) : null;
    }

    /** Returns the area that has art in any frame of the tag around {@code frame}; empty if there is none. */
    Rect getArtBounds(int frame) {
        return boundsByTag.computeIfAbsent(sprite.getEnclosingTag(frame), this::computeArtBounds);
    }

    private Rect computeArtBounds(Tag tag) {
        if (turntable != null) {
            return renderStackFrame(turntable, 0).computeOpaqueBounds().grow(1);
        }
        Rect bounds = Rect.EMPTY;
        for (int frame = tag.from(); frame <= tag.to() && !bounds.equals(sprite.getBounds()); frame++) {
            for (Cel cel : Composition.of(sprite, frame).getCels()) {
                bounds = bounds.union(IMAGE_BOUNDS
                        .computeIfAbsent(cel.image(), ThumbnailSource::computeImageBounds)
                        .translate(cel.x(), cel.y())
                        .intersect(sprite.getBounds()));
            }
        }
        return bounds.isEmpty() ? bounds : bounds.grow(1).intersect(sprite.getBounds());
    }

    /** In a background image, the color of the top-left pixel is not art. */
    private static Rect computeImageBounds(IndexedImage image) {
        return (image.getTransparentIndex() == IndexedImage.OPAQUE && !image.hasTrueColor()
                        ? image.withTransparentIndex(image.get(0, 0))
                        : image)
                .computeOpaqueBounds();
    }

    /**
     * Renders {@code frame} with {@code palette}. A flat sprite is downsampled to at most {@code maxSize} pixels per
     * side.
     */
    BufferedImage renderThumbnail(int frame, Palette palette, Rect bounds, int maxSize) {
        if (turntable == null) {
            return PixelArtGraphics.createThumbnail(Composition.of(sprite, frame), palette, bounds, maxSize);
        }
        IndexedImage stackImage = renderStackFrame(turntable, frame);
        return PixelArtGraphics.toBufferedImage(
                stackImage.crop(bounds.union(stackImage.computeOpaqueBounds())), palette);
    }

    private IndexedImage renderStackFrame(TurntableRenderer renderer, int frame) {
        return frameCache.computeIfAbsent(frame, _ -> renderer.renderIndices(frame, YAW_DEGREES));
    }
}
