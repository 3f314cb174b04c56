package inkstack.style;

import inkstack.color.DitherOptions;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.palette.TrueColorLayers;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.LazyMask;
import inkstack.style.rule.QuickFix;
import inkstack.style.rule.RuleResult;
import inkstack.style.rule.RuleViolation;
import inkstack.util.TextFormatting;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Reports true colors under a rule that limits colors. Rules analyze indices, so the approximations of true colors could
 * otherwise pass a rule that the displayed pixels break.
 */
final class TrueColorViolation {
    /** The first of these that a profile has reports the violation. */
    static final List<RuleKind> COLOR_RULES = List.of(
            RuleKind.MASTER_PALETTE,
            RuleKind.FRAME_COLORS,
            RuleKind.SPRITE_COLORS,
            RuleKind.CELL_COLORS,
            RuleKind.SUB_PALETTES);

    private TrueColorViolation() {}

    /** Returns {@code result} with a violation for the true colors of {@code frame}, which must have some. */
    static RuleResult addTo(RuleResult result, AnalyzedFrame frame) {
        IndexedImage image = frame.getImage();
        LazyMask pixels = LazyMask.of(Mask.ofRows(image.getBounds(), y -> {
            BitSet row = new BitSet();
            for (int x = 0; x < image.getWidth(); x++) {
                row.set(x, image.getTrueColor(x, y) != IndexedImage.NO_TRUE_COLOR);
            }
            return row;
        }));
        List<RuleViolation> violations = new ArrayList<>(result.violations());
        violations.addFirst(new RuleViolation(
                pixels,
                "True color is outside the palette (" + TextFormatting.formatCount(pixels.count(), "pixel") + ")",
                new QuickFix(
                        "Convert to indexed color",
                        fixBuilder -> fixBuilder.addEdit(TrueColorViolation::convertLayers)),
                RuleViolation.WHOLE_FRAME));
        return new RuleResult(violations, result.usages(), result.excess() + pixels.count(), result.decided());
    }

    private static Sprite convertLayers(Sprite sprite) {
        Sprite converted = sprite;
        for (Layer layer : sprite.getAllLayers()) {
            if (layer.hasTrueColor() && layer.isRendered()) {
                converted = TrueColorLayers.convertToIndexed(converted, layer.id(), DitherOptions.NONE);
            }
        }
        return converted;
    }
}
