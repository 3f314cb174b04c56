package inkstack.ui.script;

import inkstack.editor.Signal;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.util.Optional;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;

/** Lists the installed extensions, and installs, starts and removes them. */
final class ExtensionsDialog {
    private ExtensionsDialog() {}

    static void showDialog(Workbench workbench, ExtensionManager manager) {
        JList<ExtensionPlugin> list = Widgets.withName(new JList<>(), "Extensions");
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        DefaultListCellRenderer renderer = new DefaultListCellRenderer();
        list.setCellRenderer((owner, plugin, index, isSelected, _) -> renderer.getListCellRendererComponent(
                owner,
                plugin.getExtension().displayName() + "  "
                        + plugin.getExtension().version(),
                index,
                isSelected,
                false));
        JPanel content = new JPanel(new MigLayout("insets 0, fill, wrap", "[grow, fill]", "[grow, fill][][][]"));
        JTextArea description = Widgets.createParagraph("");
        JCheckBox startBox = Widgets.withName(new JCheckBox("Start with Inkstack"), "Start with Inkstack");
        startBox.setToolTipText(
                "For an extension that reacts to your edits. Otherwise it starts with its first command.");
        startBox.addActionListener(_ -> {
            list.getSelectedValue().setStartsWithEditor(startBox.isSelected());
            if (startBox.isSelected()) {
                list.getSelectedValue().start();
            }
        });
        JButton removeButton = Widgets.withName(
                Widgets.createButton("Remove…", () -> confirmRemoval(content, manager, list.getSelectedValue())),
                "Remove");
        Runnable updateDetails = () -> {
            Optional<ExtensionPlugin> selected = Optional.ofNullable(list.getSelectedValue());
            description.setText(
                    selected.map(ExtensionPlugin::getExtension)
                            .map(ExtensionManager::describeExtension)
                            .orElse(
                                    "An .aseprite-extension file adds commands to the Scripts menu, or palettes to the library."));
            removeButton.setEnabled(selected.isPresent());
            startBox.setEnabled(selected.filter(
                            plugin -> !plugin.getExtension().scriptFiles().isEmpty())
                    .isPresent());
            startBox.setSelected(
                    selected.filter(ExtensionPlugin::startsWithEditor).isPresent());
        };
        list.addListSelectionListener(_ -> updateDetails.run());
        Signal.Subscription subscription = manager.getPlugins().bind(plugins -> {
            list.setListData(plugins.toArray(ExtensionPlugin[]::new));
            list.setSelectedIndex(plugins.size() - 1);
            updateDetails.run();
        });
        content.add(new JScrollPane(list), "w 420, h 180");
        content.add(description, "w 0:420:, h 56!");
        content.add(startBox);
        content.add(Widgets.createButton("Install…", manager::promptForInstall), "split 2, growx 0");
        content.add(removeButton, "growx 0");
        Dialogs.showOptionDialog(workbench.getWindow(), "Extensions", content, "Done");
        subscription.cancel();
    }

    private static void confirmRemoval(JComponent owner, ExtensionManager manager, ExtensionPlugin plugin) {
        String message = "Delete “" + plugin.getExtension().displayName() + "” and its settings?";
        if (Dialogs.showConfirmDialog(owner, "Remove Extension", Dialogs.createMessage(message), "Remove")) {
            manager.removePlugin(plugin);
        }
    }
}
