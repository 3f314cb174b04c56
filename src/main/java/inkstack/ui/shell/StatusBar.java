package inkstack.ui.shell;

import com.formdev.flatlaf.FlatClientProperties;
import inkstack.color.Argb;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.document.stack.SpriteStacks;
import inkstack.editor.BackgroundTasks;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.SceneDocument;
import inkstack.editor.Signal;
import inkstack.editor.StatusMessage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.ui.widgets.CustomView;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.OneShotTimer;
import inkstack.ui.widgets.ValidateRootPanel;
import inkstack.ui.widgets.Widgets;
import inkstack.util.TextFormatting;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Shows the pixel under the pointer, the tool hint or latest status message, task progress, and the frame and zoom. */
final class StatusBar {
    private static final int MESSAGE_TIMEOUT_MILLIS = 6000;
    private static final int PROGRESS_INTERVAL_MILLIS = 150;

    private final Editor editor;
    private final ObservableProperty<Optional<CustomView>> activeCustomView;
    private final JPanel panel =
            new ValidateRootPanel(new MigLayout("insets 0 8 0 8, gapx 12, hidemode 3, fill", "", "[24!]"));

    private final JLabel positionLabel = Widgets.withName(new ReadoutLabel(), "Position");
    private final JLabel messageLabel = Widgets.withName(new JLabel(), "Status");
    private final JLabel taskLabel = Widgets.createMutedLabel("");
    private final JProgressBar progressBar = Widgets.withName(new JProgressBar(0, 1000), "Progress");
    private final JButton cancelButton;
    private final OneShotTimer messageTimer = new OneShotTimer(this::showHint);
    private final JLabel frameAndZoomLabel = Widgets.withName(new ReadoutLabel(), "Frame and zoom");
    private final Timer progressTimer = new Timer(PROGRESS_INTERVAL_MILLIS, _ -> updateProgress());
    private Signal.Subscription zoomSubscription = () -> {};

    /** A label whose text changes with each pointer event or frame. It requests a layout only if its size changes. */
    private static final class ReadoutLabel extends JLabel {
        private static final long serialVersionUID = 1;

        private @Nullable Dimension requestedSize;

        ReadoutLabel() {
            putClientProperty(FlatClientProperties.STYLE, "foreground: $Inkstack.mutedText");
        }

        @Override
        public void revalidate() {
            if (getParent() != null && !getPreferredSize().equals(requestedSize)) {
                requestedSize = getPreferredSize();
                super.revalidate();
            }
        }
    }

    StatusBar(Editor editor, ObservableProperty<Optional<CustomView>> activeCustomView) {
        this.editor = editor;
        this.activeCustomView = activeCustomView;
        cancelButton = Widgets.createIconButton(
                "close",
                "Cancel",
                () -> editor.getTasks().getRunningTasks().get().stream()
                        .findFirst()
                        .ifPresent(BackgroundTasks.Task::cancel));
        positionLabel.setPreferredSize(new Dimension());
        panel.add(positionLabel, "w 210!, growy");
        panel.add(messageLabel, "growx, pushx, w 0:0");
        panel.add(taskLabel);
        panel.add(progressBar, "w 120!");
        panel.add(cancelButton);
        panel.add(frameAndZoomLabel);
        panel.putClientProperty(FlatClientProperties.STYLE, "border: 1,0,0,0,$Inkstack.line");
        editor.getStatus().getHint().bind(_ -> showHint());
        editor.getStatus().getSceneHint().onChange(this::showHint);
        editor.onDocumentListChange(this::showHint);
        editor.getStatus()
                .getMessage()
                .onChange(
                        () -> showStatusMessage(editor.getStatus().getMessage().get()));
        editor.getTasks().getRunningTasks().bind(tasks -> {
            if (tasks.isEmpty()) {
                updateProgress();
            } else {
                progressTimer.start();
            }
        });
        editor.getPointer().onChange(this::updatePosition);
        editor.onChange(this::updatePosition);
        editor.watchValue(editor::getDocument, _ -> subscribeToZoom());
        activeCustomView.onChange(this::subscribeToZoom);
        editor.onChange(this::updateFrameAndZoom);
    }

    JComponent getComponent() {
        return panel;
    }

    private void showStatusMessage(StatusMessage statusMessage) {
        if (statusMessage.getKind() == StatusMessage.Kind.FAILURE) {
            SwingUtilities.invokeLater(() -> Dialogs.showMessageDialog(panel, "Inkstack", statusMessage.getText()));
            return;
        }
        showMessage(
                statusMessage.getText(),
                statusMessage.getKind() == StatusMessage.Kind.WARNING ? "Inkstack.warning" : "Label.foreground");
        messageTimer.schedule(MESSAGE_TIMEOUT_MILLIS);
    }

    private void showHint() {
        if (!messageTimer.isScheduled()) {
            boolean isScene = editor.getActiveDocument() instanceof SceneDocument;
            showMessage(
                    (isScene
                                    ? editor.getStatus().getSceneHint()
                                    : editor.getStatus().getHint())
                            .get(),
                    "Inkstack.mutedText");
        }
    }

    private void showMessage(String text, String colorKey) {
        messageLabel.setText(text);
        messageLabel.setToolTipText(text.isEmpty() ? null : text);
        messageLabel.putClientProperty(FlatClientProperties.STYLE, "foreground: $" + colorKey);
    }

    private void updateProgress() {
        Optional<BackgroundTasks.Task> task =
                editor.getTasks().getRunningTasks().get().stream().findFirst();
        List.of(taskLabel, progressBar, cancelButton).forEach(component -> component.setVisible(task.isPresent()));
        progressBar.setIndeterminate(
                task.filter(runningTask -> runningTask.getProgress() < 0).isPresent());
        task.ifPresentOrElse(
                runningTask -> {
                    taskLabel.setText(runningTask.getLabel());
                    progressBar.setValue((int) (runningTask.getProgress() * progressBar.getMaximum()));
                },
                progressTimer::stop);
    }

    private void updatePosition() {
        positionLabel.setText(editor.getPointer()
                .get()
                .map(pointer -> formatPixel(pointer.getPixel()))
                .orElse(""));
    }

    private String formatPixel(Point pixel) {
        String coordinates = pixel.x() + ", " + pixel.y();
        Sprite sprite = editor.getSprite();
        if (!sprite.getBounds().contains(pixel.x(), pixel.y())) {
            return coordinates;
        }
        IndexedImage pixelImage = Composition.of(
                        sprite,
                        SpriteStacks.getDisplayedLayers(
                                sprite, editor.getSnapshot().layerId()),
                        editor.getDisplayedFrame())
                .renderIndexed(new Rect(pixel.x(), pixel.y(), 1, 1));
        if (pixelImage.hasTrueColor()) {
            return coordinates + "    true color  #" + Argb.toHex(pixelImage.getTrueColor(0, 0));
        }
        int index = pixelImage.get(0, 0);
        return coordinates + "    "
                + (pixelImage.isOpaqueAt(0, 0)
                        ? "index " + index + "  #"
                                + Argb.toHex(editor.getDisplayOptions()
                                        .getVariantPalette(sprite, editor.getDisplayedFrame())
                                        .get(index))
                        : "transparent");
    }

    private void subscribeToZoom() {
        zoomSubscription.cancel();
        zoomSubscription = activeCustomView
                .get()
                .<ObservableProperty<?>>map(CustomView::getZoom)
                .orElse(editor.getDocument().getViewport())
                .onChange(this::updateFrameAndZoom);
        updateFrameAndZoom();
    }

    private void updateFrameAndZoom() {
        if (editor.getActiveDocument() instanceof SceneDocument document) {
            int selectedCount = document.getSnapshot().selectedIds().size();
            frameAndZoomLabel.setText(
                    TextFormatting.formatCount(document.getScene().getNodes().size(), "node")
                            + (selectedCount == 0 ? "" : ", " + selectedCount + " selected"));
            return;
        }
        Sprite sprite = editor.getSprite();
        double zoom = activeCustomView
                .get()
                .map(view -> view.getZoom().get())
                .orElse(editor.getDocument().getViewport().get().zoom());
        long zoomPercent = Math.round(zoom * 100);
        frameAndZoomLabel.setText(
                editor.hasDocument()
                        ? sprite.width() + "×" + sprite.height() + "    frame " + (editor.getDisplayedFrame() + 1) + "/"
                                + sprite.getFrameCount() + "    " + zoomPercent + "%"
                        : "");
    }
}
