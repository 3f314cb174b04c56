package inkstack.export;

import com.google.gson.annotations.SerializedName;
import inkstack.document.InvalidRequestException;
import inkstack.document.SettingKey;
import inkstack.document.Sprite;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/**
 * The path and placement of a sprite's reference image.
 *
 * @param file empty for none. Absolute in an open document; saved relative to the sprite's directory, so that a project
 *     can be moved.
 * @param scalePercent the scale relative to the size that fits the canvas
 * @param left the offset in sprite pixels, like {@code top}
 */
public record ReferenceImageSettings(
        @SerializedName("file") String file,
        @SerializedName("shown") boolean visible,
        @SerializedName("opacity") int opacity,
        @SerializedName("percent") int scalePercent,
        @SerializedName("left") int left,
        @SerializedName("top") int top) {
    public static final SettingKey<ReferenceImageSettings> SETTING = new SettingKey<>(
            "reference", ReferenceImageSettings.class, new ReferenceImageSettings("", true, 50, 100, 0, 0));

    /** Resolves the reference path of a sprite loaded from {@code file}. */
    public static Sprite resolvePath(Path file, Sprite sprite) {
        return mapPath(
                sprite, name -> RoleFileResolver.forDocument(file).resolve(name).toString());
    }

    static Sprite mapPath(Sprite sprite, UnaryOperator<String> pathMapper) {
        ReferenceImageSettings settings = sprite.getSetting(SETTING);
        try {
            return settings.file.isEmpty()
                    ? sprite
                    : sprite.withSetting(
                            SETTING,
                            new ReferenceImageSettings(
                                    pathMapper.apply(settings.file),
                                    settings.visible,
                                    settings.opacity,
                                    settings.scalePercent,
                                    settings.left,
                                    settings.top));
        } catch (InvalidRequestException _) {
            // Keep a path that is valid only on another operating system, so that it still works there.
            return sprite;
        }
    }
}
