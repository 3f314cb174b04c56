package inkstack.document.tile;

import inkstack.document.InvalidRequestException;
import inkstack.document.TerrainSet;
import inkstack.document.TileLayout;
import inkstack.document.Tileset;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Generates a starter terrain set by compositing one tile over another with rounded masks that tile seamlessly.
 *
 * @param insideTile the terrain's own tile, such as water
 * @param outsideTile the surrounding tile, such as grass; 0 leaves the surroundings transparent
 * @param borderIndex the palette index of an outline along the terrain's edge; empty for none
 */
public record TerrainTemplate(
        String name, TerrainSet.Kind kind, int insideTile, int outsideTile, OptionalInt borderIndex) {
    /** The distance from a tile edge to a terrain that does not touch that edge, as a fraction of the tile size. */
    private static final double MARGIN = 0.25;

    /**
     * Returns the tileset with the generated tiles and terrain appended. A corner terrain reuses the two source tiles
     * as its full and empty tiles.
     */
    public Tileset addTo(Tileset tileset) {
        requireTiles(tileset);
        List<IndexedImage> images = new ArrayList<>();
        List<Integer> tiles = new ArrayList<>();
        for (int mask : kind.getMasks()) {
            if (kind == TerrainSet.Kind.CORNER && (mask == 0 || mask == TerrainSet.CORNER_BITS)) {
                tiles.add(mask == 0 ? outsideTile : insideTile);
            } else {
                tiles.add(tileset.tiles().size() + images.size());
                images.add(drawTile(tileset, mask));
            }
        }
        return withTerrain(tileset.append(images), new TerrainSet(name, kind, tiles, outsideTile));
    }

    /** Returns the tileset with a terrain built from existing {@code tiles}, in any order. */
    public Tileset detectIn(Tileset tileset, List<Integer> tiles) {
        requireTiles(tileset);
        return withTerrain(tileset, TerrainDetector.detectTerrain(tileset, this, tiles));
    }

    private void requireTiles(Tileset tileset) {
        if (!tileset.isVisibleCell(insideTile) || insideTile == outsideTile) {
            throw new InvalidRequestException(
                    "a terrain needs a non-empty inside tile that differs from its outside tile");
        }
    }

    private static Tileset withTerrain(Tileset tileset, TerrainSet terrain) {
        return tileset.withMetadata(tileset.metadata()
                .withTerrains(Stream.concat(tileset.metadata().terrains().stream(), Stream.of(terrain))
                        .toList()));
    }

    /** Returns the height of the terrain's surface above the footprint, in pixels: that of the taller source tile. */
    int computeElevation(Tileset tileset) {
        return !tileset.isDimetric()
                ? 0
                : IntStream.of(insideTile, outsideTile)
                        .map(tile -> TileLayout.computeTileElevation(tileset.renderCell(tile), tileset.getTileWidth()))
                        .max()
                        .orElseThrow();
    }

    /** A pixel on a tile's side face follows the top-face pixel above it. */
    private IndexedImage drawTile(Tileset tileset, int mask) {
        int elevation = computeElevation(tileset);
        IndexedImage.Builder builder = tileset.renderCell(outsideTile).toBuilder();
        for (int y = 0; y < builder.getHeight(); y++) {
            for (int x = 0; x < builder.getWidth(); x++) {
                int groundY = y + elevation;
                while (groundY > y
                        && !TileGroundPosition.of(tileset, x, groundY).isOnTile()) {
                    groundY--;
                }
                if (TileGroundPosition.of(tileset, x, groundY).isOnTile() && isTerrainAt(tileset, mask, x, groundY)) {
                    boolean onEdge = groundY == y + elevation
                            && (!isTerrainAt(tileset, mask, x - 1, groundY)
                                    || !isTerrainAt(tileset, mask, x + 1, groundY)
                                    || !isTerrainAt(tileset, mask, x, groundY - 1)
                                    || !isTerrainAt(tileset, mask, x, groundY + 1));
                    if (onEdge && borderIndex.isPresent()) {
                        builder.set(x, y, borderIndex.getAsInt());
                    } else {
                        builder.copyPixel(x, y, tileset.getTileImage(insideTile), x, y);
                    }
                }
            }
        }
        return builder.build();
    }

    /** For a pixel just outside the tile, returns the value that a matching neighbor would have. */
    private boolean isTerrainAt(Tileset tileset, int mask, int x, int y) {
        TileGroundPosition position = TileGroundPosition.of(tileset, x, y);
        return isTerrainAt(mask, position.column(), position.row());
    }

    /**
     * {@code column} and {@code row} are from 0 to 1 within the cell. Each quadrant is mirrored onto the top-left one.
     */
    private boolean isTerrainAt(int mask, double column, double row) {
        int mirroredMask = TerrainSet.transformMask(mask, Orientation.of(false, column > 0.5, row > 0.5));
        double u = Math.max(0, Math.min(column, 1 - column));
        double v = Math.max(0, Math.min(row, 1 - row));
        IntPredicate hasBit = bit -> (mirroredMask >> bit & 1) == 1;
        boolean cornerSet = hasBit.test(7);
        if (kind == TerrainSet.Kind.CORNER) {
            boolean isolatedCorner =
                    cornerSet != hasBit.test(1) && cornerSet != hasBit.test(5) && (cornerSet || hasBit.test(3));
            return cornerSet != (isolatedCorner && u * u + v * v > 0.25);
        }
        boolean topSet = hasBit.test(0);
        boolean leftSet = hasBit.test(6);
        if (topSet && leftSet) {
            return cornerSet || u * u + v * v > MARGIN * MARGIN;
        }
        if (topSet || leftSet) {
            return (topSet ? u : v) > MARGIN;
        }
        return (0.5 - u) * (0.5 - u) + (0.5 - v) * (0.5 - v) < (0.5 - MARGIN) * (0.5 - MARGIN);
    }
}
