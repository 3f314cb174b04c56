package inkstack.editor.timeline;

import inkstack.document.CelRange;
import inkstack.editor.DocumentLocal;
import inkstack.editor.EditorDocument;
import inkstack.operation.DocumentSnapshot;
import inkstack.raster.Mask;
import java.util.Optional;

/**
 * Tracks whether Cut and Copy apply to the timeline's range instead of pixels. That holds from a selection in the
 * timeline until the canvas is pressed, or the range or the pixel selection changes by other means.
 */
public final class TimelineFocus {
    private record State(TimelineClip.Kind kind, CelRange range, Mask selection) {}

    private static final DocumentLocal<Optional<State>> STATE = new DocumentLocal<>(Optional::empty);

    private TimelineFocus() {}

    /** Records that the document's current range was selected in the timeline. */
    public static void acquire(EditorDocument document, TimelineClip.Kind kind) {
        STATE.set(
                document,
                Optional.of(new State(
                        kind,
                        document.getSnapshot().range(),
                        document.getSnapshot().selection())));
    }

    public static void release(EditorDocument document) {
        STATE.set(document, Optional.empty());
    }

    /**
     * Returns what Cut and Copy take from the timeline; empty for pixels. Selected pixels have priority over a single
     * frame, cel or layer, which the user clicks to choose where they come from.
     */
    public static Optional<TimelineClip.Kind> findKind(EditorDocument document) {
        DocumentSnapshot snapshot = document.getSnapshot();
        CelRange range = snapshot.range();
        return STATE.get(document)
                .filter(state -> state.range.equals(range) && state.selection.equals(snapshot.selection()))
                .map(State::kind)
                .filter(kind -> snapshot.selection().isEmpty()
                        || range.getFrameCount() > 1
                        || (kind != TimelineClip.Kind.FRAMES && range.layerIds().size() > 1));
    }
}
