package inkstack.editor.tools;

import inkstack.color.Palette;
import inkstack.color.RampLookup;
import inkstack.document.palette.PastePaletteMapper;
import inkstack.document.palette.SpriteRamps;
import inkstack.editor.ActiveColor;
import inkstack.editor.EditorDocument;
import inkstack.editor.input.PointerState;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.EditCostEstimate;
import inkstack.operation.canvas.InkKind;
import inkstack.operation.canvas.PaintColors;
import inkstack.operation.canvas.PixelOperations;
import inkstack.operation.canvas.SampleSources;
import inkstack.operation.canvas.TargetCel;
import inkstack.paint.BlurInk;
import inkstack.paint.Brush;
import inkstack.paint.FloodFill;
import inkstack.paint.Ink;
import inkstack.paint.ShapeRasterizer;
import inkstack.paint.SpanMapper;
import inkstack.paint.StrokeBuffer;
import inkstack.paint.WrapAround;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Creates paint operations from the tool options, the active colors and the display options. */
final class PaintOperationFactory {
    private final ToolManager toolManager;
    private final EditorDocument document;
    private final Cache cache;
    private final ActiveColor foreground;
    private final PaintColors colors;

    /** Set for painting in a scene: the area to which paint is clipped, instead of being wrapped. */
    private final @Nullable Rect clipArea;

    /** Derived values that are shared by successive factories. */
    static final class Cache {

        private List<Object> customBrushKey = List.of();
        private Brush customBrush = Brush.PIXEL;
    }

    PaintOperationFactory(ToolManager toolManager, EditorDocument document, Cache cache) {
        this(toolManager, document, cache, toolManager.getEditor().getForegroundColor(), null);
    }

    private PaintOperationFactory(
            ToolManager toolManager,
            EditorDocument document,
            Cache cache,
            ActiveColor foreground,
            @Nullable Rect clipArea) {
        this.foreground = foreground;
        this.clipArea = clipArea;
        this.toolManager = toolManager;
        this.document = document;
        this.cache = cache;
        colors = toolManager.getEditor().resolvePaintColors(document, foreground);
    }

    /** Returns a factory whose foreground color is {@code color}, and whose paint is clipped to {@code area}. */
    PaintOperationFactory withTarget(ActiveColor color, Rect area) {
        return new PaintOperationFactory(toolManager, document, cache, color, area);
    }

    PaintColors getColors() {
        return colors;
    }

    /** Begins a stroke that may paint the indices of {@link #getColors}. */
    PaintStroke beginStroke(String label) {
        return PaintStroke.begin(document, label, colors);
    }

    /** Returns whether painting or filling the whole canvas is too slow for the event thread. Never true for a proxy. */
    boolean exceedsClickBudget() {
        return document.getOwner().equals(document)
                && !EditCostEstimate.ofCels(document.getSprite().getBounds(), 1).isWithinClickBudget();
    }

    /** Applies {@code painter} to the cels of a stroke, as one background edit. It may run on any thread. */
    void paintInBackground(String label, UnaryOperator<StrokeBuffer> painter) {
        List<TargetCel> targets = TargetCel.ofStroke(document.getSnapshot());
        toolManager
                .getEditor()
                .getEditScheduler()
                .editSnapshot(
                        document,
                        label,
                        EditCostEstimate.HEAVY,
                        base -> base.withSprite(colors.appendPaintedColors(
                                base.sprite(),
                                TargetCel.paintAll(base, targets, painter).sprite())));
    }

    /** Creates an operation that paints the color of {@code button} with the current brush and ink. */
    PaintOperation createPaintOperation(PointerState.Button button) {
        ToolOptions options = toolManager.getOptions();
        boolean isLeftButton = button == PointerState.Button.LEFT;
        int otherIndex = getColorIndex(isLeftButton ? PointerState.Button.RIGHT : PointerState.Button.LEFT);
        InkKind.InkFactory inkFactory = options.ink
                .get()
                .createFactory(otherIndex, isLeftButton ? 1 : -1, this::getRampLookup, options.pattern.get())
                .withOpacity(options.opacity.get(), colors::getPalette);
        Brush brush = options.customBrush
                .get()
                .map(this::getCustomBrush)
                .map(custom -> isLeftButton && options.brushKeepsColors.get() ? custom : custom.toSilhouette())
                .orElseGet(() -> createBrush(options.brushSize.get()));
        return new PaintOperation(brush, getSpanMapper(), getColorIndex(button), inkFactory);
    }

    /** Creates an operation that averages each pixel with its neighbors. */
    PaintOperation createBlurOperation() {
        Palette palette = toolManager
                .getEditor()
                .getDisplayOptions()
                .getVariantPalette(document.getSprite(), document.getSnapshot().frame());
        WrapAround wrap = toolManager.getTiledModeWrap(document);
        return createEffectOperation((_, original) -> new BlurInk(original, palette, wrap));
    }

    /** Creates an operation that replaces each pixel with a neighbor. Each undo step gives another arrangement. */
    PaintOperation createJumbleOperation() {
        WrapAround wrap = toolManager.getTiledModeWrap(document);
        int seed = document.getHistory().getPosition();
        return createEffectOperation((_, original) -> Ink.ofJumble(original, wrap, seed));
    }

    private PaintOperation createEffectOperation(InkKind.InkFactory inkFactory) {
        return new PaintOperation(
                createBrush(toolManager.getOptions().effectSize.get()), getSpanMapper(), 0, inkFactory);
    }

    /**
     * Creates an erase operation. The left button clears; the right button replaces only the foreground color with the
     * background color.
     */
    PaintOperation createEraseOperation(PointerState.Button button) {
        int foregroundIndex = getColorIndex(PointerState.Button.LEFT);
        IntFunction<Ink> eraseInkFactory =
                PixelOperations.createEraseInkFactory(getColorIndex(PointerState.Button.RIGHT));
        InkKind.InkFactory inkFactory = button == PointerState.Button.LEFT
                ? (_, original) -> eraseInkFactory.apply(original.getTransparentIndex())
                : (color, _) -> Ink.ofReplacement(foregroundIndex, color);
        return new PaintOperation(
                createBrush(toolManager.getOptions().eraserSize.get()),
                getSpanMapper(),
                getColorIndex(PointerState.Button.RIGHT),
                inkFactory.withOpacity(toolManager.getOptions().eraserOpacity.get(), colors::getPalette));
    }

    int getColorIndex(PointerState.Button button) {
        return (button == PointerState.Button.LEFT ? colors.getForeground() : colors.getBackground()).index();
    }

    ActiveColor getActiveColor(PointerState.Button button) {
        return button == PointerState.Button.LEFT
                ? foreground
                : toolManager.getEditor().getBackgroundColor();
    }

    RampLookup getRampLookup() {
        return SpriteRamps.of(document.getOwner().getCommittedSnapshot().sprite())
                .getLookup();
    }

    SpanMapper getWrapMapper() {
        if (clipArea != null) {
            return new WrapAround(
                    document.getSprite().width(), document.getSprite().height(), false, false);
        }
        return toolManager
                .getHooks()
                .getWrapProvider()
                .get()
                .apply(document.getSnapshot())
                .orElseGet(() -> toolManager.getTiledModeWrap(document));
    }

    /** Returns the canvas pixel under {@code pointer}, wrapped if it is over a tiled copy. */
    Point getWrappedPixel(PointerState pointer) {
        return getWrapMapper().mapPoint(pointer.getPixel()).stream().findFirst().orElse(pointer.getPixel());
    }

    /**
     * Returns a function from a seed pixel to its flood-fill area, limited to {@code selection} or, if that is empty,
     * to the tile of a custom wrap. It captures the current document and options, so it is safe on any thread.
     */
    Function<Point, FloodFill> createFloodFiller(Mask selection) {
        Rect canvas = document.getSprite().getBounds();
        Mask limitMask = findClipMapper()
                .or(() -> toolManager.getHooks().getWrapProvider().get().apply(document.getSnapshot()))
                .map(tile -> ShapeRasterizer.rasterizeRectangle(canvas, true)
                        .mapSpans(tile)
                        .toMask(canvas))
                .filter(_ -> selection.isEmpty())
                .orElse(selection);
        DocumentSnapshot snapshot = document.getCommittedSnapshot();
        boolean allLayers = toolManager.getOptions().floodsAllLayers.get();
        FloodFill.Connectivity connectivity =
                toolManager.getOptions().connectivity.get();
        var wrapMapper = getWrapMapper();
        FloodFill.Tolerance tolerance =
                new FloodFill.Tolerance(toolManager.getOptions().tolerance.get(), colors.getPalette());
        return seed -> FloodFill.from(
                allLayers
                        ? SampleSources.composeVisibleLayers(snapshot).indices()
                        : SampleSources.readCurrentLayer(snapshot),
                seed,
                connectivity,
                limitMask,
                wrapMapper,
                tolerance);
    }

    Brush createBrush(int size) {
        return toolManager.getOptions().brushShape.get() == ToolOptions.BrushShape.ROUND
                ? Brush.ofCircle(size)
                : Brush.ofSquare(size);
    }

    /** Returns the custom brush remapped to this sprite's palette. */
    private Brush getCustomBrush(ClipboardContent content) {
        DocumentSnapshot snapshot = document.getSnapshot();
        List<Object> paletteKey = List.of(
                document.getSprite().getFramePalette(snapshot.frame()),
                document.getSprite().getLayerTransparentIndex(snapshot.getLayer()));
        if (!List.of(content, paletteKey).equals(cache.customBrushKey)) {
            cache.customBrush = Brush.of(
                    content.remapFor(snapshot, PastePaletteMapper.Mode.MATCH).maskedImage());
            cache.customBrushKey = List.of(content, paletteKey);
        }
        return cache.customBrush;
    }

    private SpanMapper getSpanMapper() {
        return SymmetrySettings.getSymmetry(document.getSprite())
                .andThen(findClipMapper().orElseGet(this::getWrapMapper));
    }

    private Optional<SpanMapper> findClipMapper() {
        return Optional.ofNullable(clipArea).map(area -> (y, left, right, target) -> {
            if (y >= area.y() && y < area.getBottom() && left < area.getRight() && right > area.x()) {
                target.accept(y, Math.max(left, area.x()), Math.min(right, area.getRight()));
            }
        });
    }
}
