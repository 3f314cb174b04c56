package inkstack.editor.tiles;

import inkstack.document.CelPixels;
import inkstack.document.Layer;
import inkstack.document.TerrainSet;
import inkstack.document.TileGrid;
import inkstack.document.TileMap;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.Tool;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.tools.ToolDescriptor;
import inkstack.editor.tools.ToolManager;
import inkstack.editor.tools.ToolPreview;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.tiles.DimetricGridSettings;
import inkstack.paint.MaskOperations;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;

/**
 * Registers the tilemap tools and the dimetric box tool, and connects the dimetric grid settings to the stroke hooks.
 */
public final class TileTools {
    private TileTools() {}

    public static void install(ToolManager toolManager, ObservableProperty<Integer> boxHeight) {
        toolManager.addTool(ToolDescriptor.of(
                        "tile-box",
                        "Dimetric Box",
                        "tile-box",
                        "Drag the box's ground from corner to corner · hold Shift to change its height",
                        (document, pointer) -> new DimetricBoxGesture(toolManager, document, boxHeight, pointer))
                .withShortcuts("K"));
        for (TilemapTool tool : TilemapTool.values()) {
            toolManager.addTool(ToolDescriptor.of(
                            tool.getIcon(),
                            tool.getLabel(),
                            tool.getIcon(),
                            tool.getHint(),
                            new TilemapToolAdapter(toolManager, tool))
                    .withShortcuts(tool.getShortcut())
                    .withTraits(ToolDescriptor.Trait.KEEPS_MODIFIERS)
                    .withAvailability(sprite -> !sprite.tilesets().isEmpty()));
        }
        toolManager
                .getHooks()
                .getWrapProvider()
                .set(snapshot -> DimetricGridSettings.findWrapBounds(snapshot.sprite(), snapshot.frame())
                        .map(DimetricGridSettings::createWrapMapper));
        toolManager
                .getHooks()
                .getDimetricLines()
                .set(sprite -> sprite.getSetting(DimetricGridSettings.SETTING).snap());
    }

    private record TilemapToolAdapter(ToolManager toolManager, TilemapTool kind) implements Tool {
        @Override
        public Gesture press(EditorDocument document, PointerState pointer) {
            return kind.press(document, pointer);
        }

        /** Outlines the cell that a click would change, with a preview of the stamp where applicable. */
        @Override
        public void hover(EditorDocument document, PointerState pointer) {
            DocumentSnapshot snapshot = document.getSnapshot();
            if (snapshot.getLayer().kind() != Layer.Kind.TILEMAP) {
                return;
            }
            TileMap map = TilemapGesture.getTilemap(snapshot);
            Point pixel = pointer.getPixel();
            boolean isPicking = pointer.alt() || kind == TilemapTool.UNIQUE;
            Point cell = isPicking ? map.findVisibleCell(pixel.x(), pixel.y()) : map.findCell(pixel.x(), pixel.y());
            Rect canvas = snapshot.sprite().getBounds();
            if (!map.getEditableCells(canvas).contains(cell.x(), cell.y())) {
                return;
            }
            Mask cellMask = createCellMask(map, cell);
            if (!isPicking
                    && kind == TilemapTool.TERRAIN
                    && TileBrush.of(document)
                            .getTerrain()
                            .filter(terrain -> terrain.kind() == TerrainSet.Kind.CORNER)
                            .isPresent()) {
                Rect footprint = map.getCellFootprint(cell);
                cellMask = createCellMask(map, map.findNearestCorner(pixel.x(), pixel.y()))
                        .translate(map.tileset().isDimetric() ? 0 : -footprint.width() / 2, -footprint.height() / 2);
            }
            toolManager
                    .getPreview()
                    .set(
                            !isPicking && kind == TilemapTool.STAMP
                                    ? createStampPreview(
                                            snapshot, TileBrush.of(document).getStamp(), map, cell, cellMask, canvas)
                                    : new ToolPreview(cellMask, null));
        }

        private ToolPreview createStampPreview(
                DocumentSnapshot snapshot, TileGrid stampGrid, TileMap map, Point cell, Mask cellMask, Rect canvas) {
            Rect cellBounds = map.getCellBounds(cell);
            Rect stampBounds =
                    new TileMap(map.tileset(), stampGrid, new Point(cellBounds.x(), cellBounds.y())).getBounds();
            IndexedImage stamp = map.tileset().render(stampGrid);
            IndexedImage previewImage =
                    CelPixels.read(snapshot.sprite(), snapshot.layerId(), snapshot.frame()).toBuilder()
                            .draw(stamp, stampBounds.x(), stampBounds.y())
                            .build();
            return new ToolPreview(
                    Mask.builder(canvas)
                            .add(cellMask)
                            .add(MaskOperations.selectNonTransparent(stamp).translate(stampBounds.x(), stampBounds.y()))
                            .build(),
                    previewImage);
        }

        private static Mask createCellMask(TileMap map, Point cell) {
            Rect area = map.getCellFootprint(cell);
            Mask.Builder cellMask = Mask.builder(area);
            for (int y = area.y(); y < area.getBottom(); y++) {
                for (int x = area.x(); x < area.getRight(); x++) {
                    if (map.findCell(x, y).equals(cell)) {
                        cellMask.add(x, y);
                    }
                }
            }
            return cellMask.build();
        }
    }
}
