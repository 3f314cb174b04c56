package inkstack.document.stack;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SliceSheetLayoutTest {
    private static List<IndexedImage> extractSlices(SliceSheetLayout layout, IndexedImage sheet) {
        Sprite stack = layout.applyTo(Sprite.of(sheet, AsciiImages.PALETTE));
        SpriteFixtures.assertValid(stack);
        return StackSlices.renderSlices(stack, 0);
    }

    @Test
    void readsRowsAndColumnsInEitherOrder() {
        assertThat(extractSlices(new SliceSheetLayout(2, 1, false), parseImage("1234")))
                .containsExactly(parseImage("12"), parseImage("34"));
        assertThat(extractSlices(new SliceSheetLayout(2, 1, true), parseImage("12", "34")))
                .containsExactly(parseImage("34"), parseImage("12"));
        assertThat(extractSlices(new SliceSheetLayout(1, 1, false, true, 1), parseImage("12", "34")))
                .containsExactly(parseImage("1"), parseImage("3"), parseImage("2"), parseImage("4"));
    }

    @Test
    void preservesEmptySlicesButDropsGridPadding() {
        assertThat(extractSlices(new SliceSheetLayout(1, 1, false), parseImage(".1.2.")))
                .containsExactly(parseImage("."), parseImage("1"), parseImage("."), parseImage("2"), parseImage("."));
        assertThat(extractSlices(new SliceSheetLayout(1, 1, true), parseImage("1.2", "3..")))
                .containsExactly(parseImage("3"), parseImage("2"), parseImage("."), parseImage("1"));
    }

    @Test
    void indivisibleSheetErrorIncludesBothSizes() {
        assertThatThrownBy(() -> extractSlices(new SliceSheetLayout(2, 1, false), parseImage("12345")))
                .isInstanceOf(InvalidRequestException.class)
                .hasMessageContainingAll("5×1", "2×1");
    }

    @Test
    void opaqueSheetProducesOpaqueSlices() {
        assertThat(extractSlices(new SliceSheetLayout(1, 1, false), parseImage(IndexedImage.OPAQUE, "01")))
                .allMatch(slice -> slice.isOpaqueAt(0, 0));
    }

    @Test
    void detectsSliceSizeInRowsColumnsAndGrids() {
        Random random = new Random(5);
        for (int iteration = 0; iteration < 30; iteration++) {
            int width = 10 + random.nextInt(20);
            int height = 10 + random.nextInt(20);
            int sliceCount = 4 * (2 + random.nextInt(3));
            int columns = List.of(sliceCount, 1, 4).get(iteration % 3);
            var sheet = IndexedImage.builder(columns * width, sliceCount / columns * height, 0);
            IndexedImage texture = AsciiImages.createNoise(random, width, height, 3, 0);
            for (int sliceIndex = 0; sliceIndex < sliceCount; sliceIndex++) {
                Rect opaqueArea = texture.getBounds().grow(-1 - sliceIndex * 3 / sliceCount);
                int left = sliceIndex % columns * width + opaqueArea.x();
                int top = sliceIndex / columns * height + opaqueArea.y();
                sheet.fill(new Rect(left, top, opaqueArea.width(), opaqueArea.height()), 3 + sliceIndex / 3)
                        .draw(texture.crop(opaqueArea), left, top);
            }
            assertThat(SliceLayoutDetector.detectLayout(sheet.build(), "model.png"))
                    .extracting(SliceSheetLayout::width, SliceSheetLayout::height, SliceSheetLayout::frameCount)
                    .containsExactly(width, height, 1);
        }
    }

    @Test
    void detectsSliceOrderAndFrameRows() {
        IndexedImage taperedSheet = parseImage("1111", "1111", "1111", ".11.", ".11.", "....", "....", ".1..", "....");
        assertThat(SliceLayoutDetector.detectLayout(taperedSheet, "4x3").topFirst())
                .isFalse();
        assertThat(SliceLayoutDetector.detectLayout(Orientation.FLIP_VERTICAL.apply(taperedSheet), "4x3")
                        .topFirst())
                .isTrue();
        assertThat(SliceLayoutDetector.detectLayout(parseImage("112.", "112."), "2x1")
                        .frameCount())
                .isEqualTo(2);
    }

    @Test
    void usesFileNameHintWhenItDividesSheet() {
        IndexedImage sheet = IndexedImage.createBlank(48, 8, 0);
        assertThat(SliceLayoutDetector.detectLayout(sheet, "car_strip4.png"))
                .isEqualTo(new SliceSheetLayout(12, 8, false));
        assertThat(SliceLayoutDetector.detectLayout(sheet, "car 16x8.png"))
                .isEqualTo(new SliceSheetLayout(16, 8, false));
        assertThat(SliceLayoutDetector.detectLayout(sheet, "car_strip5.png"))
                .isEqualTo(new SliceSheetLayout(8, 8, false));
    }
}
