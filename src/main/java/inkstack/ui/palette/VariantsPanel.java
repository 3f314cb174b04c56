package inkstack.ui.palette;

import inkstack.color.ColorVisionFilter;
import inkstack.color.PaletteVariant;
import inkstack.color.Ramp;
import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.palette.PaletteEditController;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/**
 * Shows the base palette and every variant side by side, playing the current animation. Clicking one displays it on the
 * canvas, and Shift+clicking combines it with the displayed ones.
 */
final class VariantsPanel {
    private final PaletteEditController controller;
    private final Editor editor;
    private final CardStrip cardStrip;

    VariantsPanel(
            Workbench workbench, PaletteEditController controller, ObservableProperty<ColorVisionFilter> visionFilter) {
        this.controller = controller;
        editor = controller.getEditor();
        cardStrip = new CardStrip(
                workbench,
                "Variant",
                List.of("variant.new", "variant.recipe", "variant.delete"),
                this::handleMousePress);
        cardStrip.addNoteControl(Widgets.createComboBox(
                "Color vision", visionFilter, List.of(ColorVisionFilter.values()), ColorVisionFilter::getLabel));
        editor.watchValue(
                () -> List.of(
                        editor.getSprite().colorScheme(),
                        editor.getSprite().palette(),
                        editor.getDisplayOptions().getVariant().get()),
                _ -> updateCards());
    }

    JComponent getComponent() {
        return cardStrip.getComponent();
    }

    /**
     * Returns a warning that names the ramps whose lightness order {@code variant} changes, or empty if there are none.
     */
    static Optional<String> findWarning(PaletteVariant variant, Sprite sprite) {
        List<Ramp> invertedRamps =
                variant.findInvertedRamps(sprite.palette(), sprite.colorScheme().ramps());
        return invertedRamps.isEmpty()
                ? Optional.empty()
                : Optional.of("Shading is inverted in "
                        + invertedRamps.stream().map(Ramp::name).collect(Collectors.joining(", ")) + ".");
    }

    private void updateCards() {
        Sprite sprite = editor.getSprite();
        List<PaletteVariant> variants = sprite.colorScheme().variants();
        List<String> displayedNames = controller.getDisplayedVariantNames();
        cardStrip.setCards(Stream.concat(
                        Stream.of(new CardStrip.Card("Base", "", "", displayedNames.isEmpty(), false)),
                        variants.stream()
                                .map(variant -> new CardStrip.Card(
                                        variant.name(),
                                        "",
                                        variant.name(),
                                        displayedNames.contains(variant.name()),
                                        findWarning(variant, sprite).isPresent())))
                .toList());
        Optional<String> warning = Stream.concat(controller.getVariant().stream(), variants.stream())
                .flatMap(variant -> findWarning(variant, sprite).map(text -> variant.name() + ": " + text).stream())
                .findFirst();
        cardStrip.setNote(warning.orElseGet(() -> formatHint(variants, displayedNames)), warning.isPresent());
    }

    private static String formatHint(List<PaletteVariant> variants, List<String> displayedNames) {
        if (displayedNames.isEmpty()) {
            return variants.isEmpty()
                    ? "A variant is a palette swap of the sprite. Add one with +."
                    : "Click a variant to see it on the canvas and edit its colors.";
        }
        String editHint = "Color and ramp edits now apply to “" + displayedNames.getLast() + "”.";
        if (displayedNames.size() > 1) {
            return "Showing " + String.join(" + ", displayedNames) + ". " + editHint;
        }
        return variants.size() > 1 ? editHint + " Shift+click another variant to combine them." : editHint;
    }

    private void handleMousePress(int index, MouseEvent event) {
        List<String> names = index == 0
                ? List.of()
                : List.of(editor.getSprite()
                        .colorScheme()
                        .variants()
                        .get(index - 1)
                        .name());
        boolean isRightButton = SwingUtilities.isRightMouseButton(event);
        if (index > 0 && !isRightButton && (event.isShiftDown() || event.isControlDown() || event.isMetaDown())) {
            controller.toggleDisplayedVariant(names.getFirst());
            return;
        }
        controller.setDisplayedVariants(names);
        if (isRightButton) {
            cardStrip.showPopupMenu(
                    event,
                    "variant.recipe",
                    "variant.rename",
                    "variant.duplicate",
                    "variant.reset",
                    "",
                    "variant.from-image",
                    "",
                    "variant.delete");
        } else if (event.getClickCount() == 2) {
            editor.getCommands().run("variant.rename");
        }
    }
}
