package inkstack.scenegraph;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import inkstack.document.InvalidRequestException;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.FileException;
import inkstack.parameter.ParameterJsonReader;
import inkstack.parameter.ParameterJsonWriter;
import inkstack.parameter.ParameterType;
import inkstack.util.JsonTextParser;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Reads and writes {@code NAME.scene.json} files. */
public final class SceneFile {
    public static final String EXTENSION = ".scene.json";
    private static final int VERSION = 1;
    private static final ParameterType<NodeType> NODE_TYPE =
            ParameterType.ChoiceType.of(NodeType.values(), NodeType::getKey);

    private SceneFile() {}

    /** Returns whether the file name ends with {@link #EXTENSION}, in any letter case. */
    public static boolean isSceneFile(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(EXTENSION);
    }

    /**
     * Reads a scene without its assets.
     *
     * @throws FileException naming the file and, for invalid content, the node and the field
     */
    public static Scene read(Path file) {
        return AtomicFile.read(file, content -> parse(new String(content, StandardCharsets.UTF_8)));
    }

    /** Replaces {@code file} atomically, retaining its comments. Asset paths are written unchanged; see {@link Scene#mapFiles}. */
    public static void write(Path file, Scene scene) {
        AtomicFile.write(file, AtomicFile.encodeWithComments(format(scene), file));
    }

    /**
     * Parses the text of a scene file.
     *
     * @throws InvalidRequestException naming the node and the field that is invalid
     */
    public static Scene parse(String text) {
        if (!(JsonTextParser.parse(text, InvalidRequestException::new) instanceof JsonObject root)) {
            throw new InvalidRequestException("expected a JSON object with the fields \"version\" and \"nodes\"");
        }
        JsonElement version = root.remove("version");
        if (!new JsonPrimitive(VERSION).equals(version)) {
            throw ParameterJsonReader.createError("version", version, Integer.toString(VERSION));
        }
        JsonElement nodesJson = root.remove("nodes");
        if (!(nodesJson instanceof JsonArray nodeArray)) {
            throw ParameterJsonReader.createError("nodes", nodesJson, "an array of nodes");
        }
        return Scene.EMPTY
                .withValues(ParameterJsonReader.readObject(SceneProperties.SCHEMA, root, ""))
                .addNodes(IntStream.range(0, nodeArray.size())
                        .mapToObj(index -> readNode(nodeArray.get(index), index))
                        .toList());
    }

    /** Returns the file's text, with LF line endings. Equal scenes give equal text. */
    public static String format(Scene scene) {
        String indent = ParameterJsonWriter.INDENT;
        List<String> fields = new ArrayList<>(List.of("\"version\": " + VERSION));
        fields.addAll(ParameterJsonWriter.formatFields(scene.getValues(), indent));
        fields.add("\"nodes\": "
                + ParameterJsonWriter.formatLines(
                        scene.getNodes().stream().map(SceneFile::formatNode).toList(), indent));
        return ParameterJsonWriter.formatDocument(fields);
    }

    private static SceneNode readNode(JsonElement json, int index) {
        if (!(json instanceof JsonObject object)) {
            throw new InvalidRequestException(SceneNode.describeNode(index, "") + ": expected a JSON object");
        }
        try {
            NodeType type = ParameterJsonReader.readValue(NODE_TYPE, object.remove("type"), "type");
            return new SceneNode(SceneNode.NO_ID, type, ParameterJsonReader.readObject(type.getSchema(), object, ""));
        } catch (InvalidRequestException exception) {
            String name = object.get("name") instanceof JsonPrimitive primitive ? primitive.getAsString() : "";
            throw new InvalidRequestException(SceneNode.describeNode(index, name) + ": " + exception.getMessage());
        }
    }

    private static String formatNode(SceneNode node) {
        List<String> fields = ParameterJsonWriter.formatFields(node.values(), ParameterJsonWriter.INDENT.repeat(2));
        fields.add(
                node.has(NodeProperties.NAME) ? 1 : 0,
                "\"type\": " + ParameterJsonWriter.formatString(node.type().getKey()));
        return ParameterJsonWriter.formatObject(fields);
    }
}
