package inkstack.scenegraph.preview.views;

import inkstack.parameter.Parameter;
import inkstack.scene.CameraKind;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewContext;
import inkstack.scenegraph.preview.ViewDefinition;
import java.util.List;

/**
 * Shows a stack as solid voxels through an orthographic camera, so that heights foreshorten too.
 *
 * @param pitch degrees above the horizon, from 0 to 90
 * @param pivotRowFraction the row of the bottom slice's pivot, as a fraction of the screen's height
 */
record PitchedStackView(double pitch, double pivotRowFraction) implements ViewDefinition {
    private static final StackView STACK_VIEW = new StackView();

    @Override
    public ViewType getType() {
        return STACK_VIEW.getType();
    }

    @Override
    public String getLabel() {
        return STACK_VIEW.getLabel();
    }

    @Override
    public List<Parameter<?>> getControls() {
        return STACK_VIEW.getControls();
    }

    @Override
    public List<SpriteRole> getRoles() {
        return List.of();
    }

    @Override
    public Scene createScene(ViewContext context) {
        return STACK_VIEW.createScene(context);
    }

    @Override
    public Scene applyOptions(Scene scene, ViewContext context) {
        return STACK_VIEW
                .applyOptions(scene, context)
                .with(SceneProperties.CAMERA, CameraProperties.VIEW, ViewType.BILLBOARD)
                .with(SceneProperties.CAMERA, CameraProperties.PROJECTION, CameraKind.ORTHOGRAPHIC)
                .with(SceneProperties.CAMERA, CameraProperties.PITCH, pitch)
                .with(SceneProperties.CAMERA, CameraProperties.FOLLOW_ROW, pivotRowFraction);
    }
}
