package inkstack.generate.world;

import inkstack.document.TerrainSet;
import inkstack.document.TileGrid;
import inkstack.document.TileMap;
import inkstack.document.Tileset;
import inkstack.document.TilesetMetadata;
import inkstack.document.UserData;
import inkstack.document.tile.Autotiler;
import inkstack.generate.MaterialRamp;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Renders the 16 tiles of a corner terrain: one texture inside another, with a shaded edge that is continuous between
 * tiles.
 */
record TerrainTransitionPainter(
        MaterialTexture inside,
        MaterialTexture outside,
        EdgeStyle edgeStyle,
        MaterialRamp bankRamp,
        TileableNoise edgeNoise) {
    /** How the transition between the two textures is drawn. */
    enum EdgeStyle {
        /** The terrain is below the ground, with a bank and foam. */
        LIQUID,
        /** The terrain is slightly recessed, like a path. */
        WORN,
        /** The terrain is above the ground, with a side face and a shadow. */
        RAISED,
        /** Like {@link #RAISED}, but with a straight edge. */
        LAID
    }

    /** The index of the tile that contains no terrain. */
    static final int GROUND_TILE = 1;
    /** The index of the first tile after the terrain tiles. */
    static final int FIRST_EXTRA_TILE = GROUND_TILE + 16;

    private static final int TILE_SIZE = SeamlessPattern.SIZE;

    /**
     * Creates a tileset: the empty tile, the terrain tiles starting at {@link #GROUND_TILE}, then {@code extraTiles}.
     */
    Tileset createTileset(String name, int transparentIndex, List<IndexedImage> extraTiles) {
        List<Integer> masks = TerrainSet.Kind.CORNER.getMasks();
        TerrainSet terrain = new TerrainSet(
                inside.name(),
                TerrainSet.Kind.CORNER,
                IntStream.range(GROUND_TILE, FIRST_EXTRA_TILE).boxed().toList(),
                GROUND_TILE);
        Tileset empty = new Tileset(
                0,
                name,
                List.of(new Tileset.Tile(IndexedImage.createBlank(TILE_SIZE, TILE_SIZE, transparentIndex))),
                UserData.NONE);
        return empty.append(masks.stream()
                        .map(mask -> renderTile(mask, transparentIndex))
                        .toList())
                .append(extraTiles)
                .withMetadata(TilesetMetadata.DEFAULT.withTerrains(List.of(terrain)));
    }

    /** Creates a square grid of ground tiles, with the terrain of {@code tileset} painted at {@code vertices}. */
    static TileGrid createGrid(Tileset tileset, int gridSize, List<Point> vertices) {
        TileGrid ground = TileGrid.createFilled(gridSize, gridSize, GROUND_TILE);
        return Autotiler.paintTerrain(
                        new TileMap(tileset, ground, Point.ORIGIN),
                        tileset.metadata().terrains().getFirst(),
                        vertices,
                        true,
                        ground.getBounds())
                .grid();
    }

    private IndexedImage renderTile(int mask, int transparentIndex) {
        return GeneratedSpriteFactory.createImage(TILE_SIZE, TILE_SIZE, transparentIndex, (x, y) -> switch (edgeStyle) {
            case LIQUID -> getLiquidPixel(mask, x, y);
            case WORN -> getWornPixel(mask, x, y);
            case RAISED, LAID -> getRaisedPixel(mask, x, y);
        });
    }

    private int getLiquidPixel(int mask, int x, int y) {
        if (!isInside(mask, x, y)) {
            return isOnEdge(mask, x, y, 1) ? outside.primary().shadow() : outside.getIndex(x, y);
        }
        if (!isInside(mask, x, y - 1)) {
            return bankRamp.shadow();
        }
        if (!isInside(mask, x, y - 2)) {
            return bankRamp.base();
        }
        if (!isInside(mask, x, y - 3) || isOnEdge(mask, x, y, 1)) {
            return inside.primary().highlight();
        }
        return !isInside(mask, x, y - 4) || isOnEdge(mask, x, y, 2)
                ? inside.primary().light()
                : inside.getIndex(x, y);
    }

    private int getWornPixel(int mask, int x, int y) {
        if (!isInside(mask, x, y)) {
            return isOnEdge(mask, x, y, 1) ? outside.primary().shadow() : outside.getIndex(x, y);
        }
        return !isInside(mask, x, y - 1) || !isInside(mask, x - 1, y)
                ? inside.primary().shadow()
                : inside.getIndex(x, y);
    }

    private int getRaisedPixel(int mask, int x, int y) {
        if (!isInside(mask, x, y)) {
            return isOnEdge(mask, x, y, 1)
                    ? inside.primary().deepShadow()
                    : isInside(mask, x, y - 2) || isInside(mask, x - 1, y - 2)
                            ? outside.primary().shadow()
                            : outside.getIndex(x, y);
        }
        if (!isInside(mask, x, y + 1) || !isInside(mask, x, y + 2)) {
            return inside.primary().shadow();
        }
        return !isInside(mask, x, y - 1) || !isInside(mask, x - 1, y)
                ? inside.primary().light()
                : inside.getIndex(x, y);
    }

    private boolean isOnEdge(int mask, int x, int y, int distance) {
        boolean centerInside = isInside(mask, x, y);
        return centerInside != isInside(mask, x - distance, y)
                || centerInside != isInside(mask, x + distance, y)
                || centerInside != isInside(mask, x, y - distance)
                || centerInside != isInside(mask, x, y + distance);
    }

    /**
     * The edge crosses the tile's border at a right angle, so the result just outside the tile matches any compatible
     * neighbor.
     */
    private boolean isInside(int mask, int x, int y) {
        double coverage = TileableNoise.interpolateBilinear(
                mask >> 7 & 1,
                mask >> 1 & 1,
                mask >> 5 & 1,
                mask >> 3 & 1,
                TileableNoise.smoothstep((x + 0.5) / TILE_SIZE),
                TileableNoise.smoothstep((y + 0.5) / TILE_SIZE));
        return coverage + (edgeStyle == EdgeStyle.LAID ? 0 : 0.15 * edgeNoise.sampleSmooth(x, y, 4)) > 0.47;
    }
}
