package inkstack.editor.scene;

import inkstack.raster.ArgbImage;
import inkstack.scenegraph.asset.SceneClock;
import java.util.List;

/**
 * A rendered image and its placement in the viewport. Its pixels are valid until the next frame is requested.
 *
 * @param left the viewport x of the image's left edge
 * @param scale viewport pixels per image pixel
 * @param waitMillis the time until another frame is due; {@link SceneClock#NEVER} if none is
 * @param messages one line for each missing asset, invalid reference and loss of color
 */
public record SceneFrame(
        ArgbImage image, double left, double top, double scale, long waitMillis, List<String> messages) {}
