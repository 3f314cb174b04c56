package inkstack.ui.timeline;

import com.formdev.flatlaf.util.UIScale;
import inkstack.color.Palette;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.Editor;
import inkstack.raster.IndexedImage;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Theme;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/**
 * Caches the thumbnails of the timeline's cells. They are rendered on a worker thread, because a cel may need decoding;
 * until then a cell shows its previous thumbnail.
 */
final class CelThumbnailCache {
    /** The maximum number of thumbnails per background task. */
    private static final int BATCH_SIZE = 24;

    /** A request to render {@code image} for the cell at {@code bounds}. */
    private record RenderRequest(Rectangle bounds, IndexedImage image, CelThumbnailRenderer renderer) {
        CacheEntry render() {
            return new CacheEntry(
                    bounds,
                    new WeakReference<>(image),
                    renderer,
                    PixelArtGraphics.toOpaqueImage(renderer.renderThumbnail(image)));
        }
    }

    /** A rendered thumbnail, with the inputs that it was rendered from. */
    private record CacheEntry(
            Rectangle bounds,
            WeakReference<IndexedImage> image,
            CelThumbnailRenderer renderer,
            BufferedImage thumbnail) {}

    private final JComponent grid;
    private final CoalescingExecutor worker;
    private final Map<Rectangle, CacheEntry> cache = new HashMap<>();
    private final SequencedMap<Rectangle, RenderRequest> pendingRequests = new LinkedHashMap<>();
    private boolean rendering;

    CelThumbnailCache(Editor editor, JComponent grid) {
        this.grid = grid;
        worker = editor.createCoalescingExecutor("Thumbnails");
        editor.watchValue(editor::getDocument, _ -> {
            cache.clear();
            pendingRequests.clear();
        });
    }

    void paintThumbnail(Graphics2D g, IndexedImage image, Palette palette, Rectangle bounds) {
        double scale = UIScale.getSystemScaleFactor(g);
        CelThumbnailRenderer renderer = new CelThumbnailRenderer(
                palette,
                Theme.getCheckerColor(true).getRGB(),
                (int) (bounds.width * scale),
                (int) (bounds.height * scale),
                Math.max(1, (int) Math.round(scale * UIScale.getUserScaleFactor())));
        CacheEntry cached = cache.get(bounds);
        if (cached != null) {
            PixelArtGraphics.paintFitted(g, cached.thumbnail(), bounds, false);
        }
        if (cached != null
                && cached.image().refersTo(image)
                && cached.renderer().equals(renderer)) {
            pendingRequests.remove(bounds);
        } else {
            pendingRequests.put(bounds, new RenderRequest(bounds, image, renderer));
            SwingUtilities.invokeLater(this::renderNextBatch);
        }
    }

    private void renderNextBatch() {
        if (rendering || pendingRequests.isEmpty()) {
            return;
        }
        Rectangle visibleBounds = grid.getVisibleRect();
        pendingRequests.keySet().removeIf(bounds -> !visibleBounds.intersects(bounds));
        visibleBounds.grow(visibleBounds.width, visibleBounds.height);
        cache.keySet().removeIf(bounds -> !visibleBounds.intersects(bounds));
        List<RenderRequest> batch =
                pendingRequests.values().stream().limit(BATCH_SIZE).toList();
        rendering = true;
        worker.submit(() -> batch.stream().map(RenderRequest::render).toList(), this::onBatchRendered);
    }

    /** Stores rendered thumbnails. A cell that changed in the meantime requests a new one when it is repainted. */
    private void onBatchRendered(List<CacheEntry> batch) {
        for (CacheEntry entry : batch) {
            cache.put(entry.bounds(), entry);
            pendingRequests.remove(entry.bounds());
            grid.repaint(entry.bounds());
        }
        rendering = false;
        renderNextBatch();
    }
}
