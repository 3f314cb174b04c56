package inkstack.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import inkstack.cli.Cli;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs each {@code inkstack} line of the manual's shell blocks on the samples and the tutorials' files, and checks its links. */
class DocumentedCommandsTest {
    private static final Pattern SHELL_BLOCK = Pattern.compile("```sh\n(.*?)```", Pattern.DOTALL);
    private static final Pattern ARGUMENT = Pattern.compile("'[^']*'|\"[^\"]*\"|\\S+");
    private static final Pattern LINK = Pattern.compile("]\\(([^):#]+)(#[^)]*)?\\)");
    private static final Pattern FILE = Pattern.compile("[^-].*(/.*|\\.[a-z0-9]*[a-z][a-z0-9]*)|samples|\\.");

    @TempDir
    Path tempDirectory;

    static List<Path> listPages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("README.md")),
                            docs.filter(page -> page.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }

    @TestFactory
    Stream<DynamicTest> runsDocumentedCommands() throws IOException {
        return listPages().stream()
                .map(page -> dynamicTest(
                        page.toString(),
                        () -> runPageCommands(page, Files.createDirectory(tempDirectory.resolve(page.getFileName())))));
    }

    @Test
    void linksResolveAndReadmeListsEveryPage() throws IOException {
        for (Path page : listPages()) {
            LINK.matcher(Files.readString(page))
                    .results()
                    .forEach(link -> assertThat(page.resolveSibling(link.group(1)))
                            .as("link in %s", page)
                            .exists());
        }
        assertThat(Files.readString(Path.of("README.md")))
                .contains(listPages().stream()
                        .skip(1)
                        .map(page -> "(docs/" + page.getFileName() + ")")
                        .toList());
    }

    private static void runPageCommands(Path page, Path directory) throws IOException {
        TutorialProject.writeFiles(directory);
        for (String bundledDirectory : List.of("samples", "palettes")) {
            try (Stream<Path> files = Files.walk(Path.of(bundledDirectory))) {
                for (Path file : files.toList()) {
                    Files.copy(file, directory.resolve(file));
                }
            }
        }
        List<String> lines = SHELL_BLOCK
                .matcher(Files.readString(page))
                .results()
                .flatMap(block -> block.group(1).replace("\\\n", " ").lines())
                .toList();
        for (String line : lines.stream()
                .filter(text -> text.startsWith("inkstack ") && !text.matches("inkstack play.*|.*--watch.*"))
                .toList()) {
            var messages = new StringWriter();
            var cli = new Cli(new PrintWriter(new StringWriter()), new PrintWriter(messages, true));
            String[] arguments = parseArguments(line, directory);
            if (!cli.shouldOpenEditor(arguments)) {
                assertThat(cli.run(arguments))
                        .as("%s%n%s", line, messages)
                        .isEqualTo(line.endsWith("# exits 1") ? 1 : 0);
            }
        }
    }

    /** Splits {@code line} into arguments as a shell in {@code directory} would. */
    private static String[] parseArguments(String line, Path directory) {
        return ARGUMENT.matcher(line.replaceFirst(" +[#>|] .*", ""))
                .results()
                .skip(1)
                .map(MatchResult::group)
                .map(argument -> argument.replaceAll("^['\"]|['\"]$", ""))
                .flatMap(argument -> FILE.matcher(argument).matches() && !argument.contains("=")
                        ? expandPath(directory, argument)
                        : Stream.of(argument))
                .toArray(String[]::new);
    }

    private static Stream<String> expandPath(Path directory, String argument) {
        int wildcardIndex = argument.indexOf('*');
        if (wildcardIndex < 0) {
            return Stream.of(directory + "/" + argument);
        }
        return Stream.of(directory
                        .resolve(argument.substring(0, wildcardIndex))
                        .toFile()
                        .listFiles())
                .map(Object::toString)
                .filter(name -> name.endsWith(argument.substring(wildcardIndex + 1)))
                .sorted();
    }
}
