package inkstack.export;

import inkstack.document.AnimationFrame;
import inkstack.document.PixelRatio;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.Tag;
import inkstack.document.edit.FrameEdits;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.ImageSequence;
import inkstack.parameter.Parameter;
import java.util.BitSet;
import java.util.List;

/**
 * A job's sprite with its frames in playing order and its cycles baked. A selected tag's direction and repeats are
 * written out as frames. Otherwise all frames play forward, as often as a forward tag over all of them repeats.
 * {@link #PLAYS} overrides the repeat count in both cases.
 *
 * @param playCount 0 loops forever
 */
public record PlaybackSequence(Sprite sprite, int playCount) {
    /** Empty for the document's own count. */
    static final Parameter<String> PLAYS = Parameter.ofText("plays", "Plays (0: forever)", "");

    private static final Parameter<Integer> PLAY_COUNT = Parameter.ofInteger(PLAYS.key(), PLAYS.label(), 0, 0xffff, 0);

    public static PlaybackSequence of(ExportJob job) {
        Sprite source = job.getSprite();
        boolean isTagSelected = job.parts().getFirst().fieldValues().containsKey(ExportField.TAG)
                && source.tags().size() == 1;
        Tag sourceTag = isTagSelected ? source.tags().getFirst() : findWholeAnimation(source);
        String requestedCount = job.getOption(PLAYS).strip();
        Sprite tagged = source.withTags(
                List.of(requestedCount.isEmpty() ? sourceTag : sourceTag.withPlayback(sourceTag.direction(), 0)));
        Sprite baked = job.getOption(CycleBaker.OPTION) ? CycleBaker.bake(tagged, job.warningSink()) : tagged;
        Tag tag = baked.tags().getFirst();
        if (isTagSelected && tag.repeat() > 0) {
            return new PlaybackSequence(FrameEdits.selectFrames(baked, expandFrames(tag)), 1);
        }
        return new PlaybackSequence(
                FrameEdits.selectFrames(baked, tag.getLoopFrames()),
                requestedCount.isEmpty() ? tag.repeat() : PLAY_COUNT.parse(requestedCount));
    }

    /** Whether {@code tag} plays every frame of {@code sprite} forward. */
    static boolean isWholeAnimation(Tag tag, Sprite sprite) {
        return tag.getFrameCount() == sprite.getFrameCount() && tag.direction() == Tag.Direction.FORWARD;
    }

    private static Tag findWholeAnimation(Sprite sprite) {
        for (Tag tag : sprite.tags()) {
            if (isWholeAnimation(tag, sprite)) {
                return tag;
            }
        }
        return new Tag("", 0, sprite.getFrameCount() - 1);
    }

    /**
     * Returns the tag's frame indices in playback order, including repeats. Throws if they exceed the frame count
     * limit.
     */
    public static List<Integer> expandFrames(Tag tag) {
        SpriteLimits.requireFrameCount((long) tag.repeat() * (tag.getFrameCount() - 1) + 1);
        return tag.getRepeatedFrames();
    }

    public ImageSequence toImageSequence() {
        return new ImageSequence(
                sprite.frames().stream().map(AnimationFrame::durationMillis).toList(),
                frame -> EncodableImage.of(sprite, frame),
                playCount,
                PixelRatio.of(sprite));
    }

    /** Returns the indices of the frames that belong to no tag. */
    public static List<Integer> findUntaggedFrames(Sprite sprite) {
        BitSet untagged = new BitSet();
        untagged.set(0, sprite.getFrameCount());
        sprite.tags().forEach(tag -> untagged.clear(tag.from(), tag.to() + 1));
        return untagged.stream().boxed().toList();
    }
}
