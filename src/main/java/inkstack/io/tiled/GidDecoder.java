package inkstack.io.tiled;

import com.google.gson.JsonArray;
import inkstack.document.InvalidRequestException;
import inkstack.io.container.JsonNode;
import inkstack.io.container.Zstandard;
import inkstack.io.core.HeapGuard;
import inkstack.raster.Orientation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the {@code data} of a tile layer or a chunk: global tile ids (gids), with flip flags in the high bits. */
final class GidDecoder {
    private static final int MIRROR_X = 0x80000000;
    private static final int MIRROR_Y = 0x40000000;
    private static final int SWAP_AXES = 0x20000000;
    private static final int ROTATE_120_DEGREES = 0x10000000;

    private GidDecoder() {}

    static int getTileId(int gid) {
        return gid & (ROTATE_120_DEGREES - 1);
    }

    static Orientation getOrientation(int gid) {
        return Orientation.of((gid & SWAP_AXES) != 0, (gid & MIRROR_X) != 0, (gid & MIRROR_Y) != 0);
    }

    /** On a hexagonal map, two flags rotate a tile by 60° and 120°. Returns {@code gid} without them. */
    static int removeHexagonalRotation(int gid) {
        return gid & ~(SWAP_AXES | ROTATE_120_DEGREES);
    }

    /**
     * Returns exactly {@code cellCount} gids. Compressed data is never expanded past that size.
     *
     * @param layer has the {@code encoding} and the {@code compression}
     */
    static int[] decode(JsonNode data, JsonNode layer, int cellCount) {
        String encoding = layer.getString("encoding", "csv");
        int[] gids;
        if (data.value() instanceof JsonArray array) {
            gids = array.asList().stream()
                    .mapToInt(item -> parseGid(item.isJsonPrimitive() ? item.getAsString() : ""))
                    .toArray();
        } else if (encoding.equals("csv")) {
            gids = Pattern.compile("[^,\\s]+")
                    .matcher(getText(data))
                    .results()
                    .mapToInt(match -> parseGid(match.group()))
                    .toArray();
        } else if (encoding.equals("base64")) {
            byte[] bytes = decompress(
                    getText(data),
                    layer.getString("compression", ""),
                    HeapGuard.checkArrayLength((long) cellCount * Integer.BYTES));
            gids = new int[bytes.length / Integer.BYTES];
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(gids);
        } else {
            throw new InvalidRequestException("unknown layer encoding “" + encoding + "”; expected csv or base64");
        }
        if (gids.length != cellCount) {
            throw new InvalidRequestException("the layer “" + layer.getString("name", "") + "” has "
                    + (gids.length < cellCount ? "only " + gids.length : "too many") + " cells; expected " + cellCount);
        }
        return gids;
    }

    private static String getText(JsonNode data) {
        return data.value().isJsonPrimitive() ? data.value().getAsString() : "";
    }

    private static int parseGid(String text) {
        try {
            return Integer.parseUnsignedInt(text);
        } catch (NumberFormatException _) {
            throw new InvalidRequestException(
                    "invalid tile id in layer data; expected an integer from 0 to 4294967295");
        }
    }

    private static byte[] decompress(String base64, String compression, int expectedLength) {
        if (!List.of("", "zlib", "gzip", "zstd").contains(compression)) {
            throw new InvalidRequestException(
                    "unknown layer compression “" + compression + "”; expected zlib, gzip or zstd");
        }
        try {
            byte[] bytes = Base64.getMimeDecoder().decode(base64);
            if (compression.isEmpty()) {
                return bytes;
            }
            if (compression.equals("zstd")) {
                byte[] output = new byte[expectedLength];
                Zstandard.decompress(bytes, output, 0, expectedLength);
                return output;
            }
            try (InputStream in = compression.equals("gzip")
                    ? new GZIPInputStream(new ByteArrayInputStream(bytes))
                    : new InflaterInputStream(new ByteArrayInputStream(bytes))) {
                return in.readNBytes(expectedLength + Integer.BYTES);
            }
        } catch (IOException | IllegalArgumentException _) {
            throw new InvalidRequestException("layer data is corrupt; expected "
                    + (compression.isEmpty() ? "" : compression + " in ") + "Base64");
        }
    }
}
