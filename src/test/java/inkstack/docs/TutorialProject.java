package inkstack.docs;

import inkstack.document.Composition;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.ui.widgets.PixelArtGraphics;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The files that stand for the user's own in the tutorials and screenshots: sample art, and a scene made of it. */
final class TutorialProject {
    static final String SCENE_FILE_NAME = "harbor.scene.json";

    private static final Path SAMPLE_DIRECTORY = Path.of("samples");
    private static final Pattern JSON_BLOCK = Pattern.compile("```json(.*?)```", Pattern.DOTALL);
    private static final int TILE_SIZE = 16;
    private static final int TILE_COLUMN_COUNT = 5;

    /** The sample that each sprite copies, as a path without the extension. */
    private static final Map<String, String> SAMPLE_PATHS_BY_NAME = Map.ofEntries(
            Map.entry("hero", "witch"),
            Map.entry("van", "camper"),
            Map.entry("fisher", "scenes/common/villager"),
            Map.entry("cat", "scenes/village/cat"),
            Map.entry("duck", "scenes/village/duck"),
            Map.entry("bush", "scenes/common/bush"),
            Map.entry("cherry", "scenes/common/cherry"),
            Map.entry("oak", "scenes/common/oak"),
            Map.entry("pine", "scenes/common/pine"),
            Map.entry("lamp", "scenes/common/lamp-stack"),
            Map.entry("sea", "scenes/common/sea"),
            Map.entry("plaster", "scenes/common/plaster"),
            Map.entry("blue-roof", "scenes/common/blue-shingles"),
            Map.entry("red-roof", "scenes/common/red-shingles"),
            Map.entry("thatch", "scenes/common/thatch"),
            Map.entry("crate", "scenes/cabinet/crate"),
            Map.entry("bakery", "scenes/cabinet/house-blue-3x1"),
            Map.entry("inn", "scenes/cabinet/house-red-4x2"),
            Map.entry("shop", "scenes/cabinet/house-red-4x1"));

    /** The top-left corner of a tile in a sample. */
    private record TileSource(String samplePath, int x, int y) {}

    private static final List<TileSource> TILE_SOURCES = List.of(
            new TileSource("scenes/cabinet/lawn", 40, 64),
            new TileSource("scenes/cabinet/lawn", 56, 80),
            new TileSource("scenes/cabinet/lawn", 24, 96),
            new TileSource("scenes/cabinet/lawn", 56, 104),
            new TileSource("scenes/cabinet/paving", 0, 0),
            new TileSource("scenes/cabinet/paving", 32, 32),
            new TileSource("scenes/common/deck", 0, 0),
            new TileSource("scenes/four-sides/turf", 0, 0),
            new TileSource("scenes/four-sides/wall", 0, 0),
            new TileSource("scenes/common/planks", 0, 0));

    private TutorialProject() {}

    /** Writes the scene and the export tutorial's project file to {@code directory}, and the sprites to its subdirectory {@code art}. */
    static void writeFiles(Path directory) throws IOException {
        Path artDirectory = Files.createDirectories(directory.resolve("art"));
        for (Map.Entry<String, String> entry : SAMPLE_PATHS_BY_NAME.entrySet()) {
            Files.copy(resolveSample(entry.getValue()), artDirectory.resolve(entry.getKey() + ".aseprite"));
        }
        DocImages.writeImage(renderTileSheet(), artDirectory.resolve("tiles.png"));
        try (InputStream input = TutorialProject.class.getResourceAsStream(SCENE_FILE_NAME)) {
            Files.copy(input, directory.resolve(SCENE_FILE_NAME));
        }
        Files.writeString(
                directory.resolve("inkstack.json"),
                JSON_BLOCK
                        .matcher(Files.readString(Path.of("docs/tutorial-export.md")))
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group(1));
    }

    private static Path resolveSample(String samplePath) {
        return SAMPLE_DIRECTORY.resolve(samplePath + ".aseprite");
    }

    private static BufferedImage renderTileSheet() {
        var sheet = new BufferedImage(
                TILE_COLUMN_COUNT * TILE_SIZE,
                Math.ceilDiv(TILE_SOURCES.size(), TILE_COLUMN_COUNT) * TILE_SIZE,
                BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = sheet.createGraphics();
        for (int index = 0; index < TILE_SOURCES.size(); index++) {
            TileSource source = TILE_SOURCES.get(index);
            BufferedImage sample = PixelArtGraphics.toBufferedImage(
                    Composition.of(AsepriteReader.read(resolveSample(source.samplePath())), 0)
                            .renderArgb());
            graphics.drawImage(
                    sample.getSubimage(source.x(), source.y(), TILE_SIZE, TILE_SIZE),
                    index % TILE_COLUMN_COUNT * TILE_SIZE,
                    index / TILE_COLUMN_COUNT * TILE_SIZE,
                    null);
        }
        graphics.dispose();
        return sheet;
    }
}
