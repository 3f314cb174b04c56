package inkstack.export.preset;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.io.SpriteFiles;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildCachesTest {
    @TempDir
    private Path directory;

    private Path palette;

    @BeforeEach
    void createPalette() throws IOException {
        palette = Files.createFile(directory.resolve("team.palette.json"));
        Files.setLastModifiedTime(palette, FileTime.fromMillis(0));
    }

    private IncrementalBuildCache openCache() {
        return new IncrementalBuildCache(directory, directory.resolve(ProjectFile.FILE_NAME));
    }

    private void saveUnit(IncrementalBuildCache cache) {
        cache.addBuiltUnit("unit", new IncrementalBuildCache.BuildFiles(List.of(palette), List.of()));
        cache.save();
    }

    @Test
    void unitIsStaleIfDependencyWasModifiedDuringItsBuild() throws IOException {
        saveUnit(openCache());
        assertThat(openCache().findUpToDate("unit")).isPresent();

        IncrementalBuildCache cache = openCache();
        Files.setLastModifiedTime(palette, FileTime.from(Instant.now()));
        saveUnit(cache);

        assertThat(openCache().findUpToDate("unit")).isEmpty();
    }

    @Test
    void inputIsDecodedAgainIfDependencyWasModifiedDuringItsDecoding() throws IOException {
        new CliExportFixture(directory).saveSprite("hero.aseprite", SpriteFixtures.createAnimation(parseImage("1")));
        Path file = directory.resolve("hero.aseprite");
        AtlasInputCache.DecodedInput stale = new AtlasInputCache.DecodedInput(SpriteFiles.open(file), List.of(palette));
        AtlasInputCache.DecodedInput current = new AtlasInputCache.DecodedInput(stale.loaded(), List.of(palette));
        AtlasInputCache cache = new AtlasInputCache();
        cache.startBuild();
        Files.setLastModifiedTime(palette, FileTime.from(Instant.now()));
        cache.getOrDecode(file, "", () -> stale);

        cache.startBuild();

        assertThat(cache.getOrDecode(file, "", () -> current)).isSameAs(current);
        assertThat(cache.getOrDecode(file, "", () -> stale)).isSameAs(current);
    }
}
