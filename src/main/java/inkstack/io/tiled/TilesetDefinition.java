package inkstack.io.tiled;

import inkstack.document.InvalidRequestException;
import inkstack.document.SpriteLimits;
import inkstack.io.container.JsonNode;
import inkstack.raster.Point;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The description of a Tiled tile set: one sheet, or a collection with an image for each tile.
 *
 * @param file the map or the external tile set that contains {@code data}
 * @param tileData the {@code tiles} entries, by local tile id
 */
record TilesetDefinition(
        int firstGid, Path file, JsonNode data, Optional<TiledImage> sheet, SortedMap<Integer, JsonNode> tileData) {
    private static final int MAX_TILE_OFFSET = SpriteLimits.MAX_DIMENSION / 2;

    static TilesetDefinition parse(int firstGid, Path file, JsonNode data) {
        SortedMap<Integer, JsonNode> tileData = new TreeMap<>();
        // Before Tiled 1.2, JSON stored the tiles as an object whose keys are their ids.
        Map<String, JsonNode> tilesByKey = data.getMembers("tiles");
        tilesByKey.forEach((key, tile) -> tileData.put(key.matches("\\d{1,8}") ? Integer.parseInt(key) : -1, tile));
        if (tilesByKey.isEmpty()) {
            data.getList("tiles").forEach(tile -> tileData.put(tile.getInt("id", -1), tile));
        }
        return new TilesetDefinition(firstGid, file, data, TiledImage.find(data, file), tileData.tailMap(0));
    }

    String getName() {
        return data.getString("name", "");
    }

    List<TiledImage> listImages() {
        return sheet.map(List::of)
                .orElseGet(() -> tileData.values().stream()
                        .flatMap(tile -> TiledImage.find(tile, file).stream())
                        .toList());
    }

    /** Returns the pixel offset at which each tile is drawn. */
    Point getTileOffset() {
        if (!data.has("tileoffset")) {
            return Point.ORIGIN;
        }
        Point offset = new Point(
                data.get("tileoffset").getInt("x", 0), data.get("tileoffset").getInt("y", 0));
        if (Math.max(Math.abs(offset.x()), Math.abs(offset.y())) > MAX_TILE_OFFSET) {
            throw new InvalidRequestException("the tile offset of “" + getName() + "” is (" + offset.x() + ", "
                    + offset.y() + "); expected at most " + MAX_TILE_OFFSET + " pixels");
        }
        return offset;
    }

    /** Returns whether the tile set declares a 2:1 isometric grid as wide as its tiles. */
    boolean hasDimetricGrid() {
        int tileWidth = data.getInt("tilewidth", 0);
        return data.has("grid")
                && data.get("grid").getString("orientation", "").equals("isometric")
                && data.get("grid").getInt("width", 0) == tileWidth
                && data.get("grid").getInt("height", 0) * 2 == tileWidth;
    }

    /** Returns whether the root has the attributes that Inkstack exports. Tiled adds its own version when it saves. */
    boolean isExportedByInkstack() {
        return data.getString("version", "").equals("1.8") && !data.has("tiledversion");
    }
}
