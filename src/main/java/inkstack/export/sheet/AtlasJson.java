package inkstack.export.sheet;

import inkstack.color.Argb;
import inkstack.document.FramePivots;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.UserData;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.util.JsonObjectBuilder;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** The JSON values that the Aseprite, Phaser and PixiJS formats share. */
final class AtlasJson {
    /** The version of the data format, not of the application, so that an upgrade leaves exported files unchanged. */
    private static final String FORMAT_VERSION = "1.0";

    private AtlasJson() {}

    static JsonObjectBuilder buildFrame(SpriteSheet.PartFrames partFrames, int frame) {
        SpriteSheet.Cell cell = partFrames.cells().get(frame);
        return buildTexture(cell.area(), cell.offset(), partFrames.getSprite().getBounds())
                .put("rotated", cell.isRotated())
                .put("duration", partFrames.getDurationMillis(frame));
    }

    /** Returns a separate entry for {@code patch}. Its {@code slice} key distinguishes it from an animation frame. */
    static JsonObjectBuilder buildNinePatch(NinePatch patch, SpriteSheet.Cell cell) {
        Rect size = Rect.ofSize(patch.bounds().width(), patch.bounds().height());
        return buildTexture(patch.toPageArea(cell), Point.ORIGIN, size).put("slice", patch.name());
    }

    private static JsonObjectBuilder buildTexture(Rect area, Point offset, Rect canvas) {
        return buildTexture(area, new Rect(offset.x(), offset.y(), area.width(), area.height()), canvas);
    }

    /** {@code area} is on the page, and {@code source} is the part of {@code canvas} that it shows. */
    static JsonObjectBuilder buildTexture(Rect area, Rect source, Rect canvas) {
        return new JsonObjectBuilder()
                .put("frame", buildRect(area))
                .put("rotated", false)
                .put("trimmed", !source.equals(canvas))
                .put("spriteSourceSize", buildRect(source))
                .put("sourceSize", buildSize(canvas.width(), canvas.height()));
    }

    /** Returns the frame's pivot as fractions of the canvas size; null if it has none. */
    static @Nullable JsonObjectBuilder buildPivot(Sprite sprite, int frame) {
        Point pivot = FramePivots.findPivot(sprite, frame).orElse(null);
        return pivot == null
                ? null
                : buildPoint((double) pivot.x() / sprite.width(), (double) pivot.y() / sprite.height());
    }

    /** Returns the keys of {@code meta} that every format has. */
    static JsonObjectBuilder buildImage(SheetPage page, @Nullable String imagePath) {
        return new JsonObjectBuilder()
                .put("app", "Inkstack")
                .put("version", FORMAT_VERSION)
                .put("image", imagePath)
                .put("format", page.indexed() ? "I8" : "RGBA8888")
                .put("size", buildSize(page.width(), page.height()))
                .put("scale", "1");
    }

    static @Nullable JsonObjectBuilder buildLookup(SheetImagePaths imagePaths) {
        PaletteLookupTexture lookup = imagePaths.lookup();
        return lookup == null
                ? null
                : new JsonObjectBuilder()
                        .put("image", imagePaths.lookupImage())
                        .put("by", lookup.getMode() == VariantExportMode.INDEX_LOOKUP ? "index" : "color")
                        .put("rows", lookup.getRowNames());
    }

    static JsonObjectBuilder buildRegionKey(Region.Key key) {
        Point pivot = key.pivot();
        return new JsonObjectBuilder()
                .put("bounds", buildRect(key.bounds()))
                .put("center", key.center() == null ? null : buildRect(key.center()))
                .put("pivot", pivot == null ? null : buildPoint(pivot.x(), pivot.y()));
    }

    static JsonObjectBuilder buildUserData(UserData data) {
        String rgba = HexFormat.of().toHexDigits(Integer.rotateLeft(data.color(), Byte.SIZE));
        return new JsonObjectBuilder()
                .put("color", data.color() == Argb.TRANSPARENT ? null : "#" + rgba)
                .put("data", data.text().isEmpty() ? null : data.text());
    }

    private static JsonObjectBuilder buildPoint(Number x, Number y) {
        return new JsonObjectBuilder().put("x", x).put("y", y);
    }

    static JsonObjectBuilder buildSize(int width, int height) {
        return new JsonObjectBuilder().put("w", width).put("h", height);
    }

    static JsonObjectBuilder buildRect(Rect area) {
        return buildPoint(area.x(), area.y()).putAll(buildSize(area.width(), area.height()));
    }
}
