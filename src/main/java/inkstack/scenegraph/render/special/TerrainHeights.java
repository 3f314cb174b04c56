package inkstack.scenegraph.render.special;

import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.raster.Texture;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.asset.LightnessMap;
import inkstack.scenegraph.asset.MapLayerLookup;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.util.ObjectIdentity;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The height map of one floor: the smoothed lightness of its material {@code height}, its Height layer, or else its image. */
final class TerrainHeights {
    private static final int IMAGE_SMOOTHING_PASS_COUNT = 3;

    private final LightnessMap lightness = new LightnessMap();
    private IndexedImage heights = IndexedImage.createBlank(1, 1, IndexedImage.OPAQUE);
    private Texture texture = Texture.of(heights);
    private int passCount;
    private @Nullable MaterialInstance measuredMaterial;
    private @Nullable Sprite measuredSprite;
    private int measuredFrameIndex;
    private Rect measuredArea = Rect.EMPTY;

    /** Returns the heights as the indices of a texture, from the last {@link #update}. */
    Texture getTexture() {
        return texture;
    }

    /** Returns whether a floor with a sprite has heights other than those of its own image. */
    static boolean hasHeightMap(NodeInstance floor) {
        return findHeightMaterial(floor) != null
                || MapLayerLookup.findLayer(floor.getMaterial().getAsset().getSprite(), MapLayerLookup.HEIGHT) != null;
    }

    /** Returns the material {@code height} if it has the size of the floor's image. */
    private static @Nullable MaterialInstance findHeightMaterial(NodeInstance floor) {
        MaterialInstance material = floor.findMaterial("height");
        if (material == null || !material.hasSprite()) {
            return null;
        }
        Rect area = material.getFrames().getSourceRect(0);
        Rect floorArea = floor.getMaterial().getFrames().getSourceRect(0);
        return area.width() == floorArea.width() && area.height() == floorArea.height() ? material : null;
    }

    /** Computes the rows that have changed in the current frame. */
    void update(NodeInstance floor) {
        MaterialInstance heightMaterial = findHeightMaterial(floor);
        MaterialInstance material = heightMaterial == null ? floor.getMaterial() : heightMaterial;
        Sprite sprite = material.getAsset().getSprite();
        int frameIndex = material.getFrames().getSpriteFrameIndex(material.getFrameIndex());
        Rect area = material.getFrames().getSourceRect(material.getFrameIndex());
        if (material.equals(measuredMaterial)
                && ObjectIdentity.isSame(sprite, measuredSprite)
                && frameIndex == measuredFrameIndex
                && area.equals(measuredArea)) {
            return;
        }
        measuredMaterial = material;
        measuredSprite = sprite;
        measuredFrameIndex = frameIndex;
        measuredArea = area;
        String layerName = heightMaterial == null ? "" : heightMaterial.get(SourceProperties.LAYER);
        Layer layer = MapLayerLookup.findLayer(
                sprite,
                layerName.isEmpty() ? MapLayerLookup.HEIGHT : Pattern.compile(layerName.strip(), Pattern.LITERAL));
        Rect changedRows = lightness.update(
                layer == null
                        ? Composition.of(sprite, frameIndex)
                        : MapLayerLookup.composeLayer(sprite, layer, frameIndex),
                area,
                1);
        int newPassCount = layer == null && heightMaterial == null ? IMAGE_SMOOTHING_PASS_COUNT : 1;
        if (newPassCount != passCount || heights.getWidth() != area.width() || heights.getHeight() != area.height()) {
            passCount = newPassCount;
            heights = IndexedImage.createBlank(area.width(), area.height(), IndexedImage.OPAQUE);
            changedRows = heights.getBounds();
        }
        if (!changedRows.isEmpty()) {
            computeRows(changedRows.y() - passCount, changedRows.height() + 2 * passCount);
            texture = Texture.of(heights);
        }
    }

    /** The rows wrap around the top and the bottom. */
    private void computeRows(int firstRow, int rowCount) {
        int width = heights.getWidth();
        double[] values = new double[width * (rowCount + 2 * passCount)];
        Arrays.setAll(values, offset -> lightness.get(offset % width, firstRow - passCount + offset / width));
        for (int pass = 0; pass < passCount; pass++) {
            values = smoothRows(values, width);
        }
        IndexedImage.Builder builder = heights.toBuilder();
        byte[] row = new byte[width];
        for (int y = 0; y < rowCount; y++) {
            for (int x = 0; x < width; x++) {
                row[x] = (byte) (255 * values[y * width + x]);
            }
            builder.setRow(Math.floorMod(firstRow + y, heights.getHeight()), row, 0);
        }
        heights = builder.build();
    }

    /** Returns the mean of each value and its four neighbors, for all rows but the first and the last. */
    private static double[] smoothRows(double[] values, int width) {
        double[] means = new double[values.length - 2 * width];
        for (int rowStart = width; rowStart < values.length - width; rowStart += width) {
            for (int x = 0, offset = rowStart; x < width; x++, offset++) {
                means[offset - width] = (values[offset]
                                + values[x == width - 1 ? rowStart : offset + 1]
                                + values[x == 0 ? rowStart + width - 1 : offset - 1]
                                + values[offset + width]
                                + values[offset - width])
                        / 5;
            }
        }
        return means;
    }
}
