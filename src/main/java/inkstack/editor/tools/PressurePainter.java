package inkstack.editor.tools;

import inkstack.color.DitherOptions;
import inkstack.color.RampLookup;
import inkstack.editor.EditorDocument;
import inkstack.editor.input.PointerState;
import inkstack.operation.canvas.InkKind;
import inkstack.paint.SpanMapper;
import inkstack.paint.StrokeBuffer;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Varies the size, dither density and ramp step of one stroke's {@link PaintOperation} with pen pressure. */
final class PressurePainter {
    private static final int DENSITY_LEVELS = 16;

    /**
     * The settings at one pressure.
     *
     * @param density how many of {@link #DENSITY_LEVELS} pixels are painted
     * @param rampLevel from 0 at the lightest touch to {@code maxRampLevel}
     */
    private record Stamp(int size, int density, int rampLevel) {}

    private final PaintOperation operation;
    private final PaintOperationFactory factory;
    private final PressureOptions options;
    private final Rect canvas;
    private final int opacity;
    private final int maxSize;
    private final int minSize;
    private final boolean variesDensity;
    private final int maxRampLevel;

    /** 1 or -1 for the shading ink; 0 for any other. */
    private final int shadingDirection;

    /** The highest ramp level so far at each pixel, by row, so that lifting the pen does not repaint a firm mark. */
    private final Map<Integer, byte[]> rampLevelRows = new HashMap<>();

    /** Creates the painter of the effective tool's stroke that begins with {@code press}. For a mouse, nothing varies. */
    PressurePainter(ToolManager toolManager, EditorDocument document, PaintOperation operation, PointerState press) {
        this.operation = operation;
        factory = toolManager.getOperationFactory(document);
        options = toolManager.getPressureOptions();
        canvas = document.getSprite().getBounds();
        ToolOptions toolOptions = toolManager.getOptions();
        boolean isPen = press.pen().isPen();
        boolean isEraser = toolManager.getEffectiveTool().get().hasTrait(ToolDescriptor.Trait.ERASER);
        boolean usesBrush = toolManager.getEffectiveTool().get().hasTrait(ToolDescriptor.Trait.BRUSH);
        opacity = toolOptions.opacity.get();
        boolean isCustomBrush = usesBrush && toolOptions.customBrush.get().isPresent();
        maxSize =
                (isEraser ? toolOptions.eraserSize : usesBrush ? toolOptions.brushSize : toolOptions.effectSize).get();
        minSize = isPen && options.controlsSize.get() && !isCustomBrush
                ? Math.min(options.minSize.get(), maxSize)
                : maxSize;
        variesDensity = isPen && options.controlsDensity.get();
        boolean hasInk = toolManager.getEffectiveTool().get().hasTrait(ToolDescriptor.Trait.INK);
        boolean isShading = hasInk && toolOptions.ink.get() == InkKind.SHADING;
        shadingDirection = !isShading ? 0 : press.button() == PointerState.Button.LEFT ? 1 : -1;
        maxRampLevel =
                isPen && hasInk && options.controlsRampStep.get() ? options.rampSteps.get() - (isShading ? 1 : 0) : 0;
    }

    /** Creates a permanent painter of {@code path}, along which the sensor value runs from {@code startPressure} to {@code endPressure}. */
    UnaryOperator<StrokeBuffer> createPainter(List<Point> path, double startPressure, double endPressure) {
        Map<Stamp, List<Point>> pointsByStamp = new LinkedHashMap<>();
        for (int i = 0; i < path.size(); i++) {
            double pressure = startPressure + (endPressure - startPressure) * i / path.size();
            pointsByStamp
                    .computeIfAbsent(computeStamp(pressure), _ -> new ArrayList<>())
                    .add(path.get(i));
        }
        return buffer -> {
            StrokeBuffer result = buffer;
            for (Map.Entry<Stamp, List<Point>> entry : pointsByStamp.entrySet()) {
                result = createOperation(entry.getKey(), true)
                        .createPainter(entry.getValue())
                        .apply(result);
            }
            return result;
        };
    }

    /** Returns the operation at the sensor value {@code pressure}. Set {@code isPermanent} unless its paint is only a preview. */
    PaintOperation getOperation(double pressure, boolean isPermanent) {
        return createOperation(computeStamp(pressure), isPermanent);
    }

    private Stamp computeStamp(double sensorValue) {
        double pressure = options.normalizePressure(sensorValue);
        return new Stamp(
                interpolate(minSize, maxSize, pressure),
                variesDensity ? interpolate(1, DENSITY_LEVELS, pressure) : DENSITY_LEVELS,
                interpolate(0, maxRampLevel, pressure));
    }

    /** Gives each integer from {@code min} to {@code max} an equal part of the range of {@code fraction}. */
    private static int interpolate(int min, int max, double fraction) {
        return Math.min(max, min + (int) (fraction * (max - min + 1)));
    }

    private PaintOperation createOperation(Stamp stamp, boolean isPermanent) {
        boolean filtersPixels = stamp.density() < DENSITY_LEVELS || maxRampLevel > 0;
        return new PaintOperation(
                stamp.size() == maxSize ? operation.brush() : factory.createBrush(stamp.size()),
                filtersPixels
                        ? operation.spanMapper().andThen(createPixelFilter(stamp, isPermanent))
                        : operation.spanMapper(),
                operation.colorIndex(),
                maxRampLevel > 0 ? createInkFactory(stamp.rampLevel()) : operation.inkFactory());
    }

    private InkKind.InkFactory createInkFactory(int rampLevel) {
        RampLookup ramps = factory.getRampLookup();
        if (shadingDirection != 0) {
            return InkKind.SHADING
                    .createFactory(0, shadingDirection * (rampLevel + 1), () -> ramps, 0)
                    .withOpacity(opacity, factory.getColors()::getPalette);
        }
        int steps = (maxRampLevel - rampLevel) * (options.lightTouchDarkens.get() ? -1 : 1);
        return (colorIndex, original) -> {
            int transparentIndex = original.getTransparentIndex();
            int shiftedIndex = ramps.shiftIndex(colorIndex, steps);
            boolean changesTransparency = colorIndex == transparentIndex || shiftedIndex == transparentIndex;
            return operation.inkFactory().createInk(changesTransparency ? colorIndex : shiftedIndex, original);
        };
    }

    /** Passes the canvas pixels that are in the dither pattern of {@code stamp}, and have no higher ramp level. */
    private SpanMapper createPixelFilter(Stamp stamp, boolean recordsLevel) {
        double coverage = (double) stamp.density() / DENSITY_LEVELS;
        return (y, left, right, target) -> {
            if (y < 0 || y >= canvas.height()) {
                return;
            }
            byte[] levels = rampLevelRows.computeIfAbsent(y, _ -> new byte[canvas.width()]);
            int end = Math.min(right, levels.length);
            for (int start = Math.max(0, left), x = start; x <= end; x++) {
                if (x == end
                        || levels[x] > stamp.rampLevel()
                        || !DitherOptions.BAYER4.selectsSecondColor(coverage, x, y)) {
                    if (start < x) {
                        target.accept(y, start, x);
                    }
                    start = x + 1;
                } else if (recordsLevel) {
                    levels[x] = (byte) stamp.rampLevel();
                }
            }
        };
    }
}
