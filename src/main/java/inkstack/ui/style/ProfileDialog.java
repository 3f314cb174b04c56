package inkstack.ui.style;

import inkstack.document.InvalidRequestException;
import inkstack.editor.ObservableProperty;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.style.BuiltInProfiles;
import inkstack.style.ProfileSchema;
import inkstack.style.RuleKind;
import inkstack.style.Severity;
import inkstack.style.StyleProfile;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.ParameterForm;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import net.miginfocom.swing.MigLayout;

/** Edits a style profile, with one control for each key of the profile file. */
final class ProfileDialog {
    private static final String TITLE = "Customize the Style";

    /** The widgets of one rule. */
    private record RuleEditor(
            ObservableProperty<Boolean> enabled,
            ObservableProperty<ParameterTexts> values,
            ParameterForm<ParameterTexts> form) {}

    private final ObservableProperty<ParameterTexts> generalValues;
    private final ParameterForm<ParameterTexts> generalForm;
    private final Map<RuleKind, RuleEditor> ruleEditors = new EnumMap<>(RuleKind.class);
    private final JTabbedPane tabs = new JTabbedPane();

    private ProfileDialog(Workbench workbench, StyleProfile initialProfile) {
        generalValues = new ObservableProperty<>(initialProfile.general());
        generalForm = new ParameterForm<>(workbench, generalValues);
        for (RuleKind kind : RuleKind.values()) {
            var values = new ObservableProperty<>(initialProfile.rules().getOrDefault(kind, ParameterTexts.NONE));
            ruleEditors.put(
                    kind,
                    new RuleEditor(
                            new ObservableProperty<>(initialProfile.hasRule(kind)),
                            values,
                            new ParameterForm<>(workbench, values)));
        }
        tabs.addTab("Exact rules", createPage(createRulesPanel(Severity.ERROR)));
        tabs.addTab("Advice", createPage(createRulesPanel(Severity.ADVICE)));
        tabs.addTab("Canvas and hardware", createPage(generalForm.createPanel(ProfileSchema.TOP_LEVEL_PARAMETERS)));
    }

    /** Shows the dialog until its values are valid. Returns the edited profile, or empty if canceled. */
    static Optional<StyleProfile> showDialog(Workbench workbench, StyleProfile initialProfile) {
        ProfileDialog dialog = new ProfileDialog(workbench, initialProfile);
        while (Dialogs.showConfirmDialog(workbench.getWindow(), TITLE, dialog.tabs, "Apply")) {
            try {
                return Optional.of(dialog.buildProfile());
            } catch (InvalidRequestException exception) {
                Dialogs.showMessageDialog(workbench.getWindow(), TITLE, String.valueOf(exception.getMessage()));
            }
        }
        return Optional.empty();
    }

    private StyleProfile buildProfile() {
        SortedMap<RuleKind, ParameterTexts> rules = new TreeMap<>();
        ruleEditors.forEach((kind, editor) -> {
            if (editor.enabled.get()) {
                editor.form.requireValidText();
                rules.put(kind, editor.values.get());
            }
        });
        generalForm.requireValidText();
        StyleProfile profile = new StyleProfile(generalValues.get(), rules).requireConsistent();
        boolean nameConflict = BuiltInProfiles.getAll().stream()
                .anyMatch(builtIn -> builtIn.getName().equals(profile.getName()) && !builtIn.equals(profile));
        return nameConflict
                ? new StyleProfile(profile.general().with(ProfileSchema.NAME, profile.getName() + ", custom"), rules)
                : profile;
    }

    private JPanel createRulesPanel(Severity severity) {
        JPanel panel = new JPanel(new MigLayout("insets 0, fillx, gap 8 4", "[][right][grow, fill]"));
        ruleEditors.forEach((kind, editor) -> {
            if (kind.getSeverity() != severity) {
                return;
            }
            JCheckBox checkBox =
                    Widgets.withName(Widgets.createCheckBox(kind.getTitle(), editor.enabled), kind.getKey());
            checkBox.setToolTipText(kind.getDescription());
            panel.add(checkBox, "newline, h 24");
            for (Parameter<?> parameter : kind.getParameters()) {
                JComponent widget = editor.form.createWidget(parameter);
                panel.add(
                        Widgets.createMutedLabel(widget instanceof JCheckBox ? "" : parameter.label()),
                        parameter.isAnyOf(kind.getParameters().getFirst()) ? "" : "newline, skip");
                panel.add(widget, "w 200");
                editor.enabled.bind(widget::setEnabled);
            }
        });
        return panel;
    }

    private static JComponent createPage(JPanel content) {
        JPanel page = new JPanel(new MigLayout("insets 10 2 0 2, fillx, aligny top"));
        page.add(content, "growx");
        return page;
    }
}
