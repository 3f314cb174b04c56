package inkstack.color;

import java.util.List;

/** The constraint that a detected ramp with a skin tone contains no gray or gold. */
public final class SkinTones {
    /** A darker gray may be in the ramp if it is not next to a skin tone, as an outline below a brown is. */
    private static final double MAX_SHADOW_LIGHTNESS = 0.5;

    private static final int SKIN = 1;
    private static final int EXCLUDED_NEIGHBOR = 2;
    private static final int EXCLUDED_MEMBER = 4;

    private final int[] flags;

    /** Classifies {@code colors}, which are indexed by palette index. */
    public SkinTones(OkLab[] colors) {
        flags = new int[colors.length];
        for (int index = 0; index < colors.length; index++) {
            flags[index] = classifyColor(colors[index]);
        }
    }

    /** Returns whether the ramp of {@code indices}, darkest first, satisfies the constraint. */
    public boolean allowsRamp(List<Integer> indices) {
        int rampFlags = 0;
        int previousFlags = 0;
        for (int index : indices) {
            if (isConflict(previousFlags | flags[index], EXCLUDED_NEIGHBOR)) {
                return false;
            }
            previousFlags = flags[index];
            rampFlags |= previousFlags;
        }
        return !isConflict(rampFlags, EXCLUDED_MEMBER);
    }

    private static boolean isConflict(int combinedFlags, int excludedFlag) {
        return (combinedFlags & SKIN) != 0 && (combinedFlags & excludedFlag) != 0;
    }

    private static int classifyColor(OkLab color) {
        double chroma = color.getChroma();
        double hue = color.getHue();
        if (chroma < 0.025) {
            return color.l() > MAX_SHADOW_LIGHTNESS ? EXCLUDED_NEIGHBOR | EXCLUDED_MEMBER : EXCLUDED_NEIGHBOR;
        }
        if (chroma < 0.04 && color.l() <= MAX_SHADOW_LIGHTNESS) {
            return EXCLUDED_NEIGHBOR;
        }
        boolean isGold = hue < 120 && ((hue > 68 && chroma > 0.13) || (hue > 78 && chroma > 0.09));
        if (isGold) {
            return EXCLUDED_NEIGHBOR | EXCLUDED_MEMBER;
        }
        if (hue > 92 && hue < 300) {
            return EXCLUDED_NEIGHBOR;
        }
        return color.l() > 0.5 && chroma > 0.035 && chroma < 0.12 && hue > 25 && hue < 76 ? SKIN : 0;
    }
}
