package inkstack.export.batch;

import inkstack.document.Sprite;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Runs the script of a {@code --script} option. */
@FunctionalInterface
public interface BatchScriptRunner {
    /**
     * A sprite that is open before or after a script.
     *
     * @param index its position among the sprites before the script; -1 if the script opened it
     */
    record OpenSprite(int index, Path file, Sprite sprite) {}

    /** Runs {@code script} with the last of {@code sprites} active, and returns the sprites that are open afterwards. */
    List<OpenSprite> runScript(Path script, Map<String, String> parameters, List<OpenSprite> sprites);
}
