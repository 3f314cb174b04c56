package inkstack.ui.scene;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.data.TableCell.row;

import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.editor.EditorDocument;
import inkstack.editor.SceneDocument;
import inkstack.io.SpriteFiles;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.io.core.PaletteLinkResolver;
import inkstack.parameter.Vector3;
import inkstack.raster.Rect;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.SceneNode;
import inkstack.testing.AbstractWindowTest;
import inkstack.testing.SpriteFixtures;
import java.awt.Component;
import java.awt.event.MouseEvent;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JTabbedPane;
import javax.swing.UIManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneWindowTest extends AbstractWindowTest {
    private SceneDocument openScene(String nodes) throws IOException {
        chooseFile(
                "file.open",
                Files.writeString(
                        tempDirectory.resolve("town.scene.json"), "{\"version\": 1, \"nodes\": [" + nodes + "]}"));
        waitUntil(
                "the outline",
                () -> !robot.finder()
                        .findAll(component -> component instanceof JTabbedPane tabs && tabs.indexOfTab("Node") >= 0)
                        .isEmpty());
        return queryOnEventThread(() -> (SceneDocument) editor.getActiveDocument());
    }

    private static List<String> getNodeNames(SceneDocument document) {
        return queryOnEventThread(() ->
                document.getScene().getNodes().stream().map(SceneNode::getName).toList());
    }

    @Test
    void editsNodesInOutlineAndInspectorAndSaves() throws IOException {
        SceneDocument document =
                openScene("{\"name\": \"house\", \"type\": \"box\"}, {\"name\": \"lamp\", \"type\": \"light\"}");
        window.table("Outline").cell(row(0).column(1)).click();
        pressShortcut("ctrl D");
        assertThat(getNodeNames(document)).containsExactly("house", "lamp", "house-2");

        window.spinner("Position z").enterTextAndCommit("3");
        window.textBox("Node name").deleteText().enterText("barn");
        window.table("Outline").cell(row(1).column(0)).click();
        assertThat(getNodeNames(document)).containsExactly("house", "lamp", "barn");
        pressShortcut("DELETE");
        assertThat(getNodeNames(document)).containsExactly("house", "barn");
        pressShortcut("ctrl Z");
        pressShortcut("ctrl S");
        waitUntil("the save", () -> !document.isModified());

        Scene saved = SceneFile.read(tempDirectory.resolve("town.scene.json"));
        assertThat(saved.findNode("barn").orElseThrow().get(NodeProperties.POSITION))
                .isEqualTo(new Vector3(1, 0, 3));
        assertThat(saved.findNode("lamp").orElseThrow().get(NodeProperties.VISIBLE))
                .isFalse();
    }

    @Test
    void switchingTabsEndsViewportDrag() throws IOException {
        SceneDocument document = openScene("{\"name\": \"house\", \"type\": \"box\"}");
        window.table("Outline").cell(row(0).column(1)).click();
        assertThat(queryOnEventThread(() -> document.getSnapshot().selectedIds()))
                .hasSize(1);
        Component viewport = robot.finder().findByName("Scene viewport");
        runOnEventThread(() -> viewport.dispatchEvent(
                new MouseEvent(viewport, MouseEvent.MOUSE_PRESSED, 0, 0, 5, 5, 1, false, MouseEvent.BUTTON2)));
        runCommand("file.new-scene");
        runOnEventThread(() -> editor.activateDocument(document));
        runOnEventThread(viewport::requestFocusInWindow);

        // During a drag, Escape would cancel it instead of deselecting.
        pressShortcut("ESCAPE");

        assertThat(queryOnEventThread(() -> document.getSnapshot().selectedIds()))
                .isEmpty();
    }

    @Test
    void extendsSelectionToGroup() throws IOException {
        SceneDocument document = openScene("""
                {"name": "well", "type": "box"}, {"name": "house", "type": "box", "group": "inn"},
                {"name": "lamp", "type": "light", "group": "inn"}, {"name": "barn", "type": "box", "group": "farm"}""");
        runOnEventThread(() -> document.selectNodes(
                List.of(document.getScene().findNode("house").orElseThrow().id())));
        pressShortcut("ctrl G");
        assertThat(queryOnEventThread(() -> document.getSnapshot().getSelectedNodes()))
                .extracting(SceneNode::getName)
                .containsExactly("house", "lamp");
    }

    @ParameterizedTest
    @CsvSource({"Use New File, new.aseprite", "Keep Old File, old.aseprite"})
    void offersNewSpriteFileToSceneAfterSaveAs(String buttonName, String expectedFileName) throws IOException {
        EditorDocument sprite = openSprite(SpriteFixtures.createAnimation(parseImage("1")));
        chooseFile("file.save", tempDirectory.resolve("old.aseprite"));
        waitUntil("the save", () -> sprite.getName().equals("old.aseprite"));
        SceneDocument scene = openScene("{\"type\": \"billboard\", \"source\": \"old.aseprite\"}");
        runOnEventThread(() -> editor.activateDocument(sprite));

        chooseFile("file.save-as", tempDirectory.resolve("new.aseprite"));
        confirmDialog(waitForDialog("Sprite Used in a Scene"), buttonName);

        assertThat(queryOnEventThread(() -> scene.getScene().listFiles()))
                .containsExactly(tempDirectory.resolve(expectedFileName).toString());
    }

    @Test
    void reportsUnsavedSpriteWhenSceneIsSaved() throws IOException {
        EditorDocument sprite = openSprite(SpriteFixtures.createAnimation(parseImage("1")));
        chooseFile("file.save", tempDirectory.resolve("hero.aseprite"));
        waitUntil("the save", () -> sprite.getName().equals("hero.aseprite"));
        runOnEventThread(sprite::markUnsaved);
        openScene("{\"type\": \"billboard\", \"source\": \"hero.aseprite\"}");
        runCommand("file.save");
        waitUntil(
                "the warning",
                () -> editor.getStatus().getMessage().get().getText().contains("not the changes to “hero.aseprite”"));
    }

    @Test
    void opensCopyOfVillageSampleWithAllAssets() {
        chooseFile("sample.village-scene", tempDirectory);
        waitUntil("the scene tab", () -> editor.getActiveDocument() instanceof SceneDocument);
        Scene scene = queryOnEventThread(() -> ((SceneDocument) editor.getActiveDocument()).getScene());
        assertThat(scene.findNode("inn")).isPresent();
        assertThat(queryOnEventThread(() -> editor.getProjectDirectory().get()))
                .contains(tempDirectory.resolve("village"));
        assertThat(scene.listFiles())
                .filteredOn(file -> Path.of(file).startsWith(tempDirectory.resolve("village/cast")))
                .hasSize(4)
                .allSatisfy(file -> assertThat(PaletteLinkResolver.listPaletteFiles(
                                SpriteFiles.open(Path.of(file)).sprite()))
                        .containsExactly(tempDirectory.resolve("village/cast/cast.palette.json")));
        assertThat(scene.listFiles())
                .isNotEmpty()
                .allSatisfy(file ->
                        assertThat(Path.of(file)).startsWith(tempDirectory).isRegularFile());
    }

    @Test
    void reloadsOutsideChangeWhenWindowIsActivated() throws IOException {
        SceneDocument document = openScene("");
        Files.writeString(
                tempDirectory.resolve("town.scene.json"),
                "{\"version\": 1, \"nodes\": [{\"name\": \"inn\", \"type\": \"box\"}]}");
        WindowEvent event = new WindowEvent(workbench.getWindow(), WindowEvent.WINDOW_ACTIVATED);
        runOnEventThread(() -> Stream.of(workbench.getWindow().getWindowListeners())
                .forEach(listener -> listener.windowActivated(event)));
        waitUntil("the reload", () -> document.getHistory().canUndo());
        window.table("Outline").requireCellValue(row(0).column(1), "inn");
        assertThat(queryOnEventThread(document::isModified)).isFalse();
    }

    @Test
    void enablesCommandsForTheKindOfTheSelectedTab() throws IOException {
        openScene("");
        Supplier<List<String>> listEnabledIds = () -> queryOnEventThread(() -> Stream.of(
                        "file.save", "file.close", "edit.history", "scene.select-all", "export.as.png")
                .filter(id ->
                        editor.getCommands().isEnabled(editor.getCommands().get(id)))
                .toList());
        assertThat(listEnabledIds.get()).containsExactly("file.save", "file.close", "edit.history", "scene.select-all");
        openSprite(SpriteFixtures.createAnimation(parseImage("1")));
        assertThat(listEnabledIds.get()).containsExactly("file.save", "file.close", "edit.history", "export.as.png");
    }

    @Test
    void nameFieldFollowsThemeChangedWhileNoNodeIsSelected() throws IOException {
        openScene("{\"name\": \"house\", \"type\": \"box\"}");
        runCommand("view.theme-light");
        window.table("Outline").cell(row(0).column(1)).click();
        assertThat(window.textBox("Node name").foreground().target())
                .isEqualTo(queryOnEventThread(() -> UIManager.getColor("TextField.foreground")));
    }

    @Test
    void movesNodesToAnotherSceneThroughClipboard() throws IOException {
        SceneDocument source = openScene(
                "{\"name\": \"house\", \"type\": \"box\", \"source\": \"wall.png\", \"position\": [2, 0, 3]}");
        SceneNode house = queryOnEventThread(() -> source.getScene().getNodes().getFirst());
        pressShortcut("ctrl A");
        pressShortcut("ctrl X");
        assertThat(getNodeNames(source)).isEmpty();

        runCommand("file.new-scene");
        pressShortcut("ctrl V");

        SceneDocument target = queryOnEventThread(() -> (SceneDocument) editor.getActiveDocument());
        waitUntil("the paste", () -> !target.getScene().getNodes().isEmpty());
        assertThat(queryOnEventThread(() -> target.getSnapshot().getSelectedNodes()))
                .extracting(SceneNode::values)
                .containsExactly(house.values());
    }

    @Test
    void zoomsToRectangleOfNodeWhenItsSpriteOpens() throws IOException {
        AsepriteWriter.save(
                Sprite.createBlank(512, 512, Palette.of(0, 0xff000000), 0), tempDirectory.resolve("tiles.aseprite"));
        openScene("{\"type\": \"billboard\", \"source\": \"tiles.aseprite\", \"rect\": [400, 32, 16, 16]}");
        runCommand("scene.select-all");

        runCommand("scene.open-sprite");

        waitUntil("the zoom", () -> editor.getDocument().getViewport().get().zoom() > 4);
        assertThat(queryOnEventThread(() -> editor.getDocument()
                        .getViewport()
                        .get()
                        .getVisibleArea()
                        .contains(new Rect(400, 32, 16, 16))))
                .isTrue();
    }
}
