package inkstack.editor.tools;

import inkstack.document.Sprite;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.EditCostEstimate;
import inkstack.operation.canvas.FloatingSelection;
import inkstack.raster.Mask;
import inkstack.util.ObjectIdentity;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The recent placements of a document's floating selection, so that the selection is still floating after undo.
 * Thread-safe.
 */
final class FloatingSelectionHistory {
    private static final int MAX_ENTRIES = 32;
    /** Bounds memory: an entry retains its cels before and after the edit, even after the undo history evicts them. */
    private static final long MAX_PIXELS = 32L << 20;

    private record Entry(FloatingSelection floatingSelection, DocumentSnapshot result) {
        boolean matches(DocumentSnapshot snapshot) {
            Sprite expected = result.sprite();
            Sprite actual = snapshot.sprite();
            return ObjectIdentity.isSame(result.selection(), snapshot.selection())
                    && result.range().equals(snapshot.range())
                    && expected.getBounds().equals(actual.getBounds())
                    && expected.palette().equals(actual.palette())
                    && expected.layers().equals(actual.layers())
                    && expected.tilesets().equals(actual.tilesets());
        }

        double getPixelCount() {
            return EditCostEstimate.ofCels(
                            floatingSelection.baseSprite().getBounds(),
                            floatingSelection.floatingCels().size())
                    .pixels();
        }
    }

    private final Deque<Entry> entries = new ArrayDeque<>();

    /** The selection that the Transform command was last run on, until the transform is committed. */
    private @Nullable Mask transformSelection;

    synchronized void beginTransform(Mask selection) {
        transformSelection = selection;
    }

    /** Whether the selection of {@code snapshot} is floating, or the Transform command was run on it. */
    synchronized boolean isTransforming(DocumentSnapshot snapshot) {
        return ObjectIdentity.isSame(transformSelection, snapshot.selection())
                || findFloatingSelection(snapshot).isPresent();
    }

    synchronized void endTransform(Mask selection) {
        transformSelection = null;
        remove(selection);
    }

    /** Adds an entry and evicts old ones beyond the limits. The newest entry is never evicted. */
    synchronized void add(FloatingSelection floatingSelection, DocumentSnapshot result) {
        entries.addFirst(new Entry(floatingSelection, result));
        while (entries.size() > MAX_ENTRIES
                || (entries.size() > 1
                        && entries.stream().mapToDouble(Entry::getPixelCount).sum() > MAX_PIXELS)) {
            entries.removeLast();
        }
    }

    /** Removes the entry whose result has this {@code selection} instance. */
    synchronized void remove(Mask selection) {
        entries.removeIf(entry -> ObjectIdentity.isSame(entry.result.selection(), selection));
    }

    /**
     * Returns the floating selection of {@code snapshot}, if the snapshot matches the result of a recorded placement.
     */
    synchronized Optional<FloatingSelection> findFloatingSelection(DocumentSnapshot snapshot) {
        return entries.stream()
                .filter(entry -> entry.matches(snapshot))
                .findFirst()
                .map(Entry::floatingSelection);
    }
}
