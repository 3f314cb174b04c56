package inkstack.io.console;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.io.SpriteFiles;
import inkstack.io.core.LoadedSprite;
import inkstack.raster.Rect;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Pico8DecoderTest {
    private static final String CARTRIDGE =
            "pico-8 cartridge // http://www.pico-8.com\r\nversion 41\r\n__lua__\r\ncls()\r\n__gfx__\r\n0780\r\nC00f\r\n\r\n__map__\r\n0101\r\n";

    @Test
    void readsSpriteSheetAndListsOtherSections(@TempDir Path directory) throws IOException {
        LoadedSprite loaded = SpriteFiles.open(Files.writeString(directory.resolve("game.txt"), CARTRIDGE));

        assertThat(SpriteFixtures.flattenFrame(loaded.sprite(), 0))
                .isEqualTo(parseImage(".78.", "c..f").crop(Rect.ofSize(128, 128)));
        assertThat(loaded.sprite().palette().get(8)).isEqualTo(0xffff004d);
        assertThat(loaded.warnings())
                .containsExactly("only the sprite sheet was read, without the cartridge's code, map");
    }

    @Test
    void rejectsInvalidDigit() {
        assertThatThrownBy(() -> new Pico8Decoder()
                        .decode(CARTRIDGE.replace("C00f", "C0xf").getBytes(StandardCharsets.UTF_8)))
                .hasMessage("invalid row 1 in the __gfx__ section; expected at most 128 hexadecimal digits");
    }
}
