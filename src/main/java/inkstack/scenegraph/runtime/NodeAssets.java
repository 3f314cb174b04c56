package inkstack.scenegraph.runtime;

import inkstack.parameter.ParameterValues;
import inkstack.parameter.Size;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.scenegraph.MaterialProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.asset.MeshAsset;
import inkstack.scenegraph.asset.SpriteAsset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The validated assets of one node. It is replaced when the node, one of its assets, the world scale or the environment's variant changes. */
final class NodeAssets {

    final NodeType drawType;
    final @Nullable String error;
    final MaterialInstance material;
    final List<MaterialInstance> materials;
    final @Nullable MeshAsset mesh;
    final @Nullable TileMapCells tileMap;

    /** False for a node that needs a source and has none, such as an empty slot. */
    final boolean hasContent;

    private final SceneWorld world;
    private final SceneNode node;

    /** The version of each sprite that was read, valid or not. */
    private final Map<SpriteAsset, Integer> spriteVersions = new HashMap<>();

    private @Nullable MeshAsset sourceMesh;
    private final NodeValidator validator;

    NodeAssets(SceneWorld world, SceneNode node) {
        this.world = world;
        this.node = node;
        validator = new NodeValidator(node);
        NodeType type = node.type();
        String source = node.get(SourceProperties.SOURCE);
        Size cellSize = type == NodeType.TILEMAP ? node.get(NodeProperties.TILE_SIZE) : node.get(NodeProperties.SLICES);
        MaterialInstance mainMaterial = resolveSource(node.values(), type == NodeType.MESH ? "" : source, cellSize, "");
        List<MaterialInstance> namedMaterials = new ArrayList<>();
        if (type == NodeType.MESH && !source.isEmpty()) {
            MeshAsset loadedMesh = world.getAssets().getMesh(source);
            sourceMesh = loadedMesh;
            validator.reportError("source", loadedMesh.getError());
            loadedMesh.getMaterials().forEach(definition -> namedMaterials.add(resolveMeshMaterial(definition)));
        } else {
            for (int index = 0; index < node.get(NodeProperties.MATERIALS).size(); index++) {
                ParameterValues values = node.get(NodeProperties.MATERIALS).get(index);
                String ownSource = values.get(SourceProperties.SOURCE);
                boolean inheritsSource = ownSource.isEmpty() && !values.has(MaterialProperties.COLOR);
                namedMaterials.add(resolveSource(
                        values, inheritsSource ? source : ownSource, Size.NONE, "materials[" + index + "]."));
            }
        }
        if (type == NodeType.TILEMAP && mainMaterial.hasSprite()) {
            int tileCount = mainMaterial.getFrames().getImage(0).getCellCount();
            validator.validateTiles(NodeProperties.TILES, tileCount);
            validator.validateTiles(NodeProperties.SIDES, tileCount);
        }
        error = validator.getError();
        boolean isValid = error == null;
        material = isValid
                ? mainMaterial
                : new MaterialInstance(
                        ParameterValues.of(SourceProperties.SCHEMA),
                        world.getAssets().getPlaceholder(),
                        Size.NONE,
                        "",
                        world.getClock(),
                        0);
        materials = isValid ? List.copyOf(namedMaterials) : List.of();
        double fitSize = node.get(NodeProperties.FIT_SIZE);
        mesh = !isValid || sourceMesh == null ? null : fitSize > 0 ? sourceMesh.fitToSize(fitSize) : sourceMesh;
        tileMap = isValid && type == NodeType.TILEMAP && material.hasSprite()
                ? new TileMapCells(node, material.getFrames(), world.getTexelsPerUnit())
                : null;
        boolean isStack = material.hasSprite()
                && MaterialInstance.isStack(node.values(), material.getAsset().getSprite());
        drawType = !isValid ? NodeType.BILLBOARD : isStack ? NodeType.STACK : type;
        hasContent = switch (type) {
            case BOX, LINE, LIGHT -> true;
            case PATH -> false;
            case FLOOR -> !source.isEmpty() || node.has(NodeProperties.COLOR);
            case TILEMAP, BILLBOARD, STACK, MESH, BACKDROP -> !source.isEmpty();
        };
    }

    boolean isOutdated() {
        for (Map.Entry<SpriteAsset, Integer> entry : spriteVersions.entrySet()) {
            if (entry.getKey().getVersion() != entry.getValue()) {
                return true;
            }
        }
        return sourceMesh != null && !sourceMesh.equals(world.getAssets().getMesh(node.get(SourceProperties.SOURCE)));
    }

    /** Applies the node's material of the same name, or else its unnamed one, over the MTL file's definition. */
    private MaterialInstance resolveMeshMaterial(MeshAsset.Material definition) {
        List<ParameterValues> overrides = node.get(NodeProperties.MATERIALS);
        List<String> names = overrides.stream()
                .map(override -> override.get(MaterialProperties.NAME))
                .toList();
        int index = names.indexOf(names.contains(definition.name()) ? definition.name() : "");
        ParameterValues override = index < 0 ? ParameterValues.of(MaterialProperties.SCHEMA) : overrides.get(index);
        String source = override.get(SourceProperties.SOURCE);
        if (source.isEmpty()
                && !override.has(MaterialProperties.COLOR)
                && !definition.texturePath().isEmpty()
                && getSprite(definition.texturePath()).getError() == null) {
            source = definition.texturePath();
        }
        ParameterValues values = ParameterValues.of(MaterialProperties.SCHEMA)
                .with(MaterialProperties.COLOR, definition.color())
                .withOverrides(override)
                .with(MaterialProperties.NAME, definition.name());
        return resolveSource(values, source, Size.NONE, "materials[" + index + "].");
    }

    private MaterialInstance resolveSource(ParameterValues values, String source, Size cellSize, String fieldPrefix) {
        SpriteAsset asset = source.isEmpty() ? null : getSprite(source);
        if (asset != null) {
            validator.reportError(fieldPrefix + "source", asset.getError());
            validator.validateSource(values, asset, cellSize, fieldPrefix);
        }
        String variant = values.get(SourceProperties.VARIANT);
        return new MaterialInstance(
                values,
                validator.getError() == null ? asset : null,
                cellSize,
                values.has(SourceProperties.VARIANT)
                        ? variant
                        : world.getEnvironment().get(EnvironmentProperties.VARIANT),
                world.getClock(),
                node.get(NodeProperties.TIME_OFFSET));
    }

    private SpriteAsset getSprite(String path) {
        SpriteAsset asset = world.getAssets().getSprite(path);
        spriteVersions.put(asset, asset.getVersion());
        return asset;
    }
}
