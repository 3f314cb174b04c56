package inkstack.document.edit;

import inkstack.color.Palette;
import inkstack.document.Cel;
import inkstack.document.CelRange;
import inkstack.document.CelTrack;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.LayerTree;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.TileGrid;
import inkstack.document.Tileset;
import inkstack.document.palette.ColorImporter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Copies cels and layers from a source sprite to a target, with their colors, links and tiles. Not thread-safe. */
final class CelImporter {
    /** Linked cels stay linked only where they display the same colors. */
    private record LinkKey(int celId, Palette sourcePalette, Palette targetPalette) {}

    private final Sprite source;
    private final Sprite target;
    private final CelRange range;
    private final int targetFrame;
    private final ColorImporter colors;
    private final List<Tileset> tilesets;
    private final Map<Integer, Tileset> convertedTilesets = new HashMap<>();
    private int nextLayerId;

    /** @param target already has the frames that receive those of {@code range}, from {@code targetFrame} on */
    CelImporter(Sprite source, CelRange range, Sprite target, int targetFrame) {
        this.source = source;
        this.range = range;
        this.target = target;
        this.targetFrame = targetFrame;
        colors = new ColorImporter(target);
        tilesets = new ArrayList<>(target.tilesets());
        nextLayerId = target.getUnusedLayerId();
    }

    /** Returns whether {@code targetLayer} can store the cels of {@code sourceLayer}. */
    boolean canStoreCels(Layer sourceLayer, Layer targetLayer) {
        if (targetLayer.kind() != Layer.Kind.TILEMAP || sourceLayer.kind() != Layer.Kind.TILEMAP) {
            return sourceLayer.isGroup() == targetLayer.isGroup() && targetLayer.kind() != Layer.Kind.TILEMAP;
        }
        Tileset sourceTileset = source.getTileset(sourceLayer.tilesetId());
        Tileset targetTileset = tilesets.get(getTilesetIndex(targetLayer));
        return sourceTileset.getLayout() == targetTileset.getLayout()
                && sourceTileset
                        .getTileImage(0)
                        .getBounds()
                        .equals(targetTileset.getTileImage(0).getBounds());
    }

    /** Returns a copy of a source layer and its descendants with unused ids. A background becomes a normal layer. */
    Layer importLayer(Layer sourceLayer) {
        Layer layer = sourceLayer.withId(nextLayerId++).withCels(CelTrack.EMPTY).withFlag(Layer.Flag.BACKGROUND, false);
        if (layer.isGroup()) {
            return layer.withChildren(
                    layer.children().stream().map(this::importLayer).toList());
        }
        return importCels(
                sourceLayer,
                layer.kind() == Layer.Kind.TILEMAP ? layer.withTileset(importTileset(layer.tilesetId())) : layer,
                false);
    }

    /**
     * Returns {@code targetLayer} with the cels of the range, including the empty ones.
     *
     * @param linksToOriginals whether a cel that the target layer still has unchanged is linked instead of copied
     */
    Layer importCels(Layer sourceLayer, Layer targetLayer, boolean linksToOriginals) {
        if (!canStoreCels(sourceLayer, targetLayer)) {
            throw new InvalidRequestException("“" + targetLayer.name() + "” cannot hold the cels of “"
                    + sourceLayer.name() + "”; copy the layer instead");
        }
        Map<Integer, Cel> originals = new HashMap<>();
        if (linksToOriginals) {
            targetLayer.cels().getDistinctCels().forEach(cel -> originals.put(cel.id(), cel.withZIndex(0)));
        }
        Map<LinkKey, Cel> importedCels = new HashMap<>();
        int firstUnusedId = targetLayer.cels().getUnusedId();
        return targetLayer.withCels(CelTrack.of(target.getFrameCount(), frame -> {
            int sourceFrame = frame - targetFrame + range.from();
            if (!range.containsFrame(sourceFrame)) {
                return targetLayer.getCel(frame);
            }
            int newId = firstUnusedId + frame - targetFrame;
            Cel cel = sourceLayer.getCel(sourceFrame);
            if (cel == null) {
                return CelEdits.createEmptyCel(target, targetLayer, newId);
            }
            LinkKey key = new LinkKey(cel.id(), source.getFramePalette(sourceFrame), target.getFramePalette(frame));
            if (cel.withZIndex(0).equals(originals.get(cel.id())) && key.sourcePalette.equals(key.targetPalette)) {
                return cel;
            }
            return importedCels
                    .computeIfAbsent(
                            key,
                            _ -> convertCel(cel, key, sourceLayer, targetLayer).withId(newId))
                    .withZIndex(cel.zIndex());
        }));
    }

    /** Returns the target with {@code layers}, and with the colors and tiles that they require. */
    Sprite buildSprite(List<Layer> layers) {
        SpriteLimits.requireLayerCount(LayerTree.flatten(layers).size());
        return colors.appendColorsTo(target.withLayers(layers).withTilesets(tilesets));
    }

    List<String> listWarnings() {
        return colors.hasOverflowed()
                ? List.of("the palette is full, so the missing colors are true colors")
                : List.of();
    }

    private Cel convertCel(Cel cel, LinkKey key, Layer sourceLayer, Layer targetLayer) {
        if (targetLayer.kind() == Layer.Kind.TILEMAP) {
            return convertTilemapCel(cel, convertTileset(sourceLayer.tilesetId()), getTilesetIndex(targetLayer));
        }
        boolean isBackground = targetLayer.hasFlag(Layer.Flag.BACKGROUND);
        Cel converted = cel.withoutTiles()
                .withImage(colors.importImage(cel.image(), key.sourcePalette, key.targetPalette, isBackground));
        return isBackground ? CelEdits.toBackgroundCel(target, converted) : converted;
    }

    /** Refers to equal tiles of the target tileset, and appends the missing ones. */
    private Cel convertTilemapCel(Cel cel, Tileset sourceTileset, int tilesetIndex) {
        List<Tileset.Tile> tiles = new ArrayList<>(tilesets.get(tilesetIndex).tiles());
        Map<Integer, Integer> targetTiles = new HashMap<>();
        TileGrid grid = Objects.requireNonNull(cel.tiles())
                .map(cell -> sourceTileset.isVisibleCell(cell)
                        ? TileGrid.packCell(
                                targetTiles.computeIfAbsent(
                                        TileGrid.unpackTileIndex(cell),
                                        index -> findOrAddTile(
                                                tiles, sourceTileset.tiles().get(index), index)),
                                TileGrid.unpackOrientation(cell))
                        : 0);
        tilesets.set(tilesetIndex, tilesets.get(tilesetIndex).withTiles(tiles));
        return cel.withTiles(grid, tilesets.get(tilesetIndex));
    }

    private static int findOrAddTile(List<Tileset.Tile> tiles, Tileset.Tile tile, int preferredIndex) {
        int index = preferredIndex < tiles.size() && tiles.get(preferredIndex).equals(tile)
                ? preferredIndex
                : tiles.lastIndexOf(tile);
        if (index > 0) {
            return index;
        }
        tiles.add(tile);
        return tiles.size() - 1;
    }

    private Tileset convertTileset(int sourceId) {
        return convertedTilesets.computeIfAbsent(
                sourceId,
                _ -> source.getTileset(sourceId)
                        .mapImages(image -> colors.importImage(
                                image,
                                source.getFramePalette(range.from()),
                                target.getFramePalette(targetFrame),
                                false)));
    }

    /** Returns the id of a target tileset that equals the source's, which is added if there is none. */
    private int importTileset(int sourceId) {
        Tileset converted = convertTileset(sourceId);
        for (Tileset tileset : tilesets) {
            if (tileset.tiles().equals(converted.tiles()) && tileset.metadata().equals(converted.metadata())) {
                return tileset.id();
            }
        }
        tilesets.add(
                converted.withId(tilesets.stream().mapToInt(Tileset::id).max().orElse(-1) + 1));
        return tilesets.getLast().id();
    }

    private int getTilesetIndex(Layer targetLayer) {
        return tilesets.stream().map(Tileset::id).toList().indexOf(targetLayer.tilesetId());
    }
}
