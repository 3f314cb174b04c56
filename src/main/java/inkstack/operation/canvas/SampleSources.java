package inkstack.operation.canvas;

import inkstack.document.CelPixels;
import inkstack.document.Composition;
import inkstack.document.HeightLayers;
import inkstack.document.Layer;
import inkstack.document.stack.SpriteStacks;
import inkstack.operation.DocumentSnapshot;
import inkstack.raster.IndexedImage;
import java.util.List;

/** The images that tools sample from. */
public final class SampleSources {
    private SampleSources() {}

    /** Returns the pixels of the current layer, flattened if it is a group. */
    public static IndexedImage readCurrentLayer(DocumentSnapshot snapshot) {
        return snapshot.getLayer().isGroup()
                ? Composition.of(snapshot.sprite(), List.of(snapshot.getLayer()), snapshot.frame())
                        .indices()
                : CelPixels.read(snapshot.sprite(), snapshot.layerId(), snapshot.frame());
    }

    /** Returns the composition of the displayed layers; in a stack, those of the current slice; on a Height layer, the Height layers. */
    public static Composition composeVisibleLayers(DocumentSnapshot snapshot) {
        return Composition.of(
                snapshot.sprite(),
                snapshot.getLayer().hasFlag(Layer.Flag.HEIGHT)
                        ? HeightLayers.getVisibleLayers(snapshot.sprite().layers())
                        : SpriteStacks.getDisplayedLayers(snapshot.sprite(), snapshot.layerId()),
                snapshot.frame());
    }
}
