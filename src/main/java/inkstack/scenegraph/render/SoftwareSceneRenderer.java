package inkstack.scenegraph.render;

import inkstack.parameter.Vector3;
import inkstack.raster.ArgbImage;
import inkstack.raster.FragmentBuffer;
import inkstack.raster.Framebuffer;
import inkstack.raster.FrustumCuller;
import inkstack.raster.IndexedImage;
import inkstack.raster.Projection;
import inkstack.raster.Surface;
import inkstack.scene.Camera;
import inkstack.scene.CameraKind;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Draws a world on the engine's rasterizer, in any of the eight projections; {@link SceneCamera} defines them. The other
 * five views add a {@link inkstack.scenegraph.render.special.ViewRenderer}. Every sprite has its own palette bank, so the number
 * of colors in a scene is not limited. Not thread-safe.
 */
public final class SoftwareSceneRenderer implements SceneRenderer {
    /** Pixels around the screen within which nodes are drawn, because sprites are rounded to whole pixels. */
    private static final int CULLING_MARGIN = 2;

    private final SceneCamera view = new SceneCamera();
    private final BankedFrame frame = new BankedFrame();
    private final GeometryCache cache = new GeometryCache();
    private final NodeIndex index = new NodeIndex();
    private final DrawList visibleNodes = new DrawList();
    private final DrawList backdrops = new DrawList();
    private final List<NodeGeometry> dropShadowNodes = new ArrayList<>();
    private final FrustumCuller culler = new FrustumCuller();
    private final SkyPainter sky = new SkyPainter();
    private final DrawContext colorContext = new DrawContext(DrawContext.Pass.COLOR, view, frame, cache);
    private final DrawContext pickContext = new DrawContext(DrawContext.Pass.PICK, view, frame, cache);
    private final LightingPass lighting = new LightingPass(
            new ShadowPass(new DrawContext(DrawContext.Pass.SHADOW, view, frame, cache), index), view, frame);
    private final SpecialViewPass specialView = new SpecialViewPass(colorContext, index);
    private final ColorResolver resolver = new ColorResolver(frame, view, lighting);
    private @Nullable SceneWorld lastWorld;
    private int margin;

    @Override
    public void render(SceneWorld world, ArgbImage target) {
        lastWorld = world;
        int width = target.getWidth();
        int height = target.getHeight();
        view.update(world, Math.max(1, width - 2 * margin), Math.max(1, height - 2 * margin), margin);
        specialView.aimCamera(world);
        index.update(world, view);
        collectNodes(width, height);
        boolean isLit = lighting.prepare(world.getEnvironment(), visibleNodes);
        collectDropShadows();
        frame.begin(
                width,
                height,
                world.getClock(),
                sky.getBank(world.getEnvironment()),
                isLit || !dropShadowNodes.isEmpty());
        sky.drawBands(frame.getFramebuffer(), view);
        colorContext.begin(frame.getFramebuffer(), view.getCamera().projection(), 0, 0);
        colorContext.lighting = lighting;
        drawBackdrops(false);
        specialView.drawNodes(world);
        for (int nodeIndex = 0; nodeIndex < visibleNodes.size(); nodeIndex++) {
            NodeGeometry geometry = visibleNodes.get(nodeIndex);
            if (!index.isNearCamera(geometry) && !specialView.handlesNode(world, geometry.node)) {
                if (geometry.usesOnlyRasterizer(view)) {
                    colorContext.rasterizer.beginBatch();
                    colorContext.rasterizer.beginObject(estimateDepth(geometry), frame.getTagCount());
                } else {
                    colorContext.rasterizer.finishBatch();
                }
                colorContext.drawNode(geometry);
            }
        }
        colorContext.rasterizer.finishBatch();
        colorContext.billboards.finish();
        colorContext.outliner.drawOutlines(frame, view.getCamera());
        drawBackdrops(true);
        for (int nodeIndex = 0; nodeIndex < dropShadowNodes.size(); nodeIndex++) {
            dropShadowNodes.get(nodeIndex).drawDropShadow(colorContext);
        }
        specialView.applyShading(world);
        lighting.begin(world, visibleNodes);
        resolver.resolve(world, target);
    }

    /** Call it before the world changes; afterward it may return null. A backdrop's position is the target's. */
    @Override
    public @Nullable PickResult pick(int x, int y) {
        Framebuffer framebuffer = frame.getFramebuffer();
        if (x < 0 || y < 0 || x >= framebuffer.getWidth() || y >= framebuffer.getHeight()) {
            return null;
        }
        NodeInstance node = frame.getNode(frame.getFrontTag(x, y));
        NodeGeometry geometry = node == null ? null : index.findGeometry(node);
        if (geometry == null) {
            return null;
        }
        Camera camera = view.getCamera();
        PickHit hit = pickContext.hit;
        hit.isFound = false;
        pickContext.begin(Framebuffer.createTagged(1, 1), camera.projection(), x, y);
        pickContext.drawNode(geometry);
        if (!hit.isFound) {
            // The pixel is an outline, or differs from its exact sample at the edge of a texel.
            hit.reset(
                    geometry.type == NodeType.LINE ? null : geometry.node.getMaterial(),
                    framebuffer.getDepth(x, y) + 0.5,
                    camera);
        }
        Vector3d position = geometry.type == NodeType.BACKDROP
                ? new Vector3d(camera.getFocus()).div(view.getUnitScale())
                : unprojectDepth(x + 0.5, y + 0.5, hit.depth);
        return hit.toResult(
                geometry.node,
                new Vector3(
                        CameraDescription.round(position.x),
                        CameraDescription.round(position.y),
                        CameraDescription.round(position.z)));
    }

    @Override
    public boolean project(double x, double y, double z, double[] screenPosition) {
        Camera camera = view.getCamera();
        double scale = view.getUnitScale();
        if (camera.getKind().isPerspective() && camera.computeViewDepth(x * scale, y * scale, z * scale) <= 0) {
            return false;
        }
        screenPosition[0] = camera.projectColumn(x * scale, y * scale, z * scale);
        screenPosition[1] = camera.projectRow(x * scale, y * scale, z * scale);
        return true;
    }

    @Override
    public @Nullable Vector3 unproject(double x, double y, double planeHeight) {
        Vector3d near = unprojectDepth(x, y, Framebuffer.NEAREST);
        Vector3d direction = unprojectDepth(x, y, Framebuffer.NEAREST / 2.0).sub(near);
        double fraction = (planeHeight - near.y) / direction.y;
        // In perspective, half the nearest depth is twice as far from the eye, which is therefore at fraction -1.
        boolean isBehindEye = view.getCamera().getKind().isPerspective() && fraction <= -1;
        if (Math.abs(direction.y) < 1e-9 * direction.length() || isBehindEye) {
            return null;
        }
        return new Vector3(near.x + fraction * direction.x, planeHeight, near.z + fraction * direction.z);
    }

    @Override
    public void setMargin(int pixels) {
        margin = pixels;
    }

    @Override
    public double getScrollX() {
        return view.getCamera().remainderX();
    }

    @Override
    public double getScrollY() {
        return view.getCamera().remainderY();
    }

    /** Only a file that has more colors than one bank is reduced, so these are the warnings of the world's assets. */
    @Override
    public List<String> listWarnings() {
        return lastWorld == null ? List.of() : lastWorld.getAssets().listWarnings();
    }

    @Override
    public Map<String, Object> getCameraParameters() {
        return lastWorld == null ? Map.of() : specialView.describeCamera(lastWorld);
    }

    /**
     * Returns the last frame's unshaded indices, each in the palette of its own sprite. A translucent pixel has the index
     * of its nearest texel, and the sky has {@code transparentIndex}.
     */
    public IndexedImage toIndexedImage(int transparentIndex) {
        Framebuffer framebuffer = frame.getFramebuffer();
        FragmentBuffer fragments = framebuffer.getFragments();
        byte[] indices = new byte[framebuffer.getCells().length];
        for (int cellIndex = 0; cellIndex < indices.length; cellIndex++) {
            int cell = framebuffer.getCells()[cellIndex];
            int tag = framebuffer.getTags()[cellIndex];
            indices[cellIndex] =
                    (byte) (tag == BankedFrame.SKY_TAG ? transparentIndex : frame.getSpriteIndex(tag, cell));
            for (int fragment = fragments.getFirst(cellIndex);
                    fragment != FragmentBuffer.NONE;
                    fragment = fragments.getNext(fragment)) {
                indices[cellIndex] = fragments.isBehind(fragment, cell, tag)
                        ? indices[cellIndex]
                        : (byte) frame.getSpriteIndex(fragments.getTag(fragment), fragments.getCell(fragment));
            }
        }
        return IndexedImage.of(framebuffer.getWidth(), framebuffer.getHeight(), transparentIndex, indices);
    }

    /** Makes later frames record {@link #getVoxelAxis} in place of surface codes, so their lighting is not valid. */
    public void enableVoxelAxes() {
        colorContext.writesVoxelAxes = true;
    }

    /** Returns the axis of the solid voxel's face at a pixel: 0 for a slice's x, 1 for its y, 2 for the vertical. */
    public int getVoxelAxis(int x, int y) {
        Framebuffer framebuffer = frame.getFramebuffer();
        return Framebuffer.unpackSurface(framebuffer.getCells()[y * framebuffer.getWidth() + x]) - Surface.UP;
    }

    private void collectNodes(int width, int height) {
        Camera camera = view.getCamera();
        double border =
                CULLING_MARGIN + (camera.getKind() == CameraKind.FIXED_SIZE ? index.getMaxBillboardRadius() : 0);
        culler.update(camera.projection(), -border, -border, width + border, height + border);
        List<NodeGeometry> nodes = visibleNodes.reset();
        index.collectStaticNodes(culler, nodes);
        index.collectDynamicNodes(culler, nodes);
        visibleNodes.sort();
        index.collectBackdrops(backdrops.reset());
        backdrops.sort();
    }

    /** Returns the depth by which a node is ordered for filling. The ground is last, because it hides the least. */
    private int estimateDepth(NodeGeometry geometry) {
        BoundingBox bounds = geometry.bounds;
        return geometry.type == NodeType.FLOOR || geometry.type == NodeType.TILEMAP
                ? Framebuffer.FARTHEST
                : (int) view.getCamera().projectDepth(bounds.getCenter(0), bounds.getCenter(1), bounds.getCenter(2));
    }

    private void collectDropShadows() {
        dropShadowNodes.clear();
        for (int nodeIndex = 0; nodeIndex < visibleNodes.size(); nodeIndex++) {
            NodeGeometry geometry = visibleNodes.get(nodeIndex);
            if (geometry.hasDropShadow && !index.isNearCamera(geometry)) {
                dropShadowNodes.add(geometry);
            }
        }
    }

    private void drawBackdrops(boolean foreground) {
        for (int nodeIndex = 0; nodeIndex < backdrops.size(); nodeIndex++) {
            if (backdrops.get(nodeIndex).node.get(NodeProperties.FOREGROUND) == foreground) {
                colorContext.drawNode(backdrops.get(nodeIndex));
            }
        }
    }

    /** Returns the position in world units of framebuffer coordinates and an unrounded depth. */
    private Vector3d unprojectDepth(double x, double y, double depth) {
        Projection matrix = view.getCamera().getUnprojection();
        Vector3d position = new Vector3d();
        for (int axis = 0; axis < 3; axis++) {
            position.setComponent(axis, matrix.transformComponent(axis, x - 0.5, y - 0.5, depth - 0.5));
        }
        return position.div(
                matrix.transformComponent(Projection.W, x - 0.5, y - 0.5, depth - 0.5) * view.getUnitScale());
    }
}
