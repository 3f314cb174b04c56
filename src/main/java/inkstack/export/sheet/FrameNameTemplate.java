package inkstack.export.sheet;

import inkstack.document.InvalidRequestException;
import inkstack.document.Tag;
import inkstack.export.ExportField;
import inkstack.export.ExportPart;
import inkstack.export.NameTemplate;
import inkstack.io.aseprite.FrameNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Names the frames of a sheet from a template with the placeholders of {@link ExportField}. A field that the template
 * lacks, and whose value tells frames of one input apart, is appended after a slash: {@code hero/idle/0}.
 */
final class FrameNameTemplate {
    /** The key of the frame's index within its tag. */
    private static final String TAG_FRAME_KEY = "tagframe";

    private final boolean isDefault;
    private final NameTemplate template;
    private final List<ExportField> appendedFields = new ArrayList<>();

    /**
     * Creates the template for a sheet of {@code parts}. An empty {@code text} selects the default names.
     *
     * @throws InvalidRequestException if {@code text} has an unknown placeholder
     */
    FrameNameTemplate(String text, List<ExportPart> parts) {
        isDefault = text.isEmpty();
        template = new NameTemplate(text);
        if (isDefault) {
            return;
        }
        for (ExportField field : ExportField.values()) {
            if (!field.isInputIdentifier()
                    && !template.containsKey(field.getKey())
                    && parts.stream()
                                    .map(part -> part.fieldValues().get(field))
                                    .distinct()
                                    .count()
                            > 1) {
                appendedFields.add(field);
            }
        }
        for (NameTemplate.Placeholder placeholder : template.getPlaceholders()) {
            if (!placeholder.key().equals(TAG_FRAME_KEY)
                    && ExportField.findByPlaceholder(placeholder).isEmpty()) {
                throw new InvalidRequestException(
                        "frame names “" + text + "” have an unknown placeholder; expected one of "
                                + ExportField.listPlaceholders() + ", {" + TAG_FRAME_KEY + "}");
            }
        }
    }

    /** {@code prefix} is that of {@link SpriteSheet.PartFrames}. */
    String formatName(ExportPart part, String prefix, int frame) {
        if (isDefault) {
            return formatDefaultName(part, prefix, frame);
        }
        StringBuilder name = new StringBuilder(template.format(
                placeholder -> placeholder.key().equals(TAG_FRAME_KEY)
                        ? placeholder.formatIndex(
                                frame - findTag(part, frame).map(Tag::from).orElse(0))
                        : placeholder.formatValue(getValue(
                                ExportField.findByPlaceholder(placeholder).orElseThrow(), part, frame))));
        appendedFields.forEach(field -> name.append('/').append(getValue(field, part, frame)));
        if (part.sprite().getFrameCount() > 1
                && !template.containsKey(ExportField.FRAME.getKey())
                && !template.containsKey(TAG_FRAME_KEY)) {
            name.append('/').append(frame);
        }
        return name.toString();
    }

    private static Optional<Tag> findTag(ExportPart part, int frame) {
        return part.sprite().tags().stream().filter(tag -> tag.contains(frame)).findFirst();
    }

    private static String getValue(ExportField field, ExportPart part, int frame) {
        return part.fieldValues()
                .getOrDefault(
                        field,
                        switch (field) {
                            case PATH -> part.getPath();
                            case FRAME -> Integer.toString(frame);
                            case OUTFIT -> ExportField.DEFAULT_OUTFIT;
                            case VARIANT -> ExportField.BASE_VARIANT;
                            case TAG -> findTag(part, frame).map(Tag::name).orElse(ExportField.DEFAULT_TAG);
                            default -> "";
                        });
    }

    /** Returns the imported name of {@code frame} or, if it has none, one such as {@code knight (red) #walk 0.aseprite}. */
    private static String formatDefaultName(ExportPart part, String prefix, int frame) {
        Optional<String> importedName = FrameNames.findName(part.sprite(), frame);
        if (importedName.isPresent()) {
            return prefix + importedName.get();
        }
        StringBuilder name = new StringBuilder(part.getPath());
        part.fieldValues()
                .forEach((field, value) -> name.append(
                        field.isInputIdentifier() ? "" : field == ExportField.TAG ? " #" + value : " (" + value + ")"));
        return name + " " + frame + "." + part.extension();
    }
}
