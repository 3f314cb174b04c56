package inkstack.scenegraph.preview;

import com.google.gson.annotations.SerializedName;
import inkstack.util.Keyed;

/** The purpose for which a scene uses a sprite. */
public enum SpriteRole implements Keyed {
    @SerializedName("HERO")
    HERO("hero"),
    @SerializedName("FLOOR")
    FLOOR("floor"),
    @SerializedName("WALL")
    WALL("wall"),
    @SerializedName("PROP")
    PROP("prop"),
    /** The texture of a user-supplied mesh. */
    @SerializedName("SKIN")
    SKIN("skin");

    private final String key;

    SpriteRole(String key) {
        this.key = key;
    }

    @Override
    public String getKey() {
        return key;
    }

    /** Returns the path under which a preview stores the sprite that fills this role. */
    public String getSourcePath() {
        return "<" + getKey() + ">";
    }
}
