package inkstack.operation.canvas;

import inkstack.document.Cel;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Progress;
import inkstack.paint.ImagePlacement;
import inkstack.paint.ImageTransformer;
import inkstack.paint.Ink;
import inkstack.paint.MaskedImage;
import inkstack.paint.SpanSource;
import inkstack.paint.SubpixelPoint;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.util.ParallelJobs;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Selected pixels lifted from their cels. Each placement resamples the original pixels, so repeated rotations lose no
 * more than one, and pixels that were covered are restored. Pixels moved off the canvas remain in their cel.
 *
 * @param baseSprite the sprite that the pixels were lifted from
 * @param sourceMask the selection when they were lifted
 * @param pivot the center of rotation, in the normalized coordinates of {@link ImagePlacement#getPoint}
 */
public record FloatingSelection(
        Sprite baseSprite,
        List<FloatingCel> floatingCels,
        Mask sourceMask,
        ImagePlacement placement,
        SubpixelPoint pivot) {
    public static final SubpixelPoint CENTER = new SubpixelPoint(0, 0);
    private static final int MAX_INTERACTIVE_PIXELS = 512 * 512;
    /**
     * The minimum distance beyond the canvas within which pixels are retained. Bounded because a cel's image spans all
     * its pixels.
     */
    private static final int RETAINED_MARGIN = 2048;

    /** The pixels lifted from one cel, and the cel that remains beneath them. */
    public record FloatingCel(TargetCel target, MaskedImage liftedPixels, Cel backdrop) {}

    /** A backdrop with its transformed pixels drawn on it, and the area that they cover. */
    private record CompositedCel(TargetCel target, Cel cel, Mask coveredMask) {}

    /**
     * Lifts the selected pixels. {@code eraseInkFactory} maps a cel's transparent index to the ink that fills the
     * vacated area.
     */
    public static FloatingSelection lift(
            DocumentSnapshot snapshot, List<TargetCel> targets, IntFunction<Ink> eraseInkFactory) {
        Sprite sprite = snapshot.sprite();
        List<Cel> cels =
                targets.stream().map(target -> target.readFullCel(sprite)).toList();
        Rect celBounds = cels.stream().map(Cel::getBounds).reduce(Rect.EMPTY, Rect::union);
        Mask sourceMask = snapshot.selection()
                .intersect(Mask.of(celBounds.intersect(snapshot.selection().getBounds())));
        if (sourceMask.isEmpty()) {
            throw new InvalidRequestException("The selection is outside the canvas");
        }
        List<FloatingCel> floatingCels =
                ParallelJobs.map(targets.size(), targets.size() * countPixels(sourceMask.getBounds()), i -> {
                    Cel cel = cels.get(i);
                    IndexedImage erasedImage = eraseInkFactory
                            .apply(cel.image().getTransparentIndex())
                            .applyTo(cel.image(), SpanSource.of(sourceMask.translate(-cel.x(), -cel.y())));
                    return new FloatingCel(
                            targets.get(i),
                            new MaskedImage(cel.getPixels(sourceMask.getBounds()), sourceMask),
                            cel.withImage(erasedImage));
                });
        return new FloatingSelection(
                sprite, floatingCels, sourceMask, ImagePlacement.of(sourceMask.getBounds()), CENTER);
    }

    /** Creates a floating selection of pasted pixels above {@code target}. */
    public static FloatingSelection ofPastedPixels(Sprite sprite, TargetCel target, MaskedImage pixels) {
        return new FloatingSelection(
                sprite,
                List.of(new FloatingCel(target, pixels, target.readFullCel(sprite))),
                pixels.mask(),
                ImagePlacement.of(pixels.getBounds()),
                CENTER);
    }

    public FloatingSelection withPlacement(ImagePlacement newPlacement) {
        return new FloatingSelection(baseSprite, floatingCels, sourceMask, newPlacement, pivot);
    }

    public FloatingSelection withPivot(SubpixelPoint newPivot) {
        return new FloatingSelection(baseSprite, floatingCels, sourceMask, placement, newPivot);
    }

    /**
     * Returns a floating selection based on {@code sprite}, leaving a copy of the pixels at their current placement.
     */
    public FloatingSelection stampCopy(Sprite sprite) {
        return new FloatingSelection(
                sprite,
                floatingCels.stream()
                        .map(floatingCel -> new FloatingCel(
                                floatingCel.target, floatingCel.liftedPixels, floatingCel.target.readFullCel(sprite)))
                        .toList(),
                sourceMask,
                placement,
                pivot);
    }

    /** Returns whether a full-quality render is too slow to run during a drag. */
    public boolean isExpensiveToRender() {
        Rect area = placement.computeBounds().intersect(getRetainedBounds());
        Rect offCanvas = baseSprite.getBounds().contains(area) ? Rect.EMPTY : area.union(baseSprite.getBounds());
        return Math.max(countPixels(area), countPixels(offCanvas) - countPixels(baseSprite.getBounds()))
                        * floatingCels.size()
                > MAX_INTERACTIVE_PIXELS;
    }

    /**
     * Returns {@code snapshot} with the pixels composited and selected. If {@code previewOnly} is true, the result is
     * unsmoothed and covers only the canvas of the current frame.
     */
    public DocumentSnapshot compositeOnto(DocumentSnapshot snapshot, boolean previewOnly) {
        Rect clip = previewOnly ? baseSprite.getBounds() : getRetainedBounds();
        Sprite sprite = baseSprite;
        Mask selection = Mask.EMPTY;
        List<FloatingCel> drawnCels = floatingCels.stream()
                .filter(cel -> !previewOnly || cel.target.isVisibleInFrame(baseSprite, snapshot.frame()))
                .toList();
        long celBytes = countPixels(baseSprite.getBounds())
                + countPixels(placement.computeBounds().intersect(clip));
        int batchSize = ParallelJobs.computeBatchSize(celBytes);
        for (int start = 0; start < drawnCels.size(); start += batchSize) {
            Progress.report(start, drawnCels.size());
            List<FloatingCel> batch = drawnCels.subList(start, Math.min(drawnCels.size(), start + batchSize));
            for (CompositedCel composited : ParallelJobs.map(
                    batch.size(),
                    batch.size() * celBytes,
                    index -> compositeCel(batch.get(index), !previewOnly, clip))) {
                sprite = composited.target.writeFullCel(sprite, baseSprite, composited.cel);
                selection = selection.isEmpty() ? composited.coveredMask : selection.union(composited.coveredMask);
            }
        }
        // If all pixels are out of bounds, keep a 1×1 selection so that they can be moved back.
        Rect bounds = placement.computeBounds();
        return snapshot.withSprite(snapshot.sprite()
                        .withPalette(baseSprite.palette())
                        .withLayers(sprite.layers())
                        .withTilesets(sprite.tilesets()))
                .withSelection(selection.isEmpty() ? Mask.of(new Rect(bounds.x(), bounds.y(), 1, 1)) : selection);
    }

    private CompositedCel compositeCel(FloatingCel floatingCel, boolean smooth, Rect clip) {
        return ImageTransformer.apply(floatingCel.liftedPixels, placement, smooth, clip)
                .map(pixels -> new CompositedCel(
                        floatingCel.target, drawOnCel(pixels, floatingCel.backdrop, clip), pixels.mask()))
                .orElse(new CompositedCel(floatingCel.target, floatingCel.backdrop, Mask.EMPTY));
    }

    private Cel drawOnCel(MaskedImage pixels, Cel backdrop, Rect clip) {
        Rect bounds = pixels.getBounds();
        Cel expandedCel = backdrop.getBounds().contains(bounds)
                ? backdrop
                : backdrop.expandToCover(
                        pixels.image()
                                .computeOpaqueBounds()
                                .translate(bounds.x(), bounds.y())
                                .intersect(clip),
                        baseSprite.transparentIndex());
        return expandedCel.withImage(pixels.withPosition(bounds.x() - expandedCel.x(), bounds.y() - expandedCel.y())
                .drawOn(expandedCel.image()));
    }

    private Rect getRetainedBounds() {
        return baseSprite
                .getBounds()
                .grow(Math.max(
                        RETAINED_MARGIN,
                        Math.max(
                                sourceMask.getBounds().width(),
                                sourceMask.getBounds().height())));
    }

    private static long countPixels(Rect area) {
        return (long) area.width() * area.height();
    }
}
