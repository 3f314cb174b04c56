package inkstack.document;

import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A named, keyframed rectangle, such as a hitbox. Aseprite calls it a slice.
 *
 * @param keys the keyframes, which the constructor sorts by frame
 */
public record Region(String name, List<Key> keys, UserData userData) {
    /**
     * The state of a region from {@code frame} until the next key.
     *
     * @param bounds in canvas coordinates; empty to hide the region
     * @param center the center of a nine-patch, relative to {@code bounds}, or null
     * @param pivot relative to {@code bounds}, or null
     */
    public record Key(
            int frame,
            Rect bounds,
            @Nullable Rect center,
            @Nullable Point pivot) {
        /** Returns a resized copy. A nine-patch keeps its borders as far as they leave a center of one pixel. */
        public Key withSize(int width, int height) {
            Rect newBounds = new Rect(bounds.x(), bounds.y(), width, height);
            if (center == null || newBounds.isEmpty() || bounds.isEmpty() || newBounds.equals(bounds)) {
                return new Key(frame, newBounds, center, pivot);
            }
            int left = Math.clamp(center.x(), 0, width - 1);
            int top = Math.clamp(center.y(), 0, height - 1);
            return new Key(
                    frame,
                    newBounds,
                    Rect.ofEdges(
                            left,
                            top,
                            Math.clamp(center.getRight() + width - bounds.width(), left + 1, width),
                            Math.clamp(center.getBottom() + height - bounds.height(), top + 1, height)),
                    pivot);
        }

        /** Returns the same state at another frame. */
        public Key withFrame(int newFrame) {
            return new Key(newFrame, bounds, center, pivot);
        }
    }

    /** Stores an unmodifiable copy of {@code keys}, sorted by frame. */
    public Region {
        keys = keys.stream().sorted(Comparator.comparingInt(Key::frame)).toList();
    }

    /** Creates a region with the same bounds in every frame. */
    public Region(String name, Rect bounds) {
        this(name, List.of(new Key(0, bounds, null, null)), UserData.NONE);
    }

    /** Returns the last key at or before {@code frame}, if any, by binary search. */
    public Optional<Key> findKey(int frame) {
        int startedKeyCount = 0;
        for (int step = Integer.highestOneBit(keys.size()); step > 0; step /= 2) {
            startedKeyCount += startedKeyCount + step <= keys.size()
                            && keys.get(startedKeyCount + step - 1).frame() <= frame
                    ? step
                    : 0;
        }
        return startedKeyCount == 0 ? Optional.empty() : Optional.of(keys.get(startedKeyCount - 1));
    }

    /** Returns a copy with {@code key} added, replacing any key for the same frame. */
    public Region withKey(Key key) {
        return withKeys(Stream.concat(keys.stream().filter(other -> other.frame() != key.frame()), Stream.of(key))
                .toList());
    }

    /** Returns a copy with all keys replaced. */
    public Region withKeys(List<Key> newKeys) {
        return new Region(name, newKeys, userData);
    }

    /** Returns the state at {@code frame} as a key of that frame. Its bounds are empty before the first key. */
    public Key getKeyAt(int frame) {
        return findKey(frame).map(key -> key.withFrame(frame)).orElseGet(() -> new Key(frame, Rect.EMPTY, null, null));
    }

    /** Returns whether the region has the same state in every frame. */
    public boolean isStatic() {
        return keys.size() == 1 && keys.getFirst().frame() == 0;
    }

    /**
     * Returns a copy with the states of {@code keySupplier} in frames {@code from} to {@code to}, inclusive. The other
     * frames below {@code frameCount} keep their state, and no key repeats the one before it.
     */
    public Region withKeysIn(int from, int to, int frameCount, IntFunction<Key> keySupplier) {
        List<Key> newKeys = new ArrayList<>();
        Key previousKey = new Key(0, Rect.EMPTY, null, null);
        for (int frame = 0; frame < frameCount; frame++) {
            Key key = frame >= from && frame <= to ? keySupplier.apply(frame).withFrame(frame) : getKeyAt(frame);
            if (!key.equals(previousKey.withFrame(frame))) {
                newKeys.add(key);
            }
            previousKey = key;
        }
        return withKeys(newKeys);
    }
}
