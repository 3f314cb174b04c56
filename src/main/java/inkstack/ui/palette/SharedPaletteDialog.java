package inkstack.ui.palette;

import inkstack.color.PaletteVariant;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.document.palette.PaletteLink;
import inkstack.document.palette.SharedPalette;
import inkstack.document.palette.UnmatchedColors;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.files.DocumentSource;
import inkstack.editor.operation.OperationRunner;
import inkstack.export.PaletteLinkPlan;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.io.core.SharedPaletteFile;
import inkstack.operation.palette.SharedPaletteOperations;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.ImageComparisonView;
import inkstack.ui.widgets.NameComboBox;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import inkstack.util.TextFormatting;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.DefaultListModel;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Links a set of open sprites and files to a shared palette, and shows them before and after. */
public final class SharedPaletteDialog {
    private static final String TITLE = "Link to Shared Palette";
    private static final int MAX_PREVIEW_COUNT = 12;
    private static final int MAX_THUMBNAIL_SIZE = 128;
    private static final int THUMBNAIL_GAP = 4;

    private final Workbench workbench;
    private final Editor editor;
    private final Path paletteFile;
    private final SharedPalette palette;
    private final CoalescingExecutor worker;
    private final ObservableProperty<UnmatchedColors> unmatched;
    private final ObservableProperty<String> variantName = new ObservableProperty<>("");

    /** In list order: the sprite of each open document, or else its file. */
    private final List<Input> inputs = new ArrayList<>();

    private final Map<Path, PaletteLinkPlan.Source> sourcesByFile = new ConcurrentHashMap<>();
    private final DefaultListModel<String> rows = new DefaultListModel<>();
    private final JList<String> list = Widgets.withName(new JList<>(rows), "Sprites to link");
    private final ImageComparisonView comparison = new ImageComparisonView();
    private final JLabel summary = Widgets.withName(new JLabel(" "), "Shared palette summary");
    private final NameComboBox variantChooser;
    private List<String> variantNames = List.of();
    private @Nullable Result result;

    /** {@code document} and {@code openSprite} are null for a file that is not open. */
    private record Input(
            Path file,
            @Nullable EditorDocument document,
            @Nullable Sprite openSprite) {}

    /** {@code errors} has the reason for each input that cannot be linked, and {@code plan} an item for each other one. */
    private record Result(List<Input> inputs, Map<Input, String> errors, PaletteLinkPlan plan) {
        List<Input> getLinkedInputs() {
            return inputs.stream().filter(input -> !errors.containsKey(input)).toList();
        }
    }

    private SharedPaletteDialog(
            Workbench workbench, Path paletteFile, SharedPalette palette, UnmatchedColors initialMode) {
        this.workbench = workbench;
        this.paletteFile = paletteFile;
        this.palette = palette;
        editor = workbench.getEditor();
        worker = editor.createCoalescingExecutor("Linking sprites");
        unmatched = new ObservableProperty<>(initialMode);
        variantChooser =
                new NameComboBox("Show", index -> variantName.set(index == 0 ? "" : variantNames.get(index - 1)));
    }

    /**
     * Shows the dialog for {@code paletteFile}, which is created from the sprites if it does not exist.
     *
     * @param files the sprites that are listed at first; if empty, the open ones that have no link
     * @throws FileException if the palette file is invalid
     */
    public static void showDialog(Workbench workbench, Path paletteFile, List<Path> files) {
        Editor editor = workbench.getEditor();
        editor.commitPendingInput(editor.getActiveDocument());
        editor.getActiveDocument().commitTransaction();
        editor.getSharedPalettes().reloadFiles();
        Path file = paletteFile.toAbsolutePath().normalize();
        boolean exists = Files.exists(file);
        SharedPalette stored = exists ? SharedPaletteFile.read(file).getPalette() : SharedPalette.EMPTY;
        SharedPaletteDialog dialog = new SharedPaletteDialog(
                workbench,
                file,
                exists
                        ? editor.getSharedPalettes()
                                .getSnapshot()
                                .palettesByFile()
                                .getOrDefault(file.toString(), stored)
                        : stored,
                exists ? UnmatchedColors.KEEP : UnmatchedColors.ADD);
        if (files.isEmpty()) {
            editor.getDocuments().stream()
                    .filter(document -> document.equals(editor.getDocument())
                            || PaletteLink.find(document.getSprite()).isEmpty())
                    .forEach(dialog::addDocument);
        }
        files.forEach(dialog::addFile);
        dialog.showForm();
    }

    private void addDocument(EditorDocument document) {
        if (inputs.stream().noneMatch(input -> document.equals(input.document()))) {
            inputs.add(new Input(
                    DocumentSource.of(document)
                            .map(DocumentSource::path)
                            .orElseGet(() -> Path.of(FileNames.sanitize(document.getName()))),
                    document,
                    document.getSprite()));
        }
    }

    private void addFile(Path file) {
        Input input = new Input(file.toAbsolutePath().normalize(), null, null);
        editor.getDocuments().stream()
                .filter(document -> DocumentSource.isSourceOf(document, file))
                .findFirst()
                .ifPresentOrElse(this::addDocument, () -> {
                    if (!inputs.contains(input)) {
                        inputs.add(input);
                    }
                });
    }

    private void showForm() {
        list.addListSelectionListener(_ -> updatePreview());
        variantName.onChange(this::updatePreview);
        unmatched.bind(_ -> updatePlan());

        JPanel form =
                new JPanel(new MigLayout("insets 0, fill, gap 8 6, wrap", "[grow, fill]", "[][][]10[]2[grow, fill][]"));
        JScrollPane listPane = new JScrollPane(list);
        form.add(summary);
        form.add(listPane, "h 120!, split 2, growx");
        JPanel buttons = new JPanel(new MigLayout("insets 0, wrap", "[fill]"));
        buttons.add(Widgets.createButton("Add Files…", this::chooseFiles));
        buttons.add(Widgets.createButton("Remove", this::removeSelectedInputs));
        form.add(buttons, "growx 0, top");
        form.add(new JLabel("Other colors"), "split 4, growx 0");
        form.add(
                Widgets.createComboBox(
                        "Other colors", unmatched, List.of(UnmatchedColors.values()), UnmatchedColors::getLabel),
                "growx");
        form.add(new JLabel("Show"), "growx 0, gapleft 16");
        form.add(variantChooser.getComponent(), "growx, wmin 160");
        form.add(Widgets.createMutedLabel("Before"), "split 2, growx, sg caption");
        form.add(Widgets.createMutedLabel("After"), "growx, sg caption");
        form.add(comparison.getComponent());
        form.add(Widgets.createMutedLabel(
                "Open sprites get an undo step. The palette and the files that are not open are written at once."));
        if (Dialogs.showConfirmDialog(workbench.getWindow(), TITLE, form, "Link")) {
            applyPlan();
        }
    }

    private void chooseFiles() {
        new NativeFileChooser(
                        workbench, "Add Files", "Sprites and PNG images", List.of("aseprite", "ase", "png", "apng"))
                .showOpenMultipleDialog()
                .forEach(this::addFile);
        updatePlan();
    }

    private void removeSelectedInputs() {
        if (result != null) {
            inputs.removeAll(Arrays.stream(list.getSelectedIndices())
                    .mapToObj(result.inputs()::get)
                    .toList());
            updatePlan();
        }
    }

    private void updatePlan() {
        List<Input> currentInputs = List.copyOf(inputs);
        UnmatchedColors mode = unmatched.get();
        worker.submit(() -> computeResult(currentInputs, mode), this::showResult);
    }

    /** Runs on a background thread. */
    private Result computeResult(List<Input> currentInputs, UnmatchedColors mode) {
        List<PaletteLinkPlan.Source> sources = new ArrayList<>();
        Map<Input, String> errors = new LinkedHashMap<>();
        for (Input input : currentInputs) {
            try {
                sources.add(
                        input.openSprite() != null
                                ? new PaletteLinkPlan.Source(input.file(), input.openSprite(), null)
                                : sourcesByFile.computeIfAbsent(input.file(), PaletteLinkPlan.Source::read));
            } catch (FileException exception) {
                errors.put(input, exception.getReason());
            }
        }
        return new Result(currentInputs, errors, PaletteLinkPlan.create(paletteFile, palette, sources, mode));
    }

    private void showResult(Result newResult) {
        rows.clear();
        result = newResult;
        Iterator<PaletteLinkPlan.Item> items = newResult.plan().items().iterator();
        rows.addAll(newResult.inputs().stream()
                .map(input -> formatName(input.file()) + "  —  "
                        + (newResult.errors().containsKey(input)
                                ? "skipped: " + newResult.errors().get(input)
                                : items.next().formatSummary()))
                .toList());
        summary.setText(paletteFile.getFileName() + ": "
                + newResult.plan().change().next().formatSummary());
        variantNames = newResult.plan().change().next().scheme().variants().stream()
                .map(PaletteVariant::name)
                .toList();
        variantChooser.setItems(
                Stream.concat(Stream.of("Base colors"), variantNames.stream().map(name -> "Variant: " + name))
                        .toList(),
                variantNames.indexOf(variantName.get()) + 1);
        updatePreview();
    }

    /** Characters often have equal file names in different directories. */
    private String formatName(Path file) {
        return file.isAbsolute() ? FileNames.relativizeFromFile(paletteFile, file) : file.toString();
    }

    /** Shows the selected sprites, or the first ones. */
    private void updatePreview() {
        if (result == null) {
            return;
        }
        List<Input> selectedInputs = Arrays.stream(list.getSelectedIndices())
                .mapToObj(result.inputs()::get)
                .toList();
        List<Input> linkedInputs = result.getLinkedInputs();
        List<PaletteLinkPlan.Item> items = IntStream.range(0, linkedInputs.size())
                .filter(index -> selectedInputs.isEmpty() || selectedInputs.contains(linkedInputs.get(index)))
                .limit(MAX_PREVIEW_COUNT)
                .mapToObj(result.plan().items()::get)
                .toList();
        comparison.setImages(
                renderSheet(items.stream().map(item -> item.source().sprite()).toList()),
                renderSheet(items.stream().map(PaletteLinkPlan.Item::linked).toList()));
        comparison.resetZoom();
    }

    private BufferedImage renderSheet(List<Sprite> sprites) {
        List<BufferedImage> images = sprites.stream()
                .map(sprite -> PixelArtGraphics.createThumbnail(
                        Composition.of(sprite, 0),
                        sprite.colorScheme().applyVariant(sprite.getFramePalette(0), variantName.get()),
                        sprite.getBounds(),
                        MAX_THUMBNAIL_SIZE))
                .toList();
        int cellWidth = images.stream().mapToInt(BufferedImage::getWidth).max().orElse(1) + THUMBNAIL_GAP;
        int cellHeight =
                images.stream().mapToInt(BufferedImage::getHeight).max().orElse(1) + THUMBNAIL_GAP;
        int cellCount = Math.max(1, images.size());
        int columnCount =
                Math.clamp((long) Math.ceil(Math.sqrt((double) cellCount * cellHeight / cellWidth)), 1, cellCount);
        BufferedImage sheet = new BufferedImage(
                columnCount * cellWidth,
                Math.ceilDiv(cellCount, columnCount) * cellHeight,
                BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = sheet.createGraphics();
        for (int index = 0; index < images.size(); index++) {
            BufferedImage image = images.get(index);
            g.drawImage(
                    image,
                    index % columnCount * cellWidth + (cellWidth - image.getWidth()) / 2,
                    index / columnCount * cellHeight + (cellHeight - image.getHeight()) / 2,
                    null);
        }
        g.dispose();
        return sheet;
    }

    private void applyPlan() {
        List<Input> finalInputs = List.copyOf(inputs);
        UnmatchedColors mode = unmatched.get();
        if (finalInputs.isEmpty()) {
            return;
        }
        // The sprites' copies hold the unsaved changes, so the file must have them too.
        editor.getSharedPalettes().savePalette(paletteFile);
        editor.getTasks()
                .submitJob(
                        "Linking to " + paletteFile.getFileName(),
                        _ -> {
                            Result finalResult = computeResult(finalInputs, mode);
                            finalResult.plan().writeFiles();
                            return finalResult;
                        },
                        finalResult -> linkDocuments(finalResult, mode));
    }

    private void linkDocuments(Result finalResult, UnmatchedColors mode) {
        editor.getSharedPalettes().reloadFiles();
        for (Input input : finalResult.inputs()) {
            EditorDocument document = input.document();
            if (document != null) {
                editor.getStatus()
                        .runReportingErrors(() -> OperationRunner.run(
                                editor,
                                document,
                                SharedPaletteOperations.LINK
                                        .with(SharedPaletteOperations.FILE, paletteFile.toString())
                                        .with(SharedPaletteOperations.NEAREST, mode == UnmatchedColors.NEAREST)));
            }
        }
        int skippedCount = finalResult.errors().size();
        editor.getStatus()
                .showMessage("Linked "
                        + TextFormatting.formatCount(finalResult.plan().items().size(), "sprite") + " to "
                        + paletteFile.getFileName() + (skippedCount > 0 ? "; skipped " + skippedCount : ""));
    }
}
