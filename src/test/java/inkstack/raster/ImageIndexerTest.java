package inkstack.raster;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import inkstack.color.Argb;
import inkstack.color.BayerMatrix;
import inkstack.color.BuiltInPalettes;
import inkstack.color.DitherOptions;
import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.color.QuantizationOptions;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ImageIndexerTest {
    private static final QuantizationOptions BLACK_AND_WHITE =
            QuantizationOptions.DEFAULT.withPalette(Palette.parse("000000 ffffff"));

    private static ArgbImage createRow(int... colors) {
        return new ArgbImage(colors.length, 1, colors);
    }

    private static ArgbImage createSolidImage(int color) {
        return new ArgbImage(
                64, 64, IntStream.generate(() -> color).limit(64 * 64).toArray());
    }

    private static ArgbImage createNoiseImage(int seed, int size) {
        return new ArgbImage(
                size,
                size,
                new Random(seed)
                        .ints((long) size * size)
                        .map(color -> color | Argb.BLACK)
                        .toArray());
    }

    private static int[] getResultColors(ImageIndexer.Result result, int imageIndex) {
        return ArgbImage.of(result.images().get(imageIndex), result.palette()).getPixels();
    }

    @Test
    void isLosslessWhenColorsFitPalette() {
        int[] colors = new Random(5).ints(255).map(color -> color | 0x01000000).toArray();
        for (DitherOptions dither : DitherOptions.ALL) {
            ImageIndexer.Result result = new ImageIndexer(QuantizationOptions.DEFAULT.withDither(dither))
                    .indexImages(List.of(createRow(colors), createRow(0x00123456, colors[7])));
            assertThat(getResultColors(result, 0)).isEqualTo(colors);
            assertThat(getResultColors(result, 1)).containsExactly(Argb.TRANSPARENT, colors[7]);
            assertThat(result.conversionWarnings()).isEmpty();
        }
    }

    @Test
    void warnsWhenColorLimitIsExceededByOne() {
        ArgbImage fullImage = createNoiseImage(6, 16);
        assertThat(new ImageIndexer(QuantizationOptions.DEFAULT)
                        .indexImage(fullImage)
                        .conversionWarnings())
                .isEmpty();
        assertThat(new ImageIndexer(QuantizationOptions.DEFAULT.withMaxColors(256))
                        .withTransparentEntry()
                        .indexImage(fullImage)
                        .conversionWarnings())
                .containsExactly("256 colors were reduced to 255");
    }

    @Test
    void keepsColorsBeyondThePaletteAsTrueColors() {
        int[] pixels = new Random(3).ints(1600).map(color -> color | 1 << 24).toArray();
        pixels[7] = 0;
        ImageIndexer.Result result =
                new ImageIndexer(QuantizationOptions.DEFAULT).indexImage(new ArgbImage(40, 40, pixels));
        IndexedImage image = result.images().getFirst();
        assertThat(result.conversionWarnings()).isEmpty();
        assertThat(ArgbImage.of(image, result.palette()).getPixels()).isEqualTo(pixels);
        assertThat(image.computeHistogram()[result.transparentIndex()]).isEqualTo(1);
        assertThat(result.palette().size()).isLessThan(Palette.MAX_SIZE);
    }

    @Test
    void indexesTheGroupsThatFitByRankAndThenByColorCount() {
        List<ArgbImage> images = List.of(
                createGradient(0, 200), createGradient(1000, 150), createGradient(2000, 100), createGradient(3000, 6));
        ImageIndexer.Result result = new ImageIndexer(QuantizationOptions.DEFAULT)
                .indexGroups(
                        images,
                        List.of(
                                new ImageIndexer.Group(0, List.of(0)), new ImageIndexer.Group(0, List.of(1)),
                                new ImageIndexer.Group(0, List.of(2)), new ImageIndexer.Group(1, List.of(3))));
        assertThat(result.images()).extracting(IndexedImage::hasTrueColor).containsExactly(true, false, false, true);
        for (int index = 0; index < images.size(); index++) {
            assertThat(ArgbImage.of(result.images().get(index), result.palette())
                            .getPixels())
                    .isEqualTo(images.get(index).getPixels());
        }
    }

    private static ArgbImage createGradient(int firstRgb, int colorCount) {
        return createRow(IntStream.range(firstRgb, firstRgb + colorCount)
                .map(rgb -> rgb | 0xff000000)
                .toArray());
    }

    @Test
    void preservesStoredPaletteOrderAndAddsMissingColors() {
        ImageIndexer indexer = new ImageIndexer(QuantizationOptions.DEFAULT);
        assertThat(indexer.withStoredPalette(Palette.parse("ffffff 00ff00 ff0000"))
                        .indexImage(createRow(0xffff0000, 0xff0000ff, 0))
                        .palette())
                .hasToString("00000000 ffffff 00ff00 ff0000 0000ff");
        Palette fullPalette = Palette.of(createNoiseImage(7, 16).getPixels());
        ImageIndexer.Result result =
                indexer.withStoredPalette(fullPalette).indexImage(createRow(fullPalette.get(255), 0xff010203));
        assertThat(getResultColors(result, 0)).containsExactly(fullPalette.get(255), 0xff010203);
    }

    @Test
    void preservesTargetIndicesAndWarnsAboutAlphaLoss() {
        ImageIndexer.Result result =
                new ImageIndexer(BLACK_AND_WHITE).indexImage(createRow(0xfff0f0f0, 0xc0101010, 0x30ffffff));
        assertThat(result.images().getFirst()).isEqualTo(parseImage(2, "10."));
        assertThat(result.conversionWarnings())
                .containsExactly(
                        "3 colors were matched to a palette of 2",
                        "partly transparent pixels became opaque or fully transparent");
    }

    @Test
    void quantizationFindsClustersDeterministically() {
        Random random = new Random(8);
        int[] centers = {0xff802020, 0xff20c040, 0xff3040e0, 0xffe0e0c0};
        ArgbImage image = new ArgbImage(
                300,
                300,
                IntStream.range(0, 90_000)
                        .map(index -> centers[index % 4]
                                + 0x010000 * random.nextInt(-12, 13)
                                + 0x0100 * random.nextInt(-12, 13)
                                + random.nextInt(-12, 13))
                        .toArray());
        ImageIndexer indexer = new ImageIndexer(QuantizationOptions.DEFAULT.withMaxColors(4));
        int[] reducedColors = getResultColors(indexer.indexImage(image), 0);
        for (int index = 0; index < 4; index++) {
            assertThat(OkLab.of(reducedColors[index]).distance(OkLab.of(centers[index])))
                    .isLessThan(0.005);
        }
        assertThat(indexer.indexImage(image).conversionWarnings())
                .containsExactly("more than 30,000 colors were reduced to 4");
        assertThat(getResultColors(indexer.indexImage(image), 0)).isEqualTo(reducedColors);
    }

    @Test
    void opaquePixelsStayOpaqueAmongTranslucentOnes() {
        int[] colors = new Random(9)
                .ints(4000)
                .map(color -> color % 2 == 0 ? color | Argb.BLACK : color | 0xf0000000)
                .toArray();
        int[] reducedColors = getResultColors(
                new ImageIndexer(QuantizationOptions.DEFAULT.withMaxColors(8)).indexImage(createRow(colors)), 0);
        assertThat(IntStream.range(0, colors.length)
                        .filter(index -> Argb.isOpaque(colors[index]) && !Argb.isOpaque(reducedColors[index])))
                .isEmpty();
    }

    @Test
    void selectsColorsFromMasterPalette() {
        Palette masterPalette = BuiltInPalettes.get("nes");
        Palette selectedPalette = new ImageIndexer(
                        QuantizationOptions.DEFAULT.withPalette(masterPalette).withMaxColors(12))
                .indexImage(createNoiseImage(10, 40))
                .palette();
        assertThat(selectedPalette.toArray()).hasSize(12).doesNotHaveDuplicates();
        assertThat(masterPalette.toArray()).contains(selectedPalette.toArray());
    }

    @Test
    void ditheredAverageMatchesSourceGray() {
        for (DitherOptions dither : List.of(
                DitherOptions.BAYER2,
                DitherOptions.BAYER4,
                DitherOptions.BAYER8,
                DitherOptions.BLUE_NOISE,
                DitherOptions.FLOYD_STEINBERG)) {
            for (int gray : new int[] {64, 128, 191}) {
                int whiteCount = new ImageIndexer(BLACK_AND_WHITE.withDither(dither))
                        .indexImage(createSolidImage(Argb.of(gray, gray, gray)))
                        .images()
                        .getFirst()
                        .computeHistogram()[1];
                assertThat(whiteCount / 4096.0).as("%s of %d", dither, gray).isCloseTo(gray / 255.0, within(0.02));
            }
        }
    }

    @Test
    void ditheringPreservesExactPaletteColors() {
        ArgbImage image = createNoiseImage(11, 32);
        Palette palette = BuiltInPalettes.get("pico-8");
        IntStream.range(0, 512).forEach(index -> image.getPixels()[2 * index] = palette.get(index % 16));
        for (DitherOptions dither : DitherOptions.ALL) {
            int[] reducedColors = getResultColors(
                    new ImageIndexer(QuantizationOptions.DEFAULT
                                    .withPalette(palette)
                                    .withDither(dither))
                            .indexImage(image),
                    0);
            assertThat(IntStream.range(0, 512).filter(index -> reducedColors[2 * index] != palette.get(index % 16)))
                    .as("%s", dither)
                    .isEmpty();
        }
    }

    @Test
    void patternAppearsOnlyBetweenTwoEntries() {
        assertThat(ditherTopLeftBlock("pattern:8421", 0xff636363))
                .isEqualTo(parseImage(-1, "1000", "0100", "0010", "0001"));
        assertThat(ditherTopLeftBlock("pattern-2x1", 0xff636363))
                .isEqualTo(parseImage(-1, "0011", "1100", "0011", "1100"));
        assertThat(ditherTopLeftBlock("two-nearest", 0xff636363))
                .isEqualTo(parseImage(-1, "1010", "0101", "1010", "0101"));
        assertThat(ditherTopLeftBlock("two-nearest", 0xff303030).getUsedIndices().stream())
                .containsExactly(0);
    }

    private static IndexedImage ditherTopLeftBlock(String dither, int color) {
        return new ImageIndexer(BLACK_AND_WHITE.withDither(DitherOptions.parse(dither)))
                .indexImage(createSolidImage(color))
                .images()
                .getFirst()
                .crop(Rect.ofSize(4, 4));
    }

    @Test
    void thresholdMapsMatchReferenceValues() {
        assertThat(IntStream.range(0, 16).map(index -> BayerMatrix.getRank(4, index % 4 - 8, index / 4)))
                .containsExactly(0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5);
        double[] thresholds = IntStream.range(0, 4096)
                .mapToDouble(index -> DitherOptions.BLUE_NOISE.getThreshold(index % 64, index / 64))
                .toArray();
        assertThat(Arrays.stream(thresholds).distinct().count()).isEqualTo(4096);
        assertThat(IntStream.range(0, 4096)
                        .filter(index -> thresholds[index] < -0.42
                                && Math.min(thresholds[(index + 1) % 4096], thresholds[(index + 64) % 4096]) < -0.42))
                .as("adjacent dots at low density")
                .isEmpty();
        assertThatThrownBy(() -> DitherOptions.parse("bayer3")).hasMessageContaining("floyd-steinberg");
    }
}
