package inkstack.io.aseprite;

import inkstack.document.Blob;
import inkstack.document.InvalidRequestException;
import inkstack.document.TileGrid;
import inkstack.document.Tileset;
import inkstack.document.UserData;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ByteWriter;
import inkstack.io.core.HeapGuard;
import inkstack.io.core.MemoryBudget;
import inkstack.io.core.ZlibReader;
import inkstack.raster.Orientation;
import inkstack.util.IdentityCache;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.IntStream;

/** The compressed cells of a tilemap cel, with the bit masks that the file declares for them. */
final class EncodedTilemap implements CelChunk.Content {
    private static final int TILE_MASK = 0x1fffffff;
    private static final String MASKS_KEY = "aseprite/tile-masks";
    private static final IdentityCache<TileGrid, CachedStream> STREAM_CACHE = new IdentityCache<>();

    /** The bits of a cell that flip its tile. */
    private record FlipMasks(int mirrorX, int mirrorY, int swapAxes) {
        static final FlipMasks STANDARD = new FlipMasks(0x80000000, 0x40000000, 0x20000000);

        static FlipMasks read(ByteReader in) {
            return new FlipMasks(in.readInt32(), in.readInt32(), in.readInt32());
        }

        ByteWriter writeTo(ByteWriter out) {
            return out.writeInt32(mirrorX).writeInt32(mirrorY).writeInt32(swapAxes);
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // These records are never compared.
    private record CachedStream(FlipMasks masks, byte[] stream) {}

    private final int columnCount;
    private final int rowCount;
    private final int bytesPerCell;
    private final int tileMask;
    private final FlipMasks masks;
    private final ByteReader compressedData;

    EncodedTilemap(ByteReader in, int columnCount, int rowCount) {
        this.columnCount = columnCount;
        this.rowCount = rowCount;
        int bitsPerTile = in.readUint16();
        if (bitsPerTile != 8 && bitsPerTile != 16 && bitsPerTile != 32) {
            throw new InvalidRequestException(
                    "invalid tilemap depth " + bitsPerTile + "; expected 8, 16 or 32 bits per tile");
        }
        bytesPerCell = bitsPerTile / 8;
        tileMask = in.readInt32();
        masks = FlipMasks.read(in);
        compressedData = in.skip(10);
        ZlibReader.requirePlausibleSize(compressedData.getRemaining(), (long) columnCount * rowCount * bytesPerCell);
    }

    /**
     * Decodes the cells. If {@code zeroIsTile} (legacy tilesets), a value with all bits set is empty and tile indices
     * are incremented by one.
     */
    TileGrid toGrid(Tileset tileset, boolean zeroIsTile, MemoryBudget budget) {
        long width = (long) columnCount * tileset.getTileWidth();
        long height = (long) rowCount * tileset.getTileHeight();
        if (Math.max(width, height) > AsepriteChunk.MAX_WORD) {
            throw new InvalidRequestException("tilemap size is " + width + "×" + height
                    + " pixels; expected sides of at most " + AsepriteChunk.MAX_WORD);
        }
        HeapGuard.requireAvailable(width * height);
        budget.reserve(2L * HeapGuard.checkArrayLength((long) Integer.BYTES * columnCount * rowCount));
        int[] cells = new int[columnCount * rowCount];
        try (ZlibReader zlib = new ZlibReader(List.of(compressedData.asByteBuffer()))) {
            zlib.readRows(rowCount, columnCount * bytesPerCell, (block, top, blockRowCount) -> {
                ByteReader in = ByteReader.ofLittleEndian(block);
                for (int index = top * columnCount; index < (top + blockRowCount) * columnCount; index++) {
                    cells[index] = toCell(
                            bytesPerCell == 4 ? in.readInt32() : bytesPerCell == 2 ? in.readUint16() : in.readUint8(),
                            zeroIsTile);
                }
            });
            int streamLength = zlib.finish();
            TileGrid grid = new TileGrid(columnCount, rowCount, cells);
            if (streamLength > 0 && !zeroIsTile && hasWritableLayout()) {
                STREAM_CACHE.put(
                        grid, new CachedStream(masks, compressedData.duplicate().readBytes(streamLength)));
            }
            return grid;
        }
    }

    private int toCell(int storedValue, boolean zeroIsTile) {
        if (zeroIsTile && storedValue == -1) {
            return 0;
        }
        int tile = ((storedValue & tileMask) >>> Integer.numberOfTrailingZeros(tileMask)) + (zeroIsTile ? 1 : 0);
        return TileGrid.packCell(
                tile & TILE_MASK,
                Orientation.of(
                        (storedValue & masks.swapAxes()) != 0,
                        (storedValue & masks.mirrorX()) != 0,
                        (storedValue & masks.mirrorY()) != 0));
    }

    /** Returns {@code celData} with this tilemap's flip masks, if they are the standard bits in another order. */
    UserData preserveMasks(UserData celData) {
        return hasWritableLayout() && !masks.equals(FlipMasks.STANDARD)
                ? celData.withPreservedData(
                        MASKS_KEY, masks.writeTo(new ByteWriter()).toBytes())
                : celData;
    }

    private boolean hasWritableLayout() {
        return bytesPerCell == Integer.BYTES
                && tileMask == TILE_MASK
                && IntStream.of(masks.mirrorX(), masks.mirrorY(), masks.swapAxes())
                        .allMatch(mask -> Integer.bitCount(mask) == 1)
                && (masks.mirrorX() | masks.mirrorY() | masks.swapAxes()) == ~TILE_MASK;
    }

    /** Adds the chunk of a tilemap cel, whose fields before the tilemap's size are in {@code out}. */
    static void write(ByteWriter out, TileGrid grid, UserData celData, FrameWriter frame) {
        Blob storedMasks = celData.preservedData().get(MASKS_KEY);
        FlipMasks masks = storedMasks == null
                ? FlipMasks.STANDARD
                : FlipMasks.read(ByteReader.ofLittleEndian(storedMasks.toBytes()));
        out.writeUint16(grid.getColumnCount())
                .writeUint16(grid.getRowCount())
                .writeUint16(Integer.SIZE)
                .writeInt32(TILE_MASK);
        CachedStream cached = STREAM_CACHE.computeIfAbsent(grid, _ -> new CachedStream(masks, compress(grid, masks)));
        frame.add(
                AsepriteChunk.CEL,
                masks.writeTo(out).writeZeros(10),
                cached.masks().equals(masks) ? cached.stream() : compress(grid, masks));
    }

    private static byte[] compress(TileGrid grid, FlipMasks masks) {
        int[] cells = grid.toArray();
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * cells.length).order(ByteOrder.LITTLE_ENDIAN);
        for (int cell : cells) {
            Orientation orientation = TileGrid.unpackOrientation(cell);
            bytes.putInt(TileGrid.unpackTileIndex(cell)
                    | (orientation.mirrorsX() ? masks.mirrorX() : 0)
                    | (orientation.mirrorsY() ? masks.mirrorY() : 0)
                    | (orientation.swapsAxes() ? masks.swapAxes() : 0));
        }
        return new ZlibStreams().add(bytes.array(), bytes.capacity()).finish();
    }
}
