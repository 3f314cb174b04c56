package inkstack.export.console;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.style.RuleKind;
import inkstack.style.StyleChecker;
import inkstack.style.StyleFinding;
import inkstack.style.StyleProfile;
import inkstack.style.hardware.FrameSheet;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.SearchBudget;
import inkstack.util.ParallelJobs;
import inkstack.util.TextFormatting;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Rejects sprites that violate a profile's exact rules, reporting the location. */
final class HardwareRuleValidator {
    /** Estimated memory usage of checking a frame. */
    private static final int BYTES_PER_PIXEL = 16;

    private HardwareRuleValidator() {}

    /** Throws for the first frame that violates a rule. */
    static void requireValid(Sprite sprite, StyleProfile profile) {
        StyleChecker checker = new StyleChecker(profile.withErrorRulesOnly());
        ParallelJobs.forEachOrdered(
                sprite.getFrameCount(),
                (long) BYTES_PER_PIXEL * sprite.width() * sprite.height(),
                frame ->
                        checker.checkFrame(sprite, frame, SearchBudget.THOROUGH).findings(),
                errors -> {
                    if (!errors.isEmpty()) {
                        throw createViolationException(
                                sprite.getFrameCount() > 1
                                        ? "in frame " + (errors.getFirst().frame() + 1) + " of "
                                                + sprite.getFrameCount() + ", "
                                        : "",
                                errors);
                    }
                });
    }

    /** Validates all frames as one image, because they share one set of tiles and sub-palettes. The image has a plane for
     * each layer of each frame if layers have their own sprites. */
    static AnalyzedFrame buildValidatedSheet(Sprite sprite, StyleProfile profile) {
        String hint = "add {frame} to the output path to export each frame separately";
        AnalyzedFrame firstFrame = profile.toHardwareFrame(AnalyzedFrame.of(sprite, 0, SearchBudget.THOROUGH));
        long totalHeight = (long) firstFrame.getHeight() * sprite.getFrameCount();
        if (totalHeight > SpriteLimits.MAX_DIMENSION) {
            throw new InvalidRequestException("total frame height is " + totalHeight + " pixels (max "
                    + SpriteLimits.MAX_DIMENSION + "); " + hint);
        }
        requireValid(sprite, profile);
        List<AnalyzedFrame> frames = IntStream.range(0, sprite.getFrameCount())
                .mapToObj(frame -> frame == 0
                        ? firstFrame
                        : profile.toHardwareFrame(AnalyzedFrame.of(sprite, frame, SearchBudget.THOROUGH)))
                .toList();
        if (frames.size() == 1) {
            return frames.getFirst();
        }
        if (frames.stream()
                        .map(frame ->
                                List.of(frame.getPalette(), frame.getImage().getTransparentIndex()))
                        .distinct()
                        .count()
                > 1) {
            throw new InvalidRequestException("the frames have different palettes; " + hint);
        }
        AnalyzedFrame sheet = AnalyzedFrame.of(
                FrameSheet.of(
                        frames.stream().map(AnalyzedFrame::getImage).toList(),
                        profile.getColorModel().cellSize().height()),
                frames.getFirst().getPalette());
        // The sheet of split layers has covered pixels, to which rules about the displayed image do not apply.
        boolean isSplit = firstFrame.getPlanes().isPresent();
        List<StyleFinding> errors = new StyleChecker(profile.withErrorRulesOnly()
                        .withFlattenedLayers()
                        .filterRules(rule -> isSplit ? rule.isHardwareDataRule() : rule != RuleKind.SIZE))
                .checkFrame(sheet)
                .findings();
        if (!errors.isEmpty()) {
            throw createViolationException(
                    "the frames are valid individually but not together (" + hint + "): ", errors);
        }
        return sheet;
    }

    private static InvalidRequestException createViolationException(String prefix, List<StyleFinding> errors) {
        String message = errors.getFirst().getMessage();
        String suffix =
                errors.size() > 1 ? " (and " + TextFormatting.formatCount(errors.size() - 1, "more error") + ")" : "";
        return new InvalidRequestException(
                prefix + message.substring(0, 1).toLowerCase(Locale.ROOT) + message.substring(1) + suffix);
    }
}
