package inkstack.document.tile;

import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.util.Keyed;
import java.util.List;

/** Starter shapes for dimetric tiles, each based on the tile's diamond. */
public enum TileTemplate implements Keyed {
    DIAMOND("diamond", "Diamond", 0, 0, 0, 0),
    SLAB("slab", "Half Block", 1, 1, 1, 1),
    BLOCK("block", "Block", 2, 2, 2, 2),
    SLOPE_LEFT("slope-left", "Slope up to the Left", 2, 0, 0, 2),
    SLOPE_RIGHT("slope-right", "Slope up to the Right", 2, 2, 0, 0),
    WALL_LEFT("wall-left", "Wall at the Back Left", 4, 4, 4, 4),
    WALL_RIGHT("wall-right", "Wall at the Back Right", 4, 4, 4, 4);

    private final String key;
    private final String label;
    private final int farHeight;
    private final int rightHeight;
    private final int nearHeight;
    private final int leftHeight;

    /** The heights of the far, right, near and left vertices are in half blocks. */
    TileTemplate(String key, String label, int farHeight, int rightHeight, int nearHeight, int leftHeight) {
        this.key = key;
        this.label = label;
        this.farHeight = farHeight;
        this.rightHeight = rightHeight;
        this.nearHeight = nearHeight;
        this.leftHeight = leftHeight;
    }

    @Override
    public String getKey() {
        return key;
    }

    public String getLabel() {
        return label;
    }

    /**
     * Renders the shape on a diamond {@code width} pixels wide, in an image of minimal height. A block's height is half
     * its width.
     */
    public IndexedImage createImage(int width, DimetricFaceColors faceColors, int transparentIndex) {
        int sideLength = width / 4;
        List<Integer> heights = List.of(
                farHeight * sideLength, rightHeight * sideLength, nearHeight * sideLength, leftHeight * sideLength);
        int thickness = Math.max(1, sideLength / 4);
        IndexedImage.Builder builder = IndexedImage.builder(width, width / 2 + heights.getFirst(), transparentIndex);
        new DimetricPrism(
                        new Point(width / 2, heights.getFirst()),
                        this == WALL_LEFT ? thickness : sideLength,
                        this == WALL_RIGHT ? thickness : sideLength,
                        heights)
                .rasterize(faceColors, builder.getBounds(), builder::set);
        return builder.build();
    }
}
