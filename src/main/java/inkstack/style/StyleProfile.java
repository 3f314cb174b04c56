package inkstack.style;

import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.style.hardware.HardwareColorModel;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.Gamut;
import inkstack.style.rule.StyleRule;
import java.util.Collection;
import java.util.Collections;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** A style: the defaults for new documents, the hardware color model, and the rules with their settings. */
public record StyleProfile(ParameterTexts general, SortedMap<RuleKind, ParameterTexts> rules) {
    public StyleProfile {
        // Defaults are removed, so that equal styles compare equal.
        general = general.withoutDefaults(ProfileSchema.TOP_LEVEL_PARAMETERS);
        rules = new TreeMap<>(rules);
        rules.replaceAll((kind, values) -> values.withoutDefaults(kind.getParameters()));
        rules = Collections.unmodifiableSortedMap(rules);
    }

    public <T> T get(Parameter<T> parameter) {
        return general.get(parameter);
    }

    public String getName() {
        return get(ProfileSchema.NAME);
    }

    /** Returns the palette of new documents and of the master palette rule; empty if the style has none. */
    public Optional<Palette> getPalette() {
        return ProfileSchema.findPalette(general.getText(ProfileSchema.PALETTE));
    }

    public boolean hasRule(RuleKind kind) {
        return rules.containsKey(kind);
    }

    /** Returns whether colors are limited per attribute cell or hardware sprite. */
    public boolean hasCells() {
        return hasRule(RuleKind.SUB_PALETTES) || hasRule(RuleKind.CELL_COLORS) || hasRule(RuleKind.SPRITE_COLORS);
    }

    public HardwareColorModel getColorModel() {
        return new HardwareColorModel(
                get(ProfileSchema.CELL_SIZE),
                get(ProfileSchema.SUB_PALETTE_COUNT),
                get(ProfileSchema.SUB_PALETTE_COLORS),
                get(ProfileSchema.COLOR_ZERO));
    }

    /** Returns the image that the console stores: {@code frame}, or its layers if each has its own sprites. */
    public AnalyzedFrame toHardwareFrame(AnalyzedFrame frame) {
        return get(ProfileSchema.SPRITE_PER_LAYER)
                ? frame.splitLayers(get(ProfileSchema.CELL_SIZE).height())
                : frame;
    }

    public Gamut getGamut() {
        ParameterTexts masterValues = rules.get(RuleKind.MASTER_PALETTE);
        if (masterValues == null) {
            return Gamut.ANY;
        }
        int bits = masterValues.get(ProfileSchema.BITS_PER_CHANNEL);
        return bits > 0 ? new Gamut(null, bits) : new Gamut(getPalette().orElse(null), 8);
    }

    /** Instantiates the profile's rules with their settings. */
    public SortedMap<RuleKind, StyleRule> createRules() {
        SortedMap<RuleKind, StyleRule> instances = new TreeMap<>();
        rules.forEach((kind, values) -> instances.put(kind, kind.createRule(this, values)));
        return instances;
    }

    /** Returns the rule of class {@code type}, if the profile has one. */
    public <R extends StyleRule> Optional<R> findRule(Class<R> type) {
        return createRules().values().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }

    public StyleProfile filterRules(Predicate<RuleKind> predicate) {
        SortedMap<RuleKind, ParameterTexts> selectedRules = new TreeMap<>(rules);
        selectedRules.keySet().removeIf(predicate.negate());
        return new StyleProfile(general, selectedRules);
    }

    public StyleProfile withFlattenedLayers() {
        return new StyleProfile(general.with(ProfileSchema.SPRITE_PER_LAYER, false), rules);
    }

    public StyleProfile withErrorRulesOnly() {
        return filterRules(kind -> kind.getSeverity() == Severity.ERROR);
    }

    /**
     * Returns a profile with exactly {@code kinds}. Missing rules are added with default settings.
     *
     * @throws InvalidRequestException if a missing rule requires hardware settings
     */
    public StyleProfile withOnlyRules(Collection<RuleKind> kinds) {
        SortedMap<RuleKind, ParameterTexts> selectedRules = new TreeMap<>();
        for (RuleKind kind : kinds) {
            if (!hasRule(kind) && !kind.isUsableWithDefaults()) {
                throw new InvalidRequestException("the style “" + getName() + "” has no " + kind.getKey() + " rule");
            }
            selectedRules.put(kind, rules.getOrDefault(kind, ParameterTexts.NONE));
        }
        return new StyleProfile(general, selectedRules);
    }

    /**
     * Returns this profile.
     *
     * @throws InvalidRequestException if its settings contradict each other
     */
    public StyleProfile requireConsistent() {
        ParameterTexts masterValues = rules.get(RuleKind.MASTER_PALETTE);
        if (masterValues != null
                && masterValues.get(ProfileSchema.BITS_PER_CHANNEL) == 0
                && getPalette().isEmpty()) {
            throw new InvalidRequestException("rules.master-palette needs either bits or a palette");
        }
        ParameterTexts sizeValues = rules.getOrDefault(RuleKind.SIZE, ParameterTexts.NONE);
        if (!sizeValues.get(ProfileSchema.MAX_SIZES).stream()
                .allMatch(maxSize -> maxSize.contains(sizeValues.get(ProfileSchema.SIZE_MULTIPLE)))) {
            throw new InvalidRequestException("rules.size.max must not be smaller than rules.size.multiple");
        }
        if (get(ProfileSchema.SPRITE_PER_LAYER) && !getColorModel().isSpriteMode()) {
            throw new InvalidRequestException("sprite-per-layer requires color-zero to be transparent; it is "
                    + get(ProfileSchema.COLOR_ZERO).getKey());
        }
        if (getColorModel().getSlotCount() < 2) {
            throw new InvalidRequestException("sub-palette-colors must be at least 2 where color-zero is own");
        }
        if (getColorModel().paletteCount() * getColorModel().getSlotCount() > Palette.MAX_SIZE) {
            throw new InvalidRequestException(
                    "sub-palettes and sub-palette-colors come to more than " + Palette.MAX_SIZE + " palette entries");
        }
        return this;
    }
}
