package inkstack.io.core;

import inkstack.color.QuantizationOptions;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.raster.ArgbImage;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The output of a decoder: an indexed sprite, or true-color images that must be converted to a palette first. */
public final class DecodeResult {
    private final @Nullable List<ArgbImage> trueColorImages;
    private final Function<QuantizationOptions, LoadedSprite> converter;

    private DecodeResult(
            @Nullable List<ArgbImage> trueColorImages, Function<QuantizationOptions, LoadedSprite> converter) {
        this.trueColorImages = trueColorImages;
        this.converter = converter;
    }

    /** Wraps an indexed sprite. Each warning is a lowercase clause, such as "hidden objects were skipped". */
    public static DecodeResult of(Sprite sprite, List<String> warnings) {
        return of(new LoadedSprite(sprite, warnings, LoadedSprite.Fidelity.CONVERTED));
    }

    public static DecodeResult of(LoadedSprite indexed) {
        return new DecodeResult(null, _ -> indexed);
    }

    /** Wraps true-color images. {@code converter} may be called more than once. */
    public static DecodeResult ofTrueColor(
            List<ArgbImage> images, Function<QuantizationOptions, LoadedSprite> converter) {
        return new DecodeResult(images, converter);
    }

    /**
     * Returns a list that creates each image on access, so that they need not all fit in memory. {@code imageFactory}
     * is called from any thread.
     */
    public static List<ArgbImage> createLazyList(int count, IntFunction<ArgbImage> imageFactory) {
        return new RandomAccessLazyImageList(count, imageFactory);
    }

    /** Like {@link #createLazyList}, for images that are cheap to create only in ascending order. */
    public static List<ArgbImage> createSequentialLazyList(int count, IntFunction<ArgbImage> imageFactory) {
        return new LazyImageList(count, imageFactory);
    }

    private static class LazyImageList extends AbstractList<ArgbImage> {
        private final int count;
        private final IntFunction<ArgbImage> imageFactory;

        LazyImageList(int count, IntFunction<ArgbImage> imageFactory) {
            this.count = count;
            this.imageFactory = imageFactory;
        }

        @Override
        public ArgbImage get(int index) {
            return imageFactory.apply(Objects.checkIndex(index, count));
        }

        @Override
        public int size() {
            return count;
        }
    }

    private static final class RandomAccessLazyImageList extends LazyImageList implements RandomAccess {
        RandomAccessLazyImageList(int count, IntFunction<ArgbImage> imageFactory) {
            super(count, imageFactory);
        }
    }

    /** Applies {@code change}, which must not alter any color, to the sprite of each conversion. */
    public DecodeResult mapSprite(UnaryOperator<Sprite> change) {
        return new DecodeResult(trueColorImages, quantization -> {
            LoadedSprite opened = convert(quantization);
            return opened.withConversion(change.apply(opened.sprite()), List.of());
        });
    }

    public boolean isTrueColor() {
        return trueColorImages != null;
    }

    /**
     * Returns the file's original colors: one image per frame or, for a layered true-color file, per cel and tileset.
     */
    public List<ArgbImage> getImages() {
        if (trueColorImages != null) {
            return trueColorImages;
        }
        Sprite sprite = toSprite();
        return createLazyList(
                sprite.getFrameCount(), frame -> Composition.of(sprite, frame).renderArgb());
    }

    /** Returns the sprite. Colors that do not fit in a palette are kept as true colors. */
    public Sprite toSprite() {
        return convert(QuantizationOptions.DEFAULT).sprite();
    }

    /** Returns the conversion warnings of {@link #toSprite}. */
    public List<String> getWarnings() {
        return convert(QuantizationOptions.DEFAULT).warnings();
    }

    /** Returns the indexed sprite. {@code quantization} applies to true-color files only. */
    public LoadedSprite convert(QuantizationOptions quantization) {
        return converter.apply(quantization);
    }
}
