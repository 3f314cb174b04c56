package inkstack.editor.tools;

import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.LayerTree;
import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.EditCostEstimate;
import inkstack.operation.canvas.PixelOperations;
import inkstack.operation.canvas.SampleSources;
import inkstack.operation.canvas.TargetCel;
import inkstack.operation.canvas.TransformOperations;
import inkstack.paint.MaskedImage;
import inkstack.raster.Rect;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Cut, copy and paste operations, independent of the system clipboard. */
public final class ClipboardEdits {
    private ClipboardEdits() {}

    /**
     * The selected pixels of the current layer or group; with no selection, the whole canvas. A layer keeps its indices,
     * and its opacity and that of its groups apply to {@link ClipboardContent#toArgbImage} only.
     */
    public static ClipboardContent copy(DocumentSnapshot snapshot) {
        Sprite sprite = snapshot.sprite();
        ClipboardContent content = snapshot.getLayer().isGroup()
                ? ClipboardContent.of(
                        Composition.of(sprite, List.of(snapshot.getLayer()), snapshot.frame()), snapshot.selection())
                : ClipboardContent.of(
                        SampleSources.readCurrentLayer(snapshot),
                        snapshot.selection(),
                        sprite.getFramePalette(snapshot.frame()));
        Layer isolatedLayer = LayerTree.findPath(sprite.layers(), snapshot.layerId()).reversed().stream()
                .reduce((child, parent) -> parent.withChildren(List.of(child)))
                .orElseThrow();
        return content.withBlendedColors(Composition.of(sprite, List.of(isolatedLayer), snapshot.frame()));
    }

    /** Like {@link #copy}, from the composite of all visible layers. */
    public static ClipboardContent copyMerged(DocumentSnapshot snapshot) {
        return ClipboardContent.of(SampleSources.composeVisibleLayers(snapshot), snapshot.selection());
    }

    /** Clears the pixels that {@link #copy} reads. */
    public static void cut(ToolManager toolManager, EditorDocument document) {
        Editor editor = toolManager.getEditor();
        OperationRunner.runWithActiveColors(editor, document, PixelOperations.CUT);
    }

    /**
     * Pastes into the current cel as a floating selection: at the original position if that is visible, otherwise
     * centered in the view.
     */
    public static void paste(ToolManager toolManager, EditorDocument document, ClipboardContent.Remapped content) {

        var _ = TargetCel.ofCurrentCel(document.getSnapshot());
        MaskedImage pixels = content.maskedImage();
        Rect canvas = document.getSprite().getBounds();
        Rect visibleArea = document.getViewport().get().getVisibleArea().intersect(canvas);
        Rect targetArea = visibleArea.isEmpty() ? canvas : visibleArea;
        Rect bounds = pixels.getBounds();
        if (!canvas.contains(bounds) || targetArea.intersect(bounds).isEmpty()) {
            pixels = pixels.withPosition(
                    Math.max(0, targetArea.x() + (targetArea.width() - bounds.width()) / 2),
                    Math.max(0, targetArea.y() + (targetArea.height() - bounds.height()) / 2));
        }
        if (!toolManager.getSelectedTool().get().hasTrait(ToolDescriptor.Trait.MOVES)) {
            toolManager.selectTool(StandardTools.MARQUEE);
        }
        toolManager.getOptions().selectionMode.set(SelectionMode.REPLACE);
        List<Integer> addedColors = Arrays.stream(content.sprite().palette().toArray())
                .skip(document.getSprite().palette().size())
                .boxed()
                .toList();
        toolManager
                .getTransformer(document)
                .applyPaste(
                        TransformOperations.PASTE
                                .with(TransformOperations.IMAGE, Optional.of(pixels))
                                .with(TransformOperations.ADDED_COLORS, addedColors),
                        EditCostEstimate.ofCels(canvas.union(pixels.getBounds()), 1));
    }
}
