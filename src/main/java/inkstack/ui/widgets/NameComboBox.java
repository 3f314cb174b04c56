package inkstack.ui.widgets;

import inkstack.editor.ObservableProperty;
import java.util.List;
import java.util.function.IntConsumer;
import javax.swing.JComboBox;
import javax.swing.JComponent;

/** A combo box of names whose items are replaced by its owner through {@link #setItems}. */
public final class NameComboBox {
    private final JComboBox<String> comboBox;
    private List<String> items = List.of();
    private boolean synchronizing;

    /** Creates the combo box. {@code onSelect} receives the index of each item that the user selects. */
    public NameComboBox(String name, IntConsumer onSelect) {
        comboBox = Widgets.createComboBox(name, new ObservableProperty<>(""), List.of(), text -> text);
        comboBox.addActionListener(_ -> {
            if (!synchronizing) {
                onSelect.accept(comboBox.getSelectedIndex());
            }
        });
    }

    public JComponent getComponent() {
        return comboBox;
    }

    public void setItems(List<String> names, int selectedIndex) {
        synchronizing = true;
        if (!names.equals(items)) {
            items = names;
            comboBox.removeAllItems();
            names.forEach(comboBox::addItem);
        }
        comboBox.setSelectedIndex(selectedIndex < names.size() ? selectedIndex : 0);
        synchronizing = false;
    }
}
