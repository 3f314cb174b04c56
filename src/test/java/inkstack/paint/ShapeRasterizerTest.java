package inkstack.paint;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Tests line, ellipse, polygon and curve rasterization. */
class ShapeRasterizerTest {
    private static IndexedImage draw(int width, int height, SpanSource spans) {
        return Ink.ofSolid(1).applyTo(IndexedImage.createBlank(width, height, 0), spans);
    }

    @Test
    void linesHaveEvenRuns() {
        assertThat(draw(6, 3, SpanSource.of(LineRasterizer.rasterizeLine(new Point(5, 2), Point.ORIGIN))))
                .isEqualTo(parseImage("11....", "..11..", "....11"));
    }

    @Test
    void snapsToWholeStepsOfNearestSlope() {
        assertThat(LineSlope.snap(Point.ORIGIN, new Point(11, -6), LineSlope.STANDARD))
                .isEqualTo(new Point(11, -5));
        assertThat(LineSlope.snap(Point.ORIGIN, new Point(-9, 1), LineSlope.STANDARD))
                .isEqualTo(new Point(-9, 0));
        assertThat(LineSlope.snap(Point.ORIGIN, new Point(6, 6), LineSlope.STANDARD))
                .isEqualTo(new Point(6, 6));
        assertThat(LineSlope.snap(Point.ORIGIN, new Point(6, 6), LineSlope.DIMETRIC))
                .isEqualTo(new Point(7, 3));
    }

    @Test
    void smallCirclesMatchExpectedPixels() {
        assertThat(draw(3, 3, ShapeRasterizer.rasterizeEllipse(Rect.ofSize(3, 3), true)))
                .isEqualTo(parseImage(".1.", "111", ".1."));
        assertThat(draw(7, 7, ShapeRasterizer.rasterizeEllipse(Rect.ofSize(7, 7), false)))
                .isEqualTo(parseImage("..111..", ".1...1.", "1.....1", "1.....1", "1.....1", ".1...1.", "..111.."));
    }

    @Test
    void ellipsesOfEverySizeAreClosedAndSymmetricAndTouchAllSides() {
        for (int width = 1; width <= 128; width++) {
            for (int height = 1; height <= 128; height++) {
                Rect box = new Rect(1, 1, width, height);
                IndexedImage outline = draw(width + 2, height + 2, ShapeRasterizer.rasterizeEllipse(box, false));
                IndexedImage solid = draw(width + 2, height + 2, ShapeRasterizer.rasterizeEllipse(box, true));
                IndexedImage outside = StrokeBuffer.of(IndexedImage.createBlank(width + 2, height + 2, 0).toBuilder()
                                .fill(outline.getBounds(), 1)
                                .build())
                        .paintFill(FloodFill.from(outline, Point.ORIGIN, FloodFill.Connectivity.FOUR), Ink.ofSolid(0))
                        .image();
                assertThat(outline.computeOpaqueBounds()).isEqualTo(box);
                assertThat(outside).isEqualTo(solid);
                ShapeRasterizer.rasterizeEllipse(box, false)
                        .mapSpans(new Symmetry(true, true, width + 2, height + 2))
                        .forEachSpan((y, left, right) -> {
                            if (!outline.isOpaqueAt(left, y) || !outline.isOpaqueAt(right - 1, y)) {
                                throw new AssertionError("ellipse is asymmetric in " + box);
                            }
                        });
            }
        }
    }

    @Test
    void fillsConcavePolygon() {
        var vertices = List.of(Point.ORIGIN, new Point(3, 3), new Point(6, 0), new Point(6, 5), new Point(0, 5));
        assertThat(draw(7, 6, ShapeRasterizer.rasterizePolygon(vertices)))
                .isEqualTo(parseImage("1.....1", "11...11", "111.111", "1111111", "1111111", "1111111"));
    }

    @Test
    void curvesAreEightConnected() {
        var random = new Random(4);
        for (int iteration = 0; iteration < 200; iteration++) {
            var controlPoints = Stream.generate(() -> new Point(random.nextInt(60), random.nextInt(60)))
                    .limit(4)
                    .toList();
            var path = LineRasterizer.rasterizeCurve(
                    controlPoints.get(0), controlPoints.get(1), controlPoints.get(2), controlPoints.get(3));
            assertThat(path).startsWith(controlPoints.get(0)).endsWith(controlPoints.get(3));
            for (int i = 1; i < path.size(); i++) {
                Rect step = Rect.fromCorners(path.get(i - 1), path.get(i));
                assertThat(Math.max(step.width(), step.height())).isEqualTo(2);
            }
        }
    }
}
