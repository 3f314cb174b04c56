package inkstack.editor.palette;

import inkstack.document.Outfit;
import inkstack.document.Outfits;
import inkstack.document.Sprite;
import inkstack.editor.DocumentLocal;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.Signal;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.Operation;
import inkstack.operation.palette.OutfitOperations;
import java.util.List;
import java.util.Optional;

/** Tracks the selected outfit of each document, and displays outfits on the canvas. Confined to the event thread. */
public final class OutfitController {
    private final DocumentLocal<Integer> selectedIndex = new DocumentLocal<>(() -> -1);
    private final Signal selectionSignal = new Signal();
    private final Editor editor;

    public OutfitController(Editor editor) {
        this.editor = editor;
    }

    public Signal.Subscription onSelectionChange(Runnable listener) {
        return selectionSignal.subscribe(listener);
    }

    /** Returns the outfit that commands apply to: the one selected last or, if there is none, the displayed one. */
    public Optional<Outfit> findSelectedOutfit(EditorDocument document) {
        List<Outfit> outfits = Outfits.getOutfits(document.getSprite());
        int index = selectedIndex.get(document);
        return index >= 0 && index < outfits.size()
                ? Optional.of(outfits.get(index))
                : outfits.stream()
                        .filter(outfit -> isDisplayed(document, outfit))
                        .findFirst();
    }

    /** Returns whether the canvas shows exactly the layers and variants of {@code outfit}. */
    public boolean isDisplayed(EditorDocument document, Outfit outfit) {
        Sprite sprite = document.getSprite();
        return outfit.variants().equals(getDisplayedVariants(document))
                && Outfits.getLayerIds(sprite, outfit.name()).equals(Outfits.getVisibleLayerIds(sprite));
    }

    public void selectOutfit(EditorDocument document, String name) {
        selectedIndex.set(document, Outfits.getNames(document.getSprite()).indexOf(name));
        selectionSignal.fire();
    }

    /** Selects an outfit and displays its variants. A change of the layers' visibility is one undo step. */
    public void showOutfit(EditorDocument document, String name) {
        Sprite sprite = document.getSprite();
        if (!Outfits.getLayerIds(sprite, name).equals(Outfits.getVisibleLayerIds(sprite))) {
            OperationRunner.run(editor, document, OutfitOperations.SHOW.with(OutfitOperations.OUTFIT, name));
        }
        editor.getDisplayOptions()
                .getVariant()
                .set(sprite.colorScheme()
                        .formatSelector(Outfits.getOutfit(sprite, name).variants()));
        selectOutfit(document, name);
    }

    public void showNextOutfit(EditorDocument document) {
        List<Outfit> outfits = Outfits.getOutfits(document.getSprite());
        int index = findSelectedOutfit(document).map(outfits::indexOf).orElse(-1);
        showOutfit(document, outfits.get((index + 1) % outfits.size()).name());
    }

    /** Returns {@code operation} with the selected outfit, which must exist, as its argument. */
    public Operation withOutfit(EditorDocument document, Operation operation) {
        return operation.with(
                OutfitOperations.OUTFIT,
                findSelectedOutfit(document).orElseThrow().name());
    }

    /** Returns {@code operation} with the visible layers and the displayed variants as its arguments. */
    public Operation withCanvasState(EditorDocument document, Operation operation) {
        return operation
                .with(OutfitOperations.LAYER_IDS, List.copyOf(Outfits.getVisibleLayerIds(document.getSprite())))
                .with(OutfitOperations.VARIANTS, getDisplayedVariants(document));
    }

    private List<String> getDisplayedVariants(EditorDocument document) {
        return editor.getDisplayOptions().getVariantNames(document.getSprite());
    }
}
