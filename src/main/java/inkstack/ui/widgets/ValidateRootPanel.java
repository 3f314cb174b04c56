package inkstack.ui.widgets;

import java.awt.LayoutManager;
import javax.swing.JPanel;

/** A panel whose size is independent of its children, so that revalidating a child does not lay out its ancestors. */
public class ValidateRootPanel extends JPanel {
    private static final long serialVersionUID = 1;

    public ValidateRootPanel(LayoutManager layout) {
        super(layout);
    }

    @Override
    public boolean isValidateRoot() {
        return true;
    }
}
