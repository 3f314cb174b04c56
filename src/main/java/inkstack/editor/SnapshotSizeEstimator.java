package inkstack.editor;

import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.Layer;
import inkstack.document.Tileset;
import inkstack.operation.DocumentSnapshot;
import inkstack.parameter.IntGrid;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.SceneNode;
import inkstack.util.ObjectIdentity;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Estimates the bytes that one snapshot retains and does not share with another. */
final class SnapshotSizeEstimator {
    private static final int STEP_OVERHEAD_BYTES = 512;

    private static final int NODE_BYTES = 400;
    private static final int GRID_ROW_BYTES = 8;
    private static final int SELECTED_ID_BYTES = 24;

    private SnapshotSizeEstimator() {}

    static long estimateUnsharedBytes(DocumentSnapshot snapshot, DocumentSnapshot other) {
        Rect selectionBounds = snapshot.selection().getBounds();
        long bytes = STEP_OVERHEAD_BYTES
                + (ObjectIdentity.isSame(snapshot.selection(), other.selection())
                        ? 0
                        : (selectionBounds.width() / 8L + 48) * selectionBounds.height());
        Map<Integer, CelTrack> otherTracks = new HashMap<>();
        other.sprite().getAllLayers().forEach(layer -> otherTracks.put(layer.id(), layer.cels()));
        for (Layer layer : snapshot.sprite().getAllLayers()) {
            bytes += estimateUnsharedBytes(layer.cels(), otherTracks.getOrDefault(layer.id(), CelTrack.EMPTY));
        }
        for (Tileset tileset : snapshot.sprite().tilesets()) {
            boolean isShared = other.sprite().tilesets().contains(tileset);
            bytes += isShared ? 0 : (long) tileset.tiles().size() * tileset.getTileWidth() * tileset.getTileHeight();
        }
        return bytes;
    }

    static long estimateUnsharedBytes(SceneSnapshot snapshot, SceneSnapshot other) {
        Map<Integer, SceneNode> otherNodes = new HashMap<>();
        other.scene().getNodes().forEach(node -> otherNodes.put(node.id(), node));
        long bytes = STEP_OVERHEAD_BYTES
                + (long) Integer.BYTES * snapshot.scene().getNodes().size()
                + (long) SELECTED_ID_BYTES * snapshot.selectedIds().size();
        for (SceneNode node : snapshot.scene().getNodes()) {
            SceneNode otherNode = otherNodes.get(node.id());
            if (!ObjectIdentity.isSame(node, otherNode)) {
                bytes += NODE_BYTES
                        + Stream.of(
                                        NodeProperties.TILES,
                                        NodeProperties.SIDES,
                                        NodeProperties.HEIGHTS,
                                        NodeProperties.SLOPES)
                                .mapToLong(property -> estimateUnsharedBytes(
                                        node.get(property),
                                        otherNode == null ? IntGrid.EMPTY : otherNode.get(property)))
                                .sum();
            }
        }
        return bytes;
    }

    private static long estimateUnsharedBytes(IntGrid grid, IntGrid other) {
        return ObjectIdentity.isSame(grid, other)
                ? 0
                : (long) GRID_ROW_BYTES * grid.getRowCount()
                        + (long) Integer.BYTES * grid.getColumnCount() * grid.countUnsharedRows(other);
    }

    private static long estimateUnsharedBytes(CelTrack track, CelTrack other) {
        if (ObjectIdentity.isSame(track, other)) {
            return 0;
        }
        // Most edits change, insert or delete one run of frames, so the frames before and after it need no lookup.
        int start = 0;
        int end = track.getLength();
        int lengthDifference = other.getLength() - end;
        while (start < end && ObjectIdentity.isSame(track.get(start), other.get(start))) {
            start++;
        }
        while (start < end && ObjectIdentity.isSame(track.get(end - 1), other.get(end - 1 + lengthDifference))) {
            end--;
        }
        Map<Integer, IndexedImage> unmatchedImages = new HashMap<>();
        for (int frame = start; frame < end; frame++) {
            Cel cel = track.get(frame);
            if (cel != null) {
                unmatchedImages.put(cel.id(), cel.image());
            }
        }
        long bytes = (long) Integer.BYTES * track.getLength();
        for (int frame = 0; frame < other.getLength() && !unmatchedImages.isEmpty(); frame++) {
            Cel otherCel = other.get(frame);
            if (otherCel != null) {
                IndexedImage image = unmatchedImages.remove(otherCel.id());
                if (image != null && !ObjectIdentity.isSame(image, otherCel.image())) {
                    bytes += image.estimateUnsharedBytes(otherCel.image());
                }
            }
        }
        for (IndexedImage image : unmatchedImages.values()) {
            bytes += image.estimateUnsharedBytes(null);
        }
        return bytes;
    }
}
