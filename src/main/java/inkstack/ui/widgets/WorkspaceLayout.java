package inkstack.ui.widgets;

import inkstack.ui.widgets.Workbench.DockPosition;
import inkstack.ui.widgets.Workbench.DockedPanel;
import inkstack.ui.widgets.Workbench.Strip;
import java.util.function.Supplier;
import javax.swing.JComponent;

/** The docks and strips that surround the documents of one kind. */
public interface WorkspaceLayout {
    /**
     * Adds a docked panel. {@code title} identifies it in stored layouts, so it must be unique and must not change.
     * {@code contentFactory} is called when the panel first becomes visible.
     */
    DockedPanel addDockedPanel(DockPosition position, String title, Supplier<? extends JComponent> contentFactory);

    /** Sets the content of {@code strip}. {@code contentFactory} is called before the first document is displayed. */
    void setStripContent(Strip strip, Supplier<? extends JComponent> contentFactory);
}
