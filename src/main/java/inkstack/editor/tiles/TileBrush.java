package inkstack.editor.tiles;

import inkstack.document.Layer;
import inkstack.document.TerrainSet;
import inkstack.document.TileGrid;
import inkstack.document.Tileset;
import inkstack.document.tile.TilemapTransforms;
import inkstack.editor.DocumentLocal;
import inkstack.editor.EditorDocument;
import inkstack.raster.Orientation;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The tile selection that the tile tools paint in one document. Tiles removed by undo are no longer selected. A change
 * notifies the listeners of the document.
 */
public final class TileBrush {
    private static final DocumentLocal<TileSelection> SELECTION = new DocumentLocal<>(TileSelection::new);

    private static final class TileSelection {
        int tilesetId = Layer.NO_TILESET;
        List<Integer> tiles = List.of();
        TileGrid stamp = TileGrid.createFilled(1, 1, 0);
        int terrainIndex;
    }

    private final EditorDocument document;

    private TileBrush(EditorDocument document) {
        this.document = document;
    }

    public static TileBrush of(EditorDocument document) {
        return new TileBrush(document);
    }

    /** Returns the tileset of the current layer or, on a non-tilemap layer, the last used tileset. */
    public Optional<Tileset> getTileset() {
        List<Tileset> tilesets = document.getSprite().tilesets();
        return IntStream.of(document.getSnapshot().getLayer().tilesetId(), getSelection().tilesetId)
                .boxed()
                .flatMap(id -> tilesets.stream().filter(candidate -> candidate.id() == id))
                .findFirst()
                .or(() -> tilesets.stream().findFirst());
    }

    /** Selects a tileset and makes the top layer that uses it current. */
    public void selectTileset(int tilesetId) {
        getSelection().tilesetId = tilesetId;
        getSelection().tiles = List.of();
        List<Layer> layers = document.getSprite().getAllLayers();
        Stream.of(tilesetId, Layer.NO_TILESET)
                .flatMap(targetId ->
                        layers.stream()
                                .filter(layer -> layer.tilesetId() == targetId)
                                .reduce((_, upper) -> upper)
                                .stream())
                .findFirst()
                .ifPresent(layer ->
                        document.selectCel(layer.id(), document.getSnapshot().frame()));
    }

    /**
     * Returns the selected tile ids in selection order; the first tile if none is selected; empty for an empty tileset.
     */
    public List<Integer> getTiles() {
        return hasValidSelection()
                ? getSelection().tiles
                : getTileset()
                        .filter(candidate -> candidate.isVisibleCell(1))
                        .map(_ -> List.of(1))
                        .orElse(List.of());
    }

    public boolean hasTiles() {
        return !getTiles().isEmpty();
    }

    public TileGrid getStamp() {
        return hasValidSelection()
                ? getSelection().stamp
                : TileGrid.createFilled(1, 1, getTiles().isEmpty() ? 0 : 1);
    }

    /** Sets the stamp and selects its tiles. */
    public void selectTiles(TileGrid stamp) {
        getTileset().ifPresent(candidate -> getSelection().tilesetId = candidate.id());
        getSelection().stamp = stamp;
        getSelection().tiles = Arrays.stream(stamp.toArray())
                .map(TileGrid::unpackTileIndex)
                .filter(tile -> tile > 0)
                .distinct()
                .boxed()
                .toList();
        document.updateNavigation(UnaryOperator.identity());
    }

    /** Selects {@code tiles} as a single-row stamp. */
    public void selectTiles(List<Integer> tiles) {
        selectTiles(TileGrid.of(tiles.size(), 1, (column, _) -> tiles.get(column)));
    }

    public boolean canOrientStamp(Orientation orientation) {
        return getTileset()
                .filter(candidate -> TilemapTransforms.canOrient(candidate, orientation))
                .isPresent();
    }

    public void orientStamp(Orientation orientation) {
        getTileset()
                .ifPresent(candidate -> selectTiles(TilemapTransforms.orientGrid(getStamp(), candidate, orientation)));
    }

    public List<TerrainSet> getTerrains() {
        return getTileset().map(candidate -> candidate.metadata().terrains()).orElse(List.of());
    }

    public Optional<TerrainSet> getTerrain() {
        return getTerrains().isEmpty()
                ? Optional.empty()
                : Optional.of(getTerrains()
                        .get(Math.min(getSelection().terrainIndex, getTerrains().size() - 1)));
    }

    public void selectTerrain(int terrainIndex) {
        getSelection().terrainIndex = terrainIndex;
        document.updateNavigation(UnaryOperator.identity());
    }

    private boolean hasValidSelection() {
        TileSelection selection = getSelection();
        return !selection.tiles.isEmpty()
                && getTileset()
                        .filter(candidate -> candidate.id() == selection.tilesetId
                                && selection.tiles.stream().allMatch(candidate::isVisibleCell))
                        .isPresent();
    }

    private TileSelection getSelection() {
        return SELECTION.get(document);
    }
}
