package inkstack.ui.welcome;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.files.RecentFiles;
import inkstack.editor.templates.DocumentTemplate;
import inkstack.editor.templates.SampleDocument;
import inkstack.ui.files.FileOpener;
import inkstack.ui.widgets.Icons;
import inkstack.ui.widgets.ShortcutKeys;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/** The start page: file commands and recent files on the left, samples and templates on the right. */
final class WelcomeView {
    private static final int MAX_RECENT_FILES = 8;
    private static final int MAX_RECENT_PROJECTS = 3;

    /** Aligns labels with the text of the link buttons, which have a margin for their focus ring. */
    private static final String INDENT_CONSTRAINT = "gapleft 7";

    private WelcomeView() {}

    static JComponent of(Workbench workbench, FileOpener opener) {
        JPanel page = new JPanel(new MigLayout("insets 20, align 50% 45%, gapx 36", "[220!, fill][]", "[top]"));
        page.add(createFileColumn(workbench.getEditor(), opener));
        page.add(createGallery(workbench));
        JScrollPane scrollPane = new JScrollPane(page);
        scrollPane.setBorder(BorderFactory.createEmptyBorder());
        scrollPane.getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));
        return Widgets.withName(scrollPane, "Welcome");
    }

    private static JComponent createFileColumn(Editor editor, FileOpener opener) {
        JPanel column = new JPanel(new MigLayout("insets 0, wrap, fillx, gapy 4", "[fill, 0::]"));
        JLabel title = new JLabel("Inkstack", Icons.getIcon("inkstack", 44), SwingConstants.LEADING);
        title.setIconTextGap(UIScale.scale(12));
        title.putClientProperty(FlatClientProperties.STYLE_CLASS, "h0");
        column.add(title, INDENT_CONSTRAINT);
        column.add(
                Widgets.createMutedLabel("Pixel art, seen live in 2.5D"),
                INDENT_CONSTRAINT + ", gaptop 4, gapbottom 16");
        for (String id :
                List.of("file.new", "file.new-scene", "file.open", "project.open", "help.search", "help.keys")) {
            Command command = editor.getCommands().get(id);
            column.add(createLinkButton(
                    command.getLabel(),
                    ShortcutKeys.formatToolTip(editor.getCommands(), command),
                    () -> editor.getCommands().run(command)));
        }
        column.add(createHeading("Recent"), INDENT_CONSTRAINT + ", gaptop 16");
        JPanel recentPanel = new JPanel(new MigLayout("insets 0, wrap, fillx, gapy 0", "[fill, 0::]"));
        column.add(recentPanel);
        editor.watchValue(editor::hasDocument, _ -> {
            recentPanel.removeAll();
            List<Path> projects =
                    RecentFiles.ofProjects(editor.getPreferences()).getFiles();
            Stream.concat(projects.stream().limit(MAX_RECENT_PROJECTS), opener.getRecentFiles().stream())
                    .limit(MAX_RECENT_FILES)
                    .forEach(file -> recentPanel.add(
                            createLinkButton(
                                    file.getFileName() + (projects.contains(file) ? " (project)" : ""),
                                    file.toString(),
                                    () -> opener.openFiles(List.of(file))),
                            "wmax 220"));
            if (recentPanel.getComponentCount() == 0) {
                recentPanel.add(
                        Widgets.createParagraph(
                                "Files that you open are listed here. You can also drop one on this window."),
                        INDENT_CONSTRAINT + ", w 210!, h 64!");
            }
        });
        return column;
    }

    private static JComponent createGallery(Workbench workbench) {
        Editor editor = workbench.getEditor();
        JPanel gallery = new JPanel(new MigLayout("insets 0, wrap 4, gap 6", "[fill]"));
        gallery.add(createHeading("Samples"), "span");
        SampleCards cards = new SampleCards(editor);
        for (SampleDocument sample : SampleDocument.values()) {
            JButton card = cards.createCard(sample);
            card.addActionListener(_ -> editor.getCommands().run(WelcomeFeature.getCommandId(sample)));
            gallery.add(card);
        }
        JButton sceneCard = cards.createSceneCard();
        sceneCard.addActionListener(_ -> editor.getCommands().run("sample.village-scene"));
        gallery.add(sceneCard);
        gallery.add(createHeading("Templates"), "newline 14, span");
        JPanel templatesPanel = new JPanel(new MigLayout("insets 0, wrap 3, gap 6, fillx", "[fill, sg]"));
        for (DocumentTemplate template : DocumentTemplate.values()) {
            JButton button = Widgets.withName(new JButton(), template.getTitle());
            button.setLayout(new MigLayout("insets 4 0 4 0, wrap, gapy 1"));
            button.add(new JLabel(template.getTitle()));
            button.add(Widgets.createMutedLabel(template.getDescription()));
            button.addActionListener(_ -> editor.getCommands().run(WelcomeFeature.getCommandId(template)));
            templatesPanel.add(button);
        }
        gallery.add(templatesPanel, "span");
        return gallery;
    }

    private static JButton createLinkButton(String text, String toolTip, Runnable action) {
        JButton button = Widgets.withName(Widgets.createButton(text, action), text);
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_BORDERLESS);
        button.putClientProperty(FlatClientProperties.STYLE, "foreground: $Component.linkColor; margin: 4,6,4,6");
        button.setHorizontalAlignment(SwingConstants.LEADING);
        button.setToolTipText(toolTip);
        return button;
    }

    private static JLabel createHeading(String text) {
        JLabel label = new JLabel(text);
        label.putClientProperty(FlatClientProperties.STYLE_CLASS, "h3");
        return label;
    }
}
