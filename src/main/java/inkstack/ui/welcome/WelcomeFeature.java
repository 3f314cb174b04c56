package inkstack.ui.welcome;

import static inkstack.editor.MenuPosition.Menu.FILE;
import static inkstack.editor.MenuPosition.Menu.HELP;

import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.templates.DocumentTemplate;
import inkstack.editor.templates.SampleDocument;
import inkstack.ui.files.FileOpener;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.awt.Component;
import java.util.Objects;
import java.util.function.Supplier;
import javax.swing.JComponent;

/** Registers the commands that open a sample or a template, and the About command. */
public final class WelcomeFeature {
    private WelcomeFeature() {}

    /** Installs the commands and returns a factory for the welcome view. */
    public static Supplier<JComponent> install(Workbench workbench, FileOpener opener) {
        Editor editor = workbench.getEditor();
        for (DocumentTemplate template : DocumentTemplate.values()) {
            editor.getCommands()
                    .add(Command.of(
                                    getCommandId(template),
                                    template.getTitle(),
                                    () -> editor.openDocument(
                                            new EditorDocument(template.getTitle(), template.createSprite())))
                            .allowWithoutDocument()
                            .setMenuPosition(FILE.getSubmenuPosition(10, "New from Template")));
        }
        for (SampleDocument sample : SampleDocument.values()) {
            editor.getCommands()
                    .add(Command.of(
                                    getCommandId(sample),
                                    Widgets.formatEnumLabel(sample) + ": " + sample.getDescription(),
                                    () -> editor.openDocument(new EditorDocument(sample.getFileStem(), sample.load())))
                            .allowWithoutDocument()
                            .setMenuPosition(HELP.getSubmenuPosition(20, "Open a Sample")));
        }
        editor.getCommands()
                .add(Command.of("help.about", "About Inkstack", () -> showAboutDialog(workbench.getWindow()))
                        .allowWithoutDocument()
                        .setMenuPosition(HELP.getGroupPosition(90)));
        return () -> WelcomeView.of(workbench, opener);
    }

    static String getCommandId(DocumentTemplate template) {
        return "template." + template.getKey();
    }

    static String getCommandId(SampleDocument sample) {
        return "sample." + sample.getFileStem();
    }

    private static void showAboutDialog(Component owner) {
        String version =
                Objects.requireNonNullElse(WelcomeFeature.class.getPackage().getImplementationVersion(), "");
        Dialogs.showMessageDialog(
                owner,
                "About Inkstack",
                "Inkstack " + version + "\nA pixel-art editor with live 2.5D previews, on Java "
                        + Runtime.version().feature() + ".");
    }
}
