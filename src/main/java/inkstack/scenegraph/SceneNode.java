package inkstack.scenegraph;

import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;

/**
 * One immutable node of a scene.
 *
 * @param id identifies the node across edits. {@link Scene#addNodes} assigns it, and files do not store it.
 * @param values in the schema of {@code type}
 */
public record SceneNode(int id, NodeType type, ParameterValues values) {
    /** The id of a node that is in no scene. */
    public static final int NO_ID = -1;

    public SceneNode {
        if (!values.getSchema().equals(type.getSchema())) {
            throw new IllegalArgumentException("The values are not in the schema of " + type);
        }
    }

    public static SceneNode of(NodeType type) {
        return new SceneNode(NO_ID, type, ParameterValues.of(type.getSchema()));
    }

    /** Returns the name, which may be empty and need not be unique. */
    public String getName() {
        return get(NodeProperties.NAME);
    }

    /** See {@link ParameterValues#has}. */
    public boolean has(Parameter<?> property) {
        return values.has(property);
    }

    /** See {@link ParameterValues#get}. */
    public <T> T get(Parameter<T> property) {
        return values.get(property);
    }

    /** See {@link ParameterValues#with}. */
    public <T> SceneNode with(Parameter<T> property, T value) {
        return withValues(values.with(property, value));
    }

    public SceneNode without(Parameter<?> property) {
        return withValues(values.without(property));
    }

    public SceneNode withValues(ParameterValues newValues) {
        return newValues.equals(values) ? this : new SceneNode(id, type, newValues);
    }

    /** Retains the properties that both types have. */
    public SceneNode withType(NodeType newType) {
        return new SceneNode(id, newType, values.withSchema(newType.getSchema()));
    }

    /** Returns how error messages refer to a node: {@code node 3 "oak"} for {@code index} 2. */
    public static String describeNode(int index, String name) {
        return "node " + (index + 1) + (name.isEmpty() ? "" : " \"" + name + "\"");
    }
}
