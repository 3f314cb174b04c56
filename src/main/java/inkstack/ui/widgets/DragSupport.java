package inkstack.ui.widgets;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.dnd.DragSource;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.TransferHandler;

/** Starts drag-and-drop operations from mouse handlers. The action is always a copy. */
public final class DragSupport {
    private record SingleValue(DataFlavor flavor, Object value) implements Transferable {
        @Override
        public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {flavor};
        }

        @Override
        public boolean isDataFlavorSupported(DataFlavor other) {
            return flavor.equals(other);
        }

        @Override
        public Object getTransferData(DataFlavor other) throws UnsupportedFlavorException {
            if (!isDataFlavorSupported(other)) {
                throw new UnsupportedFlavorException(other);
            }
            return value;
        }
    }

    private DragSupport() {}

    /** Returns whether the pointer has moved far enough from {@code press} to begin a drag. */
    public static boolean exceedsThreshold(MouseEvent press, MouseEvent event) {
        return press.getPoint().distance(event.getPoint()) > DragSource.getDragThreshold();
    }

    public static Transferable createFileTransferable(List<Path> files) {
        return new SingleValue(
                DataFlavor.javaFileListFlavor, files.stream().map(Path::toFile).toList());
    }

    public static void beginFileDrag(JComponent source, MouseEvent press, Path file) {
        beginDrag(source, press, DataFlavor.javaFileListFlavor, List.of(file.toFile()));
    }

    /** Replaces the transfer handler of {@code source} until the drag ends. */
    public static void beginDrag(JComponent source, MouseEvent press, DataFlavor flavor, Object value) {
        TransferHandler handler = new TransferHandler() {
            private static final long serialVersionUID = 1;

            @Override
            public int getSourceActions(JComponent component) {
                return COPY;
            }

            @Override
            protected Transferable createTransferable(JComponent component) {
                return new SingleValue(flavor, value);
            }

            @Override
            protected void exportDone(JComponent component, Transferable data, int action) {
                source.setTransferHandler(null);
            }
        };
        source.setTransferHandler(handler);
        handler.exportAsDrag(source, press, TransferHandler.COPY);
    }
}
