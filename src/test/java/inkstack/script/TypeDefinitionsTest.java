package inkstack.script;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.operation.Operation;
import inkstack.operation.registry.OperationRegistry;
import inkstack.parameter.ParameterType;
import inkstack.script.session.ScriptSession;
import inkstack.util.ClasspathResources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps the definitions for the Lua language server in step with the runtime. */
class TypeDefinitionsTest {
    private static final Path FILE = Path.of("docs/types/inkstack.lua");

    private static final List<String> OPERATION_GROUPS =
            List.of("cycle", "outfit", "ramp", "stack", "style", "variant");

    @TempDir
    Path directory;

    @Test
    void declaresExactlyTheMembersOfTheRuntime() throws IOException {
        Set<String> expected = new TreeSet<>();
        try (ScriptRuntime runtime = new ScriptRuntime(new RecordingHost(directory), new ScriptSession())) {
            runtime.loadModule("members", ClasspathResources.readText(TypeDefinitionsTest.class, "list_members.lua"));
            expected.addAll(runtime.runSource("test", "return listMembers()"));
        }
        listOperations().forEach(operation -> expected.add("inkstack." + toCamelCase(operation.getId())));

        Set<String> declared = new TreeSet<>();
        String className = "";
        Matcher matcher = Pattern.compile(
                        "(?m)^(?:---@class ([\\w.]+)|---@field (\\w+)|(?:function )?(\\w+)(?:\\(| = ))")
                .matcher(Files.readString(FILE));
        while (matcher.find()) {
            if (matcher.group(1) != null) {
                className = matcher.group(1);
            } else {
                declared.add(matcher.group(2) != null ? className + "." + matcher.group(2) : matcher.group(3));
            }
        }

        assertThat(expected)
                .as("undeclared members")
                .filteredOn(name -> !declared.contains(name))
                .isEmpty();
        assertThat(declared)
                .as("declarations that the runtime lacks")
                .filteredOn(name -> !expected.contains(name))
                .isEmpty();
    }

    @Test
    void declaresTheParametersOfEachOperation() throws IOException {
        assertThat(Files.readAllLines(FILE))
                .containsAll(
                        listOperations().map(TypeDefinitionsTest::formatField).toList());
    }

    static Stream<Operation> listOperations() {
        return OperationRegistry.getAll().stream()
                .filter(operation -> OPERATION_GROUPS.contains(operation.getId().split("\\.", 2)[0]));
    }

    static String formatField(Operation operation) {
        return "---@field " + toCamelCase(operation.getId().split("\\.", 2)[1]) + " fun(arguments?: { sprite?: Sprite"
                + operation.getSchema().getParameters().stream()
                        .map(parameter -> ", " + toCamelCase(parameter.key()) + "?: " + formatType(parameter.type()))
                        .collect(Collectors.joining())
                + " }) " + operation.getLabel();
    }

    private static String formatType(ParameterType<?> type) {
        return switch (type) {
            case ParameterType.BooleanType _ -> "boolean";
            case ParameterType.IntegerType _ -> "integer";
            case ParameterType.DecimalType _ -> "number";
            case ParameterType.TextType _ -> "string";
            case ParameterType.ColorType _ -> "Color|string";
            case ParameterType.ChoiceType<?> choice -> '"' + String.join("\"|\"", choice.keys()) + '"';
            case ParameterType.ListType<?> _ -> "table";
            default -> "any";
        };
    }

    private static String toCamelCase(String key) {
        return Pattern.compile("-(\\w)")
                .matcher(key)
                .replaceAll(match -> match.group(1).toUpperCase(Locale.ROOT));
    }
}
