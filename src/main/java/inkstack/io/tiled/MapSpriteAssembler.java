package inkstack.io.tiled;

import inkstack.document.Cel;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.TileGrid;
import inkstack.document.TileLayout;
import inkstack.document.TileMap;
import inkstack.document.Tileset;
import inkstack.io.core.HeapGuard;
import inkstack.io.core.MemoryBudget;
import inkstack.io.encode.EncodableImage;
import inkstack.raster.ImageIndexer;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.raster.RectFormatting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds the sprite of a Tiled map. A tile layer becomes a tilemap layer if its tiles fit the cells, and otherwise an
 * image layer. A tilemap layer has one tileset, so the tile sets that share a layer are merged.
 */
final class MapSpriteAssembler {
    /** The estimated heap usage of one cell while its layer is rasterized. */
    private static final int POSITIONED_TILE_BYTES = 96;

    /** The largest map, in pixels, whose translucent tiles are blended into an image. */
    private static final long MAX_BLENDED_PIXELS = 1L << 25;

    /** {@code position} is in the map, without the layer's offset. */
    private record LayerImage(int imageIndex, Point position) {}

    private final MapGeometry geometry;
    private final List<TiledLayer> allLayers;
    private final TiledImageSet images;
    private final MemoryBudget budget;
    private final Consumer<String> warningSink;
    private final NavigableMap<Integer, TileSheet> sheetsByFirstGid = new TreeMap<>();

    /** For each sheet, all the sheets of its merged tileset. */
    private final Map<TileSheet, List<TileSheet>> mergedSheets = new LinkedHashMap<>();

    private final IdentityHashMap<TiledLayer, TileGrid> gidGrids = new IdentityHashMap<>();
    private final IdentityHashMap<TiledLayer, LayerImage> layerImages = new IdentityHashMap<>();
    private final Map<TileSheet, TilesetConverter> converters = new LinkedHashMap<>();
    private final Set<TiledLayer> blendedLayers = Collections.newSetFromMap(new IdentityHashMap<>());
    private int nextLayerId;

    /** {@code allLayers} includes the layers in groups. */
    MapSpriteAssembler(
            MapGeometry geometry,
            List<TiledLayer> allLayers,
            List<TileSheet> sheets,
            TiledImageSet images,
            MemoryBudget budget,
            Consumer<String> warningSink) {
        this.geometry = geometry;
        this.allLayers = allLayers;
        this.images = images;
        this.budget = budget;
        this.warningSink = warningSink;
        for (TileSheet sheet : sheets) {
            sheetsByFirstGid.put(sheet.getDefinition().firstGid(), sheet);
            if (!sheet.getTiles().isEmpty()) {
                mergedSheets.put(sheet, List.of(sheet));
            }
        }
    }

    Sprite assemble(List<TiledLayer> rootLayers) {
        Rect canvas = computeCanvas();
        SpriteLimits.requireSize(canvas.width(), canvas.height());
        List<TiledLayer> tileLayers = allLayers.stream()
                .filter(layer -> layer.getType().equals("tilelayer"))
                .toList();
        Rect mapBounds = geometry.computeBounds();
        for (TiledLayer layer : tileLayers) {
            budget.reserve((long) mapBounds.width() * mapBounds.height()
                    + 8L * geometry.getCells().width() * geometry.getCells().height());
            gidGrids.put(layer, layer.toGrid(geometry.getCells()).map(this::normalizeGid));
            mergeSheetsIfCompatible(listSheets(layer));
        }
        for (TiledLayer layer : allLayers) {
            layer.image()
                    .ifPresent(source ->
                            layerImages.put(layer, new LayerImage(images.getIndex(source), geometry.getImageOrigin())));
        }
        TileLayerRasterizer rasterizer = new TileLayerRasterizer(images::getImage, budget);
        for (TiledLayer layer : tileLayers) {
            Optional<String> cause = findRasterizationCause(layer);
            if (cause.isPresent()) {
                warningSink.accept(cause.orElseThrow());
                addLayerImage(layer, rasterizer.rasterize(computeTilePositions(layer)));
            } else if (geometry.getOrientation().equals("isometric")
                    && streamDistinctGids(layer).anyMatch(gid -> rasterizer.hasTranslucentPixel(getTile(gid)))) {
                blendOverlappingTiles(layer, rasterizer);
            }
        }
        ImageIndexer.Result indexed = images.indexImages();
        List<Tileset> tilesets = convertTilesets(indexed);
        List<Layer> layers = convertLayers(rootLayers, indexed.images(), canvas);
        Sprite sprite = images.createSprite(canvas, indexed).withTilesets(tilesets);
        Rect firstCell = geometry.getCellBounds(0, 0);
        return (layers.isEmpty() ? sprite : sprite.withLayers(layers))
                .withGrid(geometry.getCellSize()
                        .translate(
                                Math.floorMod(
                                        firstCell.x() - canvas.x(),
                                        geometry.getCellSize().width()),
                                Math.floorMod(
                                        firstCell.y() - canvas.y(),
                                        geometry.getCellSize().height())));
    }

    private void addLayerImage(TiledLayer layer, TileLayerRasterizer.Result result) {
        layerImages.put(layer, new LayerImage(images.addImage(EncodableImage.of(result.image())), result.position()));
    }

    /** In a tilemap, a translucent pixel replaces the tile behind it, where Tiled blends the two. */
    private void blendOverlappingTiles(TiledLayer layer, TileLayerRasterizer rasterizer) {
        Rect mapBounds = geometry.computeBounds();
        if ((long) mapBounds.width() * mapBounds.height() > MAX_BLENDED_PIXELS) {
            warningSink.accept("translucent pixels do not blend where isometric tiles overlap");
            return;
        }
        TileLayerRasterizer.Result result = rasterizer.rasterize(computeTilePositions(layer));
        if (result.isBlended()) {
            warningSink.accept(
                    "“" + layer.getName() + "” became an image layer, since its overlapping tiles are translucent;"
                            + " its tilemap is the hidden layer below");
            addLayerImage(layer, result);
            blendedLayers.add(layer);
        }
    }

    /** As in Tiled's image export, layer offsets extend the map's bounds. */
    private Rect computeCanvas() {
        Rect mapBounds = geometry.computeBounds();
        Rect canvas = mapBounds;
        for (TiledLayer layer : allLayers) {
            Point offset = layer.offset();
            if (layer.getType().equals("tilelayer") || layer.getType().equals("objectgroup")) {
                canvas = canvas.union(mapBounds.translate(offset.x(), offset.y()));
            }
        }
        return canvas;
    }

    private TileSheet.@Nullable Tile findTile(int gid) {
        int tileId = GidDecoder.getTileId(gid);
        Map.Entry<Integer, TileSheet> entry = tileId == 0 ? null : sheetsByFirstGid.floorEntry(tileId);
        return entry == null ? null : entry.getValue().getTiles().get(tileId - entry.getKey());
    }

    /** {@code gid} is a non-zero result of {@link #normalizeGid}. */
    private TileSheet.Tile getTile(int gid) {
        return Objects.requireNonNull(findTile(gid));
    }

    /** Returns {@code gid} without the flags that are not kept, or 0 if it names no tile. */
    private int normalizeGid(int gid) {
        if (findTile(gid) == null) {
            if (GidDecoder.getTileId(gid) != 0) {
                warningSink.accept("cells whose tile is in no tile set were left empty");
            }
            return 0;
        }
        if (geometry.isHexagonal() && GidDecoder.removeHexagonalRotation(gid) != gid) {
            warningSink.accept("the rotations of hexagonal tiles were left out");
            return GidDecoder.removeHexagonalRotation(gid);
        }
        return gid;
    }

    private TileGrid getGids(TiledLayer layer) {
        return Objects.requireNonNull(gidGrids.get(layer));
    }

    private IntStream streamDistinctGids(TiledLayer layer) {
        return Arrays.stream(getGids(layer).toArray()).filter(gid -> gid != 0).distinct();
    }

    private List<TileSheet> listSheets(TiledLayer layer) {
        return streamDistinctGids(layer)
                .mapToObj(gid -> getTile(gid).sheet())
                .distinct()
                .toList();
    }

    private List<TileSheet> getMergedSheets(TileSheet sheet) {
        return Objects.requireNonNull(mergedSheets.get(sheet));
    }

    private boolean fitsCells(TileSheet sheet) {
        return geometry.findLayout()
                .filter(layout -> sheet.fitsCells(layout, geometry.getCellSize()))
                .isPresent();
    }

    private boolean areCompatible(List<TileSheet> sheets) {
        return sheets.stream()
                .allMatch(sheet -> fitsCells(sheet)
                        && sheet.getTileOffset().equals(sheets.getFirst().getTileOffset()));
    }

    private void mergeSheetsIfCompatible(List<TileSheet> sheets) {
        if (areCompatible(sheets)) {
            List<TileSheet> merged = sheets.stream()
                    .flatMap(sheet -> getMergedSheets(sheet).stream())
                    .distinct()
                    .sorted(Comparator.comparingInt(
                            sheet -> sheet.getDefinition().firstGid()))
                    .toList();
            merged.forEach(sheet -> mergedSheets.put(sheet, merged));
        }
    }

    /** Returns a message if no tilemap can draw {@code layer} as Tiled does. */
    private Optional<String> findRasterizationCause(TiledLayer layer) {
        List<TileSheet> sheets = listSheets(layer);
        if (sheets.isEmpty()) {
            return Optional.empty();
        }
        if (geometry.findLayout().isEmpty()) {
            return Optional.of("tile layers became image layers: the grid is " + geometry.getOrientation() + ", "
                    + RectFormatting.formatSize(geometry.getCellSize())
                    + ", and a tilemap is orthogonal or 2:1 isometric");
        }
        String prefix = "“" + layer.getName() + "” became an image layer: ";
        if (!areCompatible(sheets)) {
            return Optional.of(prefix + "its tiles do not line up with the "
                    + RectFormatting.formatSize(geometry.getCellSize()) + " grid");
        }
        Rect tileSize = TilesetConverter.computeTileSize(getMergedSheets(sheets.getFirst()));
        return streamDistinctGids(layer).allMatch(gid -> canOrientWithinCell(gid, tileSize))
                ? Optional.empty()
                : Optional.of(prefix + "it has flipped or rotated tiles that do not fill their cell");
    }

    /** A tilemap orients a tile together with its padding to {@code tileSize}, and Tiled orients the tile alone. */
    private boolean canOrientWithinCell(int gid, Rect tileSize) {
        Orientation orientation = GidDecoder.getOrientation(gid);
        Rect area = getTile(gid).area();
        boolean fillsWidth = area.width() == tileSize.width();
        boolean fillsHeight = area.height() == tileSize.height();
        return orientation.swapsAxes()
                ? fillsWidth && fillsHeight && area.width() == area.height()
                : (fillsWidth || !orientation.mirrorsX()) && (fillsHeight || !orientation.mirrorsY());
    }

    private List<TileLayerRasterizer.PositionedTile> computeTilePositions(TiledLayer layer) {
        TileGrid gids = getGids(layer);
        int columnCount = gids.getColumnCount();
        budget.reserve((long) POSITIONED_TILE_BYTES * columnCount * gids.getRowCount());
        return IntStream.range(0, columnCount * gids.getRowCount())
                .mapToObj(index -> new Point(index % columnCount, index / columnCount))
                .filter(cell -> gids.get(cell.x(), cell.y()) != 0)
                .sorted(geometry.getDrawOrder())
                .map(cell -> TileLayerRasterizer.PositionedTile.of(
                        getTile(gids.get(cell.x(), cell.y())),
                        GidDecoder.getOrientation(gids.get(cell.x(), cell.y())),
                        geometry.getCellBounds(cell.x(), cell.y())))
                .toList();
    }

    private List<Tileset> convertTilesets(ImageIndexer.Result indexed) {
        List<Tileset> tilesets = new ArrayList<>();
        for (List<TileSheet> sheets : new LinkedHashSet<>(mergedSheets.values())) {
            Rect size = TilesetConverter.computeTileSize(sheets);
            sheets.forEach(sheet -> budget.reserve(
                    (long) sheet.getTiles().size() * size.height() * (size.width() + HeapGuard.ARRAY_OVERHEAD_BYTES)));
            TilesetConverter converter = new TilesetConverter(
                    tilesets.size(),
                    sheets,
                    fitsCells(sheets.getFirst()) ? geometry.findLayout().orElseThrow() : TileLayout.SQUARE,
                    image -> indexed.images().get(images.getIndex(image)),
                    indexed.transparentIndex(),
                    warningSink);
            sheets.forEach(sheet -> converters.put(sheet, converter));
            tilesets.add(converter.getTileset());
        }
        return tilesets;
    }

    private List<Layer> convertLayers(List<TiledLayer> sources, List<IndexedImage> indexedImages, Rect canvas) {
        List<Layer> layers = new ArrayList<>();
        for (TiledLayer source : sources) {
            source.reportLosses(warningSink);
            if (source.getType().equals("objectgroup")) {
                continue;
            }
            Point offset = source.offset().translate(-canvas.x(), -canvas.y());
            if (blendedLayers.contains(source)) {
                Layer tilemap = source.applyAttributes(
                        convertTileLayer(source, Layer.createImageLayer(nextLayerId++, ""), offset));
                layers.add(tilemap.withName(tilemap.name() + " (tiles)").withFlag(Layer.Flag.HIDDEN, true));
            }
            Layer layer = Layer.createImageLayer(nextLayerId++, "");
            LayerImage image = layerImages.get(source);
            if (source.getType().equals("group")) {
                layer = Layer.createGroup(layer.id(), "", convertLayers(source.children(), indexedImages, canvas));
            } else if (image != null) {
                Point position = image.position.translate(offset.x(), offset.y());
                if (Math.max(Math.abs(position.x()), Math.abs(position.y())) > Short.MAX_VALUE) {
                    throw new InvalidRequestException(
                            "the layer “" + source.getName() + "” is at (" + position.x() + ", " + position.y()
                                    + "); expected at most " + Short.MAX_VALUE + " pixels from the map's corner");
                }
                layer = layer.withCel(0, new Cel(0, position.x(), position.y(), indexedImages.get(image.imageIndex)));
            } else if (gidGrids.containsKey(source)) {
                layer = convertTileLayer(source, layer, offset);
            }
            layers.add(source.applyAttributes(layer));
        }
        return layers;
    }

    /** An empty layer takes the first tileset that fits the cells. If there is none, {@code layer} is returned. */
    private Layer convertTileLayer(TiledLayer source, Layer layer, Point offset) {
        TileSheet sheet = Stream.concat(listSheets(source).stream(), converters.keySet().stream())
                .filter(this::fitsCells)
                .findFirst()
                .orElse(null);
        if (sheet == null) {
            return layer;
        }
        TilesetConverter converter = Objects.requireNonNull(converters.get(sheet));
        Tileset tileset = converter.getTileset();
        TileGrid grid = getGids(source)
                .map(gid -> gid == 0
                        ? 0
                        : TileGrid.packCell(converter.getIndex(getTile(gid)), GidDecoder.getOrientation(gid)));
        Rect firstCell = geometry.getCellBounds(0, 0).translate(offset.x(), offset.y());
        Point origin = sheet.getTileOffset().translate(firstCell.x(), firstCell.getBottom() - tileset.getTileHeight());
        Rect bounds = new TileMap(tileset, grid, origin).getBounds();
        return layer.withTileset(tileset.id())
                .withCel(0, new Cel(0, bounds.x(), bounds.y(), tileset.getTileImage(0)).withTiles(grid, tileset));
    }
}
