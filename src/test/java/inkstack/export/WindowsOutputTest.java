package inkstack.export;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import inkstack.document.Tag;
import inkstack.io.core.AtomicFile;
import inkstack.parameter.ParameterTexts;
import inkstack.testing.SimulatedWindows;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WindowsOutputTest {
    @AutoClose
    private final SimulatedWindows windows = new SimulatedWindows();

    @Test
    void retriesUntilLockIsReleased() throws IOException {
        Path file = Files.writeString(windows.getPath("a.png"), "old");
        windows.lockFile(file, 3);
        writeFiles("a.png");
        assertThat(Files.readString(file)).isEqualTo("new");
        windows.lockFile(file, 3);
        AtomicFile.write(file, new byte[] {'x'});
        assertThat(Files.readString(file)).isEqualTo("x");
        assertThat(windows.listFiles()).containsExactly("a.png");
    }

    @Test
    void rollsBackWhenTargetStaysLocked() throws IOException {
        Path data = Files.writeString(windows.getPath("a.json"), "old");
        FileTime modifiedTime = FileTime.fromMillis(1_000_000);
        Files.setLastModifiedTime(data, modifiedTime);
        Path image = Files.writeString(windows.getPath("a.png"), "old");
        windows.lockFile(image, Integer.MAX_VALUE);
        assertThatThrownBy(() -> writeFiles("a.json", "created/b.png", "a.png"))
                .hasMessageStartingWith("a.png: ")
                .hasMessageContaining("another program");
        assertThat(List.of(Files.readString(data), Files.readString(image))).containsOnly("old");
        assertThat(Files.getLastModifiedTime(data)).isEqualTo(modifiedTime);
        assertThat(windows.listFiles()).containsExactlyInAnyOrder("a.json", "a.png");
        assertThat(Files.exists(windows.getPath("created"))).isFalse();
    }

    @Test
    void rollsBackWhenStalePageIsLocked() throws IOException {
        Path image = windows.getPath("a.png");
        Path page = windows.getPath("a-page2.png");
        OutputTransaction.write(
                List.of(
                        ExportOutput.ofText(image, "old"),
                        ExportOutput.ofText(page, "old").withPrimaryPath(image)),
                List.of());
        windows.lockFile(page, Integer.MAX_VALUE);
        assertThatThrownBy(() -> writeFiles("a.png")).hasMessageContainingAll("a-page2.png", "another program");
        assertThat(List.of(Files.readString(image), Files.readString(page))).containsOnly("old");
    }

    @ParameterizedTest
    @ValueSource(strings = {"CON", "NUL", "aux.png", "Com1.tar.gz", "lpt²", "prn/a.png", "a.png.", "out./a.png"})
    void rejectsNameThatWindowsRedirects(String name) throws IOException {
        assertThatThrownBy(() -> writeFiles("valid.png", name)).hasMessageContaining("Windows");
        assertThatThrownBy(() -> AtomicFile.write(windows.getPath(name), new byte[1]))
                .hasMessageContaining("Windows");
        assertThat(windows.listFiles()).isEmpty();
    }

    @Test
    void detectsClashesThatDifferInCase() throws IOException {
        assertThatThrownBy(() -> writeFiles("Run.png", "run.png")).hasMessageContaining("two outputs");
        Path input = Files.writeString(windows.getPath("Hero.png"), "old");
        assertThatThrownBy(() -> OutputTransaction.write(
                        List.of(ExportOutput.ofText(windows.getPath("HERO.PNG"), "")), List.of(input)))
                .hasMessageContaining("replace an input");
        assertThat(windows.listFiles()).containsExactly("Hero.png");
    }

    @Test
    void derivesUniqueValidNamesFromTagsOnEachSystem() throws IOException {
        assertThat(exportTags(windows)).containsExactly("Run.png", "run-2.png", "_aux.png", "end._.png");
        try (FileSystem macOs = Jimfs.newFileSystem(Configuration.osX());
                FileSystem linux = Jimfs.newFileSystem(Configuration.unix())) {
            assertThat(exportTags(macOs)).containsExactly("Run.png", "run-2.png", "_aux.png", "end._.png");
            assertThat(exportTags(linux)).containsExactly("Run.png", "run.png", "_aux.png", "end._.png");
        }
    }

    private static List<String> exportTags(FileSystem fileSystem) {
        ExportPart part = ExportPart.of(
                "a",
                SpriteFixtures.createAnimation(parseImage("1"))
                        .withTags(Stream.of("Run", "run", "aux", "end.")
                                .map(name -> new Tag(name, 0, 0))
                                .toList()));
        List<ExportOutput> outputs = new ExportRequest(
                        new PngExporter(),
                        new OutputPathTemplate("{tag}.png"),
                        fileSystem.getPath(""),
                        ParameterTexts.NONE)
                .planOutputs(List.of(part), _ -> {});
        OutputTransaction.write(outputs, List.of());
        return outputs.stream().map(output -> output.path().toString()).toList();
    }

    private void writeFiles(String... names) {
        OutputTransaction.write(
                Stream.of(names)
                        .map(name -> ExportOutput.ofText(windows.getPath(name), "new"))
                        .toList(),
                List.of());
    }
}
