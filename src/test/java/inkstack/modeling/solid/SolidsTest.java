package inkstack.modeling.solid;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import inkstack.color.Palette;
import inkstack.document.Cel;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.Tag;
import inkstack.document.edit.SpriteTransforms;
import inkstack.document.stack.SpriteStacks;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterSchema;
import inkstack.parameter.ParameterValues;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests stacks that are built from views and from one drawing. */
class SolidsTest {
    @TempDir
    Path directory;

    private static Sprite createDrawing(String... rows) {
        return Sprite.of(parseImage(rows), AsciiImages.PALETTE);
    }

    private static List<IndexedImage> buildSlices(Map<DrawnView, Sprite> drawings) {
        return StackSlices.renderSlices(DrawnViews.buildStack(ViewSheets.combineDrawings(drawings)), 0);
    }

    private static List<IndexedImage> buildSlices(Sprite drawing, SolidShape shape, DrawnView view, int thickness) {
        return StackSlices.renderSlices(
                DrawingSolids.buildStack(
                        drawing,
                        ParameterValues.of(ParameterSchema.of(DrawingSolids.OPTIONS.toArray(Parameter<?>[]::new)))
                                .with(DrawingSolids.SHAPE, shape)
                                .with(DrawingSolids.VIEW, view)
                                .with(DrawingSolids.THICKNESS, thickness)),
                0);
    }

    @Test
    void sideColorsComeBeforeFrontTopAndOppositeViews() {
        assertThat(buildSlices(Map.of(
                        DrawnView.SIDE, createDrawing("111", "222"),
                        DrawnView.FRONT, createDrawing("345", "678"),
                        DrawnView.TOP, createDrawing("999", "aaa", "bbb"))))
                .containsExactly(parseImage("228", "7a7", "222"), parseImage("995", "aa4", "111"));
    }

    @ParameterizedTest
    @CsvSource({
        "SIDE, 0, 0, 1",
        "OTHER_SIDE, 2, 0, 1",
        "FRONT, 0, 2, 1",
        "BACK, 0, 0, 1",
        "TOP, 0, 0, 1",
        "BOTTOM, 0, 2, 0"
    })
    void topLeftPixelCarvesTheDocumentedCorner(DrawnView view, int x, int y, int z) {
        boolean isPlan = view == DrawnView.TOP || view == DrawnView.BOTTOM;
        List<IndexedImage> slices = buildSlices(
                isPlan
                        ? Map.of(view, createDrawing(".11", "111", "111"), DrawnView.SIDE, createDrawing("111", "111"))
                        : Map.of(view, createDrawing(".11", "111"), DrawnView.TOP, createDrawing("111", "111", "111")));
        assertThat(slices.get(z).isOpaqueAt(x, y)).isFalse();
        assertThat(slices.stream()
                        .mapToInt(slice -> slice.computeHistogram()[0])
                        .sum())
                .isEqualTo(isPlan ? 2 : 3);
    }

    @Test
    void hiddenLayersAreTrimmedAndAlignedViews() {
        Sprite sprite = SpriteFixtures.createLayered(
                        parseImage("1...", "111.", "...."), parseImage("....", "....", "..22"))
                .updateLayer(0, layer -> layer.withName("SIDE").withFlag(Layer.Flag.HIDDEN, true))
                .updateLayer(1, layer -> layer.withName("front "));
        assertThat(StackSlices.renderSlices(DrawnViews.buildStack(sprite), 0))
                .containsExactly(parseImage("112", "111"), parseImage("...", "..."));
    }

    @Test
    void blankViewsDoNotLimitTheSolid() {
        Sprite sheet = ViewSheets.createBlank(Sprite.createBlank(1, 1, AsciiImages.PALETTE, 0), 2, 2, 1);
        Rect side = sheet.regions().getFirst().getKeyAt(0).bounds();
        assertThat(SpriteStacks.isBlank(DrawnViews.buildStack(sheet))).isTrue();
        Sprite drawn = sheet.withCel(0, 0, new Cel(0, side.x(), side.y(), parseImage("3")));
        assertThat(StackSlices.renderSlices(DrawnViews.buildStack(drawn), 0)).containsExactly(parseImage("3.", "3."));
    }

    @Test
    void keepsFramesTagsAndTheColorsOfOtherPalettes() {
        Sprite side = SpriteFixtures.createAnimation(parseImage("1."), parseImage("22"))
                .withTags(List.of(new Tag("drive", 0, 1)));
        Sprite top = Sprite.of(
                parseImage("11", "11").toBuilder()
                        .setTrueColor(1, 0, 1, 0xff010203)
                        .build(),
                Palette.parse("000000 123456"));
        Sprite stack =
                DrawnViews.buildStack(ViewSheets.combineDrawings(Map.of(DrawnView.SIDE, side, DrawnView.TOP, top)));
        SpriteFixtures.assertValid(stack);
        assertThat(stack.tags()).isEqualTo(side.tags());
        assertThat(CliExportFixture.getArgbPixels(stack, 0))
                .containsExactly(0xff123456, 0, side.palette().get(1), 0);
        assertThat(CliExportFixture.getArgbPixels(stack, 1))
                .containsExactly(
                        0xff123456,
                        0xff010203,
                        side.palette().get(2),
                        side.palette().get(2));
    }

    @Test
    void extrudesAlongTheViewDirection() {
        Sprite drawing = createDrawing("...", ".1.", ".23");
        assertThat(buildSlices(drawing, SolidShape.EXTRUDE, DrawnView.SIDE, 2))
                .containsExactly(parseImage("23", "23"), parseImage("1.", "1."));
        assertThat(buildSlices(drawing, SolidShape.EXTRUDE, DrawnView.TOP, 1)).containsExactly(parseImage("1.", "23"));
    }

    @Test
    void latheRevolvesTheRightHalf() {
        assertThat(buildSlices(createDrawing("1...3", "44456"), SolidShape.LATHE, DrawnView.SIDE, 0))
                .containsExactly(
                        parseImage(".666.", "65556", "65456", "65556", ".666."),
                        parseImage(".333.", "3...3", "3...3", "3...3", ".333."));
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 30})
    void inflatesDiscToSphere(int radius) {
        IndexedImage.Builder disc = IndexedImage.builder(2 * radius, 2 * radius, 0);
        for (int offset = 0; offset < 4 * radius * radius; offset++) {
            int x = offset % (2 * radius);
            int y = offset / (2 * radius);
            disc.set(x, y, Math.hypot(x + 0.5 - radius, y + 0.5 - radius) < radius ? 1 : 0);
        }
        int voxelCount =
                buildSlices(Sprite.of(disc.build(), AsciiImages.PALETTE), SolidShape.INFLATE, DrawnView.SIDE, 0)
                        .stream()
                        .mapToInt(slice -> slice.computeHistogram()[1])
                        .sum();
        assertThat(voxelCount / (4 * Math.PI / 3 * Math.pow(radius, 3))).isCloseTo(1, within(0.1));
    }

    @Test
    void commandWritesSlicesAndRejectsBadInput() throws IOException {
        CliExportFixture cli = new CliExportFixture(directory);
        cli.saveSprite("side.aseprite", createDrawing("1..", "111"));
        cli.saveSprite("top.aseprite", createDrawing("222"));
        cli.saveSprite("huge.aseprite", SpriteTransforms.scale(createDrawing("1"), 400, 400));
        cli.runExpectingSuccess("stack --side @side.aseprite --top @top.aseprite -o @out.png");
        assertThat(CliExportFixture.getSamples(cli.readImage("out.png"))).containsExactly(1, 1, 1, 1, 0, 0);
        assertThat(cli.runExpectingError("stack --side @side.aseprite --front @top.aseprite -o @bad.png"))
                .contains("the front view's height is 1; expected 2, which is the side view's height");
        assertThat(cli.runExpectingError("stack --side @side.aseprite --other-side @side.aseprite -o @bad.png"))
                .contains("not opposite");
        assertThat(cli.runExpectingError("stack @side.aseprite -o @bad.png")).contains("has no views");
        assertThat(cli.runExpectingError("stack @side.aseprite --shape lathe --thickness 2 -o @bad.png"))
                .contains("--thickness requires");
        assertThat(cli.runExpectingError("stack @huge.aseprite --shape lathe -o @bad.png"))
                .contains("400×400×400");
        assertThat(cli.listFiles()).doesNotContain("bad.png");
    }
}
