package inkstack.document.tile;

import inkstack.document.InvalidRequestException;
import inkstack.document.TerrainSet;
import inkstack.document.Tileset;
import inkstack.raster.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Builds a terrain set from existing tiles in any order, by detecting which edges and corners of each tile have the
 * terrain's colors.
 */
final class TerrainDetector {
    /** The radius of the area sampled at each edge midpoint and corner, as a fraction of the tile size. */
    private static final double SAMPLE_RADIUS = 0.2;

    private final Tileset tileset;
    private final int elevation;
    private final int[] colorWeights;

    private TerrainDetector(Tileset tileset, TerrainTemplate template) {
        this.tileset = tileset;
        elevation = template.computeElevation(tileset);
        int[] insideHistogram = tileset.getTileImage(template.insideTile()).computeHistogram();
        int[] outsideHistogram = tileset.renderCell(template.outsideTile()).computeHistogram();
        colorWeights = IntStream.range(0, insideHistogram.length)
                .map(index -> insideHistogram[index] - outsideHistogram[index])
                .toArray();
    }

    /** Throws {@code InvalidRequestException} if some mask has no matching tile among {@code candidates}. */
    static TerrainSet detectTerrain(Tileset tileset, TerrainTemplate template, List<Integer> candidates) {
        TerrainDetector detector = new TerrainDetector(tileset, template);
        TerrainSet.Kind kind = template.kind();
        Map<Integer, Integer> tilesByMask = new HashMap<>(
                kind == TerrainSet.Kind.CORNER
                        ? Map.of(0, template.outsideTile(), TerrainSet.CORNER_BITS, template.insideTile())
                        : Map.of());
        for (int tile : candidates) {
            if (tile != template.outsideTile()) {
                tilesByMask.putIfAbsent(kind.normalizeMask(detector.detectMask(tile)), tile);
            }
        }
        if (tilesByMask.size() < kind.getMasks().size()) {
            throw new InvalidRequestException("the selected tiles match only " + tilesByMask.size() + " of the "
                    + kind.getMasks().size() + " shapes");
        }
        return new TerrainSet(
                template.name(),
                kind,
                kind.getMasks().stream().map(tilesByMask::get).toList(),
                template.outsideTile());
    }

    private int detectMask(int tile) {
        long[] sums = new long[8];
        for (int y = 0; y < tileset.getTileHeight(); y++) {
            for (int x = 0; x < tileset.getTileWidth(); x++) {
                TileGroundPosition position = TileGroundPosition.of(tileset, x, y + elevation);
                for (int bit = 0; bit < sums.length && position.isOnTile(); bit++) {
                    Point offset = TerrainSet.getNeighborOffset(bit);
                    boolean inSampleArea = Math.abs(position.column() - (offset.x() + 1) / 2.0) <= SAMPLE_RADIUS
                            && Math.abs(position.row() - (offset.y() + 1) / 2.0) <= SAMPLE_RADIUS;
                    sums[bit] += inSampleArea
                            ? colorWeights[tileset.getTileImage(tile).get(x, y)]
                            : 0;
                }
            }
        }
        return IntStream.range(0, sums.length)
                .filter(bit -> sums[bit] > 0)
                .map(bit -> 1 << bit)
                .sum();
    }
}
