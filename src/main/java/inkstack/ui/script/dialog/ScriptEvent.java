package inkstack.ui.script.dialog;

import java.util.Map;

/**
 * An event for the Lua object that {@code window_events.lua} registered as {@code targetId}.
 *
 * @param fields values that can be passed to Lua
 */
public record ScriptEvent(int targetId, String name, Map<String, ?> fields, Kind kind) {
    /** How an event is queued and run. */
    public enum Kind {
        /** A deliberate input. The documents are locked while its handler runs. */
        ACTION,
        /** Like {@link #ACTION}, but a newer event of the same target and name replaces a queued one. */
        ADJUSTMENT,
        /** Can occur while the user paints, so nothing is locked. A newer event replaces a queued one. */
        NOTIFICATION
    }
}
