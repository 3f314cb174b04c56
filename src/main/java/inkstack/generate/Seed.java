package inkstack.generate;

import inkstack.document.InvalidRequestException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Identifies one generated result. {@code 7} is a base seed, {@code 7.3} is its third variation, and {@code 7.3.1} is a
 * variation of that.
 *
 * @param variations the number of each successive variation applied to {@code number}
 */
public record Seed(long number, List<Integer> variations) {
    private static final int MAX_VARIATIONS = 100;

    public Seed {
        variations = List.copyOf(variations);
        if (variations.size() > MAX_VARIATIONS) {
            throw new InvalidRequestException(
                    "seed has " + variations.size() + " variations; expected at most " + MAX_VARIATIONS);
        }
    }

    public static Seed of(long number) {
        return new Seed(number, List.of());
    }

    public static Seed parse(String text) {
        List<String> parts = List.of(text.strip().split("\\.", -1));
        try {
            return new Seed(
                    Long.parseLong(parts.getFirst()),
                    parts.stream().skip(1).map(Integer::valueOf).toList());
        } catch (NumberFormatException _) {
            throw new InvalidRequestException(
                    "invalid seed “" + text + "”; expected an integer such as 7, or a variation such as 7.3");
        }
    }

    /** Returns this seed with {@code increment} added to its last component. */
    public Seed plus(int increment) {
        if (variations.isEmpty()) {
            return of(number + increment);
        }
        List<Integer> newVariations = new ArrayList<>(variations);
        newVariations.set(newVariations.size() - 1, newVariations.getLast() + increment);
        return new Seed(number, newVariations);
    }

    /** Returns a variation that reproduces most of this seed's random values. */
    public Seed withVariation(int variationNumber) {
        List<Integer> newVariations = new ArrayList<>(variations);
        newVariations.add(variationNumber);
        return new Seed(number, newVariations);
    }

    @Override
    public String toString() {
        return number + variations.stream().map(variation -> "." + variation).collect(Collectors.joining());
    }
}
