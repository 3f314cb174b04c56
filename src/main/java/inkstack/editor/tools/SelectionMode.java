package inkstack.editor.tools;

import inkstack.editor.input.PointerState;
import inkstack.raster.Mask;
import inkstack.util.Keyed;

/** How a new shape is combined with the existing selection. */
public enum SelectionMode implements Keyed {
    REPLACE("replace"),
    ADD("add"),
    SUBTRACT("subtract"),
    INTERSECT("intersect");

    private final String key;

    SelectionMode(String key) {
        this.key = key;
    }

    @Override
    public String getKey() {
        return key;
    }

    /** Returns the mode selected by the modifiers and button of {@code pointer}, or this mode if there is none. */
    public SelectionMode applyModifiers(PointerState pointer) {
        if (pointer.shift()) {
            return pointer.alt() ? SUBTRACT : pointer.ctrl() ? INTERSECT : ADD;
        }
        return pointer.button() == PointerState.Button.RIGHT ? SUBTRACT : this;
    }

    public Mask combine(Mask selection, Mask shape) {
        return switch (this) {
            case REPLACE -> shape;
            case ADD -> selection.union(shape);
            case SUBTRACT -> selection.subtract(shape);
            case INTERSECT -> selection.intersect(shape);
        };
    }
}
