package inkstack.ui.canvas;

import inkstack.ui.widgets.StepAccumulator;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.function.IntConsumer;
import javax.swing.JComponent;

/** Converts macOS trackpad pinches into zoom steps. The API exists only in macOS JDKs, so it is called by reflection. */
public final class PinchGesture {
    private static final String API_PACKAGE = "com.apple.eawt.event";
    private static final double MAGNIFICATION_PER_STEP = 0.25;

    private final IntConsumer zoomListener;
    private final StepAccumulator pendingSteps = new StepAccumulator();

    /** {@code zoomListener} receives the number of steps; positive to zoom in. */
    public PinchGesture(IntConsumer zoomListener) {
        this.zoomListener = zoomListener;
    }

    /** Does nothing unless the JDK has the API and exports it, as the jar's manifest requests. */
    public void attachTo(JComponent component) {
        if (!JComponent.class.getModule().isExported(API_PACKAGE, PinchGesture.class.getModule())) {
            return;
        }
        try {
            Class<?> listenerType = Class.forName(API_PACKAGE + ".MagnificationListener");
            Method getMagnification =
                    Class.forName(API_PACKAGE + ".MagnificationEvent").getMethod("getMagnification");
            InvocationHandler handler = (_, method, arguments) -> {
                if (method.getDeclaringClass() == Object.class) {
                    return method.invoke(this, arguments);
                }
                addMagnification((Double) getMagnification.invoke(arguments[0]));
                return null;
            };
            Object listener =
                    Proxy.newProxyInstance(PinchGesture.class.getClassLoader(), new Class<?>[] {listenerType}, handler);
            Class.forName(API_PACKAGE + ".GestureUtilities")
                    .getMethod(
                            "addGestureListenerTo", JComponent.class, Class.forName(API_PACKAGE + ".GestureListener"))
                    .invoke(null, component, listener);
        } catch (ReflectiveOperationException failure) {
            // The API is internal to the JDK. Cmd+scroll zooms without it.
            System.err.println("Pinch zoom is unavailable: " + failure);
        }
    }

    /** {@code magnification} is the relative change of scale since the previous event; positive as the fingers spread. */
    void addMagnification(double magnification) {
        int steps = pendingSteps.addSteps(magnification / MAGNIFICATION_PER_STEP);
        if (steps != 0) {
            zoomListener.accept(steps);
        }
    }
}
