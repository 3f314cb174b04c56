package inkstack.ui.script.dialog;

import inkstack.script.lua.LuaFunctions;
import inkstack.script.lua.LuaTable;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;

/** The Java functions of {@code dialog.lua}. Dialogs and widgets are identified by their event target ids. */
public final class DialogFunctions {
    private final ScriptContext context;

    /** Confined to the event thread. */
    private final Map<Integer, ScriptDialog> dialogsById = new HashMap<>();

    /** In the order of opening. */
    private final List<Integer> openDialogIds = new CopyOnWriteArrayList<>();

    private final Map<Integer, CanvasWidget> canvasesById = new ConcurrentHashMap<>();

    public DialogFunctions(ScriptContext context) {
        this.context = context;
    }

    public void register(LuaFunctions functions) {
        functions.addProcedure(
                "createDialog",
                arguments -> context.runOnEventThread(() -> dialogsById.put(
                        arguments.getInt(1), new ScriptDialog(context, arguments.getInt(1), arguments.getTable(2)))));
        addProcedure(functions, "addWidget", (dialog, arguments) -> {
            if (dialog.addWidget(arguments.getInt(2), arguments.getString(3), arguments.getTable(4))
                    instanceof CanvasWidget canvas) {
                canvasesById.put(arguments.getInt(2), canvas);
            }
        });
        addProcedure(
                functions,
                "updateWidget",
                (dialog, arguments) ->
                        dialog.updateWidget(arguments.getInt(2), arguments.getTable(3), arguments.getInt(4)));
        addProcedure(functions, "setDialogTitle", (dialog, arguments) -> dialog.setTitle(arguments.getString(2)));
        addProcedure(functions, "setDialogBounds", (dialog, arguments) -> dialog.setBounds(arguments.getRect(2)));
        addProcedure(functions, "repaintDialog", (dialog, _) -> dialog.repaintCanvases());
        addProcedure(functions, "showDialog", (dialog, arguments) -> {
            dialog.showWindow(findOwner(arguments.getInt(2, 0)), arguments.getBoolean(3), arguments.getBoolean(4));
            openDialogIds.add(arguments.getInt(1));
        });
        addProcedure(functions, "showMenu", (dialog, arguments) -> {
            Window activeWindow =
                    KeyboardFocusManager.getCurrentKeyboardFocusManager().getActiveWindow();
            dialog.showMenu(
                    activeWindow == null ? findOwner(0) : activeWindow, arguments.has(2) ? arguments.getRect(2) : null);
            openDialogIds.add(arguments.getInt(1));
        });
        addProcedure(functions, "closeDialog", (dialog, arguments) -> {
            dialog.close();
            openDialogIds.remove(Integer.valueOf(arguments.getInt(1)));
        });
        functions.addProcedure(
                "awaitDialog",
                arguments -> context.handleEventsUntil(() -> !openDialogIds.contains(arguments.getInt(1))));
        functions.addFunction(
                "getDialogBounds",
                arguments ->
                        context.callOnEventThread(() -> getDialog(arguments).getBounds(arguments.getBoolean(2))));
        new GraphicsFunctions(id -> Objects.requireNonNull(canvasesById.get(id))).register(functions);
    }

    private void addProcedure(LuaFunctions functions, String name, BiConsumer<ScriptDialog, LuaTable> procedure) {
        functions.addProcedure(
                name, arguments -> context.runOnEventThread(() -> procedure.accept(getDialog(arguments), arguments)));
    }

    private ScriptDialog getDialog(LuaTable arguments) {
        return Objects.requireNonNull(dialogsById.get(arguments.getInt(1)));
    }

    /** Returns the newest open window that is modal or has {@code parentId}, since a modal one blocks all but its children. */
    private Window findOwner(int parentId) {
        return openDialogIds.reversed().stream()
                .<Window>flatMap(id -> Objects.requireNonNull(dialogsById.get(id))
                        .getWindow()
                        .filter(window -> window.isDisplayable() && (id == parentId || window.isModal()))
                        .stream())
                .findFirst()
                .orElseGet(context.getWorkbench()::getWindow);
    }

    /** Thread-safe. */
    public boolean hasOpenDialog() {
        return !openDialogIds.isEmpty();
    }

    /** Call it on the event thread. */
    public void closeDialogs() {
        dialogsById.values().forEach(ScriptDialog::close);
        dialogsById.clear();
    }
}
