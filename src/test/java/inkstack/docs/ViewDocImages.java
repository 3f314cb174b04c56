package inkstack.docs;

import inkstack.document.Sprite;
import inkstack.editor.templates.SampleDocument;
import inkstack.raster.ArgbImage;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;

/** Renders the manual's images of the preview's views. */
final class ViewDocImages {
    private static final Set<String> VEHICLE_VIEW_IDS = Set.of("stack", "mode7", "road");

    private ViewDocImages() {}

    static Map<String, Callable<BufferedImage>> listRenderers() {
        return Map.of("views.png", ViewDocImages::renderGallery);
    }

    static ArgbImage renderInView(Sprite sprite, String viewId, int width, int height) {
        return ViewRegistry.renderStill(PreviewRequest.of(sprite)
                .withSettings(sprite.getSetting(ViewSettings.SETTING)
                        .withView(viewId)
                        .withScreen(ScreenSettings.DEFAULT.withSize(width, height))));
    }

    private static BufferedImage renderGallery() {
        List<String> viewIds =
                ViewRegistry.getAll().stream().map(ViewDefinition::getId).toList();
        List<ArgbImage> images = viewIds.stream()
                .map(viewId -> renderInView(
                        (VEHICLE_VIEW_IDS.contains(viewId) ? SampleDocument.CAMPER : SampleDocument.WITCH).load(),
                        viewId,
                        200,
                        150))
                .toList();
        return ContactSheet.renderGrid(images, viewIds, 5);
    }
}
