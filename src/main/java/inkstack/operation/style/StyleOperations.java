package inkstack.operation.style;

import static inkstack.operation.Operation.HEAVY_COST;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.operation.Operation;
import inkstack.operation.OperationParameters;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import inkstack.style.DocumentStyle;
import inkstack.style.StyleAutoFixer;
import inkstack.style.StyleChecker;
import inkstack.style.StyleFinding;
import inkstack.style.StyleProfile;
import inkstack.style.StyleReport;
import inkstack.style.rule.SearchBudget;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The operations on a document's style profile, lock and findings. */
public final class StyleOperations {
    /** The name of a built-in profile or the JSON of a custom one; empty for none. */
    public static final Parameter<String> PROFILE = Parameter.ofText("profile", "Style", "");

    private static final Operation.Precondition HAS_STYLE =
            createPrecondition("a style", style -> !style.profile().isEmpty());

    public static final Operation SET_PROFILE = create(
            "style.set",
            "Set Style",
            (style, arguments) -> style.withProfile(new DocumentStyle(arguments.get(PROFILE), false, List.of())
                    .loadProfile()
                    .orElse(null)),
            PROFILE);
    public static final Operation TOGGLE_LOCK = create(
                    "style.lock", "Lock to the Style", (style, _) -> style.withLocked(!style.locked()))
            .withPrecondition(createPrecondition(
                    "a style", style -> style.locked() || !style.profile().isEmpty()));
    public static final Operation RESTORE_ADVICE = create(
                    "style.restore", "Restore Dismissed Advice", (style, _) -> style.withNoneDismissed())
            .withUndoLabel("Restore advice")
            .withPrecondition(createPrecondition(
                    "dismissed advice", style -> !style.dismissed().isEmpty()));
    public static final Operation FIX_ERRORS = Operation.ofSprite(
                    "style.fix-errors",
                    "Fix Errors in All Frames",
                    (snapshot, _) -> StyleAutoFixer.fixAllFrames(
                            snapshot.sprite(),
                            DocumentStyle.of(snapshot.sprite())
                                    .loadProfile()
                                    .orElseThrow()
                                    .withErrorRulesOnly()))
            .withUndoLabel("Fix style errors")
            .withPrecondition(HAS_STYLE)
            .withCost(HEAVY_COST);

    /** The {@linkplain StyleFinding#getKey keys} of findings in {@link #FRAME}. The default is all of them. */
    public static final Parameter<List<String>> FINDINGS = Parameter.ofList("findings", "Findings", PROFILE.type());

    /** A frame index. The default is the current frame. */
    public static final Parameter<Integer> FRAME = OperationParameters.createIndex("frame", "Frame");

    public static final Operation FIX_FINDINGS =
            createFindingEdit("style.fix", "Fix Finding", SearchBudget.THOROUGH, StyleReport::applyFixes);

    /** Ignores errors, which cannot be dismissed. */
    public static final Operation DISMISS_ADVICE = createFindingEdit(
                    "style.dismiss", "Dismiss Advice", SearchBudget.QUICK, (report, findings) -> {
                        Sprite sprite = report.analyzedFrame().getSprite();
                        return DocumentStyle.of(sprite).withDismissed(findings).applyTo(sprite);
                    })
            .withUndoLabel("Dismiss advice");

    private StyleOperations() {}

    /** Returns {@code operation} with the keys and the frame of {@code findings}, which are from one frame, as arguments. */
    public static Operation withFindings(Operation operation, List<StyleFinding> findings) {
        return operation
                .with(FINDINGS, findings.stream().map(StyleFinding::getKey).toList())
                .with(FRAME, findings.getFirst().frame());
    }

    private static Operation createFindingEdit(
            String id, String label, SearchBudget budget, BiFunction<StyleReport, List<StyleFinding>, Sprite> edit) {
        return Operation.ofSprite(
                        id,
                        label,
                        (snapshot, arguments) -> {
                            Sprite sprite = snapshot.sprite();
                            int frame = OperationParameters.getIndex(
                                    arguments, FRAME, sprite.getFrameCount(), snapshot.frame());
                            StyleReport report = new StyleChecker(DocumentStyle.of(sprite)
                                            .loadProfile()
                                            .orElseThrow())
                                    .checkFrame(sprite, frame, budget);
                            return edit.apply(report, selectFindings(report, arguments));
                        },
                        FINDINGS,
                        FRAME)
                .withPrecondition(HAS_STYLE)
                .withCost(HEAVY_COST);
    }

    private static List<StyleFinding> selectFindings(StyleReport report, ParameterValues arguments) {
        if (!arguments.has(FINDINGS)) {
            return report.findings();
        }
        Set<String> keys = Set.copyOf(arguments.get(FINDINGS));
        List<StyleFinding> findings = report.findings().stream()
                .filter(finding -> keys.contains(finding.getKey()))
                .toList();
        if (findings.isEmpty()) {
            throw new InvalidRequestException("frame " + (report.analyzedFrame().getFrameIndex() + 1)
                    + " has none of the findings " + arguments.get(FINDINGS));
        }
        return findings;
    }

    /** Returns {@link #SET_PROFILE} for {@code profile}; null removes the style. */
    public static Operation createProfileChange(@Nullable StyleProfile profile) {
        return SET_PROFILE
                .with(
                        PROFILE,
                        DocumentStyle.SETTING
                                .defaultValue()
                                .withProfile(profile)
                                .profile())
                .withUndoLabel(profile == null ? "Remove style" : "Style: " + profile.getName());
    }

    private static Operation create(
            String id,
            String label,
            BiFunction<DocumentStyle, ParameterValues, DocumentStyle> edit,
            Parameter<?>... parameters) {
        return Operation.ofSprite(
                id,
                label,
                (snapshot, arguments) -> edit.apply(DocumentStyle.of(snapshot.sprite()), arguments)
                        .applyTo(snapshot.sprite()),
                parameters);
    }

    private static Operation.Precondition createPrecondition(String description, Predicate<DocumentStyle> condition) {
        return new Operation.Precondition(description, snapshot -> condition.test(DocumentStyle.of(snapshot.sprite())));
    }
}
