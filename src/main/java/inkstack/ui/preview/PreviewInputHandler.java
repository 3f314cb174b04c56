package inkstack.ui.preview;

import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.ObservableProperty;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.parameter.ParameterType.DecimalType;
import inkstack.raster.Point;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewParameters;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.ui.scene.MovementKeyListener;
import inkstack.ui.widgets.ShortcutKeys;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.function.Supplier;

/**
 * Handles mouse and keyboard input for a {@link PreviewViewport}: dragging or the arrow keys orbit, WASD moves, and the wheel
 * zooms.
 */
final class PreviewInputHandler {
    static final String HINT = "Drag or arrows: orbit · WASD: move · Space: jump · Wheel: zoom";

    private static final double DEGREES_PER_PIXEL = 0.6;
    private static final int PIXELS_PER_FULL_TILT = 220;
    /** The rotation per arrow key press; six presses are exactly 90 degrees. */
    private static final int KEY_DEGREES = 15;

    private final PreviewViewport viewport;
    private final Supplier<ViewDefinition> viewSupplier;
    private final ObservableProperty<ViewSettings> settings;

    private PreviewInputHandler(
            PreviewViewport viewport,
            Supplier<ViewDefinition> viewSupplier,
            ObservableProperty<ViewSettings> settings) {
        this.viewport = viewport;
        this.viewSupplier = viewSupplier;
        this.settings = settings;
    }

    static void install(
            PreviewViewport viewport,
            Supplier<ViewDefinition> viewSupplier,
            ObservableProperty<ViewSettings> settings) {
        PreviewInputHandler handler = new PreviewInputHandler(viewport, viewSupplier, settings);
        ShortcutKeys.reserveKeys(
                viewport,
                KeyEvent.VK_W,
                KeyEvent.VK_A,
                KeyEvent.VK_S,
                KeyEvent.VK_D,
                KeyEvent.VK_SPACE,
                KeyEvent.VK_LEFT,
                KeyEvent.VK_RIGHT,
                KeyEvent.VK_UP,
                KeyEvent.VK_DOWN,
                KeyEvent.VK_ESCAPE);
        viewport.setFocusable(true);
        handler.addMouseListeners();
        handler.addKeyListeners();
    }

    private void addMouseListeners() {
        MouseAdapter mouseHandler = new MouseAdapter() {
            private ParameterTexts dragStartOptions = ParameterTexts.NONE;
            private Point dragStart = Point.ORIGIN;

            @Override
            public void mousePressed(MouseEvent event) {
                viewport.requestFocusInWindow();
                dragStartOptions = getOptions();
                dragStart = new Point(event.getX(), event.getY());
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                if (event.isConsumed()) {
                    return;
                }
                double scale = UIScale.getUserScaleFactor();
                orbitCamera(
                        dragStartOptions,
                        (dragStart.x() - event.getX()) * DEGREES_PER_PIXEL / scale,
                        (event.getY() - dragStart.y()) / scale / PIXELS_PER_FULL_TILT);
            }

            @Override
            public void mouseWheelMoved(MouseWheelEvent event) {
                viewport.zoomBy(-Integer.signum(event.getWheelRotation()));
            }
        };
        viewport.addMouseListener(mouseHandler);
        viewport.addMouseMotionListener(mouseHandler);
        viewport.addMouseWheelListener(mouseHandler);
    }

    private void addKeyListeners() {
        viewport.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (!ShortcutKeys.isCommandDown(event) && !event.isAltDown()) {
                    handleKeyPress(event.getKeyCode());
                }
            }
        });
        new MovementKeyListener(false, viewport::setInput).attachTo(viewport);
    }

    private void handleKeyPress(int keyCode) {
        double yawStep = Math.max(
                KEY_DEGREES,
                viewSupplier
                        .get()
                        .findSlider(ViewParameters::isYaw, getOptions())
                        .map(yaw -> DecimalType.of(yaw).step())
                        .orElse(0.0));
        double tiltStep = 0.06;
        switch (keyCode) {
            case KeyEvent.VK_LEFT -> orbitCamera(getOptions(), yawStep, 0);
            case KeyEvent.VK_RIGHT -> orbitCamera(getOptions(), -yawStep, 0);
            case KeyEvent.VK_UP -> orbitCamera(getOptions(), 0, tiltStep);
            case KeyEvent.VK_DOWN -> orbitCamera(getOptions(), 0, -tiltStep);
            default -> {}
        }
    }

    private ParameterTexts getOptions() {
        return settings.get().getViewOptions(viewSupplier.get());
    }

    /** Rotates the camera from {@code baseOptions}. {@code tiltFraction} is a fraction of the pitch range. */
    private void orbitCamera(ParameterTexts baseOptions, double degrees, double tiltFraction) {
        ViewDefinition activeView = viewSupplier.get();
        ParameterTexts rotated = activeView
                .findSlider(ViewParameters::isYaw, baseOptions)
                .map(yaw -> offsetSlider(baseOptions, yaw, degrees))
                .orElse(baseOptions);
        ParameterTexts tilted = activeView
                .findSlider(ViewParameters::isTilt, baseOptions)
                .map(pitch -> offsetSlider(
                        rotated,
                        pitch,
                        tiltFraction
                                * (DecimalType.of(pitch).max()
                                        - DecimalType.of(pitch).min())))
                .orElse(rotated);
        settings.update(previous -> previous.withOptions(activeView, tilted));
    }

    private static ParameterTexts offsetSlider(ParameterTexts options, Parameter<Double> slider, double delta) {
        double step = DecimalType.of(slider).step();
        double steps = Math.rint(delta / step);
        return steps == 0 ? options : options.withClamped(slider, options.get(slider) + steps * step);
    }
}
