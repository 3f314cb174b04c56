package inkstack.editor.scene;

import inkstack.editor.SceneDocument;
import inkstack.editor.SceneSnapshot;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.MaterialProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.ViewType;
import inkstack.util.UniqueNameAllocator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits of a scene and its selection, for {@link SceneDocument#editSnapshot}. */
public final class SceneEdits {
    /** In world units per second. */
    private static final double VEHICLE_SPEED = 10;

    private static final double CHASE_PITCH = 15;

    /** The views with a horizon, in which a vehicle is seen from behind. */
    private static final Set<ViewType> CHASE_VIEWS = Set.of(ViewType.BILLBOARD, ViewType.MODE7, ViewType.ROAD);

    private SceneEdits() {}

    /** Appends and selects {@code nodes}. A name that is in use gets a numeric suffix, and a node on a renamed path follows that. */
    public static SceneSnapshot addNodes(SceneSnapshot snapshot, List<SceneNode> nodes) {
        Set<String> usedNames =
                snapshot.scene().getNodes().stream().map(SceneNode::getName).collect(Collectors.toSet());
        UniqueNameAllocator allocator = new UniqueNameAllocator();
        usedNames.forEach(allocator::allocateName);
        Map<String, String> pathNames = new HashMap<>();
        List<SceneNode> namedNodes = new ArrayList<>();
        for (SceneNode node : nodes) {
            String name = node.getName();
            String stem = name.replaceFirst("(?<=.)-\\d+$", "");
            String newName = name.isEmpty()
                    ? ""
                    : allocator.allocateName(usedNames.contains(name) && usedNames.contains(stem) ? stem : name);
            if (node.type() == NodeType.PATH) {
                pathNames.putIfAbsent(name, newName);
            }
            namedNodes.add(name.isEmpty() ? node : node.with(NodeProperties.NAME, newName));
        }
        return snapshot.addNodes(namedNodes.stream()
                .map(node -> node.has(NodeProperties.PATH)
                        ? node.with(
                                NodeProperties.PATH,
                                pathNames.getOrDefault(node.get(NodeProperties.PATH), node.get(NodeProperties.PATH)))
                        : node)
                .toList());
    }

    /** Copies the selected nodes one unit along +x, and selects the copies. */
    public static SceneSnapshot duplicateSelection(SceneSnapshot snapshot) {
        return addNodes(
                snapshot,
                snapshot.getSelectedNodes().stream()
                        .map(node -> node.with(
                                NodeProperties.POSITION,
                                node.get(NodeProperties.POSITION).add(1, 0, 0)))
                        .toList());
    }

    /** Returns whether {@code node} has the property {@link NodeProperties#CONTROLLER}. */
    public static boolean canControl(SceneNode node) {
        return node.type().getSchema().contains(NodeProperties.CONTROLLER);
    }

    /** Gives the node with {@code nodeId} the only controller in {@code scene}, and makes the camera follow it if it has a name. A vehicle is followed from behind. */
    public static Scene setHero(Scene scene, int nodeId, NodeProperties.Controller controller) {
        SceneNode original = scene.findNode(nodeId).orElseThrow();
        boolean drives = controller == NodeProperties.Controller.DRIVE;
        SceneNode hero = (drives && !original.has(NodeProperties.SPEED)
                        ? original.with(NodeProperties.SPEED, VEHICLE_SPEED)
                        : original)
                .with(NodeProperties.CONTROLLER, controller);
        ParameterValues camera = scene.get(SceneProperties.CAMERA).with(CameraProperties.FOLLOW, hero.getName());
        if (!drives) {
            camera = camera.without(CameraProperties.CHASE);
        } else if (!camera.get(CameraProperties.CHASE) && CHASE_VIEWS.contains(camera.get(CameraProperties.VIEW))) {
            camera = camera.with(CameraProperties.CHASE, true)
                    .without(CameraProperties.YAW)
                    .with(CameraProperties.PITCH, CHASE_PITCH);
        }
        return scene.mapNodes(node -> node.id() == nodeId ? hero : node.without(NodeProperties.CONTROLLER))
                .with(SceneProperties.CAMERA, camera);
    }

    /** Gives the scene's camera the view, target and angles of {@code viewportCamera}. It keeps following a controlled node. */
    public static Scene setCamera(Scene scene, ViewportCamera viewportCamera) {
        ParameterValues previous = scene.get(SceneProperties.CAMERA);
        Scene result = viewportCamera.applyToScene(scene);
        if (scene.findNode(previous.get(CameraProperties.FOLLOW))
                .filter(node -> node.get(NodeProperties.CONTROLLER) != NodeProperties.Controller.NONE)
                .isEmpty()) {
            return result;
        }
        ParameterValues camera =
                result.get(SceneProperties.CAMERA).with(CameraProperties.FOLLOW, previous.get(CameraProperties.FOLLOW));
        // A chasing camera's yaw is relative to the node.
        return result.with(
                SceneProperties.CAMERA,
                previous.get(CameraProperties.CHASE)
                        ? camera.with(CameraProperties.CHASE, true)
                                .with(CameraProperties.YAW, previous.get(CameraProperties.YAW))
                        : camera);
    }

    /** Appends {@code material} to those of {@code node}, and removes any other of its name. */
    public static SceneNode putMaterial(SceneNode node, ParameterValues material) {
        return node.with(
                NodeProperties.MATERIALS,
                Stream.concat(
                                node.get(NodeProperties.MATERIALS).stream()
                                        .filter(other -> !other.get(MaterialProperties.NAME)
                                                .equals(material.get(MaterialProperties.NAME))),
                                Stream.of(material))
                        .toList());
    }

    public static SceneSnapshot deleteSelection(SceneSnapshot snapshot) {
        return snapshot.withScene(
                snapshot.scene().removeNodes(node -> snapshot.selectedIds().contains(node.id())));
    }

    /**
     * Gives each selected node the values in which {@code next} differs from {@code previous}, where its type has them. A
     * change of position moves all nodes by the same offset.
     */
    public static SceneSnapshot applyChanges(SceneSnapshot snapshot, ParameterValues previous, ParameterValues next) {
        List<Parameter<?>> parameters = listChangedParameters(previous, next);
        Vector3 from = previous.get(NodeProperties.POSITION);
        Vector3 to = next.get(NodeProperties.POSITION);
        return snapshot.mapSelectedNodes(node -> {
            SceneNode newNode = node;
            for (Parameter<?> parameter : parameters) {
                newNode = node.type().getSchema().contains(parameter) ? copyValue(next, parameter, newNode) : newNode;
            }
            Vector3 position = node.get(NodeProperties.POSITION);
            return from.equals(to)
                    ? newNode
                    : newNode.with(
                            NodeProperties.POSITION,
                            to.add(position.x() - from.x(), position.y() - from.y(), position.z() - from.z()));
        });
    }

    /** Returns the labels that lead to the first value that differs, as in "Camera Yaw"; empty if none does. */
    public static String describeChange(ParameterValues previous, ParameterValues next) {
        return listChangedParameters(previous, next).stream()
                .findFirst()
                .map(parameter -> previous.get(parameter) instanceof ParameterValues object
                        ? (parameter.label() + " " + describeChange(object, (ParameterValues) next.get(parameter)))
                                .strip()
                        : parameter.label())
                .orElse("");
    }

    private static List<Parameter<?>> listChangedParameters(ParameterValues previous, ParameterValues next) {
        return next.getSchema().getParameters().stream()
                .filter(parameter -> previous.has(parameter) != next.has(parameter)
                        || !previous.get(parameter).equals(next.get(parameter)))
                .toList();
    }

    private static <T> SceneNode copyValue(ParameterValues source, Parameter<T> parameter, SceneNode node) {
        return source.has(parameter) ? node.with(parameter, source.get(parameter)) : node.without(parameter);
    }

    /** Returns whether {@code node} has the property {@link NodeProperties#VISIBLE}, which a path lacks. */
    public static boolean canHide(SceneNode node) {
        return node.type().getSchema().contains(NodeProperties.VISIBLE);
    }

    /** Returns whether any of {@code nodes} can be hidden and is not. */
    public static boolean isAnyVisible(List<SceneNode> nodes) {
        return nodes.stream().anyMatch(node -> canHide(node) && node.get(NodeProperties.VISIBLE));
    }

    /** Hides {@code nodes} if any is visible, and otherwise shows them, as one undo step. */
    public static void toggleVisibility(SceneDocument document, List<SceneNode> nodes) {
        boolean hides = isAnyVisible(nodes);
        Set<Integer> nodeIds =
                nodes.stream().filter(SceneEdits::canHide).map(SceneNode::id).collect(Collectors.toSet());
        document.editScene(
                hides ? "Hide" : "Show",
                scene -> scene.mapNodes(node -> {
                    if (!nodeIds.contains(node.id())) {
                        return node;
                    }
                    return hides ? node.with(NodeProperties.VISIBLE, false) : node.without(NodeProperties.VISIBLE);
                }));
    }

    /** Returns the text that identifies a node in lists: its name, or else its source's file name, or else its type. */
    public static String getDisplayName(SceneNode node) {
        String source = node.get(SourceProperties.SOURCE);
        if (!node.getName().isEmpty()) {
            return node.getName();
        }
        return source.isEmpty()
                ? node.type().getLabel()
                : source.substring(Math.max(source.lastIndexOf('/'), source.lastIndexOf('\\')) + 1);
    }
}
