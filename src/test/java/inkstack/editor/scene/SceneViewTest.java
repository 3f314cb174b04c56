package inkstack.editor.scene;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import inkstack.color.Palette;
import inkstack.document.CelPixels;
import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.SceneDocument;
import inkstack.editor.TestEventLoop;
import inkstack.editor.files.LoadedScene;
import inkstack.editor.files.PendingImport;
import inkstack.editor.input.PointerState;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.paint.SubpixelPoint;
import inkstack.parameter.Vector3;
import inkstack.raster.ArgbImage;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.render.SoftwareSceneRenderer;
import inkstack.scenegraph.runtime.SceneWorld;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneViewTest {
    private static final int WIDTH = 400;
    private static final int HEIGHT = 300;
    private static final int RED = 0xffff0000;
    private static final int GREEN = 0xff00ff00;
    private static final int BLUE = 0xff0000ff;
    private static final String TEXT = """
            {"version": 1, "screen": {"width": 160, "height": 90}, "camera": {"target": [1, 0, 1], "pitch": 45}, "nodes": [
              {"name": "ground", "type": "floor", "source": "ground.aseprite"},
              {"name": "lamp", "type": "light", "position": [4, 1, 1], "visible": true, "intensity": 0}]}
            """;

    private final TestEventLoop events = new TestEventLoop();

    @TempDir
    Path directory;

    private Path groundFile;
    private Editor editor;
    private SceneAssets assets;
    private SceneView view;

    @BeforeEach
    void openScene() throws IOException {
        groundFile = directory.resolve("ground.aseprite");
        AsepriteWriter.save(createSprite(RED), groundFile);
        editor = new Editor(directory.resolve("data"), events);
        assets = new SceneAssets(editor);
        SceneDocument document =
                editor.openDocument(LoadedScene.read(Files.writeString(directory.resolve("town.scene.json"), TEXT))
                        .toDocument());
        view = new SceneView(editor, document, assets, new SoftwareSceneRenderer());
    }

    @AfterEach
    void closeAssets() {
        assets.close();
    }

    private static Sprite createSprite(int color) {
        return CelPixels.write(
                Sprite.createBlank(32, 32, Palette.of(0, color), 0),
                0,
                0,
                parseImage(Collections.nCopies(32, "1".repeat(32)).toArray(String[]::new)));
    }

    private SceneFrame renderFrame() throws InterruptedException {
        view.renderFrame(WIDTH, HEIGHT, 1, _ -> {});
        while (view.isRendering()) {
            events.runNext();
        }
        return view.getFrame().orElseThrow();
    }

    private int renderCenterColor() throws InterruptedException {
        ArgbImage image = renderFrame().image();
        return image.get(image.getWidth() / 2, image.getHeight() / 2);
    }

    private void clickToSelect(PointerState pointer) {
        new NodeSelectTool(() -> {}).press(view, pointer).finish(pointer);
    }

    private static PointerState createPointer(double x, double y) {
        return PointerState.ofPixel(0, 0).withPosition(x, y);
    }

    @Test
    void sceneCameraShowsTheFrameThatAGameRenders() throws InterruptedException {
        ArgbImage expected = new ArgbImage(160, 90, new int[160 * 90]);
        new SoftwareSceneRenderer().render(SceneWorld.load(directory.resolve("town.scene.json")), expected);
        view.setCamera(view.getCamera().addAngles(70, 10).addZoomSteps(-3).withView(ViewType.DIMETRIC));
        renderFrame();
        view.getUsesSceneCamera().set(true);
        SceneFrame frame = renderFrame();
        assertThat(frame.image().getPixels()).isEqualTo(expected.getPixels());
        assertThat(List.of(frame.left(), frame.top(), frame.scale())).containsExactly(40.0, 60.0, 2.0);
        assertThat(view.getDocument().isModified()).isFalse();
    }

    @Test
    void showsOpenDocumentUntilItIsClosed() throws InterruptedException {
        assertThat(renderCenterColor()).isEqualTo(RED);
        EditorDocument ground =
                editor.openDocument(PendingImport.read(groundFile).toDocument(false));
        ground.beginTransaction("Stroke").update(createSprite(GREEN));
        assertThat(renderCenterColor()).isEqualTo(GREEN);
        editor.closeDocument(ground);
        assertThat(renderCenterColor()).isEqualTo(RED);
    }

    @Test
    void reportsMissingAssetUntilAnotherProgramWritesIt() throws Exception {
        Files.delete(groundFile);
        assertThat(renderFrame().messages()).singleElement().asString().contains("\"ground\"", "ground.aseprite");
        int diskVersion = assets.getSnapshot().diskVersion();
        AsepriteWriter.save(createSprite(BLUE), groundFile);
        while (assets.getSnapshot().diskVersion() == diskVersion) {
            events.runNext();
        }
        assertThat(renderCenterColor()).isEqualTo(BLUE);
        assertThat(renderFrame().messages()).isEmpty();
    }

    @Test
    void selectsSurfacesAndMarkers() throws InterruptedException {
        renderFrame();
        clickToSelect(createPointer(WIDTH / 2.0, HEIGHT / 2.0));
        assertThat(view.getDocument().getSnapshot().selectedIds()).containsExactly(0);
        SubpixelPoint lamp = view.projectPosition(new Vector3(4, 1, 1)).orElseThrow();
        clickToSelect(createPointer(lamp.x(), lamp.y()).withModifiers(true, false, false, false));
        assertThat(view.getDocument().getSnapshot().selectedIds()).containsExactlyInAnyOrder(0, 1);
        clickToSelect(createPointer(1, 1));
        assertThat(view.getDocument().getSnapshot().selectedIds()).isEmpty();
    }

    @Test
    void panningMovesTheSceneWithThePointer() throws InterruptedException {
        for (ViewType type :
                List.of(ViewType.BILLBOARD, ViewType.DIMETRIC, ViewType.TOP_DOWN, ViewType.SIDE, ViewType.CABINET)) {
            view.setCamera(ViewportCamera.of(view.getDocument().getScene())
                    .withView(type)
                    .addAngles(30, 0));
            renderFrame();
            Vector3 target = view.getCamera().target();
            SubpixelPoint start = view.projectPosition(target).orElseThrow();
            SceneNavigation.beginPan(view, createPointer(100, 100)).finish(createPointer(130, 80));
            renderFrame();
            SubpixelPoint end = view.projectPosition(target).orElseThrow();
            assertThat(end.x() - start.x()).as("x in %s", type).isCloseTo(30, within(4.0));
            assertThat(end.y() - start.y()).as("y in %s", type).isCloseTo(-20, within(4.0));
        }
    }
}
