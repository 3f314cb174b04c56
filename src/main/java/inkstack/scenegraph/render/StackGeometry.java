package inkstack.scenegraph.render;

import inkstack.color.Argb;
import inkstack.color.NearestColorSearch;
import inkstack.raster.Point;
import inkstack.raster.Surface;
import inkstack.scene.Camera;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.asset.AssetPalette;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import org.jspecify.annotations.Nullable;

/** A stack: slice by slice where a texel is a pixel, and otherwise as solid voxels. */
final class StackGeometry extends NodeGeometry {
    private @Nullable AssetPalette outlinePalette;
    private int outlineIndex;

    StackGeometry(NodeInstance node) {
        super(node);
    }

    @Override
    ShadowType getCasterType() {
        return ShadowType.SPRITE;
    }

    @Override
    boolean usesOnlyRasterizer(SceneCamera view) {
        return !view.drawsSlices(node);
    }

    @Override
    void draw(DrawContext context) {
        MaterialInstance material = node.getMaterial();
        if (material.getSlices().isEmpty()) {
            return;
        }
        StackModel model = context.cache.getStack(material);
        context.bindMaterial(node, material);
        int surface = context.applyUnlit(Surface.SPRITE);
        if (context.pass != DrawContext.Pass.SHADOW && context.view.drawsSlices(node) && model.canDrawSlices(node)) {
            context.sliceCompositor.draw(context, node, model.getLayers(node), surface);
        } else {
            context.setTransform(
                    node, node.getScale() / Camera.PIXELS_PER_UNIT, node.getYaw(), node.getPitch(), node.getRoll());
            context.snapOrigin();
            model.getVoxelMesh().draw(context, node, surface);
        }
        if (context.pass == DrawContext.Pass.COLOR && node.get(NodeProperties.OUTLINE)) {
            if (!material.getPalette().equals(outlinePalette)) {
                outlinePalette = material.getPalette();
                outlineIndex = new NearestColorSearch(
                                outlinePalette.getPalette(),
                                material.getSlices().getLast().getTransparentIndex())
                        .findNearestIndex(Argb.BLACK);
            }
            context.outliner.addOutline(context.target.getTag(), context.frame.addTag(node, material), outlineIndex);
        }
    }

    @Override
    void drawDropShadow(DrawContext context) {
        if (node.getMaterial().getSlices().isEmpty()) {
            return;
        }
        if (!context.view.drawsSlices(node)) {
            context.dropShadows.drawStackShadow(context, node);
            return;
        }
        StackModel model = context.cache.getStack(node.getMaterial());
        if (model.canDrawSlices(node)) {
            context.sliceCompositor.drawShadow(context, node, model.getLayers(node));
        }
    }

    /** Records a voxel as the picked surface. {@code texel} is in its slice. */
    static void setHitVoxel(PickHit hit, NodeInstance node, int sliceIndex, Point texel) {
        hit.sliceIndex = sliceIndex;
        if (node.getNode().has(NodeProperties.SLICES)) {
            hit.setCellTexel(node.getMaterial().getSliceCellIndex(sliceIndex), texel);
        } else {
            hit.setTexel(texel);
        }
    }
}
