package inkstack.export;

import inkstack.document.InvalidRequestException;
import inkstack.io.core.FileNames;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;

/**
 * A path with placeholders, such as {@code out/{name}-{frame}.png}. Substituted values are sanitized, so only
 * {@code {path}} adds directories, and none leads to a parent directory.
 */
public record OutputPathTemplate(String text) {
    public OutputPathTemplate {
        if (text.isBlank()) {
            throw new InvalidRequestException("output path is empty; expected a file name");
        }
        // A directory may have braces in its name.
        for (NameTemplate.Placeholder placeholder :
                new NameTemplate(text.substring(text.lastIndexOf('/') + 1)).getPlaceholders()) {
            if (ExportField.findByPlaceholder(placeholder).isEmpty()) {
                throw new InvalidRequestException(
                        "“" + text + "” has an unknown placeholder; expected one of " + ExportField.listPlaceholders());
            }
        }
    }

    /** Returns whether each input file gets outputs of its own. */
    public boolean isPerInput() {
        return text.contains(ExportField.NAME.getPlaceholder()) || text.contains(ExportField.PATH.getPlaceholder());
    }

    /** Returns the fields that the template contains. A sprite is split by each of them. */
    public Set<ExportField> getFields() {
        Set<ExportField> fields = EnumSet.noneOf(ExportField.class);
        for (NameTemplate.Placeholder placeholder : new NameTemplate(text).getPlaceholders()) {
            ExportField.findByPlaceholder(placeholder).ifPresent(fields::add);
        }
        return fields;
    }

    /**
     * Splits {@code part} by {@code fields}. Of two values that give one file name, such as {@code x/y} and {@code x_y},
     * the second gets the suffix {@code -2}.
     */
    public List<ExportPart> splitIntoFiles(
            ExportPart part, Set<ExportField> fields, Path baseDirectory, Consumer<String> warningSink) {
        if (part.sprite().regions().isEmpty()
                && !part.fieldValues().containsKey(ExportField.FRAME)
                && getFields().contains(ExportField.REGION)) {
            throw new InvalidRequestException(
                    "“" + part.getName() + "” has no regions; expected at least 1 for {region}");
        }
        if (fields.isEmpty()) {
            return List.of(part);
        }
        boolean isCaseSensitive = FileNames.isCaseSensitive(resolve(baseDirectory, part));
        return part.split(
                fields,
                value -> isCaseSensitive ? FileNames.sanitize(value) : FileNames.foldCase(FileNames.sanitize(value)),
                warningSink);
    }

    /**
     * Returns the path of a part that was split by {@link #getFields}. A relative template is resolved against
     * {@code baseDirectory}.
     */
    public Path resolve(Path baseDirectory, ExportPart part) {
        return resolve(baseDirectory, part.fieldValues());
    }

    /** Returns the path with each placeholder replaced by its value; a missing value is empty. */
    public Path resolve(Path baseDirectory, Map<ExportField, String> fieldValues) {
        String path = new NameTemplate(text).format(placeholder -> formatValue(placeholder, fieldValues));
        try {
            return baseDirectory.resolve(path);
        } catch (InvalidPathException e) {
            throw new InvalidRequestException(FileNames.describeInvalidPath(e));
        }
    }

    private static String formatValue(NameTemplate.Placeholder placeholder, Map<ExportField, String> fieldValues) {
        ExportField field = ExportField.findByPlaceholder(placeholder).orElse(null);
        if (field == null) {
            return placeholder.toString();
        }
        if (field != ExportField.PATH) {
            return FileNames.sanitize(placeholder.formatValue(fieldValues.getOrDefault(field, "")));
        }
        StringJoiner path = new StringJoiner("/");
        for (String name : fieldValues
                .getOrDefault(field, fieldValues.getOrDefault(ExportField.NAME, ""))
                .split("/", -1)) {
            path.add(FileNames.sanitize(name));
        }
        return path.toString();
    }
}
