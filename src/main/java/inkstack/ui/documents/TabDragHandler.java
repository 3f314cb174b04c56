package inkstack.ui.documents;

import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.SceneDocument;
import inkstack.editor.files.DocumentSource;
import inkstack.ui.widgets.DragSupport;
import inkstack.ui.widgets.DropHighlight;
import inkstack.ui.widgets.DropSide;
import java.awt.EventQueue;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Selects and drags document tabs: along a tab row, to another pane, to a pane's edge, or into the active scene. */
final class TabDragHandler extends MouseAdapter {
    private final Editor editor;
    private final TabGroups model;
    private final Supplier<List<DocumentPane>> panes;
    private final DropHighlight highlight = new DropHighlight();
    private @Nullable Press press;
    private boolean dragging;

    private record Press(MouseEvent event, DocumentView view) {}

    /** The highlighted {@code area} of {@code component}, and the effect of a drop there. */
    private record DropTarget(JComponent component, Rectangle area, Runnable action) {}

    TabDragHandler(Editor editor, TabGroups model, Supplier<List<DocumentPane>> panes) {
        this.editor = editor;
        this.model = model;
        this.panes = panes;
    }

    /** Activates {@code view}, unless a press on its tab may begin a drag into the active scene. */
    void selectView(DocumentView view) {
        boolean isPress =
                EventQueue.getCurrentEvent() instanceof MouseEvent event && event.getID() == MouseEvent.MOUSE_PRESSED;
        if (!isPress || !isSceneAsset(view)) {
            model.activateView(view);
        }
    }

    @Override
    public void mousePressed(MouseEvent event) {
        DocumentPane pane = (DocumentPane) event.getComponent().getParent();
        int index = pane.getTabs().indexAtLocation(event.getX(), event.getY());
        if (index >= 0 && SwingUtilities.isLeftMouseButton(event)) {
            press = new Press(event, pane.getGroup().getViews().get(index));
            dragging = false;
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        Press current = press;
        if (current == null || !(dragging || DragSupport.exceedsThreshold(current.event(), event))) {
            return;
        }
        dragging = true;
        Optional<DropTarget> target = findTarget(current.view(), event);
        target.ifPresentOrElse(found -> highlight.showOver(found.component(), found.area()), highlight::dismiss);
        if (target.isEmpty() && isSceneAsset(current.view()) && findPane(event).isPresent()) {
            beginFileDrag(current);
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        Press current = press;
        press = null;
        highlight.dismiss();
        if (current == null || !model.listViews().contains(current.view())) {
            return;
        }
        Optional<DropTarget> target = dragging ? findTarget(current.view(), event) : Optional.empty();
        if (target.isPresent()) {
            target.get().action().run();
        } else if (model.getActiveView().filter(current.view()::equals).isEmpty()) {
            model.activateView(current.view());
        }
    }

    private boolean isSceneAsset(DocumentView view) {
        return editor.getActiveDocument() instanceof SceneDocument && view.getDocument() instanceof EditorDocument;
    }

    private void beginFileDrag(Press current) {
        press = null;
        panes.get().forEach(DocumentPane::updateTabs);
        DocumentSource.of(current.view().getDocument())
                .ifPresentOrElse(
                        source -> DragSupport.beginFileDrag(
                                (JComponent) current.event().getComponent(), current.event(), source.path()),
                        () -> editor.getStatus()
                                .showWarning(
                                        "save " + current.view().getDocument().getName()
                                                + " first; a scene refers to sprites by file"));
    }

    private Optional<DocumentPane> findPane(MouseEvent event) {
        return panes.get().stream()
                .filter(pane -> pane.contains(convertPoint(event, pane)))
                .findFirst();
    }

    private Optional<DropTarget> findTarget(DocumentView view, MouseEvent event) {
        return findPane(event)
                .filter(_ -> model.listViews().contains(view))
                .flatMap(pane -> findTarget(view, pane, event));
    }

    private Optional<DropTarget> findTarget(DocumentView view, DocumentPane pane, MouseEvent event) {
        TabGroup group = pane.getGroup();
        JTabbedPane tabs = pane.getTabs();
        if (tabs.contains(convertPoint(event, tabs))) {
            int index = DropHighlight.findInsertionIndex(tabs, convertPoint(event, tabs));
            return Optional.of(new DropTarget(
                    tabs,
                    DropHighlight.computeInsertionBounds(tabs, index),
                    () -> model.moveToGroup(view, group, index)));
        }
        JComponent body = pane.getBody();
        Rectangle area = new Rectangle(body.getSize());
        Optional<DropTarget> sideTarget = DropSide.findAt(area, convertPoint(event, body))
                .filter(side -> model.canMoveBeside(view, group, side))
                .map(side -> new DropTarget(
                        body, side.computeBounds(area, Integer.MAX_VALUE), () -> model.moveBeside(view, group, side)));
        if (sideTarget.isPresent() || (pane.isActive() && isSceneAsset(view))) {
            return sideTarget;
        }
        return Optional.of(new DropTarget(body, area, () -> {
            if (group.getViews().contains(view)) {
                model.activateView(view);
            } else {
                model.moveToGroup(view, group, group.getViews().size());
            }
        }));
    }

    private static Point convertPoint(MouseEvent event, JComponent target) {
        return SwingUtilities.convertPoint(event.getComponent(), event.getPoint(), target);
    }
}
