package inkstack.operation.timeline;

import static inkstack.operation.OperationParameters.INDEX;
import static inkstack.operation.OperationParameters.NAME;
import static inkstack.operation.OperationParameters.createIndex;
import static inkstack.operation.OperationParameters.getIndex;
import static inkstack.operation.OperationParameters.getName;
import static inkstack.operation.OperationParameters.getOrDefault;

import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.operation.UserDataParameters;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import inkstack.scenegraph.asset.PoseTable;
import inkstack.util.NameSuffixes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The operations on tags. An argument that is not set leaves its property unchanged. */
public final class TagOperations {
    public static final Parameter<Integer> FIRST_FRAME = createIndex("from", "First frame");
    public static final Parameter<Integer> LAST_FRAME = createIndex("to", "Last frame");
    public static final Parameter<Tag.Direction> DIRECTION =
            Parameter.ofEnum("direction", "Direction", Tag.Direction.FORWARD);

    /** The repeat count; 0 repeats indefinitely. */
    public static final Parameter<Integer> REPEAT_COUNT = Parameter.ofInteger("repeat", "Repeat", 0, 0xffff, 0);

    public static final Operation NEW = Operation.ofSprite(
            "tag.new",
            "New Tag",
            (snapshot, arguments) -> editTags(
                    snapshot, tags -> tags.add(applyArguments(createDefaultTag(snapshot), snapshot, arguments))),
            NAME,
            FIRST_FRAME,
            LAST_FRAME,
            DIRECTION,
            REPEAT_COUNT,
            UserDataParameters.LABEL_COLOR,
            UserDataParameters.TEXT);
    public static final Operation SET_PROPERTIES = Operation.ofSprite(
            "tag.properties",
            "Tag Properties",
            TagOperations::setProperties,
            INDEX,
            NAME,
            FIRST_FRAME,
            LAST_FRAME,
            DIRECTION,
            REPEAT_COUNT,
            UserDataParameters.LABEL_COLOR,
            UserDataParameters.TEXT);
    public static final Operation DELETE = Operation.ofSprite(
            "tag.delete",
            "Delete Tag",
            (snapshot, arguments) -> editTags(snapshot, tags -> tags.remove(getIndex(arguments, INDEX, tags.size()))),
            INDEX);

    private TagOperations() {}

    /** Returns a uniquely named tag over the frames of the range. */
    public static Tag createDefaultTag(DocumentSnapshot snapshot) {
        return new Tag(
                NameSuffixes.createNumberedName(
                        "Tag", snapshot.sprite().tags().stream().map(Tag::name).toList()),
                snapshot.range().from(),
                snapshot.range().to());
    }

    private static Sprite setProperties(DocumentSnapshot snapshot, ParameterValues arguments) {
        int index = getIndex(arguments, INDEX, snapshot.sprite().tags().size());
        Tag tag = snapshot.sprite().tags().get(index);
        Tag editedTag = applyArguments(tag, snapshot, arguments);
        return PoseTable.renameRow(
                editTags(snapshot, tags -> tags.set(index, editedTag)), tag.name(), editedTag.name());
    }

    private static Tag applyArguments(Tag tag, DocumentSnapshot snapshot, ParameterValues arguments) {
        int frameCount = snapshot.sprite().getFrameCount();
        int firstFrame = getIndex(arguments, FIRST_FRAME, frameCount, tag.from());
        int lastFrame = getIndex(arguments, LAST_FRAME, frameCount, tag.to());
        return new Tag(
                getName(arguments, tag.name()),
                Math.min(firstFrame, lastFrame),
                Math.max(firstFrame, lastFrame),
                getOrDefault(arguments, DIRECTION, tag.direction()),
                getOrDefault(arguments, REPEAT_COUNT, tag.repeat()),
                UserDataParameters.applyArguments(tag.userData(), arguments));
    }

    private static Sprite editTags(DocumentSnapshot snapshot, Consumer<List<Tag>> change) {
        List<Tag> tags = new ArrayList<>(snapshot.sprite().tags());
        change.accept(tags);
        return snapshot.sprite().withTags(tags);
    }
}
