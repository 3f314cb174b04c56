package inkstack.io.aseprite;

import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.Tileset;
import inkstack.document.UserData;
import inkstack.io.core.ByteReader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads and edits the values of the format that a sprite only preserves. */
public final class AsepriteMetadata {
    private AsepriteMetadata() {}

    /** Returns a properties map in the file's encoding. {@code extension} is empty for the user's own properties. */
    public static byte[] getProperties(UserData data, String extension) {
        return UserDataCollector.getBlobOrDefault(
                data, UserDataChunk.getPropertiesKey(extension), new byte[Integer.BYTES]);
    }

    /**
     * Replaces a properties map.
     *
     * @throws InvalidRequestException if {@code map} is malformed, or {@code extension} is Inkstack's own
     */
    public static UserData withProperties(UserData data, String extension, byte[] map) {
        if (extension.equals(ExtensionProperties.EXTENSION)) {
            throw new InvalidRequestException("the properties of “" + extension + "” are read-only");
        }
        boolean isEmpty =
                EncodedProperty.readMap(ByteReader.ofLittleEndian(map)).isEmpty();
        return data.withPreservedData(UserDataChunk.getPropertiesKey(extension), isEmpty ? null : map);
    }

    /** Returns the 16 bytes of a layer's UUID. If its file had none, they derive from the layer's id. */
    public static byte[] getUuid(Layer layer) {
        return UserDataCollector.getBlobOrDefault(
                layer.userData(),
                LayerChunk.UUID_KEY,
                ByteBuffer.allocate(LayerChunk.UUID_LENGTH)
                        .putInt(layer.id() + 1)
                        .array());
    }

    /** Returns whether a save writes the UUIDs of the layers. */
    public static boolean hasLayerUuids(Sprite sprite) {
        return sprite.getAllLayers().stream()
                .anyMatch(layer -> layer.userData().preservedData().containsKey(LayerChunk.UUID_KEY));
    }

    /** Stores or removes the {@link #getUuid} of each layer. */
    public static Sprite withLayerUuids(Sprite sprite, boolean isStored) {
        return sprite.mapLayers(layer -> layer.withUserData(
                layer.userData().withPreservedData(LayerChunk.UUID_KEY, isStored ? getUuid(layer) : null)));
    }

    /** Returns the palette that an RGB or grayscale save writes; empty if that is the sprite's own. */
    public static Optional<Palette> findStoredPalette(Sprite sprite) {
        return Optional.ofNullable(StoredPalette.find(sprite))
                .filter(StoredPalette::hasFirstFrameChunk)
                .map(stored -> stored.applyEdits(sprite.palette()).colors());
    }

    /** Sets the palette that an RGB or grayscale save writes; null for the sprite's own. No pixel changes. */
    public static Sprite withStoredPalette(Sprite sprite, @Nullable Palette palette) {
        return palette == null ? StoredPalette.removeFrom(sprite) : StoredPalette.replace(sprite, palette);
    }

    /** Returns the number that Aseprite displays for tile 1. */
    public static int getBaseIndex(Tileset tileset) {
        return getOptions(tileset).getShort(Integer.BYTES);
    }

    public static Tileset withBaseIndex(Tileset tileset, int baseIndex) {
        byte[] options = getOptions(tileset)
                .putShort(Integer.BYTES, (short) Math.clamp(baseIndex, Short.MIN_VALUE, Short.MAX_VALUE))
                .array();
        return tileset.withUserData(tileset.userData().withPreservedData(TilesetChunk.OPTIONS_KEY, options));
    }

    private static ByteBuffer getOptions(Tileset tileset) {
        return ByteBuffer.wrap(TilesetChunk.getOptions(tileset.userData())).order(ByteOrder.LITTLE_ENDIAN);
    }
}
