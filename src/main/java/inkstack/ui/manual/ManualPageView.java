package inkstack.ui.manual;

import com.formdev.flatlaf.util.UIScale;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.Point;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.JEditorPane;
import javax.swing.JViewport;
import javax.swing.border.EmptyBorder;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultCaret;
import javax.swing.text.DefaultHighlighter;
import javax.swing.text.Element;
import javax.swing.text.html.HTMLDocument;
import javax.swing.text.html.HTMLEditorKit;
import org.jspecify.annotations.Nullable;

/** Displays the HTML of one manual page. It must be in a scroll pane. */
final class ManualPageView extends JEditorPane {
    private static final long serialVersionUID = 1;

    ManualPageView() {
        setEditable(false);
        setEditorKit(new HTMLEditorKit());
        ((DefaultCaret) getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        setBorder(new EmptyBorder(UIScale.scale(new Insets(10, 20, 20, 20))));
        Widgets.withName(this, "Page");
    }

    /** Replaces the page, and highlights the occurrences of {@code searchTerms}. */
    void setPage(String html, List<Pattern> searchTerms) {
        setBackground(new Color(Theme.getPanelColor().getRGB()));
        // A document accumulates the style rules of every page that it has held.
        setDocument(getEditorKit().createDefaultDocument());
        setText(html);
        getHighlighter().removeAllHighlights();
        var painter = new DefaultHighlighter.DefaultHighlightPainter(Theme.withAlpha(Theme.getWarningColor(), 90));
        try {
            String text = getDocument().getText(0, getDocument().getLength());
            for (Pattern term : searchTerms) {
                for (Matcher matcher = term.matcher(text); matcher.find(); ) {
                    getHighlighter().addHighlight(matcher.start(), matcher.end(), painter);
                }
            }
        } catch (BadLocationException exception) {
            throw new IllegalStateException(exception);
        }
    }

    /** Returns the text offset of the heading with {@code anchor}, or 0 if there is none. */
    int getAnchorOffset(@Nullable String anchor) {
        Element heading = anchor == null ? null : ((HTMLDocument) getDocument()).getElement(anchor);
        return heading == null ? 0 : heading.getStartOffset();
    }

    /** Returns the text offset at the top of the viewport. */
    int getScrollOffset() {
        int top = getVisibleRect().y;
        return top == 0 ? 0 : Math.max(0, viewToModel2D(new Point(0, top + getInsets().top)));
    }

    void scrollToOffset(int offset) {
        getParent().getParent().validate();
        try {
            Rectangle2D bounds = modelToView2D(Math.min(offset, getDocument().getLength()));
            int top = offset == 0 || bounds == null ? 0 : (int) bounds.getY() - getInsets().top;
            JViewport viewport = (JViewport) getParent();
            viewport.setViewPosition(new Point(0, Math.clamp(top, 0, Math.max(0, getHeight() - viewport.getHeight()))));
        } catch (BadLocationException exception) {
            throw new IllegalStateException(exception);
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        ((Graphics2D) graphics)
                .setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        super.paintComponent(graphics);
    }
}
