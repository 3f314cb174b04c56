package inkstack.scenegraph.preview.views;

import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.Tag;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.ViewContext;
import java.util.ArrayList;
import java.util.List;

/** Marks the slice that is being painted, without changing any of its colors. */
final class SliceHighlight {
    static final int RING_COLOR = 0xffffd554;

    private SliceHighlight() {}

    /**
     * Returns the subject with a ring around its active slice; the subject itself if it has none.
     *
     * @param hidesUpperSlices whether the slices above the active one become empty
     */
    static Sprite markActiveSlice(ViewContext context, boolean hidesUpperSlices) {
        PreviewRequest request = context.getRequest();
        Sprite sprite = request.getSprite();
        List<Layer> slices = StackSlices.getSliceLayers(sprite);
        int sliceIndex = request.activeSlice();
        if (sliceIndex < 0 || sliceIndex >= slices.size()) {
            return sprite;
        }
        int frameIndex = Math.clamp(request.frameIndex(), 0, sprite.getFrameCount() - 1);
        Tag visibleFrames = request.playing() && !request.frameLocked()
                ? sprite.getEnclosingTag(frameIndex)
                : new Tag("", frameIndex, frameIndex);
        return context.computeCached(
                "slice highlight",
                () -> markSlice(sprite, sliceIndex, visibleFrames, hidesUpperSlices),
                sprite,
                sliceIndex,
                visibleFrames,
                hidesUpperSlices);
    }

    private static Sprite markSlice(Sprite sprite, int sliceIndex, Tag visibleFrames, boolean hidesUpperSlices) {
        Palette palette = sprite.palette();
        boolean hasFreeEntry = palette.size() < Palette.MAX_SIZE && sprite.transparentIndex() != palette.size();
        int ringIndex = hasFreeEntry
                ? palette.size()
                : new NearestColorSearch(palette, sprite.transparentIndex()).findNearestIndex(RING_COLOR);
        List<Layer> slices = new ArrayList<>(StackSlices.getSliceLayers(sprite));
        Layer slice = slices.get(sliceIndex);
        int unusedId = sprite.getUnusedLayerId();
        CelTrack rings = CelTrack.of(
                sprite.getFrameCount(),
                frame -> visibleFrames.contains(frame)
                        ? new Cel(
                                frame,
                                0,
                                0,
                                createRing(
                                        StackSlices.renderSlice(sprite, slice, frame),
                                        ringIndex,
                                        sprite.transparentIndex()))
                        : null);
        slices.set(
                sliceIndex,
                Layer.createGroup(
                                unusedId,
                                slice.name(),
                                List.of(
                                        slice,
                                        Layer.createImageLayer(unusedId + 1, "Ring")
                                                .withCels(rings)))
                        .withBlending(slice.blendMode(), 255));
        for (int index = sliceIndex + 1; hidesUpperSlices && index < slices.size(); index++) {
            slices.set(index, slices.get(index).withFlag(Layer.Flag.HIDDEN, true));
        }
        return (hasFreeEntry ? sprite.withPalette(palette.append(RING_COLOR)) : sprite).withLayers(slices);
    }

    /** Returns the transparent pixels of {@code slice} that are adjacent to an opaque one. */
    private static IndexedImage createRing(IndexedImage slice, int ringIndex, int transparentIndex) {
        IndexedImage.Builder ring = IndexedImage.builder(slice.getWidth(), slice.getHeight(), transparentIndex);
        Rect area = slice.computeOpaqueBounds().grow(1).intersect(slice.getBounds());
        for (int y = area.y(); y < area.getBottom(); y++) {
            for (int x = area.x(); x < area.getRight(); x++) {
                if (!slice.isOpaqueAt(x, y)
                        && (slice.isOpaqueAt(x - 1, y)
                                || slice.isOpaqueAt(x + 1, y)
                                || slice.isOpaqueAt(x, y - 1)
                                || slice.isOpaqueAt(x, y + 1))) {
                    ring.set(x, y, ringIndex);
                }
            }
        }
        return ring.build();
    }
}
