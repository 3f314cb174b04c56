package inkstack.style.hardware;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.document.Cel;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.ColorIdSet;
import inkstack.style.rule.ColorUsageStatistics;
import inkstack.style.rule.LazyMask;
import inkstack.style.rule.PointSets;
import inkstack.style.rule.QuickFix;
import inkstack.style.rule.RuleResult;
import inkstack.style.rule.RuleViolation;
import inkstack.style.rule.StyleRule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Requires that no pixel is semi-transparent and no layer blends. */
public record AlphaRule() implements StyleRule {
    /** The minimum alpha that a fix makes opaque. Pixels below it are erased. */
    public static final int OPAQUE_ALPHA_THRESHOLD = 128;

    @Override
    public RuleResult check(AnalyzedFrame frame) {
        List<RuleViolation> violations = new ArrayList<>();
        ColorIdSet translucentIds = ColorIdSet.of(frame.getColorIds().stream()
                .filter(colorId -> !Argb.isOpaque(frame.getColor(colorId)))
                .toArray());
        translucentIds.stream().forEach(colorId -> {
            LazyMask pixels = ColorUsageStatistics.of(frame).getPixels(ColorIdSet.of(colorId));
            int color = frame.getColor(colorId);
            QuickFix fix = Argb.alpha(color) >= OPAQUE_ALPHA_THRESHOLD
                            || frame.getImage().getTransparentIndex() == IndexedImage.OPAQUE
                    ? new QuickFix(
                            "Make it solid", fixBuilder -> fixBuilder.replaceColor(colorId, Argb.withAlpha(color, 255)))
                    : new QuickFix(
                            "Erase it",
                            fixBuilder -> PointSets.forEach(
                                    pixels.mask().get(),
                                    (x, y) -> fixBuilder.setPixel(x, y, AnalyzedFrame.TRANSPARENT)));
            violations.add(new RuleViolation(pixels, frame.formatColor(colorId) + " is partly transparent", fix));
        });
        checkLayerBlending(frame, frame.getSprite().layers(), translucentIds, violations);
        return RuleResult.ofPixelViolations(violations);
    }

    private static void checkLayerBlending(
            AnalyzedFrame frame, List<Layer> layers, ColorIdSet reportedIds, List<RuleViolation> violations) {
        for (Layer layer : layers) {
            if (!layer.isRendered()) {
                continue;
            }
            Cel cel = layer.getCel(frame.getFrameIndex());
            if (layer.blendMode() != BlendMode.NORMAL
                    || layer.opacity() < 255
                    || (cel != null && cel.opacity() < 255)) {
                ColorUsageStatistics layerStatistics = analyzeLayer(frame, layer);
                String description = layer.blendMode() == BlendMode.NORMAL
                        ? "is partly transparent"
                        : "blends with what is below it";
                addViolation(
                        layerStatistics.getPixels(layerStatistics.getColorIds()),
                        "Layer “" + layer.name() + "” " + description,
                        new QuickFix(
                                "Make the layer solid",
                                fixBuilder -> fixBuilder.addEdit(
                                        sprite -> sprite.updateLayer(layer.id(), AlphaRule::withoutBlending))),
                        violations);
            }
            if (cel != null) {
                checkTranslucentPixels(frame, layer, cel, reportedIds, violations);
            }
            checkLayerBlending(frame, layer.children(), reportedIds, violations);
        }
    }

    /** Reports translucent pixels on a layer. Over opaque pixels they blend, although the flattened frame is opaque. */
    private static void checkTranslucentPixels(
            AnalyzedFrame frame, Layer layer, Cel cel, ColorIdSet reportedIds, List<RuleViolation> violations) {
        int[] colors = frame.getPalette().lookupTable(cel.image().getTransparentIndex());
        if (Arrays.stream(colors).allMatch(color -> color == Argb.TRANSPARENT || Argb.isOpaque(color))) {
            return;
        }
        ColorIdSet translucentIds = ColorIdSet.of(cel.image().getUsedIndices().stream()
                        .filter(index -> colors[index] != Argb.TRANSPARENT && !Argb.isOpaque(colors[index]))
                        .map(frame::toColorId)
                        .toArray())
                .minus(reportedIds);
        if (translucentIds.isEmpty()) {
            return;
        }

        addViolation(
                analyzeLayer(frame, layer).getPixels(translucentIds),
                "Layer “" + layer.name() + "” has partly transparent paint: " + frame.formatColors(translucentIds),
                new QuickFix(
                        "Make it solid",
                        fixBuilder -> translucentIds.stream()
                                .forEach(colorId -> fixBuilder.replaceColor(
                                        colorId, Argb.withAlpha(frame.getColor(colorId), 255)))),
                violations);
    }

    private static void addViolation(LazyMask pixels, String message, QuickFix fix, List<RuleViolation> violations) {
        if (pixels.count() > 0) {
            violations.add(new RuleViolation(pixels, message, fix));
        }
    }

    /** Returns the statistics of {@code layer} alone, rendered without blending. */
    private static ColorUsageStatistics analyzeLayer(AnalyzedFrame frame, Layer layer) {
        Sprite sprite = frame.getSprite().withLayers(List.of(withoutBlending(layer)));
        return ColorUsageStatistics.of(frame.<AnalyzedFrame>computeIfAbsent(
                List.of(AlphaRule.class, layer.id()),
                previous -> previous.map(
                                previousFrame -> previousFrame.update(sprite, frame.getFrameIndex(), frame.getBudget()))
                        .orElseGet(() -> AnalyzedFrame.of(sprite, frame.getFrameIndex(), frame.getBudget()))));
    }

    private static Layer withoutBlending(Layer layer) {
        return layer.withBlending(BlendMode.NORMAL, 255).withCels(layer.cels().map(cel -> cel.withOpacity(255)));
    }
}
