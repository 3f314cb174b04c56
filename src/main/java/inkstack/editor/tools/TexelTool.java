package inkstack.editor.tools;

import inkstack.util.Keyed;
import java.util.Optional;

/** The tools that a {@link TexelStroke} can apply. Each key is the id of the canvas tool. */
public enum TexelTool implements Keyed {
    PENCIL("pencil"),
    ERASER("eraser"),
    BUCKET("bucket"),
    EYEDROPPER("eyedropper");

    private final String key;

    TexelTool(String key) {
        this.key = key;
    }

    @Override
    public String getKey() {
        return key;
    }

    /** Returns the counterpart of a canvas tool; empty if it has none. */
    public static Optional<TexelTool> findTool(ToolDescriptor descriptor) {
        return Keyed.findByKey(values(), descriptor.id());
    }
}
