package inkstack.io.atlas;

import inkstack.document.FramePivots;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.UserData;
import inkstack.io.container.JsonNode;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Converts a JSON atlas's slices, pivots and nine-patch borders to regions and the sprite's pivot. */
final class AtlasRegions {
    private AtlasRegions() {}

    /** {@code frames} are those of {@code sprite}, in order. A pivot that differs between frames becomes a keyed region. */
    static Sprite applyTo(Sprite sprite, List<AtlasFrame> frames, JsonNode meta, Consumer<String> warningSink) {
        List<Region> regions = new ArrayList<>();
        for (JsonNode slice : meta.getList("slices")) {
            List<Region.Key> keys = slice.getList("keys").stream()
                    .map(key -> parseKey(key, key.getInt("frame", 0)))
                    .filter(key -> key.frame() >= 0 && key.frame() < frames.size())
                    .toList();
            regions.add(new Region(slice.getString("name", "Region"), keys, slice.readUserData()));
        }
        List<Map<String, JsonNode>> frameRegions =
                frames.stream().map(frame -> frame.data().getMembers("regions")).toList();
        for (String name : frameRegions.stream()
                .flatMap(members -> members.keySet().stream())
                .distinct()
                .toList()) {
            regions.add(createRegion(
                    name,
                    frames.size(),
                    frame -> Optional.ofNullable(frameRegions.get(frame).get(name))
                            .map(key -> parseKey(key, frame))));
        }
        List<Optional<Rect>> centers =
                frames.stream().map(AtlasFrame::readNinePatchCenter).toList();
        if (centers.stream().anyMatch(Optional::isPresent)
                && regions.stream().flatMap(region -> region.keys().stream()).allMatch(key -> key.center() == null)) {
            regions.add(createRegion(
                    "nine-patch",
                    frames.size(),
                    frame -> centers.get(frame)
                            .map(center ->
                                    new Region.Key(frame, frames.get(frame).sourceBounds(), center, null))));
        }
        Sprite result = sprite.withRegions(regions);
        List<Optional<Point>> pivots =
                frames.stream().map(frame -> frame.readPivot(warningSink)).toList();
        if (IntStream.range(0, frames.size())
                .allMatch(frame -> pivots.get(frame).isEmpty()
                        || pivots.get(frame).equals(FramePivots.findPivot(result, frame)))) {
            return result;
        }
        if (Set.copyOf(pivots).size() == 1) {
            return result.withPivot(pivots.getFirst().orElseThrow());
        }
        regions.addFirst(createRegion(
                "pivot",
                frames.size(),
                frame -> pivots.get(frame)
                        .map(pivot -> new Region.Key(frame, frames.get(frame).sourceBounds(), null, pivot))));
        return sprite.withRegions(regions);
    }

    private static Region.Key parseKey(JsonNode key, int frame) {
        return new Region.Key(
                frame,
                key.get("bounds").toRect(),
                key.has("center") ? key.get("center").toRect() : null,
                key.has("pivot")
                        ? new Point(
                                key.get("pivot").getInt("x", 0),
                                key.get("pivot").getInt("y", 0))
                        : null);
    }

    /** Has a key at each frame where {@code findKey} changes, and is hidden where that returns none. */
    private static Region createRegion(String name, int frameCount, IntFunction<Optional<Region.Key>> findKey) {
        Region hidden = new Region(name, List.of(), UserData.NONE);
        return hidden.withKeysIn(
                0, frameCount - 1, frameCount, frame -> findKey.apply(frame).orElse(hidden.getKeyAt(frame)));
    }
}
