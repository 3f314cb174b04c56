package inkstack.ui.script.dialog;

import inkstack.script.lua.LuaTable;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** A control of a script's dialog. It reports each change by the user to Lua, which holds {@code Dialog.data}. */
abstract class ScriptWidget {
    final ScriptContext context;
    private final int id;
    private boolean isUpdating;

    ScriptWidget(ScriptContext context, int id) {
        this.context = context;
        this.id = id;
    }

    abstract JComponent getComponent();

    /** Applies those of the widget's own properties that {@code properties} contains. */
    abstract void applyProperties(LuaTable properties);

    /** Like {@link #applyProperties}, with the common properties. It posts no event. */
    final void update(LuaTable properties) {
        update(() -> {
            applyProperties(properties);
            if (properties.has("enabled")) {
                setEnabled(properties.getBoolean("enabled"));
            }
            if (properties.has("visible")) {
                getComponent().setVisible(properties.getBoolean("visible"));
            }
        });
    }

    /** Runs {@code change}, and drops the events that it causes. */
    final void update(Runnable change) {
        isUpdating = true;
        try {
            change.run();
        } finally {
            isUpdating = false;
        }
    }

    void setEnabled(boolean isEnabled) {
        getComponent().setEnabled(isEnabled);
        if (getComponent() instanceof JPanel panel) {
            Arrays.stream(panel.getComponents()).forEach(child -> child.setEnabled(isEnabled));
        }
    }

    final void postEvent(String name, Map<String, ?> fields, ScriptEvent.Kind kind) {
        if (!isUpdating) {
            context.postEvent(new ScriptEvent(id, name, fields, kind));
        }
    }

    final void postChange(Object value) {
        postEvent("change", Map.of("value", value), ScriptEvent.Kind.ADJUSTMENT);
    }

    /** Returns the {@code MouseButton} constant of {@code event}; for a drag, that of the pressed button. */
    static int getMouseButton(MouseEvent event) {
        if (SwingUtilities.isLeftMouseButton(event)) {
            return 1;
        }
        if (SwingUtilities.isRightMouseButton(event)) {
            return 2;
        }
        return SwingUtilities.isMiddleMouseButton(event) ? 3 : event.getButton();
    }
}
