package inkstack.style.rule;

import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.palette.PaletteEdits;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Collects fixes to a flattened frame and applies each to the layer on which its pixel is visible, preserving layers.
 */
public final class PixelFixBuilder {
    private static final short UNCHANGED = -2;

    private final AnalyzedFrame frame;
    /** The new color ids by row. An unmodified row has length 0. */
    private final short[][] rows;

    private final List<UnaryOperator<Sprite>> edits = new ArrayList<>();

    private @Nullable PixelFixBuilder layerFixBuilder;

    public PixelFixBuilder(AnalyzedFrame frame) {
        this.frame = frame;
        rows = new short[frame.getHeight()][0];
    }

    /** Returns the frame being fixed, which may be newer than the one in which the violations were found. */
    public AnalyzedFrame getFrame() {
        return frame;
    }

    /** Returns a builder for {@link AnalyzedFrame#splitLayers}, whose fixes this builder applies after its own. */
    PixelFixBuilder splitLayers(int cellHeight) {
        PixelFixBuilder builder = layerFixBuilder;
        if (builder == null) {
            builder = new PixelFixBuilder(frame.splitLayers(cellHeight));
            layerFixBuilder = builder;
            addEdit(builder::applyTo);
        }
        return builder;
    }

    /** Sets a pixel; {@link AnalyzedFrame#TRANSPARENT} erases. Ignored outside the frame. */
    public void setPixel(int x, int y, int colorId) {
        if (frame.contains(x, y) && frame.getColorId(x, y) != colorId) {
            if (rows[y].length == 0) {
                rows[y] = new short[frame.getWidth()];
                Arrays.fill(rows[y], UNCHANGED);
            }
            rows[y][x] = (short) colorId;
        }
    }

    public void setPixel(Point position, int colorId) {
        setPixel(position.x(), position.y(), colorId);
    }

    /** Maps each opaque pixel of {@code area} to the nearest of {@code allowedIds}. */
    public void restrictColors(Rect area, ColorIdSet allowedIds) {
        int[] candidateIds = allowedIds.toArray();
        int previousId = AnalyzedFrame.TRANSPARENT;
        int nearestId = AnalyzedFrame.TRANSPARENT;
        for (int y = area.y(); y < area.getBottom(); y++) {
            for (int x = area.x(); x < area.getRight(); x++) {
                int colorId = frame.getColorId(x, y);
                if (colorId != AnalyzedFrame.TRANSPARENT && !allowedIds.contains(colorId)) {
                    nearestId = colorId == previousId ? nearestId : frame.findNearestColorId(colorId, candidateIds);
                    previousId = colorId;
                    setPixel(x, y, nearestId);
                }
            }
        }
    }

    /**
     * Changes all palette entries with the color of {@code colorId}, which affects every frame that shares the palette.
     */
    public void replaceColor(int colorId, int color) {
        UnaryOperator<Palette> change =
                palette -> palette.map(oldColor -> oldColor == frame.getColor(colorId) ? color : oldColor);
        addEdit(sprite -> PaletteEdits.mapPalettes(sprite, change));
    }

    /** Adds an arbitrary edit, applied after the pixel changes. */
    public void addEdit(UnaryOperator<Sprite> change) {
        edits.add(change);
    }

    /**
     * Returns the fixed sprite.
     *
     * @throws InvalidRequestException if a changed pixel is on a locked layer
     */
    public Sprite buildSprite() {
        return applyTo(frame.getSprite());
    }

    private Sprite applyTo(Sprite original) {
        VisibleLayerWriter writer = new VisibleLayerWriter(original, frame.getFrameIndex());
        LayerPlanes planes = frame.getPlanes().orElse(null);
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length; x++) {
                if (rows[y][x] == UNCHANGED) {
                    continue;
                }
                int index = resolvePaletteIndex(rows[y][x], x, y);
                if (planes == null) {
                    writer.setPixel(x, y, index);
                } else if (y % planes.planeHeight() < frame.getSprite().height()) {
                    writer.setLayerPixel(planes.getLayerAt(y), x, y % planes.planeHeight(), index);
                }
            }
        }
        Sprite sprite = writer.buildSprite();
        for (UnaryOperator<Sprite> change : edits) {
            sprite = change.apply(sprite);
        }
        return sprite;
    }

    /**
     * Returns the palette index for {@code colorId}, preferring a neighbor's, because ramps and variants distinguish
     * duplicate entries.
     */
    private int resolvePaletteIndex(int colorId, int x, int y) {
        int transparentIndex = frame.getSprite().transparentIndex();
        if (colorId == AnalyzedFrame.TRANSPARENT) {
            return transparentIndex;
        }
        for (Point offset : PointSets.NEIGHBORS_8) {
            if (frame.getColorId(x + offset.x(), y + offset.y()) == colorId
                    && frame.getImage().get(x + offset.x(), y + offset.y()) != transparentIndex) {
                return frame.getImage().get(x + offset.x(), y + offset.y());
            }
        }
        return colorId;
    }
}
