package inkstack.io.encode;

import inkstack.document.AnimationFrame;
import inkstack.io.core.ByteReader;
import inkstack.io.core.PngChunk;
import inkstack.io.core.PngLinkChunk;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Adds the ancillary chunks of an original PNG file to its newly encoded replacement, as far as they still apply. */
final class PngChunkMerger {
    /** The chunks that the encoder writes anew. */
    private static final Set<String> ENCODED_TYPES =
            Set.of("IHDR", "PLTE", "tRNS", "IDAT", "acTL", "fcTL", "fdAT", "IEND", PngLinkChunk.TYPE);
    /** Chunks that describe the old pixel data: a histogram, Apple's offsets into it, and signatures of it. */
    private static final Set<String> STALE_TYPES = Set.of("hIST", "iDOT", "dSIG", "caBX");
    /** Chunks that the specification marks as unsafe to copy, and whose meaning is known. */
    private static final Set<String> KNOWN_TYPES =
            Set.of("cHRM", "gAMA", "iCCP", "sRGB", "cICP", "mDCV", "cLLI", "sBIT", "bKGD", "sPLT", "tIME", "sTER");

    private static final int DELAY_OFFSET = 20;

    private final PngChunkList original;
    private final PngChunkList encoded;
    private final boolean isSameLayout;

    PngChunkMerger(PngChunkList original, PngChunkList encoded) {
        this.original = original;
        this.encoded = encoded;
        isSameLayout =
                original.getColorType() == encoded.getColorType() && original.getBitDepth() == encoded.getBitDepth();
    }

    /**
     * Returns whether an editor may change the pixels of a file with this chunk. The specification forbids copying an
     * unknown chunk whose last letter is uppercase, such as the layers that Fireworks stores.
     */
    static boolean isSupported(PngChunk chunk) {
        String type = chunk.type();
        return ENCODED_TYPES.contains(type)
                || STALE_TYPES.contains(type)
                || KNOWN_TYPES.contains(type)
                || type.matches("[a-z][a-zA-Z]{2}[a-z]");
    }

    /**
     * Writes the merged file.
     *
     * @param keepsColorKey whether the original {@code tRNS} chunk names the color of the transparent pixels
     * @param keepsDensity whether the original {@code pHYs} chunk has the new pixel ratio
     */
    void write(boolean keepsColorKey, boolean keepsDensity, OutputStream out) throws IOException {
        PngChunkWriter writer = new PngChunkWriter(out);
        List<PngChunk> originalFrames = original.chunks().stream()
                .filter(chunk -> chunk.type().equals("fcTL"))
                .toList();
        List<PngChunk> chunks = encoded.chunks();
        int frame = 0;
        boolean isPastHeader = false;
        for (PngChunk chunk : chunks) {
            byte[] body = PngChunkList.copyBody(chunk);
            if (!isPastHeader && Set.of("acTL", "IDAT").contains(chunk.type())) {
                isPastHeader = true;
                if (isSameLayout && original.getColorType() != PngScanlineEncoder.INDEXED_TYPE) {
                    copyChunk("PLTE", writer);
                }
                if (keepsColorKey) {
                    copyChunk("tRNS", writer);
                }
                copyAncillaryChunks(Section.BEFORE_DATA, keepsDensity, writer);
            } else if (chunk.type().equals("IEND")) {
                copyAncillaryChunks(Section.AFTER_DATA, keepsDensity, writer);
            }
            if (chunk.type().equals("fcTL") && frame < originalFrames.size()) {
                restoreDelay(PngChunkList.copyBody(originalFrames.get(frame++)), body);
            }
            if (!(keepsDensity && chunk.type().equals("pHYs"))) {
                writer.write(chunk.type(), body);
            }
            if (chunk.type().equals("IHDR")) {
                copyAncillaryChunks(Section.BEFORE_PALETTE, keepsDensity, writer);
            }
        }
    }

    private enum Section {
        BEFORE_PALETTE,
        BEFORE_DATA,
        AFTER_DATA
    }

    private void copyAncillaryChunks(Section target, boolean keepsDensity, PngChunkWriter writer) throws IOException {
        Section section = Section.BEFORE_PALETTE;
        for (PngChunk chunk : original.chunks()) {
            String type = chunk.type();
            section = type.equals("IDAT") ? Section.AFTER_DATA : type.equals("PLTE") ? Section.BEFORE_DATA : section;
            boolean isInTarget = target == (type.equals("bKGD") ? Section.BEFORE_DATA : section);
            if (isInTarget && isSupported(chunk) && isStillValid(type, keepsDensity)) {
                writer.write(type, type.equals("tIME") ? encodeCurrentTime() : PngChunkList.copyBody(chunk));
            }
        }
    }

    private boolean isStillValid(String type, boolean keepsDensity) {
        return switch (type) {
            case "pHYs" -> keepsDensity;
            case "iCCP" -> original.isGray() == encoded.isGray();
            case "sBIT" -> isSameLayout;
            case "bKGD" ->
                original.getColorType() == PngScanlineEncoder.INDEXED_TYPE
                        ? encoded.getColorType() == PngScanlineEncoder.INDEXED_TYPE && hasSameBackgroundEntry()
                        : encoded.getColorType() != PngScanlineEncoder.INDEXED_TYPE
                                && original.isGray() == encoded.isGray()
                                && original.getBitDepth() == encoded.getBitDepth();
            default -> !ENCODED_TYPES.contains(type) && !STALE_TYPES.contains(type);
        };
    }

    private boolean hasSameBackgroundEntry() {
        byte[] background = original.findBody("bKGD");
        byte[] oldPalette = original.findBody("PLTE");
        byte[] newPalette = encoded.findBody("PLTE");
        int end = background.length == 1 ? 3 * (background[0] & 0xff) + 3 : Integer.MAX_VALUE;
        return end <= Math.min(oldPalette.length, newPalette.length)
                && Arrays.equals(oldPalette, end - 3, end, newPalette, end - 3, end);
    }

    private void copyChunk(String type, PngChunkWriter writer) throws IOException {
        if (original.findBody(type).length > 0) {
            writer.write(type, original.findBody(type));
        }
    }

    /** Keeps a delay such as 1/30 s, which a sprite holds rounded to milliseconds, unless the duration was edited. */
    private static void restoreDelay(byte[] originalControl, byte[] control) {
        ByteReader in = ByteReader.ofBigEndian(originalControl).skip(DELAY_OFFSET);
        int numerator = in.readUint16();
        int denominator = in.readUint16();
        long millis = Math.round(1000.0 * numerator / (denominator == 0 ? 100 : denominator));
        if ((millis == 0 ? AnimationFrame.DEFAULT.durationMillis() : millis)
                == ByteReader.ofBigEndian(control).skip(DELAY_OFFSET).readUint16()) {
            System.arraycopy(originalControl, DELAY_OFFSET, control, DELAY_OFFSET, Integer.BYTES);
        }
    }

    /** The body of {@code tIME}, the time of the last modification. */
    private static byte[] encodeCurrentTime() {
        OffsetDateTime currentTime = OffsetDateTime.now(ZoneOffset.UTC);
        return ByteBuffer.allocate(7)
                .putShort((short) currentTime.getYear())
                .put((byte) currentTime.getMonthValue())
                .put((byte) currentTime.getDayOfMonth())
                .put((byte) currentTime.getHour())
                .put((byte) currentTime.getMinute())
                .put((byte) currentTime.getSecond())
                .array();
    }
}
