package inkstack.operation.canvas;

import inkstack.document.Cel;
import inkstack.document.CelRange;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.operation.DocumentSnapshot;
import inkstack.paint.CelFilter;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.util.Keyed;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;

/** The cels that a {@link CelFilter} applies to. Locked layers are always excluded. */
public enum FilterScope implements Keyed {
    CEL("cel"),
    RANGE("range"),
    /** The layers of the range, in all frames. */
    LAYERS("layers"),
    EVERYTHING("everything");

    private final String key;

    FilterScope(String key) {
        this.key = key;
    }

    @Override
    public String getKey() {
        return key;
    }

    /**
     * Returns an edit that applies {@code filter} within the selection of {@code snapshot}. It may run on any thread.
     */
    public UnaryOperator<Sprite> createEdit(CelFilter filter, DocumentSnapshot snapshot) {
        return createEdit(filter, snapshot, _ -> true);
    }

    /** Applies {@code filter} to the current frame only, for a preview. */
    public Sprite renderPreview(CelFilter filter, DocumentSnapshot snapshot) {
        return createEdit(filter, snapshot, frame -> frame == snapshot.frame()).apply(snapshot.sprite());
    }

    /** Returns the palette indices of the visible indexed pixels that a filter would reach. */
    BitSet findUsedIndices(DocumentSnapshot snapshot, boolean currentFrameOnly) {
        BitSet indices = new BitSet();
        IntPredicate frameFilter =
                createFrameFilter(snapshot).and(frame -> !currentFrameOnly || frame == snapshot.frame());
        for (Layer layer : snapshot.sprite().getLayersById(getLayerIds(snapshot.sprite(), snapshot))) {
            for (int frame : layer.cels().findFirstFrames(frameFilter)) {
                indices.or(findUsedIndices(Objects.requireNonNull(layer.getCel(frame)), snapshot.selection()));
            }
        }
        return indices;
    }

    private static BitSet findUsedIndices(Cel cel, Mask selection) {
        IndexedImage image = cel.image();
        BitSet indices = new BitSet();
        if (selection.isEmpty() && !image.hasTrueColor()) {
            indices.or(image.getUsedIndices());
        } else {
            Mask area = Mask.of(image.getBounds());
            (selection.isEmpty()
                            ? area
                            : selection.translate(-cel.x(), -cel.y()).intersect(area))
                    .forEachSpan((y, left, right) -> {
                        for (int x = left; x < right; x++) {
                            if (image.getTrueColor(x, y) == IndexedImage.NO_TRUE_COLOR) {
                                indices.set(image.get(x, y));
                            }
                        }
                    });
        }
        if (image.getTransparentIndex() != IndexedImage.OPAQUE) {
            indices.clear(image.getTransparentIndex());
        }
        return indices;
    }

    private UnaryOperator<Sprite> createEdit(CelFilter filter, DocumentSnapshot snapshot, IntPredicate frameFilter) {
        return sprite -> filter.applyTo(
                sprite,
                getLayerIds(sprite, snapshot),
                createFrameFilter(snapshot).and(frameFilter),
                snapshot.selection());
    }

    private IntPredicate createFrameFilter(DocumentSnapshot snapshot) {
        return switch (this) {
            case CEL -> frame -> frame == snapshot.frame();
            case RANGE -> snapshot.range()::containsFrame;
            case LAYERS, EVERYTHING -> _ -> true;
        };
    }

    private List<Integer> getLayerIds(Sprite sprite, DocumentSnapshot snapshot) {
        if (this != EVERYTHING) {
            return TargetCel.findEditableLayerIds(
                    sprite,
                    this == CEL ? List.of(snapshot.layerId()) : snapshot.range().layerIds());
        }
        Sprite unhiddenSprite = sprite.mapLayers(layer -> layer.withFlag(Layer.Flag.HIDDEN, false));
        return TargetCel.findEditableLayerIds(
                unhiddenSprite, CelRange.ofAllCels(sprite).layerIds());
    }
}
