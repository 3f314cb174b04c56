package inkstack.ui.preview;

import com.formdev.flatlaf.FlatClientProperties;
import inkstack.editor.Document;
import inkstack.editor.Editor;
import inkstack.editor.SceneDocument;
import inkstack.ui.widgets.Icons;
import inkstack.ui.widgets.Widgets;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/** The row of the preview pane that selects the pinned scene. It is visible while a scene is open. */
final class PinnedSceneBar {
    private PinnedSceneBar() {}

    static JComponent createComponent(PreviewModel preview) {
        Editor editor = preview.getEditor();
        JButton sceneButton = Widgets.withName(new JButton(Icons.getIcon("pin")), "Pinned scene");
        sceneButton.setHorizontalAlignment(SwingConstants.LEADING);
        sceneButton.putClientProperty(FlatClientProperties.STYLE, "margin: 2,6,2,6");
        sceneButton.setToolTipText("Choose the scene that stays in the preview while you edit its sprites");
        sceneButton.setRequestFocusEnabled(false);
        sceneButton.addActionListener(_ -> createMenu(preview).show(sceneButton, 0, sceneButton.getHeight()));
        JToggleButton paintToggle =
                Widgets.createIconToggle("tool-pencil", "Paint in the preview", preview.getPaintingProperty());
        paintToggle.setText("Paint");
        JPanel row = new JPanel(new MigLayout("insets 0 4 0 4, gap 4, hidemode 3, fillx"));
        row.add(sceneButton, "w 0:0, growx, pushx");
        row.add(paintToggle);
        Runnable updateRow = () -> {
            Optional<SceneDocument> pinned = preview.getPinnedDocument().get();
            sceneButton.setText(
                    pinned.map(scene -> "Pinned: " + scene.getName()).orElse("Pin a scene…"));
            paintToggle.setVisible(pinned.isPresent());
            row.setVisible(!editor.getSceneDocuments().isEmpty());
        };
        editor.onChange(updateRow);
        preview.getPinnedDocument().bind(_ -> updateRow.run());
        return row;
    }

    private static JPopupMenu createMenu(PreviewModel preview) {
        JPopupMenu menu = new JPopupMenu();
        Stream.concat(
                        preview.getEditor().getSceneDocuments().stream().map(Optional::of),
                        Stream.of(Optional.<SceneDocument>empty()))
                .forEach(choice -> {
                    JRadioButtonMenuItem item = new JRadioButtonMenuItem(
                            choice.map(Document::getName).orElse("None: Show the Current Sprite"),
                            choice.equals(preview.getPinnedDocument().get()));
                    item.addActionListener(_ -> preview.getPinnedDocument().set(choice));
                    menu.add(item);
                });
        return menu;
    }
}
