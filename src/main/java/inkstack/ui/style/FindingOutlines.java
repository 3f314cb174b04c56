package inkstack.ui.style;

import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.style.ProfileSchema;
import inkstack.style.RuleKind;
import inkstack.style.Severity;
import inkstack.style.StyleFinding;
import inkstack.style.StyleProfile;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The outlines of findings on the canvas, as edges between pixels. Computed on a worker thread. */
record FindingOutlines(List<Edge> edges) {
    static final FindingOutlines NONE = new FindingOutlines(List.of());

    /** Once there are this many edges, further findings are outlined by their bounding boxes. */
    static final int MAX_EDGE_COUNT = 12_000;
    /**
     * A finding about a color's use in general gets a bounding box from this pixel count, because its exact outline
     * would obscure the sprite.
     */
    private static final int WIDESPREAD_PIXEL_COUNT = 64;

    /** A finding with more pixels gets a bounding box without computing its mask, which is created lazily. */
    private static final int MAX_OUTLINED_PIXELS = 1 << 16;

    /** A line segment along pixel borders. {@code span} has zero width or zero height. */
    record Edge(Rect span, Severity severity) {
        boolean intersects(Rect area) {
            return span.x() <= area.getRight()
                    && span.getRight() >= area.x()
                    && span.y() <= area.getBottom()
                    && span.getBottom() >= area.y();
        }
    }

    static FindingOutlines of(List<StyleFinding> findings, StyleProfile profile) {
        List<Edge> edges = new ArrayList<>();
        for (StyleFinding finding : findings) {
            if (edges.size() >= 2 * MAX_EDGE_COUNT) {
                break;
            }
            Rect area = getFindingArea(finding, profile);
            List<Rect> outline = edges.size() < MAX_EDGE_COUNT
                            && finding.getPixelCount() <= MAX_OUTLINED_PIXELS
                            && !isWidespread(finding)
                    ? computeOutline(finding.getPixels())
                    : List.of();
            boolean useExactOutline = !outline.isEmpty() && edges.size() + outline.size() < MAX_EDGE_COUNT;
            Consumer<Rect> addEdge = span -> edges.add(new Edge(span, finding.getSeverity()));
            if (useExactOutline) {
                outline.forEach(addEdge);
            }
            if (!useExactOutline || !area.equals(finding.getBounds())) {
                computeBoxEdges(area).forEach(addEdge);
            }
        }
        return new FindingOutlines(edges);
    }

    /**
     * Returns the bounds of the edges that differ from {@code previous}. The common prefix and suffix are skipped,
     * because a stroke leaves most findings unchanged and in order.
     */
    Rect computeDirtyRegion(FindingOutlines previous) {
        List<Edge> previousEdges = previous.edges;
        int minSize = Math.min(edges.size(), previousEdges.size());
        int prefixLength = 0;
        while (prefixLength < minSize && edges.get(prefixLength).equals(previousEdges.get(prefixLength))) {
            prefixLength++;
        }
        int suffixLength = 0;
        while (prefixLength + suffixLength < minSize
                && edges.get(edges.size() - 1 - suffixLength)
                        .equals(previousEdges.get(previousEdges.size() - 1 - suffixLength))) {
            suffixLength++;
        }
        return Stream.concat(
                        edges.subList(prefixLength, edges.size() - suffixLength).stream(),
                        previousEdges.subList(prefixLength, previousEdges.size() - suffixLength).stream())
                .map(edge -> edge.span().grow(1))
                .reduce(Rect.EMPTY, Rect::union);
    }

    /**
     * Returns the area of {@code finding}: its bounds, extended to the attribute cell for rules that apply per cell.
     */
    static Rect getFindingArea(StyleFinding finding, StyleProfile profile) {
        Rect bounds = finding.getBounds();
        if (finding.rule() != RuleKind.CELL_COLORS
                && finding.rule() != RuleKind.SPRITE_COLORS
                && finding.rule() != RuleKind.SUB_PALETTES) {
            return bounds;
        }
        Rect cell = profile.get(ProfileSchema.CELL_SIZE);
        return bounds.union(
                cell.translate(bounds.x() / cell.width() * cell.width(), bounds.y() / cell.height() * cell.height()));
    }

    private static boolean isWidespread(StyleFinding finding) {
        return EnumSet.of(RuleKind.MASTER_PALETTE, RuleKind.FRAME_COLORS, RuleKind.ALPHA)
                        .contains(finding.rule())
                && finding.getPixelCount() >= WIDESPREAD_PIXEL_COUNT;
    }

    private static List<Rect> computeBoxEdges(Rect area) {
        return List.of(
                new Rect(area.x(), area.y(), area.width(), 0),
                new Rect(area.x(), area.getBottom(), area.width(), 0),
                new Rect(area.x(), area.y(), 0, area.height()),
                new Rect(area.getRight(), area.y(), 0, area.height()));
    }

    static List<Rect> computeOutline(Mask pixels) {
        List<Rect> spans = new ArrayList<>();
        pixels.forEachSpan(
                (y, left, right) -> spans.addAll(List.of(new Rect(left, y, 0, 1), new Rect(right, y, 0, 1))));
        pixels.subtract(pixels.translate(0, 1))
                .forEachSpan((y, left, right) -> spans.add(new Rect(left, y, right - left, 0)));
        pixels.subtract(pixels.translate(0, -1))
                .forEachSpan((y, left, right) -> spans.add(new Rect(left, y + 1, right - left, 0)));
        return spans;
    }
}
