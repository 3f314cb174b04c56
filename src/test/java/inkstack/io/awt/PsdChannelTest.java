package inkstack.io.awt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.document.InvalidRequestException;
import inkstack.io.core.ByteReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HexFormat;
import java.util.zip.DeflaterInputStream;
import org.junit.jupiter.api.Test;

class PsdChannelTest {
    private static final HexFormat HEX = HexFormat.of();

    @Test
    void unpacksRunsLiteralsAndPadding() {
        assertThat(decode("0001" + "00060004" + "feaa" + "80" + "010102" + "fc07" + "0000", 5, 2, 8))
                .isEqualTo("aaaaaa0102" + "0707070707");
    }

    @Test
    void roundsWideSamples() {
        assertThat(decode("0000" + "0080" + "0081" + "8080" + "ffff", 4, 1, 16)).isEqualTo("000180ff");
    }

    @Test
    void restartsPredictionInEachRow() throws IOException {
        assertThat(decode("0002" + deflate("ff020305"), 2, 2, 8)).isEqualTo("ff020305");
        assertThat(decode("0003" + deflate("ff020305"), 2, 2, 8)).isEqualTo("ff010308");
        assertThat(decode("0003" + deflate("10ff0f21"), 2, 1, 16)).isEqualTo("1120");
    }

    @Test
    void rejectsShortRowAndUnknownCompression() {
        assertThatThrownBy(() -> decode("0001" + "0002" + "feaa", 4, 1, 8))
                .isInstanceOf(InvalidRequestException.class)
                .hasMessageContaining("truncated");
        assertThatThrownBy(() -> decode("000400", 1, 1, 8)).hasMessageContaining("compression 4; expected 0-3");
    }

    private static String decode(String hex, int width, int height, int bitDepth) {
        return HEX.formatHex(PsdChannel.decode(ByteReader.ofBigEndian(HEX.parseHex(hex)), width, height, bitDepth));
    }

    private static String deflate(String hex) throws IOException {
        return HEX.formatHex(new DeflaterInputStream(new ByteArrayInputStream(HEX.parseHex(hex))).readAllBytes());
    }
}
