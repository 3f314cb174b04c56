package inkstack.export.sheet;

import inkstack.document.Tag;
import inkstack.util.JsonObjectBuilder;
import inkstack.util.UniqueNameAllocator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Formats sheet data as Aseprite-compatible JSON, with a variant for Phaser. */
final class SheetJsonWriter {
    /** The JSON of one frame. The name is its key in the hash format and its {@code filename} in the array format. */
    private record FrameEntry(String name, int page, JsonObjectBuilder fields) {
        JsonObjectBuilder toArrayElement() {
            return new JsonObjectBuilder().put("filename", name).putAll(fields);
        }
    }

    private final SpriteSheet sheet;
    private final SheetImagePaths imagePaths;
    private final SheetFormat format;
    private final List<FrameEntry> frames = new ArrayList<>();
    private final List<JsonObjectBuilder> tags = new ArrayList<>();
    private final SlicesJsonBuilder slices = new SlicesJsonBuilder();
    private final LayersJsonBuilder layers = new LayersJsonBuilder();
    private final UniqueNameAllocator frameNames = new UniqueNameAllocator();
    private final UniqueNameAllocator tagNames = new UniqueNameAllocator();

    private SheetJsonWriter(SpriteSheet sheet, SheetImagePaths imagePaths, SheetFormat format) {
        this.sheet = sheet;
        this.imagePaths = imagePaths;
        this.format = format;
    }

    static String format(SpriteSheet sheet, SheetImagePaths imagePaths, SheetFormat format) {
        return new SheetJsonWriter(sheet, imagePaths, format).buildRoot().toPrettyJson();
    }

    private JsonObjectBuilder buildRoot() {
        for (SpriteSheet.PartFrames partFrames : sheet.parts()) {
            for (int frame = 0; frame < partFrames.cells().size(); frame++) {
                addFrame(partFrames, frame);
            }
        }
        int firstFrameIndex = 0;
        for (SpriteSheet.PartFrames partFrames : sheet.parts()) {
            layers.addSprite(partFrames.getSprite(), firstFrameIndex);
            addTags(partFrames, firstFrameIndex);
            slices.addPart(partFrames, firstFrameIndex);
            firstFrameIndex += partFrames.cells().size();
        }
        if (format == SheetFormat.PHASER) {
            sheet.parts().forEach(this::addNinePatches);
        }
        return new JsonObjectBuilder()
                .put(
                        "frames",
                        format == SheetFormat.JSON_ARRAY
                                ? frames.stream()
                                        .map(FrameEntry::toArrayElement)
                                        .toList()
                                : buildFrameHash())
                .put("textures", format == SheetFormat.PHASER && hasMultiplePages() ? buildTextures() : null)
                .put("meta", buildMeta());
    }

    private boolean hasMultiplePages() {
        return sheet.pages().size() > 1;
    }

    private void addFrame(SpriteSheet.PartFrames partFrames, int frame) {
        NinePatch patch = NinePatch.findFullFrame(partFrames.getSprite(), frame).orElse(null);
        addEntry(
                format == SheetFormat.PHASER ? Integer.toString(frames.size()) : partFrames.getFrameName(frame),
                partFrames.cells().get(frame),
                AtlasJson.buildFrame(partFrames, frame)
                        .put("pivot", AtlasJson.buildPivot(partFrames.getSprite(), frame))
                        .put("scale9Borders", patch == null ? null : AtlasJson.buildRect(patch.center())));
    }

    /** Phaser slices whole frames only, so each nine-patch gets a frame of its own. */
    private void addNinePatches(SpriteSheet.PartFrames partFrames) {
        for (int frame = 0; frame < partFrames.cells().size(); frame++) {
            SpriteSheet.Cell cell = partFrames.cells().get(frame);
            for (NinePatch patch : NinePatch.findAll(partFrames.getSprite(), frame)) {
                addEntry(
                        partFrames.prefix() + patch.name(),
                        cell,
                        AtlasJson.buildNinePatch(patch, cell)
                                .put("scale9Borders", AtlasJson.buildRect(patch.center())));
            }
        }
    }

    private void addEntry(String name, SpriteSheet.Cell cell, JsonObjectBuilder fields) {
        frames.add(new FrameEntry(
                frameNames.allocateName(name),
                cell.pageIndex(),
                fields.put("page", hasMultiplePages() ? cell.pageIndex() : null)));
    }

    private void addTags(SpriteSheet.PartFrames partFrames, int firstFrameIndex) {
        for (Tag tag : partFrames.getSprite().tags()) {
            if (format == SheetFormat.PHASER && tag.direction() == Tag.Direction.PING_PONG_REVERSE) {
                // Phaser does not support this direction, so the tag gets separate frame entries in playback order.
                Tag forward = tag.withRange(0, tag.getLoopFrames().size() - 1).withPlayback(Tag.Direction.FORWARD, 0);
                addTag(partFrames.prefix() + tag.name(), forward, frames.size());
                tag.getLoopFrames().forEach(frame -> addFrame(partFrames, frame));
            } else {
                addTag(partFrames.prefix() + tag.name(), tag, firstFrameIndex);
            }
        }
        if (partFrames.getSprite().tags().isEmpty() && (sheet.parts().size() > 1 || format == SheetFormat.PHASER)) {
            addTag(
                    partFrames.getNameOrDefault(partFrames.part().getName()),
                    new Tag("", 0, partFrames.cells().size() - 1),
                    firstFrameIndex);
        }
    }

    private void addTag(String name, Tag tag, int firstFrameIndex) {
        tags.add(buildTag(tagNames.allocateName(name), tag, firstFrameIndex));
    }

    static JsonObjectBuilder buildTag(String name, Tag tag, int firstFrameIndex) {
        return new JsonObjectBuilder()
                .put("name", name)
                .put("from", firstFrameIndex + tag.from())
                .put("to", firstFrameIndex + tag.to())
                .put(
                        "direction",
                        tag.direction()
                                .getKey()
                                .replace("ping-pong", "pingpong")
                                .replace('-', '_'))
                .put("repeat", tag.repeat() == 0 ? null : Integer.toString(tag.repeat()))
                .putAll(AtlasJson.buildUserData(tag.userData()));
    }

    private JsonObjectBuilder buildFrameHash() {
        JsonObjectBuilder hash = new JsonObjectBuilder();
        for (FrameEntry frame : frames) {
            hash.put(frame.name, frame.fields);
        }
        return hash;
    }

    private List<JsonObjectBuilder> buildTextures() {
        Map<Integer, List<JsonObjectBuilder>> byPage = frames.stream()
                .collect(Collectors.groupingBy(
                        FrameEntry::page, Collectors.mapping(FrameEntry::toArrayElement, Collectors.toList())));
        return IntStream.range(0, sheet.pages().size())
                .mapToObj(page -> buildPage(page).put("frames", byPage.getOrDefault(page, List.of())))
                .toList();
    }

    private JsonObjectBuilder buildPage(int pageIndex) {
        SheetPage page = sheet.pages().get(pageIndex);
        return new JsonObjectBuilder()
                .put("image", imagePaths.pages().get(pageIndex))
                .putAll(SheetMapWriter.buildJson(imagePaths, pageIndex))
                .put("size", AtlasJson.buildSize(page.width(), page.height()));
    }

    private JsonObjectBuilder buildMeta() {
        return AtlasJson.buildImage(sheet.pages().getFirst(), imagePaths.pages().getFirst())
                .putAll(SheetMapWriter.buildJson(imagePaths, 0))
                .putAll(AtlasJson.buildUserData(
                        sheet.parts().getFirst().getSprite().userData()))
                .put(
                        "pages",
                        hasMultiplePages()
                                ? IntStream.range(0, sheet.pages().size())
                                        .mapToObj(this::buildPage)
                                        .toList()
                                : null)
                .put("lookup", AtlasJson.buildLookup(imagePaths))
                .put("frameTags", tags)
                .put("layers", layers.toJson())
                .put("slices", slices.toJson());
    }
}
