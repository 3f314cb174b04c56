package inkstack.ui.script;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import inkstack.ui.script.host.ScriptOutput;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.awt.Dialog;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.JTextPane;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultStyledDocument;
import javax.swing.text.Element;
import javax.swing.text.SimpleAttributeSet;
import javax.swing.text.StyleConstants;
import javax.swing.text.StyledDocument;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The Console panel: the output and errors of all scripts, and a line for Lua input. It opens when there is output. */
final class ScriptConsole implements ScriptOutput {
    private static final int MAX_CHARACTERS = 100_000;
    private static final int MAX_LINES = 2000;
    private static final int FLUSH_DELAY_MILLIS = 50;

    private enum Style {
        OUTPUT,
        INPUT,
        WARNING,
        ERROR
    }

    private record Segment(Style style, StringBuilder text) {}

    private final Workbench workbench;
    private final Consumer<String> lineHandler;
    private final Workbench.DockedPanel panel;
    private final Timer flushTimer = new Timer(FLUSH_DELAY_MILLIS, _ -> flushSegments());

    /** Guarded by this object. */
    private final List<Segment> pendingSegments = new ArrayList<>();

    private int pendingLength;
    private final List<String> history = new ArrayList<>();
    private int historyIndex;
    private @Nullable StyledDocument transcript;
    private @Nullable JDialog standaloneWindow;

    ScriptConsole(Workbench workbench, Consumer<String> lineHandler) {
        this.workbench = workbench;
        this.lineHandler = lineHandler;
        flushTimer.setRepeats(false);
        panel = workbench.addDockedPanel(Workbench.DockPosition.BOTTOM, "Console", this::createView);
        panel.setAvailable(false);
    }

    /** The docks are displayed only around a sprite, so without one the console has a window of its own. */
    void showPanel() {
        if (workbench.getEditor().hasDocument()) {
            panel.setAvailable(true);
            if (!panel.isShowing() && (standaloneWindow == null || !standaloneWindow.isVisible())) {
                panel.reveal();
            }
            return;
        }
        if (standaloneWindow == null) {
            standaloneWindow = new JDialog(workbench.getWindow(), "Console");
            standaloneWindow.setModalExclusionType(Dialog.ModalExclusionType.APPLICATION_EXCLUDE);
            standaloneWindow.setAutoRequestFocus(false);
            standaloneWindow.setContentPane(createView());
            standaloneWindow.setSize(UIScale.scale(new Dimension(640, 240)));
            Rectangle ownerBounds = workbench.getWindow().getBounds();
            standaloneWindow.setLocation(
                    (int) ownerBounds.getCenterX() - standaloneWindow.getWidth() / 2,
                    (int) ownerBounds.getMaxY() - standaloneWindow.getHeight() - UIScale.scale(40));
        }
        if (!standaloneWindow.isVisible()) {
            standaloneWindow.setVisible(true);
        }
    }

    private StyledDocument getTranscript() {
        if (transcript == null) {
            transcript = new DefaultStyledDocument();
        }
        return transcript;
    }

    private JComponent createView() {
        JTextPane textPane = Widgets.withName(new JTextPane(getTranscript()), "Console output");
        textPane.setEditable(false);
        textPane.putClientProperty(FlatClientProperties.STYLE, "font: $monospaced.font");
        textPane.setCaretPosition(getTranscript().getLength());
        Widgets.addTextListener(
                textPane,
                () -> SwingUtilities.invokeLater(
                        () -> textPane.setCaretPosition(getTranscript().getLength())));
        JTextField input = Widgets.withName(new JTextField(), "Console input");
        input.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Lua, such as app.sprite.width");
        input.putClientProperty(FlatClientProperties.STYLE, "font: $monospaced.font");
        input.addActionListener(_ -> {
            submitLine(input.getText());
            input.setText("");
            // Enter in a text field returns the focus to the canvas.
            SwingUtilities.invokeLater(input::requestFocus);
        });
        bindHistoryKey(input, KeyEvent.VK_UP, -1);
        bindHistoryKey(input, KeyEvent.VK_DOWN, 1);
        JPanel view = new JPanel(new MigLayout("insets 4, gap 4, fill", "[grow, fill][]", "[grow, fill][]"));
        view.add(Widgets.createScrollPane(textPane), "span, grow, w 0:0:, h 0:0:, wrap");
        view.add(input);
        view.add(Widgets.createButton("Clear", () -> textPane.setText("")));
        return view;
    }

    private void bindHistoryKey(JTextField input, int keyCode, int offset) {
        input.registerKeyboardAction(
                _ -> {
                    historyIndex = Math.clamp(historyIndex + (long) offset, 0, history.size());
                    input.setText(historyIndex < history.size() ? history.get(historyIndex) : "");
                },
                KeyStroke.getKeyStroke(keyCode, 0),
                JComponent.WHEN_FOCUSED);
    }

    private void submitLine(String line) {
        if (!line.isBlank()) {
            history.add(line);
            historyIndex = history.size();
            append(Style.INPUT, "> " + line + "\n");
            lineHandler.accept(line);
        }
    }

    @Override
    public void appendOutput(String text) {
        append(Style.OUTPUT, text);
    }

    @Override
    public void appendWarning(String text) {
        append(Style.WARNING, text);
    }

    @Override
    public void appendError(String text) {
        append(Style.ERROR, text);
    }

    /** Retains only the newest text, so that a script that prints in a loop cannot fill the heap or the event queue. */
    private synchronized void append(Style style, String text) {
        if (pendingSegments.isEmpty()) {
            flushTimer.restart();
        }
        if (pendingSegments.isEmpty() || pendingSegments.getLast().style() != style) {
            pendingSegments.add(new Segment(style, new StringBuilder()));
        }
        String tail = text.substring(Math.max(0, text.length() - MAX_CHARACTERS));
        pendingSegments.getLast().text().append(tail);
        pendingLength += tail.length();
        while (pendingLength > 2 * MAX_CHARACTERS) {
            StringBuilder oldest = pendingSegments.getFirst().text();
            int count = Math.min(oldest.length(), MAX_CHARACTERS);
            pendingLength -= count;
            if (oldest.delete(0, count).isEmpty()) {
                pendingSegments.removeFirst();
            }
        }
    }

    private synchronized List<Segment> takeSegments() {
        List<Segment> segments = List.copyOf(pendingSegments);
        pendingSegments.clear();
        pendingLength = 0;
        return segments;
    }

    private void flushSegments() {
        long startNanos = System.nanoTime();
        StyledDocument document = getTranscript();
        try {
            for (Segment segment : takeSegments()) {
                SimpleAttributeSet attributes = new SimpleAttributeSet();
                switch (segment.style()) {
                    case INPUT -> StyleConstants.setForeground(attributes, Theme.getMutedTextColor());
                    case WARNING -> StyleConstants.setForeground(attributes, Theme.getWarningColor());
                    case ERROR -> StyleConstants.setForeground(attributes, Theme.getErrorColor());
                    case OUTPUT -> {}
                }
                document.insertString(document.getLength(), truncateLines(segment.text()), attributes);
            }
            Element root = document.getDefaultRootElement();
            int excessLineCount = Math.max(0, root.getElementCount() - MAX_LINES);
            document.remove(
                    0,
                    Math.max(root.getElement(excessLineCount).getStartOffset(), document.getLength() - MAX_CHARACTERS));
        } catch (BadLocationException failure) {
            throw new IllegalStateException(failure);
        }
        if (workbench.getWindow().isDisplayable()) {
            showPanel();
        }
        // Leaves most of the event thread's time to painting, however fast a script prints.
        flushTimer.setInitialDelay(FLUSH_DELAY_MILLIS + (int) ((System.nanoTime() - startNanos) / 250_000));
    }

    /** Returns the last {@link #MAX_LINES} lines of {@code text}. */
    private static String truncateLines(StringBuilder text) {
        int offset = text.length();
        for (int count = 0; count <= MAX_LINES && offset >= 0; count++) {
            offset = text.lastIndexOf("\n", offset - 1);
        }
        return text.substring(offset + 1);
    }
}
