package inkstack.scenegraph.preview.views;

import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterValues;
import inkstack.scene.CameraKind;
import inkstack.scene.Stipple;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.scenegraph.MaterialProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.asset.MeshAsset;
import inkstack.scenegraph.preview.CommonViewOptions;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewContext;
import inkstack.scenegraph.preview.ViewParameters;
import java.nio.file.Path;
import java.util.List;

/** The options of {@code village.scene.json}, which the billboard and stack views share. They also apply to a user's scene. */
final class VillageOptions {
    static final String SAMPLE_NAME = "village";

    /** The group of the nodes that repeat the hero at several distances. */
    static final String COPIES_GROUP = "copies";

    static final Parameter<CameraKind> CAMERA = Parameter.ofEnum("camera", "Camera", CameraKind.PERSPECTIVE);
    static final Parameter<Double> YAW = ViewParameters.createYaw(1);

    static final Parameter<Double> PITCH = Parameter.ofDecimal(ViewParameters.PITCH, "Pitch", 0, 90, 1, 22);
    private static final Parameter<Double> FOV = Parameter.ofDecimal("fov", "Field of view", 10, 100, 1, 45);
    private static final Parameter<Boolean> EXACT = Parameter.ofOnOff("exact", "Texel = pixel", true);
    private static final Parameter<Double> ZOOM = Parameter.ofDecimal("zoom", "Zoom", 0.25, 4, 0.05, 0.75);
    private static final Parameter<Boolean> SHADOWS = Parameter.ofOnOff("shadows", "Shadows", true);
    private static final Parameter<Boolean> EDGES = Parameter.ofOnOff("edges", "Mesh outlines", true);
    private static final Parameter<Boolean> FOG = Parameter.ofOnOff("haze", "Distance fog", false);
    private static final Parameter<Boolean> TILT_SHIFT =
            Parameter.ofOnOff("tilt-shift", "Tilt-shift (off palette)", false);
    private static final Parameter<Stipple.Anchor> DITHER_ANCHOR =
            Parameter.ofEnum("stipple", "Dither anchor", Stipple.Anchor.SURFACE);
    private static final Parameter<Double> DITHER_AMOUNT =
            Parameter.ofDecimal("stipple-band", "Dither amount", 0, 1, 0.05, 0.4);
    private static final Parameter<String> MESH =
            new Parameter<>("mesh", "Mesh", new ParameterType.TextType(ParameterType.TextKind.FILE, "obj"), "");
    private static final Parameter<Double> MESH_SIZE = Parameter.ofDecimal("mesh-size", "Mesh size", 0.5, 8, 0.25, 2.5);

    /** Most used first. */
    static final List<Parameter<?>> ALL = List.of(
            CAMERA,
            CommonViewOptions.MOOD,
            EXACT,
            ZOOM,
            YAW,
            PITCH,
            FOV,
            SHADOWS,
            EDGES,
            FOG,
            TILT_SHIFT,
            DITHER_ANCHOR,
            DITHER_AMOUNT,
            MESH,
            MESH_SIZE);

    /** The name of the node whose source {@link #MESH} replaces. */
    private static final String MESH_NODE = "mesh";

    private VillageOptions() {}

    /** Returns whether one of {@link #ALL} has any effect, given the others; true for every other control. */
    static boolean isApplicable(Parameter<?> control, ParameterTexts options) {
        CameraKind kind = options.get(CAMERA);
        if (control.isAnyOf(FOV, DITHER_ANCHOR)) {
            return kind.isPerspective();
        }
        if (control.isAnyOf(PITCH)) {
            return kind != CameraKind.OBLIQUE;
        }
        if (control.isAnyOf(MESH_SIZE)) {
            return options.has(MESH);
        }
        return !control.isAnyOf(ZOOM) || !isExact(options);
    }

    /**
     * Fills the slots of {@code village}. Where a floor or wall sprite has transparent pixels, a copy of each mesh with
     * its own textures shows through them.
     */
    static Scene fillSlots(Scene village, SpriteRole subjectRole, ViewContext context) {
        Scene filled = context.fillSlots(village, subjectRole.getKey());
        for (SpriteRole role : List.of(SpriteRole.FLOOR, SpriteRole.WALL)) {
            if (role == subjectRole || context.findRoleSprite(role).isPresent()) {
                List<SceneNode> filledNodes = filled.getNodes().stream()
                        .filter(node -> hasMaterialSlot(node, role))
                        .toList();
                filled = filled.mapNodes(node -> hasMaterialSlot(node, role)
                                ? village.findNode(node.id()).orElse(node)
                                : node)
                        .addNodes(filledNodes);
            }
        }
        return filled;
    }

    /** Applies each of {@link #ALL} that is set, apart from the mood. */
    static Scene applyOptions(Scene scene, ViewContext context) {
        ParameterTexts options = context.getOptions();
        Scene result = context.overrideCamera(scene, CAMERA, CameraProperties.PROJECTION);
        result = context.overrideCamera(result, YAW, CameraProperties.YAW);
        result = context.overrideCamera(result, PITCH, CameraProperties.PITCH);
        result = context.overrideCamera(result, FOV, CameraProperties.FOV);
        if (options.has(EXACT) || options.has(ZOOM)) {
            result = result.with(
                    SceneProperties.CAMERA, CameraProperties.ZOOM, isExact(options) ? 1.0 : options.get(ZOOM));
        }
        result = context.overrideEnvironment(result, EDGES, EnvironmentProperties.EDGES);
        result = context.overrideEnvironment(result, TILT_SHIFT, EnvironmentProperties.TILT_SHIFT);
        result = context.overrideEnvironment(result, DITHER_ANCHOR, EnvironmentProperties.DITHER_ANCHOR);
        result = context.overrideEnvironment(result, DITHER_AMOUNT, EnvironmentProperties.DITHER_AMOUNT);
        if (result.resolveEnvironment().has(EnvironmentProperties.SUN)) {
            result = context.overrideEnvironment(
                    result, SHADOWS, EnvironmentProperties.SUN, EnvironmentProperties.SUN_SHADOWS);
        }
        result = context.overrideEnvironment(result, FOG, EnvironmentProperties.FOG, EnvironmentProperties.FOG_ENABLED);
        if (!options.has(MESH) || context.getRequest().subjectOnly()) {
            return result;
        }
        return result.mapNodes(node ->
                node.type() == NodeType.MESH && node.getName().equals(MESH_NODE) ? insertMesh(node, context) : node);
    }

    /** Returns whether a texel is a pixel at the focus. A zoom that is set alone, as on the command line, turns that off. */
    private static boolean isExact(ParameterTexts options) {
        return options.has(EXACT) ? options.get(EXACT) : !options.has(ZOOM);
    }

    private static boolean hasMaterialSlot(SceneNode node, SpriteRole role) {
        return node.get(NodeProperties.MATERIALS).stream()
                .anyMatch(material -> material.get(SourceProperties.SLOT).equals(role.getKey()));
    }

    /** Gives {@code node} the user's mesh, with the middle of its left edge at the node's position. */
    private static SceneNode insertMesh(SceneNode node, ViewContext context) {
        String path = context.getOptions().get(MESH);
        double size = context.getOptions().get(MESH_SIZE);
        MeshAsset mesh = context.loadMesh(Path.of(path));
        List<ParameterValues> materials = node.get(NodeProperties.MATERIALS);
        List<MeshAsset.Material> texturedMaterials = mesh.getMaterials().stream()
                .filter(material -> !material.texturePath().isEmpty())
                .toList();
        if (materials.size() == 1 && !texturedMaterials.isEmpty()) {
            // The skin replaces only the textures, and the other materials retain their colors.
            ParameterValues skin = materials.getFirst();
            materials = texturedMaterials.stream()
                    .map(material -> skin.with(MaterialProperties.NAME, material.name()))
                    .toList();
        }
        return node.with(SourceProperties.SOURCE, path)
                .with(NodeProperties.FIT_SIZE, size)
                .with(NodeProperties.MATERIALS, materials)
                .with(
                        NodeProperties.POSITION,
                        node.get(NodeProperties.POSITION)
                                .add(mesh.fitToSize(size).getBounds().maxX(), 0, 0));
    }
}
