package inkstack.scenegraph.asset;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.testing.AsciiImages;
import java.util.Collections;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AnimationSetTest {
    private static AnimationSet createAnimations(String... tagNames) {
        return AnimationSet.of(Sprite.ofFrames(
                        Collections.nCopies(tagNames.length, parseImage("1")), AsciiImages.PALETTE)
                .withTags(IntStream.range(0, tagNames.length)
                        .mapToObj(frameIndex -> new Tag(tagNames[frameIndex], frameIndex, frameIndex))
                        .toList()));
    }

    private static String describePose(AnimationSet animations, String tagName, double facingDegrees) {
        AnimationSet.Pose pose = animations.selectPose(animations.findAnimation(tagName), facingDegrees, true, false);
        return pose.animation().getTag().name() + (pose.mirrored() ? " mirrored" : "");
    }

    @Test
    void parsesCommonDirectionNames() {
        assertThat(createAnimations("walk-down", "Idle NE", "runLeft", "walk_up_left", "southeast", "Back")
                        .getAnimations())
                .extracting(animation -> animation.getPose().facing())
                .containsExactly(0, 135, -90, -135, 45, 180);
    }

    @Test
    void mirrorsOnlyMissingFacings() {
        AnimationSet withoutLeft = createAnimations("down", "right", "up");
        assertThat(describePose(withoutLeft, "down", 265)).isEqualTo("right mirrored");
        assertThat(describePose(withoutLeft, "down", -170)).isEqualTo("up");
        assertThat(describePose(createAnimations("down", "right", "up", "left"), "down", 265))
                .isEqualTo("left");
    }

    @Test
    void retainsActionInOtherFacings() {
        AnimationSet animations = createAnimations("idle down", "idle up", "walk down", "walk up");
        assertThat(describePose(animations, "idle down", 180)).isEqualTo("idle up");
        assertThat(describePose(animations, "walk down", 180)).isEqualTo("walk up");
    }

    @Test
    void ignoresFacingWithoutDirectionalTags() {
        assertThat(describePose(createAnimations("idle", "attack 2"), "idle", 270))
                .isEqualTo("idle");
    }
}
