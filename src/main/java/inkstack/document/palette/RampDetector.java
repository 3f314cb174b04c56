package inkstack.document.palette;

import inkstack.color.Argb;
import inkstack.color.OkLab;
import inkstack.color.Ramp;
import inkstack.color.RampFinder;
import inkstack.color.SkinTones;
import inkstack.document.Sprite;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Detects ramps among the entries of a sprite that are in no named ramp. Used colors are clustered by
 * {@link ShadingLinks}; {@link RampFinder} adds the unused ones; and the outline and the highlight are then shared
 * with the ramps that they shade.
 */
final class RampDetector {
    private static final double MAX_OUTLINE_LIGHTNESS = 0.3;
    private static final double MAX_OUTLINE_STEP = 0.3;
    private static final double MIN_HIGHLIGHT_LIGHTNESS = 0.9;
    private static final double MAX_HIGHLIGHT_CHROMA = 0.06;

    /** The fraction of a highlight's border that a ramp's lightest step must have for the ramp to share it. */
    private static final double MIN_HIGHLIGHT_CONTACT = 0.15;

    /** Added to each step's log-odds while merging, so that improbable steps also compete for their colors. */
    private static final double MERGE_BONUS = 5;

    /** The log-odds from which a pair is probable. Positive, since a wrong step is worse than a missing one. */
    private static final double MIN_STEP_SCORE = 0.5;

    /** The log-odds below which a step is removed even if a probable pair spans it. */
    private static final double MIN_SPANNED_SCORE = -1.5;

    /** A candidate union of the chains at two positions of the chain list. */
    private record Merge(int first, int second, double gain) {}

    private final Sprite sprite;
    private final OkLab[] colors;
    private final ColorAdjacency adjacency;
    private final SkinTones skinTones;
    private final BitSet cycledIndices = new BitSet();

    /** The opaque, used entries that are in no named ramp, darkest first. */
    private final List<Integer> indices;

    private final int outlineIndex;
    private final ShadingLinks links;

    RampDetector(Sprite sprite, ColorAdjacency adjacency) {
        this.sprite = sprite;
        this.adjacency = adjacency;
        colors = Arrays.stream(sprite.palette().toArray()).mapToObj(OkLab::of).toArray(OkLab[]::new);
        skinTones = new SkinTones(colors);
        sprite.colorScheme().cycles().forEach(cycle -> cycle.indices().forEach(cycledIndices::set));
        BitSet namedIndices = new BitSet();
        sprite.colorScheme().ramps().forEach(ramp -> ramp.indices().forEach(namedIndices::set));
        indices = sprite.palette().getVisibleIndices(sprite.transparentIndex()).stream()
                .filter(index -> adjacency.isUsed(index)
                        && !namedIndices.get(index)
                        && Argb.isOpaque(sprite.palette().get(index)))
                .sorted(Comparator.comparingDouble(index -> colors[index].l()))
                .toList();
        outlineIndex = indices.stream()
                .filter(index -> colors[index].l() < MAX_OUTLINE_LIGHTNESS)
                .max(Comparator.comparingLong(adjacency::getBorderLength))
                .orElse(-1);
        links = new ShadingLinks(colors, indices, adjacency, outlineIndex, RampFinder.measureRampOrder(colors));
    }

    /** Returns the ramps of the used colors only. Their names are not unique. */
    List<Ramp> detectUsedRamps() {
        return clusterColors().stream()
                .filter(chain -> chain.size() > 1)
                .map(chain -> shareEnds(new Ramp("", chain)))
                .toList();
    }

    /** Returns uniquely named ramps of at least two steps, which may include unused entries. */
    List<Ramp> detectRamps() {
        return RampFinder.findRamps(
                        sprite.palette(),
                        sprite.transparentIndex(),
                        sprite.colorScheme().ramps(),
                        clusterColors(),
                        index -> index == outlineIndex ? 0 : adjacency.getPixelCount(index))
                .stream()
                .map(this::shareEnds)
                .toList();
    }

    /** Starts with a chain for each color, repeats the merge that raises the total score most, and then splits the chains at their improbable steps. */
    private List<List<Integer>> clusterColors() {
        List<List<Integer>> chains = new ArrayList<>();
        PriorityQueue<Merge> merges =
                new PriorityQueue<>(Comparator.comparingDouble(Merge::gain).reversed());
        indices.forEach(index -> addChain(List.of(index), chains, merges));
        while (!merges.isEmpty()) {
            Merge merge = merges.remove();
            if (!chains.get(merge.first()).isEmpty()
                    && !chains.get(merge.second()).isEmpty()) {
                addChain(
                        mergeChains(chains.set(merge.first(), List.of()), chains.set(merge.second(), List.of())),
                        chains,
                        merges);
            }
        }
        return chains.stream().flatMap(chain -> splitChain(chain).stream()).toList();
    }

    /** Splits {@code chain} at each improbable step. An empty chain has no parts. */
    private List<List<Integer>> splitChain(List<Integer> chain) {
        List<List<Integer>> parts = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= chain.size(); end++) {
            if (end == chain.size() || !isProbableStep(chain, end)) {
                parts.add(chain.subList(start, end));
                start = end;
            }
        }
        return parts;
    }

    /**
     * Returns whether the colors at {@code step - 1} and {@code step} belong together, directly or because a probable
     * pair spans them: a rarely used shade often touches only one of its neighbors.
     */
    private boolean isProbableStep(List<Integer> chain, int step) {
        int darker = chain.get(step - 1);
        int lighter = chain.get(step);
        double score = links.getScore(darker, lighter);
        boolean isSpanned = (step > 1 && links.getScore(chain.get(step - 2), lighter) >= MIN_STEP_SCORE)
                || (step + 1 < chain.size() && links.getScore(darker, chain.get(step + 1)) >= MIN_STEP_SCORE);
        return score >= (isSpanned ? MIN_SPANNED_SCORE : MIN_STEP_SCORE);
    }

    private double scoreChain(List<Integer> chain) {
        double sum = 0;
        for (int step = 1; step < chain.size(); step++) {
            sum += links.getScore(chain.get(step - 1), chain.get(step)) + MERGE_BONUS;
        }
        return sum;
    }

    private void addChain(List<Integer> chain, List<List<Integer>> chains, PriorityQueue<Merge> merges) {
        double score = scoreChain(chain);
        for (int position = 0; position < chains.size(); position++) {
            List<Integer> other = chains.get(position);
            if (!other.isEmpty() && cycledIndices.get(other.getFirst()) == cycledIndices.get(chain.getFirst())) {
                List<Integer> merged = mergeChains(other, chain);
                double gain = scoreChain(merged) - score - scoreChain(other);
                if (gain > 0 && skinTones.allowsRamp(merged)) {
                    merges.add(new Merge(position, chains.size(), gain));
                }
            }
        }
        chains.add(chain);
    }

    /** Merges two chains that are sorted by lightness into one. */
    private List<Integer> mergeChains(List<Integer> first, List<Integer> second) {
        List<Integer> merged = new ArrayList<>(first.size() + second.size());
        int secondStep = 0;
        for (Integer index : first) {
            while (secondStep < second.size() && colors[second.get(secondStep)].l() < colors[index].l()) {
                merged.add(second.get(secondStep++));
            }
            merged.add(index);
        }
        while (secondStep < second.size()) {
            merged.add(second.get(secondStep++));
        }
        return merged;
    }

    /** Extends {@code ramp} with the outline and the highlight, where they continue it in the art. */
    private Ramp shareEnds(Ramp ramp) {
        List<Integer> chain = new ArrayList<>(ramp.indices());
        if (touchesOutline(chain.getFirst())) {
            chain.addFirst(outlineIndex);
            if (!skinTones.allowsRamp(chain)) {
                chain.removeFirst();
            }
        }
        if (!indices.isEmpty() && isHighlightOf(indices.getLast(), chain.getLast())) {
            chain.add(indices.getLast());
            if (!skinTones.allowsRamp(chain)) {
                chain.removeLast();
            }
        }
        return ramp.withIndices(chain);
    }

    private boolean touchesOutline(int darkestIndex) {
        if (outlineIndex < 0 || adjacency.getEdgeCount(outlineIndex, darkestIndex) == 0) {
            return false;
        }
        double lightnessDelta = colors[darkestIndex].l() - colors[outlineIndex].l();
        return lightnessDelta > 0 && lightnessDelta <= MAX_OUTLINE_STEP;
    }

    /** Returns whether a near-white color continues a ramp, and lies on its lightest step. */
    private boolean isHighlightOf(int highlightIndex, int lightestIndex) {
        OkLab highlight = colors[highlightIndex];
        return highlight.l() >= MIN_HIGHLIGHT_LIGHTNESS
                && highlight.getChroma() <= MAX_HIGHLIGHT_CHROMA
                && indices.contains(lightestIndex)
                && links.getScore(lightestIndex, highlightIndex) > 0
                && adjacency.getEdgeCount(lightestIndex, highlightIndex)
                        > MIN_HIGHLIGHT_CONTACT * adjacency.getBorderLength(highlightIndex);
    }
}
