package inkstack.editor.project;

import inkstack.color.PaletteVariant;
import inkstack.document.Layer;
import inkstack.document.Outfits;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.export.SpriteFilters;
import java.util.List;
import java.util.stream.Stream;

/** A kind of sprite element to which scenes and project exports refer by name. */
enum NameKind {
    LAYER,
    TAG,
    VARIANT,
    OUTFIT;

    List<String> listNames(Sprite sprite) {
        return switch (this) {
            case LAYER -> sprite.getAllLayers().stream().map(Layer::name).toList();
            case TAG -> sprite.tags().stream().map(Tag::name).toList();
            case VARIANT ->
                sprite.colorScheme().variants().stream()
                        .map(PaletteVariant::name)
                        .toList();
            case OUTFIT -> Outfits.getNames(sprite);
        };
    }

    /** Returns every text that selects an element: its name and, for a layer, also its path. */
    List<String> listReferences(Sprite sprite) {
        Stream<String> paths = this == LAYER
                ? sprite.getAllLayers().stream().map(layer -> SpriteFilters.formatLayerPath(sprite, layer))
                : Stream.empty();
        return Stream.concat(listNames(sprite).stream(), paths).toList();
    }
}
