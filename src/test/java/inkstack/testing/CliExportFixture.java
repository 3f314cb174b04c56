package inkstack.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import inkstack.cli.Cli;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.raster.IndexedImage;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Runs the command line in a directory, and reads its output files with the JDK's decoders. */
public final class CliExportFixture {
    private final Path directory;
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    public CliExportFixture(Path directory) {
        this.directory = directory;
    }

    public Path resolvePath(String name) {
        return directory.resolve(name);
    }

    public Path saveSprite(String name, Sprite sprite) {
        AsepriteWriter.save(sprite, resolvePath(name));
        return resolvePath(name);
    }

    /**
     * Runs {@code commandLine} and returns the exit status. Arguments that start with {@code @} are paths in the
     * directory.
     */
    public int run(String commandLine) {
        out.getBuffer().setLength(0);
        err.getBuffer().setLength(0);
        return new Cli(new PrintWriter(out), new PrintWriter(err))
                .run(Arrays.stream(commandLine.split(" "))
                        .map(argument -> argument.startsWith("@") ? directory + "/" + argument.substring(1) : argument)
                        .toArray(String[]::new));
    }

    public void runExpectingSuccess(String commandLine) {
        int status = run(commandLine);
        assertThat(status).as(getStderr()).isZero();
    }

    /** Asserts that {@code commandLine} exits with status 2, and returns its error output. */
    public String runExpectingError(String commandLine) {
        assertThat(run(commandLine)).isEqualTo(2);
        return getStderr();
    }

    public String getStdout() {
        return out.toString();
    }

    public String getStderr() {
        return err.toString();
    }

    public String readText(String name) throws IOException {
        return Files.readString(resolvePath(name));
    }

    public JsonObject readJson(String name) throws IOException {
        return JsonParser.parseString(readText(name)).getAsJsonObject();
    }

    public BufferedImage readImage(String name) throws IOException {
        return ImageIO.read(resolvePath(name).toFile());
    }

    /** Returns the relative paths of all files in the directory, recursively. */
    public List<String> listFiles() throws IOException {
        try (Stream<Path> paths = Files.walk(directory)) {
            return paths.filter(Files::isRegularFile)
                    .map(file -> directory.relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
    }

    /** Returns the ARGB pixels in row-major order, with fully transparent pixels as 0. */
    public static int[] getArgbPixels(BufferedImage image) {
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .map(color -> color >>> 24 == 0 ? 0 : color)
                .toArray();
    }

    public static int[] getSamples(BufferedImage image) {
        return image.getRaster().getSamples(0, 0, image.getWidth(), image.getHeight(), 0, (int[]) null);
    }

    public static int[] getArgbPixels(Sprite sprite, int frame) {
        return Composition.of(sprite, frame).renderArgb().getPixels();
    }

    /** Creates frames that each have a noise patch at a random position, with transparent index 3. */
    public static Sprite createNoiseSprite(Random random, int width, int height, int frameCount) {
        return Sprite.ofFrames(
                Stream.generate(() -> IndexedImage.builder(width, height, 3)
                                .draw(
                                        AsciiImages.createNoise(
                                                random, 1 + random.nextInt(width), 1 + random.nextInt(height), 16, 3),
                                        random.nextInt(width / 2),
                                        random.nextInt(height / 2))
                                .build())
                        .limit(frameCount)
                        .toList(),
                AsciiImages.PALETTE);
    }
}
