package inkstack.document.tile;

import inkstack.color.Argb;
import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.color.RampLookup;
import inkstack.document.Sprite;
import inkstack.document.palette.SpriteRamps;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The palette indices of the three visible faces of a dimetric material: the top, the lit left face and the shaded
 * right face.
 */
public record DimetricFaceColors(int top, int left, int right) {
    /**
     * Returns three consecutive steps of the ramp that contains {@code index}, with {@code index} on top if two darker
     * steps exist.
     */
    public static DimetricFaceColors of(Sprite sprite, int index) {
        RampLookup ramps = SpriteRamps.of(sprite).getLookup();
        List<Integer> steps = ramps.findRamp(index).map(Ramp::indices).orElse(List.of());
        if (steps.size() < 3) {
            int left = findDarkerIndex(sprite, index);
            return new DimetricFaceColors(index, left, findDarkerIndex(sprite, left));
        }
        int topStep = Math.max(2, ramps.getStep(index));
        return new DimetricFaceColors(steps.get(topStep), steps.get(topStep - 1), steps.get(topStep - 2));
    }

    /**
     * For a color without a ramp, returns the darker entry nearest to a shaded version of it, or {@code index} if none
     * is darker.
     */
    private static int findDarkerIndex(Sprite sprite, int index) {
        Palette palette = sprite.palette();
        OkLab baseColor = OkLab.of(palette.get(index));
        OkLab targetColor = new OkLab(baseColor.l() * 0.8, baseColor.a() * 0.8, baseColor.b() * 0.8);
        return IntStream.range(0, palette.size())
                .boxed()
                .filter(candidate -> candidate != sprite.transparentIndex()
                        && Argb.isOpaque(palette.get(candidate))
                        && OkLab.of(palette.get(candidate)).l() < baseColor.l())
                .min(Comparator.comparingDouble(
                        candidate -> OkLab.of(palette.get(candidate)).distance(targetColor)))
                .orElse(index);
    }
}
