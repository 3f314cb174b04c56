package inkstack.ui.dock;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import inkstack.raster.Rect;
import inkstack.ui.dock.DockNode.Group;
import inkstack.ui.dock.DockNode.Split;
import inkstack.ui.dock.PanelArrangement.FloatingTree;
import inkstack.util.JsonArrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The stored form of a layout. Its keys never change. */
final class DockLayoutJson {
    private DockLayoutJson() {}

    static String format(DockLayout layout) {
        JsonObject json = new JsonObject();
        json.add("sprite", writeArrangement(layout.sprite()));
        json.add("scene", writeArrangement(layout.scene()));
        return json.toString();
    }

    /** Returns the layout in {@code text}; empty if it is malformed. */
    static Optional<DockLayout> parse(String text) {
        try {
            JsonElement json = JsonParser.parseString(text);
            return Optional.of(new DockLayout(
                    readArrangement(getMember(json, "sprite")), readArrangement(getMember(json, "scene"))));
        } catch (JsonParseException | IllegalStateException | UnsupportedOperationException | NumberFormatException _) {
            return Optional.empty();
        }
    }

    private static JsonObject writeArrangement(PanelArrangement arrangement) {
        JsonArray floatingTrees = new JsonArray();
        for (FloatingTree tree : arrangement.floatingTrees()) {
            JsonObject window = new JsonObject();
            window.add("root", writeNode(tree.root()));
            window.addProperty("x", tree.bounds().x());
            window.addProperty("y", tree.bounds().y());
            window.addProperty("width", tree.bounds().width());
            window.addProperty("height", tree.bounds().height());
            floatingTrees.add(window);
        }
        JsonObject json = new JsonObject();
        json.add("root", writeNode(arrangement.root()));
        json.add("floating", floatingTrees);
        json.add("closed", JsonArrays.ofStrings(arrangement.closedIds().stream().sorted().toList().stream()));
        return json;
    }

    private static JsonObject writeNode(DockNode node) {
        JsonObject json = new JsonObject();
        switch (node) {
            case Group group -> {
                json.add("panels", JsonArrays.ofStrings(group.panelIds().stream()));
                json.addProperty("selected", group.selectedId());
                json.addProperty("hidden", group.hidden());
            }
            case Split split -> {
                json.addProperty("vertical", split.vertical());
                json.addProperty("size", split.size());
                json.add("first", writeNode(split.first()));
                json.add("second", writeNode(split.second()));
            }
        }
        return json;
    }

    private static PanelArrangement readArrangement(JsonElement json) {
        DockNode root = readNode(getMember(json, "root"));
        List<FloatingTree> floatingTrees = getMember(json, "floating").getAsJsonArray().asList().stream()
                .map(window -> new FloatingTree(
                        readNode(getMember(window, "root")),
                        new Rect(
                                getMember(window, "x").getAsInt(),
                                getMember(window, "y").getAsInt(),
                                getMember(window, "width").getAsInt(),
                                getMember(window, "height").getAsInt())))
                .toList();
        List<String> floatingIds = floatingTrees.stream()
                .flatMap(tree -> tree.root().listPanelIds().stream())
                .toList();
        if (root.streamGroups().noneMatch(Group.of(DockNode.DOCUMENTS_ID)::equals)
                || floatingIds.contains(DockNode.DOCUMENTS_ID)
                || hasDuplicates(root.listPanelIds())
                || hasDuplicates(floatingIds)) {
            throw new JsonParseException("Expected one docked document area, and no duplicate panel");
        }
        return new PanelArrangement(root, floatingTrees, Set.copyOf(readStrings(getMember(json, "closed"))));
    }

    private static DockNode readNode(JsonElement json) {
        if (json.getAsJsonObject().has("panels")) {
            return new Group(
                    readStrings(getMember(json, "panels")),
                    getMember(json, "selected").getAsString(),
                    getMember(json, "hidden").getAsBoolean());
        }
        return new Split(
                getMember(json, "vertical").getAsBoolean(),
                readNode(getMember(json, "first")),
                readNode(getMember(json, "second")),
                getMember(json, "size").getAsDouble());
    }

    private static List<String> readStrings(JsonElement json) {
        return json.getAsJsonArray().asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    private static boolean hasDuplicates(List<String> ids) {
        return Set.copyOf(ids).size() < ids.size();
    }

    private static JsonElement getMember(JsonElement json, String key) {
        return Optional.ofNullable(json.getAsJsonObject().get(key))
                .orElseThrow(() -> new JsonParseException("Missing key " + key));
    }
}
