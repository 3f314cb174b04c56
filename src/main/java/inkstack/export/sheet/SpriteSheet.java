package inkstack.export.sheet;

import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.export.ExportPart;
import inkstack.export.PlaybackSequence;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.util.UniqueNameAllocator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The frames of one or more sprites, laid out on pages. */
record SpriteSheet(List<SheetPage> pages, List<PartFrames> parts) {
    /**
     * The location of one frame.
     *
     * @param area its position on the page, and its upright size
     * @param offset the position of the trimmed image on the sprite's canvas
     * @param isRotated whether the page stores it rotated by 90°, with the sides of {@code area} swapped
     */
    record Cell(int pageIndex, Rect area, Point offset, boolean isRotated) {}

    /**
     * The frames of one part.
     *
     * @param prefix distinguishes its tag and region names from those of other parts; empty or ending in a slash
     */
    record PartFrames(ExportPart part, String prefix, List<Cell> cells, FrameNameTemplate nameTemplate) {
        String getFrameName(int frame) {
            return nameTemplate.formatName(part, prefix, frame);
        }

        Sprite getSprite() {
            return part.sprite();
        }

        /** Returns the prefix without its trailing slash, or {@code defaultName} if it is empty. */
        String getNameOrDefault(String defaultName) {
            return prefix.isEmpty() ? defaultName : prefix.substring(0, prefix.length() - 1);
        }

        int getDurationMillis(int frame) {
            return getSprite().frames().get(frame).durationMillis();
        }
    }

    /**
     * An animation with its frames expanded in playback order.
     *
     * @param tagged true for a tag, false for the untagged frames
     */
    record Clip(String name, PartFrames partFrames, List<Integer> frames, boolean loops, boolean tagged) {}

    /**
     * Returns a clip for every tag, and one for each part's untagged frames.
     *
     * @param untaggedName the name for untagged frames of a part without a prefix
     * @param sanitizer makes a name valid for the format; applied before names are made unique
     */
    List<Clip> buildClips(String untaggedName, UnaryOperator<String> sanitizer) {
        List<Clip> clips = new ArrayList<>();
        UniqueNameAllocator nameAllocator = new UniqueNameAllocator();
        for (PartFrames partFrames : parts) {
            for (Tag tag : partFrames.getSprite().tags()) {

                clips.add(new Clip(
                        nameAllocator.allocateName(sanitizer.apply(partFrames.prefix + tag.name())),
                        partFrames,
                        PlaybackSequence.expandFrames(tag),
                        tag.repeat() == 0,
                        /* tagged= */ true));
            }
            List<Integer> untaggedFrames = PlaybackSequence.findUntaggedFrames(partFrames.getSprite());
            if (!untaggedFrames.isEmpty()) {

                clips.add(new Clip(
                        nameAllocator.allocateName(sanitizer.apply(partFrames.getNameOrDefault(untaggedName))),
                        partFrames,
                        untaggedFrames,
                        /* loops= */ true,
                        /* tagged= */ false));
            }
        }
        return clips;
    }
}
