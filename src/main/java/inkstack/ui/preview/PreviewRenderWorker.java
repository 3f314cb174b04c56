package inkstack.ui.preview;

import inkstack.raster.ArgbImage;
import inkstack.raster.Point;
import inkstack.scenegraph.preview.DirectView;
import inkstack.scenegraph.preview.LastValueCache;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSession;
import inkstack.scenegraph.preview.RenderedFrame;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.ScreenViewport;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.scenegraph.render.PickResult;
import inkstack.scenegraph.runtime.PlayerInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Renders preview frames for a {@link PreviewRenderScheduler}. Used by one thread at a time. */
final class PreviewRenderWorker {
    /**
     * The inputs of one frame.
     *
     * @param bufferIndex the pixel buffer to overwrite, 0 or 1; the event thread may be painting the other
     */
    record RenderJob(
            PreviewRequestSupplier requestSupplier,
            PreviewRenderScheduler.Surface surface,
            int bufferIndex,
            long timeMillis,
            PlayerInput input,
            double deltaSeconds) {}

    /** A request with its roles loaded, and the warnings from loading them. */
    private record ResolvedRequest(PreviewRequest request, List<String> warnings) {}

    private final LastValueCache<ResolvedRequest> requestCache = new LastValueCache<>();
    private final LastValueCache<PreviewRequest> sizedRequestCache = new LastValueCache<>();
    private final LastValueCache<List<String>> errorCache = new LastValueCache<>();
    private final Map<String, PreviewSession> sessions = new HashMap<>();

    private final int[][] buffers = {{}, {}};

    private @Nullable PreviewSession lastSession;
    private int margin;

    PreviewRenderScheduler.ScaledFrame renderFrame(RenderJob job) {
        ResolvedRequest resolved = requestCache.get(
                () -> {
                    List<String> warnings = new ArrayList<>();
                    return new ResolvedRequest(job.requestSupplier().createRequest(warnings::add), warnings);
                },
                job.requestSupplier());
        PreviewRequest request = resolved.request();
        PreviewRenderScheduler.Surface surface = job.surface();
        ViewDefinition view = ViewRegistry.resolveView(request);
        boolean usesWindowPixels = view instanceof DirectView
                && !request.isScene()
                && request.settings().screen().scaling() == ScreenSettings.Scaling.FILL;
        ScreenViewport screenViewport = usesWindowPixels
                ? ScreenViewport.ofWindow(surface.width(), surface.height(), surface.zoom())
                : ScreenViewport.of(
                        request.settings().screen(),
                        surface.width(),
                        surface.height(),
                        request.isScene() ? 1 : view.getRequiredHeight(request),
                        surface.zoom());
        PreviewSession session = sessions.computeIfAbsent(view.getId(), _ -> new PreviewSession(view));
        RenderedFrame renderedFrame = session.render(
                sizedRequestCache.get(
                        () -> request.withSettings(request.settings().withScreen(screenViewport.screen())),
                        job.requestSupplier(),
                        screenViewport.screen()),
                job.timeMillis(),
                job.input(),
                job.deltaSeconds());
        lastSession = session;
        margin = renderedFrame.getMargin();
        List<String> statusLines = Stream.of(
                        resolved.warnings(),
                        errorCache.get(
                                () -> request.isScene() ? session.listErrors() : List.of(), job.requestSupplier()),
                        renderedFrame.listStatusMessages())
                .flatMap(List::stream)
                .distinct()
                .toList();
        int bufferIndex = job.bufferIndex();
        if (buffers[bufferIndex].length != surface.width() * surface.height()) {
            buffers[bufferIndex] = new int[surface.width() * surface.height()];
        }
        screenViewport.paint(renderedFrame, surface.letterboxColor(), buffers[bufferIndex]);
        return new PreviewRenderScheduler.ScaledFrame(
                new ArgbImage(surface.width(), surface.height(), buffers[bufferIndex]),
                screenViewport,
                statusLines,
                renderedFrame.getNextFrameDelayMillis());
    }

    OptionalInt findSliceAt(Point pixel) {
        int sliceIndex = lastSession == null ? -1 : lastSession.getSliceIndexAt(pixel.x() + margin, pixel.y() + margin);
        return sliceIndex < 0 ? OptionalInt.empty() : OptionalInt.of(sliceIndex);
    }

    Optional<PickResult> pickSurface(Point pixel) {
        return Optional.ofNullable(lastSession)
                .map(session -> session.pickSurface(pixel.x() + margin, pixel.y() + margin));
    }

    void clearSessions() {
        lastSession = null;
        sessions.clear();
    }
}
