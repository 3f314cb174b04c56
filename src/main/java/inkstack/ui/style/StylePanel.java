package inkstack.ui.style;

import com.formdev.flatlaf.FlatClientProperties;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.style.StyleOperations;
import inkstack.style.BuiltInProfiles;
import inkstack.style.ProfileSchema;
import inkstack.style.Severity;
import inkstack.style.StyleProfile;
import inkstack.ui.widgets.CommandMenus;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.ValidateRootPanel;
import inkstack.ui.widgets.Widgets;
import inkstack.util.TextFormatting;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/** The Style panel: the profile selector, the lock toggle, budget usage, sub-palettes and the findings list. */
final class StylePanel extends JPanel {
    private static final long serialVersionUID = 1;
    private static final String NO_STYLE_HINT =
            "Choose a style to check the art as you draw: a console's limits, or advice on lines, clusters and light.";

    private final JLabel summaryLabel = Widgets.withName(new JLabel(), "Style summary");
    private final BudgetUsagePanel budgetPanel = new BudgetUsagePanel();
    private final SubPalettePanel subPalettePanel;
    private final JTextArea noteArea = Widgets.createParagraph("");
    private final JScrollPane findingsPane;
    private final JComboBox<Optional<StyleProfile>> profileComboBox;
    private final transient List<Optional<StyleProfile>> builtInProfiles = Stream.concat(
                    Stream.of(Optional.<StyleProfile>empty()),
                    BuiltInProfiles.getAll().stream().map(Optional::of))
            .toList();
    private final transient ObservableProperty<Optional<StyleProfile>> selectedProfile =
            new ObservableProperty<>(Optional.empty());

    StylePanel(Editor editor, ObservableProperty<StyleMonitor.State> state, FindingActions actions) {
        super(new MigLayout("insets 4 0 0 0, fillx, wrap, hidemode 3, gap 4, aligny top", "[grow, fill]"));
        profileComboBox = Widgets.createComboBox(
                "Style",
                selectedProfile,
                builtInProfiles,
                profile -> profile.map(StyleProfile::getName).orElse("No style"));
        profileComboBox.setMaximumRowCount(builtInProfiles.size() + 1);
        findingsPane = Widgets.createScrollPane(new FindingList(editor, state, actions));
        summaryLabel.setFont(Theme.getSmallFont());
        JPanel header = new ValidateRootPanel(new MigLayout("insets 0 8 0 4, fillx, gap 0"));
        header.add(profileComboBox, "wmin 60, growx, pushx");
        header.add(summaryLabel, "gap 6 4");
        header.add(Widgets.createCommandButton(editor, "style.lock"));
        header.add(Widgets.createCommandButton(editor, "style.marks"));
        header.add(Widgets.createIconButton(
                "more",
                "More style commands",
                () -> CommandMenus.createPopupMenu(
                                editor.getCommands(),
                                "style.customize",
                                "style.load",
                                "style.save",
                                "",
                                "style.convert",
                                "style.new",
                                "",
                                "style.next",
                                "style.fix-errors",
                                "style.restore",
                                "",
                                "style.grid")
                        .show(header, header.getWidth() / 2, header.getHeight())));
        add(header, "wmin 0");
        add(budgetPanel, "wmin 0, gap 8 8");
        subPalettePanel = new SubPalettePanel(actions.getHoveredSubPalette());
        add(subPalettePanel, "wmin 0, gap 8 8");
        add(noteArea, "wmin 0, gap 8 8 4");
        add(findingsPane, "grow, push, hmin 0, h 0");
        state.bind(this::showState);
        editor.watchValue(editor::hasDocument, profileComboBox::setEnabled);
        selectedProfile.onChange(() -> {
            if (!selectedProfile.get().equals(Optional.ofNullable(state.get().profile))) {
                OperationRunner.run(
                        editor,
                        editor.getDocument(),
                        StyleOperations.createProfileChange(
                                selectedProfile.get().orElse(null)));
            }
        });
    }

    private void showState(StyleMonitor.State state) {
        showProfile(Optional.ofNullable(state.profile));
        long errorCount = state.getFindings().stream()
                .filter(finding -> finding.getSeverity() == Severity.ERROR)
                .count();
        boolean hasNoFindings = state.getFindings().isEmpty();
        summaryLabel.setText(
                state.report == null
                        ? ""
                        : hasNoFindings
                                ? "Clean"
                                : errorCount > 0
                                        ? TextFormatting.formatCount(errorCount, "error")
                                        : TextFormatting.formatCount(
                                                state.getFindings().size(), "tip"));
        summaryLabel.putClientProperty(
                FlatClientProperties.STYLE,
                "foreground: $Inkstack." + (hasNoFindings ? "success" : errorCount > 0 ? "error" : "warning"));
        budgetPanel.setUsages(state.report == null ? List.of() : state.report.getBudgetUsages());
        subPalettePanel.setUsages(
                state.subPalettes,
                state.profile == null ? "" : state.profile.getColorModel().getCellName());
        String text = state.profile != null
                ? state.profile.get(ProfileSchema.DESCRIPTION)
                : state.errorMessage.isEmpty() ? NO_STYLE_HINT : state.errorMessage;
        if (!noteArea.getText().equals(text)) {
            noteArea.setText(text);
        }
        noteArea.setVisible(hasNoFindings);
        findingsPane.setVisible(!hasNoFindings);
    }

    /** Selects {@code profile}. A custom profile is listed only while it is the document's profile. */
    private void showProfile(Optional<StyleProfile> profile) {
        if (profile.equals(selectedProfile.get())) {
            return;
        }
        if (!builtInProfiles.contains(profile)) {
            profileComboBox.addItem(profile);
        }
        selectedProfile.set(profile);
        while (profileComboBox.getItemCount() > builtInProfiles.size()
                && !profileComboBox.getItemAt(builtInProfiles.size()).equals(profile)) {
            profileComboBox.removeItemAt(builtInProfiles.size());
        }
    }
}
