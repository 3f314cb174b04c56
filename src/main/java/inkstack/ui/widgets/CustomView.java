package inkstack.ui.widgets;

import inkstack.editor.ObservableProperty;
import javax.swing.JComponent;

/** What a tab of a sprite displays in place of the canvas. Its component handles input whether or not its pane is active. */
public interface CustomView {
    /** Returns the text that follows the document's name in the tab. */
    String getLabel();

    /** Returns the same component on every call. */
    JComponent getComponent();

    /** Zooms in by {@code steps}, or out if it is negative. */
    void stepZoom(int steps);

    /** {@code zoom} is in screen pixels per sprite pixel. */
    void setZoom(double zoom);

    void zoomToFit();

    /** Returns the zoom in screen pixels per sprite pixel, for reading only. */
    ObservableProperty<Double> getZoom();
}
