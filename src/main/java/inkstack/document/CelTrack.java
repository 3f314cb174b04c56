package inkstack.document;

import inkstack.raster.IndexedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The cels of one layer, by frame index. Any frame may be empty. Immutable. */
public final class CelTrack {
    /** The track with no cels. */
    public static final CelTrack EMPTY = new CelTrack(new Cel[0]);

    private final @Nullable Cel[] cels;

    /** Null until first requested. Cached because every edit and every timeline repaint requests it for each layer. */
    private volatile @Nullable Boolean hasTrueColor;

    private CelTrack(@Nullable Cel[] celsByFrame) {
        int length = celsByFrame.length;
        while (length > 0 && celsByFrame[length - 1] == null) {
            length--;
        }
        cels = Arrays.copyOf(celsByFrame, length);
    }

    /** Supplies the cels of a new track. */
    @FunctionalInterface
    public interface CelSupplier {
        /** Returns the cel of a frame, or null if the frame is empty. */
        @Nullable
        Cel getCel(int frame);
    }

    /** Creates a track by calling {@code supplier} for each frame from 0 to {@code frameCount - 1}, in order. */
    public static CelTrack of(int frameCount, CelSupplier supplier) {
        @Nullable Cel[] cels = new Cel[frameCount];
        for (int frame = 0; frame < frameCount; frame++) {
            cels[frame] = supplier.getCel(frame);
        }
        return new CelTrack(cels);
    }

    /** Creates a track with one unlinked cel per image, each at canvas position (0, 0). */
    public static CelTrack ofImages(List<IndexedImage> images) {
        return of(images.size(), frame -> new Cel(frame, 0, 0, images.get(frame)));
    }

    /** Returns the cel of a frame, or null if the frame is empty or out of range. */
    public @Nullable Cel get(int frame) {
        return frame >= 0 && frame < cels.length ? cels[frame] : null;
    }

    /** Returns the index of the last non-empty frame plus 1. */
    public int getLength() {
        return cels.length;
    }

    /** Returns an id greater than that of every cel in this track. */
    public int getUnusedId() {
        int unusedId = 0;
        for (Cel cel : cels) {
            unusedId = cel == null ? unusedId : Math.max(unusedId, cel.id() + 1);
        }
        return unusedId;
    }

    boolean hasTrueColor() {
        Boolean result = hasTrueColor;
        if (result == null) {
            result = Arrays.stream(cels)
                    .anyMatch(cel -> cel != null && cel.image().hasTrueColor());
            hasTrueColor = result;
        }
        return result;
    }

    /** Returns whether both frames have cels with the same id. */
    public boolean areLinked(int frame, int otherFrame) {
        Cel first = get(frame);
        Cel second = get(otherFrame);
        return first != null && second != null && first.id() == second.id();
    }

    /** Returns each cel once, however many frames link to it, in order of first appearance. */
    public List<Cel> getDistinctCels() {
        return findFirstFrames(_ -> true).stream()
                .map(frame -> Objects.requireNonNull(cels[frame]))
                .toList();
    }

    /** Returns the first frame in which each cel appears, among those that {@code frameFilter} accepts. */
    public List<Integer> findFirstFrames(IntPredicate frameFilter) {
        Set<Integer> visitedIds = new HashSet<>();
        List<Integer> firstFrames = new ArrayList<>();
        for (int frame = 0; frame < cels.length; frame++) {
            Cel cel = cels[frame];
            if (cel != null && frameFilter.test(frame) && visitedIds.add(cel.id())) {
                firstFrames.add(frame);
            }
        }
        return firstFrames;
    }

    /**
     * Returns a track with consecutive ids from {@code firstId}, in order of first appearance. Ids derived from
     * existing ids would double with each repeated copy, until they overflow and link unrelated cels.
     */
    public CelTrack renumberIds(int firstId) {
        AtomicInteger nextId = new AtomicInteger(firstId);
        return map(cel -> cel.withId(nextId.getAndIncrement()));
    }

    /**
     * Returns a track with only the cels of frames {@code from} to {@code to}, inclusive, at their original frame
     * indices.
     */
    public CelTrack withOnlyFrames(int from, int to) {
        return of(to + 1, frame -> frame >= from ? get(frame) : null);
    }

    /**
     * Returns a track with {@code cel} in {@code frame} and in every frame whose cel has the same id. Null empties only
     * {@code frame}.
     */
    public CelTrack withCel(int frame, @Nullable Cel cel) {
        return of(Math.max(cels.length, frame + 1), frameIndex -> {
            Cel existingCel = get(frameIndex);
            if (frameIndex == frame) {
                return cel;
            }
            return existingCel != null && cel != null && existingCel.id() == cel.id()
                    ? cel.withZIndex(existingCel.zIndex())
                    : existingCel;
        });
    }

    /** Applies {@code mapper} once to each distinct cel, preserving links and z-indices. */
    public CelTrack map(UnaryOperator<Cel> mapper) {
        return map(_ -> true, mapper);
    }

    /** Applies {@code mapper} once to each cel that appears in an accepted frame; linked frames change too. */
    public CelTrack map(IntPredicate frameFilter, UnaryOperator<Cel> mapper) {
        Map<Integer, Cel> mappedById = new HashMap<>();
        for (int frame : findFirstFrames(frameFilter)) {
            Cel cel = Objects.requireNonNull(cels[frame]);
            mappedById.put(cel.id(), mapper.apply(cel));
        }
        return of(cels.length, frame -> {
            Cel cel = cels[frame];
            return cel == null ? null : mappedById.getOrDefault(cel.id(), cel).withZIndex(cel.zIndex());
        });
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CelTrack that && Arrays.equals(cels, that.cels);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cels);
    }

    @Override
    public String toString() {
        return Arrays.toString(cels);
    }
}
