package inkstack.ui.script.dialog;

import inkstack.document.InvalidRequestException;
import inkstack.io.core.FileNames;
import inkstack.script.lua.LuaTable;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.Widgets;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** A button that selects a file, with an optional text field. Selecting a file grants the script access to it. */
final class FileWidget extends ScriptWidget {
    private final JPanel panel = new JPanel(new MigLayout("insets 0, gap 4, fillx, hidemode 3"));
    private final JTextField field = new JTextField(20);
    private final JButton button = new JButton();
    private String title = "Select File";
    private String baseDirectory = "";
    private List<String> extensions = List.of();
    private boolean isSave;

    FileWidget(ScriptContext context, int id, boolean hasEntry) {
        super(context, id);
        field.setVisible(hasEntry);
        panel.add(field, "growx, pushx");
        panel.add(button, hasEntry ? "" : "growx, pushx, w 160:160:");
        button.addActionListener(
                _ -> context.getWorkbench().getEditor().getStatus().runReportingErrors(this::selectFile));
        Widgets.addTextListener(field, () -> {
            updateButton();
            postChange(field.getText());
        });
        updateButton();
    }

    private void updateButton() {
        String name = new File(field.getText()).getName();
        button.setText(field.isVisible() ? "Browse…" : name.isEmpty() ? "Select File…" : name);
        button.setToolTipText(field.getText().isEmpty() ? null : field.getText());
    }

    private void selectFile() {
        NativeFileChooser chooser =
                new NativeFileChooser(context.getWorkbench(), title, String.join(", ", extensions), extensions);
        chooser.setOwner(panel);
        Path path;
        try {
            path = Path.of(baseDirectory).resolve(field.getText());
        } catch (InvalidPathException failure) {
            throw new InvalidRequestException(FileNames.describeInvalidPath(failure));
        }
        boolean isDirectory = path.isAbsolute() && Files.isDirectory(path);
        if (path.isAbsolute()) {
            chooser.setDirectory(isDirectory ? path : path.resolveSibling(""));
        }
        (isSave ? chooser.showSaveDialog(isDirectory ? Path.of("untitled") : path) : chooser.showOpenDialog())
                .ifPresent(file -> {
                    context.grantFile(file, isSave);
                    update(() -> field.setText(file.toString()));
                    postChange(file.toString());
                });
    }

    @Override
    JComponent getComponent() {
        return panel;
    }

    @Override
    void applyProperties(LuaTable properties) {
        title = properties.getString("title", title);
        baseDirectory = properties.getString("basepath", baseDirectory);
        isSave = properties.has("save") ? properties.getBoolean("save") : isSave;
        if (properties.has("filetypes")) {
            extensions = properties.getList("filetypes", LuaTable::getString).stream()
                    .map(type -> type.replaceFirst("^[*.]+", "").toLowerCase(Locale.ROOT))
                    .filter(type -> type.matches("[^*?]+"))
                    .toList();
        }
        if (properties.has("filename")) {
            field.setText(properties.getString("filename"));
        }
    }
}
