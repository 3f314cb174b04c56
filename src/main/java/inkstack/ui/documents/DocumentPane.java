package inkstack.ui.documents;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.EditorDocument;
import inkstack.ui.widgets.ValidateRootPanel;
import inkstack.ui.widgets.Widgets;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Displays one {@link TabGroup}: its tabs above the editing component if it is active, or else a read-only one. */
final class DocumentPane extends ValidateRootPanel {
    private static final long serialVersionUID = 1;
    private static final int CLOSE_BUTTON_WIDTH = 32;
    private static final int MIN_SIZE = 60;

    private final transient TabGroups model;
    private final transient TabGroup group;
    private final JTabbedPane tabs =
            Widgets.withName(new JTabbedPane(SwingConstants.TOP, JTabbedPane.SCROLL_TAB_LAYOUT), "Documents");
    private final JPanel body = new JPanel(null) {
        private static final long serialVersionUID = 1;

        @Override
        public void doLayout() {
            for (Component child : getComponents()) {
                child.setBounds(0, 0, getWidth(), getHeight());
            }
        }
    };
    private @Nullable JComponent ownComponent;
    private boolean synchronizing;

    /** {@code selectionListener} receives the view of each tab that the user selects. */
    DocumentPane(TabGroups model, TabGroup group, Consumer<DocumentView> selectionListener) {
        super(new BorderLayout());
        this.model = model;
        this.group = group;
        setMinimumSize(UIScale.scale(new Dimension(MIN_SIZE, MIN_SIZE)));
        setPreferredSize(getMinimumSize());
        add(tabs, BorderLayout.NORTH);
        add(body);
        tabs.setFocusable(false);
        // A theme change replaces the tabs' viewport, which resets its position.
        tabs.addPropertyChangeListener("UI", _ -> SwingUtilities.invokeLater(this::scrollToSelectedTab));
        tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSABLE, true);
        tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSE_CALLBACK, (IntConsumer)
                index -> model.closeView(group.getViews().get(index)));
        tabs.addChangeListener(_ -> {
            if (!synchronizing && tabs.getSelectedIndex() >= 0) {
                selectionListener.accept(group.getViews().get(tabs.getSelectedIndex()));
            }
        });
        MouseAdapter inactiveInputHandler = new InactiveInputHandler();
        body.addMouseListener(inactiveInputHandler);
        body.addMouseMotionListener(inactiveInputHandler);
        body.addMouseWheelListener(inactiveInputHandler);
    }

    TabGroup getGroup() {
        return group;
    }

    JTabbedPane getTabs() {
        return tabs;
    }

    JComponent getBody() {
        return body;
    }

    boolean isActive() {
        return model.getActiveView().filter(group.getViews()::contains).isPresent();
    }

    /**
     * Displays the selected view with its custom component or, unless this pane is active, with a read-only one from
     * {@code factory}.
     */
    void updateOwnComponent(Function<DocumentView, JComponent> factory) {
        DocumentView view = group.getSelectedView();
        setOwnComponent(
                view.getCustomView().isPresent()
                        ? view.getCustomView().get().getComponent()
                        : isActive() ? null : factory.apply(view));
    }

    void setOwnComponent(@Nullable JComponent component) {
        if (ownComponent != null && !ownComponent.equals(component)) {
            body.remove(ownComponent);
        }
        ownComponent = component;
        if (component != null && !body.equals(component.getParent())) {
            body.add(component);
        }
        body.revalidate();
        body.repaint();
    }

    void updateTabs() {
        List<DocumentView> views = group.getViews();
        synchronizing = true;
        while (tabs.getTabCount() > views.size()) {
            tabs.removeTabAt(tabs.getTabCount() - 1);
        }
        for (int i = 0; i < views.size(); i++) {
            if (i == tabs.getTabCount()) {
                tabs.addTab("", null);
                tabs.setTabComponentAt(i, new JLabel());
            }
            // Uses a label, because a tab's own title is rendered as HTML regardless of client properties.
            ((JLabel) tabs.getTabComponentAt(i)).setText(views.get(i).formatTitle());
        }
        tabs.setSelectedIndex(views.indexOf(group.getSelectedView()));
        tabs.putClientProperty(FlatClientProperties.STYLE_CLASS, isActive() ? null : "inactivePane");
        synchronizing = false;
        SwingUtilities.invokeLater(this::scrollToSelectedTab);
    }

    /** Scrolls the selected tab into view. Swing does this when the selection changes, but not when a title grows. */
    private void scrollToSelectedTab() {
        if (tabs.getSelectedIndex() >= 0
                && tabs.getTabComponentAt(tabs.getSelectedIndex()) instanceof JLabel titleLabel) {
            tabs.validate();
            titleLabel.scrollRectToVisible(new Rectangle(titleLabel.getWidth() + UIScale.scale(CLOSE_BUTTON_WIDTH), 1));
        }
    }

    /**
     * Activates the pane on a press or wheel event, which the read-only component ignores. Zooming and panning then
     * proceed, but a stroke does only within the same sprite: another has its own colors, layer and frame.
     */
    private final class InactiveInputHandler extends MouseAdapter {
        private static final int ANY_BUTTON_MASK =
                MouseEvent.BUTTON1_DOWN_MASK | MouseEvent.BUTTON2_DOWN_MASK | MouseEvent.BUTTON3_DOWN_MASK;

        private boolean forwardingDrag;

        @Override
        public void mousePressed(MouseEvent event) {
            if (!isActive()) {
                DocumentView view = group.getSelectedView();
                forwardingDrag = view.getDocument() instanceof EditorDocument
                        && (SwingUtilities.isMiddleMouseButton(event)
                                || model.getActiveView()
                                        .filter(active -> active.getDocument().equals(view.getDocument()))
                                        .isPresent());
                model.activateView(view);
            }
            mouseDragged(event);
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (forwardingDrag) {
                forwardEvent(event);
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            mouseDragged(event);
            forwardingDrag &= (event.getModifiersEx() & ANY_BUTTON_MASK) != 0;
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            if (!isActive()) {
                model.activateView(group.getSelectedView());
                forwardEvent(event);
            }
        }

        private void forwardEvent(MouseEvent event) {
            body.validate();
            for (Component child : body.getComponents()) {
                if (child.isVisible() && isActive()) {
                    child.dispatchEvent(SwingUtilities.convertMouseEvent(body, event, child));
                }
            }
        }
    }
}
