package inkstack.export.preset;

import inkstack.document.InvalidRequestException;
import java.nio.file.Path;
import java.util.List;

/** A preset would write outside its project, and has no permission to do so. */
public final class OutsideProjectException extends InvalidRequestException {
    private static final long serialVersionUID = 1;

    private final transient ExportPreset preset;
    private final transient List<Path> files;

    OutsideProjectException(ExportPreset preset, ProjectDirectory project, List<Path> files) {
        super("“" + preset.name() + "” would write " + files.getFirst()
                + ", which is a protected file or outside the project in " + project.path()
                + "; add --trust to allow that");
        this.preset = preset;
        this.files = List.copyOf(files);
    }

    public ExportPreset getPreset() {
        return preset;
    }

    public List<Path> getFiles() {
        return files;
    }
}
