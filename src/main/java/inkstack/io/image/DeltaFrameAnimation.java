package inkstack.io.image;

import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.SpriteLimits;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.HeapGuard;
import inkstack.io.core.MemoryBudget;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.util.ParallelJobs;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Composites the delta frames of a GIF, APNG or WebP into complete frames. */
public final class DeltaFrameAnimation {
    private final Rect bounds;
    private final List<DeltaFrame> deltas;
    private final List<AnimationFrame> frames = new ArrayList<>();
    private final List<String> warnings;
    private @Nullable ArgbFrameCompositor argbCompositor;
    private int compositedCount;

    public DeltaFrameAnimation(int width, int height, List<DeltaFrame> deltas, List<String> warnings) {
        SpriteLimits.requireSize(width, height);
        SpriteLimits.requireFrameCount(deltas.size());
        bounds = Rect.ofSize(width, height);
        this.deltas = deltas;
        this.warnings = new ArrayList<>(warnings);
        for (DeltaFrame delta : deltas) {
            frames.add(
                    delta.durationMillis() == 0
                            ? AnimationFrame.DEFAULT
                            : new AnimationFrame(
                                    (int) Math.min(delta.durationMillis(), SpriteLimits.MAX_DURATION_MILLIS)));
        }
        if (deltas.stream().anyMatch(delta -> delta.durationMillis() > SpriteLimits.MAX_DURATION_MILLIS)) {
            this.warnings.add(
                    "frames were shortened to " + SpriteLimits.MAX_DURATION_MILLIS + " ms, the maximum duration");
        }
        // The canvas, one delta, and the pixels saved for disposal.
        HeapGuard.requireAvailable(3 * Integer.BYTES * getFramePixelCount());
    }

    /**
     * Composites deltas that all use {@code palette}. Indices are preserved unless all 256 are used and a transparent
     * index is also needed.
     *
     * @param transparentIndex the file's preferred transparent index, or negative if it has none
     */
    DecodeResult toIndexed(Palette palette, int transparentIndex) {
        IndexedFrames result = new IndexedFrames(Math.max(0, transparentIndex));
        if (result.hasTransparency && result.usedIndices.get(result.transparentIndex)) {
            int unusedIndex = result.usedIndices.nextClearBit(0);
            return unusedIndex == Palette.MAX_SIZE
                    ? toTrueColor(palette)
                    : new IndexedFrames(unusedIndex).toDecodeResult(palette);
        }
        return result.toDecodeResult(palette);
    }

    public DecodeResult toTrueColor(@Nullable Palette storedPalette) {
        HeapGuard.requireAvailable(getFramePixelCount() * (deltas.size() + 4 * Integer.BYTES));
        return SingleLayerSpriteFactory.fromTrueColor(
                DecodeResult.createSequentialLazyList(deltas.size(), this::compositeFrame),
                storedPalette,
                frames,
                warnings);
    }

    private long getFramePixelCount() {
        return (long) bounds.width() * bounds.height();
    }

    private synchronized ArgbImage compositeFrame(int frame) {
        if (argbCompositor == null || frame + 1 < compositedCount) {
            argbCompositor = new ArgbFrameCompositor(bounds);
            compositedCount = 0;
        }
        while (compositedCount <= frame) {
            argbCompositor.applyDelta(deltas.get(compositedCount++));
        }
        return new ArgbImage(
                bounds.width(), bounds.height(), argbCompositor.getCanvas().clone());
    }

    private record DecodedDelta(DeltaFrame delta, IndexedImage pixels, BitSet usedIndices) {}

    private DecodedDelta decodeDelta(DeltaFrame delta) {
        Rect visibleArea = delta.area().intersect(bounds);
        IndexedImage pixels = visibleArea.isEmpty()
                ? IndexedImage.createBlank(1, 1, 0)
                : delta.pixels().decodeIndices().crop(Rect.ofSize(visibleArea.width(), visibleArea.height()));
        BitSet usedIndices = pixels.getUsedIndices();
        if (pixels.getTransparentIndex() != IndexedImage.OPAQUE) {
            usedIndices.clear(pixels.getTransparentIndex());
        }
        return new DecodedDelta(delta, pixels, usedIndices);
    }

    /** All frames composited as indexed images. */
    private final class IndexedFrames {
        final int transparentIndex;
        final BitSet usedIndices = new BitSet();
        final List<IndexedImage> images = new ArrayList<>();
        boolean hasTransparency;

        private final MemoryBudget budget = new MemoryBudget();
        private final IndexedFrameCompositor compositor;
        /**
         * Clears to a different index. Its frames differ from those of {@code compositor} exactly at transparent
         * pixels, even if both indices are also drawn.
         */
        private final IndexedFrameCompositor probeCompositor;

        IndexedFrames(int transparentIndex) {
            this.transparentIndex = transparentIndex;
            compositor = new IndexedFrameCompositor(bounds, transparentIndex);
            probeCompositor = new IndexedFrameCompositor(bounds, transparentIndex ^ 1);
            budget.reserve(3 * Integer.BYTES * getFramePixelCount());
            long maxPixelCount = 1;
            for (DeltaFrame delta : deltas) {
                maxPixelCount = Math.max(
                        maxPixelCount,
                        (long) delta.area().width() * delta.area().height());
            }
            ParallelJobs.forEachOrdered(
                    deltas.size(), maxPixelCount, index -> decodeDelta(deltas.get(index)), this::addFrame);
        }

        private void addFrame(DecodedDelta decoded) {
            IndexedImage frame = compositor.applyDelta(decoded.delta(), decoded.pixels());
            hasTransparency = hasTransparency
                    || !probeCompositor
                            .applyDelta(decoded.delta(), decoded.pixels())
                            .withTransparentIndex(transparentIndex)
                            .equals(frame);
            usedIndices.or(decoded.usedIndices());
            budget.reserve(frame.estimateUnsharedBytes(images.isEmpty() ? null : images.getLast()));
            images.add(frame);
        }

        DecodeResult toDecodeResult(Palette palette) {
            int size = Math.max(
                    Math.max(palette.size(), usedIndices.length()), hasTransparency ? transparentIndex + 1 : 0);
            List<IndexedImage> frameImages = hasTransparency
                    ? images
                    : images.stream()
                            .map(image -> image.withTransparentIndex(IndexedImage.OPAQUE))
                            .toList();
            return DecodeResult.of(
                    SingleLayerSpriteFactory.createSprite(frameImages, palette.resize(size), frames), warnings);
        }
    }
}
