package inkstack.io.aseprite;

import inkstack.document.SpriteLimits;
import inkstack.document.Tileset;
import inkstack.document.UserData;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ByteWriter;
import inkstack.io.core.HeapGuard;
import inkstack.io.core.MemoryBudget;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A tileset chunk. The file stores the tiles in one image, stacked vertically. */
final class TilesetChunk {
    private static final int EXTERNAL = 1;
    private static final int EMBEDDED = 2;
    private static final int ZERO_IS_EMPTY = 4;
    private static final int DEFAULT_FLAGS = EMBEDDED | ZERO_IS_EMPTY;
    private static final int DEFAULT_BASE_INDEX = 1;
    /** Estimated heap usage of a tile, excluding its pixels. */
    private static final int TILE_OVERHEAD_BYTES = 256;
    /** Key of the preserved flags, base index and optional external file link. */
    static final String OPTIONS_KEY = "aseprite/tileset-options";

    final int id;
    final String name;
    /** Null if the file embeds no tiles. */
    final @Nullable EncodedImage image;

    private final int flags;
    private final int tileCount;
    private final int tileWidth;
    private final int tileHeight;
    /** The tileset's user data, followed by that of each tile. */
    private final List<UserDataCollector> userData = new ArrayList<>();

    TilesetChunk(ByteReader in, AsepriteHeader header, MemoryBudget budget) {
        id = in.readInt32();
        flags = in.readInt32();
        long declaredTileCount = in.readUint32();
        tileWidth = in.readUint16();
        tileHeight = in.readUint16();
        SpriteLimits.requireSize(tileWidth, tileHeight);
        int baseIndex = in.readInt16();
        name = AsepriteChunk.readString(in.skip(14));
        byte[] link = in.readBytes((flags & EXTERNAL) == 0 ? 0 : 8);
        budget.reserve((declaredTileCount + 1) * (TILE_OVERHEAD_BYTES + (long) tileHeight * Integer.BYTES + tileWidth));
        int columnHeight = HeapGuard.checkArrayLength(declaredTileCount * tileHeight);
        tileCount = (int) declaredTileCount;
        image = (flags & EMBEDDED) == 0 || tileCount == 0
                ? null
                : new EncodedImage(
                        tileWidth,
                        columnHeight,
                        header.bitsPerPixel(),
                        in.readSlice(in.readUint32()),
                        true,
                        false,
                        EncodedImage.Visibility.VISIBLE);
        for (int i = 0; i <= tileCount; i++) {
            userData.add(new UserDataCollector());
        }
        int savedFlags = flags | ZERO_IS_EMPTY;
        if (savedFlags != DEFAULT_FLAGS || baseIndex != DEFAULT_BASE_INDEX) {
            userData.getFirst()
                    .putBlob(
                            OPTIONS_KEY,
                            encodeOptions(savedFlags, baseIndex)
                                    .writeBytes(link)
                                    .toBytes());
        }
    }

    /** Returns the owners of the user data chunks that follow. */
    List<UserDataCollector> getUserDataOwners() {
        return userData;
    }

    /** Returns whether this is the legacy layout, in which index 0 is a regular tile rather than the empty tile. */
    boolean isZeroATile() {
        return (flags & ZERO_IS_EMPTY) == 0;
    }

    boolean isExternal() {
        return image == null && (flags & EXTERNAL) != 0;
    }

    Tileset toTileset(int modelId, @Nullable IndexedImage column, int transparentIndex) {
        IndexedImage blank = IndexedImage.createBlank(tileWidth, tileHeight, transparentIndex);
        List<Tileset.Tile> tiles = new ArrayList<>();
        if (isZeroATile() || tileCount == 0) {
            tiles.add(new Tileset.Tile(blank, UserData.NONE));
        }
        for (int i = 0; i < tileCount; i++) {
            tiles.add(new Tileset.Tile(
                    column == null ? blank : column.crop(new Rect(0, i * tileHeight, tileWidth, tileHeight)),
                    userData.get(i + 1).toUserData()));
        }
        return new Tileset(
                modelId,
                name,
                tiles,
                ExtensionProperties.withoutIndices(userData.getFirst().toUserData()));
    }

    static void write(
            Tileset tileset, int id, PixelEncoder pixels, ExternalFilesChunk externalFiles, FrameWriter frame) {
        ByteReader options = ByteReader.ofLittleEndian(getOptions(tileset.userData()));
        int flags = options.readInt32();
        boolean embedded = (flags & EMBEDDED) != 0
                || tileset.tiles().stream()
                        .anyMatch(tile -> !tile.image().computeOpaqueBounds().isEmpty());
        ByteWriter out = new ByteWriter()
                .writeInt32(id)
                .writeInt32(embedded ? flags | EMBEDDED : flags)
                .writeInt32(tileset.tiles().size());
        out.writeUint16(tileset.getTileWidth())
                .writeUint16(tileset.getTileHeight())
                .writeUint16(options.readUint16())
                .writeZeros(14);
        AsepriteChunk.writeString(out, tileset.name()).writeBytes(options.readBytes(options.getRemaining()));
        byte[] stream = embedded ? pixels.compress(tileset) : new byte[0];
        frame.add(AsepriteChunk.TILESET, embedded ? out.writeInt32(stream.length) : out, stream);
        UserDataChunk.write(pixels.getUserData(tileset), externalFiles, frame);
        if (!tileset.tiles().stream().allMatch(tile -> UserDataChunk.isEmpty(tile.userData()))) {
            for (Tileset.Tile tile : tileset.tiles()) {
                UserDataChunk.write(tile.userData(), externalFiles, frame);
            }
        }
    }

    /** Returns the bytes of {@link #OPTIONS_KEY}, or their default. */
    static byte[] getOptions(UserData tilesetData) {
        return UserDataCollector.getBlobOrDefault(
                tilesetData,
                OPTIONS_KEY,
                encodeOptions(DEFAULT_FLAGS, DEFAULT_BASE_INDEX).toBytes());
    }

    private static ByteWriter encodeOptions(int flags, int baseIndex) {
        return new ByteWriter().writeInt32(flags).writeUint16(baseIndex);
    }
}
