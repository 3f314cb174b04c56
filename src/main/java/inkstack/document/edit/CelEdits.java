package inkstack.document.edit;

import inkstack.document.Cel;
import inkstack.document.CelRange;
import inkstack.document.CelTrack;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.palette.BackgroundLayerConversion;
import inkstack.raster.IndexedImage;
import inkstack.util.Keyed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Moves, copies, links and clears ranges of cels without changing the frame order. */
public final class CelEdits {
    private CelEdits() {}

    /** Whether a transfer removes the source cels, copies them, or links the new cels to them. */
    public enum TransferMode implements Keyed {
        MOVE("move"),
        COPY("copy"),
        LINK("link");

        private final String key;

        TransferMode(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    public static Sprite clearCels(Sprite sprite, CelRange range) {
        return mapTracks(sprite, range, layer -> {
            int firstUnusedId = layer.cels().getUnusedId();
            return CelTrack.of(
                    sprite.getFrameCount(),
                    frame -> range.containsFrame(frame) && layer.getCel(frame) != null
                            ? createEmptyCel(sprite, layer, firstUnusedId + frame)
                            : layer.getCel(frame));
        });
    }

    /** Links every frame of the range to the first cel that each layer has in it. */
    public static Sprite linkCels(Sprite sprite, CelRange range) {
        return mapTracks(sprite, range, layer -> {
            Cel firstCel = IntStream.rangeClosed(range.from(), range.to())
                    .mapToObj(layer::getCel)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
            return CelTrack.of(
                    sprite.getFrameCount(), frame -> range.containsFrame(frame) ? firstCel : layer.getCel(frame));
        });
    }

    public static Sprite unlinkCels(Sprite sprite, CelRange range) {
        return mapTracks(sprite, range, layer -> {
            Map<Integer, Integer> useCounts = new HashMap<>();
            IntStream.range(0, sprite.getFrameCount())
                    .mapToObj(layer::getCel)
                    .filter(Objects::nonNull)
                    .forEach(cel -> useCounts.merge(cel.id(), 1, Integer::sum));
            int firstUnusedId = layer.cels().getUnusedId();
            return CelTrack.of(sprite.getFrameCount(), frame -> {
                Cel cel = layer.getCel(frame);
                return cel != null && range.containsFrame(frame) && useCounts.getOrDefault(cel.id(), 0) > 1
                        ? cel.withId(firstUnusedId + frame - range.from())
                        : cel;
            });
        });
    }

    public static Sprite mapCels(Sprite sprite, CelRange range, UnaryOperator<Cel> mapper) {
        return mapTracks(sprite, range, layer -> layer.cels().map(range::containsFrame, mapper));
    }

    /**
     * Transfers the cels of {@code range} to {@code targetLayerIds}, one per source layer, starting at
     * {@code targetFrame}. Frames are appended if needed, and links within the range are preserved.
     */
    public static Sprite transferCels(
            Sprite original, CelRange range, List<Integer> targetLayerIds, int targetFrame, TransferMode mode) {
        boolean leavesBackground = original.getLayersById(range.layerIds()).stream()
                .anyMatch(layer -> layer.hasFlag(Layer.Flag.BACKGROUND) && !targetLayerIds.contains(layer.id()));
        Sprite sprite = leavesBackground ? BackgroundLayerConversion.withUnusedTransparentIndex(original) : original;
        Sprite extendedSprite = FrameEdits.extendToFrameCount(
                mode == TransferMode.MOVE ? clearCels(sprite, range) : sprite, targetFrame + range.getFrameCount());
        List<Layer> sources = sprite.getLayersById(range.layerIds());
        List<Layer> targets = new ArrayList<>();
        for (Layer target : extendedSprite.getLayersById(targetLayerIds)) {
            Layer source = sources.get(targets.size());
            CelTrack convertedCels = source.cels()
                    .withOnlyFrames(range.from(), range.to())
                    .map(cel -> convertCel(sprite, cel, source, target));
            CelTrack incomingCels = source.id() == target.id() && mode != TransferMode.COPY
                    ? convertedCels
                    : convertedCels.renumberIds(target.cels().getUnusedId());
            targets.add(withIncomingCels(extendedSprite, target, incomingCels, range, targetFrame));
        }
        // Groups have no cels, and replacing one would revert the changes to its children.
        targets.removeIf(Layer::isGroup);
        return extendedSprite.replaceLayers(targets);
    }

    /**
     * Returns {@code layer} with the frames of {@code range} from {@code incomingCels}, including empty ones, starting
     * at {@code targetFrame}.
     */
    private static Layer withIncomingCels(
            Sprite sprite, Layer layer, CelTrack incomingCels, CelRange range, int targetFrame) {
        int firstUnusedId = Math.max(layer.cels().getUnusedId(), incomingCels.getUnusedId());
        return layer.withCels(CelTrack.of(sprite.getFrameCount(), frame -> {
            int sourceFrame = frame - targetFrame + range.from();
            if (!range.containsFrame(sourceFrame)) {
                return layer.getCel(frame);
            }
            return incomingCels.get(sourceFrame) != null
                    ? incomingCels.get(sourceFrame)
                    : createEmptyCel(sprite, layer, firstUnusedId + frame);
        }));
    }

    /**
     * Returns the content of a cleared frame: null or, on a background layer, a cel filled with the transparent index.
     */
    static @Nullable Cel createEmptyCel(Sprite sprite, Layer layer, int id) {
        return layer.hasFlag(Layer.Flag.BACKGROUND)
                ? toBackgroundCel(
                        sprite,
                        new Cel(
                                id,
                                0,
                                0,
                                IndexedImage.createBlank(sprite.width(), sprite.height(), sprite.transparentIndex())))
                : null;
    }

    /** Converts a cel for a background layer: opaque, and covering the canvas. */
    static Cel toBackgroundCel(Sprite sprite, Cel cel) {
        return cel.expandToCover(sprite.getBounds(), sprite.transparentIndex())
                .withTransparentIndex(IndexedImage.OPAQUE);
    }

    private static Cel convertCel(Sprite sprite, Cel cel, Layer source, Layer target) {
        if (source.id() == target.id()) {
            return cel;
        }
        if (target.isGroup() || (target.kind() == Layer.Kind.TILEMAP && target.tilesetId() != source.tilesetId())) {
            throw new InvalidRequestException(
                    "“" + target.name() + "” cannot hold the cels of “" + source.name() + "”");
        }
        Cel convertedCel = target.kind() == Layer.Kind.TILEMAP ? cel : cel.withoutTiles();
        return target.hasFlag(Layer.Flag.BACKGROUND)
                ? toBackgroundCel(sprite, convertedCel)
                : convertedCel.withTransparentIndex(sprite.transparentIndex());
    }

    private static Sprite mapTracks(Sprite sprite, CelRange range, Function<Layer, CelTrack> mapper) {
        return sprite.updateLayers(
                range.layerIds(), layer -> layer.isGroup() ? layer : layer.withCels(mapper.apply(layer)));
    }
}
