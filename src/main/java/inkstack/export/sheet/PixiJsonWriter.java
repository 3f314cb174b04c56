package inkstack.export.sheet;

import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.export.ExportOutput;
import inkstack.io.core.FileNames;
import inkstack.util.JsonObjectBuilder;
import inkstack.util.UniqueNameAllocator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

/**
 * Writes sheet data as PixiJS spritesheets: one file per page, linked by {@code meta.related_multi_packs}. The first file has
 * the animations of all pages. Durations, regions and {@code meta.playOnce} are custom keys.
 */
final class PixiJsonWriter {
    private final SpriteSheet sheet;
    private final List<JsonObjectBuilder> framesByPage = new ArrayList<>();
    private final UniqueNameAllocator frameNames = new UniqueNameAllocator();
    private final IdentityHashMap<SpriteSheet.PartFrames, List<String>> frameNamesByPart = new IdentityHashMap<>();

    private PixiJsonWriter(SpriteSheet sheet) {
        this.sheet = sheet;
        sheet.pages().forEach(_ -> framesByPage.add(new JsonObjectBuilder()));
        sheet.parts().forEach(this::addFrames);
        sheet.parts().forEach(this::addNinePatches);
    }

    /** {@code dataPath} is the first page's file. The others are {@code name-page2.json} and so on, in its directory. */
    static List<ExportOutput> createOutputs(SpriteSheet sheet, SheetImagePaths imagePaths, Path dataPath) {
        List<Path> paths = new ArrayList<>(List.of(dataPath));
        while (paths.size() < sheet.pages().size()) {
            paths.add(
                    dataPath.resolveSibling(FileNames.getBaseName(dataPath) + "-page" + (paths.size() + 1) + ".json"));
        }
        PixiJsonWriter writer = new PixiJsonWriter(sheet);
        List<ExportOutput> outputs = new ArrayList<>();
        for (Path path : paths) {
            List<String> relatedFiles = paths.stream()
                    .filter(other -> !other.equals(path))
                    .map(other -> String.valueOf(other.getFileName()))
                    .toList();
            outputs.add(ExportOutput.ofText(
                    path,
                    writer.buildPage(outputs.size(), imagePaths, relatedFiles).toPrettyJson()));
        }
        return outputs;
    }

    private void addFrames(SpriteSheet.PartFrames partFrames) {
        Sprite sprite = partFrames.getSprite();
        List<String> names = new ArrayList<>();
        for (int frame = 0; frame < partFrames.cells().size(); frame++) {
            NinePatch patch = NinePatch.findFullFrame(sprite, frame).orElse(null);
            names.add(frameNames.allocateName(partFrames.getFrameName(frame)));
            framesByPage
                    .get(partFrames.cells().get(frame).pageIndex())
                    .put(
                            names.getLast(),
                            AtlasJson.buildFrame(partFrames, frame)
                                    .put("anchor", AtlasJson.buildPivot(sprite, frame))
                                    .put("borders", patch == null ? null : buildBorders(patch))
                                    .put("regions", sprite.regions().isEmpty() ? null : buildRegions(sprite, frame)));
        }
        frameNamesByPart.put(partFrames, names);
    }

    /** PixiJS slices whole textures only, so each nine-patch is a separate texture. */
    private void addNinePatches(SpriteSheet.PartFrames partFrames) {
        for (int frame = 0; frame < partFrames.cells().size(); frame++) {
            SpriteSheet.Cell cell = partFrames.cells().get(frame);
            for (NinePatch patch : NinePatch.findAll(partFrames.getSprite(), frame)) {
                framesByPage
                        .get(cell.pageIndex())
                        .put(
                                frameNames.allocateName(partFrames.prefix() + patch.name()),
                                AtlasJson.buildNinePatch(patch, cell).put("borders", buildBorders(patch)));
            }
        }
    }

    private JsonObjectBuilder buildPage(int pageIndex, SheetImagePaths imagePaths, List<String> relatedFiles) {
        JsonObjectBuilder root = new JsonObjectBuilder().put("frames", framesByPage.get(pageIndex));
        JsonObjectBuilder meta = AtlasJson.buildImage(
                        sheet.pages().get(pageIndex), imagePaths.pages().get(pageIndex))
                .putAll(SheetMapWriter.buildJson(imagePaths, pageIndex))
                .put("related_multi_packs", relatedFiles.isEmpty() ? null : relatedFiles);
        if (pageIndex == 0) {
            JsonObjectBuilder animations = new JsonObjectBuilder();
            List<String> playOnce = new ArrayList<>();
            for (SpriteSheet.Clip clip :
                    sheet.buildClips(sheet.parts().getFirst().part().getName(), UnaryOperator.identity())) {
                List<String> names = Objects.requireNonNull(frameNamesByPart.get(clip.partFrames()));
                animations.put(
                        clip.name(), clip.frames().stream().map(names::get).toList());
                if (!clip.loops()) {
                    playOnce.add(clip.name());
                }
            }
            root.put("animations", animations);
            meta.put("playOnce", playOnce.isEmpty() ? null : playOnce).put("lookup", AtlasJson.buildLookup(imagePaths));
        }
        return root.put("meta", meta);
    }

    private static JsonObjectBuilder buildBorders(NinePatch patch) {
        return new JsonObjectBuilder()
                .put("left", patch.center().x())
                .put("top", patch.center().y())
                .put("right", patch.getRightBorder())
                .put("bottom", patch.getBottomBorder());
    }

    private static JsonObjectBuilder buildRegions(Sprite sprite, int frame) {
        JsonObjectBuilder regions = new JsonObjectBuilder();
        UniqueNameAllocator names = new UniqueNameAllocator();
        for (Region region : sprite.regions()) {
            regions.put(
                    names.allocateName(region.name()),
                    region.findKey(frame)
                            .filter(key -> !key.bounds().isEmpty())
                            .map(AtlasJson::buildRegionKey)
                            .orElse(null));
        }
        return regions;
    }
}
