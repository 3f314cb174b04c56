package inkstack.io.aseprite;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.DeflaterOutputStream;

/** Builds {@code .aseprite} files field by field from the specification, independently of the codec. */
public final class AsepriteFileBuilder {
    private final int width;
    private final int height;
    private final int depth;
    private final List<List<byte[]>> frames = new ArrayList<>();
    private int flags = 1;
    private int transparentIndex;
    private int colorCount = 4;

    public AsepriteFileBuilder(int width, int height, int depth) {
        this.width = width;
        this.height = height;
        this.depth = depth;
        addFrame();
    }

    /** Each letter of {@code layout} takes one value: b, w or d for 1, 2 or 4 bytes, z for that many zeros, s for a string, x for bytes. */
    public static byte[] pack(String layout, Object... values) {
        var out = new ByteArrayOutputStream();
        for (int i = 0; i < layout.length(); i++) {
            switch (layout.charAt(i)) {
                case 'x' -> out.writeBytes((byte[]) values[i]);
                case 'z' -> out.writeBytes(new byte[(int) values[i]]);
                case 's' -> {
                    byte[] text = ((String) values[i]).getBytes(StandardCharsets.UTF_8);
                    out.writeBytes(pack("wx", text.length, text));
                }
                default -> {
                    for (int byteIndex = 0; byteIndex < 1 << "bwd".indexOf(layout.charAt(i)); byteIndex++) {
                        out.write((int) values[i] >> (8 * byteIndex));
                    }
                }
            }
        }
        return out.toByteArray();
    }

    public static byte[] parseHex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }

    public static byte[] compressZlib(byte[] bytes) {
        var out = new ByteArrayOutputStream();
        try (var deflater = new DeflaterOutputStream(out)) {
            deflater.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    /** Returns an indexed file with every kind of data that Inkstack's model has no field for. */
    public static AsepriteFileBuilder withForeignData() {
        return new AsepriteFileBuilder(2, 2, 8)
                .setHeader(1 | 4, 0, 4)
                .addChunk(0x2008, "dzdbzsdbzs", 2, 8, 1, 1, 7, "shared.aseprite", 7, 2, 7, "acme/rigs")
                .addChunk(0x2007, "wwdzdx", 2, 0, 0, 8, 4, parseHex("1cc0ffee"))
                .addPalette("000000ff", "ff0000ff", "00ff00ff", "0000ffff")
                .addChunk(0x2020, "dsx", 5, "notes", encodeProperties(0, 1, pack("swd", "health", 6, 12345)))
                .addChunk(
                        0x2023,
                        "dddwwwzsdddx",
                        0,
                        1 | 2 | 4 | 8,
                        2,
                        1,
                        1,
                        5,
                        14,
                        "Tiles",
                        1,
                        3,
                        compressZlib(parseHex("0002")).length,
                        compressZlib(parseHex("0002")))
                .addChunk(0x2020, "d", 0)
                .addChunk(0x2020, "d", 0)
                .addChunk(0x2020, "ds", 1, "solid")
                .addChunk(
                        0x2004,
                        "wwwzwbzsx",
                        3 | 256,
                        0,
                        0,
                        4,
                        0,
                        255,
                        3,
                        "Body",
                        parseHex("0123456789abcdef0123456789abcdef"))
                .addChunk(
                        0x2020,
                        "dx",
                        4,
                        encodeProperties(
                                7, 1, pack("swdwwswdswb", "bones", 0x11, 2, 0, 0xd, "hip", 0x12, 1, "fixed", 1, 1)))
                .addChunk(0x7777, "s", "from the future")
                .addChunk(0x2020, "ds", 1, "its own note")
                .addChunk(0x2004, "wwwzwbzsdz", 3, 2, 0, 4, 0, 255, 3, "Map", 0, 16)
                .addCel(0, 1, 0, 1, 1, parseHex("03"))
                .addChunk(0x2006, "dddddz", 1, 0x18000, 0, 0x20000, 0x20000, 16)
                .addTilemapCel(1, 2, 1, pack("dd", 0, 1));
    }

    /** Encodes one properties map, preceded by its size and count. */
    public static byte[] encodeProperties(int extension, int count, byte[] body) {
        return pack("ddddx", 16 + body.length, 1, extension, count, body);
    }

    public AsepriteFileBuilder setHeader(int newFlags, int newTransparentIndex, int newColorCount) {
        flags = newFlags;
        transparentIndex = newTransparentIndex;
        colorCount = newColorCount;
        return this;
    }

    public AsepriteFileBuilder addFrame() {
        frames.add(new ArrayList<>());
        return this;
    }

    public AsepriteFileBuilder addChunk(int type, String layout, Object... values) {
        byte[] body = pack(layout, values);
        frames.getLast().add(pack("dwx", 6 + body.length, type, body));
        return this;
    }

    public AsepriteFileBuilder addPalette(String... rgba) {
        return addChunk(
                0x2019, "dddzx", rgba.length, 0, rgba.length - 1, 8, parseHex("0000" + String.join("0000", rgba)));
    }

    public AsepriteFileBuilder addLayer(String name, int layerFlags, int type, int level) {
        return addChunk(0x2004, "wwwzwbzs", layerFlags, type, level, 4, 0, type == 1 ? 0 : 255, 3, name);
    }

    public AsepriteFileBuilder addLayer() {
        return addLayer("Layer", 3, 0, 0);
    }

    public AsepriteFileBuilder addCel(int layer, int x, int y, int celWidth, int celHeight, byte[] pixels) {
        return addChunk(0x2005, "wwwbwzwwx", layer, x, y, 255, 2, 7, celWidth, celHeight, compressZlib(pixels));
    }

    public AsepriteFileBuilder addTilemapCel(int layer, int columns, int rows, byte[] cells) {
        return addChunk(
                0x2005,
                "wwwbwzwwwddddzx",
                layer,
                0,
                0,
                255,
                3,
                7,
                columns,
                rows,
                32,
                0x1fffffff,
                0x80000000,
                0x40000000,
                0x20000000,
                10,
                compressZlib(cells));
    }

    public byte[] toBytes() {
        var body = new ByteArrayOutputStream();
        for (List<byte[]> chunks : frames) {
            body.writeBytes(pack(
                    "dwwwzd",
                    16 + chunks.stream().mapToInt(chunk -> chunk.length).sum(),
                    0xf1fa,
                    chunks.size(),
                    0,
                    2,
                    0));
            chunks.forEach(body::writeBytes);
        }
        return pack(
                "dwwwwwdwzbzwbbzx",
                128 + body.size(),
                0xa5e0,
                frames.size(),
                width,
                height,
                depth,
                flags,
                70,
                8,
                transparentIndex,
                3,
                colorCount,
                2,
                1,
                92,
                body.toByteArray());
    }
}
