package inkstack.ui.style;

import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.style.StyleOperations;
import inkstack.raster.Rect;
import inkstack.style.StyleChecker;
import inkstack.style.StyleFinding;
import inkstack.style.StyleReport;
import inkstack.style.rule.SearchBudget;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Workbench;
import inkstack.util.ObjectIdentity;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** The operations on style findings: navigating to one, previewing and applying its fix, and dismissing it. */
final class FindingActions {
    /** An area of the sprite and its image after a fix. */
    record FixPreview(Rect area, BufferedImage image) {}

    private final Workbench workbench;
    private final Editor editor;
    private final ObservableProperty<StyleMonitor.State> state;
    private final CoalescingExecutor previewWorker;
    private final ObservableProperty<Optional<String>> selectedKey = new ObservableProperty<>(Optional.empty());
    private final ObservableProperty<Optional<FixPreview>> preview = new ObservableProperty<>(Optional.empty());
    private final ObservableProperty<Optional<Integer>> hoveredSubPalette = new ObservableProperty<>(Optional.empty());
    private List<StyleFinding> previewedFindings = List.of();

    FindingActions(Workbench workbench, ObservableProperty<StyleMonitor.State> state) {
        this.workbench = workbench;
        this.state = state;
        editor = workbench.getEditor();
        previewWorker = editor.createCoalescingExecutor("Fix preview");
        state.onChange(this::clearPreview);
    }

    ObservableProperty<Optional<String>> getSelectedKey() {
        return selectedKey;
    }

    ObservableProperty<Optional<FixPreview>> getPreview() {
        return preview;
    }

    /** Returns the index of the sub-palette whose cells the canvas marks. */
    ObservableProperty<Optional<Integer>> getHoveredSubPalette() {
        return hoveredSubPalette;
    }

    Optional<StyleFinding> getSelectedFinding() {
        return selectedKey
                .get()
                .flatMap(key -> state.get().getFindings().stream()
                        .filter(finding -> finding.getKey().equals(key))
                        .findFirst());
    }

    void goToFinding(StyleFinding finding) {
        selectedKey.set(Optional.of(finding.getKey()));
        workbench
                .getCanvas()
                .zoomTo(FindingOutlines.getFindingArea(finding, Objects.requireNonNull(state.get().profile)));
        editor.getStatus()
                .showMessage(finding.getMessage() + ". " + finding.rule().getDescription());
    }

    /** Navigates to the next finding in the frame or, after the last one, to the next frame that has a finding. */
    void goToNextFinding(EditorDocument document) {
        List<StyleFinding> findings = state.get().getFindings();
        int nextIndex = getSelectedFinding().map(findings::indexOf).orElse(-1) + 1;
        if (nextIndex < findings.size()) {
            goToFinding(findings.get(nextIndex));
            return;
        }
        Sprite sprite = document.getSprite();
        int startFrame = document.getSnapshot().frame();
        StyleChecker checker = new StyleChecker(Objects.requireNonNull(state.get().profile));
        editor.getTasks()
                .submitJob(
                        "Checking frames",
                        progress -> IntStream.rangeClosed(1, sprite.getFrameCount())
                                .mapToObj(frameOffset -> {
                                    progress.accept((double) frameOffset / sprite.getFrameCount());
                                    return checker.checkFrame(
                                                    sprite,
                                                    (startFrame + frameOffset) % sprite.getFrameCount(),
                                                    SearchBudget.THOROUGH)
                                            .findings();
                                })
                                .flatMap(List::stream)
                                .findFirst(),
                        nextFinding -> {
                            if (nextFinding.isEmpty()) {
                                editor.getStatus().showMessage("No findings in any frame");
                            } else if (document.equals(editor.getDocument()) && state.get().profile != null) {
                                document.selectCel(
                                        document.getSnapshot().layerId(),
                                        nextFinding.get().frame());
                                goToFinding(nextFinding.get());
                            }
                        });
    }

    private void clearPreview() {
        previewedFindings = List.of();
        preview.set(Optional.empty());
    }

    /** Previews the fixes of {@code findings} on the canvas. An empty list ends the preview. */
    void previewFixes(EditorDocument document, List<StyleFinding> findings) {
        clearPreview();
        previewedFindings = findings;
        StyleReport report = state.get().report;
        if (findings.isEmpty() || report == null) {
            return;
        }
        Rect visibleArea = document.getViewport().get().getVisibleArea();
        previewWorker.submit(() -> renderPreview(report, findings, visibleArea), renderedPreview -> {
            if (ObjectIdentity.isSame(previewedFindings, findings)) {
                preview.set(renderedPreview);
            }
        });
    }

    private static Optional<FixPreview> renderPreview(
            StyleReport report, List<StyleFinding> findings, Rect visibleArea) {
        try {
            Sprite fixedSprite = report.applyFixes(findings);
            Composition composition =
                    Composition.of(fixedSprite, report.analyzedFrame().getFrameIndex());
            Rect area = visibleArea.intersect(fixedSprite.getBounds());
            return area.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new FixPreview(
                            area,
                            PixelArtGraphics.toBufferedImage(composition.renderArgb(composition.getPalette(), area))));
        } catch (InvalidRequestException exception) {
            // The fix is not applicable, so there is no preview. Applying it reports the reason.
            return Optional.empty();
        }
    }

    void applyFixes(EditorDocument document, List<StyleFinding> findings) {
        String undoLabel = findings.size() == 1
                ? Objects.requireNonNull(findings.getFirst().violation().fix()).label()
                : "Fix " + findings.getFirst().rule().getTitle().toLowerCase(Locale.ROOT);
        OperationRunner.run(
                editor,
                document,
                StyleOperations.withFindings(StyleOperations.FIX_FINDINGS, findings)
                        .withUndoLabel(undoLabel));
    }

    void dismissFindings(EditorDocument document, List<StyleFinding> findings) {
        OperationRunner.run(editor, document, StyleOperations.withFindings(StyleOperations.DISMISS_ADVICE, findings));
    }
}
