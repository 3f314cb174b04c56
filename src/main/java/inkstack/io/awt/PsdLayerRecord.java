package inkstack.io.awt;

import inkstack.io.core.ByteReader;
import inkstack.raster.Rect;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A layer record of a PSD file. The plug-in's metadata omits masks, fill opacity, effects and pass-through groups.
 *
 * @param channelLengths the length of each channel's data by channel id, in file order
 * @param mask the mask fields; empty if the layer has no mask
 * @param blocks the additional layer information by key; read through {@link #findBlock}
 */
record PsdLayerRecord(
        Rect bounds,
        Map<Integer, Long> channelLengths,
        String blendKey,
        int opacity,
        boolean isClipped,
        boolean isHidden,
        ByteReader mask,
        String legacyName,
        Map<String, ByteReader> blocks) {
    private static final int HIDDEN_FLAG = 2;

    static PsdLayerRecord read(ByteReader in) {
        Rect bounds = readBounds(in);
        Map<Integer, Long> channelLengths = new LinkedHashMap<>();
        for (int remaining = in.readUint16(); remaining > 0; remaining--) {
            channelLengths.put(in.readInt16(), in.readUint32());
        }
        String blendKey = in.skip(4).readUtf8(4);
        int opacity = in.readUint8();
        boolean isClipped = in.readUint8() != 0;
        boolean isHidden = (in.readUint8() & HIDDEN_FLAG) != 0;
        ByteReader extra = readSection(in.skip(1));
        ByteReader mask = readSection(extra);
        readSection(extra);
        int nameLength = extra.readUint8();
        String name = extra.readUtf8(nameLength);
        extra.skip(Math.min(3 - nameLength % 4, extra.getRemaining()));
        return new PsdLayerRecord(
                bounds, channelLengths, blendKey, opacity, isClipped, isHidden, mask, name, readBlocks(extra));
    }

    /** Reads a block of data that starts with its length. */
    static ByteReader readSection(ByteReader in) {
        return in.readSlice(in.readUint32());
    }

    static Rect readBounds(ByteReader in) {
        int top = in.readInt32();
        int left = in.readInt32();
        int height = in.readInt32() - top;
        return new Rect(left, top, in.readInt32() - left, height);
    }

    /** Reads tagged blocks to the end of {@code in}. Writers pad them with up to three zeros. */
    static Map<String, ByteReader> readBlocks(ByteReader in) {
        Map<String, ByteReader> blocks = new HashMap<>();
        while (in.getRemaining() >= 12) {
            if (in.readUint8() == '8') {
                blocks.put(in.skip(3).readUtf8(4), readSection(in));
            }
        }
        return blocks;
    }

    /** Reads a length in characters, and UTF-16 text that may end with a null. */
    static String readUnicode(ByteReader in) {
        return new String(in.readBytes(2 * in.readUint32()), StandardCharsets.UTF_16BE).replace("\0", "");
    }

    Optional<ByteReader> findBlock(String key) {
        return Optional.ofNullable(blocks.get(key)).map(ByteReader::duplicate);
    }

    boolean hasAnyBlock(Set<String> keys) {
        return !Collections.disjoint(blocks.keySet(), keys);
    }

    String getName() {
        return findBlock("luni").map(PsdLayerRecord::readUnicode).orElse(legacyName);
    }

    /** Returns the section divider: a type, and for a group optionally a signature and a blend key. */
    Optional<ByteReader> findDivider() {
        return findBlock("lsct").or(() -> findBlock("lsdk"));
    }
}
