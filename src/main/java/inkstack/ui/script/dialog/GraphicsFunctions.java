package inkstack.ui.script.dialog;

import inkstack.color.BlendMode;
import inkstack.io.core.HeapGuard;
import inkstack.raster.Rect;
import inkstack.script.api.ScriptApi;
import inkstack.script.lua.LuaFunctions;
import inkstack.script.lua.LuaTable;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Theme;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Composite;
import java.awt.CompositeContext;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** The Java functions of {@code graphics.lua}, which holds all drawing state. Confined to the script's thread. */
final class GraphicsFunctions {
    private static final int BLEND_MODE_SOURCE = -1;
    private static final int PATH_SEGMENT_BYTES = 7 * Double.BYTES;
    private static final float IMAGE_FONT_SIZE = 9;
    private static final FontRenderContext FONT_CONTEXT = new FontRenderContext(null, true, true);

    private final IntFunction<CanvasWidget> canvasFinder;
    private final Map<Integer, CanvasWidget.Frame> framesByCanvasId = new HashMap<>();

    /** An operation, and the area in script units outside which it changes nothing. */
    private record Drawing(Rectangle2D bounds, Consumer<Graphics2D> painter) {
        static Drawing of(Shape shape) {
            return new Drawing(shape.getBounds2D(), g -> g.fill(shape));
        }
    }

    GraphicsFunctions(IntFunction<CanvasWidget> canvasFinder) {
        this.canvasFinder = canvasFinder;
    }

    void register(LuaFunctions functions) {
        functions.addProcedure("beginPaint", arguments -> beginPaint(arguments.getInt(1), arguments.getTable(2)));
        functions.addProcedure("endPaint", arguments -> {
            CanvasWidget.Frame frame = framesByCanvasId.remove(arguments.getInt(1));
            if (frame != null) {
                canvasFinder.apply(arguments.getInt(1)).showFrame(frame);
            }
        });
        functions.addProcedure(
                "drawOnCanvas",
                arguments -> drawOnCanvas(arguments.getInt(1), arguments.getTable(2), arguments.getTable(3)));
        functions.addFunction(
                "renderPatch",
                arguments -> renderPatch(arguments.getRect(1), arguments.getTable(2), arguments.getTable(3)));
        functions.addFunction("measureText", arguments -> {
            Rectangle2D bounds = getFont(arguments.getBoolean(2)).getStringBounds(arguments.getString(1), FONT_CONTEXT);
            return Map.of("width", (int) Math.ceil(bounds.getWidth()), "height", (int) Math.round(bounds.getHeight()));
        });
        functions.addFunction(
                "getThemeColor",
                arguments -> ThemeParts.getColor(arguments.getString(1)).getRGB());
    }

    private static Font getFont(boolean isCanvas) {
        Font font = UIManager.getFont("Label.font");
        return font.deriveFont(isCanvas ? font.getSize2D() / ScriptUnits.getPixelsPerUnit() : IMAGE_FONT_SIZE);
    }

    private void beginPaint(int canvasId, LuaTable size) {
        int width = ScriptUnits.toPixels(size.getInt("width"));
        int height = ScriptUnits.toPixels(size.getInt("height"));
        int deviceWidth = (int) Math.round(width * size.getDouble("deviceScale"));
        int deviceHeight = (int) Math.round(height * size.getDouble("deviceScale"));
        BufferedImage image = createImage(deviceWidth, deviceHeight);
        Arrays.fill(getPixels(image), Theme.getPanelColor().getRGB());
        framesByCanvasId.put(canvasId, new CanvasWidget.Frame(image, width, height));
    }

    /** Does nothing outside {@code onpaint}. */
    private void drawOnCanvas(int canvasId, LuaTable state, LuaTable operation) {
        CanvasWidget.Frame frame = framesByCanvasId.get(canvasId);
        if (frame == null) {
            return;
        }
        Graphics2D g = frame.image().createGraphics();
        double scale = (double) frame.image().getWidth() / frame.width() * ScriptUnits.getPixelsPerUnit();
        g.scale(scale, scale);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setComposite(createComposite(state.getInt("blendMode"), Math.clamp(state.getInt("opacity"), 0, 255)));
        draw(g, state, createDrawing(state, operation, getFont(true)));
    }

    /** Draws on a transparent image, for Lua to blend. Returns the affected part of {@code imageBounds}; null if none. */
    private static @Nullable Map<String, Object> renderPatch(Rect imageBounds, LuaTable state, LuaTable operation) {
        Drawing drawing = createDrawing(state, operation, getFont(false));
        Rectangle area = drawing.bounds()
                .createIntersection(new Rectangle(imageBounds.width(), imageBounds.height()))
                .getBounds();
        if (area.isEmpty()) {
            return null;
        }
        BufferedImage patch = createImage(area.width, area.height);
        Graphics2D g = patch.createGraphics();
        g.translate(-area.x, -area.y);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_DEFAULT);
        draw(g, state, drawing);
        ByteBuffer bytes = ByteBuffer.allocate(HeapGuard.checkArrayLength(4L * area.width * area.height));
        IntStream.of(getPixels(patch)).forEach(argb -> bytes.putInt(Integer.rotateLeft(argb, 8)));
        return Map.of("x", area.x, "y", area.y, "width", area.width, "height", area.height, "bytes", bytes.array());
    }

    private static void draw(Graphics2D g, LuaTable state, Drawing drawing) {
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        g.setRenderingHint(
                RenderingHints.KEY_ANTIALIASING,
                state.getBoolean("antialias") ? RenderingHints.VALUE_ANTIALIAS_ON : RenderingHints.VALUE_ANTIALIAS_OFF);
        state.getList("clips", LuaTable::getBytes).forEach(path -> g.clip(decodePath(path)));
        g.setColor(new Color(state.getBits("argb"), true));
        drawing.painter().accept(g);
        g.dispose();
    }

    private static Drawing createDrawing(LuaTable state, LuaTable operation, Font font) {
        return switch (operation.getString("kind")) {
            case "fill" -> Drawing.of(decodePath(operation.getBytes("path")));
            case "stroke" -> {
                float width = (float) Math.clamp(state.getDouble("strokeWidth"), 1, 10_000);
                Path2D path = decodePath(operation.getBytes("path"));
                // A hard line of odd width is centered on pixels, not between them.
                if (operation.getBoolean("isAligned") || (!state.getBoolean("antialias") && width % 2 == 1)) {
                    path.transform(AffineTransform.getTranslateInstance(0.5, 0.5));
                }
                yield Drawing.of(
                        new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER).createStrokedShape(path));
            }
            case "text" -> {
                String text = operation.getString("text");
                Rectangle2D bounds = font.getStringBounds(text, FONT_CONTEXT);
                float x = (float) operation.getDouble("x");
                float y = (float) operation.getDouble("y");
                yield new Drawing(
                        new Rectangle2D.Double(x - 1, y - 1, bounds.getWidth() + 3, bounds.getHeight() + 2), g -> {
                            g.setFont(font);
                            g.drawString(text, x, y - (float) bounds.getY());
                        });
            }
            case "image" -> {
                BufferedImage image = decodeImage(operation.getTable("image"));
                Rectangle area = getArea(operation);
                yield new Drawing(area, g -> g.drawImage(image, area.x, area.y, area.width, area.height, null));
            }
            case "themeRect" ->
                new Drawing(
                        getArea(operation),
                        g -> ThemeParts.paintFrame(g, operation.getString("part"), getArea(operation)));
            case "themeImage" ->
                new Drawing(
                        getArea(operation),
                        g -> ThemeParts.paintIcon(g, operation.getString("part"), getArea(operation)));
            default -> throw new IllegalArgumentException("unknown drawing kind " + operation.getString("kind"));
        };
    }

    private static Rectangle getArea(LuaTable operation) {
        Rect area = operation.getRect("area");
        return PixelArtGraphics.toRectangle(area);
    }

    /** Each segment is seven doubles: a type, as {@code graphics.lua} numbers them, and its arguments. */
    private static Path2D decodePath(byte[] bytes) {
        DoubleBuffer numbers =
                ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asDoubleBuffer();
        Path2D path = new Path2D.Double();
        double[] values = new double[6];
        for (int index = 0; index < bytes.length / PATH_SEGMENT_BYTES; index++) {
            int type = (int) numbers.get();
            numbers.get(values);
            if (path.getCurrentPoint() == null && type <= 4) {
                path.moveTo(values[0], values[1]);
            }
            switch (type) {
                case 1 -> path.moveTo(values[0], values[1]);
                case 2 -> path.lineTo(values[0], values[1]);
                case 3 -> path.curveTo(values[0], values[1], values[2], values[3], values[4], values[5]);
                case 4 -> path.closePath();
                case 5 -> path.append(new Rectangle2D.Double(values[0], values[1], values[2], values[3]), false);
                default ->
                    path.append(
                            new RoundRectangle2D.Double(
                                    values[0], values[1], values[2], values[3], 2 * values[4], 2 * values[5]),
                            false);
            }
        }
        return path;
    }

    private static BufferedImage decodeImage(LuaTable data) {
        BufferedImage image = createImage(data.getInt("width"), data.getInt("height"));
        IntBuffer rgba = ByteBuffer.wrap(data.getBytes("bytes")).asIntBuffer();
        Arrays.setAll(getPixels(image), index -> Integer.rotateRight(rgba.get(index), 8));
        return image;
    }

    private static BufferedImage createImage(int width, int height) {
        HeapGuard.requireAvailable(4L * width * height);
        return new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    }

    private static int[] getPixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    private static Composite createComposite(int blendModeCode, int opacity) {
        if (blendModeCode == BLEND_MODE_SOURCE || blendModeCode == 0) {
            return (blendModeCode == 0 ? AlphaComposite.SrcOver : AlphaComposite.Src).derive(opacity / 255f);
        }
        BlendMode mode = ScriptApi.getBlendMode(blendModeCode);
        return (sourceModel, _, _) -> new CompositeContext() {
            @Override
            public void compose(Raster source, Raster backdrop, WritableRaster target) {
                int[] pixel = new int[1];
                for (int y = 0; y < Math.min(source.getHeight(), backdrop.getHeight()); y++) {
                    for (int x = 0; x < Math.min(source.getWidth(), backdrop.getWidth()); x++) {
                        backdrop.getDataElements(x, y, pixel);
                        pixel[0] = mode.composite(
                                pixel[0], sourceModel.getRGB(source.getDataElements(x, y, null)), opacity);
                        target.setDataElements(x, y, pixel);
                    }
                }
            }

            @Override
            public void dispose() {}
        };
    }
}
