package inkstack.style;

import inkstack.color.BlendMode;
import inkstack.color.Palette;
import inkstack.document.Cel;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.util.ObjectIdentity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything that determines a flattened frame. Equal values render identically; comparing them reads no pixels. */
record FrameContent(Rect bounds, Palette palette, int transparentIndex, List<LayerContent> layers) {
    record LayerContent(
            BlendMode blendMode,
            int opacity,
            boolean isIsolated,
            @Nullable CelContent cel,
            List<LayerContent> children) {}

    record CelContent(ImageIdentity image, int x, int y, int opacity, int zIndex) {}

    record ImageIdentity(IndexedImage image) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof ImageIdentity that && ObjectIdentity.isSame(image, that.image);
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(image);
        }
    }

    static FrameContent of(Sprite sprite, int frame) {
        return new FrameContent(
                sprite.getBounds(),
                sprite.getFramePalette(frame),
                sprite.transparentIndex(),
                describeLayers(sprite.layers(), frame));
    }

    private static List<LayerContent> describeLayers(List<Layer> layers, int frame) {
        return layers.stream()
                .filter(layer -> layer.isRendered() && (layer.isGroup() || layer.getCel(frame) != null))
                .map(layer -> new LayerContent(
                        layer.blendMode(),
                        layer.opacity(),
                        layer.hasFlag(Layer.Flag.ISOLATED),
                        describeCel(layer.getCel(frame)),
                        describeLayers(layer.children(), frame)))
                .toList();
    }

    private static @Nullable CelContent describeCel(@Nullable Cel cel) {
        return cel == null
                ? null
                : new CelContent(new ImageIdentity(cel.image()), cel.x(), cel.y(), cel.opacity(), cel.zIndex());
    }
}
