package inkstack;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.raster.Framebuffer;
import inkstack.testing.CliExportFixture;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs programs on only the classes that the build puts in the engine jar, on a JVM limited to {@code java.base}. */
class EngineJarTest {
    @TempDir
    private static Path classDirectory;

    private static String classPath;

    @BeforeAll
    static void copyEngineClasses() throws Exception {
        Path classes = getCodeLocation(Framebuffer.class);
        String includes = Pattern.compile("<engine.includes>(.*)</engine.includes>")
                .matcher(Files.readString(Path.of("pom.xml")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        PathMatcher matcher = classes.getFileSystem().getPathMatcher("glob:{" + includes + "}");
        try (Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(Files::isRegularFile)
                    .map(classes::relativize)
                    .filter(matcher::matches)
                    .toList()) {
                Path copy = classDirectory.resolve(file);
                Files.createDirectories(copy.getParent());
                Files.copy(classes.resolve(file), copy);
            }
        }
        classPath = String.join(
                File.pathSeparator,
                classDirectory.toString(),
                getCodeLocation(org.joml.Vector3d.class).toString(),
                getCodeLocation(de.javagl.obj.Obj.class).toString(),
                getCodeLocation(com.google.gson.Gson.class).toString());
    }

    /** Returns the terminal game in the current manual and, if it differs, the one that version 1.0.0 documented. */
    static Stream<String> readTerminalGameSources() throws IOException {
        return Stream.of(
                        readManualExample("Sparks.java"),
                        Files.readString(Path.of("src/test/resources/inkstack/released/Sparks.java.txt")))
                .distinct();
    }

    @ParameterizedTest
    @MethodSource("readTerminalGameSources")
    void terminalGameCanBeWon(String source) throws Exception {
        compileClass("Sparks", source);

        String screen = runClass("ddwwssssaa", "Sparks", "samples/witch.aseprite");

        assertThat(screen.lines().filter(line -> !line.contains("\033")).distinct())
                .containsExactly("3 to go", "2 to go", "1 to go", "You found them all!");
        assertThat(screen).as("sunlit grass").contains("48;2;67;127;75m");
    }

    @Test
    void windowedGameCompiles() throws IOException {
        compileClass("Flowers", readManualExample("Flowers.java"));
    }

    @Test
    void sceneHasTheSamePixelsAsTheRenderCommand(@TempDir Path outputDirectory) throws Exception {
        CliExportFixture cli = new CliExportFixture(outputDirectory);
        cli.runExpectingSuccess("render samples/scenes/village.scene.json -o @village.png");
        compileClass("PixelHash", """
                import inkstack.scenegraph.runtime.*;

                void main(String[] arguments) {
                    var world = SceneWorld.load(Path.of(arguments[0]));
                    var frame = new inkstack.raster.ArgbImage(320, 180, new int[320 * 180]);
                    world.update(PlayerInput.NONE, 0);
                    new inkstack.scenegraph.render.SoftwareSceneRenderer().render(world, frame);
                    IO.print(Arrays.hashCode(frame.getPixels()));
                }
                """);

        assertThat(runClass("", "PixelHash", "samples/scenes/village.scene.json"))
                .isEqualTo(
                        String.valueOf(Arrays.hashCode(CliExportFixture.getArgbPixels(cli.readImage("village.png")))));
    }

    /** Returns the first Java block after the manual mentions {@code fileName}. */
    private static String readManualExample(String fileName) throws IOException {
        String manual = Files.readString(Path.of("docs/engine.md"));
        int start = manual.indexOf("```java\n", manual.indexOf(fileName)) + "```java\n".length();
        return manual.substring(start, manual.indexOf("```", start));
    }

    private static void compileClass(String className, String source) throws IOException {
        Path file = Files.writeString(classDirectory.resolve(className + ".java"), source);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", classPath, file.toString()))
                .as("exit status of javac")
                .isZero();
    }

    /** Returns the standard output and error of a successful run. */
    private static String runClass(String standardInput, String... classAndArguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--limit-modules",
                "java.base",
                "-cp",
                classPath));
        command.addAll(List.of(classAndArguments));
        Process process = new ProcessBuilder(command)
                .redirectInput(Files.writeString(classDirectory.resolve("input"), standardInput)
                        .toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    private static Path getCodeLocation(Class<?> type) throws Exception {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
