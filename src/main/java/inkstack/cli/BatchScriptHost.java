package inkstack.cli;

import inkstack.export.batch.BatchScriptRunner.OpenSprite;
import inkstack.operation.DocumentSnapshot;
import inkstack.script.ScriptRuntime;
import inkstack.script.session.ScriptDocument;
import inkstack.script.session.ScriptHost;
import inkstack.script.session.ScriptPermission;
import inkstack.script.session.ScriptSession;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Runs scripts for batch mode. The user named the script, so it has the permissions of any other command. */
record BatchScriptHost(PrintWriter out, PrintWriter err) implements ScriptHost {
    /** Implements {@link inkstack.export.batch.BatchScriptRunner}. */
    List<OpenSprite> runScript(Path script, Map<String, String> parameters, List<OpenSprite> sprites) {
        ScriptSession session = new ScriptSession();
        List<ScriptDocument> inputs = sprites.stream()
                .map(input -> session.addDocument(
                        DocumentSnapshot.of(input.sprite()), input.file().toAbsolutePath()))
                .toList();
        try (ScriptRuntime runtime = new ScriptRuntime(this, session)) {
            runtime.runFile(script, parameters);
        }
        return session.getDocuments().stream()
                .map(document ->
                        new OpenSprite(inputs.indexOf(document), Path.of(document.getFileName()), document.getSprite()))
                .toList();
    }

    @Override
    public void print(String text) {
        out.print(text);
        out.flush();
    }

    @Override
    public void warn(String message) {
        err.println(message);
    }

    @Override
    public boolean isPermitted(ScriptPermission permission) {
        return true;
    }
}
