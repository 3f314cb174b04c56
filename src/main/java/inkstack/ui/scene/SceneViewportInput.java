package inkstack.ui.scene;

import inkstack.editor.CommandRegistry;
import inkstack.editor.Editor;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PenState;
import inkstack.editor.input.PointerState;
import inkstack.editor.scene.NodeSelectTool;
import inkstack.editor.scene.SceneGuide;
import inkstack.editor.scene.SceneNavigation;
import inkstack.editor.scene.SceneView;
import inkstack.ui.widgets.GestureTracker;
import inkstack.ui.widgets.Listeners;
import inkstack.ui.widgets.StepAccumulator;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts the mouse events of the viewport into camera navigation and the gestures of the current tool. */
final class SceneViewportInput extends MouseAdapter {
    private final SceneWorkspace workspace;
    private final SceneViewport viewport;
    private final GestureTracker gestures;
    /** A hover position that arrived while a frame was being rendered. */
    private @Nullable PointerState pendingHover;

    private final StepAccumulator wheelSteps = new StepAccumulator();

    private SceneViewportInput(SceneWorkspace workspace, SceneViewport viewport) {
        this.workspace = workspace;
        this.viewport = viewport;
        Editor editor = workspace.getEditor();
        gestures = new GestureTracker(editor.getStatus()::runReportingErrors);
        // A gesture belongs to one document.
        editor.watchValue(editor::getActiveDocument, _ -> gestures.cancelGesture());
    }

    static void install(SceneWorkspace workspace, SceneViewport viewport) {
        SceneViewportInput input = new SceneViewportInput(workspace, viewport);
        viewport.addMouseListener(input);
        viewport.addMouseMotionListener(input);
        viewport.addMouseWheelListener(input);
        viewport.onFrameRendered(input::deliverHover);
        viewport.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (event.getKeyCode() == KeyEvent.VK_SPACE) {
                    input.gestures.setSpaceDown(true);
                } else if (event.getKeyCode() == KeyEvent.VK_ESCAPE) {
                    input.handleEscape();
                }
            }

            @Override
            public void keyReleased(KeyEvent event) {
                if (event.getKeyCode() == KeyEvent.VK_SPACE) {
                    input.gestures.setSpaceDown(false);
                }
            }
        });
        Listeners.onFocusLost(viewport, () -> input.gestures.setSpaceDown(false));
    }

    @Override
    public void mousePressed(MouseEvent event) {
        workspace.clearGuides();
        gestures.handlePress(
                event,
                () -> workspace
                        .getActiveView()
                        .map(view -> beginGesture(view, event))
                        .orElse(null));
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (gestures.isActive()) {
            gestures.dragGesture(toPointer(event));
            viewport.repaintOverlays();
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (gestures.isActive() && gestures.isPressedButton(event)) {
            gestures.finishGesture(toPointer(event));
            workspace.clearGuides();
        }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        pendingHover = toPointer(event);
        deliverHover();
    }

    @Override
    public void mouseExited(MouseEvent event) {
        if (!gestures.isActive()) {
            pendingHover = null;
            workspace.clearGuides();
        }
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        int stepCount = wheelSteps.addSteps(event.getPreciseWheelRotation());
        if (stepCount != 0) {
            workspace
                    .getActiveView()
                    .ifPresent(view -> view.setCamera(view.getCamera().addZoomSteps(-stepCount)));
        }
    }

    private @Nullable Gesture beginGesture(SceneView view, MouseEvent event) {
        workspace.getEditor().commitPendingInput(view.getDocument());
        viewport.requestFocusInWindow();
        PointerState pointer = toPointer(event);
        boolean orbits = event.getButton() == MouseEvent.BUTTON3
                || view.getPlayerInput().get().isPresent()
                || (pointer.alt() && !workspace.getTool().get().handlesAltPress(view, pointer));
        if (event.getButton() == MouseEvent.BUTTON2 || pointer.space() || (orbits && pointer.shift())) {
            return SceneNavigation.beginPan(view, pointer);
        }
        return orbits
                ? SceneNavigation.beginOrbit(view, pointer)
                : workspace.getTool().get().press(view, pointer);
    }

    /** Cancels the gesture, or else leaves play mode, or else returns to the selection tool, or else deselects. */
    private void handleEscape() {
        CommandRegistry commands = workspace.getEditor().getCommands();
        if (gestures.isActive()) {
            gestures.cancelGesture();
            workspace.clearGuides();
        } else if (workspace
                .getActiveView()
                .flatMap(view -> view.getPlayerInput().get())
                .isPresent()) {
            commands.run(PlayMode.COMMAND_ID);
        } else {
            commands.run(workspace.getTool().get() instanceof NodeSelectTool ? "scene.deselect" : "scene.tool.select");
        }
    }

    private void deliverHover() {
        PointerState pointer = pendingHover;
        SceneView view = workspace.getActiveView().orElse(null);
        if (pointer != null && !gestures.isActive() && view != null && !view.isRendering()) {
            pendingHover = null;
            List<SceneGuide> previousGuides = view.getGuides();
            view.setGuides(List.of());
            if (view.getPlayerInput().get().isEmpty()) {
                workspace.getTool().get().hover(view, pointer);
            }
            if (!previousGuides.equals(view.getGuides())) {
                viewport.repaintOverlays();
            }
        }
    }

    private PointerState toPointer(MouseEvent event) {
        return gestures.toPointer(event, event.getX(), event.getY(), PenState.MOUSE);
    }
}
