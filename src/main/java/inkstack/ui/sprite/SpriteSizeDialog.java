package inkstack.ui.sprite;

import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.editor.ObservableProperty;
import inkstack.raster.Rect;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.Widgets;
import java.awt.Component;
import java.util.Optional;
import javax.swing.JLabel;

/** Prompts for the size to which the sprite is scaled, in pixels or as a percentage. */
final class SpriteSizeDialog {
    private final Sprite sprite;
    private final ObservableProperty<Integer> width;
    private final ObservableProperty<Integer> height;
    private final ObservableProperty<Integer> scalePercent = new ObservableProperty<>(100);
    private final ObservableProperty<Boolean> lockRatio = new ObservableProperty<>(true);
    private boolean synchronizing;

    private SpriteSizeDialog(Sprite sprite) {
        this.sprite = sprite;
        width = new ObservableProperty<>(sprite.width());
        height = new ObservableProperty<>(sprite.height());
        width.onChange(() -> synchronizeFields(width, sprite.width()));
        height.onChange(() -> synchronizeFields(height, sprite.height()));
        scalePercent.onChange(() -> synchronizeFields(scalePercent, 100));
    }

    static Optional<Rect> showDialog(Component owner, Sprite sprite) {
        SpriteSizeDialog dialog = new SpriteSizeDialog(sprite);
        FormBuilder form = new FormBuilder()
                .addSizeRow("Size", dialog.width, dialog.height)
                .addRow("Scale", Widgets.createSpinner("Percent", dialog.scalePercent, 1, 6400), new JLabel("%"))
                .addWideRow(Widgets.createCheckBox("Lock ratio", dialog.lockRatio));
        return form.showDialog(owner, "Sprite Size", "Scale")
                ? Optional.of(Rect.ofSize(dialog.width.get(), dialog.height.get()))
                : Optional.empty();
    }

    private void synchronizeFields(ObservableProperty<Integer> editedProperty, int originalValue) {
        if (synchronizing || (!lockRatio.get() && !editedProperty.equals(scalePercent))) {
            return;
        }
        synchronizing = true;
        double factor = (double) editedProperty.get() / originalValue;
        width.set(scaleLength(sprite.width(), factor));
        height.set(scaleLength(sprite.height(), factor));
        scalePercent.set(scaleLength(100, factor));
        synchronizing = false;
    }

    private static int scaleLength(int length, double factor) {
        return Math.clamp(Math.round(length * factor), 1, SpriteLimits.MAX_DIMENSION);
    }
}
