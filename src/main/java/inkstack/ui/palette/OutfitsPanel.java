package inkstack.ui.palette;

import inkstack.document.Outfit;
import inkstack.document.Outfits;
import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.palette.OutfitController;
import inkstack.ui.widgets.Workbench;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** Shows every outfit side by side, playing the current animation. Clicking one displays it on the canvas. */
final class OutfitsPanel {
    private final OutfitController controller;
    private final Editor editor;
    private final CardStrip cardStrip;

    OutfitsPanel(Workbench workbench, OutfitController controller) {
        this.controller = controller;
        editor = workbench.getEditor();
        cardStrip = new CardStrip(
                workbench, "Outfit", List.of("outfit.new", "outfit.edit", "outfit.delete"), this::handleMousePress);
        editor.watchValue(
                () -> List.of(
                        editor.getDocument(),
                        editor.getSprite().settings(),
                        Outfits.getVisibleLayerIds(editor.getSprite()),
                        editor.getDisplayOptions().getVariant().get(),
                        controller.findSelectedOutfit(editor.getDocument())),
                _ -> updateCards());
        controller.onSelectionChange(this::updateCards);
    }

    JComponent getComponent() {
        return cardStrip.getComponent();
    }

    private void updateCards() {
        Sprite sprite = editor.getSprite();
        Optional<Outfit> selected = controller.findSelectedOutfit(editor.getDocument());
        List<Outfit> outfits = Outfits.getOutfits(sprite);
        cardStrip.setCards(outfits.stream()
                .map(outfit -> new CardStrip.Card(
                        outfit.name(),
                        outfit.name(),
                        sprite.colorScheme().formatSelector(outfit.variants()),
                        selected.equals(Optional.of(outfit)),
                        findWarning(outfit).isPresent()))
                .toList());
        Optional<String> warning =
                outfits.stream().flatMap(outfit -> findWarning(outfit).stream()).findFirst();
        cardStrip.setNote(
                warning.or(() -> selected.filter(outfit -> !controller.isDisplayed(editor.getDocument(), outfit))
                                .map(outfit -> "The canvas differs from “" + outfit.name()
                                        + "”. Right-click the outfit to update it."))
                        .orElse(
                                outfits.isEmpty()
                                        ? "+ saves the visible layers and variants as an outfit."
                                        : "Click an outfit to show it on the canvas."),
                warning.isPresent());
    }

    private Optional<String> findWarning(Outfit outfit) {
        return outfit.variants().stream()
                .filter(name ->
                        editor.getSprite().colorScheme().findVariant(name).isEmpty())
                .findFirst()
                .map(name -> outfit.name() + ": the variant “" + name + "” no longer exists.");
    }

    private void handleMousePress(int index, MouseEvent event) {
        String name = Outfits.getNames(editor.getSprite()).get(index);
        if (SwingUtilities.isRightMouseButton(event)) {
            controller.selectOutfit(editor.getDocument(), name);
            cardStrip.showPopupMenu(event, "outfit.edit", "outfit.update", "outfit.rename", "", "outfit.delete");
        } else if (event.getClickCount() == 2) {
            editor.getCommands().run("outfit.edit");
        } else {
            controller.showOutfit(editor.getDocument(), name);
        }
    }
}
