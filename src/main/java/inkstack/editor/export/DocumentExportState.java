package inkstack.editor.export;

import inkstack.editor.DocumentLocal;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.files.DocumentSource;
import inkstack.editor.files.FileFingerprint;
import inkstack.editor.files.RecentFiles;
import inkstack.editor.files.SaveService;
import inkstack.export.preset.ExportPermissions;
import inkstack.export.preset.ExportPreset;
import inkstack.export.sheet.SheetOptions;
import inkstack.io.core.FileNames;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The export state of one open document: permissions, written files and the last one-off export. */
public final class DocumentExportState {
    private static final DocumentLocal<Optional<DocumentExportState>> STATE = new DocumentLocal<>(Optional::empty);

    private final Editor editor;
    private final EditorDocument document;
    private final ExportPermissions storedPermissions;
    /** Permissions granted in this session. They carry over to any file that the document is saved as. */
    private final Set<ExportPermissions.Permission> sessionPermissions = new HashSet<>();

    private final Map<Path, FileFingerprint> writtenFiles = new HashMap<>();
    private @Nullable Path selectedDirectory;
    private @Nullable Path requestedOutput;
    private @Nullable ExportPreset oneOffPreset;
    private boolean oneOffWasLast;
    private boolean declinedOnSave;

    private DocumentExportState(Editor editor, EditorDocument document) {
        this.editor = editor;
        this.document = document;
        storedPermissions = new ExportPermissions(editor.getUserDataDirectory());
    }

    public static DocumentExportState of(Editor editor, EditorDocument document) {
        if (STATE.get(document).isEmpty()) {
            STATE.set(document, Optional.of(new DocumentExportState(editor, document)));
        }
        return STATE.get(document).orElseThrow();
    }

    /**
     * Returns the file that provides the base directory and {@code {name}} for output patterns. An unsaved document
     * uses its suggested path.
     */
    public Path getBaseFile() {
        return DocumentSource.of(document)
                .map(DocumentSource::path)
                .or(document::getFile)
                .orElseGet(() -> Objects.requireNonNullElseGet(
                                selectedDirectory, new RecentFiles(editor.getPreferences())::getLastDirectory)
                        .resolve(SaveService.suggestSavePath(document)))
                .toAbsolutePath();
    }

    /**
     * Returns the output pattern for {@code selectedFile}. For a document with no file, also sets the base directory.
     */
    public String selectOutputFile(Path selectedFile) {
        selectedDirectory = selectedFile.getParent();
        return FileNames.relativizeFromFile(getBaseFile(), selectedFile);
    }

    /** Sets the output file that the export dialog starts with the next time it opens. */
    public void requestOutput(Path file) {
        requestedOutput = file;
    }

    /** Returns {@code preset} with the file from {@link #requestOutput}, if any, and clears that request. */
    public ExportPreset applyRequestedOutput(ExportPreset preset) {
        Path file = requestedOutput;
        requestedOutput = null;
        return file == null ? preset : preset.withOutput(selectOutputFile(file));
    }

    /** Returns the files of all open documents, which exports must not overwrite. */
    public List<Path> getSourceFiles() {
        return editor.getOpenDocuments().stream()
                .flatMap(openDocument -> Stream.concat(
                        DocumentSource.of(openDocument).map(DocumentSource::path).stream(),
                        openDocument.getFile().stream()))
                .toList();
    }

    /** Returns the settings of the last export that did not use a stored preset. */
    public Optional<ExportPreset> getOneOffPreset() {
        return Optional.ofNullable(oneOffPreset);
    }

    /**
     * Returns what the repeat command runs: the one-off export if it ran last or there are no presets, otherwise all
     * presets.
     */
    public List<ExportPreset> getPresetsToRepeat() {
        List<ExportPreset> presets = ExportPreset.readAll(document.getSprite());
        return oneOffPreset != null && (oneOffWasLast || presets.isEmpty()) ? List.of(oneOffPreset) : presets;
    }

    public void setOneOffPreset(ExportPreset settings) {
        oneOffPreset = settings;
        grantNewPermissions(List.of(settings), List.of());
    }

    /** Stores {@code presets} as one undo step, and grants permission for the settings that the user entered. */
    public void storePresets(List<ExportPreset> presets) {
        grantNewPermissions(presets, ExportPreset.readAll(document.getSprite()));
        oneOffWasLast = false;
        List<ExportPreset> portablePresets =
                presets.stream().map(this::withRelativeOutput).toList();
        document.editSprite("Export Presets", sprite -> ExportPreset.writeAll(sprite, portablePresets));
    }

    /** Makes an absolute output path relative, so that the preset is portable. Its permissions carry over. */
    private ExportPreset withRelativeOutput(ExportPreset preset) {
        if (DocumentSource.of(document).isEmpty() || !isPermitted(ExportPermissions.Action.WRITE_OUTSIDE, preset)) {
            return preset;
        }
        try {
            Path outputPath = Path.of(preset.output());
            ExportPreset relativePreset = outputPath.isAbsolute()
                    ? preset.withOutput(FileNames.relativizeFromFile(getBaseFile(), outputPath))
                    : preset;
            Arrays.stream(ExportPermissions.Action.values())
                    .filter(action -> isPermitted(action, preset))
                    .forEach(action -> grantPermission(action, relativePreset));
            return relativePreset;
        } catch (InvalidPathException _) {
            return preset;
        }
    }

    /**
     * Grants permissions for new destinations only. Editing another field of a preset loaded from the file permits
     * neither its destination nor running on save.
     */
    private void grantNewPermissions(List<ExportPreset> presets, List<ExportPreset> previousPresets) {
        for (ExportPermissions.Action action : ExportPermissions.Action.values()) {
            Predicate<ExportPreset> needsPermission =
                    preset -> action == ExportPermissions.Action.WRITE_OUTSIDE || preset.onSave();
            Set<String> untrustedDirectories = previousPresets.stream()
                    .filter(needsPermission)
                    .filter(preset -> !isPermitted(action, preset))
                    .flatMap(DocumentExportState::getOutputDirectories)
                    .collect(Collectors.toSet());
            presets.stream()
                    .filter(needsPermission)
                    .filter(preset -> getOutputDirectories(preset).noneMatch(untrustedDirectories::contains))
                    .forEach(preset -> grantPermission(action, preset));
        }
    }

    private static Stream<String> getOutputDirectories(ExportPreset preset) {
        return Stream.of(preset.output(), preset.getOptionValues().get(SheetOptions.DATA))
                .filter(pattern -> !pattern.isEmpty())
                .map(pattern -> pattern.substring(0, pattern.lastIndexOf('/') + 1));
    }

    boolean isPermitted(ExportPermissions.Action action, ExportPreset preset) {
        ExportPermissions.Permission permission = ExportPermissions.Permission.of(action, preset);
        if (!sessionPermissions.contains(permission) && storedPermissions.isGranted(getBaseFile(), permission)) {
            sessionPermissions.add(permission);
        }
        return sessionPermissions.contains(permission);
    }

    void grantPermission(ExportPermissions.Action action, ExportPreset preset) {
        sessionPermissions.add(ExportPermissions.Permission.of(action, preset));
    }

    /** Persists the permissions of the document's presets for its file. */
    void savePermissions() {
        for (ExportPreset preset : ExportPreset.readAll(document.getSprite())) {
            for (ExportPermissions.Action action : ExportPermissions.Action.values()) {
                if (isPermitted(action, preset)) {
                    document.getFile()
                            .ifPresent(file ->
                                    storedPermissions.grant(file, ExportPermissions.Permission.of(action, preset)));
                }
            }
        }
    }

    boolean hasDeclinedOnSave() {
        return declinedOnSave;
    }

    void declineOnSave() {
        declinedOnSave = true;
    }

    /** Returns a thread-safe test for the unmodified files that the document has exported since it was opened. */
    Predicate<Path> createOutputFilter() {
        Map<Path, FileFingerprint> fingerprints = Map.copyOf(writtenFiles);
        return path ->
                fingerprints.containsKey(path) && FileFingerprint.of(path).equals(fingerprints.get(path));
    }

    /** Whether {@code presets} are stored in a document that has a file, and not a one-off export. */
    boolean isStored(List<ExportPreset> presets) {
        return document.getFile().isPresent()
                && (oneOffPreset == null
                        || !presets.equals(List.of(oneOffPreset))
                        || ExportPreset.readAll(document.getSprite()).contains(oneOffPreset));
    }

    void recordExport(List<ExportPreset> presets, List<Path> paths) {
        oneOffWasLast = oneOffPreset != null && presets.equals(List.of(oneOffPreset));
        paths.forEach(path -> writtenFiles.put(path, FileFingerprint.of(path)));
        // A repeated export writes the same files, even if the last used directory has changed since.
        selectedDirectory = getBaseFile().getParent();
    }
}
