package inkstack.document;

import com.google.gson.annotations.SerializedName;

/** The setting that marks a sprite for editing as a stack. */
public record StackFlag(@SerializedName("stack") boolean stack) {
    public static final SettingKey<StackFlag> SETTING =
            new SettingKey<>("stack", StackFlag.class, new StackFlag(false));
}
