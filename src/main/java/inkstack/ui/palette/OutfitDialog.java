package inkstack.ui.palette;

import static inkstack.operation.OperationParameters.NAME;

import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.LayerTree;
import inkstack.document.Outfits;
import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.operation.palette.OutfitOperations;
import inkstack.parameter.ParameterValues;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.ImagePreviewPanel;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import inkstack.util.NameSuffixes;
import java.awt.Component;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** Prompts for the name, layers and variants of an outfit, and previews it. */
final class OutfitDialog {
    private static final int PREVIEW_SIZE = 256;

    private final DocumentSnapshot snapshot;
    private final Operation initialOperation;
    private final PaletteThumbnailRenderer thumbnailRenderer;
    private final ObservableProperty<String> name;
    private final ObservableProperty<List<Integer>> layerIds;
    private final ObservableProperty<List<String>> variantNames;
    private final ImagePreviewPanel preview = new ImagePreviewPanel(200, 200);
    private final JLabel noteLabel = Widgets.withName(new JLabel(" "), "Outfit status");

    /** {@code initialOperation} is {@link OutfitOperations#NEW} or {@link OutfitOperations#EDIT}, with the initial values. */
    OutfitDialog(Editor editor, DocumentSnapshot snapshot, Operation initialOperation) {
        this.snapshot = snapshot;
        this.initialOperation = initialOperation;
        thumbnailRenderer = new PaletteThumbnailRenderer(editor);
        ParameterValues arguments = initialOperation.getArguments();
        layerIds = new ObservableProperty<>(arguments.get(OutfitOperations.LAYER_IDS));
        variantNames = new ObservableProperty<>(arguments.get(OutfitOperations.VARIANTS).stream()
                .filter(variant ->
                        snapshot.sprite().colorScheme().findVariant(variant).isPresent())
                .toList());
        name = new ObservableProperty<>(
                arguments.has(NAME)
                        ? arguments.get(NAME)
                        : NameSuffixes.makeUnique("Outfit", Outfits.getNames(snapshot.sprite())));
        List.of(name, layerIds, variantNames).forEach(property -> property.onChange(this::updatePreview));
    }

    /** Returns the operation with the selected values, or empty if the user cancels. */
    Optional<Operation> showDialog(Component owner, String confirmLabel) {
        Sprite sprite = snapshot.sprite();
        JPanel content = new JPanel(new MigLayout("insets 0, gap 8 6", "[190!, fill][150!, fill][]", "[][][fill][]"));
        content.add(new JLabel("Name"), "span 2, split 2, growx 0");
        content.add(Widgets.createTextField("Name", name), "growx, wrap");
        content.add(new JLabel("Layers"));
        content.add(new JLabel("Variants"), "wrap");
        content.add(
                createCheckList(
                        layerIds,
                        Outfits.getCandidateLayers(sprite).reversed().stream()
                                .map(Layer::id)
                                .toList(),
                        id -> LayerTree.findPath(sprite.layers(), id).stream()
                                .map(Layer::name)
                                .collect(Collectors.joining(" / "))),
                "h 200!");
        content.add(
                createCheckList(
                        variantNames,
                        sprite.colorScheme().variants().stream()
                                .map(PaletteVariant::name)
                                .toList(),
                        Function.identity()),
                "h 200!");
        content.add(preview, "wrap");
        content.add(noteLabel, "span, growx, wmin 0");
        updatePreview();
        return Dialogs.showConfirmDialog(owner, initialOperation.getLabel(), content, confirmLabel)
                ? Optional.of(createOperation())
                : Optional.empty();
    }

    /** Returns one check box per item. {@code selection} lists the items in the order in which they were checked. */
    private static <T> JComponent createCheckList(
            ObservableProperty<List<T>> selection, List<T> items, Function<T, String> toLabel) {
        JPanel list = new JPanel(new MigLayout("insets 2, gap 0, wrap"));
        for (T item : items) {
            list.add(
                    Widgets.withName(
                            Widgets.createCheckBox(
                                    toLabel.apply(item),
                                    selection.derive(
                                            selected -> selected.contains(item),
                                            (selected, isChecked) -> Stream.concat(
                                                            selected.stream().filter(other -> !other.equals(item)),
                                                            isChecked ? Stream.of(item) : Stream.empty())
                                                    .toList())),
                            toLabel.apply(item)),
                    "wmin 0");
        }
        return Widgets.createScrollPane(list);
    }

    private Operation createOperation() {
        return initialOperation
                .with(NAME, name.get())
                .with(OutfitOperations.LAYER_IDS, layerIds.get())
                .with(OutfitOperations.VARIANTS, variantNames.get());
    }

    private void updatePreview() {
        try {
            Sprite sprite =
                    createOperation().computeUnvalidated(snapshot).snapshot().sprite();
            int outfitIndex = initialOperation.getSchema().contains(OutfitOperations.OUTFIT)
                    ? Outfits.getNames(snapshot.sprite())
                            .indexOf(initialOperation.getArguments().get(OutfitOperations.OUTFIT))
                    : Outfits.getNames(sprite).size() - 1;
            String outfitName = Outfits.getNames(sprite).get(outfitIndex);
            Palette palette = sprite.colorScheme()
                    .applyVariant(
                            sprite.getFramePalette(snapshot.frame()),
                            sprite.colorScheme().formatSelector(variantNames.get()));
            thumbnailRenderer.requestThumbnails(
                    sprite,
                    snapshot.frame(),
                    List.of(new PaletteThumbnailRenderer.Appearance(outfitName, palette)),
                    PREVIEW_SIZE,
                    thumbnails -> preview.setImage(thumbnails.getFirst()));
            noteLabel.setForeground(Theme.getMutedTextColor());
            noteLabel.setText(
                    variantNames.get().size() > 1
                            ? "Variants apply in the order checked: " + String.join(", ", variantNames.get()) + "."
                            : " ");
        } catch (InvalidRequestException exception) {
            noteLabel.setForeground(Theme.getWarningColor());
            noteLabel.setText("Cannot apply: " + exception.getMessage() + ".");
        }
    }
}
