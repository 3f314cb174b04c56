package inkstack.export.console;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.io.console.TileFormat;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.Rect;
import inkstack.style.BuiltInProfiles;
import inkstack.style.DocumentStyle;
import inkstack.style.ProfileSchema;
import inkstack.style.RuleKind;
import inkstack.style.StyleProfile;
import inkstack.style.hardware.HardwareColorModel;
import inkstack.style.hardware.TileCountRule;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The style profiles available for exporting to one console family.
 *
 * @param profileNames the names of its built-in profiles, starting with a background profile
 */
record ConsoleProfiles(List<String> profileNames) {
    /** Returns the sprite's profile if it targets this family, and otherwise the background profile. */
    StyleProfile selectProfile(Sprite sprite, boolean withMap) {
        Optional<StyleProfile> documentProfile = DocumentStyle.of(sprite)
                .loadProfile()
                .filter(profile -> findSamePlatformProfiles(profile).findAny().isPresent());
        if (documentProfile.isPresent()) {
            return withHardwareRules(documentProfile.get());
        }
        StyleProfile background = BuiltInProfiles.get(profileNames.getFirst());
        return withMap || (background.get(ProfileSchema.CONVERT_BY_LIGHTNESS) && isFourGrays(sprite.palette()))
                ? background
                : relaxForTileSheet(background);
    }

    /** Restores the hardware rules that the document's profile has disabled. */
    private StyleProfile withHardwareRules(StyleProfile documentProfile) {
        SortedMap<RuleKind, ParameterTexts> rules =
                new TreeMap<>(findBuiltInProfile(documentProfile).rules());
        rules.putAll(documentProfile.filterRules(rule -> rule != RuleKind.SIZE).rules());
        return new StyleProfile(documentProfile.general(), rules);
    }

    /**
     * Returns whether the palette is at most four grays. Game Boy pixel values are then assigned by shade, regardless
     * of palette order.
     */
    private static boolean isFourGrays(Palette palette) {
        return palette.size() <= 4
                && Arrays.stream(palette.toArray())
                        .allMatch(
                                color -> Argb.red(color) == Argb.green(color) && Argb.green(color) == Argb.blue(color));
    }

    /** Returns a profile for tiles exported without a map, in which each tile may have its own sub-palette. */
    private static StyleProfile relaxForTileSheet(StyleProfile background) {
        ParameterTexts general = background
                .general()
                .with(ProfileSchema.CELL_SIZE, Rect.ofSize(8, 8))
                .with(ProfileSchema.CONVERT_BY_LIGHTNESS, false)
                .with(
                        ProfileSchema.SUB_PALETTE_COUNT,
                        Palette.MAX_SIZE / background.getColorModel().getSlotCount());
        return new StyleProfile(
                general,
                background
                        .withOnlyRules(List.of(RuleKind.ALPHA, RuleKind.CELL_COLORS, RuleKind.SUB_PALETTES))
                        .rules());
    }

    private Stream<StyleProfile> findSamePlatformProfiles(StyleProfile profile) {
        return profileNames.stream()
                .map(BuiltInProfiles::get)
                .filter(candidate -> candidate.get(ProfileSchema.CONSOLE) == profile.get(ProfileSchema.CONSOLE));
    }

    /** Returns the built-in profile with the same platform and usage (sprite or background). */
    StyleProfile findBuiltInProfile(StyleProfile profile) {
        return findSamePlatformProfiles(profile)
                .min(Comparator.comparing(candidate -> candidate.getColorModel().isSpriteMode()
                        != profile.getColorModel().isSpriteMode()))
                .orElseThrow();
    }

    /** Rejects a custom profile that is less strict than the hardware, because the data formats cannot represent it. */
    void requireWithinHardwareLimits(StyleProfile profile, boolean withMap) {
        StyleProfile builtInProfile = findBuiltInProfile(profile);
        HardwareColorModel hardware = profile.getColorModel();
        boolean allowsFlips = profile.findRule(TileCountRule.class)
                .filter(TileCountRule::allowFlips)
                .isPresent();
        if (withMap
                && (hardware.paletteCount() > builtInProfile.getColorModel().paletteCount()
                        || (allowsFlips
                                && !builtInProfile
                                        .findRule(TileCountRule.class)
                                        .orElseThrow()
                                        .allowFlips())
                        || (!hardware.isSpriteMode()
                                && (hardware.cellSize().width()
                                                        % builtInProfile
                                                                .getColorModel()
                                                                .cellSize()
                                                                .width()
                                                != 0
                                        || hardware.cellSize().height()
                                                        % builtInProfile
                                                                .getColorModel()
                                                                .cellSize()
                                                                .height()
                                                != 0)))) {
            throw new InvalidRequestException("style exceeds the map limits of “" + builtInProfile.getName()
                    + "”: it has " + hardware.paletteCount() + " sub-palettes and "
                    + hardware.cellSize().width() + "×" + hardware.cellSize().height() + " cells; expected at most "
                    + builtInProfile.getColorModel().paletteCount() + " sub-palettes, cells that are multiples of "
                    + builtInProfile.getColorModel().cellSize().width() + "×"
                    + builtInProfile.getColorModel().cellSize().height() + ", and no flips that the hardware lacks");
        }
        if (profile.getColorModel().getSlotCount() != getTileFormat(profile).getValueCount()) {
            throw new InvalidRequestException(
                    "the style's sub-palettes have " + profile.getColorModel().getSlotCount() + " entries; expected "
                            + getTileFormat(profile).getValueCount());
        }
    }

    static TileFormat getTileFormat(StyleProfile profile) {
        return switch (profile.get(ProfileSchema.CONSOLE)) {
            case NES -> TileFormat.NES;
            case GAMEBOY, GBC -> TileFormat.GAME_BOY;
            case SNES -> TileFormat.SNES;
            case SNES_MODE7 -> TileFormat.MODE7;
            case GENESIS -> TileFormat.GENESIS;
            case NONE, PICO_8 ->
                throw new IllegalStateException(
                        "platform " + profile.get(ProfileSchema.CONSOLE) + " has no tile format");
        };
    }
}
