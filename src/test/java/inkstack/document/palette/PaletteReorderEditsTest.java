package inkstack.document.palette;

import static inkstack.testing.AsciiImages.parseImage;
import static inkstack.testing.SpriteFixtures.assertValid;
import static inkstack.testing.SpriteFixtures.flattenFrame;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.ColorAdjustment;
import inkstack.color.ColorCycle;
import inkstack.color.ColorVisionFilter;
import inkstack.color.Palette;
import inkstack.color.PaletteSortOrder;
import inkstack.color.PaletteVariant;
import inkstack.color.Ramp;
import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.ColorScheme;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.TileGrid;
import inkstack.document.Tileset;
import inkstack.document.UserData;
import inkstack.raster.IndexedImage;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PaletteReorderEditsTest {
    /**
     * Returns a sprite with 16 entries including duplicates, a random transparent index, a background, tiles, a
     * per-frame palette, ramps, variants and a cycle.
     */
    static Sprite createComplexSprite(Random random) {
        Palette palette =
                Palette.of(random.ints(16, 0, 6).map(AsciiImages.PALETTE::get).toArray());
        int transparentIndex = random.nextInt(16);
        Tileset tileset = new Tileset(
                0,
                "Tiles",
                List.of(
                        new Tileset.Tile(IndexedImage.createBlank(2, 2, transparentIndex)),
                        new Tileset.Tile(AsciiImages.createNoise(random, 2, 2, 13, transparentIndex))),
                UserData.NONE);
        Cel tilemapCel = new Cel(0, 0, 0, tileset.getTileImage(0)).withTiles(TileGrid.createFilled(1, 1, 1), tileset);
        IndexedImage sparseImage = IndexedImage.createBlank(6, 6, transparentIndex).toBuilder()
                .paste(AsciiImages.createNoise(random, 4, 4, 12, transparentIndex), 1, 1)
                .build();
        PaletteVariant teamVariant = PaletteVariant.ofName("team")
                .withColor(random.nextInt(16), 0xff00ff00)
                .withColor(random.nextInt(16), 0xff0000ff);
        return Sprite.createBlank(6, 6, palette, transparentIndex)
                .withTilesets(List.of(tileset))
                .withFrames(List.of(
                        AnimationFrame.DEFAULT,
                        new AnimationFrame(100, palette.withColor(random.nextInt(16), 0xff123456))))
                .withLayers(List.of(
                        Layer.createImageLayer(0, "Background")
                                .withFlag(Layer.Flag.BACKGROUND, true)
                                .withCels(CelTrack.ofImages(
                                        List.of(AsciiImages.createNoise(random, 6, 6, 10, IndexedImage.OPAQUE)))),
                        Layer.createImageLayer(1, "Linked")
                                .withCels(CelTrack.of(2, _ -> new Cel(0, 0, 0, sparseImage))),
                        Layer.createTilemapLayer(2, "Map", 0).withCels(CelTrack.of(2, _ -> tilemapCel))))
                .withColorScheme(new ColorScheme(
                        List.of(new Ramp("Skin", List.of(1, 2, 3)), new Ramp("Cloth", List.of(6, 5, 14))),
                        List.of(
                                teamVariant,
                                teamVariant
                                        .withName("night")
                                        .withTint(new ColorAdjustment(ColorAdjustment.Kind.NIGHT, 1, 0))),
                        List.of(new ColorCycle("Water", List.of(8, 9, 15), 100, false))));
    }

    /** Returns the pixels of every frame in every variant at every cycle step, and the colors of every ramp. */
    private static List<String> renderAllAppearances(Sprite sprite) {
        ColorScheme scheme = sprite.colorScheme();
        List<String> appearances = new ArrayList<>();
        for (PaletteVariant variant : Stream.concat(Stream.of(PaletteVariant.ofName("")), scheme.variants().stream())
                .toList()) {
            for (int sampleIndex = 0; sampleIndex < 6; sampleIndex++) {
                Palette colors = scheme.applyCycles(
                        variant.applyTo(sprite.getFramePalette(sampleIndex % 2)), 100L * (sampleIndex / 2));
                appearances.add(Arrays.toString(Composition.of(sprite, sampleIndex % 2)
                        .renderArgb(colors, sprite.getBounds())
                        .getPixels()));
                scheme.ramps().forEach(ramp -> appearances.add(ramp.name() + Arrays.toString(ramp.getColors(colors))));
            }
        }
        return appearances;
    }

    @Test
    void reorderingPreservesEveryAppearance() {
        Random random = new Random(12);
        int removedCount = 0;
        for (int iteration = 0; iteration < 30; iteration++) {
            Sprite sprite = createComplexSprite(random);
            List<String> expected = renderAllAppearances(sprite);
            List<Integer> allIndices = sprite.palette().getIndices();
            List<Integer> selectedIndices =
                    allIndices.stream().filter(_ -> random.nextBoolean()).toList();
            List<PaletteIndexRemap> remaps = new ArrayList<>(List.of(
                    PaletteReorderEdits.moveEntries(sprite, selectedIndices, random.nextInt(17)),
                    PaletteReorderEdits.reverseEntries(sprite, selectedIndices),
                    PaletteReorderEdits.sortByUsage(sprite, allIndices),
                    PaletteReorderEdits.mergeDuplicates(sprite, allIndices),
                    PaletteReorderEdits.removeUnused(sprite, allIndices),
                    PaletteReorderEdits.duplicateEntry(sprite, random.nextInt(16))));
            Arrays.stream(PaletteSortOrder.values())
                    .forEach(order -> remaps.add(PaletteReorderEdits.sortEntries(sprite, allIndices, order)));
            for (PaletteIndexRemap remap : remaps) {
                Sprite remappedSprite = remap.applyTo(sprite);
                assertValid(remappedSprite);
                assertThat(renderAllAppearances(remappedSprite)).isEqualTo(expected);
                removedCount += Math.max(0, 16 - remap.getNewSize());
            }
        }
        assertThat(removedCount).as("entries merged or removed").isGreaterThan(30);
    }

    @Test
    void movingDuplicateColorRemapsOnlyItsOwnPixels() {
        Sprite sprite =
                Sprite.of(parseImage("14.7"), Palette.parse("000000 ff0000 111111 222222 ff0000 333333 444444 555555"));
        Sprite moved = PaletteReorderEdits.moveEntries(sprite, List.of(4), 8).applyTo(sprite);
        assertThat(flattenFrame(moved, 0)).isEqualTo(parseImage("17.6"));
        assertThat(moved.palette()).hasToString("000000 ff0000 111111 222222 333333 444444 555555 ff0000");
    }

    @Test
    void sortRemapsTransparentIndexAndNames() {
        Sprite sprite = Sprite.of(
                parseImage(2, "01.3"),
                Palette.parse("ffffff 000000 ff00ff 808080").withNames(List.of("snow", "coal")));
        Sprite sorted = PaletteReorderEdits.sortEntries(
                        sprite, sprite.palette().getIndices(), PaletteSortOrder.LIGHTNESS)
                .applyTo(sprite);
        assertThat(sorted.palette())
                .isEqualTo(Palette.parse("ff00ff 000000 808080 ffffff").withNames(List.of("", "coal", "", "snow")));
        assertThat(flattenFrame(sorted, 0)).isEqualTo(parseImage(0, "31.2"));
    }

    @Test
    void mergePreservesDuplicateColorsInDifferentRamps() {
        Sprite sprite = Sprite.of(parseImage("1235"), Palette.parse("000000 101018 101018 101018 ff0000 0000ff"))
                .withColorScheme(ColorScheme.NONE.withRamps(
                        List.of(new Ramp("Cloth", List.of(2, 4)), new Ramp("Metal", List.of(3, 5)))));
        Sprite merged = PaletteReorderEdits.mergeDuplicates(
                        sprite, sprite.palette().getIndices())
                .applyTo(sprite);
        assertThat(flattenFrame(merged, 0)).isEqualTo(parseImage("1124"));
        assertThat(merged.colorScheme().ramps())
                .extracting(Ramp::indices)
                .containsExactly(List.of(1, 3), List.of(2, 4));
    }

    @Test
    void deleteRemapsPixelsToNearestColor() {
        Sprite sprite = Sprite.of(parseImage(".123"), Palette.parse("f00000 0000ff ff0000 c00000"));
        assertThat(flattenFrame(
                        PaletteReorderEdits.deleteEntries(sprite, List.of(0, 2)).applyTo(sprite), 0))
                .isEqualTo(parseImage(".122"));
        assertThatThrownBy(() -> PaletteReorderEdits.deleteEntries(sprite, List.of(1, 2, 3)))
                .isInstanceOf(InvalidRequestException.class);
    }

    @Test
    void usageCountsOpaquePixelsAndFrames() {
        PaletteUsage usage = PaletteUsage.of(SpriteFixtures.createAnimation(parseImage("11.2"), parseImage("1...")));
        assertThat(List.of(usage.getPixelCount(0), usage.getPixelCount(1), usage.getPixelCount(2)))
                .containsExactly(0L, 3L, 1L);
        assertThat(List.of(usage.getFrameCount(1), usage.getFrameCount(2))).containsExactly(2, 1);
    }

    @Test
    void reportsOnlyAdjacentConfusableColors() {
        Palette palette = Palette.parse("000000 c85040 5f8f3a ffffff");
        assertThat(ColorAdjacency.of(Sprite.of(parseImage("123", "21."), palette))
                        .findConfusablePairs(ColorVisionFilter.DEUTERANOPIA, palette))
                .containsExactly(new ColorAdjacency.AdjacentPair(1, 2, 4));
        assertThat(ColorAdjacency.of(Sprite.of(parseImage("132", ".1."), palette))
                        .findConfusablePairs(ColorVisionFilter.DEUTERANOPIA, palette))
                .isEmpty();
    }
}
