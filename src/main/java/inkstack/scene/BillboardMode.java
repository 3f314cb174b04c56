package inkstack.scene;

import inkstack.util.Keyed;

/** How a billboard is oriented toward the camera. */
public enum BillboardMode implements Keyed {
    /** Screen-aligned, so it is never foreshortened. */
    FULL("full"),
    /** Rotates about the vertical axis only. */
    UPRIGHT("upright"),
    /** Keeps a fixed heading in the world. */
    FIXED("fixed");

    private final String key;

    BillboardMode(String key) {
        this.key = key;
    }

    @Override
    public String getKey() {
        return key;
    }
}
