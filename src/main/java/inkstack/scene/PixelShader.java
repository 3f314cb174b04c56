package inkstack.scene;

/** Receives the result of {@link Lighting} and {@link EdgeOutline} for each pixel. It is called concurrently for different rows. */
@FunctionalInterface
public interface PixelShader {
    /** Moves the pixel {@code cells[cellIndex]} by {@code steps} along its ramp; darker if negative. */
    void shadePixel(int[] cells, int cellIndex, int steps);

    /** Like {@link #shadePixel}, for each pixel from {@code cells[rowStart]} whose element of {@code steps} is not 0. It may overwrite {@code steps}. */
    default void shadeRow(int[] cells, int rowStart, int[] steps) {
        for (int column = 0; column < steps.length; column++) {
            if (steps[column] != 0) {
                shadePixel(cells, rowStart + column, steps[column]);
            }
        }
    }
}
