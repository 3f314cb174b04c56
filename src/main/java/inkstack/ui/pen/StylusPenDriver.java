package inkstack.ui.pen;

import inkstack.editor.input.PenState;
import java.util.function.Consumer;
import javax.swing.JFrame;
import org.lecturestudio.stylus.StylusEvent;
import org.lecturestudio.stylus.StylusListener;
import org.lecturestudio.stylus.StylusManager;
import org.lecturestudio.stylus.internal.NativeLoader;

/** Reads the pen through the Stylus library. Only one instance may be attached in a process. */
final class StylusPenDriver implements PenDriver, StylusListener {
    /** Written by the native code, which finds it by name. */
    long nativeHandle;

    private volatile Consumer<PenState> sampleListener = _ -> {};

    @Override
    public void load() throws Exception {
        String fileName = System.mapLibraryName("stylus");
        if (NativeLoader.class.getResource("/" + fileName) == null) {
            throw new UnsatisfiedLinkError(fileName + " is not on the class path");
        }
        // The native library links against jawt, which is not on the dynamic linker's path.
        System.loadLibrary("jawt");
        // StylusManager would only log a failure to load, and then fail again in its shutdown hook.
        NativeLoader.loadLibrary("stylus");
    }

    @Override
    public void attach(JFrame window, Consumer<PenState> listener) {
        // The native code compares the class name, and uses an uninitialized window handle for any other.
        if (window.getClass() != JFrame.class) {
            throw new IllegalArgumentException(
                    "window must be exactly a JFrame, not " + window.getClass().getName());
        }
        sampleListener = listener;
        StylusManager.getInstance().attachStylusListener(this, window);
    }

    @Override
    public void setEnabled(boolean enabled) {
        StylusManager.getInstance().enableStylusListener(this, enabled);
    }

    @Override
    public void onCursorChange(StylusEvent event) {
        onCursorMove(event);
    }

    @Override
    public void onButtonDown(StylusEvent event) {
        onCursorMove(event);
    }

    @Override
    public void onButtonUp(StylusEvent event) {
        onCursorMove(event);
    }

    @Override
    public void onCursorMove(StylusEvent event) {
        double sensorValue = event.getAxesData().getPressure();
        // A device without a pressure axis reports a division by zero.
        double pressure = Double.isFinite(sensorValue) ? Math.clamp(sensorValue, 0, 1) : 1;
        sampleListener.accept(
                switch (event.getCursor()) {
                    case PEN -> new PenState(PenState.Device.PEN_TIP, pressure);
                    case ERASER -> new PenState(PenState.Device.PEN_ERASER, pressure);
                    case MOUSE, NONE -> PenState.MOUSE;
                });
    }
}
