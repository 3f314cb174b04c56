package inkstack.scenegraph.render;

import inkstack.raster.Blitter;
import inkstack.raster.Framebuffer;
import inkstack.raster.FrustumCuller;
import inkstack.raster.Point;
import inkstack.raster.Projection;
import inkstack.raster.Rasterizer;
import inkstack.raster.Surface;
import inkstack.raster.Texture;
import inkstack.scene.BillboardLayout;
import inkstack.scene.Billboards;
import inkstack.scene.Camera;
import inkstack.scenegraph.MaterialProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The target, transform and material state with which nodes draw in one kind of pass. */
final class DrawContext {
    enum Pass {
        COLOR,
        SHADOW,
        /** Draws one node into a single pixel, to identify the surface there. */
        PICK
    }

    static final Texture FLAT_TEXTURE = Texture.flat(0);
    /** The tag of the pick pass's pixel until something is drawn on it. */
    private static final int UNWRITTEN_TAG = -1;

    final Pass pass;
    final SceneCamera view;
    final Camera camera;
    final BankedFrame frame;
    final GeometryCache cache;
    final Rasterizer rasterizer = new Rasterizer();
    /** In the coordinates of the current transform. */
    final FrustumCuller culler = new FrustumCuller();

    final Billboards billboards = new Billboards(rasterizer);
    final BillboardLayout layout = new BillboardLayout();
    final Blitter blitter = new Blitter();
    final SliceCompositor sliceCompositor = new SliceCompositor();
    final StackOutliner outliner = new StackOutliner();
    final DropShadows dropShadows = new DropShadows();
    final PickHit hit = new PickHit();
    /** From engine units to the target. */
    final Projection worldProjection = new Projection();
    /** From the node's own coordinates to the target. */
    final Projection localProjection = new Projection();

    Framebuffer target = new Framebuffer(1, 1);
    /** The lights of the frame; null except in the color pass. */
    @Nullable
    LightingPass lighting;

    /** See {@link SoftwareSceneRenderer#enableVoxelAxes}. */
    boolean writesVoxelAxes;

    /** The frame's pixel that is at (0, 0) of the target; 0 unless picking. */
    int originColumn;

    int originRow;
    /** In the shadow pass: the sun's yaw, and the engine y of the lowest surface, which has nothing to shade. */
    double sunYaw;

    double groundLevel;

    private final Projection model = new Projection();
    private double modelScale = 1;
    private int cullingLeft;
    private int cullingTop;
    private int cullingRight = Integer.MAX_VALUE;
    private int cullingBottom = Integer.MAX_VALUE;
    /** The materials that the current node has bound, with the tag and texture of each. */
    private @Nullable MaterialInstance[] materials = new MaterialInstance[1];

    private Texture[] textures = {FLAT_TEXTURE};
    private int[] tags = new int[1];
    private boolean[] unlitFlags = new boolean[1];
    private int materialCount;
    private int materialIndex;

    DrawContext(Pass pass, SceneCamera view, BankedFrame frame, GeometryCache cache) {
        this.pass = pass;
        this.view = view;
        this.frame = frame;
        this.cache = cache;
        camera = view.getCamera();
    }

    /** Starts a pass in which pixel (column, row) of {@code projection} is the first pixel of {@code newTarget}. */
    void begin(Framebuffer newTarget, Projection projection, int column, int row) {
        target = newTarget;
        originColumn = column;
        originRow = row;
        worldProjection.setTranslated(projection, -column, -row);
        billboards.begin(target, camera);
        layout.setCamera(camera);
        if (pass == Pass.PICK) {
            target.getTags()[0] = UNWRITTEN_TAG;
        }
    }

    void drawNode(NodeGeometry geometry) {
        unbindMaterials();
        geometry.draw(this);
    }

    /** Call it before binding the materials of another node. */
    void unbindMaterials() {
        Arrays.fill(materials, 0, materialCount, null);
        materialCount = 0;
        materialIndex = 0;
    }

    /** Aims the rasterizer and the culler at coordinates in which one unit is {@code scale} engine units. */
    void setTransform(NodeInstance node, double scale, double yaw, double pitch, double roll) {
        modelScale = scale;
        ModelTransform.set(model, node, view.getUnitScale(), scale, yaw, pitch, roll);
        localProjection.setComposition(model, worldProjection);
        rasterizer.aim(target, localProjection);
        culler.update(
                localProjection,
                cullingLeft,
                cullingTop,
                Math.min(cullingRight, target.getWidth()),
                Math.min(cullingBottom, target.getHeight()));
    }

    /** Lets subsequent nodes omit what is outside a rectangle of the target, given by its edges. */
    void setCullingArea(int left, int top, int right, int bottom) {
        cullingLeft = left;
        cullingTop = top;
        cullingRight = right;
        cullingBottom = bottom;
    }

    /** In a parallel view, moves the current transform's origin to a pixel corner, so that a moving node does not crawl. */
    void snapOrigin() {
        if (pass != Pass.SHADOW && !camera.getKind().isPerspective()) {
            double column = localProjection.get(Projection.X, 3);
            double row = localProjection.get(Projection.Y, 3);
            localProjection.setTranslated(
                    localProjection, Camera.snapToPixel(column) - column, Camera.snapToPixel(row) - row);
        }
    }

    /** Returns the pixels per unit of the current transform at the nearest point of a sphere in its coordinates. */
    double computePixelsPerUnit(double x, double y, double z, double radius) {
        if (pass == Pass.SHADOW) {
            return modelScale * worldProjection.get(Projection.X, 0);
        }
        double viewDepth = localProjection.transformComponent(Projection.W, x, y, z) - radius * modelScale;
        return modelScale
                * Camera.PIXELS_PER_UNIT
                * camera.getWorldScale(Math.max(camera.getNearDistance(), viewDepth));
    }

    /** Returns whether this pass can omit a horizontal face at height {@code y} of an upright transform. */
    boolean skipsGround(double y) {
        return pass == Pass.SHADOW && model.transformComponent(1, 0, y, 0) <= groundLevel;
    }

    /** Returns whether flat ground hangs down from its position, because the view would otherwise see it edge-on. */
    boolean foldsGround() {
        return pass != Pass.SHADOW && view.getView() == ViewType.SIDE;
    }

    /** Selects the palette bank of subsequent drawing, and returns the material's current texture. */
    Texture bindMaterial(NodeInstance node, MaterialInstance material) {
        if (materialIndex < materialCount && material.equals(materials[materialIndex])) {
            return textures[materialIndex];
        }
        materialIndex = 0;
        while (materialIndex < materialCount && !material.equals(materials[materialIndex])) {
            materialIndex++;
        }
        if (materialIndex == materialCount) {
            addMaterial(node, material);
        }
        switch (pass) {
            case COLOR -> frame.selectTag(tags[materialIndex]);
            case SHADOW ->
                target.setTag(
                        0,
                        frame.getBank(material, BankedFrame.findPalette(material))
                                .getTranslucentIndices());
            case PICK -> target.setTag(0, null);
        }
        return textures[materialIndex];
    }

    /** Returns {@code surface}, or {@link Surface#UNLIT} if the bound material or its node is unlit. */
    int applyUnlit(int surface) {
        return unlitFlags[materialIndex] ? Surface.UNLIT : surface;
    }

    /** Returns the {@link Surface} code of a normal in the current transform's coordinates. */
    int computeSurface(double x, double y, double z) {
        return Surface.fromNormal(rotate(0, x, y, z), rotate(1, x, y, z), rotate(2, x, y, z));
    }

    /** Returns whether this is the pick pass and its pixel has been drawn since the last call. {@link #hit} is then reset. */
    boolean consumeHit() {
        if (pass != Pass.PICK || target.getTags()[0] == UNWRITTEN_TAG) {
            return false;
        }
        target.getTags()[0] = UNWRITTEN_TAG;
        hit.reset(materials[materialIndex], target.getDepth(0, 0) + 0.5, camera);
        return true;
    }

    /** Like {@link #consumeHit}, after a polygon whose normal in the current transform's coordinates is given. */
    boolean consumePolygonHit(double x, double y, double z) {
        if (!consumeHit()) {
            return false;
        }
        setPolygonHit(x, y, z);
        return true;
    }

    /** Gives {@link #hit} the exact depth of the last polygon, and a normal in the current transform's coordinates. */
    void setPolygonHit(double x, double y, double z) {
        hit.depth = rasterizer.interpolateDepth(0, 0);
        hit.setNormal(rotate(0, x, y, z), rotate(1, x, y, z), rotate(2, x, y, z));
    }

    /** Returns the texel of the last polygon at the picked pixel, for a texture of the given size. */
    Point findHitTexel(int width, int height) {
        return new Point(
                Math.floorMod((long) Math.floor(rasterizer.interpolateU(0, 0) * width), width),
                Math.floorMod((long) Math.floor(rasterizer.interpolateV(0, 0) * height), height));
    }

    private double rotate(int axis, double x, double y, double z) {
        return model.get(axis, 0) * x + model.get(axis, 1) * y + model.get(axis, 2) * z;
    }

    private void addMaterial(NodeInstance node, MaterialInstance material) {
        if (materialCount == materials.length) {
            materials = Arrays.copyOf(materials, 2 * materialCount);
            textures = Arrays.copyOf(textures, 2 * materialCount);
            tags = Arrays.copyOf(tags, 2 * materialCount);
            unlitFlags = Arrays.copyOf(unlitFlags, 2 * materialCount);
        }
        materials[materialCount] = material;
        textures[materialCount] =
                material.hasSprite() && node.getDrawType() != NodeType.STACK ? material.getTexture() : FLAT_TEXTURE;
        tags[materialCount] = pass == Pass.COLOR ? frame.addTag(node, material) : 0;
        unlitFlags[materialCount++] = node.get(NodeProperties.UNLIT) || material.get(MaterialProperties.UNLIT);
    }
}
