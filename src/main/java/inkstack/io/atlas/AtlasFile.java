package inkstack.io.atlas;

import com.google.gson.JsonObject;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.ColorMode;
import inkstack.document.InvalidRequestException;
import inkstack.document.PixelRatio;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.io.aseprite.FrameNames;
import inkstack.io.container.JsonNode;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.io.core.HeapGuard;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.ReferencingFile;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.SharedPaletteBuilder;
import inkstack.raster.ImageIndexer;
import inkstack.raster.Rect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A libGDX atlas, or a sheet's data in the JSON of Aseprite, TexturePacker, Phaser or PixiJS. */
public final class AtlasFile implements ReferencingFile {
    /** Frame names that an export generates again, and that are therefore not stored. */
    private static final Pattern GENERATED_NAME = Pattern.compile(".*\\.ase(prite)?", Pattern.DOTALL);

    private static final int MAX_NAME_LENGTH = 999;

    private final Path file;
    private final JsonNode meta;
    private final List<Path> imagePaths = new ArrayList<>();
    private final List<Path> linkedDataFiles = new ArrayList<>();
    private final List<AtlasFrame> entries = new ArrayList<>();
    private final Map<String, JsonNode> animations = new LinkedHashMap<>();
    private final List<String> dataLosses = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final AtlasTimeline timeline;
    private final List<SheetSlicer.FrameSpec> frameSpecs;
    private final Rect canvas;

    private AtlasFile(Path file, JsonNode root, Collection<String> conversionLosses) {
        dataLosses.addAll(conversionLosses);
        this.file = file;
        addDataFile(file, root);
        JsonNode firstMeta = getMeta(root);
        for (String name : getMeta(root).getStrings("related_multi_packs")) {
            Path linkedFile = ReferencingFile.resolveReference(file, name);
            if (!linkedFile.equals(file) && !linkedDataFiles.contains(linkedFile)) {
                linkedDataFiles.add(linkedFile);
                JsonNode linkedRoot = ReferencingFile.readReference(linkedFile, AtlasFile::parseRoot);
                addDataFile(linkedFile, linkedRoot);
                firstMeta = getMeta(linkedRoot).has("playOnce") ? getMeta(linkedRoot) : firstMeta;
            }
        }
        meta = firstMeta;
        SpriteLimits.requireFrameCount(entries.size());
        timeline = new AtlasTimeline(entries, animations, meta, dataLosses::add);
        SpriteLimits.requireFrameCount(timeline.frames.size());
        frameSpecs = timeline.frames.stream().map(AtlasFrame::frameSpec).toList();
        canvas = entries.stream().map(AtlasFrame::sourceBounds).reduce(Rect.EMPTY, Rect::union);
        SpriteLimits.requireSize(canvas.width(), canvas.height());
        reportUnsupportedData();
    }

    private static JsonNode parseRoot(byte[] content) {
        return JsonNode.parse("the root object", new String(content, StandardCharsets.UTF_8));
    }

    private static JsonNode getMeta(JsonNode root) {
        return root.has("meta") ? root.get("meta") : new JsonNode("meta", new JsonObject());
    }

    /**
     * Reads JSON sheet data without loading the images.
     *
     * @throws InvalidRequestException if {@code root} is not sheet data
     */
    public static ReferencingFile parseJson(Path file, JsonNode root) {
        return new AtlasFile(file, root, List.of());
    }

    /** Reads a libGDX atlas without loading the images; empty if {@code content} has another format. */
    public static Optional<ReferencingFile> parseGdx(Path file, byte[] content) {
        if (!GdxAtlasConverter.canConvert(content)) {
            return Optional.empty();
        }
        Set<String> losses = new LinkedHashSet<>();
        JsonObject root = GdxAtlasConverter.toJson(content, losses::add);
        return Optional.of(new AtlasFile(file, new JsonNode("the atlas", root), losses));
    }

    /** The image of each page, then the data files of linked pages. */
    @Override
    public List<Path> getReferencedFiles() {
        return Stream.concat(imagePaths.stream(), linkedDataFiles.stream()).toList();
    }

    /** Loads the images and slices them into frames. */
    @Override
    public LoadedSprite loadSprite(Function<Path, LoadedSprite> imageLoader) {
        Map<Path, LoadedSprite> imagesByPath = new HashMap<>();
        List<LoadedSprite> pages = imagePaths.stream()
                .map(image -> imagesByPath.computeIfAbsent(image, imageLoader))
                .toList();
        HeapGuard.requireAvailable(frameSpecs.stream()
                .mapToLong(spec -> (long) spec.area().width() * spec.area().height())
                .sum());
        for (SheetSlicer.FrameSpec frameSpec : frameSpecs) {
            if (!pages.get(frameSpec.sheetFrame()).sprite().getBounds().contains(frameSpec.area())) {
                throw new FileException(
                        file,
                        "frame " + frameSpecs.indexOf(frameSpec) + " is outside the bounds of "
                                + imagePaths.get(frameSpec.sheetFrame()).getFileName());
            }
        }
        List<String> warnings = new ArrayList<>(pages.stream()
                .flatMap(page -> page.warnings().stream())
                .distinct()
                .toList());
        Sprite sheet = combinePages(
                pages.stream().map(page -> EncodableImage.of(page.sprite(), 0)).toList(), warnings);
        boolean isReduced = !warnings.isEmpty();
        warnings.addAll(dataLosses);
        Sprite frames = SheetSlicer.slice(sheet, canvas.width(), canvas.height(), frameSpecs)
                .withTags(timeline.tags)
                .withUserData(meta.readUserData())
                .mapLayers(layer -> layer.withCels(
                        CelTrack.of(frameSpecs.size(), frame -> applyFrameName(layer.getCel(frame), frame))));
        Sprite sprite;
        try {
            sprite = AtlasRegions.applyTo(frames, timeline.frames, meta, warnings::add);
        } catch (InvalidRequestException invalidData) {
            throw new FileException(file, String.valueOf(invalidData.getMessage()));
        }
        return new LoadedSprite(
                ColorMode.of(pages.getFirst().sprite())
                        .applyTo(PixelRatio.of(pages.getFirst().sprite()).applyTo(sprite)),
                warnings.stream().distinct().toList(),
                isReduced ? LoadedSprite.Fidelity.REDUCED : LoadedSprite.Fidelity.CONVERTED,
                notes);
    }

    private @Nullable Cel applyFrameName(@Nullable Cel cel, int frame) {
        AtlasFrame entry = timeline.frames.get(frame);
        boolean isGenerated = GENERATED_NAME.matcher(entry.name()).matches()
                || (entry.data().has("duration") && entry.name().equals(Integer.toString(frame)));
        return cel == null || entry.name().isEmpty() || isGenerated ? cel : FrameNames.withName(cel, entry.name());
    }

    /**
     * Returns the pages, whose sizes may differ, as frames with one palette. It has a transparent entry if any frame is
     * trimmed.
     */
    private Sprite combinePages(List<EncodableImage> pages, List<String> warnings) {
        boolean trimmed = frameSpecs.stream()
                .anyMatch(frameSpec ->
                        frameSpec.area().width() * frameSpec.area().height() < canvas.width() * canvas.height());
        ImageIndexer.Result indexed = SharedPaletteBuilder.indexImages(pages, trimmed);
        warnings.addAll(indexed.conversionWarnings());
        return Sprite.ofFrames(indexed.images(), indexed.palette());
    }

    private void addDataFile(Path dataFile, JsonNode root) {
        int firstPage = imagePaths.size();
        if (!root.has("frames") && !root.has("textures")) {
            throw new InvalidRequestException("the JSON has no \"frames\" or \"textures\", so it is not a sprite sheet;"
                    + " for a scene, use inkstack render or inkstack export");
        }
        if (root.has("frames")) {
            List<JsonNode> pages = getMeta(root).has("pages") ? getMeta(root).getList("pages") : List.of(getMeta(root));
            pages.forEach(page -> addImage(dataFile, page, pages.size() == 1));
            addFrames(root, firstPage);
        } else {
            List<JsonNode> textures = root.getList("textures");
            for (JsonNode texture : textures) {
                addImage(dataFile, texture, textures.size() == 1);
                addFrames(texture, imagePaths.size() - 1);
            }
        }
        root.getMembers("animations").forEach(animations::putIfAbsent);
    }

    /**
     * A single page that is missing is sought under the data file's name, since both files are often renamed together.
     */
    private void addImage(Path dataFile, JsonNode page, boolean isOnlyPage) {
        String defaultName = FileNames.getBaseName(dataFile) + ".png";
        String name = page.getString("image", defaultName).replace('\\', '/');
        Path image = ReferencingFile.resolveReference(dataFile, name);
        if (!Files.exists(image) && isOnlyPage) {
            for (String candidate :
                    List.of(FileNames.getBaseName(dataFile) + "." + FileNames.getExtension(name), defaultName)) {
                if (Files.exists(ReferencingFile.resolveReference(dataFile, candidate))) {
                    notes.add("the image “" + name + "” does not exist, so “" + candidate + "” was used");
                    image = ReferencingFile.resolveReference(dataFile, candidate);
                    break;
                }
            }
        }
        imagePaths.add(image);
    }

    /** Reads {@code frames} as a hash or an array. Their {@code page} indices count from {@code firstPage}. */
    private void addFrames(JsonNode owner, int firstPage) {
        Map<String, JsonNode> framesByName = owner.getMembers("frames");
        if (framesByName.isEmpty()) {
            owner.get("frames")
                    .getItems()
                    .forEach(frame -> addFrame(frame.getString("filename", ""), frame, firstPage));
        } else {
            framesByName.forEach((name, frame) -> addFrame(name, frame, firstPage));
        }
    }

    private void addFrame(String name, JsonNode frame, int firstPage) {
        int pageIndex = firstPage + frame.getInt("page", 0);
        if (pageIndex < 0 || pageIndex >= imagePaths.size()) {
            throw new InvalidRequestException("frame " + entries.size() + " has page index " + pageIndex
                    + "; expected 0 to " + (imagePaths.size() - 1));
        }
        if (name.length() > MAX_NAME_LENGTH) {
            throw new InvalidRequestException("the name of frame " + entries.size() + " has " + name.length()
                    + " characters; expected at most " + MAX_NAME_LENGTH);
        }
        // An entry with a "slice" key is a nine-patch within another frame.
        if (!frame.has("slice")) {
            entries.add(AtlasFrame.parse(name, frame, pageIndex));
        }
    }

    private void reportUnsupportedData() {
        if (entries.stream().anyMatch(entry -> !entry.sourceBounds().equals(canvas))) {
            dataLosses.add("frames of different sizes were placed at the top left of one " + canvas.width() + "×"
                    + canvas.height() + " canvas");
        }
        if (entries.stream().anyMatch(entry -> entry.data().has("vertices"))) {
            dataLosses.add("polygon outlines were left out, so a frame may include pixels of its neighbors");
        }
        if (!meta.getString("scale", "1").matches("1(\\.0*)?")) {
            dataLosses.add("the atlas scale, " + meta.getString("scale", "") + ", was left out");
        }
        if (meta.has("lookup")) {
            dataLosses.add("the palette swap lookup was left out");
        }
        if (meta.getList("layers").stream()
                .flatMap(layer -> Stream.concat(Stream.of(layer), layer.getList("cels").stream()))
                .anyMatch(node -> node.has("data"))) {
            dataLosses.add("the user data of layers and cels was left out");
        }
    }
}
