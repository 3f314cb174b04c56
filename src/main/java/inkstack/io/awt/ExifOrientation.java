package inkstack.io.awt;

import inkstack.io.core.ByteReader;
import inkstack.io.image.TiffDirectory;
import inkstack.raster.Orientation;
import java.util.Arrays;
import java.util.List;

/** Reads the Exif orientation of a JPEG or TIFF, which ImageIO does not apply. */
final class ExifOrientation {
    private static final int ORIENTATION_TAG = 0x0112;
    /** Indexed by the Exif orientation value minus one. */
    private static final List<Orientation> ORIENTATIONS = List.of(
            Orientation.UPRIGHT,
            Orientation.FLIP_HORIZONTAL,
            Orientation.HALF_TURN,
            Orientation.FLIP_VERTICAL,
            Orientation.TRANSPOSE,
            Orientation.CLOCKWISE,
            Orientation.ANTI_TRANSPOSE,
            Orientation.COUNTERCLOCKWISE);

    private ExifOrientation() {}

    /**
     * Returns the orientation. It is upright for other formats, and for a JPEG with missing or unreadable Exif data.
     */
    static Orientation of(byte[] content) {
        if (TiffDirectory.isTiff(content)) {
            return readOrientationTag(content);
        }
        return JpegSegments.readAll(content, JpegSegments.APP1).stream()
                .filter(segment -> ByteReader.hasSignature(segment, 0, "Exif\0\0"))
                .findFirst()
                .map(segment -> readOrientationTag(Arrays.copyOfRange(segment, 6, segment.length)))
                .orElse(Orientation.UPRIGHT);
    }

    private static Orientation readOrientationTag(byte[] tiff) {
        for (TiffDirectory directory : TiffDirectory.readAll(tiff, 1)) {
            int tagValue = directory.getIntValue(ORIENTATION_TAG, 0);
            if (tagValue >= 1 && tagValue <= ORIENTATIONS.size()) {
                return ORIENTATIONS.get(tagValue - 1);
            }
        }
        return Orientation.UPRIGHT;
    }
}
