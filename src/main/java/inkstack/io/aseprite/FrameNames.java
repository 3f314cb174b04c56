package inkstack.io.aseprite;

import inkstack.document.Cel;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import java.util.Optional;

/** The names of frames imported from an atlas. Each is a user data property of a cel, so it follows frame edits and is saved. */
public final class FrameNames {
    private FrameNames() {}

    /** The name on the lowest named cel of {@code frame}. */
    public static Optional<String> findName(Sprite sprite, int frame) {
        for (Layer layer : sprite.getAllLayers()) {
            Cel cel = layer.getCel(frame);
            String name = cel == null || cel.userData().preservedData().isEmpty()
                    ? null
                    : new ExtensionProperties(cel.userData()).findFrameName();
            if (name != null) {
                return Optional.of(name);
            }
        }
        return Optional.empty();
    }

    public static Cel withName(Cel cel, String name) {
        return cel.withUserData(ExtensionProperties.withFrameName(cel.userData(), name));
    }
}
