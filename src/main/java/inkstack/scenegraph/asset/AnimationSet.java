package inkstack.scenegraph.asset;

import inkstack.document.Sprite;
import inkstack.document.Tag;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The animations of a sprite, selected by name, state and facing. Immutable; selection does not allocate. */
public final class AnimationSet {
    /** An animation, as drawn or mirrored. */
    public record Pose(SpriteAnimation animation, boolean mirrored) {}

    private final List<SpriteAnimation> animations;
    private final SpriteAnimation defaultAnimation;

    /** Every pose as drawn, then every mirrored one. */
    private final Pose[] poses;

    private final Map<MovementState, SpriteAnimation> animationsByState = new HashMap<>();
    private final @Nullable Integer defaultFacing;

    private AnimationSet(Sprite sprite) {
        PoseTable table = sprite.getSetting(PoseTable.SETTING);
        animations = sprite.tags().stream()
                .map(tag -> createAnimation(sprite, tag, table))
                .toList();
        // The shortest name is the plainest: "run" has priority over "run-shoot".
        for (SpriteAnimation animation : animations) {
            MovementState state = animation.getPose().state();
            if (state != null) {
                animationsByState.merge(
                        state,
                        animation,
                        (first, second) ->
                                second.getAction().length() < first.getAction().length() ? second : first);
            }
        }
        Tag firstTag = sprite.getEnclosingTag(0);
        int firstTagIndex = sprite.tags().indexOf(firstTag);
        defaultAnimation = firstTagIndex < 0 ? createAnimation(sprite, firstTag, table) : animations.get(firstTagIndex);
        List<SpriteAnimation> all = Stream.concat(animations.stream(), Stream.of(defaultAnimation))
                .distinct()
                .toList();
        poses = Stream.of(false, true)
                .flatMap(mirrored -> all.stream().map(animation -> new Pose(animation, mirrored)))
                .toArray(Pose[]::new);
        SpriteAnimation walk = animationsByState.get(MovementState.WALK);
        boolean isSideOnly = walk != null && walk.getPose().facing() == null;
        defaultFacing = table.defaultFacing() == null && isSideOnly ? Integer.valueOf(90) : table.defaultFacing();
    }

    public static AnimationSet of(Sprite sprite) {
        return new AnimationSet(sprite);
    }

    /** Returns one animation for each tag, in the sprite's order. */
    public List<SpriteAnimation> getAnimations() {
        return animations;
    }

    /** Returns the shortest tag that contains frame 0, or else all frames. */
    public SpriteAnimation getDefaultAnimation() {
        return defaultAnimation;
    }

    public @Nullable SpriteAnimation findAnimation(String tagName) {
        for (int index = 0; index < animations.size(); index++) {
            if (animations.get(index).getTag().name().equals(tagName)) {
                return animations.get(index);
            }
        }
        return null;
    }

    /** Returns one facing of the animation for {@code state}, or null if there is none. */
    public @Nullable SpriteAnimation findAnimation(MovementState state) {
        return animationsByState.get(state);
    }

    /** Returns the shortest animation that contains the frame and has a facing, or null. */
    public @Nullable SpriteAnimation findFacingAnimation(int frameIndex) {
        return animations.stream()
                .filter(animation -> animation.getPose().facing() != null
                        && animation.getTag().contains(frameIndex))
                .min(Comparator.comparingInt(animation -> animation.getTag().getFrameCount()))
                .orElse(null);
    }

    /**
     * Returns the facing of {@code animation}'s action that is nearest to {@code facing}. A mirror image is used only where it is nearer.
     *
     * @param facing degrees: 0 toward the viewer, 90 to the right of the screen
     * @param usesDefaultFacing whether art without a facing may be mirrored, if it is side-only
     * @param prefersMirrored whether the mirror image of a side view wins a tie with its original
     */
    public Pose selectPose(
            SpriteAnimation animation, double facing, boolean usesDefaultFacing, boolean prefersMirrored) {
        boolean hasFacing = animation.getPose().facing() != null;
        Pose nearest = poses[0];
        long minDistance = Long.MAX_VALUE;
        for (Pose pose : poses) {
            SpriteAnimation candidate = pose.animation();
            Integer drawnFacing = hasFacing ? candidate.getPose().facing() : usesDefaultFacing ? defaultFacing : null;
            if (hasFacing
                    ? drawnFacing == null || !candidate.getAction().equals(animation.getAction())
                    : !candidate.equals(animation)) {
                continue;
            }
            if (drawnFacing == null) {
                return pose;
            }
            // Thousandths of a degree, so that rounding errors break no ties.
            double difference = (pose.mirrored() ? -drawnFacing : drawnFacing) - facing;
            long distance = Math.round(1000 * Math.abs(difference - 360 * Math.rint(difference / 360)));
            if (distance < minDistance
                    || (distance == minDistance
                            && prefersMirrored
                            && drawnFacing % 180 != 0
                            && candidate.equals(nearest.animation()))) {
                nearest = pose;
                minDistance = distance;
            }
        }
        return nearest;
    }

    private static SpriteAnimation createAnimation(Sprite sprite, Tag tag, PoseTable table) {
        TagNameParser.Result parsed = TagNameParser.parse(tag.name());
        PoseTable.Row row = table.resolveRow(tag.name());
        // A tag whose state the table changed joins the tags that have the state's plain name.
        MovementState state = row.state();
        String action = state == null || state == parsed.row().state() ? parsed.action() : state.getKey();
        return new SpriteAnimation(sprite, tag, action, row);
    }
}
