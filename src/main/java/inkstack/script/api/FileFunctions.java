package inkstack.script.api;

import inkstack.io.core.FileException;
import inkstack.io.core.HeapGuard;
import inkstack.script.lua.LuaFunctions;
import inkstack.script.lua.LuaTable;
import inkstack.script.session.ScriptAccess;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The file system, for {@code io}, {@code os} and {@code app.fs}. A refused permission raises an error. An I/O failure
 * returns a table with the field {@code failure}, which Lua's functions report as {@code nil, message}.
 */
record FileFunctions(ScriptAccess access) {
    @FunctionalInterface
    private interface FileAction {
        @Nullable
        Object apply(Path path, LuaTable arguments) throws IOException;
    }

    void register(LuaFunctions functions) {
        addAction(functions, "readFile", access::requireReadable, (path, _) -> {
            HeapGuard.requireAvailable(3 * Files.size(path));
            return Files.readAllBytes(path);
        });
        addAction(functions, "getFileSize", access::requireReadable, (path, _) -> Files.size(path));
        addAction(functions, "isFile", access::requireReadable, (path, _) -> Files.isRegularFile(path));
        addAction(functions, "isDirectory", access::requireReadable, (path, _) -> Files.isDirectory(path));
        addAction(functions, "listFiles", access::requireReadable, (path, _) -> {
            try (Stream<Path> files = Files.list(path)) {
                return files.map(file -> file.getFileName().toString()).sorted().toList();
            }
        });
        addAction(functions, "createFile", access::requireWritable, (path, arguments) -> {
            try (FileChannel channel = FileChannel.open(path, StandardOpenOption.WRITE, StandardOpenOption.CREATE)) {
                boolean truncates = arguments.getBoolean(2);
                return truncates ? channel.truncate(0).size() : channel.size();
            }
        });
        addAction(functions, "writeFile", access::requireWritable, (path, arguments) -> {
            try (FileChannel channel = FileChannel.open(path, StandardOpenOption.WRITE)) {
                channel.position(arguments.has(3) ? (long) arguments.getDouble(3) : channel.size());
                ByteBuffer bytes = ByteBuffer.wrap(arguments.getBytes(2));
                while (bytes.hasRemaining()) {
                    channel.write(bytes);
                }
                return true;
            }
        });
        addAction(
                functions,
                "createDirectory",
                access::requireWritable,
                (path, _) -> Files.createDirectory(path).toString());
        addAction(
                functions,
                "createDirectories",
                access::requireWritable,
                (path, _) -> Files.createDirectories(path).toString());
        addAction(functions, "deleteFile", access::requireRemovable, (path, _) -> {
            Files.delete(path);
            return true;
        });
        addAction(functions, "renameFile", access::requireRemovable, (path, arguments) -> {
            Files.move(path, access.requireRemovable(arguments.getString(2)), StandardCopyOption.REPLACE_EXISTING);
            return true;
        });
    }

    /** Registers an action on the path in the first argument, which {@code authorizer} resolves and checks. */
    private static void addAction(
            LuaFunctions functions, String name, Function<String, Path> authorizer, FileAction action) {
        functions.addFunction(name, arguments -> {
            Path path = authorizer.apply(arguments.getString(1));
            try {
                return action.apply(path, arguments);
            } catch (IOException exception) {
                return Map.of("failure", String.valueOf(new FileException(path, exception).getMessage()));
            }
        });
    }
}
