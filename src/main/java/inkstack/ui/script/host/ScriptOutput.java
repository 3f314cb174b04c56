package inkstack.ui.script.host;

/** Receives what scripts print. Its methods are called on any thread, and {@code text} includes its line breaks. */
public interface ScriptOutput {
    void appendOutput(String text);

    void appendWarning(String text);

    void appendError(String text);
}
