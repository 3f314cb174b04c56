package inkstack.ui.widgets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.editor.ObservableProperty;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterSchema;
import inkstack.parameter.ParameterValues;
import inkstack.parameter.Size;
import inkstack.parameter.Vector3;
import java.awt.Component;
import java.util.List;
import javax.swing.JCheckBox;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

class ParameterFormTest {
    private static final Parameter<Vector3> POSITION = Parameter.ofVector("position", "Position");
    private static final Parameter<Size> SIZE = Parameter.ofSize("size", "Size", Size.NONE);
    private static final Parameter<Double> ROLL = Parameter.ofAngle("roll", "Roll", 0);
    private static final Parameter<Boolean> SOLID = Parameter.ofBoolean("solid", "Solid", false);

    private final ObservableProperty<ParameterValues> values =
            new ObservableProperty<>(ParameterValues.of(ParameterSchema.of(POSITION, SIZE, ROLL, SOLID)));
    private final ParameterForm<ParameterValues> form = new ParameterForm<>(null, values);

    @Test
    void creatingWidgetsSetsNoValue() {
        GuiActionRunner.execute(() -> {
            ParameterValues initialValues = values.get();
            form.createPanel(initialValues.getSchema().getParameters());
            assertThat(values.get()).isSameAs(initialValues);
            assertThat(((JTextField) form.createWidget(SIZE)).getText()).isEmpty();
        });
    }

    @Test
    void textFieldAppliesValidTextAndReportsInvalidText() {
        GuiActionRunner.execute(() -> {
            JTextField field = (JTextField) form.setAutomatic(POSITION::equals).createWidget(POSITION);
            field.setText("1,2,3");
            assertThat(values.get().get(POSITION)).isEqualTo(new Vector3(1, 2, 3));
            assertThat(field.getText()).isEqualTo("1,2,3");

            field.setCaretPosition(5);
            field.replaceSelection("x");
            assertThat(values.get().get(POSITION)).isEqualTo(new Vector3(1, 2, 3));
            assertThatThrownBy(form::requireValidText).hasMessageStartingWith("invalid Position “1,2,3x”; expected");

            values.update(previous -> previous.with(POSITION, new Vector3(4, 0.5, 6)));
            assertThat(field.getText()).isEqualTo("4, 0.5, 6");

            field.setText("");
            assertThat(values.get().has(POSITION)).isFalse();
        });
    }

    @Test
    void rowIsVisibleOnlyWhileApplicable() {
        GuiActionRunner.execute(() -> {
            Component[] components = form.setApplicable(
                            (parameter, current) -> parameter.equals(SOLID) || current.get(SOLID))
                    .createPanel(List.of(SOLID, ROLL))
                    .getComponents();
            assertThat(components).extracting(Component::isVisible).containsExactly(true, false, false);

            ((JCheckBox) components[0]).doClick(0);
            assertThat(components).allMatch(Component::isVisible);
            ((JSpinner) components[2]).setValue(-22.5);
            assertThat(values.get().get(ROLL)).isEqualTo(-22.5);
        });
    }
}
