package inkstack.paint;

import inkstack.raster.Mask;

/**
 * Symmetric drawing. Axis positions are in half pixels from the canvas origin, so an axis can be between pixels or
 * through their centers.
 *
 * @param mirrorsX whether to mirror about the vertical axis at {@code doubledX}
 * @param mirrorsY whether to mirror about the horizontal axis at {@code doubledY}
 */
public record Symmetry(boolean mirrorsX, boolean mirrorsY, int doubledX, int doubledY) implements SpanMapper {

    @Override
    public void mapSpan(int y, int left, int right, Mask.SpanConsumer target) {
        if (mirrorsY) {
            mirrorHorizontally(doubledY - 1 - y, left, right, target);
        }
        mirrorHorizontally(y, left, right, target);
    }

    private void mirrorHorizontally(int y, int left, int right, Mask.SpanConsumer target) {
        if (mirrorsX) {
            target.accept(y, doubledX - right, doubledX - left);
        }
        target.accept(y, left, right);
    }
}
