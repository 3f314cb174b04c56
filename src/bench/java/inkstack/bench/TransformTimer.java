package inkstack.bench;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Times one command on all cels of a sprite, in a process whose class path has either the current jar or that of 1.0.0.
 * Their names differ, so it uses reflection: a name is written as {@code current|released}.
 */
public final class TransformTimer {
    private TransformTimer() {}

    /** Takes the sprite's file and the command id. Prints the wall time and the CPU time, in milliseconds. */
    public static void main(String[] arguments) throws Exception {
        Path file = Path.of(arguments[0]);
        BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
        Object sprite = invoke(invoke(loadClass("io.SpriteFiles"), "open", file), "sprite");
        Object editor = loadClass("editor.Editor")
                .getConstructor(Path.class, Executor.class)
                .newInstance(file.resolveSibling("data"), (Executor) events::add);
        invoke(loadClass("editor.tools.ToolManager|editor.tools.Toolbox"), "of", editor);
        Object document = loadClass("editor.EditorDocument|editor.Document")
                .getConstructor(String.class, sprite.getClass())
                .newInstance("bench", sprite);
        invoke(editor, "openDocument|open", document);
        Object commands = invoke(editor, "getCommands|commands");
        invoke(commands, "run", "select.all");
        Object range = invoke(loadClass("document.CelRange|editor.CelRange"), "ofAllCels|all", sprite);
        invoke(document, "updateNavigation|navigate", (UnaryOperator<Object>)
                snapshot -> invoke(snapshot, "withRange", range));

        long startNanos = System.nanoTime();
        long startCpuMillis = getProcessCpuMillis();
        invoke(commands, "run", arguments[1]);
        while ((Boolean) invoke(document, "isBusy")) {
            events.take().run();
        }
        invoke(document, "commitTransaction|settle");
        System.out.println(
                (System.nanoTime() - startNanos) / 1_000_000 + " " + (getProcessCpuMillis() - startCpuMillis));
        List<?> layers = (List<?>) invoke(sprite, "layers");
        List<?> editedLayers = (List<?>) invoke(invoke(document, "getSprite|sprite"), "layers");
        System.exit(editedLayers.stream().noneMatch(layers::contains) ? 0 : 1);
    }

    private static long getProcessCpuMillis() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis();
    }

    private static Class<?> loadClass(String names) throws ClassNotFoundException {
        List<String> candidates = List.of(names.split("\\|"));
        try {
            return Class.forName("inkstack." + candidates.getFirst());
        } catch (ClassNotFoundException _) {
            return Class.forName("inkstack." + candidates.getLast());
        }
    }

    /** Calls the method of {@code target}, or the static one if that is a class, whose first parameter fits. */
    private static Object invoke(Object target, String names, Object... arguments) {
        Method method = Stream.of((target instanceof Class<?> type ? type : target.getClass()).getMethods())
                .filter(candidate -> candidate.getName().matches(names)
                        && candidate.getParameterCount() == arguments.length
                        && (arguments.length == 0 || candidate.getParameterTypes()[0].isInstance(arguments[0])))
                .findFirst()
                .orElseThrow();
        try {
            return method.invoke(target, arguments);
        } catch (ReflectiveOperationException exception) {
            throw new IllegalStateException("Calling " + method + " failed", exception);
        }
    }
}
