package inkstack.bench;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;

/**
 * Times a sprite's previews at 640×360 in a JVM of its own: {@code PreviewTimer SPRITE FRAME_COUNT VIEW...}. It calls the
 * product by reflection, so that it runs on the current jar and on that of release 1.0.0, and it needs no other class.
 *
 * <p>It prints one line for each view: the milliseconds of the first frame, the median of the last third of the
 * frames, and the last frame's color count.
 */
public final class PreviewTimer {
    private static final int FRAME_MILLIS = 17;

    private static final boolean IS_BASELINE = PreviewTimer.class.getResource("/inkstack/stage/Stage.class") != null;

    private PreviewTimer() {}

    public static void main(String[] arguments) throws ReflectiveOperationException {
        Object request = createRequest(Path.of(arguments[0]));
        double[] millis = new double[Integer.parseInt(arguments[1])];
        for (String viewId : List.of(arguments).subList(2, arguments.length)) {
            long startNanos = System.nanoTime();
            LongFunction<Object> renderer = createRenderer(viewId, request);
            Object frame = null;
            for (int index = 0; index < millis.length; index++) {
                frame = renderer.apply((long) index * FRAME_MILLIS);
                long endNanos = System.nanoTime();
                millis[index] = (endNanos - startNanos) / 1e6;
                startNanos = endNanos;
            }
            double[] warmMillis = Arrays.copyOfRange(millis, millis.length * 2 / 3, millis.length);
            Arrays.sort(warmMillis);
            Object image = invoke(frame, IS_BASELINE ? "colors" : "getImage");
            int[] pixels = (int[]) invoke(image, IS_BASELINE ? "pixels" : "getPixels");
            System.out.println(millis[0] + " " + warmMillis[warmMillis.length / 2] + " "
                    + Arrays.stream(pixels).distinct().count());
        }
    }

    private static Object createRequest(Path spriteFile) throws ReflectiveOperationException {
        Object sprite = Class.forName("inkstack.io.aseprite.AsepriteReader")
                .getMethod("read", Path.class)
                .invoke(null, spriteFile);
        Object request = findClass("Cue", "preview.PreviewRequest")
                .getMethod("of", sprite.getClass())
                .invoke(null, sprite);
        Object settings = findClass("ViewSettings", "preview.ViewSettings")
                .getField("DEFAULT")
                .get(null);
        Object screen = invoke(invoke(settings, "screen"), "withSize", 640, 360);
        return invoke(invoke(request, "withSettings", invoke(settings, "withScreen", screen)), "withFrame", 0, true);
    }

    /** Returns a function that renders the frame at a time in milliseconds. */
    private static LongFunction<Object> createRenderer(String viewId, Object request)
            throws ReflectiveOperationException {
        Object view = findClass("catalog.Views", "preview.registry.ViewRegistry")
                .getMethod(IS_BASELINE ? "named" : "getById", String.class)
                .invoke(null, viewId);
        Object session = findClass("Stage", "preview.PreviewSession")
                .getConstructor(findClass("View", "preview.ViewDefinition"))
                .newInstance(view);
        Object input =
                findClass("Input", "runtime.PlayerInput").getField("NONE").get(null);
        Method render = findMethod(session, IS_BASELINE ? "draw" : "render");
        return timeMillis -> {
            try {
                return render.invoke(session, request, timeMillis, input, 0.0);
            } catch (ReflectiveOperationException exception) {
                throw new IllegalStateException("rendering the view " + viewId + " failed", exception);
            }
        };
    }

    private static Class<?> findClass(String baselineName, String currentName) throws ClassNotFoundException {
        return Class.forName(IS_BASELINE ? "inkstack.stage." + baselineName : "inkstack.scenegraph." + currentName);
    }

    private static Object invoke(Object target, String methodName, Object... arguments)
            throws ReflectiveOperationException {
        return findMethod(target, methodName).invoke(target, arguments);
    }

    /** The method must not be overloaded. */
    private static Method findMethod(Object target, String name) throws NoSuchMethodException {
        for (Method method : target.getClass().getMethods()) {
            if (method.getName().equals(name)) {
                return method;
            }
        }
        throw new NoSuchMethodException(target.getClass().getName() + "." + name);
    }
}
