package inkstack.io.atlas;

import inkstack.document.SpriteLimits;
import inkstack.document.Tag;
import inkstack.io.container.JsonNode;
import inkstack.util.Keyed;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The frames of a JSON atlas in playing order, and the tags over them. */
final class AtlasTimeline {
    /** Splits {@code walk_01.png}, {@code walk/1} or {@code walk (1).png} into an animation name and a frame number. */
    private static final Pattern NUMBERED_NAME =
            Pattern.compile("(.*?)[/_\\-. (]*+(\\d++)\\)?(?:\\.\\p{Alpha}\\w{1,7})?", Pattern.DOTALL);

    /** {@code number} is null, and {@code animationName} is the whole name, for a frame without a number. */
    private record SortKey(String animationName, @Nullable BigInteger number, AtlasFrame frame) {
        static SortKey of(AtlasFrame frame) {
            Matcher match = NUMBERED_NAME.matcher(frame.name());
            return match.matches()
                    ? new SortKey(match.group(1), new BigInteger(match.group(2)), frame)
                    : new SortKey(frame.name(), null, frame);
        }
    }

    private static final Pattern DIGITS = Pattern.compile("\\d+");

    final List<AtlasFrame> frames = new ArrayList<>();
    final List<Tag> tags = new ArrayList<>();
    private final Consumer<String> warningSink;

    /**
     * Aseprite's data, recognized by its durations, tags or slices, is in playing order already. A packer's data is in
     * packing order, so {@code animations} and then the frame names decide.
     */
    AtlasTimeline(
            List<AtlasFrame> entries, Map<String, JsonNode> animations, JsonNode meta, Consumer<String> warningSink) {
        this.warningSink = warningSink;
        boolean hasFrameIndices =
                !meta.getList("frameTags").isEmpty() || !meta.getList("slices").isEmpty();
        if (hasFrameIndices
                || (animations.isEmpty()
                        && entries.stream().anyMatch(entry -> entry.data().has("duration")))) {
            frames.addAll(entries);
            meta.getList("frameTags").forEach(this::addFrameTag);
        }
        Map<String, AtlasFrame> entriesByName = new HashMap<>();
        entries.forEach(entry -> entriesByName.putIfAbsent(entry.name(), entry));
        List<String> playOnce = meta.getStrings("playOnce");
        animations.forEach((name, frameNames) ->
                addAnimation(name, frameNames.toStrings(), entriesByName, playOnce.contains(name)));
        Set<AtlasFrame> added = Collections.newSetFromMap(new IdentityHashMap<>());
        added.addAll(frames);
        addInNameOrder(entries.stream().filter(entry -> !added.contains(entry)).toList());
    }

    private void addFrameTag(JsonNode tag) {
        int from = tag.getInt("from", 0);
        int to = tag.getInt("to", from);
        String name = tag.getString("name", "Tag");
        int clippedFrom = Math.max(from, 0);
        int clippedTo = Math.min(to, frames.size() - 1);
        if (clippedFrom != from || clippedTo != to || to < from) {
            warningSink.accept("the tag “" + name + "” covers frames " + from + " to " + to + " but the last frame is "
                    + (frames.size() - 1) + ", so it was " + (clippedTo < clippedFrom ? "left out" : "clipped"));
        }
        if (clippedTo < clippedFrom) {
            return;
        }
        String directionName = tag.getString("direction", "forward")
                .toLowerCase(Locale.ROOT)
                .replace("pingpong", "ping-pong")
                .replace('_', '-');
        Tag.Direction direction =
                Keyed.findByKey(Tag.Direction.values(), directionName).orElse(Tag.Direction.FORWARD);
        tags.add(new Tag(
                name,
                clippedFrom,
                clippedTo,
                direction,
                Math.clamp(tag.getInt("repeat", 0), 0, 0xffff),
                tag.readUserData()));
    }

    /** A tag is a range, so frames are repeated unless the timeline already has them in this order. */
    private void addAnimation(
            String name, List<String> frameNames, Map<String, AtlasFrame> entriesByName, boolean playsOnce) {
        List<AtlasFrame> sequence = frameNames.stream()
                .map(entriesByName::get)
                .filter(Objects::nonNull)
                .toList();
        if (sequence.size() < frameNames.size()) {
            warningSink.accept("the animation “" + name + "” names frames that the atlas lacks, which were left out");
        }
        if (sequence.isEmpty() || tags.stream().anyMatch(tag -> tag.name().equals(name))) {
            return;
        }
        boolean isPingPong = !playsOnce && isPingPongLoop(sequence);
        List<AtlasFrame> range = isPingPong ? sequence.subList(0, sequence.size() / 2 + 1) : sequence;
        int from = Collections.indexOfSubList(frames, range);
        if (from < 0) {
            from = frames.size();
            SpriteLimits.requireFrameCount((long) from + range.size());
            frames.addAll(range);
        }
        tags.add(new Tag(name, from, from + range.size() - 1)
                .withPlayback(isPingPong ? Tag.Direction.PING_PONG : Tag.Direction.FORWARD, playsOnce ? 1 : 0));
    }

    /** True for a sequence such as a b c d c b. */
    private static boolean isPingPongLoop(List<AtlasFrame> sequence) {
        List<AtlasFrame> tail = sequence.subList(1, sequence.size());
        return sequence.size() >= 4 && sequence.size() % 2 == 0 && tail.equals(tail.reversed());
    }

    private void addInNameOrder(List<AtlasFrame> entries) {
        List<SortKey> sorted = entries.stream()
                .map(SortKey::of)
                .sorted(Comparator.comparing((SortKey key) -> toNaturalOrderKey(key.animationName))
                        .thenComparing(SortKey::animationName)
                        .thenComparing(key -> Objects.requireNonNullElse(key.number, BigInteger.ONE.negate())))
                .toList();
        String openTagName = "";
        for (SortKey key : sorted) {
            String tagName = key.number == null ? "" : key.animationName;
            if (!tagName.isEmpty()) {
                int from = tagName.equals(openTagName) ? tags.removeLast().from() : frames.size();
                tags.add(new Tag(tagName, from, frames.size()));
            }
            openTagName = tagName;
            frames.add(key.frame);
        }
    }

    /** Prefixes each number with its digit count, so that {@code level2} sorts before {@code level10}. */
    private static String toNaturalOrderKey(String name) {
        return DIGITS.matcher(name.toLowerCase(Locale.ROOT)).replaceAll(match -> {
            String digits = new BigInteger(match.group()).toString();
            return String.format(Locale.ROOT, "%03d", digits.length()) + digits;
        });
    }
}
