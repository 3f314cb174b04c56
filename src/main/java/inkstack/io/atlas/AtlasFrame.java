package inkstack.io.atlas;

import inkstack.document.AnimationFrame;
import inkstack.document.SpriteLimits;
import inkstack.io.container.JsonNode;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One entry of a JSON atlas's {@code frames}.
 *
 * @param name empty if the entry has none
 * @param sourceBounds the untrimmed frame
 */
record AtlasFrame(String name, JsonNode data, SheetSlicer.FrameSpec frameSpec, Rect sourceBounds) {
    /** Pivot fractions are often written with few decimals. In pixels. */
    private static final double PIVOT_TOLERANCE = 0.05;

    /** The clockwise quarter turns with which a frame is stored. Replaces {@code rotated} in a converted libGDX atlas. */
    static final String QUARTER_TURNS_KEY = "quarterTurns";

    static AtlasFrame parse(String name, JsonNode data, int pageIndex) {
        Rect upright = data.get("frame").toRect();
        Rect source = data.has("spriteSourceSize")
                ? data.get("spriteSourceSize").toRect()
                : Rect.ofSize(upright.width(), upright.height());
        Rect sourceBounds = data.has("sourceSize")
                ? data.get("sourceSize").toRect()
                : Rect.ofSize(source.getRight(), source.getBottom());
        Orientation orientation =
                Orientation.ofQuarterTurns(-data.getInt(QUARTER_TURNS_KEY, data.getBoolean("rotated", false) ? 1 : 0));
        int durationMillis = Math.clamp(
                data.getInt("duration", AnimationFrame.DEFAULT.durationMillis()), 1, SpriteLimits.MAX_DURATION_MILLIS);
        Rect area = orientation.swapsAxes()
                ? new Rect(upright.x(), upright.y(), /* width= */ upright.height(), /* height= */ upright.width())
                : upright;
        return new AtlasFrame(
                name,
                data,
                new SheetSlicer.FrameSpec(
                        pageIndex, area, orientation, new Point(source.x(), source.y()), durationMillis),
                sourceBounds);
    }

    /** The {@code anchor} or {@code pivot} in whole pixels. Rounding is reported to {@code warningSink}. */
    Optional<Point> readPivot(Consumer<String> warningSink) {
        String key = data.has("anchor") ? "anchor" : "pivot";
        if (!data.has(key)) {
            return Optional.empty();
        }
        double x = data.get(key).get("x").toDouble() * sourceBounds.width();
        double y = data.get(key).get("y").toDouble() * sourceBounds.height();
        Point pivot = new Point((int) Math.round(x), (int) Math.round(y));
        if (Math.max(Math.abs(x - pivot.x()), Math.abs(y - pivot.y())) > PIVOT_TOLERANCE) {
            warningSink.accept("pivots were rounded to whole pixels");
        }
        return Optional.of(pivot);
    }

    /** The nine-patch center, from Phaser's {@code scale9Borders} or PixiJS's {@code borders}. */
    Optional<Rect> readNinePatchCenter() {
        if (data.has("scale9Borders")) {
            return Optional.of(data.get("scale9Borders").toRect());
        }
        if (!data.has("borders")) {
            return Optional.empty();
        }
        JsonNode borders = data.get("borders");
        return Optional.of(Rect.ofEdges(
                borders.getInt("left", 0),
                borders.getInt("top", 0),
                sourceBounds.width() - borders.getInt("right", 0),
                sourceBounds.height() - borders.getInt("bottom", 0)));
    }
}
