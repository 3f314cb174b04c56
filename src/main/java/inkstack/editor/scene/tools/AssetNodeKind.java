package inkstack.editor.scene.tools;

/** The kind of node that an image becomes. */
public enum AssetNodeKind {
    BILLBOARD("Billboard"),
    /** A billboard whose frames are the cells of a sheet. */
    ANIMATION("Animation"),
    STACK("Stack"),
    FLOOR("Floor");

    private final String label;

    AssetNodeKind(String label) {
        this.label = label;
    }

    public String getLabel() {
        return label;
    }
}
