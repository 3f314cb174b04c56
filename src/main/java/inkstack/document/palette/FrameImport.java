package inkstack.document.palette;

import inkstack.color.Palette;
import inkstack.color.QuantizationOptions;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.raster.ImageIndexer;
import inkstack.raster.IndexedImage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The flattened frames of one sprite in the palette of another.
 *
 * @param sprite the target, with the missing colors appended up to the maximum palette size
 * @param images one per source frame, in the indices of {@code sprite}
 * @param removedCount the number of unused entries that were removed from the target's palette to free capacity
 * @param isExact whether every pixel kept its color
 */
public record FrameImport(Sprite sprite, List<IndexedImage> images, int removedCount, boolean isExact) {
    private record SourceFrame(IndexedImage image, Palette palette) {
        static SourceFrame of(Composition composition) {
            if (composition.isExactlyIndexed()) {
                return new SourceFrame(composition.indices(), composition.getPalette());
            }
            ImageIndexer.Result result =
                    new ImageIndexer(QuantizationOptions.DEFAULT).indexImage(composition.renderArgb());
            return new SourceFrame(result.images().getFirst(), result.palette());
        }
    }

    public static FrameImport of(Sprite target, Sprite source) {
        List<SourceFrame> frames = IntStream.range(0, source.getFrameCount())
                .mapToObj(frame -> SourceFrame.of(Composition.of(source, frame)))
                .toList();
        Sprite result = removeUnusedEntries(target, frames);
        int removedCount = target.palette().size() - result.palette().size();
        List<IndexedImage> images = new ArrayList<>();
        boolean isExact = true;
        for (SourceFrame frame : frames) {
            if (frame.palette().equals(result.palette())
                    && frame.image().getTransparentIndex() == result.transparentIndex()) {
                images.add(frame.image());
                continue;
            }
            PastePaletteMapper.RemapResult remapped = PastePaletteMapper.remapImage(
                    result, frame.image(), frame.palette(), PastePaletteMapper.Mode.APPEND);
            result = remapped.sprite();
            isExact &= remapped.matchedCount() == 0;
            images.add(remapped.image());
        }
        return new FrameImport(result, List.copyOf(images), removedCount, isExact);
    }

    /** Removes only as many unused entries as the colors of {@code frames} require, highest index first. */
    private static Sprite removeUnusedEntries(Sprite target, List<SourceFrame> frames) {
        Set<Integer> requiredColors = new HashSet<>();
        Set<Integer> missingColors = new HashSet<>();
        for (SourceFrame frame : frames) {
            if (frame.image().hasTrueColor()) {
                continue;
            }
            int[] colors = frame.palette().lookupTable(frame.image().getTransparentIndex());
            frame.image().getUsedIndices().stream().forEach(index -> requiredColors.add(colors[index]));
            missingColors.addAll(PastePaletteMapper.findMissingColors(target, frame.image(), frame.palette()));
        }
        int excessCount = target.palette().size() + missingColors.size() - Palette.MAX_SIZE;
        if (excessCount <= 0) {
            return target;
        }
        List<Integer> removableIndices =
                PaletteReorderEdits.findUnused(
                                target, target.palette().getIndices().reversed())
                        .stream()
                        .filter(index ->
                                !requiredColors.contains(target.palette().get(index)))
                        .limit(excessCount)
                        .toList();
        return PaletteReorderEdits.removeUnused(target, removableIndices).applyTo(target);
    }
}
