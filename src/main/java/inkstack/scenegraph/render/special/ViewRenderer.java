package inkstack.scenegraph.render.special;

import inkstack.scene.Camera;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The part of a frame that is specific to one view. The scene renderer calls the methods in the order of their
 * declaration, and draws the sky, the backdrops and the remaining nodes itself. Not thread-safe.
 */
public interface ViewRenderer {
    /** Returns a new renderer, or null if {@code view} is only a projection. */
    static @Nullable ViewRenderer create(ViewType view) {
        return switch (view) {
            case HEX -> new HexRenderer();
            case RAYCAST -> new RaycastRenderer();
            case ROAD -> new RoadRenderer();
            case TERRAIN -> new TerrainRenderer();
            case FOUR_SIDES -> new FourSidesRenderer();
            default -> null;
        };
    }

    /** Adjusts {@code camera}, which has the screen's size and the scene's lens, and looks at the target. */
    void aimCamera(SceneWorld world, Camera camera);

    /** Draws the nodes for which {@link #handlesNode} is true. It may move the camera, but must restore it. */
    void drawNodes(SceneWorld world, Camera camera, ViewTarget target);

    /** Returns whether this renderer draws or hides a node, so that the scene renderer must skip it. */
    boolean handlesNode(SceneWorld world, NodeInstance node);

    /** Applies {@link EnvironmentProperties#SIMPLE_SHADING} to the finished geometry. */
    default void applyShading(SceneWorld world, Camera camera, ViewTarget target) {}

    /** Returns the camera of the last frame for another engine, in a fixed order. */
    Map<String, Object> describeCamera(SceneWorld world, Camera camera);
}
