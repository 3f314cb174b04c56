package inkstack.document;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An immutable byte array that compares by value. */
public final class Blob {
    private final byte[] bytes;

    /** Creates a blob from a copy of {@code bytes}. */
    public Blob(byte[] bytes) {
        this.bytes = bytes.clone();
    }

    /** Returns a copy of the bytes. */
    public byte[] toBytes() {
        return bytes.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Blob that && Arrays.equals(bytes, that.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    @Override
    public String toString() {
        return bytes.length + " bytes";
    }
}
