package inkstack.editor.templates;

import inkstack.document.palette.SharedPalette;
import inkstack.document.palette.UnmatchedColors;
import inkstack.editor.export.ExportDefaults;
import inkstack.export.ExportOutput;
import inkstack.export.OutputTransaction;
import inkstack.export.PaletteLinkPlan;
import inkstack.export.PreviewSceneCopy;
import inkstack.export.preset.ProjectFile;
import inkstack.io.core.SharedPaletteFile;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.SampleScenes;
import inkstack.scenegraph.preview.ViewContext;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.util.ClasspathResources;
import inkstack.util.NameSuffixes;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The sample project: the village scene, a cast with a shared palette, and an export of the cast as an atlas. */
public final class SampleProject {
    private static final String NAME = "village";
    private static final List<String> ANIMAL_PATHS =
            List.of("village/cat.aseprite", "village/duck.aseprite", "village/hen.aseprite");

    private SampleProject() {}

    /** Writes the project to a new directory in {@code parentDirectory}, and returns the absolute path of its scene file. */
    public static Path writeProject(Path parentDirectory) {
        Path directory = parentDirectory
                .toAbsolutePath()
                .normalize()
                .resolve(NameSuffixes.findUnusedName(
                        NAME,
                        number -> NAME + "-" + number,
                        name -> Files.exists(parentDirectory.resolve(name), LinkOption.NOFOLLOW_LINKS)));
        Path castDirectory = directory.resolve("cast");
        Path heroFile = castDirectory.resolve("witch.aseprite");
        Map<String, Path> castFiles = new HashMap<>(Map.of(ViewContext.SUBJECT_PATH, heroFile));
        List<ExportOutput> outputs = new ArrayList<>();
        outputs.add(ExportOutput.ofBytes(
                heroFile, ClasspathResources.readBytes(SampleProject.class, "/samples/witch.aseprite")));
        for (String path : ANIMAL_PATHS) {
            Path file = castDirectory.resolve(Path.of(path).getFileName());
            castFiles.put(path, file);
            outputs.add(ExportOutput.ofBytes(file, SampleScenes.LOADER.readBytes(path)));
        }
        Path sceneFile = directory.resolve(NAME + SceneFile.EXTENSION);
        PreviewRequest request = PreviewRequest.of(SampleDocument.WITCH.load());
        outputs.addAll(
                PreviewSceneCopy.createOutputs(ViewRegistry.resolveView(request), request, castFiles, sceneFile));
        Path projectFile = directory.resolve(ProjectFile.FILE_NAME);
        outputs.add(ExportOutput.ofText(
                projectFile,
                ProjectFile.EMPTY
                        .withExports(List.of(ExportDefaults.createAtlasExport(projectFile, Optional.of(heroFile))))
                        .format()));
        OutputTransaction.write(outputs, List.of());
        PaletteLinkPlan.create(
                        castDirectory.resolve("cast" + SharedPaletteFile.EXTENSION),
                        SharedPalette.EMPTY,
                        castFiles.values().stream()
                                .sorted()
                                .map(PaletteLinkPlan.Source::read)
                                .toList(),
                        UnmatchedColors.ADD)
                .writeFiles();
        return sceneFile;
    }
}
