package inkstack.ui.tools;

import inkstack.editor.tools.PressureOptions;
import inkstack.editor.tools.ToolManager;
import inkstack.paint.Brush;
import inkstack.ui.widgets.ChoiceWidgets;
import inkstack.ui.widgets.Widgets;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** The options bar's button that sets what pen pressure controls. */
final class DynamicsPopup {
    private DynamicsPopup() {}

    static JComponent createButton(ToolManager toolManager) {
        // Built on first use, and retained because its controls listen to the options.
        List<JPopupMenu> cachedPopup = new ArrayList<>();
        return ChoiceWidgets.createMenuButton("dynamics", "Dynamics", () -> {
            if (cachedPopup.isEmpty()) {
                cachedPopup.add(createPopup(toolManager));
            }
            SwingUtilities.updateComponentTreeUI(cachedPopup.getFirst());
            return cachedPopup.getFirst();
        });
    }

    private static JPopupMenu createPopup(ToolManager toolManager) {
        PressureOptions options = toolManager.getPressureOptions();
        JPanel panel = new JPanel(new MigLayout("insets 8 12 8 12, wrap 2, gap 12 6", "[][fill]"));
        panel.setOpaque(false);
        panel.add(
                Widgets.createCheckBox(
                        "Use pen pressure for", toolManager.getEditor().getSettings().penEnabled),
                "span");
        panel.add(Widgets.createCheckBox("Size", options.controlsSize), "gapleft 20");
        panel.add(Widgets.createMutedLabel("from"), "split 3, growx 0");
        panel.add(Widgets.createSpinner("Minimum size", options.minSize, 1, Brush.MAX_SIZE), "growx 0");
        panel.add(Widgets.createMutedLabel("to the brush size"));
        panel.add(Widgets.createCheckBox("Dither density", options.controlsDensity), "gapleft 20, span");
        panel.add(Widgets.createCheckBox("Ramp step", options.controlsRampStep), "gapleft 20");
        panel.add(Widgets.createMutedLabel("from"), "split 4, growx 0");
        panel.add(Widgets.createSpinner("Ramp steps", options.rampSteps, 1, PressureOptions.MAX_RAMP_STEPS), "growx 0");
        panel.add(ChoiceWidgets.createTabButton("lighter", options.lightTouchDarkens, false));
        panel.add(ChoiceWidgets.createTabButton("darker", options.lightTouchDarkens, true));
        panel.add(new JLabel("Minimum pressure"));
        panel.add(Widgets.createSlider("Minimum pressure", options.minThresholdPercent, 0, 100));
        panel.add(new JLabel("Maximum pressure"));
        panel.add(Widgets.createSlider("Maximum pressure", options.maxThresholdPercent, 0, 100));
        JPopupMenu popup = new JPopupMenu();
        popup.add(panel);
        return popup;
    }
}
