package inkstack.editor.palette;

import static inkstack.operation.OperationParameters.COLOR_INDEX;

import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.palette.PaletteIndexRemap;
import inkstack.editor.ActiveColor;
import inkstack.editor.DocumentLocal;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.Signal;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.Operation;
import inkstack.operation.OperationParameters;
import inkstack.operation.canvas.PaintColorSpec;
import inkstack.operation.palette.PaletteOperations;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;

/**
 * Manages the palette selection and edits to it. While a variant is displayed, color changes apply to that variant.
 * Methods without a document parameter serve the panels, and use the active document.
 */
public final class PaletteEditController {
    private final Editor editor;
    private final ContinuousEdit continuousEdit;
    private final ObservableProperty<Boolean> editingEntry = new ObservableProperty<>(false);
    /** Whether {@link #editingEntry} turns off when another entry is selected. */
    private boolean isEditingOneEntry;

    private final Signal selectionSignal = new Signal();
    private Signal.Subscription selectionSubscription = () -> {};

    /** Static, so that all panels share it. */
    private static final DocumentLocal<ObservableProperty<List<Integer>>> SELECTED_INDICES =
            new DocumentLocal<>(() -> new ObservableProperty<>(List.of()));

    public PaletteEditController(Editor editor) {
        this.editor = editor;
        continuousEdit = new ContinuousEdit(editor);
        ObservableProperty<OptionalInt> mixedColor = editor.getForegroundColor().getMixedColor();
        editingEntry.onChange(() -> {
            isEditingOneEntry = false;
            if (editingEntry.get()) {
                mixedColor.set(OptionalInt.empty());
            }
        });
        mixedColor.onChange(() ->
                editingEntry.update(isEditing -> isEditing && mixedColor.get().isEmpty()));
        editor.getForeground().onChange(() -> editingEntry.update(isEditing -> isEditing && !isEditingOneEntry));
        editor.watchValue(editor::getDocument, _ -> {
            editingEntry.set(false);
            selectionSubscription.cancel();
            selectionSubscription = getSelectionProperty().onChange(selectionSignal::fire);
            selectionSignal.fire();
        });
        editor.getForeground()
                .bind(index -> getSelectionProperty()
                        .update(selectedIndices -> selectedIndices.contains(index) ? selectedIndices : List.of()));
    }

    /**
     * Returns whether {@link #previewColor} edits the foreground entry instead of mixing a color. Turning it on discards a
     * mixed foreground color. It turns off when the foreground becomes a mixed color, or another document becomes active.
     */
    public ObservableProperty<Boolean> getEditingEntry() {
        return editingEntry;
    }

    /** Turns on {@link #getEditingEntry}. If it was off, it lasts only until another entry is selected. */
    public void beginEntryEdit() {
        if (!editingEntry.get()) {
            editingEntry.set(true);
            isEditingOneEntry = true;
        }
    }

    public Editor getEditor() {
        return editor;
    }

    /** Returns the selected indices in ascending order, or only the foreground index if none are selected. */
    public List<Integer> getSelection(EditorDocument document) {
        List<Integer> indices = getSelectedIndices(document);
        return indices.isEmpty() ? List.of(getForeground(document)) : indices;
    }

    /** Returns the selected indices in ascending order; empty if none are selected. */
    public static List<Integer> getSelectedIndices(EditorDocument document) {
        return SELECTED_INDICES.get(document).get().stream()
                .filter(index -> index < document.getSprite().palette().size())
                .toList();
    }

    public List<Integer> getSelection() {
        return getSelection(editor.getDocument());
    }

    public void setSelection(Collection<Integer> indices) {
        getSelectionProperty().set(indices.stream().distinct().sorted().toList());
    }

    public Signal.Subscription onSelectionChange(Runnable listener) {
        return selectionSignal.subscribe(listener);
    }

    private ObservableProperty<List<Integer>> getSelectionProperty() {
        return SELECTED_INDICES.get(editor.getDocument());
    }

    /** Returns the indices that sorting and cleanup affect: the selection if it has several entries, otherwise all. */
    public List<Integer> getScope(EditorDocument document) {
        List<Integer> selection = getSelection(document);
        return selection.size() > 1 ? selection : document.getSprite().palette().getIndices();
    }

    public List<String> getDisplayedVariantNames() {
        return editor.getDisplayOptions().getVariantNames(editor.getSprite());
    }

    public void setDisplayedVariants(List<String> names) {
        editor.getDisplayOptions()
                .getVariant()
                .set(editor.getSprite().colorScheme().formatSelector(names));
    }

    /** Adds a variant to the end of the displayed ones, or removes it if it is one of them. */
    public void toggleDisplayedVariant(String name) {
        List<String> names = new ArrayList<>(getDisplayedVariantNames());
        if (!names.remove(name)) {
            names.add(name);
        }
        setDisplayedVariants(names);
    }

    /** Returns the variant that color edits apply to: the last displayed one. */
    public Optional<PaletteVariant> getVariant() {
        return editor
                .getSprite()
                .colorScheme()
                .findVariants(editor.getDisplayOptions().getVariant().get())
                .reversed()
                .stream()
                .findFirst();
    }

    /** Returns the palette being edited: that of the current frame, with the displayed variant applied. */
    public Palette getPalette() {
        return editor.getDisplayOptions()
                .getVariantPalette(editor.getSprite(), editor.getSnapshot().frame());
    }

    /**
     * Returns the foreground index, clamped because the palette may shrink before the editor updates its active colors.
     */
    public int getForeground(EditorDocument document) {
        return Math.min(
                editor.getForeground().get(), document.getSprite().palette().size() - 1);
    }

    public int getForeground() {
        return getForeground(editor.getDocument());
    }

    /** Returns the ARGB foreground color: the mixed one, or else that of its entry. */
    public int getForegroundColor() {
        return getArgb(editor.getForegroundColor());
    }

    /** Returns the mixed color of {@code color}, or else the color of its entry. */
    public int getArgb(ActiveColor color) {
        Palette palette = getPalette();
        return color.getMixedColor()
                .get()
                .orElse(palette.get(Math.min(color.getIndex().get(), palette.size() - 1)));
    }

    /** Returns {@code operation} with {@link #getVariant} as its argument. */
    public Operation withVariant(Operation operation) {
        return operation.with(
                OperationParameters.VARIANT,
                getVariant().map(PaletteVariant::name).orElse(""));
    }

    /** Makes {@code color} the mixed foreground color or, while {@link #getEditingEntry} is on, previews it in the foreground entry until {@link #commitColor}. */
    public void previewColor(int color) {
        if (editingEntry.get()) {
            continuousEdit.update(createRecoloring(List.of(getForeground()), _ -> color));
        } else {
            editor.getForegroundColor().getMixedColor().set(OptionalInt.of(color));
        }
    }

    /** Gives the foreground entry the mixed foreground color, if there is one. */
    public void replaceEntryWithMixedColor(EditorDocument document) {
        int index = getForeground(document);
        editor.getForegroundColor()
                .getMixedColor()
                .get()
                .ifPresent(color -> OperationRunner.run(
                        editor,
                        document,
                        createRecoloring(List.of(index), _ -> color),
                        _ -> editor.getForegroundColor().selectIndex(index)));
    }

    public void commitColor() {
        continuousEdit.commit();
    }

    /** Returns the operation that sets the color of each of {@code indices} in {@link #getPalette}. */
    public Operation createRecoloring(List<Integer> indices, IntUnaryOperator colorOfIndex) {
        return withVariant(PaletteOperations.SET_COLORS)
                .with(PaletteOperations.INDICES, indices)
                .with(
                        PaletteOperations.COLORS,
                        indices.stream().map(colorOfIndex::applyAsInt).toList());
    }

    /** Appends the mixed foreground color, or else a copy of the foreground entry to be edited, and selects the new entry. */
    public void addColor(EditorDocument document) {
        OptionalInt mixedColor = editor.getForegroundColor().getMixedColor().get();
        OperationRunner.run(
                editor,
                document,
                mixedColor.isPresent()
                        ? PaletteOperations.APPEND_COLORS
                                .with(
                                        OperationParameters.VARIANT,
                                        editor.getDisplayOptions().getVariant().get())
                                .with(PaletteOperations.COLORS, List.of(mixedColor.getAsInt()))
                        : PaletteOperations.ADD_COLOR.with(COLOR_INDEX, getForeground(document)),
                result -> {
                    editor.getForegroundColor()
                            .selectIndex(result.snapshot().sprite().palette().size() - 1);
                    if (mixedColor.isEmpty()) {
                        beginEntryEdit();
                    }
                });
    }

    /** Moves the foreground index by {@code delta}, wrapping around the palette. */
    public void stepForeground(int delta) {
        editor.getForeground()
                .update(index -> Math.floorMod(
                        index + delta, editor.getSprite().palette().size()));
    }

    /** Like {@link #stepForeground}, and adds the new foreground entry to the selection. */
    public void extendSelection(int delta) {
        List<Integer> newSelection = new ArrayList<>(getSelection());
        stepForeground(delta);
        newSelection.add(getForeground());
        setSelection(newSelection);
    }

    public void swapActiveColors() {
        PaintColorSpec foreground = editor.getForegroundColor().getSpec();
        editor.getForegroundColor().setSpec(editor.getBackgroundColor().getSpec());
        editor.getBackgroundColor().setSpec(foreground);
    }

    /** Runs an operation that reorders the palette, remapping the selection and active colors. {@code removedCountHandler} receives the number of removed entries. */
    public void reorderPalette(EditorDocument document, Operation operation, IntConsumer removedCountHandler) {
        List<Integer> selection = getSelection(document);
        int foreground = getForeground(document);
        int background = editor.getBackground().get();
        int previousSize = document.getSprite().palette().size();
        OperationRunner.run(editor, document, operation, result -> {
            PaletteIndexRemap remap = result.paletteRemap().orElseThrow();
            editor.getForegroundColor().remapIndex(remap.remapIndex(foreground));
            editor.getBackgroundColor().remapIndex(remap.remapIndex(background));
            setSelection(remap.remapIndices(selection));
            removedCountHandler.accept(previousSize - remap.getNewSize());
        });
    }

    public void reorderPalette(EditorDocument document, Operation operation) {
        reorderPalette(document, operation, _ -> {});
    }
}
