package inkstack.generate.postprocess;

import inkstack.generate.GeneratorPalette;
import inkstack.paint.MaskOperations;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.style.ProfileSchema;
import inkstack.style.RuleKind;
import inkstack.style.rule.PointSets;
import inkstack.util.Keyed;
import java.util.HashMap;
import java.util.Map;

/** How a sprite is outlined. */
public enum OutlineStyle implements Keyed {
    NONE("none"),
    /** The darkest color on all sides. */
    DARK("dark"),
    /** On the lit side, the deep shadow of the adjacent color; elsewhere the darkest color. */
    SELECTIVE("selective");

    private final String key;

    OutlineStyle(String key) {
        this.key = key;
    }

    @Override
    public String getKey() {
        return key;
    }

    /** Returns the outline style that the palette's profile requires, or {@link #DARK} if it specifies none. */
    public static OutlineStyle of(GeneratorPalette palette) {
        return palette.getProfile()
                .map(profile -> profile.rules().get(RuleKind.OUTLINE))
                .map(rule -> switch (rule.get(ProfileSchema.OUTLINE_POLICY)) {
                    case DARK -> DARK;
                    case SELECTIVE -> SELECTIVE;
                    case NONE -> NONE;
                })
                .orElse(DARK);
    }

    /** Returns an image of the same size as {@code image} that contains only the outline. */
    public IndexedImage createOutline(IndexedImage image, LightDirection light, GeneratorPalette palette) {
        IndexedImage.Builder outline =
                IndexedImage.builder(image.getWidth(), image.getHeight(), image.getTransparentIndex());
        Map<Integer, Integer> deepShadowByIndex = new HashMap<>();
        PointSets.forEach(
                this == NONE
                        ? Mask.EMPTY
                        : SilhouetteOperations.computeOuterBorder(MaskOperations.selectNonTransparent(image)),
                (x, y) -> {
                    Point neighbor = image.isOpaqueAt(x, y - light.getDy())
                            ? new Point(x, y - light.getDy())
                            : new Point(x - light.getDx(), y);
                    boolean useNeighborShade = this == SELECTIVE && image.isOpaqueAt(neighbor.x(), neighbor.y());
                    outline.set(
                            x,
                            y,
                            useNeighborShade
                                    ? deepShadowByIndex.computeIfAbsent(
                                            image.get(neighbor.x(), neighbor.y()),
                                            index -> palette.createRampForIndex(index)
                                                    .deepShadow())
                                    : palette.getOutlineIndex());
                });
        return outline.build();
    }
}
