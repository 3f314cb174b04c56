package inkstack.scenegraph.asset;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The colors of one {@link LocalPalette}, or of none, in each variant of its sprite. */
final class LocalPaletteCache {
    private final @Nullable LocalPalette localPalette;
    private final Map<AssetPalette, AssetPalette> palettes = new HashMap<>();

    LocalPaletteCache(@Nullable LocalPalette localPalette) {
        this.localPalette = localPalette;
    }

    /** Returns the same object for the same argument; {@code spritePalette} itself if there is no local palette. */
    AssetPalette getPalette(AssetPalette spritePalette) {
        if (localPalette == null) {
            return spritePalette;
        }
        AssetPalette palette = palettes.get(spritePalette);
        if (palette == null) {
            palette = spritePalette.toLocalPalette(localPalette);
            palettes.put(spritePalette, palette);
        }
        return palette;
    }

    boolean hasColors(@Nullable LocalPalette other) {
        return LocalPalette.haveSameColors(localPalette, other);
    }
}
