package inkstack.io.awt;

import com.twelvemonkeys.imageio.plugins.tga.TGAImageReaderSpi;
import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.InvalidRequestException;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ByteWriter;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.MaxIndexTracker;
import inkstack.io.image.SingleLayerSpriteFactory;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Reads TGA. The plug-in rejects right-to-left rows and misreads 16-bit pixels and some color maps, so it receives a
 * header that declares such pixels as gray levels, which are interpreted here.
 */
final class TgaReader {
    private static final int HEADER_BYTES = 18;
    private static final int FOOTER_BYTES = 26;
    private static final int COLOR_MAPPED = 1;
    private static final int GRAYSCALE = 3;
    private static final int RLE_FLAG = 8;
    private static final int ALPHA_BITS_MASK = 0x0f;
    private static final int RIGHT_FIRST_FLAG = 0x10;
    private static final int TOP_FIRST_FLAG = 0x20;

    private TgaReader() {}

    static DecodeResult read(byte[] content) {
        ByteReader in = ByteReader.ofLittleEndian(content);
        int idLength = in.readUint8();
        boolean hasColorMap = in.readUint8() != 0;
        int type = in.readUint8();
        int firstIndex = in.readUint16();
        int entryCount = in.readUint16();
        int entryBits = in.readUint8();
        int pixelBits = in.skip(8).readUint8();
        int descriptor = in.readUint8();
        boolean hasAlpha = (descriptor & ALPHA_BITS_MASK) != 0;
        Orientation orientation = Orientation.of(false, (descriptor & RIGHT_FIRST_FLAG) != 0, false);
        ByteReader colorMap =
                in.skip(idLength).readSlice(hasColorMap ? entryCount * Math.ceilDiv(entryBits, Byte.SIZE) : 0);
        boolean isMapped = (type & ~RLE_FLAG) == COLOR_MAPPED;
        if (pixelBits > Short.SIZE || (pixelBits <= Byte.SIZE && !isMapped)) {
            byte[] file = Arrays.copyOf(
                    content,
                    Math.max(content.length, HEADER_BYTES + idLength + colorMap.getRemaining() + FOOTER_BYTES));
            file[HEADER_BYTES - 1] = (byte) (descriptor & ~RIGHT_FIRST_FLAG);
            return AwtImageConverter.toDecodeResult(
                    List.of(PluginImages.read(new TGAImageReaderSpi(), file, false)), orientation, new ArrayList<>());
        }
        byte[] grayFile = new ByteWriter()
                .writeZeros(2)
                .writeUint8(GRAYSCALE | (type & RLE_FLAG))
                .writeZeros(9)
                .writeBytes(content, 12, 4)
                .writeUint8(pixelBits > Byte.SIZE ? Short.SIZE : Byte.SIZE)
                .writeUint8(descriptor & TOP_FIRST_FLAG)
                .writeBytes(in.readBytes(in.getRemaining()))
                // The plug-in seeks to a footer, and the offsets of the original one no longer apply.
                .writeZeros(FOOTER_BYTES)
                .toBytes();
        BufferedImage image = PluginImages.read(new TGAImageReaderSpi(), grayFile, false);
        int[] values = image.getRaster().getSamples(0, 0, image.getWidth(), image.getHeight(), 0, (int[]) null);
        if (isMapped) {
            int[] colors = readColorMap(colorMap, firstIndex, entryBits);
            if (pixelBits <= Byte.SIZE) {
                byte[] indices = new byte[values.length];
                for (int offset = 0; offset < values.length; offset++) {
                    indices[offset] = (byte) values[offset];
                }
                MaxIndexTracker indexTracker = new MaxIndexTracker(Math.min(colors.length, Palette.MAX_SIZE));
                indexTracker.addIndices(indices, 0, indices.length);
                return SingleLayerSpriteFactory.fromIndexed(
                        orientation.apply(
                                IndexedImage.of(image.getWidth(), image.getHeight(), IndexedImage.OPAQUE, indices)),
                        indexTracker.padPalette(
                                Palette.of(Arrays.copyOf(colors, Math.min(colors.length, Palette.MAX_SIZE))),
                                Argb.BLACK),
                        List.of());
            }
            Arrays.setAll(values, offset -> values[offset] < colors.length ? colors[values[offset]] : Argb.BLACK);
        } else if ((type & ~RLE_FLAG) == GRAYSCALE) {
            Arrays.setAll(
                    values, offset -> Argb.withAlpha((values[offset] & 0xff) * 0x010101, values[offset] >> Byte.SIZE));
        } else {
            Arrays.setAll(values, offset -> expandColor(values[offset], hasAlpha));
        }
        return SingleLayerSpriteFactory.fromTrueColor(
                List.of(orientation.apply(
                        new ArgbImage(image.getWidth(), image.getHeight(), discardUnusedAlpha(values)))),
                null,
                List.of(AnimationFrame.DEFAULT),
                List.of());
    }

    /** Returns the colors by index. Those before {@code firstIndex} are black. */
    private static int[] readColorMap(ByteReader in, int firstIndex, int entryBits) {
        int entryBytes = Math.ceilDiv(entryBits, Byte.SIZE);
        if (entryBytes < 2 || entryBytes > 4 || !in.hasRemaining()) {
            throw new InvalidRequestException("invalid color map of " + in.getRemaining() + " bytes with " + entryBits
                    + " bits an entry; expected entries of 15 to 32 bits");
        }
        int[] entries = new int[in.getRemaining() / entryBytes];
        for (int index = 0; index < entries.length; index++) {
            entries[index] = switch (entryBytes) {
                case 2 -> expandColor(in.readUint16(), false);
                case 3 -> Argb.BLACK | in.readUint16() | in.readUint8() << 16;
                default -> in.readInt32();
            };
        }
        return IntStream.concat(
                        IntStream.generate(() -> Argb.BLACK).limit(firstIndex),
                        IntStream.of(discardUnusedAlpha(entries)))
                .toArray();
    }

    /** Converts an alpha bit and 5 bits each of red, green and blue. */
    private static int expandColor(int value, boolean hasAlpha) {
        return Argb.of(
                (value >> 10 & 31) * 255 / 31,
                (value >> 5 & 31) * 255 / 31,
                (value & 31) * 255 / 31,
                hasAlpha && value >> 15 == 0 ? 0 : 255);
    }

    /** Many writers declare alpha and leave it 0 everywhere. */
    private static int[] discardUnusedAlpha(int[] colors) {
        return IntStream.of(colors).anyMatch(color -> Argb.alpha(color) != 0)
                ? colors
                : IntStream.of(colors).map(color -> color | Argb.BLACK).toArray();
    }
}
