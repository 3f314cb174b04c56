package inkstack.io.awt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.stream.Stream;

/** Small files, written field by field from each format's specification. */
public final class PluginFixtures {
    private PluginFixtures() {}

    /** 3×1, right to left, with 5-bit red and blue at indices 2 and 3. The stored indices are 3 3 2. */
    public static byte[] createMappedTga() {
        return parseHex("00 01 09 0200 0200 0f 0000 0000 0300 0100 08 10  007c 1f00  8103 0002");
    }

    /** 2×2 in two bit planes, with indices 1 2 above 3 0. */
    public static byte[] createPlanarPcx() {
        return concat(
                Arrays.copyOf(parseHex("0a050101 0000 0000 0100 0100 0000 0000  000000 ff0000 00ff00 0000ff"), 65),
                Arrays.copyOf(parseHex("02 0200 0100"), 63),
                parseHex("8000 4000  8000 8000"));
    }

    /** 2×1 with indices 1 and 2, tall pixels, a reversed cycle of 1 to 3 at 30 steps a second, and a stopped range. */
    public static byte[] createIff() {
        return createChunk(
                "FORM",
                "ILBM".getBytes(UTF_8),
                createChunk("BMHD", parseHex("0002 0001 0000 0000 02 00 00 00 0000 05 0b 0280 00c8")),
                createChunk("CMAP", parseHex("000000 ff0000 00ff00 0000ff")),
                createChunk("CRNG", parseHex("0000 2000 0003 01 03")),
                createChunk("CRNG", parseHex("0000 0024 0001 00 03")),
                createChunk("BODY", parseHex("8000 4000")));
    }

    /** {@link #createIff}, and after 12 ticks a delta that sets plane 0 of both pixels. */
    public static byte[] createIffAnimation() {
        return createChunk(
                "FORM",
                "ANIM".getBytes(UTF_8),
                createIff(),
                createChunk(
                        "FORM",
                        "ILBM".getBytes(UTF_8),
                        createChunk("ANHD", Arrays.copyOf(parseHex("05 00 0002 0001 0000 0000 00000000 0000000c"), 40)),
                        createChunk("DLTA", Arrays.copyOf(parseHex("00000040"), 64), parseHex("01 81c0 00"))));
    }

    /** Encoded by libwebp: 4×2, red at (0, 0) for 70 ms, then half-transparent blue at (3, 1) for 250 ms, 3 plays. */
    public static byte[] createWebpAnimation() {
        return Base64.getDecoder()
                .decode("UklGRoYAAABXRUJQVlA4WAoAAAASAAAAAwAAAQAAQU5JTQYAAAAAAAAAAwBBTk1GKAAAAAAAAAAAAAAAAAAAAEYAAA"
                        + "NWUDhMDwAAAC8AAAAABxD9j/4HIqL/AQBBTk1GKgAAAAEAAAAAAAEAAAEAAPoAAAJWUDhMEQAAAC8BQAAQDxAx/wMY"
                        + "jBGI6H8IAA==");
    }

    /**
     * 2×1 with a green merged image. A red layer is below the group "Arm", whose layer is blue and has a mask that
     * hides its left pixel.
     *
     * @param extraKey the key of an empty block on the blue layer
     */
    public static byte[] createPsd(String extraKey) {
        return createPsd(new byte[0], createBlock(extraKey, ""));
    }

    /** {@link #createPsd(String)} with frames of 50 and 200 ms. In the second, the blue layer moves left; then a frame hides it. */
    public static byte[] createPsdAnimation() {
        byte[] frames = createDescriptor(
                "FrIn",
                createList(
                        createDescriptor("FrID", createLong(2_000_000_001), "FrDl", createLong(5)),
                        createDescriptor("FrID", createLong(8), "FrDl", createLong(20)),
                        createDescriptor("FrID", createLong(9))));
        byte[] states = createDescriptor(
                "LaSt",
                createList(
                        createDescriptor("FrLs", createList(createLong(2_000_000_001))),
                        createDescriptor(
                                "FrLs", createList(createLong(8)), "Ofst", createDescriptor("Hrzn", createLong(-1))),
                        createDescriptor("FrLs", createList(createLong(9)), "enab", "bool\0".getBytes(UTF_8))));
        // At the top level a version number replaces the type; both have four bytes.
        byte[] resource = createChunk("maniIRFR", createChunk("8BIMAnDs", frames));
        return createPsd(
                concat(parseHex("3842494d 0fa0 0000"), prependLength(resource)),
                createChunk("8BIMshmd", parseHex("00000001"), createChunk("8BIMmlst\0\0\0\0", states)));
    }

    /** {@code items} alternates between keys and typed values. */
    private static byte[] createDescriptor(Object... items) {
        byte[] descriptor = concat(
                "Objc\0\0\0\0\0\0\0\0null".getBytes(UTF_8),
                ByteBuffer.allocate(4).putInt(items.length / 2).array());
        for (int index = 0; index < items.length; index += 2) {
            descriptor =
                    concat(descriptor, new byte[4], items[index].toString().getBytes(UTF_8), (byte[]) items[index + 1]);
        }
        return descriptor;
    }

    private static byte[] createList(byte[]... values) {
        return concat(
                ByteBuffer.allocate(8)
                        .put("VlLs".getBytes(UTF_8))
                        .putInt(values.length)
                        .array(),
                concat(values));
    }

    private static byte[] createLong(int value) {
        return ByteBuffer.allocate(8).put("long".getBytes(UTF_8)).putInt(value).array();
    }

    private static byte[] createPsd(byte[] resources, byte[] extraBlock) {
        String rgba = "0004 ffff 00000004 0000 00000004 0001 00000004 0002 00000004";
        String bounds = "00000000 00000000 00000001 00000002";
        String empty = "00".repeat(16) + "0001 ffff 00000000";
        byte[] records = concat(
                parseHex("0004"),
                createLayerRecord(bounds + rgba, "norm", "", createBlock("luni", "00000002 00e9 6c34")),
                createLayerRecord(empty, "norm", "", createBlock("lsct", "00000003")),
                createLayerRecord(
                        bounds + rgba.replaceFirst("0004", "0005") + "fffe 00000004",
                        "scrn",
                        bounds + "00 00 0000",
                        extraBlock),
                createLayerRecord(empty, "norm", "", createBlock("lsct", "00000001 3842494d 70617373")),
                parseHex("0000ffff 0000ffff 00000000 00000000  0000ffff 00000000 00000000 0000ffff 000000ff"));
        return concat(
                parseHex("38425053 0001 000000000000 0003 00000001 00000002 0008 0003 00000000"),
                prependLength(resources),
                prependLength(concat(prependLength(records), new byte[4])),
                parseHex("0000 0000 ffff 0000"));
    }

    private static byte[] createLayerRecord(String boundsAndChannels, String blendKey, String mask, byte[] block) {
        return concat(
                parseHex(boundsAndChannels),
                ("8BIM" + blendKey).getBytes(UTF_8),
                parseHex("ff000000"),
                prependLength(concat(prependLength(parseHex(mask)), new byte[4], "\3Arm".getBytes(UTF_8), block)));
    }

    private static byte[] createBlock(String key, String hex) {
        return createChunk("8BIM" + key, parseHex(hex));
    }

    private static byte[] createChunk(String id, byte[]... parts) {
        return concat(id.getBytes(UTF_8), prependLength(concat(parts)));
    }

    private static byte[] prependLength(byte[] data) {
        return ByteBuffer.allocate(4 + data.length)
                .putInt(data.length)
                .put(data)
                .array();
    }

    private static byte[] concat(byte[]... parts) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Stream.of(parts).forEach(out::writeBytes);
        return out.toByteArray();
    }

    public static byte[] parseHex(String text) {
        return HexFormat.of().parseHex(text.replace(" ", ""));
    }
}
