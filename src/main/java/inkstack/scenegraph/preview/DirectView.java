package inkstack.scenegraph.preview;

import inkstack.raster.ArgbImage;
import inkstack.scenegraph.asset.SceneClock;
import java.util.List;

/**
 * A view that draws a sprite without a scene, so that every color is exact. A scene subject is rendered through its own
 * camera instead.
 */
public interface DirectView extends ViewDefinition {
    /** Fills {@code image} with the subject, which is a sprite, at the time of {@code clock}. Returns its status messages. */
    List<String> renderSprite(PreviewRequest request, SceneClock clock, ArgbImage image);

    /** Returns the screen of a file for which the user has chosen no size. The subject is a sprite. */
    ScreenSettings computeNaturalScreen(PreviewRequest request);
}
