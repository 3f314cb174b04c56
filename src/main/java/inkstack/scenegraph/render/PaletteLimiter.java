package inkstack.scenegraph.render;

import inkstack.color.Argb;
import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.raster.IndexedImage;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.scenegraph.asset.AssetLibrary;
import inkstack.scenegraph.asset.SpriteAsset;
import inkstack.scenegraph.runtime.SceneWorld;
import org.jspecify.annotations.Nullable;

/** Applies {@link EnvironmentProperties#PALETTE}: replaces each visible color by the nearest opaque entry, retaining its alpha. */
final class PaletteLimiter {
    private static final int CACHE_BITS = 16;

    private String path = "";
    private @Nullable AssetLibrary library;
    private @Nullable SpriteAsset asset;
    private @Nullable Palette palette;
    private @Nullable NearestColorSearch search;
    /** Direct-mapped pairs of an opaque color and its replacement. */
    private int[] cache = {};

    void apply(SceneWorld world, int[] argb) {
        String newPath = world.getEnvironment().get(EnvironmentProperties.PALETTE);
        if (newPath.isEmpty()) {
            return;
        }
        if (asset == null || !newPath.equals(path) || !world.getAssets().equals(library)) {
            path = newPath;
            library = world.getAssets();
            asset = library.getSprite(path);
        }
        if (asset.getError() != null) {
            return;
        }
        Palette colors = asset.getPalette(world.getEnvironment().get(EnvironmentProperties.VARIANT), 0)
                .getPalette();
        if (search == null || !colors.equals(palette)) {
            palette = colors;
            search = new NearestColorSearch(colors, IndexedImage.OPAQUE);
            cache = new int[2 << CACHE_BITS];
        }
        for (int index = 0; index < argb.length; index++) {
            int alpha = Argb.alpha(argb[index]);
            if (alpha != 0) {
                int color = Argb.withAlpha(argb[index], 255);
                int offset = 2 * Argb.hash(color, CACHE_BITS);
                if (cache[offset] != color) {
                    cache[offset] = color;
                    cache[offset + 1] = colors.get(search.findNearestIndex(color));
                }
                argb[index] = Argb.withAlpha(cache[offset + 1], alpha);
            }
        }
    }
}
