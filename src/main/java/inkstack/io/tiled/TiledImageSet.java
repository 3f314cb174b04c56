package inkstack.io.tiled;

import inkstack.document.ColorMode;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.MemoryBudget;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.SharedPaletteBuilder;
import inkstack.raster.ArgbImage;
import inkstack.raster.ImageIndexer;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** The images of one map or tile set. Each is loaded once, and all are then given one palette. */
final class TiledImageSet {
    private final Function<Path, LoadedSprite> imageLoader;
    private final MemoryBudget budget;
    private final Consumer<String> warningSink;
    private final List<EncodableImage> images = new ArrayList<>();
    private final Map<TiledImage, Integer> indices = new HashMap<>();
    private ColorMode colorMode = ColorMode.INDEXED;

    TiledImageSet(Function<Path, LoadedSprite> imageLoader, MemoryBudget budget, Consumer<String> warningSink) {
        this.imageLoader = imageLoader;
        this.budget = budget;
        this.warningSink = warningSink;
    }

    /** Loads {@code source} if necessary, and returns its index in the result of {@link #indexImages}. */
    int getIndex(TiledImage source) {
        return indices.computeIfAbsent(source, _ -> {
            LoadedSprite loaded = imageLoader.apply(source.path());
            loaded.warnings().forEach(warningSink);
            budget.reserve((long) loaded.sprite().width() * loaded.sprite().height() * (Integer.BYTES + 1));
            if (ColorMode.of(loaded.sprite()) != ColorMode.INDEXED) {
                colorMode = ColorMode.RGB;
            }
            return addImage(source.applyColorKey(EncodableImage.of(loaded.sprite(), 0)));
        });
    }

    EncodableImage getImage(TiledImage source) {
        return images.get(getIndex(source));
    }

    /** Returns the index of {@code image} in the result of {@link #indexImages}. */
    int addImage(EncodableImage image) {
        images.add(image);
        return images.size() - 1;
    }

    /** Returns the images with one palette, which has a transparent entry. */
    ImageIndexer.Result indexImages() {
        if (images.isEmpty()) {
            addImage(EncodableImage.of(new ArgbImage(1, 1, new int[1])));
        }
        return SharedPaletteBuilder.indexImages(images, true);
    }

    /** Returns an empty sprite with the palette of {@code indexed}, in a color mode that stores every image. */
    Sprite createSprite(Rect size, ImageIndexer.Result indexed) {
        SpriteLimits.requireSize(size.width(), size.height());
        return (indexed.images().stream().anyMatch(IndexedImage::hasTrueColor) ? ColorMode.RGB : colorMode)
                .applyTo(
                        Sprite.createBlank(size.width(), size.height(), indexed.palette(), indexed.transparentIndex()));
    }
}
