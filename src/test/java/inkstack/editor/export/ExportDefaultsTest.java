package inkstack.editor.export;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Sprite;
import inkstack.export.registry.ExporterRegistry;
import inkstack.style.DocumentStyle;
import inkstack.testing.SpriteFixtures;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportDefaultsTest {
    @ParameterizedTest
    @CsvSource({
        "nes-background, nes",
        "nes-sprite, nes",
        "gameboy-sprite, gameboy",
        "gbc-background, gameboy",
        "snes-mode7, snes",
        "genesis, genesis",
        "pico-8, pico-8",
        "one-bit, png",
        "from-a-newer-version, png"
    })
    void consoleStyleSelectsMatchingExporter(String style, String expectedExporterId) {
        Sprite sprite =
                new DocumentStyle(style, false, List.of()).applyTo(SpriteFixtures.createAnimation(parseImage("1")));
        assertThat(ExportDefaults.getDefaultExporter(sprite).getId()).isEqualTo(expectedExporterId);
    }

    @ParameterizedTest
    @CsvSource({
        "tiled, map.tmx, {name}-export.tmx",
        "tiled, map.TSX, {name}-export.tmx",
        "tiled, map.aseprite, {name}.tmx",
        "vox, car.vox, {name}-export.vox",
        "glb, car.glb, {name}-export.glb",
        "gif, hero.gif, {name}-export.gif",
        "png, hero.png, {name}-{frame}.png",
        "png, hero.aseprite, {name}.png"
    })
    void defaultOutputDiffersFromSourceFile(String exporterId, String sourceName, String expectedOutput) {
        Sprite sprite = SpriteFixtures.createAnimation(parseImage("1"));
        assertThat(ExportDefaults.createDefaultPreset(ExporterRegistry.getById(exporterId), sprite, Path.of(sourceName))
                        .output())
                .isEqualTo(expectedOutput);
    }
}
