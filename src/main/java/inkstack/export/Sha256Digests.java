package inkstack.export;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Computes SHA-256 digests as hex strings. */
public final class Sha256Digests {
    private Sha256Digests() {}

    public static String computeHex(String text) {
        return computeHex(text.getBytes(StandardCharsets.UTF_8));
    }

    public static String computeHex(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("required algorithm SHA-256 is unavailable", e);
        }
    }
}
