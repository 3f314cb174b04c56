package inkstack.style.advisory;

import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.EdgeBitmasks;
import inkstack.style.rule.PixelFixBuilder;
import inkstack.style.rule.RuleViolation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The consecutive pixel runs of a line or edge that steps monotonically in one direction.
 *
 * @param centerIndex the index in {@code runs} of the run that tracing started from
 */
record EdgeRunSequence(OrientedEdgeImage view, List<Run> runs, int centerIndex) {
    /** A longer run is a straight edge, not a step. */
    static final int MAX_RUN_LENGTH = 12;

    /** The pixels of row {@code v} from {@code start} up to, not including, {@code end}. */
    record Run(int start, int end, int v) {
        int getLength() {
            return end - start;
        }
    }

    /** The kind of edge to trace. */
    enum EdgeKind {
        /** Opaque pixels below transparent ones. */
        SILHOUETTE,
        /** A line of one color, one pixel thick. */
        LINE;

        boolean matches(OrientedEdgeImage view, int colorId, int u, int v) {
            int pixelId = view.getColorId(u, v);
            return this == SILHOUETTE
                    ? pixelId != AnalyzedFrame.TRANSPARENT && view.getColorId(u, v - 1) == AnalyzedFrame.TRANSPARENT
                    : pixelId == colorId
                            && view.getColorId(u, v - 1) != colorId
                            && view.getColorId(u, v + 1) != colorId;
        }
    }

    /**
     * A prefilter on the lengths of a run and its two neighbors, which avoids tracing the rest. Never called for three
     * runs of length 1.
     */
    @FunctionalInterface
    interface RunFilter {
        boolean test(int previousLength, int length, int nextLength);
    }

    /** Returns the maximum distance in pixels from the start of the center run to any pixel of a sequence. */
    static int computeRadius(int runsEachSide) {
        return (runsEachSide + 1) * (MAX_RUN_LENGTH + 1) + 1;
    }

    /** Traces a sequence around each run that starts in {@code block} and has a neighbor on both sides. */
    static List<EdgeRunSequence> traceAll(
            AnalyzedFrame frame,
            EdgeBitmasks edgeMasks,
            Rect block,
            EdgeKind edgeKind,
            int runsEachSide,
            RunFilter filter) {
        List<EdgeRunSequence> sequences = new ArrayList<>();
        StepStartScanner scanner = new StepStartScanner(edgeMasks, edgeKind, block);
        for (OrientedEdgeImage view :
                OrientedEdgeImage.createAll(frame).subList(0, edgeKind == EdgeKind.LINE ? 2 : 4)) {
            scanner.forEachStepStart(
                    view,
                    (x, y) -> new Tracer(view, edgeKind, frame.getColorId(x, y))
                            .trace(view.toU(x, y), view.toV(x, y), runsEachSide, filter)
                            .ifPresent(sequences::add));
        }
        return sequences;
    }

    /**
     * Returns the violations of the lines and silhouettes in {@code block}. A run that belongs to both is reported
     * once.
     */
    static List<RuleViolation> findViolations(
            AnalyzedFrame frame,
            EdgeBitmasks edgeMasks,
            Rect block,
            int runsEachSide,
            RunFilter filter,
            BiPredicate<EdgeRunSequence, EdgeKind> isViolation,
            Function<EdgeRunSequence, RuleViolation> violationFactory) {
        Map<String, RuleViolation> violations = new LinkedHashMap<>();
        for (EdgeKind edgeKind : EdgeKind.values()) {
            traceAll(frame, edgeMasks, block, edgeKind, runsEachSide, filter).stream()
                    .filter(sequence -> isViolation.test(sequence, edgeKind))
                    .map(violationFactory)
                    .forEach(violation -> violations.putIfAbsent(violation.getSubject(), violation));
        }
        return List.copyOf(violations.values());
    }

    /** Returns the length of the run at {@code offset} from the center; 0 if there is none. */
    int getRunLength(int offset) {
        return centerIndex + offset >= 0 && centerIndex + offset < runs.size()
                ? getRun(offset).getLength()
                : 0;
    }

    /** Returns this sequence limited to {@code runsEachSide} runs on each side of the center. */
    EdgeRunSequence truncate(int runsEachSide) {
        int firstIndex = Math.max(0, centerIndex - runsEachSide);
        return new EdgeRunSequence(
                view,
                runs.subList(firstIndex, Math.min(runs.size(), centerIndex + runsEachSide + 1)),
                centerIndex - firstIndex);
    }

    Run getRun(int offset) {
        return runs.get(centerIndex + offset);
    }

    int getColorId() {
        return view.getColorId(getRun(0).start(), getRun(0).v());
    }

    List<Point> getPoints(Run run) {
        return IntStream.range(run.start(), run.end())
                .mapToObj(u -> view.toPoint(u, run.v()))
                .toList();
    }

    /** Returns the color ids {@code depth} pixels below the runs, or above them if negative. */
    Set<Integer> getColorIdsAtDepth(int depth) {
        return runs.stream()
                .flatMap(run ->
                        IntStream.range(run.start(), run.end()).mapToObj(u -> view.getColorId(u, run.v() + depth)))
                .collect(Collectors.toSet());
    }

    /** Formats the run lengths in artists' notation, such as 3-1-3. */
    String formatLengths() {
        return runs.stream().map(run -> String.valueOf(run.getLength())).collect(Collectors.joining("-"));
    }

    /**
     * Moves the steps so that run {@code i} ends {@code runEnds.applyAsInt(i)} pixels from the start. The endpoints do
     * not move.
     */
    void redrawSteps(IntUnaryOperator runEnds, PixelFixBuilder fixBuilder) {
        int start = runs.getFirst().start();
        int targetRun = 0;
        for (Run run : runs) {
            for (int u = run.start(); u < run.end(); u++) {
                while (targetRun < runs.size() - 1 && u - start >= runEnds.applyAsInt(targetRun)) {
                    targetRun++;
                }
                int targetV = runs.get(targetRun).v();
                for (int v = Math.min(targetV, run.v()); v <= Math.max(targetV, run.v()); v++) {
                    fixBuilder.setPixel(view.toPoint(u, v), view.getColorId(u, run.v() + Integer.signum(v - targetV)));
                }
            }
        }
    }

    private record Tracer(OrientedEdgeImage view, EdgeKind edgeKind, int colorId) {
        Optional<EdgeRunSequence> trace(int u, int v, int runsEachSide, RunFilter filter) {
            int length = measureRun(u, v, 1);
            for (int dv = -1; length > 0 && dv <= 1; dv += 2) {
                int previousLength = measureRun(u - 1, v - dv, -1);
                int nextLength = previousLength == 0 ? 0 : measureRun(u + length, v + dv, 1);
                if (nextLength > 0) {
                    return filter.test(previousLength, length, nextLength)
                            ? Optional.of(traceAround(new Run(u, u + length, v), dv, runsEachSide))
                            : Optional.empty();
                }
            }
            return Optional.empty();
        }

        private EdgeRunSequence traceAround(Run centerRun, int dv, int runsEachSide) {
            List<Run> runs = traceRuns(centerRun, -1, -dv, runsEachSide);
            int startIndex = runs.size();
            Collections.reverse(runs);
            runs.add(centerRun);
            runs.addAll(traceRuns(centerRun, 1, dv, runsEachSide));
            return new EdgeRunSequence(view, runs, startIndex);
        }

        private List<Run> traceRuns(Run startRun, int direction, int dv, int maxRuns) {
            List<Run> runs = new ArrayList<>();
            for (Run run = startRun; runs.size() < maxRuns; ) {
                int u = direction > 0 ? run.end() : run.start() - 1;
                int v = run.v() + dv;
                int length = measureRun(u, v, direction);
                if (length == 0) {
                    break;
                }
                run = direction > 0 ? new Run(u, u + length, v) : new Run(u - length + 1, u + 1, v);
                runs.add(run);
            }
            return runs;
        }

        /**
         * Returns the length of the run that starts at {@code u} and extends in {@code direction}; 0 if there is none.
         */
        private int measureRun(int u, int v, int direction) {
            int length = 0;
            while (length <= MAX_RUN_LENGTH && edgeKind.matches(view, colorId, u + direction * length, v)) {
                length++;
            }
            return length == 0 || length > MAX_RUN_LENGTH || edgeKind.matches(view, colorId, u - direction, v)
                    ? 0
                    : length;
        }
    }
}
