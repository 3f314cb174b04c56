package inkstack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.palette.PaletteLink;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.scenegraph.asset.AssetLibrary;
import inkstack.scenegraph.asset.AssetLoader;
import inkstack.scenegraph.asset.SpriteAsset;
import inkstack.testing.CliExportFixture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedPaletteCommandsTest {
    private static final int RED = 0xffbe4a2f;
    private static final int ORANGE = 0xffd77643;
    private static final int OWN = 0xff010203;
    private static final String PALETTE = """
            {
              "version": 1,
              "colors": [{"id": 2, "color": "#d77643"}, {"id": 1, "color": "#be4a2f"}, {"id": 3, "color": "#ead4aa"}],
              "ramps": [{"name": "cloth", "colors": [1, 2, 3]}],
              "variants": [{"name": "Blue", "colors": {"1": "#000080", "2": "#4040ff"}}]
            }
            """;

    @TempDir
    Path directory;

    private CliExportFixture cli;

    @BeforeEach
    void createFiles() throws IOException {
        cli = new CliExportFixture(directory);
        writePalette(PALETTE);
        writeImage("hero.png", RED, ORANGE, OWN, 0);
    }

    private void writePalette(String text) throws IOException {
        Files.writeString(cli.resolvePath("team.palette.json"), text);
    }

    private void writeImage(String name, int... pixels) throws IOException {
        BufferedImage image = new BufferedImage(pixels.length, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, pixels.length, 1, pixels, 0, pixels.length);
        ImageIO.write(image, "png", cli.resolvePath(name).toFile());
    }

    private int[] exportPixels(String arguments) throws IOException {
        cli.runExpectingSuccess("export " + arguments + " --overwrite -o @out.png");
        return CliExportFixture.getArgbPixels(cli.readImage("out.png"));
    }

    @Test
    void appliesSharedVariantToAnyImage() throws IOException {
        assertThat(exportPixels("@hero.png --link @team.palette.json --variant Blue"))
                .containsExactly(0xff000080, 0xff4040ff, OWN, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"indexed", "rgb"})
    void followsPaletteByIdUntilItIsMissing(String colorMode) throws IOException {
        cli.runExpectingSuccess(
                "export @hero.png --link @team.palette.json -o @art/hero.aseprite --set color-mode=" + colorMode);
        assertThat(PaletteLink.find(AsepriteReader.read(cli.resolvePath("art/hero.aseprite")))
                        .orElseThrow()
                        .file())
                .isEqualTo("../team.palette.json");

        writePalette(PALETTE.replace("#d77643", "#123456").replace("#be4a2f", "#d77643"));
        assertThat(exportPixels("@art/hero.aseprite")).containsExactly(ORANGE, 0xff123456, OWN, 0);
        assertThat(exportPixels("@art/hero.aseprite --colors 8")).containsExactly(ORANGE, 0xff123456, OWN, 0);

        Files.move(cli.resolvePath("team.palette.json"), cli.resolvePath("moved.palette.json"));
        assertThat(cli.runExpectingError("export @art/hero.aseprite -o @missing.png"))
                .contains("team.palette.json", "--link none");
        assertThat(exportPixels("@art/hero.aseprite --link none")).containsExactly(RED, ORANGE, OWN, 0);
        assertThat(exportPixels("@art/hero.aseprite --link none --variant Blue"))
                .containsExactly(0xff000080, 0xff4040ff, OWN, 0);
        writePalette(PALETTE.replace("#be4a2f", "#123456"));
        Files.move(cli.resolvePath("team.palette.json"), cli.resolvePath("copy.palette.json"));
        assertThat(exportPixels("@art/hero.aseprite --link @copy.palette.json"))
                .as("mostly equal: by id")
                .containsExactly(0xff123456, ORANGE, OWN, 0);
        assertThat(exportPixels("@art/hero.aseprite --link @moved.palette.json"))
                .as("unrelated: by color")
                .containsExactly(RED, ORANGE, OWN, 0);
    }

    @Test
    void exportedVariantDoesNotRevertToBaseColors() throws IOException {
        cli.runExpectingSuccess("export @hero.png --link @team.palette.json --variant Blue -o @blue.aseprite");
        Files.delete(cli.resolvePath("team.palette.json"));
        assertThat(exportPixels("@blue.aseprite")).containsExactly(0xff000080, 0xff4040ff, OWN, 0);
    }

    @Test
    void engineLibraryFollowsAndReloadsPalette() throws IOException {
        cli.runExpectingSuccess("export @hero.png --link @team.palette.json -o @art/hero.aseprite");
        AssetLibrary library = new AssetLibrary(AssetLoader.ofDirectory(directory));
        SpriteAsset asset = library.getSprite("art/hero.aseprite");
        assertThat(library.listPaths()).containsExactly("art/hero.aseprite", "team.palette.json");

        writePalette(PALETTE.replace("#be4a2f", "#123456"));
        library.reload("team.palette.json");
        assertThat(CliExportFixture.getArgbPixels(asset.getSprite(), 0)).containsExactly(0xff123456, ORANGE, OWN, 0);
    }

    @Test
    void createsPaletteFromPngFilesThatThenFollowIt() throws IOException {
        writeImage("enemy.png", ORANGE, 0xff00ff00);
        cli.runExpectingSuccess("link --to @cast.palette.json @hero.png @enemy.png");
        assertThat(cli.getStdout()).contains("hero.png: 3 of 3 colors shared", "cast.palette.json: 4 colors");
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("hero.png"))).containsExactly(RED, ORANGE, OWN, 0);

        Files.writeString(
                cli.resolvePath("cast.palette.json"),
                cli.readText("cast.palette.json").replace("#d77643", "#123456"));
        assertThat(exportPixels("@hero.png")).containsExactly(RED, 0xff123456, OWN, 0);
        assertThat(exportPixels("@enemy.png")).containsExactly(0xff123456, 0xff00ff00);
    }

    @Test
    void linksNearestColorsAndLeavesPaletteFileUnchanged() throws IOException {
        writeImage("enemy.png", 0xffbd4b30, 0xfff0d0b0);
        cli.runExpectingSuccess("link --to @team.palette.json @enemy.png --unmatched nearest");
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("enemy.png"))).containsExactly(RED, 0xffead4aa);
        assertThat(exportPixels("@enemy.png --variant Blue")).containsExactly(0xff000080, 0xffead4aa);
        assertThat(cli.readText("team.palette.json")).isEqualTo(PALETTE);
    }

    @Test
    void pngDistinguishesEntriesThatWereEqualWhenItWasSaved() throws IOException {
        cli.runExpectingSuccess("link --to @team.palette.json @hero.png");
        writePalette(PALETTE.replace("#be4a2f", "#d77643"));
        cli.runExpectingSuccess("link --to @team.palette.json @hero.png");
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("hero.png"))).containsExactly(ORANGE, ORANGE, OWN, 0);
        writePalette(PALETTE);
        assertThat(exportPixels("@hero.png")).containsExactly(RED, ORANGE, OWN, 0);
    }

    @Test
    void linksNothingIfOneFileCannotStoreLink() throws IOException {
        cli.runExpectingSuccess("export @hero.png -o @hero.gif");
        byte[] original = Files.readAllBytes(cli.resolvePath("hero.png"));
        assertThat(cli.run("link --to @cast.palette.json @hero.png @hero.gif")).isEqualTo(2);
        assertThat(cli.getStderr()).contains("hero.gif", "save it as .aseprite");
        assertThat(cli.resolvePath("hero.png")).hasBinaryContent(original);
        assertThat(cli.resolvePath("cast.palette.json")).doesNotExist();
    }

    @Test
    void rebuildsVariantExportWhenPaletteChanges() throws IOException {
        cli.runExpectingSuccess("link --to @team.palette.json @hero.png");
        Files.writeString(cli.resolvePath("inkstack.json"), """
                {"version": 1, "exports": [{"inputs": ["hero.png"], "variant": "Blue", "output": "out.png", "as": "png"}]}""");
        cli.runExpectingSuccess("build @inkstack.json --state @state");
        writePalette(PALETTE.replace("#000080", "#123456") + "\n");
        cli.runExpectingSuccess("build @inkstack.json --state @state");
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("out.png"))).startsWith(0xff123456);

        Files.delete(cli.resolvePath("team.palette.json"));
        assertThat(cli.runExpectingError("build @inkstack.json --state @state")).contains("team.palette.json");
        cli.runExpectingSuccess("build @inkstack.json --state @state --link none");
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("out.png"))).startsWith(0xff000080);
    }

    @Test
    void printsColorsOfPaletteFileAndOfLinkedImage() throws IOException {
        cli.runExpectingSuccess("palette @team.palette.json");
        assertThat(cli.getStdout().lines()).containsExactly("d77643", "be4a2f", "ead4aa");
        cli.runExpectingSuccess("link --to @team.palette.json @hero.png");
        writePalette(PALETTE.replace("#be4a2f", "#123456"));
        cli.runExpectingSuccess("palette @hero.png");
        assertThat(cli.getStdout().lines()).contains("123456").doesNotContain("be4a2f");
        cli.runExpectingSuccess("palette @hero.png --link none");
        assertThat(cli.getStdout().lines()).contains("be4a2f").doesNotContain("123456");
    }
}
