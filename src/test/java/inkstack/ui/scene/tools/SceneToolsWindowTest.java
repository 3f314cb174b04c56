package inkstack.ui.scene.tools;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.document.palette.PaletteEdits;
import inkstack.document.palette.PaletteLinkEdits;
import inkstack.editor.EditorDocument;
import inkstack.editor.SceneDocument;
import inkstack.editor.scene.tools.AssetNodeKind;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.io.core.SharedPaletteFile;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.runtime.SceneWorld;
import inkstack.testing.AbstractWindowTest;
import inkstack.testing.AsciiImages;
import java.awt.Component;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JList;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.Test;

class SceneToolsWindowTest extends AbstractWindowTest {
    /** Selects the asset at {@code index}, and waits until its sheet is loaded as {@code nodeKind}. */
    private void selectAsset(int index, AssetNodeKind nodeKind) {
        window.list("Assets").clickItem(index);
        waitUntil("the sheet", () -> window.comboBox("Add as").target().getSelectedItem() == nodeKind);
    }

    /** The coordinates are pixels from the viewport's center. */
    private void dragInViewport(int fromX, int fromY, int toX, int toY) {
        Component viewport = robot.finder().findByName("Scene viewport");
        robot.moveMouse(viewport, viewport.getWidth() / 2 + fromX, viewport.getHeight() / 2 + fromY);
        robot.pressMouse(MouseButton.LEFT_BUTTON);
        robot.moveMouse(viewport, viewport.getWidth() / 2 + toX, viewport.getHeight() / 2 + toY);
        robot.releaseMouse(MouseButton.LEFT_BUTTON);
        robot.waitForIdle();
    }

    @Test
    void buildsPlaysAndSavesATown() throws IOException {
        for (String name : List.of("masonry.aseprite", "villager.aseprite")) {
            Files.copy(Path.of("samples/scenes/common", name), tempDirectory.resolve(name));
        }
        Path file = Files.writeString(tempDirectory.resolve("town.scene.json"), "{\"version\": 1, \"nodes\": []}");
        chooseFile("file.open", file);
        waitUntil(
                "the asset list",
                () -> robot.finder()
                                .findAll(component -> component instanceof JList<?> list
                                        && "Assets".equals(list.getName())
                                        && list.isShowing()
                                        && list.getModel().getSize() == 2)
                                .size()
                        == 1);
        SceneDocument document = queryOnEventThread(() -> (SceneDocument) editor.getActiveDocument());

        selectAsset(0, AssetNodeKind.FLOOR);
        window.toggleButton("scene.tool.fill").click();
        dragInViewport(0, 0, 0, 0);
        pressShortcut("O");
        dragInViewport(-100, -50, 0, -20);
        selectAsset(1, AssetNodeKind.BILLBOARD);
        dragInViewport(60, 60, 60, 60);
        pressShortcut("P");
        window.toggleButton("scene.play").requireSelected();
        pressShortcut("ESCAPE");
        window.toggleButton("scene.play").requireNotSelected();
        pressShortcut("ctrl S");
        waitUntil("the save", () -> !document.isModified());

        Scene saved = SceneWorld.load(file).getScene();
        assertThat(saved.getNodes()).extracting(SceneNode::getName).containsExactly("ground", "house", "villager");
        assertThat(saved.getNodes().getLast().get(NodeProperties.CONTROLLER)).isEqualTo(NodeProperties.Controller.WALK);
        assertThat(saved.listFiles()).containsExactly("masonry.aseprite", "villager.aseprite");
    }

    @Test
    void thumbnailOfClosedSpriteFollowsSharedPalette() throws IOException {
        Path paletteFile = Files.writeString(
                tempDirectory.resolve("team.palette.json"),
                "{\"version\": 1, \"colors\": [{\"id\": 1, \"color\": \"#123456\"}]}");
        Sprite sprite = PaletteLinkEdits.linkSprite(
                Sprite.of(AsciiImages.parseImage("11", "11"), Palette.of(0, 0xff123456)),
                paletteFile.toString(),
                SharedPaletteFile.read(paletteFile).getPalette());
        AsepriteWriter.save(sprite, tempDirectory.resolve("coin.aseprite"));
        EditorDocument linkedDocument = openSprite(sprite);
        chooseFile(
                "file.open",
                Files.writeString(tempDirectory.resolve("town.scene.json"), "{\"version\": 1, \"nodes\": []}"));
        waitUntil("the thumbnail", () -> isThumbnailColor(0xff123456));

        runOnEventThread(
                () -> linkedDocument.editSprite("Color", current -> PaletteEdits.setColor(current, 0, 1, 0xffabcdef)));

        waitUntil("the new color", () -> isThumbnailColor(0xffabcdef));
    }

    private boolean isThumbnailColor(int color) {
        return robot
                .finder()
                .findAll(component -> "Assets".equals(component.getName()) && component instanceof JList<?>)
                .stream()
                .anyMatch(list -> {
                    int side = ((JList<?>) list).getFixedCellWidth();
                    BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
                    list.paint(image.getGraphics());
                    return image.getRGB(side / 2, side / 2) == color;
                });
    }

    @Test
    void tileToolWithoutSelectionRevealsAssets() {
        runCommand("file.new-scene");
        selectPanel("History");

        runCommand("scene.tool.road");

        waitUntil(
                "the asset list",
                () -> !robot.finder()
                        .findAll(component -> "Assets".equals(component.getName())
                                && component instanceof JList<?>
                                && component.isShowing())
                        .isEmpty());
    }
}
