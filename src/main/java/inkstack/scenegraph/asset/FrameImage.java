package inkstack.scenegraph.asset;

import inkstack.parameter.Size;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import inkstack.raster.Rect;
import inkstack.raster.Texture;
import inkstack.scene.Billboard;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One flattened frame, with its textures. The pixels are immutable, and each texture is created on first use. */
public final class FrameImage {
    private final IndexedImage indices;
    private final Size cellSize;
    private final int cellCount;
    private final LocalPaletteCache palettes;

    /** By clockwise quarter turns. */
    private final @Nullable Texture[] textures = new Texture[4];

    private final List<Billboard> billboards = new ArrayList<>();
    private @Nullable Texture @Nullable [] tiles;
    private @Nullable Rect baseBounds;

    FrameImage(IndexedImage indices, Size cellSize, @Nullable LocalPalette localPalette) {
        palettes = new LocalPaletteCache(localPalette);
        this.indices = indices;
        this.cellSize = cellSize;
        cellCount = cellSize.isEmpty() ? 0 : countCells(indices.getBounds(), cellSize);
    }

    public IndexedImage getIndices() {
        return indices;
    }

    /** Returns the colors of this image's indices: {@code spritePalette}, unless the image has colors that it lacks. */
    public AssetPalette getPalette(AssetPalette spritePalette) {
        return palettes.getPalette(spritePalette);
    }

    boolean hasContent(IndexedImage otherIndices, @Nullable LocalPalette otherPalette) {
        return indices.equals(otherIndices) && palettes.hasColors(otherPalette);
    }

    public Texture getTexture() {
        return getTexture(0);
    }

    /** Returns the number of complete tiles or slices. */
    public int getCellCount() {
        return cellCount;
    }

    /** Returns the rectangle of a tile or slice within this image. */
    public Rect getCellRect(int cellIndex) {
        return getCellRect(indices.getBounds(), cellSize, cellIndex);
    }

    /** Returns a tile. {@code tileIndex} counts in reading order, and is less than {@link #getCellCount}. */
    public Texture getTile(int tileIndex) {
        if (tiles == null) {
            tiles = new Texture[cellCount];
        }
        Texture tile = tiles[tileIndex];
        if (tile == null) {
            tile = Texture.of(indices.crop(getCellRect(tileIndex)));
            tiles[tileIndex] = tile;
        }
        return tile;
    }

    /** Returns the same billboard for the same arguments. Mirroring precedes the clockwise rotation, which moves the anchor to the bottom center. */
    public Billboard getBillboard(int anchorX, int anchorY, boolean mirrored, int quarterTurns) {
        Texture rotated = getTexture(mirrored ? -quarterTurns & 3 : quarterTurns);
        Texture texture = mirrored ? rotated.getMirrored() : rotated;
        int x = quarterTurns != 0 ? texture.getWidth() / 2 : mirrored ? texture.getWidth() - anchorX : anchorX;
        int y = quarterTurns != 0 ? texture.getHeight() : anchorY;
        for (int index = 0; index < billboards.size(); index++) {
            Billboard billboard = billboards.get(index);
            if (billboard.texture().equals(texture) && billboard.anchorX() == x && billboard.anchorY() == y) {
                return billboard;
            }
        }
        billboards.add(new Billboard(texture, x, y));
        return billboards.getLast();
    }

    /** Returns the drawn rows, limited to the columns that are drawn in the lowest quarter of them; empty for a blank image. */
    public Rect getBaseBounds() {
        if (baseBounds == null) {
            Rect drawn = indices.computeOpaqueBounds();
            int baseHeight = Math.ceilDiv(drawn.height(), 4);
            Rect base = drawn.isEmpty()
                    ? drawn
                    : indices.crop(new Rect(0, drawn.getBottom() - baseHeight, indices.getWidth(), baseHeight))
                            .computeOpaqueBounds();
            baseBounds = new Rect(base.x(), drawn.y(), base.width(), drawn.height());
        }
        return baseBounds;
    }

    List<IndexedImage> cutCells() {
        return IntStream.range(0, cellCount)
                .mapToObj(index -> indices.crop(getCellRect(index)))
                .toList();
    }

    static int countCells(Rect area, Size size) {
        return (area.width() / size.width()) * (area.height() / size.height());
    }

    static Rect getCellRect(Rect area, Size size, int index) {
        int columnCount = area.width() / size.width();
        return new Rect(
                area.x() + index % columnCount * size.width(),
                area.y() + index / columnCount * size.height(),
                size.width(),
                size.height());
    }

    private Texture getTexture(int quarterTurns) {
        Texture texture = textures[quarterTurns];
        if (texture == null) {
            texture = Texture.of(
                    quarterTurns == 0
                            ? indices
                            : Orientation.ofQuarterTurns(quarterTurns).apply(indices));
            textures[quarterTurns] = texture;
        }
        return texture;
    }
}
