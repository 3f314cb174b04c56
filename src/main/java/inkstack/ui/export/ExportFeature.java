package inkstack.ui.export;

import inkstack.document.InvalidRequestException;
import inkstack.editor.Command;
import inkstack.editor.CommandRegistry;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.MenuPosition;
import inkstack.editor.MenuPosition.Menu;
import inkstack.editor.ObservableProperty;
import inkstack.editor.SceneDocument;
import inkstack.editor.export.DocumentExportState;
import inkstack.editor.export.ExportService;
import inkstack.editor.export.ProjectExportService;
import inkstack.editor.files.DocumentSource;
import inkstack.export.Exporter;
import inkstack.export.preset.ExportPreset;
import inkstack.export.preset.ProjectFile;
import inkstack.export.registry.ExporterRegistry;
import inkstack.ui.widgets.Workbench;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Installs the export, repeat export and sprite sheet import commands. */
public final class ExportFeature {
    private static final int IMPORT_GROUP = 30;
    private static final int EXPORT_GROUP = 40;
    private static final int STACK_EXPORT_GROUP = 60;
    private static final int TILES_EXPORT_GROUP = 70;

    private final Workbench workbench;
    private final Editor editor;
    private final ExportService exportService;
    private final ProjectExportService projectService;

    private ExportFeature(Workbench workbench) {
        this.workbench = workbench;
        editor = workbench.getEditor();
        exportService = new ExportService(editor, new ExportPrompts(workbench));
        projectService = new ProjectExportService(editor, new ExportPrompts(workbench));
    }

    public static void install(Workbench workbench) {
        ExportFeature feature = new ExportFeature(workbench);
        feature.addImportCommands();
        feature.addExportCommands();
        feature.addProjectCommands();
        Editor editor = workbench.getEditor();
        // Deferred, because the export may open a modal dialog while the save listeners are still being notified.
        editor.onDocumentSaved(document -> {
            if (document instanceof EditorDocument spriteDocument
                    && editor.getDocuments().contains(spriteDocument)) {
                editor.getEventThread().execute(() -> feature.exportService.runOnSavePresets(spriteDocument));
            }
        });
    }

    private void addImportCommands() {
        workbench
                .getCommands()
                .add(Command.of("import.sheet", "Import Sprite Sheet…", () -> new SheetImporter(workbench).importFile())
                        .setShortcuts("ctrl I")
                        .allowWithoutDocument()
                        .setMenuPosition(Menu.FILE.getGroupPosition(IMPORT_GROUP)));
        workbench
                .getCommands()
                .add(Command.of("import.cut", "Split into Frames…", () -> new SheetImporter(workbench).importDocument())
                        .setEnabledCondition(document -> document.getSprite().getFrameCount() == 1)
                        .setMenuPosition(Menu.FILE.getGroupPosition(IMPORT_GROUP)));
    }

    private void addProjectCommands() {
        addProjectCommand(
                "project.exports",
                "Project Exports…",
                file -> new ExportDialog(workbench, editor.getDocument(), exportService, projectService)
                        .showProjectExports(file));
        addProjectCommand("project.build", "Build Project", file -> {
            if (Files.notExists(file)) {
                throw new InvalidRequestException(
                        "the project has no exports yet; add one with File › Project › Project Exports");
            }
            projectService.buildExports(file, _ -> true);
        });
    }

    /** {@code action} receives the project file of the open project, which may not exist. */
    private void addProjectCommand(String id, String label, Consumer<Path> action) {
        ObservableProperty<Optional<Path>> directory = editor.getProjectDirectory();
        editor.getCommands()
                .add(Command.of(
                                id,
                                label,
                                () -> action.accept(
                                        directory.get().orElseThrow().resolve(ProjectFile.FILE_NAME)))
                        .setEnabledCondition(() -> directory.get().isPresent())
                        .allowWithoutDocument()
                        .setMenuPosition(
                                Menu.FILE.getSubmenuPosition(12, "Project").withOrder(2)));
    }

    private void addExportCommands() {
        CommandRegistry commands = workbench.getCommands();
        MenuPosition menuPosition = Menu.FILE.getGroupPosition(EXPORT_GROUP);
        commands.add(Command.of("export.dialog", "Export…", this::exportActiveDocument)
                .allowAnyDocument()
                .setShortcuts("ctrl E")
                .setMenuPosition(menuPosition));
        for (Exporter exporter : ExporterRegistry.getAll()) {
            commands.add(Command.of(
                            "export.as." + exporter.getId(),
                            exporter.getTitle() + "…",
                            document -> openDialog(document, exporter))
                    .setMenuPosition(Menu.FILE.getSubmenuPosition(EXPORT_GROUP, "Export As")));
        }
        commands.add(Command.of("export.repeat", "Repeat Export", this::repeatExport)
                .setShortcuts("ctrl shift X")
                .setMenuPosition(menuPosition));
        commands.add(Command.of(
                        "export.all",
                        "Export All Presets",
                        document -> runPresets(document, ExportPreset.readAll(document.getSprite())))
                .setEnabledCondition(
                        document -> !ExportPreset.readAll(document.getSprite()).isEmpty())
                .setMenuPosition(menuPosition));
        addToStackMenu("slices", "Export Slice Sheet…");
        addToStackMenu("turntable", "Export Turntable Sheet…");
        addToStackMenu("turntable-gif", "Export Turntable GIF…");
        addToStackMenu("vox", "Export .vox…");
        addToStackMenu("glb", "Export 3D Model…");
        commands.add(Command.of(
                        "tiles.export",
                        "Export for Tiled…",
                        document -> openDialog(document, ExporterRegistry.getById("tiled")))
                .setEnabledCondition(
                        document -> !document.getSprite().tilesets().isEmpty())
                .setMenuPosition(Menu.TILES.getGroupPosition(TILES_EXPORT_GROUP)));
    }

    private void addToStackMenu(String exporterId, String label) {
        workbench
                .getCommands()
                .add(Command.of(
                                "stack.export." + exporterId,
                                label,
                                document -> openDialog(document, ExporterRegistry.getById(exporterId)))
                        .setMenuPosition(Menu.STACK.getSubmenuPosition(STACK_EXPORT_GROUP, "Export")));
    }

    /** A scene has no presets, so its export is stored in the project file. */
    private void exportActiveDocument() {
        if (editor.getActiveDocument() instanceof SceneDocument scene) {
            Path sceneFile = DocumentSource.of(scene)
                    .orElseThrow(() -> new InvalidRequestException("the scene has no file; save it, and export again"))
                    .path()
                    .normalize();
            new ExportDialog(workbench, editor.getDocument(), exportService, projectService)
                    .showSceneExport(projectService.findProjectFile(scene).orElseThrow(), sceneFile);
        } else {
            openDialog(editor.getDocument(), null);
        }
    }

    private void openDialog(EditorDocument document, @Nullable Exporter exporter) {
        new ExportDialog(workbench, document, exportService, projectService).showDialog(exporter);
    }

    private void repeatExport(EditorDocument document) {
        List<ExportPreset> presets = DocumentExportState.of(editor, document).getPresetsToRepeat();
        if (presets.isEmpty()) {
            openDialog(document, null);
        } else {
            runPresets(document, presets);
        }
    }

    private void runPresets(EditorDocument document, List<ExportPreset> presets) {
        document.commitTransaction();
        exportService.runPresets(document, presets);
    }
}
