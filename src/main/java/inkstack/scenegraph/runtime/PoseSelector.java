package inkstack.scenegraph.runtime;

import inkstack.document.Tag;
import inkstack.parameter.ParameterValues;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.asset.AnimationSet;
import inkstack.scenegraph.asset.MovementState;
import inkstack.scenegraph.asset.SceneClock;
import inkstack.scenegraph.asset.SpriteAnimation;

/** Selects the animation, facing and frame of one instance of a sprite. */
final class PoseSelector {
    private final AnimationSet animations;
    private final int timeOffset;

    /** The frame that replaces the animation, or -1. */
    private final int stillFrameIndex;

    /** The animation while the node is idle. */
    private final SpriteAnimation baseAnimation;

    /** Whether the base animation is a walk or jump that only substitutes for a missing idle animation. */
    private final boolean holdsFirstFrame;

    private SpriteAnimation requestedAnimation;
    private SpriteAnimation animation;
    private boolean mirrored;
    private boolean isHeld;
    private boolean isForced;
    private long startMillis;

    PoseSelector(AnimationSet animations, ParameterValues source, int timeOffset) {
        this.animations = animations;
        this.timeOffset = timeOffset;
        stillFrameIndex = source.has(SourceProperties.FRAME) ? source.get(SourceProperties.FRAME) : -1;
        String tagName = source.get(SourceProperties.TAG);
        SpriteAnimation explicit = stillFrameIndex >= 0
                ? animations.findFacingAnimation(stillFrameIndex)
                : tagName.isEmpty() ? null : animations.findAnimation(tagName);
        SpriteAnimation idle = animations.findAnimation(MovementState.IDLE);
        baseAnimation = explicit != null
                ? explicit
                : idle != null && stillFrameIndex < 0 ? idle : animations.getDefaultAnimation();
        MovementState baseState = baseAnimation.getPose().state();
        holdsFirstFrame = explicit == null && baseState != null && baseState != MovementState.IDLE;
        requestedAnimation = baseAnimation;
        animation = baseAnimation;
        isHeld = holdsFirstFrame;
    }

    /**
     * Selects the animation for a state. An animation that is entered starts at its first frame.
     *
     * @param forcedTag overrides the state unless the sprite lacks it; empty for none
     * @param entryMillis the clock's time when the state or the forced tag last changed
     */
    void selectState(MovementState state, String forcedTag, long entryMillis) {
        SpriteAnimation selected = forcedTag.isEmpty() ? null : animations.findAnimation(forcedTag);
        isForced = selected != null;
        if (selected == null && state == MovementState.JUMP) {
            selected = animations.findAnimation(MovementState.JUMP);
        }
        if (selected == null && state != MovementState.IDLE) {
            selected = animations.findAnimation(MovementState.WALK);
        }
        isHeld = selected == null && holdsFirstFrame;
        startMillis = selected == null ? -timeOffset : entryMillis;
        SpriteAnimation newAnimation = selected == null ? baseAnimation : selected;
        if (!newAnimation.equals(requestedAnimation)) {
            requestedAnimation = newAnimation;
            animation = newAnimation;
        }
    }

    /**
     * @param facing degrees: 0 toward the viewer, 90 to the right of the screen
     * @param hasTurned whether the node has been steered, which allows side-only art to be mirrored
     */
    void selectFacing(double facing, boolean hasTurned) {
        AnimationSet.Pose pose = animations.selectPose(requestedAnimation, facing, hasTurned, hasTurned && mirrored);
        animation = pose.animation();
        mirrored = pose.mirrored();
    }

    boolean hasAnimation(String tagName) {
        return animations.findAnimation(tagName) != null;
    }

    boolean isMirrored() {
        return mirrored;
    }

    /** Returns whether a forced animation has played all the repeats of its tag. */
    boolean isFinished(SceneClock clock) {
        return isForced && clock.getTime() - startMillis >= animation.getTotalMillis();
    }

    int getFrameIndex(SceneClock clock) {
        Tag tag = animation.getTag();
        if (stillFrameIndex >= 0) {
            boolean hasFacings = baseAnimation.getTag().contains(stillFrameIndex)
                    && baseAnimation.getPose().facing() != null;
            return hasFacings
                    ? Math.min(
                            tag.to(),
                            tag.from()
                                    + stillFrameIndex
                                    - baseAnimation.getTag().from())
                    : stillFrameIndex;
        }
        if (isHeld) {
            return tag.from();
        }
        return isFinished(clock) ? animation.getLastFrameIndex() : animation.getFrameIndex(clock, -startMillis);
    }

    void copyMirroring(PoseSelector previous) {
        mirrored = previous.mirrored;
    }
}
