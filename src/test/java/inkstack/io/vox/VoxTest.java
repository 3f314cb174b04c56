package inkstack.io.vox;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.stack.SpriteStacks;
import inkstack.io.InMemoryOutput;
import inkstack.io.core.ByteWriter;
import inkstack.io.core.DecodeResult;
import inkstack.raster.ArgbImage;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Tests {@link VoxDecoder} and {@link VoxWriter} against files built from the format specification. */
class VoxTest {
    private static byte[] encodeChunk(String id, Object... parts) {
        ByteWriter content = new ByteWriter();
        for (Object part : parts) {
            if (part instanceof Integer number) {
                content.writeInt32(number);
            } else if (part instanceof String text) {
                content.writeInt32(text.length()).writeBytes(text.getBytes(StandardCharsets.UTF_8));
            } else {
                content.writeBytes((byte[]) part);
            }
        }
        return new ByteWriter()
                .writeBytes(id.getBytes(StandardCharsets.UTF_8))
                .writeInt32(content.size())
                .writeInt32(0)
                .writeBytes(content.toBytes())
                .toBytes();
    }

    private static byte[] encodeModel(int x, int y, int z, int... voxels) {
        ByteWriter voxelData = new ByteWriter();
        Arrays.stream(voxels).forEach(voxelData::writeUint8);
        return new ByteWriter()
                .writeBytes(encodeChunk("SIZE", x, y, z))
                .writeBytes(encodeChunk("XYZI", voxels.length / 4, voxelData.toBytes()))
                .toBytes();
    }

    private static byte[] encodeFile(byte[]... chunks) {
        ByteWriter children = new ByteWriter();
        Arrays.stream(chunks).forEach(children::writeBytes);
        return new ByteWriter()
                .writeBytes("VOX \226\0\0\0MAIN".getBytes(StandardCharsets.ISO_8859_1))
                .writeInt32(0)
                .writeInt32(children.size())
                .writeBytes(children.toBytes())
                .toBytes();
    }

    private static Sprite decode(byte[] content) {
        Sprite sprite = new VoxDecoder().decode(content).toSprite();
        SpriteFixtures.assertValid(sprite);
        return sprite;
    }

    @Test
    void streamedFileEqualsBufferedFile() throws IOException {
        Sprite sprite = Sprite.ofFrames(
                List.of(AsciiImages.parseImage("12.", ".34"), AsciiImages.parseImage("5..", "678")),
                AsciiImages.PALETTE);
        ByteArrayOutputStream buffered = new ByteArrayOutputStream();
        ByteArrayOutputStream streamed = new ByteArrayOutputStream();
        VoxWriter.write(sprite, buffered);
        VoxWriter.write(sprite, streamed, 100);
        assertThat(streamed.toByteArray()).isEqualTo(buffered.toByteArray());
    }

    @Test
    void firstRowIsFarSideAndDefaultPaletteApplies() {
        Sprite stack = decode(encodeFile(encodeModel(2, 2, 3, 0, 1, 0, 1, 1, 0, 2, 2)));
        assertThat(StackSlices.renderSlices(stack, 0))
                .containsExactly(parseImage("1.", ".."), parseImage("..", ".."), parseImage("..", ".2"));
        assertThat(IntStream.of(1, 2, 7, 37, 215, 216, 225, 226, 236, 246, 255)
                        .mapToObj(index -> Argb.toHex(stack.palette().get(index))))
                .containsExactly(
                        "ffffff", "ffffcc", "ffccff", "ccffff", "000033", "ee0000", "110000", "00ee00", "0000ee",
                        "eeeeee", "111111");
    }

    @Test
    void readsPackModelsAsFrames() {
        Sprite stack = decode(
                encodeFile(encodeChunk("PACK", 2), encodeModel(2, 1, 1, 0, 0, 0, 1), encodeModel(2, 1, 2, 1, 0, 1, 2)));
        assertThat(StackSlices.renderSlices(stack, 0)).containsExactly(parseImage("1."), parseImage(".."));
        assertThat(StackSlices.renderSlices(stack, 1)).containsExactly(parseImage(".."), parseImage(".2"));
    }

    @Test
    void appliesSceneRotationTranslationAndVisibility() {
        // Rotation 17 has the rows (0, -1, 0), (1, 0, 0), (0, 0, 1): a 90° rotation that maps +x to +y.
        DecodeResult decoded = new VoxDecoder()
                .decode(encodeFile(
                        encodeModel(2, 2, 1, 0, 0, 0, 1, 1, 0, 0, 2),
                        encodeChunk("nTRN", 0, 0, 1, -1, -1, 1, 0),
                        encodeChunk("nGRP", 1, 0, 3, 2, 3, 4),
                        encodeChunk("nTRN", 2, 0, 5, -1, 0, 1, 0),
                        encodeChunk("nTRN", 3, 0, 5, -1, 0, 1, 2, "_r", "17", "_t", "3 0 0"),
                        encodeChunk("nTRN", 4, 1, "_hidden", "1", 5, -1, 0, 1, 1, "_t", "0 0 9"),
                        encodeChunk("nSHP", 5, 0, 1, 0, 0)));
        assertThat(StackSlices.renderSlices(decoded.toSprite(), 0)).containsExactly(parseImage("....2", "12..1"));
        assertThat(decoded.getWarnings()).containsExactly("hidden objects were skipped");
    }

    @Test
    void interpolatesKeysAndRemovesRootMotionOfSingleModel() {
        byte[] animatedNode =
                encodeChunk("nTRN", 2, 0, 5, -1, 0, 2, 2, "_f", "4", "_t", "1 0 0", 2, "_f", "6", "_t", "3 0 0");
        Function<byte[], byte[]> scene = group -> encodeFile(
                encodeModel(1, 1, 1, 0, 0, 0, 1),
                encodeChunk("nTRN", 0, 0, 1, -1, -1, 1, 0),
                group,
                animatedNode,
                encodeChunk("nTRN", 3, 0, 5, -1, 0, 1, 0),
                encodeChunk("nSHP", 5, 0, 1, 0, 0));
        Sprite pair = decode(scene.apply(encodeChunk("nGRP", 1, 0, 2, 2, 3)));
        assertThat(IntStream.range(0, pair.getFrameCount()).mapToObj(frame -> SpriteFixtures.flattenFrame(pair, frame)))
                .containsExactly(parseImage("11.."), parseImage("1.1."), parseImage("1..1"));
        DecodeResult singleModel = new VoxDecoder().decode(scene.apply(encodeChunk("nGRP", 1, 0, 1, 2)));
        assertThat(singleModel.toSprite().getBounds()).isEqualTo(Rect.ofSize(1, 1));
        assertThat(singleModel.getWarnings()).singleElement().asString().contains("path");
    }

    @Test
    void outputMatchesSpecification() {
        byte[] written = InMemoryOutput.encodeVox(SpriteStacks.of(
                List.of(parseImage("1.", ".."), parseImage("..", ".2")), Palette.parse("000000 102030 405060")));
        byte[] colors = Arrays.copyOf(HexFormat.of().parseHex("102030ff405060ff"), 1024);
        assertThat(written)
                .isEqualTo(
                        encodeFile(encodeModel(2, 2, 2, 0, 1, 0, 1, 1, 0, 1, 2), encodeChunk("RGBA", (Object) colors)));
    }

    @Test
    void roundTripsStackColors() {
        Random random = new Random(3);
        for (int[] size : new int[][] {{5, 3, 4, 1}, {4, 7, 2, 3}, {301, 3, 2, 2}, {2, 259, 1, 1}, {1, 2, 258, 1}}) {
            int transparentIndex = random.nextInt(16);
            Sprite base = Sprite.createBlank(1, 1, AsciiImages.PALETTE, transparentIndex)
                    .withFrames(Collections.nCopies(size[3], AnimationFrame.DEFAULT));
            Sprite stack = SpriteStacks.withSlices(
                    base,
                    Stream.generate(() -> Stream.generate(() ->
                                            AsciiImages.createNoise(random, size[0], size[1], 16, transparentIndex))
                                    .limit(size[2])
                                    .toList())
                            .limit(size[3])
                            .toList());
            assertThat(getSliceColors(decode(InMemoryOutput.encodeVox(stack)))).isDeepEqualTo(getSliceColors(stack));
        }
    }

    private static int[][] getSliceColors(Sprite stack) {
        return IntStream.range(0, stack.getFrameCount())
                .boxed()
                .flatMap(frame -> StackSlices.renderSlices(stack, frame).stream())
                .map(slice -> ArgbImage.of(slice, stack.palette()).getPixels())
                .toArray(int[][]::new);
    }

    @Test
    void rejectsCyclicAndOversizedScenes() {
        byte[] cube = encodeModel(1, 1, 1, 0, 0, 0, 1);
        for (byte[] invalid : List.of(
                encodeFile(),
                encodeFile(encodeModel(1, 1, 1, 1, 0, 0, 1)),
                encodeFile(encodeModel(300, 1, 1)),
                encodeFile(cube, encodeChunk("nGRP", 0, 0, 2, 0, 0)),
                encodeFile(cube, encodeChunk("nSHP", 0, 0, 1, 7, 0)),
                encodeFile(cube, encodeChunk("nSHP", 0, 0, 2, 0, 0, 0, 1, "_f", "999999")),
                encodeFile(
                        cube,
                        encodeChunk("nGRP", 0, 0, 2, 1, 2),
                        encodeChunk("nTRN", 1, 0, 2, -1, 0, 1, 1, "_t", "999999999 0 0"),
                        encodeChunk("nSHP", 2, 0, 1, 0, 0)))) {
            assertThatThrownBy(() -> decode(invalid)).isInstanceOf(InvalidRequestException.class);
        }
    }

    @Test
    void decodesOrRejectsCorruptFile() {
        Sprite twoFrames = SpriteFixtures.createAnimation(parseImage("12"), parseImage("3."));
        byte[] original = InMemoryOutput.encodeVox(twoFrames);
        Random random = new Random(8);
        int rejectedCount = 0;
        for (int iteration = 0; iteration < 500; iteration++) {
            byte[] corrupt = original.clone();
            corrupt[random.nextInt(original.length - 1024)] = (byte) random.nextInt(256);
            try {
                decode(corrupt);
            } catch (InvalidRequestException expected) {
                rejectedCount++;
            }
        }
        assertThat(rejectedCount).isBetween(100, 499);
    }
}
