package inkstack.scenegraph.runtime;

import inkstack.document.InvalidRequestException;
import inkstack.io.core.FileException;
import inkstack.parameter.ParameterValues;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.asset.AssetLibrary;
import inkstack.scenegraph.asset.AssetLoader;
import inkstack.scenegraph.asset.MovementState;
import inkstack.scenegraph.asset.SceneClock;
import inkstack.util.ObjectIdentity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A running scene. Each frame, change its nodes, call {@link #update}, then render it. It is confined to one thread,
 * and an update allocates nothing unless the scene or an asset has changed.
 */
public final class SceneWorld {
    /** The longest time that one update simulates, so that a pause does not carry a node across the scene. */
    private static final double MAX_UPDATE_SECONDS = 1;

    private final AssetLibrary assets;
    private final SceneClock clock = new SceneClock();
    private final CameraState camera = new CameraState();
    private final List<NodeInstance> nodes = new ArrayList<>();
    private final List<NodeInstance> dynamicNodes = new ArrayList<>();
    private final List<NodeInstance> nodesView = Collections.unmodifiableList(nodes);
    private final List<NodeInstance> dynamicNodesView = Collections.unmodifiableList(dynamicNodes);
    private final List<NodeInstance> mapNodes = new ArrayList<>();
    private final List<NodeInstance> mapNodesView = Collections.unmodifiableList(mapNodes);
    private final double[] pathSample = new double[4];
    private final List<NodeInstance> nearNodes = new ArrayList<>();
    private @Nullable ColliderIndex colliderIndex;
    private Scene scene = Scene.EMPTY;
    private ParameterValues environment = Scene.EMPTY.resolveEnvironment();
    private int assetsVersion;
    private int staticVersion;
    private int nextDrawOrder;
    private boolean areNodesIndexed;
    private double elapsedMillis;

    /** Does not throw for an invalid node or a missing asset; see {@link #listErrors}. */
    public SceneWorld(Scene scene, AssetLibrary assets) {
        this.assets = assets;
        setScene(scene);
        update(PlayerInput.NONE, 0);
    }

    /**
     * Reads a scene file and its assets.
     *
     * @throws FileException naming the file, the node and the field, if the scene is invalid or an asset is missing
     */
    public static SceneWorld load(Path file) {
        SceneWorld world = new SceneWorld(
                SceneFile.read(file), new AssetLibrary(AssetLoader.ofDirectory(file.resolveSibling(""))));
        world.requireValid(file);
        return world;
    }

    /**
     * Checks that every asset and reference is valid.
     *
     * @throws FileException naming {@code sceneFile}, with the first of {@link #listErrors}
     */
    public void requireValid(Path sceneFile) {
        List<String> errors = listErrors();
        if (!errors.isEmpty()) {
            throw new FileException(sceneFile, errors.getFirst());
        }
    }

    /** Returns one line, naming the node and the field, for each missing asset and invalid reference. */
    public List<String> listErrors() {
        List<String> errors = new ArrayList<>();
        Map<String, PathCurve> paths = createPaths();
        for (int index = 0; index < nodes.size(); index++) {
            NodeInstance node = nodes.get(index);
            String pathName = node.get(NodeProperties.PATH);
            if (node.getError() != null) {
                errors.add(SceneNode.describeNode(index, node.getName()) + ": " + node.getError());
            } else if (!pathName.isEmpty() && !paths.containsKey(pathName)) {
                errors.add(SceneNode.describeNode(index, node.getName())
                        + ": field \"path\": the scene has no path node \"" + pathName + "\"");
            }
        }
        String followedName = camera.get(CameraProperties.FOLLOW);
        if (!followedName.isEmpty() && scene.findNode(followedName).isEmpty()) {
            errors.add("field \"camera.follow\": the scene has no node \"" + followedName + "\"");
        }
        String palettePath = environment.get(EnvironmentProperties.PALETTE);
        if (!palettePath.isEmpty() && assets.getSprite(palettePath).getError() != null) {
            errors.add("field \"environment.palette\": "
                    + assets.getSprite(palettePath).getError());
        }
        return errors;
    }

    /** Returns the document, without the changes made to this world's nodes. */
    public Scene getScene() {
        return scene;
    }

    /**
     * Applies an edit of the same document; another document needs its own world. A node with the same id retains the runtime values whose properties did not change,
     * such as the position to which it has walked. Nodes from {@link #addNode} remain, and removed ones return.
     */
    public void setScene(Scene newScene) {
        if (ObjectIdentity.isSame(scene, newScene)) {
            return;
        }
        ParameterValues newEnvironment = newScene.resolveEnvironment();
        boolean reloadsAll = getTexelsPerUnit() != newScene.get(SceneProperties.TEXELS_PER_UNIT)
                || !environment
                        .get(EnvironmentProperties.VARIANT)
                        .equals(newEnvironment.get(EnvironmentProperties.VARIANT));
        boolean changesNodes = reloadsAll
                || !scene.getNodes().equals(newScene.getNodes())
                || !scene.get(SceneProperties.MOOD).equals(newScene.get(SceneProperties.MOOD));
        scene = newScene;
        environment = newEnvironment;
        if (changesNodes) {
            synchronizeNodes(reloadsAll);
        }
        camera.synchronize(scene.get(SceneProperties.CAMERA), this);
    }

    /** Advances the clock by {@code seconds}, and moves the nodes and the camera. */
    public void update(PlayerInput input, double seconds) {
        elapsedMillis += 1000 * seconds;
        update(input, seconds, Math.round(elapsedMillis));
    }

    /**
     * Updates with separate times, as a preview does that lets the player walk while animation is paused.
     *
     * @param seconds how long {@code input} has been held; at most one second is simulated
     * @param timeMillis the time of animations, motions and paths
     */
    public void update(PlayerInput input, double seconds, long timeMillis) {
        clock.setTime(timeMillis);
        if (assetsVersion != assets.getVersion()) {
            assetsVersion = assets.getVersion();
            nodes.forEach(node -> node.synchronize(node.getSceneNode(), false));
            invalidateNodes();
        }
        indexNodes();
        camera.applyInput(input, Math.min(seconds, MAX_UPDATE_SECONDS));
        for (int index = 0; index < dynamicNodes.size(); index++) {
            dynamicNodes.get(index).update(input, Math.min(seconds, MAX_UPDATE_SECONDS), pathSample);
        }
        camera.update(clock, seconds);
    }

    /** Returns whether the camera or a controlled node has yet to come to rest, so that another frame is due even without input. */
    public boolean isMoving() {
        for (int index = 0; index < dynamicNodes.size(); index++) {
            if (dynamicNodes.get(index).getState() != MovementState.IDLE
                    && !dynamicNodes.get(index).isOnPath()) {
                return true;
            }
        }
        return !camera.isResting();
    }

    /** Returns a live, read-only view of all nodes. */
    public List<NodeInstance> getNodes() {
        return nodesView;
    }

    /** Returns a read-only view of the nodes that are {@link NodeInstance#isDynamic dynamic}. */
    public List<NodeInstance> getDynamicNodes() {
        indexNodes();
        return dynamicNodesView;
    }

    /** Returns a read-only view of the floors and tile maps, in the order of {@link #getNodes}. */
    public List<NodeInstance> getMapNodes() {
        indexNodes();
        return mapNodesView;
    }

    /** Returns a number that changes whenever a node that is not dynamic changes, apart from its animation frame. */
    public int getStaticVersion() {
        return staticVersion;
    }

    /**
     * Returns the first node with {@code name}.
     *
     * @throws InvalidRequestException if no node has that name
     */
    public NodeInstance getNode(String name) {
        return findNode(name).orElseThrow(() -> new InvalidRequestException("the scene has no node \"" + name + "\""));
    }

    /** Returns the first node with a non-empty {@code name}. It searches all nodes, so retain the result. */
    public Optional<NodeInstance> findNode(String name) {
        return name.isEmpty()
                ? Optional.empty()
                : nodes.stream().filter(node -> node.getName().equals(name)).findFirst();
    }

    /** Returns the instance of the scene's node with that {@link SceneNode#id}. */
    public Optional<NodeInstance> findNode(int id) {
        return nodes.stream().filter(node -> node.getNode().id() == id).findFirst();
    }

    /**
     * Adds a dynamic node. To copy a node, pass its {@link NodeInstance#getNode}.
     *
     * @throws InvalidRequestException if its source is missing or invalid
     */
    public NodeInstance addNode(SceneNode definition) {
        NodeInstance node =
                new NodeInstance(this, new SceneNode(SceneNode.NO_ID, definition.type(), definition.values()));
        if (node.getError() != null) {
            throw new InvalidRequestException(
                    SceneNode.describeNode(nodes.size(), node.getName()) + ": " + node.getError());
        }
        node.initializeAsDynamic(nextDrawOrder++);
        nodes.add(node);
        dynamicNodes.add(node);
        areNodesIndexed &= definition.type() != NodeType.PATH
                && !isMap(node)
                && definition.get(NodeProperties.PATH).isEmpty();
        return node;
    }

    /** Does nothing if the node has already been removed. */
    public void removeNode(NodeInstance node) {
        if (!nodes.remove(node)) {
            return;
        }
        mapNodes.remove(node);
        if (!dynamicNodes.remove(node) || node.getNode().type() == NodeType.PATH) {
            invalidateNodes();
        }
        if (node.equals(camera.getFollowedNode())) {
            camera.setTarget(node.getX(), node.getFloorHeight(), node.getZ());
        }
    }

    /** Replaces the content of {@code result} by the nodes that {@link NodeInstance#overlaps overlap} {@code node}, and returns it. */
    public List<NodeInstance> findOverlaps(NodeInstance node, List<NodeInstance> result) {
        findNear(node.getX(), node.getZ(), node.getCollider().getRadius(), result);
        for (int index = result.size() - 1; index >= 0; index--) {
            if (!node.overlaps(result.get(index))) {
                result.remove(index);
            }
        }
        return result;
    }

    /** Returns the height of the highest solid floor, tile map, box or mesh at (x, z); negative infinity if there is none. */
    public double getGroundHeight(double x, double z) {
        double maxHeight = Double.NEGATIVE_INFINITY;
        findNear(x, z, 0, nearNodes);
        for (int index = 0; index < nearNodes.size(); index++) {
            NodeInstance node = nearNodes.get(index);
            if (node.isSolid() && node.isGround()) {
                maxHeight = Math.max(maxHeight, node.getCollider().getMaxHeight(x, z, 0));
            }
        }
        return maxHeight;
    }

    public CameraState getCamera() {
        return camera;
    }

    /** Returns the values of {@link EnvironmentProperties} in the active mood. */
    public ParameterValues getEnvironment() {
        return environment;
    }

    public SceneClock getClock() {
        return clock;
    }

    public AssetLibrary getAssets() {
        return assets;
    }

    public int getTexelsPerUnit() {
        return scene.get(SceneProperties.TEXELS_PER_UNIT);
    }

    /** See {@link ColliderIndex#findNear}. */
    void findNear(double x, double z, double range, List<NodeInstance> result) {
        indexNodes();
        if (colliderIndex == null) {
            colliderIndex = new ColliderIndex(nodes, dynamicNodes);
        }
        colliderIndex.findNear(x, z, range, result);
    }

    /** Records that the static nodes, or the set of dynamic ones, changed. */
    void invalidateNodes() {
        staticVersion++;
        areNodesIndexed = false;
    }

    private void synchronizeNodes(boolean reloadsAll) {
        Map<Integer, NodeInstance> instancesById = new HashMap<>();
        List<NodeInstance> addedNodes = new ArrayList<>();
        for (NodeInstance node : nodes) {
            if (node.getNode().id() == SceneNode.NO_ID) {
                addedNodes.add(node);
            } else {
                instancesById.put(node.getNode().id(), node);
            }
        }
        nodes.clear();
        for (SceneNode definition : scene.getNodes()) {
            NodeInstance node = instancesById.get(definition.id());
            if (node == null) {
                node = new NodeInstance(this, definition);
            } else {
                node.synchronize(definition, reloadsAll);
            }
            nodes.add(node);
        }
        addedNodes.forEach(node -> node.synchronize(node.getSceneNode(), reloadsAll));
        nodes.addAll(addedNodes);
        invalidateNodes();
    }

    private void indexNodes() {
        if (areNodesIndexed) {
            return;
        }
        areNodesIndexed = true;
        colliderIndex = null;
        Map<String, PathCurve> paths = createPaths();
        dynamicNodes.clear();
        mapNodes.clear();
        nextDrawOrder = 0;
        for (NodeInstance node : nodes) {
            node.setDrawOrder(nextDrawOrder++);
            node.setPath(paths.get(node.get(NodeProperties.PATH)));
            if (node.isDynamic()) {
                dynamicNodes.add(node);
            }
            if (isMap(node)) {
                mapNodes.add(node);
            }
        }
    }

    private static boolean isMap(NodeInstance node) {
        return node.getDrawType() == NodeType.FLOOR || node.getDrawType() == NodeType.TILEMAP;
    }

    private Map<String, PathCurve> createPaths() {
        Map<String, PathCurve> paths = new HashMap<>();
        for (NodeInstance node : nodes) {
            if (node.getNode().type() == NodeType.PATH && !node.getName().isEmpty()) {
                paths.computeIfAbsent(node.getName(), _ -> new PathCurve(node.getNode()));
            }
        }
        return paths;
    }
}
