package inkstack.generate.world;

import inkstack.document.InvalidRequestException;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.SpriteGenerator;
import inkstack.raster.Rect;
import inkstack.style.hardware.ScanlineRule;
import inkstack.style.hardware.SizeRule;
import inkstack.style.hardware.TileCountRule;
import inkstack.style.rule.StyleRule;
import java.util.Optional;

/** Computes the largest square, opaque image that a style allows. */
final class MapSizeLimit {
    private static final int HARDWARE_TILE_SIZE = 8;

    private MapSizeLimit() {}

    /**
     * Returns the largest size up to {@code requestedSize} for an image of repeating 8×8 tiles. It is a multiple of 16,
     * and at least 16.
     */
    static int computeRepeatingSize(GeneratorPalette palette, int requestedSize) {
        Rect requestedBounds = Rect.ofSize(requestedSize, requestedSize);
        Rect maxBounds = findRule(palette, SizeRule.class)
                .map(rule -> rule.getMaxSizeFor(requestedBounds))
                .orElse(requestedBounds);
        int spriteLimitSize = findRule(palette, ScanlineRule.class)
                .map(rule ->
                        HARDWARE_TILE_SIZE * Math.min(rule.maxSpritesPerLine(), (int) Math.sqrt(rule.maxSprites())))
                .orElse(requestedSize);
        return Math.max(
                16,
                Math.min(Math.min(requestedSize, spriteLimitSize), Math.min(maxBounds.width(), maxBounds.height()))
                        / 16
                        * 16);
    }

    /**
     * Like {@link #computeRepeatingSize}, with a lower bound.
     *
     * @throws InvalidRequestException if the size is less than {@code minSize}
     */
    static int requireMinSize(int minSize, GeneratorPalette palette, int requestedSize, SpriteGenerator generator) {
        int size = computeRepeatingSize(palette, requestedSize);
        if (size < minSize) {
            throw new InvalidRequestException(
                    "a " + generator.getName() + " requires " + minSize + "×" + minSize + " pixels, but the style “"
                            + palette.getProfile().orElseThrow().getName() + "” allows at most " + size + "×" + size
                            + "; choose a style for backgrounds");
        }
        return size;
    }

    /** Returns the largest power-of-two size for an image in which every 8×8 tile may be unique. */
    static int computeUniqueTileSize(GeneratorPalette palette, int requestedSize) {
        int tileLimitSize = findRule(palette, TileCountRule.class)
                .map(rule -> HARDWARE_TILE_SIZE * (int) Math.sqrt(rule.maxTiles()))
                .orElse(requestedSize);
        return Integer.highestOneBit(Math.min(tileLimitSize, computeRepeatingSize(palette, requestedSize)));
    }

    /** Returns whether an image of {@code size}×{@code size} pixels could exceed the style's tile count. */
    static boolean exceedsTileLimit(GeneratorPalette palette, int size) {
        return findRule(palette, TileCountRule.class)
                .filter(rule -> rule.maxTiles() * HARDWARE_TILE_SIZE * HARDWARE_TILE_SIZE < size * size)
                .isPresent();
    }

    private static <R extends StyleRule> Optional<R> findRule(GeneratorPalette palette, Class<R> type) {
        return palette.getProfile().flatMap(profile -> profile.findRule(type));
    }
}
