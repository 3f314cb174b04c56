package inkstack.export.sheet;

import inkstack.document.FramePivots;
import inkstack.document.Region;
import inkstack.export.ExportField;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.util.UniqueNameAllocator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Formats sheet data as a Godot 4 {@code SpriteFrames} resource. Pivots, regions and the lookup texture are stored as
 * metadata.
 */
final class GodotSpriteFramesWriter {
    /** The sub-resource of a frame. Equal ones are written once. */
    private record AtlasTexture(SpriteSheet.Cell cell, int sourceWidth, int sourceHeight) {}

    private final Map<AtlasTexture, Integer> textureIds = new LinkedHashMap<>();

    private GodotSpriteFramesWriter() {}

    static String format(SpriteSheet sheet, SheetImagePaths imagePaths) {
        return new GodotSpriteFramesWriter().formatResource(sheet, imagePaths);
    }

    private String formatResource(SpriteSheet sheet, SheetImagePaths imagePaths) {
        List<SpriteSheet.Clip> clips = sheet.buildClips(ExportField.DEFAULT_TAG, name -> name.isEmpty() ? "_" : name);
        String animations = clips.stream().map(this::formatAnimation).collect(Collectors.joining(", "));
        PaletteLookupTexture lookup = imagePaths.lookup();
        StringBuilder text = new StringBuilder("[gd_resource type=\"SpriteFrames\" format=3]\n\n");
        for (int page = 0; page < imagePaths.pages().size(); page++) {
            text.append(formatImageResource(imagePaths.pages().get(page), "page_" + page));
        }
        text.append(lookup == null ? "" : formatImageResource(imagePaths.lookupImage(), "lookup"));
        textureIds.forEach((texture, textureId) -> text.append(formatAtlasTexture(texture, textureId)));
        text.append("\n[resource]\nanimations = [").append(animations).append("]\n");
        text.append(formatMetadata(
                "pivots",
                clips,
                clip -> FramePivots.findPivot(
                                clip.partFrames().getSprite(), clip.frames().getFirst())
                        .map(GodotSpriteFramesWriter::formatVector)
                        .orElse("")));
        text.append(formatMetadata(
                "regions",
                clips,
                clip -> formatRegions(
                        clip,
                        (region, frame) -> Optional.of(formatRect(
                                region.findKey(frame).map(Region.Key::bounds).orElse(Rect.EMPTY))))));
        text.append(formatMetadata(
                "region_pivots",
                clips,
                clip -> formatRegions(
                        clip,
                        (region, frame) -> FramePivots.findRegionPivot(region, frame)
                                .map(GodotSpriteFramesWriter::formatVector))));
        text.append(formatMetadata(
                "region_centers",
                clips,
                clip -> formatRegions(
                        clip,
                        (region, frame) -> region.findKey(frame)
                                .map(Region.Key::center)
                                .map(GodotSpriteFramesWriter::formatRect))));
        if (lookup != null) {
            text.append("metadata/lookup = ExtResource(\"lookup\")\nmetadata/variants = ")
                    .append(formatArray(lookup.getRowNames().stream().map(GodotSpriteFramesWriter::quote)))
                    .append('\n');
        }
        return text.toString();
    }

    /** Frame durations are written as multiples of the shortest, which determines the speed. */
    private String formatAnimation(SpriteSheet.Clip clip) {
        SpriteSheet.PartFrames partFrames = clip.partFrames();
        double minDurationMillis = clip.frames().stream()
                .mapToInt(partFrames::getDurationMillis)
                .min()
                .orElseThrow();
        String frames = formatArray(clip.frames().stream().map(frame -> {
            AtlasTexture texture = new AtlasTexture(
                    partFrames.cells().get(frame),
                    partFrames.getSprite().width(),
                    partFrames.getSprite().height());
            int textureId = textureIds.computeIfAbsent(texture, _ -> textureIds.size());
            return "{\n\"duration\": " + partFrames.getDurationMillis(frame) / minDurationMillis
                    + ",\n\"texture\": SubResource(\"AtlasTexture_" + textureId + "\")\n}";
        }));
        return "{\n\"frames\": " + frames + ",\n\"loop\": " + clip.loops() + ",\n\"name\": &" + quote(clip.name())
                + ",\n\"speed\": " + 1000 / minDurationMillis + "\n}";
    }

    private static String formatImageResource(String path, String id) {
        return "[ext_resource type=\"Texture2D\" path=" + quote(path) + " id=\"" + id + "\"]\n";
    }

    private static String formatAtlasTexture(AtlasTexture texture, int textureId) {
        SpriteSheet.Cell cell = texture.cell;
        Rect margin = new Rect(
                cell.offset().x(),
                cell.offset().y(),
                texture.sourceWidth - cell.area().width(),
                texture.sourceHeight - cell.area().height());
        return "\n[sub_resource type=\"AtlasTexture\" id=\"AtlasTexture_" + textureId
                + "\"]\natlas = ExtResource(\"page_"
                + cell.pageIndex() + "\")\nregion = " + formatRect(cell.area()) + "\n"
                + (margin.equals(Rect.EMPTY) ? "" : "margin = " + formatRect(margin) + "\n");
    }

    /** Formats a dictionary keyed by animation name, omitting empty values. */
    private static String formatMetadata(
            String key, List<SpriteSheet.Clip> clips, Function<SpriteSheet.Clip, String> formatter) {
        List<String> entries = clips.stream()
                .filter(clip -> !formatter.apply(clip).isEmpty())
                .map(clip -> quote(clip.name()) + ": " + formatter.apply(clip))
                .toList();
        return entries.isEmpty() ? "" : "metadata/" + key + " = {\n" + String.join(",\n", entries) + "\n}\n";
    }

    /** For each region that has a value in any frame of the animation, its value or {@code null} in each. */
    private static String formatRegions(
            SpriteSheet.Clip clip, BiFunction<Region, Integer, Optional<String>> formatValue) {
        List<String> entries = new ArrayList<>();
        UniqueNameAllocator names = new UniqueNameAllocator();
        for (Region region : clip.partFrames().getSprite().regions()) {
            String name = names.allocateName(region.name());
            List<Optional<String>> values = clip.frames().stream()
                    .map(frame -> formatValue.apply(region, frame))
                    .toList();
            if (values.stream().anyMatch(Optional::isPresent)) {
                entries.add(quote(name) + ": " + formatArray(values.stream().map(value -> value.orElse("null"))));
            }
        }
        return entries.isEmpty() ? "" : "{" + String.join(", ", entries) + "}";
    }

    private static String formatVector(Point point) {
        return formatConstructor("Vector2", point.x(), point.y());
    }

    private static String formatRect(Rect area) {
        return formatConstructor("Rect2", area.x(), area.y(), area.width(), area.height());
    }

    private static String formatConstructor(String type, int... values) {
        return Arrays.stream(values).mapToObj(Integer::toString).collect(Collectors.joining(", ", type + "(", ")"));
    }

    private static String formatArray(Stream<String> values) {
        return values.collect(Collectors.joining(", ", "[", "]"));
    }

    private static String quote(String text) {
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                        .replace("\0", "")
                + '"';
    }
}
