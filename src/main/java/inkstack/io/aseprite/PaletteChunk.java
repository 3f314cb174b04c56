package inkstack.io.aseprite;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ByteWriter;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads and writes palette chunks. Each chunk updates a range of entries of the previous palette. */
final class PaletteChunk {
    private static final int HAS_NAME = 1;

    private final int[] colors = new int[Palette.MAX_SIZE];
    private final String[] names = new String[Palette.MAX_SIZE];
    private int size;
    private boolean truncated;
    private @Nullable Palette cachedPalette;

    PaletteChunk(AsepriteHeader header) {
        size = Math.min(header.colorCount(), Palette.MAX_SIZE);
        Arrays.fill(colors, Argb.BLACK);
        Arrays.fill(names, "");
    }

    static void write(Palette palette, FrameWriter frame) {
        frame.add(AsepriteChunk.PALETTE, encodeBody(palette));
    }

    static ByteWriter encodeBody(Palette palette) {
        ByteWriter out = new ByteWriter()
                .writeInt32(palette.size())
                .writeInt32(0)
                .writeInt32(palette.size() - 1)
                .writeZeros(8);
        for (int index = 0; index < palette.size(); index++) {
            String name = palette.getName(index);
            out.writeUint16(name.isEmpty() ? 0 : HAS_NAME).writeRgba(palette.get(index));
            if (!name.isEmpty()) {
                AsepriteChunk.writeString(out, name);
            }
        }
        return out;
    }

    /** Returns the body of a valid palette chunk of any type, with each color that is a key of {@code recolors} replaced. */
    static byte[] replaceColors(int type, byte[] body, Map<Integer, Integer> recolors) {
        ByteReader in = ByteReader.ofLittleEndian(body);
        ByteBuffer result = ByteBuffer.wrap(body.clone());
        if (type == AsepriteChunk.PALETTE) {
            long firstIndex = in.skip(4).readUint32();
            long lastIndex = in.readUint32();
            in.skip(8);
            for (long index = firstIndex; index <= lastIndex; index++) {
                int flags = in.readUint16();
                int offset = body.length - in.getRemaining();
                int color = in.readRgba();
                result.putInt(offset, Integer.rotateLeft(recolors.getOrDefault(color, color), Byte.SIZE));
                in.skip((flags & HAS_NAME) == 0 ? 0 : in.readUint16());
            }
            return result.array();
        }
        boolean isSixBit = type == AsepriteChunk.OLD_SIX_BIT_PALETTE;
        for (int packets = in.readUint16(); packets > 0; packets--) {
            for (int remaining = (in.skip(1).readUint8() - 1 & 0xff) + 1; remaining > 0; remaining--) {
                int offset = body.length - in.getRemaining();
                Integer color = recolors.get(
                        Argb.of(readChannel(in, isSixBit), readChannel(in, isSixBit), readChannel(in, isSixBit)));
                for (int channel = 0; color != null && channel < 3; channel++) {
                    result.put(offset + channel, (byte) ((color >> (16 - 8 * channel) & 0xff) >> (isSixBit ? 2 : 0)));
                }
            }
        }
        return result.array();
    }

    /** Applies a palette chunk and returns whether it defined every entry. */
    boolean read(ByteReader in) {
        long entryCount = in.readUint32();
        long firstIndex = in.readUint32();
        long lastIndex = in.readUint32();
        in.skip(8);
        for (long index = firstIndex; index <= lastIndex; index++) {
            int flags = in.readUint16();
            setEntry(index, in.readRgba(), (flags & HAS_NAME) == 0 ? "" : AsepriteChunk.readString(in));
        }
        truncated |= entryCount > Palette.MAX_SIZE;
        size = entryCount == 0 ? size : (int) Math.min(entryCount, Palette.MAX_SIZE);
        cachedPalette = null;
        return firstIndex == 0 && lastIndex == entryCount - 1;
    }

    void readLegacy(ByteReader in, boolean isSixBit) {
        int index = 0;
        for (int packets = in.readUint16(); packets > 0; packets--) {
            index += in.readUint8();
            for (int remaining = (in.readUint8() - 1 & 0xff) + 1; remaining > 0; remaining--) {
                setEntry(
                        index++,
                        Argb.of(readChannel(in, isSixBit), readChannel(in, isSixBit), readChannel(in, isSixBit)),
                        "");
            }
        }
        size = Math.min(Math.max(size, index), Palette.MAX_SIZE);
        cachedPalette = null;
    }

    /** Returns the palette so far; the same instance until another chunk is read. */
    Palette getCurrentPalette() {
        if (cachedPalette == null) {
            cachedPalette = Palette.of(Arrays.copyOf(colors, size)).withNames(Arrays.asList(names));
        }
        return cachedPalette;
    }

    boolean isTruncated() {
        return truncated;
    }

    private void setEntry(long index, int color, String name) {
        if (index < colors.length) {
            colors[(int) index] = color;
            names[(int) index] = name;
        }
    }

    private static int readChannel(ByteReader in, boolean isSixBit) {
        int value = in.readUint8();
        return isSixBit ? (value << 2 | value >> 4) & 0xff : value;
    }
}
