package inkstack.ui.preferences;

import com.formdev.flatlaf.FlatClientProperties;
import inkstack.editor.Editor;
import inkstack.editor.EditorSettings;
import inkstack.editor.ObservableProperty;
import inkstack.editor.Signal;
import inkstack.ui.shell.AppearanceSettings;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.PaintedIcon;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.awt.Color;
import java.awt.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JColorChooser;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** The Preferences dialog. A change applies at once, and Cancel reverts all of them. An instance is shown once. */
final class PreferencesDialog {
    private final Workbench workbench;
    private final Editor editor;
    private final EditorSettings settings;
    private final ObservableProperty<String> penFailureReason;
    private final JTabbedPane tabs = Widgets.withName(new JTabbedPane(JTabbedPane.LEFT), "Sections");
    private final List<Runnable> revertActions = new ArrayList<>();
    private final List<Signal.Subscription> subscriptions = new ArrayList<>();

    /** The actions that restore the defaults of the section being built. */
    private final List<Runnable> resetActions = new ArrayList<>();

    PreferencesDialog(Workbench workbench, ObservableProperty<String> penFailureReason) {
        this.workbench = workbench;
        this.penFailureReason = penFailureReason;
        editor = workbench.getEditor();
        settings = editor.getSettings();
    }

    void showDialog() {
        tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TAB_ALIGNMENT, SwingConstants.LEADING);
        addSection("General", createGeneralForm());
        addSection("Mouse", createMouseForm());
        addSection("Tablet", createTabletForm());
        addSection("Canvas", createCanvasForm());
        addSection("Timeline", createTimelineForm());
        addSection("Undo", createUndoForm());
        editor.getPreferences()
                .findProperty("scale", Integer.class)
                .ifPresent(
                        scale -> subscriptions.add(scale.onChange(() -> SwingUtilities.invokeLater(this::packDialog))));
        boolean confirmed = Dialogs.showConfirmDialog(workbench.getWindow(), "Preferences", tabs, "OK");
        subscriptions.forEach(Signal.Subscription::cancel);
        if (confirmed) {
            editor.getPreferences().save();
        } else {
            revertActions.forEach(Runnable::run);
        }
    }

    private void packDialog() {
        if (tabs.isShowing()) {
            Window dialog = SwingUtilities.getWindowAncestor(tabs);
            dialog.pack();
            dialog.setLocationRelativeTo(workbench.getWindow());
        }
    }

    private FormBuilder createGeneralForm() {
        FormBuilder form = new FormBuilder();
        findSetting("theme", Theme.Kind.class)
                .ifPresent(theme -> form.addRow("Theme", Widgets.createComboBox("Theme", theme)));
        findSetting("scale", Integer.class)
                .ifPresent(scale -> form.addRow(
                        "Interface scale",
                        Widgets.createComboBox(
                                "Interface scale",
                                scale,
                                AppearanceSettings.SCALE_PERCENTAGES,
                                percent -> percent + "%")));
        return form.addRow(
                "Keyboard",
                Widgets.createButton(
                        "Edit Shortcuts…", () -> editor.getCommands().run("help.keys")));
    }

    private FormBuilder createMouseForm() {
        return new FormBuilder()
                .addRow(
                        "Right button",
                        Widgets.createComboBox(
                                "Right button",
                                bindSetting(settings.rightButtonAction),
                                List.of(EditorSettings.RightButtonAction.values()),
                                action -> switch (action) {
                                    case PAINT_BACKGROUND -> "Paint with background color";
                                    case PICK_FOREGROUND -> "Pick foreground color";
                                    case ERASE -> "Erase";
                                    case SCROLL -> "Scroll";
                                    case RECTANGULAR_MARQUEE -> "Rectangular marquee";
                                    case LASSO -> "Lasso";
                                }))
                .addRow(
                        "Wheel",
                        Widgets.createComboBox(
                                "Wheel",
                                bindSetting(settings.wheelZooms),
                                List.of(true, false),
                                zooms -> zooms ? "Zoom" : "Scroll, and zoom with Ctrl"))
                .addWideRow(Widgets.createCheckBox(
                        "Wheel zooms from the center", bindSetting(settings.wheelZoomsFromCenter)));
    }

    private FormBuilder createTabletForm() {
        JProgressBar meter = Widgets.withName(new JProgressBar(0, 100), "Pen pressure");
        JLabel deviceLabel = Widgets.withName(new JLabel(), "Device");
        JTextArea note = Widgets.withName(Widgets.createParagraph(""), "Tablet status");
        subscriptions.add(editor.getPen().bind(pen -> {
            meter.setValue(pen.isPen() ? (int) Math.round(pen.pressure() * 100) : 0);
            deviceLabel.setText(
                    switch (pen.device()) {
                        case MOUSE -> "Mouse";
                        case PEN_TIP -> "Pen";
                        case PEN_ERASER -> "Eraser end";
                    });
        }));
        subscriptions.add(penFailureReason.bind(reason -> note.setText(
                reason.isEmpty()
                        ? "Press the pen on the main window to test it. The Dynamics button of the pencil, spray and eraser sets what pressure controls."
                        : "The pen library did not load, so a pen works as a mouse. " + reason)));
        return new FormBuilder()
                .addWideRow(
                        Widgets.createCheckBox("Use pen pressure and the eraser end", bindSetting(settings.penEnabled)))
                .addRow("Device", deviceLabel)
                .addRow("Pressure", meter)
                .addWideRow(note);
    }

    private FormBuilder createCanvasForm() {
        ObservableProperty<Boolean> usesCustomColors = bindSetting(settings.usesCustomCheckerColors);
        JButton evenButton = createColorButton("First checker color", bindSetting(settings.evenCheckerColor));
        JButton oddButton = createColorButton("Second checker color", bindSetting(settings.oddCheckerColor));
        usesCustomColors.bind(
                isCustom -> List.of(evenButton, oddButton).forEach(button -> button.setEnabled(isCustom)));
        FormBuilder form = new FormBuilder()
                .addRow(
                        "Checker size",
                        Widgets.createSpinner(
                                "Checker size", bindSetting(settings.checkerSize), 1, EditorSettings.MAX_CHECKER_SIZE),
                        Widgets.createMutedLabel("sprite pixels"))
                .addRow(
                        "Checker colors",
                        Widgets.withName(Widgets.createCheckBox("Custom", usesCustomColors), "Custom checker colors"),
                        evenButton,
                        oddButton);
        addCheckBox(form, "canvas.pixel-grid", "Pixel grid");
        addCheckBox(form, "style.grid", "Attribute grid of the style");
        addCheckBox(form, "style.marks", "Mark style findings");
        addCheckBox(form, "cycles.playing", "Play color cycles");
        return form;
    }

    private FormBuilder createTimelineForm() {
        FormBuilder form = new FormBuilder();
        addCheckBox(form, "timeline.thumbnails", "Cel thumbnails");
        addCheckBox(form, "stack.ghost-below", "Onion skin of the slice below");
        addCheckBox(form, "stack.ghost-above", "Onion skin of the slice above");
        addCheckBox(form, "onion.tinted", "Tint onion skins red and blue");
        addCheckBox(form, "onion.own-layer", "Onion skin of the current layer only");
        addCheckBox(form, "onion.in-front", "Onion skin in front of the sprite");
        findSetting("onion.opacity", Integer.class)
                .ifPresent(opacity ->
                        form.addRow("Onion skin opacity", Widgets.createSlider("Onion skin opacity", opacity, 5, 100)));
        return form;
    }

    private FormBuilder createUndoForm() {
        return new FormBuilder()
                .addRow(
                        "Undo limit",
                        Widgets.createSpinner(
                                "Undo limit",
                                bindSetting(settings.undoLimitMebibytes),
                                1,
                                EditorSettings.MAX_UNDO_MEBIBYTES),
                        Widgets.createMutedLabel("MiB per document"))
                .addWideRow(Widgets.createParagraph(
                        "An edit that exceeds the limit discards the oldest steps. The maximum is a quarter of Java's heap: "
                                + EditorSettings.MAX_UNDO_MEBIBYTES + " MiB."));
    }

    private void addSection(String title, FormBuilder form) {
        List<Runnable> sectionResetActions = List.copyOf(resetActions);
        resetActions.clear();
        JPanel section =
                new JPanel(new MigLayout("insets 4 16 0 0, fill, wrap", "[380, grow, fill]", "[grow, top]12[]"));
        section.add(form.getPanel(), "wmin 0, wmax 380");
        section.add(
                Widgets.createButton("Restore Defaults", () -> sectionResetActions.forEach(Runnable::run)), "growx 0");
        tabs.addTab(title, section);
    }

    private void addCheckBox(FormBuilder form, String key, String label) {
        findSetting(key, Boolean.class)
                .ifPresent(setting -> form.addWideRow(Widgets.withName(Widgets.createCheckBox(label, setting), label)));
    }

    private <T> Optional<ObservableProperty<T>> findSetting(String key, Class<T> type) {
        return editor.getPreferences().findProperty(key, type).map(this::bindSetting);
    }

    /** Returns a property that writes to {@code setting}, so that {@code setting} retains no listener of a control. */
    private <T> ObservableProperty<T> bindSetting(ObservableProperty<T> setting) {
        T initialValue = setting.get();
        ObservableProperty<T> proxy = new ObservableProperty<>(initialValue);
        proxy.onChange(() -> setting.set(proxy.get()));
        revertActions.add(() -> setting.set(initialValue));
        resetActions.add(() -> proxy.set(editor.getPreferences().getDefaultValue(setting)));
        return proxy;
    }

    private JButton createColorButton(String name, ObservableProperty<Integer> rgb) {
        JButton button = Widgets.withName(
                new JButton(new PaintedIcon(32, 16, (g, bounds) -> {
                    g.setColor(new Color(rgb.get()));
                    g.fillRect(bounds.x, bounds.y, bounds.width, bounds.height);
                })),
                name);
        button.setToolTipText(name);
        rgb.onChange(button::repaint);
        button.addActionListener(_ -> {
            Color color = JColorChooser.showDialog(button, name, new Color(rgb.get()), false);
            if (color != null) {
                rgb.set(color.getRGB() & 0xffffff);
            }
        });
        return button;
    }
}
