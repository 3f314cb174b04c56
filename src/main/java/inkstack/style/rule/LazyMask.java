package inkstack.style.rule;

import inkstack.raster.Mask;
import inkstack.raster.Rect;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;

/** A pixel set with known bounds and count. The mask itself, which may be as large as the frame, is built on demand. */
public record LazyMask(Rect bounds, int count, Supplier<Mask> mask) {
    public static final LazyMask EMPTY = new LazyMask(Rect.EMPTY, 0, () -> Mask.EMPTY);

    public static LazyMask of(Mask mask) {
        return mask.isEmpty() ? EMPTY : new LazyMask(mask.getBounds(), mask.countPixels(), () -> mask);
    }
    /** Returns the union of non-overlapping masks. */
    public static LazyMask union(List<LazyMask> masks) {
        Rect bounds = masks.stream().map(LazyMask::bounds).reduce(Rect.EMPTY, Rect::union);
        return new LazyMask(bounds, masks.stream().mapToInt(LazyMask::count).sum(), () -> {
            Mask.Builder builder = Mask.builder(bounds);
            masks.forEach(part -> builder.add(part.mask().get()));
            return builder.build();
        });
    }

    /** Returns the union of non-overlapping rectangles. */
    public static LazyMask ofAreas(List<Rect> areas) {
        Rect bounds = areas.stream().reduce(Rect.EMPTY, Rect::union);
        return new LazyMask(
                bounds,
                areas.stream().mapToInt(area -> area.width() * area.height()).sum(),
                () -> {
                    Mask.Builder mask = Mask.builder(bounds);
                    for (Rect area : areas) {
                        for (int y = area.y(); y < area.getBottom(); y++) {
                            mask.addSpan(y, area.x(), area.getRight());
                        }
                    }
                    return mask.build();
                });
    }

    /** Returns the pixels of {@code area} that have one of {@code colorIds}. */
    public static LazyMask ofColorIds(AnalyzedFrame frame, Rect area, ColorIdSet colorIds) {
        int left = area.getRight();
        int top = area.getBottom();
        int right = area.x();
        int bottom = area.y();
        int count = 0;
        for (int y = area.y(); y < area.getBottom(); y++) {
            for (int x = area.x(); x < area.getRight(); x++) {
                if (colorIds.contains(frame.getColorId(x, y))) {
                    left = Math.min(left, x);
                    top = Math.min(top, y);
                    right = Math.max(right, x + 1);
                    bottom = y + 1;
                    count++;
                }
            }
        }
        return ofColorIds(frame, Rect.ofEdges(left, top, right, bottom), count, colorIds);
    }

    static LazyMask ofColorIds(AnalyzedFrame frame, Rect bounds, int count, ColorIdSet colorIds) {
        AnalyzedFrame uncachedFrame = frame.withoutCache();
        return new LazyMask(bounds, count, () -> createMask(uncachedFrame, bounds, colorIds));
    }

    private static Mask createMask(AnalyzedFrame frame, Rect bounds, ColorIdSet colorIds) {
        if (colorIds.size() != 1 || bounds.width() < Long.SIZE) {
            return frame.createMask(bounds, colorIds::contains);
        }
        return Mask.ofRows(bounds, row -> {
            ColorIdRow colorIdRow = new ColorIdRow(frame, bounds.y() + row);
            long[] words = new long[Math.ceilDiv(bounds.width(), Long.SIZE)];
            for (int word = 0; word < words.length; word++) {
                words[word] = colorIdRow.getColorBits(bounds.x() + word * Long.SIZE, colorIds.findNextId(0));
            }
            return BitSet.valueOf(words);
        });
    }
}
