package inkstack.export;

import inkstack.document.Sprite;
import inkstack.document.edit.SpriteTransforms;
import inkstack.io.core.FileNames;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * The input of {@link Exporter#planOutputs}.
 *
 * @param parts the sprites, with tag, layers, variant and scale already applied; more than one only if
 *     {@link Exporter#canCombineParts}
 * @param path the main output file; additional files go in the same directory
 * @param warningSink receives one message for each kind of data that the format cannot store
 */
public record ExportJob(List<ExportPart> parts, Path path, ParameterTexts options, Consumer<String> warningSink) {
    public Sprite getSprite() {
        return parts.getFirst().sprite();
    }

    /** Returns the sprite for a format without frames. Throws {@link OutputNameConflictException} if it has several. */
    Sprite requireSingleFrame() {
        Sprite sprite = getSprite();
        if (sprite.getFrameCount() > 1) {
            throw new OutputNameConflictException(
                    path,
                    "all " + sprite.getFrameCount()
                            + " frames would have this name; add {frame} to it, or export a sheet");
        }
        return sprite;
    }

    /** Returns the integer scale factor that has already been applied to {@link #getSprite}. */
    public int getScale() {
        return parts.getFirst().scale();
    }

    /** Returns the sprite at its original size, for exporters that scale their rendered images instead. */
    public Sprite getUnscaledSprite() {
        return getScale() == 1
                ? getSprite()
                : SpriteTransforms.scale(
                        getSprite(),
                        getSprite().width() / getScale(),
                        getSprite().height() / getScale());
    }

    public <T> T getOption(Parameter<T> option) {
        return options.get(option);
    }

    public void warn(String message) {
        warningSink.accept(message);
    }

    /** Returns the path with its extension replaced by {@code suffix}, such as {@code .json} or {@code -lookup.png}. */
    public Path resolveSibling(String suffix) {
        return path.resolveSibling(FileNames.getBaseName(path) + suffix);
    }
}
