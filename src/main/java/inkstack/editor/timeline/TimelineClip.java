package inkstack.editor.timeline;

import inkstack.document.CelRange;
import inkstack.document.CelTrack;
import inkstack.document.Composition;
import inkstack.document.LayerTree;
import inkstack.document.Sprite;
import inkstack.editor.DocumentLocal;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.operation.timeline.FrameOperations;
import inkstack.operation.timeline.LayerOperations;
import inkstack.operation.timeline.PasteOperations;
import inkstack.operation.timeline.TagOperations;
import inkstack.raster.ArgbImage;
import inkstack.util.TextFormatting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Copied frames, cels or layers. Sprites are immutable, so it refers to the whole source and copies no pixels.
 *
 * @param documentKey identifies the source document without retaining it
 */
public record TimelineClip(Kind kind, Sprite sprite, CelRange range, Object documentKey) {
    private static final DocumentLocal<Object> DOCUMENT_KEY = new DocumentLocal<>(Object::new);

    /** What a timeline range selects: that depends on whether the frame numbers, the cels or the layer names were clicked. */
    public enum Kind {
        FRAMES,
        CELS,
        LAYERS
    }

    /** Copies the timeline's range of {@code document}. */
    public static TimelineClip of(EditorDocument document, Kind kind) {
        DocumentSnapshot snapshot = document.getSnapshot();
        return new TimelineClip(kind, snapshot.sprite(), snapshot.range(), DOCUMENT_KEY.get(document));
    }

    /** Returns the operation that removes the copied range, which completes a cut. */
    public Operation getDeleteOperation() {
        return switch (kind) {
            case FRAMES -> FrameOperations.DELETE.withUndoLabel("Cut Frames");
            case CELS -> FrameOperations.CLEAR_CELS.withUndoLabel("Cut Cels");
            case LAYERS -> LayerOperations.DELETE.withUndoLabel("Cut Layers");
        };
    }

    /**
     * Pastes at the timeline's range of {@code document}, as one undo step.
     *
     * @param insertsAfter whether frames go after the range instead of before it
     */
    public void paste(Editor editor, EditorDocument document, boolean insertsAfter) {
        Operation operation = switch (kind) {
            case FRAMES -> insertsAfter ? PasteOperations.PASTE_FRAMES_AFTER : PasteOperations.PASTE_FRAMES;
            case CELS -> PasteOperations.PASTE_CELS;
            case LAYERS -> PasteOperations.PASTE_LAYERS;
        };
        int paletteSize = document.getSprite().palette().size();
        OperationRunner.run(
                editor,
                document,
                operation
                        .with(PasteOperations.SOURCE, Optional.of(sprite))
                        .with(PasteOperations.SAME_DOCUMENT, documentKey.equals(DOCUMENT_KEY.get(document)))
                        .with(PasteOperations.SOURCE_LAYER_IDS, range.layerIds())
                        .with(TagOperations.FIRST_FRAME, range.from())
                        .with(TagOperations.LAST_FRAME, range.to()),
                result -> {
                    TimelineFocus.acquire(document, kind);
                    Sprite pasted = result.snapshot().sprite();
                    List<String> messages = new ArrayList<>(List.of("Pasted " + formatContent()));
                    if (pasted.palette().size() > paletteSize) {
                        messages.add("added "
                                + TextFormatting.formatCount(pasted.palette().size() - paletteSize, "color"));
                    }
                    if (!pasted.getBounds().contains(sprite.getBounds())) {
                        messages.add("the source is " + sprite.width() + " × " + sprite.height()
                                + ", and pixels outside the canvas are kept");
                    }
                    messages.addAll(result.conversionWarnings());
                    editor.getStatus().showMessage(String.join("; ", messages));
                });
    }

    /** Returns a text such as "3 frames". */
    public String formatContent() {
        return switch (kind) {
            case FRAMES -> TextFormatting.formatCount(range.getFrameCount(), "frame");
            case CELS ->
                TextFormatting.formatCount(
                        (long) range.getFrameCount() * range.layerIds().size(), "cel");
            case LAYERS -> TextFormatting.formatCount(range.layerIds().size(), "layer");
        };
    }

    /** Renders the copied layers in the first frame of the range, for other programs. */
    public ArgbImage toArgbImage() {
        Set<Integer> copiedIds = Set.copyOf(range.layerIds());
        Sprite visibleSprite = sprite.mapLayers(layer -> kind == Kind.FRAMES
                        || layer.isGroup()
                        || LayerTree.findPath(sprite.layers(), layer.id()).stream()
                                .anyMatch(ancestor -> copiedIds.contains(ancestor.id()))
                ? layer
                : layer.withCels(CelTrack.EMPTY));
        return Composition.of(visibleSprite, range.from()).renderArgb();
    }
}
