package inkstack.export.stack;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.scenegraph.asset.PoseTable;
import inkstack.scenegraph.preview.ViewParameters;
import inkstack.util.Keyed;
import java.util.List;

/** How the tags of a turntable sheet name their angle. */
enum TurntableTagNames implements Keyed {
    /** By the camera's yaw in degrees, as in {@code drive-45}. A still stack without tags gets none. */
    YAW("yaw"),
    /** By the compass point toward which the stack's front points on the screen, as in {@code drive-se}. */
    FACING("facing");

    private final String key;

    TurntableTagNames(String key) {
        this.key = key;
    }

    @Override
    public String getKey() {
        return key;
    }

    /**
     * Returns the tags to repeat at each angle.
     *
     * @throws InvalidRequestException if two of {@code angleCount} angles would have one name
     */
    List<Tag> listSourceTags(Sprite stack, int angleCount) {
        if (this == FACING && angleCount > PoseTable.COMPASS_POINTS.size()) {
            throw new InvalidRequestException("angles is " + angleCount + "; expected at most "
                    + PoseTable.COMPASS_POINTS.size() + " for tags named by facing");
        }
        return stack.tags().isEmpty() && (this == FACING || stack.getFrameCount() > 1)
                ? List.of(new Tag(this == FACING ? "idle" : "yaw", 0, stack.getFrameCount() - 1))
                : stack.tags();
    }

    String formatName(Sprite stack, Tag sourceTag, double cameraYaw) {
        double facing = stack.getSetting(PoseTable.SETTING).stackForward() - cameraYaw;
        int pointCount = PoseTable.COMPASS_POINTS.size();
        return sourceTag.name() + "-"
                + (this == YAW
                        ? ViewParameters.formatNumber(cameraYaw)
                        : PoseTable.COMPASS_POINTS.get(
                                Math.floorMod(Math.round(facing * pointCount / 360), pointCount)));
    }
}
