package inkstack.style.hardware;

import inkstack.document.Cel;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.raster.RectFormatting;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.QuickFix;
import inkstack.style.rule.RuleResult;
import inkstack.style.rule.RuleViolation;
import inkstack.style.rule.StyleRule;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Requires that the canvas size is a multiple of {@code unit} and fits within one of {@code maxSizes}. */
public record SizeRule(Rect unit, List<Rect> maxSizes) implements StyleRule {
    public SizeRule(Rect unit, Rect maxSize) {
        this(unit, List.of(maxSize));
    }
    /** Returns {@code size} rounded up to a multiple of the unit. */
    public Rect roundUpToUnit(Rect size) {
        return Rect.ofSize(roundUp(size.width(), unit.width()), roundUp(size.height(), unit.height()));
    }

    /** Returns the maximum valid size that fits an image of {@code size} at the largest scale. */
    public Rect getMaxSizeFor(Rect size) {
        return maxSizes.stream()
                .map(this::roundDownToUnit)
                .max(Comparator.comparingDouble(limit -> computeFitScale(limit, size)))
                .orElseThrow();
    }

    /** Returns the largest scale at which {@code size} fits in {@code limit}. */
    public static double computeFitScale(Rect limit, Rect size) {
        return Math.min((double) limit.width() / size.width(), (double) limit.height() / size.height());
    }

    private Rect roundDownToUnit(Rect size) {
        return Rect.ofSize(size.width() / unit.width() * unit.width(), size.height() / unit.height() * unit.height());
    }

    @Override
    public RuleResult check(AnalyzedFrame frame) {
        return frame.<RuleResult>computeIfAbsent(
                this, previous -> previous.orElseGet(() -> checkSize(frame.getBounds())));
    }

    private RuleResult checkSize(Rect size) {
        if (maxSizes.stream().noneMatch(limit -> limit.contains(size))) {
            String limits = maxSizes.stream().map(RectFormatting::formatSize).collect(Collectors.joining(" or "));
            return RuleResult.of(List.of(new RuleViolation(
                    Mask.of(size).subtract(Mask.of(getMaxSizeFor(size))),
                    "Canvas is " + RectFormatting.formatSize(size) + " (max " + limits + ")",
                    null)));
        }
        Rect paddedSize = roundUpToUnit(size);
        if (paddedSize.equals(size)) {
            return RuleResult.of(List.of());
        }

        QuickFix fix = new QuickFix(
                "Pad to " + RectFormatting.formatSize(paddedSize),
                fixBuilder -> fixBuilder.addEdit(sprite -> padSprite(sprite, paddedSize)));
        return RuleResult.of(List.of(new RuleViolation(
                Mask.of(size).subtract(Mask.of(roundDownToUnit(size))),
                "The canvas is " + RectFormatting.formatSize(size) + ", which is not a whole number of "
                        + RectFormatting.formatSize(unit) + " tiles",
                getMaxSizeFor(paddedSize).contains(paddedSize) ? fix : null)));
    }

    /** Pads the canvas. A background repeats its last row and column, which adds no new color to a cell. */
    private static Sprite padSprite(Sprite sprite, Rect size) {
        Sprite resized = sprite.withSize(size.width(), size.height());
        return resized.mapLayers(layer -> !layer.hasFlag(Layer.Flag.BACKGROUND)
                ? layer
                : layer.withCels(layer.cels().map(cel -> padCel(cel, sprite, size))));
    }

    private static Cel padCel(Cel cel, Sprite sprite, Rect size) {
        Cel expandedCel = cel.expandToCover(size, sprite.transparentIndex());
        return expandedCel.withImage(expandedCel.image().toBuilder()
                .paste(extendEdges(cel.getPixels(sprite.getBounds()), size), -expandedCel.x(), -expandedCel.y())
                .build());
    }

    /** Returns {@code image} extended to {@code size} by repeating its last row and column. */
    public static IndexedImage extendEdges(IndexedImage image, Rect size) {
        IndexedImage.Builder builder = image.crop(size).toBuilder();
        for (int y = 0; y < size.height(); y++) {
            for (int x = y < image.getHeight() ? image.getWidth() : 0; x < size.width(); x++) {
                builder.copyPixel(x, y, image, Math.min(x, image.getWidth() - 1), Math.min(y, image.getHeight() - 1));
            }
        }
        return builder.build();
    }

    private static int roundUp(int length, int step) {
        return Math.ceilDiv(length, step) * step;
    }
}
