package inkstack.io.tiled;

import inkstack.document.TerrainSet;
import inkstack.io.container.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Converts Tiled's terrain sets (Wang sets). Each pair of colors that has all its transition tiles becomes a {@link TerrainSet}. */
final class WangSetConverter {
    private static final int MASK_BIT_COUNT = 8;

    /** Two Wang colors. {@code outside} is 0 where no color is set. */
    private record ColorPair(int inside, int outside) {}

    private WangSetConverter() {}

    /** {@code tileIndices} maps a local tile id to its index in the sprite's tileset. */
    static List<TerrainSet> convertAll(JsonNode tileset, IntUnaryOperator tileIndices, Consumer<String> warningSink) {
        if (!tileset.getList("terrains").isEmpty()) {
            warningSink.accept("terrains in the format of Tiled 1.4 and earlier were left out");
        }
        return tileset.getList("wangsets").stream()
                .flatMap(wangSet -> convert(wangSet, tileIndices, warningSink).stream())
                .toList();
    }

    private static List<TerrainSet> convert(
            JsonNode wangSet, IntUnaryOperator tileIndices, Consumer<String> warningSink) {
        TerrainSet.Kind kind = switch (wangSet.getString("type", "mixed")) {
            case "corner" -> TerrainSet.Kind.CORNER;
            case "edge" -> TerrainSet.Kind.EDGE;
            default -> TerrainSet.Kind.BLOB;
        };
        int fullMask = kind.normalizeMask(0xff);
        Map<Integer, Integer> solidTilesByColor = new HashMap<>();
        Map<ColorPair, Map<Integer, Integer>> transitions = new LinkedHashMap<>();
        Set<Integer> unusedTiles = new HashSet<>();
        for (JsonNode wangTile : wangSet.getList("wangtiles")) {
            int tile = tileIndices.applyAsInt(wangTile.getInt("tileid", -1));
            unusedTiles.add(tile);
            int[] colors = wangTile.getList("wangid").stream()
                    .mapToInt(color -> (int) color.toDouble())
                    .toArray();
            int[] distinct = IntStream.range(0, colors.length == MASK_BIT_COUNT ? MASK_BIT_COUNT : 0)
                    .filter(bit -> (fullMask >> bit & 1) != 0)
                    .map(bit -> colors[bit])
                    .distinct()
                    .sorted()
                    .toArray();
            if (distinct.length == 1) {
                solidTilesByColor.putIfAbsent(distinct[0], tile);
            } else if (distinct.length == 2) {
                ColorPair pair =
                        distinct[0] == 0 ? new ColorPair(distinct[1], 0) : new ColorPair(distinct[0], distinct[1]);
                int mask = IntStream.range(0, MASK_BIT_COUNT)
                        .map(bit -> colors[bit] == pair.inside ? 1 << bit : 0)
                        .sum();
                transitions.computeIfAbsent(pair, _ -> new HashMap<>()).putIfAbsent(mask & fullMask, tile);
            }
        }
        List<TerrainSet> terrains = new ArrayList<>();
        List<Integer> masks = kind.getMasks();
        transitions.forEach((pair, tilesByMask) -> {
            int background = solidTilesByColor.getOrDefault(pair.outside, 0);
            int solid = solidTilesByColor.getOrDefault(pair.inside, 0);
            tilesByMask.put(fullMask, solid);
            // Tiled cannot mark the tile of an isolated cell, which has no color on any side.
            tilesByMask.put(0, kind == TerrainSet.Kind.CORNER ? background : solid);
            if (solid != 0 && tilesByMask.keySet().containsAll(masks)) {
                List<Integer> tiles = masks.stream().map(tilesByMask::get).toList();
                terrains.add(
                        new TerrainSet(createName(wangSet, pair, transitions.size() == 1), kind, tiles, background));
                tiles.forEach(unusedTiles::remove);
                unusedTiles.remove(background);
            }
        });
        if (!unusedTiles.isEmpty()) {
            warningSink.accept((terrains.isEmpty() ? "" : "some tiles of ") + "the terrain set “"
                    + wangSet.getString("name", "") + "” " + (terrains.isEmpty() ? "was" : "were")
                    + " left out of autotiling, which needs one tile for each transition between two terrains");
        }
        return terrains;
    }

    private static String createName(JsonNode wangSet, ColorPair pair, boolean isOnlyPair) {
        if (isOnlyPair) {
            return wangSet.getString("name", "Terrain");
        }
        List<JsonNode> colors = wangSet.getList("colors");
        return IntStream.of(pair.inside, pair.outside)
                .filter(color -> color >= 1 && color <= colors.size())
                .mapToObj(color -> colors.get(color - 1).getString("name", "Terrain " + color))
                .collect(Collectors.joining(" on "));
    }
}
