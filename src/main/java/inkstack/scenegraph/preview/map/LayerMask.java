package inkstack.scenegraph.preview.map;

import inkstack.document.Cel;
import inkstack.document.Layer;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The pixels of the canvas that a layer or group draws in any frame. Immutable. */
final class LayerMask {
    /** An 8-connected set of pixels. */
    record Component(Rect bounds, int pixelCount, List<Rect> spans) {}

    private final int width;
    private final int height;
    private final BitSet pixels = new BitSet();

    LayerMask(Layer layer, Rect canvas) {
        width = canvas.width();
        height = canvas.height();
        addLayer(layer, canvas);
    }

    /** Returns false outside the canvas. */
    boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height && pixels.get(y * width + x);
    }

    int getPixelCount() {
        return pixels.cardinality();
    }

    /** @param area may extend outside the canvas */
    int countPixels(Rect area) {
        int count = 0;
        for (int y = area.y(); y < area.getBottom(); y++) {
            for (int x = area.x(); x < area.getRight(); x++) {
                count += contains(x, y) ? 1 : 0;
            }
        }
        return count;
    }

    /** Returns the components in the reading order of their first pixels. Each span is one row high. */
    List<Component> findComponents() {
        BitSet unvisited = (BitSet) pixels.clone();
        List<Component> components = new ArrayList<>();
        for (int seed = unvisited.nextSetBit(0); seed >= 0; seed = unvisited.nextSetBit(seed)) {
            List<Rect> spans = new ArrayList<>(List.of(removeSpan(unvisited, seed % width, seed / width)));
            for (int index = 0; index < spans.size(); index++) {
                Rect span = spans.get(index);
                for (int y = span.y() - 1; y <= Math.min(height - 1, span.y() + 1); y += 2) {
                    for (int x = Math.max(0, span.x() - 1); y >= 0 && x <= Math.min(width - 1, span.getRight()); x++) {
                        if (unvisited.get(y * width + x)) {
                            spans.add(removeSpan(unvisited, x, y));
                        }
                    }
                }
            }
            components.add(new Component(
                    spans.stream().reduce(Rect.EMPTY, Rect::union),
                    spans.stream().mapToInt(Rect::width).sum(),
                    spans));
        }
        return components;
    }

    private Rect removeSpan(BitSet unvisited, int x, int y) {
        int left = x;
        while (left > 0 && unvisited.get(y * width + left - 1)) {
            left--;
        }
        int right = x + 1;
        while (right < width && unvisited.get(y * width + right)) {
            right++;
        }
        unvisited.clear(y * width + left, y * width + right);
        return new Rect(left, y, right - left, 1);
    }

    private void addLayer(Layer layer, Rect canvas) {
        layer.children().stream().filter(Layer::isRendered).forEach(child -> addLayer(child, canvas));
        for (Cel cel : layer.cels().getDistinctCels()) {
            Rect area = cel.getBounds().intersect(canvas);
            byte[] row = new byte[area.width()];
            int transparentIndex = cel.image().getTransparentIndex();
            for (int y = area.y(); y < area.getBottom(); y++) {
                cel.image().copyRow(area.x() - cel.x(), y - cel.y(), row.length, row, 0);
                int start = y * width + area.x();
                for (int x = 0, spanStart = 0; x <= row.length; x++) {
                    if (x == row.length || (row[x] & 0xff) == transparentIndex) {
                        pixels.set(start + spanStart, start + x);
                        spanStart = x + 1;
                    }
                }
            }
        }
    }
}
