package inkstack.io.vox;

import inkstack.document.InvalidRequestException;
import inkstack.document.SpriteLimits;
import inkstack.io.core.ByteReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The scene graph of a {@code .vox} file, which positions and animates its models. */
final class SceneGraph {
    private static final int MAX_DEPTH = 256;
    /** Limits the node visits over all frames. Nodes can be shared, so a small file can describe an enormous tree. */
    private static final int MAX_VISITS = 2_000_000;

    /** An instance of a model. {@code transform} maps the model's center, rounded down, into the scene. */
    record ModelInstance(int modelIndex, NodeTransform transform) {}

    private sealed interface Node {}

    private record TransformNode(int child, boolean hidden, int layer, NavigableMap<Integer, NodeTransform> keys)
            implements Node {}

    private record GroupNode(List<Integer> children) implements Node {}

    private record ShapeNode(NavigableMap<Integer, Integer> models) implements Node {}

    private final Map<Integer, Node> nodes = new HashMap<>();
    private final Set<Integer> hiddenLayers = new HashSet<>();
    private final TreeSet<Integer> keyFrames = new TreeSet<>();
    private boolean skippedHidden;
    private boolean hasNamedNodes;
    private int visitCount;

    void readTransform(ByteReader chunk) {
        int id = chunk.readInt32();
        Map<String, String> nodeAttributes = VoxDictionary.read(chunk);
        boolean hidden = VoxDictionary.isHidden(nodeAttributes);
        hasNamedNodes |= !nodeAttributes.getOrDefault("_name", "").isBlank();
        int child = chunk.readInt32();
        int layer = chunk.skip(4).readInt32();
        NavigableMap<Integer, NodeTransform> keys = new TreeMap<>();
        for (int remaining = chunk.readCount(4, "frames"); remaining > 0; remaining--) {
            Map<String, String> attributes = VoxDictionary.read(chunk);
            keys.put(getFrameIndex(attributes), NodeTransform.of(attributes));
        }
        addKeyFrames(keys.keySet());
        nodes.put(id, new TransformNode(child, hidden, layer, keys));
    }

    void readGroup(ByteReader chunk) {
        int id = chunk.readInt32();
        VoxDictionary.read(chunk);
        nodes.put(
                id,
                new GroupNode(Stream.generate(chunk::readInt32)
                        .limit(chunk.readCount(4, "children"))
                        .toList()));
    }

    void readShape(ByteReader chunk) {
        int id = chunk.readInt32();
        VoxDictionary.read(chunk);
        NavigableMap<Integer, Integer> models = new TreeMap<>();
        for (int remaining = chunk.readCount(8, "models"); remaining > 0; remaining--) {
            int modelIndex = chunk.readInt32();
            models.put(getFrameIndex(VoxDictionary.read(chunk)), modelIndex);
        }
        addKeyFrames(models.keySet());
        nodes.put(id, new ShapeNode(models));
    }

    void readLayer(ByteReader chunk) {
        int id = chunk.readInt32();
        if (VoxDictionary.isHidden(VoxDictionary.read(chunk))) {
            hiddenLayers.add(id);
        }
    }

    boolean isEmpty() {
        return nodes.isEmpty();
    }

    boolean hasNamedNodes() {
        return hasNamedNodes;
    }

    /** Returns whether {@link #evaluateFrames} skipped a hidden node. */
    boolean hasSkippedHiddenNodes() {
        return skippedHidden;
    }

    /** Returns the visible instances of each frame, from the first key frame to the last. */
    List<List<ModelInstance>> evaluateFrames() {
        int firstFrame = keyFrames.isEmpty() ? 0 : keyFrames.first();
        int lastFrame = keyFrames.isEmpty() ? 0 : keyFrames.last();
        SpriteLimits.requireFrameCount((long) lastFrame - firstFrame + 1);
        List<List<ModelInstance>> frames = new ArrayList<>();
        for (int frame = firstFrame; frame <= lastFrame; frame++) {
            List<ModelInstance> instances = new ArrayList<>();
            collectInstances(0, NodeTransform.IDENTITY, frame, 0, instances);
            frames.add(instances);
        }
        return frames;
    }

    private void collectInstances(
            int id, NodeTransform parentTransform, int frame, int depth, List<ModelInstance> instances) {
        if (depth > MAX_DEPTH || ++visitCount > MAX_VISITS) {
            throw new InvalidRequestException("scene graph is cyclic or too large: depth " + depth + " (max "
                    + MAX_DEPTH + "), " + visitCount + " node visits (max " + MAX_VISITS + ")");
        }
        switch (nodes.get(id)) {
            case TransformNode node when node.hidden() || hiddenLayers.contains(node.layer()) -> skippedHidden = true;
            case TransformNode node ->
                collectInstances(
                        node.child(),
                        parentTransform.compose(interpolateTransform(node.keys(), frame)),
                        frame,
                        depth + 1,
                        instances);
            case GroupNode(var children) ->
                children.forEach(child -> collectInstances(child, parentTransform, frame, depth + 1, instances));
            case ShapeNode(var models) when models.isEmpty() -> {}
            case ShapeNode(var models) ->
                instances.add(new ModelInstance(findActiveKey(models, frame).getValue(), parentTransform));
            case null -> throw new InvalidRequestException("scene graph refers to undefined node " + id);
        }
    }

    /** Interpolates the translation linearly between two keys, and uses the rotation of the earlier key. */
    private static NodeTransform interpolateTransform(NavigableMap<Integer, NodeTransform> keys, int frame) {
        if (keys.isEmpty()) {
            return NodeTransform.IDENTITY;
        }
        Map.Entry<Integer, NodeTransform> startKey = findActiveKey(keys, frame);
        Map.Entry<Integer, NodeTransform> endKey = keys.higherEntry(startKey.getKey());
        if (endKey == null || frame <= startKey.getKey()) {
            return startKey.getValue();
        }
        double fraction = (double) (frame - startKey.getKey()) / (endKey.getKey() - startKey.getKey());
        return startKey.getValue()
                .withOffset(startKey.getValue()
                        .offset()
                        .combine(
                                endKey.getValue().offset(),
                                (start, end) -> start + Math.round((end - start) * fraction)));
    }

    private static <T> Map.Entry<Integer, T> findActiveKey(NavigableMap<Integer, T> keys, int frame) {
        return Objects.requireNonNullElse(keys.floorEntry(frame), keys.firstEntry());
    }

    private static int getFrameIndex(Map<String, String> attributes) {
        return VoxDictionary.getIntegers(attributes, "_f", "0")[0];
    }

    private void addKeyFrames(Set<Integer> frames) {
        if (frames.size() > 1) {
            keyFrames.addAll(frames);
        }
    }
}
