package inkstack.ui.dock;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.SceneDocument;
import inkstack.ui.widgets.OneShotTimer;
import inkstack.ui.widgets.Workbench.Strip;
import inkstack.ui.widgets.WorkspaceLayout;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.util.ArrayDeque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/**
 * Lays out the document area with the strips and docked panels of the active document's kind.
 *
 * <p>The document area is not a child of the dock: it covers a placeholder in it, at bounds computed from the layout.
 * So it has its final bounds before the docking library is loaded, and keeps its focus and gestures when panels move.
 */
public final class Workspace {
    /** The delay between two build steps, which leaves time for painting and input. */
    private static final int STEP_DELAY_MILLIS = 5;
    /** The delay before the first build step, so that the welcome view is painted first. */
    private static final int PREBUILD_DELAY_MILLIS = 400;

    /** The strips that are built after a sprite is first painted, with the unscaled sizes that are reserved for them. */
    static final Map<Strip, Dimension> DEFERRED_STRIP_SIZES =
            Map.of(Strip.OPTIONS, new Dimension(0, 36), Strip.TOOLS, new Dimension(61, 0));

    private final Editor editor;
    private final JFrame window;
    private final PanelSet spritePanels;
    private final PanelSet scenePanels;
    private final JPanel rootPanel = new JPanel(new BorderLayout());
    private final JPanel documentPanel = new JPanel(new BorderLayout());
    private final JPanel dockPanel = new OverlayPanel();
    private final Map<Strip, JPanel> stripPanels = new EnumMap<>(Strip.class);
    private final Map<PanelSet, Map<Strip, JComponent>> stripContents = new HashMap<>();
    private final ObservableProperty<Boolean> ready = new ObservableProperty<>(false);
    private final OneShotTimer stepTimer = new OneShotTimer(this::runBuildStep);
    private final Queue<Runnable> pendingStripBuilds = new ArrayDeque<>();
    private PanelSet activePanels;
    private @Nullable PanelDock dock;

    /** {@code windowSize} supplies the size for which a built-in layout is created, even before the window is shown. */
    public Workspace(Editor editor, JFrame window, Supplier<Dimension> windowSize, JComponent documentArea) {
        this.editor = editor;
        this.window = window;
        documentPanel.add(documentArea);
        LayoutStore store = new LayoutStore(editor.getPreferences(), windowSize);
        ObservableProperty<DockLayout> layout = store.getLayoutProperty();
        spritePanels = new PanelSet(
                window,
                layout.derive(DockLayout::sprite, (previous, sprite) -> new DockLayout(sprite, previous.scene())),
                BuiltInLayout.SPRITE_ANCHORS);
        scenePanels = new PanelSet(
                window,
                layout.derive(DockLayout::scene, (previous, scene) -> new DockLayout(previous.sprite(), scene)),
                BuiltInLayout.SCENE_ANCHORS);
        activePanels = spritePanels;
        spritePanels.onChange(this::updateDock);
        scenePanels.onChange(this::updateDock);
        LayoutCommands.install(editor.getCommands(), window, store, () -> activePanels);
    }

    public WorkspaceLayout getSpriteLayout() {
        return spritePanels;
    }

    public WorkspaceLayout getSceneLayout() {
        return scenePanels;
    }

    /** Returns a property that becomes true once the dock and its visible panels are built. */
    public ObservableProperty<Boolean> getReadyProperty() {
        return ready;
    }

    public JComponent getComponent() {
        return rootPanel;
    }

    /** Displays the strips and panels for the active document. Floating panels are hidden while none is open. */
    public void updateForActiveDocument() {
        activePanels = editor.getActiveDocument() instanceof SceneDocument ? scenePanels : spritePanels;
        if (!editor.getOpenDocuments().isEmpty()) {
            updateStrips();
        }
        updateDock();
    }

    /** Starts building before a document is opened, so that the first one appears without delay. */
    public void schedulePrebuild() {
        stepTimer.schedule(PREBUILD_DELAY_MILLIS);
    }

    /** Removes the docking library's global listeners. Called when the window is disposed. */
    public void dispose() {
        if (dock != null) {
            dock.dispose();
            dock = null;
        }
        ready.set(true);
    }

    private void runBuildStep() {
        if (ready.get()) {
            return;
        }
        if (stripPanels.isEmpty()) {
            updateStrips();
        } else if (!pendingStripBuilds.isEmpty()) {
            while (!pendingStripBuilds.isEmpty()) {
                pendingStripBuilds.remove().run();
            }
        } else if (dock == null) {
            dock = new PanelDock(window, activePanels, dockPanel::revalidate);
            dockPanel.add(dock.getComponent());
            updateDock();
        } else if (!dock.buildNextPanel()) {
            ready.set(true);
            return;
        }
        stepTimer.schedule(STEP_DELAY_MILLIS);
    }

    private void updateDock() {
        if (dock != null) {
            dock.showPanels(activePanels, !editor.getOpenDocuments().isEmpty());
        }
        dockPanel.revalidate();
    }

    private void updateStrips() {
        if (stripPanels.isEmpty()) {
            documentPanel.add(createStripPanel(Strip.BESIDE_CANVAS, "0,0,0,0"), BorderLayout.EAST);
            dockPanel.add(documentPanel);
            rootPanel.add(createStripPanel(Strip.OPTIONS, "0,0,1,0"), BorderLayout.NORTH);
            rootPanel.add(createStripPanel(Strip.TOOLS, "0,0,0,1"), BorderLayout.WEST);
            rootPanel.add(dockPanel);
        }
        stripContents.computeIfAbsent(activePanels, this::createStripContents);
        stripContents.forEach((panels, contents) ->
                contents.values().forEach(content -> content.setVisible(panels.equals(activePanels))));
    }

    private Map<Strip, JComponent> createStripContents(PanelSet panels) {
        Map<Strip, JComponent> contents = new EnumMap<>(Strip.class);
        panels.getStripFactories().forEach((strip, factory) -> {
            // A wrapper, because a feature may set the visibility of its own component.
            JPanel wrapper = new JPanel(new BorderLayout());
            Runnable buildContent = () -> {
                wrapper.setPreferredSize(null);
                wrapper.add(factory.get());
                wrapper.revalidate();
            };
            if (dock == null && panels.equals(spritePanels) && DEFERRED_STRIP_SIZES.containsKey(strip)) {
                wrapper.setPreferredSize(UIScale.scale(DEFERRED_STRIP_SIZES.get(strip)));
                pendingStripBuilds.add(buildContent);
            } else {
                buildContent.run();
            }
            Objects.requireNonNull(stripPanels.get(strip)).add(wrapper, "dock center, wmin 0, hmin 0");
            contents.put(strip, wrapper);
        });
        return contents;
    }

    private JPanel createStripPanel(Strip strip, String borderInsets) {
        JPanel panel = new JPanel(new MigLayout("insets 0, gap 0, hidemode 3, fill"));
        panel.putClientProperty(FlatClientProperties.STYLE, "border: " + borderInsets + ",$Inkstack.line");
        panel.setName(strip + " strip");
        stripPanels.put(strip, panel);
        return panel;
    }

    /** Holds the document area in front of the dock. Its first paint starts the remaining build steps. */
    private final class OverlayPanel extends JPanel {
        private static final long serialVersionUID = 1;

        OverlayPanel() {
            super(null);
        }

        @Override
        public boolean isOptimizedDrawingEnabled() {
            return false;
        }

        @Override
        public void doLayout() {
            Rectangle bounds = new Rectangle(getSize());
            DockNode root =
                    dock == null ? activePanels.computeVisibleArrangement().root() : dock.computeDisplayedRoot();
            documentPanel.setBounds(root.computeDocumentBounds(bounds));
            if (dock != null) {
                dock.getComponent().setBounds(bounds);
            }
        }

        @Override
        protected void paintChildren(Graphics graphics) {
            super.paintChildren(graphics);
            if (dock == null) {
                stepTimer.schedule(STEP_DELAY_MILLIS);
            }
        }
    }
}
