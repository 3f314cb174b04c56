package inkstack.operation.tiles;

import com.google.gson.annotations.SerializedName;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.SettingKey;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.TileLayout;
import inkstack.document.TileMap;
import inkstack.operation.DocumentSnapshot;
import inkstack.paint.SpanMapper;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.Optional;

/**
 * A document's settings for drawing in 2:1 dimetric projection.
 *
 * @param grid whether the diamond grid is visible
 * @param snap whether lines snap to 2:1 slopes and verticals
 * @param wrap whether painting past one edge of the diamond wraps to the opposite edge
 * @param width the diamond width in pixels; 0 uses the canvas width if the canvas is a single tile
 */
public record DimetricGridSettings(
        @SerializedName("grid") boolean grid,
        @SerializedName("snap") boolean snap,
        @SerializedName("wrap") boolean wrap,
        @SerializedName("width") int width) {
    public static final SettingKey<DimetricGridSettings> SETTING =
            new SettingKey<>("diamonds", DimetricGridSettings.class, new DimetricGridSettings(false, false, false, 0));
    private static final int DEFAULT_WIDTH = 32;
    private static final int MAX_TILE_WIDTH = 128;

    public DimetricGridSettings {
        if (width < 0 || width % 4 != 0 || width > SpriteLimits.MAX_DIMENSION) {
            throw new InvalidRequestException(
                    "diamond width is " + width + "; expected a multiple of 4 from 0 to " + SpriteLimits.MAX_DIMENSION);
        }
    }

    public DimetricGridSettings withGrid(boolean enabled) {
        return new DimetricGridSettings(enabled, snap, wrap, width);
    }

    public DimetricGridSettings withSnap(boolean enabled) {
        return new DimetricGridSettings(grid, enabled, wrap, width);
    }

    public DimetricGridSettings withWrap(boolean enabled) {
        return new DimetricGridSettings(grid, snap, enabled, width);
    }

    public DimetricGridSettings withWidth(int newWidth) {
        return new DimetricGridSettings(grid, snap, wrap, newWidth);
    }

    /**
     * Returns the bounds of one grid diamond: the origin cell of the current dimetric tilemap, otherwise
     * {@link #getGroundBounds}.
     */
    public static Rect getCellBounds(DocumentSnapshot snapshot) {
        Sprite sprite = snapshot.sprite();
        Layer layer = snapshot.getLayer();
        return layer.kind() == Layer.Kind.TILEMAP
                        && sprite.getTileset(layer.tilesetId()).isDimetric()
                ? TileMap.of(sprite, layer.id(), snapshot.frame()).getCellFootprint(Point.ORIGIN)
                : getGroundBounds(sprite);
    }

    /** Returns the bounds of the diamond centered on the bottom edge of the canvas. */
    public static Rect getGroundBounds(Sprite sprite) {
        int configuredWidth = sprite.getSetting(SETTING).width;
        int width = configuredWidth > 0
                ? configuredWidth
                : sprite.width() % 4 == 0 && sprite.width() <= MAX_TILE_WIDTH ? sprite.width() : DEFAULT_WIDTH;
        return new Rect((sprite.width() - width) / 2, sprite.height() - width / 2, width, width / 2);
    }

    /**
     * Returns the diamond that painting wraps on: the ground, or the top face of a block on it. Empty if wrapping is
     * off.
     */
    public static Optional<Rect> findWrapBounds(Sprite sprite, int frame) {
        if (!sprite.getSetting(SETTING).wrap || !sprite.tilesets().isEmpty()) {
            return Optional.empty();
        }
        Rect ground = getGroundBounds(sprite);
        Rect contentBounds = Composition.of(sprite, frame).indices().computeOpaqueBounds();
        int halfBlockHeight = ground.width() / 4;
        return Optional.of(ground.translate(
                0,
                contentBounds.isEmpty()
                        ? 0
                        : -Math.max(0, ground.y() - contentBounds.y()) / halfBlockHeight * halfBlockHeight));
    }

    /**
     * Returns a mapper from each pixel of the infinite diamond grid to the corresponding pixel in
     * {@code targetDiamond}.
     */
    public static SpanMapper createWrapMapper(Rect targetDiamond) {
        return SpanMapper.ofPixels(pixel -> {
            Point cell = TileLayout.DIMETRIC.findCell(
                    pixel.x() - targetDiamond.x(),
                    pixel.y() - targetDiamond.y(),
                    targetDiamond.width(),
                    targetDiamond.height());
            Point offset = TileLayout.DIMETRIC.getCellPosition(
                    cell.x(), cell.y(), targetDiamond.width(), targetDiamond.height());
            return pixel.translate(-offset.x(), -offset.y());
        });
    }
}
