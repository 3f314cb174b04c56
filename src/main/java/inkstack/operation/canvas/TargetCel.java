package inkstack.operation.canvas;

import inkstack.document.Cel;
import inkstack.document.CelPixels;
import inkstack.document.CelRange;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.LayerTree;
import inkstack.document.Sprite;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Progress;
import inkstack.operation.SliceRange;
import inkstack.paint.StrokeBuffer;
import inkstack.raster.IndexedImage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The address of a cel that an edit writes to. The cel need not exist yet. */
public record TargetCel(int layerId, int frame) {
    /** Throws {@link InvalidRequestException} if the current layer is not editable. */
    public static void requireEditable(DocumentSnapshot snapshot) {
        DocumentSnapshot.findNonEditableReason(snapshot.sprite(), snapshot.layerId())
                .ifPresent(reason -> {
                    throw new InvalidRequestException(reason);
                });
    }
    /**
     * Returns the current cel.
     *
     * @throws InvalidRequestException if its layer is a group or is not editable
     */
    public static TargetCel ofCurrentCel(DocumentSnapshot snapshot) {
        if (snapshot.getLayer().isGroup()) {
            throw new InvalidRequestException("“" + snapshot.getLayer().name() + "” is a group: choose a layer in it");
        }
        requireEditable(snapshot);
        return new TargetCel(snapshot.layerId(), snapshot.frame());
    }

    /** Returns the current cel, followed by those of the other selected slices of a stack. */
    public static List<TargetCel> ofStroke(DocumentSnapshot snapshot) {
        Stream<TargetCel> sliceTargets =
                SliceRange.getTargetLayerIds(snapshot).stream().map(id -> new TargetCel(id, snapshot.frame()));
        return Stream.concat(Stream.of(ofCurrentCel(snapshot)), sliceTargets)
                .distinct()
                .toList();
    }

    /**
     * Returns the cels of the timeline's range and the selected slices, with groups expanded and linked cels listed once.
     */
    public static List<TargetCel> ofRange(DocumentSnapshot snapshot) {
        CelRange range = snapshot.range();
        List<TargetCel> targets = new ArrayList<>();
        for (int id : findEditableLayerIds(
                snapshot.sprite(),
                Stream.concat(range.layerIds().stream(), SliceRange.getTargetLayerIds(snapshot).stream())
                        .toList())) {
            Layer layer = snapshot.sprite().getLayer(id);
            Set<Integer> visitedCelIds = new HashSet<>();
            for (int frame = range.from(); frame <= range.to(); frame++) {
                Cel cel = layer.getCel(frame);
                if (cel == null || visitedCelIds.add(cel.id())) {
                    targets.add(new TargetCel(id, frame));
                }
            }
        }
        return targets.isEmpty() ? List.of(ofCurrentCel(snapshot)) : targets;
    }

    /** Returns the ids of the editable non-group layers among {@code layerIds} and their descendants. */
    public static List<Integer> findEditableLayerIds(Sprite sprite, Collection<Integer> layerIds) {
        return LayerTree.flatten(layerIds.stream()
                        .flatMap(id -> sprite.findLayer(id).stream())
                        .toList())
                .stream()
                .filter(layer -> !layer.isGroup())
                .map(Layer::id)
                .distinct()
                .filter(id -> DocumentSnapshot.findNonEditableReason(sprite, id).isEmpty())
                .toList();
    }

    /** Applies {@code painter} once to each of {@code targets}, within the selection. */
    public static DocumentSnapshot paintAll(
            DocumentSnapshot snapshot, List<TargetCel> targets, UnaryOperator<StrokeBuffer> painter) {
        Sprite sprite = snapshot.sprite();
        for (int index = 0; index < targets.size(); index++) {
            Progress.report(index, targets.size());
            TargetCel target = targets.get(index);
            sprite = target.write(sprite, painter.apply(target.createBuffer(snapshot)));
        }
        return snapshot.withSprite(sprite);
    }

    public boolean isVisibleInFrame(Sprite sprite, int displayedFrame) {
        return frame == displayedFrame || sprite.getLayer(layerId).cels().areLinked(frame, displayedFrame);
    }

    /** Creates a stroke buffer for this cel, clipped to the selection. */
    public StrokeBuffer createBuffer(DocumentSnapshot snapshot) {
        return StrokeBuffer.of(read(snapshot.sprite()), snapshot.selection());
    }

    public Sprite write(Sprite sprite, StrokeBuffer buffer) {
        return CelPixels.writeChanges(sprite, layerId, frame, buffer.original(), buffer.image());
    }

    private IndexedImage read(Sprite sprite) {
        return CelPixels.read(sprite, layerId, frame);
    }

    /** Returns the cel as an image cel that covers the canvas, including its off-canvas pixels. */
    public Cel readFullCel(Sprite sprite) {
        Cel cel = sprite.getLayer(layerId).getCel(frame);
        return cel == null
                ? new Cel(0, 0, 0, read(sprite))
                : cel.withoutTiles().expandToCover(sprite.getBounds(), sprite.transparentIndex());
    }

    /**
     * Writes {@code editedCel}, derived from {@link #readFullCel} of {@code baseSprite}, into {@code sprite}, which may
     * differ from {@code baseSprite} only in other targets.
     */
    public Sprite writeFullCel(Sprite sprite, Sprite baseSprite, Cel editedCel) {
        Layer layer = sprite.getLayer(layerId);
        if (layer.kind() == Layer.Kind.TILEMAP) {
            return CelPixels.writeTilemapChanges(sprite, layerId, frame, readFullCel(baseSprite), editedCel);
        }
        if (editedCel.getBounds().equals(sprite.getBounds())) {
            return CelPixels.writeChanges(
                    sprite, layerId, frame, read(baseSprite), editedCel.getPixels(sprite.getBounds()));
        }
        return editedCel.equals(readFullCel(baseSprite))
                ? sprite
                : sprite.withCel(
                        layerId,
                        frame,
                        layer.getCel(frame) == null
                                ? editedCel.withId(layer.cels().getUnusedId())
                                : editedCel);
    }
}
