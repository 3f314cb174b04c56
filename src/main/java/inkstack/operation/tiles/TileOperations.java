package inkstack.operation.tiles;

import static inkstack.operation.Operation.HEAVY_COST;
import static inkstack.operation.Operation.SPRITE_COST;
import static inkstack.operation.OperationParameters.COLOR_INDEX;
import static inkstack.operation.OperationParameters.DURATION_MILLIS;
import static inkstack.operation.OperationParameters.HEIGHT;
import static inkstack.operation.OperationParameters.INDEX;
import static inkstack.operation.OperationParameters.NAME;
import static inkstack.operation.OperationParameters.WIDTH;
import static inkstack.operation.OperationParameters.createIndex;
import static inkstack.operation.OperationParameters.createIndexList;
import static inkstack.operation.OperationParameters.getColorIndex;
import static inkstack.operation.OperationParameters.getIndex;
import static inkstack.operation.OperationParameters.getIndices;
import static inkstack.operation.OperationParameters.getOrDefault;

import inkstack.document.CelPixels;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.TerrainSet;
import inkstack.document.TileBlock;
import inkstack.document.TileLayout;
import inkstack.document.Tileset;
import inkstack.document.TilesetMetadata;
import inkstack.document.edit.SpriteTransforms;
import inkstack.document.tile.DimetricFaceColors;
import inkstack.document.tile.TerrainTemplate;
import inkstack.document.tile.TileTemplate;
import inkstack.document.tile.TilemapConverter;
import inkstack.document.tile.TilesetEdits;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.EditCostEstimate;
import inkstack.operation.Operation;
import inkstack.operation.canvas.TargetCel;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.util.NameSuffixes;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** The operations on tilesets, terrains and tilemap layers. Editing a tileset re-renders its tilemaps. */
public final class TileOperations {
    public static final Parameter<Integer> TILESET_ID = createIndex("tileset", "Tileset");
    public static final Parameter<List<Integer>> TILES = createIndexList("tiles", "Tiles");
    public static final Parameter<TileLayout> LAYOUT = Parameter.ofEnum("layout", "Tiles", TileLayout.SQUARE);
    public static final Parameter<TileTemplate> TEMPLATE =
            Parameter.ofEnum("template", "Template", TileTemplate.DIAMOND);

    /** The height of a layer above the tileset's first tilemap, in pixels. */
    public static final Parameter<Integer> ELEVATION = createIndex("elevation", "Elevation");

    public static final Parameter<Boolean> MATCH_TRANSFORMED =
            Parameter.ofBoolean("match-transformed", "Match flipped and rotated tiles", true);
    public static final Parameter<Integer> COLUMN_COUNT =
            Parameter.ofInteger("columns", "Columns", 1, Integer.MAX_VALUE, 1);
    public static final Parameter<Integer> ROW_COUNT = Parameter.ofInteger("rows", "Rows", 1, Integer.MAX_VALUE, 1);

    /** The number of columns in which all tiles are displayed, or 0 to fill the panel's width. */
    public static final Parameter<Integer> PANEL_COLUMN_COUNT = createIndex("panel-columns", "Panel columns");

    public static final Parameter<TerrainSet.Kind> TERRAIN_KIND =
            Parameter.ofEnum("kind", "Template", TerrainSet.Kind.CORNER);
    public static final Parameter<Integer> INNER_TILE =
            Parameter.ofInteger("inner-tile", "Inner tile", 1, Integer.MAX_VALUE, 1);
    public static final Parameter<Integer> OUTER_TILE = createIndex("outer-tile", "Outer tile");

    /** Adds a tilemap layer. If no tileset is given, one is created with the given layout and tile size. */
    public static final Operation NEW_LAYER = Operation.of(
                    "tiles.new-layer",
                    "New Tilemap Layer",
                    TileOperations::addLayer,
                    TILESET_ID,
                    LAYOUT,
                    WIDTH,
                    HEIGHT,
                    ELEVATION)
            .withCost(SPRITE_COST);

    public static final Operation SET_ELEVATION = create(
                    "tiles.elevation",
                    "Layer Elevation",
                    (snapshot, arguments) -> TileDocuments.withElevation(
                            snapshot.sprite(), snapshot.layerId(), arguments.get(ELEVATION)),
                    ELEVATION)
            .withPrecondition(new Operation.Precondition(
                    "a dimetric tilemap layer above the ground layer", TileOperations::isUpperDimetricLayer));

    public static final Operation FROM_LAYER = Operation.ofSprite(
                    "tiles.from-layer",
                    "Convert Layer to Tilemap",
                    (snapshot, arguments) -> new TilemapConverter(
                                    arguments.get(LAYOUT),
                                    arguments.get(WIDTH),
                                    arguments.get(HEIGHT),
                                    arguments.get(MATCH_TRANSFORMED))
                            .applyTo(snapshot.sprite(), snapshot.layerId()),
                    LAYOUT,
                    WIDTH,
                    HEIGHT,
                    MATCH_TRANSFORMED)
            .withPrecondition(new Operation.Precondition(
                    "an image layer", snapshot -> snapshot.getLayer().kind() == Layer.Kind.IMAGE))
            .withCost(HEAVY_COST);
    public static final Operation TO_PIXELS = create(
                    "tiles.to-pixels",
                    "Convert Tilemap to Pixels",
                    (snapshot, _) -> TilemapConverter.toPixels(snapshot.sprite(), snapshot.layerId()))
            .withPrecondition(new Operation.Precondition(
                    "a tilemap layer", snapshot -> snapshot.getLayer().kind() == Layer.Kind.TILEMAP));
    public static final Operation ADD_BLANK = createTileAddition(
            "tiles.add-blank",
            "Blank Tile",
            (snapshot, arguments) -> List.of(getTileset(snapshot, arguments).createBlankImage()),
            TILESET_ID);
    public static final Operation DUPLICATE = createTileAddition(
            "tiles.duplicate",
            "Duplicate Selected Tiles",
            (snapshot, arguments) -> getTiles(snapshot, arguments).stream()
                    .map(getTileset(snapshot, arguments)::getTileImage)
                    .toList(),
            TILESET_ID,
            TILES);
    public static final Operation ADD_TEMPLATE = createTileAddition(
            "tiles.add-template",
            "Add Template Tile",
            (snapshot, arguments) -> List.of(renderTemplate(
                    snapshot, arguments, getTileset(snapshot, arguments).getTileWidth())),
            TILESET_ID,
            TEMPLATE,
            COLOR_INDEX);

    /** Draws a template on the ground diamond of the current layer, growing the canvas upward if the shape is taller. */
    public static final Operation DRAW_TEMPLATE =
            create("tiles.draw-template", "Draw Template", TileOperations::drawTemplate, TEMPLATE, COLOR_INDEX);

    public static final Operation DELETE = create(
            "tiles.delete",
            "Delete Tiles",
            (snapshot, arguments) -> TilesetEdits.deleteTiles(
                    snapshot.sprite(), getTileset(snapshot, arguments).id(), Set.copyOf(getTiles(snapshot, arguments))),
            TILESET_ID,
            TILES);

    /** Makes the first of the tiles cycle through all of them. A single tile stops animating. */
    public static final Operation ANIMATE = create(
            "tiles.animate",
            "Animate Tiles",
            (snapshot, arguments) -> TilesetEdits.setAnimation(
                    snapshot.sprite(),
                    getTileset(snapshot, arguments).id(),
                    getTiles(snapshot, arguments),
                    arguments.get(DURATION_MILLIS)),
            TILESET_ID,
            TILES,
            DURATION_MILLIS);

    /** Sets the name, the tile height, the panel columns and the size of the tilemaps. An argument that is not set leaves its property unchanged. */
    public static final Operation SET_PROPERTIES = create(
                    "tiles.properties",
                    "Tileset Properties",
                    TileOperations::setProperties,
                    TILESET_ID,
                    NAME,
                    HEIGHT,
                    COLUMN_COUNT,
                    ROW_COUNT,
                    PANEL_COLUMN_COUNT)
            .withCost(TileOperations::estimateResizeCost);

    public static final Operation DELETE_TILESET = create(
            "tiles.delete-set",
            "Delete Tileset",
            (snapshot, arguments) -> TilesetEdits.removeTileset(
                    snapshot.sprite(), getTileset(snapshot, arguments).id()),
            TILESET_ID);

    /** Adds a terrain. If tiles are given, it is detected among them; otherwise it is generated, with an outline if a color is given. */
    public static final Operation NEW_TERRAIN = create(
            "tiles.new-terrain",
            "New Terrain",
            (snapshot, arguments) -> createTerrainTileset(snapshot, arguments).writeToSprite(snapshot.sprite()),
            TILESET_ID,
            NAME,
            TERRAIN_KIND,
            INNER_TILE,
            OUTER_TILE,
            COLOR_INDEX,
            TILES);

    public static final Operation DELETE_TERRAIN = create(
                    "tiles.delete-terrain",
                    "Delete Terrain, Keeping Its Tiles",
                    TileOperations::deleteTerrain,
                    TILESET_ID,
                    INDEX)
            .withUndoLabel("Delete Terrain");

    private TileOperations() {}

    /** Returns an empty tileset whose name is unique in {@code sprite}. */
    public static Tileset createEmptyTileset(Sprite sprite, TileLayout layout, int tileWidth, int tileHeight) {
        return TilesetEdits.createEmptyTileset(
                sprite,
                NameSuffixes.createNumberedName(
                        "Tiles", sprite.tilesets().stream().map(Tileset::name).toList()),
                layout,
                tileWidth,
                tileHeight);
    }

    /** Returns the tileset that {@link #NEW_TERRAIN} stores, without re-rendering any tilemap. */
    public static Tileset createTerrainTileset(DocumentSnapshot snapshot, ParameterValues arguments) {
        Tileset tileset = getTileset(snapshot, arguments);
        TerrainTemplate template = new TerrainTemplate(
                arguments.get(NAME),
                arguments.get(TERRAIN_KIND),
                getIndex(arguments, INNER_TILE, tileset.tiles().size()),
                getIndex(arguments, OUTER_TILE, tileset.tiles().size()),
                arguments.has(COLOR_INDEX)
                        ? OptionalInt.of(getColorIndex(snapshot, arguments, COLOR_INDEX))
                        : OptionalInt.empty());
        return arguments.get(TILES).isEmpty()
                ? template.addTo(tileset)
                : template.detectIn(tileset, getTiles(snapshot, arguments));
    }

    private static Operation create(
            String id, String label, Operation.Evaluator<Sprite> edit, Parameter<?>... parameters) {
        return Operation.ofSprite(id, label, edit, parameters).withCost(SPRITE_COST);
    }

    private static Operation createTileAddition(
            String id, String label, Operation.Evaluator<List<IndexedImage>> images, Parameter<?>... parameters) {
        return create(
                        id,
                        label,
                        (snapshot, arguments) -> TileDocuments.addTiles(
                                snapshot.sprite(),
                                getTileset(snapshot, arguments).id(),
                                images.evaluate(snapshot, arguments)),
                        parameters)
                .withUndoLabel("Add Tile");
    }

    private static Tileset getTileset(DocumentSnapshot snapshot, ParameterValues arguments) {
        int tilesetId = arguments.get(TILESET_ID);
        return snapshot.sprite().tilesets().stream()
                .filter(tileset -> tileset.id() == tilesetId)
                .findFirst()
                .orElseThrow(() -> new InvalidRequestException("no tileset has id " + tilesetId));
    }

    private static List<Integer> getTiles(DocumentSnapshot snapshot, ParameterValues arguments) {
        if (arguments.get(TILES).isEmpty()) {
            throw new InvalidRequestException("tiles is empty; expected at least one tile id");
        }
        return getIndices(
                arguments, TILES, getTileset(snapshot, arguments).tiles().size());
    }

    private static boolean isUpperDimetricLayer(DocumentSnapshot snapshot) {
        Layer layer = snapshot.getLayer();
        return layer.kind() == Layer.Kind.TILEMAP
                && snapshot.sprite().getTileset(layer.tilesetId()).isDimetric()
                && TileDocuments.getGroundLayer(snapshot.sprite(), layer).id() != layer.id();
    }

    private static DocumentSnapshot addLayer(DocumentSnapshot snapshot, ParameterValues arguments) {
        boolean hasTileset = arguments.has(TILESET_ID);
        Tileset tileset = hasTileset
                ? getTileset(snapshot, arguments)
                : createEmptyTileset(
                        snapshot.sprite(), arguments.get(LAYOUT), arguments.get(WIDTH), arguments.get(HEIGHT));
        Sprite sprite = hasTileset ? snapshot.sprite() : TilesetEdits.addTileset(snapshot.sprite(), tileset);
        return snapshot.withSprite(TileDocuments.addLayer(sprite, tileset.id(), arguments.get(ELEVATION)))
                .withCurrentCel(sprite.getUnusedLayerId(), snapshot.frame());
    }

    private static IndexedImage renderTemplate(DocumentSnapshot snapshot, ParameterValues arguments, int width) {
        Sprite sprite = snapshot.sprite();
        return arguments
                .get(TEMPLATE)
                .createImage(
                        width,
                        DimetricFaceColors.of(sprite, getColorIndex(snapshot, arguments, COLOR_INDEX)),
                        sprite.transparentIndex());
    }

    private static Sprite drawTemplate(DocumentSnapshot snapshot, ParameterValues arguments) {
        TargetCel.requireEditable(snapshot);
        Sprite sprite = snapshot.sprite();
        IndexedImage shape = renderTemplate(
                snapshot,
                arguments,
                DimetricGridSettings.getGroundBounds(sprite).width());

        Sprite resizedSprite = SpriteTransforms.resizeCanvas(
                sprite,
                Rect.ofEdges(0, Math.min(0, sprite.height() - shape.getHeight()), sprite.width(), sprite.height()));
        IndexedImage image = CelPixels.read(resizedSprite, snapshot.layerId(), snapshot.frame()).toBuilder()
                .draw(
                        shape,
                        DimetricGridSettings.getGroundBounds(resizedSprite).x(),
                        resizedSprite.height() - shape.getHeight())
                .build();
        return CelPixels.write(resizedSprite, snapshot.layerId(), snapshot.frame(), image);
    }

    private static EditCostEstimate estimateResizeCost(DocumentSnapshot snapshot, ParameterValues arguments) {
        Tileset tileset = getTileset(snapshot, arguments);
        return EditCostEstimate.of(
                snapshot.sprite(),
                Rect.ofSize(
                        arguments.get(COLUMN_COUNT) * tileset.getTileWidth(),
                        arguments.get(ROW_COUNT) * getOrDefault(arguments, HEIGHT, tileset.getTileHeight())));
    }

    private static Sprite setProperties(DocumentSnapshot snapshot, ParameterValues arguments) {
        if (arguments.has(COLUMN_COUNT) != arguments.has(ROW_COUNT)) {
            throw new InvalidRequestException("columns and rows must be set together");
        }
        Tileset tileset = getTileset(snapshot, arguments);
        int tileHeight = getOrDefault(arguments, HEIGHT, tileset.getTileHeight());
        TilesetMetadata metadata = arguments.has(PANEL_COLUMN_COUNT)
                ? tileset.metadata()
                        .withBlocks(List.of(
                                new TileBlock(1, tileset.tiles().size() - 1, arguments.get(PANEL_COLUMN_COUNT))))
                        .clipBlocks(tileset.tiles().size())
                : tileset.metadata();
        Sprite sprite = tileset.withName(getOrDefault(arguments, NAME, tileset.name()))
                .withMetadata(metadata)
                .writeToSprite(snapshot.sprite());
        if (tileHeight != tileset.getTileHeight()) {
            sprite = TileDocuments.growCanvasUpward(
                    sprite, TilesetEdits.withTileHeight(sprite, tileset.id(), tileHeight), tileset.id());
        }
        return arguments.has(COLUMN_COUNT)
                ? TileDocuments.fitCanvasToMaps(
                        TilesetEdits.resizeTilemaps(
                                sprite, tileset.id(), arguments.get(COLUMN_COUNT), arguments.get(ROW_COUNT)),
                        tileset.id())
                : sprite;
    }

    private static Sprite deleteTerrain(DocumentSnapshot snapshot, ParameterValues arguments) {
        Tileset tileset = getTileset(snapshot, arguments);
        List<TerrainSet> terrains = new ArrayList<>(tileset.metadata().terrains());
        terrains.remove(getIndex(arguments, INDEX, terrains.size()));
        return tileset.withMetadata(tileset.metadata().withTerrains(terrains)).writeToSprite(snapshot.sprite());
    }
}
