package inkstack.scenegraph.preview;

import inkstack.document.Sprite;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.asset.AssetLoader;
import java.util.Map;
import java.util.Set;

/** What a preview shows. */
public sealed interface PreviewSubject {
    /** A sprite, which the view inserts into one of its sample scenes. */
    record OfSprite(Sprite sprite) implements PreviewSubject {}

    /**
     * A user's scene.
     *
     * @param loader reads the scene's files. A session restarts the scene when it is given a loader that is not equal.
     * @param openSprites shown instead of the content of the files, by path as the scene stores it
     * @param focusNodeIds if none of these nodes is on the screen, the camera follows the nearest until there is input
     */
    record OfScene(Scene scene, AssetLoader loader, Map<String, Sprite> openSprites, Set<Integer> focusNodeIds)
            implements PreviewSubject {
        public OfScene {
            openSprites = Map.copyOf(openSprites);
            focusNodeIds = Set.copyOf(focusNodeIds);
        }

        public OfScene(Scene scene, AssetLoader loader, Map<String, Sprite> openSprites) {
            this(scene, loader, openSprites, Set.of());
        }
    }
}
