package inkstack.editor.tools;

import static inkstack.editor.tools.ToolDescriptor.Trait.BRUSH;
import static inkstack.editor.tools.ToolDescriptor.Trait.ERASER;
import static inkstack.editor.tools.ToolDescriptor.Trait.FILLED;
import static inkstack.editor.tools.ToolDescriptor.Trait.FLOOD;
import static inkstack.editor.tools.ToolDescriptor.Trait.FREEHAND;
import static inkstack.editor.tools.ToolDescriptor.Trait.GRADIENT;
import static inkstack.editor.tools.ToolDescriptor.Trait.INK;
import static inkstack.editor.tools.ToolDescriptor.Trait.KEEPS_MODIFIERS;
import static inkstack.editor.tools.ToolDescriptor.Trait.MOVES;
import static inkstack.editor.tools.ToolDescriptor.Trait.SAMPLES;
import static inkstack.editor.tools.ToolDescriptor.Trait.SELECTS;
import static inkstack.editor.tools.ToolDescriptor.Trait.SPRAY;
import static inkstack.editor.tools.ToolDescriptor.Trait.SYMMETRY;
import static inkstack.editor.tools.ToolDescriptor.Trait.TEXT;

import inkstack.editor.Tool;
import inkstack.paint.ShapeRasterizer;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** The built-in tools, in toolbar order. */
final class StandardTools {
    static final String PENCIL = "pencil";
    static final String EYEDROPPER = "eyedropper";
    static final String MOVE = "move";
    static final String MARQUEE = "marquee";
    static final String ERASER_ID = "eraser";
    static final String LASSO = "lasso";
    static final String HAND = "hand";
    private static final String SHAPE_HINT_FORMAT =
            "Shift squares · Ctrl centers · Space moves · press %s again to fill";
    private static final String POLYGON_HINT = "Click each corner · double-click or Enter closes · Escape cancels";
    private static final String SELECT_HINT =
            "Shift adds · Alt+Shift subtracts · Ctrl+Shift intersects · Ctrl+drag copies";

    private StandardTools() {}

    static List<ToolDescriptor> createTools(ToolManager toolManager) {
        return Stream.of(
                        createPaintTools(toolManager),
                        createShapeTools(toolManager),
                        createSelectionTools(toolManager),
                        createNavigationAndTextTools(toolManager))
                .flatMap(List::stream)
                .toList();
    }

    private static List<ToolDescriptor> createPaintTools(ToolManager toolManager) {
        return List.of(
                createDescriptor(
                                PENCIL,
                                "Pencil",
                                "B",
                                "Shift+click draws a line, and Ctrl snaps it · Alt picks a color · Ctrl moves",
                                new PencilTool(toolManager, "Pencil", PaintOperationFactory::createPaintOperation))
                        .withTraits(BRUSH, INK, FREEHAND, SYMMETRY),
                createDescriptor(
                                "spray",
                                "Spray",
                                "shift B",
                                "Hold the button to keep spraying · Alt picks a color",
                                new SprayTool(toolManager))
                        .withTraits(BRUSH, INK, SPRAY, SYMMETRY),
                createDescriptor(
                                ERASER_ID,
                                "Eraser",
                                "E",
                                "Shift+click erases a line · the right button erases only the foreground color",
                                new PencilTool(toolManager, "Eraser", PaintOperationFactory::createEraseOperation))
                        .withTraits(ERASER, FREEHAND, SYMMETRY),
                createDescriptor(
                                EYEDROPPER,
                                "Eyedropper",
                                "I",
                                "The left button picks the foreground color, and the right one the background",
                                new EyedropperTool(toolManager))
                        .withTraits(SAMPLES),
                createDescriptor(
                                "bucket",
                                "Bucket",
                                "G",
                                "The right button fills with the background color · Alt picks a color",
                                new BucketTool(toolManager))
                        .withTraits(INK, FLOOD, SYMMETRY),
                createDescriptor(
                                "gradient",
                                "Gradient",
                                "shift G",
                                "Drag from the foreground color to the background, through their ramp · Shift snaps the slope",
                                new GradientTool(toolManager))
                        .withTraits(GRADIENT, FLOOD),
                createDescriptor(
                                "blur",
                                "Blur",
                                "alt R",
                                "Averages neighboring pixels, in the nearest palette colors",
                                new PencilTool(toolManager, "Blur", (factory, _) -> factory.createBlurOperation()))
                        .withTraits(ToolDescriptor.Trait.EFFECT, SYMMETRY),
                createDescriptor(
                                "jumble",
                                "Jumble",
                                "alt shift R",
                                "Shuffles neighboring pixels, and adds no colors",
                                new PencilTool(toolManager, "Jumble", (factory, _) -> factory.createJumbleOperation()))
                        .withTraits(ToolDescriptor.Trait.EFFECT, SYMMETRY));
    }

    private static List<ToolDescriptor> createShapeTools(ToolManager toolManager) {
        BooleanSupplier filled = toolManager.getOptions().filled::get;
        return List.of(
                createDescriptor(
                                "line",
                                "Line",
                                "L",
                                "Shift snaps the slope · Ctrl centers · Space moves",
                                new LineTool(toolManager))
                        .withTraits(BRUSH, INK, SYMMETRY),
                createDescriptor(
                                "curve",
                                "Curve",
                                "shift L",
                                "Drag from end to end, then click twice to bend · Escape cancels",
                                new CurveTool(toolManager))
                        .withTraits(BRUSH, INK, SYMMETRY),
                createDescriptor(
                                "rectangle",
                                "Rectangle",
                                "U",
                                SHAPE_HINT_FORMAT.formatted("U"),
                                new RectangleEllipseTool(
                                        toolManager,
                                        ShapeTarget.createPaintFactory(toolManager, "Rectangle", filled),
                                        ShapeRasterizer::rasterizeRectangle,
                                        false))
                        .withTraits(BRUSH, INK, FILLED, SYMMETRY),
                createDescriptor(
                                "ellipse",
                                "Ellipse",
                                "shift U",
                                SHAPE_HINT_FORMAT.formatted("Shift+U"),
                                new RectangleEllipseTool(
                                        toolManager,
                                        ShapeTarget.createPaintFactory(toolManager, "Ellipse", filled),
                                        ShapeRasterizer::rasterizeEllipse,
                                        false))
                        .withTraits(BRUSH, INK, FILLED, SYMMETRY),
                createDescriptor(
                                "contour",
                                "Contour",
                                "D",
                                "Draw around an area to fill it",
                                new FreehandShapeTool(
                                        toolManager,
                                        ShapeTarget.createPaintFactory(toolManager, "Contour", () -> true)))
                        .withTraits(BRUSH, INK, SYMMETRY),
                createDescriptor(
                                "polygon",
                                "Polygon",
                                "shift D",
                                POLYGON_HINT,
                                new PolygonTool(
                                        toolManager,
                                        ShapeTarget.createPaintFactory(toolManager, "Polygon", () -> true)))
                        .withTraits(BRUSH, INK, SYMMETRY));
    }

    private static List<ToolDescriptor> createSelectionTools(ToolManager toolManager) {
        ShapeTarget.Factory selectionFactory = ShapeTarget.createSelectionFactory(toolManager);
        return List.of(
                createDescriptor(
                                MARQUEE,
                                "Rectangular Marquee",
                                "M",
                                SELECT_HINT,
                                new SelectTool(
                                        toolManager,
                                        new RectangleEllipseTool(
                                                toolManager,
                                                selectionFactory,
                                                ShapeRasterizer::rasterizeRectangle,
                                                true),
                                        true))
                        .withTraits(SELECTS),
                createDescriptor(
                                "oval-marquee",
                                "Elliptical Marquee",
                                "shift M",
                                SELECT_HINT,
                                new SelectTool(
                                        toolManager,
                                        new RectangleEllipseTool(
                                                toolManager, selectionFactory, ShapeRasterizer::rasterizeEllipse, true),
                                        true))
                        .withTraits(SELECTS),
                createDescriptor(
                                LASSO,
                                "Lasso",
                                "Q",
                                SELECT_HINT,
                                new SelectTool(toolManager, new FreehandShapeTool(toolManager, selectionFactory), true))
                        .withTraits(SELECTS),
                createDescriptor(
                                "polygon-lasso",
                                "Polygonal Lasso",
                                "shift Q",
                                POLYGON_HINT,
                                new SelectTool(toolManager, new PolygonTool(toolManager, selectionFactory), false))
                        .withTraits(SELECTS),
                createDescriptor(
                                "wand",
                                "Wand",
                                "W",
                                SELECT_HINT,
                                new SelectTool(toolManager, SelectTool.createMagicWand(toolManager), false))
                        .withTraits(SELECTS, FLOOD),
                createDescriptor(
                                MOVE,
                                "Move",
                                "V",
                                "Shift keeps to one axis · Ctrl copies a selection, or else picks the layer",
                                new MoveTool(toolManager))
                        .withTraits(MOVES));
    }

    private static List<ToolDescriptor> createNavigationAndTextTools(ToolManager toolManager) {
        return List.of(
                createDescriptor(
                                HAND,
                                "Hand",
                                "H",
                                "Drag to pan · Space or the middle button pans with any tool",
                                NavigationTools.createHandTool())
                        .withTraits(ToolDescriptor.Trait.PANS),
                createDescriptor(
                                "zoom",
                                "Zoom",
                                "Z",
                                "Click to zoom in · Alt or the right button zooms out",
                                NavigationTools.createZoomTool())
                        .withTraits(KEEPS_MODIFIERS),
                createDescriptor(
                                "text",
                                "Text",
                                "T",
                                "Click, then type · drag the text to move it · Shift+Enter adds a line · Enter confirms · Escape cancels",
                                new TextTool(toolManager))
                        .withTraits(TEXT, INK));
    }

    private static ToolDescriptor createDescriptor(String id, String label, String shortcut, String hint, Tool tool) {
        return ToolDescriptor.of(id, label, "tool-" + id, hint, tool).withShortcuts(shortcut);
    }
}
