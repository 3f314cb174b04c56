package inkstack.script.lua;

import inkstack.document.InvalidRequestException;

/** A script failed or was cancelled. The message starts with {@code file:line:} if the position is known. */
public final class ScriptException extends InvalidRequestException {
    private static final long serialVersionUID = 1;

    public ScriptException(String message) {
        super(message);
    }
}
