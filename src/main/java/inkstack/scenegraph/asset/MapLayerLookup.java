package inkstack.scenegraph.asset;

import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the layers of a map by the names that the views document, in any letter case. */
public final class MapLayerLookup {
    public static final Pattern HEIGHT = Pattern.compile("height", Pattern.CASE_INSENSITIVE);
    public static final Pattern WALLS = Pattern.compile("wall.*", Pattern.CASE_INSENSITIVE);
    public static final Pattern PROPS = Pattern.compile("props?", Pattern.CASE_INSENSITIVE);

    private MapLayerLookup() {}

    /** Returns the first layer at any depth whose name matches, hidden or not. */
    public static @Nullable Layer findLayer(Sprite sprite, Pattern name) {
        return sprite.getAllLayers().stream()
                .filter(layer -> name.matcher(layer.name().strip()).matches())
                .findFirst()
                .orElse(null);
    }

    /** Returns a frame of {@code layer} alone, even if it is hidden or a Height layer. */
    public static Composition composeLayer(Sprite sprite, Layer layer, int frameIndex) {
        return Composition.of(
                sprite,
                List.of(layer.withFlag(Layer.Flag.HIDDEN, false).withFlag(Layer.Flag.HEIGHT, false)),
                frameIndex);
    }

    /** Returns {@code sprite} with the result of {@link #findLayer} hidden, unless that is its only layer. */
    public static Sprite hideLayer(Sprite sprite, Pattern name) {
        Layer layer = findLayer(sprite, name);
        return layer == null
                        || layer.hasFlag(Layer.Flag.HIDDEN)
                        || sprite.getAllLayers().size() == 1
                ? sprite
                : sprite.updateLayer(layer.id(), match -> match.withFlag(Layer.Flag.HIDDEN, true));
    }
}
