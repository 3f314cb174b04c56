package inkstack.export;

import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.io.SpriteFiles;
import inkstack.io.core.FileNames;
import inkstack.util.TextFormatting;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A sprite to export, possibly restricted to one tag, layer, variant or frame.
 *
 * @param fieldValues the value of each field that has been restricted; always contains {@link ExportField#NAME}
 * @param baseDirectory the directory that the sprite's relative file references are resolved against
 * @param scale the integer scale factor that has been applied to the sprite
 * @param extension ends the default frame names: that of an image file, and otherwise that of a sprite
 * @param input the sprite before any restriction, recoloring or scaling
 */
public record ExportPart(
        Sprite sprite,
        SortedMap<ExportField, String> fieldValues,
        Path baseDirectory,
        int scale,
        String extension,
        Sprite input) {
    private static final String SPRITE_EXTENSION = "aseprite";

    public ExportPart {
        fieldValues = Collections.unmodifiableSortedMap(new TreeMap<>(fieldValues));
    }

    /** Creates a part for a sprite that has no file. */
    public static ExportPart of(String name, Sprite sprite) {
        return new ExportPart(
                sprite, new TreeMap<>(Map.of(ExportField.NAME, name)), Path.of(""), 1, SPRITE_EXTENSION, sprite);
    }

    public static ExportPart of(Path file, Sprite sprite) {
        String extension = FileNames.getExtension(file);
        return new ExportPart(
                sprite,
                new TreeMap<>(Map.of(ExportField.NAME, FileNames.getBaseName(file))),
                file.resolveSibling(""),
                1,
                List.of("", "ase").contains(extension) || SpriteFiles.DATA_EXTENSIONS.contains(extension)
                        ? SPRITE_EXTENSION
                        : extension,
                sprite);
    }

    public String getName() {
        return fieldValues.getOrDefault(ExportField.NAME, "");
    }

    /** Returns the value of {@link ExportField#PATH}. */
    public String getPath() {
        return fieldValues.getOrDefault(ExportField.PATH, getName());
    }

    public ExportPart withPath(String path) {
        return withFieldValue(ExportField.PATH, path, sprite);
    }

    public ExportPart withSprite(Sprite newSprite) {
        return new ExportPart(newSprite, fieldValues, baseDirectory, scale, extension, input);
    }

    public ExportPart withFieldValue(ExportField field, String value, Sprite newSprite) {
        SortedMap<ExportField, String> newFieldValues = new TreeMap<>(fieldValues);
        newFieldValues.put(field, value);
        return new ExportPart(newSprite, newFieldValues, baseDirectory, scale, extension, input);
    }

    /**
     * Returns one part per combination of the fields' values, in {@link ExportField} order.
     *
     * @param warningSink receives a message if some frames are in no part
     */
    public List<ExportPart> split(Set<ExportField> fields, Consumer<String> warningSink) {
        return split(fields, UnaryOperator.identity(), warningSink);
    }

    /** Values of one field for which {@code toKey} is equal get a numeric suffix. */
    List<ExportPart> split(Set<ExportField> fields, UnaryOperator<String> toKey, Consumer<String> warningSink) {
        if (fields.contains(ExportField.TAG)
                && !fieldValues.containsKey(ExportField.TAG)
                && !sprite.tags().isEmpty()) {
            reportUntaggedFrames(warningSink);
        }
        List<ExportPart> parts = List.of(this);
        for (ExportField field : ExportField.values()) {
            if (fields.contains(field) && !fieldValues.containsKey(field)) {
                parts = parts.stream()
                        .flatMap(part -> field.split(part, toKey).stream())
                        .toList();
            }
        }
        return parts;
    }

    /** Reports, if a visible cel has true colors, that the output has their palette approximations instead. */
    public void reportTrueColorLoss(Consumer<String> warningSink) {
        if (sprite.hasTrueColor()
                && IntStream.range(0, sprite.getFrameCount())
                        .anyMatch(frame -> Composition.of(sprite, frame).hasTrueColor())) {
            warningSink.accept("this format is limited to a palette, so true colors became the nearest entries");
        }
    }

    private void reportUntaggedFrames(Consumer<String> warningSink) {
        int untaggedCount = PlaybackSequence.findUntaggedFrames(sprite).size();
        if (untaggedCount > 0) {
            warningSink.accept("splitting by tag left out "
                    + TextFormatting.formatCount(untaggedCount, "untagged frame") + " of “" + getName() + "”");
        }
    }
}
