package inkstack.editor.scene.tools;

import static inkstack.testing.AsciiImages.parseImage;

import inkstack.document.Sprite;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.testing.SpriteFixtures;
import java.nio.file.Path;
import java.util.Collections;
import java.util.stream.Stream;

/** Creates sprite files and selections from rows of palette indices, in which a dot is transparent. */
final class SheetFixtures {
    private SheetFixtures() {}

    /** Saves the image with each character enlarged to {@code scale} texels per side, and returns its default selection. */
    static SheetSelection saveSheet(Path file, int scale, String... rows) {
        Sprite sprite = SpriteFixtures.createAnimation(parseImage(Stream.of(rows)
                .map(row -> row.replaceAll("[.0-9]", "$0".repeat(scale)))
                .flatMap(row -> Collections.nCopies(scale, row).stream())
                .toArray(String[]::new)));
        AsepriteWriter.save(sprite, file);
        return SheetAnalyzer.analyzeSprite(file, sprite);
    }
}
