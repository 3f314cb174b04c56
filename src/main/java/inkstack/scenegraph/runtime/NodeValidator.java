package inkstack.scenegraph.runtime;

import inkstack.document.Outfits;
import inkstack.document.Sprite;
import inkstack.document.stack.SpriteStacks;
import inkstack.parameter.IntGrid;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import inkstack.parameter.Size;
import inkstack.raster.Rect;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.asset.LayerSelector;
import inkstack.scenegraph.asset.SpriteAsset;
import org.jspecify.annotations.Nullable;

/** Checks the fields of one node against its assets. */
final class NodeValidator {
    private final SceneNode node;
    private @Nullable String firstError;

    NodeValidator(SceneNode node) {
        this.node = node;
    }

    /** Returns the first invalid field and the reason, or null. */
    @Nullable
    String getError() {
        return firstError;
    }

    void validateSource(ParameterValues values, SpriteAsset asset, Size cellSize, String fieldPrefix) {
        Sprite sprite = asset.getSprite();
        String path = asset.getPath();
        Rect rect = values.has(SourceProperties.RECT) ? values.get(SourceProperties.RECT) : sprite.getBounds();
        if (!sprite.getBounds().contains(rect)) {
            reportError(
                    fieldPrefix + "rect",
                    "the rectangle extends outside " + path + ", which is " + sprite.width() + "×" + sprite.height());
        }
        String layer = values.get(SourceProperties.LAYER);
        if (!layer.isEmpty() && LayerSelector.findLayer(sprite, layer).isEmpty()) {
            reportError(fieldPrefix + "layer", path + " has no layer \"" + layer + "\"");
        }
        String tag = values.get(SourceProperties.TAG);
        if (!tag.isEmpty()
                && !values.get(SourceProperties.FRAME_TAGS).contains(tag)
                && asset.getAnimations().findAnimation(tag) == null) {
            reportError(fieldPrefix + "tag", path + " has no tag \"" + tag + "\"");
        }
        sprite.colorScheme()
                .findUnknownVariant(values.get(SourceProperties.VARIANT))
                .ifPresent(name -> reportError(fieldPrefix + "variant", path + " has no variant \"" + name + "\""));
        String outfitName = values.get(SourceProperties.OUTFIT);
        if (!outfitName.isEmpty()) {
            Outfits.findOutfit(sprite, outfitName)
                    .ifPresentOrElse(
                            outfit -> sprite.colorScheme()
                                    .findUnknownVariant(sprite.colorScheme().formatSelector(outfit.variants()))
                                    .ifPresent(name -> reportError(
                                            fieldPrefix + "outfit",
                                            path + " has no variant \"" + name + "\", which its outfit \"" + outfitName
                                                    + "\" names")),
                            () -> reportError(fieldPrefix + "outfit", path + " has no outfit \"" + outfitName + "\""));
        }
        Size area = new Size(rect.width(), rect.height());
        boolean isSheet = values.has(SourceProperties.FRAME_SIZE);
        Size frameSize = isSheet ? values.get(SourceProperties.FRAME_SIZE) : area;
        int frameCount =
                isSheet ? validateCells(fieldPrefix + "frameSize", area, frameSize, 65_536) : sprite.getFrameCount();
        if (values.get(SourceProperties.FRAME) >= frameCount) {
            reportError(
                    fieldPrefix + "frame",
                    "the index is " + values.get(SourceProperties.FRAME) + "; expected 0 to " + (frameCount - 1));
        }
        if (node.type() == NodeType.TILEMAP && !cellSize.isEmpty()) {
            validateCells("tileSize", frameSize, cellSize, IntGrid.MAX_SIDE * IntGrid.MAX_SIDE);
        } else if (!cellSize.isEmpty()) {
            validateCells("slices", frameSize, cellSize, SpriteStacks.MAX_SLICES);
            if (frameSize.width() % cellSize.width() != 0 || frameSize.height() % cellSize.height() != 0) {
                reportError("slices", cellSize + " does not divide the source size " + frameSize);
            }
        }
    }

    /** Returns the number of complete cells. */
    private int validateCells(String field, Size area, Size cellSize, int maxCount) {
        long count = (long) (area.width() / cellSize.width()) * (area.height() / cellSize.height());
        if (count < 1 || count > maxCount) {
            reportError(
                    field,
                    cellSize + " fits " + count + " times in the source size " + area + "; expected 1 to " + maxCount);
        }
        return (int) Math.min(count, maxCount);
    }

    void validateTiles(Parameter<IntGrid> property, int tileCount) {
        IntGrid grid = node.get(property);
        if (grid.getMaxValue() < tileCount) {
            return;
        }
        for (int row = 0; row < grid.getRowCount(); row++) {
            for (int column = 0; column < grid.getColumnCount(); column++) {
                if (grid.get(column, row, -1) >= tileCount) {
                    reportError(
                            property.key() + "[" + row + "][" + column + "]",
                            "the tile index is " + grid.get(column, row, -1) + "; expected -1 to " + (tileCount - 1));
                    return;
                }
            }
        }
    }

    /** Retains only the first error. Does nothing if {@code message} is null. */
    void reportError(String field, @Nullable String message) {
        if (firstError == null && message != null) {
            firstError = "field \"" + field + "\": " + message;
        }
    }
}
