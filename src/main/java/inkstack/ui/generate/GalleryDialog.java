package inkstack.ui.generate;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.generate.GeneratorGallery;
import inkstack.editor.generate.GeneratorGallery.Page;
import inkstack.editor.generate.GeneratorResult;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.Seed;
import inkstack.generate.SpriteGenerator;
import inkstack.generate.registry.GeneratorRegistry;
import inkstack.style.BuiltInProfiles;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.ImagePreviewPanel;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/**
 * Shows a generator's results for a page of seeds. The selected result opens as a document or is added to the active
 * one as layers.
 */
final class GalleryDialog {
    private static final int INITIAL_SEED_BOUND = 100_000;
    private static final int PREVIEW_SIZE = GeneratorResult.PREVIEW_SIDE + 8;

    /** A source of the palette and style rules for generation. */
    private record PaletteSource(String label, Supplier<GeneratorPalette> paletteSupplier) {}

    private final Workbench workbench;
    private final Editor editor;
    private final @Nullable EditorDocument document;
    private final GeneratorGallery gallery;
    private final List<PaletteSource> paletteSources = new ArrayList<>();
    private final ObservableProperty<PaletteSource> paletteSource;
    private final ObservableProperty<SpriteGenerator> generator;
    private final ObservableProperty<Page> page = new ObservableProperty<>(
            new Page(Seed.of(ThreadLocalRandom.current().nextInt(INITIAL_SEED_BOUND)), false));
    private final Deque<Page> pageHistory = new ArrayDeque<>();
    private final ObservableProperty<Optional<GeneratorResult>> selectedResult =
            new ObservableProperty<>(Optional.empty());
    private final ObservableProperty<Boolean> addAsLayers = new ObservableProperty<>(false);

    /** {@code document} supplies a palette and receives added layers; null if none is open. */
    GalleryDialog(Workbench workbench, @Nullable EditorDocument document) {
        this.workbench = workbench;
        this.document = document;
        editor = workbench.getEditor();
        gallery = new GeneratorGallery(editor.createCoalescingExecutor("gallery"));
        if (document != null) {
            Sprite sprite = document.getSprite();
            paletteSources.add(new PaletteSource("This document", () -> GeneratorPalette.of(sprite)));
        }
        paletteSources.add(new PaletteSource("No style", () -> GeneratorPalette.ofStyle(null)));
        BuiltInProfiles.getAll()
                .forEach(profile -> paletteSources.add(
                        new PaletteSource(profile.getName(), () -> GeneratorPalette.ofStyle(profile))));
        paletteSource = new ObservableProperty<>(paletteSources.getFirst());
        generator = new ObservableProperty<>(GeneratorRegistry.ALL.get(Math.max(
                0, GeneratorRegistry.getNames().indexOf(editor.getPreferences().get("generate.kind", "")))));
    }

    void showDialog() {
        JPanel content = new JPanel(new MigLayout("insets 0, gap 12 10", "[][" + PREVIEW_SIZE + "!, fill]"));
        JLabel descriptionLabel = Widgets.createMutedLabel(" ");
        content.add(createHeader(), "span, growx, wrap");
        content.add(GeneratorResultList.of(
                gallery,
                selectedResult,
                () -> content.getRootPane().getDefaultButton().doClick()));
        content.add(createDetailsPanel(), "growy, wrap");
        content.add(descriptionLabel, "span, growx, wmin 0");
        Runnable updateDescription = () -> {
            String errorMessage = gallery.getErrorMessage().get();
            descriptionLabel.setText(
                    errorMessage.isEmpty() ? generator.get().getDescription() : "Stopped: " + errorMessage);
            descriptionLabel.setForeground(errorMessage.isEmpty() ? Theme.getMutedTextColor() : Theme.getErrorColor());
        };
        Runnable regenerate = () -> {
            gallery.generatePage(generator.get(), paletteSource.get().paletteSupplier(), page.get());
            updateDescription.run();
        };
        gallery.getErrorMessage().onChange(updateDescription);
        Runnable updateUseButton = () -> Optional.ofNullable(content.getRootPane())
                .map(JRootPane::getDefaultButton)
                .ifPresent(
                        useButton -> useButton.setEnabled(selectedResult.get().isPresent()));
        selectedResult.onChange(updateUseButton);
        content.addHierarchyListener(_ -> updateUseButton.run());
        Stream.of(generator, paletteSource, page).forEach(input -> input.onChange(regenerate));
        regenerate.run();
        boolean confirmed = Dialogs.showConfirmDialog(workbench.getWindow(), "Generate", content, "Use");
        gallery.stop();
        editor.getPreferences().put("generate.kind", generator.get().getName());
        if (confirmed) {
            selectedResult.get().ifPresent(this::applyResult);
        }
    }

    private JComponent createHeader() {
        JTextField seedField = Widgets.withName(new JTextField(9), "Seed");
        seedField.setToolTipText("The first seed. Press Enter to show it.");
        seedField.addActionListener(_ -> {
            try {
                navigateTo(new Page(Seed.parse(seedField.getText()), false));
            } catch (InvalidRequestException exception) {
                gallery.getErrorMessage().set(String.valueOf(exception.getMessage()));
            }
        });
        JButton backButton = Widgets.createButton("Back", () -> page.set(pageHistory.pop()));
        page.bind(currentPage -> {
            seedField.setText(currentPage.firstSeed().toString());
            backButton.setEnabled(!pageHistory.isEmpty());
        });
        JPanel header = new JPanel(new MigLayout("insets 0", "[][]16[][]16[][]16[][]"));
        header.add(new JLabel("Kind"));
        header.add(Widgets.createComboBox("Kind", generator, GeneratorRegistry.ALL, GeneratorResult::getTitle));
        header.add(new JLabel("Colors"));
        header.add(Widgets.createComboBox("Colors", paletteSource, paletteSources, PaletteSource::label));
        header.add(new JLabel("Seed"));
        header.add(seedField);
        header.add(backButton);
        header.add(
                Widgets.createButton("Next Seeds", () -> navigateTo(page.get().getNextPage())));
        return header;
    }

    private JComponent createDetailsPanel() {
        ImagePreviewPanel preview = new ImagePreviewPanel(PREVIEW_SIZE, PREVIEW_SIZE);
        JLabel titleLabel = new JLabel(" ");
        JButton similarButton = Widgets.createButton(
                "More Like This",
                () -> selectedResult.get().ifPresent(result -> navigateTo(new Page(result.seed(), true))));
        JCheckBox layersCheckBox = Widgets.createCheckBox("Add to the open document", addAsLayers);
        JTextArea hintArea = Widgets.createParagraph("");
        Runnable updateDetails = () -> {
            Optional<GeneratorResult> result = selectedResult.get();
            Optional<String> incompatibility = result.flatMap(this::findIncompatibility);
            preview.setImage(result.map(selected -> PixelArtGraphics.toBufferedImage(selected.preview()))
                    .orElse(null));
            titleLabel.setText(result.map(GeneratorResult::getTitle).orElse(" "));
            similarButton.setEnabled(result.isPresent());
            layersCheckBox.setEnabled(result.isPresent() && incompatibility.isEmpty());
            hintArea.setText(
                    result.isEmpty()
                            ? ""
                            : shouldAddAsLayers(result.get())
                                    ? "Added as a layer group in this frame."
                                    : ("Opens as a new document. " + incompatibility.orElse("")).strip());
        };
        selectedResult.onChange(updateDetails);
        addAsLayers.onChange(updateDetails);
        updateDetails.run();
        JPanel details = new JPanel(new MigLayout("insets 0, wrap, hidemode 3", "[grow, fill]", "[][][]16[][]"));
        Stream.of(preview, titleLabel, similarButton, layersCheckBox, hintArea)
                .forEach(component -> details.add(component, "wmin 0"));
        layersCheckBox.setVisible(document != null);
        return details;
    }

    private void navigateTo(Page newPage) {
        if (!newPage.equals(page.get())) {
            pageHistory.push(page.get());
            page.set(newPage);
        }
    }

    private Optional<String> findIncompatibility(GeneratorResult result) {
        return document != null ? result.findIncompatibility(document.getSprite()) : Optional.empty();
    }

    private boolean shouldAddAsLayers(GeneratorResult result) {
        return addAsLayers.get() && findIncompatibility(result).isEmpty();
    }

    private void applyResult(GeneratorResult result) {
        if (document == null || !shouldAddAsLayers(result)) {
            editor.openDocument(new EditorDocument(result.getTitle(), result.sprite()))
                    .markUnsaved();
            return;
        }
        editor.stopPlayback();
        document.editSnapshot("Generate " + GeneratorResult.getTitle(result.generator()), result::insertAsGroup);
    }
}
