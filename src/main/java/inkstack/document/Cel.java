package inkstack.document;

import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import org.jspecify.annotations.Nullable;

/**
 * The content of one layer in one frame, with its top-left pixel at canvas position (x, y). It may extend outside the
 * canvas.
 *
 * @param id unique within the layer, except that linked cels share their id and every component but {@code zIndex}
 * @param tiles on a tilemap layer, the grid from which {@code image} is rendered; otherwise null
 * @param opacity from 0 to 255
 * @param zIndex the offset of its drawing order from that of its layer, in layers
 */
public record Cel(
        int id,
        int x,
        int y,
        IndexedImage image,
        @Nullable TileGrid tiles,
        int opacity,
        int zIndex,
        UserData userData) {
    /** Creates a fully opaque image cel with a z-index of 0. */
    public Cel(int id, int x, int y, IndexedImage image) {
        this(id, x, y, image, null, 255, 0, UserData.NONE);
    }

    /** Returns the cel's rectangle in canvas coordinates. */
    public Rect getBounds() {
        return image.getBounds().translate(x, y);
    }

    /** Returns the pixels in {@code area}, in canvas coordinates; blank outside the cel. */
    public IndexedImage getPixels(Rect area) {
        return image.crop(area.translate(-x, -y));
    }

    /**
     * Returns a cel expanded to include {@code area}.
     *
     * @param fillIndex the index of the new pixels: the sprite's transparent index, even on a background layer
     */
    public Cel expandToCover(Rect area, int fillIndex) {
        Rect newBounds = getBounds().union(area);
        if (newBounds.equals(getBounds())) {
            return this;
        }
        IndexedImage expandedImage = IndexedImage.builder(newBounds.width(), newBounds.height(), fillIndex)
                .paste(image, x - newBounds.x(), y - newBounds.y())
                .build();
        return withImage(expandedImage.withTransparentIndex(image.getTransparentIndex()))
                .withPosition(newBounds.x(), newBounds.y());
    }

    /** Returns a copy with the same pixels and another transparent index. */
    public Cel withTransparentIndex(int index) {
        return withImage(image.withTransparentIndex(index));
    }

    /** Returns a copy with another id, which determines the cels that it is linked to. */
    public Cel withId(int newId) {
        return new Cel(newId, x, y, image, tiles, opacity, zIndex, userData);
    }

    /** Returns a copy with its top-left pixel at canvas position (left, top). */
    public Cel withPosition(int left, int top) {
        return new Cel(id, left, top, image, tiles, opacity, zIndex, userData);
    }

    /** Returns a copy with another image; the tile grid is unchanged. */
    public Cel withImage(IndexedImage newImage) {
        return new Cel(id, x, y, newImage, tiles, opacity, zIndex, userData);
    }

    /** Returns a copy with {@code grid} and its image rendered from {@code tileset}. */
    public Cel withTiles(TileGrid grid, Tileset tileset) {
        return withTiles(grid, tileset.render(grid));
    }

    Cel withTiles(TileGrid grid, IndexedImage renderedImage) {
        return new Cel(id, x, y, renderedImage, grid, opacity, zIndex, userData);
    }

    /** Returns a plain image cel with the same pixels. */
    public Cel withoutTiles() {
        return new Cel(id, x, y, image, null, opacity, zIndex, userData);
    }

    /** Returns a copy with another opacity, from 0 to 255. */
    public Cel withOpacity(int newOpacity) {
        return new Cel(id, x, y, image, tiles, newOpacity, zIndex, userData);
    }

    /** Returns a copy with other user data. */
    public Cel withUserData(UserData newUserData) {
        return new Cel(id, x, y, image, tiles, opacity, zIndex, newUserData);
    }

    /** Returns a cel with another z-index; this instance if it is unchanged. */
    public Cel withZIndex(int newZIndex) {
        return newZIndex == zIndex ? this : new Cel(id, x, y, image, tiles, opacity, newZIndex, userData);
    }
}
