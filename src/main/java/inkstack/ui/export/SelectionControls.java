package inkstack.ui.export;

import com.formdev.flatlaf.util.UIScale;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.editor.ObservableProperty;
import inkstack.export.FrameRange;
import inkstack.ui.widgets.Widgets;
import inkstack.util.TextFormatting;
import java.awt.Dimension;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/** The export dialog's controls for the frame range and the ignored layers. */
final class SelectionControls {
    private static final int MAX_MENU_HEIGHT = 320;

    private SelectionControls() {}

    /**
     * Returns spinners for the first and the last frame, counted from 1 as in the timeline. Each pushes the other, so
     * that the range is never reversed.
     *
     * @param rangeText the text of a {@link FrameRange}; empty for all {@code frameCount} frames
     */
    static JComponent createFrameRangeControl(ObservableProperty<String> rangeText, int frameCount) {
        int[] ends = TextFormatting.parseIntegers(rangeText.get(), 2).orElse(new int[] {0, frameCount - 1});
        ObservableProperty<Integer> firstNumber =
                new ObservableProperty<>(Math.clamp(ends[0] + 1L, 1, SpriteLimits.MAX_FRAMES));
        ObservableProperty<Integer> lastNumber =
                new ObservableProperty<>(Math.clamp(ends[1] + 1L, firstNumber.get(), SpriteLimits.MAX_FRAMES));
        Runnable storeRange = () -> rangeText.set(
                firstNumber.get() == 1 && lastNumber.get() >= frameCount
                        ? ""
                        : new FrameRange(firstNumber.get() - 1, lastNumber.get() - 1).toString());
        firstNumber.onChange(() -> {
            lastNumber.update(number -> Math.max(number, firstNumber.get()));
            storeRange.run();
        });
        lastNumber.onChange(() -> {
            firstNumber.update(number -> Math.min(number, lastNumber.get()));
            storeRange.run();
        });
        int maxNumber = Math.max(frameCount, lastNumber.get());
        JPanel panel = new JPanel(new MigLayout("insets 0, gap 6"));
        panel.add(Widgets.createSpinner("First frame", firstNumber, 1, maxNumber), "w 80::");
        panel.add(new JLabel("to"));
        panel.add(Widgets.createSpinner("Last frame", lastNumber, 1, maxNumber), "w 80::");
        return panel;
    }

    /** Returns a button that shows {@code names}, and opens a menu with a check box for each layer. */
    static JComponent createIgnoredLayersButton(
            ObservableProperty<List<String>> names, Supplier<List<Sprite>> sprites) {
        JButton button = Widgets.withName(new JButton(), "Ignored layers");
        button.setHorizontalAlignment(SwingConstants.LEADING);
        Runnable updateText =
                () -> button.setText(names.get().isEmpty() ? "No layers…" : String.join(", ", names.get()));
        names.onChange(updateText);
        updateText.run();
        button.addActionListener(_ -> createLayerMenu(names, sprites.get()).show(button, 0, button.getHeight()));
        return button;
    }

    private static JPopupMenu createLayerMenu(ObservableProperty<List<String>> names, List<Sprite> sprites) {
        JPanel checkBoxes = new JPanel(new MigLayout("insets 4 8 4 24, wrap 1, gapy 2"));
        checkBoxes.setOpaque(false);
        Stream.concat(
                        sprites.stream()
                                .flatMap(sprite -> sprite.getAllLayers().reversed().stream())
                                .map(Layer::name),
                        names.get().stream())
                .distinct()
                .forEach(name -> {
                    ObservableProperty<Boolean> isIgnored =
                            new ObservableProperty<>(names.get().contains(name));
                    isIgnored.onChange(() -> names.update(current -> isIgnored.get()
                            ? Stream.concat(current.stream(), Stream.of(name)).toList()
                            : current.stream()
                                    .filter(other -> !other.equals(name))
                                    .toList()));
                    checkBoxes.add(Widgets.createCheckBox(name, isIgnored));
                });
        JScrollPane scrollPane = Widgets.createScrollPane(checkBoxes);
        Dimension size = checkBoxes.getPreferredSize();
        scrollPane.setPreferredSize(new Dimension(size.width, Math.min(size.height, UIScale.scale(MAX_MENU_HEIGHT))));
        JPopupMenu menu = new JPopupMenu();
        menu.add(scrollPane);
        return menu;
    }
}
