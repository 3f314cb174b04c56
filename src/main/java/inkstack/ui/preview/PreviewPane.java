package inkstack.ui.preview;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.Document;
import inkstack.editor.ObservableProperty;
import inkstack.editor.scene.LiveAssetLibrary;
import inkstack.editor.scene.SurfacePainter;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.parameter.ParameterType;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.ui.widgets.CommandMenus;
import inkstack.ui.widgets.Icons;
import inkstack.ui.widgets.ParameterForm;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.ValidateRootPanel;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** The preview pane: view tabs, the live rendering of one or four views, and the view's primary controls. */
final class PreviewPane extends JPanel {
    private static final long serialVersionUID = 1;
    private static final int TAB_COUNT = 4;
    private static final int CONTROL_COLUMN_COUNT = 3;

    private final transient Workbench workbench;
    private final transient PreviewModel preview;
    private final transient List<PreviewViewport> viewports = new ArrayList<>();
    private final transient Map<String, JComponent> controlRows = new HashMap<>();
    private final JPanel viewportPanel = new JPanel();
    private final JPanel controlsPanel = new JPanel(new BorderLayout());
    private final JLabel statusLabel = Widgets.withName(Widgets.createMutedLabel(" "), "Preview readout");
    private final transient SurfacePainter painter;
    private final transient Map<PreviewViewport, LiveAssetLibrary> libraries = new HashMap<>();
    private transient Document<?> displayedDocument;

    PreviewPane(Workbench workbench, PreviewModel preview) {
        super(new MigLayout("insets 0 0 2 0, gap 0 2, fill, wrap", "[grow, fill]", "[][grow, fill][][]"));
        this.workbench = workbench;
        this.preview = preview;
        painter = new SurfacePainter(preview.getEditor());
        displayedDocument = preview.getSubjectDocument();
        IntStream.range(0, TAB_COUNT).forEach(index -> viewports.add(createViewport(index)));
        JPanel header = new JPanel(new MigLayout("insets 0, gap 0 2, fillx, wrap, hidemode 3", "[grow, fill]"));
        header.add(createTabRow(), "wmin 0");
        header.add(PinnedSceneBar.createComponent(preview), "wmin 0");
        add(header, "wmin 0");
        add(viewportPanel, "wmin 0, hmin 0, h 0");
        add(controlsPanel, "wmin 0, gap 6 6 2 0");
        add(createFooter(), "wmin 0");
        preview.getAllViewsProperty().bind(_ -> layoutViewports());
        preview.getViewId().bind(id -> {
            controlsPanel.removeAll();
            if (controlRows.containsKey(id)) {
                // A cached row is outside the window, so it misses theme changes.
                SwingUtilities.updateComponentTreeUI(controlRows.get(id));
            }
            controlsPanel.add(controlRows.computeIfAbsent(id, _ -> createMainControls(ViewRegistry.getById(id))));
            revalidate();
            repaint();
        });
        preview.bindRenderListener(this::requestFrames);
    }

    /**
     * Returns the view of the viewport at {@code index}. With four viewports, these are the first three views and the fourth
     * or a selected later one.
     */
    private ViewDefinition getViewAt(int index) {
        List<ViewDefinition> views = ViewRegistry.getAll();
        boolean showsSelectedView = !preview.getAllViewsProperty().get()
                || (index == TAB_COUNT - 1 && views.indexOf(preview.getView()) >= TAB_COUNT);
        return showsSelectedView ? preview.getView() : views.get(Math.min(index, views.size() - 1));
    }

    private PreviewViewport createViewport(int index) {
        PreviewViewport viewport = new PreviewViewport(index == 0 ? "Preview" : "Preview " + (index + 1));
        PreviewPaintHandler.install(viewport, preview, painter);
        PreviewInputHandler.install(viewport, () -> getViewAt(index), preview.getSettings());
        viewport.getStatusText().onChange(this::updateStatusLabel);
        ObservableProperty<String> hint = preview.getEditor().getStatus().getHint();
        viewport.addMouseListener(new MouseAdapter() {
            private String previousHint = "";
            private String viewportHint = "";

            @Override
            public void mousePressed(MouseEvent event) {
                if (preview.getAllViewsProperty().get()) {
                    preview.selectView(getViewAt(index));
                }
            }

            @Override
            public void mouseClicked(MouseEvent event) {
                viewport.pickSlice(event.getX(), event.getY(), preview::selectSlice);
            }

            @Override
            public void mouseEntered(MouseEvent event) {
                previousHint = hint.get();
                viewportHint =
                        preview.getPaintingProperty().get() ? PreviewPaintHandler.HINT : PreviewInputHandler.HINT;
                hint.set(viewportHint);
            }

            @Override
            public void mouseExited(MouseEvent event) {
                hint.update(current -> current.equals(viewportHint) ? previousHint : current);
            }
        });
        viewport.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (event.getKeyCode() == KeyEvent.VK_ESCAPE) {
                    workbench.getCanvas().getComponent().requestFocus();
                }
            }
        });
        viewport.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                viewport.setBorder(BorderFactory.createLineBorder(Theme.getAccentColor()));
            }

            @Override
            public void focusLost(FocusEvent event) {
                viewport.setBorder(null);
            }
        });
        return viewport;
    }

    private void layoutViewports() {
        int gridSize = preview.getAllViewsProperty().get() ? 2 : 1;
        if (viewports.stream().anyMatch(PreviewViewport::isFocusOwner)) {
            workbench.getCanvas().getComponent().requestFocusInWindow();
        }
        viewportPanel.removeAll();
        viewportPanel.setLayout(new GridLayout(gridSize, gridSize, UIScale.scale(2), UIScale.scale(2)));
        viewports.subList(0, gridSize * gridSize).forEach(viewportPanel::add);
        viewportPanel.revalidate();
        requestFrames();
    }

    private void requestFrames() {
        if (!displayedDocument.equals(preview.getSubjectDocument())) {
            displayedDocument = preview.getSubjectDocument();
            libraries.clear();
            viewports.forEach(viewport -> viewport.getScheduler().resetSessions());
        }
        PausableClock clock = viewports.getFirst().getScheduler().getClock();
        clock.setRunning(preview.getPlayingProperty().get());
        if (preview.getPlayingProperty().get()) {
            preview.getEditor().getDisplayOptions().getCycleStartNanos().set(clock.getStartNanos());
        }
        viewports.forEach(viewport -> viewport.getScheduler().getClock().copyFrom(clock));
        for (int index = 0; index < viewportPanel.getComponentCount(); index++) {
            viewports
                    .get(index)
                    .getScheduler()
                    .setRequest(
                            preview.createRequestSupplier(
                                    getViewAt(index),
                                    libraries.computeIfAbsent(viewports.get(index), _ -> preview.createLibrary())),
                            preview.getPlayingProperty().get());
        }
        updateStatusLabel();
    }

    private void updateStatusLabel() {
        int index = IntStream.range(0, viewportPanel.getComponentCount())
                .filter(candidateIndex -> getViewAt(candidateIndex).equals(preview.getView()))
                .findFirst()
                .orElse(0);
        statusLabel.setText(
                preview.formatAssetNames(viewports.get(index).getStatusText().get()));
        statusLabel.setToolTipText(statusLabel.getText());
    }

    private JComponent createTabRow() {
        JPanel row = new JPanel(new MigLayout("insets 2 4 0 2, gap 1"));
        List<ViewDefinition> views = ViewRegistry.getAll();
        for (ViewDefinition view : views.subList(0, Math.min(TAB_COUNT, views.size()))) {
            JToggleButton tab = createTab(view.getLabel() + " view");
            tab.setText(view.getLabel());
            tab.addActionListener(_ -> {
                preview.selectView(view);
                tab.setSelected(true);
            });
            preview.getViewId().bind(id -> tab.setSelected(id.equals(view.getId())));
            row.add(tab);
        }
        JToggleButton moreButton = createTab("More views");
        moreButton.setIcon(Icons.getIcon("chevron-down"));
        moreButton.setHorizontalTextPosition(SwingConstants.LEADING);
        moreButton.setIconTextGap(0);
        moreButton.setToolTipText("More views, and exports");
        Runnable updateMoreButton = () -> {
            moreButton.setSelected(views.indexOf(preview.getView()) >= TAB_COUNT);
            moreButton.setText(moreButton.isSelected() ? preview.getView().getLabel() : "More");
        };
        moreButton.addActionListener(_ -> {
            updateMoreButton.run();
            CommandMenus.createPopupMenu(
                            workbench.getCommands(),
                            PreviewFeature.getMenuCommandIds(TAB_COUNT).toArray(String[]::new))
                    .show(moreButton, 0, moreButton.getHeight());
        });
        preview.getViewId().bind(_ -> updateMoreButton.run());
        row.add(moreButton, "wmin 0");
        return row;
    }

    private static JToggleButton createTab(String name) {
        JToggleButton tab = Widgets.withName(new JToggleButton(), name);
        tab.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        tab.putClientProperty(FlatClientProperties.STYLE, "toolbar.margin: 3,5,3,5");
        tab.setRequestFocusEnabled(false);
        return tab;
    }

    private JComponent createMainControls(ViewDefinition view) {
        ObservableProperty<ParameterTexts> options = preview.deriveViewOptions(view);
        ParameterForm<ParameterTexts> form = new ParameterForm<>(workbench, options).setAutomatic(view::isAutomatic);
        JPanel row = new JPanel(new MigLayout("insets 0, gap 6, hidemode 3, fillx", "", "[26!]"));
        Map<Parameter<?>, JComponent> widgetCache = new LinkedHashMap<>();
        ObservableProperty<List<Parameter<?>>> mainControls = new ObservableProperty<>(List.of());
        Runnable updateControls = () -> mainControls.set(listMainControls(view, options.get()));
        options.onChange(updateControls);
        preview.getPinnedDocument().bind(_ -> updateControls.run());
        mainControls.bind(visibleControls -> {
            row.removeAll();
            visibleControls.forEach(control -> row.add(
                    widgetCache.computeIfAbsent(control, _ -> createLabeledWidget(form, control)),
                    control.type() instanceof ParameterType.BooleanType ? "" : "growx, pushx, wmin 72"));
            row.revalidate();
            row.repaint();
        });
        return row;
    }

    /** Returns the first applicable controls that fit one row. A labeled slider is as wide as two other controls. */
    private List<Parameter<?>> listMainControls(ViewDefinition view, ParameterTexts options) {
        List<Parameter<?>> controls = new ArrayList<>();
        int columnCount = 0;
        for (Parameter<?> control : view.getControls()) {
            if (preview.isApplicable(view, control, options)) {
                columnCount += control.type() instanceof ParameterType.DecimalType ? 2 : 1;
                if (columnCount <= CONTROL_COLUMN_COUNT) {
                    controls.add(control);
                }
            }
        }
        return controls;
    }

    /** Creates a widget that includes its label wherever the value alone would be ambiguous. */
    private static <T> JComponent createLabeledWidget(ParameterForm<ParameterTexts> form, Parameter<T> control) {
        if (control.type() instanceof ParameterType.ChoiceType<T> choice) {
            var labeledChoice = new ParameterType.ChoiceType<>(
                    choice.keys(),
                    choice.values(),
                    value -> choice.format(value).equals("auto") ? control.label() + ": auto" : choice.getLabel(value));
            JComponent comboBox = form.createWidget(
                    new Parameter<>(control.key(), control.label(), labeledChoice, control.defaultValue()));
            comboBox.setToolTipText(control.label());
            return comboBox;
        }
        if (control.type() instanceof ParameterType.BooleanType) {
            return form.createWidget(control);
        }
        JPanel row = new JPanel(new MigLayout("insets 0, gap 4", "[][grow, fill]"));
        row.add(new JLabel(control.label()));
        row.add(form.createWidget(control), "wmin 0");
        return row;
    }

    private JComponent createFooter() {
        JPanel row = new ValidateRootPanel(new MigLayout("insets 0 8 0 2, gap 0, fillx"));
        statusLabel.putClientProperty(FlatClientProperties.STYLE_CLASS, "small");
        row.add(statusLabel, "w 0:0, growx, pushx");
        Stream.of(
                        PreviewFeature.ANIMATE_COMMAND_ID,
                        PreviewFeature.ALL_VIEWS_COMMAND_ID,
                        PreviewFeature.DETACH_COMMAND_ID,
                        PreviewFeature.SETTINGS_COMMAND_ID)
                .forEach(id -> row.add(Widgets.createCommandButton(preview.getEditor(), id)));
        return row;
    }
}
