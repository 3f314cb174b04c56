package inkstack.ui.style;

import inkstack.color.Ramp;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.SpriteSettings;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.style.DocumentStyle;
import inkstack.style.StyleChecker;
import inkstack.style.StyleFinding;
import inkstack.style.StyleProfile;
import inkstack.style.StyleReport;
import inkstack.style.SubPaletteUsage;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.SearchBudget;
import inkstack.util.ObjectIdentity;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Keeps the style report of the active frame up to date, running the checks on worker threads. */
final class StyleMonitor {
    private static final int STROKE_THROTTLE_MILLIS = 100;
    /**
     * The latest check result for the active document. Compared by identity, so that every check notifies listeners.
     */
    static final class State {
        final @Nullable StyleProfile profile;
        final @Nullable StyleReport report;
        final FindingOutlines outlines;
        final List<SubPaletteUsage> subPalettes;
        /** The reason that the document's style cannot be read, or empty. */
        final String errorMessage;

        State(@Nullable StyleProfile profile, @Nullable StyleReport report, String errorMessage) {
            this.profile = profile;
            this.report = report;
            this.errorMessage = errorMessage;
            outlines = profile == null || report == null
                    ? FindingOutlines.NONE
                    : FindingOutlines.of(report.findings(), profile);
            subPalettes = profile == null || report == null
                    ? List.of()
                    : SubPaletteUsage.findAll(profile, report.analyzedFrame());
        }

        List<StyleFinding> getFindings() {
            return report == null ? List.of() : report.findings();
        }
    }

    /** Everything that findings depend on. Unrelated changes, such as to the view settings, leave it equal. */
    private record CheckInputs(
            EditorDocument document, Sprite sprite, List<Ramp> ramps, DocumentStyle style, int frame) {}

    /** A profile and its checker. */
    private record LoadedProfile(StyleProfile profile, StyleChecker checker) {}

    private final Editor editor;
    private final CoalescingExecutor quickWorker;
    private final CoalescingExecutor thoroughWorker;
    private final ObservableProperty<State> state = new ObservableProperty<>(new State(null, null, ""));
    private final AtomicReference<@Nullable StyleReport> latestReport = new AtomicReference<>();
    private final Throttler throttler = new Throttler(this::startCheck);
    private volatile long lastCheckMillis;
    private @Nullable LoadedProfile loadedProfile;
    private @Nullable CheckInputs currentInputs;

    StyleMonitor(Editor editor) {
        this.editor = editor;
        quickWorker = editor.createCoalescingExecutor("Style check");
        thoroughWorker = editor.createCoalescingExecutor("Style search");
        editor.watchValue(
                () -> new CheckInputs(
                        editor.getDocument(),
                        editor.getSprite().withSettings(SpriteSettings.NONE),
                        editor.getSprite().colorScheme().ramps(),
                        DocumentStyle.of(editor.getSprite()),
                        editor.getSnapshot().frame()),
                this::onInputsChanged);
    }

    ObservableProperty<State> getState() {
        return state;
    }

    private void onInputsChanged(CheckInputs inputs) {
        boolean sameDocumentAndProfile = currentInputs != null
                && currentInputs.document().equals(inputs.document())
                && currentInputs.style().profile().equals(inputs.style().profile());
        currentInputs = inputs;
        if (!sameDocumentAndProfile) {
            loadProfile(inputs.style());
        }
        // During a stroke, checks use at most a quarter of one core, so that painting stays responsive.
        throttler.requestRun(
                inputs.document().hasTransaction() ? Math.max(STROKE_THROTTLE_MILLIS, 4 * lastCheckMillis) : 0);
    }

    private void startCheck() {
        LoadedProfile activeProfile = loadedProfile;
        CheckInputs inputs = Objects.requireNonNull(currentInputs);
        Sprite sprite = editor.getSprite();
        if (activeProfile != null) {
            quickWorker.submit(
                    () -> runQuickCheck(activeProfile, sprite, inputs.frame()),
                    checkedState -> publishResult(activeProfile, inputs, checkedState));
        }
    }

    private void loadProfile(DocumentStyle style) {
        latestReport.set(null);
        try {
            loadedProfile = style.loadProfile()
                    .map(profile -> new LoadedProfile(profile, new StyleChecker(profile)))
                    .orElse(null);
            state.set(new State(loadedProfile == null ? null : loadedProfile.profile(), null, ""));
        } catch (InvalidRequestException exception) {
            loadedProfile = null;
            state.set(new State(null, null, "This document's style cannot be read: " + exception.getMessage()));
        }
    }

    private State runQuickCheck(LoadedProfile activeProfile, Sprite sprite, int frame) {
        long startNanos = System.nanoTime();
        StyleReport previousReport = latestReport.get();
        StyleReport report = activeProfile
                .checker()
                .checkFrame(
                        previousReport == null
                                ? AnalyzedFrame.of(sprite, frame, SearchBudget.QUICK)
                                : previousReport.analyzedFrame().update(sprite, frame, SearchBudget.QUICK));
        latestReport.set(report);
        State checkedState = new State(activeProfile.profile(), report, "");
        lastCheckMillis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos);
        return checkedState;
    }

    /**
     * Publishes {@code result} unless the document or style has changed; it may lag by a stroke. Starts a thorough
     * check if the report is undecided.
     */
    private void publishResult(LoadedProfile activeProfile, CheckInputs checkedInputs, State result) {
        if (!ObjectIdentity.isSame(activeProfile, loadedProfile)) {
            return;
        }
        state.set(result);
        StyleReport report = Objects.requireNonNull(result.report);
        if (!report.isDecided() && ObjectIdentity.isSame(checkedInputs, currentInputs)) {
            thoroughWorker.submit(
                    () -> new State(
                            activeProfile.profile(),
                            activeProfile
                                    .checker()
                                    .checkFrame(report.analyzedFrame()
                                            .update(
                                                    report.analyzedFrame().getSprite(),
                                                    checkedInputs.frame(),
                                                    SearchBudget.THOROUGH)),
                            ""),
                    finalState -> {
                        if (ObjectIdentity.isSame(checkedInputs, currentInputs)) {
                            latestReport.set(finalState.report);
                            state.set(finalState);
                        }
                    });
        }
    }
}
