package inkstack.scene;

import inkstack.color.NearestColorSearch;
import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.raster.Framebuffer;
import inkstack.raster.IndexedImage;

/**
 * A post-processing pass that fades distant pixels toward one color within the palette, by dithering the two nearest
 * entries of each blend. Not thread-safe.
 */
public final class Fog {
    /** The level of opaque fog; level 0 is none. */
    public static final int LEVEL_COUNT = 8;

    private static final int MIX_COUNT = (LEVEL_COUNT + 1) * Palette.MAX_SIZE;

    /** By level and index: the two nearest entries, and the fraction of the second. */
    private final byte[] mixIndices = new byte[2 * MIX_COUNT];

    private final float[] secondFractions = new float[MIX_COUNT];
    private RowStipple rowStipple = new RowStipple(0);

    /** Only opaque entries are selected as faded colors. See {@link ShadeTable#MIN_SHADED_ALPHA}. */
    public Fog(Palette palette, int argb) {
        NearestColorSearch nearestSearch = new NearestColorSearch(palette, IndexedImage.OPAQUE);
        OkLab fogColor = OkLab.of(argb);
        for (int index = 0; index < Palette.MAX_SIZE; index++) {
            boolean affected = index < palette.size() && ShadeTable.isShaded(palette.get(index));
            for (int level = 0; level <= LEVEL_COUNT; level++) {
                NearestColorSearch.ColorMix mix = affected && level > 0
                        ? nearestSearch.findTwoNearest(
                                OkLab.of(palette.get(index)).mix(fogColor, (double) level / LEVEL_COUNT))
                        : new NearestColorSearch.ColorMix(index, index, 0);
                int offset = level * Palette.MAX_SIZE + index;
                mixIndices[2 * offset] = (byte) mix.first();
                mixIndices[2 * offset + 1] = (byte) mix.second();
                secondFractions[offset] = (float) mix.secondFraction();
            }
        }
    }

    /** Returns the entry that is nearest to {@code index} at a level from 0 to {@link #LEVEL_COUNT}. */
    public int getNearestIndex(int level, int index) {
        return mixIndices[2 * (level * Palette.MAX_SIZE + index)] & 0xff;
    }

    /** Like {@link #getNearestIndex}, or the next nearest entry if its fraction exceeds a {@link RowStipple}'s threshold. */
    public int getDitheredIndex(int level, int index, float threshold) {
        int offset = level * Palette.MAX_SIZE + index;
        int choice = Float.floatToRawIntBits(threshold - secondFractions[offset]) >>> (Integer.SIZE - 1);
        return mixIndices[2 * offset + choice] & 0xff;
    }

    /**
     * Returns the unrounded level at a framebuffer depth; 0 for the background.
     *
     * @param start as in {@link #apply}
     */
    public static double computeLevel(Camera camera, int depth, double start, double end) {
        double distance = camera.toViewDepth(depth) - (camera.getFocusDistance() + start);
        if (depth == Framebuffer.FARTHEST || distance <= 0) {
            return 0;
        }
        return distance >= end - start ? LEVEL_COUNT : distance / (end - start) * LEVEL_COUNT;
    }

    /**
     * Applies fog in place. Pixels at the background depth are unchanged.
     *
     * @param start the distance past the camera's focus at which fog begins, in world units
     * @param end the distance past the focus at which fog is opaque
     */
    public void apply(Framebuffer framebuffer, Camera camera, double start, double end, Stipple stipple) {
        int[] cells = framebuffer.getCells();

        rowStipple =
                rowStipple.getWidth() == framebuffer.getWidth() ? rowStipple : new RowStipple(framebuffer.getWidth());
        rowStipple.begin(stipple, camera);
        for (int row = 0, cellIndex = 0; row < framebuffer.getHeight(); row++) {
            float[] thresholds = rowStipple.computeThresholds(framebuffer, row);
            for (int column = 0; column < framebuffer.getWidth(); column++, cellIndex++) {
                int cell = cells[cellIndex];
                int depth = Framebuffer.unpackDepth(cell);
                int level = (int) computeLevel(camera, depth, start, end);
                if (level > 0) {
                    cells[cellIndex] = Framebuffer.withIndex(
                            cell, getDitheredIndex(level, Framebuffer.unpackIndex(cell), thresholds[column]));
                }
            }
        }
    }
}
