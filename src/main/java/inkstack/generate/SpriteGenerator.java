package inkstack.generate;

import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.raster.ArgbImage;

/** A stateless generator of one kind of sprite. The same seed and palette give the same result on every machine. */
public interface SpriteGenerator {
    /** Returns the lowercase name used on the command line. */
    String getName();

    /** Returns a one-line description of the output. */
    String getDescription();

    /**
     * Generates a sprite based on {@link GeneratorPalette#createSprite}, using only indices obtained from
     * {@code palette}. The result may exceed the style's color limits; {@link GeneratorRunner} enforces them.
     */
    Sprite generate(SeededRandom random, GeneratorPalette palette);

    /** Renders the gallery thumbnail of {@code result}. */
    default ArgbImage renderThumbnail(Sprite result) {
        return Composition.of(result, 0).renderArgb();
    }

    /** Returns a sprite whose first frame lays out {@code result} as one image, for PNG export. */
    default Sprite toSingleImage(Sprite result) {
        return result;
    }
}
