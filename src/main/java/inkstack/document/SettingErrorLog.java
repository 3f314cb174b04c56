package inkstack.document;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reports each unreadable setting of a file once. Settings are parsed on first use, so an error can occur before or after
 * the listener is set. Shared by all edited versions of one sprite. Thread-safe.
 */
final class SettingErrorLog {
    private final Map<String, String> messagesBySetting = new LinkedHashMap<>();
    private @Nullable Consumer<String> listener;

    synchronized void addError(String settingName, String message) {
        if (messagesBySetting.putIfAbsent(settingName, message) == null && listener != null) {
            listener.accept(message);
        }
    }

    /** Sets the listener and sends it the errors so far. Does nothing if a listener is already set. */
    synchronized void setListener(Consumer<String> newListener) {
        if (listener == null) {
            listener = newListener;
            messagesBySetting.values().forEach(newListener);
        }
    }
}
