package inkstack.editor.files;

import inkstack.editor.Editor;

/** Notifies the user of preferences and sprite settings that cannot be read. */
public final class StoredDataErrors {
    private StoredDataErrors() {}

    /** Starts reporting. Messages are posted to the event thread, since settings are parsed on any thread. */
    public static void install(Editor editor) {
        editor.getPreferences().getReadErrors().bind(errors -> {
            if (!errors.isEmpty()) {
                editor.getEventThread().execute(() -> editor.getStatus().showWarning(String.join(". ", errors)));
            }
        });
        editor.onChange(() -> {
            String name = editor.getDocument().getName();
            editor.getSprite()
                    .settings()
                    .onReadError(error -> editor.getEventThread()
                            .execute(() -> editor.getStatus().showError("In “" + name + "”, " + error + ".")));
        });
    }
}
