package inkstack.editor.extensions;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import inkstack.document.InvalidRequestException;
import inkstack.io.core.FileNames;
import inkstack.util.JsonTextParser;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An extension, as its {@code package.json} describes it. Every file is below {@code directory}.
 *
 * @param name the identifier, which is also the name of {@code directory}
 * @param unsupportedKinds the other keys of {@code contributes}, such as {@code themes}
 */
public record Extension(
        String name,
        String displayName,
        String version,
        String description,
        Path directory,
        List<Path> scriptFiles,
        List<Path> paletteFiles,
        List<String> unsupportedKinds) {
    static final String MANIFEST_NAME = "package.json";

    /** Parses the manifest of an extension in {@code libraryDirectory}. Throws {@link InvalidRequestException}. */
    static Extension parse(byte[] manifest, Path libraryDirectory) {
        JsonElement root = JsonTextParser.parse(
                new String(manifest, StandardCharsets.UTF_8),
                message -> new InvalidRequestException(MANIFEST_NAME + ": " + message));
        String name = getText(root, "name", "");
        if (!name.matches("[\\p{L}\\p{N}_@][\\p{L}\\p{N}_@ .+-]{0,99}")) {
            throw new InvalidRequestException(
                    MANIFEST_NAME + ": “name” is “" + name + "”; expected letters, digits and hyphens");
        }
        Path directory = libraryDirectory.resolve(name);
        JsonObject contributions =
                root.getAsJsonObject().get("contributes") instanceof JsonObject object ? object : new JsonObject();
        return new Extension(
                name,
                getText(root, "displayName", name),
                getText(root, "version", ""),
                getText(root, "description", ""),
                directory,
                listFiles(contributions.get("scripts"), directory),
                listFiles(contributions.get("palettes"), directory),
                contributions.keySet().stream()
                        .filter(kind -> !kind.equals("scripts") && !kind.equals("palettes"))
                        .toList());
    }

    private static String getText(JsonElement element, String key, String defaultValue) {
        return element instanceof JsonObject object && object.get(key) instanceof JsonPrimitive value
                ? value.getAsString()
                : defaultValue;
    }

    private static List<Path> listFiles(@Nullable JsonElement entries, Path directory) {
        List<JsonElement> list = switch (entries) {
            case null -> List.of();
            case JsonArray array -> array.asList();
            default -> List.of(entries);
        };
        return list.stream()
                .map(entry -> entry instanceof JsonPrimitive path ? path.getAsString() : getText(entry, "path", ""))
                .map(path -> resolveInside(directory, path))
                .toList();
    }

    /** Throws {@link InvalidRequestException} unless {@code relativePath} names a file below {@code directory}. */
    static Path resolveInside(Path directory, String relativePath) {
        try {
            Path file = directory.resolve(relativePath.replace('\\', '/')).normalize();
            if (!file.startsWith(directory) || file.equals(directory)) {
                throw new InvalidRequestException("path “" + relativePath + "” is not a file inside the extension");
            }
            return file;
        } catch (InvalidPathException failure) {
            throw new InvalidRequestException(FileNames.describeInvalidPath(failure));
        }
    }
}
