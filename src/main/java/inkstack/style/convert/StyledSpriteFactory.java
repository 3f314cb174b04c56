package inkstack.style.convert;

import inkstack.color.Argb;
import inkstack.color.BuiltInPalettes;
import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.style.DocumentStyle;
import inkstack.style.ProfileSchema;
import inkstack.style.StyleProfile;

/** Creates sprites configured for a style. */
public final class StyledSpriteFactory {
    private StyledSpriteFactory() {}

    /** Returns the style's palette, snapped to its gamut. */
    public static Palette createPalette(StyleProfile profile) {
        return profile.getPalette()
                .orElseGet(() -> BuiltInPalettes.get("endesga-32"))
                .map(profile.getGamut()::findNearest);
    }

    /** Creates an empty sprite with the style's palette. A console background is filled with its backdrop color. */
    public static Sprite createBlankSprite(StyleProfile profile, int width, int height) {
        SpriteLimits.requireSize(width, height);
        Palette colors = createPalette(profile);
        if (!profile.hasCells() || profile.getColorModel().isSpriteMode()) {
            return applyProfile(
                    Sprite.createBlank(width, height, colors.append(Argb.TRANSPARENT), colors.size()), profile);
        }
        int backdrop = profile.get(ProfileSchema.CONVERT_BY_LIGHTNESS)
                ? 0
                : new NearestColorSearch(colors, -1).findNearestIndex(Argb.BLACK);
        IndexedImage background = IndexedImage.builder(width, height, IndexedImage.OPAQUE)
                .fill(Rect.ofSize(width, height), backdrop)
                .build();
        return applyProfile(withTransparentEntry(Sprite.of(background, colors)), profile);
    }

    /**
     * Appends a transparent entry to the palette of a background-only sprite, so that new layers can use all its
     * colors.
     */
    static Sprite withTransparentEntry(Sprite sprite) {
        Palette colors = sprite.palette();
        return sprite.layers().getFirst().hasFlag(Layer.Flag.BACKGROUND) && colors.size() < Palette.MAX_SIZE
                ? sprite.withPalette(colors.append(Argb.TRANSPARENT), colors.size())
                : sprite;
    }

    /** Stores {@code profile} in {@code sprite} and sets its grid. */
    static Sprite applyProfile(Sprite sprite, StyleProfile profile) {
        return DocumentStyle.of(sprite).withProfile(profile).applyTo(sprite).withGrid(profile.get(ProfileSchema.GRID));
    }
}
