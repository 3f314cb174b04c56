package inkstack.scenegraph.render;

import inkstack.raster.Framebuffer;
import inkstack.raster.Texture;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.render.special.SimpleShading;
import inkstack.scenegraph.render.special.ViewRenderer;
import inkstack.scenegraph.render.special.ViewTarget;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the {@link ViewRenderer} of the current view. A view that is only a projection has none, and gets only its shading. */
final class SpecialViewPass implements ViewTarget {
    private final DrawContext context;
    private final NodeIndex index;
    private @Nullable ViewType view;
    private @Nullable ViewRenderer renderer;
    private @Nullable NodeInstance boundNode;

    SpecialViewPass(DrawContext context, NodeIndex index) {
        this.context = context;
        this.index = index;
    }

    /** Call it after the {@link SceneCamera} has been updated. */
    void aimCamera(SceneWorld world) {
        if (view != world.getCamera().getView()) {
            view = world.getCamera().getView();
            renderer = ViewRenderer.create(view);
        }
        if (renderer != null) {
            renderer.aimCamera(world, context.camera);
        }
    }

    void drawNodes(SceneWorld world) {
        if (renderer != null) {
            boundNode = null;
            renderer.drawNodes(world, context.camera, this);
            applyCamera();
        }
    }

    /** See {@link ViewRenderer#handlesNode}. */
    boolean handlesNode(SceneWorld world, NodeInstance node) {
        return renderer != null && renderer.handlesNode(world, node);
    }

    void applyShading(SceneWorld world) {
        if (!world.getEnvironment().get(EnvironmentProperties.SIMPLE_SHADING)) {
            return;
        }
        if (renderer != null) {
            renderer.applyShading(world, context.camera, this);
        } else if (view == ViewType.CABINET) {
            SimpleShading.darkenSides(this);
        } else if (view == ViewType.THREE_QUARTER) {
            SimpleShading.darkenWalls(this);
        }
    }

    Map<String, Object> describeCamera(SceneWorld world) {
        return renderer == null
                ? CameraDescription.describe(context.view, world.getCamera())
                : renderer.describeCamera(world, context.camera);
    }

    @Override
    public Framebuffer getFramebuffer() {
        return context.frame.getFramebuffer();
    }

    @Override
    public Texture bindMaterial(NodeInstance node, MaterialInstance material) {
        if (!node.equals(boundNode)) {
            boundNode = node;
            context.unbindMaterials();
        }
        return context.bindMaterial(node, material);
    }

    @Override
    public void drawNode(NodeInstance node) {
        NodeGeometry geometry = index.findGeometry(node);
        if (geometry != null) {
            boundNode = null;
            applyCamera();
            context.drawNode(geometry);
        }
    }

    @Override
    public void darkenPixel(int cellIndex) {
        context.frame.shadePixel(getFramebuffer().getCells(), cellIndex, -1);
    }

    private void applyCamera() {
        context.begin(getFramebuffer(), context.camera.projection(), 0, 0);
    }
}
