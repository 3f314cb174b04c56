package inkstack.ui.stack;

import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.ui.widgets.CustomView;
import inkstack.ui.widgets.Workbench;
import java.awt.BorderLayout;
import java.awt.event.HierarchyEvent;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The tab that displays a stack in 3D. */
final class ModelTab implements CustomView {
    private final ModelViewport viewport;
    private final JPanel panel = new JPanel(new BorderLayout()) {
        private static final long serialVersionUID = 1;

        @Override
        public boolean requestFocusInWindow() {
            return viewport.requestFocusInWindow();
        }
    };

    ModelTab(Workbench workbench, ModelViews views, EditorDocument document) {
        viewport = new ModelViewport(workbench.getEditor(), views, document, () -> {
            workbench.showCustomView(document, this);
            views.getToolBar().attachTo(this);
        });
        panel.add(viewport);
        panel.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0 && panel.isShowing()) {
                views.getToolBar().attachTo(this);
            }
        });
    }

    ModelViewport getViewport() {
        return viewport;
    }

    @Override
    public String getLabel() {
        return "3D";
    }

    @Override
    public JComponent getComponent() {
        return panel;
    }

    @Override
    public void stepZoom(int steps) {
        viewport.zoomAt(steps, 0, 0);
    }

    @Override
    public void setZoom(double zoom) {
        viewport.setZoom(zoom);
    }

    @Override
    public void zoomToFit() {
        viewport.fitModel(UnaryOperator.identity());
    }

    @Override
    public ObservableProperty<Double> getZoom() {
        return viewport.getZoom();
    }
}
