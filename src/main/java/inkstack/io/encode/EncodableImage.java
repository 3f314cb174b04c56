package inkstack.io.encode;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A flattened image to be encoded: indexed if palette indices represent it exactly, true color otherwise. */
public sealed interface EncodableImage {
    static EncodableImage of(IndexedImage image, Palette palette) {
        return image.hasTrueColor() ? of(ArgbImage.of(image, palette)) : new Indexed(image, palette);
    }

    static EncodableImage of(ArgbImage image) {
        return new TrueColor(image);
    }

    /** Returns one flattened frame of a sprite. */
    static EncodableImage of(Sprite sprite, int frame) {
        Composition composition = Composition.of(sprite, frame);
        return composition.isExactlyIndexed()
                ? of(composition.indices(), composition.getPalette())
                : of(composition.renderArgb());
    }

    int getWidth();

    int getHeight();

    default Rect getBounds() {
        return Rect.ofSize(getWidth(), getHeight());
    }

    ArgbImage colors();

    /** Returns the bounding box of the non-transparent pixels, or an empty rectangle if there are none. */
    Rect computeContentBounds();

    /** Returns the pixels in {@code area}, which must be within the image's bounds. */
    EncodableImage crop(Rect area);

    /** An indexed image with its palette. */
    record Indexed(IndexedImage image, Palette palette) implements EncodableImage {
        @Override
        public int getWidth() {
            return image.getWidth();
        }

        @Override
        public int getHeight() {
            return image.getHeight();
        }

        @Override
        public ArgbImage colors() {
            return ArgbImage.of(image, palette);
        }

        @Override
        public Rect computeContentBounds() {
            return image.computeOpaqueBounds();
        }

        @Override
        public EncodableImage crop(Rect area) {
            return new Indexed(image.crop(area), palette);
        }
    }

    /** An ARGB image whose colors do not fit in one palette. Equality compares pixels. */
    record TrueColor(ArgbImage colors) implements EncodableImage {
        @Override
        public int getWidth() {
            return colors.getWidth();
        }

        @Override
        public int getHeight() {
            return colors.getHeight();
        }

        @Override
        public Rect computeContentBounds() {
            Rect contentBounds = Rect.EMPTY;
            for (int y = 0; y < getHeight(); y++) {
                int left = 0;
                int right = getWidth();
                while (left < right && Argb.alpha(colors.get(left, y)) == 0) {
                    left++;
                }
                while (left < right && Argb.alpha(colors.get(right - 1, y)) == 0) {
                    right--;
                }
                contentBounds = contentBounds.union(Rect.ofEdges(left, y, right, y + 1));
            }
            return contentBounds;
        }

        @Override
        public EncodableImage crop(Rect area) {
            if (area.equals(getBounds())) {
                return this;
            }
            int[] croppedPixels = new int[area.width() * area.height()];
            for (int y = 0; y < area.height(); y++) {
                System.arraycopy(
                        colors.getPixels(),
                        (area.y() + y) * getWidth() + area.x(),
                        croppedPixels,
                        y * area.width(),
                        area.width());
            }
            return new TrueColor(new ArgbImage(area.width(), area.height(), croppedPixels));
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof TrueColor that
                    && getWidth() == that.getWidth()
                    && Arrays.equals(colors.getPixels(), that.colors.getPixels());
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(colors.getPixels());
        }
    }
}
