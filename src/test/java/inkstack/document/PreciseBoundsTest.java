package inkstack.document;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.edit.SpriteTransforms;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import inkstack.raster.Rect;
import inkstack.testing.SpriteFixtures;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PreciseBoundsTest {
    /** A 6×4 canvas whose one cel has a 2×1 image, shown at (1, 0) with a size of 4×3. */
    private static Sprite createSprite() {
        ByteBuffer chunk = ByteBuffer.allocate(36).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.of(1, 0x10000, 0, 0x40000, 0x30000).forEach(chunk::putInt);
        var userData = new UserData("", 0, new TreeMap<>(Map.of(PreciseBounds.USER_DATA_KEY, new Blob(chunk.array()))));
        return SpriteFixtures.createAnimation(IndexedImage.createBlank(6, 4, 0))
                .withCel(0, 0, new Cel(0, 0, 0, parseImage("12"), null, 255, 0, userData));
    }

    private static PreciseBounds getBounds(Sprite sprite) {
        return PreciseBounds.of(sprite.getLayer(0).getCel(0));
    }

    @Test
    void boundsScaleWithSprite() {
        assertThat(getBounds(SpriteTransforms.scale(createSprite(), 9, 8))).isEqualTo(new PreciseBounds(1.5, 0, 6, 6));
    }

    @ParameterizedTest
    @EnumSource(Orientation.class)
    void boundsRotateAndFlipWithSprite(Orientation orientation) {
        Rect expected = orientation.apply(new Rect(1, 0, 4, 3), 6, 4);

        assertThat(getBounds(SpriteTransforms.applyOrientation(createSprite(), orientation)))
                .isEqualTo(new PreciseBounds(expected.x(), expected.y(), expected.width(), expected.height()));
    }
}
