package inkstack.scenegraph.asset;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.palette.PaletteLink;
import inkstack.io.core.LoadedSprite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** Caches the assets of one or more scenes by path. A file that cannot be read gives an asset with an error, not an exception. */
public final class AssetLibrary {
    private final AssetLoader loader;
    private final Map<String, SpriteAsset> sprites = new LinkedHashMap<>();
    private final Map<String, MeshAsset> meshes = new LinkedHashMap<>();

    /** By the path of each linked sprite that was read from a file, the path of its shared palette. */
    private final Map<String, String> palettePathsBySprite = new HashMap<>();

    private final ObjParser objParser;
    private final SpriteAsset placeholder = new SpriteAsset("");
    private int version;

    public AssetLibrary(AssetLoader loader) {
        this.loader = loader;
        objParser = new ObjParser(loader);
    }

    /** Returns the same object for the same file, across edits and reloads. Loads it on the first call. */
    public SpriteAsset getSprite(String path) {
        SpriteAsset cached = sprites.get(path);
        return cached != null
                ? cached
                : sprites.computeIfAbsent(AssetPaths.normalize(path), key -> loadSprite(new SpriteAsset(key)));
    }

    /** Returns the same object until the OBJ file or one of its material files is reloaded. */
    public MeshAsset getMesh(String path) {
        MeshAsset cached = meshes.get(path);
        return cached != null ? cached : meshes.computeIfAbsent(AssetPaths.normalize(path), objParser::readMesh);
    }

    /** Returns the checkered sprite that replaces the source of an invalid node. */
    public SpriteAsset getPlaceholder() {
        return placeholder;
    }

    /** Shows {@code sprite} instead of the file's content until {@link #reload}. The file need not exist. */
    public void putSprite(String path, Sprite sprite) {
        palettePathsBySprite.remove(AssetPaths.normalize(path));
        if (sprites.computeIfAbsent(AssetPaths.normalize(path), SpriteAsset::new)
                .setSprite(sprite, List.of())) {
            version++;
        }
    }

    /** Reads a sprite, shared palette, OBJ or material file again. Does nothing for a path that is not in {@link #listPaths}. */
    public void reload(String path) {
        String key = AssetPaths.normalize(path);
        objParser.clearCache();
        SpriteAsset sprite = sprites.get(key);
        if (sprite != null) {
            loadSprite(sprite);
        }
        List<SpriteAsset> linkedSprites = sprites.values().stream()
                .filter(asset -> key.equals(palettePathsBySprite.get(asset.getPath())))
                .toList();
        linkedSprites.forEach(this::loadSprite);
        if (meshes.values().removeIf(mesh -> mesh.getFiles().contains(key))
                || sprite != null
                || !linkedSprites.isEmpty()) {
            version++;
        }
    }

    /** Returns a number that changes whenever a loaded asset does. */
    public int getVersion() {
        return version;
    }

    /** Returns the normalized path of each file that has been requested, missing ones included. */
    public SortedSet<String> listPaths() {
        SortedSet<String> paths = new TreeSet<>(sprites.keySet());
        paths.addAll(palettePathsBySprite.values());
        meshes.values().forEach(mesh -> paths.addAll(mesh.getFiles()));
        return paths;
    }

    /** Returns one line, starting with the path, for each loss of color and each OBJ texture that cannot be read. */
    public List<String> listWarnings() {
        List<String> warnings = new ArrayList<>();
        sprites.forEach((path, sprite) -> sprite.getWarnings().forEach(warning -> warnings.add(path + ": " + warning)));
        meshes.forEach((path, mesh) -> {
            for (MeshAsset.Material material : mesh.getMaterials()) {
                SpriteAsset texture = sprites.get(material.texturePath());
                if (texture != null && texture.getError() != null) {
                    warnings.add(path + ": material \"" + material.name() + "\" has no texture: " + texture.getError());
                }
            }
        });
        return warnings;
    }

    private SpriteAsset loadSprite(SpriteAsset asset) {
        try {
            LoadedSprite loaded = loader.loadSprite(asset.getPath());
            palettePathsBySprite.remove(asset.getPath());
            PaletteLink.find(loaded.sprite())
                    .ifPresent(link -> palettePathsBySprite.put(asset.getPath(), AssetPaths.normalize(link.file())));
            asset.setSprite(
                    loaded.sprite(),
                    loaded.fidelity() == LoadedSprite.Fidelity.REDUCED ? loaded.warnings() : List.of());
        } catch (InvalidRequestException exception) {
            asset.setError(String.valueOf(exception.getMessage()));
        }
        return asset;
    }
}
