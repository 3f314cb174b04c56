package inkstack.ui.tools;

import inkstack.color.BayerMatrix;
import inkstack.editor.ObservableProperty;
import inkstack.ui.widgets.PaintedIcon;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** A button that shows the pattern ink's 4×4 pattern, and opens a popup of presets and a bitmask editor. */
final class PatternPicker {
    private static final int PATTERN_SIZE = 4;
    private static final int ALL_CELLS = 0xffff;
    private static final List<Integer> LINE_PATTERNS = List.of(0x0f0f, 0x5555, 0x1248, 0x8421, 0x111f, 0x4f1f);
    private static final List<Integer> BAYER_LEVELS = List.of(1, 2, 4, 8, 12, 14);

    private PatternPicker() {}

    static JComponent of(ObservableProperty<Integer> pattern) {
        JButton button = createPatternButton("Pattern", pattern::get);
        pattern.onChange(button::repaint);
        JPopupMenu popup = new JPopupMenu();
        button.addActionListener(_ -> {
            if (popup.getComponentCount() == 0) {
                popup.add(createPopupContent(pattern));
            }
            // A closed popup is in no window, so a theme change does not reach it.
            SwingUtilities.updateComponentTreeUI(popup);
            popup.show(button, 0, button.getHeight());
        });
        return button;
    }

    private static JComponent createPopupContent(ObservableProperty<Integer> pattern) {
        JPanel presetsPanel = new JPanel(new MigLayout("insets 0, gap 2, wrap 4"));
        Stream.concat(BAYER_LEVELS.stream().map(PatternPicker::createBayerPattern), LINE_PATTERNS.stream())
                .forEach(preset -> {
                    JButton presetButton =
                            createPatternButton("Pattern " + (presetsPanel.getComponentCount() + 1), () -> preset);
                    presetButton.addActionListener(_ -> pattern.set(preset));
                    presetsPanel.add(presetButton);
                });
        JPanel content = new JPanel(new MigLayout("insets 8, gap 12"));
        content.add(presetsPanel);
        content.add(BitmaskEditor.of("Pattern cell", pattern, PATTERN_SIZE, ALL_CELLS));
        return content;
    }

    private static int createBayerPattern(int level) {
        return IntStream.range(0, PATTERN_SIZE * PATTERN_SIZE)
                .filter(cell -> BayerMatrix.getRank(PATTERN_SIZE, cell % PATTERN_SIZE, cell / PATTERN_SIZE) < level)
                .map(cell -> 1 << cell)
                .sum();
    }

    private static JButton createPatternButton(String name, IntSupplier pattern) {
        JButton button = Widgets.withName(
                new JButton(new PaintedIcon(16, (g, bounds) -> {
                    int dotSize = bounds.width / (2 * PATTERN_SIZE);
                    g.setColor(Theme.getTextColor());
                    for (int y = 0; y < 2 * PATTERN_SIZE; y++) {
                        for (int x = 0; x < 2 * PATTERN_SIZE; x++) {
                            if (((pattern.getAsInt() >> (y % PATTERN_SIZE * PATTERN_SIZE + x % PATTERN_SIZE)) & 1)
                                    != 0) {
                                g.fillRect(bounds.x + x * dotSize, bounds.y + y * dotSize, dotSize, dotSize);
                            }
                        }
                    }
                })),
                name);
        button.setRequestFocusEnabled(false);
        return button;
    }
}
