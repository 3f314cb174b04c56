package inkstack.document;

import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the tile that matches an image, and appends a tile if the tileset has none. Not thread-safe. */
public final class TileDeduplicator {
    private final Tileset initialTileset;
    private final List<Orientation> orientations;
    private final Map<IndexedImage, Integer> cellByImage = new HashMap<>();
    private final List<IndexedImage> addedImages = new ArrayList<>();

    /**
     * Indexes the tiles of {@code initialTileset}.
     *
     * @param matchTransformed whether flipped and rotated tiles count as matches
     */
    public TileDeduplicator(Tileset initialTileset, boolean matchTransformed) {
        this.initialTileset = initialTileset;
        orientations = Arrays.stream(Orientation.values())
                .filter(orientation -> orientation == Orientation.UPRIGHT
                        || (matchTransformed
                                && (!orientation.swapsAxes()
                                        || initialTileset.getTileWidth() == initialTileset.getTileHeight())))
                .toList();
        cellByImage.put(initialTileset.createBlankImage(), 0);
        for (int tile = 1; tile < initialTileset.tiles().size(); tile++) {
            registerTile(tile, initialTileset.getTileImage(tile));
        }
    }

    /**
     * Returns the packed {@link TileGrid} cell that displays {@code image}, which must have the size and transparent
     * index of a tile.
     */
    public int findOrAddTile(IndexedImage image) {
        Integer existingCell = cellByImage.get(image);
        if (existingCell != null) {
            return existingCell;
        }
        int tile = initialTileset.tiles().size() + addedImages.size();
        addedImages.add(image);
        registerTile(tile, image);
        return tile;
    }

    /** Returns the initial tileset with all tiles added so far. */
    public Tileset buildTileset() {
        return addedImages.isEmpty() ? initialTileset : initialTileset.append(addedImages);
    }

    private void registerTile(int tile, IndexedImage image) {
        for (Orientation orientation : orientations) {
            cellByImage.putIfAbsent(orientation.apply(image), TileGrid.packCell(tile, orientation));
        }
    }
}
