package inkstack.io.image;

import inkstack.document.PixelRatio;
import inkstack.io.core.ByteReader;

/** Derives a pixel ratio from the horizontal and vertical resolution in an image's header. */
public final class PixelDensity {
    /** Absorbs the rounding in resolutions such as 2834 by 2835 pixels per meter. */
    private static final double ASPECT_TOLERANCE = 0.001;

    private static final int JFIF_DENSITY_OFFSET = 14;
    private static final int BMP_INFO_HEADER_OFFSET = 14;
    private static final int BMP_INFO_HEADER_LENGTH = 40;
    private static final int BMP_DENSITY_OFFSET = 38;
    private static final int TIFF_X_RESOLUTION = 282;
    private static final int TIFF_Y_RESOLUTION = 283;

    private PixelDensity() {}

    /** Both densities are pixels per the same unit. Square unless both are positive. */
    public static PixelRatio toPixelRatio(double densityX, double densityY) {
        return densityX > 0 && densityY > 0
                ? PixelRatio.fromAspect(densityY / densityX, ASPECT_TOLERANCE)
                : PixelRatio.SQUARE;
    }

    /** The pixel ratio of a JPEG, BMP or TIFF file before Exif rotation. Square for other formats. */
    public static PixelRatio readPixelRatio(byte[] content) {
        if (ByteReader.hasSignature(content, 6, "JFIF\0")) {
            ByteReader in = ByteReader.ofBigEndian(content).skip(JFIF_DENSITY_OFFSET);
            return toPixelRatio(in.readUint16(), in.readUint16());
        }
        if (ByteReader.hasSignature(content, 0, "BM")
                && ByteReader.ofLittleEndian(content)
                                .skip(BMP_INFO_HEADER_OFFSET)
                                .readUint32()
                        >= BMP_INFO_HEADER_LENGTH) {
            ByteReader in = ByteReader.ofLittleEndian(content).skip(BMP_DENSITY_OFFSET);
            return toPixelRatio(in.readInt32(), in.readInt32());
        }
        if (TiffDirectory.isTiff(content)) {
            for (TiffDirectory first : TiffDirectory.readAll(content, 1)) {
                return toPixelRatio(first.readRational(TIFF_X_RESOLUTION), first.readRational(TIFF_Y_RESOLUTION));
            }
        }
        return PixelRatio.SQUARE;
    }
}
