package inkstack.ui.stack;

import com.formdev.flatlaf.util.UIScale;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.StackSlices;
import inkstack.document.stack.SliceSheetLayout;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.stack.StackCommands;
import inkstack.ui.preview.TurntablePreview;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.ImagePreviewPanel;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import inkstack.util.TextFormatting;
import java.awt.GridLayout;
import java.util.List;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Prompts for the layout of a slice sheet, with a rotating preview of the resulting stack. */
final class SliceSheetDialog {
    /** The sliced stack and its summary, or null and an error message. */
    private record SliceResult(@Nullable Sprite stack, String message) {}

    private final Sprite sheet;
    private final ObservableProperty<Integer> width;
    private final ObservableProperty<Integer> height;
    private final ObservableProperty<Integer> frameCount;
    private final ObservableProperty<Boolean> topFirst;
    private final ObservableProperty<Boolean> byColumns;

    private SliceSheetDialog(Sprite sheet, SliceSheetLayout detectedLayout) {
        this.sheet = sheet;
        width = new ObservableProperty<>(detectedLayout.width());
        height = new ObservableProperty<>(detectedLayout.height());
        frameCount = new ObservableProperty<>(detectedLayout.frameCount());
        topFirst = new ObservableProperty<>(detectedLayout.topFirst());
        byColumns = new ObservableProperty<>(detectedLayout.columnMajor());
    }

    /**
     * Shows the dialog. Returns empty if the user cancels. A layout that does not fit the sheet is reported, and the
     * dialog reopens.
     */
    static Optional<Sprite> showDialog(Workbench workbench, Sprite sheet, SliceSheetLayout detectedLayout) {
        SliceSheetDialog dialog = new SliceSheetDialog(sheet, detectedLayout);
        while (dialog.createForm(workbench.getEditor())
                .showDialog(workbench.getWindow(), "Cut into Slices", "Import")) {
            SliceResult result = dialog.sliceSheet(dialog.getSheetLayout());
            if (result.stack() != null) {
                return Optional.of(StackCommands.withFrontOnLongerAxis(result.stack()));
            }
            Dialogs.showMessageDialog(workbench.getWindow(), "Cut into Slices", result.message());
        }
        return Optional.empty();
    }

    private FormBuilder createForm(Editor editor) {
        ImagePreviewPanel sheetPreview = new ImagePreviewPanel(300, 240);
        sheetPreview.setImage(PixelArtGraphics.createThumbnail(
                Composition.of(sheet, 0), sheet.getFramePalette(0), sheet.getBounds(), 1024));
        TurntablePreview turntablePreview = new TurntablePreview();
        JPanel previews = new JPanel(new GridLayout(1, 2, UIScale.scale(8), 0));
        previews.add(sheetPreview);
        previews.add(turntablePreview);
        JLabel summaryLabel = Widgets.withName(new JLabel(" "), "Summary");
        CoalescingExecutor worker = editor.createCoalescingExecutor("Slice sheet");
        Runnable updatePreview = () -> {
            SliceSheetLayout layout = getSheetLayout();
            worker.submit(() -> sliceSheet(layout), result -> {
                summaryLabel.setText(result.message());
                summaryLabel.setForeground(result.stack() == null ? Theme.getErrorColor() : Theme.getMutedTextColor());
                turntablePreview.setVisible(result.stack() != null);
                if (result.stack() != null) {
                    turntablePreview.setSprite(result.stack(), 0);
                }
            });
        };
        List.of(width, height, frameCount, topFirst, byColumns).forEach(property -> property.onChange(updatePreview));
        updatePreview.run();
        return new FormBuilder()
                .addWideRow(previews)
                .addRow(
                        "Slice size",
                        Widgets.createSpinner("Width", width, 1, sheet.width()),
                        Widgets.createMutedLabel("×"),
                        Widgets.createSpinner("Height", height, 1, sheet.height()),
                        Widgets.createMutedLabel("pixels"))
                .addRow(
                        "Frames",
                        Widgets.createSpinner("Frames", frameCount, 1, SpriteLimits.MAX_FRAMES),
                        Widgets.createMutedLabel("stored one after another"))
                .addRow(
                        "Order",
                        Widgets.createCheckBox("Top slice first", topFirst),
                        Widgets.createCheckBox("By columns", byColumns))
                .addWideRow(summaryLabel);
    }

    private SliceSheetLayout getSheetLayout() {
        return new SliceSheetLayout(width.get(), height.get(), topFirst.get(), byColumns.get(), frameCount.get());
    }

    private SliceResult sliceSheet(SliceSheetLayout layout) {
        try {
            Sprite stack = layout.applyTo(sheet);
            return new SliceResult(
                    stack,
                    TextFormatting.formatCount(StackSlices.getSliceLayers(stack).size(), "slice")
                            + (stack.getFrameCount() > 1 ? " in each of " + stack.getFrameCount() + " frames" : "")
                            + ", from a sheet of " + sheet.width() + "×" + sheet.height());
        } catch (InvalidRequestException exception) {
            return new SliceResult(null, "Invalid layout: " + exception.getMessage() + ".");
        }
    }
}
