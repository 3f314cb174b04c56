package inkstack.ui.pen;

import inkstack.editor.input.PenState;
import java.util.function.Consumer;
import javax.swing.JFrame;

/** A source of pen samples for one window. */
interface PenDriver {
    /** Loads the native code. Called on a background thread; may throw a {@link LinkageError}. */
    void load() throws Exception;

    /** Attaches to {@code window}, on the event thread. {@code sampleListener} may be called on any thread. */
    void attach(JFrame window, Consumer<PenState> sampleListener);

    /** Starts or stops the delivery of samples, which is stopped after {@link #attach}. */
    void setEnabled(boolean enabled);
}
