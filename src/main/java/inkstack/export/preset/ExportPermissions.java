package inkstack.export.preset;

import inkstack.export.Sha256Digests;
import inkstack.export.sheet.SheetOptions;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.RealPaths;
import inkstack.util.Keyed;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The permissions that the user has granted to presets. They are stored in the user data directory, so a document
 * cannot supply its own, and they expire when the document moves or the preset's destination changes.
 */
public final class ExportPermissions {
    /** An action that requires permission. The constant names are part of the stored marker hash. */
    public enum Action implements Keyed {
        WRITE_OUTSIDE("WRITE_OUTSIDE"),
        RUN_ON_SAVE("RUN_ON_SAVE");

        private final String key;

        Action(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    /** Permission for one action by presets with one destination. */
    public record Permission(Action action, String exporterId, String outputTemplate, String dataTemplate) {
        public static Permission of(Action action, ExportPreset preset) {
            return new Permission(
                    action,
                    preset.kind(),
                    preset.output(),
                    preset.getOptionValues().get(SheetOptions.DATA));
        }
    }

    private final Path directory;

    /** Creates a store in {@code userDataDirectory}. */
    public ExportPermissions(Path userDataDirectory) {
        directory = userDataDirectory.resolve("consents");
    }

    public boolean isGranted(Path document, Permission permission) {
        return Files.exists(getMarkerPath(document, permission));
    }

    public void grant(Path document, Permission permission) {
        if (!isGranted(document, permission)) {
            AtomicFile.write(getMarkerPath(document, permission), new byte[0]);
        }
    }

    private Path getMarkerPath(Path document, Permission permission) {
        return directory.resolve(Sha256Digests.computeHex(String.join(
                "\0",
                RealPaths.of(document).toString(),
                permission.action.getKey(),
                permission.exporterId,
                permission.outputTemplate,
                permission.dataTemplate)));
    }
}
