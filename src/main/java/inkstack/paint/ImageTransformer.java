package inkstack.paint;

import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Orientation;
import inkstack.raster.Rect;
import inkstack.util.ParallelJobs;
import java.util.Optional;

/** Scales, flips and rotates pixel art. It only copies pixels, so it adds no colors. */
public final class ImageTransformer {
    private ImageTransformer() {}

    /**
     * Returns the part of the transformed image within {@code clip}, or empty if there is none.
     *
     * @param smooth whether a rotated result is sampled from an 8× Scale2x upscale, as in RotSprite, which keeps lines
     *     connected. Axis-aligned results and true colors are always sampled directly.
     */
    public static Optional<MaskedImage> apply(MaskedImage source, ImagePlacement placement, boolean smooth, Rect clip) {
        Rect box = placement.computeBounds();
        Rect area = box.intersect(clip);
        if (area.isEmpty()) {
            return Optional.empty();
        }
        if (placement.degrees() == 0
                && placement.width() == source.image().getWidth()
                && placement.height() == source.image().getHeight()) {
            return Optional.of(source.withPosition(box.x(), box.y()));
        }
        if (placement.isAxisAligned()
                && area.equals(box)
                && Math.abs(placement.width()) == source.image().getWidth()
                && Math.abs(placement.height()) == source.image().getHeight()
                && source.mask().isRectangle()) {
            Orientation orientation = Orientation.of(false, placement.width() < 0, placement.height() < 0)
                    .andThen(Orientation.ofQuarterTurns((int) placement.degrees() / 90));
            return Optional.of(new MaskedImage(orientation.apply(source.image()), Mask.of(box)));
        }
        boolean hasTrueColor = source.image().hasTrueColor();
        Scale2xSampler sampler = new Scale2xSampler(source, smooth && !placement.isAxisAligned() && !hasTrueColor);
        SubpixelPoint center =
                placement.isAxisAligned() ? ImagePlacement.of(box).center() : placement.center();
        SubpixelPoint step = toSource(new SubpixelPoint(1, 0), source, placement);
        IndexedImage.Builder image =
                IndexedImage.builder(area.width(), area.height(), source.image().getTransparentIndex());
        Mask.Builder mask = Mask.builder(area);
        ParallelJobs.streamIndices(area.height()).forEach(rowIndex -> {
            int y = area.y() + rowIndex;
            SubpixelPoint start = toSource(new SubpixelPoint(area.x() + 0.5, y + 0.5).minus(center), source, placement)
                    .plus(source.image().getWidth() / 2.0, source.image().getHeight() / 2.0);
            byte[] row = image.getRow(rowIndex);
            int runStart = 0;
            for (int x = 0; x < row.length; x++) {
                double sourceX = start.x() + x * step.x();
                double sourceY = start.y() + x * step.y();
                int index = sampler.sample(sourceX, sourceY);
                if (index != Scale2xSampler.OUTSIDE) {
                    row[x] = (byte) index;
                    if (hasTrueColor) {
                        image.copyPixel(x, y - area.y(), source.image(), (int) sourceX, (int) sourceY);
                    }
                    continue;
                }
                if (runStart < x) {
                    mask.addSpan(y, area.x() + runStart, area.x() + x);
                }
                runStart = x + 1;
            }
            mask.addSpan(y, area.x() + runStart, area.getRight());
        });
        Mask resultMask = mask.build();
        return resultMask.isEmpty()
                ? Optional.empty()
                : Optional.of(new MaskedImage(
                        image.build().crop(resultMask.getBounds().translate(-area.x(), -area.y())), resultMask));
    }

    private static SubpixelPoint toSource(SubpixelPoint offset, MaskedImage source, ImagePlacement placement) {
        SubpixelPoint unrotated = offset.rotate(-placement.degrees());
        return new SubpixelPoint(
                unrotated.x() * source.image().getWidth() / placement.width(),
                unrotated.y() * source.image().getHeight() / placement.height());
    }
}
