package inkstack.scenegraph.render;

import inkstack.raster.Projection;
import inkstack.scene.Camera;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.runtime.NodeInstance;

/** The cached geometry and bounds of one node, for one {@link NodeInstance#getDrawType draw type}. */
abstract sealed class NodeGeometry
        permits BackdropGeometry,
                BillboardGeometry,
                FloorGeometry,
                LightGeometry,
                LineGeometry,
                MeshGeometry,
                StackGeometry,
                TileMapGeometry {
    /** Which shadow map a static node is drawn into. */
    enum ShadowType {
        NONE,
        /** It shades everything. */
        SOLID,
        /** It shades everything but sprites. */
        SPRITE
    }

    final NodeInstance node;
    final NodeType type;
    final BoundingBox bounds = new BoundingBox();

    // The state of NodeIndex.
    int version = -1;
    int synchronizationNumber;
    boolean isIndexed;
    boolean isInTree;
    ShadowType shadowType = ShadowType.NONE;
    /** Whether a static node's shadow changes with the time or the camera. */
    boolean hasMovingShadow;

    boolean hasDropShadow;

    NodeGeometry(NodeInstance node) {
        this.node = node;
        type = node.getDrawType();
    }

    /** @param node must be {@link NodeInstance#isDrawn drawn}, so it is not a path */
    static NodeGeometry create(NodeInstance node) {
        return switch (node.getDrawType()) {
            case FLOOR -> new FloorGeometry(node);
            case TILEMAP -> new TileMapGeometry(node);
            case BILLBOARD -> new BillboardGeometry(node);
            case STACK -> new StackGeometry(node);
            case MESH, BOX -> new MeshGeometry(node);
            case LINE, PATH -> new LineGeometry(node);
            case LIGHT -> new LightGeometry(node);
            case BACKDROP -> new BackdropGeometry(node);
        };
    }

    /** Discards what depends on the node's definition or its assets. */
    void invalidate() {}

    /** Returns whether the node is ground, which {@link DrawContext#foldsGround} applies to. */
    boolean canFold() {
        return false;
    }

    /** Sets {@link #bounds} to contain everything that the node draws in {@code view}. {@code matrix} is scratch space. */
    final void updateBounds(Projection matrix, SceneCamera view) {
        double unitScale = view.getUnitScale();
        bounds.clear();
        addBounds(matrix, unitScale);
        if (view.getView() == ViewType.SIDE && canFold()) {
            ModelTransform.set(matrix, node, unitScale, node.getScale() * unitScale, node.getYaw(), 90, 0);
            bounds.addTransformed(node.getBounds(), matrix, getBoundsMargin(unitScale));
        }
    }

    void addBounds(Projection matrix, double unitScale) {
        ModelTransform.set(
                matrix, node, unitScale, node.getScale() * unitScale, node.getYaw(), node.getPitch(), node.getRoll());
        bounds.addTransformed(node.getBounds(), matrix, getBoundsMargin(unitScale));
    }

    /** Returns the engine units by which the drawing can exceed {@link NodeInstance#getBounds}. */
    double getBoundsMargin(double unitScale) {
        return 2.0 / Camera.PIXELS_PER_UNIT;
    }

    /** Returns the shadow type while the node casts a shadow. */
    ShadowType getCasterType() {
        return ShadowType.SOLID;
    }

    /** Returns whether {@link #draw} accesses the target only through the rasterizer, so that it can join a batch. */
    boolean usesOnlyRasterizer(SceneCamera view) {
        return false;
    }

    abstract void draw(DrawContext context);

    /** Call it after all nodes are drawn, and only if the node has a {@link inkstack.scenegraph.NodeProperties#DROP_SHADOW}. */
    void drawDropShadow(DrawContext context) {}
}
