package inkstack.export.sheet;

import inkstack.document.Region;
import inkstack.document.UserData;
import inkstack.raster.Rect;
import inkstack.util.JsonObjectBuilder;
import inkstack.util.UniqueNameAllocator;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds {@code meta.slices}. Parts with one prefix, such as the tags of one sprite, share one slice per region. */
final class SlicesJsonBuilder {
    private record Slice(String prefix, Region region, List<Region.Key> keys) {
        /** Skips a key that changes nothing at the start of a part. */
        void addKey(Region.Key key, int firstFrame) {
            if (key.frame() == 0
                    && !keys.isEmpty()
                    && keys.getLast().withFrame(0).equals(key)) {
                return;
            }
            keys.add(key.withFrame(firstFrame + key.frame()));
        }
    }

    private static final Region.Key HIDDEN = new Region.Key(0, Rect.EMPTY, null, null);

    /** Keyed by prefixed name, with a suffix for regions of one name within one part. */
    private final Map<String, Slice> slices = new LinkedHashMap<>();

    /** {@code firstFrame} is the index of the part's first frame among the sheet's frames. */
    void addPart(SpriteSheet.PartFrames partFrames, int firstFrame) {
        UniqueNameAllocator names = new UniqueNameAllocator();
        Map<String, Region> regions = new LinkedHashMap<>();
        for (Region region : partFrames.getSprite().regions()) {
            regions.put(names.allocateName(partFrames.prefix() + region.name()), region);
        }
        // A key applies until the next one, so the previous part's last key must not continue into this part.
        for (Map.Entry<String, Slice> entry : slices.entrySet()) {
            Region region = regions.get(entry.getKey());
            if (entry.getValue().prefix.equals(partFrames.prefix())
                    && (region == null || region.findKey(0).isEmpty())) {
                entry.getValue().addKey(HIDDEN, firstFrame);
            }
        }
        for (Map.Entry<String, Region> entry : regions.entrySet()) {
            Slice slice = slices.computeIfAbsent(
                    entry.getKey(), _ -> new Slice(partFrames.prefix(), entry.getValue(), new ArrayList<>()));
            for (Region.Key key : entry.getValue().keys()) {
                if (key.frame() < partFrames.cells().size()) {
                    slice.addKey(key, firstFrame);
                }
            }
        }
    }

    List<JsonObjectBuilder> toJson() {
        List<JsonObjectBuilder> entries = new ArrayList<>();
        for (Slice slice : slices.values()) {
            entries.add(buildSlice(slice.prefix + slice.region.name(), slice.keys, slice.region.userData()));
        }
        return entries;
    }

    static JsonObjectBuilder buildSlice(String name, List<Region.Key> keys, UserData userData) {
        return new JsonObjectBuilder()
                .put("name", name)
                .put(
                        "keys",
                        keys.stream()
                                .map(key -> new JsonObjectBuilder()
                                        .put("frame", key.frame())
                                        .putAll(AtlasJson.buildRegionKey(key)))
                                .toList())
                .putAll(AtlasJson.buildUserData(userData));
    }
}
