package inkstack.style.advisory;

import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.raster.RectFormatting;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.EdgeBitmasks;
import inkstack.style.rule.QuickFix;
import inkstack.style.rule.RuleViolation;
import java.util.ArrayList;
import java.util.List;

/** Detects the extra pixel that a freehand line leaves at a step, in a line that is otherwise pixel-perfect. */
final class DoubledCornerDetector {
    /** The number of pixels traced on each side of a corner. */
    private static final int MAX_ARM_LENGTH = 8;

    /** The cosine of about 102°, the smallest angle between the arms. */
    private static final double MAX_ARM_COSINE = -0.2;

    /** A line within this OKLab distance of a color beside it is a band of shading. */
    private static final double MIN_LINE_CONTRAST = 0.11;

    private static final int HEADING_LENGTH = 4;
    private static final int MIN_ARM_LENGTH = 4;
    private static final int MIN_TOTAL_LENGTH = 9;
    private static final int MIN_CLEAN_STEPS = 2;
    /** Two straight arms of this length form an intentional right angle. */
    private static final int MIN_RIGHT_ANGLE_LENGTH = 2;

    /**
     * The one-pixel line on one side of a corner.
     *
     * @param straightLength the number of pixels before its first turn
     * @param cleanStepCount the number of diagonal steps
     * @param heading the offset from the corner of its pixel number {@link #HEADING_LENGTH}, or of its last one
     */
    private record Arm(int length, int straightLength, int cleanStepCount, Point heading) {}

    private DoubledCornerDetector() {}

    static List<RuleViolation> findViolations(AnalyzedFrame frame, EdgeBitmasks edgeMasks, Rect block) {
        List<RuleViolation> violations = new ArrayList<>();
        EdgeBitmasks.forEachPixel(block, (x, y) -> getCornerBits(edgeMasks, x, y), (x, y) -> {
            Point corner = new Point(x, y);
            if (isDoubled(frame, corner) && !hasDoubledPredecessor(frame, edgeMasks, corner)) {
                violations.add(createViolation(frame, corner));
            }
        });
        return violations;
    }

    /** A doubled step can have two adjacent corners, of which only the first is reported. */
    private static boolean hasDoubledPredecessor(AnalyzedFrame frame, EdgeBitmasks edgeMasks, Point corner) {
        for (Point other : List.of(corner.translate(-1, 0), corner.translate(0, -1))) {
            if (frame.getColorId(other) == frame.getColorId(corner)
                    && (getCornerBits(edgeMasks, other.x(), other.y()) & 1) != 0
                    && isDoubled(frame, other)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns a bitmask of the pixels with exactly one horizontal and one vertical neighbor of their color, and none on
     * the diagonal between those two.
     */
    private static long getCornerBits(EdgeBitmasks edgeMasks, int x, int y) {
        long left = edgeMasks.getEqualBits(x, y, -1, 0);
        long horizontalBits = left ^ edgeMasks.getEqualBits(x, y, 1, 0);
        if (horizontalBits == 0) {
            return 0;
        }
        long up = edgeMasks.getEqualBits(x, y, 0, -1);
        long diagonalBits = (up
                        & ((left & edgeMasks.getEqualBits(x, y, -1, -1))
                                | (~left & edgeMasks.getEqualBits(x, y, 1, -1))))
                | (~up & ((left & edgeMasks.getEqualBits(x, y, -1, 1)) | (~left & edgeMasks.getEqualBits(x, y, 1, 1))));
        return edgeMasks.getOpaqueBits(x, y)
                & horizontalBits
                & (up ^ edgeMasks.getEqualBits(x, y, 0, 1))
                & ~diagonalBits;
    }

    /** Returns whether removing {@code corner} leaves a long, pixel-perfect line with other clean steps. */
    private static boolean isDoubled(AnalyzedFrame frame, Point corner) {
        int colorId = frame.getColorId(corner);
        int dx = frame.getColorId(corner.x() + 1, corner.y()) == colorId ? 1 : -1;
        int dy = frame.getColorId(corner.x(), corner.y() + 1) == colorId ? 1 : -1;
        double outerError = frame.getColorError(colorId, frame.getColorId(corner.x() - dx, corner.y() - dy));
        double innerError = frame.getColorError(colorId, frame.getColorId(corner.x() + dx, corner.y() + dy));
        if (Math.sqrt(Math.min(outerError, innerError)) < MIN_LINE_CONTRAST) {
            return false;
        }
        Arm horizontal = traceArm(frame, corner, corner.translate(dx, 0), corner.translate(0, dy));
        if (horizontal.length() < MIN_ARM_LENGTH) {
            return false;
        }
        Arm vertical = traceArm(frame, corner, corner.translate(0, dy), corner.translate(dx, 0));
        return vertical.length() >= MIN_ARM_LENGTH
                && isObtuse(horizontal.heading(), vertical.heading())
                && horizontal.length() + vertical.length() >= MIN_TOTAL_LENGTH
                && horizontal.cleanStepCount() + vertical.cleanStepCount() >= MIN_CLEAN_STEPS
                && Math.min(horizontal.straightLength(), vertical.straightLength()) < MIN_RIGHT_ANGLE_LENGTH;
    }

    /** Follows the line from {@code start}, away from {@code corner} and {@code otherStart}, until it ends or branches. */
    private static Arm traceArm(AnalyzedFrame frame, Point corner, Point start, Point otherStart) {
        int colorId = frame.getColorId(corner);
        Point previous = otherStart;
        Point current = start;
        Point headingEnd = start;
        int length = 1;
        int straightLength = 1;
        int cleanStepCount = 0;
        while (length < MAX_ARM_LENGTH) {
            Point next = current;
            int successorCount = 0;
            for (int y = current.y() - 1; y <= current.y() + 1; y++) {
                for (int x = current.x() - 1; x <= current.x() + 1; x++) {
                    if (frame.getColorId(x, y) == colorId
                            && !isAt(current, x, y)
                            && !isAt(previous, x, y)
                            && !isAt(corner, x, y)) {
                        next = new Point(x, y);
                        successorCount++;
                    }
                }
            }
            if (successorCount != 1) {
                break;
            }
            int stepX = next.x() - current.x();
            int stepY = next.y() - current.y();
            cleanStepCount += stepX != 0 && stepY != 0 ? 1 : 0;
            boolean isStraight = straightLength == length && isAt(start, corner.x() + stepX, corner.y() + stepY);
            straightLength += isStraight ? 1 : 0;
            length++;
            previous = current;
            current = next;
            headingEnd = length <= HEADING_LENGTH ? next : headingEnd;
        }
        return new Arm(length, straightLength, cleanStepCount, headingEnd.translate(-corner.x(), -corner.y()));
    }

    /** Arms at a sharper angle form the tip of a shape. */
    private static boolean isObtuse(Point first, Point second) {
        return first.x() * second.x() + first.y() * second.y()
                < MAX_ARM_COSINE * Math.hypot(first.x(), first.y()) * Math.hypot(second.x(), second.y());
    }

    private static boolean isAt(Point point, int x, int y) {
        return point.x() == x && point.y() == y;
    }

    private static RuleViolation createViolation(AnalyzedFrame frame, Point corner) {
        Rect pixel = Rect.fromCorners(corner, corner);
        int colorId = frame.getColorId(corner);
        int dx = frame.getColorId(corner.x() + 1, corner.y()) == colorId ? -1 : 1;
        int dy = frame.getColorId(corner.x(), corner.y() + 1) == colorId ? -1 : 1;
        // These three pixels are on the side of the line that the corner protrudes into.
        int backgroundId = frame.findMostFrequentColorId(
                List.of(corner.translate(dx, 0), corner.translate(0, dy), corner.translate(dx, dy)));
        return new RuleViolation(
                Mask.of(pixel),
                "A doubled corner at " + RectFormatting.formatPosition(pixel) + " thickens a thin line",
                new QuickFix("Remove the double", fixBuilder -> fixBuilder.setPixel(corner, backgroundId)));
    }
}
