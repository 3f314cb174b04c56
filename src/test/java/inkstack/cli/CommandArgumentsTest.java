package inkstack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.parameter.Parameter;
import inkstack.raster.Rect;
import inkstack.raster.RectFormatting;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Tests argument parsing and help output of {@link CommandArguments}. */
class CommandArgumentsTest {
    private static final class EchoCommand extends Subcommand {
        private final Parameter<Path> files = arguments.addFiles("FILE", "Any.");
        private final Parameter<Boolean> fog = arguments
                .createSection()
                .addOption(
                        Parameter.ofBoolean("fog", "Fog", false), "", "Up to 100%.", option -> option.negatable(true));
        private final Parameter<String> output = arguments.addOutput(true, "Any.");
        private final Parameter<Double> yaw = arguments.addDecimal("yaw", 30.0, "DEG", "Any.");
        private final Parameter<Rect> size = arguments.addSize("size", "Any.");
        private final Parameter<String> layers =
                arguments.addText("layer", "NAME", "Any.", CommandArguments.REPEATABLE);

        EchoCommand() {
            super("Echo.");
        }

        @Override
        protected void run() {
            getOut().print(List.of(
                    arguments.getAll(files),
                    arguments.get(output),
                    arguments.get(yaw),
                    RectFormatting.formatSize(arguments.get(size)),
                    arguments.getAll(fog),
                    arguments.getAll(layers)));
        }
    }

    @Test
    void parsesOptionsAndParametersInAnyOrder() {
        assertThat(runAndCapture(0, "echo a --yaw -45.5 --layer x,y b --size=32x16 -o out=1 --fog --layer z -- --fog"))
                .isEqualTo("[[a, b, --fog], out=1, -45.5, 32×16, [true], [x,y, z]]");
    }

    @Test
    void negatableFlagIsTrueFalseOrAbsent() {
        assertThat(runAndCapture(0, "echo a -o b --no-fog --size 8")).isEqualTo("[[a], b, 30.0, 8×8, [false], []]");
        assertThat(runAndCapture(0, "echo a -o b")).isEqualTo("[[a], b, 30.0, 0×0, [], []]");
    }

    @Test
    void reportsEachParseError() {
        Map.of(
                        "a",
                        "--output",
                        "-o b",
                        "FILE",
                        "a -o b -o c",
                        "only once",
                        "a -o b --yaw NaN",
                        "invalid --yaw “NaN”; expected a number",
                        "a -o b --size 0x4",
                        "invalid --size “0x4”; expected a size such as 32x16",
                        "a -o b --sise 4",
                        "--size")
                .forEach((commandLine, message) -> assertThat(runAndCapture(Cli.EXIT_BAD_INPUT, "echo " + commandLine))
                        .contains(message)
                        .contains("See 'inkstack echo --help'."));
    }

    @Test
    void helpIgnoresRequiredArgumentsAndListsChoices() {
        assertThat(runAndCapture(0, "echo -h"))
                .containsSubsequence(
                        "Usage: inkstack echo [OPTIONS] FILE...", "--layer=NAME", "--[no-]fog", "Up to 100%.");
        assertThat(runAndCapture(0, "check --help")).contains("nes-sprite");
        assertThat(runAndCapture(0, "completion")).contains("_picocli_inkstack_sheet", "--power-of-two");
    }

    private static String runAndCapture(int expectedStatus, String commandLine) {
        StringWriter out = new StringWriter();
        assertThat(new Cli(new PrintWriter(out), new PrintWriter(out))
                        .addCommand("echo", EchoCommand::new)
                        .run(commandLine.split(" ")))
                .as("%s", out)
                .isEqualTo(expectedStatus);
        return out.toString();
    }
}
