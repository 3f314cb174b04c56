package inkstack.scenegraph;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.parameter.ParameterSchema;
import inkstack.parameter.ParameterType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds docs/scenes.md to the format. */
class SceneManualTest {
    private static Stream<String> listKeys(ParameterSchema schema) {
        return schema.getParameters().stream()
                .flatMap(property -> Stream.concat(Stream.of(property.key()), listKeys(property.type())));
    }

    private static Stream<String> listKeys(ParameterType<?> type) {
        return switch (type) {
            case ParameterType.ObjectType object -> listKeys(object.schema());
            case ParameterType.ListType<?> list -> listKeys(list.elementType());
            case ParameterType.ChoiceType<?> choice -> choice.keys().stream();
            default -> Stream.empty();
        };
    }

    @Test
    void namesEveryNodeTypeFieldAndChoice() throws IOException {
        String manual = Files.readString(Path.of("docs/scenes.md"));
        Stream<String> nodeKeys = Arrays.stream(NodeType.values())
                .flatMap(type -> Stream.concat(Stream.of(type.getKey()), listKeys(type.getSchema())));
        assertThat(Stream.concat(listKeys(SceneProperties.SCHEMA), nodeKeys)
                        .distinct()
                        .filter(key -> !manual.contains("`" + key + "`")))
                .isEmpty();
    }

    @Test
    void exampleIsInCanonicalForm() throws IOException {
        String example = Files.readString(Path.of("docs/scenes.md"))
                .replace("\r\n", "\n")
                .split("```(json\n)?", -1)[1];
        assertThat(SceneFile.format(SceneFile.parse(example))).isEqualTo(example);
    }
}
