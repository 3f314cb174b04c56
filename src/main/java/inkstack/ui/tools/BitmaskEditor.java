package inkstack.ui.tools;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.ObservableProperty;
import inkstack.ui.widgets.Widgets;
import java.awt.Dimension;
import java.awt.GridLayout;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;

/** A square grid of toggle buttons, one for each bit of an integer, in row-major order. */
final class BitmaskEditor {
    private BitmaskEditor() {}

    /** Creates a grid of {@code size} by {@code size} buttons. Only the bits set in {@code editableMask} are shown. */
    static JComponent of(String name, ObservableProperty<Integer> bits, int size, int editableMask) {
        JPanel grid = new JPanel(new GridLayout(size, size, 2, 2));
        for (int i = 0; i < size * size; i++) {
            int bit = 1 << i;
            JToggleButton cell =
                    Widgets.withName(new JToggleButton(), name + " " + (i % size + 1) + ", " + (i / size + 1));
            cell.putClientProperty(
                    FlatClientProperties.STYLE,
                    "arc: 3; focusWidth: 0; selectedBackground: $Component.accentColor; minimumWidth: 0; minimumHeight: 0");
            cell.setPreferredSize(UIScale.scale(new Dimension(20, 20)));
            cell.setRequestFocusEnabled(false);
            cell.setVisible((editableMask & bit) != 0);
            bits.bind(value -> cell.setSelected((value & bit) != 0));
            cell.addActionListener(_ -> bits.update(value -> value ^ bit));
            grid.add(cell);
        }
        JPanel container = new JPanel(new MigLayout("insets 0"));
        container.add(grid);
        return container;
    }
}
