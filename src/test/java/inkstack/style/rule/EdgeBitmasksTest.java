package inkstack.style.rule;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EdgeBitmasksTest {
    @Test
    void matchesPerPixelComparison() {
        Random random = new Random(1);
        Palette duplicateColors =
                Palette.of(Argb.TRANSPARENT, Argb.BLACK, Argb.of(255, 0, 0), Argb.BLACK, Argb.TRANSPARENT);
        Palette fullPalette = Palette.of(IntStream.range(0, Palette.MAX_SIZE)
                .map(gray -> Argb.of(gray, gray, gray))
                .toArray());
        for (int width : List.of(1, 63, 64, 65, 128)) {
            assertMatchesPixels(AnalyzedFrame.of(
                    AsciiImages.createNoise(random, width, 3, duplicateColors.size(), 0), duplicateColors));
            IndexedImage twoColorImage = AsciiImages.createNoise(random, width, 3, 2, IndexedImage.OPAQUE);
            assertMatchesPixels(
                    AnalyzedFrame.of(twoColorImage.remap(new int[] {0, 255}, IndexedImage.OPAQUE), fullPalette));
        }
    }

    private static void assertMatchesPixels(AnalyzedFrame frame) {
        EdgeBitmasks edgeMasks = EdgeBitmasks.of(frame);
        Rect testArea = frame.getBounds().grow(3);
        assertThat(toMask(testArea, edgeMasks::getOpaqueBits))
                .isEqualTo(frame.createMask(testArea, colorId -> colorId != AnalyzedFrame.TRANSPARENT));
        for (Point offset : PointSets.NEIGHBORS_8) {
            List<Point> differing = PointSets.of(Mask.of(testArea)).stream()
                    .filter(position ->
                            frame.getColorId(position) != frame.getColorId(position.translate(offset.x(), offset.y())))
                    .toList();
            assertThat(toMask(testArea, (x, y) -> edgeMasks.getDifferenceBits(x, y, offset.x(), offset.y())))
                    .as("%s in %s", offset, frame.getBounds())
                    .isEqualTo(PointSets.toMask(differing));
        }
    }

    private static Mask toMask(Rect area, EdgeBitmasks.BitmaskFunction function) {
        Mask.Builder builder = Mask.builder(area);
        EdgeBitmasks.forEachPixel(area, function, builder::add);
        return builder.build();
    }
}
