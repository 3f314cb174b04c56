package inkstack.editor.tools;

import inkstack.editor.EditTransaction;
import inkstack.editor.EditorDocument;
import inkstack.editor.GestureFactory;
import inkstack.editor.Tool;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.paint.PixelFont;
import inkstack.paint.SpanSource;
import inkstack.paint.SystemFont;
import inkstack.paint.TextBlock;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws the text from the options bar. The text can be edited and dragged until it is confirmed. */
final class TextTool implements Tool {
    private final ToolManager toolManager;
    private @Nullable PaintStroke stroke;
    private PointerState.Button button = PointerState.Button.LEFT;
    private Point textOrigin = Point.ORIGIN;

    TextTool(ToolManager toolManager) {
        this.toolManager = toolManager;
        ToolOptions options = toolManager.getOptions();
        List.of(
                        options.text,
                        options.font,
                        options.textSize,
                        options.textScale,
                        options.lineSpacing,
                        options.textAlignment,
                        options.ink,
                        options.opacity,
                        toolManager.getEditor().getForeground(),
                        toolManager.getEditor().getForegroundColor().getMixedColor())
                .forEach(option -> option.onChange(this::updatePreview));
    }

    @Override
    public void hover(EditorDocument document, PointerState pointer) {
        if (!isEditing()) {
            toolManager.previewSpans(document, renderText(getSnappedPixel(document, pointer)));
        }
    }

    @Override
    public @Nullable Gesture press(EditorDocument document, PointerState press) {
        Point pressPixel = getSnappedPixel(document, press);
        if (!isEditing()) {
            stroke = toolManager.getOperationFactory(document).beginStroke("Text");
            button = press.button();
            textOrigin = pressPixel;
            toolManager.setPendingTransaction(stroke.getTransaction());
            updatePreview();
        }
        EditTransaction transaction = Objects.requireNonNull(stroke).getTransaction();
        if (!renderText(textOrigin)
                .computeBounds()
                .union(Rect.fromCorners(textOrigin, textOrigin))
                .grow(1)
                .contains(pressPixel.x(), pressPixel.y())) {
            transaction.commit();
            return null;
        }
        Point start = textOrigin;
        return GestureFactory.of(
                pointer -> {
                    textOrigin = start.translate(
                            getSnappedPixel(document, pointer).x() - pressPixel.x(),
                            getSnappedPixel(document, pointer).y() - pressPixel.y());
                    updatePreview();
                },
                () -> {},
                transaction::cancel);
    }

    private boolean isEditing() {
        return stroke != null && stroke.getTransaction().isOpen();
    }

    private void updatePreview() {
        if (stroke != null && isEditing()) {
            PaintOperationFactory factory = toolManager.getOperationFactory(stroke.getDocument());
            stroke.setColors(factory.getColors());
            stroke.preview(factory.createPaintOperation(button).withPixelBrush().createPainter(renderText(textOrigin)));
        }
    }

    private SpanSource renderText(Point origin) {
        ToolOptions options = toolManager.getOptions();

        String family = options.font.get();
        int lineHeight = family.isEmpty()
                ? PixelFont.LINE_HEIGHT * options.textScale.get()
                : SystemFont.getLineHeight(family, options.textSize.get());
        SpanSource textSpans = TextBlock.render(
                options.text.get(),
                line -> family.isEmpty()
                        ? PixelFont.render(line, options.textScale.get())
                        : SystemFont.render(line, family, options.textSize.get()),
                Math.max(1, lineHeight + options.lineSpacing.get()),
                options.textAlignment.get());
        return textSpans.mapSpans(
                (y, left, right, target) -> target.accept(y + origin.y(), left + origin.x(), right + origin.x()));
    }

    private Point getSnappedPixel(EditorDocument document, PointerState pointer) {
        return toolManager.getSnapping(document).getSnappedPixel(pointer);
    }
}
