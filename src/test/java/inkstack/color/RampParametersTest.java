package inkstack.color;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RampParametersTest {
    private static List<OkLab> toLabColors(int[] colors) {
        return Arrays.stream(colors).mapToObj(OkLab::of).toList();
    }

    @Test
    void rampContainsBaseColorAndIncreasesInLightness() {
        Random random = new Random(3);
        for (int iteration = 0; iteration < 400; iteration++) {
            int base = iteration < 2 ? (iteration == 0 ? Argb.BLACK : Argb.WHITE) : random.nextInt() | Argb.BLACK;
            RampParameters parameters = RampParameters.of(base, 2 + random.nextInt(11))
                    .withEasing(random.nextDouble(-1, 1))
                    .withHueShift(random.nextInt(-20, 21));
            assertThat(parameters.generateColors())
                    .as("%s", parameters)
                    .hasSize(parameters.steps())
                    .contains(base)
                    .doesNotHaveDuplicates();
            assertThat(toLabColors(parameters.generateColors()).stream()
                            .map(OkLab::l)
                            .toList())
                    .as("%s", parameters)
                    .isSorted();
        }
    }

    @Test
    void hueShiftIsClampedAtYellow() {
        List<OkLab> orange =
                toLabColors(RampParameters.of(0xff9a6a20, 9).withHueShift(20).generateColors());
        assertThat(orange.subList(6, 9))
                .allSatisfy(step -> assertThat(step.getHue()).isCloseTo(100, within(3.0)));
        assertThat(orange.get(2).getHue()).isLessThan(45);
        List<OkLab> blue =
                toLabColors(RampParameters.of(0xff0099db, 9).withHueShift(10).generateColors());
        assertThat(blue.get(7).getHue()).isLessThan(225);
        assertThat(blue.get(1).getHue()).isBetween(265.0, 283.0);
    }

    @Test
    void lightnessSpansRangeAndChromaPeaksInMiddle() {
        List<OkLab> steps = toLabColors(RampParameters.of(0xffa08070, 9).generateColors());
        assertThat(steps.getFirst().l()).isCloseTo(0.2, within(0.01));
        assertThat(steps.get(8).l()).isCloseTo(0.95, within(0.01));
        assertThat(List.of(steps.getFirst().getChroma(), steps.get(8).getChroma()))
                .allSatisfy(endChroma -> assertThat(endChroma)
                        .isBetween(0.005, 0.5 * steps.get(4).getChroma()));
    }

    @Test
    void parameterChangePreservesManualAdjustment() {
        RampParameters parameters = RampParameters.of(0xff3e8948, 5);
        int[] adjustedColors = parameters.generateColors();
        OkLab step = OkLab.of(adjustedColors[1]);
        adjustedColors[1] = new OkLab(step.l() + 0.05, step.a(), step.b()).toArgb();
        RampParameters newParameters = parameters.withHueShift(0);
        int[] resultColors = newParameters.generateColorsWithAdjustments(parameters, adjustedColors);
        assertThat(OkLab.of(resultColors[1]).l()
                        - OkLab.of(newParameters.generateColors()[1]).l())
                .isCloseTo(0.05, within(0.006));
        assertThat(resultColors[3]).isEqualTo(newParameters.generateColors()[3]);
        RampParameters longerParameters = parameters.withSteps(9);
        assertThat(OkLab.of(longerParameters.generateColorsWithAdjustments(parameters, adjustedColors)[2])
                                .l()
                        - OkLab.of(longerParameters.generateColors()[2]).l())
                .isCloseTo(0.05, within(0.006));
    }

    @Test
    void fittedParametersPreserveColors() {
        Palette apollo = BuiltInPalettes.get("apollo");
        for (Ramp ramp : RampFinder.findRamps(apollo, -1, List.of(), List.of(), _ -> 0)) {
            RampParameters fittedParameters = RampParameters.fitToColors(ramp.getColors(apollo));
            assertThat(fittedParameters.generateColorsWithAdjustments(fittedParameters, ramp.getColors(apollo)))
                    .isEqualTo(ramp.getColors(apollo));
        }
    }

    @Test
    void harmonyHasEightHuesAndGrayRamp() {
        List<RampParameters> ramps = RampParameters.of(0xffbe4a2f, 9).createHarmony();
        assertThat(ramps).hasSize(9);
        for (int rampIndex = 0; rampIndex < 8; rampIndex++) {
            assertThat(OkLab.computeHueDifference(
                            34.48 + 45 * rampIndex,
                            OkLab.of(ramps.get(rampIndex).base()).getHue()))
                    .isCloseTo(0, within(2.0));
        }
        assertThat(toLabColors(ramps.get(8).generateColors()))
                .allSatisfy(gray -> assertThat(gray.getChroma()).isLessThan(0.025));
    }

    @Test
    void detectsContiguousRampsOfApolloPalette() {
        List<List<Integer>> expectedRamps = IntStream.range(0, 7)
                .mapToObj(row -> IntStream.range(6 * row, row < 6 ? 6 * row + 6 : 46)
                        .boxed()
                        .toList())
                .toList();
        assertThat(RampFinder.findRamps(BuiltInPalettes.get("apollo"), -1, List.of(), List.of(), _ -> 0))
                .extracting(Ramp::indices)
                .isEqualTo(expectedRamps);
    }

    @Test
    void detectsRampsInShuffledPalette() {
        List<Palette> ramps = IntStream.of(0xffbe4a2f, 0xff3e8948, 0xff3b5dc9)
                .mapToObj(base -> Palette.of(
                        RampParameters.of(base, 5).withLightness(0.35, 0.85).generateColors()))
                .toList();
        List<Integer> colors = new ArrayList<>(ramps.stream()
                .flatMap(ramp -> Arrays.stream(ramp.toArray()).boxed())
                .toList());
        Collections.shuffle(colors, new Random(4));
        Palette shuffled = Palette.of(colors);
        assertThat(RampFinder.findRamps(shuffled, -1, List.of(), List.of(), _ -> 0))
                .extracting(ramp -> shuffled.selectEntries(ramp.indices()))
                .containsExactlyInAnyOrderElementsOf(ramps);
    }

    @Test
    void shiftIndexClampsAtRampEnds() {
        RampLookup lookup = new RampLookup(List.of(new Ramp("Cloth", List.of(5, 2, 9))));
        assertThat(List.of(
                        lookup.shiftIndex(5, 1),
                        lookup.shiftIndex(2, 4),
                        lookup.shiftIndex(2, -4),
                        lookup.shiftIndex(3, 1)))
                .containsExactly(2, 9, 5, 3);
    }

    @Test
    void variantMapsRampByPositionAndReportsInversion() {
        Palette base = Palette.parse("202020 808080 e0e0e0");
        Ramp ramp = new Ramp("Gray", List.of(0, 1, 2));
        PaletteVariant red = PaletteVariant.ofName("red")
                .withRamp(
                        ramp,
                        Palette.parse("200000 500000 900000 c02020 ff8080").toArray());
        assertThat(red.applyTo(base)).hasToString("200000 900000 ff8080");
        assertThat(red.findInvertedRamps(base, List.of(ramp))).isEmpty();
        assertThat(red.withColor(2, 0xff400000).findInvertedRamps(base, List.of(ramp)))
                .containsExactly(ramp);
    }

    @Test
    void adjustmentsPreserveAlphaAndLightnessOrder() {
        Palette base = Palette.of(RampParameters.of(0x80be4a2f, 7).generateColors());
        for (ColorAdjustment.Kind kind : ColorAdjustment.Kind.values()) {
            PaletteVariant variant =
                    PaletteVariant.ofName("tinted").withTint(new ColorAdjustment(kind, 0.7, Argb.WHITE));
            assertThat(variant.applyTo(base)).isNotEqualTo(base);
            assertThat(Arrays.stream(variant.applyTo(base).toArray()).map(Argb::alpha))
                    .containsOnly(0x80);
            assertThat(variant.findInvertedRamps(base, List.of(new Ramp("all", base.getIndices()))))
                    .isEmpty();
        }
    }
}
