package inkstack.ui.manual;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.ui.widgets.Theme;
import java.awt.Dimension;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.event.HyperlinkEvent;
import org.assertj.swing.core.BasicComponentFinder;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
    private static URL locateProjectFile(String path) {
        try {
            return Files.isRegularFile(Path.of(path)) ? Path.of(path).toUri().toURL() : null;
        } catch (MalformedURLException exception) {
            throw new UncheckedIOException(exception);
        }
    }

    @Test
    void containsEveryDocsPageWithItsImagesAndLinkTargets() throws IOException {
        Theme.install(Theme.Kind.DARK);
        Manual manual = new Manual(ManualTest::locateProjectFile);
        try (Stream<Path> files = Files.list(Path.of("docs"))) {
            assertThat(manual.getPages())
                    .map(ManualPage::path)
                    .containsAll(files.map(file -> "docs/" + file.getFileName())
                            .filter(path -> path.endsWith(".md"))
                            .toList());
        }
        for (ManualPage page : manual.getPages()) {
            assertThat(ManualHtml.renderPage(manual, page, 500))
                    .as(page.path())
                    .doesNotContainPattern("<img(?![^>]* src=)");
            for (URI link : page.getLinks()) {
                if (!link.isAbsolute() && link.getFragment() != null) {
                    assertThat(manual.findPage(link).orElseThrow().sections())
                            .as("%s in %s", link, page.path())
                            .map(ManualPage.Section::anchor)
                            .contains(link.getFragment());
                }
            }
        }
    }

    @Test
    void searchRequiresEveryWordAndRanksHeadingsFirst(@TempDir Path directory) throws IOException {
        Manual manual = createManual(directory);
        assertThat(manual.searchSections(" ONION "))
                .map(match -> match.section().anchor())
                .containsExactly("onion-skin", "start");
        assertThat(manual.searchSections("onion (f3"))
                .map(match -> match.section().anchor())
                .containsExactly("onion-skin");
        assertThat(manual.searchSections("")).isEmpty();
    }

    @Test
    void linkScrollsToHeadingAndBackReturns(@TempDir Path directory) throws IOException {
        Manual manual = createManual(directory);
        GuiActionRunner.execute(() -> {
            Theme.install(Theme.Kind.DARK);
            ManualBrowser browser = new ManualBrowser(manual);
            JDialog dialog = new JDialog();
            dialog.setContentPane(browser.getComponent());
            dialog.setPreferredSize(new Dimension(800, 400));
            dialog.pack();
            browser.showStartPage();
            var finder = BasicComponentFinder.finderWithCurrentAwtHierarchy();
            var view = finder.findByName(dialog, "Page", ManualPageView.class, false);
            view.fireHyperlinkUpdate(
                    new HyperlinkEvent(view, HyperlinkEvent.EventType.ACTIVATED, null, "docs/frames.md#onion-skin"));
            assertThat(view.getDocument().getText(view.getScrollOffset(), 20)).contains("Onion skin");
            finder.findByName(dialog, "Back", JButton.class, false).doClick(0);
            assertThat(view.getDocument().getText(0, 20)).contains("Start");
            dialog.dispose();
        });
    }

    private static Manual createManual(Path directory) throws IOException {
        Files.writeString(directory.resolve("README.md"), "# Start\n\nSee [onion skin](docs/frames.md#onion-skin).\n");
        Files.writeString(
                Files.createDirectory(directory.resolve("docs")).resolve("frames.md"),
                "# Frames\n\n" + "Text.\n\n".repeat(40) + "## Onion `skin`\n\n| Key |\n| --- |\n| (F3) |\n\n"
                        + "Text.\n\n".repeat(40));
        return new Manual(path -> locateProjectFile(directory.resolve(path).toString()));
    }
}
