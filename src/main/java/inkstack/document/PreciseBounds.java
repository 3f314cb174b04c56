package inkstack.document;

import inkstack.raster.Orientation;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;

/** The position and size of a cel on the canvas, in sprite pixels. A reference layer's image is scaled to them. */
public record PreciseBounds(double x, double y, double width, double height) {
    /**
     * The entry of a cel's {@link UserData#preservedData} that holds its Cel Extra chunk: flags, then x, y, width and height in
     * little-endian 16.16 fixed point. x and y are relative to the cel's position.
     */
    public static final String USER_DATA_KEY = "aseprite/cel-extra";

    private static final int BOUNDS_SET_FLAG = 1;
    private static final int FIELD_BYTES = 20;
    private static final double FIXED_ONE = 1 << 16;

    /** Returns the bounds stored with {@code cel} or, if it has no valid ones, {@link Cel#getBounds}. */
    public static PreciseBounds of(Cel cel) {
        return readChunk(cel)
                .map(chunk -> new PreciseBounds(
                        cel.x() + chunk.getInt(4) / FIXED_ONE,
                        cel.y() + chunk.getInt(8) / FIXED_ONE,
                        chunk.getInt(12) / FIXED_ONE,
                        chunk.getInt(16) / FIXED_ONE))
                .orElseGet(() -> new PreciseBounds(
                        cel.x(), cel.y(), cel.image().getWidth(), cel.image().getHeight()));
    }

    public PreciseBounds scaleBy(double factorX, double factorY) {
        return new PreciseBounds(x * factorX, y * factorY, width * factorX, height * factorY);
    }

    /** The bounds after {@code orientation} is applied to a canvas of the given size. */
    public PreciseBounds applyOrientation(Orientation orientation, int canvasWidth, int canvasHeight) {
        boolean swapsAxes = orientation.swapsAxes();
        PreciseBounds swapped = swapsAxes ? new PreciseBounds(y, x, height, width) : this;
        return new PreciseBounds(
                orientation.mirrorsX()
                        ? (swapsAxes ? canvasHeight : canvasWidth) - swapped.x - swapped.width
                        : swapped.x,
                orientation.mirrorsY()
                        ? (swapsAxes ? canvasWidth : canvasHeight) - swapped.y - swapped.height
                        : swapped.y,
                swapped.width,
                swapped.height);
    }

    /** Replaces the bounds stored with {@code cel}. A cel that stores none is returned unchanged. */
    public Cel applyTo(Cel cel) {
        return readChunk(cel)
                .map(chunk -> {
                    chunk.putInt(4, toFixedPoint(x - cel.x()))
                            .putInt(8, toFixedPoint(y - cel.y()))
                            .putInt(12, toFixedPoint(width))
                            .putInt(16, toFixedPoint(height));
                    byte[] bytes = new byte[chunk.capacity()];
                    chunk.get(0, bytes);
                    return cel.withUserData(cel.userData().withPreservedData(USER_DATA_KEY, bytes));
                })
                .orElse(cel);
    }

    private static int toFixedPoint(double value) {
        return (int) Math.rint(value * FIXED_ONE);
    }

    /** A copy of the cel's chunk; empty unless it holds bounds of a positive size. */
    private static Optional<ByteBuffer> readChunk(Cel cel) {
        return Optional.ofNullable(cel.userData().preservedData().get(USER_DATA_KEY))
                .map(blob -> ByteBuffer.wrap(blob.toBytes()).order(ByteOrder.LITTLE_ENDIAN))
                .filter(chunk -> chunk.capacity() >= FIELD_BYTES
                        && (chunk.getInt(0) & BOUNDS_SET_FLAG) != 0
                        && chunk.getInt(12) > 0
                        && chunk.getInt(16) > 0);
    }
}
