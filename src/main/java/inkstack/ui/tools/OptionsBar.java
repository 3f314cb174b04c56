package inkstack.ui.tools;

import com.formdev.flatlaf.FlatClientProperties;
import inkstack.color.DitherOptions;
import inkstack.editor.ObservableProperty;
import inkstack.editor.tools.ToolDescriptor;
import inkstack.editor.tools.ToolDescriptor.Trait;
import inkstack.editor.tools.ToolManager;
import inkstack.editor.tools.ToolOptions;
import inkstack.operation.canvas.InkKind;
import inkstack.paint.Brush;
import inkstack.paint.FloodFill;
import inkstack.paint.Ink;
import inkstack.ui.widgets.Widgets;
import inkstack.util.Keyed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;

/**
 * The options of the selected tool, in groups that are shown only for the tools that use them. Each group is built on
 * first use.
 */
public final class OptionsBar {
    private final ToolManager toolManager;
    private final ToolOptions options;
    private final List<OptionGroup> groups = new ArrayList<>();

    /** Controls that are visible for the tools that {@code appliesTo} accepts. */
    private record OptionGroup(Predicate<ToolDescriptor> appliesTo, Supplier<List<JComponent>> controlsFactory) {}

    OptionsBar(ToolManager toolManager) {
        this.toolManager = toolManager;
        options = toolManager.getOptions();
        addBrushGroups();
        addStrokeGroups();
        addFillGroups();
        addSelectionGroups();
        addGroup(Trait.INK, this::createInkControls);
        addGroup(Trait.INK, () -> createOpacityControls("Brush opacity", options.opacity));
        addGroup(Trait.ERASER, () -> createOpacityControls("Eraser opacity", options.eraserOpacity));
        addGroup(
                Trait.SYMMETRY,
                () -> List.of(
                        Widgets.createMutedLabel("Symmetry"),
                        createCommandButton("symmetry.left-right"),
                        createCommandButton("symmetry.top-bottom")));
    }

    public void addGroup(Predicate<ToolDescriptor> appliesTo, Supplier<List<JComponent>> controlsFactory) {
        groups.add(new OptionGroup(appliesTo, controlsFactory));
    }

    JComponent buildComponent() {
        JPanel bar = new JPanel(new MigLayout("insets 0 10 0 10, nogrid, aligny center", "", "[36!, center]"));
        JLabel nameLabel = new JLabel();
        nameLabel.putClientProperty(FlatClientProperties.STYLE, "font: bold");
        bar.add(nameLabel, "wmin 68");
        Map<OptionGroup, JPanel> groupPanels = new HashMap<>();
        toolManager.getSelectedTool().bind(tool -> {
            nameLabel.setText(tool.label());
            int componentIndex = 1;
            for (OptionGroup group : groups) {
                boolean visible = group.appliesTo().test(tool);
                if (visible && !groupPanels.containsKey(group)) {
                    JPanel row = createRow(group.controlsFactory().get());
                    groupPanels.put(group, row);
                    bar.add(row, "gapleft 18, hidemode 3", componentIndex);
                }
                JPanel row = groupPanels.get(group);
                if (row != null) {
                    row.setVisible(visible);
                    componentIndex++;
                }
            }
        });
        return bar;
    }

    private void addBrushGroups() {
        addGroup(Trait.BRUSH, this::createBrushControls);
        addGroup(
                Trait.EFFECT,
                () -> List.of(
                        Widgets.createMutedLabel("Size"),
                        Widgets.createSpinner("Effect size", options.effectSize, 1, Brush.MAX_SIZE),
                        createBrushShapeButtons()));
        addGroup(
                Trait.ERASER,
                () -> List.of(
                        Widgets.createMutedLabel("Size"),
                        Widgets.createSpinner("Eraser size", options.eraserSize, 1, Brush.MAX_SIZE),
                        createBrushShapeButtons()));
    }

    private List<JComponent> createOpacityControls(String name, ObservableProperty<Integer> opacity) {
        return List.of(
                Widgets.createMutedLabel("Opacity"),
                withToolTip(
                        Widgets.createSpinner(name, opacity, 0, Ink.MAX_OPACITY),
                        "In percent. Each pixel takes the palette color nearest to the blend."));
    }

    private List<JComponent> createBrushControls() {
        JPanel standardRow = createRow(List.of(
                Widgets.createMutedLabel("Size"),
                Widgets.createSpinner("Brush size", options.brushSize, 1, Brush.MAX_SIZE),
                createBrushShapeButtons()));
        JPanel customRow = createRow(List.of(
                Widgets.createMutedLabel("Custom brush"),
                createCommandButton("brush.discard"),
                Widgets.createCheckBox("Keep colors", options.brushKeepsColors)));
        options.customBrush.bind(brush -> {
            standardRow.setVisible(brush.isEmpty());
            customRow.setVisible(brush.isPresent());
        });
        return List.of(standardRow, customRow);
    }

    private void addStrokeGroups() {
        addGroup(Trait.FREEHAND, () -> List.of(Widgets.createCheckBox("Pixel-perfect", options.pixelPerfect)));
        addGroup(
                Trait.FREEHAND,
                () -> List.of(
                        Widgets.createMutedLabel("Stabilizer"),
                        withToolTip(
                                Widgets.createSpinner("Stabilizer", options.stabilizer, 0, ToolOptions.MAX_STABILIZER),
                                "How far the brush trails the pointer, in screen pixels")));
        addGroup(
                Trait.SPRAY,
                () -> List.of(
                        Widgets.createMutedLabel("Width"),
                        Widgets.createSpinner("Spray width", options.sprayWidth, 1, ToolOptions.MAX_SPRAY)));
        addGroup(
                Trait.SPRAY,
                () -> List.of(
                        Widgets.createMutedLabel("Speed"),
                        Widgets.createSpinner("Spray flow", options.sprayFlow, 1, ToolOptions.MAX_SPRAY)));
        addGroup(Trait.FILLED, () -> List.of(Widgets.createCheckBox("Filled", options.filled)));
        addGroup(Trait.TEXT, () -> TextToolControls.createControls(toolManager));
        addGroup(Trait.SAMPLES, () -> List.of(Widgets.createCheckBox("All layers", options.samplesAllLayers)));
    }

    private void addFillGroups() {
        addGroup(Trait.FLOOD, this::createToleranceControls);
        addGroup(
                Trait.GRADIENT,
                () -> List.of(
                        Widgets.createComboBox(
                                "Gradient shape",
                                options.radial,
                                List.of(false, true),
                                radial -> radial ? "Radial" : "Linear"),
                        Widgets.createComboBox(
                                "Gradient colors",
                                options.usesFullRamp,
                                List.of(false, true),
                                useEntireRamp -> useEntireRamp ? "Whole ramp" : "Foreground to background")));
        addGroup(
                Trait.GRADIENT,
                () -> List.of(
                        Widgets.createMutedLabel("Dither"),
                        Widgets.createComboBox(
                                "Gradient dither",
                                options.dither,
                                List.of(
                                        DitherOptions.NONE,
                                        DitherOptions.BAYER2,
                                        DitherOptions.BAYER4,
                                        DitherOptions.BAYER8,
                                        DitherOptions.BLUE_NOISE),
                                DitherOptions::getLabel)));
        addGroup(
                Trait.FLOOD,
                () -> List.of(
                        Widgets.createComboBox(
                                "Connectivity",
                                options.connectivity,
                                List.of(FloodFill.Connectivity.values()),
                                connectivity -> switch (connectivity) {
                                    case FOUR -> "Contiguous, 4-connected";
                                    case EIGHT -> "Contiguous, 8-connected";
                                    case GLOBAL -> "Non-contiguous";
                                }),
                        Widgets.createCheckBox("All layers", options.floodsAllLayers)));
    }

    private List<JComponent> createToleranceControls() {
        return List.of(
                Widgets.createMutedLabel("Tolerance"),
                withToolTip(
                        Widgets.createSpinner("Tolerance", options.tolerance, 0, 255),
                        "0 matches only the clicked color, and 255 every color"));
    }

    private void addSelectionGroups() {
        addGroup(Trait.SELECTS, () -> List.of(createEnumButtons(options.selectionMode, "select-")));
        addGroup(
                Trait.MOVES,
                () -> List.of(withToolTip(
                        Widgets.createCheckBox("Auto-select layer", options.autoSelectsLayer),
                        "Move the layer under the pointer")));
        addGroup(
                tool -> tool.hasTrait(Trait.SELECTS) || tool.hasTrait(Trait.MOVES),
                () -> List.of(
                        createCommandButton("edit.flip-horizontal"),
                        createCommandButton("edit.flip-vertical"),
                        createCommandButton("edit.rotate-left"),
                        createCommandButton("edit.rotate-right")));
    }

    private List<JComponent> createInkControls() {
        JComponent patternPicker = PatternPicker.of(options.pattern);
        JLabel hintLabel = Widgets.createMutedLabel("");
        options.ink.bind(ink -> {
            patternPicker.setVisible(ink == InkKind.PATTERN);
            hintLabel.setText(
                    switch (ink) {
                        case SHADING -> "left lightens, right darkens";
                        case REPLACE -> "over the other color only";
                        default -> "";
                    });
            hintLabel.setVisible(!hintLabel.getText().isEmpty());
        });
        return List.of(
                Widgets.createMutedLabel("Ink"), Widgets.createComboBox("Ink", options.ink), patternPicker, hintLabel);
    }

    private JComponent createBrushShapeButtons() {
        return createEnumButtons(options.brushShape, "tip-");
    }

    private static <E extends Enum<E> & Keyed> JComponent createEnumButtons(
            ObservableProperty<E> value, String iconPrefix) {
        JPanel buttons = new JPanel(new MigLayout("insets 0, gap 1"));
        for (E option : value.get().getDeclaringClass().getEnumConstants()) {
            ObservableProperty<Boolean> selected =
                    new ObservableProperty<>(value.get().equals(option));
            JToggleButton button =
                    Widgets.createIconToggle(iconPrefix + option.getKey(), Widgets.formatEnumLabel(option), selected);
            value.onChange(() -> selected.set(value.get().equals(option)));
            selected.onChange(() -> {
                if (selected.get()) {
                    value.set(option);
                } else {
                    selected.set(value.get().equals(option));
                }
            });
            buttons.add(button);
        }
        return buttons;
    }

    private void addGroup(Trait trait, Supplier<List<JComponent>> controlsFactory) {
        addGroup(tool -> tool.hasTrait(trait), controlsFactory);
    }

    private JComponent createCommandButton(String commandId) {
        return Widgets.createCommandButton(toolManager.getEditor(), commandId);
    }

    private static JComponent withToolTip(JComponent control, String text) {
        control.setToolTipText(text);
        return control;
    }

    private static JPanel createRow(List<JComponent> controls) {
        JPanel row = new JPanel(new MigLayout("insets 0, gap 5, hidemode 3, nogrid", "", "[center]"));
        controls.forEach(row::add);
        return row;
    }
}
