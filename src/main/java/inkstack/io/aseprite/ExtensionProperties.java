package inkstack.io.aseprite;

import inkstack.document.Blob;
import inkstack.document.Outfits;
import inkstack.document.Sprite;
import inkstack.document.SpriteSettings;
import inkstack.document.UserData;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ByteWriter;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The properties that Inkstack stores under its extension name, {@value #EXTENSION}. Known properties are removed as
 * they are read. Unknown ones, written by a newer version, remain in the user data and are saved again.
 */
final class ExtensionProperties {
    static final String EXTENSION = "inkstack/document";
    static final int VERSION = 2;
    static final String EXPORT_CHECKSUM_KEY = "export-checksum";

    /** The version of a file without a {@link WorkingPalette}, which needs nothing that later versions added. */
    private static final int BASE_VERSION = 1;

    private static final String BLOB_KEY = UserDataChunk.getPropertiesKey(EXTENSION);
    private static final String VERSION_KEY = "version";
    private static final String SETTING_PREFIX = "setting/";
    private static final String ISOLATED_KEY = "isolated";
    private static final String HEIGHT_LAYER_KEY = "height-layer-visible";
    private static final String NO_PIVOT_KEY = "no-pivot";
    private static final String INDICES_KEY = "indices";
    private static final String TRUE_COLOR_KEY = "true-color";
    private static final String OUTFITS_KEY = "outfits";
    private static final String FRAME_NAME_KEY = "frame-name";
    /**
     * A {@code char} encodes to at most three UTF-8 bytes, so a segment of this length fits in one string of the
     * format.
     */
    private static final int MAX_SEGMENT_CHARS = AsepriteChunk.MAX_WORD / 3;

    private final UserData userData;
    private final SortedMap<String, EncodedProperty> propertiesByName = new TreeMap<>();

    ExtensionProperties(UserData userData) {
        this.userData = userData;
        Blob map = userData.preservedData().get(BLOB_KEY);
        if (map != null) {
            for (EncodedProperty property : EncodedProperty.readMap(ByteReader.ofLittleEndian(map.toBytes()))) {
                propertiesByName.put(property.name(), property);
            }
        }
    }

    /** Returns the sprite's user data plus its settings and, if any Inkstack property is stored, the format version. */
    static UserData of(Sprite sprite, boolean hasChildProperties) {
        ExtensionProperties properties = new ExtensionProperties(sprite.userData());
        for (Map.Entry<String, String> setting :
                sprite.settings().getJsonByName().entrySet()) {
            properties.put(EncodedProperty.of(
                    SETTING_PREFIX + setting.getKey(), EncodedProperty.VECTOR, encodeStringVector(setting.getValue())));
        }
        if ((hasChildProperties || !properties.propertiesByName.isEmpty())
                && !properties.propertiesByName.containsKey(VERSION_KEY)) {
            int version = sprite.settings().contains(WorkingPalette.SETTING) ? VERSION : BASE_VERSION;
            properties.put(
                    EncodedProperty.of(VERSION_KEY, EncodedProperty.INT32, new ByteWriter().writeInt32(version)));
        }
        return properties.toUserData();
    }

    /** Marks a group as pass-through (not isolated). The format has only one isolation flag for all groups. */
    static UserData withPassThrough(UserData groupData) {
        return withProperty(groupData, ISOLATED_KEY, EncodedProperty.BOOL, new ByteWriter().writeUint8(0));
    }

    boolean removePassThrough() {
        return propertiesByName.remove(ISOLATED_KEY) != null;
    }

    /** Marks a Height layer and stores its visibility, since the format's own flag hides it from other programs. */
    static UserData withHeightLayer(UserData layerData, boolean isVisible) {
        return withProperty(
                layerData, HEIGHT_LAYER_KEY, EncodedProperty.BOOL, new ByteWriter().writeUint8(isVisible ? 1 : 0));
    }

    /** Returns the visibility that {@link #withHeightLayer} stored; empty for any other layer. */
    Optional<Boolean> removeHeightLayer() {
        return Optional.ofNullable(propertiesByName.remove(HEIGHT_LAYER_KEY))
                .map(property -> property.createReader().readUint8() != 0);
    }

    /** Stores a layer's {@link Outfits#LAYER_KEY} as a property. */
    static UserData encodeOutfits(UserData layerData) {
        Blob names = layerData.preservedData().get(Outfits.LAYER_KEY);
        if (names == null) {
            return layerData;
        }
        return withProperty(
                layerData.withPreservedData(Outfits.LAYER_KEY, null),
                OUTFITS_KEY,
                EncodedProperty.VECTOR,
                encodeStringVector(new String(names.toBytes(), StandardCharsets.UTF_8)));
    }

    /** Like {@link #toUserData}, and reverses {@link #encodeOutfits}. */
    UserData toLayerUserData() {
        EncodedProperty property = propertiesByName.get(OUTFITS_KEY);
        String names = property == null || property.type() != EncodedProperty.VECTOR
                ? null
                : decodeStringVector(property.createReader());
        if (names == null) {
            return toUserData();
        }
        propertiesByName.remove(OUTFITS_KEY);
        return toUserData().withPreservedData(Outfits.LAYER_KEY, names.getBytes(StandardCharsets.UTF_8));
    }

    /** Records the frames of the region keys that have no pivot. The format stores a pivot for all keys or for none. */
    static UserData withFramesWithoutPivot(List<String> frames, UserData regionData) {
        return withProperty(
                regionData,
                NO_PIVOT_KEY,
                EncodedProperty.STRING,
                AsepriteChunk.writeString(new ByteWriter(), String.join(" ", frames)));
    }

    Set<String> removeFramesWithoutPivot() {
        EncodedProperty frames = propertiesByName.remove(NO_PIVOT_KEY);
        return frames == null || frames.type() != EncodedProperty.STRING
                ? Set.of()
                : Set.copyOf(Arrays.asList(
                        AsepriteChunk.readString(frames.createReader()).split(" ", -1)));
    }

    /** Stores {@link PixelIndices}, as Base64 text, on a cel or tileset. */
    static UserData withIndices(UserData userData, String indices, boolean hasTrueColor) {
        ExtensionProperties properties = new ExtensionProperties(userData);
        properties.put(EncodedProperty.of(INDICES_KEY, EncodedProperty.VECTOR, encodeStringVector(indices)));
        if (hasTrueColor) {
            properties.put(EncodedProperty.of(TRUE_COLOR_KEY, EncodedProperty.BOOL, new ByteWriter().writeUint8(1)));
        }
        return properties.toUserData();
    }

    /** Returns the user data of a cel or tileset without its {@link PixelIndices}, which each save computes anew. */
    static UserData withoutIndices(UserData userData) {
        if (!userData.preservedData().containsKey(BLOB_KEY)) {
            return userData;
        }
        ExtensionProperties properties = new ExtensionProperties(userData);
        properties.propertiesByName.remove(INDICES_KEY);
        properties.propertiesByName.remove(TRUE_COLOR_KEY);
        return properties.toUserData();
    }

    @Nullable
    String findIndices() {
        EncodedProperty indices = propertiesByName.get(INDICES_KEY);
        return indices == null || indices.type() != EncodedProperty.VECTOR
                ? null
                : decodeStringVector(indices.createReader());
    }

    boolean hasTrueColorFlag() {
        return propertiesByName.containsKey(TRUE_COLOR_KEY);
    }

    /** See {@link ExportChecksum}. */
    static UserData withExportChecksum(UserData spriteData, String checksum) {
        return withProperty(
                spriteData,
                EXPORT_CHECKSUM_KEY,
                EncodedProperty.STRING,
                AsepriteChunk.writeString(new ByteWriter(), checksum));
    }

    void removeExportChecksum() {
        propertiesByName.remove(EXPORT_CHECKSUM_KEY);
    }

    static UserData withFrameName(UserData celData, String name) {
        return withProperty(
                celData, FRAME_NAME_KEY, EncodedProperty.STRING, AsepriteChunk.writeString(new ByteWriter(), name));
    }

    @Nullable
    String findFrameName() {
        EncodedProperty name = propertiesByName.get(FRAME_NAME_KEY);
        return name == null || name.type() != EncodedProperty.STRING
                ? null
                : AsepriteChunk.readString(name.createReader());
    }

    /**
     * Removes the version property if it is supported. A newer version number stays, to describe the preserved
     * properties.
     *
     * @return whether a newer version wrote these properties
     */
    boolean consumeVersion() {
        EncodedProperty version = propertiesByName.get(VERSION_KEY);
        // Another program may have rewritten the version as an integer of any width.
        boolean isSupported = version != null
                && version.type() <= EncodedProperty.UINT64
                && ByteReader.ofLittleEndian(Arrays.copyOf(version.value().toBytes(), Integer.BYTES))
                                .readUint32()
                        <= VERSION;
        if (isSupported) {
            propertiesByName.remove(VERSION_KEY);
        }
        return version != null && !isSupported;
    }

    SpriteSettings removeSettings() {
        Map<String, String> texts = new HashMap<>();
        for (EncodedProperty property : List.copyOf(propertiesByName.values())) {
            if (property.name().startsWith(SETTING_PREFIX) && property.type() == EncodedProperty.VECTOR) {
                String text = decodeStringVector(property.createReader());
                if (text != null) {
                    texts.put(property.name().substring(SETTING_PREFIX.length()), text);
                    propertiesByName.remove(property.name());
                }
            }
        }
        return texts.isEmpty() ? SpriteSettings.NONE : SpriteSettings.fromJsonMap(texts);
    }

    UserData toUserData() {
        if (propertiesByName.isEmpty() && !userData.preservedData().containsKey(BLOB_KEY)) {
            return userData;
        }
        return userData.withPreservedData(
                BLOB_KEY, propertiesByName.isEmpty() ? null : EncodedProperty.writeMap(propertiesByName.values()));
    }

    private static UserData withProperty(UserData userData, String name, int type, ByteWriter value) {
        ExtensionProperties properties = new ExtensionProperties(userData);
        properties.put(EncodedProperty.of(name, type, value));
        return properties.toUserData();
    }

    private void put(EncodedProperty property) {
        propertiesByName.put(property.name(), property);
    }

    private static ByteWriter encodeStringVector(String text) {
        ByteWriter strings = new ByteWriter();
        int count = 0;
        for (int start = 0; start < text.length(); count++) {
            int end = Math.min(text.length(), start + MAX_SEGMENT_CHARS);
            end -= end < text.length() && Character.isLowSurrogate(text.charAt(end)) ? 1 : 0;
            AsepriteChunk.writeString(strings, text.substring(start, end));
            start = end;
        }
        return new ByteWriter()
                .writeInt32(count)
                .writeUint16(EncodedProperty.STRING)
                .writeBytes(strings.toBytes());
    }

    /** Concatenates a vector of strings. Returns null if an element has another type. */
    private static @Nullable String decodeStringVector(ByteReader vector) {
        StringBuilder text = new StringBuilder();
        int count = vector.readInt32();
        int elementType = vector.readUint16();
        for (int i = 0; i < count; i++) {
            if ((elementType == EncodedProperty.MIXED ? vector.readUint16() : elementType) != EncodedProperty.STRING) {
                return null;
            }
            text.append(AsepriteChunk.readString(vector));
        }
        return text.toString();
    }
}
