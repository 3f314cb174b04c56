package inkstack.io.aseprite;

import inkstack.color.Argb;
import inkstack.document.Blob;
import inkstack.document.UserData;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ByteWriter;
import java.util.Map;
import java.util.SortedMap;

/** Reads and writes the user data chunk: text, a color and properties for the object of the preceding chunk. */
final class UserDataChunk {
    private static final String PROPERTIES_PREFIX = "aseprite/properties/";
    /** The smallest key that sorts after every key that starts with {@link #PROPERTIES_PREFIX}. */
    private static final String PROPERTIES_UPPER_BOUND = "aseprite/properties0";

    private static final int HAS_TEXT = 1;
    private static final int HAS_COLOR = 2;
    private static final int HAS_PROPERTIES = 4;

    private UserDataChunk() {}

    /** Returns the {@link UserData} blob key of an extension's properties map. */
    static String getPropertiesKey(String extension) {
        return PROPERTIES_PREFIX + extension;
    }

    static void read(ByteReader in, ExternalFilesChunk externalFiles, UserDataCollector owner) {
        int flags = in.readInt32();
        String text = (flags & HAS_TEXT) == 0 ? "" : AsepriteChunk.readString(in);
        owner.setTextAndColor(text, (flags & HAS_COLOR) == 0 ? Argb.TRANSPARENT : in.readRgba());
        if ((flags & HAS_PROPERTIES) != 0) {
            for (int remaining = in.skip(4).readCount(8, "property maps"); remaining > 0; remaining--) {
                owner.putBlob(
                        getPropertiesKey(externalFiles.getExtensionName(in.readInt32())),
                        EncodedProperty.writeMap(EncodedProperty.readMap(in)));
            }
        }
    }

    static boolean isEmpty(UserData userData) {
        return userData.text().isEmpty()
                && userData.color() == Argb.TRANSPARENT
                && getPropertyMaps(userData).isEmpty();
    }

    /** Writes the chunks that follow an object's chunk: its user data, if any, and the preserved unknown chunks. */
    static void writeAttached(UserData userData, ExternalFilesChunk externalFiles, FrameWriter frame) {
        if (!isEmpty(userData)) {
            write(userData, externalFiles, frame);
        }
        UserDataCollector.writeUnknownChunks(userData, frame);
    }

    /** Writes the chunk even if it is empty, because tags and tiles are matched to user data by position. */
    static void write(UserData userData, ExternalFilesChunk externalFiles, FrameWriter frame) {
        SortedMap<String, Blob> properties = getPropertyMaps(userData);
        ByteWriter out = new ByteWriter()
                .writeInt32((userData.text().isEmpty() ? 0 : HAS_TEXT)
                        | (userData.color() == Argb.TRANSPARENT ? 0 : HAS_COLOR)
                        | (properties.isEmpty() ? 0 : HAS_PROPERTIES));
        if (!userData.text().isEmpty()) {
            AsepriteChunk.writeString(out, userData.text());
        }
        if (userData.color() != Argb.TRANSPARENT) {
            out.writeRgba(userData.color());
        }
        if (!properties.isEmpty()) {
            ByteWriter maps = new ByteWriter().writeInt32(properties.size());
            for (Map.Entry<String, Blob> map : properties.entrySet()) {
                maps.writeInt32(externalFiles.getOrCreateExtensionId(
                                map.getKey().substring(PROPERTIES_PREFIX.length())))
                        .writeBytes(map.getValue().toBytes());
            }
            out.writeInt32(Integer.BYTES + maps.size()).writeBytes(maps.toBytes());
        }
        frame.add(AsepriteChunk.USER_DATA, out);
    }

    private static SortedMap<String, Blob> getPropertyMaps(UserData userData) {
        return userData.preservedData().subMap(PROPERTIES_PREFIX, PROPERTIES_UPPER_BOUND);
    }
}
