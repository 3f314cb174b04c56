package inkstack.scenegraph.preview.views;

import inkstack.document.Sprite;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import inkstack.parameter.Vector3;
import inkstack.scene.Degrees;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.preview.CommonViewOptions;
import inkstack.scenegraph.preview.PreviewSubject;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewContext;
import inkstack.scenegraph.render.SceneRenderer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The street of {@code cabinet.scene.json} in cabinet or cavalier projection, with blocks to jump on. */
public final class CabinetView extends FlatView {
    private static final Parameter<String> ROLE =
            Parameter.ofChoice("as", "Show as", AUTO, "hero", "floor", "wall", "prop");
    private static final Parameter<String> PROJECTION =
            Parameter.ofChoice("projection", "Projection", "cabinet", "cavalier");
    private static final Parameter<Double> ANGLE = Parameter.ofDecimal("angle", "Depth angle", 15, 75, 5, 45);

    /** The limits of a block's side, in units. */
    private static final double MIN_BLOCK_SIDE = 0.5;

    private static final double MAX_BLOCK_SIDE = 4;

    public CabinetView() {
        super(ROLE, SpriteRole.WALL);
    }

    @Override
    public ViewType getType() {
        return ViewType.CABINET;
    }

    @Override
    public String getLabel() {
        return "Cabinet";
    }

    @Override
    public List<Parameter<?>> getControls() {
        return List.of(ROLE, PROJECTION, CommonViewOptions.MOOD, ANGLE, CommonViewOptions.WALKER);
    }

    @Override
    Scene createLevel(ViewContext context, String role) {
        Scene sample = context.loadSample("cabinet");
        // The sky stands one row behind the far edge of the ground.
        double horizon = -getZ(sample, "back lawn")
                        * getDepthScale(context)
                        * Degrees.sin(context.getOptions().get(ANGLE))
                - 1 / TEXELS_PER_UNIT;
        Optional<Sprite> face = findSprite(context, SpriteRole.WALL);
        return context.fillSlots(
                sample.mapNodes(node -> node.type() == NodeType.BACKDROP
                        ? withY(node, horizon)
                        : face.isPresent() && node.get(SourceProperties.SLOT).equals(SpriteRole.WALL.getKey())
                                ? resizeBlock(node, face.get(), getZ(sample, "verge"))
                                : node),
                role);
    }

    @Override
    public Scene applyOptions(Scene scene, ViewContext context) {
        Scene result = context.overrideCamera(super.applyOptions(scene, context), ANGLE, CameraProperties.DEPTH_ANGLE);
        return context.getOptions().has(PROJECTION)
                ? result.with(SceneProperties.CAMERA, CameraProperties.DEPTH_SCALE, getDepthScale(context))
                : result;
    }

    @Override
    public Map<String, Object> getCameraParameters(ViewContext context, SceneRenderer renderer) {
        Scene scene = context.getRequest().subject() instanceof PreviewSubject.OfScene subject
                ? subject.scene()
                : Scene.EMPTY;
        ParameterValues camera = applyOptions(scene, context).get(SceneProperties.CAMERA);
        Map<String, Object> parameters = new LinkedHashMap<>(renderer.getCameraParameters());
        parameters.put("depthAngle", camera.get(CameraProperties.DEPTH_ANGLE));
        parameters.put("depthScale", camera.get(CameraProperties.DEPTH_SCALE));
        return parameters;
    }

    /** Gives a unit block the size of {@code face}, and spreads the blocks to match, with no part beyond {@code minZ}. */
    private static SceneNode resizeBlock(SceneNode block, Sprite face, double minZ) {
        double width = Math.clamp(face.width() / TEXELS_PER_UNIT, MIN_BLOCK_SIDE, MAX_BLOCK_SIDE);
        double height = Math.clamp(face.height() / TEXELS_PER_UNIT, MIN_BLOCK_SIDE, MAX_BLOCK_SIDE);
        double spacing = Math.max(1, width);
        Vector3 center = block.get(NodeProperties.POSITION);
        return block.with(NodeProperties.SIZE, new Vector3(width, height, width))
                .with(
                        NodeProperties.POSITION,
                        new Vector3(
                                (center.x() - 0.5) * spacing + width / 2,
                                center.y() * height,
                                Math.max((center.z() + 0.5) * spacing - width, minZ) + width / 2));
    }

    private static double getZ(Scene scene, String nodeName) {
        return scene.findNode(nodeName)
                .orElseThrow()
                .get(NodeProperties.POSITION)
                .z();
    }

    private static double getDepthScale(ViewContext context) {
        return context.getOptions().get(PROJECTION).equals("cabinet") ? 0.5 : 1;
    }
}
