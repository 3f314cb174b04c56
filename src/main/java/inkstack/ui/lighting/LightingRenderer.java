package inkstack.ui.lighting;

import inkstack.color.PaletteVariant;
import inkstack.document.Sprite;
import inkstack.document.palette.BackgroundLayerConversion;
import inkstack.document.stack.SpriteStacks;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.SurfaceMap;
import inkstack.scene.ReliefShader;
import inkstack.scenegraph.asset.AssetPalette;
import inkstack.scenegraph.asset.FrameImage;
import inkstack.scenegraph.asset.SpriteAsset;
import inkstack.scenegraph.asset.SpriteFrames;
import inkstack.scenegraph.preview.views.TurntableRenderer;
import inkstack.scenegraph.preview.views.TurntableSurfaceRenderer;
import inkstack.util.Keyed;
import inkstack.util.ObjectIdentity;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Renders the images of the Lighting panel. It caches the last sprite's maps, and is confined to one thread. */
final class LightingRenderer {
    /** What the panel shows. */
    enum Mode implements Keyed {
        LIT("lit"),
        ALL_VARIANTS("all-variants"),
        NORMAL_MAP("normal-map"),
        HEIGHT_MAP("height-map");

        private final String key;

        Mode(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    /**
     * The light's position in fractions of the image's size.
     *
     * @param x from the left edge
     * @param y from the top edge
     * @param distance toward the viewer
     */
    record LightPosition(double x, double y, double distance) {}

    /**
     * The inputs of one rendering. The sprite compares by identity.
     *
     * @param variant the selector of the displayed variants
     * @param yaw of a stack, in degrees
     */
    record Request(Sprite sprite, int frame, String variant, Mode mode, LightPosition light, double yaw) {
        boolean isSameAs(@Nullable Request other) {
            return other != null && ObjectIdentity.isSame(sprite, other.sprite) && equals(other);
        }
    }

    /** See {@link ReliefShader.Light#strength}. */
    private static final double LIGHT_STRENGTH = 2.5;

    /** Limits {@link Mode#ALL_VARIANTS} for a large sprite. */
    private static final long MAX_TOTAL_PIXELS = 1 << 24;

    /** An image with its map. {@code paletteMapper} converts a palette of the sprite to that of the image's indices. */
    private record Source(IndexedImage image, SurfaceMap surface, UnaryOperator<AssetPalette> paletteMapper) {}

    private @Nullable Request previous;
    private @Nullable SpriteAsset asset;
    private @Nullable SpriteFrames frames;
    private @Nullable TurntableRenderer turntable;
    private @Nullable TurntableSurfaceRenderer surfaceRenderer;
    private @Nullable Source source;

    /** Returns one image, or one for each variant. All have the same size. */
    List<ArgbImage> renderImages(Request request) {
        if (asset == null || previous == null || !ObjectIdentity.isSame(previous.sprite, request.sprite)) {
            asset = SpriteAsset.of(
                    SpriteStacks.isStack(request.sprite)
                            ? BackgroundLayerConversion.withUnusedTransparentIndex(request.sprite)
                            : request.sprite);
            frames = null;
            turntable = null;
            surfaceRenderer = null;
            source = null;
        } else if (previous.frame != request.frame || previous.yaw != request.yaw) {
            surfaceRenderer = previous.frame == request.frame ? surfaceRenderer : null;
            source = null;
        }
        previous = request;
        if (source == null) {
            source = SpriteStacks.isStack(request.sprite) ? renderStack(asset, request) : renderFlat(asset, request);
        }
        return renderMode(asset, source, request);
    }

    private Source renderFlat(SpriteAsset spriteAsset, Request request) {
        frames = frames == null ? spriteAsset.getFrames(SpriteFrames.Selection.ALL) : frames;
        FrameImage image = frames.getImage(request.frame);
        return new Source(image.getIndices(), frames.getSurfaceMap(request.frame), image::getPalette);
    }

    private Source renderStack(SpriteAsset spriteAsset, Request request) {
        turntable = turntable == null ? TurntableRenderer.of(spriteAsset.getSprite()) : turntable;
        surfaceRenderer = surfaceRenderer == null ? turntable.createSurfaceRenderer(request.frame) : surfaceRenderer;
        return new Source(
                turntable.renderIndices(request.frame, request.yaw),
                surfaceRenderer.renderMap(request.yaw),
                UnaryOperator.identity());
    }

    private static List<ArgbImage> renderMode(SpriteAsset asset, Source source, Request request) {
        return switch (request.mode) {
            case LIT -> List.of(renderLit(asset, source, request, request.variant));
            case ALL_VARIANTS ->
                Stream.concat(
                                Stream.of(""),
                                request.sprite.colorScheme().variants().stream().map(PaletteVariant::name))
                        .limit(Math.max(1, MAX_TOTAL_PIXELS / source.image.getWidth() / source.image.getHeight()))
                        .map(variant -> renderLit(asset, source, request, variant))
                        .toList();
            case NORMAL_MAP -> List.of(source.surface.toNormalImage(renderLit(asset, source, request, ""), false));
            case HEIGHT_MAP -> List.of(source.surface.toHeightImage(renderLit(asset, source, request, "")));
        };
    }

    private static ArgbImage renderLit(SpriteAsset asset, Source source, Request request, String variant) {
        IndexedImage image = source.image;
        AssetPalette palette = source.paletteMapper.apply(asset.getPalette(variant, request.frame));
        ReliefShader.Light light = new ReliefShader.Light(
                (int) Math.round(request.light.x * image.getWidth()),
                (int) Math.round(request.light.y * image.getHeight()),
                (int) Math.round(request.light.distance * Math.max(image.getWidth(), image.getHeight())),
                Double.POSITIVE_INFINITY,
                LIGHT_STRENGTH);
        return ArgbImage.of(
                palette.getReliefShader(image.getTransparentIndex()).shadeImage(image, source.surface, List.of(light)),
                palette.getPalette());
    }
}
