package inkstack.io.aseprite;

import inkstack.color.Argb;
import inkstack.document.Blob;
import inkstack.document.UserData;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ByteWriter;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Collects the {@link UserData} of one object (sprite, layer, cel, tag and so on) from the chunks that follow the
 * object's chunk.
 */
final class UserDataCollector {
    private static final String UNKNOWN_CHUNKS_KEY = "aseprite/chunks";

    private final SortedMap<String, Blob> blobs = new TreeMap<>();
    private @Nullable ByteWriter unknownChunks;
    private String text = "";
    private int color;

    static byte[] getBlobOrDefault(UserData userData, String key, byte[] defaultValue) {
        Blob blob = userData.preservedData().get(key);
        return blob == null ? defaultValue : blob.toBytes();
    }

    static void writeUnknownChunks(UserData userData, FrameWriter frame) {
        ByteReader in = ByteReader.ofLittleEndian(getBlobOrDefault(userData, UNKNOWN_CHUNKS_KEY, new byte[0]));
        while (in.hasRemaining()) {
            AsepriteChunk chunk = AsepriteChunk.read(in);
            frame.add(chunk.type(), new ByteWriter(), chunk.copyBodyBytes());
        }
    }

    void setTextAndColor(String newText, int newColor) {
        text = newText;
        color = newColor;
    }

    void putBlob(String key, byte[] bytes) {
        blobs.put(key, new Blob(bytes));
    }

    void addUnknownChunk(AsepriteChunk chunk) {
        if (unknownChunks == null) {
            unknownChunks = new ByteWriter();
        }
        unknownChunks
                .writeInt32(AsepriteChunk.HEADER_LENGTH + chunk.body().getRemaining())
                .writeUint16(chunk.type())
                .writeBytes(chunk.copyBodyBytes());
    }

    UserData toUserData() {
        if (unknownChunks != null) {
            putBlob(UNKNOWN_CHUNKS_KEY, unknownChunks.toBytes());
        }
        return text.isEmpty() && color == Argb.TRANSPARENT && blobs.isEmpty()
                ? UserData.NONE
                : new UserData(text, color, blobs);
    }
}
