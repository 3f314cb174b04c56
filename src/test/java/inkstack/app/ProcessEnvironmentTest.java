package inkstack.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.io.core.AtomicFile;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the program as a process, with various locales, console encodings and output streams. */
@EnabledOnOs(OS.LINUX)
class ProcessEnvironmentTest {
    private static final String JAR = "runtime/bin/java -XX:TieredStopAtLevel=1 -jar app/inkstack.jar";

    @TempDir
    Path directory;

    private record Result(int status, String output) {}

    @BeforeEach
    void createPackage() throws IOException {
        Path java = Files.writeString(
                Files.createDirectories(directory.resolve("runtime/bin")).resolve("java"),
                "#!/bin/sh\nexec '" + System.getProperty("java.home") + "/bin/java' \"$@\"\n");
        Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));
        Path app = Files.createDirectory(directory.resolve("app"));
        Files.copy(Path.of("installer/inkstack"), app.resolve("inkstack"));
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.MAIN_CLASS, Main.class.getName());
        attributes.put(
                Attributes.Name.CLASS_PATH,
                Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(entry -> Path.of(entry).toUri().toString())
                        .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(app.resolve("inkstack.jar")), manifest).close();
    }

    @Test
    void launcherAcceptsNonAsciiPathWithoutLocale() throws Exception {
        assertThat(runScript("sh app/inkstack palette pico-8 -o forêt.hex && head -1 forêt.hex && rm forêt.hex", UTF_8)
                        .output())
                .startsWith("000000");
    }

    @Test
    void launcherCreatesMissingArchiveOncePerJarVersion() throws Exception {
        Files.writeString(directory.resolve("runtime/bin/java"), "#!/bin/sh\necho \"$1\"\n");
        Files.writeString(directory.resolve("app/archive-classes"), "echo \"$1\" >> log; touch \"$2\"");
        Files.createFile(directory.resolve("app/batch.classes"));
        String option = "-XX:SharedArchiveFile=cache/inkstack/batch.jsa\n";
        assertThat(runScript("""
                export XDG_CACHE_HOME=cache
                sh app/inkstack -b a.ase
                sh app/inkstack a.ase --sheet a.png
                touch -t 202001010000 app/inkstack.jar
                sh app/inkstack -b a.ase
                cat log
                """, UTF_8)).isEqualTo(new Result(0, option.repeat(3) + "batch\nbatch\n"));
    }

    @Test
    void jarNamesLocaleAsCauseForNonAsciiPath() throws Exception {
        Result result = runScript("LANG=C " + JAR + " forêt.png", UTF_8);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.output()).contains("locale", "LC_ALL=C.UTF-8").doesNotContain("Exception");
    }

    @Test
    void writesMessagesInConsoleEncoding() throws Exception {
        Result result = runScript(
                "LC_ALL=C.UTF-8 " + JAR.replace("-jar", "-Dstderr.encoding=IBM437 -jar") + " --forêt",
                Charset.forName("IBM437"));
        assertThat(result.output()).startsWith("inkstack: \"--forêt\" is not a command");
    }

    @Test
    void failsWhenStandardOutputIsFull() throws Exception {
        assertThat(runScript(JAR + " palette pico-8 > /dev/full", UTF_8))
                .isEqualTo(new Result(2, "inkstack: writing to standard output failed\n"));
    }

    @Test
    void ignoresClosedOutputPipe() throws Exception {
        // Descriptor 4 is the write end of a pipe whose only reader, descriptor 3, is closed.
        assertThat(runScript("mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; " + JAR + " palette pico-8 >&4", UTF_8))
                .isEqualTo(new Result(0, ""));
    }

    @Test
    void terminationLeavesNoStagedFile() throws Exception {
        String command =
                JAR.replace("-jar app/inkstack.jar", "-cp app/inkstack.jar '" + TerminatedWrite.class.getName() + "'");
        assertThat(runScript(command, UTF_8)).isEqualTo(new Result(143, ""));
        assertThat(directory.resolve("out")).doesNotExist();
    }

    /** Exits as SIGTERM does, in the middle of a write. */
    static final class TerminatedWrite {
        private TerminatedWrite() {}

        public static void main(String[] args) {
            Main.deleteTemporaryFilesOnExit();
            AtomicFile.write(Path.of("out/nested/a.png"), _ -> System.exit(143));
        }
    }

    /** Runs {@code script} with no locale. It is passed in a file, whose encoding does not depend on this JVM's locale. */
    private Result runScript(String script, Charset outputCharset) throws IOException, InterruptedException {
        Files.writeString(directory.resolve("script.sh"), script);
        ProcessBuilder shell = new ProcessBuilder("sh", "script.sh")
                .directory(directory.toFile())
                .redirectErrorStream(true);
        shell.environment().keySet().retainAll(Set.of("PATH"));
        Process process = shell.start();
        String output = new String(process.getInputStream().readAllBytes(), outputCharset);
        return new Result(process.waitFor(), output);
    }
}
