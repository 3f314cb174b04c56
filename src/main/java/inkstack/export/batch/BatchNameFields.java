package inkstack.export.batch;

import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Tag;
import inkstack.export.NameTemplate;
import inkstack.io.core.FileNames;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The values of Aseprite's name placeholders for one frame.
 *
 * @param file the source of {@code {title}} and its relatives: the sprite's file in a sheet, and otherwise the output
 * @param frame the frame's index in the sprite of {@code clip}
 * @param outputIndex the value of {@code {frame}}, which counts exported frames from 0
 */
record BatchNameFields(String file, BatchSelection.Clip clip, String regionName, int frame, int outputIndex) {
    /**
     * Replaces the placeholders of {@code template}. An unknown one is an error, unless a directory may have that name.
     *
     * @param sanitizer is applied to the names of layers, tags and regions
     */
    String formatName(NameTemplate template, UnaryOperator<String> sanitizer) {
        return template.format(placeholder -> switch (placeholder.key()) {
            case "frame" -> placeholder.formatIndex(outputIndex);
            case "tagframe" ->
                placeholder.formatIndex(
                        findTag(false).map(tag -> frame - tag.from()).orElse(outputIndex));
            default -> formatText(placeholder, sanitizer);
        });
    }

    private String formatText(NameTemplate.Placeholder placeholder, UnaryOperator<String> sanitizer) {
        Path path = Path.of(file);
        String name = String.valueOf(path.getFileName());
        String title = FileNames.getBaseName(path);
        return switch (placeholder.key() + placeholder.digits()) {
            case "fullname" -> file;
            case "path" -> Objects.toString(path.getParent(), ".");
            case "name" -> name;
            case "title" -> title;
            case "extension" -> name.substring(Math.min(name.length(), title.length() + 1));
            case "layer" -> sanitize(Objects.requireNonNullElse(clip.layerName(), ""), sanitizer);
            case "group" -> sanitize(findGroupName(), sanitizer);
            case "tag", "innertag" -> sanitize(findTag(false).map(Tag::name).orElse(""), sanitizer);
            case "outertag" -> sanitize(findTag(true).map(Tag::name).orElse(""), sanitizer);
            case "slice" -> sanitize(regionName, sanitizer);
            case "duration" ->
                Integer.toString(clip.sprite().frames().get(frame).durationMillis());
            default -> {
                if (!String.valueOf(path.getParent()).contains(placeholder.toString())) {
                    throw new InvalidRequestException("unknown placeholder " + placeholder
                            + "; expected {fullname}, {path}, {name}, {title}, {extension}, {layer}, {group}, {tag},"
                            + " {innertag}, {outertag}, {slice}, {frame}, {tagframe} or {duration}");
                }
                yield placeholder.toString();
            }
        };
    }

    private static String sanitize(String name, UnaryOperator<String> sanitizer) {
        return name.isEmpty() ? name : sanitizer.apply(name);
    }

    /** The sprite of a split by layer holds only that layer and its ancestors. */
    private String findGroupName() {
        List<Layer> layers = clip.sprite().getAllLayers();
        return clip.layerName() == null || layers.size() < 2
                ? ""
                : layers.get(layers.size() - 2).name();
    }

    /** Returns the longest tag of the frame, or else the clip's tag or the frame's shortest. */
    private Optional<Tag> findTag(boolean isOutermost) {
        if (!isOutermost && clip.tag() != null) {
            return Optional.of(clip.tag());
        }
        return clip.sprite().tags().stream()
                .filter(tag -> tag.contains(frame))
                .min(Comparator.comparingInt(tag -> isOutermost ? -tag.getFrameCount() : tag.getFrameCount()));
    }
}
