package inkstack.document;

import java.util.List;

/** A timeline selection: a set of layers over the frame indices {@code from} to {@code to}, inclusive. */
public record CelRange(List<Integer> layerIds, int from, int to) {
    /** Copies {@code layerIds}. The frame indices are not validated. */
    public CelRange {
        layerIds = List.copyOf(layerIds);
    }

    /** Returns the range of a single cel. */
    public static CelRange of(int layerId, int frame) {
        return new CelRange(List.of(layerId), frame, frame);
    }

    /** Returns the range of every layer and frame of {@code sprite}. */
    public static CelRange ofAllCels(Sprite sprite) {
        return new CelRange(sprite.getAllLayers().stream().map(Layer::id).toList(), 0, sprite.getFrameCount() - 1);
    }

    public int getFrameCount() {
        return to - from + 1;
    }

    /** Returns whether {@code frame} is from {@link #from} to {@link #to}. */
    public boolean containsFrame(int frame) {
        return frame >= from && frame <= to;
    }

    /** Returns whether the range includes that layer and frame. */
    public boolean contains(int layerId, int frame) {
        return containsFrame(frame) && layerIds.contains(layerId);
    }

    /** Returns a range of the same layers over other frames, inclusive. */
    public CelRange withFrames(int firstFrame, int lastFrame) {
        return new CelRange(layerIds, firstFrame, lastFrame);
    }
}
