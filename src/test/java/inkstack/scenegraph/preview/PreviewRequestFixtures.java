package inkstack.scenegraph.preview;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import java.util.Arrays;

/** Factories for render requests and test sprites. */
public final class PreviewRequestFixtures {
    private PreviewRequestFixtures() {}

    /** Creates a request with a 96×64 screen. Each of {@code options} has the form {@code yaw=90}. */
    public static PreviewRequest createRequest(Sprite sprite, String viewId, String... options) {
        ViewDefinition view = ViewRegistry.getById(viewId);
        ParameterTexts values = ParameterTexts.NONE;
        for (String option : options) {
            String[] parts = option.split("=", -1);
            values = values.withText(
                    view.getControls().stream()
                            .filter(control -> control.key().equals(parts[0]))
                            .findFirst()
                            .orElseThrow(),
                    parts[1]);
        }
        return PreviewRequest.of(sprite)
                .withSettings(ViewSettings.DEFAULT
                        .withView(viewId)
                        .withScreen(ScreenSettings.DEFAULT.withSize(96, 64))
                        .withOptions(view, values));
    }

    /** Creates a sprite filled with {@code color}, which should not occur in any environment palette. */
    public static Sprite createSolidSprite(int width, int height, int color) {
        return Sprite.of(
                IndexedImage.builder(width, height, 0)
                        .fill(Rect.ofSize(width, height), 1)
                        .build(),
                Palette.of(Argb.TRANSPARENT, color));
    }

    public static long countPixels(ArgbImage image, int color) {
        return Arrays.stream(image.getPixels()).filter(pixel -> pixel == color).count();
    }
}
