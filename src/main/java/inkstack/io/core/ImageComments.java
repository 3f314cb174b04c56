package inkstack.io.core;

import inkstack.document.Sprite;
import inkstack.document.UserData;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/**
 * The comments and text chunks of an image file. They are not a note of the sprite while it is saved in place, which
 * copies them from the file; they become one when it is written as {@code .aseprite}.
 */
public final class ImageComments {
    /** The maximum size of a note, in bytes of UTF-8. */
    public static final int MAX_NOTE_BYTES = 0xffff;

    private static final String USER_DATA_KEY = "image/comments";
    private static final String TRUNCATION_MARK = "\n[truncated]";

    private ImageComments() {}

    /** Returns {@code sprite} with {@code comments} attached, one per line. */
    public static Sprite attach(Sprite sprite, List<String> comments) {
        return comments.isEmpty()
                ? sprite
                : sprite.withUserData(sprite.userData()
                        .withPreservedData(
                                USER_DATA_KEY, String.join("\n", comments).getBytes(StandardCharsets.UTF_8)));
    }

    /** Returns the comments attached to {@code sprite}, one per line. */
    public static Optional<String> findText(Sprite sprite) {
        return Optional.ofNullable(sprite.userData().preservedData().get(USER_DATA_KEY))
                .map(comments -> new String(comments.toBytes(), StandardCharsets.UTF_8));
    }

    /** Appends the attached comments to the sprite's note. A note that would exceed its maximum size ends with a mark. */
    public static Sprite moveToNote(Sprite sprite) {
        UserData userData = sprite.userData();
        String comments = findText(sprite).orElse(null);
        if (comments == null) {
            return sprite;
        }
        String note = (userData.text().isEmpty() ? "" : userData.text() + "\n") + comments;
        CharBuffer characters = CharBuffer.wrap(note);
        StandardCharsets.UTF_8
                .newEncoder()
                .encode(characters, ByteBuffer.allocate(MAX_NOTE_BYTES - TRUNCATION_MARK.length()), true);
        return sprite.withUserData(userData.withPreservedData(USER_DATA_KEY, null)
                .withText(
                        characters.hasRemaining() ? note.substring(0, characters.position()) + TRUNCATION_MARK : note));
    }
}
