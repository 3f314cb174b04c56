package inkstack.io.atlas;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import inkstack.document.InvalidRequestException;
import inkstack.document.SpriteLimits;
import inkstack.raster.Rect;
import inkstack.util.JsonArrays;
import inkstack.util.TextFormatting;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Converts a libGDX {@code .atlas} to the JSON that {@link AtlasFile} reads. It takes the legacy syntax ({@code xy},
 * {@code size}, {@code orig}, {@code offset}) and that of libGDX 1.9.13 ({@code bounds}, {@code offsets}).
 */
final class GdxAtlasConverter {
    private static final int SIGNATURE_LENGTH = 2048;

    /** Optional header entries, the first page's image, then one of a page's entries. */
    private static final Pattern SIGNATURE = Pattern.compile(
            "\\A\\s*+(?:[\\w.]++:.*+\\s++)*+[^:\\r\\n]+\\.\\w++\\h*+\\R\\h*+(?:size|format|filter|repeat|pma)\\h*+:");

    private static final Set<String> KNOWN_KEYS = Set.of(
            "xy",
            "size",
            "bounds",
            "offset",
            "orig",
            "offsets",
            "rotate",
            "index",
            "split",
            "duration",
            "loop",
            "pivot");

    /** A page or a region: a name, and the {@code key: values} lines after it. */
    private record Block(String name, Map<String, String> entries) {
        /** Returns the {@code count} integers of {@code key}; zeros if it is missing. */
        int[] getInts(String key, int count) {
            String text = entries.get(key);
            if (text == null) {
                return new int[count];
            }
            String[] values = text.split("\\s*,\\s*", -1);
            if (values.length != count || !Arrays.stream(values).allMatch(value -> value.matches("-?\\d{1,7}"))) {
                throw new InvalidRequestException("invalid “" + key + "” in the region “" + name + "”; expected "
                        + TextFormatting.formatCount(count, "integer"));
            }
            return Arrays.stream(values).mapToInt(Integer::parseInt).toArray();
        }

        /** Reads a rectangle from the four values of {@code key}, or from the legacy pair of entries. */
        Rect getRect(String key, String positionKey, String sizeKey) {
            int[] values = entries.containsKey(key)
                    ? getInts(key, 4)
                    : IntStream.concat(Arrays.stream(getInts(positionKey, 2)), Arrays.stream(getInts(sizeKey, 2)))
                            .toArray();
            return new Rect(values[0], values[1], values[2], values[3]);
        }

        int getIndex() {
            return entries.containsKey("index") ? getInts("index", 1)[0] : -1;
        }
    }

    private final Consumer<String> warningSink;
    private final JsonArray pages = new JsonArray();
    private final JsonArray frames = new JsonArray();
    private final List<Rect> pageAreas = new ArrayList<>();
    private final Map<String, SortedMap<Integer, String>> frameNamesByAnimation = new LinkedHashMap<>();
    private final Set<String> playOnce = new LinkedHashSet<>();

    private GdxAtlasConverter(Consumer<String> warningSink) {
        this.warningSink = warningSink;
    }

    static boolean canConvert(byte[] content) {
        return SIGNATURE
                .matcher(decodeText(content, Math.min(content.length, SIGNATURE_LENGTH)))
                .find();
    }

    private static String decodeText(byte[] content, int length) {
        return new String(content, 0, length, StandardCharsets.UTF_8).replace("\uFEFF", "");
    }

    static JsonObject toJson(byte[] content, Consumer<String> warningSink) {
        GdxAtlasConverter converter = new GdxAtlasConverter(warningSink);
        List<List<Block>> blocksByPage = new ArrayList<>();
        boolean startsPage = true;
        for (String line :
                decodeText(content, content.length).lines().map(String::strip).toList()) {
            int colonIndex = line.indexOf(':');
            if (line.isEmpty()) {
                startsPage = true;
            } else if (colonIndex < 0) {
                if (startsPage) {
                    blocksByPage.add(new ArrayList<>());
                }
                blocksByPage.getLast().add(new Block(line, new LinkedHashMap<>()));
                startsPage = false;
            } else if (!blocksByPage.isEmpty()) {
                blocksByPage
                        .getLast()
                        .getLast()
                        .entries
                        .put(
                                line.substring(0, colonIndex).strip(),
                                line.substring(colonIndex + 1).strip());
            }
        }
        SpriteLimits.requireFrameCount(
                blocksByPage.stream().mapToLong(blocks -> blocks.size() - 1).sum());
        blocksByPage.forEach(converter::addPage);
        return converter.buildRoot();
    }

    private void addPage(List<Block> blocks) {
        Block page = blocks.getFirst();
        if ("true".equals(page.entries.get("pma"))) {
            warningSink.accept("colors with premultiplied alpha were taken as stored");
        }
        pageAreas.clear();
        blocks.stream().skip(1).forEach(this::addRegion);
        JsonObject json = new JsonObject();
        json.addProperty("image", page.name);
        pages.add(json);
    }

    private void addRegion(Block region) {
        Rect bounds = region.getRect("bounds", "xy", "size");
        // Inkstack exports a nine-patch within a frame as a further region, whose pixels the frame already has.
        if (region.entries.containsKey("split")
                && !region.entries.containsKey("index")
                && pageAreas.stream().anyMatch(area -> area.contains(bounds) && !area.equals(bounds))) {
            warningSink.accept("the nine-patch center of “" + region.name + "” was left out");
            return;
        }
        // The position is the trimmed margin at the left and bottom, and the size is that of the untrimmed frame.
        Rect offsets = region.getRect("offsets", "offset", "orig");
        Rect source = offsets.isEmpty() ? bounds : offsets;
        String rotation = region.entries.getOrDefault("rotate", "false");
        int quarterTurns = List.of("0", "90", "180", "270")
                .indexOf(rotation.replace("false", "0").replace("true", "90"));
        if (quarterTurns < 0) {
            throw new InvalidRequestException(
                    "invalid “rotate” in the region “" + region.name + "”; expected true, false, 0, 90, 180 or 270");
        }
        if (quarterTurns == 0) {
            pageAreas.add(bounds);
        }
        JsonObject frame = new JsonObject();
        String name = region.getIndex() < 0 ? region.name : region.name + "_" + region.getIndex();
        frame.addProperty("filename", name);
        frame.addProperty("page", pages.size());
        frame.addProperty(AtlasFrame.QUARTER_TURNS_KEY, -quarterTurns);
        frame.add("frame", toJson(bounds));
        frame.add(
                "spriteSourceSize",
                toJson(new Rect(
                        offsets.x(),
                        source.height() - offsets.y() - bounds.height(),
                        bounds.width(),
                        bounds.height())));
        frame.add("sourceSize", toJson(Rect.ofSize(source.width(), source.height())));
        addCustomValues(region, source, frame);
        frames.add(frame);
        if (region.getIndex() >= 0) {
            frameNamesByAnimation
                    .computeIfAbsent(region.name, _ -> new TreeMap<>())
                    .put(region.getIndex(), name);
        }
        if ("0".equals(region.entries.get("loop"))) {
            playOnce.add(region.name);
        }
    }

    /** Adds the nine-patch borders and the values that Inkstack exports, whose y counts from the bottom of {@code source}. */
    private void addCustomValues(Block region, Rect source, JsonObject frame) {
        if (region.entries.containsKey("duration")) {
            frame.addProperty("duration", region.getInts("duration", 1)[0]);
        }
        if (region.entries.containsKey("split")) {
            int[] split = region.getInts("split", 4);
            frame.add(
                    "scale9Borders",
                    toJson(Rect.ofEdges(split[0], split[2], source.width() - split[1], source.height() - split[3])));
        }
        if (region.entries.containsKey("pivot") && !source.isEmpty()) {
            int[] pivot = region.getInts("pivot", 2);
            frame.add("anchor", toJson((double) pivot[0] / source.width(), 1 - (double) pivot[1] / source.height()));
        }
        JsonObject keys = new JsonObject();
        for (String key : region.entries.keySet()) {
            if (key.startsWith("region.")) {
                String name = key.substring("region.".length());
                int[] values = region.getInts(key, 4);
                Rect box = new Rect(values[0], source.height() - values[1] - values[3], values[2], values[3]);
                JsonObject regionKey = new JsonObject();
                regionKey.add("bounds", toJson(box));
                if (region.entries.containsKey("pivot." + name)) {
                    int[] pivot = region.getInts("pivot." + name, 2);
                    regionKey.add("pivot", toJson(pivot[0] - box.x(), source.height() - pivot[1] - box.y()));
                }
                keys.add(name, regionKey);
            } else if (!KNOWN_KEYS.contains(key) && !key.startsWith("pivot.")) {
                warningSink.accept("the “" + key + "” values of regions were left out");
            }
        }
        frame.add("regions", keys);
    }

    private JsonObject buildRoot() {
        JsonObject animations = new JsonObject();
        frameNamesByAnimation.forEach(
                (name, frameNames) -> animations.add(name, JsonArrays.ofStrings(frameNames.values().stream())));
        JsonObject meta = new JsonObject();
        meta.add("pages", pages);
        meta.add("playOnce", JsonArrays.ofStrings(playOnce.stream()));
        JsonObject root = new JsonObject();
        root.add("frames", frames);
        root.add("animations", animations);
        root.add("meta", meta);
        return root;
    }

    private static JsonObject toJson(double x, double y) {
        JsonObject point = new JsonObject();
        point.addProperty("x", x);
        point.addProperty("y", y);
        return point;
    }

    private static JsonObject toJson(Rect area) {
        JsonObject rect = toJson(area.x(), area.y());
        rect.addProperty("w", area.width());
        rect.addProperty("h", area.height());
        return rect;
    }
}
