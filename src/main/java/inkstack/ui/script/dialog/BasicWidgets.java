package inkstack.ui.script.dialog;

import com.formdev.flatlaf.FlatClientProperties;
import inkstack.color.Argb;
import inkstack.script.lua.LuaTable;
import inkstack.ui.palette.ColorFields;
import inkstack.ui.widgets.Widgets;
import java.awt.GridLayout;
import java.awt.event.ItemEvent;
import java.awt.event.KeyEvent;
import java.util.Map;
import javax.swing.AbstractButton;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JSlider;
import javax.swing.JTextField;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/** The widgets that wrap one Swing control. */
final class BasicWidgets {
    private BasicWidgets() {}

    /** A push button, check box, radio button or menu item. */
    static final class ButtonWidget extends ScriptWidget {
        private final AbstractButton button;

        ButtonWidget(ScriptContext context, int id, AbstractButton button) {
            super(context, id);
            this.button = button;
            button.addActionListener(
                    _ -> postEvent("click", Map.of("value", button.isSelected()), ScriptEvent.Kind.ACTION));
        }

        @Override
        AbstractButton getComponent() {
            return button;
        }

        @Override
        void applyProperties(LuaTable properties) {
            if (properties.has("text")) {
                button.setText(properties.getString("text"));
                String mnemonic = properties.getString("mnemonic", "");
                button.setMnemonic(
                        mnemonic.isEmpty() ? 0 : KeyEvent.getExtendedKeyCodeForChar(mnemonic.codePointAt(0)));
            }
            if (properties.has("selected")) {
                button.setSelected(properties.getBoolean("selected"));
            }
        }
    }

    /** Static text, which may have several lines. */
    static final class LabelWidget extends ScriptWidget {
        private final JPanel panel = new JPanel(new GridLayout(0, 1));

        LabelWidget(ScriptContext context, int id) {
            super(context, id);
        }

        @Override
        JComponent getComponent() {
            return panel;
        }

        @Override
        void applyProperties(LuaTable properties) {
            if (properties.has("text")) {
                panel.removeAll();
                properties.getString("text").lines().forEach(line -> panel.add(new JLabel(line)));
                setEnabled(panel.isEnabled());
            }
        }
    }

    /** A horizontal line, after an optional heading. */
    static final class SeparatorWidget extends ScriptWidget {
        private final JPanel panel = new JPanel(new MigLayout("insets 4 0 2 0, gap 8, hidemode 3, fillx"));
        private final JLabel heading = Widgets.createMutedLabel("");

        SeparatorWidget(ScriptContext context, int id) {
            super(context, id);
            heading.setVisible(false);
            panel.add(heading);
            panel.add(new JSeparator(), "growx, pushx, wmin 16");
        }

        @Override
        JComponent getComponent() {
            return panel;
        }

        @Override
        void applyProperties(LuaTable properties) {
            heading.setText(properties.getString("text", heading.getText()));
            heading.setVisible(!heading.getText().isEmpty());
        }
    }

    /** A text or number field. Lua converts the text of a number. */
    static final class EntryWidget extends ScriptWidget {
        private final JTextField field;

        EntryWidget(ScriptContext context, int id, int columnCount) {
            super(context, id);
            field = new JTextField(columnCount);
            field.putClientProperty(
                    FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY,
                    FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY_ALWAYS);
            Widgets.addTextListener(field, () -> postChange(field.getText()));
        }

        @Override
        JComponent getComponent() {
            return field;
        }

        @Override
        void applyProperties(LuaTable properties) {
            if (properties.has("text") && !properties.getString("text").equals(field.getText())) {
                field.setText(properties.getString("text"));
            }
        }
    }

    /** A slider beside its value. */
    static final class SliderWidget extends ScriptWidget {
        private final JPanel panel = new JPanel(new MigLayout("insets 0, gap 4, fillx", "[grow, fill][]"));
        private final JSlider slider = new JSlider();
        private final JLabel valueLabel = new JLabel("", SwingConstants.TRAILING);
        private int reportedValue;

        SliderWidget(ScriptContext context, int id) {
            super(context, id);
            panel.add(slider, "w 80:150:");
            panel.add(valueLabel, "wmin 28");
            slider.addChangeListener(_ -> {
                valueLabel.setText(String.valueOf(slider.getValue()));
                if (reportedValue != slider.getValue()) {
                    reportedValue = slider.getValue();
                    postChange(reportedValue);
                }
                if (!slider.getValueIsAdjusting()) {
                    postEvent("release", Map.of(), ScriptEvent.Kind.ACTION);
                }
            });
        }

        @Override
        JComponent getComponent() {
            return panel;
        }

        @Override
        void applyProperties(LuaTable properties) {
            slider.getModel()
                    .setRangeProperties(
                            properties.getInt("value", slider.getValue()),
                            0,
                            properties.getInt("min", slider.getMinimum()),
                            properties.getInt("max", slider.getMaximum()),
                            slider.getValueIsAdjusting());
            reportedValue = slider.getValue();
            valueLabel.setText(String.valueOf(reportedValue));
        }
    }

    /** A drop-down list. */
    static final class ComboBoxWidget extends ScriptWidget {
        private final JComboBox<String> comboBox = new JComboBox<>();

        ComboBoxWidget(ScriptContext context, int id) {
            super(context, id);
            comboBox.setMaximumRowCount(20);
            comboBox.addItemListener(event -> {
                if (event.getStateChange() == ItemEvent.SELECTED) {
                    postChange(event.getItem());
                }
            });
        }

        @Override
        JComponent getComponent() {
            return comboBox;
        }

        @Override
        void applyProperties(LuaTable properties) {
            if (properties.has("options")) {
                comboBox.setModel(new DefaultComboBoxModel<>(
                        properties.getList("options", LuaTable::getString).toArray(String[]::new)));
            }
            if (properties.has("option")) {
                comboBox.setSelectedItem(properties.getString("option"));
            }
        }
    }

    /** A swatch that opens the color editor, beside the color's hexadecimal value. */
    static final class ColorWidget extends ScriptWidget {
        private final JPanel panel = new JPanel(new MigLayout("insets 0, gap 6"));
        private final JLabel hexLabel = Widgets.createMutedLabel("");
        private int color;

        ColorWidget(ScriptContext context, int id) {
            super(context, id);
            panel.add(ColorFields.createColorButton(
                    "Color",
                    56,
                    () -> color,
                    newColor -> {
                        setColor(newColor);
                        postChange(newColor);
                    },
                    () -> {}));
            panel.add(hexLabel, "wmin 68");
        }

        private void setColor(int newColor) {
            color = newColor;
            hexLabel.setText("#" + Argb.toHex(color));
            panel.repaint();
        }

        @Override
        JComponent getComponent() {
            return panel;
        }

        @Override
        void applyProperties(LuaTable properties) {
            if (properties.has("color")) {
                setColor(properties.getBits("color"));
            }
        }
    }
}
