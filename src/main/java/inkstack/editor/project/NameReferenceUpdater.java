package inkstack.editor.project;

import inkstack.color.QuantizationOptions;
import inkstack.color.VariantSelector;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.export.ExportSelection;
import inkstack.export.preset.ProjectExport;
import inkstack.export.preset.ProjectFile;
import inkstack.io.SpriteFiles;
import inkstack.io.core.FileException;
import inkstack.io.core.PaletteLinkResolver;
import inkstack.io.core.ProjectFileScanner;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Applies renames to the names in scenes and project exports. A name changes only if none of the sprite files that it
 * applies to has it, and one has the new name. Used by one thread at a time.
 */
final class NameReferenceUpdater {
    private static final int MAX_READ_INPUT_COUNT = 1000;

    private static final Map<Parameter<String>, NameKind> KINDS_BY_PROPERTY = Map.of(
            SourceProperties.LAYER, NameKind.LAYER,
            SourceProperties.TAG, NameKind.TAG,
            SourceProperties.VARIANT, NameKind.VARIANT,
            SourceProperties.OUTFIT, NameKind.OUTFIT);

    record Rename(NameKind kind, String oldName, String newName) {
        /** Returns {@code reference} after this rename, which also applies to the segments of a layer path. */
        String applyTo(String reference) {
            if (reference.equals(oldName)) {
                return newName;
            }
            return kind == NameKind.LAYER
                    ? Stream.of(reference.split("/", -1))
                            .map(segment -> segment.equals(oldName) ? newName : segment)
                            .collect(Collectors.joining("/"))
                    : reference;
        }
    }

    private final List<Rename> renames;
    private final Map<String, Optional<Sprite>> spritesByPath = new HashMap<>();

    /** {@code renames} is in chronological order. */
    NameReferenceUpdater(List<Rename> renames) {
        this.renames = renames;
    }

    /** Rewrites the scenes and project files in {@code directory}, except {@code skippedFiles}, and returns those that changed. */
    List<Path> updateFiles(Path directory, Set<Path> skippedFiles, Consumer<String> errorHandler) {
        List<Path> updatedFiles = new ArrayList<>();
        for (Path file : ProjectFileScanner.findFiles(
                directory,
                path -> (SceneFile.isSceneFile(path) || ProjectFile.isProjectFile(path))
                        && !skippedFiles.contains(path),
                _ -> {},
                LinkOption.NOFOLLOW_LINKS)) {
            try {
                if (SceneFile.isSceneFile(file) ? updateSceneFile(file) : updateProjectFile(file)) {
                    updatedFiles.add(file);
                }
            } catch (InvalidRequestException failure) {
                errorHandler.accept(
                        String.valueOf(FileException.wrap(file, failure).getMessage()));
            }
        }
        return updatedFiles;
    }

    /** Relative asset paths in {@code scene} start at the directory of {@code sceneFile}. */
    Scene updateScene(Scene scene, Path sceneFile) {
        Scene updated = scene.mapNodes(node -> {
            String source = node.get(SourceProperties.SOURCE);
            SceneNode updatedNode = node.withValues(updateSource(node.values(), source, sceneFile));
            return node.has(NodeProperties.MATERIALS)
                    ? updatedNode.with(
                            NodeProperties.MATERIALS,
                            node.get(NodeProperties.MATERIALS).stream()
                                    .map(material -> updateSource(material, source, sceneFile))
                                    .toList())
                    : updatedNode;
        });
        UnaryOperator<ParameterValues> updateEnvironment = environment -> updateProperty(
                environment,
                EnvironmentProperties.VARIANT,
                NameKind.VARIANT,
                () -> readSprites(scene.listFiles(), sceneFile));
        if (scene.getValues().has(SceneProperties.ENVIRONMENT)) {
            updated = updated.with(
                    SceneProperties.ENVIRONMENT, updateEnvironment.apply(scene.get(SceneProperties.ENVIRONMENT)));
        }
        return scene.getValues().has(SceneProperties.MOODS)
                ? updated.with(
                        SceneProperties.MOODS,
                        scene.get(SceneProperties.MOODS).stream()
                                .map(updateEnvironment)
                                .toList())
                : updated;
    }

    private boolean updateSceneFile(Path file) {
        Scene original = SceneFile.read(file);
        Scene updated = updateScene(original, file);
        if (updated.equals(original)) {
            return false;
        }
        SceneFile.write(file, updated);
        return true;
    }

    private boolean updateProjectFile(Path file) {
        ProjectFile original = ProjectFile.read(file);
        ProjectFile updated = original.withExports(original.exports().stream()
                .map(export -> updateExport(export, file))
                .toList());
        if (updated.equals(original)) {
            return false;
        }
        updated.write(file, original);
        return true;
    }

    private ProjectExport updateExport(ProjectExport export, Path projectFile) {
        Supplier<List<Sprite>> sprites = () -> export.readInputs(projectFile, MAX_READ_INPUT_COUNT);
        UnaryOperator<List<String>> updateLayers = names -> names.stream()
                .map(name -> updateName(NameKind.LAYER, name, sprites))
                .toList();
        ExportSelection selection = export.preset().subset();
        return export.withPreset(export.preset()
                .withSubset(selection
                        .withTag(updateName(NameKind.TAG, selection.tag(), sprites))
                        .withVariant(updateName(NameKind.VARIANT, selection.variant(), sprites))
                        .withOutfit(updateName(NameKind.OUTFIT, selection.outfit(), sprites))
                        .withLayers(updateLayers.apply(selection.layers()))
                        .withIgnoredLayers(updateLayers.apply(selection.ignoredLayers()))));
    }

    /** {@code values} are those of a node, or of a material, which uses {@code nodeSource} unless it has a source. */
    private ParameterValues updateSource(ParameterValues values, String nodeSource, Path sceneFile) {
        String source = values.has(SourceProperties.SOURCE) ? values.get(SourceProperties.SOURCE) : nodeSource;
        ParameterValues updated = values;
        for (Map.Entry<Parameter<String>, NameKind> entry : KINDS_BY_PROPERTY.entrySet()) {
            updated = updateProperty(
                    updated, entry.getKey(), entry.getValue(), () -> readSprites(List.of(source), sceneFile));
        }
        return updated;
    }

    private ParameterValues updateProperty(
            ParameterValues values, Parameter<String> property, NameKind kind, Supplier<List<Sprite>> sprites) {
        return values.has(property) ? values.with(property, updateName(kind, values.get(property), sprites)) : values;
    }

    /**
     * {@code name} may be a variant selector such as {@code Blue+Pale}, or a layer path such as {@code group/layer}. An
     * empty one selects nothing, even if a sprite has an unnamed element.
     */
    private String updateName(NameKind kind, String name, Supplier<List<Sprite>> sprites) {
        List<String> parts = kind == NameKind.VARIANT ? VariantSelector.parse(name) : List.of(name);
        if (name.isEmpty()
                || Stream.concat(Stream.of(name), parts.stream())
                        .allMatch(part -> listCandidates(kind, part).size() == 1)) {
            return name;
        }
        Set<String> existingNames = sprites.get().stream()
                .flatMap(sprite -> kind.listReferences(sprite).stream())
                .collect(Collectors.toSet());
        String newName = findCurrentName(kind, name, existingNames);
        List<String> newParts = parts.stream()
                .map(part -> findCurrentName(kind, part, existingNames))
                .toList();
        return existingNames.contains(newName) || newParts.equals(parts) ? newName : VariantSelector.format(newParts);
    }

    /** Returns the first of {@code existingNames} that {@code name} is, or was renamed to in any number of steps; otherwise {@code name}. */
    private String findCurrentName(NameKind kind, String name, Set<String> existingNames) {
        return listCandidates(kind, name).stream()
                .filter(existingNames::contains)
                .findFirst()
                .orElse(name);
    }

    /** Returns {@code name}, followed by each name that the renames lead to from it. */
    private Set<String> listCandidates(NameKind kind, String name) {
        Set<String> candidates = new LinkedHashSet<>(List.of(name));
        for (Rename rename : renames) {
            if (rename.kind() == kind) {
                candidates.addAll(candidates.stream().map(rename::applyTo).toList());
            }
        }
        return candidates;
    }

    /** Skips meshes, and files that cannot be read. */
    private List<Sprite> readSprites(Collection<String> paths, Path sceneFile) {
        return paths.stream()
                .map(path -> new File(path).isAbsolute()
                        ? path
                        : new File(sceneFile.toFile().getParentFile(), path.replace('\\', '/')).getPath())
                .flatMap(path -> spritesByPath.computeIfAbsent(path, NameReferenceUpdater::tryReadSprite).stream())
                .toList();
    }

    private static Optional<Sprite> tryReadSprite(String path) {
        try {
            return Optional.of(
                    SpriteFiles.openLazily(Path.of(path), QuantizationOptions.DEFAULT, PaletteLinkResolver.STORED)
                            .sprite());
        } catch (FileException | InvalidPathException _) {
            return Optional.empty();
        }
    }
}
