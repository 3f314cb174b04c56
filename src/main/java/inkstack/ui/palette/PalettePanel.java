package inkstack.ui.palette;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import inkstack.color.GamutConstraint;
import inkstack.color.PaletteVariant;
import inkstack.color.RampLookup;
import inkstack.document.Sprite;
import inkstack.document.palette.PaletteUsage;
import inkstack.editor.ActiveColor;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.CommandRegistry;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.palette.PaletteEditController;
import inkstack.operation.canvas.PaintColors;
import inkstack.ui.widgets.ChoiceWidgets;
import inkstack.ui.widgets.CommandMenus;
import inkstack.ui.widgets.NameComboBox;
import inkstack.ui.widgets.PaintedPanel;
import inkstack.ui.widgets.SwatchPainter;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import inkstack.util.TextFormatting;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import net.miginfocom.swing.MigLayout;

/** The palette panel: the swatch grid, usage statistics for the hovered entry, and the color editor. */
final class PalettePanel {
    private final PaletteEditController controller;
    private final Editor editor;
    private final ObservableProperty<Integer> hoveredIndex;
    private final JPanel panel =
            new JPanel(new MigLayout("insets 2 6 6 6, gap 0 3, wrap, fill, hidemode 3", "[grow, fill]"));
    private final JLabel caption = Widgets.withName(Widgets.createMutedLabel(" "), "Palette caption");
    private final CoalescingExecutor usageWorker;
    private final ObservableProperty<GamutConstraint> gamutConstraint;

    PalettePanel(
            PaletteEditController controller,
            ObservableProperty<Integer> hoveredIndex,
            ObservableProperty<GamutConstraint> gamutConstraint,
            ObservableProperty<Boolean> editorVisible) {
        this.controller = controller;
        this.hoveredIndex = hoveredIndex;
        this.gamutConstraint = gamutConstraint;
        editor = controller.getEditor();
        usageWorker = editor.createCoalescingExecutor("Counting colors");
        ColorFields colorFields = new ColorFields(
                editor.getPreferences().createEnumProperty("palette.model", ColorEditorMode.SQUARE),
                color -> gamutConstraint.get().snapColor(color),
                controller::previewColor,
                controller::commitColor);
        colorFields.setSecondaryPickListener(
                color -> editor.getBackgroundColor().getMixedColor().set(OptionalInt.of(color)));
        editor.watchValue(controller::getForegroundColor, colorFields::setColor);
        gamutConstraint.onChange(() -> colorFields.setColor(controller.getForegroundColor()));
        editorVisible.bind(colorFields.getComponent()::setVisible);
        caption.putClientProperty(FlatClientProperties.STYLE, "foreground: $Inkstack.mutedText; font: -1");
        panel.add(createToolBar(), "wmin 0");
        panel.add(SharedPaletteCommands.createLinkButton(editor), "wmin 0, h 22!");
        panel.add(createVariantChooser(), "wmin 0, h 22!");
        panel.add(
                new SwatchGrid(controller, hoveredIndex, () -> {
                            editorVisible.set(true);
                            controller.beginEntryEdit();
                            colorFields.focusHexField();
                        })
                        .getComponent(),
                "wmin 0, h 28:28, pushy, growy");
        panel.add(caption, "wmin 0, split 2, growx, pushx");
        panel.add(createEditToggle(colorFields.getComponent()), "growx 0, h 18!, gapleft 4");
        panel.add(colorFields.getComponent(), "wmin 0");
        hoveredIndex.onChange(this::updateCaption);
        gamutConstraint.onChange(this::updateCaption);
        controller.onSelectionChange(this::updateCaption);
        controller.getEditingEntry().onChange(this::updateCaption);
        editor.watchValue(
                () -> List.of(
                        controller.getForeground(),
                        describeMixedColor(),
                        editor.getSprite().palette(),
                        editor.getSprite().colorScheme()),
                _ -> updateCaption());
    }

    JComponent getComponent() {
        return panel;
    }

    private JComponent createToolBar() {
        CommandRegistry commands = editor.getCommands();
        JPanel toolBar = new JPanel(new MigLayout("insets 0, gap 0, fillx", "[]push[]"));
        toolBar.add(createActiveColorIndicator());
        List.of("palette.add", "palette.delete", "ramp.name")
                .forEach(id -> toolBar.add(Widgets.createCommandButton(editor, id)));
        toolBar.add(ChoiceWidgets.createMenuButton(
                "palette-sort",
                "Sort and tidy",
                () -> CommandMenus.createPopupMenu(
                        commands, PaletteCleanupCommands.MENU_COMMAND_IDS.toArray(String[]::new))));
        List.of("palette.browse", "palette.editor").forEach(id -> toolBar.add(Widgets.createCommandButton(editor, id)));
        toolBar.add(ChoiceWidgets.createMenuButton("more", "More palette commands", this::createOverflowMenu));
        return toolBar;
    }

    private JPopupMenu createOverflowMenu() {
        CommandRegistry commands = editor.getCommands();
        JPopupMenu menu = CommandMenus.createPopupMenu(
                commands,
                "palette.replace-entry",
                "palette.blend",
                "palette.transparent",
                "cycle.add",
                "variant.new",
                "",
                "palette.open",
                "palette.save",
                "palette.reduce",
                "");
        JMenu snapMenu = new JMenu(PaletteCommands.SNAP_MENU_LABEL);
        commands.getCommandsIncludingDynamic().stream()
                .filter(command -> command.getId().startsWith("palette.snap"))
                .forEach(command -> snapMenu.add(CommandMenus.createMenuItem(commands, command)));
        menu.add(snapMenu);
        return menu;
    }

    /** Creates the button of the entry-editing mode, which also outlines {@code colorEditor} while it is on. */
    private JComponent createEditToggle(JComponent colorEditor) {
        AbstractButton toggle = Widgets.createCommandButton(editor, "palette.edit-entry");
        toggle.setText("Edit entry");
        controller.getEditingEntry().bind(isEditing -> {
            toggle.setSelected(isEditing);
            toggle.putClientProperty(
                    FlatClientProperties.STYLE,
                    "font: -1; toolbar.margin: 0,5,0,5; toolbar.spacingInsets: 0,0,0,0; toolbar.selectedBackground: $Inkstack.warning; toolbar.selectedForeground: $Panel.background");
            colorEditor.putClientProperty(
                    FlatClientProperties.STYLE, isEditing ? "border: 2,2,2,2,$Inkstack.warning" : "border: 2,2,2,2");
        });
        return toggle;
    }

    private JComponent createActiveColorIndicator() {
        PaintedPanel indicator = new PaintedPanel("Active colors", 40, 24, (g, area) -> {
            Rectangle bounds = getForegroundBounds(area.getSize());
            paintActiveColor(
                    g,
                    editor.getBackgroundColor(),
                    new Rectangle(area.width - bounds.width, area.height - bounds.height, bounds.width, bounds.height));
            paintActiveColor(g, editor.getForegroundColor(), bounds);
        });
        indicator.setToolTipText("Foreground and background colors. Click one to mix it; X switches them.");
        indicator.onPress(event -> {
            ActiveColor color = getForegroundBounds(indicator.getSize()).contains(event.getPoint())
                    ? editor.getForegroundColor()
                    : editor.getBackgroundColor();
            ColorFields.showPopup(
                    indicator,
                    gamutConstraint.get()::snapColor,
                    controller.getArgb(color),
                    argb -> color.getMixedColor().set(OptionalInt.of(argb)),
                    () -> {});
        });
        editor.watchValue(
                () -> List.of(
                        editor.getForegroundColor().getSpec(),
                        editor.getBackgroundColor().getSpec(),
                        controller.getPalette(),
                        editor.getDisplayOptions().getVisionFilter().get()),
                _ -> indicator.repaint());
        return indicator;
    }

    private static Rectangle getForegroundBounds(Dimension indicatorSize) {
        return new Rectangle(indicatorSize.width * 2 / 3, indicatorSize.height * 3 / 4);
    }

    /** Paints a swatch, with a plus sign if the color is not in the palette. */
    private void paintActiveColor(Graphics2D g, ActiveColor color, Rectangle area) {
        OptionalInt mixedColor = color.getMixedColor().get();
        int argb = mixedColor.orElse(controller.getPalette()
                .lookupTable(editor.getSprite()
                        .getLayerTransparentIndex(editor.getSnapshot().getLayer()))[
                color.getIndex().get()]);
        SwatchPainter.paintSwatch(
                g, editor.getDisplayOptions().getVisionFilter().get().applyAsInt(argb), area);
        SwatchPainter.paintOutline(g, Theme.getMutedTextColor(), area);
        if (mixedColor.isPresent()) {
            int radius = UIScale.scale(2);
            int x = area.x + area.width - 3 * radius;
            int y = area.y + area.height - 3 * radius;
            g.setColor(SwatchPainter.getContrastColor(argb));
            g.drawLine(x - radius, y, x + radius, y);
            g.drawLine(x, y - radius, x, y + radius);
        }
    }

    /** Returns what painting the mixed foreground color would do; empty if the foreground is an entry. */
    private Optional<String> describeMixedColor() {
        if (editor.getForegroundColor().getMixedColor().get().isEmpty()) {
            return Optional.empty();
        }
        PaintColors colors = editor.resolvePaintColors(editor.getDocument());
        int index = colors.getForeground().index();
        return Optional.of(
                colors.isPending(index)
                        ? "New: added when painted"
                        : "Paints index " + index
                                + colors.getForeground()
                                        .approximationReason()
                                        .map(reason -> ": " + reason)
                                        .orElse(""));
    }

    private JComponent createVariantChooser() {
        Supplier<List<String>> variantNames = () -> editor.getSprite().colorScheme().variants().stream()
                .map(PaletteVariant::name)
                .toList();
        // The last item, if there is one after the variants, is the displayed combination.
        NameComboBox chooser = new NameComboBox("Variant", selectedIndex -> {
            if (selectedIndex <= variantNames.get().size()) {
                controller.setDisplayedVariants(
                        selectedIndex == 0
                                ? List.of()
                                : List.of(variantNames.get().get(selectedIndex - 1)));
            }
        });
        chooser.getComponent().setToolTipText("The displayed variant. Color edits apply to it.");
        editor.watchValue(
                () -> List.of(
                        variantNames.get(),
                        editor.getDisplayOptions().getVariant().get()),
                _ -> {
                    String displayedLabel = String.join(" + ", controller.getDisplayedVariantNames());
                    List<String> labels = Stream.concat(
                                    variantNames.get().stream(),
                                    Stream.of(displayedLabel).filter(label -> !label.isEmpty()))
                            .distinct()
                            .toList();
                    chooser.setItems(
                            Stream.concat(
                                            Stream.of("Base colors"),
                                            labels.stream().map(label -> "Variant: " + label))
                                    .toList(),
                            labels.indexOf(displayedLabel) + 1);
                    chooser.getComponent().setVisible(!variantNames.get().isEmpty());
                });
        return chooser.getComponent();
    }

    private void updateCaption() {
        Sprite sprite = editor.getSprite();
        int index = hoveredIndex.get();
        if (index >= 0 && index < sprite.palette().size()) {
            usageWorker.submit(() -> PaletteUsage.of(sprite), usage -> {
                if (hoveredIndex.get() == index) {
                    caption.setText(formatEntryName(sprite, index) + " · " + formatUsage(sprite, usage, index));
                }
            });
        } else if (controller.getEditingEntry().get()) {
            caption.setText("Recoloring " + formatEntryName(sprite, controller.getForeground()));
        } else if (controller.getSelection().size() == 1 && describeMixedColor().isPresent()) {
            caption.setText(describeMixedColor().orElseThrow());
        } else {
            int selectedCount = controller.getSelection().size();
            caption.setText((selectedCount > 1
                            ? selectedCount + " selected"
                            : formatEntryName(sprite, controller.getForeground()))
                    + " · "
                    + (gamutConstraint.get().equals(GamutConstraint.NONE)
                            ? TextFormatting.formatCount(sprite.palette().size(), "color")
                            : "snaps to " + gamutConstraint.get().label()));
        }
    }

    private static String formatEntryName(Sprite sprite, int index) {
        RampLookup ramps = new RampLookup(sprite.colorScheme().ramps());
        String name = index == sprite.transparentIndex()
                ? "transparent"
                : ramps.findRamp(index)
                        .map(ramp -> ramp.name() + " " + (ramps.getStep(index) + 1) + "/"
                                + ramp.indices().size())
                        .orElse(sprite.palette().getName(index));
        return name.isEmpty() ? "Index " + index : index + ": " + name;
    }

    private static String formatUsage(Sprite sprite, PaletteUsage usage, int index) {
        if (usage.getPixelCount(index) == 0) {
            return usage.isUsed(index) ? "only in tiles" : "unused";
        }
        return TextFormatting.formatCount(usage.getPixelCount(index), "pixel")
                + (sprite.getFrameCount() > 1
                        ? " in " + TextFormatting.formatCount(usage.getFrameCount(index), "frame")
                        : "");
    }
}
