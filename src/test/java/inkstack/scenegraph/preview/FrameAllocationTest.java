package inkstack.scenegraph.preview;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.scenegraph.runtime.PlayerInput;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrameAllocationTest {
    private static final int FRAME_COUNT = 4;
    private static final int MAX_ROUND_COUNT = 4;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "billboard",
                "stack",
                "dimetric",
                "mode7",
                "side",
                "top-down",
                "three-quarter",
                "cabinet",
                "four-sides",
                "raycast",
                "road",
                "terrain"
            })
    void frameAllocatesNothing(String viewId) {
        assertThat(measureBytesPerFrame(viewId)).isZero();
    }

    /** The hexagon under the hero is an immutable point, until the JIT eliminates it. */
    @Test
    void hexViewAllocatesOnlyTheMarkedCell() {
        assertThat(measureBytesPerFrame("hex")).isLessThanOrEqualTo(48);
    }

    /** Returns the minimum of several rounds, since the first ones fill caches. */
    private static long measureBytesPerFrame(String viewId) {
        PreviewRequest request = PreviewRequestFixtures.createRequest(
                        PreviewRequestFixtures.createSolidSprite(16, 16, 0xff123456), viewId)
                .withFrame(0, true)
                .withColors("", color -> color ^ 0xff);
        PreviewSession session = new PreviewSession(ViewRegistry.getById(viewId));
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long minBytes = Long.MAX_VALUE;
        for (int round = 0; round < MAX_ROUND_COUNT && minBytes > 0; round++) {
            long startBytes = threads.getCurrentThreadAllocatedBytes();
            for (int frameIndex = 0; frameIndex < FRAME_COUNT; frameIndex++) {
                session.render(request, 170L * frameIndex, PlayerInput.NONE, 0);
            }
            minBytes = Math.min(minBytes, threads.getCurrentThreadAllocatedBytes() - startBytes);
        }
        return Math.ceilDiv(minBytes, FRAME_COUNT);
    }
}
