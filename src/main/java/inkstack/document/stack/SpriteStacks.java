package inkstack.document.stack;

import inkstack.color.Palette;
import inkstack.document.CelTrack;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.LayerTree;
import inkstack.document.Sprite;
import inkstack.document.StackFlag;
import inkstack.document.StackSlices;
import inkstack.raster.IndexedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Creates sprite stacks and identifies sprites that are edited as stacks. */
public final class SpriteStacks {
    public static final int MAX_SLICES = 4096;
    /** The maximum product of slice count and frame count. */
    static final int MAX_CELS = 1 << 20;

    private static final Pattern DEFAULT_NAME_PATTERN = Pattern.compile("Slice \\d+");

    private SpriteStacks() {}

    /** Returns whether the sprite is flagged for editing as a stack. Any sprite can be rendered as one. */
    public static boolean isStack(Sprite sprite) {
        return sprite.getSetting(StackFlag.SETTING).stack();
    }

    /**
     * Returns the layers that the canvas displays while {@code layerId} is active: its slice and the reference layers
     * in a stack, otherwise every layer.
     */
    public static List<Layer> getDisplayedLayers(Sprite sprite, int layerId) {
        int sliceIndex = isStack(sprite) ? StackSlices.findSliceIndex(sprite, layerId) : -1;
        if (sliceIndex < 0) {
            return sprite.layers();
        }
        int sliceId = StackSlices.getSliceLayers(sprite).get(sliceIndex).id();
        return sprite.layers().stream()
                .filter(layer -> layer.id() == sliceId || layer.isAuxiliary())
                .toList();
    }

    /** Returns whether no slice has a visible pixel in any frame. */
    public static boolean isBlank(Sprite stack) {
        return IntStream.range(0, stack.getFrameCount())
                .allMatch(frame -> Composition.of(stack, frame)
                        .indices()
                        .computeOpaqueBounds()
                        .isEmpty());
    }

    public static Sprite withStackFlag(Sprite sprite, boolean stack) {
        return sprite.withSetting(StackFlag.SETTING, new StackFlag(stack));
    }

    /** Returns {@code canvas} as a stack of {@code sliceCount} empty slices. */
    public static Sprite createBlank(Sprite canvas, int sliceCount) {
        requireSliceCount(sliceCount);
        List<Layer> slices = IntStream.range(0, sliceCount)
                .mapToObj(sliceIndex -> Layer.createImageLayer(sliceIndex, getDefaultSliceName(sliceIndex)))
                .toList();
        return withStackFlag(canvas.withLayers(slices), true);
    }

    /** Returns a single-frame stack from images of one size, bottom first. */
    public static Sprite of(List<IndexedImage> slices, Palette palette) {
        IndexedImage firstSlice = slices.getFirst();
        return withSlices(
                Sprite.createBlank(
                        firstSlice.getWidth(),
                        firstSlice.getHeight(),
                        palette,
                        Math.max(0, firstSlice.getTransparentIndex())),
                List.of(slices));
    }

    /**
     * Returns {@code base} with its layers replaced by slices. Its colors, timing, settings and reference layers are
     * preserved.
     *
     * @param slicesByFrame for each frame of {@code base}, the same number of equally sized images, bottom first
     */
    public static Sprite withSlices(Sprite base, List<List<IndexedImage>> slicesByFrame) {
        List<IndexedImage> firstFrame = slicesByFrame.getFirst();
        requireSliceCount(firstFrame.size());
        List<Layer> slices = IntStream.range(0, firstFrame.size())
                .mapToObj(sliceIndex -> Layer.createImageLayer(sliceIndex, getDefaultSliceName(sliceIndex))
                        .withCels(CelTrack.ofImages(slicesByFrame.stream()
                                .map(frame -> frame.get(sliceIndex).withTransparentIndex(base.transparentIndex()))
                                .toList())))
                .toList();
        Stream<Layer> auxiliaryLayers =
                streamAuxiliaryLayers(base).map(layer -> layer.withId(slices.size() + layer.id()));
        return withStackFlag(
                base.withSize(
                                firstFrame.getFirst().getWidth(),
                                firstFrame.getFirst().getHeight())
                        .withLayers(
                                Stream.concat(slices.stream(), auxiliaryLayers).toList()),
                true);
    }

    /** Returns what is lost by flattening each slice to a single palette, as lowercase clauses. True colors are kept. */
    public static List<String> getFlatteningWarnings(Sprite sprite) {
        List<String> warnings = new ArrayList<>();
        if (IntStream.range(0, sprite.getFrameCount())
                .anyMatch(frame -> !sprite.getFramePalette(frame).equals(sprite.getFramePalette(0)))) {
            warnings.add("all frames took the first one's palette");
        }
        if (IntStream.range(0, sprite.getFrameCount())
                .anyMatch(frame -> StackSlices.getSliceLayers(sprite).stream()
                        .map(slice -> Composition.of(sprite, List.of(slice), frame))
                        .anyMatch(composition -> !composition.isExactlyIndexed() && !composition.hasTrueColor()))) {
            warnings.add("blended colors became the nearest in the palette");
        }
        return warnings;
    }

    public static void requireSliceCount(long sliceCount) {
        if (sliceCount < 1 || sliceCount > MAX_SLICES) {
            throw new InvalidRequestException(
                    "the stack would have " + sliceCount + " slices; expected 1 to " + MAX_SLICES);
        }
    }

    /** Replaces the slices, renumbering those with default names. Reference layers are preserved, on top. */
    static Sprite withLayersAsSlices(Sprite sprite, List<Layer> slices) {
        requireSliceCount(slices.size());
        Stream<Layer> renamedSlices = IntStream.range(0, slices.size())
                .mapToObj(sliceIndex -> DEFAULT_NAME_PATTERN
                                .matcher(slices.get(sliceIndex).name())
                                .matches()
                        ? slices.get(sliceIndex).withName(getDefaultSliceName(sliceIndex))
                        : slices.get(sliceIndex));
        return sprite.withLayers(
                Stream.concat(renamedSlices, streamAuxiliaryLayers(sprite)).toList());
    }

    /** Returns a layer and its descendants with consecutive ids from {@code firstId}. */
    static Layer copyWithNewIds(Layer slice, int firstId) {
        PrimitiveIterator.OfInt ids = IntStream.iterate(firstId, id -> id + 1).iterator();
        return LayerTree.map(List.of(slice), layer -> layer.withId(ids.nextInt()))
                .getFirst();
    }

    private static Stream<Layer> streamAuxiliaryLayers(Sprite sprite) {
        return sprite.layers().stream().filter(Layer::isAuxiliary);
    }

    static String getDefaultSliceName(int sliceIndex) {
        return "Slice " + (sliceIndex + 1);
    }
}
