package inkstack.generate.sprite;

import inkstack.generate.SeededRandom;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Draws eyes, mouths and cheeks. In the patterns, # is the outline color, o is white, r is the tongue, y is the beak
 * and b is the belly color.
 */
final class FacePainter {
    /**
     * A left-eye pattern. If {@code mirrored}, it is flipped for the right eye; otherwise both highlights are on the
     * same side.
     */
    private record Eye(String pattern, boolean mirrored) {}

    private static final List<Eye> EYES = List.of(
            new Eye("o# ## ##", false),
            new Eye("o# ## ##", false),
            new Eye("o# ##", false),
            new Eye("# #", false),
            new Eye("ooo o## o##", true),
            new Eye(".oo oo# oo#", true),
            new Eye("oo o# o#", true),
            new Eye("ooo o#o ooo", true),
            new Eye("#.. o## oo#", true),
            new Eye("##. oo# o##", true),
            new Eye("### o#o", true),
            new Eye(".#. #.#", true),
            new Eye(".## #o# ###", false),
            new Eye("oo oo o#", false));
    private static final List<String> CYCLOPS_EYES =
            List.of(".oooo. oo##oo oo##oo .oooo.", ".####. #oooo# oo##oo .o##o.", "######## #oo##oo# ########");
    private static final List<String> MOUTHS = List.of(
            "##",
            "#..# .##.",
            "#..# .##.",
            "#### .rr.",
            "#### #rr# .##.",
            "#### o..o",
            "o..o ####",
            "###### .o..o.",
            "#oooo# .####.",
            "#### .oo.",
            ".##. #..#");
    private static final String BEAK = ".##. #yy# .##.";
    private static final String SNOUT = ".bbbb. bb##bb .bbbb.";

    private FacePainter() {}

    static void drawFace(
            SpriteComposer composer,
            HeadBounds head,
            CreatureMaterials materials,
            SeededRandom random,
            boolean hasBeak) {
        MaterialAllocator allocator = materials.allocator();
        Map<Character, Integer> legend = Map.of(
                '#',
                allocator.createOutlineRamp().base(),
                'o',
                allocator.createWhiteRamp().base(),
                'r',
                allocator.createLightRamp(0xf6757a).base(),
                'y',
                allocator.createLightRamp(0xfee761).base(),
                'b',
                materials.belly().base());
        Eye eye = random.nextElement(EYES);
        String cyclopsEye = random.nextElement(CYCLOPS_EYES);
        String mouth = random.nextElement(MOUTHS);
        boolean cyclops = random.nextBoolean(0.13) && !hasBeak;
        boolean hasSnout = random.nextBoolean(0.12) && !cyclops;
        boolean hasBlush = random.nextBoolean(0.35) && !allocator.isColorLimited();
        int eyeOffset = (random.nextBoolean(0.6) && head.radiusX() >= 4 + getPatternWidth(eye.pattern()))
                        || getPatternWidth(eye.pattern()) == 1
                ? 2
                : 1;
        int eyeBottomY = head.y() + 1;
        composer.beginLayer("Face");
        if (cyclops) {
            composer.stampPattern(
                    head.x() - getPatternWidth(cyclopsEye) / 2,
                    eyeBottomY - getPatternHeight(cyclopsEye),
                    cyclopsEye,
                    legend);
        } else {
            composer.stampPattern(
                    head.x() - eyeOffset - getPatternWidth(eye.pattern()),
                    eyeBottomY - getPatternHeight(eye.pattern()),
                    eye.pattern(),
                    legend);
            composer.stampPattern(
                    head.x() + eyeOffset,
                    eyeBottomY - getPatternHeight(eye.pattern()),
                    eye.mirrored() ? mirrorPattern(eye.pattern()) : eye.pattern(),
                    legend);
        }
        if (hasBlush && head.radiusX() >= 6.5) {
            composer.stampPattern(head.x() - 5, eyeBottomY, "rr......rr", legend);
        }
        String mouthPattern =
                hasBeak ? BEAK : hasSnout ? SNOUT : getPatternHeight(mouth) > head.radiusY() - 3 ? "##" : mouth;
        composer.stampPattern(
                head.x() - getPatternWidth(mouthPattern) / 2,
                hasBeak || hasSnout ? eyeBottomY : eyeBottomY + 1,
                mouthPattern,
                legend);
    }

    private static int getPatternWidth(String pattern) {
        return (pattern + " ").indexOf(' ');
    }

    private static int getPatternHeight(String pattern) {
        return (pattern.length() + 1) / (getPatternWidth(pattern) + 1);
    }

    private static String mirrorPattern(String pattern) {
        return Arrays.stream(pattern.split(" ", -1))
                .map(row -> new StringBuilder(row).reverse())
                .collect(Collectors.joining(" "));
    }
}
