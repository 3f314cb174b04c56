package inkstack.ui.widgets;

import com.formdev.flatlaf.FlatClientProperties;
import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.editor.ObservableProperty;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.DefaultListCellRenderer;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JPopupMenu;
import javax.swing.JToggleButton;

/** Factories for selection controls other than a plain combo box. */
public final class ChoiceWidgets {
    private ChoiceWidgets() {}

    /** Creates a small flat toggle button that is selected while {@code property} equals {@code value}. */
    public static <T> JToggleButton createTabButton(String label, ObservableProperty<T> property, T value) {
        JToggleButton button = Widgets.withName(new JToggleButton(label), label + " choice");
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        button.putClientProperty(FlatClientProperties.STYLE, "font: -1; toolbar.margin: 2,5,2,5");
        button.setRequestFocusEnabled(false);
        property.bind(currentValue -> button.setSelected(currentValue.equals(value)));
        button.addActionListener(_ -> {
            property.set(value);
            button.setSelected(true);
        });
        return button;
    }

    /** Creates an icon button that shows a popup menu, which {@code menuFactory} builds on each click. */
    public static JButton createMenuButton(String iconName, String name, Supplier<JPopupMenu> menuFactory) {
        JButton button = Widgets.createIconButton(iconName, name, () -> {});
        button.addActionListener(_ -> menuFactory.get().show(button, 0, button.getHeight()));
        return button;
    }

    /** Creates a combo box with an icon beside each option. */
    public static <T> JComboBox<T> createIconComboBox(
            String name,
            ObservableProperty<T> selection,
            List<T> options,
            Function<T, String> labelFunction,
            Function<T, Icon> iconFunction) {
        JComboBox<T> comboBox = Widgets.createComboBox(name, selection, options, labelFunction);
        DefaultListCellRenderer renderer = new DefaultListCellRenderer();
        comboBox.setRenderer((list, option, index, selected, focused) -> {
            renderer.getListCellRendererComponent(list, labelFunction.apply(option), index, selected, focused);
            renderer.setIcon(iconFunction.apply(option));
            return renderer;
        });
        return comboBox;
    }

    /**
     * Creates a combo box of ramps with their colors in {@code palette}. An empty ramp is drawn as the entire palette.
     */
    public static JComboBox<Ramp> createRampComboBox(
            String name, ObservableProperty<Ramp> selection, List<Ramp> ramps, Palette palette) {
        return createIconComboBox(
                name,
                selection,
                ramps,
                Ramp::name,
                ramp -> SwatchPainter.createStripIcon(
                        ramp.indices().isEmpty() ? palette : palette.selectEntries(ramp.indices()), 64));
    }
}
