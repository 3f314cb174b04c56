package inkstack.modeling.mesh;

import inkstack.document.InvalidRequestException;
import inkstack.io.encode.EncodableImage;
import inkstack.modeling.mesh.MeshPrimitive.Vertex;
import inkstack.raster.Texture;
import inkstack.scene.Billboard;
import inkstack.scene.BillboardMode;
import inkstack.scene.Camera;
import inkstack.scene.Mesh;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.asset.Bounds;
import inkstack.scenegraph.render.NodeMeshes;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Converts the drawn nodes of a scene to meshes, as they are at the world's current time. */
public final class SceneMesher {
    /** World units by which a repeating floor exceeds the other nodes. */
    private static final double FLOOR_MARGIN = 4;

    private final SceneWorld world;
    private final double cameraYaw;

    /** The mesh's units per world unit. */
    private final double unitScale;

    private final Map<NodePrimitives.TextureKey, EncodableImage> imageCache = new HashMap<>();

    /** The meshes that several nodes may share, by everything that they depend on. */
    private final Map<List<?>, List<MeshPrimitive>> sharedMeshes = new HashMap<>();

    private SceneMesher(SceneWorld world) {
        this.world = world;
        cameraYaw = world.getCamera().getViewYaw();
        unitScale = world.getTexelsPerUnit() / (double) Camera.PIXELS_PER_UNIT;
    }

    /**
     * Returns one node for each drawn node that has a surface. A billboard is a quad that faces the scene's camera.
     *
     * @param warningSink receives a message that names the kinds of node that were left out
     * @throws InvalidRequestException if no node has a surface, or one is too large
     */
    public static List<MeshNode> buildNodes(SceneWorld world, Consumer<String> warningSink) {
        SceneMesher mesher = new SceneMesher(world);
        List<MeshNode> nodes = new ArrayList<>();
        Set<NodeType> omittedTypes = EnumSet.noneOf(NodeType.class);
        for (NodeInstance node :
                world.getNodes().stream().filter(NodeInstance::isDrawn).toList()) {
            List<MeshPrimitive> primitives = switch (node.getDrawType()) {
                case STACK -> mesher.buildStack(node);
                case BILLBOARD -> mesher.buildBillboard(node);
                case FLOOR -> mesher.buildFloor(node);
                case TILEMAP -> TileMapMesher.buildMesh(node, mesher.createPrimitives(node), mesher.unitScale);
                case MESH, BOX -> mesher.buildSolid(node);
                case LINE, PATH, LIGHT, BACKDROP -> {
                    omittedTypes.add(node.getDrawType());
                    yield List.of();
                }
            };
            if (!primitives.isEmpty()) {
                String name = node.getName().isEmpty()
                        ? node.getDrawType().getKey() + "-" + (nodes.size() + 1)
                        : node.getName();
                nodes.add(new MeshNode(
                        name,
                        primitives,
                        new Vector3d(node.getX(), node.getY(), node.getZ()).mul(mesher.unitScale),
                        mesher.computeRotation(node)));
            }
        }
        if (nodes.isEmpty()) {
            throw new InvalidRequestException("the scene has no visible node with a surface");
        }
        if (!omittedTypes.isEmpty()) {
            warningSink.accept("nodes without a surface were left out: "
                    + omittedTypes.stream().map(NodeType::getKey).collect(Collectors.joining(", ")));
        }
        return nodes;
    }

    private Quaterniond computeRotation(NodeInstance node) {
        boolean isGround = node.getDrawType() == NodeType.FLOOR || node.getDrawType() == NodeType.TILEMAP;
        boolean isBillboard = node.getDrawType() == NodeType.BILLBOARD;
        return new Quaterniond()
                .rotationYXZ(
                        Math.toRadians(
                                isBillboard && node.get(NodeProperties.BILLBOARD_MODE) != BillboardMode.FIXED
                                        ? cameraYaw
                                        : node.getYaw()),
                        Math.toRadians(isGround || isBillboard ? 0 : node.getPitch()),
                        Math.toRadians(isGround ? 0 : node.getRoll()))
                .normalize();
    }

    private NodePrimitives createPrimitives(NodeInstance node) {
        return new NodePrimitives(node, imageCache);
    }

    private List<MeshPrimitive> buildStack(NodeInstance node) {
        MaterialInstance material = node.getMaterial();
        StackMesher.Placement placement = new StackMesher.Placement(
                node.getAnchorX(),
                node.getAnchorY(),
                node.getScale() / Camera.PIXELS_PER_UNIT,
                node.get(NodeProperties.SPACING));
        boolean unlit = node.get(NodeProperties.UNLIT);
        return sharedMeshes.computeIfAbsent(
                List.of(material.getSlices(), material.getPalette(), placement, unlit),
                _ -> StackMesher.buildMesh(
                        material.getSlices(), material.getPalette().getPalette(), placement, unlit));
    }

    private List<MeshPrimitive> buildBillboard(NodeInstance node) {
        Billboard billboard = node.getBillboard(cameraYaw);
        double texelSize = node.getScale() / Camera.PIXELS_PER_UNIT;
        return sharedMeshes.computeIfAbsent(
                List.of(billboard, node.getMaterial().getPalette(), texelSize, node.get(NodeProperties.UNLIT)), _ -> {
                    double left = -billboard.anchorX() * texelSize;
                    double right = left + billboard.texture().getWidth() * texelSize;
                    double top = billboard.anchorY() * texelSize;
                    double bottom = top - billboard.texture().getHeight() * texelSize;
                    NodePrimitives primitives = createPrimitives(node);
                    primitives
                            .getPrimitive(node.getMaterial(), billboard.texture(), false, true)
                            .addPolygon(List.of(
                                    Vertex.of(left, top, 0, 0, 0),
                                    Vertex.of(left, bottom, 0, 0, 1),
                                    Vertex.of(right, bottom, 0, 1, 1),
                                    Vertex.of(right, top, 0, 1, 0)));
                    return primitives.toList();
                });
    }

    private List<MeshPrimitive> buildFloor(NodeInstance node) {
        Bounds area = node.getBounds();
        Bounds content = area.minX() < 0 ? computeContentBounds(node) : area;
        double left = Math.max(area.minX(), content.minX());
        double right = Math.min(area.maxX(), content.maxX());
        double back = area.minZ() < 0 ? content.minZ() : area.minZ();
        double front = area.minZ() < 0 ? content.maxZ() : area.maxZ();
        Texture texture = findTexture(node.getMaterial());
        double uPerUnit = texture == null ? 0 : (double) world.getTexelsPerUnit() / texture.getWidth();
        double vPerUnit = texture == null ? 0 : (double) world.getTexelsPerUnit() / texture.getHeight();
        double scale = node.getScale() * unitScale;
        NodePrimitives primitives = createPrimitives(node);
        primitives
                .getPrimitive(node.getMaterial(), texture, true, true)
                .addPolygon(Stream.of(
                                new Vector2d(left, front),
                                new Vector2d(right, front),
                                new Vector2d(right, back),
                                new Vector2d(left, back))
                        .map(corner -> Vertex.of(
                                corner.x * scale, 0, corner.y * scale, corner.x * uPerUnit, corner.y * vPerUnit))
                        .toList());
        return primitives.toList();
    }

    /** Returns, in the coordinates of a repeating {@code floor}, the extent of its first repeat and of all finite nodes, with a margin. */
    private Bounds computeContentBounds(NodeInstance floor) {
        Bounds content = new Bounds(
                0,
                0,
                0,
                floor.getBounds().maxX() + floor.getBounds().minX(),
                0,
                floor.getBounds().maxZ() + floor.getBounds().minZ());
        for (NodeInstance node : world.getNodes()) {
            Bounds bounds = node.getBounds();
            if (!node.isDrawn()
                    || node.getDrawType() == NodeType.BACKDROP
                    || (node.getDrawType() == NodeType.FLOOR && bounds.minX() < 0)) {
                continue;
            }
            for (int corner = 0; corner < 4; corner++) {
                Vector3d point = new Vector3d(
                                corner % 2 == 0 ? bounds.minX() : bounds.maxX(),
                                0,
                                corner < 2 ? bounds.minZ() : bounds.maxZ())
                        .mul(node.getScale())
                        .rotate(computeRotation(node))
                        .add(node.getX() - floor.getX(), 0, node.getZ() - floor.getZ())
                        .rotateY(Math.toRadians(-floor.getYaw()))
                        .div(floor.getScale());
                content = content.union(new Bounds(
                        point.x - FLOOR_MARGIN,
                        0,
                        point.z - FLOOR_MARGIN,
                        point.x + FLOOR_MARGIN,
                        0,
                        point.z + FLOOR_MARGIN));
            }
        }
        return content;
    }

    private List<MeshPrimitive> buildSolid(NodeInstance node) {
        Mesh mesh = NodeMeshes.buildMesh(node, unitScale);
        List<MaterialInstance> materials = NodeMeshes.listMaterials(node);
        NodePrimitives primitives = createPrimitives(node);
        double scale = node.getScale();
        for (int face = 0; face < mesh.getFaceCount(); face++) {
            MaterialInstance material = materials.get(mesh.getMaterial(face));
            Texture texture = findTexture(material);
            primitives
                    .getPrimitive(material, texture, true, mesh.isDoubleSided(face))
                    .addPolygon(
                            mesh.getFaceVertices(face, Objects.requireNonNullElse(texture, Texture.flat(0))).stream()
                                    .map(vertex -> Vertex.of(
                                            vertex[0] * scale,
                                            vertex[1] * scale,
                                            vertex[2] * scale,
                                            vertex[3],
                                            vertex[4]))
                                    .toList());
        }
        return primitives.toList();
    }

    /** Returns null for a flat color. */
    static @Nullable Texture findTexture(MaterialInstance material) {
        return material.hasSprite() ? material.getTexture() : null;
    }
}
