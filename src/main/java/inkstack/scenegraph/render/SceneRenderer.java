package inkstack.scenegraph.render;

import inkstack.parameter.Vector3;
import inkstack.raster.ArgbImage;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Draws a world as its camera sees it. The editor, the command line and games all draw through this interface. An
 * instance is confined to one thread. Screen coordinates are pixels of the last target, from its top-left corner.
 */
public interface SceneRenderer {
    /** Fills {@code target} with the frame of the world's last update. Does not allocate once its caches are filled. */
    void render(SceneWorld world, ArgbImage target);

    /** Returns what the last frame shows at a pixel, or null for the sky. */
    @Nullable
    PickResult pick(int x, int y);

    /** Writes the screen x and y of a world position to {@code screenPosition}. Returns false if it is behind the camera. */
    boolean project(double x, double y, double z, double[] screenPosition);

    /** Returns where the ray through a screen position meets the plane {@code y = planeHeight}, or null if it does not. */
    @Nullable
    Vector3 unproject(double x, double y, double planeHeight);

    /** Treats the outer {@code pixels} of each side of the target as outside the screen, for smooth scrolling. */
    void setMargin(int pixels);

    /** Returns the fraction of a pixel by which the camera is to the right of its snapped position. */
    double getScrollX();

    /** Returns the fraction of a pixel by which the camera is below its snapped position. */
    double getScrollY();

    /** Returns one line for each asset whose colors the last frame reduced. */
    List<String> listWarnings();

    /** Returns the last frame's camera for another engine, in a fixed order: numbers, strings, lists and maps. */
    Map<String, Object> getCameraParameters();
}
