package inkstack.style.rule;

/**
 * A check of one frame. Rules are stateless records, so each serves as its own key in
 * {@link AnalyzedFrame#computeIfAbsent}.
 */
public interface StyleRule {
    RuleResult check(AnalyzedFrame frame);
}
