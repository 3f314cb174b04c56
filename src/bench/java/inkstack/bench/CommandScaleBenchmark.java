package inkstack.bench;

import inkstack.io.aseprite.AsepriteWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Benchmarks {@code check}, {@code build} and scripts on large inputs, as installed commands. */
final class CommandScaleBenchmark {

    private static final int PROJECT_SPRITE_COUNT = 2000;

    /** Prints the least CPU time of each loop, in milliseconds. Each converts a million pixels to gray. */
    private static final String PIXEL_LOOPS = """
            local image, rows = Image(1000, 1000), {}
            image:clear(0xff102030)
            for y = 0, 999 do
              rows[y] = {}
              for x = 0, 999 do rows[y][x] = 0xff102030 end
            end
            local gray = "((v & 255) + (v >> 8 & 255) + (v >> 16 & 255)) // 3 * 0x010101 | 0xff000000"
            for _, loop in ipairs {
              "for y = 0, 999 do for x = 0, 999 do local v = rows[y][x] rows[y][x] = GRAY end end",
              "for y = 0, 999 do for x = 0, 999 do local v = image:getPixel(x, y) image:drawPixel(x, y, GRAY) end end",
              "for pixel in image:pixels() do local v = pixel() pixel(GRAY) end",
            } do
              local run, minSeconds = load("local image, rows = ... " .. loop:gsub("GRAY", gray)), math.huge
              for _ = 1, 5 do
                image:clear(0xff102030)
                local start = os.clock()
                run(image, rows)
                minSeconds = math.min(minSeconds, os.clock() - start)
              end
              assert((loop:find("image") and image:getPixel(999, 999) or rows[999][999]) == 0xff202020)
              print(1000 * minSeconds)
            end
            """;

    private CommandScaleBenchmark() {}

    static void runCheck(BenchmarkHarness bench) throws Exception {
        ProcessRunner runner = new ProcessRunner(bench);
        runner.installArchive("render");
        AsepriteWriter.save(
                new ExportBenchmark(bench, runner).createSprite(1024, 8, 64), runner.resolveFile("large.aseprite"));
        Optional<Path> baselineJar = bench.findBaselineJar();
        for (String style : List.of("hi-bit", "nes-sprite", "snes")) {
            String label = "check large, " + style;
            List<String> arguments = List.of("check", "--json", "--style", style, "large.aseprite");
            ProcessRunner.Timing timing = timeCheck(runner, List.of("sh", "app/inkstack"), arguments);
            long findingCount = countFindings(runner);
            if (baselineJar.isEmpty()) {
                bench.reportValue(
                        label,
                        String.format(
                                Locale.ROOT,
                                "%9.3f ms   %d MiB   (--baseline JAR adds a ratio)",
                                timing.millis(),
                                timing.mebibytes()));
                continue;
            }
            List<String> launcher =
                    List.of(ProcessRunner.JAVA, "-jar", baselineJar.get().toString());
            runner.reportComparison(label, timing, "baseline", timeCheck(runner, launcher, arguments), 5);
            // The advisory rules differ between the versions, so the counts are reported instead of verified.
            bench.reportValue(
                    "    findings",
                    String.format(Locale.ROOT, "%9d      %-22s %9d", findingCount, "baseline", countFindings(runner)));
        }
    }

    /** Status 1 reports findings. */
    private static ProcessRunner.Timing timeCheck(ProcessRunner runner, List<String> launcher, List<String> arguments)
            throws Exception {
        return runner.timeCommand(
                1, Stream.concat(launcher.stream(), arguments.stream()).toList(), 1);
    }

    private static long countFindings(ProcessRunner runner) throws Exception {
        try (Stream<String> lines = Files.lines(runner.getOutputFile())) {
            return lines.filter(line -> line.contains("\"rule\"")).count();
        }
    }

    static void runBuild(BenchmarkHarness bench) throws Exception {
        ProcessRunner runner = new ProcessRunner(bench);
        ExportBenchmark generator = new ExportBenchmark(bench, runner);
        for (int index = 0; index < PROJECT_SPRITE_COUNT; index++) {
            AsepriteWriter.save(generator.createSprite(32, 4, 8), runner.resolveFile("art/" + index + ".aseprite"));
        }
        for (String name : List.of("{path}", "atlas")) {
            Files.writeString(runner.resolveFile("inkstack.json"), """
                    {"version": 1, "exports": [{"inputs": ["art"], "output": "build/NAME.png", "as": "sheet",
                      "options": {"layout": "packed", "format": "json-hash", "trim": true}}]}""".replace("NAME", name));
            String arguments = "build inkstack.json --state state";
            ProcessRunner.Timing fullTiming = runner.timeInstalled(1, arguments);
            Path output = runner.resolveFile("build/" + name.replace("{path}", "0") + ".png");
            Path previousOutput = Files.copy(output, runner.resolveFile("previous-" + output.getFileName()));
            AsepriteWriter.save(generator.createSprite(32, 4, 8), runner.resolveFile("art/0.aseprite"));
            ProcessRunner.Timing timing = runner.timeInstalled(1, arguments);
            BenchmarkHarness.verifyOutput(
                    Files.mismatch(output, previousOutput) >= 0, "the changed sprite is exported");
            runner.reportComparison(
                    "1 of 2,000 sprites changed, to " + name + ".png", timing, "a full build", fullTiming, 20);
        }
    }

    static void runLua(BenchmarkHarness bench) throws Exception {
        ProcessRunner runner = new ProcessRunner(bench);
        Files.writeString(runner.resolveFile("loops.lua"), PIXEL_LOOPS);
        runner.timeInstalled(1, "-b --script loops.lua");
        List<Double> millis = Files.readAllLines(runner.getOutputFile()).stream()
                .map(Double::valueOf)
                .toList();
        bench.reportComparison(
                "a million pixels, getPixel and drawPixel", millis.get(1), "a Lua table", millis.getFirst(), 1 / 3.0);
        bench.reportComparison("a million pixels, pixels()", millis.get(2), "a Lua table", millis.getFirst(), 1 / 3.0);
    }
}
