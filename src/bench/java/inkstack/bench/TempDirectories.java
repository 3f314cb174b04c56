package inkstack.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Creates temporary directories for benchmarks. */
final class TempDirectories {
    private TempDirectories() {}

    /** Creates a directory that is deleted when the JVM exits. */
    static Path create() throws IOException {
        Path directory = Files.createTempDirectory("inkstack-bench").toRealPath();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> deleteRecursively(directory)));
        return directory;
    }

    private static void deleteRecursively(Path directory) {
        try (Stream<Path> files = Files.walk(directory)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException exception) {
            throw new UncheckedIOException(exception);
        }
    }
}
