package inkstack.export;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.palette.PaletteLink;
import inkstack.io.SpriteFiles;
import inkstack.io.core.FileNames;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.PaletteLinkResolver;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.parameter.ParameterType;
import inkstack.scenegraph.asset.AssetLibrary;
import inkstack.scenegraph.asset.AssetLoader;
import inkstack.scenegraph.asset.MeshAsset;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Resolves the files that view settings refer to. Stored paths are relative to the directory of the subject's file. */
public final class RoleFileResolver {
    private final Path baseDirectory;
    private final Map<Path, Optional<Path>> textureByMesh = new ConcurrentHashMap<>();

    public RoleFileResolver(Path baseDirectory) {
        this.baseDirectory = baseDirectory;
    }

    public static RoleFileResolver forDocument(Path file) {
        return new RoleFileResolver(Objects.requireNonNull(file.toAbsolutePath().getParent()));
    }

    /**
     * Returns the path to store for a file: relative, with forward slashes, so that a project is portable between
     * machines.
     */
    public String toStoredPath(Path file) {
        return FileNames.relativizeFromDirectory(baseDirectory, file);
    }

    public Path resolve(String storedPath) {
        return baseDirectory
                .resolve(FileNames.parsePath(storedPath))
                .toAbsolutePath()
                .normalize();
    }

    /** Loads the sprite at a stored path. */
    public Sprite loadSprite(String storedPath, PaletteLinkResolver linkResolver, Consumer<String> warningSink) {
        Path file = resolve(storedPath);
        LoadedSprite loaded = SpriteFiles.open(file, linkResolver);
        loaded.warnings().forEach(warning -> warningSink.accept("in " + file.getFileName() + ", " + warning));
        return loaded.sprite();
    }

    /** Returns every file that the settings refer to, for all views. */
    List<Path> getReferencedFiles(ViewSettings settings) {
        List<Path> files = new ArrayList<>();
        var _ = mapPaths(settings, name -> {
            files.add(resolve(name));
            return name;
        });
        return files;
    }

    /**
     * Returns {@code sprite} as it is written to {@code file}: the paths of its reference image, shared palette and views' files,
     * which are absolute or relative to this directory, become relative to {@code file}.
     */
    public Sprite relocatePaths(Sprite sprite, Path file) {
        return mapPaths(sprite, name -> relocatePath(name, file));
    }

    /** Applies {@code mapper} to the paths of the sprite's reference image, shared palette and views' files. */
    public static Sprite mapPaths(Sprite sprite, UnaryOperator<String> mapper) {
        ViewSettings settings = sprite.getSetting(ViewSettings.SETTING);
        ViewSettings mapped = mapPaths(settings, mapper);
        return PaletteLink.mapPath(
                ReferenceImageSettings.mapPath(
                        mapped.equals(settings) ? sprite : sprite.withSetting(ViewSettings.SETTING, mapped), mapper),
                mapper);
    }

    private String relocatePath(String name, Path file) {
        try {
            return FileNames.relativizeFromFile(file, resolve(name));
        } catch (InvalidRequestException _) {
            // A path that is valid only on another system is preserved for that system.
            return name;
        }
    }

    /** Returns the settings with {@code mapper} applied to every file path. */
    public static ViewSettings mapPaths(ViewSettings settings, UnaryOperator<String> mapper) {
        ViewSettings newSettings = settings;
        for (var role : settings.roles().entrySet()) {
            newSettings = newSettings.withRole(role.getKey(), mapper.apply(role.getValue()));
        }
        for (ViewDefinition view : ViewRegistry.getAll()) {
            for (Parameter<?> control : view.getControls()) {
                ParameterTexts options = newSettings.getViewOptions(view);
                if (control.type() instanceof ParameterType.TextType text
                        && text.kind() == ParameterType.TextKind.FILE
                        && options.has(control)) {
                    newSettings = newSettings.withOptions(
                            view, options.withText(control, mapper.apply(options.getText(control))));
                }
            }
        }
        return newSettings;
    }

    /**
     * Returns the request with the sprites of its view's roles loaded and its other file paths made absolute.
     *
     * @param spriteLoader returns the sprite for a stored path, or null to use the scene's built-in asset
     */
    public PreviewRequest loadRoles(PreviewRequest request, Function<String, @Nullable Sprite> spriteLoader) {
        Map<SpriteRole, Sprite> roleSprites = new EnumMap<>(SpriteRole.class);
        ViewDefinition view = ViewRegistry.resolveView(request);
        ViewSettings resolved =
                mapPaths(request.settings(), name -> resolve(name).toString());
        ParameterTexts options = resolved.getViewOptions(view);
        for (SpriteRole role : request.subjectOnly()
                ? List.<SpriteRole>of()
                : request.isScene() ? List.of(SpriteRole.values()) : view.getRoles(options)) {
            Optional.ofNullable(request.settings().roles().get(role))
                    .or(() -> role == SpriteRole.SKIN ? findMeshTexture(view, options) : Optional.empty())
                    .map(spriteLoader)
                    .ifPresent(sprite -> roleSprites.put(role, sprite));
        }
        return request.withSettings(resolved).withRoleSprites(roleSprites);
    }

    private static Optional<Path> readTextureFile(Path objFile) {
        return new AssetLibrary(AssetLoader.ofDirectory(Path.of("")))
                .getMesh(objFile.toString()).getMaterials().stream()
                        .map(MeshAsset.Material::texturePath)
                        .filter(path -> !path.isEmpty())
                        .map(Path::of)
                        .filter(Files::isRegularFile)
                        .findFirst();
    }

    /** Returns the texture that the user's OBJ mesh refers to, if any. */
    private Optional<String> findMeshTexture(ViewDefinition view, ParameterTexts options) {
        return view.getControls().stream()
                .filter(control -> control.type() instanceof ParameterType.TextType file
                        && file.extension().equals("obj")
                        && options.has(control))
                .map(mesh -> Path.of(options.getText(mesh)))
                .findFirst()
                .flatMap(mesh -> textureByMesh.computeIfAbsent(mesh, RoleFileResolver::readTextureFile))
                .map(file -> file.toAbsolutePath().normalize().toString());
    }
}
