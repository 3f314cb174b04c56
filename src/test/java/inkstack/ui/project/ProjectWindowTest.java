package inkstack.ui.project;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.PaletteVariant;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.editor.SceneDocument;
import inkstack.editor.files.RecentFiles;
import inkstack.testing.AbstractWindowTest;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.JListFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests the project panel and the project's exports in a window. */
class ProjectWindowTest extends AbstractWindowTest {
    private CliExportFixture cli;

    @BeforeEach
    void openProject() {
        cli = new CliExportFixture(tempDirectory);
        cli.saveSprite("art/hero.aseprite", SpriteFixtures.createAnimation(parseImage("12"), parseImage("21")));
        runOnEventThread(() -> editor.getProjectDirectory().set(Optional.of(tempDirectory)));
    }

    @Test
    void followsDiskSearchesAndOpensFiles() {
        JListFixture files = window.list("Project files");
        waitUntil("the first file", () -> files.target().getModel().getSize() == 1);
        Path coin = cli.saveSprite("items/Coin.aseprite", SpriteFixtures.createAnimation(parseImage("3")));
        waitUntil("the added file", () -> files.target().getModel().getSize() == 2);
        window.textBox("Search project").setText("coin items");
        window.label("Project summary").requireText(tempDirectory.getFileName() + ": 1 of 2 files");
        files.item(0).click();
        pressShortcut("ENTER");
        waitUntil("the document", () -> editor.getDocument().getFile().equals(Optional.of(coin)));
        assertThat(queryOnEventThread(
                        () -> RecentFiles.ofProjects(editor.getPreferences()).getFiles()))
                .containsExactly(tempDirectory);
    }

    @Test
    void undoShortcutRevertsRenameInFocusedPanel() {
        JListFixture files = window.list("Project files");
        waitUntil("the first file", () -> files.target().getModel().getSize() == 1);
        files.item(0).showPopupMenu().menuItem("Rename…").click();
        DialogFixture dialog = waitForDialog("Rename");
        dialog.textBox().setText("knight").pressAndReleaseKeys(KeyEvent.VK_ENTER);
        waitUntil("the rename", () -> Files.exists(cli.resolvePath("art/knight.aseprite")));
        waitUntil("the focus", files.target()::isFocusOwner);
        pressShortcut("ctrl Z");
        waitUntil("the undo", () -> Files.exists(cli.resolvePath("art/hero.aseprite")));
        pressShortcut("ctrl Y");
        waitUntil("the redo", () -> Files.exists(cli.resolvePath("art/knight.aseprite")));
    }

    @Test
    void exportDialogAddsAtlasAndRetainsUnknownFields() throws IOException {
        Files.writeString(cli.resolvePath("inkstack.json"), "{\"version\": 1, \"studio\": \"Ada\"}");
        runCommand("project.exports");
        DialogFixture dialog = waitForDialog("Export");
        dialog.textBox("Inputs").setText("art/*.aseprite");
        waitUntil("the preview", () -> dialog.list("Files").target().getModel().getSize() == 2);
        dialog.button("Export").click();
        waitUntil(
                "the export",
                () -> editor.getStatus().getMessage().get().getText().startsWith("Exported"));
        assertThat(cli.readText("inkstack.json")).contains("\"studio\": \"Ada\"", "art/*.aseprite");
        assertThat(cli.readJson("build/atlas.json").getAsJsonObject("frames").keySet())
                .containsExactly("hero/0", "hero/1");
    }

    @Test
    void newProjectExportRetainsSelectedKindAndButtonsStayVisible() throws IOException {
        JListFixture files = window.list("Project files");
        waitUntil("the first file", () -> files.target().getModel().getSize() == 1);
        files.item(0).doubleClick();
        waitUntil("the document", editor::hasDocument);
        runCommand("export.as.gif");
        DialogFixture dialog = waitForDialog("Export");
        int buttonY = queryOnEventThread(() -> dialog.button("Export").target().getY());
        dialog.button("New Project Export").click();
        dialog.textBox("Inputs").requireText("art/hero.aseprite");
        dialog.button("New Project Export").click();
        dialog.textBox("Inputs").requireText("art/**.aseprite");
        assertThat(queryOnEventThread(() -> dialog.button("Export").target().getY()))
                .isEqualTo(buttonY);
        dialog.button("Keep Presets").click();
        waitUntil("the project file", () -> Files.exists(cli.resolvePath("inkstack.json")));
        assertThat(cli.readText("inkstack.json")).contains("build/{name}.gif", "build/atlas.png");
    }

    @Test
    void rendersClipOfEachVariant() {
        Sprite sprite = SpriteFixtures.createAnimation(parseImage("1"), parseImage("2"));
        Sprite withVariant = sprite.withColorScheme(sprite.colorScheme()
                .withVariants(List.of(new PaletteVariant("Blue", new TreeMap<>(Map.of(2, 0xff000080))))));
        long secondFrameMillis = sprite.frames().getFirst().durationMillis();
        assertThat(ProjectThumbnails.renderClips(withVariant, ""))
                .map(clip -> clip.getImage(secondFrameMillis).getRGB(0, 0))
                .containsExactly(sprite.palette().get(2), 0xff000080);
    }

    @Test
    void projectExportOffersTagsAndVariantsOfItsInputs() {
        Sprite sprite = SpriteFixtures.createAnimation(parseImage("1")).withTags(List.of(new Tag("walk", 0, 0)));
        cli.saveSprite(
                "cast/monk.aseprite",
                sprite.withColorScheme(sprite.colorScheme().withVariants(List.of(PaletteVariant.ofName("Blue")))));
        runCommand("project.exports");
        DialogFixture dialog = waitForDialog("Export");

        waitUntil("the variant", () -> dialog.comboBox("Variant").target().getItemCount() == 2);
        assertThat(dialog.comboBox("Variant").contents()).containsExactly("Base colors", "Blue");
        assertThat(dialog.comboBox("Frames").contents()).containsExactly("All frames", "walk");
        dialog.textBox("Inputs").setText("art");
        waitUntil("the other inputs", () -> dialog.comboBox("Variant").target().getItemCount() == 1);
        dialog.button("Cancel").click();
    }

    @Test
    void exportInSceneTabAddsItsModelToProjectOnce() throws IOException {
        chooseFile(
                "file.open",
                Files.writeString(
                        cli.resolvePath("town.scene.json"), "{\"version\": 1, \"nodes\": [{\"type\": \"box\"}]}"));
        waitUntil("the scene", () -> editor.getActiveDocument() instanceof SceneDocument);

        runCommand("export.dialog");
        confirmDialog(waitForDialog("Export"), "Export");
        waitUntil(
                "the model",
                () -> Files.exists(cli.resolvePath("build/town.glb"))
                        && editor.getTasks().getRunningTasks().get().isEmpty());
        runCommand("export.dialog");
        DialogFixture dialog = waitForDialog("Export");

        assertThat(dialog.list("Presets").contents()).containsExactly("town.scene.json");
        dialog.button("Cancel").click();
    }

    @Test
    void captionRetainsEndOfLongName() {
        assertThat(ThumbnailCell.abbreviateMiddle("ninja-character-2", text -> text.length() <= 9))
                .isEqualTo("ninj…er-2");
        assertThat(ThumbnailCell.abbreviateMiddle("van", text -> text.length() <= 9))
                .isEqualTo("van");
    }
}
