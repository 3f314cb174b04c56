package inkstack.document;

import com.google.gson.annotations.SerializedName;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** The tileset properties that the {@code .aseprite} format has no field for. Files store them as a sprite setting. */
public record TilesetMetadata(
        @SerializedName("layout") TileLayout layout,
        @SerializedName("terrains") List<TerrainSet> terrains,
        @SerializedName("animations") List<TileAnimation> animations,
        @SerializedName("blocks") List<TileBlock> blocks) {
    /** A square layout with no terrains or animations. */
    public static final TilesetMetadata DEFAULT =
            new TilesetMetadata(TileLayout.SQUARE, List.of(), List.of(), List.of());

    private record Entry(
            @SerializedName("name") String name,
            @SerializedName("traits") TilesetMetadata traits) {
        Entry {
            Objects.requireNonNull(name);
            Objects.requireNonNull(traits);
        }
    }

    private record StoredMetadata(@SerializedName("sets") List<Entry> sets) {
        static final SettingKey<StoredMetadata> SETTING =
                new SettingKey<>("tilesets", StoredMetadata.class, new StoredMetadata(List.of()));

        StoredMetadata {
            sets = List.copyOf(sets);
        }
    }

    /** Stores unmodifiable copies of the lists. */
    public TilesetMetadata {
        Objects.requireNonNull(layout);
        terrains = List.copyOf(terrains);
        animations = List.copyOf(animations);
        // Files of format version 1 may lack the key.
        blocks = List.copyOf(Objects.requireNonNullElse(blocks, List.of()));
    }

    /** Returns {@code sprite} with the metadata of its tilesets copied into its settings, for saving. */
    public static Sprite storeInSettings(Sprite sprite) {
        return sprite.tilesets().stream().allMatch(tileset -> tileset.metadata().equals(DEFAULT))
                ? sprite
                : sprite.withSetting(
                        StoredMetadata.SETTING,
                        new StoredMetadata(sprite.tilesets().stream()
                                .map(tileset -> new Entry(tileset.name(), tileset.metadata()))
                                .toList()));
    }

    /**
     * Reverses {@link #storeInSettings} on a sprite that was just read. Metadata that no longer fits its tileset, which
     * another program may have changed, is dropped.
     */
    public static Sprite restoreFromSettings(Sprite sprite) {
        if (sprite.tilesets().isEmpty()
                || sprite.getSetting(StoredMetadata.SETTING).sets().isEmpty()) {
            return sprite;
        }
        List<Entry> entries = sprite.getSetting(StoredMetadata.SETTING).sets();
        Sprite restored = sprite.withSetting(StoredMetadata.SETTING, StoredMetadata.SETTING.defaultValue());
        for (int i = 0; i < sprite.tilesets().size(); i++) {
            Tileset tileset = sprite.tilesets().get(i);
            Optional<Entry> entry = entries.size() == sprite.tilesets().size()
                    ? Optional.of(entries.get(i))
                    : entries.stream()
                            .filter(candidate -> candidate.name().equals(tileset.name()))
                            .findFirst();
            if (entry.isPresent()) {
                restored = tileset.withMetadata(entry.get().traits().restrictTo(tileset))
                        .writeToSprite(restored);
            }
        }
        return restored;
    }

    /** Returns the column count of the widest block, or 0 if there is no block. */
    public int getMaxBlockColumnCount() {
        return blocks.stream().mapToInt(TileBlock::columnCount).max().orElse(0);
    }

    /** Returns a copy with another layout. */
    public TilesetMetadata withLayout(TileLayout newLayout) {
        return new TilesetMetadata(newLayout, terrains, animations, blocks);
    }

    /** Returns a copy with other terrain sets. */
    public TilesetMetadata withTerrains(List<TerrainSet> newTerrains) {
        return new TilesetMetadata(layout, newTerrains, animations, blocks);
    }

    /** Returns a copy with other tile animations. */
    public TilesetMetadata withAnimations(List<TileAnimation> newAnimations) {
        return new TilesetMetadata(layout, terrains, newAnimations, blocks);
    }

    /** Returns a copy with other blocks, which must be in ascending order and must not overlap. */
    public TilesetMetadata withBlocks(List<TileBlock> newBlocks) {
        return new TilesetMetadata(layout, terrains, animations, newBlocks);
    }

    /** Returns a copy whose blocks are valid, and end at or before the id {@code endTile}. */
    public TilesetMetadata clipBlocks(int endTile) {
        List<TileBlock> clippedBlocks = new ArrayList<>();
        int nextTile = 1;
        for (TileBlock block : blocks) {
            if (block.firstTile() >= nextTile
                    && block.firstTile() < endTile
                    && block.tileCount() > 0
                    && block.columnCount() > 0) {
                int tileCount = Math.min(block.tileCount(), endTile - block.firstTile());
                clippedBlocks.add(
                        new TileBlock(block.firstTile(), tileCount, Math.min(block.columnCount(), tileCount)));
                nextTile = block.firstTile() + tileCount;
            }
        }
        return withBlocks(clippedBlocks);
    }

    private TilesetMetadata restrictTo(Tileset tileset) {
        Predicate<Integer> isValidTile =
                tile -> tile >= 0 && tile < tileset.tiles().size();
        return new TilesetMetadata(
                        layout.supportsTileSize(tileset.getTileWidth(), tileset.getTileHeight())
                                ? layout
                                : TileLayout.SQUARE,
                        terrains.stream()
                                .filter(terrain -> isValidTile.test(terrain.background())
                                        && terrain.tiles().stream().allMatch(isValidTile))
                                .toList(),
                        animations.stream()
                                .filter(animation -> isValidTile.test(animation.tile())
                                        && animation.frames().stream().allMatch(isValidTile))
                                .toList(),
                        blocks)
                .clipBlocks(tileset.tiles().size());
    }
}
