package inkstack.ui.export;

import com.formdev.flatlaf.FlatClientProperties;
import inkstack.color.PaletteVariant;
import inkstack.document.Outfits;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.Tag;
import inkstack.editor.ObservableProperty;
import inkstack.editor.export.DocumentExportState;
import inkstack.editor.export.ExportDefaults;
import inkstack.export.ExportField;
import inkstack.export.ExportSelection;
import inkstack.export.Exporter;
import inkstack.export.NameTemplate;
import inkstack.export.preset.ExportPreset;
import inkstack.export.preset.ProjectExport;
import inkstack.export.preset.ProjectFile;
import inkstack.export.registry.ExporterRegistry;
import inkstack.io.SpriteFiles;
import inkstack.io.core.FileNames;
import inkstack.parameter.ParameterTexts;
import inkstack.parameter.ParameterType;
import inkstack.scenegraph.SceneFile;
import inkstack.ui.widgets.ChoiceWidgets;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.ParameterForm;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JSeparator;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The form for one export preset. Updates the preset property as the user types. */
final class PresetForm {
    private static final int MAX_SCALE = 64;

    private final JPanel panel = new JPanel(
            new MigLayout("insets 0, wrap 4, gap 8 6, fillx, hidemode 3", "[][grow, sg control][][grow, sg control]"));
    private final Workbench workbench;
    private final DocumentExportState exportState;
    private final @Nullable Path projectFile;
    private final Sprite sprite;
    private final ObservableProperty<List<Sprite>> inputSprites;
    private final ObservableProperty<ExportPreset> preset;
    private final ObservableProperty<String> outputTemplate;

    private final int fixedComponentCount;
    private final JComponent strictCheckBox;
    private final @Nullable JComponent onSaveCheckBox;

    /**
     * Creates the form. A one-off export has no name, and only a document's preset can run on save.
     *
     * @param projectFile the file that stores {@code entry}; null unless it is a project export
     * @param inputSprites whose tags, layers, variants and outfits are offered
     */
    PresetForm(
            Workbench workbench,
            Sprite sprite,
            DocumentExportState exportState,
            ExportEntry entry,
            @Nullable Path projectFile,
            ObservableProperty<List<Sprite>> inputSprites) {
        this.inputSprites = inputSprites;
        this.workbench = workbench;
        this.exportState = exportState;
        this.projectFile = projectFile;
        preset = entry.preset();
        this.sprite = sprite;
        outputTemplate = createLinkedProperty(
                preset,
                ExportPreset::output,
                (current, text) -> current.withOutput(text.replace(File.separatorChar, '/')));
        strictCheckBox = Widgets.createCheckBox(
                "Fail if anything would be lost",
                createLinkedProperty(preset, ExportPreset::strict, ExportPreset::withStrict));
        onSaveCheckBox = entry.kind() == ExportEntry.Kind.DOCUMENT
                ? Widgets.withName(
                        Widgets.createCheckBox(
                                "Export on every save",
                                createLinkedProperty(preset, ExportPreset::onSave, ExportPreset::withOnSave)),
                        "On save")
                : null;
        if (entry.kind() != ExportEntry.Kind.ONE_OFF) {
            addLabeledControl(
                    "Name",
                    Widgets.createTextField(
                            "Name", createLinkedProperty(preset, ExportPreset::name, ExportPreset::withName)),
                    "span, growx");
        }
        Optional.ofNullable(entry.projectExport()).ifPresent(this::addInputRows);
        addExporterRow();
        addFileRow();
        addSelectionRows();
        panel.add(new JSeparator(), "newline, span, growx, gaptop 2, gapbottom 2");
        fixedComponentCount = panel.getComponentCount();
        rebuildOptions();
    }

    JPanel getPanel() {
        return panel;
    }

    /**
     * Returns a property initialized from a component of {@code parent}, which writes its changes back to
     * {@code parent}.
     */
    static <W, T> ObservableProperty<T> createLinkedProperty(
            ObservableProperty<W> parent, Function<W, T> getter, BiFunction<W, T, W> updater) {
        ObservableProperty<T> child = new ObservableProperty<>(getter.apply(parent.get()));
        child.onChange(() -> parent.update(current -> updater.apply(current, child.get())));
        return child;
    }

    private void addInputRows(ObservableProperty<ProjectExport> export) {
        JTextField inputsField = Widgets.createTextField(
                "Inputs",
                createLinkedProperty(
                        export,
                        current -> String.join("; ", current.inputs()),
                        (current, text) -> current.withInputs(Arrays.stream(text.split(";"))
                                .map(String::strip)
                                .filter(glob -> !glob.isEmpty())
                                .toList())));
        inputsField.setToolTipText(
                "Folders or globs from the project's directory, separated by semicolons: art; ui/*.gif");
        addLabeledControl("Inputs", inputsField, "span, split 2, growx");
        panel.add(
                Widgets.createIconButton("folder", "Choose input files", () -> chooseInputs(inputsField)), "gapleft 2");
        JTextField linkField = Widgets.createTextField(
                "Shared palette", createLinkedProperty(export, ProjectExport::getLink, ProjectExport::withLink));
        linkField.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Each sprite's own");
        linkField.setToolTipText("A .palette.json file to which each input is linked while it is read");
        addLabeledControl("Palette", linkField, "span, growx");
    }

    private void chooseInputs(JTextField inputsField) {
        Path owner = Objects.requireNonNull(projectFile);
        NativeFileChooser chooser = new NativeFileChooser(
                workbench,
                "Choose Inputs",
                "Sprites, images and scenes",
                Stream.concat(SpriteFiles.EXTENSIONS.stream(), Stream.of(SceneFile.EXTENSION.substring(1)))
                        .toList());
        chooser.setOwner(panel);
        chooser.setDirectory(ProjectFile.getDirectory(owner));
        List<Path> files = chooser.showOpenMultipleDialog();
        if (!files.isEmpty()) {
            inputsField.setText(files.stream()
                    .map(file -> ProjectExport.createLiteralGlob(FileNames.relativizeFromFile(owner, file)))
                    .collect(Collectors.joining("; ")));
        }
    }

    private void addExporterRow() {
        ObservableProperty<String> exporterId =
                new ObservableProperty<>(preset.get().kind());
        exporterId.onChange(() -> {
            ExportPreset previous = preset.get();
            ExportPreset defaults = ExportDefaults.createDefaultPreset(
                    ExporterRegistry.getById(exporterId.get()), sprite, exportState.getBaseFile());
            String name =
                    previous.name().startsWith(getExporterTitle(previous.kind())) ? defaults.name() : previous.name();
            preset.set(defaults.withName(name)
                    .withSubset(previous.subset())
                    .withOnSave(previous.onSave())
                    .withStrict(previous.strict())
                    .withOutput(previous.output().substring(0, previous.output().lastIndexOf('/') + 1)
                            + (projectFile == null
                                    ? defaults.output()
                                    : defaults.output().replace("{name}", "{path}"))));
            outputTemplate.set(preset.get().output());
            rebuildOptions();
        });
        List<String> exporterIds = Stream.concat(
                        ExporterRegistry.getAll().stream().map(Exporter::getId), Stream.of(exporterId.get()))
                .distinct()
                .toList();
        addLabeledControl(
                "Export as",
                Widgets.createComboBox("Export as", exporterId, exporterIds, PresetForm::getExporterTitle),
                "span, growx");
    }

    private static String getExporterTitle(String exporterId) {
        return ExporterRegistry.findById(exporterId).map(Exporter::getTitle).orElse(exporterId);
    }

    private void addFileRow() {
        JTextField field = Widgets.createTextField("File", outputTemplate);
        field.setToolTipText(
                (projectFile == null
                                ? "Relative to the document's folder. "
                                : "Relative to the project's folder. {path} is each input's path. ")
                        + "Can contain {name}, {frame}, {tag}, {layer}, {slice}, {region}, {variant} and {outfit}. {frame001} counts 001, 002…");
        addLabeledControl("File", field, "span, split 3, growx");
        panel.add(ChoiceWidgets.createMenuButton("more", "A file for each…", this::createSplitMenu), "gapleft 2");
        panel.add(Widgets.createIconButton("folder", "Choose a file", this::chooseOutputFile), "gapleft 0");
    }

    private JPopupMenu createSplitMenu() {
        JPopupMenu menu = new JPopupMenu();
        for (ExportField field : List.of(
                ExportField.FRAME,
                ExportField.TAG,
                ExportField.LAYER,
                ExportField.SLICE,
                ExportField.REGION,
                ExportField.VARIANT,
                ExportField.OUTFIT)) {
            JCheckBoxMenuItem item = new JCheckBoxMenuItem(
                    "Split by " + field.getKey(), new NameTemplate(outputTemplate.get()).containsKey(field.getKey()));
            item.addActionListener(
                    _ -> outputTemplate.update(pattern -> ExportDefaults.togglePlaceholder(pattern, field)));
            menu.add(item);
        }
        return menu;
    }

    private void chooseOutputFile() {
        String extension = FileNames.getExtension(outputTemplate.get());
        String name = outputTemplate.get().substring(outputTemplate.get().lastIndexOf('/') + 1);
        new NativeFileChooser(
                        workbench,
                        "Export To",
                        getExporterTitle(preset.get().kind()),
                        List.of(extension.isEmpty() ? "png" : extension))
                .showSaveDialog(Objects.requireNonNullElseGet(projectFile, exportState::getBaseFile)
                        .resolveSibling(FileNames.sanitize(name)))
                .ifPresent(selectedFile -> {
                    // Cleared first to force a change event, because the same template may now resolve to another
                    // directory.
                    outputTemplate.set("");
                    outputTemplate.set(
                            projectFile == null
                                    ? exportState.selectOutputFile(selectedFile)
                                    : FileNames.relativizeFromFile(projectFile, selectedFile));
                });
    }

    private void addSelectionRows() {
        ObservableProperty<ExportSelection> selection =
                createLinkedProperty(preset, ExportPreset::subset, ExportPreset::withSubset);
        addChoiceRow(
                "Frames",
                "All frames",
                input -> input.tags().stream().map(Tag::name),
                createLinkedProperty(selection, ExportSelection::tag, ExportSelection::withTag));
        ObservableProperty<List<String>> layers =
                createLinkedProperty(selection, ExportSelection::layers, ExportSelection::withLayers);

        addLabeledControl(
                "Layers",
                createInputComboBox(
                        "Layers",
                        layers,
                        List.of(),
                        input -> input.getAllLayers().stream().map(layer -> List.of(layer.name())),
                        names -> names.isEmpty() ? "All visible" : String.join(", ", names)),
                "growx, w 60:100:");
        addLabeledControl(
                "Range",
                SelectionControls.createFrameRangeControl(
                        createLinkedProperty(selection, ExportSelection::frameRange, ExportSelection::withFrameRange),
                        projectFile == null ? sprite.getFrameCount() : SpriteLimits.MAX_FRAMES),
                "span");
        addLabeledControl(
                "Ignore",
                SelectionControls.createIgnoredLayersButton(
                        createLinkedProperty(
                                selection, ExportSelection::ignoredLayers, ExportSelection::withIgnoredLayers),
                        inputSprites::get),
                "growx, w 60:100:");
        JTextField cropField = Widgets.createTextField(
                "Crop", createLinkedProperty(selection, ExportSelection::crop, ExportSelection::withCrop));
        cropField.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "x,y,w,h");
        cropField.setToolTipText("The left, top, width and height of the area to export, in pixels");
        addLabeledControl("Crop", cropField, "growx, w 60:100:");
        addChoiceRow(
                "Variant",
                "Base colors",
                input -> Stream.concat(
                        input.colorScheme().variants().stream().map(PaletteVariant::name),
                        Stream.of(workbench
                                        .getEditor()
                                        .getDisplayOptions()
                                        .getVariant()
                                        .get())
                                .filter(selector -> input.colorScheme()
                                        .findUnknownVariant(selector)
                                        .isEmpty())),
                createLinkedProperty(selection, ExportSelection::variant, ExportSelection::withVariant));
        addLabeledControl(
                "Scale",
                Widgets.createSpinner(
                        "Scale",
                        createLinkedProperty(selection, ExportSelection::scale, ExportSelection::withScale),
                        1,
                        Math.max(MAX_SCALE, selection.get().scale())),
                "growx");
        JLabel outfitLabel = addChoiceRow(
                "Outfit",
                "None",
                input -> Outfits.getNames(input).stream(),
                createLinkedProperty(selection, ExportSelection::outfit, ExportSelection::withOutfit));
        inputSprites.bind(sprites -> {
            boolean hasOutfits = !selection.get().outfit().isEmpty()
                    || sprites.stream()
                            .anyMatch(input -> !Outfits.getOutfits(input).isEmpty());
            outfitLabel.setVisible(hasOutfits);
            outfitLabel.getLabelFor().setVisible(hasOutfits);
        });
    }

    private JLabel addChoiceRow(
            String label,
            String defaultLabel,
            Function<Sprite, Stream<String>> nameLister,
            ObservableProperty<String> selectedName) {
        return addLabeledControl(
                label,
                createInputComboBox(label, selectedName, "", nameLister, name -> name.isEmpty() ? defaultLabel : name),
                "growx, w 60:100:");
    }

    /** Creates a combo box of {@code defaultValue}, the current value, and the choices of each of {@link #inputSprites}. */
    private <T> JComboBox<T> createInputComboBox(
            String name,
            ObservableProperty<T> value,
            T defaultValue,
            Function<Sprite, Stream<T>> choiceLister,
            Function<T, String> labelFunction) {
        JComboBox<T> comboBox = Widgets.createComboBox(name, value, List.of(value.get()), labelFunction);
        inputSprites.bind(sprites -> {
            DefaultComboBoxModel<T> model = new DefaultComboBoxModel<>();
            model.addAll(
                    Stream.of(Stream.of(defaultValue), sprites.stream().flatMap(choiceLister), Stream.of(value.get()))
                            .flatMap(Function.identity())
                            .distinct()
                            .toList());
            model.setSelectedItem(value.get());
            comboBox.setModel(model);
        });
        return comboBox;
    }

    private JLabel addLabeledControl(String text, JComponent control, String constraints) {
        JLabel label = new JLabel(text);
        label.setLabelFor(control);
        panel.add(label);
        panel.add(control, constraints);
        return label;
    }

    private void addOptionRows(Exporter exporter) {
        ObservableProperty<ParameterTexts> values = createLinkedProperty(
                preset,
                current -> ExportDefaults.removeUnusedOptions(current).getOptionValues(),
                (current, newValues) -> current.withOptionValues(newValues.withoutDefaults(exporter.getOptions())));
        new ParameterForm<>(workbench, values)
                .setAutomatic(option -> option.type() instanceof ParameterType.TextType)
                .setApplicable(exporter::isOptionApplicable)
                .addRows(panel, ParameterForm.sortCheckBoxesLast(exporter.getOptions()), true);
    }

    private void rebuildOptions() {

        while (panel.getComponentCount() > fixedComponentCount) {
            panel.remove(fixedComponentCount);
        }
        ExporterRegistry.findById(preset.get().kind()).ifPresent(this::addOptionRows);
        panel.add(strictCheckBox, "newline, span");
        if (onSaveCheckBox != null) {
            panel.add(onSaveCheckBox, "span");
        }
        panel.revalidate();
        panel.repaint();
    }
}
