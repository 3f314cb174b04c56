package inkstack.io.image;

import static inkstack.io.aseprite.AsepriteFileBuilder.pack;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.io.awt.ImageIoDecoder;
import inkstack.raster.ArgbImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;

/** Tests the TIFF predictor and orientation handling of {@link ImageIoDecoder}. */
class TiffTest {
    private static final int WHITE_IS_ZERO = 0;
    private static final int BLACK_IS_ZERO = 1;
    private static final int RGB = 2;

    @Test
    void reversesSixteenBitPredictorPerChannelAndRow() throws IOException {
        ArgbImage image = decode(encodeWithPredictor(
                2, 2, RGB, 1, 0x1010, 0x2020, 0xffff, 0x0101, 0, 0x0001, 0x8080, 0, 0, 0xfeff, 0x0303, 0));
        assertThat(image.getPixels()).containsExactly(0xff1020ff, 0xff112000, 0xff800000, 0xff7f0300);
    }

    @Test
    void reversesPredictorForWhiteIsZero() throws IOException {
        assertThat(decode(encodeWithPredictor(3, 1, WHITE_IS_ZERO, 1, 0, 0x1010, 0x1010))
                        .getPixels())
                .containsExactly(Argb.WHITE, 0xffefefef, 0xffdfdfdf);
    }

    @Test
    void appliesOrientationTag() throws IOException {
        int counterclockwise = 8;
        ArgbImage rotated = decode(encodeWithPredictor(2, 1, BLACK_IS_ZERO, counterclockwise, 0, 0xffff));
        assertThat(rotated.getWidth()).isEqualTo(1);
        assertThat(rotated.getPixels()).containsExactly(Argb.WHITE, Argb.BLACK);
    }

    private static ArgbImage decode(byte[] file) {
        return new ImageIoDecoder().decode(file).getImages().getFirst();
    }

    /** A little-endian file with one deflated strip of 16-bit samples, each stored as its difference from the pixel before. */
    private static byte[] encodeWithPredictor(
            int width, int height, int photometric, int orientation, int... differences) throws IOException {
        var strip = new ByteArrayOutputStream();
        try (var out = new DeflaterOutputStream(strip)) {
            for (int difference : differences) {
                out.write(pack("w", difference));
            }
        }
        int channelCount = photometric == RGB ? 3 : 1;
        int depthsOffset = 8;
        int stripOffset = 14;
        int[][] tags = {
            {256, 1, width},
            {257, 1, height},
            {258, channelCount, channelCount == 1 ? 16 : depthsOffset},
            {259, 1, 8},
            {262, 1, photometric},
            {273, 1, stripOffset},
            {274, 1, orientation},
            {277, 1, channelCount},
            {278, 1, height},
            {279, 1, strip.size()},
            {317, 1, 2}
        };
        var file = new ByteArrayOutputStream();
        file.write(
                pack("wwdwwwxw", 0x4949, 42, stripOffset + strip.size(), 16, 16, 16, strip.toByteArray(), tags.length));
        for (int[] tag : tags) {
            file.write(pack("wwdd", tag[0], 3, tag[1], tag[2]));
        }
        file.write(pack("d", 0));
        return file.toByteArray();
    }
}
