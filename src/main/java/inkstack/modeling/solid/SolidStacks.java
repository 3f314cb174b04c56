package inkstack.modeling.solid;

import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.stack.SpriteStacks;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The steps that all ways of building a stack from drawings share. */
final class SolidStacks {
    private SolidStacks() {}

    /** Returns the bounds, within the canvas, of what {@code layers} show in any frame. */
    static Rect computeDrawnBounds(Sprite sprite, List<Layer> layers) {
        return IntStream.range(0, sprite.getFrameCount())
                .mapToObj(
                        frame -> Composition.of(sprite, layers, frame).indices().computeOpaqueBounds())
                .reduce(Rect.EMPTY, Rect::union);
    }

    /**
     * Returns a stack with the colors, timing and settings of {@code source}, and none of its positions in the canvas.
     *
     * @param frames all frame indices of {@code source}, or one
     * @param sliceFactory returns the slices of a frame index, bottom first
     */
    static Sprite createStack(Sprite source, List<Integer> frames, IntFunction<List<IndexedImage>> sliceFactory) {
        Sprite base = source.withLayers(List.of(Layer.createImageLayer(0, "")))
                .withFrames(frames.stream().map(source.frames()::get).toList())
                .withTags(frames.size() == source.getFrameCount() ? source.tags() : List.of())
                .withRegions(List.of())
                .withTilesets(List.of())
                .withPivot(null);
        if (frames.getFirst() > 0) {
            base = base.withPalette(source.getFramePalette(frames.getFirst()));
        }
        return SpriteStacks.withSlices(
                base, frames.stream().map(sliceFactory::apply).toList());
    }
}
