package inkstack.style.advisory;

import inkstack.color.Argb;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.raster.RectFormatting;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.EdgeBitmasks;
import inkstack.style.rule.LocalRule;
import inkstack.style.rule.PointSets;
import inkstack.style.rule.QuickFix;
import inkstack.style.rule.RuleViolation;
import java.util.ArrayList;
import java.util.List;

/**
 * Detects isolated pixels in a flat area, or at its edge. Dither, anti-aliasing, texture, highlights and eyes also
 * consist of single pixels, so a pixel is exempt if its color or other single pixels occur nearby.
 */
public record OrphanPixelRule() implements LocalRule {
    private static final int TEXTURE_RADIUS = 10;
    /** A pixel within this radius of its own color is treated as the ragged edge of that area. */
    private static final int FRINGE_RADIUS = 3;

    /** The minimum number of the 8 neighbors that must have the background color. */
    private static final int MIN_BACKGROUND_NEIGHBORS = 5;
    /** The number of other isolated pixels on the same background that make a texture. */
    private static final int MIN_TEXTURE_PIXELS = 8;

    private static final int MIN_TEXTURE_PIXELS_AT_EDGE = 4;
    /** A pixel within this OKLab distance of its background is assumed to be accidental. */
    private static final double MIN_VISIBLE_DISTANCE = 0.02;
    /** Colors within this OKLab distance are shades of one material. */
    private static final double MAX_SHADE_DISTANCE = 0.2;
    /** A color is a blend of two others if the OKLab path through it is at most this much longer than the direct one. */
    private static final double MAX_BLEND_DETOUR = 1.3;

    private static final double MIN_EYE_CONTRAST = 0.3;
    private static final int FACE_RADIUS = 4;
    private static final int MAX_FACE_PIXELS = 40;

    @Override
    public int getRadius() {
        return TEXTURE_RADIUS + 1;
    }

    @Override
    public List<RuleViolation> checkBlock(AnalyzedFrame frame, EdgeBitmasks edgeMasks, Rect block) {
        List<RuleViolation> violations = new ArrayList<>();
        // At the canvas edge, the rest of the cluster may be on the adjacent tile.
        EdgeBitmasks.forEachPixel(
                block.intersect(frame.getBounds().grow(-1)), (x, y) -> getIsolatedBits(edgeMasks, x, y), (x, y) -> {
                    int backgroundId = findBackgroundId(frame, x, y);
                    if (isOrphan(frame, edgeMasks, x, y, backgroundId)) {
                        violations.add(createViolation(frame, new Point(x, y), backgroundId));
                    }
                });
        return violations;
    }

    /** Returns the color id of most of the 8 neighbors, by majority vote; any of them if none has a majority. */
    private static int findBackgroundId(AnalyzedFrame frame, int x, int y) {
        int candidateId = AnalyzedFrame.TRANSPARENT;
        int voteCount = 0;
        for (Point offset : PointSets.NEIGHBORS_8) {
            int neighborId = frame.getColorId(x + offset.x(), y + offset.y());
            candidateId = voteCount == 0 ? neighborId : candidateId;
            voteCount += neighborId == candidateId ? 1 : -1;
        }
        return candidateId;
    }

    private static boolean isOrphan(AnalyzedFrame frame, EdgeBitmasks edgeMasks, int x, int y, int backgroundId) {
        Rect pixel = new Rect(x, y, 1, 1);
        int colorId = frame.getColorId(x, y);
        int backgroundCount = countColor(frame, pixel.grow(1), backgroundId);
        boolean isSurrounded = backgroundCount == PointSets.NEIGHBORS_8.size();
        boolean isOnTransparency = backgroundId == AnalyzedFrame.TRANSPARENT;
        if (backgroundCount < MIN_BACKGROUND_NEIGHBORS
                || (!isSurrounded && (isOnTransparency || !isForeignColor(frame, x, y, backgroundId)))
                || (!isOnTransparency && (isTranslucent(frame, colorId) || isTranslucent(frame, backgroundId)))) {
            return false;
        }
        double contrast = Math.sqrt(frame.getColorError(colorId, backgroundId));
        if (contrast < MIN_VISIBLE_DISTANCE) {
            return true;
        }
        if (isEye(frame, pixel, colorId, backgroundId)) {
            return false;
        }
        int exclusionRadius = !isSurrounded || contrast < MAX_SHADE_DISTANCE
                ? TEXTURE_RADIUS
                : isOnTransparency || colorId == AnalyzedFrame.TRANSPARENT ? 0 : FRINGE_RADIUS;
        return !hasOtherPixel(frame, x, y, exclusionRadius)
                && !isPartOfTexture(frame, edgeMasks, pixel, backgroundId, isSurrounded);
    }

    /** Returns whether the pixel is dark in a small light area, like the one eye of a face in profile. */
    private static boolean isEye(AnalyzedFrame frame, Rect pixel, int colorId, int backgroundId) {
        return colorId != AnalyzedFrame.TRANSPARENT
                && backgroundId != AnalyzedFrame.TRANSPARENT
                && frame.getLightness(backgroundId) - frame.getLightness(colorId) > MIN_EYE_CONTRAST
                && countColor(frame, pixel.grow(FACE_RADIUS), backgroundId) <= MAX_FACE_PIXELS;
    }

    /** Returns whether the pixel is neither a shade of a neighbor, nor a blend of a neighbor and the background. */
    private static boolean isForeignColor(AnalyzedFrame frame, int x, int y, int backgroundId) {
        int colorId = frame.getColorId(x, y);
        double contrast = Math.sqrt(frame.getColorError(colorId, backgroundId));
        for (Point offset : PointSets.NEIGHBORS_8) {
            int neighborId = frame.getColorId(x + offset.x(), y + offset.y());
            double distance = Math.sqrt(frame.getColorError(colorId, neighborId));
            if (distance < MAX_SHADE_DISTANCE
                    || (neighborId != AnalyzedFrame.TRANSPARENT
                            && contrast + distance
                                    < MAX_BLEND_DETOUR * Math.sqrt(frame.getColorError(backgroundId, neighborId)))) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether the pixel's color occurs again within {@code radius}. */
    private static boolean hasOtherPixel(AnalyzedFrame frame, int x, int y, int radius) {
        Rect pixel = new Rect(x, y, 1, 1);
        int colorId = frame.getColorId(x, y);
        return countColor(frame, pixel.grow(Math.min(2, radius)), colorId) > 1
                || countColor(frame, pixel.grow(radius), colorId) > 1;
    }

    /** Returns whether another isolated pixel nearby has the same color, or several have the same background. */
    private static boolean isPartOfTexture(
            AnalyzedFrame frame, EdgeBitmasks edgeMasks, Rect pixel, int backgroundId, boolean isSurrounded) {
        int colorId = frame.getColorId(pixel.x(), pixel.y());
        // A single pixel of a silhouette has up to 6 transparent neighbors.
        int minNeighborCount = backgroundId == AnalyzedFrame.TRANSPARENT ? 7 : MIN_BACKGROUND_NEIGHBORS;
        List<Integer> otherIds = new ArrayList<>();
        EdgeBitmasks.forEachPixel(
                pixel.grow(TEXTURE_RADIUS).intersect(frame.getBounds()),
                (x, y) -> getIsolatedBits(edgeMasks, x, y),
                (x, y) -> {
                    if (!pixel.contains(x, y)
                            && countColor(frame, new Rect(x - 1, y - 1, 3, 3), backgroundId) >= minNeighborCount) {
                        otherIds.add(frame.getColorId(x, y));
                    }
                });
        return otherIds.contains(colorId)
                || otherIds.size() >= (isSurrounded ? MIN_TEXTURE_PIXELS : MIN_TEXTURE_PIXELS_AT_EDGE);
    }

    private static int countColor(AnalyzedFrame frame, Rect area, int colorId) {
        int count = 0;
        for (int y = area.y(); y < area.getBottom(); y++) {
            for (int x = area.x(); x < area.getRight(); x++) {
                count += frame.getColorId(x, y) == colorId ? 1 : 0;
            }
        }
        return count;
    }

    private static boolean isTranslucent(AnalyzedFrame frame, int colorId) {
        return colorId != AnalyzedFrame.TRANSPARENT && !Argb.isOpaque(frame.getColor(colorId));
    }

    private static RuleViolation createViolation(AnalyzedFrame frame, Point position, int backgroundId) {
        Rect pixel = Rect.fromCorners(position, position);
        int colorId = frame.getColorId(position);
        String description = colorId == AnalyzedFrame.TRANSPARENT
                ? "A one-pixel hole"
                : "A lone " + frame.formatColor(colorId) + " pixel";
        return new RuleViolation(
                Mask.of(pixel),
                description + " at " + RectFormatting.formatPosition(pixel) + " belongs to no cluster",
                new QuickFix("Remove the orphan", fixBuilder -> fixBuilder.setPixel(position, backgroundId)));
    }

    /** Returns a bitmask of the pixels whose color differs from all eight neighbors. */
    private static long getIsolatedBits(EdgeBitmasks edgeMasks, int x, int y) {
        long isolatedBits = edgeMasks.getDifferenceBits(x, y, -1, 0) & edgeMasks.getDifferenceBits(x, y, 1, 0);
        for (int dx = -1; isolatedBits != 0 && dx <= 1; dx++) {
            isolatedBits &= edgeMasks.getDifferenceBits(x, y, dx, -1) & edgeMasks.getDifferenceBits(x, y, dx, 1);
        }
        return isolatedBits;
    }
}
