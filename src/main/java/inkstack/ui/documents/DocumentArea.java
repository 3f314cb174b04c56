package inkstack.ui.documents;

import com.formdev.flatlaf.FlatClientProperties;
import inkstack.editor.Document;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.SceneDocument;
import inkstack.ui.canvas.CanvasView;
import inkstack.ui.canvas.InactiveCanvas;
import inkstack.ui.widgets.CustomView;
import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import org.jspecify.annotations.Nullable;

/**
 * Displays the open documents in one or more panes. There is one canvas and one scene viewport, which move to the active
 * pane; so tools and overlays need no knowledge of panes.
 */
public final class DocumentArea {
    private final Editor editor;
    private final CanvasView canvas;
    private final TabGroups model;
    private final TabDragHandler dragHandler;
    private final ObservableProperty<Optional<CustomView>> activeCustomView =
            new ObservableProperty<>(Optional.empty());
    private final JPanel rootPanel = new JPanel(new BorderLayout());
    private Supplier<? extends JComponent> sceneViewportFactory = JPanel::new;
    private Function<SceneDocument, ? extends JComponent> inactiveSceneFactory = _ -> new JPanel();
    private @Nullable JComponent sceneViewport;
    private List<DocumentPane> panes = List.of();
    private Optional<DocumentView> focusedView = Optional.empty();
    private boolean vertical;

    public DocumentArea(Editor editor, CanvasView canvas) {
        this.editor = editor;
        this.canvas = canvas;
        model = new TabGroups(editor);
        dragHandler = new TabDragHandler(editor, model, () -> panes);
        DocumentCommands.install(editor.getCommands(), model);
        // Keeps the canvas in the window before the first document opens, so that it receives theme changes.
        canvas.setVisible(false);
        rootPanel.add(canvas, BorderLayout.NORTH);
        model.onChange(this::updatePanes);
        editor.watchValue(
                () -> editor.getOpenDocuments().stream()
                        .map(DocumentArea::formatTitle)
                        .toList(),
                _ -> panes.stream()
                        .filter(pane -> model.getGroups().contains(pane.getGroup()))
                        .forEach(DocumentPane::updateTabs));
    }

    public static String formatTitle(Document<?> document) {
        return document.getName() + (document.isModified() ? " ●" : "");
    }

    public JComponent getComponent() {
        return rootPanel;
    }

    /** Sets the factories of the component that edits the active scene, and of those that display other scenes. */
    public void setSceneViewport(
            Supplier<? extends JComponent> viewportFactory,
            Function<SceneDocument, ? extends JComponent> inactiveFactory) {
        sceneViewportFactory = viewportFactory;
        inactiveSceneFactory = inactiveFactory;
    }

    /** Activates the tab of {@code document} that displays {@code customView}, or its canvas if that is empty. */
    public void showView(EditorDocument document, Optional<CustomView> customView) {
        model.showView(document, customView);
    }

    public ObservableProperty<Optional<CustomView>> getActiveCustomView() {
        return activeCustomView;
    }

    /** Returns the canvas, the component of the active custom view, or the scene viewport while a scene is active. */
    public JComponent getEditingComponent() {
        Optional<CustomView> customView = activeCustomView.get();
        if (customView.isPresent()) {
            return customView.get().getComponent();
        }
        if (!(editor.getActiveDocument() instanceof SceneDocument)) {
            return canvas;
        }
        if (sceneViewport == null) {
            sceneViewport = sceneViewportFactory.get();
        }
        return sceneViewport;
    }

    private void updatePanes() {
        activeCustomView.set(model.getActiveView().flatMap(DocumentView::getCustomView));
        List<TabGroup> groups = model.getGroups();
        if (groups.isEmpty()) {
            focusedView = Optional.empty();
            panes.forEach(pane -> pane.setOwnComponent(null));
            return;
        }
        boolean panesChanged = vertical != model.isVertical()
                || !groups.equals(panes.stream().map(DocumentPane::getGroup).toList());
        if (panesChanged) {
            vertical = model.isVertical();
            panes = groups.stream().map(this::getOrCreatePane).toList();
            rootPanel.removeAll();
            rootPanel.add(joinPanes(panes));
            rootPanel.revalidate();
            rootPanel.repaint();
        }
        for (DocumentPane pane : panes) {
            pane.updateTabs();
            pane.updateOwnComponent(this::createInactiveComponent);
            if (pane.isActive()) {
                moveEditingComponents(pane.getBody(), panesChanged);
            }
        }
    }

    private void moveEditingComponents(JComponent body, boolean panesChanged) {
        JComponent editingComponent = getEditingComponent();
        for (JComponent component : sceneViewport == null ? List.of(canvas) : List.of(canvas, sceneViewport)) {
            if (!body.equals(component.getParent())) {
                // The size of the previous pane would refit the viewport of this one.
                component.setSize(body.getSize());
                body.add(component);
            }
            component.setVisible(component.equals(editingComponent));
        }
        if (panesChanged || !model.getActiveView().equals(focusedView)) {
            focusedView = model.getActiveView();
            editingComponent.requestFocusInWindow();
        }
    }

    private DocumentPane getOrCreatePane(TabGroup group) {
        return panes.stream()
                .filter(pane -> pane.getGroup().equals(group))
                .findFirst()
                .orElseGet(() -> {
                    DocumentPane pane = new DocumentPane(model, group, dragHandler::selectView);
                    pane.getTabs().addMouseListener(dragHandler);
                    pane.getTabs().addMouseMotionListener(dragHandler);
                    return pane;
                });
    }

    /** Returns nested split panes that give {@code children} equal sizes. */
    private JComponent joinPanes(List<DocumentPane> children) {
        if (children.size() == 1) {
            return children.getFirst();
        }
        JSplitPane splitPane = new JSplitPane(
                vertical ? JSplitPane.VERTICAL_SPLIT : JSplitPane.HORIZONTAL_SPLIT,
                children.getFirst(),
                joinPanes(children.subList(1, children.size())));
        splitPane.putClientProperty(FlatClientProperties.STYLE_CLASS, "dock");
        splitPane.setResizeWeight(1.0 / children.size());
        return splitPane;
    }

    private JComponent createInactiveComponent(DocumentView view) {
        return view.getDocument() instanceof EditorDocument document
                ? new InactiveCanvas(editor, canvas, document, view.getViewport(document))
                : inactiveSceneFactory.apply((SceneDocument) view.getDocument());
    }
}
