package inkstack.document.relief;

import com.google.gson.annotations.SerializedName;
import inkstack.document.InvalidRequestException;
import inkstack.document.SettingKey;

/**
 * The weight of each source of a flat sprite's heights, from 0 to 1.
 *
 * @param roundness of the inflated silhouette
 * @param rampDetail of each pixel's position in its ramp
 * @param paintedDepth of the Height layer
 * @param litInScenes whether the lights of a scene shade the sprite by its normals
 */
public record ReliefSettings(
        @SerializedName("roundness") double roundness,
        @SerializedName("rampDetail") double rampDetail,
        @SerializedName("paintedDepth") double paintedDepth,
        @SerializedName("litInScenes") boolean litInScenes) {
    /** The weights of a sprite that stores none. */
    public static final ReliefSettings DEFAULT = new ReliefSettings(0.7, 0.3, 0.5, false);

    /** The key under which a sprite stores them. */
    public static final SettingKey<ReliefSettings> SETTING = new SettingKey<>("relief", ReliefSettings.class, DEFAULT);

    /** Throws {@link InvalidRequestException} if a weight is out of range. */
    public ReliefSettings {
        for (double weight : new double[] {roundness, rampDetail, paintedDepth}) {
            if (!(weight >= 0 && weight <= 1)) {
                throw new InvalidRequestException("invalid relief weight " + weight + "; expected 0 to 1");
            }
        }
    }
}
