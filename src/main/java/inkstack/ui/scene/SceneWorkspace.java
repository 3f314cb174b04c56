package inkstack.ui.scene;

import com.formdev.flatlaf.FlatClientProperties;
import inkstack.editor.Command;
import inkstack.editor.DocumentLocal;
import inkstack.editor.Editor;
import inkstack.editor.MenuPosition;
import inkstack.editor.ObservableProperty;
import inkstack.editor.SceneDocument;
import inkstack.editor.Signal;
import inkstack.editor.scene.SceneAssets;
import inkstack.editor.scene.SceneNavigation;
import inkstack.editor.scene.SceneTool;
import inkstack.editor.scene.SceneView;
import inkstack.parameter.ParameterValues;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.render.SceneRenderer;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import inkstack.util.TextFormatting;
import java.awt.event.HierarchyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/**
 * The part of the window that edits scenes, and its extension points. Add tools, overlays and toolbar items while the
 * features are installed: the components are created when the first scene opens.
 */
public final class SceneWorkspace {
    private static final String NAVIGATION_HINT = " Right-drag orbits, Space-drag pans.";
    private static final int MAX_TOOLTIP_MESSAGE_COUNT = 20;

    private final Workbench workbench;
    private final Editor editor;
    private final Supplier<SceneRenderer> rendererFactory;
    private final SceneAssets assets;
    private final DocumentLocal<Optional<SceneView>> views = new DocumentLocal<>(Optional::empty);
    private final List<SceneOverlay> overlays = new ArrayList<>();
    private final List<String> toolCommandIds = new ArrayList<>();
    private final List<Supplier<? extends JComponent>> toolbarItems = new ArrayList<>();
    private final List<Consumer<JComponent>> viewportListeners = new ArrayList<>();
    private final ObservableProperty<SceneTool> tool;
    private @Nullable SceneViewport viewport;

    SceneWorkspace(Workbench workbench, Supplier<SceneRenderer> rendererFactory, SceneTool initialTool) {
        this.rendererFactory = rendererFactory;
        this.workbench = workbench;
        editor = workbench.getEditor();
        assets = new SceneAssets(editor);
        tool = new ObservableProperty<>(initialTool);
        tool.bind(_ -> showToolHint());
        tool.onChange(this::clearGuides);
        workbench.setSceneViewport(this::createViewport, this::createInactiveViewport);
        workbench.getSceneLayout().setStripContent(Workbench.Strip.TOOLS, this::createToolStrip);
        workbench.getSceneLayout().setStripContent(Workbench.Strip.OPTIONS, this::createToolbar);
    }

    public Workbench getWorkbench() {
        return workbench;
    }

    public Editor getEditor() {
        return editor;
    }

    public SceneAssets getAssets() {
        return assets;
    }

    /** Returns the view of the selected tab; empty unless that is a scene. */
    public Optional<SceneView> getActiveView() {
        return editor.getActiveDocument() instanceof SceneDocument document
                ? Optional.of(getView(document))
                : Optional.empty();
    }

    /** Returns the same view for as long as {@code document} is open. */
    public SceneView getView(SceneDocument document) {
        if (views.get(document).isEmpty()) {
            views.set(document, Optional.of(new SceneView(editor, document, assets, rendererFactory.get())));
        }
        return views.get(document).orElseThrow();
    }

    /** Creates a command that is enabled while a scene tab is selected and {@code enabledCondition} holds for its view. */
    public Command createCommand(
            String id, String label, Predicate<SceneView> enabledCondition, Consumer<SceneView> action) {
        return Command.of(id, label, () -> getActiveView().ifPresent(action))
                .allowAnyDocument()
                .setEnabledCondition(
                        () -> getActiveView().filter(enabledCondition).isPresent());
    }

    /** Returns the tool that receives the left button. */
    public ObservableProperty<SceneTool> getTool() {
        return tool;
    }

    /** Registers the command {@code scene.tool.ID}, which selects {@code newTool}, and adds its button to the tool strip. */
    public void addTool(String id, String label, String iconName, String shortcut, SceneTool newTool) {
        Command command = createCommand("scene.tool." + id, label, _ -> true, _ -> tool.set(newTool))
                .setCheckedCondition(() -> tool.get().equals(newTool))
                .setIcon(iconName)
                .setShortcuts(shortcut)
                .setMenuPosition(MenuPosition.Menu.SCENE.getSubmenuPosition(10, "Tool"));
        editor.getCommands().add(command);
        toolCommandIds.add(command.getId());
    }

    /** Adds an overlay above those added before. */
    public void addOverlay(SceneOverlay overlay) {
        overlays.add(overlay);
    }

    /** Paints the overlays again over the last frame. Needed only for state outside the document, such as a hover position. */
    public void repaintOverlays() {
        if (viewport != null) {
            viewport.repaintOverlays();
        }
    }

    /** Removes the feedback of the current tool from the active view. */
    public void clearGuides() {
        getActiveView().ifPresent(view -> view.setGuides(List.of()));
        repaintOverlays();
    }

    /** Gives the keyboard focus to the viewport. */
    public void focusViewport() {
        if (viewport != null) {
            viewport.requestFocusInWindow();
        }
    }

    void showToolHint() {
        editor.getStatus().getSceneHint().set(tool.get().getHint() + NAVIGATION_HINT);
    }

    /** Appends a component to the bar above the viewport. */
    public void addToolbarItem(Supplier<? extends JComponent> factory) {
        toolbarItems.add(factory);
    }

    /** Calls {@code listener} with the viewport when it is created, so that it can add a drop target or key listeners. */
    public void onViewportCreated(Consumer<JComponent> listener) {
        viewportListeners.add(listener);
    }

    /** Centers and fits the selected nodes, or all if none is selected. */
    public void frameSelection(SceneView view) {
        if (viewport != null) {
            SceneNavigation.frameSelection(view, Math.min(viewport.getWidth(), viewport.getHeight()));
        }
    }

    /** Calls {@code listener} with the active view now, and whenever that is replaced or invalidated. */
    public void watchActiveView(Consumer<SceneView> listener) {
        ObservableProperty<Signal.Subscription> subscription = new ObservableProperty<>(() -> {});
        Runnable subscribe = () -> {
            subscription.get().cancel();
            subscription.set(() -> {});
            getActiveView().ifPresent(view -> {
                subscription.set(view.onInvalidate(() -> listener.accept(view)));
                listener.accept(view);
            });
        };
        editor.onDocumentListChange(subscribe);
        subscribe.run();
    }

    private JComponent createViewport() {
        SceneViewport newViewport = new SceneViewport(assets, overlays);
        viewport = newViewport;
        SceneViewportInput.install(this, newViewport);
        Runnable showActiveView = () -> newViewport.setView(getActiveView().orElse(null));
        editor.onDocumentListChange(showActiveView);
        showActiveView.run();
        // A scene without a camera target would open at the corner of its ground.
        DocumentLocal<Boolean> wasDisplayed = new DocumentLocal<>(() -> false);
        newViewport.onFrameRendered(() -> getActiveView()
                .filter(view -> !wasDisplayed.get(view.getDocument()))
                .ifPresent(view -> {
                    wasDisplayed.set(view.getDocument(), true);
                    ParameterValues camera = view.getDocument().getScene().get(SceneProperties.CAMERA);
                    if (!camera.has(CameraProperties.TARGET) && !camera.has(CameraProperties.FOLLOW)) {
                        frameSelection(view);
                    }
                }));
        newViewport.setLayout(new MigLayout("insets 0, fill, hidemode 3"));
        newViewport.add(createMessageLabel(newViewport.getMessages()), "dock south, wmin 0");
        viewportListeners.forEach(listener -> listener.accept(newViewport));
        return newViewport;
    }

    private JComponent createInactiveViewport(SceneDocument document) {
        SceneViewport inactiveViewport = Widgets.withName(new SceneViewport(assets, List.of()), "Inactive scene");
        inactiveViewport.setFocusable(false);
        inactiveViewport.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.DISPLAYABILITY_CHANGED) != 0) {
                inactiveViewport.setView(inactiveViewport.isDisplayable() ? getView(document) : null);
            }
        });
        return inactiveViewport;
    }

    private static JLabel createMessageLabel(ObservableProperty<List<String>> messages) {
        JLabel label = Widgets.withName(new JLabel(), "Scene problems");
        label.setOpaque(true);
        label.putClientProperty(FlatClientProperties.STYLE, "foreground: $Inkstack.warning; border: 4,8,4,8");
        messages.bind(lines -> {
            label.setVisible(!lines.isEmpty());
            label.setText(
                    lines.isEmpty()
                            ? ""
                            : (lines.size() > 1 ? "1 of " + lines.size() + ": " : "")
                                    + TextFormatting.capitalize(lines.getFirst()));
            label.setToolTipText(lines.stream()
                    .limit(MAX_TOOLTIP_MESSAGE_COUNT)
                    .map(TextFormatting::capitalize)
                    .collect(Collectors.joining("\n")));
        });
        return label;
    }

    private JComponent createToolStrip() {
        JPanel strip = new JPanel(new MigLayout("insets 4, wrap 1, gap 2"));
        toolCommandIds.forEach(id -> strip.add(Widgets.createCommandButton(editor, id)));
        return strip;
    }

    private JComponent createToolbar() {
        JPanel toolbar = new JPanel(new MigLayout("insets 0 8 0 8, gapx 6, hidemode 3", "", "[34!]"));
        toolbarItems.forEach(factory -> toolbar.add(factory.get()));
        return toolbar;
    }
}
