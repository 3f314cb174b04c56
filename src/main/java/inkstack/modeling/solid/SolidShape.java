package inkstack.modeling.solid;

import inkstack.util.Keyed;

/** How one drawing becomes a solid. */
public enum SolidShape implements Keyed {
    EXTRUDE("extrude"),
    /** Rounds the silhouette, so that a disc becomes a sphere. */
    INFLATE("inflate"),
    /** Revolves the drawing's right half about a vertical axis: at the sprite's pivot, or else in the middle of the drawing. */
    LATHE("lathe");

    private final String key;

    SolidShape(String key) {
        this.key = key;
    }

    @Override
    public String getKey() {
        return key;
    }
}
