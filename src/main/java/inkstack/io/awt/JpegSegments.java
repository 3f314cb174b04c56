package inkstack.io.awt;

import inkstack.document.InvalidRequestException;
import inkstack.io.core.ByteReader;
import java.util.ArrayList;
import java.util.List;

/** Reads the metadata segments that precede a JPEG's first scan. */
final class JpegSegments {
    static final int APP1 = 0xffe1;
    static final int COMMENT = 0xfffe;
    private static final int START_OF_SCAN = 0xffda;

    private JpegSegments() {}

    /** Returns the bodies of the segments with {@code expectedMarker}, up to any truncation; none for another format. */
    static List<byte[]> readAll(byte[] content, int expectedMarker) {
        List<byte[]> segments = new ArrayList<>();
        if (!ByteReader.hasSignature(content, 0, "\u00ff\u00d8")) {
            return segments;
        }
        ByteReader in = ByteReader.ofBigEndian(content).skip(2);
        try {
            for (int marker = in.readUint16(); marker != START_OF_SCAN; marker = in.readUint16()) {
                byte[] segment = in.readBytes(in.readUint16() - 2L);
                if (marker == expectedMarker) {
                    segments.add(segment);
                }
            }
            return segments;
        } catch (InvalidRequestException _) {
            return segments;
        }
    }
}
