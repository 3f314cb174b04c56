package inkstack.ui.pen;

import inkstack.editor.BackgroundExecutor;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.input.PenState;
import inkstack.ui.widgets.Workbench;
import java.awt.AWTEvent;
import java.awt.Toolkit;
import java.awt.event.AWTEventListener;
import java.awt.event.MouseEvent;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Loads the pen driver in the background, at the first pointer event after the window is complete. */
public final class PenFeature {
    private final Workbench workbench;
    private final Editor editor;
    private final Supplier<PenDriver> driverFactory;
    private final ObservableProperty<String> failureReason = new ObservableProperty<>("");

    /** Only the newest sample is retained: AWT coalesces drags, so an older one would apply at a later position. */
    private final AtomicReference<@Nullable TimedSample> pendingSample = new AtomicReference<>();

    private boolean isLoadRequested;
    private @Nullable PenTracker tracker;

    private record TimedSample(PenState state, long timeMillis) {}

    PenFeature(Workbench workbench, Supplier<PenDriver> driverFactory) {
        this.workbench = workbench;
        this.driverFactory = driverFactory;
        editor = workbench.getEditor();
    }

    /** Creates the feature, which does nothing until {@link #start}. */
    public static PenFeature of(Workbench workbench) {
        return new PenFeature(workbench, () -> new StylusPenDriver());
    }

    /** Returns why the driver could not be loaded; empty unless it has failed. */
    public ObservableProperty<String> getFailureReason() {
        return failureReason;
    }

    /** Begins to observe the pointer. Call at most once per process, since the native library cannot be unloaded. */
    public void start() {
        Toolkit toolkit = Toolkit.getDefaultToolkit();
        AWTEventListener listener = this::handleEvent;
        toolkit.addAWTEventListener(listener, AWTEvent.MOUSE_EVENT_MASK | AWTEvent.MOUSE_MOTION_EVENT_MASK);
        workbench.onClosed(() -> toolkit.removeAWTEventListener(listener));
    }

    private void handleEvent(AWTEvent event) {
        if (tracker != null && event instanceof MouseEvent mouseEvent) {
            applyPendingSample(tracker);
            tracker.acceptMouseEvent(mouseEvent);
        } else if (!isLoadRequested
                && editor.getSettings().penEnabled.get()
                && workbench.getReadyProperty().get()) {
            isLoadRequested = true;
            new BackgroundExecutor("pen-loader", editor.getEventThread())
                    .submit(
                            () -> {
                                PenDriver driver = driverFactory.get();
                                driver.load();
                                return driver;
                            },
                            this::attachDriver,
                            this::recordFailure);
        }
    }

    private void attachDriver(PenDriver driver) {
        if (!workbench.getWindow().isDisplayable()) {
            return;
        }
        PenTracker newTracker = new PenTracker(driver, editor.getPen());
        try {
            driver.attach(workbench.getWindow(), sample -> {
                pendingSample.set(new TimedSample(sample, System.currentTimeMillis()));
                editor.getEventThread().execute(() -> applyPendingSample(newTracker));
            });
        } catch (RuntimeException | LinkageError failure) {
            recordFailure(failure);
            return;
        }
        tracker = newTracker;
        editor.getSettings().penEnabled.bind(newTracker::setEnabled);
    }

    private void applyPendingSample(PenTracker target) {
        TimedSample sample = pendingSample.getAndSet(null);
        if (sample != null) {
            target.acceptSample(sample.state(), sample.timeMillis());
        }
    }

    private void recordFailure(Throwable failure) {
        failureReason.set(failure.toString());
    }
}
