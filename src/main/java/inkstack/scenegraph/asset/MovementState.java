package inkstack.scenegraph.asset;

import com.google.gson.annotations.SerializedName;
import inkstack.util.Keyed;

/** What a character is doing, which selects its animation. */
public enum MovementState implements Keyed {
    @SerializedName("idle")
    IDLE("idle"),
    @SerializedName("walk")
    WALK("walk"),
    @SerializedName("jump")
    JUMP("jump");

    private final String key;

    MovementState(String key) {
        this.key = key;
    }

    @Override
    public String getKey() {
        return key;
    }
}
