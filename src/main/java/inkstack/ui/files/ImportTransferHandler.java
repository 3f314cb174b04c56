package inkstack.ui.files;

import inkstack.document.InvalidRequestException;
import inkstack.editor.Editor;
import inkstack.io.awt.ImageIoDecoder;
import java.awt.Image;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.util.List;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import org.jspecify.annotations.Nullable;

/** Opens files or an image dropped on the window or read from the clipboard. */
final class ImportTransferHandler extends TransferHandler {
    private static final long serialVersionUID = 1;

    private final transient Editor editor;
    private final transient FileOpener opener;

    ImportTransferHandler(Editor editor, FileOpener opener) {
        this.editor = editor;
        this.opener = opener;
    }

    /** Reads the clipboard in the background, because its owner may respond slowly, and opens the content. */
    void openClipboard() {
        editor.getTasks()
                .submitJob(
                        "Reading the clipboard",
                        _ -> {
                            try {
                                return readTransferable(
                                        Toolkit.getDefaultToolkit()
                                                .getSystemClipboard()
                                                .getContents(null),
                                        "Clipboard");
                            } catch (IllegalStateException _) {
                                throw new InvalidRequestException("another program is using the clipboard; try again");
                            }
                        },
                        Runnable::run);
    }

    @Override
    public boolean canImport(TransferSupport support) {
        boolean supported = support.isDrop()
                && (support.getSourceDropActions() & COPY) != 0
                && (support.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                        || support.isDataFlavorSupported(DataFlavor.imageFlavor));
        // With the MOVE action the drag source would delete the file.
        if (supported) {
            support.setDropAction(COPY);
        }
        return supported;
    }

    @Override
    public boolean importData(TransferSupport support) {
        // The drag source blocks until this method returns, so dialogs are deferred.
        SwingUtilities.invokeLater(readTransferable(support.getTransferable(), "Dropped image"));
        return true;
    }

    /** Reads {@code data} immediately. Returns the action that opens it, to run on the event thread. */
    private Runnable readTransferable(@Nullable Transferable data, String imageName) {
        try {
            if (data != null
                    && data.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                    && data.getTransferData(DataFlavor.javaFileListFlavor) instanceof List<?> files
                    && !files.isEmpty()) {
                return () -> opener.openFilesOrSequences(
                        files.stream().map(file -> ((File) file).toPath()).toList());
            }
            if (data != null
                    && data.isDataFlavorSupported(DataFlavor.imageFlavor)
                    && data.getTransferData(DataFlavor.imageFlavor) instanceof Image image) {
                return () -> opener.openImage(imageName, () -> ImageIoDecoder.decode(image));
            }
            return () -> editor.getStatus().showWarning("there is no image or file to open");
        } catch (IOException | UnsupportedFlavorException _) {
            return () -> editor.getStatus().showWarning("cannot read the image from the other program");
        }
    }
}
