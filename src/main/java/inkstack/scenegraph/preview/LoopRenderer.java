package inkstack.scenegraph.preview;

import inkstack.parameter.ParameterTexts;
import inkstack.raster.ArgbImage;
import inkstack.scenegraph.runtime.PlayerInput;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Renders a view's animation as a seamless loop of frames. Thread-safe. */
public final class LoopRenderer {
    private static final int CONTINUOUS_FRAME_MILLIS = 40;
    private static final int MIN_FRAME_MILLIS = 20;
    private static final int ORBIT_MILLIS = 6_000;
    /** Motions with a longer period are sped up to this duration. */
    private static final int MAX_LOOP_MILLIS = 20_000;

    private final PreviewRequest request;
    private final ViewDefinition view;
    private final PreviewSession session;
    private final boolean orbitEnabled;
    private final List<Long> startTimesMillis = new ArrayList<>();
    private final long loopMillis;
    private final List<String> warnings;

    /**
     * Computes the frame times, which may require rendering every frame once.
     *
     * @param requestedMillis the loop duration, or 0 for the longest period in the scene; rounded to a multiple of the
     *     duration of the subject's animation
     * @param orbitEnabled whether the camera orbits the subject once per loop
     */
    public LoopRenderer(ViewDefinition view, PreviewRequest baseRequest, long requestedMillis, boolean orbitEnabled) {
        request = (orbitEnabled ? CommonViewOptions.copyCameraToOptions(baseRequest, view) : baseRequest)
                .withFrame(baseRequest.frameIndex(), true);
        this.view = view;
        session = new PreviewSession(view);
        this.orbitEnabled = orbitEnabled;
        long firstDelayMillis = session.render(request, 0, PlayerInput.NONE, 0).getNextFrameDelayMillis();
        warnings = session.listWarnings();
        long defaultMillis =
                Math.min(MAX_LOOP_MILLIS, Math.max(session.getLongestPeriodMillis(), orbitEnabled ? ORBIT_MILLIS : 0));
        List<Integer> frames = request.isScene()
                ? List.of()
                : request.getSprite().getEnclosingTag(request.frameIndex()).getLoopFrames();
        long animationMillis = frames.size() > 1
                ? frames.stream()
                        .mapToLong(frameIndex ->
                                request.getSprite().frames().get(frameIndex).durationMillis())
                        .sum()
                : CONTINUOUS_FRAME_MILLIS;
        loopMillis = animationMillis
                * Math.max(
                        1,
                        Math.round((double) (requestedMillis > 0 ? requestedMillis : defaultMillis) / animationMillis));
        session.setLoopMillis(loopMillis);
        boolean continuous = orbitEnabled || firstDelayMillis == 0;
        for (long timeMillis = 0; timeMillis == 0 || timeMillis <= loopMillis - MIN_FRAME_MILLIS; ) {
            startTimesMillis.add(timeMillis);
            long delayMillis = continuous
                    ? CONTINUOUS_FRAME_MILLIS
                    : session.render(request, timeMillis, PlayerInput.NONE, 0).getNextFrameDelayMillis();
            timeMillis += Math.min(
                    loopMillis, delayMillis == 0 ? CONTINUOUS_FRAME_MILLIS : Math.max(MIN_FRAME_MILLIS, delayMillis));
        }
    }

    /** Returns the {@link PreviewSession#listWarnings warnings} of the first frame. */
    public List<String> listWarnings() {
        return warnings;
    }

    public List<Integer> getDurationsMillis() {
        return IntStream.range(0, startTimesMillis.size())
                .mapToObj(frameIndex -> (int)
                        ((frameIndex + 1 < startTimesMillis.size() ? startTimesMillis.get(frameIndex + 1) : loopMillis)
                                - startTimesMillis.get(frameIndex)))
                .toList();
    }

    public synchronized ArgbImage renderFrame(int frameIndex) {
        long timeMillis = startTimesMillis.get(frameIndex);
        ParameterTexts options = request.settings().getViewOptions(view);
        ParameterTexts orbitOptions = view.findSlider(ViewParameters::isYaw, options)
                .filter(_ -> orbitEnabled)
                .map(yaw -> options.withClamped(yaw, options.get(yaw) + 360.0 * timeMillis / loopMillis))
                .orElse(options);
        // A large time step lets an eased camera converge on its target.
        double deltaSeconds = orbitEnabled ? 60 : 0;
        return session.render(
                        request.withSettings(request.settings().withOptions(view, orbitOptions)),
                        timeMillis,
                        PlayerInput.NONE,
                        deltaSeconds)
                .copyScreenImage();
    }
}
