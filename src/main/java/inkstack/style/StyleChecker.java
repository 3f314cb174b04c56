package inkstack.style;

import inkstack.document.Sprite;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.RuleResult;
import inkstack.style.rule.SearchBudget;
import inkstack.style.rule.StyleRule;
import inkstack.util.ParallelJobs;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;

/** Runs the rules of a profile. Immutable and thread-safe. */
public final class StyleChecker {
    private static final int BATCH_PIXELS = 1 << 22;

    private final SortedMap<RuleKind, StyleRule> rules;

    private final StyleProfile profile;

    public StyleChecker(StyleProfile profile) {
        this.profile = profile;
        rules = profile.createRules();
    }

    /** Returns the findings of all frames, using the thorough search budget. */
    public List<StyleFinding> checkAllFrames(Sprite sprite) {
        List<StyleFinding> findings = new ArrayList<>();
        checkAllFrames(sprite, Function.identity(), (frameFindings, _) -> findings.addAll(frameFindings));
        return findings;
    }

    /**
     * Converts the findings of each frame with {@code converter}, on any thread, and passes the results with their frame
     * indices to {@code consumer} in order, on the calling thread. Frames are checked in batches to bound memory.
     */
    public <T> void checkAllFrames(
            Sprite sprite, Function<List<StyleFinding>, T> converter, ObjIntConsumer<T> consumer) {
        int batchSize = Math.max(
                2 * Runtime.getRuntime().availableProcessors(), BATCH_PIXELS / (sprite.width() * sprite.height()));
        for (int batchStart = 0; batchStart < sprite.getFrameCount(); batchStart += batchSize) {
            int firstFrame = batchStart;
            List<T> batch = ParallelJobs.streamIndices(Math.min(batchSize, sprite.getFrameCount() - firstFrame))
                    .mapToObj(index -> checkFrame(sprite, firstFrame + index, SearchBudget.THOROUGH).findings().stream()
                            .filter(finding -> finding.frame() == 0 || finding.rule() != RuleKind.SIZE)
                            .toList())
                    .map(converter)
                    .toList();
            for (int index = 0; index < batch.size(); index++) {
                consumer.accept(batch.get(index), firstFrame + index);
            }
        }
    }

    public StyleReport checkFrame(Sprite sprite, int frame, SearchBudget budget) {
        return checkFrame(AnalyzedFrame.of(sprite, frame, budget));
    }

    /** Checks the frame of {@code previousReport} after an edit, recomputing only what the edit can affect. */
    public StyleReport recheckFrame(StyleReport previousReport, Sprite edited) {
        return checkFrame(previousReport.analyzedFrame().update(edited));
    }

    public StyleReport checkFrame(AnalyzedFrame analyzedFrame) {
        Set<String> dismissedKeys =
                new HashSet<>(DocumentStyle.of(analyzedFrame.getSprite()).dismissed());
        SortedMap<RuleKind, RuleResult> results = new TreeMap<>();
        List<StyleFinding> findings = new ArrayList<>();
        RuleKind trueColorRule = analyzedFrame.getImage().hasTrueColor()
                ? TrueColorViolation.COLOR_RULES.stream()
                        .filter(rules.keySet()::contains)
                        .findFirst()
                        .orElse(null)
                : null;
        rules.forEach((kind, rule) -> {
            AnalyzedFrame ruleFrame =
                    kind.isHardwareDataRule() ? profile.toHardwareFrame(analyzedFrame) : analyzedFrame;
            RuleResult result = rule.check(ruleFrame);
            if (ruleFrame.getPlanes().isPresent()) {
                result = ruleFrame.getPlanes().get().toCanvas(result);
            }
            if (kind == trueColorRule) {
                result = TrueColorViolation.addTo(result, analyzedFrame);
            }
            results.put(kind, result);
            result.violations().stream()
                    .map(violation -> new StyleFinding(kind, analyzedFrame.getFrameIndex(), violation))
                    .filter(finding -> kind.getSeverity() == Severity.ERROR
                            || dismissedKeys.isEmpty()
                            || !dismissedKeys.contains(finding.getKey()))
                    .forEach(findings::add);
        });
        return new StyleReport(analyzedFrame, results, findings);
    }
}
