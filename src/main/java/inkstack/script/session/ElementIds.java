package inkstack.script.session;

import inkstack.util.ObjectIdentity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Gives the tags or regions of a sprite, which have no ids, ids that follow them through edits. Immutable. */
record ElementIds<T>(List<T> elements, List<Integer> ids, int nextId, Function<T, String> nameFunction) {
    static <T> ElementIds<T> of(List<T> elements, Function<T, String> nameFunction) {
        return new ElementIds<>(List.of(), List.of(), 1, nameFunction).withElements(elements);
    }

    /** Matches {@code newElements} to the old ones: by identity, then in order if the count is the same, else by name. */
    ElementIds<T> withElements(List<T> newElements) {
        if (ObjectIdentity.isSame(elements, newElements)) {
            return this;
        }
        IdentityHashMap<T, Integer> oldIndices = new IdentityHashMap<>();
        IntStream.range(0, elements.size()).forEach(index -> oldIndices.put(elements.get(index), index));
        BitSet unmatched = new BitSet();
        unmatched.set(0, elements.size());
        int[] matches = new int[newElements.size()];
        for (int index = 0; index < matches.length; index++) {
            matches[index] = Objects.requireNonNullElse(oldIndices.remove(newElements.get(index)), -1);
            if (matches[index] >= 0) {
                unmatched.clear(matches[index]);
            }
        }
        List<Integer> newIds = new ArrayList<>();
        int unusedId = nextId;
        for (int index = 0; index < matches.length; index++) {
            String name = nameFunction.apply(newElements.get(index));
            int match = matches[index] >= 0
                    ? matches[index]
                    : unmatched.stream()
                            .filter(old -> elements.size() == matches.length
                                    || nameFunction.apply(elements.get(old)).equals(name))
                            .findFirst()
                            .orElse(-1);
            if (match >= 0) {
                unmatched.clear(match);
            }
            newIds.add(match >= 0 ? ids.get(match) : unusedId++);
        }
        return new ElementIds<>(newElements, List.copyOf(newIds), unusedId, nameFunction);
    }
}
