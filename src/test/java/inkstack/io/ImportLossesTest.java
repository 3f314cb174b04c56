package inkstack.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import inkstack.document.PixelRatio;
import inkstack.document.Sprite;
import inkstack.io.image.PngFileBuilder;
import inkstack.testing.CliExportFixture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The table of what each decoder carries into an exported {@code .aseprite} file, or lists as lost. */
class ImportLossesTest {
    @TempDir
    Path directory;

    static Stream<Arguments> getTable() throws IOException {
        String endless = "warning: the play count 65536 exceeds 65535 and became an endless loop";
        return Stream.of(
                arguments("plain PNG", createPng("tIME", "07e4 0101 000000"), ""),
                arguments("tEXt", createPng("tEXt", "4279 00 5a6feb"), "note: By: Zoë"),
                arguments("zTXt", createPng("zTXt", "4279 00 00 789c4b4c4a0600024d0127"), "note: By: abc"),
                arguments("iTXt", createPng("iTXt", "4279 00 0000 6465 00 00 5a6fc3ab"), "note: By: Zoë"),
                arguments(
                        "compressed iTXt",
                        createPng("iTXt", "4279 00 0100 00 00 789c4b4c4a0600024d0127"),
                        "note: By: abc"),
                arguments("corrupt zTXt", createPng("zTXt", "4279 00 00 0102"), ""),
                arguments(
                        "long tEXt",
                        createPng("tEXt", "4279 00" + "e9".repeat(40_000)),
                        "note: By: " + "é".repeat(32_759) + "\n[truncated]"),
                arguments("pHYs", createPng("pHYs", "00000001 00000002 00"), "ratio: 2:1"),
                arguments(
                        "16-bit PNG",
                        new PngFileBuilder(1, 1, 16, 2)
                                .addImageData("00 1234 0000 0000")
                                .toBytes(),
                        "warning: channels were reduced to 8 bits"),
                arguments("APNG play count", createApng(65_535, 1), "plays: 65535"),
                arguments("large APNG play count", createApng(65_536, 1), endless),
                arguments(
                        "long APNG delay",
                        createApng(0, 70),
                        "warning: frames were shortened to 65535 ms, the maximum duration"),
                arguments("GIF play count", createGif("0200", ""), "plays: 3"),
                arguments("large GIF play count", createGif("ffff", ""), endless),
                arguments("GIF comment", createGif("0000", "21fe 02 6869 00"), "note: hi"),
                arguments(
                        "GIF plain text",
                        createGif("0000", "2101 02 6869 00"),
                        "warning: GIF plain text extensions were skipped"),
                arguments("JPEG comment", createJpeg("fffe 0004 6869"), "note: hi"),
                arguments("unnamed .vox object", createVox("_name", ""), ""),
                arguments("named .vox object", createVox("_name", "turret"), "warning: object names were discarded"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("getTable")
    void carriesOverOrListsFeature(String feature, byte[] content, String expected) throws IOException {
        Path input = Files.write(directory.resolve("input"), content);
        Path output = directory.resolve("output.aseprite");
        new CliExportFixture(directory).runExpectingSuccess("export @input -o @output.aseprite");
        Sprite sprite = SpriteFiles.open(output).sprite();
        List<String> results = new ArrayList<>();
        SpriteFiles.open(input).warnings().forEach(warning -> results.add("warning: " + warning));
        sprite.tags().forEach(tag -> results.add("plays: " + tag.repeat()));
        if (!sprite.userData().text().isEmpty()) {
            results.add("note: " + sprite.userData().text());
        }
        PixelRatio ratio = PixelRatio.of(sprite);
        if (!ratio.isSquare()) {
            results.add("ratio: " + ratio.width() + ":" + ratio.height());
        }
        assertThat(String.join("; ", results)).as(feature).isEqualTo(expected);
    }

    private static byte[] createPng(String chunkType, String body) {
        return new PngFileBuilder(1, 1, 8, 2)
                .addChunk(chunkType, body)
                .addImageData("00 102030")
                .toBytes();
    }

    private static byte[] createApng(int playCount, int delaySeconds) {
        return new PngFileBuilder(1, 1, 8, 2)
                .addChunk("acTL", "00000002 %08x".formatted(playCount))
                .addFrameControl(0, 1, delaySeconds, 1, 0, 0)
                .addImageData("00 102030")
                .addFrameControl(0, 1, 1, 1, 0, 0)
                .addFrameData("00 405060")
                .toBytes();
    }

    /** Returns a GIF of two 1×1 frames. The arguments are in hex. */
    private static byte[] createGif(String loopCount, String extension) {
        return parseHex("474946383961 0100 0100 80 00 00 000000 ffffff 21ff 0b 4e45545343415045322e30 03 01" + loopCount
                + "00" + extension + "2c 0000 0000 0100 0100 00 02 02 4401 00".repeat(2) + "3b");
    }

    private static byte[] createJpeg(String segment) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), "jpeg", out);
        return parseHex(HexFormat.of().formatHex(out.toByteArray()).replaceFirst("ffdb", segment + "ffdb"));
    }

    /** Returns one voxel under a transform node that has one attribute. */
    private static byte[] createVox(String key, String value) {
        String chunks = encodeVoxChunk("SIZE", encodeIntegers(1, 1, 1))
                + encodeVoxChunk("XYZI", encodeIntegers(1) + "00000001")
                + encodeVoxChunk(
                        "nTRN",
                        encodeIntegers(0, 1, key.length())
                                + encodeText(key)
                                + encodeIntegers(value.length())
                                + encodeText(value)
                                + encodeIntegers(1, -1, 0, 0))
                + encodeVoxChunk("nSHP", encodeIntegers(1, 0, 1, 0, 0));
        return parseHex(encodeText("VOX ")
                + encodeIntegers(150)
                + encodeText("MAIN")
                + encodeIntegers(0, chunks.length() / 2)
                + chunks);
    }

    private static String encodeVoxChunk(String id, String body) {
        return encodeText(id) + encodeIntegers(body.length() / 2, 0) + body;
    }

    private static String encodeIntegers(int... values) {
        return IntStream.of(values)
                .map(Integer::reverseBytes)
                .mapToObj("%08x"::formatted)
                .collect(Collectors.joining());
    }

    private static String encodeText(String text) {
        return HexFormat.of().formatHex(text.getBytes(StandardCharsets.US_ASCII));
    }

    private static byte[] parseHex(String hex) {
        return HexFormat.of().parseHex(hex.replace(" ", ""));
    }
}
