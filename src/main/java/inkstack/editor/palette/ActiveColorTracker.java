package inkstack.editor.palette;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.editor.ActiveColor;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.UndoHistory;
import inkstack.operation.canvas.PaintColors;
import java.util.List;
import java.util.OptionalInt;

/**
 * Remaps the foreground and background indices to the same colors when palette entries move, as on undoing a sort or
 * loading a palette. Selects the entry of a mixed color once the palette has it, and restores the mixed color if undo removes that entry.
 */
public final class ActiveColorTracker {
    private record PaletteState(
            EditorDocument document,
            Sprite sprite,
            Palette palette,
            int transparentIndex,
            int foreground,
            int background) {
        static PaletteState of(Editor editor) {
            Sprite sprite = editor.getDocument().getCommittedSnapshot().sprite();
            return new PaletteState(
                    editor.getDocument(),
                    sprite,
                    sprite.palette(),
                    sprite.transparentIndex(),
                    editor.getForeground().get(),
                    editor.getBackground().get());
        }
    }

    private final Editor editor;
    private PaletteState lastState;

    private ActiveColorTracker(Editor editor) {
        this.editor = editor;
        lastState = PaletteState.of(editor);
    }

    public static void install(Editor editor) {
        editor.onChange(new ActiveColorTracker(editor)::onEditorChanged);
    }

    private void onEditorChanged() {
        PaletteState previous = lastState;
        PaletteState current = PaletteState.of(editor);
        lastState = current;
        if (current.document.equals(previous.document)
                && (current.transparentIndex != previous.transparentIndex
                        || !current.palette.equals(previous.palette))) {
            followEntry(editor.getForegroundColor(), previous.foreground, previous, current);
            followEntry(editor.getBackgroundColor(), previous.background, previous, current);
        }
        selectEqualEntry(editor.getForegroundColor());
        selectEqualEntry(editor.getBackgroundColor());
    }

    private void followEntry(ActiveColor color, int index, PaletteState previous, PaletteState current) {
        UndoHistory<?> history = current.document.getHistory();
        boolean isAdditionUndone = history.getPosition() < history.getStepCount()
                && index >= current.palette.size()
                && index < previous.palette.size()
                && findIndices(previous.palette.get(index), current).isEmpty();
        color.remapIndex(remapIndex(index, previous, current));
        if (isAdditionUndone
                && index != previous.transparentIndex
                && color.getMixedColor().get().isEmpty()) {
            color.getMixedColor()
                    .set(OptionalInt.of(previous.sprite
                            .colorScheme()
                            .applyVariant(
                                    previous.palette,
                                    editor.getDisplayOptions().getVariant().get())
                            .get(index)));
        }
    }

    private void selectEqualEntry(ActiveColor color) {
        // A mixed color with an alpha of 0 keeps its channels, so that the alpha slider can be dragged back.
        if (Argb.alpha(color.getMixedColor().get().orElse(Argb.TRANSPARENT)) != 0
                && !editor.getDocument().hasTransaction()) {
            PaintColors colors = editor.resolvePaintColors(editor.getDocument(), color);
            PaintColors.Resolution resolution = colors.getForeground();
            if (resolution.approximationReason().isEmpty() && !colors.isPending(resolution.index())) {
                color.selectIndex(resolution.index());
            }
        }
    }

    /**
     * Returns the new index of an entry. Equal colors are assumed to keep their order; a recolored entry keeps its
     * index.
     */
    private static int remapIndex(int index, PaletteState previous, PaletteState current) {
        if (index == previous.transparentIndex) {
            return current.transparentIndex;
        }
        int clampedIndex = Math.min(index, current.palette.size() - 1);
        if (index >= previous.palette.size()) {
            return clampedIndex;
        }
        List<Integer> previousIndices = findIndices(previous.palette.get(index), previous);
        List<Integer> currentIndices = findIndices(previous.palette.get(index), current);
        return currentIndices.size() == previousIndices.size()
                        || (currentIndices.size() == 1 && !previousIndices.containsAll(currentIndices))
                ? currentIndices.get(Math.min(previousIndices.indexOf(index), currentIndices.size() - 1))
                : clampedIndex;
    }

    private static List<Integer> findIndices(int color, PaletteState state) {
        return state.palette.getIndices().stream()
                .filter(index -> index != state.transparentIndex && state.palette.get(index) == color)
                .toList();
    }
}
