package inkstack.ui.preview;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewRequestFixtures;
import inkstack.scenegraph.runtime.PlayerInput;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;

class PreviewRenderSchedulerTest implements PreviewRenderScheduler.Host {
    private static final int TIMEOUT_SECONDS = 60;
    private static final PreviewRequest REQUEST =
            PreviewRequestFixtures.createRequest(PreviewRequestFixtures.createSolidSprite(8, 8, 0xff123456), "plain");

    private final PreviewRenderScheduler scheduler = new PreviewRenderScheduler(this);
    private final BlockingQueue<Integer> presentedWidths = new LinkedBlockingQueue<>();

    /** 0 while the host is not visible. */
    private int surfaceWidth = 200;

    @Test
    void discardsFrameOfTransientSize() throws Exception {
        SwingUtilities.invokeAndWait(() -> scheduler.setRequest(_ -> REQUEST, false));
        assertThat(awaitPresentedWidth()).isEqualTo(200);
        SwingUtilities.invokeAndWait(() -> {
            surfaceWidth = 24;
            scheduler.requestFrame();
            surfaceWidth = 200;
        });
        assertThat(awaitPresentedWidth()).isEqualTo(200);
    }

    @Test
    void rendersAgainAfterResizeDuringFrame() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            scheduler.setRequest(_ -> REQUEST, false);
            surfaceWidth = 300;
        });
        assertThat(awaitPresentedWidth()).isEqualTo(200);
        assertThat(awaitPresentedWidth()).isEqualTo(300);
    }

    @Test
    void rendersSkippedRequestOnceVisible() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            surfaceWidth = 0;
            scheduler.setRequest(_ -> REQUEST, false);
            surfaceWidth = 200;
            scheduler.requestFrameIfSurfaceChanged();
        });
        assertThat(awaitPresentedWidth()).isEqualTo(200);
    }

    private Integer awaitPresentedWidth() throws InterruptedException {
        return presentedWidths.poll(TIMEOUT_SECONDS, TimeUnit.SECONDS);
    }

    @Override
    public Optional<PreviewRenderScheduler.Surface> getSurface() {
        return surfaceWidth == 0
                ? Optional.empty()
                : Optional.of(new PreviewRenderScheduler.Surface(surfaceWidth, 100, 0, 0));
    }

    @Override
    public PlayerInput getInput() {
        return PlayerInput.NONE;
    }

    @Override
    public boolean isInteractive() {
        return false;
    }

    @Override
    public void presentFrame(PreviewRenderScheduler.ScaledFrame frame) {
        presentedWidths.add(frame.pixels().getWidth());
    }

    @Override
    public void showError(String message) {
        throw new AssertionError(message);
    }
}
