package inkstack.docs;

import inkstack.editor.SceneDocument;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JTabbedPane;

/** Takes the manual's screenshots, each in a new window. */
final class WindowDocImages {
    /** The smallest width at which the default layout has two columns of panels. */
    private static final int WIDE_WIDTH = 1500;

    private static final int NARROW_WIDTH = 1280;
    private static final int HEIGHT = 840;
    private static final String HERO = "art/hero.aseprite";
    private static final String VAN = "art/van.aseprite";

    private interface Screenshot {
        BufferedImage capture(ScreenshotWindow window) throws Exception;
    }

    private static final Map<String, Screenshot> SCREENSHOTS = Map.ofEntries(
            Map.entry("editor.png", WindowDocImages::captureEditor),
            Map.entry("ramp-picker.png", WindowDocImages::captureRampPicker),
            Map.entry("variants.png", WindowDocImages::captureVariants),
            Map.entry("shared-palette.png", WindowDocImages::captureLinkDialog),
            Map.entry("scene-editor.png", WindowDocImages::captureSceneEditor),
            Map.entry("pinned-scene.png", WindowDocImages::capturePinnedScene),
            Map.entry("project.png", WindowDocImages::captureProject),
            Map.entry("export-dialog.png", WindowDocImages::captureExportDialog),
            Map.entry("stack-3d.png", WindowDocImages::captureStack),
            Map.entry("tiles.png", WindowDocImages::captureTiles),
            Map.entry("lighting.png", WindowDocImages::captureLighting),
            Map.entry("style-panel.png", WindowDocImages::captureStylePanel));

    private WindowDocImages() {}

    static Map<String, Callable<BufferedImage>> listRenderers() {
        return SCREENSHOTS.entrySet().stream().collect(Collectors.toMap(Map.Entry::getKey, entry -> () -> {
            try (var window = new ScreenshotWindow()) {
                return entry.getValue().capture(window);
            }
        }));
    }

    private static BufferedImage captureEditor(ScreenshotWindow window) throws Exception {
        window.openFiles(WIDE_WIDTH, HEIGHT, VAN, HERO);
        window.updateEditor(editor -> editor.getForeground().set(7));
        return captureWithPreview(window);
    }

    private static BufferedImage captureRampPicker(ScreenshotWindow window) throws Exception {
        window.openFiles(WIDE_WIDTH, HEIGHT, HERO);
        window.updateEditor(editor -> editor.getForeground().set(7));
        window.runCommands("tool.ramp");
        return captureWithPreview(window);
    }

    private static BufferedImage captureVariants(ScreenshotWindow window) throws Exception {
        window.openFiles(WIDE_WIDTH, HEIGHT, HERO);
        window.updateEditor(editor -> editor.getForeground().set(7));
        window.runCommands("variant.panel", "view.timeline", "variant.next");
        return captureWithPreview(window);
    }

    private static BufferedImage captureLinkDialog(ScreenshotWindow window) throws Exception {
        System.setProperty("flatlaf.useSystemFileChooser", "false");
        window.openFiles(NARROW_WIDTH, HEIGHT, HERO, "art/fisher.aseprite", "art/cat.aseprite");
        window.runCommands("shared.new");
        window.updateComponent(JFileChooser.class, _ -> true, chooser -> {
            chooser.setSelectedFile(window.resolvePath("art/team.palette.json").toFile());
            chooser.approveSelection();
        });
        window.updateComponent(AbstractButton.class, button -> "Link".equals(button.getText()), _ -> {});
        return window.captureDialog();
    }

    private static BufferedImage captureSceneEditor(ScreenshotWindow window) throws Exception {
        window.openFiles(WIDE_WIDTH, HEIGHT, ".", HERO, TutorialProject.SCENE_FILE_NAME);
        window.updateEditor(editor -> {
            SceneDocument document = (SceneDocument) editor.getActiveDocument();
            document.selectNodes(
                    List.of(document.getScene().findNode("van").orElseThrow().id()));
        });
        window.runCommands("scene.zoom-in");
        return window.captureWindow();
    }

    private static BufferedImage capturePinnedScene(ScreenshotWindow window) throws Exception {
        window.openFiles(WIDE_WIDTH, HEIGHT, HERO, TutorialProject.SCENE_FILE_NAME);
        window.runCommands("scene.pin", "view.next-document", "layout.scenes", "view.fit");
        window.updateEditor(editor -> editor.getForeground().set(7));
        return captureWithPreview(window);
    }

    private static BufferedImage captureProject(ScreenshotWindow window) throws Exception {
        window.openFiles(1100, 580, ".");
        return window.captureWindow();
    }

    private static BufferedImage captureExportDialog(ScreenshotWindow window) throws Exception {
        window.openFiles(NARROW_WIDTH, HEIGHT, ".", HERO);
        window.runCommands("project.exports");
        window.updateComponent(
                JDialog.class, _ -> true, dialog -> dialog.setSize(dialog.getWidth(), dialog.getHeight() + 90));
        return window.captureDialog();
    }

    private static BufferedImage captureStack(ScreenshotWindow window) throws Exception {
        window.openFiles(WIDE_WIDTH, HEIGHT, VAN);
        window.runCommands("stack.3d-view");
        return captureWithPreview(window);
    }

    private static BufferedImage captureTiles(ScreenshotWindow window) throws Exception {
        Files.copy(Path.of("samples/island.aseprite"), window.resolvePath("island.aseprite"));
        window.openFiles(WIDE_WIDTH, HEIGHT, "island.aseprite");
        window.runCommands("tool.tile-stamp");
        return captureWithPreview(window);
    }

    private static BufferedImage captureLighting(ScreenshotWindow window) throws Exception {
        window.openFiles(WIDE_WIDTH, HEIGHT, HERO);
        window.runCommands("layout.scenes", "sprite.lighting");
        BufferedImage litImage = window.capturePanel("Lighting");
        window.selectComboItem("Show", 2);
        return ContactSheet.renderGrid(
                Stream.of(litImage, window.capturePanel("Lighting"))
                        .map(DocImages::toArgbImage)
                        .toList(),
                2);
    }

    private static BufferedImage captureStylePanel(ScreenshotWindow window) throws Exception {
        Files.copy(Path.of("samples/keep.aseprite"), window.resolvePath("keep.aseprite"));
        window.openFiles(WIDE_WIDTH, HEIGHT, "keep.aseprite");
        // Fill a rectangle of the sky with a color of another sub-palette.
        window.updateEditor(editor -> {
            editor.getForeground().set(10);
            editor.getDocument()
                    .editSnapshot("Select", snapshot -> snapshot.withSelection(Mask.of(new Rect(36, 36, 6, 6))));
        });
        window.runCommands("edit.fill", "select.none");
        window.updateComponent(
                JTabbedPane.class,
                tabs -> tabs.indexOfTab("Style") >= 0,
                tabs -> tabs.setSelectedIndex(tabs.indexOfTab("Style")));
        return captureWithPreview(window);
    }

    private static BufferedImage captureWithPreview(ScreenshotWindow window) throws Exception {
        window.waitForPreview();
        return window.captureWindow();
    }
}
