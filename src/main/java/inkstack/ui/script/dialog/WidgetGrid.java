package inkstack.ui.script.dialog;

import com.formdev.flatlaf.util.UIScale;
import inkstack.script.lua.LuaTable;
import java.awt.Component;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** Rows of widgets, each after an optional label. A row is hidden while all of its widgets are. */
final class WidgetGrid {
    /** Without a label, a row of one of these kinds also takes the label column. */
    private static final Set<String> WIDE_KINDS = Set.of("button", "label", "separator", "canvas", "tabs", "shades");

    private final JPanel panel = new JPanel(new GridBagLayout());
    private final List<Row> rows = new ArrayList<>();

    /** A label and the widgets beside it. */
    record Row(JLabel label, JPanel content) {}

    WidgetGrid() {
        GridBagConstraints filler = new GridBagConstraints();
        filler.gridy = 500;
        filler.weighty = 1e-6;
        panel.add(Box.createGlue(), filler);
    }

    JPanel getPanel() {
        return panel;
    }

    /** Adds {@code component} to the last row if the property {@code joinsRow} is true, and else to a new one. */
    Row addComponent(JComponent component, String kind, LuaTable properties) {
        if (rows.isEmpty() || !properties.getBoolean("joinsRow")) {
            addRow(!properties.has("label") && WIDE_KINDS.contains(kind));
        }
        Row row = rows.getLast();
        List<String> constraints = new ArrayList<>(List.of(kind.equals("canvas") ? "aligny top" : "aligny center"));
        if (properties.getBoolean("hexpand")) {
            constraints.add("growx, pushx");
        }
        if (properties.getBoolean("vexpand")) {
            constraints.add("growy, pushy");
        }
        row.content().add(component, String.join(", ", constraints));
        applyExpansion(row, properties);
        return row;
    }

    private void applyExpansion(Row row, LuaTable properties) {
        if (properties.getBoolean("vexpand") && panel.getLayout() instanceof GridBagLayout layout) {
            GridBagConstraints constraints = layout.getConstraints(row.content());
            constraints.weighty = 1;
            layout.setConstraints(row.content(), constraints);
        }
    }

    private void addRow(boolean isWide) {
        Row row = new Row(new JLabel(), new JPanel(new MigLayout("insets 0, gap 6, hidemode 3")));
        GridBagConstraints constraints = new GridBagConstraints();
        constraints.gridy = rows.size();
        constraints.gridx = 0;
        constraints.anchor = GridBagConstraints.LINE_START;
        if (!isWide) {
            constraints.insets = UIScale.scale(new Insets(3, 0, 3, 10));
            panel.add(row.label(), constraints);
            constraints.gridx = 1;
        }
        constraints.gridwidth = isWide ? 2 : 1;
        constraints.weightx = 1;
        constraints.fill = GridBagConstraints.BOTH;
        constraints.insets = UIScale.scale(new Insets(3, 0, 3, 0));
        panel.add(row.content(), constraints);
        rows.add(row);
    }

    void synchronizeRows() {
        for (Row row : rows) {
            Component[] components = row.content().getComponents();
            boolean isVisible = Arrays.stream(components).anyMatch(Component::isVisible);
            row.content().setVisible(isVisible);
            row.label().setVisible(isVisible && !row.label().getText().isEmpty());
            row.label().setEnabled(Arrays.stream(components).anyMatch(Component::isEnabled));
        }
    }
}
