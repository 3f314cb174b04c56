package inkstack.io.atlas;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.UserData;
import inkstack.io.SpriteFiles;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.LoadedSprite;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.PngWriter;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GdxAtlasTest {
    private CliExportFixture cli;

    @BeforeEach
    void createCli(@TempDir Path directory) {
        cli = new CliExportFixture(directory);
    }

    private Sprite openAtlas(String text) throws IOException {
        AtomicFile.write(
                cli.resolvePath("page.png"),
                out -> PngWriter.write(EncodableImage.of(parseImage("2466", "13.."), AsciiImages.PALETTE), out));
        LoadedSprite loaded = SpriteFiles.open(Files.writeString(cli.resolvePath("pack"), text));
        assertThat(loaded.warnings()).isEmpty();
        return loaded.sprite();
    }

    @Test
    void readsLegacyAndCurrentSyntaxAlike() throws IOException {
        String legacy = """

                page.png
                format: RGBA8888
                filter: Nearest,Nearest
                walk
                  rotate: false
                  xy: 2, 0
                  size: 2, 1
                  orig: 3, 3
                  offset: 0, 0
                  index: 10
                walk
                  rotate: true
                  xy: 0, 0
                  size: 2, 2
                  orig: 3, 3
                  offset: 1, 1
                  index: 2
                """;
        String current = """
                page.png
                size:4,2
                walk
                index:10
                bounds:2,0,2,1
                offsets:0,0,3,3
                walk
                index:2
                bounds:0,0,2,2
                offsets:1,1,3,3
                rotate:90
                """;
        for (String text : List.of(legacy, current, "\uFEFF" + legacy.replace("\n", "\r\n"))) {
            Sprite sprite = openAtlas(text);
            assertThat(sprite.tags()).containsExactly(new Tag("walk", 0, 1));
            assertThat(SpriteFixtures.flattenFrame(sprite, 0)).isEqualTo(parseImage(".12", ".34", "..."));
            assertThat(SpriteFixtures.flattenFrame(sprite, 1)).isEqualTo(parseImage("...", "...", "66."));
        }
    }

    @Test
    void readsBackExportedPages() {
        Sprite original = CliExportFixture.createNoiseSprite(new Random(1), 12, 9, 6)
                .withTags(List.of(new Tag("idle", 0, 1), new Tag("jump", 2, 5).withPlayback(Tag.Direction.FORWARD, 1)))
                .withRegions(List.of(new Region(
                        "hit", List.of(new Region.Key(0, new Rect(1, 2, 3, 4), null, new Point(1, 1))), UserData.NONE)))
                .withPivot(new Point(5, 7));
        cli.saveSprite("hero.aseprite", original);
        cli.runExpectingSuccess(
                "sheet @hero.aseprite -o @hero.png --format libgdx --layout packed --trim --max-size 12");
        Sprite loaded = SpriteFiles.open(cli.resolvePath("hero.atlas")).sprite();

        assertThat(cli.resolvePath("hero-page2.png")).exists();
        assertThat(loaded.tags()).isEqualTo(original.tags());
        assertThat(loaded.frames()).isEqualTo(original.frames());
        assertThat(loaded.regions()).isEqualTo(original.regions());
        assertThat(loaded.getPivot()).isEqualTo(original.getPivot());
        for (int frame = 0; frame < original.getFrameCount(); frame++) {
            assertThat(CliExportFixture.getArgbPixels(loaded, frame))
                    .isEqualTo(CliExportFixture.getArgbPixels(original, frame));
        }
    }
}
