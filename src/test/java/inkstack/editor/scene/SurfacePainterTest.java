package inkstack.editor.scene;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Palette;
import inkstack.document.CelPixels;
import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.LinkedEdits;
import inkstack.editor.TestEventLoop;
import inkstack.editor.files.LoadedScene;
import inkstack.editor.files.PendingImport;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.tools.TexelTool;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.paint.SubpixelPoint;
import inkstack.parameter.Vector3;
import inkstack.raster.IndexedImage;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.render.SoftwareSceneRenderer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Paints a tile map that shows tiles 2 and 0 of a sheet of three 8×8 tiles, from above. */
class SurfacePainterTest {
    private static final int RED = 0xffff0000;
    private static final int GREEN = 0xff00ff00;
    private static final String UNCHANGED_ROW = "1".repeat(24);
    private static final String TEXT = """
            {"version": 1, "texelsPerUnit": 8, "camera": {"view": "top-down", "target": [1, 0, 0.5]}, "nodes": [
              {"type": "tilemap", "source": "sheet.aseprite", "tileSize": "8x8", "tiles": [[2, 0]]}]}
            """;

    private final TestEventLoop events = new TestEventLoop();

    @TempDir
    Path directory;

    private Editor editor;
    private SceneAssets assets;
    private SceneView view;
    private SurfacePainter painter;

    @BeforeEach
    void openScene() throws IOException, InterruptedException {
        AsepriteWriter.save(
                CelPixels.write(
                        Sprite.createBlank(24, 8, Palette.of(0, RED, GREEN), 0),
                        0,
                        0,
                        parseImage(Collections.nCopies(8, UNCHANGED_ROW).toArray(String[]::new))),
                directory.resolve("sheet.aseprite"));
        editor = new Editor(directory.resolve("data"), events);
        assets = new SceneAssets(editor);
        painter = new SurfacePainter(editor);
        painter.getColor().set(GREEN);
        view = new SceneView(
                editor,
                editor.openDocument(LoadedScene.read(Files.writeString(directory.resolve("town.scene.json"), TEXT))
                        .toDocument()),
                assets,
                new SoftwareSceneRenderer());
        view.renderFrame(200, 100, 1, _ -> {});
        while (view.isRendering()) {
            events.runNext();
        }
    }

    @AfterEach
    void closeAssets() {
        assets.close();
    }

    private PointerState createPointer(int mapColumn) {
        SubpixelPoint point = view.projectPosition(new Vector3((mapColumn + 0.5) / 8, 0, 3.5 / 8))
                .orElseThrow();
        return PointerState.ofPixel((int) point.x(), (int) point.y());
    }

    private Gesture beginStroke(TexelTool tool, int mapColumn) {
        return painter.beginStroke(tool, pixel -> view.pickSurface(pixel.x(), pixel.y()), createPointer(mapColumn));
    }

    private EditorDocument getSheet() {
        return editor.getDocuments().getLast();
    }

    private String formatRow(int y) {
        IndexedImage image =
                CelPixels.read(getSheet().getSprite(), getSheet().getSnapshot().layerId(), 0);
        return String.join(
                "",
                IntStream.range(0, 24)
                        .mapToObj(x -> String.valueOf(image.get(x, y)))
                        .toList());
    }

    @Test
    void strokeAcrossTilesIsOneStepOfTheSpriteAndSkipsTheTileBetweenThem() {
        beginStroke(TexelTool.PENCIL, 5).finish(createPointer(10));
        assertThat(formatRow(3)).isEqualTo("22211111" + "11111111" + "11111222");
        assertThat(formatRow(2)).isEqualTo(UNCHANGED_ROW);
        assertThat(getSheet().getHistory().getStepCount()).isEqualTo(1);
        assertThat(editor.getActiveDocument()).isSameAs(view.getDocument());
        assertThat(view.getDocument().isModified()).isFalse();
    }

    @Test
    void bucketFillsOnlyThePickedTileAndEyedropperReadsTheSourceColor() {
        beginStroke(TexelTool.BUCKET, 2);
        assertThat(List.of(formatRow(0), formatRow(7))).containsOnly("1".repeat(16) + "2".repeat(8));
        beginStroke(TexelTool.EYEDROPPER, 12);
        assertThat(painter.getColor().get()).isEqualTo(RED);
    }

    @Test
    void cancelledEraserStrokeLeavesNoStep() {
        Gesture gesture = beginStroke(TexelTool.ERASER, 9);
        assertThat(formatRow(3)).isEqualTo("10" + "1".repeat(22));
        gesture.cancel();
        assertThat(formatRow(3)).isEqualTo(UNCHANGED_ROW);
        assertThat(getSheet().isModified()).isFalse();
    }

    @Test
    void undoInTheSceneTabReachesStrokesInOrderWithSceneEdits() {
        beginStroke(TexelTool.PENCIL, 8).finish(createPointer(8));
        view.getDocument().editScene("Add", scene -> scene.addNode(SceneNode.of(NodeType.LIGHT)));
        LinkedEdits.getUndoDocument(editor).undo();
        assertThat(view.getDocument().getScene().getNodes()).hasSize(1);
        assertThat(formatRow(3)).startsWith("21");
        LinkedEdits.getUndoDocument(editor).undo();
        assertThat(formatRow(3)).isEqualTo(UNCHANGED_ROW);
        LinkedEdits.getRedoDocument(editor).redo();
        assertThat(formatRow(3)).startsWith("21");
        assertThat(LinkedEdits.getRedoDocument(editor)).isSameAs(view.getDocument());
    }

    @Test
    void strokeFromAnotherSpriteActivatesThePickedOneAndRetainsTheColor() {
        EditorDocument sheet = editor.openDocument(
                PendingImport.read(directory.resolve("sheet.aseprite")).toDocument(false));
        editor.openDocument(new EditorDocument("hero", Sprite.createBlank(4, 4, Palette.of(0, 0xff00f000), 0)));
        beginStroke(TexelTool.PENCIL, 8).finish(createPointer(8));
        assertThat(editor.getActiveDocument()).isSameAs(sheet);
        assertThat(CelPixels.read(sheet.getSprite(), sheet.getSnapshot().layerId(), 0)
                        .get(0, 3))
                .isEqualTo(2);
    }
}
