package inkstack.ui.sprite;

import static inkstack.editor.MenuPosition.Menu.SPRITE;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.Command;
import inkstack.editor.EditTransaction;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.MenuPosition;
import inkstack.editor.ObservableProperty;
import inkstack.editor.Viewport;
import inkstack.export.ReferenceImageSettings;
import inkstack.io.SpriteFiles;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javax.swing.JLabel;
import org.jspecify.annotations.Nullable;

/**
 * An image for tracing, drawn over the canvas in its own colors and resolution. The sprite stores only its path and
 * placement.
 */
final class ReferenceImage {

    private final Workbench workbench;
    private final Editor editor;
    private final CoalescingExecutor loadWorker;
    private @Nullable BufferedImage image;

    private ReferenceImage(Workbench workbench) {
        this.workbench = workbench;
        editor = workbench.getEditor();
        loadWorker = editor.createCoalescingExecutor("reference image");
    }

    static void install(Workbench workbench) {
        ReferenceImage reference = new ReferenceImage(workbench);
        Editor editor = workbench.getEditor();
        MenuPosition submenu = SPRITE.getSubmenuPosition(30, "Reference Image");
        Predicate<EditorDocument> hasImage =
                document -> !getSettings(document).file().isEmpty();
        editor.getCommands()
                .add(
                        Command.of("reference.open", "Choose Reference Image…", reference::chooseFile)
                                .setMenuPosition(submenu),
                        Command.of("reference.show", "Show Reference Image", reference::toggleVisibility)
                                .setEnabledCondition(hasImage)
                                .setCheckedCondition(document -> hasImage.test(document)
                                        && getSettings(document).visible())
                                .setMenuPosition(submenu),
                        Command.of("reference.place", "Place Reference Image…", reference::showPlacementDialog)
                                .setEnabledCondition(hasImage)
                                .setMenuPosition(submenu),
                        Command.of(
                                        "reference.remove",
                                        "Remove Reference Image",
                                        document -> setSettings(
                                                document,
                                                "Remove Reference Image",
                                                ReferenceImageSettings.SETTING.defaultValue()))
                                .setEnabledCondition(hasImage)
                                .setMenuPosition(submenu));
        editor.watchValue(() -> getSettings(editor.getDocument()).file(), reference::loadImage);
        editor.watchValue(
                () -> getSettings(editor.getDocument()),
                _ -> workbench.getCanvas().repaintAll());
        workbench.getCanvas().addOverlay(reference::paint);
    }

    private static ReferenceImageSettings getSettings(EditorDocument document) {
        return document.getSprite().getSetting(ReferenceImageSettings.SETTING);
    }

    private static void setSettings(EditorDocument document, String undoLabel, ReferenceImageSettings settings) {
        document.editSprite(undoLabel, sprite -> sprite.withSetting(ReferenceImageSettings.SETTING, settings));
    }

    private void chooseFile(EditorDocument document) {
        new NativeFileChooser(workbench, "Reference Image", "Images", SpriteFiles.EXTENSIONS)
                .showOpenDialog()
                .ifPresent(file -> setSettings(
                        document,
                        "Reference Image",
                        new ReferenceImageSettings(
                                file.toAbsolutePath().toString(),
                                true,
                                getSettings(document).opacity(),
                                100,
                                0,
                                0)));
    }

    private void toggleVisibility(EditorDocument document) {
        ReferenceImageSettings previous = getSettings(document);
        setSettings(
                document,
                "Show Reference Image",
                new ReferenceImageSettings(
                        previous.file(),
                        !previous.visible(),
                        previous.opacity(),
                        previous.scalePercent(),
                        previous.left(),
                        previous.top()));
    }

    private void showPlacementDialog(EditorDocument document) {
        ReferenceImageSettings previous = getSettings(document);
        ObservableProperty<Integer> opacity = new ObservableProperty<>(previous.opacity());
        ObservableProperty<Integer> scalePercent = new ObservableProperty<>(previous.scalePercent());
        ObservableProperty<Integer> left = new ObservableProperty<>(previous.left());
        ObservableProperty<Integer> top = new ObservableProperty<>(previous.top());
        FormBuilder form = new FormBuilder()
                .addRow("Opacity", Widgets.createSlider("Opacity", opacity, 5, 100))
                .addRow("Size", Widgets.createSpinner("Size", scalePercent, 1, 2000), new JLabel("%"))
                .addRow(
                        "Offset",
                        Widgets.createSpinner("Left", left, -SpriteLimits.MAX_DIMENSION, SpriteLimits.MAX_DIMENSION),
                        new JLabel(","),
                        Widgets.createSpinner("Top", top, -SpriteLimits.MAX_DIMENSION, SpriteLimits.MAX_DIMENSION));
        EditTransaction transaction = document.beginTransaction("Place Reference Image");
        List.of(opacity, scalePercent, left, top)
                .forEach(property -> property.onChange(() -> transaction.update(transaction
                        .getBaseSnapshot()
                        .sprite()
                        .withSetting(
                                ReferenceImageSettings.SETTING,
                                new ReferenceImageSettings(
                                        previous.file(),
                                        true,
                                        opacity.get(),
                                        scalePercent.get(),
                                        left.get(),
                                        top.get())))));
        transaction.end(form.showDialog(workbench.getWindow(), "Place Reference Image", "OK"));
    }

    private void loadImage(String file) {
        image = null;
        if (file.isEmpty()) {
            return;
        }
        loadWorker.submit(() -> readImage(file), loaded -> {
            image = getSettings(editor.getDocument()).file().equals(file) ? loaded.orElse(null) : image;
            workbench.getCanvas().repaintAll();
        });
    }

    private Optional<BufferedImage> readImage(String file) {
        try {
            return Optional.of(PixelArtGraphics.toBufferedImage(
                    SpriteFiles.decode(Path.of(file)).getImages().getFirst()));
        } catch (InvalidRequestException | InvalidPathException exception) {
            editor.getEventThread()
                    .execute(() -> editor.getStatus()
                            .showWarning("The reference image is not shown: " + exception.getMessage()));
            return Optional.empty();
        }
    }

    private void paint(Graphics2D g, Viewport viewport) {
        ReferenceImageSettings settings = getSettings(editor.getDocument());
        if (image == null || !settings.visible()) {
            return;
        }
        Sprite sprite = editor.getSprite();
        // The image keeps its own aspect on screen, whatever the sprite's pixel ratio.
        double aspect = viewport.pixelRatio().toAspect();
        double scale =
                Math.min(sprite.width() * aspect / image.getWidth(), (double) sprite.height() / image.getHeight())
                        * settings.scalePercent()
                        / 100;
        double left = settings.left() + (sprite.width() - image.getWidth() * scale / aspect) / 2;
        double top = settings.top() + (sprite.height() - image.getHeight() * scale) / 2;
        g.setComposite(AlphaComposite.SrcOver.derive(Math.clamp(settings.opacity(), 0, 100) / 100f));
        g.drawImage(
                image,
                viewport.toDeviceX(left),
                viewport.toDeviceY(top),
                (int) (image.getWidth() * scale * viewport.getScaleY()),
                (int) (image.getHeight() * scale * viewport.getScaleY()),
                null);
    }
}
