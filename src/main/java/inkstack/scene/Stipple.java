package inkstack.scene;

import inkstack.util.Keyed;

/**
 * Dithers a value between two palette entries: it selects the nearer entry, or a Bayer pattern of both where they are
 * about equally near. The pattern is anchored to the world, so it does not crawl when the camera moves.
 * {@link RowStipple} computes it.
 *
 * @param band the width of the dithered range around the midpoint, from 0 (no dithering) to 1 (the full interval)
 */
public record Stipple(Anchor anchor, double band) {
    /**
     * How the pattern is anchored in perspective. In a parallel projection the pixels are already anchored to the
     * world.
     */
    public enum Anchor implements Keyed {
        /**
         * Anchored to the surface; the pattern scale halves and doubles with distance, so dots keep their screen size.
         */
        SURFACE("surface"),
        /** One dot per world texel, so dots scale with distance. */
        WORLD("world");

        private final String key;

        Anchor(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    /** No dithering: always selects the nearer entry. */
    public static final Stipple NONE = new Stipple(Anchor.WORLD, 0);
}
