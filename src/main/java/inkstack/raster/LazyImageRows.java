package inkstack.raster;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The rows of an image, computed by the first thread that requests them and cached until their {@link PixelPool} evicts
 * them.
 */
final class LazyImageRows {
    private final PixelPool pool;
    private final Supplier<IndexedImage> imageSupplier;
    private volatile @Nullable IndexedImage image;

    /** {@code imageSupplier} returns an image that is not lazy. */
    LazyImageRows(PixelPool pool, Supplier<IndexedImage> imageSupplier) {
        this.pool = pool;
        this.imageSupplier = imageSupplier;
    }

    IndexedImage getImage() {
        IndexedImage cachedImage = image;
        return cachedImage != null ? cachedImage : loadImage();
    }

    /** Returns the image without adding it to the pool, for a caller that reads it once. */
    IndexedImage getImageWithoutCaching() {
        return Objects.requireNonNullElseGet(image, imageSupplier);
    }

    /** Returns lazy rows from another supplier that share this pool. */
    LazyImageRows createInSamePool(Supplier<IndexedImage> otherSupplier) {
        return new LazyImageRows(pool, otherSupplier);
    }

    void evict() {
        image = null;
    }

    private synchronized IndexedImage loadImage() {
        IndexedImage cachedImage = image;
        if (cachedImage == null) {
            cachedImage = imageSupplier.get();
            image = cachedImage;
            int bytesPerPixel = cachedImage.hasTrueColor() ? 1 + Integer.BYTES : 1;
            pool.register(this, (long) cachedImage.getWidth() * cachedImage.getHeight() * bytesPerPixel);
        }
        return cachedImage;
    }
}
