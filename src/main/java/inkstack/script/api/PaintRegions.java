package inkstack.script.api;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.CelPixels;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.OperationParameters;
import inkstack.operation.canvas.FilterOperations;
import inkstack.paint.Brush;
import inkstack.paint.FloodFill;
import inkstack.paint.LineRasterizer;
import inkstack.paint.MaskOperations;
import inkstack.paint.ShapeRasterizer;
import inkstack.paint.SpanSource;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.script.lua.LuaTable;
import inkstack.script.session.ScriptDocument;
import java.util.BitSet;
import java.util.List;

/** Computes the pixels that a tool or a command covers, from a table whose field {@code shape} names it. */
final class PaintRegions {
    private final LuaTable options;
    private final DocumentSnapshot snapshot;
    private final IndexedImage pixels;
    private final PixelFormat format;
    private final PixelWriter reader;

    /** {@code pixels} is the canvas-sized image of the target cel, which {@code reader} decodes. */
    PaintRegions(ScriptDocument document, LuaTable options, IndexedImage pixels, PixelWriter reader) {
        this.options = options;
        this.pixels = pixels;
        this.reader = reader;
        snapshot = document.getSnapshot();
        format = PixelFormat.of(document.getColorMode());
    }

    Mask computeMask() {
        String shape = options.getString("shape");
        return switch (shape) {
            case "canvas" -> Mask.of(pixels.getBounds());
            case "border" -> MaskOperations.extractBorder(snapshot.selection(), 1, false);
            case "color" -> selectColor(options.getBits("reference"));
            case "outline" -> computeOutline();
            case "image" -> Mask.of(options.getRect("bounds").intersect(pixels.getBounds()));
            default -> computeToolMask(shape, options.getList("points", LuaTable::getPoint));
        };
    }

    private Mask computeToolMask(String shape, List<Point> points) {
        for (Point point : points) {
            DocumentFunctions.requireRange("x", point.x(), Short.MIN_VALUE, SpriteLimits.MAX_DIMENSION);
            DocumentFunctions.requireRange("y", point.y(), Short.MIN_VALUE, SpriteLimits.MAX_DIMENSION);
        }
        if (points.isEmpty()) {
            return Mask.EMPTY;
        }
        Point first = points.getFirst();
        Point last = points.getLast();
        if (shape.equals("flood")) {
            return computeFlood(first);
        }
        Rect box = Rect.fromCorners(first, last);
        boolean isFilled = options.getBoolean("isFilled");
        SpanSource path = switch (shape) {
            case "line" -> SpanSource.of(LineRasterizer.rasterizeLine(first, last));
            case "rectangle" -> ShapeRasterizer.rasterizeRectangle(box, isFilled);
            case "ellipse" -> ShapeRasterizer.rasterizeEllipse(box, isFilled);
            case "polygon" -> ShapeRasterizer.rasterizePolygon(points);
            case "curve" ->
                SpanSource.of(LineRasterizer.rasterizeCurve(
                        first,
                        points.get(Math.min(2, points.size() - 1)),
                        last,
                        points.get(Math.min(1, points.size() - 1))));
            default -> {
                List<Point> line = LineRasterizer.rasterizePolyline(points);
                yield SpanSource.of(
                        options.getBoolean("isPixelPerfect") ? LineRasterizer.removeCornerPixels(line) : line);
            }
        };
        int size = DocumentFunctions.requireRange("brush size", options.getInt("brushSize", 1), 1, Brush.MAX_SIZE);
        return (options.getBoolean("isSquareBrush") ? Brush.ofSquare(size) : Brush.ofCircle(size))
                .coverPath(path)
                .toMask(pixels.getBounds());
    }

    private Mask computeFlood(Point seed) {
        if (!pixels.getBounds().contains(seed.x(), seed.y())) {
            return Mask.EMPTY;
        }
        Mask matches = selectColor(reader.readPixel(pixels, seed.x(), seed.y()));
        return options.getBoolean("isContiguous")
                ? FloodFill.from(createSilhouette(matches), seed, FloodFill.Connectivity.FOUR)
                        .toMask()
                : matches;
    }

    /** Selects the pixels within the tolerance of {@code reference} in each channel. */
    private Mask selectColor(int reference) {
        int tolerance = options.getInt("tolerance", 0);
        int expected = format.hasColors() && Argb.alpha(format.toArgb(reference)) == 0 ? 0 : reference;
        return Mask.ofRows(pixels.getBounds(), y -> {
            BitSet row = new BitSet();
            for (int x = 0; x < pixels.getWidth(); x++) {
                row.set(x, Argb.computeMaxDifference(reader.readPixel(pixels, x, y), expected) <= tolerance);
            }
            return row;
        });
    }

    /** Returns an image with index 1 inside {@code mask}, and the transparent index 0 elsewhere. */
    private IndexedImage createSilhouette(Mask mask) {
        IndexedImage.Builder builder = IndexedImage.builder(pixels.getWidth(), pixels.getHeight(), 0);
        mask.forEachSpan((y, left, right) -> builder.fill(Rect.ofEdges(left, y, right, y + 1), 1));
        return builder.build();
    }

    /** Outlines the silhouette, since the operation paints an index and the color may have none. */
    private Mask computeOutline() {
        int outlineIndex = 2;
        Mask content = Mask.of(pixels.getBounds()).subtract(selectColor(options.getBits("reference")));
        DocumentSnapshot outlined = FilterOperations.OUTLINE
                .with(OperationParameters.COLOR_INDEX, outlineIndex)
                .with(FilterOperations.INSIDE, options.getBoolean("isInside"))
                .with(FilterOperations.SIDES, options.getInt("sides"))
                .with(FilterOperations.WRAP_X, options.getBoolean("wrapsX"))
                .with(FilterOperations.WRAP_Y, options.getBoolean("wrapsY"))
                .applyTo(DocumentSnapshot.of(
                        Sprite.of(createSilhouette(content), Palette.of(Argb.TRANSPARENT, Argb.BLACK, Argb.WHITE))));
        return MaskOperations.selectMatching(
                CelPixels.read(outlined.sprite(), outlined.layerId(), 0), index -> index == outlineIndex);
    }
}
