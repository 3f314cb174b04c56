package inkstack.script.api;

import inkstack.document.InvalidRequestException;
import inkstack.io.core.AtomicFile;
import inkstack.script.lua.LuaFunctions;
import inkstack.script.session.ScriptAccess;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Runs shell commands, for {@code os.execute} and {@code io.popen}. */
record ProcessFunctions(ScriptAccess access, BooleanSupplier isAborted) {
    private static final int POLL_MILLIS = 50;

    void register(LuaFunctions functions) {
        functions.addFunction("runProgram", arguments -> {
            String command = arguments.getString(1);
            access.requireExecutable(command);
            try {
                return runProgram(command, arguments.getBytes(2));
            } catch (IOException exception) {
                throw new InvalidRequestException("cannot run “" + command + "”: " + exception.getMessage());
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
                throw new InvalidRequestException("interrupted while running “" + command + "”");
            }
        });
    }

    /** The streams are files, so that neither a full pipe nor a child that the command leaves running blocks the script. */
    private Map<String, Object> runProgram(String command, byte[] input) throws IOException, InterruptedException {
        Path directory = Files.createTempDirectory("inkstack-script");
        File inputFile = Files.write(directory.resolve("input"), input).toFile();
        File outputFile = directory.resolve("output").toFile();
        File errorFile = directory.resolve("error").toFile();
        // The JVM deletes them in reverse order if it is interrupted.
        Stream.of(directory.toFile(), inputFile, outputFile, errorFile).forEach(File::deleteOnExit);
        try {
            Process process = new ProcessBuilder(
                            File.separatorChar == '\\'
                                    ? List.of("cmd.exe", "/c", command)
                                    : List.of("/bin/sh", "-c", command))
                    .directory(access.host().getWorkingDirectory().toFile())
                    .redirectInput(inputFile)
                    .redirectOutput(outputFile)
                    .redirectError(errorFile)
                    .start();
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                if (isAborted.getAsBoolean()) {
                    List<ProcessHandle> descendants = process.descendants().toList();
                    process.destroyForcibly();
                    descendants.forEach(ProcessHandle::destroyForcibly);
                }
            }
            new String(AtomicFile.read(errorFile.toPath()), StandardCharsets.UTF_8)
                    .lines()
                    .forEach(access.host()::warn);
            return Map.of("status", process.exitValue(), "output", AtomicFile.read(outputFile.toPath()));
        } finally {
            Stream.of(inputFile, outputFile, errorFile, directory.toFile()).forEach(File::delete);
        }
    }
}
