package inkstack.io.tiled;

import inkstack.color.BlendMode;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.SpriteLimits;
import inkstack.document.TileGrid;
import inkstack.io.container.JsonNode;
import inkstack.io.core.MemoryBudget;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.util.Keyed;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A layer of a Tiled map.
 *
 * @param offset in pixels, including the offsets of the enclosing groups
 * @param opacity from 0 to 1, multiplied by that of the enclosing groups, since Tiled does not composite a group apart
 * @param chunks the gids of a tile layer; a finite map has one chunk
 */
record TiledLayer(
        JsonNode data,
        Point offset,
        double opacity,
        List<Chunk> chunks,
        Optional<TiledImage> image,
        List<TiledLayer> children) {
    /** {@code area} is in cells, and {@code gids} has its size. */
    record Chunk(Rect area, TileGrid gids) {}

    /** Parses the {@code layers} of a map that is stored in {@code file}. */
    static List<TiledLayer> parseAll(JsonNode map, Path file, MemoryBudget budget) {
        return parseChildren(map, Point.ORIGIN, 1, 0, file, budget);
    }

    private static List<TiledLayer> parseChildren(
            JsonNode parent, Point parentOffset, double parentOpacity, int depth, Path file, MemoryBudget budget) {
        List<TiledLayer> layers = new ArrayList<>();
        for (JsonNode layer : parent.getList("layers")) {
            if (depth > SpriteLimits.MAX_GROUP_DEPTH) {
                throw new InvalidRequestException(
                        "groups are nested more than " + SpriteLimits.MAX_GROUP_DEPTH + " deep");
            }
            String type = layer.getString("type", "");
            // Before Tiled 0.15, an image layer had a position instead of an offset.
            boolean isImage = type.equals("imagelayer");
            Point offset = parentOffset.translate(
                    layer.getInt("offsetx", isImage ? layer.getInt("x", 0) : 0),
                    layer.getInt("offsety", isImage ? layer.getInt("y", 0) : 0));
            double opacity = parentOpacity * Math.clamp(layer.getDouble("opacity", 1), 0, 1);
            layers.add(new TiledLayer(
                    layer,
                    offset,
                    opacity,
                    type.equals("tilelayer") ? parseChunks(layer, budget) : List.of(),
                    isImage ? TiledImage.find(layer, file) : Optional.empty(),
                    parseChildren(layer, offset, opacity, depth + 1, file, budget)));
        }
        return layers;
    }

    private static List<Chunk> parseChunks(JsonNode layer, MemoryBudget budget) {
        List<Chunk> chunks = new ArrayList<>();
        for (JsonNode chunk : layer.has("chunks") ? layer.getList("chunks") : List.of(layer)) {
            Rect area = new Rect(
                    chunk.getInt("x", 0), chunk.getInt("y", 0), chunk.getInt("width", 0), chunk.getInt("height", 0));
            if (chunk.has("data") && !area.isEmpty()) {
                SpriteLimits.requireSize(area.width(), area.height());
                int cellCount = area.width() * area.height();
                // The decoded bytes, the gids, and the grids of the map and the cel.
                budget.reserve(4L * Integer.BYTES * cellCount);
                int[] gids = GidDecoder.decode(chunk.get("data"), layer, cellCount);
                chunks.add(new Chunk(area, new TileGrid(area.width(), area.height(), gids)));
            }
        }
        return chunks;
    }

    String getName() {
        return data.getString("name", "");
    }

    /** Returns {@code tilelayer}, {@code imagelayer}, {@code objectgroup} or {@code group}. */
    String getType() {
        return data.getString("type", "");
    }

    /** Returns this layer and its descendants. */
    Stream<TiledLayer> streamTree() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(TiledLayer::streamTree));
    }

    /** Returns the gids of {@code cells}; 0 outside the chunks. */
    TileGrid toGrid(Rect cells) {
        int[] gids = new int[cells.width() * cells.height()];
        for (Chunk chunk : chunks) {
            Rect overlap = chunk.area.intersect(cells);
            for (int row = overlap.y(); row < overlap.getBottom(); row++) {
                for (int column = overlap.x(); column < overlap.getRight(); column++) {
                    gids[(row - cells.y()) * cells.width() + column - cells.x()] =
                            chunk.gids.get(column - chunk.area.x(), row - chunk.area.y());
                }
            }
        }
        return new TileGrid(cells.width(), cells.height(), gids);
    }

    /** Returns a layer with this one's name, flags, blend mode and opacity, and otherwise like {@code layer}. */
    Layer applyAttributes(Layer layer) {
        String mode = data.getString("mode", "normal");
        BlendMode blendMode = Keyed.findByKey(BlendMode.values(), mode.equals("add") ? "addition" : mode)
                .orElse(BlendMode.NORMAL);
        return (layer.isGroup() ? layer : layer.withBlending(blendMode, (int) Math.round(opacity * 255)))
                .withName(getName().isEmpty() ? "Layer " + (layer.id() + 1) : getName())
                .withFlag(Layer.Flag.HIDDEN, !data.getBoolean("visible", true))
                .withFlag(Layer.Flag.LOCKED, data.getBoolean("locked", false));
    }

    /** Reports each attribute that a sprite's layer cannot store. */
    void reportLosses(Consumer<String> warningSink) {
        if (!data.getList("objects").isEmpty()) {
            warningSink.accept("the object layer “" + getName() + "” was left out");
        }
        if (!data.getString("tintcolor", "#ffffff").matches("(?i)#f+")) {
            warningSink.accept("the tint color of “" + getName() + "” was left out");
        }
        if (data.getDouble("parallaxx", 1) != 1 || data.getDouble("parallaxy", 1) != 1) {
            warningSink.accept("parallax factors were left out");
        }
        if (data.getBoolean("repeatx", false) || data.getBoolean("repeaty", false)) {
            warningSink.accept("the repeating image of “" + getName() + "” was placed once");
        }
        TiledProperties.reportLosses(data, warningSink);
    }
}
