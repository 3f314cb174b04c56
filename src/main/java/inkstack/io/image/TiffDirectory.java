package inkstack.io.image;

import inkstack.io.core.ByteReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** An image file directory (IFD) of a TIFF file or of a JPEG's Exif data. */
public final class TiffDirectory {
    private static final int IMAGE_DESCRIPTION_TAG = 270;
    private static final int ASCII = 2;
    private static final int SHORT = 3;
    private static final int LONG = 4;
    private static final int RATIONAL = 5;
    private static final int ENTRY_BYTES = 12;

    private final byte[] tiff;
    private final Map<Integer, Integer> entryOffsetByTag = new HashMap<>();
    /** The offset of the next directory; 0 after the last. */
    private final long nextOffset;

    private TiffDirectory(byte[] tiff, long offset) {
        this.tiff = tiff;
        ByteReader in = createReaderAt(tiff, offset);
        for (int remaining = in.readUint16(); remaining > 0; remaining--) {
            entryOffsetByTag.put(in.duplicate().readUint16(), tiff.length - in.getRemaining());
            in.skip(ENTRY_BYTES);
        }
        nextOffset = in.getRemaining() < Integer.BYTES ? 0 : in.readUint32();
    }

    public static boolean isTiff(byte[] content) {
        return ByteReader.hasSignature(content, 0, "MM\0*") || ByteReader.hasSignature(content, 0, "II*\0");
    }

    /** Reads the directories of the first {@code maxCount} images. */
    public static List<TiffDirectory> readAll(byte[] tiff, int maxCount) {
        List<TiffDirectory> directories = new ArrayList<>();
        for (long offset = createReaderAt(tiff, 4).readUint32(); offset != 0 && directories.size() < maxCount; ) {
            TiffDirectory directory = new TiffDirectory(tiff, offset);
            directories.add(directory);
            offset = directory.nextOffset;
        }
        return directories;
    }

    /** Returns the tag's first value, or {@code defaultValue} if the tag is absent or is not a SHORT or LONG. */
    public int getIntValue(int tag, int defaultValue) {
        Integer entryOffset = entryOffsetByTag.get(tag);
        if (entryOffset == null) {
            return defaultValue;
        }
        ByteReader in = createReaderAt(tiff, entryOffset).skip(2);
        int type = in.readUint16();
        boolean isIndirect = in.readUint32() * (type == SHORT ? Short.BYTES : Integer.BYTES) > Integer.BYTES;
        ByteReader value = isIndirect ? createReaderAt(tiff, in.readUint32()) : in;
        return type == SHORT ? value.readUint16() : type == LONG ? value.readInt32() : defaultValue;
    }

    /** Returns the strings of the ImageDescription tag; empty if it is absent or invalid. */
    public List<String> readDescriptions() {
        Integer entryOffset = entryOffsetByTag.get(IMAGE_DESCRIPTION_TAG);
        if (entryOffset == null) {
            return List.of();
        }
        ByteReader in = createReaderAt(tiff, entryOffset).skip(2);
        int type = in.readUint16();
        long length = in.readUint32();
        long offset = length > Integer.BYTES ? in.readUint32() : entryOffset + 8;
        if (type != ASCII || offset + length > tiff.length) {
            return List.of();
        }
        return Arrays.stream(new String(tiff, (int) offset, (int) length, StandardCharsets.UTF_8).split("\0", -1))
                .filter(text -> !text.isBlank())
                .toList();
    }

    /** The tag's first rational value; 0 if the tag is absent, has another type, or is invalid. */
    double readRational(int tag) {
        Integer entryOffset = entryOffsetByTag.get(tag);
        if (entryOffset == null || createReaderAt(tiff, entryOffset).skip(2).readUint16() != RATIONAL) {
            return 0;
        }
        long offset = createReaderAt(tiff, entryOffset).skip(8).readUint32();
        if (offset + 2 * Integer.BYTES > tiff.length) {
            return 0;
        }
        ByteReader value = createReaderAt(tiff, offset);
        double numerator = value.readUint32();
        long denominator = value.readUint32();
        return denominator == 0 ? 0 : numerator / denominator;
    }

    /**
     * Overwrites the tag's id with an unused one in {@code copy}, a copy of the file, so that readers apply the tag's
     * default.
     */
    public void disableTag(int tag, byte[] copy) {
        int entryOffset = Objects.requireNonNull(entryOffsetByTag.get(tag));
        Arrays.fill(copy, entryOffset, entryOffset + Short.BYTES, (byte) 0xff);
    }

    private static ByteReader createReaderAt(byte[] tiff, long offset) {
        return (ByteReader.hasSignature(tiff, 0, "MM") ? ByteReader.ofBigEndian(tiff) : ByteReader.ofLittleEndian(tiff))
                .skip(offset);
    }
}
