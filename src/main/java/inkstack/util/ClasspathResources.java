package inkstack.util;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/**
 * Reads classpath resources. A path is relative to the package of {@code owner}, or to the classpath root if it starts
 * with a slash.
 */
public final class ClasspathResources {
    private ClasspathResources() {}

    public static byte[] readBytes(Class<?> owner, String path) {
        try (InputStream input = Objects.requireNonNull(owner.getResourceAsStream(path), path)) {
            return input.readAllBytes();
        } catch (IOException exception) {
            throw new UncheckedIOException(exception);
        }
    }

    public static String readText(Class<?> owner, String path) {
        return new String(readBytes(owner, path), StandardCharsets.UTF_8);
    }
}
