package inkstack.ui.canvas;

import inkstack.color.Palette;
import inkstack.document.Cel;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.LayerTree;
import inkstack.document.PreciseBounds;
import inkstack.document.Sprite;
import inkstack.editor.Viewport;
import inkstack.raster.Rect;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.util.ObjectIdentity;
import java.awt.Graphics2D;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * A visible cel of a reference layer, drawn at the screen's resolution within its {@link PreciseBounds}.
 *
 * @param composition the cel alone and unscaled, with its layer's opacity
 */
record ReferenceCel(Cel cel, Composition composition) {
    /** From the bottom layer to the top one. */
    static List<ReferenceCel> findAll(Sprite sprite, List<Layer> layers, int frame) {
        return LayerTree.flatten(layers).stream()
                .filter(layer -> layer.hasFlag(Layer.Flag.REFERENCE))
                .map(layer -> Composition.of(sprite, List.of(layer.withFlag(Layer.Flag.REFERENCE, false)), frame))
                .filter(composition -> !composition.getCels().isEmpty())
                .map(composition -> new ReferenceCel(composition.getCels().getFirst(), composition))
                .toList();
    }

    boolean differsFrom(ReferenceCel previous) {
        return !ObjectIdentity.isSame(cel, previous.cel)
                || !composition.computeDifferenceBounds(previous.composition).isEmpty();
    }

    /** Paints the part within {@code area}, which is in sprite pixels. */
    void paint(Graphics2D g, Viewport viewport, Rect area, Palette palette, IntUnaryOperator visionFilter) {
        PreciseBounds bounds = PreciseBounds.of(cel);
        double scaleX = bounds.width() / cel.image().getWidth();
        double scaleY = bounds.height() / cel.image().getHeight();
        int step = (int) Math.max(1, 1 / Math.max(scaleX * viewport.getScaleX(), scaleY * viewport.getScaleY()));
        // The origin is a multiple of step, so that partial repaints sample the same source pixels.
        Rect source = Rect.ofEdges(
                        (int) Math.max(0, (area.x() - bounds.x()) / scaleX) / step * step,
                        (int) Math.max(0, (area.y() - bounds.y()) / scaleY) / step * step,
                        (int) Math.clamp(
                                Math.ceil((area.getRight() - bounds.x()) / scaleX),
                                0,
                                cel.image().getWidth()),
                        (int) Math.clamp(
                                Math.ceil((area.getBottom() - bounds.y()) / scaleY),
                                0,
                                cel.image().getHeight()))
                .intersect(cel.image().getBounds());
        if (source.isEmpty()) {
            return;
        }
        Rect device = viewport.toDevice(area);
        Graphics2D scaled = (Graphics2D) g.create();
        scaled.clipRect(device.x(), device.y(), device.width(), device.height());
        scaled.translate(
                viewport.originX() + (bounds.x() + source.x() * scaleX) * viewport.getScaleX(),
                viewport.originY() + (bounds.y() + source.y() * scaleY) * viewport.getScaleY());
        scaled.scale(step * scaleX * viewport.getScaleX(), step * scaleY * viewport.getScaleY());
        scaled.drawImage(
                PixelArtGraphics.toBufferedImage(
                        composition.renderSubsampled(palette, visionFilter, source.translate(cel.x(), cel.y()), step)),
                0,
                0,
                null);
        scaled.dispose();
    }
}
