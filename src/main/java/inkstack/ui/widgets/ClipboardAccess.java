package inkstack.ui.widgets;

import inkstack.document.InvalidRequestException;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.util.Optional;

/** Reads and writes the system clipboard. Each method throws {@link InvalidRequestException} if it is unavailable. */
public final class ClipboardAccess {
    private static final String BUSY_MESSAGE = "Another program is using the clipboard; try again";

    private ClipboardAccess() {}

    /** Returns empty if the content lacks {@code flavor}. Blocks until the program that owns the content responds. */
    public static Optional<Object> readContent(DataFlavor flavor) {
        try {
            return Optional.ofNullable(
                    Toolkit.getDefaultToolkit().getSystemClipboard().getData(flavor));
        } catch (UnsupportedFlavorException _) {
            return Optional.empty();
        } catch (IllegalStateException _) {
            throw new InvalidRequestException(BUSY_MESSAGE);
        } catch (IOException failure) {
            throw new InvalidRequestException("The clipboard could not be read: " + failure.getMessage());
        }
    }

    public static void writeContent(Transferable content) {
        try {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(content, null);
        } catch (IllegalStateException _) {
            throw new InvalidRequestException(BUSY_MESSAGE);
        }
    }
}
