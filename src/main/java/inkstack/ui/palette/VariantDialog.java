package inkstack.ui.palette;

import static inkstack.operation.OperationParameters.NAME;

import inkstack.color.Argb;
import inkstack.color.NamedPalette;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.color.Ramp;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.document.palette.SpriteRamps;
import inkstack.editor.ObservableProperty;
import inkstack.editor.palette.PaletteEditController;
import inkstack.editor.palette.PaletteLibrary;
import inkstack.operation.Operation;
import inkstack.operation.OperationParameters;
import inkstack.operation.palette.VariantGenerator;
import inkstack.operation.palette.VariantOperations;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.ui.widgets.ChoiceWidgets;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.ImagePreviewPanel;
import inkstack.ui.widgets.SwatchPainter;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import java.awt.Component;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** Prompts for an operation that creates a variant or changes the displayed one, and previews it on the sprite. */
final class VariantDialog {
    private static final int PREVIEW_SIZE = 256;

    private final Sprite sprite;
    private final int frame;
    private final PaletteThumbnailRenderer thumbnailRenderer;
    private final PaletteVariant initialVariant;
    private final List<Ramp> scopeOptions = new ArrayList<>();
    private final ObservableProperty<String> name = new ObservableProperty<>("");
    private final ObservableProperty<VariantGenerator.Kind> kind =
            new ObservableProperty<>(VariantGenerator.Kind.HUE_SHIFT);
    private final ObservableProperty<Ramp> scope;
    private final ObservableProperty<Ramp> targetRamp;
    private final ObservableProperty<NamedPalette> targetPalette;
    private final ObservableProperty<Integer> amountPercent = new ObservableProperty<>(0);
    private final ObservableProperty<Integer> color = new ObservableProperty<>(Argb.WHITE);
    private final ImagePreviewPanel originalPreview = new ImagePreviewPanel(190, 190);
    private final ImagePreviewPanel resultPreview = new ImagePreviewPanel(190, 190);
    private final JLabel warningLabel = new JLabel(" ");
    private final JPanel fieldsPanel =
            new JPanel(new MigLayout("insets 0, gap 8 6, wrap 2, hidemode 3", "[70!][240!, fill]"));
    private String suggestedName = "";

    VariantDialog(PaletteEditController controller, Sprite sprite, PaletteVariant initialVariant) {
        this.initialVariant = initialVariant;
        this.sprite = sprite;
        frame = controller.getEditor().getDisplayedFrame();
        thumbnailRenderer = new PaletteThumbnailRenderer(controller.getEditor());
        scopeOptions.add(new Ramp("Entire palette", List.of()));
        if (controller.getSelection().size() > 1) {
            scopeOptions.add(new Ramp("Selected colors", sprite.palette().sortByLightness(controller.getSelection())));
        }
        List<Integer> selectedPixelIndices =
                findSelectedPixelIndices(controller.getEditor().getSnapshot().selection());
        if (!selectedPixelIndices.isEmpty()) {
            scopeOptions.add(
                    new Ramp("Colors of selected pixels", sprite.palette().sortByLightness(selectedPixelIndices)));
        }
        Optional<Ramp> selectionScope = scopeOptions.stream().skip(1).findFirst();
        List<Ramp> namedRamps = sprite.colorScheme().ramps();
        List<Ramp> ramps = SpriteRamps.of(sprite).getMaterialRamps();
        scopeOptions.addAll(ramps);
        scope = new ObservableProperty<>(selectionScope.orElse(scopeOptions.getFirst()));
        targetRamp = new ObservableProperty<>(scopeOptions.getLast());
        List<NamedPalette> palettes =
                new PaletteLibrary(controller.getEditor()).loadPalettes().palettes();
        targetPalette = new ObservableProperty<>(palettes.getFirst());
        int foreground = controller.getEditor().getForeground().get();
        Ramp defaultRamp = selectionScope
                .or(() -> scopeOptions.stream()
                        .filter(candidate -> candidate.indices().contains(foreground))
                        .findFirst())
                .or(() -> scopeOptions.stream()
                        .max(Comparator.comparingInt(
                                candidate -> candidate.indices().size())))
                .orElseThrow();
        kind.set(
                namedRamps.isEmpty() && selectionScope.isEmpty()
                        ? VariantGenerator.Kind.HUE_SHIFT
                        : VariantGenerator.Kind.NEW_RAMP);
        kind.bind(selectedKind -> resetFields(selectedKind, defaultRamp, selectionScope.isPresent()));
        addRows(ramps, palettes);
        List.of(kind, scope, targetRamp, targetPalette, amountPercent, color)
                .forEach(property -> property.onChange(this::updatePreview));
        updatePreview();
    }

    /** Returns the operation that creates or changes the variant, or empty if the user cancels. */
    Optional<Operation> showDialog(Component owner, String title, String confirmLabel) {

        JPanel content = new JPanel(new MigLayout("insets 0, gap 8", "[]8[][]", "[top][]"));
        content.add(fieldsPanel);
        content.add(originalPreview);
        content.add(resultPreview, "wrap");
        warningLabel.setForeground(Theme.getWarningColor());
        content.add(warningLabel, "span, growx, wmin 0");
        return Dialogs.showConfirmDialog(owner, title, content, confirmLabel)
                ? Optional.of(createOperation())
                : Optional.empty();
    }

    /** Returns the palette indices of the visible pixels in {@code selection}. */
    private List<Integer> findSelectedPixelIndices(Mask selection) {
        Rect area = selection.getBounds().intersect(sprite.getBounds());
        if (area.isEmpty()) {
            return List.of();
        }
        IndexedImage image = Composition.of(sprite, frame).renderIndexed(area);
        BitSet indices = new BitSet();
        for (int y = 0; y < area.height(); y++) {
            for (int x = 0; x < area.width(); x++) {
                if (selection.contains(area.x() + x, area.y() + y) && image.isOpaqueAt(x, y)) {
                    indices.set(image.get(x, y));
                }
            }
        }
        return indices.stream().boxed().toList();
    }

    /** Without a selection, the scope is a ramp for the recipes that need one, and otherwise the entire palette. */
    private void resetFields(VariantGenerator.Kind selectedKind, Ramp defaultRamp, boolean hasSelection) {
        if (selectedKind.needsRamp() == scope.get().indices().isEmpty()
                && (selectedKind.needsRamp() || !hasSelection)) {
            scope.set(selectedKind.needsRamp() ? defaultRamp : scopeOptions.getFirst());
        }
        amountPercent.set((int) Math.rint(100 * selectedKind.getDefaultAmount(sprite)));
        color.set(selectedKind.getDefaultColor(sprite, scope.get()));
    }

    /** Updates the name to match the operation, unless the user has edited it. */
    private void suggestName() {
        boolean nameUnedited = name.get().equals(suggestedName);
        suggestedName = switch (kind.get()) {
            case NEW_RAMP -> VariantGenerator.suggestName(color.get());
            case OTHER_RAMP -> targetRamp.get().name();
            case NEAREST_IN_PALETTE, SAME_INDEX_IN_PALETTE ->
                targetPalette.get().name();
            case NONE -> "Swap";
            case HUE_SHIFT, NIGHT, FLASH, FADE -> kind.get().getLabel();
        };
        if (nameUnedited) {
            name.set(suggestedName);
        }
    }

    private void addRows(List<Ramp> ramps, List<NamedPalette> palettes) {
        List<VariantGenerator.Kind> kinds = Arrays.stream(VariantGenerator.Kind.values())
                .filter(candidate -> candidate == VariantGenerator.Kind.NEW_RAMP
                        ? scopeOptions.size() > 1
                        : !candidate.needsRamp() || !ramps.isEmpty())
                .toList();
        addRow(
                "Name",
                Widgets.createTextField("Name", name),
                _ -> initialVariant.name().isEmpty());
        addRow("Recipe", Widgets.createComboBox("Recipe", kind, kinds, VariantGenerator.Kind::getLabel), _ -> true);
        addRow(
                "Change",
                ChoiceWidgets.createRampComboBox(
                        "Change", scope, scopeOptions, initialVariant.applyTo(sprite.palette())),
                selectedKind -> selectedKind != VariantGenerator.Kind.NONE);
        addRow(
                "To ramp",
                ChoiceWidgets.createRampComboBox("To ramp", targetRamp, ramps, sprite.palette()),
                selectedKind -> selectedKind == VariantGenerator.Kind.OTHER_RAMP);
        addRow(
                "Palette",
                Widgets.createComboBox("Palette", targetPalette, palettes, NamedPalette::name),
                VariantGenerator.Kind::usesPalette);
        addRow("Amount", createAmountSlider(), VariantGenerator.Kind::usesAmount);
        JComponent colorButton = ColorFields.createColorButton("Color", 238, color::get, color::set, () -> {});
        color.onChange(colorButton::repaint);
        addRow("Color", colorButton, VariantGenerator.Kind::usesColor);
        addRow("", createTeamColorButtons(), selectedKind -> selectedKind == VariantGenerator.Kind.NEW_RAMP);
    }

    private JComponent createTeamColorButtons() {
        JPanel buttons = new JPanel(new MigLayout("insets 0, gap 0"));
        for (int teamColor : VariantGenerator.PRESET_COLORS) {
            JButton button = Widgets.createIconButton(
                    "plus", VariantGenerator.suggestName(teamColor), () -> color.set(teamColor));
            button.setIcon(SwatchPainter.createSwatchIcon(16, 16, () -> teamColor));
            buttons.add(button, "w 26!");
        }
        return buttons;
    }

    private JComponent createAmountSlider() {
        JLabel valueLabel = Widgets.createMutedLabel("");
        Runnable updateLabel = () -> valueLabel.setText(
                kind.get() == VariantGenerator.Kind.HUE_SHIFT
                        ? Math.round(amountPercent.get() * 3.6) + "°"
                        : amountPercent.get() + "%");
        List.of(kind, amountPercent).forEach(property -> property.onChange(updateLabel));
        updateLabel.run();
        JPanel sliderPanel = new JPanel(new MigLayout("insets 0, gap 4", "[grow, fill][36!, right]"));
        sliderPanel.add(Widgets.createSlider("Amount", amountPercent, 0, 100), "wmin 0");
        sliderPanel.add(valueLabel);
        return sliderPanel;
    }

    private void addRow(String label, JComponent control, Predicate<VariantGenerator.Kind> isApplicable) {
        JLabel caption = new JLabel(label);
        fieldsPanel.add(caption);
        fieldsPanel.add(control, "wmin 0");
        kind.bind(selectedKind -> {
            caption.setVisible(isApplicable.test(selectedKind));
            control.setVisible(isApplicable.test(selectedKind));
            control.repaint();
        });
    }

    private VariantGenerator createRecipe() {
        Palette source = kind.get() == VariantGenerator.Kind.OTHER_RAMP
                ? sprite.palette().selectEntries(targetRamp.get().indices())
                : targetPalette.get().palette();
        return new VariantGenerator(
                kind.get(), scope.get().indices(), amountPercent.get() / 100.0, color.get(), source);
    }

    private Operation createOperation() {
        return VariantOperations.withRecipe(
                initialVariant.name().isEmpty()
                        ? VariantOperations.NEW.with(NAME, name.get().isBlank() ? suggestedName : name.get())
                        : VariantOperations.APPLY_RECIPE.with(OperationParameters.VARIANT, initialVariant.name()),
                createRecipe());
    }

    private void updatePreview() {
        suggestName();
        PaletteVariant newVariant = createRecipe().applyTo(initialVariant, sprite);
        List<PaletteThumbnailRenderer.Appearance> appearances = Stream.of(initialVariant, newVariant)
                .map(variant ->
                        new PaletteThumbnailRenderer.Appearance("", variant.applyTo(sprite.getFramePalette(frame))))
                .toList();
        thumbnailRenderer.requestThumbnails(sprite, frame, appearances, PREVIEW_SIZE, thumbnails -> {
            originalPreview.setImage(thumbnails.getFirst());
            resultPreview.setImage(thumbnails.getLast());
        });
        warningLabel.setText(
                kind.get().needsRamp() && scope.get().indices().isEmpty()
                        ? "Choose the ramp to change."
                        : VariantsPanel.findWarning(newVariant, sprite)
                                .orElse(
                                        sprite.hasTrueColor()
                                                ? "True-color layers keep their colors. Use Layer › Convert to Indexed Color to swap them."
                                                : " "));
    }
}
