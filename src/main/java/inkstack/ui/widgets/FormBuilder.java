package inkstack.ui.widgets;

import inkstack.document.SpriteLimits;
import inkstack.editor.ObservableProperty;
import java.awt.Component;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import net.miginfocom.swing.MigLayout;

/** Builds the labeled rows of a dialog. The controls write to properties, which the caller reads afterward. */
public final class FormBuilder {
    private final JPanel panel =
            new JPanel(new MigLayout("insets 0, wrap 2, fillx, hidemode 3, gap 8 6", "[][grow, fill]"));

    /** Adds a labeled row of one or more controls. */
    public FormBuilder addRow(String label, JComponent firstControl, JComponent... otherControls) {
        JLabel caption = new JLabel(label);
        caption.setLabelFor(firstControl);
        panel.add(caption);
        List<JComponent> controls =
                Stream.concat(Stream.of(firstControl), Stream.of(otherControls)).toList();
        boolean compact = controls.stream()
                .noneMatch(component -> getWidthConstraint(component).equals("growx"));
        for (int i = 0; i < controls.size(); i++) {
            panel.add(
                    controls.get(i),
                    getWidthConstraint(controls.get(i))
                            + (i == 0 ? ", split " + controls.size() : "")
                            + (compact && i == otherControls.length ? ", gapright push" : ""));
        }
        return this;
    }

    /** Adds a row of width and height spinners, in pixels. */
    public FormBuilder addSizeRow(String label, ObservableProperty<Integer> width, ObservableProperty<Integer> height) {
        return addRow(
                label,
                Widgets.createSpinner("Width", width, 1, SpriteLimits.MAX_DIMENSION),
                Widgets.createMutedLabel("×"),
                Widgets.createSpinner("Height", height, 1, SpriteLimits.MAX_DIMENSION),
                Widgets.createMutedLabel("pixels"));
    }

    private static String getWidthConstraint(JComponent component) {
        return component instanceof JSpinner ? "growx 0, wmin 80" : component instanceof JLabel ? "growx 0" : "growx";
    }

    /** Adds a component that spans both columns, such as a preview or a paragraph. */
    public FormBuilder addWideRow(JComponent component) {
        panel.add(component, "span, grow, wmin 0");
        return this;
    }

    public JPanel getPanel() {
        return panel;
    }

    /** Shows the form in a modal dialog. Returns true if the user clicked the button labeled {@code confirmLabel}. */
    public boolean showDialog(Component owner, String title, String confirmLabel) {
        return Dialogs.showConfirmDialog(owner, title, panel, confirmLabel);
    }
}
