package inkstack.scenegraph.render;

import inkstack.raster.Texture;
import inkstack.scene.Mesh;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mesh node or a box. Its {@link Mesh} is in engine units, before the node's transform. */
final class MeshGeometry extends NodeGeometry {
    private @Nullable Mesh mesh;
    private List<MaterialInstance> materials = List.of();
    /** The surface code of each face's front and back at the rotation below; 0 until it is computed. */
    private byte[] surfaces = {};

    private double yaw;
    private double pitch;
    private double roll;

    MeshGeometry(NodeInstance node) {
        super(node);
    }

    @Override
    void invalidate() {
        mesh = null;
    }

    @Override
    double getBoundsMargin(double unitScale) {
        // A steep roof's overhang can reach below the base.
        double overhang = node.get(NodeProperties.ROOF_OVERHANG);
        double depth = node.get(NodeProperties.SIZE).z();
        double eaveDrop = depth > 0 ? 2 * overhang * node.get(NodeProperties.ROOF_HEIGHT) / depth : 0;
        return super.getBoundsMargin(unitScale)
                + Math.max(0, eaveDrop - node.get(NodeProperties.SIZE).y()) * node.getScale() * unitScale;
    }

    @Override
    boolean usesOnlyRasterizer(SceneCamera view) {
        return true;
    }

    @Override
    void draw(DrawContext context) {
        Mesh faces = prepareMesh(context);
        if (yaw != node.getYaw() || pitch != node.getPitch() || roll != node.getRoll()) {
            yaw = node.getYaw();
            pitch = node.getPitch();
            roll = node.getRoll();
            Arrays.fill(surfaces, (byte) 0);
        }
        context.setTransform(node, node.getScale(), yaw, pitch, roll);
        for (int face = 0; face < faces.getFaceCount(); face++) {
            if (!faces.isFaceVisible(context.culler, face)) {
                continue;
            }
            Texture texture = context.bindMaterial(node, materials.get(faces.getMaterial(face)));
            int side = faces.isFrontFacing(context.culler, face) ? 1 : -1;
            double normalX = side * faces.getNormal(face, 0);
            double normalY = side * faces.getNormal(face, 1);
            double normalZ = side * faces.getNormal(face, 2);
            int surfaceIndex = 2 * face + (side > 0 ? 0 : 1);
            if (surfaces[surfaceIndex] == 0 && context.pass == DrawContext.Pass.COLOR) {
                surfaces[surfaceIndex] = (byte) context.computeSurface(normalX, normalY, normalZ);
            }
            faces.drawFace(context.rasterizer, face, texture, context.applyUnlit(surfaces[surfaceIndex]));
            if (context.consumePolygonHit(normalX, normalY, normalZ)) {
                context.hit.setTexel(context.findHitTexel(texture.getWidth(), texture.getHeight()));
            }
        }
    }

    private Mesh prepareMesh(DrawContext context) {
        if (mesh == null) {
            double unitScale = context.view.getUnitScale();
            materials = NodeMeshes.listMaterials(node);
            mesh = type == NodeType.BOX ? BoxMeshes.buildMesh(node, unitScale) : context.cache.getMesh(node, unitScale);
            surfaces = new byte[2 * mesh.getFaceCount()];
        }
        return mesh;
    }
}
