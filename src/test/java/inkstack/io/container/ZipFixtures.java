package inkstack.io.container;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

public final class ZipFixtures {
    private ZipFixtures() {}

    /** Writes an archive of text files, and returns {@code file}. */
    public static Path writeZip(Path file, Map<String, String> textsByName) throws IOException {
        Map<String, byte[]> entries = new TreeMap<>();
        textsByName.forEach((name, text) -> entries.put(name, text.getBytes(StandardCharsets.UTF_8)));
        return Files.write(file, createArchive(entries));
    }

    /** Returns an archive of deflated entries in name order, with fixed timestamps. */
    public static byte[] createArchive(Map<String, byte[]> entries) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : new TreeMap<>(entries).entrySet()) {
                ZipEntry zipEntry = new ZipEntry(entry.getKey());
                zipEntry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                out.putNextEntry(zipEntry);
                out.write(entry.getValue());
            }
        } catch (IOException exception) {
            throw new UncheckedIOException(exception);
        }
        return bytes.toByteArray();
    }
}
