package inkstack.io.layered;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.SpriteLimits;
import inkstack.document.Tag;
import inkstack.document.TileGrid;
import inkstack.io.container.JsonNode;
import inkstack.io.container.ZipArchive;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.HeapGuard;
import inkstack.raster.ArgbImage;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Reads Pyxel Edit's {@code .pyxel}: {@code docData.json}, and a PNG for each layer and tile. Its animations are runs
 * of canvas cells, so in a file that has any, each cell becomes a frame.
 */
final class PyxelReader {
    static final String DOCUMENT_ENTRY = "docData.json";

    private final ZipArchive archive;
    private final JsonNode root;
    private final JsonNode canvas;
    private final List<JsonNode> animations;
    private final Rect cell;
    private final int columnCount;
    private final int cellCount;
    private final boolean isAnimated;
    private final LayeredSpriteBuilder builder;

    private PyxelReader(ZipArchive archive) {
        this.archive = archive;
        root = ArchiveDecoder.readJson(archive, DOCUMENT_ENTRY);
        canvas = root.get("canvas");
        animations = listByIndex(root, "animations");
        int width = canvas.getInt("width");
        int height = canvas.getInt("height");
        cell = Rect.ofSize(canvas.getInt("tileWidth"), canvas.getInt("tileHeight"));
        SpriteLimits.requireSize(width, height);
        SpriteLimits.requireSize(cell.width(), cell.height());
        columnCount = Math.ceilDiv(width, cell.width());
        cellCount = columnCount * Math.ceilDiv(height, cell.height());
        isAnimated = !animations.isEmpty() && cellCount <= SpriteLimits.MAX_FRAMES;
        builder = isAnimated
                ? new LayeredSpriteBuilder(cell.width(), cell.height())
                : new LayeredSpriteBuilder(width, height);
    }

    static DecodeResult read(ZipArchive archive) {
        return new PyxelReader(archive).readSprite();
    }

    private DecodeResult readSprite() {
        if (root.has("palette")) {
            builder.setPalette(listByIndex(root.get("palette"), "colors").stream()
                    .map(color ->
                            color.value().isJsonPrimitive() ? color.value().getAsString() : "")
                    .filter(color -> color.matches("\\p{XDigit}{8}"))
                    .map(HexFormat::fromHexDigits)
                    .toList());
        }
        int tilesetId = readTileset();
        List<JsonNode> nodes = listByIndex(canvas, "layers");
        List<Layer> layers = new ArrayList<>();
        List<Integer> parentIndices = new ArrayList<>();
        // The file lists layers top first.
        for (int index = nodes.size() - 1; index >= 0; index--) {
            layers.add(readLayer(nodes.get(index), index, tilesetId));
            int parentIndex = nodes.get(index).getInt("parentIndex", -1);
            parentIndices.add(parentIndex < 0 ? -1 : nodes.size() - 1 - parentIndex);
        }
        List<AnimationFrame> frames = new ArrayList<>(Collections.nCopies(
                layers.stream().mapToInt(layer -> layer.cels().getLength()).reduce(1, Math::max),
                AnimationFrame.DEFAULT));
        List<Tag> tags = isAnimated ? readAnimations(frames) : List.of();
        if (!isAnimated && !animations.isEmpty()) {
            builder.addWarning(
                    "animations were skipped: the canvas has more than " + SpriteLimits.MAX_FRAMES + " cells");
        }
        return builder.build(LayerHierarchy.nestLayers(layers, parentIndices), frames)
                .mapSprite(sprite -> sprite.withTags(tags).withGrid(cell));
    }

    /** Tile n of the file is tile n + 1, after the empty tile. */
    private int readTileset() {
        int tileCount = root.has("tileset") ? root.get("tileset").getInt("numTiles", 0) : 0;
        if (tileCount <= 0) {
            return Layer.NO_TILESET;
        }
        builder.requireImageSize(cell.width(), cell.height());
        return builder.addTileset("Tiles", tileCount + 1, index -> {
            ArgbImage tile = index == 0
                    ? new ArgbImage(cell.width(), cell.height(), new int[cell.width() * cell.height()])
                    : readPng("tile" + (index - 1));
            if (tile.getWidth() != cell.width() || tile.getHeight() != cell.height()) {
                throw new InvalidRequestException("tile " + (index - 1) + " is " + tile.getWidth() + "×"
                        + tile.getHeight() + "; expected " + cell.width() + "×" + cell.height());
            }
            return tile;
        });
    }

    private Layer readLayer(JsonNode node, int index, int tilesetId) {
        String name = node.getString("name", "Layer " + index);
        Layer layer;
        if (node.getString("type", "").contains("group")) {
            layer = builder.createGroup(name, List.of());
        } else if (isAnimated) {
            ArgbImage sheet = readPng("layer" + index);
            layer = builder.createLayer(name)
                    .withCels(CelTrack.of(
                            cellCount,
                            frame -> builder.addSheetCell(
                                    sheet,
                                    cell.translate(
                                            frame % columnCount * cell.width(), frame / columnCount * cell.height()))));
        } else {
            Cel cel = builder.addImage(readPng("layer" + index), 0, 0);
            layer = builder.createLayer(name).withCel(0, cel);
            Map<Point, Integer> cells = readCells(node);
            if (cel != null && tilesetId != Layer.NO_TILESET && !cells.isEmpty()) {
                builder.addCells(cel, tilesetId, cells, Point.ORIGIN);
                layer = layer.withTileset(tilesetId);
            }
        }
        String modeName = node.getString("blendMode", "normal");
        BlendMode mode = modeName.equals("add")
                ? BlendMode.ADDITION
                : Arrays.stream(BlendMode.values())
                        .filter(candidate -> candidate.getKey().replace("-", "").equals(modeName))
                        .findFirst()
                        .orElse(null);
        return layer.withBlending(
                        builder.resolveBlendMode(mode, modeName), Argb.clampChannel(node.getInt("alpha", 255)))
                .withFlag(Layer.Flag.HIDDEN, node.getBoolean("hidden", false) || node.getBoolean("muted", false));
    }

    private Map<Point, Integer> readCells(JsonNode layer) {
        Map<Point, Integer> cells = new HashMap<>();
        getIndexedMembers(layer, "tileRefs").forEach((position, reference) -> {
            if (position < cellCount && reference.getInt("index") >= 0) {
                Orientation orientation = Orientation.of(false, reference.getBoolean("flipX", false), false)
                        .andThen(Orientation.ofQuarterTurns(reference.getInt("rot", 0)));
                cells.put(
                        new Point(position % columnCount, position / columnCount),
                        TileGrid.packCell(reference.getInt("index") + 1, orientation));
            }
        });
        return cells;
    }

    /** Returns the tags. Sets the durations in {@code frames}, and extends it to include blank cells that they play. */
    private List<Tag> readAnimations(List<AnimationFrame> frames) {
        List<Tag> tags = new ArrayList<>();
        Map<Integer, AnimationFrame> timedFrames = new HashMap<>();
        for (JsonNode animation : animations) {
            int from = Math.clamp(animation.getInt("baseTile"), 0, cellCount - 1);
            int to = Math.clamp(from + animation.getInt("length") - 1, from, cellCount - 1);
            List<JsonNode> percentages = animation.getList("frameDurationMultipliers");
            frames.addAll(Collections.nCopies(Math.max(0, to + 1 - frames.size()), AnimationFrame.DEFAULT));
            for (int frame = from; frame <= to; frame++) {
                double percentage = frame - from < percentages.size()
                        ? percentages.get(frame - from).toDouble()
                        : 100;
                AnimationFrame timed =
                        builder.createFrame(animation.getDouble("frameDuration", 100) * percentage / 100);
                timedFrames.putIfAbsent(frame, timed);
                if (!timed.equals(timedFrames.get(frame))) {
                    builder.addWarning("a frame in several animations has the duration of the first");
                }
            }
            tags.add(new Tag(LayeredSpriteBuilder.checkText(animation.getString("name", "Animation")), from, to));
        }
        timedFrames.forEach(frames::set);
        return tags;
    }

    private ArgbImage readPng(String baseName) {
        return builder.decodePng(archive.readEntry(baseName + ".png", HeapGuard.getLimitBytes()));
    }

    private static List<JsonNode> listByIndex(JsonNode owner, String key) {
        return List.copyOf(getIndexedMembers(owner, key).values());
    }

    /** Returns the members of an object whose keys are decimal indices, in ascending order. */
    private static Map<Integer, JsonNode> getIndexedMembers(JsonNode owner, String key) {
        Map<Integer, JsonNode> members = new TreeMap<>();
        owner.getMembers(key).forEach((index, member) -> {
            if (!index.matches("\\d{1,9}")) {
                throw new InvalidRequestException("invalid key “" + index + "” in “" + key + "”; expected an index");
            }
            members.put(Integer.parseInt(index), member);
        });
        return members;
    }
}
