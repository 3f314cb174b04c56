package inkstack.io.palette;

import inkstack.color.Argb;
import inkstack.color.BuiltInPalettes;
import inkstack.color.ColorList;
import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.io.core.ByteReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Reads RIFF palettes and headerless color tables: raw and NES {@code .pal}, and {@code .act}. */
final class BinaryPaletteReader {
    private static final int TABLE_BYTES = 3 * Palette.MAX_SIZE;
    private static final int ACT_BYTES = TABLE_BYTES + 4;
    private static final int PADDED_TABLE_BYTES = 4 * Palette.MAX_SIZE;
    private static final int NES_COLORS = 64;
    /** The 64 colors under each of the eight settings of the emphasis bits. */
    private static final int NES_WITH_EMPHASIS_BYTES = 8 * 3 * NES_COLORS;

    private BinaryPaletteReader() {}

    static boolean isRiff(byte[] content) {
        return ByteReader.hasSignature(content, 0, "RIFF") && ByteReader.hasSignature(content, 8, "PAL ");
    }

    static ColorList readRiff(byte[] content) {
        ByteReader chunks = ByteReader.ofLittleEndian(content).skip(12);
        while (!chunks.readUtf8(4).equals("data")) {
            long length = chunks.readUint32();
            chunks.skip(length + length % 2);
        }
        int count = chunks.skip(6).readUint16();
        return ColorList.of(readColors(chunks, count, 1));
    }

    static boolean hasTableSize(int byteCount) {
        return List.of(3 * NES_COLORS, TABLE_BYTES, ACT_BYTES, PADDED_TABLE_BYTES, NES_WITH_EMPHASIS_BYTES)
                .contains(byteCount);
    }

    static ColorList readRawTable(byte[] content) {
        ByteReader reader = ByteReader.ofBigEndian(content);
        if (isNesPaletteMemory(content)) {
            Palette masterPalette = BuiltInPalettes.get("nes");
            return ColorList.of(IntStream.range(0, content.length)
                    .mapToObj(index -> masterPalette.get(content[index]))
                    .toList());
        }
        if (content.length % 3 != 0 && !hasTableSize(content.length)) {
            throw new InvalidRequestException(
                    "raw palette size is " + content.length + " bytes; expected a multiple of 3");
        }
        return ColorList.of(
                switch (content.length) {
                    case ACT_BYTES -> readAct(reader);
                    case PADDED_TABLE_BYTES -> readColors(reader, Palette.MAX_SIZE, 1);
                    case NES_WITH_EMPHASIS_BYTES -> readColors(reader, NES_COLORS, 0);
                    default -> readColors(reader, content.length / 3, 0);
                });
    }

    /** NES tools save four or eight sub-palettes as indices into the console's master palette. */
    private static boolean isNesPaletteMemory(byte[] content) {
        return (content.length == 16 || content.length == 32)
                && IntStream.range(0, content.length).allMatch(index -> (content[index] & 0xff) < NES_COLORS);
    }

    private static List<Integer> readAct(ByteReader reader) {
        List<Integer> colors = readColors(reader, Palette.MAX_SIZE, 0);
        int count = reader.readUint16();
        int transparentIndex = reader.readUint16();
        if (transparentIndex < colors.size()) {
            colors.set(transparentIndex, Argb.withAlpha(colors.get(transparentIndex), 0));
        }
        return count == 0 || count > colors.size() ? colors : colors.subList(0, count);
    }

    private static List<Integer> readColors(ByteReader reader, int count, int paddingBytes) {
        List<Integer> colors = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            colors.add(reader.readRgb());
            reader.skip(paddingBytes);
        }
        return colors;
    }
}
