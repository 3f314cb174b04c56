package inkstack.io.tiled;

import inkstack.document.UserData;
import inkstack.io.container.JsonNode;
import java.util.function.Consumer;

/** The custom properties of a Tiled element. Only a tile's {@code data} is kept, as its note. */
final class TiledProperties {
    private static final String NOTE_NAME = "data";
    private static final String LOSS = "custom properties and classes were left out";

    private TiledProperties() {}

    static void reportLosses(JsonNode element, Consumer<String> warningSink) {
        if (!element.getList("properties").isEmpty() || element.has("tileproperties") || element.has("class")) {
            warningSink.accept(LOSS);
        }
    }

    /** Returns the note of {@code tile}, and reports its other properties. */
    static UserData readTileData(JsonNode tile, Consumer<String> warningSink) {
        UserData userData = UserData.NONE;
        for (JsonNode property : tile.getList("properties")) {
            if (property.getString("name", "").equals(NOTE_NAME)) {
                userData = userData.withText(property.getString("value", ""));
            } else {
                warningSink.accept(LOSS);
            }
        }
        if (tile.has("type") || tile.has("class")) {
            warningSink.accept(LOSS);
        }
        return userData;
    }
}
