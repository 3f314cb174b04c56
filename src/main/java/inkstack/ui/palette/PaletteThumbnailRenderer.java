package inkstack.ui.palette;

import inkstack.color.Palette;
import inkstack.document.Outfits;
import inkstack.document.Sprite;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.Editor;
import inkstack.raster.Rect;
import inkstack.util.ObjectIdentity;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Renders thumbnails of one sprite frame with several palettes, on a worker thread. */
final class PaletteThumbnailRenderer {
    /** {@code outfitName} selects the layers; it is empty for the visible ones. */
    record Appearance(String outfitName, Palette palette) {}

    /** One thumbnail per requested appearance, and the source bounds that they show. */
    private record RenderResult(Rect bounds, List<BufferedImage> thumbnails) {}

    private final CoalescingExecutor worker;
    private Rect bounds;
    /** Confined to the worker thread, as is {@link #sourcesByOutfit}. */
    private @Nullable Sprite cachedSprite;

    private final Map<String, ThumbnailSource> sourcesByOutfit = new HashMap<>();

    PaletteThumbnailRenderer(Editor editor) {
        worker = editor.createCoalescingExecutor("Palette thumbnails");
        bounds = editor.getSprite().getBounds();
    }

    /** Returns the source bounds of the latest thumbnails, which are the same for every frame of a tag. */
    Rect getBounds() {
        return bounds;
    }

    /**
     * Renders one thumbnail per appearance, of at most {@code maxSize} pixels per side. {@code onRendered} receives them
     * on the event thread unless a newer request replaces this one.
     */
    void requestThumbnails(
            Sprite sprite,
            int frame,
            List<Appearance> appearances,
            int maxSize,
            Consumer<List<BufferedImage>> onRendered) {
        worker.submit(() -> renderThumbnails(sprite, frame, appearances, maxSize), result -> {
            bounds = result.bounds();
            onRendered.accept(result.thumbnails());
        });
    }

    private RenderResult renderThumbnails(Sprite sprite, int frame, List<Appearance> appearances, int maxSize) {
        if (!ObjectIdentity.isSame(sprite, cachedSprite)) {
            cachedSprite = sprite;
            sourcesByOutfit.clear();
        }
        Function<Appearance, ThumbnailSource> getSource = appearance -> sourcesByOutfit.computeIfAbsent(
                appearance.outfitName(), name -> new ThumbnailSource(Outfits.showLayers(sprite, name)));
        Rect artBounds = appearances.stream()
                .map(getSource)
                .map(source -> source.getArtBounds(frame))
                .reduce(Rect.EMPTY, Rect::union);
        Rect area = artBounds.isEmpty() ? sprite.getBounds() : artBounds;
        return new RenderResult(
                area,
                appearances.stream()
                        .map(appearance ->
                                getSource.apply(appearance).renderThumbnail(frame, appearance.palette(), area, maxSize))
                        .toList());
    }
}
