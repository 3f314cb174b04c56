package inkstack.io.tiled;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.io.container.JsonNode;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.MemoryBudget;
import inkstack.io.core.ReferencingFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Tiled map or tile set, in XML ({@code .tmx}, {@code .tsx}) or JSON ({@code .tmj}, {@code .tsj}). */
public final class TiledFile implements ReferencingFile {

    private final JsonNode root;
    private final MemoryBudget budget = new MemoryBudget();
    private final List<TiledLayer> rootLayers;
    private final List<TiledLayer> allLayers;
    private final List<TilesetDefinition> tilesets = new ArrayList<>();
    private final Set<String> parseLosses = new LinkedHashSet<>();

    /** {@code root} is a map or a tile set. External tile sets are read; images are not. */
    private TiledFile(Path file, JsonNode root) {
        this.root = root;
        rootLayers = TiledLayer.parseAll(root, file, budget);
        allLayers = rootLayers.stream().flatMap(TiledLayer::streamTree).toList();
        SpriteLimits.requireLayerCount(allLayers.size());
        if (isTileset(root)) {
            tilesets.add(TilesetDefinition.parse(1, file, root));
        } else {
            addTilesets(file);
        }
    }

    /** Returns the map or tile set in {@code content}; empty if it is not XML with such a root element. */
    public static Optional<ReferencingFile> parseXml(Path file, byte[] content) {
        return TmxConverter.canConvert(content)
                ? Optional.of(new TiledFile(file, TmxConverter.toJson(content)))
                : Optional.empty();
    }

    /** Returns the map or tile set in {@code root}; empty if it is other JSON. */
    public static Optional<ReferencingFile> parseJson(Path file, JsonNode root) {
        return isTileset(root) || (root.has("tilesets") && root.has("tilewidth"))
                ? Optional.of(new TiledFile(file, root))
                : Optional.empty();
    }

    /** JSON has no {@code type} before Tiled 1.0. */
    private static boolean isTileset(JsonNode root) {
        return root.has("type")
                ? root.getString("type", "").equals("tileset")
                : root.has("tilewidth") && !root.has("layers") && (root.has("image") || root.has("tiles"));
    }

    /** A tile set with missing files is skipped if no cell uses it. */
    private void addTilesets(Path mapFile) {
        NavigableMap<Integer, JsonNode> entries = new TreeMap<>();
        root.getList("tilesets").forEach(entry -> entries.put(entry.getInt("firstgid", 1), entry));
        NavigableSet<Integer> usedIds = allLayers.stream()
                .flatMap(layer -> layer.chunks().stream())
                .flatMapToInt(chunk -> Arrays.stream(chunk.gids().toArray()))
                .map(GidDecoder::getTileId)
                .distinct()
                .boxed()
                .collect(Collectors.toCollection(TreeSet::new));
        Map<Path, JsonNode> externalTilesets = new HashMap<>();
        entries.forEach((firstGid, entry) -> {
            int endGid = Objects.requireNonNullElse(entries.higherKey(firstGid), Integer.MAX_VALUE);
            boolean isUsed = !usedIds.subSet(firstGid, endGid).isEmpty();
            boolean isExternal = entry.has("source");
            Path file = isExternal ? ReferencingFile.resolveReference(mapFile, entry.getString("source", "")) : mapFile;
            if (isUsed || !reportIfMissing(file)) {
                TilesetDefinition tileset = TilesetDefinition.parse(
                        firstGid,
                        file,
                        isExternal ? externalTilesets.computeIfAbsent(file, TiledFile::readTileset) : entry);
                if (isUsed || tileset.listImages().stream().noneMatch(image -> reportIfMissing(image.path()))) {
                    tilesets.add(tileset);
                }
            }
        });
    }

    private boolean reportIfMissing(Path file) {
        boolean isMissing = !Files.exists(file);
        if (isMissing) {
            parseLosses.add("“" + file.getFileName() + "” does not exist, so its unused tile set was left out");
        }
        return isMissing;
    }

    private static JsonNode readTileset(Path file) {
        return ReferencingFile.readReference(file, content -> {
            Optional<JsonNode> root = TmxConverter.canConvert(content)
                    ? Optional.of(TmxConverter.toJson(content))
                    : JsonNode.parseIfObject(content);
            return root.filter(TiledFile::isTileset)
                    .orElseThrow(
                            () -> new InvalidRequestException("unsupported file format; expected a Tiled tile set"));
        });
    }

    @Override
    public List<Path> getReferencedFiles() {
        Stream<TiledImage> images = Stream.concat(
                tilesets.stream().flatMap(tileset -> tileset.listImages().stream()),
                allLayers.stream().flatMap(layer -> layer.image().stream()));
        return Stream.concat(images.map(TiledImage::path), tilesets.stream().map(TilesetDefinition::file))
                .distinct()
                .toList();
    }

    @Override
    public LoadedSprite loadSprite(Function<Path, LoadedSprite> imageLoader) {
        Set<String> losses = new LinkedHashSet<>(parseLosses);
        TiledImageSet images = new TiledImageSet(imageLoader, budget, losses::add);
        List<TileSheet> sheets = tilesets.stream()
                .map(tileset -> new TileSheet(tileset, images::getImage, budget))
                .toList();
        Sprite sprite;
        if (isTileset(root)) {
            sprite = TilesetSpriteAssembler.assemble(sheets.getFirst(), images, budget, losses::add);
        } else {
            sprite = new MapSpriteAssembler(
                            new MapGeometry(root, allLayers), allLayers, sheets, images, budget, losses::add)
                    .assemble(rootLayers);
            TiledProperties.reportLosses(root, losses::add);
            if (root.has("backgroundcolor")) {
                losses.add("the map's background color was left out");
            }
        }
        return new LoadedSprite(sprite, List.copyOf(losses), LoadedSprite.Fidelity.CONVERTED);
    }
}
