package inkstack.editor.tools;

import inkstack.editor.EditorDocument;
import inkstack.editor.GestureFactory;
import inkstack.editor.Tool;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.paint.Brush;
import inkstack.paint.SpanSource;
import inkstack.paint.SprayScatter;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;

/** Scatters brush stamps while the button is held. */
final class SprayTool implements Tool {
    private final ToolManager toolManager;
    private final Random random = new Random(1);

    SprayTool(ToolManager toolManager) {
        this.toolManager = toolManager;
    }

    @Override
    public void hover(EditorDocument document, PointerState pointer) {
        SpanSource disc = Brush.ofCircle(toolManager.getOptions().sprayWidth.get())
                .coverPath(SpanSource.of(List.of(pointer.getPixel())));
        toolManager
                .getPreview()
                .set(new ToolPreview(
                        disc.mapSpans(toolManager
                                        .getOperationFactory(document)
                                        .createPaintOperation(PointerState.Button.LEFT)
                                        .spanMapper())
                                .toMask(document.getSprite().getBounds()),
                        null));
    }

    @Override
    public Gesture press(EditorDocument document, PointerState press) {
        PaintOperationFactory factory = toolManager.getOperationFactory(document);
        PaintOperation operation = factory.createPaintOperation(press.button());
        PressurePainter painter = new PressurePainter(toolManager, document, operation, press);
        SprayScatter spray = new SprayScatter(
                toolManager.getOptions().sprayWidth.get(),
                toolManager.getOptions().sprayFlow.get());
        PaintStroke stroke = factory.beginStroke("Spray");
        return GestureFactory.createTransactional(
                stroke.getTransaction(),
                press,
                pointer -> stroke.extend(
                        painter.getOperation(pointer.pen().pressure(), true)
                                .createPainter(spray.scatter(pointer.getPixel(), random)),
                        UnaryOperator.identity()));
    }
}
