package inkstack.export.registry;

import inkstack.document.InvalidRequestException;
import inkstack.export.AnimationExporter;
import inkstack.export.AsepriteExporter;
import inkstack.export.Exporter;
import inkstack.export.OpenRasterExporter;
import inkstack.export.OutputPathTemplate;
import inkstack.export.PngExporter;
import inkstack.export.StillImageExporter;
import inkstack.export.ViewExporter;
import inkstack.export.console.ConsoleTileExporter;
import inkstack.export.console.Pico8CartridgeExporter;
import inkstack.export.mesh.MeshExporter;
import inkstack.export.sheet.SheetExporter;
import inkstack.export.sheet.TiledExporter;
import inkstack.export.stack.SliceSheetExporter;
import inkstack.export.stack.TurntableAnimationExporter;
import inkstack.export.stack.TurntableSheetExporter;
import inkstack.export.stack.VoxExporter;
import inkstack.io.core.FileNames;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The registry of all exporters, in the order of the export dialog. */
public final class ExporterRegistry {
    private ExporterRegistry() {}

    public static List<Exporter> getAll() {
        return List.of(
                new SheetExporter(),
                new PngExporter(),
                AnimationExporter.GIF,
                AnimationExporter.APNG,
                StillImageExporter.TGA,
                StillImageExporter.QOI,
                new OpenRasterExporter(),
                new TiledExporter(),
                new AsepriteExporter(),
                new SliceSheetExporter(),
                new TurntableSheetExporter(),
                new TurntableAnimationExporter(),
                new VoxExporter(),
                MeshExporter.GLB,
                MeshExporter.OBJ,
                new ViewExporter(),
                ConsoleTileExporter.NES,
                ConsoleTileExporter.GAME_BOY,
                ConsoleTileExporter.SNES,
                ConsoleTileExporter.GENESIS,
                new Pico8CartridgeExporter());
    }

    public static List<String> getIds() {
        return getAll().stream().map(Exporter::getId).toList();
    }

    public static Optional<Exporter> findById(String id) {
        return getAll().stream().filter(exporter -> exporter.getId().equals(id)).findFirst();
    }

    public static Exporter getById(String id) {
        return findById(id)
                .orElseThrow(() -> new InvalidRequestException(
                        "unknown export type “" + id + "”; expected one of " + String.join(", ", getIds())));
    }

    /** Returns the exporter for the template's file extension. */
    public static Exporter getByExtension(OutputPathTemplate pathTemplate) {
        return getByExtension(pathTemplate.text());
    }

    /** Returns the exporter for the extension of {@code path}. */
    public static Exporter getByExtension(String path) {
        String extension = FileNames.getExtension(path);
        // Checks the common formats first, so that converting a small file does not load every exporter class.
        for (Exporter exporter : List.of(new PngExporter(), AnimationExporter.GIF, new AsepriteExporter())) {
            if (exporter.getExtensions().contains(extension)) {
                return exporter;
            }
        }
        for (Exporter exporter : getAll()) {
            if (exporter.getExtensions().contains(extension)) {
                return exporter;
            }
        }
        throw new InvalidRequestException(path + ": unsupported output extension “" + extension + "”; expected one of ."
                + getAll().stream()
                        .flatMap(exporter -> exporter.getExtensions().stream())
                        .collect(Collectors.joining(", .")));
    }
}
