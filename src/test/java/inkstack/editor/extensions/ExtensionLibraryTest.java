package inkstack.editor.extensions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.editor.Editor;
import inkstack.editor.palette.PaletteLibrary;
import inkstack.io.container.ZipFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExtensionLibraryTest {
    private static final String MANIFEST = """
            {"name": "sea", "version": "%s", "contributes": {"palettes": [{"id": "Sea", "path": "./sea.hex"}], "themes": []}}""";

    @TempDir
    Path directory;

    private ExtensionLibrary.Archive readArchive(Map<String, String> entries) throws IOException {
        return new ExtensionLibrary(directory).readArchive(ZipFixtures.writeZip(directory.resolve("a.zip"), entries));
    }

    @Test
    void installsUpgradesAndRemovesPackage() throws IOException {
        ExtensionLibrary library = new ExtensionLibrary(directory);
        library.installArchive(readArchive(Map.of(
                "top/package.json", "\uFEFF" + MANIFEST.formatted("1"), "top/sea.hex", "000000\n", "top/old.txt", "")));
        Path installed = directory.resolve("extensions/sea");
        Files.writeString(installed.resolve("__pref.lua"), "return {}");
        library.installArchive(
                readArchive(Map.of("package.json", MANIFEST.formatted("2"), "sea.hex", "102030\n405060\n")));

        assertThat(installed.toFile().list()).containsExactlyInAnyOrder("package.json", "sea.hex", "__pref.lua");
        Extension extension = library.listExtensions(Assertions::fail).getFirst();
        assertThat(extension.version()).isEqualTo("2");
        assertThat(extension.unsupportedKinds()).containsExactly("themes");
        assertThat(new PaletteLibrary(new Editor(directory, Runnable::run))
                        .loadPalettes()
                        .palettes()
                        .getFirst()
                        .name())
                .isEqualTo("sea");

        library.removeExtension(extension);
        assertThat(directory.resolve("extensions")).isEmptyDirectory();
    }

    @Test
    void rejectsPathsOutsidePackageAndMissingFiles() {
        assertThatThrownBy(() -> readArchive(Map.of("package.json", MANIFEST, "sea.hex", "", "../x", "")))
                .hasMessageContaining("“../x” is not a file inside");
        assertThatThrownBy(() -> readArchive(Map.of("package.json", "{\"name\": \"..\"}")))
                .hasMessageContaining("“name” is “..”");
        assertThatThrownBy(() -> readArchive(Map.of("package.json", MANIFEST))).hasMessageContaining("lacks “sea.hex”");
    }
}
