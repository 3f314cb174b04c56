package inkstack.export;

import inkstack.document.ColorMode;
import inkstack.document.Sprite;
import inkstack.document.palette.ColorModeEdits;
import inkstack.document.palette.SpriteRecoloring;
import inkstack.io.aseprite.ExportChecksum;
import inkstack.io.core.ImageComments;
import inkstack.io.encode.EncodableImage;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.util.Keyed;
import java.util.List;

/**
 * Exports an {@code .aseprite} file. {@code {variant}} in the output path yields one file per variant, as Unity
 * requires.
 */
public final class AsepriteExporter extends Exporter {
    private static final Parameter<ModeChoice> COLOR_MODE =
            Parameter.ofEnum("color-mode", "Color mode", ModeChoice.AUTO, choice -> choice.label);

    /** The options that keep the color mode of the sprite's file. */
    public static final ParameterTexts SOURCE_MODE_OPTIONS = ParameterTexts.NONE.with(COLOR_MODE, ModeChoice.SOURCE);

    private enum ModeChoice implements Keyed {
        AUTO("auto", "Indexed if exact, else RGB"),
        SOURCE("source", "Same as the source"),
        INDEXED("indexed", "Indexed"),
        RGB("rgb", "RGB"),
        GRAYSCALE("grayscale", "Grayscale");

        private final String key;
        private final String label;

        ModeChoice(String key, String label) {
            this.key = key;
            this.label = label;
        }

        @Override
        public String getKey() {
            return key;
        }

        ColorMode resolveMode(Sprite sprite) {
            return switch (this) {
                case AUTO -> sprite.hasTrueColor() ? ColorMode.RGB : ColorMode.INDEXED;
                case SOURCE -> ColorModeEdits.findStorableMode(sprite);
                case INDEXED -> ColorMode.INDEXED;
                case RGB -> ColorMode.RGB;
                case GRAYSCALE -> ColorMode.GRAYSCALE;
            };
        }
    }

    public AsepriteExporter() {
        super("aseprite", "Aseprite file, for Unity", "{name}-{variant}.aseprite", "aseprite", "ase");
    }

    @Override
    public List<Parameter<?>> getOptions() {
        return List.of(COLOR_MODE);
    }

    @Override
    public List<ExportOutput> planOutputs(ExportJob job) {
        SpriteRecoloring.Result converted = ColorModeEdits.convertSprite(
                job.getSprite(), job.getOption(COLOR_MODE).resolveMode(job.getSprite()));
        converted.conversionWarnings().forEach(job::warn);
        Sprite sprite = new RoleFileResolver(job.parts().getFirst().baseDirectory())
                .relocatePaths(ImageComments.moveToNote(converted.sprite()), job.path());
        return List.of(ExportOutput.of(job.path(), out -> ExportChecksum.writeMarked(sprite, out))
                .withPreview(() -> EncodableImage.of(sprite, 0)));
    }
}
