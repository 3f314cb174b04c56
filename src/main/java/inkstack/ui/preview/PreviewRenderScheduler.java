package inkstack.ui.preview;

import inkstack.document.InvalidRequestException;
import inkstack.editor.BackgroundExecutor;
import inkstack.raster.ArgbImage;
import inkstack.raster.Point;
import inkstack.scenegraph.asset.SceneClock;
import inkstack.scenegraph.preview.ScreenViewport;
import inkstack.scenegraph.render.PickResult;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.ui.widgets.OneShotTimer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Schedules the rendering of one viewport on a background thread. One frame is rendered at a time, always for the latest
 * request, and none while the scene is static. All methods must be called on the event thread.
 */
final class PreviewRenderScheduler {
    private static final int INTERACTIVE_FRAME_MILLIS = 16;
    private static final int BACKGROUND_FRAME_MILLIS = 33;
    private static final double MAX_DELTA_SECONDS = 0.1;
    /**
     * After a frame rendered within this time, the thread idles until the next display frame; after a slower one, for
     * twice the render time.
     */
    private static final int FAST_RENDER_MILLIS = 8;

    private static final int MAX_IDLE_MILLIS = 250;
    private static final Duration RENDER_TIMEOUT = Duration.ofHours(1);

    /** The render target: its size in device pixels, the letterbox color, and the zoom step. */
    record Surface(int width, int height, int letterboxColor, int zoom) {}

    /** A rendered frame, scaled to its surface. */
    record ScaledFrame(
            ArgbImage pixels, ScreenViewport screenViewport, List<String> statusLines, long nextFrameDelayMillis) {}

    /** The component that supplies the surface and input, and receives the frames. */
    interface Host {
        /** Returns the render target, or empty while the host is not visible. */
        Optional<Surface> getSurface();

        PlayerInput getInput();

        /** Returns whether the user is controlling the scene, in which case it renders at the full frame rate. */
        boolean isInteractive();

        void presentFrame(ScaledFrame frame);

        void showError(String message);
    }

    private final Host host;
    private final BackgroundExecutor renderExecutor = new BackgroundExecutor("Preview", SwingUtilities::invokeLater);
    private final OneShotTimer frameTimer = new OneShotTimer(this::requestFrame);
    private final PreviewRenderWorker worker = new PreviewRenderWorker();
    private final PausableClock clock = new PausableClock();
    private @Nullable PreviewRequestSupplier requestSupplier;

    /** The surface at the last request; empty if the host was not visible. */
    private Optional<Surface> requestedSurface = Optional.empty();

    private Optional<Surface> presentedSurface = Optional.empty();

    /** The worker's pixel buffer that the host is not displaying: 0 or 1. */
    private int backBufferIndex;

    private boolean rendering;

    /** Whether a frame was requested while another was being rendered. */
    private boolean isRequestPending;

    private boolean animating;

    private long lastFrameNanos;
    private long idleUntilNanos = System.nanoTime();

    PreviewRenderScheduler(Host host) {
        this.host = host;
    }

    /** Sets the request to render. The clock is paused unless {@code playing} is true. */
    void setRequest(PreviewRequestSupplier newSupplier, boolean playing) {
        requestSupplier = newSupplier;
        clock.setRunning(playing);
        requestFrame();
    }

    PausableClock getClock() {
        return clock;
    }

    /** Resets the clock and the scene state, as when another document becomes active. */
    void resetSessions() {
        clock.reset();
        renderExecutor.execute(worker::clearSessions);
    }

    /** Requests a frame, as after input or a resize. */
    void requestFrame() {
        frameTimer.cancel();
        requestedSurface = host.getSurface();
        isRequestPending = rendering;
        if (rendering || requestedSurface.isEmpty() || requestSupplier == null) {
            return;
        }
        Surface surface = requestedSurface.get();
        long startNanos = System.nanoTime();
        if (idleUntilNanos - startNanos > 0 && !host.isInteractive() && requestedSurface.equals(presentedSurface)) {
            frameTimer.schedule(1 + (idleUntilNanos - startNanos) / 1_000_000);
            return;
        }
        rendering = true;
        double deltaSeconds = animating
                ? Math.min(MAX_DELTA_SECONDS, (startNanos - lastFrameNanos) / 1e9)
                : getFrameIntervalMillis() / 1000.0;
        lastFrameNanos = startNanos;
        PreviewRenderWorker.RenderJob job = new PreviewRenderWorker.RenderJob(
                requestSupplier, surface, backBufferIndex, clock.getElapsedMillis(), host.getInput(), deltaSeconds);
        renderExecutor.submit(
                () -> worker.renderFrame(job),
                frame -> completeFrame(() -> presentFrame(frame, surface, startNanos)),
                failure -> completeFrame(() -> showFailure(failure)));
    }

    private void showFailure(Throwable failure) {
        switch (failure) {
            case InvalidRequestException _ -> host.showError(String.valueOf(failure.getMessage()));
            case OutOfMemoryError _ -> host.showError("There is not enough memory to show this sprite in this view.");
            default -> BackgroundExecutor.reportFailure(failure);
        }
    }

    /** Requests a frame if the host has become visible, or its size, scale or theme has changed. */
    void requestFrameIfSurfaceChanged() {
        if (!host.getSurface().equals(requestedSurface)) {
            requestFrame();
        }
    }

    /** Passes the index of the subject's slice at {@code pixel} to {@code onFound}, if there is one. */
    void pickSlice(Point pixel, IntConsumer onFound) {
        renderExecutor.submit(() -> worker.findSliceAt(pixel), sliceIndex -> sliceIndex.ifPresent(onFound));
    }

    /** Returns the surface at {@code pixel}, after waiting for a frame that is being rendered. Do not retain it. */
    Optional<PickResult> pickSurface(Point pixel) {
        renderExecutor.awaitSubmittedJobs(RENDER_TIMEOUT);
        return worker.pickSurface(pixel);
    }

    private void completeFrame(Runnable resultHandler) {
        rendering = false;
        animating = false;
        resultHandler.run();
        if (isRequestPending) {
            requestFrame();
        }
    }

    private void presentFrame(ScaledFrame frame, Surface surface, long startNanos) {
        Optional<Surface> currentSurface = host.getSurface();
        if (currentSurface.isPresent() && !currentSurface.get().equals(surface)) {
            isRequestPending = true;
            // While panels are rearranged, the host briefly has another size. The displayed frame is then the better
            // one.
            if (currentSurface.equals(presentedSurface)) {
                return;
            }
        }
        presentedSurface = Optional.of(surface);
        backBufferIndex ^= 1;
        animating = frame.nextFrameDelayMillis() == 0;
        host.presentFrame(frame);
        long renderMillis = (System.nanoTime() - startNanos) / 1_000_000;
        long idleMillis = renderMillis <= FAST_RENDER_MILLIS
                ? INTERACTIVE_FRAME_MILLIS - renderMillis
                : Math.min(2 * renderMillis, MAX_IDLE_MILLIS);
        idleUntilNanos = System.nanoTime() + idleMillis * 1_000_000;
        if (frame.nextFrameDelayMillis() != SceneClock.NEVER) {
            frameTimer.schedule(
                    Math.max(0, Math.max(frame.nextFrameDelayMillis(), getFrameIntervalMillis()) - renderMillis));
        }
    }

    private int getFrameIntervalMillis() {
        return host.isInteractive() ? INTERACTIVE_FRAME_MILLIS : BACKGROUND_FRAME_MILLIS;
    }
}
