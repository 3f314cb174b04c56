package inkstack.io.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import inkstack.document.Sprite;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.testing.AsciiImages;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests that {@link AtomicFile} never leaves a partially written file. */
class AtomicFileTest {
    private static final byte[] OLD_CONTENT = {1, 2, 3};
    private static final byte[] NEW_CONTENT = {4, 5};

    @TempDir
    Path directory;

    private Path createExistingFile() throws IOException {
        return Files.write(directory.resolve("art"), OLD_CONTENT);
    }

    private void assertOnlyOldFileExists(Path file) throws IOException {
        assertThat(file).hasBinaryContent(OLD_CONTENT);
        try (Stream<Path> files = Files.list(directory)) {
            assertThat(files).containsExactly(file);
        }
    }

    private static void assumePosix() {
        assumeTrue(FileSystems.getDefault().supportedFileAttributeViews().contains("posix"));
    }

    @Test
    void fullDiskLeavesOldFileIntact() throws IOException {
        Path file = createExistingFile();
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[200_000]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(FileException.class)
                .hasMessage(file + ": No space left on device");
        assertOnlyOldFileExists(file);
    }

    @Test
    void outOfMemoryLeavesOldFileIntact() throws IOException {
        Path file = createExistingFile();
        assertThatThrownBy(() -> AtomicFile.write(file, _ -> {
                    throw new OutOfMemoryError();
                }))
                .isInstanceOf(OutOfMemoryError.class);
        assertOnlyOldFileExists(file);
    }

    @Test
    void uncommittedStagedFileChangesNothing() throws IOException {
        Path file = createExistingFile();
        AtomicFile.stage(file, out -> out.write(NEW_CONTENT)).close();
        assertOnlyOldFileExists(file);
    }

    @Test
    void preservesPermissionsAndSymbolicLinks() throws IOException {
        assumePosix();
        Path file = Files.setPosixFilePermissions(createExistingFile(), PosixFilePermissions.fromString("rwxrw----"));
        Path link = Files.createSymbolicLink(
                Files.createDirectory(directory.resolve("game")).resolve("link"), Path.of("../art"));
        AtomicFile.write(link, NEW_CONTENT);
        assertThat(link).isSymbolicLink();
        assertThat(file).hasBinaryContent(NEW_CONTENT);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rwxrw----");
    }

    @Test
    void followsDanglingLinkAndRejectsLinkLoop() throws IOException {
        assumePosix();
        AtomicFile.write(Files.createSymbolicLink(directory.resolve("link"), Path.of("new/art")), NEW_CONTENT);
        assertThat(directory.resolve("new/art")).hasBinaryContent(NEW_CONTENT);
        Path loop = Files.createSymbolicLink(directory.resolve("loop"), Path.of("loop"));
        assertThatThrownBy(() -> AtomicFile.write(loop, NEW_CONTENT)).hasMessageContaining("loop");
    }

    @Test
    void reportsDirectoriesAndMissingFiles() throws IOException {
        Path file = createExistingFile();
        assertThatThrownBy(() -> AtomicFile.write(directory, NEW_CONTENT))
                .hasMessage(directory + ": path is a directory; expected a regular file");
        assertThatThrownBy(() -> AtomicFile.write(file.resolve("inside"), NEW_CONTENT))
                .hasMessageContaining("already exists");
        assertThatThrownBy(() -> AtomicFile.read(directory.resolve("gone")))
                .hasMessageEndingWith("gone: no such file or directory");
        assertOnlyOldFileExists(file);
    }

    /** {@code -Dinkstack.kills=100} increases the iteration count. */
    @Test
    void killedProcessLeavesCompleteFile() throws IOException, InterruptedException {
        Path file = directory.resolve("art.aseprite");
        Random random = new Random(3);
        for (int remainingKills = Integer.getInteger("inkstack.kills", 3); remainingKills > 0; remainingKills--) {
            Process child = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            EndlessSaver.class.getName(),
                            file.toString())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            try {
                assertThat(child.getInputStream().read())
                        .as("the child's signal")
                        .isPositive();
                Thread.sleep(random.nextInt(60));
            } finally {
                child.destroyForcibly().waitFor();
            }
            assertThat(AsepriteReader.read(file)).isIn(EndlessSaver.createVersion(0), EndlessSaver.createVersion(1));
        }
    }

    /** Alternately saves two sprites to one file until its parent kills it or exits. */
    static final class EndlessSaver {
        private EndlessSaver() {}

        static Sprite createVersion(int number) {
            return Sprite.of(
                    AsciiImages.createNoise(new Random(number), 700, 300 + 200 * number, 16, 0), AsciiImages.PALETTE);
        }

        public static void main(String[] args) {
            List<Sprite> versions = List.of(createVersion(0), createVersion(1));
            for (int saveCount = 0; !System.out.checkError(); saveCount++) {
                AsepriteWriter.save(versions.get(saveCount % 2), Path.of(args[0]));
                if (saveCount > 0) {
                    System.out.print('.');
                }
            }
        }
    }
}
