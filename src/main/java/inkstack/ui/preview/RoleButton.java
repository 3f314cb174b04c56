package inkstack.ui.preview;

import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.files.DocumentSource;
import inkstack.io.SpriteFiles;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.ui.widgets.Icons;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import javax.swing.JButton;
import javax.swing.JPopupMenu;
import javax.swing.SwingConstants;

/** A button that shows the sprite assigned to a role, with a menu of the open documents and a file chooser. */
final class RoleButton {
    private static final String DEFAULT_SPRITE_LABEL = "Scene default";

    private RoleButton() {}

    static JButton of(Workbench workbench, ObservableProperty<ViewSettings> settings, SpriteRole role) {
        JButton button =
                Widgets.withName(new JButton(Icons.getIcon("chevron-down")), Widgets.formatEnumLabel(role) + " role");
        button.setHorizontalAlignment(SwingConstants.LEADING);
        button.setHorizontalTextPosition(SwingConstants.LEADING);
        button.addActionListener(_ -> createMenu(workbench, settings, role).show(button, 0, button.getHeight()));
        settings.bind(current -> {
            String name = current.roles().get(role);
            button.setText(name == null ? DEFAULT_SPRITE_LABEL : name.replaceFirst(".*[/\\\\]", ""));
            button.setToolTipText(name);
        });
        return button;
    }

    private static JPopupMenu createMenu(
            Workbench workbench, ObservableProperty<ViewSettings> settings, SpriteRole role) {
        Editor editor = workbench.getEditor();
        JPopupMenu menu = new JPopupMenu();
        menu.add(DEFAULT_SPRITE_LABEL)
                .addActionListener(_ -> settings.update(previous -> previous.withRole(role, null)));
        for (EditorDocument document : editor.getDocuments()) {
            menu.add(document.getName())
                    .addActionListener(_ ->
                            settings.update(previous -> previous.withRole(role, DocumentSource.getRoleName(document))));
        }
        menu.addSeparator();
        menu.add("File…")
                .addActionListener(_ -> new NativeFileChooser(
                                workbench,
                                "Choose the " + Widgets.formatEnumLabel(role),
                                "Sprites and images",
                                SpriteFiles.EXTENSIONS)
                        .showOpenDialog()
                        .ifPresent(file -> settings.update(previous ->
                                previous.withRole(role, file.normalize().toString()))));
        return menu;
    }
}
