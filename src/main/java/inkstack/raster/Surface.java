package inkstack.raster;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The 6-bit surface code that each framebuffer pixel stores for the lighting and outline passes: unlit, sprite, or a
 * quantized face normal.
 */
public final class Surface {
    /** The number of surface codes. */
    public static final int COUNT = 64;
    /** Not affected by light or shadow. */
    public static final int UNLIT = 0;
    /** Lit without a normal, because a sprite has its own shading. */
    public static final int SPRITE = 1;

    /** The normal (0, 1, 0). */
    public static final int UP = 2;
    /** The normal (0, -1, 0). */
    public static final int DOWN = 3;

    /**
     * The remaining codes form rings of normals around the y axis. The first ring points downward and has half as many
     * normals.
     */
    private static final int FIRST_RING_CODE = 4;

    private static final int RING_SIZE = 16;
    private static final int RING_DEGREES = 30;
    private static final int HORIZONTAL_RING_CODE = FIRST_RING_CODE + RING_SIZE / 2;
    private static final int END_CODE = HORIZONTAL_RING_CODE + 3 * RING_SIZE;

    private static final double[] NORMALS = IntStream.range(0, COUNT)
            .mapToObj(Surface::computeNormal)
            .flatMapToDouble(Arrays::stream)
            .toArray();

    private Surface() {}

    /** Returns the code nearest to a world-space normal, which need not have unit length; y is up. */
    public static int fromNormal(double x, double y, double z) {
        double elevation = Math.toDegrees(StrictMath.atan2(y, Math.sqrt(x * x + z * z)));
        double azimuthFraction = StrictMath.atan2(x, z) / (2 * Math.PI);
        int ring = (int) Math.round(elevation / RING_DEGREES);
        if (Math.abs(ring) == 3) {
            return ring > 0 ? UP : DOWN;
        }
        return ring < 0
                ? FIRST_RING_CODE + Math.floorMod(Math.round(azimuthFraction * RING_SIZE / 2), RING_SIZE / 2)
                : HORIZONTAL_RING_CODE
                        + ring * RING_SIZE
                        + Math.floorMod(Math.round(azimuthFraction * RING_SIZE), RING_SIZE);
    }

    /** Returns the x component of a code's unit normal, or 0 if the code has no normal. */
    public static double getNormalX(int surface) {
        return NORMALS[3 * surface];
    }

    /** Returns the y component of a code's unit normal, or 0 if the code has no normal. */
    public static double getNormalY(int surface) {
        return NORMALS[3 * surface + 1];
    }

    /** Returns the z component of a code's unit normal, or 0 if the code has no normal. */
    public static double getNormalZ(int surface) {
        return NORMALS[3 * surface + 2];
    }

    private static double[] computeNormal(int surface) {
        if (surface < FIRST_RING_CODE || surface >= END_CODE) {
            return new double[] {0, surface == UP ? 1 : surface == DOWN ? -1 : 0, 0};
        }
        boolean downward = surface < HORIZONTAL_RING_CODE;
        int ring = (surface - HORIZONTAL_RING_CODE) / RING_SIZE;
        double elevation = Math.toRadians(downward ? -45 : ring * RING_DEGREES);
        double azimuth = 2
                * Math.PI
                * (downward ? 2 * (surface - FIRST_RING_CODE) : (surface - HORIZONTAL_RING_CODE) % RING_SIZE)
                / RING_SIZE;
        double horizontalLength = StrictMath.cos(elevation);
        return new double[] {
            horizontalLength * StrictMath.sin(azimuth),
            StrictMath.sin(elevation),
            horizontalLength * StrictMath.cos(azimuth)
        };
    }
}
