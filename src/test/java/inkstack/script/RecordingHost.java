package inkstack.script;

import inkstack.script.session.ScriptHost;
import inkstack.script.session.ScriptPermission;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Collects output, and permits only the files below one directory. */
final class RecordingHost implements ScriptHost {
    final StringBuilder output = new StringBuilder();
    final List<String> warnings = new ArrayList<>();
    Runnable warningListener = () -> {};
    private final Path directory;

    RecordingHost(Path directory) {
        this.directory = directory;
    }

    @Override
    public void print(String text) {
        output.append(text);
    }

    @Override
    public void warn(String message) {
        warnings.add(message);
        warningListener.run();
    }

    @Override
    public boolean isPermitted(ScriptPermission permission) {
        return permission.isInside(directory);
    }

    @Override
    public Path getWorkingDirectory() {
        return directory;
    }

    @Override
    public long getMemoryLimitBytes() {
        return 32 << 20;
    }
}
