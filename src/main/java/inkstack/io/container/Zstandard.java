package inkstack.io.container;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdException;
import inkstack.document.InvalidRequestException;

/** Decompresses Zstandard data of a known size. The first call loads a native library. */
public final class Zstandard {
    private Zstandard() {}

    /**
     * Fills {@code length} bytes of {@code target}, starting at {@code offset}.
     *
     * @throws InvalidRequestException if {@code compressed} is corrupt or expands to another length
     */
    public static void decompress(byte[] compressed, byte[] target, int offset, int length) {
        try {
            long actualLength = Zstd.decompressByteArray(target, offset, length, compressed, 0, compressed.length);
            if (actualLength != length) {
                throw new InvalidRequestException(
                        "Zstandard data expands to " + actualLength + " bytes; expected " + length);
            }
        } catch (ZstdException exception) {
            throw new InvalidRequestException("cannot decompress Zstandard data (" + exception.getMessage() + ")");
        }
    }
}
