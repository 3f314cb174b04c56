package inkstack.ui.files;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Palette;
import inkstack.document.CelPixels;
import inkstack.document.ColorMode;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.editor.EditorDocument;
import inkstack.editor.UserPreferences;
import inkstack.editor.files.RecentFiles;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.io.image.PngFileBuilder;
import inkstack.raster.IndexedImage;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.testing.AbstractWindowTest;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.swing.JButton;
import javax.swing.SwingUtilities;
import org.assertj.swing.finder.JFileChooserFinder;
import org.junit.jupiter.api.Test;

/** Tests creating, saving, closing and reloading documents in a window. */
class FilesWindowTest extends AbstractWindowTest {
    private EditorDocument openFile(Path file) {
        runOnEventThread(
                () -> new FileOpener(workbench, new RecentFiles(editor.getPreferences())).openFiles(List.of(file)));
        waitUntil("the document", () -> editor.hasDocument());
        return queryOnEventThread(editor::getDocument);
    }

    private void clickDialogButton(String title, String buttonName) {
        waitForDialog(title).button(buttonName).click();
    }

    private void drawRow(EditorDocument document, String row) {
        runOnEventThread(() -> document.editSprite("Draw", sprite -> CelPixels.write(sprite, 0, 0, parseImage(row))));
    }

    @Test
    void closingNewSpritePromptsForFileNameAndSaves() {
        runCommand("file.new");
        waitForDialog("New Sprite").spinner("Width").select(2);
        waitForDialog("New Sprite").spinner("Height").select(1);
        clickDialogButton("New Sprite", "Create");
        waitUntil("the document", () -> editor.hasDocument());
        EditorDocument document = queryOnEventThread(editor::getDocument);
        runOnEventThread(() -> document.editSprite(
                "Draw", sprite -> CelPixels.write(sprite, 0, 0, parseImage(sprite.transparentIndex(), "0."))));
        Sprite expectedSprite = getActiveSprite();

        runCommand("file.close");
        clickDialogButton("Unsaved Changes", "Cancel");
        runCommand("file.close");
        clickDialogButton("Unsaved Changes", "Save");
        var chooser = JFileChooserFinder.findFileChooser().withTimeout(30_000).using(robot);
        chooser.fileNameTextBox().setText(tempDirectory.resolve("hero").toString());
        chooser.approve();
        waitUntil("the tab to close", () -> !editor.hasDocument());
        assertThat(AsepriteReader.read(tempDirectory.resolve("hero.aseprite"))).isEqualTo(expectedSprite);
    }

    @Test
    void openedFileSetsTheDefaultDirectory() throws IOException {
        Path file = Files.createDirectory(tempDirectory.resolve("art")).resolve("hero.aseprite");
        AsepriteWriter.save(Sprite.createBlank(2, 1, Palette.parse("00000000 ff0000"), 0), file);
        openFile(file);
        assertThat(new RecentFiles(editor.getPreferences()).getLastDirectory()).isEqualTo(file.getParent());
    }

    @Test
    void saveDetectsExternalChangeBeforeOverwriting() {
        Path file = tempDirectory.resolve("shared.aseprite");
        AsepriteWriter.save(SpriteFixtures.createAnimation(parseImage("1.")), file);
        EditorDocument document = openFile(file);
        drawRow(document, "12");
        Sprite externalSprite = SpriteFixtures.createAnimation(parseImage("33"), parseImage("44"));
        AsepriteWriter.save(externalSprite, file);

        runCommand("file.save");
        clickDialogButton("File Changed", "Reload");
        waitUntil("the reload", () -> document.getSprite().equals(externalSprite) && !document.isModified());
        runOnEventThread(document::undo);
        assertThat(SpriteFixtures.flattenFrame(getActiveSprite(), 0)).isEqualTo(parseImage("12"));
        assertThat(AsepriteReader.read(file)).isEqualTo(externalSprite);
    }

    @Test
    void savesDocumentsAfterOutOfMemoryError() throws IOException {
        Path file = tempDirectory.resolve("a.aseprite");
        AsepriteWriter.save(SpriteFixtures.createAnimation(parseImage("1.")), file);
        EditorDocument document = openFile(file);
        drawRow(document, "56");
        SwingUtilities.invokeLater(() -> {
            throw new OutOfMemoryError("thrown by the test");
        });
        clickDialogButton("Something Went Wrong", "Save All");
        waitUntil("the save", () -> !document.isModified());
        assertThat(SpriteFixtures.flattenFrame(AsepriteReader.read(file), 0)).isEqualTo(parseImage("56"));
        assertThat(Files.readString(userDataDirectory.resolve("errors.log")))
                .contains("OutOfMemoryError: thrown by the test", "FilesWindowTest");
    }

    @Test
    void savePromptsForUnsavedRoleDocumentAndStoresItsPath() {
        Path file = tempDirectory.resolve("hero.aseprite");
        AsepriteWriter.save(SpriteFixtures.createAnimation(parseImage("1.")), file);
        EditorDocument hero = openFile(file);
        runOnEventThread(() -> {
            editor.openDocument(new EditorDocument("Tree", SpriteFixtures.createAnimation(parseImage("2"))));
            editor.activateDocument(hero);
            hero.setViewSetting(ViewSettings.SETTING, ViewSettings.DEFAULT.withRole(SpriteRole.PROP, "Tree"));
        });
        runCommand("file.save");
        clickDialogButton("Unsaved Role", "Save It First…");
        approveFile(tempDirectory.resolve("tree.aseprite"));
        waitUntil("the save", () -> !hero.isModified());

        assertThat(AsepriteReader.read(file).getSetting(ViewSettings.SETTING).roles())
                .isEqualTo(Map.of(SpriteRole.PROP, "tree.aseprite"));
    }

    @Test
    void saveAsPngExportsToTypedName() {
        Path file = tempDirectory.resolve("hero.aseprite");
        AsepriteWriter.save(SpriteFixtures.createAnimation(parseImage("1."), parseImage("2.")), file);
        openFile(file);
        runCommand("file.save-as");
        approveFile(tempDirectory.resolve("typed.png"));
        clickDialogButton("Save As", "Export…");
        JButton exportButton = waitForDialog("Export").button("Export").target();
        waitUntil("the export preview", exportButton::isEnabled);
        clickDialogButton("Export", "Export");
        waitUntil("typed.png", () -> Files.exists(tempDirectory.resolve("typed.png")));

        assertThat(tempDirectory.toFile().list())
                .filteredOn(name -> name.endsWith(".png"))
                .containsExactly("typed.png");
    }

    @Test
    void pngIsOverwrittenUntilSpriteHasUnsupportedFeatures() throws IOException {
        Path file = Files.write(
                tempDirectory.resolve("hero.png"),
                new PngFileBuilder(2, 1, 8, 3)
                        .addChunk("PLTE", "000000 ff0000 00ff00")
                        .addImageData("00 01 01")
                        .toBytes());
        EditorDocument document = openFile(file);
        runOnEventThread(() -> document.editSprite(
                "Draw", sprite -> CelPixels.write(sprite, 0, 0, parseImage(IndexedImage.OPAQUE, "12"))));
        runCommand("file.save");
        waitUntil("the save", () -> !document.isModified());
        assertThat(CliExportFixture.getSamples(ImageIO.read(file.toFile()))).containsExactly(1, 2);

        runOnEventThread(() -> document.editSprite("Tag", sprite -> sprite.withTags(List.of(new Tag("idle", 0, 0)))));
        runCommand("file.save");
        clickDialogButton("Save", "Save as .aseprite…");
        approveFile(tempDirectory.resolve("hero.aseprite"));
        waitUntil("the save", () -> !document.isModified());
        assertThat(AsepriteReader.read(tempDirectory.resolve("hero.aseprite")).findTag("idle"))
                .isPresent();
    }

    @Test
    void colorModeSwitchesWithUndoAndSaveOffersOneThatFits() throws IOException {
        Path file = tempDirectory.resolve("hero.aseprite");
        AsepriteWriter.save(Sprite.of(parseImage(0, "1."), Palette.of(0, 0xffff0000)), file);
        EditorDocument document = openFile(file);
        Sprite original = getActiveSprite();
        runCommand("sprite.color-mode.grayscale");
        waitUntil("the conversion", () -> ColorMode.of(document.getSprite()) == ColorMode.GRAYSCALE);
        runOnEventThread(() -> document.editSprite("Recolor", sprite -> sprite.withPalette(original.palette())));
        runCommand("file.save");
        clickDialogButton("Color Mode", "Save as RGB");
        waitUntil("the save", () -> !document.isModified());
        assertThat(Files.readAllBytes(file)[12]).as("color depth").isEqualTo((byte) 32);

        runOnEventThread(() -> IntStream.range(0, 3).forEach(_ -> document.undo()));
        assertThat(getActiveSprite()).isEqualTo(original);
    }

    private void approveFile(Path file) {
        var chooser = JFileChooserFinder.findFileChooser().withTimeout(30_000).using(robot);
        chooser.fileNameTextBox().setText(file.toString());
        chooser.approve();
    }

    @Test
    void savesChangedPreferenceWhileWindowHasFocus() {
        runOnEventThread(() -> editor.getPreferences().put("example", 7));
        waitUntil(
                "the preferences file",
                () -> new UserPreferences(userDataDirectory.resolve("preferences.properties")).getInt("example", 0)
                        == 7);
    }
}
