package inkstack.io.aseprite;

import inkstack.document.InvalidRequestException;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ByteWriter;
import inkstack.io.core.HeapGuard;
import inkstack.io.core.ZlibReader;
import inkstack.raster.Rect;
import java.util.List;

/** The earlier pixels of a cel or tileset, which can be aligned with it after it was moved, cropped or expanded. */
final class PixelSnapshot {
    private final Rect bounds;
    private final int bytesPerPixel;
    private final byte[] pixels;
    private final int offsetX;
    private final int offsetY;

    /**
     * Decodes the result of {@link #encode}. A cel of the same size is taken to have moved; any other to have kept its
     * pixels' canvas positions.
     *
     * @param currentBounds the cel's present rectangle on the canvas
     * @throws InvalidRequestException if {@code encoded} is corrupt
     */
    PixelSnapshot(byte[] encoded, Rect currentBounds) {
        ByteReader in = ByteReader.ofLittleEndian(encoded);
        bounds = new Rect(in.readInt16(), in.readInt16(), in.readUint16(), in.readInt32());
        bytesPerPixel = in.readUint8();
        if (bounds.isEmpty() || bytesPerPixel < 1 || bytesPerPixel > Integer.BYTES) {
            throw new InvalidRequestException("invalid pixel snapshot " + bounds + " with " + bytesPerPixel
                    + " bytes per pixel; expected a non-empty area and 1 to 4 bytes");
        }
        int rowBytes = bounds.width() * bytesPerPixel;
        ZlibReader.requirePlausibleSize(in.getRemaining(), (long) rowBytes * bounds.height());
        byte[] decoded = new byte[HeapGuard.checkArrayLength((long) rowBytes * bounds.height())];
        try (ZlibReader zlib = new ZlibReader(List.of(in.asByteBuffer()))) {
            zlib.readRows(
                    bounds.height(),
                    rowBytes,
                    (block, top, rowCount) -> System.arraycopy(block, 0, decoded, top * rowBytes, rowCount * rowBytes));
        }
        pixels = decoded;
        boolean isSameSize = currentBounds.width() == bounds.width() && currentBounds.height() == bounds.height();
        offsetX = isSameSize ? 0 : currentBounds.x() - bounds.x();
        offsetY = isSameSize ? 0 : currentBounds.y() - bounds.y();
    }

    /** Prefixes the zlib {@code stream} of a cel's pixels with its rectangle on the canvas and its pixel size. */
    static byte[] encode(Rect bounds, int bytesPerPixel, byte[] stream) {
        return new ByteWriter()
                .writeUint16(bounds.x())
                .writeUint16(bounds.y())
                .writeUint16(bounds.width())
                .writeInt32(bounds.height())
                .writeUint8(bytesPerPixel)
                .writeBytes(stream)
                .toBytes();
    }

    int getBytesPerPixel() {
        return bytesPerPixel;
    }

    /** Returns byte {@code channel} of the earlier pixel at (x, y) of the present cel, or -1 if there was none. */
    int getSample(int x, int y, int channel) {
        int column = x + offsetX;
        int row = y + offsetY;
        return column < 0 || row < 0 || column >= bounds.width() || row >= bounds.height()
                ? -1
                : pixels[(row * bounds.width() + column) * bytesPerPixel + channel] & 0xff;
    }
}
