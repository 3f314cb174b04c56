package inkstack.document.palette;

import inkstack.color.OkLab;
import java.util.Arrays;
import java.util.List;

/**
 * Scores each pair of used colors with the log-odds that they are consecutive steps of one material. The weights are
 * those of a logistic regression on model-labelled characters and the samples, so they are valid only together.
 * Contact is measured in fractions of a color's border, which do not depend on the size or scale of the art.
 */
final class ShadingLinks {
    /** The score of a pair whose second color is not lighter. */
    private static final double FORBIDDEN = -1000;

    private static final double BIAS = -2.1;
    private static final double CHROMATIC_SLOPE_COST = 4.2;
    private static final double HUE_EXCESS_COST = 14.0;
    private static final double LARGE_STEP_COST = 7.9;
    private static final double RELATIVE_DISTANCE_COST = 2.7;
    private static final double INTERMEDIATE_CONTACT_COST = 2.0;
    private static final double INTERMEDIATE_COLOR_COST = 2.6;
    private static final double SAME_HUE_WEIGHT = 2.5;
    private static final double CONTACT_WEIGHT = 7.9;
    private static final double COMMON_NEIGHBOR_WEIGHT = 3.0;
    private static final double PALETTE_ORDER_WEIGHT = 2.0;

    /** The OKLab lightness difference above which {@link #LARGE_STEP_COST} applies. */
    private static final double LARGE_STEP = 0.25;

    /** A color that differs by less in OKLab lightness is not an alternative shade. */
    private static final double MIN_ALTERNATIVE_STEP = 0.02;

    /** Indexed by the palette indices of the darker and the lighter color. */
    private final double[][] scores;

    /**
     * @param colors indexed by palette index
     * @param indices the colors to score, darkest first
     * @param outlineIndex a color whose edges say nothing about the materials that it touches; negative for none
     * @param paletteOrderConfidence from 0 to 1: how much of the palette is stored ramp by ramp
     */
    ShadingLinks(
            OkLab[] colors,
            List<Integer> indices,
            ColorAdjacency adjacency,
            int outlineIndex,
            double paletteOrderConfidence) {
        double[][] colorScores =
                computeColorScores(indices.stream().map(index -> colors[index]).toArray(OkLab[]::new));
        double[][] contactScores = computeContactScores(indices, adjacency, outlineIndex);
        scores = new double[colors.length][colors.length];
        for (int darker = 0; darker < indices.size(); darker++) {
            int darkerIndex = indices.get(darker);
            Arrays.fill(scores[darkerIndex], FORBIDDEN);
            for (int lighter = darker + 1; lighter < indices.size(); lighter++) {
                int lighterIndex = indices.get(lighter);
                if (colors[darkerIndex].l() < colors[lighterIndex].l()) {
                    boolean isAdjacent = Math.abs(darkerIndex - lighterIndex) == 1;
                    scores[darkerIndex][lighterIndex] = BIAS
                            + colorScores[darker][lighter]
                            + contactScores[darker][lighter]
                            + (isAdjacent ? PALETTE_ORDER_WEIGHT * paletteOrderConfidence : 0);
                }
            }
        }
    }

    double getScore(int darkerIndex, int lighterIndex) {
        return scores[darkerIndex][lighterIndex];
    }

    /** Returns the color terms, indexed by the darker and the lighter position in {@code colors}, which is darkest first. */
    private static double[][] computeColorScores(OkLab[] colors) {
        int count = colors.length;
        double[] chromas = Arrays.stream(colors).mapToDouble(OkLab::getChroma).toArray();
        double[][] colorScores = new double[count][count];
        double[][] distances = new double[count][count];
        double[][] weightedDistances = new double[count][count];
        double[] minLighterDistances = new double[count];
        double[] minDarkerDistances = new double[count];
        Arrays.fill(minLighterDistances, Double.POSITIVE_INFINITY);
        Arrays.fill(minDarkerDistances, Double.POSITIVE_INFINITY);
        for (int darker = 0; darker < count; darker++) {
            for (int lighter = darker + 1; lighter < count; lighter++) {
                double lightnessDelta = colors[lighter].l() - colors[darker].l();
                double chromaDelta = Math.abs(chromas[lighter] - chromas[darker]);
                double distanceSquared = colors[darker].distanceSquared(colors[lighter]);
                double chromaticSquared = Math.max(0, distanceSquared - lightnessDelta * lightnessDelta);
                double chromaticDistance = Math.sqrt(chromaticSquared);
                double hueDistance = Math.sqrt(Math.max(0, chromaticSquared - chromaDelta * chromaDelta));
                // The offsets keep the ratios stable between nearly equal colors, and between near-grays.
                double hueAngle = hueDistance / (Math.sqrt(chromas[darker] * chromas[lighter]) + 0.02);
                double chromaRatio = chromaDelta / (chromas[darker] + chromas[lighter] + 0.04);
                distances[darker][lighter] = Math.sqrt(distanceSquared);
                distances[lighter][darker] = distances[darker][lighter];
                colorScores[darker][lighter] = SAME_HUE_WEIGHT * Math.max(0, 1 - 3 * (hueAngle + chromaRatio / 2))
                        - CHROMATIC_SLOPE_COST * chromaticDistance / (distances[darker][lighter] + 0.05)
                        - HUE_EXCESS_COST * Math.max(0, hueDistance - lightnessDelta)
                        - LARGE_STEP_COST * Math.max(0, lightnessDelta - LARGE_STEP);
                double distance = lightnessDelta + 2 * chromaDelta + 4 * hueDistance + 0.02;
                weightedDistances[darker][lighter] = distance;
                if (lightnessDelta > MIN_ALTERNATIVE_STEP) {
                    minLighterDistances[darker] = Math.min(minLighterDistances[darker], distance);
                    minDarkerDistances[lighter] = Math.min(minDarkerDistances[lighter], distance);
                }
            }
        }
        // Relative to each color's nearest alternative, a distance means the same in coarse and fine palettes.
        for (int darker = 0; darker < count; darker++) {
            for (int lighter = darker + 1; lighter < count; lighter++) {
                double minDistance = Math.sqrt(minLighterDistances[darker] * minDarkerDistances[lighter]);
                colorScores[darker][lighter] -=
                        RELATIVE_DISTANCE_COST * Math.log(Math.max(1, weightedDistances[darker][lighter] / minDistance))
                                + INTERMEDIATE_COLOR_COST * measureIntermediateColor(distances, darker, lighter);
            }
        }
        return colorScores;
    }

    /** Returns how nearly a color of intermediate lightness lies on the line between two colors, from 0 to 1. */
    private static double measureIntermediateColor(double[][] distances, int darker, int lighter) {
        double minPathLength = Double.POSITIVE_INFINITY;
        for (int middle = darker + 1; middle < lighter; middle++) {
            double pathLength = distances[darker][middle] + distances[lighter][middle];
            if (pathLength > 0 && pathLength < minPathLength) {
                minPathLength = pathLength;
            }
        }
        return Math.pow(distances[darker][lighter] / minPathLength, 4);
    }

    /** Returns the contact terms, indexed by the darker and the lighter position in {@code indices}. */
    private static double[][] computeContactScores(List<Integer> indices, ColorAdjacency adjacency, int outlineIndex) {
        int count = indices.size();
        int outline = indices.indexOf(outlineIndex);
        double[][] edgeCounts = new double[count][count];
        double[] borderLengths = new double[count];
        // The square roots of the fractions of a color's border, so that each row is a unit vector.
        double[][] neighborVectors = new double[count][count];
        for (int color = 0; color < count; color++) {
            for (int neighbor = 0; neighbor < count; neighbor++) {
                edgeCounts[color][neighbor] = adjacency.getEdgeCount(indices.get(color), indices.get(neighbor));
                borderLengths[color] += neighbor == outline ? 0 : edgeCounts[color][neighbor];
            }
            borderLengths[color] = Math.max(1, borderLengths[color]);
            for (int neighbor = 0; neighbor < count; neighbor++) {
                neighborVectors[color][neighbor] =
                        neighbor == outline ? 0 : Math.sqrt(edgeCounts[color][neighbor] / borderLengths[color]);
            }
        }
        double[][] contactScores = new double[count][count];
        // The fraction of the shorter of two borders that the colors share. Symmetric.
        double[][] sharedFractions = new double[count][count];
        for (int lighter = 0; lighter < count; lighter++) {
            for (int darker = lighter - 1; darker >= 0; darker--) {
                double edgeCount = edgeCounts[darker][lighter];
                double sharedFraction =
                        Math.min(1, edgeCount / Math.min(borderLengths[darker], borderLengths[lighter]));
                sharedFractions[darker][lighter] = sharedFraction;
                sharedFractions[lighter][darker] = sharedFraction;
                double intermediateContact = 0;
                for (int middle = darker + 1; middle < lighter; middle++) {
                    intermediateContact = Math.max(
                            intermediateContact,
                            Math.min(sharedFractions[darker][middle], sharedFractions[lighter][middle]));
                }
                double contact = Math.min(1, edgeCount / Math.max(borderLengths[darker], borderLengths[lighter]));
                contactScores[darker][lighter] = CONTACT_WEIGHT * Math.sqrt(contact)
                        + COMMON_NEIGHBOR_WEIGHT * computeDotProduct(neighborVectors[darker], neighborVectors[lighter])
                        - INTERMEDIATE_CONTACT_COST * Math.sqrt(intermediateContact);
            }
        }
        return contactScores;
    }

    private static double computeDotProduct(double[] first, double[] second) {
        double sum = 0;
        for (int index = 0; index < first.length; index++) {
            sum += first[index] * second[index];
        }
        return sum;
    }
}
