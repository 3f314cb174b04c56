package inkstack.io.awt;

import com.google.gson.JsonPrimitive;
import inkstack.document.AnimationFrame;
import inkstack.document.SpriteLimits;
import inkstack.io.container.JsonNode;
import inkstack.io.core.ByteReader;
import inkstack.io.layered.LayeredSpriteBuilder;
import inkstack.raster.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Photoshop's frame animation, in which each frame sets the visibility, offset and opacity of the layers.
 *
 * @param frameIds in playback order; empty for a still image
 */
record PsdAnimation(List<Integer> frameIds, List<AnimationFrame> frames) {
    private static final int MILLIS_PER_DELAY_UNIT = 10;

    /** A layer in one frame. {@code offset} is relative to its stored position, and {@code opacity} is 0 to 255. */
    record LayerState(boolean isVisible, Point offset, int opacity) {}

    /** Finds the animation among the plug-in resources. */
    static PsdAnimation read(Map<Integer, ByteReader> resources, LayeredSpriteBuilder builder) {
        for (ByteReader resource : resources.values()) {
            ByteReader in = resource.duplicate();
            if (in.getRemaining() < 12 || !in.readUtf8(8).equals("maniIRFR")) {
                continue;
            }
            ByteReader data =
                    PsdLayerRecord.readBlocks(PsdLayerRecord.readSection(in)).get("AnDs");
            List<JsonNode> frames =
                    data == null ? List.of() : PsdDescriptor.read(data).getList("FrIn");
            if (frames.size() > 1) {
                SpriteLimits.requireFrameCount(frames.size());
                return new PsdAnimation(
                        frames.stream().map(PsdAnimation::readId).toList(),
                        frames.stream()
                                .map(frame -> frame.getInt("FrDl", 0) * MILLIS_PER_DELAY_UNIT)
                                .map(millis -> millis > 0 ? builder.createFrame(millis) : AnimationFrame.DEFAULT)
                                .toList());
            }
        }
        return new PsdAnimation(List.of(), List.of(AnimationFrame.DEFAULT));
    }

    private static int readId(JsonNode frame) {
        return toId(frame.get("FrID"));
    }

    /** Ids use all 32 bits, which exceeds the range of {@link JsonNode#toDouble}. */
    private static int toId(JsonNode node) {
        return node.value() instanceof JsonPrimitive number && number.isNumber() ? number.getAsInt() : 0;
    }

    boolean isAnimated() {
        return !frameIds.isEmpty();
    }

    /** Returns the state of a layer in each frame. */
    List<LayerState> readStates(PsdLayerRecord record) {
        LayerState stored = new LayerState(!record.isHidden(), Point.ORIGIN, record.opacity());
        if (!isAnimated()) {
            return List.of(stored);
        }
        Map<Integer, LayerState> stateByFrameId = new HashMap<>();
        LayerState state = stored;
        // An entry lists only what differs from the previous entry.
        for (JsonNode entry : readEntries(record)) {
            state = new LayerState(
                    entry.getBoolean("enab", state.isVisible()),
                    entry.has("Ofst")
                            ? new Point(
                                    entry.get("Ofst").getInt("Hrzn", 0),
                                    entry.get("Ofst").getInt("Vrtc", 0))
                            : state.offset(),
                    entry.has("blendOptions") && entry.get("blendOptions").has("Opct")
                            ? LayeredSpriteBuilder.toOpacity(
                                    entry.get("blendOptions").getDouble("Opct", 100) / 100)
                            : state.opacity());
            for (JsonNode id : entry.getList("FrLs")) {
                stateByFrameId.put(toId(id), state);
            }
        }
        return frameIds.stream()
                .map(id -> stateByFrameId.getOrDefault(id, stored))
                .toList();
    }

    private static List<JsonNode> readEntries(PsdLayerRecord record) {
        ByteReader metadata = record.findBlock("shmd").orElse(null);
        while (metadata != null && metadata.getRemaining() >= 16) {
            // Skips the item count, and the padding between items.
            if (metadata.readUint8() == '8') {
                String key = metadata.skip(3).readUtf8(4);
                ByteReader data = PsdLayerRecord.readSection(metadata.skip(4));
                if (key.equals("mlst")) {
                    return PsdDescriptor.read(data).getList("LaSt");
                }
            }
        }
        return List.of();
    }
}
