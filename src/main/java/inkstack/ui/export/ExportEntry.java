package inkstack.ui.export;

import inkstack.editor.ObservableProperty;
import inkstack.editor.export.ExportDefaults;
import inkstack.export.preset.ExportPreset;
import inkstack.export.preset.ProjectExport;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An element of the export dialog's list.
 *
 * @param projectExport the export that {@code preset} is part of; null unless {@code kind} is {@link Kind#PROJECT}
 */
record ExportEntry(
        Kind kind,
        ObservableProperty<ExportPreset> preset,
        @Nullable ObservableProperty<ProjectExport> projectExport) {
    /** Where the settings are stored. */
    enum Kind {
        ONE_OFF,
        DOCUMENT,
        PROJECT
    }

    static ExportEntry of(Kind kind, ExportPreset preset) {
        return new ExportEntry(kind, new ObservableProperty<>(preset), null);
    }

    static ExportEntry of(ProjectExport export) {
        ObservableProperty<ProjectExport> property = new ObservableProperty<>(export);
        return new ExportEntry(
                Kind.PROJECT,
                PresetForm.createLinkedProperty(property, ProjectExport::preset, ProjectExport::withPreset),
                property);
    }

    /** Returns the project export without its unused options. */
    Optional<ProjectExport> findProjectExport() {
        return Optional.ofNullable(projectExport)
                .map(property -> property.get().withPreset(ExportDefaults.removeUnusedOptions(preset.get())));
    }
}
