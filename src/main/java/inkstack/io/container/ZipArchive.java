package inkstack.io.container;

import inkstack.document.InvalidRequestException;
import inkstack.io.core.ByteReader;
import inkstack.io.core.HeapGuard;
import inkstack.io.core.ZlibReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipEntry;

/**
 * A ZIP archive in memory. Entry names are keys and never file system paths, and no entry expands past its declared
 * size. Immutable.
 *
 * <p>Parses the central directory itself: {@code ZipFile} needs a file on disk, and {@code ZipInputStream} rejects
 * stored entries that have a data descriptor.
 */
public final class ZipArchive {
    private static final String LOCAL_HEADER = "PK\3\4";
    private static final String END_RECORD = "PK\5\6";
    private static final String ZIP64_LOCATOR = "PK\6\7";
    private static final int DIRECTORY_HEADER = 0x02014b50;
    private static final int END_RECORD_BYTES = 22;
    private static final int ZIP64_LOCATOR_BYTES = 20;
    private static final int MAX_COMMENT_BYTES = 0xffff;
    private static final int ZIP64_FIELD = 1;
    /** A 32-bit size or offset whose value is in the ZIP64 extra field. */
    private static final long ZIP64_MARKER = 0xffffffffL;

    private final byte[] content;
    private final Map<String, Entry> entryByName = new HashMap<>();

    private record Entry(
            boolean isEncrypted, int method, long checksum, long compressedSize, long size, long headerOffset) {}

    /**
     * Reads the directory, and decompresses nothing.
     *
     * @throws InvalidRequestException if {@code content} is not a valid archive
     */
    public ZipArchive(byte[] content) {
        this.content = content;
        ByteReader in = ByteReader.ofLittleEndian(content).skip(findDirectoryOffset(content));
        long totalCompressedSize = 0;
        while (in.readInt32() == DIRECTORY_HEADER) {
            boolean isEncrypted = (in.skip(4).readUint16() & 1) != 0;
            int method = in.readUint16();
            long checksum = in.skip(4).readUint32();
            long compressedSize = in.readUint32();
            long size = in.readUint32();
            int nameLength = in.readUint16();
            int extraLength = in.readUint16();
            int commentLength = in.readUint16();
            long headerOffset = in.skip(8).readUint32();
            String name = in.readUtf8(nameLength);
            ByteReader zip64 = findZip64Field(in.readSlice(extraLength));
            in.skip(commentLength);
            size = size == ZIP64_MARKER ? readUint64(zip64) : size;
            compressedSize = compressedSize == ZIP64_MARKER ? readUint64(zip64) : compressedSize;
            headerOffset = headerOffset == ZIP64_MARKER ? readUint64(zip64) : headerOffset;
            totalCompressedSize += compressedSize;
            // Overlapping entries would multiply the expansion ratio of deflate.
            if (compressedSize > content.length || totalCompressedSize > content.length) {
                throw new InvalidRequestException(
                        "invalid ZIP archive: its entries exceed the file size of " + content.length + " bytes");
            }
            entryByName.put(name, new Entry(isEncrypted, method, checksum, compressedSize, size, headerOffset));
        }
    }

    public static boolean hasSignature(byte[] content) {
        return ByteReader.hasSignature(content, 0, LOCAL_HEADER);
    }

    /** Returns the entry names, sorted. They are untrusted, and a directory's ends in a slash. */
    public List<String> getEntryNames() {
        return entryByName.keySet().stream().sorted().toList();
    }

    public boolean contains(String name) {
        return entryByName.containsKey(name);
    }

    /**
     * Decompresses one entry.
     *
     * @throws InvalidRequestException if it is missing or corrupt, or has more than {@code maxBytes} bytes
     */
    public byte[] readEntry(String name, long maxBytes) {
        Entry entry = entryByName.get(name);
        if (entry == null) {
            throw new InvalidRequestException("archive has no entry “" + name + "”");
        }
        if (entry.isEncrypted() || (entry.method() != ZipEntry.STORED && entry.method() != ZipEntry.DEFLATED)) {
            throw createEntryException(name, "is encrypted or uses a compression method other than deflate");
        }
        if (entry.size() > maxBytes) {
            throw createEntryException(name, "has " + entry.size() + " bytes; expected at most " + maxBytes);
        }
        ZlibReader.requirePlausibleSize(entry.compressedSize(), entry.size());
        ByteReader in = ByteReader.ofLittleEndian(content).skip(entry.headerOffset());
        in.skip(26).skip(in.readUint16() + in.readUint16());
        int start = content.length - in.getRemaining();
        in.skip(entry.compressedSize());
        InputStream stored = new ByteArrayInputStream(content, start, (int) entry.compressedSize());
        byte[] bytes = new byte[HeapGuard.checkArrayLength(entry.size())];
        try (Inflater inflater = new Inflater(/* nowrap= */ true);
                InputStream data =
                        entry.method() == ZipEntry.STORED ? stored : new InflaterInputStream(stored, inflater, 8192)) {
            int length = data.readNBytes(bytes, 0, bytes.length);
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            if (length < bytes.length || checksum.getValue() != entry.checksum()) {
                throw createEntryException(name, "is corrupt: its size or CRC-32 differs from the directory's");
            }
        } catch (IOException exception) {
            throw createEntryException(name, "is corrupt: " + exception.getMessage());
        }
        return bytes;
    }

    private static InvalidRequestException createEntryException(String name, String problem) {
        return new InvalidRequestException("archive entry “" + name + "” " + problem);
    }

    private static long findDirectoryOffset(byte[] content) {
        int lastOffset = content.length - END_RECORD_BYTES;
        for (int offset = lastOffset; offset >= Math.max(0, lastOffset - MAX_COMMENT_BYTES); offset--) {
            if (content[offset] == 'P' && ByteReader.hasSignature(content, offset, END_RECORD)) {
                int locatorOffset = offset - ZIP64_LOCATOR_BYTES;
                ByteReader in = ByteReader.ofLittleEndian(content);
                if (locatorOffset >= 0 && ByteReader.hasSignature(content, locatorOffset, ZIP64_LOCATOR)) {
                    long recordOffset = readUint64(in.duplicate().skip(locatorOffset + 8));
                    return readUint64(in.skip(recordOffset).skip(48));
                }
                return in.skip(offset + 16).readUint32();
            }
        }
        throw new InvalidRequestException("file is truncated: the ZIP archive has no central directory");
    }

    /** Returns an empty reader if there is no such field. */
    private static ByteReader findZip64Field(ByteReader extraFields) {
        while (extraFields.getRemaining() >= 4) {
            int id = extraFields.readUint16();
            ByteReader field = extraFields.readSlice(Math.min(extraFields.readUint16(), extraFields.getRemaining()));
            if (id == ZIP64_FIELD) {
                return field;
            }
        }
        return extraFields.readSlice(0);
    }

    /** Ignores the sign bit, which no valid size or offset has. */
    private static long readUint64(ByteReader in) {
        return (in.readUint32() | in.readUint32() << 32) & Long.MAX_VALUE;
    }
}
