package inkstack.export;

import inkstack.io.core.FileNames;
import inkstack.io.core.RealPaths;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * The files that a Git work tree tracks, from versions 2 and 3 of its index (see gitformat-index). The index is read
 * directly: CI images may lack {@code git}, and it would run the commands that a received repository configures.
 */
final class GitIndex {
    private static final int SIGNATURE = 0x44495243;
    private static final int HEADER_BYTES = 12;
    private static final int MTIME_OFFSET = 8;
    private static final int SIZE_OFFSET = 36;
    private static final int FLAGS_OFFSET = 60;
    private static final int EXTENDED_FLAG = 0x4000;
    private static final int NAME_LENGTH_MASK = 0xfff;

    private record Entry(int modifiedSeconds, int size) {}

    private final Path workTree;
    private final Map<String, Entry> entries = new HashMap<>();

    /** Reads the index of the work tree that contains {@code file}. It is empty if there is none, or if it is unreadable. */
    GitIndex(Path file) {
        Path directory = RealPaths.of(file);
        while (directory.getParent() != null && !Files.exists(directory.resolve(".git"))) {
            directory = directory.getParent();
        }
        workTree = directory;
        try {
            Path gitPath = workTree.resolve(".git");
            // In a submodule or linked work tree, .git is a file that names the directory.
            Path gitDirectory = Files.isRegularFile(gitPath)
                    ? workTree.resolve(Files.readString(gitPath)
                            .replaceFirst("^gitdir:", "")
                            .strip())
                    : gitPath;
            if (Files.isRegularFile(gitDirectory.resolve("index"))) {
                readEntries(Files.readAllBytes(gitDirectory.resolve("index")));
            }
        } catch (IOException | IndexOutOfBoundsException | InvalidPathException _) {
            entries.clear();
        }
    }

    boolean isTracked(Path file) {
        return entries.containsKey(toEntryName(file));
    }

    /** Returns whether {@code file} is tracked, and has the size and modification time that Git recorded for it. */
    boolean isUnmodified(Path file) {
        try {
            return new Entry((int) Files.getLastModifiedTime(file).to(TimeUnit.SECONDS), (int) Files.size(file))
                    .equals(entries.get(toEntryName(file)));
        } catch (IOException _) {
            return false;
        }
    }

    private String toEntryName(Path file) {
        return FileNames.relativizeFromDirectory(workTree, RealPaths.of(file));
    }

    private void readEntries(byte[] content) {
        ByteBuffer index = ByteBuffer.wrap(content);
        if (index.getInt(0) != SIGNATURE || index.getInt(4) > 3) {
            return;
        }
        int offset = HEADER_BYTES;
        for (int remainingCount = index.getInt(8); remainingCount > 0; remainingCount--) {
            int flags = index.getShort(offset + FLAGS_OFFSET);
            int nameOffset = FLAGS_OFFSET + ((flags & EXTENDED_FLAG) == 0 ? 2 : 4);
            int nameLength = flags & NAME_LENGTH_MASK;
            entries.put(
                    new String(content, offset + nameOffset, nameLength, StandardCharsets.UTF_8),
                    new Entry(index.getInt(offset + MTIME_OFFSET), index.getInt(offset + SIZE_OFFSET)));
            // One to eight NUL bytes pad an entry to a multiple of eight.
            offset += (nameOffset + nameLength + 8) & ~7;
        }
    }
}
