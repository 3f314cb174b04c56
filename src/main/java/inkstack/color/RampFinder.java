package inkstack.color;

import inkstack.util.NameSuffixes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Detects ramps in a palette: chains of entries with increasing lightness and gradually changing hue and chroma. Where
 * there are pixels, use {@code SpriteRamps}, which calls this for the unused entries.
 */
public final class RampFinder {
    private static final double MIN_LIGHTNESS_STEP = 0.02;
    private static final double MAX_COST = 0.36;
    private static final double MAX_INSERTION_COST = 0.08;
    private static final double MAX_HUE_SPAN = 110;

    /** The limit for extending a ramp of the art with an unused entry that is not adjacent in the palette. */
    private static final double MAX_EXTENSION_COST = 0.2;

    /** The same limit for an adjacent entry, or for a single used color, which has no other shade. */
    private static final double MAX_LIKELY_EXTENSION_COST = 0.28;

    /** The OKLab lightness by which a palette that is sorted by another measure of brightness may be out of order. */
    private static final double MAX_SORT_ERROR = 0.12;
    /**
     * Palettes that are not sorted by lightness usually store ramps contiguously, so links between adjacent indices
     * cost less.
     */
    private static final double ADJACENT_COST_FACTOR = 0.2;

    private record Link(int darker, int lighter, double cost, boolean isAdjacent) {}

    private RampFinder() {}

    /**
     * Returns uniquely named ramps of at least two steps, in palette order, built from the opaque entries that are not
     * in {@code existingRamps}.
     *
     * @param transparentIndex an index to exclude; negative for none
     * @param artChains disjoint chains of the entries that the art uses, darkest first, from which the ramps grow. Two
     *     of them are joined only through unused entries that are adjacent in the palette.
     * @param getPixelCount the weight of a palette index in the choice of its ramp's name
     */
    public static List<Ramp> findRamps(
            Palette palette,
            int transparentIndex,
            List<Ramp> existingRamps,
            List<List<Integer>> artChains,
            IntToLongFunction getPixelCount) {
        OkLab[] colors = Arrays.stream(palette.toArray()).mapToObj(OkLab::of).toArray(OkLab[]::new);
        RampLookup existingLookup = new RampLookup(existingRamps);
        List<Integer> unassignedIndices = palette.getVisibleIndices(transparentIndex).stream()
                .filter(index -> Argb.isOpaque(palette.get(index))
                        && existingLookup.findRamp(index).isEmpty())
                .toList();
        Map<Integer, List<Integer>> chains = new TreeMap<>();
        unassignedIndices.forEach(index -> chains.put(index, List.of(index)));
        BitSet usedIndices = new BitSet();
        artChains.forEach(chain -> chain.forEach(usedIndices::set));
        SkinTones skinTones = new SkinTones(colors);
        for (List<Integer> artChain : artChains) {
            List<Integer> filledChain = insertSkippedEntries(
                    artChain,
                    colors,
                    index -> !usedIndices.get(index)
                            && chains.getOrDefault(index, List.of()).size() == 1);
            List<Integer> chain = skinTones.allowsRamp(filledChain) ? filledChain : artChain;
            chain.forEach(index -> chains.put(index, chain));
        }
        for (Link link : findLinks(unassignedIndices, colors, usedIndices)) {
            List<Integer> darkerChain = chains.getOrDefault(link.darker(), List.of());
            List<Integer> lighterChain = chains.getOrDefault(link.lighter(), List.of());
            if (darkerChain.indexOf(link.darker()) == darkerChain.size() - 1
                    && lighterChain.indexOf(link.lighter()) == 0) {
                List<Integer> mergedChain = Stream.concat(darkerChain.stream(), lighterChain.stream())
                        .toList();
                long darkerUsedCount =
                        darkerChain.stream().filter(usedIndices::get).count();
                long lighterUsedCount =
                        lighterChain.stream().filter(usedIndices::get).count();
                long usedCount = darkerUsedCount + lighterUsedCount;
                double maxCost = link.isAdjacent() || usedCount == 1 ? MAX_LIKELY_EXTENSION_COST : MAX_EXTENSION_COST;
                boolean fitsArt = usedCount == 0
                        || ((link.isAdjacent() || darkerUsedCount * lighterUsedCount == 0)
                                && computeLinkCost(colors[link.darker()], colors[link.lighter()]) <= maxCost
                                && skinTones.allowsRamp(mergedChain));
                if (fitsArt && computeHueSpan(mergedChain, colors) <= MAX_HUE_SPAN) {
                    mergedChain.forEach(index -> chains.put(index, mergedChain));
                }
            }
        }
        for (int index : unassignedIndices) {
            if (!usedIndices.get(index) && chains.getOrDefault(index, List.of()).size() == 1) {
                insertIntoBestChain(index, chains, colors, usedIndices);
            }
        }
        List<String> names =
                new ArrayList<>(existingRamps.stream().map(Ramp::name).toList());
        List<Ramp> ramps = new ArrayList<>();
        for (List<Integer> chain : new LinkedHashSet<>(chains.values())) {
            if (chain.size() > 1) {
                String name = NameSuffixes.makeUnique(chooseName(chain, palette, getPixelCount), names);
                names.add(name);
                ramps.add(new Ramp(name, chain));
            }
        }
        return ramps;
    }

    /** Returns the color name that covers the most pixels of {@code chain}. The middle step's name wins a tie. */
    private static String chooseName(List<Integer> chain, Palette palette, IntToLongFunction getPixelCount) {
        Map<String, Long> pixelCounts = new LinkedHashMap<>();
        pixelCounts.put(ColorNames.of(palette.get(chain.get(chain.size() / 2))), 0L);
        for (int index : chain) {
            pixelCounts.merge(ColorNames.of(palette.get(index)), getPixelCount.applyAsLong(index), Long::sum);
        }
        return Collections.max(pixelCounts.entrySet(), Map.Entry.comparingByValue())
                .getKey();
    }

    /**
     * Inserts an unlinked entry between the two consecutive steps where it adds the least cost, if that cost is below
     * the limit. Chains with {@code usedIndices} are skipped.
     */
    private static void insertIntoBestChain(
            int index, Map<Integer, List<Integer>> chains, OkLab[] colors, BitSet usedIndices) {
        List<Integer> bestChain = new ArrayList<>();
        double minCost = MAX_INSERTION_COST;
        for (List<Integer> chain : new LinkedHashSet<>(chains.values())) {
            if (chain.stream().anyMatch(usedIndices::get)) {
                continue;
            }
            for (int step = 1; step < chain.size(); step++) {
                OkLab darkerColor = colors[chain.get(step - 1)];
                OkLab lighterColor = colors[chain.get(step)];
                double insertionCost = computeLinkCost(darkerColor, colors[index])
                        + computeLinkCost(colors[index], lighterColor)
                        - computeLinkCost(darkerColor, lighterColor);
                if (insertionCost < minCost
                        && isLighterStep(darkerColor, colors[index])
                        && isLighterStep(colors[index], lighterColor)) {
                    minCost = insertionCost;
                    bestChain = new ArrayList<>(chain);
                    bestChain.add(step, index);
                }
            }
        }
        for (int memberIndex : bestChain) {
            chains.put(memberIndex, bestChain);
        }
    }

    private static boolean isLighterStep(OkLab darker, OkLab lighter) {
        return lighter.l() - darker.l() >= MIN_LIGHTNESS_STEP;
    }

    /**
     * Returns how much of a palette is stored ramp by ramp, from 0 to 1, judged by the fraction of adjacent entries that
     * could be consecutive steps.
     */
    public static double measureRampOrder(OkLab[] colors) {
        int ascendingCount = 0;
        int descendingCount = 0;
        double maxDrop = 0;
        double maxRise = 0;
        for (int index = 1; index < colors.length; index++) {
            ascendingCount += isPlausibleStep(colors[index - 1], colors[index]) ? 1 : 0;
            descendingCount += isPlausibleStep(colors[index], colors[index - 1]) ? 1 : 0;
            // Entry 0 is usually the transparent one, whose color is arbitrary.
            double lightnessDelta = index == 1 ? 0 : colors[index].l() - colors[index - 1].l();
            maxDrop = Math.max(maxDrop, -lightnessDelta);
            maxRise = Math.max(maxRise, lightnessDelta);
        }
        double pairCount = Math.max(1, colors.length - 1);
        // In a palette that is sorted by lightness, adjacency says nothing about materials.
        return Math.min(maxDrop, maxRise) < MAX_SORT_ERROR
                ? 0
                : Math.clamp(2.5 * Math.max(ascendingCount, descendingCount) / pairCount - 0.5, 0, 1);
    }

    /** Inserts between two steps the entries that the palette stores between them, if all are available and form a ramp. */
    private static List<Integer> insertSkippedEntries(List<Integer> chain, OkLab[] colors, IntPredicate isAvailable) {
        List<Integer> result = new ArrayList<>(List.of(chain.getFirst()));
        for (int lighter : chain.subList(1, chain.size())) {
            int darker = result.getLast();
            int direction = Integer.signum(lighter - darker);
            List<Integer> skippedIndices = IntStream.iterate(
                            darker + direction, index -> index != lighter, index -> index + direction)
                    .boxed()
                    .toList();
            if (skippedIndices.stream()
                    .allMatch(index -> isAvailable.test(index)
                            && isPlausibleStep(colors[index - direction], colors[index])
                            && isPlausibleStep(colors[index], colors[index + direction]))) {
                result.addAll(skippedIndices);
            }
            result.add(lighter);
        }
        return result;
    }

    private static boolean isPlausibleStep(OkLab darker, OkLab lighter) {
        return isLighterStep(darker, lighter) && computeLinkCost(darker, lighter) <= MAX_COST;
    }

    /** A gray has no hue to differ in, so the link cost misses this pair. Near-black and near-white may end any ramp. */
    private static boolean isGrayBesideSaturated(OkLab gray, OkLab saturated) {
        return gray.getChroma() < 0.04 && gray.l() > 0.3 && gray.l() < 0.85 && saturated.getChroma() > 0.09;
    }

    /** Returns the links that have an unused entry, cheapest first. */
    private static List<Link> findLinks(List<Integer> indices, OkLab[] colors, BitSet usedIndices) {
        boolean sortedByLightness = IntStream.range(1, indices.size())
                .allMatch(position -> colors[indices.get(position - 1)].l() <= colors[indices.get(position)].l());
        boolean usesOrder = !sortedByLightness && (usedIndices.isEmpty() || measureRampOrder(colors) > 0);
        List<Link> links = new ArrayList<>();
        for (int darker : indices) {
            for (int lighter : indices) {
                if (!(usedIndices.get(darker) && usedIndices.get(lighter))
                        && isPlausibleStep(colors[darker], colors[lighter])
                        && !isGrayBesideSaturated(colors[darker], colors[lighter])
                        && !isGrayBesideSaturated(colors[lighter], colors[darker])) {
                    double cost = computeLinkCost(colors[darker], colors[lighter]);
                    boolean isAdjacent = usesOrder && Math.abs(darker - lighter) == 1;
                    links.add(new Link(darker, lighter, isAdjacent ? cost * ADJACENT_COST_FACTOR : cost, isAdjacent));
                }
            }
        }
        links.sort(Comparator.comparingDouble(Link::cost));
        return links;
    }

    /** Weights lightness differences least, chroma differences more, and hue differences most. */
    private static double computeLinkCost(OkLab darker, OkLab lighter) {
        double lightnessDelta = lighter.l() - darker.l();
        double chromaDelta = Math.abs(lighter.getChroma() - darker.getChroma());
        double hueDelta = Math.sqrt(Math.max(
                0, darker.distanceSquared(lighter) - lightnessDelta * lightnessDelta - chromaDelta * chromaDelta));
        return 0.7 * lightnessDelta + 0.8 * chromaDelta + 2.5 * hueDelta + 3 * Math.max(0, hueDelta - lightnessDelta);
    }

    private static double computeHueSpan(List<Integer> chain, OkLab[] colors) {
        double[] hues = chain.stream()
                .map(index -> colors[index])
                .filter(color -> color.getChroma() > 0.05)
                .mapToDouble(OkLab::getHue)
                .toArray();
        return Arrays.stream(hues)
                .map(hue -> Math.abs(OkLab.computeHueDifference(hues[0], hue)))
                .max()
                .orElse(0);
    }
}
