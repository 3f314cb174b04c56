package inkstack.document.palette;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.BuiltInPalettes;
import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.stack.SpriteStacks;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpriteRampsTest {
    /** An outline, then blue and red steps in alternation. */
    private static final Palette CLOTH = Palette.parse("00000000 181420 283878 782828 4868b8 c04840");

    private static final Sprite CLOTHES =
            Sprite.of(parseImage("111111111", "122213331", "124413551", "124413551", "111111111"), CLOTH);

    private static List<List<Integer>> listIndices(List<Ramp> ramps) {
        return ramps.stream().map(Ramp::indices).toList();
    }

    private static List<List<Integer>> detectRamps(Sprite sprite) {
        return listIndices(SpriteRamps.of(sprite).getArtRamps());
    }

    /** Indices 1 and 2 are the skin. Gold (3, 4) and gray (5, 6) touch it, or are unused entries of the palette. */
    @ParameterizedTest
    @ValueSource(strings = {"334455/311226/311226/556644", "1122/1122", "2442/2442", "1551/1551", "22"})
    void skinNeverShadesIntoGrayOrGold(String rows) {
        Sprite sprite = Sprite.of(
                parseImage(rows.split("/")), Palette.parse("00000000 c88c64 f0b488 e0b030 f8dc70 807c78 e0dcd8"));
        assertThat(SpriteRamps.of(sprite).getRamps())
                .filteredOn(ramp -> ramp.indices().contains(1) || ramp.indices().contains(2))
                .extracting(Ramp::indices)
                .containsExactly(List.of(1, 2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"123", "23"})
    void skinNeverShadesIntoWarmGray(String row) {
        assertThat(detectRamps(Sprite.of(parseImage(row), Palette.parse("00000000 605440 a07050 d09468"))))
                .containsExactly(List.of(2, 3));
    }

    @Test
    void contactDecidesBetweenSimilarColors() {
        Palette blues = Palette.parse("00000000 304880 344878 5878c0 5c78b8");
        assertThat(detectRamps(Sprite.of(parseImage("13.24", "13.24"), blues)))
                .containsExactlyInAnyOrder(List.of(1, 3), List.of(2, 4));
        assertThat(detectRamps(Sprite.of(parseImage("14.23", "14.23"), blues)))
                .containsExactlyInAnyOrder(List.of(1, 4), List.of(2, 3));
    }

    @Test
    void touchingMaterialsStaySeparate() {
        Palette redAndGold = Palette.parse("00000000 701c00 a83410 b08410 e8c030");
        assertThat(detectRamps(Sprite.of(parseImage("122221", "122221", "344443", "333333"), redAndGold)))
                .containsExactlyInAnyOrder(List.of(1, 2), List.of(3, 4));
    }

    @Test
    void flatColorsOfDifferentHuesFormNoRamp() {
        assertThat(detectRamps(Sprite.of(parseImage("1122", "1122"), Palette.parse("00000000 3050c0 e04030"))))
                .isEmpty();
    }

    @Test
    void rareShadeStaysInItsRamp() {
        Palette gold = Palette.parse("00000000 a07410 d0b020 f0b830 f8e070");
        assertThat(detectRamps(Sprite.of(parseImage("13344", "13244", "13344"), gold)))
                .containsExactly(List.of(1, 2, 3, 4));
    }

    @Test
    void unusedGoldDoesNotExtendGray() {
        assertThat(detectRamps(Sprite.of(parseImage("23", "23"), Palette.parse("00000000 a07410 989898 c0c0c0"))))
                .containsExactly(List.of(2, 3));
    }

    /** The steps are gray (2, 3) and blue (4); the outline (1) has the most pixels, and does not count. */
    @ParameterizedTest
    @CsvSource({"11111123444, Blue", "1111122334, Gray"})
    void rampIsNamedAfterMostOfItsPixels(String row, String expectedName) {
        Sprite sprite = Sprite.of(parseImage(row), Palette.parse("00000000 101014 303440 505868 6888b8"));
        assertThat(SpriteRamps.of(sprite).getRamps()).extracting(Ramp::name).containsExactly(expectedName);
    }

    @Test
    void outlineIsSharedButIsNoMaterial() {
        assertThat(detectRamps(CLOTHES)).containsExactlyInAnyOrder(List.of(1, 2, 4), List.of(1, 3, 5));
        assertThat(listIndices(SpriteRamps.of(CLOTHES).getMaterialRamps()))
                .containsExactlyInAnyOrder(List.of(2, 4), List.of(3, 5));
    }

    @Test
    void highlightIsShared() {
        Sprite sprite = Sprite.of(
                parseImage("1333.2444", "1353.2454", "1333.2444"),
                Palette.parse("00000000 6090c0 60b070 a8d0f0 b0e8b8 ffffff"));
        assertThat(detectRamps(sprite)).containsExactlyInAnyOrder(List.of(1, 3, 5), List.of(2, 4, 5));
    }

    @Test
    void unusedEntriesCompleteRampOfArt() {
        assertThat(detectRamps(Sprite.of(parseImage("79", "79"), BuiltInPalettes.get("apollo"))))
                .containsExactly(List.of(6, 7, 8, 9, 10, 11));
    }

    @Test
    void coveredSlicesOfStackAreRead() {
        Sprite stack = SpriteStacks.of(List.of(parseImage("24"), parseImage("35")), CLOTH);
        assertThat(listIndices(SpriteRamps.detectUsedRamps(stack)))
                .containsExactlyInAnyOrder(List.of(2, 4), List.of(3, 5));
    }

    @Test
    void sampleCoversLargeSprite() {
        IndexedImage image = IndexedImage.builder(1024, 1024, 0)
                .fill(new Rect(0, 0, 50, 60), 2)
                .fill(new Rect(50, 0, 50, 60), 4)
                .fill(new Rect(900, 960, 50, 60), 3)
                .fill(new Rect(950, 960, 50, 60), 5)
                .build();
        assertThat(listIndices(SpriteRamps.detectUsedRamps(Sprite.of(image, CLOTH))))
                .containsExactlyInAnyOrder(List.of(2, 4), List.of(3, 5));
    }

    @Test
    void addedEntryMovesUnlessShared() {
        assertThat(detectRamps(RampCorrections.addEntries(CLOTHES, 2, List.of(5), false)))
                .containsExactlyInAnyOrder(List.of(1, 2, 4, 5), List.of(1, 3));
        assertThat(detectRamps(RampCorrections.addEntries(CLOTHES, 2, List.of(5), true)))
                .containsExactlyInAnyOrder(List.of(1, 2, 4, 5), List.of(1, 3, 5));
    }

    @Test
    void removedEntryIsNotDetectedAgain() {
        assertThat(detectRamps(RampCorrections.removeEntries(CLOTHES, 2, List.of(1, 4))))
                .containsExactlyInAnyOrder(List.of(2), List.of(1, 3, 5));
        assertThatThrownBy(() -> RampCorrections.removeEntries(CLOTHES, 2, List.of(1, 2, 4)))
                .isInstanceOf(InvalidRequestException.class);
    }
}
