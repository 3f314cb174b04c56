package inkstack.script.api;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.script.lua.LuaTable;
import inkstack.script.session.ScriptDocument;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Tags, by the ids of {@link ScriptDocument#getTagIds}. */
final class TagFunctions {
    /** In the order of the {@code AniDir} constants. */
    private static final List<Tag.Direction> DIRECTIONS = List.of(
            Tag.Direction.FORWARD, Tag.Direction.REVERSE, Tag.Direction.PING_PONG, Tag.Direction.PING_PONG_REVERSE);

    private TagFunctions() {}

    static void register(DocumentFunctions functions) {
        functions.addFunction("listTags", (document, _) -> document.getTagIds());
        functions.addFunction("getTagInfo", (document, arguments) -> {
            Tag tag = document.getSprite().tags().get(findIndex(document, arguments.getInt(2)));
            return Map.of(
                    "name", tag.name(),
                    "from", tag.from() + 1,
                    "to", tag.to() + 1,
                    "aniDir", DIRECTIONS.indexOf(tag.direction()),
                    "repeats", tag.repeat());
        });
        functions.addEdit("setTagInfo", (document, arguments) -> {
            int index = findIndex(document, arguments.getInt(2));
            return editTags(
                    document.getSprite(),
                    tags -> tags.set(index, applyInfo(document.getSprite(), tags.get(index), arguments.getTable(3))));
        });
        functions.addFunction("createTag", (document, arguments) -> {
            Sprite sprite = document.getSprite();
            Tag tag = applyInfo(sprite, new Tag(Tag.DEFAULT_NAME, 0, 0), arguments.getTable(2));
            int index = (int) sprite.tags().stream()
                    .takeWhile(other ->
                            other.from() < tag.from() || (other.from() == tag.from() && other.to() >= tag.to()))
                    .count();
            document.editSprite(editTags(sprite, tags -> tags.add(index, tag)));
            return document.getTagIds().get(index);
        });
        functions.addEdit(
                "deleteTag",
                (document, arguments) ->
                        editTags(document.getSprite(), tags -> tags.remove(findIndex(document, arguments.getInt(2)))));
    }

    static int findIndex(ScriptDocument document, int id) {
        int index = document.getTagIds().indexOf(id);
        if (index < 0) {
            throw new InvalidRequestException("the tag was deleted");
        }
        return index;
    }

    static Sprite editTags(Sprite sprite, Consumer<List<Tag>> edit) {
        return sprite.withTags(DocumentFunctions.editList(sprite.tags(), edit));
    }

    /** Moving one end of the tag past the other moves both. */
    private static Tag applyInfo(Sprite sprite, Tag tag, LuaTable info) {
        int from = DocumentFunctions.toFrameIndex(sprite, info.getInt("from", tag.from() + 1));
        int to = DocumentFunctions.toFrameIndex(sprite, info.getInt("to", Math.max(from, tag.to()) + 1));
        return new Tag(
                info.getString("name", tag.name()),
                Math.min(from, to),
                to,
                DIRECTIONS.get(DocumentFunctions.requireRange(
                        "aniDir",
                        info.getInt("aniDir", DIRECTIONS.indexOf(tag.direction())),
                        0,
                        DIRECTIONS.size() - 1)),
                DocumentFunctions.requireRange("repeats", info.getInt("repeats", tag.repeat()), 0, 0xffff),
                tag.userData());
    }
}
