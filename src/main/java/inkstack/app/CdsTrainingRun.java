package inkstack.app;

import inkstack.cli.Cli;
import inkstack.editor.templates.SampleDocument;
import inkstack.io.aseprite.AsepriteWriter;
import java.awt.GraphicsEnvironment;
import java.awt.Window;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/**
 * Runs common operations in a temporary directory, so that the installer can record the loaded classes for a CDS
 * archive.
 */
public final class CdsTrainingRun {
    private static final int WINDOW_MILLIS = 4000;
    private static final int STEP_MILLIS = 2000;
    /** The commands of the common dialogs, and last the one that shows the welcome view. */
    private static final List<String> WINDOW_COMMAND_IDS =
            List.of("file.new", "export.dialog", "help.search", "file.close");

    private CdsTrainingRun() {}

    /**
     * Takes two arguments: the archive, which is {@code export}, {@code batch}, {@code render} or {@code editor}, and
     * the working directory. The {@code export} run writes the inputs of {@code batch} and {@code render}, so that their
     * archives lack those writers. The {@code editor} run needs a display.
     */
    public static void main(String[] args) throws IOException {
        PrintWriter nullWriter = new PrintWriter(Writer.nullWriter());
        Cli cli = Main.createCli(nullWriter, nullWriter);
        Path directory = Path.of(args[1]);
        Path spriteFile = directory.resolve("witch.aseprite");
        if (args[0].equals("editor")) {
            AsepriteWriter.save(SampleDocument.WITCH.load(), spriteFile);
            if (cli.shouldOpenEditor(spriteFile.toString()) && !GraphicsEnvironment.isHeadless()) {
                openWindow(spriteFile, directory);
            }
            return;
        }
        if (args[0].equals("export")) {
            writeInputs(spriteFile, directory);
        }
        runCommands(cli, getCommandLines(args[0]), spriteFile, directory);
        // The entry point and the exit load classes too.
        Main.main(new String[] {"--version"});
        System.exit(0);
    }

    private static void writeInputs(Path spriteFile, Path directory) throws IOException {
        AsepriteWriter.save(SampleDocument.WITCH.load(), spriteFile);
        Files.writeString(directory.resolve("a.lua"), "app.sprite.cels[1].image:drawPixel(0, 0, 1)");
        Files.writeString(directory.resolve("inkstack.json"), """
                {"version": 1, "exports": [{"inputs": ["witch.aseprite"], "output": "{name}.png", "as": "sheet"}]}""");
    }

    /** {@code IN} stands for the sprite, and {@code OUT} for the working directory. */
    private static List<String> getCommandLines(String archiveName) {
        return switch (archiveName) {
            case "export" ->
                List.of(
                        "info IN --json",
                        "export IN -o OUT/{frame}.png",
                        "export OUT/0.png --colors 8 -o OUT/a.aseprite",
                        "export IN -o OUT/a.gif",
                        "sheet IN -o OUT/a.png --data OUT/a.json --layout packed --trim",
                        "sheet IN -o OUT/a.png --format godot --layout grid --merge --scale 2",
                        "export IN --palette pico-8 --dither bayer4 -o OUT/a.apng",
                        "export OUT/a.gif -o OUT/b.aseprite",
                        "slices OUT/a.gif --frames-as-slices -o OUT/a.png",
                        "palette IN -o OUT/a.gpl",
                        "-b IN --color-mode rgb --save-as OUT/rgb.aseprite",
                        "export OUT/rgb.aseprite -o OUT/b.aseprite",
                        "-b IN --script OUT/a.lua",
                        "export IN --scale 32 --set color-mode=rgb -o OUT/large.aseprite",
                        "sheet OUT/large.aseprite --frame-range 0,1 -o OUT/a.png",
                        "sheet IN OUT/rgb.aseprite -o OUT/a.png --format libgdx --layout packed --trim --merge",
                        "export IN --scale 32 --frame-range 0,0 --set depth=rgba -o OUT/rgba.png",
                        "export OUT/rgba.png --colors 8 --dither bayer4 -o OUT/a.png",
                        "build OUT/inkstack.json IN --state OUT",
                        "build OUT/inkstack.json --state OUT",
                        "ramp --base be4a2f");
            case "batch" ->
                List.of(
                        "-b --all-layers --list-layer-hierarchy IN",
                        "-b --list-tags --list-slices --data OUT/c.json --format json-array --sheet OUT/c.png IN",
                        "-b --data OUT/c.json --sheet OUT/c.png OUT/rgb.aseprite --sheet-pack --trim",
                        "-b OUT/large.aseprite --save-as OUT/c.aseprite",
                        "-b IN --scale 2 --save-as OUT/c1.png");
            case "render" ->
                List.of(
                        "render IN --view billboard -o OUT/a.png",
                        "render IN --view stack -o OUT/a.png",
                        "render IN --view dimetric -o OUT/a.png",
                        "render IN --view mode7 -o OUT/a.png",
                        "render IN --view top-down -o OUT/a.png",
                        "check IN --style nes-sprite",
                        "check IN --style hi-bit --json",
                        "generate creature -o OUT/a.png");
            default -> throw new IllegalArgumentException("archive name is " + archiveName);
        };
    }

    private static void runCommands(Cli cli, List<String> commandLines, Path spriteFile, Path directory) {
        for (String commandLine : commandLines) {
            int exitStatus = cli.run(Stream.of(commandLine.split(" ", -1))
                    .map(argument -> argument.equals("IN")
                            ? spriteFile.toString()
                            : argument.replace("OUT", directory.toString()))
                    .toArray(String[]::new));
            // A command that fails loads few of its classes. For check, status 1 reports findings.
            if (exitStatus > (commandLine.startsWith("check") ? 1 : 0)) {
                throw new IllegalStateException("\"" + commandLine + "\" exited with status " + exitStatus);
            }
        }
    }

    /** Opens a file, waits for its panels, runs each of {@link #WINDOW_COMMAND_IDS}, and exits. */
    private static void openWindow(Path spriteFile, Path directory) {
        Iterator<String> commandIds = WINDOW_COMMAND_IDS.iterator();
        EditorApp.start(directory, List.of(spriteFile), workbench -> {
            Timer timer = new Timer(STEP_MILLIS, _ -> {
                Stream.of(workbench.getWindow().getOwnedWindows()).forEach(Window::dispose);
                if (!commandIds.hasNext()) {
                    System.exit(0);
                }
                // A modal dialog would block this timer.
                String commandId = commandIds.next();
                SwingUtilities.invokeLater(() -> workbench.getCommands().run(commandId));
            });
            timer.setInitialDelay(WINDOW_MILLIS);
            workbench.getReadyProperty().onChange(timer::start);
        });
    }
}
