package inkstack.scenegraph.preview;

import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.parameter.ParameterValues;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneProperties;
import java.util.List;
import java.util.Set;

/** The options that have the same meaning in every view. */
public final class CommonViewOptions {
    /** The session applies it to every scene. */
    public static final Parameter<String> MOOD = Parameter.ofChoice("mood", "Lighting", "day", "night", "space");

    /** Whether a sample shows its default character where no sprite is the hero. */
    public static final Parameter<Boolean> WALKER = Parameter.ofOnOff("walker", "Default character", true);

    /** Each is overridden by the option that has its key. */
    private static final List<Parameter<Double>> CAMERA_PROPERTIES =
            List.of(CameraProperties.YAW, CameraProperties.PITCH, CameraProperties.FOV, CameraProperties.SQUASH);

    private static final Set<String> SAMPLE_OPTION_KEYS = Set.of("as", "scene", "field", WALKER.key());

    private CommonViewOptions() {}

    /** Returns whether {@code control} selects a sample scene, or its content. */
    public static boolean isSampleOption(Parameter<?> control) {
        return SAMPLE_OPTION_KEYS.contains(control.key());
    }

    /** Applies those of the options {@code yaw}, {@code pitch}, {@code fov} and {@code squash} that are applicable and set. */
    public static Scene applyCameraOptions(Scene scene, ViewDefinition view, ViewContext context) {
        Scene result = scene;
        for (Parameter<Double> property : CAMERA_PROPERTIES) {
            Parameter<Double> option =
                    view.findSlider(property::isAnyOf, context.getOptions()).orElse(null);
            result = option == null ? result : context.overrideCamera(result, option, property);
        }
        return result;
    }

    /**
     * Returns the request with each unset camera option of {@code view} set to the value that a scene subject defines,
     * so that a drag or an orbit starts there.
     */
    public static PreviewRequest copyCameraToOptions(PreviewRequest request, ViewDefinition view) {
        if (!(request.subject() instanceof PreviewSubject.OfScene subject)) {
            return request;
        }
        ParameterValues camera = subject.scene().get(SceneProperties.CAMERA);
        ParameterTexts options = request.settings().getViewOptions(view);
        for (Parameter<Double> property : CAMERA_PROPERTIES) {
            Parameter<Double> option =
                    view.findSlider(property::isAnyOf, options).orElse(null);
            options =
                    option == null || options.has(option) ? options : options.withClamped(option, camera.get(property));
        }
        return request.withSettings(request.settings().withOptions(view, options));
    }
}
