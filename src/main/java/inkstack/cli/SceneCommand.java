package inkstack.cli;

import inkstack.document.InvalidRequestException;
import inkstack.export.ExportOutput;
import inkstack.export.OutputTransaction;
import inkstack.io.SpriteFiles;
import inkstack.io.core.FileNames;
import inkstack.io.core.LoadedSprite;
import inkstack.parameter.Parameter;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.preview.map.MapSceneBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code inkstack scene}: builds a scene file from a layered map. */
final class SceneCommand extends Subcommand {
    private final Parameter<Path> map =
            arguments.addPositional(CommandArguments.createPath("MAP"), "1", "A layered map.", null);
    private final Parameter<Path> hero =
            arguments.addOption(CommandArguments.createPath("hero"), "FILE", "The sprite that walks in the scene.");
    private final Parameter<String> output = arguments.addOutput(true, "The .scene.json file to write.");

    private final LinkOption link = new LinkOption(arguments);

    SceneCommand() {
        super("Build a scene from a layered map.");
    }

    @Override
    protected void run() {
        Path sceneFile = Path.of(arguments.get(output));
        if (!SceneFile.isSceneFile(sceneFile)) {
            throw new InvalidRequestException(
                    "invalid output " + sceneFile + "; expected a name that ends in " + SceneFile.EXTENSION);
        }
        Path mapFile = arguments.get(map);
        List<Path> inputFiles = new ArrayList<>(List.of(mapFile));
        LoadedSprite loaded = SpriteFiles.open(mapFile, link.getResolver());
        loaded.warnings().forEach(createWarningSink(mapFile));
        Scene scene = MapSceneBuilder.buildScene(loaded.sprite(), FileNames.relativizeFromFile(sceneFile, mapFile));
        if (arguments.has(hero)) {
            Path heroFile = arguments.get(hero);
            SpriteFiles.open(heroFile, link.getResolver()).warnings().forEach(createWarningSink(heroFile));
            inputFiles.add(heroFile);
            scene = scene.withSlot(MapSceneBuilder.HERO, FileNames.relativizeFromFile(sceneFile, heroFile));
        }
        OutputTransaction.write(List.of(ExportOutput.ofText(sceneFile, SceneFile.format(scene))), inputFiles);
    }
}
