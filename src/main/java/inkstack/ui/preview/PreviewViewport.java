package inkstack.ui.preview;

import com.formdev.flatlaf.util.HiDPIUtils;
import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.ObservableProperty;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.ViewParameters;
import inkstack.scenegraph.render.PickResult;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Displays the live rendering of a view in device pixels. */
final class PreviewViewport extends JComponent implements PreviewRenderScheduler.Host {
    private static final long serialVersionUID = 1;

    private static final int MAX_ZOOM = 16;

    private final transient PreviewRenderScheduler scheduler = new PreviewRenderScheduler(this);
    private final transient ObservableProperty<String> statusText = new ObservableProperty<>("Loading…");
    private final JTextArea errorArea = Widgets.createParagraph("");
    private transient PreviewRenderScheduler.@Nullable ScaledFrame currentFrame;
    private transient PlayerInput input = PlayerInput.NONE;

    private int zoom;

    PreviewViewport(String name) {
        Widgets.withName(this, name);
        setOpaque(true);
        setLayout(new MigLayout("fill"));
        add(errorArea, "growx, wmin 0");
        errorArea.setVisible(false);
    }

    PreviewRenderScheduler getScheduler() {
        return scheduler;
    }

    /** Returns the status text: the scene's status lines, and the screen's size and scale. */
    ObservableProperty<String> getStatusText() {
        return statusText;
    }

    void setInput(PlayerInput newInput) {
        if (!newInput.equals(input)) {
            input = newInput;
            scheduler.requestFrame();
        }
    }

    void zoomBy(int steps) {
        if (currentFrame != null
                && (steps > 0 ? zoom < MAX_ZOOM : currentFrame.screenViewport().scale() > 1)) {
            zoom += steps;
            scheduler.requestFrame();
        }
    }

    /** Passes the index of the subject's slice under a point of this component to {@code onFound}, if there is one. */
    void pickSlice(int x, int y, IntConsumer onFound) {
        if (currentFrame != null) {
            scheduler.pickSlice(
                    currentFrame.screenViewport().toScreenPixel((int) (x * getDeviceScale()), (int)
                            (y * getDeviceScale())),
                    onFound);
        }
    }

    /** Returns the surface under a point of this component. Do not retain it. */
    Optional<PickResult> pickSurface(Point point) {
        return Optional.ofNullable(currentFrame)
                .map(PreviewRenderScheduler.ScaledFrame::screenViewport)
                .flatMap(viewport -> {
                    Point pixel = viewport.toScreenPixel(
                            (int) (point.x() * getDeviceScale()), (int) (point.y() * getDeviceScale()));
                    return Rect.ofSize(
                                            viewport.screen().width(),
                                            viewport.screen().height())
                                    .contains(pixel.x(), pixel.y())
                            ? scheduler.pickSurface(pixel)
                            : Optional.empty();
                });
    }

    @Override
    public Optional<PreviewRenderScheduler.Surface> getSurface() {
        boolean minimized = SwingUtilities.getWindowAncestor(this) instanceof JFrame frame
                && (frame.getExtendedState() & JFrame.ICONIFIED) != 0;
        return !isShowing() || minimized || getWidth() < 1 || getHeight() < 1
                ? Optional.empty()
                : Optional.of(new PreviewRenderScheduler.Surface(
                        (int) Math.ceil(getWidth() * getDeviceScale()),
                        (int) Math.ceil(getHeight() * getDeviceScale()),
                        Theme.getCanvasColor().getRGB(),
                        zoom));
    }

    @Override
    public PlayerInput getInput() {
        return input;
    }

    @Override
    public boolean isInteractive() {
        return isFocusOwner();
    }

    @Override
    public void presentFrame(PreviewRenderScheduler.ScaledFrame frame) {
        currentFrame = frame;
        errorArea.setVisible(false);
        ScreenSettings screen = frame.screenViewport().screen();
        String scaleText = screen.width() + "×" + screen.height() + " at "
                + ViewParameters.formatNumber(Math.rint(frame.screenViewport().scale() * 100) / 100) + "×";
        statusText.set(Stream.concat(frame.statusLines().stream(), Stream.of(scaleText))
                .collect(Collectors.joining(" · ")));
        repaint();
    }

    @Override
    public void showError(String message) {
        currentFrame = null;
        errorArea.setText(message);
        errorArea.setVisible(true);
        statusText.set("");
        repaint();
    }

    /**
     * Also requests a frame if needed: painting is the only reliable signal of becoming visible, or of a new size,
     * scale or theme.
     */
    @Override
    protected void paintComponent(Graphics g) {
        scheduler.requestFrameIfSurfaceChanged();
        g.setColor(Theme.getCanvasColor());
        g.fillRect(0, 0, getWidth(), getHeight());
        PreviewRenderScheduler.ScaledFrame frame = currentFrame;
        if (frame != null) {
            HiDPIUtils.paintAtScale1x(
                    (Graphics2D) g,
                    0,
                    0,
                    getWidth(),
                    getHeight(),
                    (deviceGraphics, x, y, _, _, _) ->
                            deviceGraphics.drawImage(PixelArtGraphics.toOpaqueImage(frame.pixels()), x, y, null));
        }
    }

    private double getDeviceScale() {
        return UIScale.getSystemScaleFactor(getGraphicsConfiguration());
    }
}
