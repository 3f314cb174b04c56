package inkstack.ui.export;

import com.formdev.flatlaf.util.UIScale;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.export.DocumentExportState;
import inkstack.editor.export.ExportDefaults;
import inkstack.editor.export.ExportService;
import inkstack.editor.export.ProjectExportService;
import inkstack.editor.files.DocumentSource;
import inkstack.export.Exporter;
import inkstack.export.mesh.MeshExporter;
import inkstack.export.preset.ExportPreset;
import inkstack.export.preset.ProjectExport;
import inkstack.export.preset.ProjectFile;
import inkstack.export.registry.ExporterRegistry;
import inkstack.io.core.FileException;
import inkstack.ui.export.ExportEntry.Kind;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.Icons;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.DefaultListCellRenderer;
import javax.swing.DefaultListModel;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/**
 * The export dialog: the document's presets, the project's exports, the settings of the selected one, and a live preview
 * of its output.
 */
final class ExportDialog {
    static final String TITLE = "Export";

    private static final int EXPORT_BUTTON_INDEX = 0;
    private static final int SAVE_PRESETS_BUTTON_INDEX = 1;

    /** The number of inputs whose tags, layers, variants and outfits the form offers. */
    private static final int MAX_READ_INPUT_COUNT = 40;

    private final Workbench workbench;
    private final ExportService exportService;
    private final ProjectExportService projectService;
    private final EditorDocument document;
    private final DocumentExportState exportState;
    /** The one-off export, then the stored presets, then the project's exports. */
    private final DefaultListModel<ExportEntry> entries = new DefaultListModel<>();

    private final JList<ExportEntry> presetList = Widgets.withName(new JList<>(entries), "Presets");
    private final JPanel settingsPanel = new JPanel(new MigLayout("insets 0 0 0 4, fillx", "[0:0:, grow, fill]"));
    private final ExportPreview preview;
    private final CoalescingExecutor inputReader;
    private final JButton removeButton =
            Widgets.createIconButton("trash", "Delete this preset", this::removeSelectedPreset);

    /** Null if the document has no project, or the project file is invalid. */
    private @Nullable Path projectFile;

    private ProjectFile originalProject = ProjectFile.EMPTY;
    private String projectErrorMessage = "";

    /** The sprites that the selected entry exports. Each entry's form has a property of its own. */
    private ObservableProperty<List<Sprite>> inputSprites = new ObservableProperty<>(List.of());

    /** {@code document} may be the editor's placeholder, if only {@link #showProjectExports} is called. */
    ExportDialog(
            Workbench workbench,
            EditorDocument document,
            ExportService exportService,
            ProjectExportService projectService) {
        this.workbench = workbench;
        this.exportService = exportService;
        this.projectService = projectService;
        this.document = document;
        exportState = DocumentExportState.of(workbench.getEditor(), document);
        preview = new ExportPreview(workbench.getEditor());
        inputReader = workbench.getEditor().createCoalescingExecutor("Export inputs");
    }

    /**
     * Opens the dialog on a one-off export with {@code exporter} or, if it is null, on what Repeat Export would run.
     */
    void showDialog(@Nullable Exporter exporter) {
        document.commitTransaction();
        Sprite sprite = document.getSprite();
        List<ExportPreset> originalPresets = ExportPreset.readAll(sprite);
        ExportPreset oneOff = exportState
                .getOneOffPreset()
                .filter(previous -> exporter == null || previous.kind().equals(exporter.getId()))
                .orElseGet(() -> ExportDefaults.createDefaultPreset(
                        exporter == null ? ExportDefaults.getDefaultExporter(sprite) : exporter,
                        sprite,
                        exportState.getBaseFile()));
        addEntry(ExportEntry.of(Kind.ONE_OFF, exportState.applyRequestedOutput(oneOff)));
        originalPresets.forEach(preset -> addEntry(ExportEntry.of(Kind.DOCUMENT, preset)));
        try {
            projectService.findProjectFile(document).ifPresent(this::readProject);
        } catch (FileException failure) {
            projectErrorMessage = ProjectFile.FILE_NAME + ": " + failure.getReason();
        }
        boolean repeatsPresets = exporter == null
                && !originalPresets.isEmpty()
                && exportState.getPresetsToRepeat().equals(originalPresets);
        showEntries(repeatsPresets ? 1 : 0);
    }

    /**
     * Opens the dialog with only the exports of {@code file}, or with a new one if it has none.
     *
     * @throws FileException if {@code file} is invalid
     */
    void showProjectExports(Path file) {
        readProject(file);
        if (entries.isEmpty()) {
            addEntry(ExportEntry.of(createAtlasExport(file)));
        }
        showEntries(0);
    }

    /**
     * Opens the dialog on the export of {@code file} that has {@code sceneFile} as an input, which is added if there is none.
     *
     * @throws FileException if {@code file} is invalid
     */
    void showSceneExport(Path file, Path sceneFile) {
        readProject(file);
        int index = IntStream.range(0, entries.size())
                .filter(candidate -> originalProject.exports().get(candidate).matchesInput(file, sceneFile))
                .filter(candidate -> ExporterRegistry.findById(
                                        entries.get(candidate).preset().get().kind())
                                .orElse(null)
                        instanceof MeshExporter)
                .findFirst()
                .orElse(entries.size());
        if (index == entries.size()) {
            addEntry(ExportEntry.of(ExportDefaults.createSceneExport(file, sceneFile)));
        }
        showEntries(index);
    }

    private void readProject(Path file) {
        originalProject = ProjectFile.readIfExists(file);
        projectFile = file;
        originalProject.exports().forEach(export -> addEntry(ExportEntry.of(export)));
    }

    private void showEntries(int selectedIndex) {
        JPanel content = createContent();
        presetList.setSelectedIndex(selectedIndex);
        preview.getWritableProperty()
                .onChange(() -> content.getRootPane()
                        .getDefaultButton()
                        .setEnabled(preview.getWritableProperty().get()));
        int buttonIndex;
        boolean shouldCommit;
        do {
            buttonIndex =
                    Dialogs.showOptionDialog(workbench.getWindow(), TITLE, content, "Export", "Keep Presets", "Cancel");
            shouldCommit = buttonIndex == EXPORT_BUTTON_INDEX || buttonIndex == SAVE_PRESETS_BUTTON_INDEX;
        } while (shouldCommit && !tryWriteProject());
        preview.cancelRequests();
        if (shouldCommit) {
            commitChanges(buttonIndex == EXPORT_BUTTON_INDEX);
        }
    }

    /** Writes the project file if its exports were edited. Shows an error and returns false on a failure. */
    private boolean tryWriteProject() {
        List<ProjectExport> exports = listEntries(Kind.PROJECT).stream()
                .flatMap(entry -> entry.findProjectExport().stream())
                .toList();
        List<ProjectExport> originalExports = originalProject.exports().stream()
                .flatMap(export -> ExportEntry.of(export).findProjectExport().stream())
                .toList();
        try {
            if (projectFile != null && !exports.equals(originalExports)) {
                originalProject.withExports(exports).write(projectFile, originalProject);
            }
            return true;
        } catch (InvalidRequestException failure) {
            Dialogs.showMessageDialog(workbench.getWindow(), "Exports Not Saved", String.valueOf(failure.getMessage()));
            return false;
        }
    }

    private void commitChanges(boolean shouldExport) {
        if (hasDocumentEntries()) {
            List<ExportPreset> originalPresets = ExportPreset.readAll(document.getSprite());
            exportState.storePresets(listPresets(Kind.DOCUMENT).stream()
                    .map(preset ->
                            originalPresets.contains(preset) ? preset : ExportDefaults.removeUnusedOptions(preset))
                    .toList());
        }
        if (!shouldExport) {
            return;
        }
        ExportEntry selected = presetList.getSelectedValue();
        ExportPreset selectedPreset =
                ExportDefaults.removeUnusedOptions(selected.preset().get());
        if (selected.kind() == Kind.ONE_OFF) {
            exportState.setOneOffPreset(selectedPreset);
        }
        if (selected.kind() == Kind.PROJECT) {
            Path file = Objects.requireNonNull(projectFile);
            ProjectExport export = ProjectFile.read(file)
                    .exports()
                    .get(listEntries(Kind.PROJECT).indexOf(selected));
            projectService.buildExports(file, export::equals);
        } else {
            exportService.runPresets(document, List.of(selectedPreset));
        }
    }

    private boolean hasDocumentEntries() {
        return !listEntries(Kind.ONE_OFF).isEmpty();
    }

    private JPanel createContent() {
        DefaultListCellRenderer labelRenderer = new DefaultListCellRenderer();
        presetList.setCellRenderer((owner, entry, index, selected, _) -> {
            String name = entry.kind() == Kind.ONE_OFF
                    ? "One-off export"
                    : entry.preset().get().name();
            labelRenderer.getListCellRendererComponent(owner, name, index, selected, false);
            labelRenderer.setIcon(entry.kind() == Kind.PROJECT ? Icons.getIcon("folder") : null);
            labelRenderer.setToolTipText(entry.kind() == Kind.PROJECT ? "Stored in " + projectFile : null);
            return labelRenderer;
        });
        presetList.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        presetList.setFixedCellHeight(UIScale.scale(26));
        presetList.setFixedCellWidth(UIScale.scale(100));
        presetList.addListSelectionListener(_ -> showSelectedPreset());
        JButton addButton =
                Widgets.withName(Widgets.createButton("New Preset", this::duplicateSelectedPreset), "New Preset");
        addButton.setToolTipText("Saves these settings in the document, for Repeat Export and “inkstack build”");
        addButton.setEnabled(hasDocumentEntries());
        JButton addProjectButton = Widgets.withName(
                Widgets.createButton("New Project Export", this::addProjectExport), "New Project Export");
        addProjectButton.setEnabled(projectFile != null);
        addProjectButton.setToolTipText(
                projectFile == null
                        ? "Needs an open project or a saved document"
                        : "An export of many files, such as an atlas of a directory, stored in " + projectFile);
        JPanel content = new JPanel(new MigLayout(
                "insets 0, fill, gap 16 6", "[160!, fill][440!, fill][grow, fill]", "[grow, fill, 545][][]"));
        content.add(Widgets.createScrollPane(presetList));
        content.add(Widgets.createScrollPane(settingsPanel), "spany 3, h 0:0:");
        content.add(preview.getPanel(), "spany 3, wrap");
        content.add(addButton, "split 2, growx");
        content.add(removeButton, "growx 0, gapleft 4, wrap");
        content.add(addProjectButton, "growx, wmin 0");
        if (!projectErrorMessage.isEmpty()) {
            JLabel errorLabel = Widgets.withName(new JLabel(projectErrorMessage), "Project error");
            errorLabel.setForeground(Theme.getErrorColor());
            content.add(errorLabel, "newline, span, wmin 0, w 0");
        }
        return content;
    }

    private void showSelectedPreset() {
        if (presetList.isSelectionEmpty()) {
            // Ctrl+click can clear the selection, but one entry must always be selected.
            SwingUtilities.invokeLater(() -> presetList.setSelectedIndex(Math.max(0, presetList.getSelectedIndex())));
            return;
        }
        ExportEntry entry = presetList.getSelectedValue();
        removeButton.setEnabled(entry.kind() != Kind.ONE_OFF && entries.size() > 1);
        inputSprites =
                new ObservableProperty<>(entry.kind() == Kind.PROJECT ? List.of() : List.of(document.getSprite()));
        settingsPanel.removeAll();
        settingsPanel.add(
                new PresetForm(
                                workbench,
                                document.getSprite(),
                                exportState,
                                entry,
                                entry.kind() == Kind.PROJECT ? projectFile : null,
                                inputSprites)
                        .getPanel(),
                "wmin 0, w 0");
        settingsPanel.revalidate();
        settingsPanel.repaint();
        updatePreview(entry);
    }

    private void updatePreview(ExportEntry entry) {
        ExportPreset preset = ExportDefaults.removeUnusedOptions(entry.preset().get());
        Optional<ProjectExport> export = entry.findProjectExport();
        Sprite sprite = document.getSprite();
        Path owner = export.isPresent() ? Objects.requireNonNull(projectFile) : exportState.getBaseFile();
        preview.requestPreview(
                warningSink -> export.isPresent()
                        ? export.get().planOutputs(owner, warningSink)
                        : preset.planOutputs(sprite, owner, warningSink),
                exportState.getSourceFiles());
        if (export.isPresent()) {
            ObservableProperty<List<Sprite>> sprites = inputSprites;
            // The preview reports invalid inputs.
            inputReader.submit(() -> export.get().readInputs(owner, MAX_READ_INPUT_COUNT), sprites::set, _ -> {});
        }
    }

    /** Inserts {@code entry} after the others of its kind. */
    private void addEntry(ExportEntry entry) {
        Objects.requireNonNullElse(entry.projectExport(), entry.preset()).onChange(() -> {
            presetList.repaint();
            updatePreview(entry);
        });
        entries.add(
                entries.size()
                        - (entry.kind() == Kind.PROJECT
                                ? 0
                                : listEntries(Kind.PROJECT).size()),
                entry);
    }

    private void addAndSelectEntry(ExportEntry entry) {
        addEntry(entry);
        presetList.setSelectedIndex(entries.indexOf(entry));
    }

    private void duplicateSelectedPreset() {
        ExportEntry selected = presetList.getSelectedValue();
        // The output of a project export is relative to another directory.
        ExportEntry original = selected.kind() == Kind.PROJECT ? entries.get(0) : selected;
        addAndSelectEntry(ExportEntry.of(
                Kind.DOCUMENT, ExportDefaults.duplicatePreset(original.preset().get(), listPresets(Kind.DOCUMENT))));
    }

    private void addProjectExport() {
        Path file = Objects.requireNonNull(projectFile);
        ExportEntry selected = presetList.getSelectedValue();
        ProjectExport export = DocumentSource.of(document)
                .filter(_ -> selected.kind() != Kind.PROJECT)
                .flatMap(source -> ExportDefaults.convertToProjectExport(
                        file, source.path(), selected.preset().get()))
                .orElseGet(() -> createAtlasExport(file));
        addAndSelectEntry(ExportEntry.of(
                export.withPreset(ExportDefaults.duplicatePreset(export.preset(), listPresets(Kind.PROJECT)))));
    }

    private ProjectExport createAtlasExport(Path file) {
        return ExportDefaults.createAtlasExport(
                file, DocumentSource.of(document).map(DocumentSource::path));
    }

    private void removeSelectedPreset() {
        int index = presetList.getSelectedIndex();
        presetList.setSelectedIndex(index == 0 ? 1 : index - 1);
        entries.remove(index);
        removeButton.setEnabled(removeButton.isEnabled() && entries.size() > 1);
    }

    private List<ExportEntry> listEntries(Kind kind) {
        return Collections.list(entries.elements()).stream()
                .filter(entry -> entry.kind() == kind)
                .toList();
    }

    private List<ExportPreset> listPresets(Kind kind) {
        return listEntries(kind).stream().map(entry -> entry.preset().get()).toList();
    }
}
