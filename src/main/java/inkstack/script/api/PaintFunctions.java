package inkstack.script.api;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.document.Cel;
import inkstack.document.CelPixels;
import inkstack.document.Layer;
import inkstack.document.LayerLocks;
import inkstack.document.Sprite;
import inkstack.operation.DocumentSnapshot;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.script.lua.LuaTable;
import inkstack.script.session.ScriptDocument;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;

/**
 * Paints, selects or copies a region of one cel, in exact colors. The options are those of {@link PaintRegions}, the
 * fields {@code layer} and {@code frame}, and the paint: {@code pixel} or {@code image}, {@code ink} and {@code opacity}.
 */
final class PaintFunctions {
    private static final int INK_SIMPLE = 0;
    private static final int INK_COPY_COLOR = 2;
    private static final int INK_LOCK_ALPHA = 3;

    private final ScriptDocument document;
    private final LuaTable options;
    private final Sprite sprite;
    private final Layer layer;
    private final int frame;
    private final PixelFormat format;
    private final PixelWriter writer;
    private final IndexedImage original;

    private PaintFunctions(ScriptDocument document, LuaTable options) {
        this.document = document;
        this.options = options;
        sprite = document.getSprite();
        layer = DocumentFunctions.requireLayer(sprite, options.getInt("layer"));
        frame = DocumentFunctions.toFrameIndex(sprite, options.getInt("frame"));
        format = PixelFormat.of(document.getColorMode());
        writer = PixelWriter.ofLayer(document, layer, frame);
        original = CelPixels.read(sprite, layer, frame);
    }

    static void register(DocumentFunctions functions) {
        functions.addEdit(
                "paintRegion",
                (document, arguments) -> new PaintFunctions(document, arguments.getTable(2)).paintRegion());
        functions.addProcedure("selectRegion", (document, arguments) -> {
            Mask region = new PaintFunctions(document, arguments.getTable(2)).computeRegion();
            DocumentSnapshot snapshot = document.getSnapshot();
            document.editSnapshot(snapshot.withSelection(
                    SelectionFunctions.combineMasks(snapshot.selection(), region, arguments.getInt(3))));
        });
        functions.addFunction(
                "copySelectedPixels",
                (document, arguments) -> new PaintFunctions(document, arguments.getTable(2)).copySelectedPixels());
    }

    private Mask computeRegion() {
        return new PaintRegions(document, options, original, writer).computeMask();
    }

    private Map<String, Object> copySelectedPixels() {
        ScriptImage source = options.getBoolean("isMerged")
                ? ScriptImage.renderFrame(sprite, frame, format)
                : ScriptImage.of(original, sprite.getFramePalette(frame), format, sprite.transparentIndex());
        Mask canvas = Mask.of(sprite.getBounds());
        Mask selection = document.getSnapshot().selection();
        Mask mask = selection.isEmpty() ? canvas : selection.intersect(canvas);
        Rect bounds = mask.getBounds();
        ScriptImage copy = source.derive(
                bounds.width(),
                bounds.height(),
                (x, y) -> mask.contains(bounds.x() + x, bounds.y() + y)
                        ? source.get(bounds.x() + x, bounds.y() + y)
                        : source.transparentValue);
        return Map.of("image", copy.toLua(), "bounds", bounds);
    }

    private Sprite paintRegion() {
        LayerLocks.requireUnlocked(sprite, List.of(layer.id()));
        Mask selection = document.getSnapshot().selection();
        Mask region = selection.isEmpty() || options.has("image")
                ? computeRegion()
                : computeRegion().intersect(selection);
        IntBinaryOperator painter = createPainter();
        IndexedImage.Builder target = original.toBuilder();
        region.intersect(Mask.of(sprite.getBounds())).forEachSpan((y, left, right) -> {
            for (int x = left; x < right; x++) {
                int pixel = painter.applyAsInt(x, y);
                if (pixel != writer.readPixel(original, x, y)) {
                    writer.writePixel(target, x, y, pixel);
                }
            }
        });
        IndexedImage painted = format.hasColors() ? target.build().withTrueColorTracking() : target.build();
        return trimCel(CelPixels.write(writer.extendPalette(sprite, painted), layer.id(), frame, painted));
    }

    /** Returns the function from (x, y) to the pixel's new value. */
    private IntBinaryOperator createPainter() {
        int ink = DocumentFunctions.requireRange("ink", options.getInt("ink", INK_SIMPLE), 0, INK_LOCK_ALPHA);
        int opacity = Argb.clampChannel(options.getInt("opacity", 255));
        if (!options.has("image")) {
            int pixel = options.getBits("pixel");
            boolean erases = options.getBoolean("erases");
            return (x, y) -> erases
                    ? erasePixel(writer.readPixel(original, x, y), opacity)
                    : applyInk(writer.readPixel(original, x, y), pixel, ink, opacity);
        }
        ScriptImage image = ScriptImage.fromLua(options.getTable("image"))
                .convert(format, sprite.getFramePalette(frame), sprite.transparentIndex());
        Rect bounds = options.getRect("bounds");
        return (x, y) -> {
            int pixel = image.get(x - bounds.x(), y - bounds.y());
            int backdrop = writer.readPixel(original, x, y);
            return image.isTransparent(pixel) ? backdrop : applyInk(backdrop, pixel, ink, opacity);
        };
    }

    private int erasePixel(int backdrop, int opacity) {
        if (!format.hasColors()) {
            return sprite.transparentIndex();
        }
        int color = format.toArgb(backdrop);
        return format.fromArgb(Argb.withAlpha(color, BlendMode.multiply(Argb.alpha(color), 255 - opacity)));
    }

    private int applyInk(int backdrop, int pixel, int ink, int opacity) {
        if (!format.hasColors()) {
            return ink == INK_LOCK_ALPHA && backdrop == original.getTransparentIndex() ? backdrop : pixel;
        }
        int color = format.toArgb(pixel);
        if (ink == INK_COPY_COLOR || (ink == INK_SIMPLE && Argb.alpha(color) == 0)) {
            return pixel;
        }
        int blended = BlendMode.NORMAL.composite(format.toArgb(backdrop), color, opacity);
        return format.fromArgb(
                ink == INK_LOCK_ALPHA ? Argb.withAlpha(blended, Argb.alpha(format.toArgb(backdrop))) : blended);
    }

    /** Scripts expect a painted cel's bounds to be those of its content, and no cel if it is empty. */
    private Sprite trimCel(Sprite painted) {
        Cel cel = painted.getLayer(layer.id()).getCel(frame);
        if (cel == null || cel.tiles() != null || layer.hasFlag(Layer.Flag.BACKGROUND)) {
            return painted;
        }
        Rect bounds = cel.image().computeOpaqueBounds().translate(cel.x(), cel.y());
        return painted.withCel(
                layer.id(),
                frame,
                bounds.isEmpty() ? null : cel.withImage(cel.getPixels(bounds)).withPosition(bounds.x(), bounds.y()));
    }
}
