package inkstack.editor.scene;

import inkstack.document.CelPixels;
import inkstack.document.Layer;
import inkstack.document.LayerTree;
import inkstack.document.Outfits;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.parameter.Size;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scenegraph.asset.LayerSelector;
import inkstack.scenegraph.asset.SpriteFrames;
import inkstack.scenegraph.render.PickResult;
import inkstack.scenegraph.runtime.MaterialInstance;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The pixel of a sprite file that a point of a scene shows. Unlike a {@link PickResult}, it may be retained.
 *
 * @param frameIndex the sprite's frame
 * @param position on the sprite's canvas
 * @param area the tile, slice or rectangle of the canvas that contains {@code position}
 */
record SourceTexel(Surface surface, int frameIndex, Point position, Rect area) {
    /**
     * The part of a node to which one stroke is limited.
     *
     * @param layerSelector empty for all visible layers
     * @param outfitName the outfit that selects the visible layers; empty for none
     * @param sliceIndex the top-level layer that is the picked slice of a stack; otherwise -1
     */
    record Surface(int nodeId, Path file, String layerSelector, String outfitName, int sliceIndex) {}

    /** Returns empty for a flat color, a placeholder, and a sprite that is not from a user's file. */
    static Optional<SourceTexel> of(PickResult pick) {
        MaterialInstance material = pick.material();
        Point texel = pick.texel();
        if (material == null
                || texel == null
                || material.getAsset().getError() != null
                || !new File(material.getAsset().getPath()).isAbsolute()) {
            return Optional.empty();
        }
        SpriteFrames frames = material.getFrames();
        SpriteFrames.Selection selection = frames.getSelection();
        Rect area = frames.getSourceRect(material.getFrameIndex());
        Size cell = selection.cellSize();
        if (!cell.equals(Size.NONE)) {
            area = area.intersect(new Rect(
                    texel.x() - Math.floorMod(texel.x() - area.x(), cell.width()),
                    texel.y() - Math.floorMod(texel.y() - area.y(), cell.height()),
                    cell.width(),
                    cell.height()));
        }
        return Optional.of(new SourceTexel(
                new Surface(
                        pick.node().getNode().id(),
                        Path.of(material.getAsset().getPath()),
                        selection.layer(),
                        selection.outfit(),
                        selection.layersAreSlices() ? pick.sliceIndex() : -1),
                frames.getSpriteFrameIndex(material.getFrameIndex()),
                texel,
                area));
    }

    /** Returns the topmost of the node's layers that is drawn at {@code position} or, if none is, the topmost. */
    Optional<Layer> findLayer(Sprite source) {
        Sprite sprite = Outfits.showLayers(source, surface.outfitName());
        List<Layer> roots = surface.layerSelector().isEmpty()
                ? sprite.layers()
                : LayerSelector.findLayer(sprite, surface.layerSelector()).stream()
                        .toList();
        if (surface.sliceIndex() >= 0 && surface.layerSelector().isEmpty()) {
            roots = StackSlices.getSliceLayers(sprite).stream()
                    .skip(surface.sliceIndex())
                    .limit(1)
                    .toList();
        }
        List<Layer> layers = LayerTree.getRenderedLayers(roots).reversed().stream()
                .filter(layer -> !layer.isGroup())
                .toList();
        List<Layer> candidates = layers.isEmpty() ? roots : layers;
        return layers.stream()
                .filter(layer -> isDrawn(CelPixels.read(sprite, layer, frameIndex)))
                .findFirst()
                .or(() -> candidates.stream().findFirst())
                .map(layer -> source.getLayer(layer.id()));
    }

    private boolean isDrawn(IndexedImage image) {
        return Rect.ofSize(image.getWidth(), image.getHeight()).contains(position.x(), position.y())
                && image.get(position.x(), position.y()) != image.getTransparentIndex();
    }
}
