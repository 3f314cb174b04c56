package inkstack.generate.postprocess;

import inkstack.util.Keyed;

/** The direction toward the light, as a one-pixel offset on the canvas. */
public enum LightDirection implements Keyed {
    TOP_LEFT("top-left", -1, -1),
    TOP("top", 0, -1),
    TOP_RIGHT("top-right", 1, -1),
    LEFT("left", -1, 0),
    RIGHT("right", 1, 0),
    BOTTOM_LEFT("bottom-left", -1, 1),
    BOTTOM("bottom", 0, 1),
    BOTTOM_RIGHT("bottom-right", 1, 1);

    private final String key;
    private final int dx;
    private final int dy;

    LightDirection(String key, int dx, int dy) {
        this.key = key;
        this.dx = dx;
        this.dy = dy;
    }

    @Override
    public String getKey() {
        return key;
    }

    public int getDx() {
        return dx;
    }

    public int getDy() {
        return dy;
    }
}
