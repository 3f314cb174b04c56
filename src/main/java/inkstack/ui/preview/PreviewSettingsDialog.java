package inkstack.ui.preview;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.ObservableProperty;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.Point;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.ParameterForm;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.awt.Rectangle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** A modeless dialog with all preview settings: the view's controls, its roles and the screen. */
final class PreviewSettingsDialog {
    private static final List<Point> SCREEN_PRESETS = List.of(
            new Point(128, 128),
            new Point(160, 144),
            new Point(240, 136),
            new Point(256, 192),
            new Point(256, 224),
            new Point(320, 180),
            new Point(320, 224),
            new Point(384, 216),
            new Point(480, 270),
            new Point(640, 360));
    private static final String COLUMN_CONSTRAINTS = "[92!][150!, fill]";

    private final Workbench workbench;
    private final PreviewModel preview;
    private final JDialog dialog;
    private final Map<String, JComponent> pages = new HashMap<>();

    PreviewSettingsDialog(Workbench workbench, PreviewModel preview) {
        this.workbench = workbench;
        this.preview = preview;
        dialog = new JDialog(workbench.getWindow(), "Preview Settings");
        dialog.setName(dialog.getTitle());
        dialog.setResizable(false);
        Dialogs.bindEscape(dialog, () -> dialog.setVisible(false));
        preview.getViewId().bind(id -> {
            dialog.setContentPane(pages.computeIfAbsent(id, _ -> createPage(ViewRegistry.getById(id))));
            dialog.pack();
        });
    }

    /** Shows the dialog to the left of {@code pane}, so that the preview stays visible. */
    void showBeside(JComponent pane) {
        if (!dialog.isVisible() && pane.isShowing()) {
            dialog.pack();
            Rectangle screenBounds = pane.getGraphicsConfiguration().getBounds();
            java.awt.Point paneLocation = pane.getLocationOnScreen();
            dialog.setLocation(
                    Math.max(screenBounds.x, paneLocation.x - dialog.getWidth() - UIScale.scale(8)),
                    Math.max(
                            screenBounds.y,
                            Math.min(paneLocation.y, screenBounds.y + screenBounds.height - dialog.getHeight())));
        }
        dialog.setVisible(true);
    }

    private JComponent createPage(ViewDefinition view) {
        ObservableProperty<ParameterTexts> options = preview.deriveViewOptions(view);

        JPanel controlsSection = createSection(view.getLabel());
        new ParameterForm<>(workbench, options)
                .setAutomatic(view::isAutomatic)
                .setApplicable(view::isApplicable)
                .addRows(controlsSection, ParameterForm.sortCheckBoxesLast(view.getControls()), false);
        options.derive(view::getApplicableControls, (current, _) -> current).onChange(dialog::pack);

        JPanel page = new JPanel(new MigLayout("insets 12, gap 24 12, flowy", "[][]", "[top][top][grow, bottom]"));
        page.add(controlsSection, "spany, wrap");
        page.add(createScreenSection());
        JComponent rolesSection = createRolesSection(view);
        options.bind(current -> rolesSection.setVisible(!view.getRoles(current).isEmpty()));
        page.add(rolesSection);
        page.add(
                Widgets.createButton("Reset " + view.getLabel(), () -> options.set(ParameterTexts.NONE)),
                "cell 1 2, right");
        return page;
    }

    private JComponent createScreenSection() {
        ObservableProperty<ScreenSettings> screen =
                preview.getSettings().derive(ViewSettings::screen, ViewSettings::withScreen);
        Point noPreset = Point.ORIGIN;
        ObservableProperty<Point> preset = screen.derive(
                current -> SCREEN_PRESETS.stream()
                        .filter(size -> current.scaling() != ScreenSettings.Scaling.FILL
                                && size.equals(new Point(current.width(), current.height())))
                        .findFirst()
                        .orElse(noPreset),
                (previous, size) -> size.equals(noPreset)
                        ? previous.withScaling(ScreenSettings.Scaling.FILL)
                        : previous.withSize(size.x(), size.y()));
        JPanel panel = createSection("Screen");
        addRow(
                panel,
                "Preset",
                Widgets.createComboBox(
                        "Screen preset",
                        preset,
                        Stream.concat(Stream.of(noPreset), SCREEN_PRESETS.stream())
                                .toList(),
                        size -> size.equals(noPreset) ? "None" : size.x() + "×" + size.y()));
        panel.add(new JLabel("Size"), "newline");
        panel.add(
                Widgets.createSpinner(
                        "Screen width",
                        screen.derive(
                                ScreenSettings::width,
                                (previous, width) -> previous.withSize(width, previous.height())),
                        1,
                        ScreenSettings.MAX_SIZE),
                "split 2, wmin 0");
        panel.add(
                Widgets.createSpinner(
                        "Screen height",
                        screen.derive(
                                ScreenSettings::height,
                                (previous, height) -> previous.withSize(previous.width(), height)),
                        1,
                        ScreenSettings.MAX_SIZE),
                "wmin 0");
        addRow(
                panel,
                "Scaling",
                Widgets.createComboBox(
                        "Scaling",
                        screen.derive(ScreenSettings::scaling, ScreenSettings::withScaling),
                        List.of(ScreenSettings.Scaling.values()),
                        PreviewSettingsDialog::getScalingLabel));
        panel.add(
                Widgets.createCheckBox(
                        "Sub-pixel scrolling",
                        screen.derive(ScreenSettings::smoothScroll, ScreenSettings::withSmoothScroll)),
                "newline, span");
        return panel;
    }

    private static String getScalingLabel(ScreenSettings.Scaling scaling) {
        return switch (scaling) {
            case FILL -> "Fill the pane";
            case INTEGER -> "Integer scale";
            default -> Widgets.formatEnumLabel(scaling);
        };
    }

    private JComponent createRolesSection(ViewDefinition view) {
        JPanel panel = createSection("Roles");
        for (SpriteRole role : view.getRoles()) {
            addRow(
                    panel,
                    role == SpriteRole.SKIN ? "Mesh texture" : Widgets.formatEnumLabel(role),
                    RoleButton.of(workbench, preview.getSettings(), role));
        }
        return panel;
    }

    private static JPanel createSection(String title) {
        JPanel panel = new JPanel(new MigLayout("insets 0, gap 8 5, hidemode 3", COLUMN_CONSTRAINTS));
        JLabel heading = new JLabel(title);
        heading.putClientProperty(FlatClientProperties.STYLE_CLASS, "h4");
        panel.add(heading, "span");
        return panel;
    }

    private static void addRow(JPanel panel, String label, JComponent widget) {
        panel.add(new JLabel(label), "newline");
        panel.add(widget, "wmin 0");
    }
}
