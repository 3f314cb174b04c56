package inkstack.scenegraph;

import inkstack.util.Keyed;

/** The ways to draw a scene. The first eight are projections of the same nodes; the others have their own renderers. */
public enum ViewType implements Keyed {
    BILLBOARD("billboard"),
    STACK("stack"),
    DIMETRIC("dimetric"),
    MODE7("mode7"),
    SIDE("side"),
    TOP_DOWN("top-down"),
    THREE_QUARTER("three-quarter"),
    CABINET("cabinet"),
    HEX("hex"),
    RAYCAST("raycast"),
    ROAD("road"),
    TERRAIN("terrain"),
    FOUR_SIDES("four-sides");

    private final String key;

    ViewType(String key) {
        this.key = key;
    }

    /** The name in scene files and after {@code --view}. */
    @Override
    public String getKey() {
        return key;
    }
}
