package inkstack.editor;

import inkstack.document.InvalidRequestException;

/** The hint and the latest message displayed in the status bar. */
public final class StatusBarModel {
    private final ObservableProperty<String> hint = new ObservableProperty<>("");
    private final ObservableProperty<String> sceneHint = new ObservableProperty<>("");
    private final ObservableProperty<StatusMessage> message =
            new ObservableProperty<>(new StatusMessage(StatusMessage.Kind.INFO, ""));

    /** Returns the usage hint for the current tool and its modifiers, displayed while there is no message. */
    public ObservableProperty<String> getHint() {
        return hint;
    }

    /** Returns the hint that replaces {@link #getHint} while a scene tab is selected. */
    public ObservableProperty<String> getSceneHint() {
        return sceneHint;
    }

    public ObservableProperty<StatusMessage> getMessage() {
        return message;
    }

    public void showMessage(String text) {
        message.set(new StatusMessage(StatusMessage.Kind.INFO, text));
    }

    public void showWarning(String reason) {
        message.set(new StatusMessage(StatusMessage.Kind.WARNING, reason));
    }

    /** Shows an error dialog, for failures that the user must not miss, such as a failed write. */
    public void showError(String reason) {
        message.set(new StatusMessage(StatusMessage.Kind.FAILURE, reason));
    }

    /** Runs {@code action} and shows the message of any {@link InvalidRequestException} as a warning. */
    public void runReportingErrors(Runnable action) {
        try {
            action.run();
        } catch (InvalidRequestException exception) {
            showWarning(String.valueOf(exception.getMessage()));
        }
    }
}
