package inkstack.io.aseprite;

import inkstack.color.Palette;
import inkstack.document.Blob;
import inkstack.document.Cel;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.PreciseBounds;
import inkstack.document.TileGrid;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ByteWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cel chunk whose pixels or tiles are still compressed. Linked frames share one instance. */
final class CelChunk {
    private static final int RAW = 0;
    private static final int LINKED = 1;
    private static final int COMPRESSED = 2;
    private static final int TILEMAP = 3;
    private static final String EXTRA_KEY = PreciseBounds.USER_DATA_KEY;

    /** A reference to a cel from one frame, with that frame's z-index. */
    record FrameEntry(CelChunk cel, int zIndex) {}

    final UserDataCollector userData = new UserDataCollector();
    final int x;
    final int y;
    final int opacity;
    final Content content;

    /** The encoded pixels or tiles of a cel. */
    sealed interface Content permits EncodedImage, EncodedTilemap {}

    private CelChunk(int x, int y, int opacity, Content content) {
        this.x = x;
        this.y = y;
        this.opacity = opacity;
        this.content = content;
    }

    /**
     * Reads a cel and adds it to its layer.
     *
     * @return the cel, or null if it is empty or links to a missing cel
     */
    static @Nullable CelChunk read(ByteReader in, int frame, List<LayerChunk> layers, AsepriteHeader header) {
        int layerIndex = in.readUint16();
        if (layerIndex >= layers.size() || layers.get(layerIndex).kind == Layer.Kind.GROUP) {
            throw new InvalidRequestException("invalid cel layer index " + layerIndex
                    + "; expected a non-group layer below index " + layers.size());
        }
        LayerChunk layer = layers.get(layerIndex);
        int x = in.readInt16();
        int y = in.readInt16();
        int opacity = in.readUint8();
        int type = in.readUint16();
        int zIndex = in.readInt16();
        in.skip(5);
        CelChunk cel;
        if (type == LINKED) {
            cel = resolveLink(layer.cels.get(in.readUint16()), x, y, opacity);
        } else {
            Content content = readContent(in, type, layer, header);
            cel = content == null ? null : new CelChunk(x, y, opacity, content);
        }
        if (cel != null) {
            layer.cels.put(frame, new FrameEntry(cel, zIndex));
        }
        return cel;
    }

    /**
     * In old files a linked cel may differ from its original in position or opacity; it then becomes a separate cel.
     */
    private static @Nullable CelChunk resolveLink(@Nullable FrameEntry original, int x, int y, int opacity) {
        if (original == null) {
            return null;
        }
        CelChunk cel = original.cel();
        return cel.x == x && cel.y == y && cel.opacity == opacity ? cel : new CelChunk(x, y, opacity, cel.content);
    }

    private static @Nullable Content readContent(ByteReader in, int type, LayerChunk layer, AsepriteHeader header) {
        if (type > TILEMAP || (type == TILEMAP) != (layer.kind == Layer.Kind.TILEMAP)) {
            throw new InvalidRequestException("invalid cel type " + type + "; expected "
                    + (layer.kind == Layer.Kind.TILEMAP ? "1 or 3 in a tilemap layer" : "0-2 in an image layer"));
        }
        int width = in.readUint16();
        int height = in.readUint16();
        if (width == 0 || height == 0) {
            return null;
        }
        return type == TILEMAP
                ? new EncodedTilemap(in, width, height)
                : new EncodedImage(
                        width,
                        height,
                        header.bitsPerPixel(),
                        in,
                        type != RAW,
                        layer.hasFlag(Layer.Flag.BACKGROUND),
                        layer.visibility);
    }

    /** Stores the precise bounds relative to the cel's position, so that they move with the cel. */
    void readExtra(ByteReader in) {
        userData.putBlob(EXTRA_KEY, translateExtra(in, -x, -y).toBytes());
    }

    /** Writes a cel that is displayed with {@code palette}. {@code linkedFrame} is the index of the earlier frame that it links to, or null. */
    static void write(
            Cel cel,
            int layerIndex,
            @Nullable Integer linkedFrame,
            Palette palette,
            PixelEncoder pixels,
            ExternalFilesChunk externalFiles,
            FrameWriter frame) {
        TileGrid tiles = cel.tiles();
        if (cel.x() != (short) cel.x()
                || cel.y() != (short) cel.y()
                || Math.max(cel.image().getWidth(), cel.image().getHeight()) > AsepriteChunk.MAX_WORD) {
            throw new InvalidRequestException("cel in layer " + (layerIndex + 1) + " is out of range: position ("
                    + cel.x() + ", " + cel.y() + "), size " + cel.image().getWidth() + "×"
                    + cel.image().getHeight() + "; expected coordinates from -32768 to 32767 and sides of at most "
                    + AsepriteChunk.MAX_WORD);
        }
        ByteWriter out = new ByteWriter()
                .writeUint16(layerIndex)
                .writeUint16(cel.x())
                .writeUint16(cel.y())
                .writeUint8(cel.opacity());
        out.writeUint16(linkedFrame != null ? LINKED : tiles != null ? TILEMAP : COMPRESSED)
                .writeUint16(cel.zIndex())
                .writeZeros(5);
        if (linkedFrame != null) {
            frame.add(AsepriteChunk.CEL, out.writeUint16(linkedFrame));
            return;
        }
        if (tiles != null) {
            EncodedTilemap.write(out, tiles, cel.userData(), frame);
        } else {
            frame.add(
                    AsepriteChunk.CEL,
                    out.writeUint16(cel.image().getWidth())
                            .writeUint16(cel.image().getHeight()),
                    pixels.compress(cel, palette));
        }
        Blob extra = cel.userData().preservedData().get(EXTRA_KEY);
        if (extra != null) {
            frame.add(
                    AsepriteChunk.CEL_EXTRA,
                    translateExtra(ByteReader.ofLittleEndian(extra.toBytes()), cel.x(), cel.y()));
        }
        UserDataChunk.writeAttached(pixels.getUserData(cel), externalFiles, frame);
    }

    private static ByteWriter translateExtra(ByteReader extra, int dx, int dy) {
        return new ByteWriter()
                .writeInt32(extra.readInt32())
                .writeInt32(extra.readInt32() + (dx << 16))
                .writeInt32(extra.readInt32() + (dy << 16))
                .writeBytes(extra.readBytes(extra.getRemaining()));
    }
}
