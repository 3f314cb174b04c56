package inkstack.ui.widgets;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.UserData;
import inkstack.editor.ObservableProperty;
import inkstack.operation.Operation;
import inkstack.operation.UserDataParameters;
import java.awt.Color;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JColorChooser;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The dialog rows for the color and the user data text of a layer, cel, tag or region. */
public final class UserDataFields {
    private static final Palette PRESET_COLORS =
            Palette.of(0xffe5534b, 0xfff0983c, 0xffe8cf4a, 0xff5fbf5a, 0xff4c9be8, 0xffb579dd);
    private static final List<String> PRESET_NAMES = List.of("Red", "Orange", "Yellow", "Green", "Blue", "Purple");
    private static final int SWATCH_SIZE = 16;

    private final UserData original;
    private final ObservableProperty<Integer> color;
    private final ObservableProperty<String> text;

    /** Adds the rows to {@code form}. */
    public UserDataFields(FormBuilder form, UserData original) {
        this.original = original;
        color = new ObservableProperty<>(original.color());
        text = new ObservableProperty<>(toSingleLine(original.text()));
        JPanel colorRow = new JPanel(new MigLayout("insets 0, gap 0"));
        JButton chooseButton = Widgets.createButton("", () -> {
            Color selected = JColorChooser.showDialog(colorRow, "Color", new Color(color.get()), false);
            if (selected != null) {
                color.set(selected.getRGB());
            }
        });
        color.bind(value -> {
            chooseButton.setText(value == Argb.TRANSPARENT ? "None…" : "Other…");
            chooseButton.setIcon(
                    value == Argb.TRANSPARENT ? null : SwatchPainter.createStripIcon(Palette.of(value), SWATCH_SIZE));
        });
        colorRow.add(Widgets.withName(chooseButton, "Color"), "w 100!, gapright 6");
        for (int index = 0; index < PRESET_COLORS.size(); index++) {
            int presetColor = PRESET_COLORS.get(index);
            JButton button = Widgets.createIconButton("close", PRESET_NAMES.get(index), () -> color.set(presetColor));
            button.setIcon(SwatchPainter.createStripIcon(Palette.of(presetColor), SWATCH_SIZE));
            colorRow.add(button);
        }
        colorRow.add(Widgets.createIconButton("close", "No color", () -> color.set(Argb.TRANSPARENT)));
        form.addRow("Color", colorRow).addRow("User data", Widgets.createTextField("User data", text));
    }

    /** Returns {@code operation} with an argument for each field that the user changed. */
    public Operation applyTo(Operation operation) {
        Operation result = color.get() == original.color()
                ? operation
                : operation.with(UserDataParameters.LABEL_COLOR, color.get());
        return text.get().equals(toSingleLine(original.text()))
                ? result
                : result.with(UserDataParameters.TEXT, text.get());
    }

    private static String toSingleLine(String value) {
        return value.replace('\n', ' ');
    }
}
