package inkstack.ui.tools;

import com.formdev.flatlaf.FlatClientProperties;
import inkstack.editor.EditTransaction;
import inkstack.editor.ObservableProperty;
import inkstack.editor.tools.ToolManager;
import inkstack.editor.tools.ToolOptions;
import inkstack.paint.SystemFont;
import inkstack.ui.widgets.Widgets;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.ScrollPaneConstants;

/** The text tool's text, font and size controls. A click on the canvas focuses the text field. */
final class TextToolControls {
    private TextToolControls() {}

    static List<JComponent> createControls(ToolManager toolManager) {
        ToolOptions options = toolManager.getOptions();
        JTextArea field = Widgets.bindText(Widgets.withName(new JTextArea(2, 18), "Text"), options.text);
        field.putClientProperty(FlatClientProperties.STYLE, "font: -2; margin: 0,4,0,4");
        field.setToolTipText("Shift+Enter adds a line");
        JScrollPane scrollPane = new JScrollPane(
                field, ScrollPaneConstants.VERTICAL_SCROLLBAR_NEVER, ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        toolManager.getPendingTransaction().onChange(() -> {
            if (toolManager.getPendingTransaction().get().isPresent() && field.isShowing()) {
                field.requestFocusInWindow();
                field.selectAll();
            }
        });
        field.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (event.getKeyCode() == KeyEvent.VK_ENTER) {
                    event.consume();
                    if (event.isShiftDown()) {
                        field.replaceSelection("\n");
                    } else {
                        toolManager.getPendingTransaction().get().ifPresent(EditTransaction::commit);
                    }
                }
                if (event.getKeyCode() == KeyEvent.VK_ESCAPE) {
                    toolManager.getPendingTransaction().get().ifPresent(EditTransaction::cancel);
                }
            }
        });
        JLabel sizeLabel = Widgets.createMutedLabel("");
        JSpinner sizeSpinner = Widgets.createSpinner("Text size", options.textSize, 1, ToolOptions.MAX_TEXT_SIZE);
        JSpinner scaleSpinner = Widgets.createSpinner("Text scale", options.textScale, 1, ToolOptions.MAX_TEXT_SCALE);
        options.font.bind(family -> {
            sizeLabel.setText(family.isEmpty() ? "Scale" : "Size");
            scaleSpinner.setVisible(family.isEmpty());
            sizeSpinner.setVisible(!family.isEmpty());
        });
        return List.of(
                scrollPane,
                createFontComboBox(options.font),
                sizeLabel,
                sizeSpinner,
                scaleSpinner,
                Widgets.createComboBox("Text alignment", options.textAlignment),
                Widgets.createMutedLabel("Leading"),
                Widgets.createSpinner(
                        "Line spacing",
                        options.lineSpacing,
                        -ToolOptions.MAX_LINE_SPACING,
                        ToolOptions.MAX_LINE_SPACING));
    }

    private static JComponent createFontComboBox(ObservableProperty<String> font) {
        List<String> families = Stream.concat(Stream.of("", font.get()), SystemFont.getFamilyNames().stream())
                .distinct()
                .toList();
        JComboBox<String> comboBox =
                Widgets.createComboBox("Font", font, families, family -> family.isEmpty() ? "Inkstack Pixel" : family);
        comboBox.setPrototypeDisplayValue("A long font name");
        return comboBox;
    }
}
