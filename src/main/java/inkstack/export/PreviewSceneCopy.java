package inkstack.export;

import inkstack.document.Sprite;
import inkstack.document.palette.PaletteLink;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.io.core.FileNames;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.asset.AssetLibrary;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSession;
import inkstack.scenegraph.preview.SampleScenes;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.runtime.SceneWorld;
import inkstack.util.NameSuffixes;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** Copies the built-in scene in which a view shows a sprite to a scene file and a new directory of assets. */
public final class PreviewSceneCopy {
    private PreviewSceneCopy() {}

    /**
     * Returns the files to write: {@code sceneFile}, and its assets in a new directory beside it.
     *
     * @param request its subject is a sprite
     * @param spriteFiles the user's files by the path under which the preview stores them, such as {@code <subject>};
     *     the scene refers to these instead of to a copy
     */
    public static List<ExportOutput> createOutputs(
            ViewDefinition view, PreviewRequest request, Map<String, Path> spriteFiles, Path sceneFile) {
        SceneWorld world = new PreviewSession(view)
                .loadWorld(request.withActiveSlice(-1)
                        .withFrame(request.frameIndex(), true)
                        .withFrameLocked(false));
        AssetLibrary assets = world.getAssets();
        // The preview selects the animation around the current frame, whereas a scene selects it by state.
        Scene scene = world.getScene()
                .mapNodes(node -> spriteFiles.containsKey(node.get(SourceProperties.SOURCE))
                        ? node.without(SourceProperties.TAG)
                        : node);
        Path assetDirectory = findUnusedDirectory(sceneFile);
        List<ExportOutput> outputs = new ArrayList<>();
        Map<String, Path> targets = new HashMap<>();
        for (String path : listAssetPaths(scene, assets)) {
            if (spriteFiles.containsKey(path)) {
                targets.put(path, spriteFiles.get(path));
            } else if (path.startsWith("<")) {
                Path target = assetDirectory.resolve(FileNames.sanitize(path.replaceAll("[<>]", "")) + ".aseprite");
                Sprite sprite = PaletteLink.mapPath(
                        assets.getSprite(path).getSprite(),
                        file -> FileNames.relativizeFromFile(target, Path.of(file)));
                outputs.add(ExportOutput.of(target, stream -> AsepriteWriter.write(sprite, stream)));
                targets.put(path, target);
            } else if (Path.of(path).isAbsolute()) {
                targets.put(path, Path.of(path));
            } else {
                Path target = assetDirectory.resolve(path);
                outputs.add(ExportOutput.ofBytes(target, SampleScenes.LOADER.readBytes(path)));
                targets.put(path, target);
            }
        }
        outputs.add(ExportOutput.ofText(
                sceneFile,
                SceneFile.format(scene.mapFiles(path -> FileNames.relativizeFromFile(
                        sceneFile, targets.getOrDefault(path, assetDirectory.resolve(path)))))));
        return outputs;
    }

    /** Returns the scene's files, and the material files and textures of its meshes. */
    private static SortedSet<String> listAssetPaths(Scene scene, AssetLibrary assets) {
        SortedSet<String> paths = new TreeSet<>(scene.listFiles());
        scene.getNodes().stream()
                .filter(node -> node.type() == NodeType.MESH
                        && !node.get(SourceProperties.SOURCE).isEmpty())
                .map(node -> assets.getMesh(node.get(SourceProperties.SOURCE)))
                .forEach(mesh -> {
                    paths.addAll(mesh.getFiles());
                    mesh.getMaterials().forEach(material -> paths.add(material.texturePath()));
                });
        paths.remove("");
        return paths;
    }

    private static Path findUnusedDirectory(Path sceneFile) {
        String name = String.valueOf(sceneFile.getFileName()).replaceFirst("(?i)(\\.scene)?\\.json$", "") + "-assets";
        return sceneFile.resolveSibling(NameSuffixes.findUnusedName(
                name,
                number -> name + "-" + number,
                candidate -> Files.exists(sceneFile.resolveSibling(candidate), LinkOption.NOFOLLOW_LINKS)));
    }
}
