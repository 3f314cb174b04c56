package inkstack.style.rule;

import inkstack.raster.Rect;
import java.util.List;

/** A rule whose violations depend only on nearby pixels, so that a stroke rechecks only the blocks around it. */
public interface LocalRule extends StyleRule {
    /** Returns the distance in pixels outside its block that {@link #checkBlock} may read. */
    int getRadius();

    /** Returns the violations in {@code block}. Each violation belongs to exactly one block. Not called for a block
     * that is transparent up to one pixel beyond its edges. */
    List<RuleViolation> checkBlock(AnalyzedFrame frame, EdgeBitmasks edgeMasks, Rect block);

    default Rect getBlockSize() {
        // A row and a margin of 2 pixels on each side fit in one word of EdgeBitmasks.
        return Rect.ofSize(Long.SIZE - 4, 32);
    }

    @Override
    default RuleResult check(AnalyzedFrame frame) {
        return RuleResult.of(
                findViolationsByBlock(frame).stream().flatMap(List::stream).toList());
    }

    default List<List<RuleViolation>> findViolationsByBlock(AnalyzedFrame frame) {
        EdgeBitmasks edgeMasks = EdgeBitmasks.of(frame);
        return frame.computePerBlock(
                this,
                getBlockSize(),
                getRadius(),
                area -> edgeMasks.hasOpaquePixel(area.grow(1))
                        ? checkBlock(frame.withoutCache(), edgeMasks, area)
                        : List.of());
    }
}
