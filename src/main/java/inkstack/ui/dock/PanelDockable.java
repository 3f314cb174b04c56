package inkstack.ui.dock;

import inkstack.ui.widgets.ValidateRootPanel;
import io.github.andrewauclair.moderndocking.Dockable;
import io.github.andrewauclair.moderndocking.ui.DockingHeaderUI;
import io.github.andrewauclair.moderndocking.ui.HeaderController;
import io.github.andrewauclair.moderndocking.ui.HeaderModel;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.LookAndFeel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** Adapts a panel to the docking library. Its content is created on request. */
final class PanelDockable extends ValidateRootPanel implements Dockable {
    private static final long serialVersionUID = 1;

    private final String persistentId;
    private final String title;
    private final transient Supplier<JComponent> contentFactory;
    private boolean built;
    /** The look and feel at the last {@link #updateUI}. It has no initializer, since the superclass constructor sets it. */
    private transient @Nullable LookAndFeel appliedLookAndFeel;

    /**
     * Replaces the library's title bar, which tabs make unnecessary. That one registers a {@link UIManager} listener
     * and never removes it, which retains the whole window.
     */
    private static final class EmptyHeader extends JComponent implements DockingHeaderUI {
        private static final long serialVersionUID = 1;

        @Override
        public void update() {}

        @Override
        public void displaySettingsMenu(JButton settings) {}

        @Override
        public void setBackgroundOverride(Color color) {}

        @Override
        public void setForegroundOverride(Color color) {}
    }

    PanelDockable(String persistentId, String title, Supplier<JComponent> contentFactory) {
        super(new BorderLayout());
        this.persistentId = persistentId;
        this.title = title;
        this.contentFactory = contentFactory;
        // The layout alone determines the size.
        setMinimumSize(new Dimension());
        setPreferredSize(new Dimension());
    }

    /** Creates the content, and returns false if it already exists. */
    boolean buildContent() {
        if (built) {
            return false;
        }
        built = true;
        add(contentFactory.get());
        revalidate();
        repaint();
        return true;
    }

    /** Applies the current theme if it changed while this panel was in no window. */
    void synchronizeTheme() {
        if (!UIManager.getLookAndFeel().equals(appliedLookAndFeel)) {
            SwingUtilities.updateComponentTreeUI(this);
        }
    }

    @Override
    public void updateUI() {
        super.updateUI();
        appliedLookAndFeel = UIManager.getLookAndFeel();
    }

    @Override
    public DockingHeaderUI createHeaderUI(HeaderController headerController, HeaderModel headerModel) {
        return new EmptyHeader();
    }

    @Override
    public String getPersistentID() {
        return persistentId;
    }

    @Override
    public String getTabText() {
        return title;
    }

    /** {@link FloatingPanelWindow} replaces the library's floating frames. */
    @Override
    public boolean isFloatingAllowed() {
        return false;
    }

    @Override
    public boolean isWrappableInScrollpane() {
        return false;
    }
}
