package inkstack.ui.script.dialog;

import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.Signal;
import inkstack.raster.Rect;
import inkstack.script.lua.LuaTable;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.Widgets;
import java.awt.BorderLayout;
import java.awt.Dialog;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.MouseInfo;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JRadioButton;
import javax.swing.JScrollPane;
import javax.swing.Scrollable;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The widgets of one {@code Dialog}, and its window while it is shown. Confined to the event thread. */
final class ScriptDialog {
    private static final int ALIGN_RIGHT = 4;
    private static final int ALIGN_BOTTOM = 32;

    private final ScriptContext context;
    private final int id;
    private final LuaTable options;
    private final WidgetGrid grid = new WidgetGrid();
    private final JPanel content = new JPanel(new BorderLayout());
    private final JPanel stopBar = new JPanel(new MigLayout("insets 0 14 10 14, fillx", "[]push[]"));
    private final Map<Integer, ScriptWidget> widgetsById = new LinkedHashMap<>();
    private final Map<Integer, JLabel> labelsById = new HashMap<>();
    private final Map<Integer, ButtonGroup> radioGroups = new HashMap<>();
    private String title;
    private @Nullable JComponent focusedComponent;
    private @Nullable JButton defaultButton;
    private @Nullable JDialog window;
    private @Nullable JPopupMenu menu;

    /** The bounds on screen that the script assigned, or that the window had when it closed. */
    private @Nullable Rectangle storedBounds;

    private boolean isScrollable;
    private Signal.Subscription stopSubscription = () -> {};

    ScriptDialog(ScriptContext context, int id, LuaTable options) {
        this.context = context;
        this.id = id;
        this.options = options;
        title = options.getString("title", context.getTitle());
        JPanel body = new JPanel(new MigLayout("insets 10 14 10 14, fill"));
        body.add(grid.getPanel(), "grow, wmin pref, hmin pref");
        JScrollPane scrollPane = Widgets.createScrollPane(new ViewportFiller(body));
        scrollPane.setHorizontalScrollBarPolicy(JScrollPane.HORIZONTAL_SCROLLBAR_AS_NEEDED);
        content.add(scrollPane);
        stopBar.add(Widgets.createMutedLabel("Still running"));
        stopBar.add(Widgets.withName(Widgets.createButton("Stop Script", context::stop), "Stop Script"));
        stopBar.setVisible(false);
        content.add(stopBar, BorderLayout.SOUTH);
    }

    /** Fills the viewport along each axis on which its content fits, and scrolls along the others. */
    private static final class ViewportFiller extends JPanel implements Scrollable {
        private static final long serialVersionUID = 1;

        ViewportFiller(JComponent body) {
            super(new BorderLayout());
            add(body);
        }

        @Override
        public Dimension getPreferredScrollableViewportSize() {
            return getPreferredSize();
        }

        @Override
        public int getScrollableUnitIncrement(Rectangle visibleArea, int orientation, int direction) {
            return UIScale.scale(16);
        }

        @Override
        public int getScrollableBlockIncrement(Rectangle visibleArea, int orientation, int direction) {
            return orientation == SwingConstants.VERTICAL ? visibleArea.height : visibleArea.width;
        }

        @Override
        public boolean getScrollableTracksViewportWidth() {
            return getParent().getWidth() >= getPreferredSize().width;
        }

        @Override
        public boolean getScrollableTracksViewportHeight() {
            return getParent().getHeight() >= getPreferredSize().height;
        }
    }

    /** Adds a widget to the tab, or for a tab to the group, that the property {@code parent} names, or to the dialog. */
    ScriptWidget addWidget(int widgetId, String kind, LuaTable properties) {
        ScriptWidget parent = widgetsById.get(properties.getInt("parent", 0));
        ScriptWidget widget =
                parent instanceof TabsWidget tabs ? tabs.addPage(widgetId) : createWidget(widgetId, kind, properties);
        widgetsById.put(widgetId, widget);
        JComponent component = widget.getComponent();
        if (properties.has("id")) {
            Widgets.withName(component, properties.getString("id"));
        }
        if (!(parent instanceof TabsWidget) && !(component instanceof JMenuItem)) {
            JLabel label = (parent instanceof TabsWidget.Page page ? page.grid : grid)
                    .addComponent(component, kind, properties)
                    .label();
            if (label.getLabelFor() == null) {
                label.setLabelFor(component);
            }
            labelsById.put(widgetId, label);
        }
        updateWidget(widgetId, properties, 0);
        return widget;
    }

    private ScriptWidget createWidget(int widgetId, String kind, LuaTable properties) {
        return switch (kind) {
            case "button" -> new BasicWidgets.ButtonWidget(context, widgetId, new JButton());
            case "check" -> new BasicWidgets.ButtonWidget(context, widgetId, new JCheckBox());
            case "radio" -> {
                JRadioButton button = new JRadioButton();
                radioGroups
                        .computeIfAbsent(properties.getInt("group"), _ -> new ButtonGroup())
                        .add(button);
                yield new BasicWidgets.ButtonWidget(context, widgetId, button);
            }
            case "menuItem" ->
                new BasicWidgets.ButtonWidget(
                        context, widgetId, properties.has("selected") ? new JCheckBoxMenuItem() : new JMenuItem());
            case "label" -> new BasicWidgets.LabelWidget(context, widgetId);
            case "separator" -> new BasicWidgets.SeparatorWidget(context, widgetId);
            case "entry" -> new BasicWidgets.EntryWidget(context, widgetId, 16);
            case "number" -> new BasicWidgets.EntryWidget(context, widgetId, 6);
            case "slider" -> new BasicWidgets.SliderWidget(context, widgetId);
            case "combobox" -> new BasicWidgets.ComboBoxWidget(context, widgetId);
            case "color" -> new BasicWidgets.ColorWidget(context, widgetId);
            case "shades" -> new ShadesWidget(context, widgetId);
            case "file" -> new FileWidget(context, widgetId, properties.getBoolean("entry"));
            case "canvas" -> new CanvasWidget(context, widgetId, properties.getBoolean("handlesKeys"));
            case "tabs" -> new TabsWidget(context, widgetId);
            default -> throw new IllegalArgumentException("unknown widget kind " + kind);
        };
    }

    /** {@code autofit} holds the {@code Align} flags of the corner that stays fixed while the window shrinks; 0 for none. */
    void updateWidget(int widgetId, LuaTable properties, int autofit) {
        ScriptWidget widget = Objects.requireNonNull(widgetsById.get(widgetId));
        if (widget instanceof TabsWidget tabs) {
            tabs.synchronizePages();
        }
        widget.update(properties);
        JLabel label = labelsById.get(widgetId);
        if (label != null && properties.has("label")) {
            label.setText(properties.getString("label"));
        }
        if (properties.getBoolean("focus")) {
            focusedComponent = widget.getComponent();
            defaultButton = focusedComponent instanceof JButton button ? button : defaultButton;
            applyFocus();
        }
        if (window != null) {
            fitWindow(window, autofit);
        }
    }

    private void applyFocus() {
        if (window != null && focusedComponent != null) {
            window.getRootPane().setDefaultButton(defaultButton);
            focusedComponent.requestFocusInWindow();
        }
    }

    private void synchronizeLayout() {
        grid.synchronizeRows();
        for (ScriptWidget widget : widgetsById.values()) {
            if (widget instanceof TabsWidget tabs) {
                tabs.synchronizePages();
            }
        }
        content.revalidate();
        content.repaint();
    }

    /** Grows the window to fit its widgets. It shrinks only if {@code autofit} is not 0. */
    private void fitWindow(JDialog dialog, int autofit) {
        synchronizeLayout();
        dialog.validate();
        Dimension size = dialog.getPreferredSize();
        Rectangle bounds = dialog.getBounds();
        if (autofit != 0) {
            bounds.x += (autofit & ALIGN_RIGHT) != 0 ? bounds.width - size.width : 0;
            bounds.y += (autofit & ALIGN_BOTTOM) != 0 ? bounds.height - size.height : 0;
            bounds.setSize(size);
        }
        applyBounds(dialog, bounds);
    }

    /** Sets the bounds, enlarged to fit the widgets unless the dialog scrolls, and moved onto the screen. */
    private void applyBounds(JDialog dialog, Rectangle requestedBounds) {
        Dimension minSize = isScrollable ? new Dimension(100, 100) : dialog.getPreferredSize();
        Rectangle screen = Arrays.stream(
                        GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices())
                .map(device -> device.getDefaultConfiguration().getBounds())
                .filter(area -> area.contains(requestedBounds.getCenterX(), requestedBounds.getCenterY()))
                .findFirst()
                .orElseGet(() -> dialog.getGraphicsConfiguration().getBounds());
        int width = Math.min(screen.width, Math.max(requestedBounds.width, minSize.width));
        int height = Math.min(screen.height * 9 / 10, Math.max(requestedBounds.height, minSize.height));
        Rectangle bounds = new Rectangle(
                Math.clamp(requestedBounds.x, screen.x, screen.x + screen.width - width),
                Math.clamp(requestedBounds.y, screen.y, screen.y + screen.height - height),
                width,
                height);
        if (!bounds.equals(dialog.getBounds())) {
            dialog.setBounds(bounds);
            dialog.validate();
        }
    }

    void setTitle(String newTitle) {
        title = newTitle;
        if (window != null) {
            window.setTitle(title);
        }
    }

    /** Returns the window, centered and at its preferred size, but not visible. */
    private JDialog createWindow(Window owner) {
        JDialog dialog = new JDialog(owner, title);
        dialog.setName(title);
        dialog.setUndecorated(options.getBoolean("notitlebar"));
        dialog.setResizable(!options.has("resizeable") || options.getBoolean("resizeable"));
        synchronizeLayout();
        dialog.setContentPane(content);
        dialog.pack();
        int titleWidth = content.getFontMetrics(content.getFont()).stringWidth(title) + UIScale.scale(130);
        dialog.setSize(Math.max(dialog.getWidth(), dialog.isUndecorated() ? 0 : titleWidth), dialog.getHeight());
        dialog.setLocationRelativeTo(owner);
        return dialog;
    }

    /** Returns at once, even for a modal dialog. */
    void showWindow(Window owner, boolean isModal, boolean scrolls) {
        isScrollable = scrolls;
        JDialog dialog = createWindow(owner);
        window = dialog;
        applyBounds(dialog, storedBounds == null ? dialog.getBounds() : storedBounds);
        dialog.setModalityType(isModal ? Dialog.ModalityType.APPLICATION_MODAL : Dialog.ModalityType.MODELESS);
        dialog.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        Runnable requestClose =
                () -> context.postEvent(new ScriptEvent(id, "close", Map.of(), ScriptEvent.Kind.ACTION));
        Dialogs.bindEscape(dialog, requestClose);
        dialog.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                requestClose.run();
            }

            @Override
            public void windowClosed(WindowEvent event) {
                // Its owner was disposed.
                if (dialog.equals(window)) {
                    requestClose.run();
                }
            }
        });
        if (isModal) {
            stopSubscription = context.getStopOffered().bind(isOffered -> {
                if (isOffered != stopBar.isVisible()) {
                    stopBar.setVisible(isOffered);
                    int height = stopBar.getPreferredSize().height;
                    dialog.setSize(dialog.getWidth(), dialog.getHeight() + (isOffered ? height : -height));
                    dialog.validate();
                }
            });
        }
        applyFocus();
        repaintCanvases();
        SwingUtilities.invokeLater(() -> {
            if (dialog.equals(window)) {
                dialog.setVisible(true);
            }
        });
    }

    /** Shows the menu items and separators at {@code position}, or else at the pointer. */
    void showMenu(Window owner, @Nullable Rect position) {
        JPopupMenu popup = new JPopupMenu();
        for (ScriptWidget widget : widgetsById.values()) {
            if (widget.getComponent() instanceof JMenuItem item) {
                popup.add(item);
            } else if (widget instanceof BasicWidgets.SeparatorWidget) {
                popup.addSeparator();
            }
        }
        // The popup hides before its item fires, so the close event is deferred.
        popup.addPropertyChangeListener("visible", event -> {
            if (Boolean.FALSE.equals(event.getNewValue())) {
                SwingUtilities.invokeLater(
                        () -> context.postEvent(new ScriptEvent(id, "close", Map.of(), ScriptEvent.Kind.ACTION)));
            }
        });
        menu = popup;
        java.awt.Point location = position == null
                ? MouseInfo.getPointerInfo().getLocation()
                : toScreen(position).getLocation();
        popup.show(owner, location.x - owner.getX(), location.y - owner.getY());
    }

    Optional<JDialog> getWindow() {
        return Optional.ofNullable(window);
    }

    void close() {
        stopSubscription.cancel();
        if (menu != null) {
            menu.setVisible(false);
            menu = null;
        }
        JDialog dialog = window;
        if (dialog != null) {
            window = null;
            storedBounds = dialog.getBounds();
            stopBar.setVisible(false);
            dialog.dispose();
        }
    }

    void repaintCanvases() {
        for (ScriptWidget widget : widgetsById.values()) {
            if (widget instanceof CanvasWidget canvas) {
                canvas.requestPaint();
            }
        }
    }

    /** Returns the bounds in script units, relative to the main window; with the preferred size if {@code isPreferred}. */
    Rect getBounds(boolean isPreferred) {
        JFrame mainWindow = context.getWorkbench().getWindow();
        JDialog dialog = window == null ? createWindow(mainWindow) : window;
        Rectangle bounds = new Rectangle(window == null && storedBounds != null ? storedBounds : dialog.getBounds());
        if (isPreferred) {
            bounds.setSize(dialog.getPreferredSize());
        }
        if (window == null) {
            dialog.dispose();
        }
        return new Rect(
                ScriptUnits.toUnits(bounds.x - mainWindow.getX()),
                ScriptUnits.toUnits(bounds.y - mainWindow.getY()),
                ScriptUnits.toUnits(bounds.width),
                ScriptUnits.toUnits(bounds.height));
    }

    /** Reverses {@link #getBounds}. */
    void setBounds(Rect bounds) {
        storedBounds = toScreen(bounds);
        if (window != null) {
            applyBounds(window, storedBounds);
        }
    }

    private Rectangle toScreen(Rect bounds) {
        JFrame mainWindow = context.getWorkbench().getWindow();
        return new Rectangle(
                mainWindow.getX() + ScriptUnits.toPixels(bounds.x()),
                mainWindow.getY() + ScriptUnits.toPixels(bounds.y()),
                ScriptUnits.toPixels(bounds.width()),
                ScriptUnits.toPixels(bounds.height()));
    }
}
