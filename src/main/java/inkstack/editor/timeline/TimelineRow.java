package inkstack.editor.timeline;

import inkstack.document.Layer;
import inkstack.document.LayerTree;
import inkstack.document.Sprite;
import java.util.ArrayList;
import java.util.List;

/**
 * A layer's row in the timeline.
 *
 * @param depth the number of ancestor groups
 * @param visible whether the layer and all its ancestors are visible
 */
public record TimelineRow(Layer layer, int depth, boolean visible) {
    /**
     * Returns the rows from top to bottom, each group before its children, omitting the children of collapsed groups.
     */
    public static List<TimelineRow> of(Sprite sprite) {
        List<TimelineRow> rows = new ArrayList<>();
        collectRows(sprite.layers(), 0, true, rows);
        return rows;
    }

    /** Returns the row index of a layer, or of the collapsed group that contains it; -1 if there is no such layer. */
    public static int indexOf(List<TimelineRow> rows, int layerId) {
        for (int i = rows.size() - 1; i >= 0; i--) {
            if (!LayerTree.findPath(List.of(rows.get(i).layer()), layerId).isEmpty()) {
                return i;
            }
        }
        return -1;
    }

    private static void collectRows(List<Layer> layers, int depth, boolean parentVisible, List<TimelineRow> rows) {
        for (int i = layers.size() - 1; i >= 0; i--) {
            Layer layer = layers.get(i);
            boolean visible = parentVisible && !layer.hasFlag(Layer.Flag.HIDDEN);
            rows.add(new TimelineRow(layer, depth, visible));
            if (!layer.hasFlag(Layer.Flag.COLLAPSED)) {
                collectRows(layer.children(), depth + 1, visible, rows);
            }
        }
    }
}
