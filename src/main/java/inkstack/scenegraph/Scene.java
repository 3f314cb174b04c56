package inkstack.scenegraph;

import inkstack.document.InvalidRequestException;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable scene document. An edit returns a new scene in which every unchanged node is the same object, so that
 * identity is a valid cache key.
 */
public final class Scene {
    public static final int MAX_NODE_COUNT = 200_000;
    public static final Scene EMPTY = new Scene(ParameterValues.of(SceneProperties.SCHEMA), List.of(), 0);

    private final ParameterValues values;
    private final List<SceneNode> nodes;
    private final int nextId;

    private Scene(ParameterValues values, List<SceneNode> nodes, int nextId) {
        if (nodes.size() > MAX_NODE_COUNT) {
            throw new InvalidRequestException("node count is " + nodes.size() + "; expected at most " + MAX_NODE_COUNT);
        }
        this.values = values;
        this.nodes = List.copyOf(nodes);
        this.nextId = nextId;
    }

    /** Returns the values of {@link SceneProperties}. */
    public ParameterValues getValues() {
        return values;
    }

    public Scene withValues(ParameterValues newValues) {
        if (!newValues.getSchema().equals(SceneProperties.SCHEMA)) {
            throw new IllegalArgumentException("newValues is not in SceneProperties.SCHEMA");
        }
        return newValues.equals(values) ? this : new Scene(newValues, nodes, nextId);
    }

    public <T> T get(Parameter<T> property) {
        return values.get(property);
    }

    public <T> Scene with(Parameter<T> property, T value) {
        return withValues(values.with(property, value));
    }

    /** Sets a property of a nested object, as in {@code with(CAMERA, CameraProperties.YAW, 45.0)}. */
    public <T> Scene with(Parameter<ParameterValues> object, Parameter<T> property, T value) {
        return with(object, get(object).with(property, value));
    }

    /** Returns the environment with the overrides of the active mood. */
    public ParameterValues resolveEnvironment() {
        ParameterValues environment = get(SceneProperties.ENVIRONMENT);
        for (ParameterValues mood : get(SceneProperties.MOODS)) {
            if (mood.get(EnvironmentProperties.NAME).equals(get(SceneProperties.MOOD))) {
                return environment.withOverrides(mood);
            }
        }
        return environment;
    }

    /** Returns the nodes in file order. At equal depth, a later node is drawn over an earlier one. */
    public List<SceneNode> getNodes() {
        return nodes;
    }

    public Optional<SceneNode> findNode(int id) {
        return nodes.stream().filter(node -> node.id() == id).findFirst();
    }

    /** Returns the first node with a non-empty {@code name}. */
    public Optional<SceneNode> findNode(String name) {
        return nodes.stream()
                .filter(node -> !name.isEmpty() && node.getName().equals(name))
                .findFirst();
    }

    /** Appends a node under a new id; it is {@code getNodes().getLast()} of the result. */
    public Scene addNode(SceneNode node) {
        return addNodes(List.of(node));
    }

    /**
     * Appends nodes under new ids.
     *
     * @throws InvalidRequestException if the count would exceed {@link #MAX_NODE_COUNT}
     */
    public Scene addNodes(List<SceneNode> addedNodes) {
        List<SceneNode> newNodes = new ArrayList<>(nodes);
        int id = nextId;
        for (SceneNode node : addedNodes) {
            newNodes.add(new SceneNode(id++, node.type(), node.values()));
        }
        return new Scene(values, newNodes, id);
    }

    public Scene removeNodes(Predicate<SceneNode> filter) {
        return withNodes(nodes.stream().filter(filter.negate()).toList());
    }

    public Scene updateNode(int id, UnaryOperator<SceneNode> edit) {
        return mapNodes(node -> node.id() == id ? edit.apply(node) : node);
    }

    /** Replaces each node by the result of {@code edit}, which takes over its id. */
    public Scene mapNodes(UnaryOperator<SceneNode> edit) {
        return withNodes(nodes.stream()
                .map(node -> {
                    SceneNode newNode = edit.apply(node);
                    return newNode.id() == node.id()
                            ? newNode
                            : new SceneNode(node.id(), newNode.type(), newNode.values());
                })
                .toList());
    }

    /** Moves the node at {@code fromIndex} of {@link #getNodes} to {@code toIndex}. */
    public Scene reorderNode(int fromIndex, int toIndex) {
        List<SceneNode> newNodes = new ArrayList<>(nodes);
        newNodes.add(toIndex, newNodes.remove(fromIndex));
        return withNodes(newNodes);
    }

    /** Renames a node, and updates the cameras that follow it and the nodes that use it as a path. */
    public Scene renameNode(int id, String newName) {
        String oldName = findNode(id).orElseThrow().getName();
        Scene renamed = updateNode(id, node -> node.with(NodeProperties.NAME, newName));
        if (findNode(oldName).filter(node -> node.id() == id).isEmpty()) {
            return renamed;
        }
        UnaryOperator<ParameterValues> updateCamera =
                camera -> camera.get(CameraProperties.FOLLOW).equals(oldName)
                        ? camera.with(CameraProperties.FOLLOW, newName)
                        : camera;
        ParameterValues newValues = values.has(SceneProperties.CAMERA)
                ? values.with(SceneProperties.CAMERA, updateCamera.apply(get(SceneProperties.CAMERA)))
                : values;
        return renamed.withValues(mapElements(newValues, SceneProperties.CAMERAS, updateCamera))
                .mapNodes(node ->
                        node.get(NodeProperties.PATH).equals(oldName) ? node.with(NodeProperties.PATH, newName) : node);
    }

    /** Returns the slot names of all nodes and materials. */
    public SortedSet<String> listSlots() {
        return nodes.stream()
                .flatMap(node -> Stream.concat(Stream.of(node.values()), node.get(NodeProperties.MATERIALS).stream()))
                .map(source -> source.get(SourceProperties.SLOT))
                .filter(slot -> !slot.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Makes every node and material in {@code slot} show the whole of the sprite file {@code source}. */
    public Scene withSlot(String slot, String source) {
        return withSlot(slot, ParameterValues.of(SourceProperties.SCHEMA).with(SourceProperties.SOURCE, source));
    }

    /** Replaces the {@link SourceProperties} of every node and material in {@code slot} by those of {@code source}. */
    public Scene withSlot(String slot, ParameterValues source) {
        UnaryOperator<ParameterValues> fillSlot = target -> {
            if (slot.isEmpty() || !target.get(SourceProperties.SLOT).equals(slot)) {
                return target;
            }
            ParameterValues cleared = target.without(NodeProperties.SLICES)
                    .without(NodeProperties.TOP_FIRST)
                    .without(NodeProperties.REVERSE_FRONT);
            for (Parameter<?> property : SourceProperties.SCHEMA.getParameters()) {
                cleared = cleared.without(property);
            }
            return cleared.withOverrides(source).with(SourceProperties.SLOT, slot);
        };
        return mapNodes(node ->
                node.withValues(mapElements(fillSlot.apply(node.values()), NodeProperties.MATERIALS, fillSlot)));
    }

    /** Returns each file path that the scene refers to, as it is stored. */
    public SortedSet<String> listFiles() {
        SortedSet<String> files = new TreeSet<>();
        var _ = mapFiles(file -> {
            files.add(file);
            return file;
        });
        return files;
    }

    /** Replaces each file path, as is needed when the scene or an asset moves to another directory. */
    public Scene mapFiles(UnaryOperator<String> mapper) {
        return withValues(values.mapFiles(mapper))
                .mapNodes(node -> node.withValues(node.values().mapFiles(mapper)));
    }

    private static ParameterValues mapElements(
            ParameterValues owner, Parameter<List<ParameterValues>> list, UnaryOperator<ParameterValues> mapper) {
        return owner.has(list)
                ? owner.with(list, owner.get(list).stream().map(mapper).toList())
                : owner;
    }

    private Scene withNodes(List<SceneNode> newNodes) {
        return newNodes.equals(nodes) ? this : new Scene(values, newNodes, nextId);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Scene that && values.equals(that.values) && nodes.equals(that.nodes);
    }

    @Override
    public int hashCode() {
        return 31 * values.hashCode() + nodes.hashCode();
    }
}
