package inkstack.document.palette;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.util.TextFormatting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Derives a palette variant from a recolored copy of a sprite. The copy may have all frames, one of them, or a gapless
 * sheet of them in reading order, and may be enlarged by an integer factor.
 */
public final class VariantDerivation {
    /** The fraction of the pixels that may have been retouched in the copy. */
    private static final double MAX_MISMATCH_FRACTION = 0.02;

    /** The pseudo-index of transparent pixels, which a copy may have filled with one matte color. */
    private static final int TRANSPARENT_ENTRY = Palette.MAX_SIZE;

    /**
     * The derived variant, which names only the entries whose colors differ.
     *
     * @param mismatchCount the number of pixels of the copy that the variant does not reproduce
     */
    public record Result(PaletteVariant variant, long mismatchCount) {
        public Optional<String> findWarning() {
            return mismatchCount == 0
                    ? Optional.empty()
                    : Optional.of("variant “" + variant.name() + "” differs from its image in "
                            + TextFormatting.formatCount(mismatchCount, "retouched pixel"));
        }
    }

    /** Locates one frame of the sprite in the copy. {@code origin} is in the copy's pixels. */
    private record FrameLocation(int frame, int copyFrame, Point origin, int scale) {}

    /**
     * The most frequent color of each entry under one alignment.
     *
     * @param pixelCount the compared pixels, except those of the most frequent entry, which is usually the background
     */
    private record Match(SortedMap<Integer, Integer> colors, long mismatchCount, long pixelCount) {
        double getMismatchFraction() {
            return (double) mismatchCount / Math.max(1, pixelCount);
        }
    }

    private final Sprite sprite;
    private final Sprite copy;
    private int renderedCopyFrame = -1;
    private ArgbImage renderedCopy = new ArgbImage(1, 1, new int[1]);

    private VariantDerivation(Sprite sprite, Sprite copy) {
        this.sprite = sprite;
        this.copy = copy;
    }

    /**
     * Returns the variant that gives {@code sprite} the colors of {@code copy}.
     *
     * @throws InvalidRequestException if {@code copy} is not a recolor of the visible layers of {@code sprite}
     */
    public static Result deriveVariant(Sprite sprite, Sprite copy, String name) {
        Match match = new VariantDerivation(sprite, copy).findBestMatch();
        if (match.getMismatchFraction() > MAX_MISMATCH_FRACTION) {
            throw new InvalidRequestException("the image is not a recolor of this sprite: " + match.mismatchCount
                    + " pixels differ in shape, or give a second color to one palette entry");
        }
        SortedMap<Integer, Integer> colors = new TreeMap<>(match.colors.headMap(TRANSPARENT_ENTRY));
        if (colors.isEmpty()) {
            throw new InvalidRequestException("the sprite has no visible indexed pixel that a variant could recolor");
        }
        if (match.colors.size() > 1 && match.colors.values().stream().distinct().count() == 1) {
            throw new InvalidRequestException("the image is not a recolor of this sprite: it has only one color");
        }
        colors.entrySet().removeIf(entry -> sprite.palette().get(entry.getKey()) == entry.getValue());
        if (colors.isEmpty()) {
            throw new InvalidRequestException("the image has the sprite's own colors; expected a recolor");
        }
        return new Result(new PaletteVariant(name, colors), match.mismatchCount);
    }

    /** Returns {@code copyName} without the prefix {@code spriteName}: "red" for "hero" and "hero-red". */
    public static String suggestName(String spriteName, String copyName) {
        String suffix = copyName.regionMatches(true, 0, spriteName, 0, spriteName.length())
                ? copyName.substring(spriteName.length())
                : "";
        return suffix.matches("[-_. ]+[^-_. ].*") ? suffix.replaceFirst("[-_. ]+", "") : copyName;
    }

    private Match findBestMatch() {
        Match bestMatch = null;
        for (List<FrameLocation> alignment : listAlignments()) {
            Match match = compareFrames(alignment);
            if (bestMatch == null
                    || bestMatch.pixelCount == 0
                    || (match.pixelCount > 0 && match.getMismatchFraction() < bestMatch.getMismatchFraction())) {
                bestMatch = match;
            }
            if (bestMatch.mismatchCount == 0 && bestMatch.pixelCount > 0) {
                break;
            }
        }
        if (bestMatch == null) {
            throw new InvalidRequestException("the image is not a recolor of this sprite: it is " + copy.width() + "×"
                    + copy.height() + "; expected " + sprite.width() + "×" + sprite.height()
                    + ", an enlargement of that, or a sheet of all frames with no gaps");
        }
        return bestMatch;
    }

    private List<List<FrameLocation>> listAlignments() {
        List<List<FrameLocation>> alignments = new ArrayList<>();
        int frameCount = sprite.getFrameCount();
        int maxScale = Math.min(copy.width() / sprite.width(), copy.height() / sprite.height());
        for (int scale : IntStream.rangeClosed(1, maxScale).toArray()) {
            int cellWidth = sprite.width() * scale;
            int cellHeight = sprite.height() * scale;
            if (copy.width() % cellWidth != 0 || copy.height() % cellHeight != 0) {
                continue;
            }
            int columnCount = copy.width() / cellWidth;
            int cellCount = columnCount * (copy.height() / cellHeight);
            if (cellCount == 1 && copy.getFrameCount() > 1) {
                alignments.add(IntStream.range(0, Math.min(frameCount, copy.getFrameCount()))
                        .mapToObj(frame -> new FrameLocation(frame, frame, Point.ORIGIN, scale))
                        .toList());
            } else if (cellCount == 1) {
                IntStream.range(0, frameCount)
                        .forEach(frame -> alignments.add(List.of(new FrameLocation(frame, 0, Point.ORIGIN, scale))));
            } else if (frameCount > 1 && cellCount >= frameCount && cellCount - frameCount < columnCount) {
                alignments.add(IntStream.range(0, frameCount)
                        .mapToObj(frame -> new FrameLocation(
                                frame,
                                0,
                                new Point(frame % columnCount * cellWidth, frame / columnCount * cellHeight),
                                scale))
                        .toList());
            }
        }
        return alignments;
    }

    private Match compareFrames(List<FrameLocation> alignment) {
        Map<Integer, Map<Integer, long[]>> countsByEntry = new HashMap<>();
        alignment.forEach(location -> countColors(location, countsByEntry));
        SortedMap<Integer, Integer> colors = new TreeMap<>();
        long pixelCount = 0;
        long matchCount = 0;
        long maxEntryCount = 0;
        for (var entry : countsByEntry.entrySet()) {
            long entryCount = 0;
            long bestCount = 0;
            for (var colorCount : entry.getValue().entrySet()) {
                long count = colorCount.getValue()[0];
                entryCount += count;
                if (count > bestCount
                        && (colorCount.getKey() != Argb.TRANSPARENT || entry.getKey() == TRANSPARENT_ENTRY)) {
                    bestCount = count;
                    colors.put(entry.getKey(), colorCount.getKey());
                }
            }
            pixelCount += entryCount;
            matchCount += bestCount;
            maxEntryCount = Math.max(maxEntryCount, entryCount);
        }
        return new Match(colors, pixelCount - matchCount, pixelCount - maxEntryCount);
    }

    /** Counts the copy's colors for each entry. Blended and true-color pixels have no entry, and are skipped. */
    private void countColors(FrameLocation location, Map<Integer, Map<Integer, long[]>> countsByEntry) {
        if (renderedCopyFrame != location.copyFrame) {
            renderedCopyFrame = location.copyFrame;
            renderedCopy = Composition.of(copy, renderedCopyFrame).renderArgb();
        }
        Composition composition = Composition.of(sprite, location.frame);
        IndexedImage indices = composition.indices();
        ArgbImage colors = composition.renderArgb();
        int[] entryColors = composition.getPalette().lookupTable(indices.getTransparentIndex());
        for (int y = 0; y < sprite.height(); y++) {
            for (int x = 0; x < sprite.width(); x++) {
                int index = indices.get(x, y);
                boolean isTransparent = Argb.alpha(colors.get(x, y)) == 0;
                if (isTransparent || colors.get(x, y) == entryColors[index]) {
                    int color = renderedCopy.get(
                            location.origin.x() + x * location.scale, location.origin.y() + y * location.scale);
                    long[] count = countsByEntry
                            .computeIfAbsent(isTransparent ? TRANSPARENT_ENTRY : index, _ -> new HashMap<>())
                            .computeIfAbsent(Argb.alpha(color) == 0 ? Argb.TRANSPARENT : color, _ -> new long[1]);
                    count[0]++;
                }
            }
        }
    }
}
