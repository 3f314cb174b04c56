package inkstack.ui.script.host;

import inkstack.editor.Editor;
import inkstack.editor.Viewport;
import inkstack.editor.input.PointerState;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.script.lua.LuaFunctions;
import inkstack.ui.script.dialog.ScriptContext;
import inkstack.ui.script.dialog.ScriptUnits;
import inkstack.ui.widgets.Workbench;
import java.awt.MouseInfo;
import java.util.Map;
import java.util.function.UnaryOperator;
import javax.swing.JFrame;

/** The Java functions of {@code app.window} and {@code app.editor}. */
final class ViewFunctions {
    private ViewFunctions() {}

    static void register(LuaFunctions functions, ScriptContext context) {
        Workbench workbench = context.getWorkbench();
        functions.addFunction("getView", _ -> context.callOnEventThread(() -> describeView(workbench)));
        functions.addProcedure(
                "setZoom",
                arguments -> updateViewport(context, viewport -> {
                    double zoom = Math.clamp(arguments.getDouble(1), 1 / 16.0, 64);
                    return viewport.zoomTo(
                            zoom >= 1 ? Math.rint(zoom) : Math.pow(2, Math.rint(Math.log(zoom) / Math.log(2))),
                            viewport.getCenter().x(),
                            viewport.getCenter().y());
                }));
        functions.addProcedure(
                "setScroll",
                arguments -> updateViewport(
                        context,
                        viewport -> viewport.centerOn(new Rect(arguments.getInt(1), arguments.getInt(2), 0, 0))));
    }

    private static void updateViewport(ScriptContext context, UnaryOperator<Viewport> change) {
        context.runOnEventThread(() ->
                context.getWorkbench().getEditor().getDocument().getViewport().update(change));
    }

    private static Map<String, Object> describeView(Workbench workbench) {
        Editor editor = workbench.getEditor();
        JFrame window = workbench.getWindow();
        Viewport viewport = editor.getDocument().getViewport().get();
        java.awt.Point pointer = MouseInfo.getPointerInfo().getLocation();
        return Map.of(
                "width", ScriptUnits.toUnits(window.getWidth()),
                "height", ScriptUnits.toUnits(window.getHeight()),
                "zoom", viewport.zoom(),
                "scroll",
                        Map.of(
                                "x", viewport.getCenter().x(),
                                "y", viewport.getCenter().y()),
                "spritePos",
                        editor.getPointer().get().map(PointerState::getPixel).orElse(new Point(0, 0)),
                "mousePos",
                        new Point(
                                ScriptUnits.toUnits(pointer.x - window.getX()),
                                ScriptUnits.toUnits(pointer.y - window.getY())));
    }
}
