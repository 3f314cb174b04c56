package inkstack.document;

import com.google.gson.annotations.SerializedName;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.util.Keyed;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * An autotile set: tiles that are selected by their neighbors.
 *
 * <p>A <i>mask</i> records which edges and corners of a tile the terrain touches. From bit 0, its bits run clockwise in
 * grid coordinates: top, top right, right, bottom right, bottom, bottom left, left, top left, as in Tiled's Wang ids.
 *
 * @param tiles the tile index for each of {@link Kind#getMasks}, in that order
 * @param background the tile of a cell that the terrain does not touch; 0 leaves it empty
 */
public record TerrainSet(
        @SerializedName("name") String name,
        @SerializedName("kind") Kind kind,
        @SerializedName("tiles") List<Integer> tiles,
        @SerializedName("background") int background) {
    /** The mask bits of the four edges. */
    public static final int EDGE_BITS = 0b01010101;
    /** The mask bits of the four corners. */
    public static final int CORNER_BITS = 0b10101010;

    /** Which mask bits select the tile. */
    public enum Kind implements Keyed {
        /** 16 tiles, for shores and fields. The terrain is painted on the corners between cells. */
        @SerializedName("CORNER")
        CORNER("corner"),
        /** 16 tiles, for roads, pipes and fences. */
        @SerializedName("EDGE")
        EDGE("edge"),
        /** 47 tiles, for areas of any shape. A corner counts only if both adjacent edges are set. */
        @SerializedName("BLOB")
        BLOB("blob");

        private final String key;

        Kind(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }

        /** Returns the masks that have a tile, in ascending order. */
        public List<Integer> getMasks() {
            return IntStream.range(0, 256)
                    .filter(mask -> normalizeMask(mask) == mask)
                    .boxed()
                    .toList();
        }

        /** Clears the bits of {@code mask} that this kind ignores. */
        public int normalizeMask(int mask) {
            int edgeBits = mask & EDGE_BITS;
            return switch (this) {
                case CORNER -> mask & CORNER_BITS;
                case EDGE -> edgeBits;
                case BLOB -> edgeBits | (mask & edgeBits << 1 & (edgeBits >> 1 | edgeBits << 7));
            };
        }
    }

    /**
     * Copies {@code tiles}.
     *
     * @throws IllegalArgumentException if there is not exactly one tile per mask
     */
    public TerrainSet {
        tiles = List.copyOf(tiles);
        if (tiles.size() != kind.getMasks().size()) {
            throw new IllegalArgumentException(kind + " terrain has " + tiles.size() + " tiles; expected "
                    + kind.getMasks().size());
        }
    }

    /**
     * Returns the column and row offset of the neighbor that a mask bit represents.
     *
     * @param bit from 0 to 7
     */
    public static Point getNeighborOffset(int bit) {
        return new Point(
                Integer.signum(4 - bit) * Integer.signum(bit), Integer.signum(bit - 2) * Integer.signum(6 - bit));
    }

    /** Returns the mask of a tile after {@code orientation} is applied to it. */
    public static int transformMask(int mask, Orientation orientation) {
        int result = 0;
        for (int bit = 0; bit < 8; bit++) {
            int transposedBit = orientation.swapsAxes() ? 6 - bit : bit;
            int mirroredBit = orientation.mirrorsX() ? -transposedBit : transposedBit;
            result |= (mask >> bit & 1) << ((orientation.mirrorsY() ? 4 - mirroredBit : mirroredBit) & 7);
        }
        return result;
    }

    /** Returns a new map from each mask to its tile index. */
    public NavigableMap<Integer, Integer> getTilesByMask() {
        NavigableMap<Integer, Integer> tilesByMask = new TreeMap<>();
        for (int mask : kind.getMasks()) {
            tilesByMask.put(mask, tiles.get(tilesByMask.size()));
        }
        return tilesByMask;
    }

    /** Returns whether the terrain references {@code tile}; always false for the empty tile 0. */
    public boolean usesTile(int tile) {
        return tile > 0 && (tile == background || tiles.contains(tile));
    }
}
