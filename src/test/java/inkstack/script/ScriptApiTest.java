package inkstack.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Palette;
import inkstack.document.CelPixels;
import inkstack.document.ColorMode;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.io.aseprite.AsepriteMetadata;
import inkstack.operation.DocumentSnapshot;
import inkstack.raster.IndexedImage;
import inkstack.script.session.ScriptDocument;
import inkstack.script.session.ScriptSession;
import inkstack.util.ClasspathResources;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptApiTest {
    private static final int RED = 0xffff0000;

    @TempDir
    Path directory;

    private final ScriptSession session = new ScriptSession();
    private RecordingHost host;
    private ScriptRuntime runtime;

    @BeforeEach
    void createRuntime() {
        host = new RecordingHost(directory);
        runtime = new ScriptRuntime(host, session);
    }

    @AfterEach
    void closeRuntime() {
        runtime.close();
    }

    /** Each script asserts the behavior that the API's manual describes. */
    @ParameterizedTest
    @ValueSource(strings = {"values", "images", "structure", "commands", "files", "filters", "inkstack"})
    void passesTheAssertionsOf(String name) {
        runtime.runSource(name, ClasspathResources.readText(ScriptApiTest.class, name + "_test.lua"));
        assertThat(host.output.toString()).isEqualTo("passed\n");
    }

    private ScriptDocument addDocument(ColorMode mode) {
        IndexedImage image = IndexedImage.of(3, 1, 0, new byte[] {0, 1, 2});
        return session.addDocument(DocumentSnapshot.of(mode.applyTo(Sprite.of(image, Palette.of(0, RED, RED)))), null);
    }

    @Test
    void storesExactColorsAndKeepsTheIndicesOfUnchangedPixels() {
        ScriptDocument document = addDocument(ColorMode.RGB);
        runtime.runSource("test", "app.image:drawPixel(0, 0, app.pixelColor.rgba(1, 2, 3, 4))");
        Sprite sprite = document.getSprite();
        assertThat(Composition.of(sprite, 0).renderArgb().getPixels()).containsExactly(0x04010203, RED, RED);
        assertThat(document.getSnapshot().getCel().image().get(2, 0)).isEqualTo(2);
        assertThat(sprite.palette().size()).isEqualTo(3);
    }

    /** Opens a file whose pixels are transparent, red and red, and whose palette is blue and green. */
    private ScriptDocument openRgbFile() {
        Sprite sprite = AsepriteMetadata.withStoredPalette(
                addDocument(ColorMode.RGB).getSprite(), Palette.of(0xff0000ff, 0xff00ff00));
        session.getActiveDocument().editSprite(sprite);
        runtime.runSource("test", "app.sprite:saveCopyAs('rgb.aseprite') app.open('rgb.aseprite')");
        return session.getActiveDocument();
    }

    @Test
    void showsThePaletteThatAnRgbFileStores() {
        Sprite sprite = openRgbFile().getSprite();
        session.setForeground(new ScriptSession.PaintColor(RED, 1));

        assertThat(sprite.palette().get(1)).isEqualTo(RED);
        assertThat(runtime.runSource("test", """
local palette = app.sprite.palettes[1]
return #palette, palette:getColor(0).blue, Color(0, 250, 0).index, app.fgColor.red""")).containsExactly("2", "255", "1", "255");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "inkstack.ramp.name { name = 'Reds', indices = { 1, 2 } }"})
    void savesAnEditOfTheStoredPaletteAndKeepsThePixels(String setup) {
        openRgbFile();
        runtime.runSource("test", setup);

        List<String> results = runtime.runSource("test", """
app.sprite.palettes[1]:setColor(1, Color(1, 2, 3))
app.sprite:saveCopyAs("edited.aseprite")
local palette = app.open("edited.aseprite").palettes[1]
return #palette, palette:getColor(1).blue""");

        assertThat(results).containsExactly("2", "3");
        Sprite saved = session.getActiveDocument().getSprite();
        assertThat(Composition.of(saved, 0).renderArgb().getPixels()).containsExactly(0, RED, RED);
        assertThat(saved.colorScheme().ramps())
                .hasSize(setup.isEmpty() ? 0 : 1)
                .allSatisfy(ramp -> assertThat(ramp.getColors(saved.palette())).containsExactly(RED, RED));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "inkstack.apply('shared.link', { file = '../colors.json' })",
                "inkstack.style.check { profile = '../style.json' }",
                "inkstack.export { filename = '../out.png' }",
                "inkstack.scene.save('a.scene.json', { version = 1, nodes = {{ type = 'billboard', source = '../a.png' }} }) inkstack.render { scene = 'a.scene.json' }"
            })
    void checksThePermissionOfFilesInTheInkstackNamespace(String source) {
        addDocument(ColorMode.INDEXED);

        assertThatThrownBy(() -> runtime.runSource("test", source)).hasMessageContaining("not permitted to");
    }

    @Test
    void revertsEveryDocumentWhenARunFails() {
        ScriptDocument document = addDocument(ColorMode.INDEXED);
        DocumentSnapshot original = document.getSnapshot();
        assertThatThrownBy(() -> runtime.runSource("test", """
                        image = app.image
                        app.sprite:newFrame()
                        Sprite(2, 2)
                        image:drawPixel(0, 0, 2)
                        app.command.PasteText()"""))
                .hasMessage("test:5: app.command.PasteText is not supported");
        assertThat(session.getDocuments()).containsExactly(document);
        assertThat(document.getSnapshot()).isSameAs(original);
        assertThat(runtime.runSource("test", "return image:getPixel(0, 0)")).containsExactly("0");
    }

    @Test
    void seesTheHostsEditsInALaterRun() {
        ScriptDocument document = addDocument(ColorMode.INDEXED);
        runtime.runSource("test", """
                image = app.image
                image:getPixel(0, 0)
                app.sprite.events:on("change", function() print(image:getPixel(1, 0)) end)""");
        document.resetSnapshot(document.getSnapshot()
                .withSprite(
                        CelPixels.write(document.getSprite(), 0, 0, IndexedImage.of(3, 1, 0, new byte[] {2, 2, 2}))));
        runtime.runSource("test", "");
        assertThat(host.output.toString()).isEqualTo("2\n");
    }

    @Test
    void checksThePermissionOfEachOutput() {
        addDocument(ColorMode.RGB);
        assertThatThrownBy(() -> runtime.runSource(
                        "test", "app.command.ExportSpriteSheet{textureFilename='a.png', dataFilename='../a.json'}"))
                .hasMessageContaining("not permitted to write");
        assertThat(directory).isEmptyDirectory();
    }
}
