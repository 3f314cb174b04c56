package inkstack.editor.tools;

import inkstack.editor.EditorDocument;
import inkstack.editor.Tool;
import inkstack.editor.input.PointerState;
import inkstack.raster.Point;

/** A tool that draws a shape into a {@link ShapeTarget}. */
abstract class ShapeTool implements Tool {
    final ToolManager toolManager;
    final ShapeTarget.Factory targetFactory;

    ShapeTool(ToolManager toolManager, ShapeTarget.Factory targetFactory) {
        this.toolManager = toolManager;
        this.targetFactory = targetFactory;
    }

    @Override
    public void hover(EditorDocument document, PointerState pointer) {
        toolManager.getPreview().set(targetFactory.createPreview(document, getSnappedPixel(document, pointer)));
    }

    final Point getSnappedPixel(EditorDocument document, PointerState pointer) {
        return toolManager.getSnapping(document).getSnappedPixel(pointer);
    }
}
