package inkstack.document.palette;

import inkstack.color.Argb;
import inkstack.color.ColorNames;
import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.color.RampLookup;
import inkstack.color.RampParameters;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.util.NameSuffixes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Adds, renames and edits ramps, which are identified by their index in the sprite's list. */
public final class RampEdits {
    private RampEdits() {}

    /**
     * Adds {@code colors} as the last ramp. Each adopts a palette entry of its color that no ramp contains, the most
     * used one if there are several; the other colors are appended.
     */
    public static Sprite addGeneratedRamp(Sprite sprite, RampParameters parameters, int[] colors) {
        RampLookup ramps = new RampLookup(sprite.colorScheme().ramps());
        PaletteUsage usage = PaletteUsage.of(sprite);
        List<Integer> indices = new ArrayList<>();
        List<Integer> appendedColors = new ArrayList<>();
        for (int color : colors) {
            Optional<Integer> existingIndex = sprite.palette().getVisibleIndices(sprite.transparentIndex()).stream()
                    .filter(index -> sprite.palette().get(index) == color
                            && ramps.findRamp(index).isEmpty()
                            && !indices.contains(index))
                    .max(Comparator.comparingLong(usage::getPixelCount));
            indices.add(existingIndex.orElse(sprite.palette().size() + appendedColors.size()));
            if (existingIndex.isEmpty()) {
                appendedColors.add(color);
            }
        }
        return appendRamp(
                PaletteEdits.appendColors(
                        sprite,
                        appendedColors.stream().mapToInt(Integer::intValue).toArray()),
                ColorNames.of(parameters.base()),
                indices,
                parameters);
    }

    /** Appends the ramps of {@link RampParameters#createHarmony}. */
    public static Sprite addHarmony(Sprite sprite, RampParameters baseParameters) {
        PaletteEdits.requireCapacity(sprite, baseParameters.createHarmony().size() * baseParameters.steps());
        Sprite result = sprite;
        for (RampParameters parameters : baseParameters.createHarmony()) {
            result = addGeneratedRamp(result, parameters, parameters.generateColors());
        }
        return result;
    }

    /** Replaces the palette with the ramps of {@link RampParameters#createHarmony}, and remaps the pixels to it. */
    public static Sprite replaceWithHarmony(Sprite sprite, RampParameters baseParameters) {
        Sprite template = addHarmony(Sprite.createBlank(1, 1, Palette.of(Argb.TRANSPARENT), 0), baseParameters);
        Sprite remappedSprite = SpriteRecoloring.matchPalette(sprite, template.palette());
        return remappedSprite.withColorScheme(
                remappedSprite.colorScheme().withRamps(template.colorScheme().ramps()));
    }

    /** Appends a ramp of existing entries, sorted darkest first. */
    public static Sprite createRampFromEntries(Sprite sprite, String name, List<Integer> indices) {
        List<Integer> sortedIndices = sprite.palette()
                .sortByLightness(indices.stream()
                        .filter(index -> index != sprite.transparentIndex())
                        .toList());
        if (sortedIndices.size() < 2) {
            throw new InvalidRequestException("select two or more colors for a ramp: drag across them in the palette");
        }
        return appendRamp(sprite, name, sortedIndices, null);
    }

    /** Adds the ramps detected among the entries that are in no ramp. */
    public static Sprite detectRamps(Sprite sprite) {
        return sprite.withColorScheme(
                sprite.colorScheme().withRamps(SpriteRamps.of(sprite).getRamps()));
    }

    public static Sprite renameRamp(Sprite sprite, int rampIndex, String name) {
        return editRamps(sprite, ramps -> {
            Ramp ramp = ramps.remove(rampIndex);
            ramps.add(
                    rampIndex,
                    ramp.withName(NameSuffixes.makeUnique(
                            name, ramps.stream().map(Ramp::name).toList())));
        });
    }

    /** Removes a ramp. Its colors remain in the palette. */
    public static Sprite removeRamp(Sprite sprite, int rampIndex) {
        return editRamps(sprite, ramps -> ramps.remove(rampIndex));
    }

    /**
     * Sets a ramp's parameters and colors. If the number of colors changes, entries are added or removed, and pixels
     * keep their relative position in the ramp.
     */
    public static Sprite updateRamp(Sprite sprite, int frame, int rampIndex, RampParameters parameters, int[] colors) {
        Sprite resizedSprite = resizeRamp(sprite, rampIndex, colors.length);
        Ramp ramp = resizedSprite.colorScheme().ramps().get(rampIndex);
        Sprite result = editRamps(
                resizedSprite, ramps -> ramps.set(rampIndex, new Ramp(ramp.name(), ramp.indices(), parameters)));
        for (int step = 0; step < colors.length; step++) {
            result = PaletteEdits.setColor(result, frame, ramp.indices().get(step), colors[step]);
        }
        return result;
    }

    private static Sprite resizeRamp(Sprite sprite, int rampIndex, int stepCount) {
        List<Integer> oldIndices = sprite.colorScheme().ramps().get(rampIndex).indices();
        if (stepCount == oldIndices.size()) {
            return sprite;
        }
        PaletteEdits.requireCapacity(sprite, stepCount - oldIndices.size());
        List<Integer> templateIndices = IntStream.range(0, stepCount)
                .mapToObj(step -> oldIndices.get(Ramp.mapStep(step, stepCount, oldIndices.size())))
                .toList();
        // The ramp's entries become contiguous, starting at its lowest index.
        int start = Collections.min(oldIndices);
        List<Integer> sources = PaletteReorderEdits.getIndicesExcept(sprite, oldIndices);
        sources.addAll(start, templateIndices);
        Map<Integer, Integer> destinations = new HashMap<>();
        for (int step = 0; step < oldIndices.size(); step++) {
            destinations.put(oldIndices.get(step), start + Ramp.mapStep(step, oldIndices.size(), stepCount));
        }
        PaletteIndexRemap remap = new PaletteIndexRemap(sprite.palette().size(), sources, destinations);
        List<Ramp> ramps = new ArrayList<>(sprite.colorScheme().ramps());
        ramps.replaceAll(ramp -> ramp.withIndices(
                ramp.indices().stream().map(remap::remapIndex).distinct().toList()));
        ramps.set(
                rampIndex,
                ramps.get(rampIndex)
                        .withIndices(IntStream.range(start, start + stepCount)
                                .boxed()
                                .toList()));
        Sprite resizedSprite = remap.applyTo(sprite);
        return resizedSprite.withColorScheme(resizedSprite.colorScheme().withRamps(ramps));
    }

    private static Sprite appendRamp(
            Sprite sprite, String name, List<Integer> indices, @Nullable RampParameters parameters) {
        return editRamps(
                sprite,
                ramps -> ramps.add(new Ramp(
                        NameSuffixes.makeUnique(
                                name, ramps.stream().map(Ramp::name).toList()),
                        indices,
                        parameters)));
    }

    private static Sprite editRamps(Sprite sprite, Consumer<List<Ramp>> mutator) {
        List<Ramp> ramps = new ArrayList<>(sprite.colorScheme().ramps());
        mutator.accept(ramps);
        return sprite.withColorScheme(sprite.colorScheme().withRamps(ramps));
    }
}
