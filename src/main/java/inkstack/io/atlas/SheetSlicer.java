package inkstack.io.atlas;

import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds an animated sprite from rectangles of a sheet. */
public final class SheetSlicer {
    /**
     * The source of one output frame.
     *
     * @param orientation makes the stored pixels upright
     * @param offset its position on the new canvas
     */
    public record FrameSpec(int sheetFrame, Rect area, Orientation orientation, Point offset, int durationMillis) {}

    private SheetSlicer() {}

    public static Sprite slice(Sprite sheet, int width, int height, List<FrameSpec> frameSpecs) {
        return sheet.mapLayers(layer -> layer.isGroup()
                        ? layer
                        : layer.withTileset(Layer.NO_TILESET)
                                .withCels(CelTrack.of(
                                        frameSpecs.size(), frame -> extractCel(layer, frame, frameSpecs.get(frame)))))
                .withSize(width, height)
                .withFrames(frameSpecs.stream()
                        .map(frameSpec ->
                                sheet.frames().get(frameSpec.sheetFrame()).withDuration(frameSpec.durationMillis()))
                        .toList())
                .withTags(List.of())
                .withRegions(List.of())
                .withTilesets(List.of())
                .withPivot(null);
    }

    private static @Nullable Cel extractCel(Layer layer, int id, FrameSpec frameSpec) {
        Cel cel = layer.getCel(frameSpec.sheetFrame());
        if (cel == null || frameSpec.area().isEmpty()) {
            return null;
        }
        IndexedImage image = cel.image().crop(frameSpec.area().translate(-cel.x(), -cel.y()));
        return cel.withoutTiles()
                .withId(id)
                .withPosition(frameSpec.offset().x(), frameSpec.offset().y())
                .withImage(frameSpec.orientation().apply(image));
    }
}
