package inkstack.io.tiled;

import inkstack.document.TerrainSet;
import inkstack.document.TileAnimation;
import inkstack.document.TileBlock;
import inkstack.document.TileLayout;
import inkstack.document.Tileset;
import inkstack.document.TilesetMetadata;
import inkstack.document.UserData;
import inkstack.io.container.JsonNode;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Converts Tiled tile sets to one {@link Tileset}, with a {@link TileBlock} for each. Smaller tiles are padded at the
 * top and right, since Tiled aligns tiles by their bottom left corner.
 */
final class TilesetConverter {
    /** The most frames that an animation may have once they all have the same duration. */
    private static final int MAX_ANIMATION_STEPS = 256;

    private final Consumer<String> warningSink;
    private final List<Tileset.Tile> tiles = new ArrayList<>();
    private final Map<TileSheet, Integer> firstIndices = new HashMap<>();
    private final List<TileBlock> blocks = new ArrayList<>();
    private final List<TileAnimation> animations = new ArrayList<>();
    private final List<TerrainSet> terrains = new ArrayList<>();
    private final Tileset tileset;

    /** The {@code images} share a palette and {@code transparentIndex}. */
    TilesetConverter(
            int id,
            List<TileSheet> sheets,
            TileLayout layout,
            Function<TiledImage, IndexedImage> images,
            int transparentIndex,
            Consumer<String> warningSink) {
        this.warningSink = warningSink;
        Rect size = computeTileSize(sheets);
        IndexedImage blank = IndexedImage.createBlank(size.width(), size.height(), transparentIndex);
        tiles.add(new Tileset.Tile(blank));
        for (TileSheet sheet : sheets) {
            addTiles(sheet, images, blank);
            sheet.getDefinition().tileData().forEach((tileId, tile) -> addAnimation(sheet, tileId, tile));
            terrains.addAll(WangSetConverter.convertAll(
                    sheet.getDefinition().data(), tileId -> findIndex(sheet, tileId), warningSink));
        }
        tileset = new Tileset(
                id,
                sheets.stream().map(sheet -> sheet.getDefinition().getName()).collect(Collectors.joining(" + ")),
                tiles,
                new TilesetMetadata(layout, terrains, animations, blocks),
                UserData.NONE);
    }

    static Rect computeTileSize(List<TileSheet> sheets) {
        return sheets.stream().map(TileSheet::getMaxTileSize).reduce(Rect.EMPTY, Rect::union);
    }

    Tileset getTileset() {
        return tileset;
    }

    int getIndex(TileSheet.Tile tile) {
        return Objects.requireNonNull(firstIndices.get(tile.sheet())) + tile.index();
    }

    /** Returns 0 if {@code sheet} has no tile with the local id {@code tileId}. */
    private int findIndex(TileSheet sheet, int tileId) {
        TileSheet.Tile tile = sheet.getTiles().get(tileId);
        return tile == null ? 0 : getIndex(tile);
    }

    private void addTiles(TileSheet sheet, Function<TiledImage, IndexedImage> images, IndexedImage blank) {
        TilesetDefinition definition = sheet.getDefinition();
        List<Tileset.Tile> sheetTiles = new ArrayList<>();
        sheet.getTiles().forEach((tileId, tile) -> {
            IndexedImage image = images.apply(tile.image()).crop(tile.area());
            JsonNode data = definition.tileData().get(tileId);
            sheetTiles.add(new Tileset.Tile(
                    image.crop(blank.getBounds().translate(0, image.getHeight() - blank.getHeight())),
                    data == null ? UserData.NONE : TiledProperties.readTileData(data, warningSink)));
        });
        // An export starts with the empty tile. Reusing it keeps every tile id through a round trip.
        if (tiles.size() == 1
                && definition.isExportedByInkstack()
                && sheetTiles.getFirst().image().computeOpaqueBounds().isEmpty()) {
            tiles.clear();
        } else if (sheet.getColumnCount() > 0) {
            blocks.add(new TileBlock(
                    tiles.size(), sheetTiles.size(), Math.min(sheet.getColumnCount(), sheetTiles.size())));
        }
        firstIndices.put(sheet, tiles.size());
        tiles.addAll(sheetTiles);
        TiledProperties.reportLosses(definition.data(), warningSink);
        if (definition.tileData().values().stream().anyMatch(tile -> tile.has("objectgroup"))) {
            warningSink.accept("the collision shapes of tiles were left out");
        }
        if (definition.tileData().values().stream().anyMatch(tile -> tile.has("probability"))) {
            warningSink.accept("tile probabilities were left out");
        }
        if (definition.data().getString("tilerendersize", "tile").equals("grid")) {
            warningSink.accept("the tiles of “" + definition.getName() + "” were not scaled to the grid");
        }
    }

    /** A {@link TileAnimation} has one duration, so a longer frame is repeated. */
    private void addAnimation(TileSheet sheet, int tileId, JsonNode tile) {
        List<JsonNode> frames = tile.getList("animation");
        if (frames.isEmpty() || findIndex(sheet, tileId) == 0) {
            return;
        }
        int[] durations = frames.stream()
                .mapToInt(frame -> Math.max(1, frame.getInt("duration", 1)))
                .toArray();
        int stepMillis = Arrays.stream(durations)
                .mapToObj(BigInteger::valueOf)
                .reduce(BigInteger.ZERO, BigInteger::gcd)
                .intValue();
        long totalMillis = Arrays.stream(durations).asLongStream().sum();
        boolean isExact = totalMillis / stepMillis <= Math.max(MAX_ANIMATION_STEPS, frames.size());
        if (!isExact) {
            warningSink.accept("the unequal frame durations of a tile animation were averaged");
        }
        List<Integer> steps = new ArrayList<>();
        for (int frame = 0; frame < frames.size(); frame++) {
            steps.addAll(Collections.nCopies(
                    isExact ? durations[frame] / stepMillis : 1,
                    findIndex(sheet, frames.get(frame).getInt("tileid", -1))));
        }
        animations.add(new TileAnimation(
                findIndex(sheet, tileId), steps, isExact ? stepMillis : (int) (totalMillis / frames.size())));
    }
}
