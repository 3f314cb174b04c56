package inkstack.editor.tools;

import inkstack.editor.ActiveColor;
import inkstack.editor.EditorDocument;
import inkstack.editor.Tool;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.canvas.PaintColorSpec;
import inkstack.operation.canvas.SampleSources;
import inkstack.paint.SpanSource;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.List;
import java.util.Optional;

/** Sets the button's color to the palette index under the pointer. A true color becomes a mixed color. */
final class EyedropperTool implements Tool {
    private final ToolManager toolManager;

    EyedropperTool(ToolManager toolManager) {
        this.toolManager = toolManager;
    }

    @Override
    public void hover(EditorDocument document, PointerState pointer) {
        toolManager
                .getPreview()
                .set(new ToolPreview(
                        SpanSource.of(List.of(toolManager
                                        .getOperationFactory(document)
                                        .getWrappedPixel(pointer)))
                                .toMask(document.getSprite().getBounds()),
                        null));
    }

    @Override
    public Gesture press(EditorDocument document, PointerState press) {
        return press(document, press, toolManager.getOperationFactory(document));
    }

    Gesture press(EditorDocument document, PointerState press, PaintOperationFactory factory) {
        ActiveColor color = factory.getActiveColor(press.button());
        PaintColorSpec previousSpec = color.getSpec();
        Gesture gesture = new Gesture() {
            @Override
            public void drag(PointerState pointer) {
                samplePixel(document, factory.getWrappedPixel(pointer))
                        .ifPresent(pixel ->
                                color.setSpec(PaintColorSpec.ofPixel(pixel.get(0, 0), pixel.getTrueColor(0, 0))));
            }

            @Override
            public void finish(PointerState pointer) {
                drag(pointer);
            }

            @Override
            public void cancel() {
                color.setSpec(new PaintColorSpec(
                        Math.min(
                                previousSpec.index(),
                                document.getSprite().palette().size() - 1),
                        previousSpec.mixedColor()));
            }
        };
        gesture.drag(press);
        return gesture;
    }

    /** Returns a 1×1 image; empty if {@code pixel} is outside the canvas. */
    private Optional<IndexedImage> samplePixel(EditorDocument document, Point pixel) {
        DocumentSnapshot snapshot = document.getSnapshot();
        if (!snapshot.sprite().getBounds().contains(pixel.x(), pixel.y())) {
            return Optional.empty();
        }
        Rect area = Rect.fromCorners(pixel, pixel);
        return Optional.of(
                toolManager.getOptions().samplesAllLayers.get()
                        ? SampleSources.composeVisibleLayers(snapshot).renderIndexed(area)
                        : SampleSources.readCurrentLayer(snapshot).crop(area));
    }
}
