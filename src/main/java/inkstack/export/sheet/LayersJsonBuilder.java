package inkstack.export.sheet;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.document.Cel;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.util.JsonObjectBuilder;
import inkstack.util.UniqueNameAllocator;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds {@code meta.layers}. A layer that occurs in several parts has one entry, with the cels of all of them. */
final class LayersJsonBuilder {
    private record Entry(JsonObjectBuilder properties, List<JsonObjectBuilder> cels) {}

    /** Keyed by the properties' JSON text, with a suffix for equal layers within one part. */
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    /** {@code firstFrame} is the index of the sprite's first frame among the sheet's frames. */
    void addSprite(Sprite sprite, int firstFrame) {
        addLayers(sprite.layers(), null, sprite.getFrameCount(), firstFrame, new UniqueNameAllocator());
    }

    private void addLayers(
            List<Layer> siblings,
            @Nullable String groupName,
            int frameCount,
            int firstFrame,
            UniqueNameAllocator keys) {
        for (Layer layer : siblings) {
            if (!layer.isRendered()) {
                continue;
            }
            JsonObjectBuilder properties = new JsonObjectBuilder()
                    .put("name", layer.name())
                    .put("group", groupName)
                    .put("opacity", layer.opacity())
                    .put("blendMode", getBlendModeName(layer.blendMode()))
                    .putAll(AtlasJson.buildUserData(layer.userData()));
            Entry entry = entries.computeIfAbsent(
                    keys.allocateName(properties.toCompactJson()), _ -> new Entry(properties, new ArrayList<>()));
            for (int frame = 0; frame < frameCount; frame++) {
                Cel cel = layer.getCel(frame);
                if (cel != null && hasMetadata(cel)) {
                    entry.cels.add(new JsonObjectBuilder()
                            .put("frame", firstFrame + frame)
                            .put("opacity", cel.opacity() == 255 ? null : cel.opacity())
                            .put("zIndex", cel.zIndex() == 0 ? null : cel.zIndex())
                            .putAll(AtlasJson.buildUserData(cel.userData())));
                }
            }
            addLayers(layer.children(), layer.name(), frameCount, firstFrame, keys);
        }
    }

    private static boolean hasMetadata(Cel cel) {
        return cel.opacity() != 255
                || cel.zIndex() != 0
                || cel.userData().color() != Argb.TRANSPARENT
                || !cel.userData().text().isEmpty();
    }

    private static String getBlendModeName(BlendMode mode) {
        boolean isHsl = mode == BlendMode.HUE
                || mode == BlendMode.SATURATION
                || mode == BlendMode.COLOR
                || mode == BlendMode.LUMINOSITY;
        return (isHsl ? "hsl_" : "") + mode.getKey().replace('-', '_');
    }

    List<JsonObjectBuilder> toJson() {
        List<JsonObjectBuilder> layers = new ArrayList<>();
        for (Entry entry : entries.values()) {
            layers.add(new JsonObjectBuilder()
                    .putAll(entry.properties)
                    .put("cels", entry.cels.isEmpty() ? null : entry.cels));
        }
        return layers;
    }
}
