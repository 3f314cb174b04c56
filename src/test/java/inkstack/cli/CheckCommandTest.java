package inkstack.cli;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import inkstack.color.BuiltInPalettes;
import inkstack.document.Sprite;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.io.palette.PaletteFiles;
import inkstack.raster.Rect;
import inkstack.style.BuiltInProfiles;
import inkstack.style.DocumentStyle;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Tests {@code inkstack check}: findings, directory search, fixes and exit codes. */
class CheckCommandTest {
    @TempDir
    Path directory;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int runCheck(Object... args) {
        out.getBuffer().setLength(0);
        return new Cli(new PrintWriter(out), new PrintWriter(err))
                .run(Stream.concat(Stream.of("check"), Arrays.stream(args).map(String::valueOf))
                        .toArray(String[]::new));
    }

    private Path saveSprite(String name, String row) {
        Sprite sprite = Sprite.of(parseImage(row).crop(Rect.ofSize(8, 8)), BuiltInPalettes.get("nes"));
        AsepriteWriter.save(
                DocumentStyle.of(sprite)
                        .withProfile(BuiltInProfiles.get("nes-sprite"))
                        .applyTo(sprite),
                directory.resolve(name));
        return directory.resolve(name);
    }

    @Test
    void checksDirectoryWithDocumentStylesAndContinuesAfterInvalidFile() throws IOException {
        Path validFile = saveSprite("art/legal.aseprite", "123");
        Path violatingFile = saveSprite("art/deep/crowded.aseprite", "1155992");
        assertThat(runCheck(validFile, "--json")).isZero();
        assertThat(out.toString().strip()).isEqualTo("[]");
        assertThat(runCheck(directory, "--json")).isEqualTo(1);
        var finding =
                JsonParser.parseString(out.toString()).getAsJsonArray().get(0).getAsJsonObject();
        assertThat(Stream.of("file", "rule", "severity", "frame", "x", "y", "width", "height")
                        .map(key -> finding.get(key).getAsString()))
                .containsExactly(violatingFile.toString(), "sprite-colors", "error", "0", "6", "0", "1", "1");
        Files.writeString(directory.resolve("art/a.png"), "not a picture");
        assertThat(runCheck(directory)).isEqualTo(2);
        assertThat(out.toString()).contains("uses 4 colors");
    }

    @Test
    void printsOneJsonArrayDespiteUnreadableFile() {
        Path first = saveSprite("first.aseprite", "1155992");
        Path second = saveSprite("second.aseprite", "1155992");
        assertThat(runCheck(first, directory.resolve("gone.png"), second, "--json", "--rule", "sprite-colors"))
                .isEqualTo(2);
        assertThat(JsonParser.parseString(out.toString()).getAsJsonArray())
                .extracting(finding -> finding.getAsJsonObject().get("file").getAsString())
                .containsExactly(first.toString(), second.toString());
    }

    @Test
    void skipsHiddenDirectoriesNodeModulesAndPalettes() {
        saveSprite("legal.aseprite", "123");
        saveSprite(".cache/crowded.aseprite", "1155992");
        saveSprite("node_modules/theirs/crowded.aseprite", "1155992");
        PaletteFiles.write(BuiltInPalettes.getAll().getFirst(), directory.resolve("swatches.ase"));
        assertThat(runCheck(directory)).isZero();
        assertThat(err.toString()).startsWith("1 file:");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void visitsSymbolicLinkCycleOnce() throws IOException {
        saveSprite("art/legal.aseprite", "123");
        Files.createSymbolicLink(directory.resolve("art/again"), directory);
        assertThat(runCheck(directory)).isZero();
        assertThat(err.toString()).startsWith("1 file:");
    }

    @Test
    void fixWritesValidSpriteAndNeverOverwritesInput() {
        Path violatingFile = saveSprite("crowded.aseprite", "1155992");
        assertThat(runCheck(violatingFile, "--fix", "-o", violatingFile)).isEqualTo(2);
        assertThat(runCheck(violatingFile, "--fix", "-o", directory.resolve("fixed.png")))
                .isZero();
        assertThat(runCheck(directory.resolve("fixed.png"), "--style", "nes-sprite"))
                .isZero();
        assertThat(runCheck(violatingFile)).isEqualTo(1);
    }

    @Test
    void reportsInvalidArguments() throws IOException {
        Path validFile = saveSprite("legal.aseprite", "123");
        Path profile = Files.writeString(
                directory.resolve("mine.json"), "{\"rules\": {\"frame-colors\": {\"max\": \"few\"}}}");
        assertThat(List.of(
                        runCheck(validFile, "--style", profile),
                        runCheck(validFile, "--style", "atari"),
                        runCheck(validFile, "--rule", "cell-colors"),
                        runCheck(validFile, "--top-first"),
                        runCheck(validFile, "--fix")))
                .containsOnly(2);
        assertThat(err.toString())
                .contains(
                        "mine.json: invalid rules.frame-colors.max “few”",
                        "“atari” is not a built-in style",
                        "has no cell-colors rule",
                        "require --slices",
                        "-o requires");
    }
}
