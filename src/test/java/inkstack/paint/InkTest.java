package inkstack.paint;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.DitherOptions;
import inkstack.color.Ramp;
import inkstack.document.Cel;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.awt.Font;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Tests gradients, fonts and cel filters. */
class InkTest {
    @Test
    void gradientFollowsRampContainingBothEnds() {
        var ramps = List.of(new Ramp("cloth", List.of(9, 4, 7, 2)));
        assertThat(GradientInk.findRampIndices(2, 1, ramps)).containsExactly(2, 1);
        Ink gradient = new GradientInk(
                GradientInk.findRampIndices(2, 4, ramps), Point.ORIGIN, new Point(8, 0), false, DitherOptions.NONE);
        assertThat(gradient.applyTo(
                                parseImage(".........."), ShapeRasterizer.rasterizeRectangle(Rect.ofSize(10, 1), true))
                        .toString())
                .matches("(?s).*\n22[27]777[74]444");
    }

    @Test
    void ditheredGradientMixesProportionally() {
        Ink gradient = new GradientInk(List.of(1, 2), Point.ORIGIN, new Point(400, 0), false, DitherOptions.BAYER4);
        IndexedImage image = gradient.applyTo(
                IndexedImage.createBlank(400, 4, 0), ShapeRasterizer.rasterizeRectangle(Rect.ofSize(400, 4), true));
        assertThat(image.crop(new Rect(96, 0, 4, 4)).computeHistogram()[2]).isEqualTo(4);
        assertThat(image.crop(new Rect(300, 0, 4, 4)).computeHistogram()[2]).isEqualTo(12);
    }

    @Test
    void gradientDoesNotDependOnSpanBoundaries() {
        for (DitherOptions dither : DitherOptions.ALL) {
            Ink gradient = new GradientInk(List.of(1, 2, 3), Point.ORIGIN, new Point(200, 9), false, dither);
            byte[] wholeSpan = new byte[200];
            byte[] singlePixels = new byte[200];
            gradient.paint(wholeSpan, 5, 3, 200);
            IntStream.range(3, 200).forEach(x -> gradient.paint(singlePixels, 5, x, x + 1));
            assertThat(wholeSpan).as(dither.toString()).isEqualTo(singlePixels);
        }
    }

    @Test
    void pixelFontHasDistinctGlyphPerAsciiCharacter() {
        Rect clip = new Rect(-9, -9, 99, 99);
        var glyphs = Stream.concat(
                        IntStream.range(33, 127).mapToObj(Character::toString), Stream.of("é", "È", "ñ", "ç", "漢"))
                .map(text -> PixelFont.render(text, 1).toMask(clip));
        assertThat(glyphs).doesNotHaveDuplicates().noneMatch(Mask::isEmpty);
        assertThat(PixelFont.render("Hi", 1).toMask(clip))
                .isEqualTo(AsciiImages.parseMask("#..#.#", "#..#..", "#..#.#", "####.#", "#..#.#", "#..#.#", "#..#.#"));
        assertThat(TextBlock.render("H\r\nH", line -> PixelFont.render(line, 2), 22, TextBlock.Alignment.LEFT)
                        .toMask(clip)
                        .getBounds())
                .isEqualTo(Rect.ofSize(8, 36));
    }

    @Test
    void outlineExpandsCelAndPreservesLinks() {
        Cel dot = new Cel(0, 1, 1, parseImage("1"));
        Sprite sprite = SpriteFixtures.createAnimation(parseImage("...", "...", "..."), parseImage("...", "...", "..."))
                .withCel(0, 0, dot)
                .withCel(0, 1, dot);
        Sprite outlined = CelFilter.ofOutline(new OutlineFilter(2, false, OutlineFilter.ROUND), 0)
                .applyTo(sprite, List.of(0), _ -> true, Mask.EMPTY);
        assertThat(SpriteFixtures.flattenFrame(outlined, 1)).isEqualTo(parseImage(".2.", "212", ".2."));
        assertThat(outlined.getLayer(0).cels().areLinked(0, 1)).isTrue();
    }

    @Test
    void replacementIsLimitedToFramesAndSelection() {
        Sprite sprite = SpriteFixtures.createAnimation(parseImage("1121111111"), parseImage("1121111111"));
        Sprite replaced = CelFilter.ofColorReplacement(1, 5, 0)
                .applyTo(sprite, List.of(0), frame -> frame == 1, AsciiImages.parseMask(".#########"));
        assertThat(SpriteFixtures.flattenFrame(replaced, 0)).isEqualTo(parseImage("1121111111"));
        assertThat(SpriteFixtures.flattenFrame(replaced, 1)).isEqualTo(parseImage("1525555555"));
        assertThat(CelFilter.ofColorReplacement(9, 5, 0).applyTo(sprite, List.of(0), _ -> true, Mask.EMPTY))
                .isSameAs(sprite);
    }

    @Test
    void systemFontStartsAtOriginAndScalesWithSize() {
        Rect small = SystemFont.render("HE", Font.SANS_SERIF, 12).computeBounds();
        Rect large = SystemFont.render("HE", Font.SANS_SERIF, 48).computeBounds();
        assertThat(small.y()).isBetween(-1, 1);
        assertThat(large.height()).isBetween(3 * small.height(), 5 * small.height());
        assertThat(SystemFont.render(" ", Font.SANS_SERIF, 12).computeBounds()).isEqualTo(Rect.EMPTY);
    }

    @Test
    void tiledOutlineMatchesOutlineOfRepeatedImage() {
        Random random = new Random(5);
        for (int iteration = 0; iteration < 100; iteration++) {
            WrapAround wrap = new WrapAround(5, 4, random.nextBoolean(), random.nextBoolean());
            int transparentIndex = random.nextInt(2);
            IndexedImage tile = AsciiImages.createNoise(random, 5, 4, 2, transparentIndex);
            OutlineFilter outline =
                    new OutlineFilter(7, random.nextBoolean(), random.nextInt(512) & OutlineFilter.SQUARE);
            IndexedImage.Builder repeated = IndexedImage.builder(15, 12, transparentIndex);
            for (int copy = 0; copy < 9; copy++) {
                if ((wrap.wrapsX() || copy % 3 == 1) && (wrap.wrapsY() || copy / 3 == 1)) {
                    repeated.paste(tile, copy % 3 * 5, copy / 3 * 4);
                }
            }
            Sprite outlined = CelFilter.ofOutline(outline, IndexedImage.OPAQUE, wrap)
                    .applyTo(SpriteFixtures.createAnimation(tile), List.of(0), _ -> true, Mask.EMPTY);
            assertThat(SpriteFixtures.flattenFrame(outlined, 0))
                    .isEqualTo(outline.applyTo(repeated.build()).crop(new Rect(5, 4, 5, 4)));
        }
    }
}
