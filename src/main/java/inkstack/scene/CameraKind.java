package inkstack.scene;

import inkstack.util.Keyed;

/** How a {@link Camera} projects the world and its sprites. */
public enum CameraKind implements Keyed {
    /** Perspective projection: one texel is one pixel at the focus, and sprites scale with distance. */
    PERSPECTIVE("perspective"),
    /** Perspective projection with unscaled sprites. */
    FIXED_SIZE("fixed-size"),
    /** Parallel projection, snapped to whole pixels to prevent pixel crawl. */
    ORTHOGRAPHIC("orthographic"),
    /** Parallel projection at the fixed pitch where a unit cube has a front of 16 rows and a top of 8. */
    OBLIQUE("oblique");

    private final String key;

    CameraKind(String key) {
        this.key = key;
    }

    @Override
    public String getKey() {
        return key;
    }

    /** Returns whether world geometry is projected in perspective. */
    public boolean isPerspective() {
        return this == PERSPECTIVE || this == FIXED_SIZE;
    }
}
