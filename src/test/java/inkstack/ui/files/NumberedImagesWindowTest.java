package inkstack.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.editor.files.RecentFiles;
import inkstack.testing.AbstractWindowTest;
import inkstack.testing.CliExportFixture;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the question that opening a numbered image asks. */
class NumberedImagesWindowTest extends AbstractWindowTest {
    @Test
    void opensAnimationStackOrSingleImage(@TempDir Path imageDirectory) {
        CliExportFixture cli = new CliExportFixture(imageDirectory);
        cli.saveSprite("in.aseprite", CliExportFixture.createNoiseSprite(new Random(2), 7, 5, 3));
        cli.runExpectingSuccess("export @in.aseprite -o @walk{frame9}.png");
        List<String> results = new ArrayList<>();
        for (String choice : List.of("Animation", "Stack", "This Image Only")) {
            runOnEventThread(() -> new FileOpener(workbench, new RecentFiles(editor.getPreferences()))
                    .openFilesOrSequences(List.of(cli.resolvePath("walk9.png"))));
            confirmDialog(waitForDialog("Numbered Images"), choice);
            waitUntil("the document", () -> editor.getOpenDocuments().size() > results.size());
            results.add(queryOnEventThread(() -> editor.getDocument().getName()) + " "
                    + getActiveSprite().getFrameCount() + "×"
                    + getActiveSprite().layers().size());
        }
        assertThat(results).containsExactly("walk 3×1", "walk 1×3", "walk9.png 1×1");
    }
}
