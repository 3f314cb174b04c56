package inkstack.export.sheet;

import inkstack.util.ParallelJobs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Packs boxes onto as few and as small pages as possible, by trying {@link BalancedRowPacker} and then
 * {@link SkylinePacker} with many page sizes and orderings. The search budget depends only on the input, so the result
 * is the same on every machine.
 */
final class RectanglePacker {
    /** The approximate number of box-to-gap comparisons allowed per page. */
    private static final long COMPARISON_BUDGET = 30_000_000;

    /** The search stops after the round in which a page reaches this occupancy. */
    private static final double TARGET_OCCUPANCY = 0.99;

    private static final int ROUND_COUNT = 12;
    private static final int MIN_WIDTH_COUNT = 2;
    private static final int MAX_WIDTH_COUNT = 96;
    private static final int ATTEMPTS_PER_WIDTH = 4;
    private static final int MAX_SWAPS = 600;
    private static final int MAX_SWAP_DISTANCE = 4;
    private static final double MAX_ASPECT = 2;
    /** Row counts within this distance of a square page's row count are tried. */
    private static final int ROW_COUNT_RADIUS = 3;

    private record PageLayout(List<PackedRectangle> placements, PixelSize size, List<List<Integer>> order) {}

    private final List<PixelSize> boxes;
    private final PackingSettings settings;
    private final int boxCount;
    private final long totalArea;
    private final List<List<List<Integer>>> orders;

    private RectanglePacker(List<Integer> boxIndices, List<PixelSize> boxes, PackingSettings settings) {
        this.boxes = boxes;
        this.settings = settings;
        boxCount = boxIndices.size();
        totalArea = boxIndices.stream()
                .mapToLong(boxIndex -> boxes.get(boxIndex).getArea())
                .sum();
        Map<PixelSize, List<Integer>> bySize = new LinkedHashMap<>();
        boxIndices.forEach(boxIndex -> bySize.computeIfAbsent(boxes.get(boxIndex), _ -> new ArrayList<>())
                .add(boxIndex));
        orders = Stream.<Comparator<PixelSize>>of(
                        Comparator.comparingInt(PixelSize::height).thenComparingInt(PixelSize::width),
                        Comparator.comparingLong(PixelSize::getArea),
                        Comparator.comparingInt(PixelSize::width).thenComparingInt(PixelSize::height))
                .map(order -> bySize.keySet().stream()
                        .sorted(order.reversed())
                        .map(size -> Objects.requireNonNull(bySize.get(size)))
                        .toList())
                .toList();
    }

    static List<List<PackedRectangle>> pack(List<PixelSize> boxes, PackingSettings settings) {
        List<List<PackedRectangle>> pages = new ArrayList<>();
        Set<Integer> remaining =
                IntStream.range(0, boxes.size()).boxed().collect(Collectors.toCollection(LinkedHashSet::new));
        while (!remaining.isEmpty()) {
            List<PackedRectangle> page = new RectanglePacker(List.copyOf(remaining), boxes, settings).packNextPage();
            page.forEach(placement -> remaining.remove(placement.boxIndex()));
            pages.add(page);
        }
        return pages;
    }

    /**
     * Packs all boxes into {@code width}, and into {@code preferredHeight} if possible. The result is wider only if a box is.
     */
    static List<PackedRectangle> packToWidth(
            List<PixelSize> boxes, PackingSettings settings, int width, int preferredHeight) {
        RectanglePacker packer =
                new RectanglePacker(IntStream.range(0, boxes.size()).boxed().toList(), boxes, settings);
        int usableWidth =
                Math.max(width, boxes.stream().mapToInt(PixelSize::width).max().orElseThrow());
        PageLayout best = null;
        for (List<List<Integer>> order : packer.orders) {
            PageLayout page = packer.tryPack(order, usableWidth, preferredHeight);
            if (page != null && (best == null || page.size.height() < best.size.height())) {
                best = page;
            }
        }
        return (best == null ? packer.findShortestPage(usableWidth).orElseThrow() : best).placements;
    }

    private List<PackedRectangle> packNextPage() {
        if (totalArea > (long) settings.getMaxExtent() * settings.getMaxExtent()) {
            return fillMaxPage();
        }
        Optional<PageLayout> rowLayout = packRows();
        Optional<PageLayout> best = rowLayout.filter(this::isFullEnough).isPresent()
                ? rowLayout
                : Stream.concat(packSkyline().stream(), rowLayout.stream()).reduce(RectanglePacker::selectSmaller);
        return best.map(PageLayout::placements).orElseGet(this::fillMaxPage);
    }

    private Optional<PageLayout> packRows() {
        List<Integer> tallestFirst =
                orders.getFirst().stream().flatMap(List::stream).toList();
        double squareRowCount =
                tallestFirst.stream().mapToLong(box -> boxes.get(box).width()).sum() / Math.sqrt((double) totalArea);
        int minRowCount =
                (int) Math.ceil(Math.max(squareRowCount / Math.sqrt(MAX_ASPECT), squareRowCount - ROW_COUNT_RADIUS));
        int maxRowCount = (int) Math.min(squareRowCount * Math.sqrt(MAX_ASPECT), squareRowCount + ROW_COUNT_RADIUS);
        PageLayout best = null;
        for (int rowCount = minRowCount; rowCount <= maxRowCount && (best == null || !isFullEnough(best)); rowCount++) {
            List<List<PackedRectangle>> pages = ShelfPacker.pack(
                    BalancedRowPacker.partition(tallestFirst, boxes, rowCount), boxes, settings.getMaxExtent());
            if (pages.size() == 1) {
                PageLayout page = createLayout(pages.getFirst(), orders.getFirst());
                best = best == null ? page : selectSmaller(best, page);
            }
        }
        return Optional.ofNullable(best);
    }

    private Optional<PageLayout> packSkyline() {
        int[] widths = computeCandidateWidths();
        Optional<PageLayout> best = Optional.empty();
        for (int round = 0;
                round < ROUND_COUNT && best.filter(this::isFullEnough).isEmpty();
                round++) {
            int offset = round;
            Stream<PageLayout> candidates = ParallelJobs.streamElements(IntStream.range(0, widths.length)
                            .filter(i -> i % ROUND_COUNT == offset)
                            .boxed()
                            .toList())
                    .map(i -> findShortestPage(widths[i]))
                    .flatMap(Optional::stream);
            best = Stream.concat(best.stream(), candidates.toList().stream()).reduce(RectanglePacker::selectSmaller);
        }
        return best.map(this::reduceHeight);
    }

    /**
     * Local search: swaps nearby boxes in the ordering, keeping each swap that packs at least as much area into a page
     * one pixel shorter.
     */
    private PageLayout reduceHeight(PageLayout start) {
        PageLayout best = start;
        PixelSize usedSize = PackedRectangle.computeUsedSize(start.placements, boxes);
        int height = usedSize.height() - 1;
        List<List<Integer>> order = new ArrayList<>(start.order);
        Random random = new Random(0);
        long maxPackedArea = 0;
        for (long swaps = Math.min(MAX_SWAPS, COMPARISON_BUDGET / estimateAttemptCost());
                swaps > 0
                        && order.size() > 1
                        && !settings.powerOfTwo()
                        && !isFullEnough(best)
                        && totalArea <= (long) usedSize.width() * height;
                swaps--) {
            int first = random.nextInt(order.size());
            int second = Math.min(order.size() - 1, first + 1 + random.nextInt(MAX_SWAP_DISTANCE));
            Collections.swap(order, first, second);
            List<PackedRectangle> placements = SkylinePacker.pack(order, boxes, usedSize.width(), height);
            if (placements.size() == boxCount) {
                best = createLayout(placements, order);
                height = PackedRectangle.computeUsedSize(placements, boxes).height() - 1;
                maxPackedArea = 0;
            } else if (sumAreas(placements) >= maxPackedArea) {
                maxPackedArea = sumAreas(placements);
            } else {
                Collections.swap(order, first, second);
            }
        }
        return best;
    }

    private boolean isFullEnough(PageLayout page) {
        return totalArea >= TARGET_OCCUPANCY * page.size.getArea();
    }

    private long estimateAttemptCost() {
        return (long) boxCount * orders.getFirst().size() / 2 + 100L * boxCount;
    }

    private long sumAreas(List<PackedRectangle> placements) {
        long sum = 0;
        for (PackedRectangle placement : placements) {
            sum += boxes.get(placement.boxIndex()).getArea();
        }
        return sum;
    }

    private List<PackedRectangle> fillMaxPage() {
        return orders.stream()
                .map(order -> SkylinePacker.pack(order, boxes, settings.getMaxExtent(), settings.getMaxExtent()))
                .max(Comparator.comparingLong(this::sumAreas))
                .orElseThrow();
    }

    private int[] computeCandidateWidths() {
        int maxBoxWidth = boxes.get(orders.get(2).getFirst().getFirst()).width();
        int maxBoxHeight = boxes.get(orders.getFirst().getFirst().getFirst()).height();

        int widthCount = Math.clamp(
                COMPARISON_BUDGET / (estimateAttemptCost() * (orders.size() + ATTEMPTS_PER_WIDTH)),
                MIN_WIDTH_COUNT,
                MAX_WIDTH_COUNT);
        double squareWidth = Math.min(Math.sqrt((double) totalArea), (double) totalArea / maxBoxHeight);
        IntStream candidateWidths = IntStream.range(0, widthCount).map(step ->
                (int) (squareWidth * Math.pow(MAX_ASPECT, (step + 0.5) / widthCount - 0.4)));
        if (settings.powerOfTwo()) {
            candidateWidths = candidateWidths
                    .map(settings::computePageSide)
                    .flatMap(side -> IntStream.of(side, side / 2))
                    .map(settings::computeExtent);
        }
        IntStream fullWidth =
                settings.maxSize() > 0 && totalArea > (long) settings.getMaxExtent() * settings.getMaxExtent() / 2
                        ? IntStream.of(settings.getMaxExtent())
                        : IntStream.empty();
        return IntStream.concat(candidateWidths, fullWidth)
                .map(width -> Math.min(settings.getMaxExtent(), Math.max(maxBoxWidth, width)))
                .distinct()
                .toArray();
    }

    /**
     * Binary-searches the height for one width. A height limit forces the last boxes into gaps instead of extending the
     * page.
     */
    private Optional<PageLayout> findShortestPage(int width) {
        PageLayout best = null;

        for (List<List<Integer>> order : orders) {
            PageLayout page = tryPack(order, width, settings.getMaxExtent());
            if (page != null && (best == null || page.size.getArea() < best.size.getArea())) {
                best = page;
            }
        }
        if (best == null) {
            return Optional.empty();
        }
        int failedHeight = (int) ((totalArea - 1) / width);
        int feasibleHeight =
                PackedRectangle.computeUsedSize(best.placements, boxes).height();
        for (int i = 0; i < ATTEMPTS_PER_WIDTH && feasibleHeight - failedHeight > 1; i++) {
            int height = (failedHeight + feasibleHeight + 1) / 2;
            PageLayout page = tryPack(best.order, width, height);
            if (page == null) {
                failedHeight = height;
            } else {
                feasibleHeight = height;
                best = selectSmaller(best, page);
            }
        }
        return Optional.of(best);
    }

    private @Nullable PageLayout tryPack(List<List<Integer>> order, int width, int height) {
        List<PackedRectangle> placements = SkylinePacker.pack(order, boxes, width, height);
        return placements.size() < boxCount ? null : createLayout(placements, order);
    }

    private PageLayout createLayout(List<PackedRectangle> placements, List<List<Integer>> order) {
        return new PageLayout(
                placements, settings.computePageSize(PackedRectangle.computeUsedSize(placements, boxes)), order);
    }

    /** Returns the layout with the smaller area, breaking ties by the longer side. */
    private static PageLayout selectSmaller(PageLayout first, PageLayout second) {
        long difference = second.size.getArea() - first.size.getArea();
        boolean isMoreSquare =
                Math.max(second.size.width(), second.size.height()) < Math.max(first.size.width(), first.size.height());
        return difference < 0 || (difference == 0 && isMoreSquare) ? second : first;
    }
}
