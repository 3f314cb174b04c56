package inkstack.ui.widgets;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.ObservableProperty;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.Dimension;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.text.ParseException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFormattedTextField;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import javax.swing.text.JTextComponent;
import net.miginfocom.swing.MigLayout;

/**
 * Modal dialogs with a common layout. Enter activates the first button, Escape dismisses the dialog, and each button
 * between the first and the last has its initial as mnemonic.
 */
public final class Dialogs {
    private static final int MESSAGE_WIDTH = 400;

    private Dialogs() {}

    /** Shows a confirmation dialog. Returns true if the user clicked the button labeled {@code confirmLabel}. */
    public static boolean showConfirmDialog(Component owner, String title, JComponent content, String confirmLabel) {
        return showOptionDialog(owner, title, content, confirmLabel, "Cancel") == 0;
    }

    public static void showMessageDialog(Component owner, String title, String message) {
        showOptionDialog(owner, title, createMessage(message), "OK");
    }

    /** Shows the {@code warnings} of converting {@code fileName}, followed by {@code footer}. Does nothing if there are none. */
    public static void showConversionWarnings(
            Workbench workbench, String fileName, List<String> warnings, String footer) {
        if (!warnings.isEmpty()) {
            String bulletList = warnings.stream().map(warning -> "• " + warning).collect(Collectors.joining("\n"));
            showMessageDialog(
                    workbench.getWindow(),
                    "What Changed",
                    ("In “" + fileName + "”:\n\n" + bulletList + "\n\n" + footer).strip());
        }
    }

    /** Returns the entered text, stripped; empty if it is blank or the dialog was canceled. */
    public static Optional<String> showInputDialog(Component owner, String title, String label, String initialText) {
        ObservableProperty<String> text = new ObservableProperty<>(initialText);
        boolean confirmed = new FormBuilder()
                .addRow(label, Widgets.createTextField(label, text))
                .showDialog(owner, title, "OK");
        return Optional.of(text.get().strip()).filter(input -> confirmed && !input.isEmpty());
    }

    /** Creates a fixed-width component of wrapped text, which scrolls if the text is long. */
    public static JComponent createMessage(String text) {
        JTextArea area = Widgets.createParagraph(text);
        area.putClientProperty(FlatClientProperties.STYLE, null);
        area.setSize(UIScale.scale(MESSAGE_WIDTH), Short.MAX_VALUE);
        JScrollPane pane = Widgets.createScrollPane(area);
        pane.setPreferredSize(new Dimension(
                UIScale.scale(MESSAGE_WIDTH), Math.min(UIScale.scale(360), area.getPreferredSize().height + 2)));
        return pane;
    }

    /**
     * Shows a modal dialog. Returns the index of the clicked button in {@code buttonLabels}, or -1 if the dialog was
     * dismissed.
     */
    public static int showOptionDialog(Component owner, String title, JComponent content, String... buttonLabels) {
        Window parent = owner instanceof Window window ? window : SwingUtilities.getWindowAncestor(owner);
        JDialog dialog = new JDialog(parent, title, Dialog.ModalityType.APPLICATION_MODAL);
        dialog.setName(title);
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        AtomicInteger selectedIndex = new AtomicInteger(-1);
        JPanel contentPane = new JPanel(new MigLayout("insets 16, fill", "[grow, fill]", "[grow, fill]16[]"));
        contentPane.add(content, "wrap, wmin 260");
        for (int i = 0; i < buttonLabels.length; i++) {
            int buttonIndex = i;
            JButton button = Widgets.withName(new JButton(buttonLabels[i]), buttonLabels[i]);
            button.addActionListener(_ -> {
                commitFocusedField(content);
                selectedIndex.set(buttonIndex);
                dialog.dispose();
            });
            String tag = i == 0 ? "ok" : i == buttonLabels.length - 1 ? "cancel" : "no";
            contentPane.add(button, (i == 0 ? "split " + buttonLabels.length + ", " : "") + "growx 0, tag " + tag);
            if (i == 0) {
                dialog.getRootPane().setDefaultButton(button);
            } else if (i < buttonLabels.length - 1) {
                button.setMnemonic(buttonLabels[i].charAt(0));
            }
        }
        dialog.setContentPane(contentPane);
        bindEscape(dialog, dialog::dispose);
        dialog.pack();
        if (!containsTextInput(content)) {
            dialog.getRootPane().getDefaultButton().requestFocusInWindow();
        }
        dialog.setLocationRelativeTo(parent);
        dialog.setVisible(true);
        return selectedIndex.get();
    }

    /** Makes Escape close an open popup or, if there is none, run {@code closeDialog}. */
    public static void bindEscape(JDialog dialog, Runnable closeDialog) {
        dialog.getRootPane()
                .registerKeyboardAction(
                        _ -> {
                            MenuSelectionManager menus = MenuSelectionManager.defaultManager();
                            if (menus.getSelectedPath().length > 0) {
                                menus.clearSelectedPath();
                            } else {
                                closeDialog.run();
                            }
                        },
                        KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
                        JComponent.WHEN_IN_FOCUSED_WINDOW);
    }

    /** Runs {@code action} now or, if a modal dialog is open, once the last one has closed and its caller has resumed. */
    public static void runAfterModalDialogs(Runnable action) {
        Arrays.stream(Window.getWindows())
                .filter(window -> window instanceof JDialog dialog && dialog.isModal() && dialog.isShowing())
                .findFirst()
                .ifPresentOrElse(
                        dialog -> dialog.addWindowListener(new WindowAdapter() {
                            @Override
                            public void windowClosed(WindowEvent event) {
                                dialog.removeWindowListener(this);
                                runAfterModalDialogs(action);
                            }
                        }),
                        action);
    }

    /** Sets the value of {@code field} from its text, or restores the text if it is invalid. */
    public static void commitFormattedText(JFormattedTextField field) {
        try {
            field.commitEdit();
        } catch (ParseException _) {
            field.setValue(field.getValue());
        }
    }

    private static boolean containsTextInput(Component component) {
        if (component instanceof JTextComponent text) {
            return text.isFocusable();
        }
        return component instanceof Container container
                && Arrays.stream(container.getComponents()).anyMatch(Dialogs::containsTextInput);
    }

    /** Commits the text of the focused number field, which Swing otherwise commits only on focus loss. */
    private static void commitFocusedField(Component component) {
        if (component instanceof JFormattedTextField field && field.hasFocus()) {
            commitFormattedText(field);
        } else if (component instanceof Container container) {
            Arrays.stream(container.getComponents()).forEach(Dialogs::commitFocusedField);
        }
    }
}
