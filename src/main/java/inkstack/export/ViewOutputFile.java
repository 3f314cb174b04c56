package inkstack.export;

import inkstack.document.InvalidRequestException;
import inkstack.document.SpriteLimits;
import inkstack.io.core.FileNames;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.ImageSequence;
import inkstack.raster.ArgbImage;
import inkstack.scenegraph.preview.DirectView;
import inkstack.scenegraph.preview.LoopRenderer;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSession;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.scenegraph.runtime.PlayerInput;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Creates the output for a rendered view. The extension selects a still image, a loop or camera JSON.
 *
 * @param zoom the integer scale factor for images
 * @param loopMillis the loop duration; 0 to derive it from the animation
 * @param orbits whether the camera orbits the subject once per loop
 */
public record ViewOutputFile(int zoom, long loopMillis, boolean orbits) {

    private static final int MAX_ZOOM = 16;
    static final int MAX_LOOP_MILLIS = 120_000;

    public ViewOutputFile {
        if (zoom < 1 || zoom > MAX_ZOOM) {
            throw new InvalidRequestException("invalid image scale " + zoom + "; expected 1 to " + MAX_ZOOM);
        }
        if (loopMillis < 0 || loopMillis > MAX_LOOP_MILLIS) {
            throw new InvalidRequestException("invalid loop duration " + loopMillis + " ms; expected 0 to "
                    + MAX_LOOP_MILLIS / 1000 + " seconds");
        }
    }

    public ExportOutput createOutput(PreviewRequest baseRequest, Path path, Consumer<String> warningSink) {
        PreviewRequest request = withNaturalScreen(baseRequest);
        ScreenSettings screen = request.settings().screen();
        SpriteLimits.requireSize((long) screen.width() * zoom, (long) screen.height() * zoom);
        return switch (FileNames.getExtension(path)) {
            case "png" -> ExportOutput.ofPng(path, () -> scaleImage(renderStill(baseRequest, warningSink)));
            case "gif" -> AnimationExporter.GIF.createOutput(path, createAnimation(request, warningSink), warningSink);
            case "apng" ->
                AnimationExporter.APNG.createOutput(path, createAnimation(request, warningSink), warningSink);
            case "json" ->
                ExportOutput.ofText(path, new PreviewSession(ViewRegistry.resolveView(request)).getCameraJson(request));
            default ->
                throw new InvalidRequestException(
                        path + ": unsupported extension for a view; expected .png, .gif, .apng or .json (camera)");
        };
    }

    /** Returns the view at time 0, unscaled. */
    public static ArgbImage renderStill(PreviewRequest baseRequest, Consumer<String> warningSink) {
        PreviewRequest request = withNaturalScreen(baseRequest);
        PreviewSession session = new PreviewSession(ViewRegistry.resolveView(request));
        ArgbImage image = session.render(request, 0, PlayerInput.NONE, 0).copyScreenImage();
        session.listWarnings().forEach(warningSink);
        return image;
    }

    private ImageSequence createAnimation(PreviewRequest request, Consumer<String> warningSink) {
        LoopRenderer loop = new LoopRenderer(ViewRegistry.resolveView(request), request, loopMillis, orbits);
        loop.listWarnings().forEach(warningSink);
        return new ImageSequence(
                loop.getDurationsMillis(), frameIndex -> scaleImage(loop.renderFrame(frameIndex)), true);
    }

    private EncodableImage scaleImage(ArgbImage image) {
        if (zoom == 1) {
            return EncodableImage.of(image);
        }
        int width = image.getWidth() * zoom;
        int[] pixels = new int[width * image.getHeight() * zoom];
        for (int y = 0; y < image.getHeight(); y++) {
            int start = y * zoom * width;
            for (int x = 0; x < image.getWidth(); x++) {
                Arrays.fill(pixels, start + x * zoom, start + (x + 1) * zoom, image.get(x, y));
            }
            for (int copy = 1; copy < zoom; copy++) {
                System.arraycopy(pixels, start, pixels, start + copy * width, width);
            }
        }
        return EncodableImage.of(new ArgbImage(width, image.getHeight() * zoom, pixels));
    }

    private static PreviewRequest withNaturalScreen(PreviewRequest request) {
        return ViewRegistry.resolveView(request) instanceof DirectView view
                        && !request.isScene()
                        && request.settings().screen().scaling() == ScreenSettings.Scaling.FILL
                ? request.withSettings(request.settings().withScreen(view.computeNaturalScreen(request)))
                : request;
    }
}
