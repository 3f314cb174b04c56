package inkstack.editor.stack;

import inkstack.editor.DocumentLocal;
import inkstack.editor.EditorDocument;
import java.util.HashMap;
import java.util.Map;

/**
 * The proxy documents of a stack, one for each {@link FaceGrid}, so that what a tool remembers of a document, such as the
 * end of the last stroke, carries over to the next stroke on the same side.
 */
final class SurfaceProxies {
    private static final DocumentLocal<Map<FaceGrid, EditorDocument>> PROXIES = new DocumentLocal<>(HashMap::new);

    private SurfaceProxies() {}

    /** Returns a proxy of {@code document} that contains {@code image}. */
    static EditorDocument loadImage(EditorDocument document, SurfaceImage image, OrbitCamera camera) {
        FaceGrid grid = image.getSurface().getGrid();
        Map<FaceGrid, EditorDocument> proxies = PROXIES.get(document);
        proxies.entrySet()
                .removeIf(entry -> !entry.getKey().size().equals(grid.size())
                        || entry.getValue().isBusy());
        EditorDocument proxy = proxies.computeIfAbsent(grid, _ -> document.createProxy());
        proxy.updateNavigation(_ -> image.getSnapshot());
        // The stabilizer measures its radius in screen pixels.
        proxy.getViewport().update(viewport -> viewport.zoomTo(camera.zoom(), 0, 0));
        return proxy;
    }
}
