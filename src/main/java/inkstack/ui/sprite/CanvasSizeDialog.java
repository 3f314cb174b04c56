package inkstack.ui.sprite;

import inkstack.color.Palette;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.raster.Rect;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.ImagePreviewPanel;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Widgets;
import java.awt.Component;
import java.awt.Insets;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.ButtonGroup;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;

/** Prompts for a new canvas size and the anchor at which the existing pixels are positioned. */
final class CanvasSizeDialog {
    private static final int PREVIEW_SIZE = 200;
    private static final List<String> ANCHOR_NAMES =
            List.of("Top left", "Top", "Top right", "Left", "Center", "Right", "Bottom left", "Bottom", "Bottom right");
    private static final String ANCHOR_SYMBOLS = "↖↑↗←•→↙↓↘";

    private CanvasSizeDialog() {}

    /** Shows the dialog. Returns the new canvas bounds in the current canvas's coordinates, or empty if canceled. */
    static Optional<Rect> showDialog(Component owner, Editor editor, Sprite sprite) {
        ObservableProperty<Integer> width = new ObservableProperty<>(sprite.width());
        ObservableProperty<Integer> height = new ObservableProperty<>(sprite.height());
        ObservableProperty<Integer> anchorIndex = new ObservableProperty<>(ANCHOR_NAMES.indexOf("Center"));
        Supplier<Rect> boundsSupplier = () -> new Rect(
                (sprite.width() - width.get()) * (anchorIndex.get() % 3) / 2,
                (sprite.height() - height.get()) * (anchorIndex.get() / 3) / 2,
                width.get(),
                height.get());
        ImagePreviewPanel preview = new ImagePreviewPanel(PREVIEW_SIZE, PREVIEW_SIZE);
        Composition composition = Composition.of(sprite, editor.getDisplayedFrame());
        Palette palette = editor.getDisplayedPalette();
        CoalescingExecutor worker = editor.createCoalescingExecutor("Canvas size");
        Runnable updatePreview = () -> {
            Rect newBounds = boundsSupplier.get();
            worker.submit(
                    () -> PixelArtGraphics.createThumbnail(composition, palette, newBounds, PREVIEW_SIZE),
                    preview::setImage);
        };
        List.of(width, height, anchorIndex).forEach(property -> property.onChange(updatePreview));
        updatePreview.run();
        FormBuilder form = new FormBuilder()
                .addSizeRow("Size", width, height)
                .addRow("Anchor", createAnchorGrid(anchorIndex))
                .addWideRow(preview);
        return form.showDialog(owner, "Canvas Size", "Resize") ? Optional.of(boundsSupplier.get()) : Optional.empty();
    }

    private static JComponent createAnchorGrid(ObservableProperty<Integer> anchorIndex) {
        JPanel grid = new JPanel(new MigLayout("insets 0, wrap 3, gap 2"));
        ButtonGroup group = new ButtonGroup();
        for (int i = 0; i < ANCHOR_NAMES.size(); i++) {
            int index = i;
            JToggleButton button = Widgets.withName(
                    new JToggleButton(ANCHOR_SYMBOLS.substring(i, i + 1), i == anchorIndex.get()), ANCHOR_NAMES.get(i));
            button.setMargin(new Insets(0, 0, 0, 0));
            button.addActionListener(_ -> anchorIndex.set(index));
            group.add(button);
            grid.add(button, "w 26!, h 26!");
        }
        return grid;
    }
}
