package inkstack.document.palette;

import inkstack.color.ColorCycle;
import inkstack.color.ColorNames;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.util.NameSuffixes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** Adds, changes and removes color cycles, which are identified by their index in the sprite's list. */
public final class CycleEdits {
    private static final int DEFAULT_STEP_MILLIS = 120;

    private CycleEdits() {}

    /** Adds a cycle over {@code indices}, excluding the transparent index, which has no color to rotate. */
    public static Sprite addCycle(Sprite sprite, List<Integer> indices) {
        List<Integer> visibleIndices = indices.stream()
                .filter(index -> index != sprite.transparentIndex())
                .toList();
        if (visibleIndices.size() < 2) {
            throw new InvalidRequestException("select two or more colors to cycle: drag across them in the palette");
        }
        return editCycles(sprite, cycles -> {
            if (cycles.stream().anyMatch(cycle -> !Collections.disjoint(cycle.indices(), visibleIndices))) {
                throw new InvalidRequestException("some of these colors are in a cycle already");
            }
            cycles.add(new ColorCycle(
                    NameSuffixes.makeUnique(
                            ColorNames.of(sprite.palette().get(visibleIndices.get(visibleIndices.size() / 2))),
                            cycles.stream().map(ColorCycle::name).toList()),
                    visibleIndices,
                    DEFAULT_STEP_MILLIS,
                    false));
        });
    }

    public static Sprite setTiming(Sprite sprite, int cycleIndex, int stepMillis, boolean reverse) {
        return editCycles(
                sprite,
                cycles -> cycles.set(
                        cycleIndex,
                        new ColorCycle(
                                cycles.get(cycleIndex).name(),
                                cycles.get(cycleIndex).indices(),
                                stepMillis,
                                reverse)));
    }

    public static Sprite removeCycle(Sprite sprite, int cycleIndex) {
        return editCycles(sprite, cycles -> cycles.remove(cycleIndex));
    }

    private static Sprite editCycles(Sprite sprite, Consumer<List<ColorCycle>> mutator) {
        List<ColorCycle> cycles = new ArrayList<>(sprite.colorScheme().cycles());
        mutator.accept(cycles);
        return sprite.withColorScheme(sprite.colorScheme().withCycles(cycles));
    }
}
