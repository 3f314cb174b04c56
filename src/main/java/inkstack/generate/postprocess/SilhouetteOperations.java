package inkstack.generate.postprocess;

import static inkstack.style.rule.PointSets.NEIGHBORS_4;
import static inkstack.style.rule.PointSets.NEIGHBORS_8;

import inkstack.raster.Mask;
import inkstack.raster.Point;
import java.util.List;

/** Morphological operations on a sprite's mask. */
public final class SilhouetteOperations {
    private SilhouetteOperations() {}

    /** Removes isolated pixels and fills one-pixel holes. Diagonal neighbors count as connected. */
    public static Mask despeckle(Mask shape) {
        Mask holes = NEIGHBORS_4.stream()
                .map(offset -> shape.translate(offset.x(), offset.y()))
                .reduce(Mask::intersect)
                .orElseThrow();
        return shape.intersect(unionTranslations(shape, NEIGHBORS_8)).union(holes);
    }

    /** Returns the pixels outside {@code shape} that are 4-adjacent to it. */
    public static Mask computeOuterBorder(Mask shape) {
        return unionTranslations(shape, NEIGHBORS_4).subtract(shape);
    }

    private static Mask unionTranslations(Mask shape, List<Point> offsets) {
        return offsets.stream()
                .map(offset -> shape.translate(offset.x(), offset.y()))
                .reduce(Mask.EMPTY, Mask::union);
    }
}
