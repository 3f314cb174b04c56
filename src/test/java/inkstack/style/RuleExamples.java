package inkstack.style;

import static inkstack.testing.AsciiImages.parseImage;

import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.document.ColorScheme;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.raster.Resampler;
import inkstack.testing.AsciiImages;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A small sprite that violates each rule, used by the tests and the manual's images. */
final class RuleExamples {
    /**
     * A violating sprite. {@code manuallyFixed} is the corrected sprite for a rule that has no quick fix; otherwise
     * null.
     */
    record Example(
            StyleProfile profile,
            Sprite violating,
            @Nullable Sprite manuallyFixed) {}

    static final IndexedImage MUSHROOM = parseImage(
            "................",
            ".....eeeeee.....",
            "...ee555555ee...",
            "..e55cc555555e..",
            ".e55cccc555555e.",
            ".e555cc5555cc5e.",
            ".e555555555cc5e.",
            ".e155555555551e.",
            "..e1111111111e..",
            "...eee3333eee...",
            ".....e3333e.....",
            ".....e3333e.....",
            ".....e3332e.....",
            ".....e3222e.....",
            "......eeee......",
            "................");
    static final IndexedImage SLIME = parseImage(
            "................",
            "................",
            "................",
            "......eeee......",
            "....ee7777ee....",
            "...e77cc7777e...",
            "..e77cc777777e..",
            "..e7777777777e..",
            ".e777e7777e777e.",
            ".e777e7777e777e.",
            ".e777777777777e.",
            ".e77777ee77777e.",
            ".e777777777777e.",
            "..ee77777777ee..",
            "....eeeeeeee....",
            "................");

    private RuleExamples() {}

    static Example of(RuleKind rule) {
        return switch (rule) {
            case ALPHA -> createExample("pico-8", rule, Sprite.of(SLIME, AsciiImages.PALETTE.withColor(7, 0xa063c74d)));
            case SIZE -> createExample("nes-sprite", rule, createSprite(SLIME.crop(new Rect(1, 3, 14, 12))));
            case MIXELS ->
                createExample(
                        "hi-bit",
                        rule,
                        createSprite(IndexedImage.builder(50, 32, 0)
                                .draw(Resampler.resize(SLIME, 32, 32), 0, 0)
                                .draw(MUSHROOM, 34, 16)
                                .build()));
            case MASTER_PALETTE ->
                createExample(
                        "pico-8",
                        rule,
                        Sprite.of(
                                MUSHROOM,
                                Palette.parse("000000 7e2553 ffa300 ffccaa 000000 e8305a")
                                        .resize(16)
                                        .withColor(12, 0xfffff1e8)));
            case FRAME_COLORS -> createExample("gameboy-sprite", rule, createSprite(MUSHROOM));
            case SPRITE_COLORS ->
                createExample(
                        "nes-sprite",
                        rule,
                        createSprite(SLIME.toBuilder()
                                .fill(new Rect(11, 10, 2, 1), 5)
                                .fill(new Rect(8, 12, 6, 1), 8)
                                .fill(new Rect(8, 13, 4, 1), 8)
                                .build()));
            case CELL_COLORS ->
                createExample(
                        "nes-background",
                        rule,
                        createBackgroundSprite(concatenateImages(
                                SLIME,
                                SLIME.toBuilder().fill(new Rect(4, 13, 8, 1), 8).build())));
            case SUB_PALETTES ->
                createExample(
                        "nes-background",
                        rule,
                        createBackgroundSprite(concatenateImages(
                                recolorSlime(14, 7, 12),
                                recolorSlime(4, 2, 3),
                                recolorSlime(9, 10, 11),
                                recolorSlime(15, 5, 6),
                                recolorSlime(9, 10, 3))));
            case TILE_COUNT ->
                new Example(
                        ProfileJson.read("{extends: gameboy-background, rules: {tile-count: {max: 4}}}")
                                .withOnlyRules(List.of(rule)),
                        createBackgroundSprite(concatenateImages(
                                SLIME, SLIME.toBuilder().set(6, 10, 14).build(), SLIME)),
                        null);
            case SCANLINE ->
                new Example(
                        BuiltInProfiles.get("nes-sprite").withOnlyRules(List.of(rule)),
                        createSprite(concatenateImages(SLIME, SLIME, SLIME, SLIME, SLIME)
                                .crop(new Rect(0, -16, 80, 32))),
                        createSprite(IndexedImage.builder(80, 32, 0)
                                .draw(concatenateImages(SLIME, SLIME, SLIME, SLIME), 0, 16)
                                .draw(SLIME, 64, 0)
                                .build()));
            case ORPHAN ->
                createExample(
                        "hi-bit",
                        rule,
                        createSprite(SLIME.crop(Rect.ofSize(20, 16)).toBuilder()
                                .set(17, 4, 14)
                                .build()));
            case JAGGY ->
                createExample("hi-bit", rule, createSprite(createSlope(List.of(14, 7, 7), 3, 3, 3, 1, 3, 3, 3, 3)));
            case BANDING ->
                createExample("hi-bit", rule, createSprite(createSlope(List.of(4, 2, 3), 3, 3, 3, 3, 3, 3, 3)));
            case PILLOW ->
                createExample(
                        "hi-bit",
                        rule,
                        createSprite(createImage(20, 20, (x, y) -> getRingIndex(Math.hypot(x - 9.5, y - 9.5)))));
            case OUTLINE ->
                createExample(
                        "eight-inks",
                        rule,
                        createSprite(MUSHROOM.toBuilder()
                                .fill(new Rect(7, 1, 3, 1), 0)
                                .fill(new Rect(14, 5, 1, 2), 0)
                                .build()));
            case DITHER_DENSITY ->
                createExample(
                        "hi-bit",
                        rule,
                        createSprite(createImage(24, 16, (x, y) -> y < 3 || (y < 13 && (x + y) % 2 == 0) ? 9 : 10)));
            case DETAIL ->
                new Example(
                        ProfileJson.read("{rules: {detail: {max-clusters: 6}}}"),
                        Sprite.of(
                                createImage(
                                        16,
                                        16,
                                        (x, y) -> SLIME.get(x, y) == 7 && (x + 2 * y) % 5 == 0 ? 1 : SLIME.get(x, y)),
                                AsciiImages.PALETTE.withColor(1, 0xff3e9948)),
                        null);
            case MATERIAL_VALUES ->
                createExample(
                        "eight-inks",
                        rule,
                        createSprite(createImage(
                                        20,
                                        20,
                                        (x, y) -> Math.hypot(x - 9.5, y - 9.5) > 8
                                                ? getRingIndex(Math.hypot(x - 9.5, y - 9.5))
                                                : getRingIndex(Math.min(8, 0.6 * Math.hypot(x - 6, y - 6)))))
                                .withColorScheme(ColorScheme.NONE.withRamps(
                                        List.of(new Ramp("Clay", List.of(14, 4, 1, 2, 3))))));
            case CONTRAST ->
                createExample(
                        "hi-bit",
                        rule,
                        Sprite.of(
                                createImage(16, 16, (x, y) -> MUSHROOM.get(x, y) == 12 ? 7 : MUSHROOM.get(x, y)),
                                AsciiImages.PALETTE.withColor(7, 0xff4f9a3c)));
            case ISO_SLOPE ->
                createExample(
                        "isometric",
                        rule,
                        createSprite(createSlope(List.of(8, 7, 7), 2, 2, 2, 2, 2, 3, 1, 2, 2, 2, 2, 2)));
            case SEAM ->
                createExample(
                        "isometric",
                        rule,
                        createSprite(createDiamond().toBuilder()
                                .set(9, 3, 0)
                                .set(8, 4, 0)
                                .set(7, 4, 0)
                                .set(26, 12, 7)
                                .build()));
        };
    }

    static IndexedImage createDiamond() {
        return createImage(32, 16, (x, y) -> Math.abs(x - 15.5) / 16 + Math.abs(y - 7.5) / 8 < 1 ? 7 : 0);
    }

    /**
     * Creates a slope with run lengths {@code runs}, colored by {@code colorIndices} from the surface down; the last
     * fills the rest.
     */
    static IndexedImage createSlope(List<Integer> colorIndices, int... runs) {
        int[] surface = IntStream.range(0, runs.length)
                .flatMap(run -> IntStream.range(0, runs[run]).map(_ -> run + 1))
                .toArray();
        return createImage(
                surface.length,
                runs.length + 5,
                (x, y) -> y < surface[x] ? 0 : colorIndices.get(Math.min(colorIndices.size() - 1, y - surface[x])));
    }

    static IndexedImage createImage(int width, int height, IntBinaryOperator indexAt) {
        IndexedImage.Builder image = IndexedImage.builder(width, height, 0);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                image.set(x, y, indexAt.applyAsInt(x, y));
            }
        }
        return image.build();
    }

    static IndexedImage concatenateImages(IndexedImage... images) {
        return createImage(16 * images.length, 16, (x, y) -> images[x / 16].get(x % 16, y));
    }

    static Sprite createSprite(IndexedImage image) {
        return Sprite.of(image, AsciiImages.PALETTE);
    }

    static Sprite createBackgroundSprite(IndexedImage image) {
        return Sprite.of(image.withTransparentIndex(IndexedImage.OPAQUE), AsciiImages.PALETTE.withColor(0, 0xffa8c8f0));
    }

    private static int getRingIndex(double radius) {
        return radius > 9 ? 0 : radius > 8 ? 14 : radius > 6 ? 4 : radius > 4 ? 1 : radius > 2 ? 2 : 3;
    }

    private static IndexedImage recolorSlime(int outlineIndex, int bodyIndex, int highlightIndex) {
        return createImage(16, 16, (x, y) -> switch (SLIME.get(x, y)) {
            case 14 -> outlineIndex;
            case 7 -> bodyIndex;
            case 12 -> highlightIndex;
            default -> 0;
        });
    }

    private static Example createExample(String profileName, RuleKind rule, Sprite violating) {
        return new Example(BuiltInProfiles.get(profileName).withOnlyRules(List.of(rule)), violating, null);
    }
}
