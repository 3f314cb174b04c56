package inkstack.editor;

import inkstack.util.TextFormatting;

/** A message for the user. Compared by identity, so that repeating a text notifies listeners again. */
public final class StatusMessage {
    /** The severity. Failures open a dialog; the other kinds appear in the status bar. */
    public enum Kind {
        INFO,
        WARNING,
        FAILURE
    }

    private final Kind kind;
    private final String text;

    StatusMessage(Kind kind, String text) {
        this.kind = kind;
        this.text = TextFormatting.capitalize(text);
    }

    public Kind getKind() {
        return kind;
    }

    public String getText() {
        return text;
    }
}
