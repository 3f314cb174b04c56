package inkstack.scenegraph.preview;

import inkstack.document.Sprite;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.parameter.ParameterType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.render.SceneRenderer;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** A stateless definition of one view: its options, and the scene in which it shows a sprite. Register implementations in {@code ViewRegistry}. */
public interface ViewDefinition {
    ViewType getType();

    /** Returns the identifier used on the command line and in stored settings. */
    default String getId() {
        return getType().getKey();
    }

    String getLabel();

    /**
     * Returns all controls, most used first. The preview panel shows the first few applicable ones and collapses the
     * rest.
     */
    List<Parameter<?>> getControls();

    /** Returns whether {@code control} has any effect, given the values in {@code options}. */
    default boolean isApplicable(Parameter<?> control, ParameterTexts options) {
        return true;
    }

    /** Returns whether the view computes the value while {@code control} is unset, ignoring its default value. */
    default boolean isAutomatic(Parameter<?> control) {
        return false;
    }

    default List<Parameter<?>> getApplicableControls(ParameterTexts options) {
        return getControls().stream()
                .filter(control -> isApplicable(control, options))
                .toList();
    }

    /** Returns the first applicable number that matches {@code predicate}, such as the one that a drag changes. */
    @SuppressWarnings("unchecked") // A DecimalType belongs to a Parameter<Double>.
    default Optional<Parameter<Double>> findSlider(Predicate<Parameter<?>> predicate, ParameterTexts options) {
        return getControls().stream()
                .filter(control -> control.type() instanceof ParameterType.DecimalType
                        && predicate.test(control)
                        && isApplicable(control, options))
                .findFirst()
                .map(control -> (Parameter<Double>) control);
    }

    /** Returns whether {@code sprite} should open in this view by default. */
    default boolean isDefaultFor(Sprite sprite) {
        return false;
    }

    /** Returns the screen height in pixels that a sprite subject requires, which limits the preview's automatic zoom. */
    default int getRequiredHeight(PreviewRequest request) {
        return request.getSprite().height() * 3 / 2 + 1;
    }

    /** Returns the roles to which other sprites can be assigned. */
    List<SpriteRole> getRoles();

    /** Returns the subset of {@link #getRoles()} that has any effect, given {@code options}. */
    default List<SpriteRole> getRoles(ParameterTexts options) {
        return getRoles();
    }

    /** Returns a sample scene whose slots show the previewed sprite and the roles. It is not called for a scene subject. */
    Scene createScene(ViewContext context);

    /**
     * Overrides the values of a sample or of a user's scene by the options that are set. The mood is already applied.
     * The defaults of the options must equal the values of the view's samples.
     */
    default Scene applyOptions(Scene scene, ViewContext context) {
        return CommonViewOptions.applyCameraOptions(scene, this, context);
    }

    /** Returns short texts to show under the frame that {@code renderer} has just drawn. */
    default List<String> listStatusMessages(ViewContext context, SceneWorld world, SceneRenderer renderer) {
        return List.of();
    }

    /** Returns the camera of the frame that {@code renderer} has just drawn, in a fixed order. */
    default Map<String, Object> getCameraParameters(ViewContext context, SceneRenderer renderer) {
        return renderer.getCameraParameters();
    }
}
