package inkstack.scenegraph.runtime;

import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.parameter.ParameterValues;
import inkstack.parameter.Size;
import inkstack.raster.Rect;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.asset.AnimationSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The animations that {@link SourceProperties#FRAME_TAGS} defines on a sheet. Their frames are counted line by line. Immutable. */
final class SheetTags {
    private final AnimationSet animations;
    private final int columnCount;
    private final int rowCount;
    private final boolean byColumn;

    private SheetTags(ParameterValues values, Sprite sprite) {
        Rect area = values.has(SourceProperties.RECT) ? values.get(SourceProperties.RECT) : sprite.getBounds();
        Size frameSize = values.get(SourceProperties.FRAME_SIZE);
        columnCount = area.width() / frameSize.width();
        rowCount = area.height() / frameSize.height();
        byColumn = values.get(SourceProperties.TAGS_BY_COLUMN);
        int lineLength = byColumn ? rowCount : columnCount;
        List<String> names = values.get(SourceProperties.FRAME_TAGS);
        List<Tag> tags = IntStream.range(0, Math.min(names.size(), byColumn ? columnCount : rowCount))
                .mapToObj(line -> new Tag(names.get(line), line * lineLength, (line + 1) * lineLength - 1))
                .toList();
        Sprite timeline = Sprite.createBlank(1, 1, Palette.of(0), 0);
        animations = AnimationSet.of(timeline.withFrames(Collections.nCopies(
                        tags.size() * lineLength,
                        timeline.frames().getFirst().withDuration(values.get(SourceProperties.FRAME_DURATION))))
                .withTags(tags));
    }

    /** Returns null unless {@code values}, which must be valid for {@code sprite}, animate a sheet with tags. */
    static @Nullable SheetTags find(ParameterValues values, Sprite sprite) {
        return values.has(SourceProperties.FRAME_SIZE)
                        && !values.has(SourceProperties.FRAME)
                        && !values.get(SourceProperties.FRAME_TAGS).isEmpty()
                ? new SheetTags(values, sprite)
                : null;
    }

    AnimationSet getAnimations() {
        return animations;
    }

    /** Converts a frame index of {@link #getAnimations} to the sheet's reading order. */
    int getCellIndex(int frameIndex) {
        return byColumn ? frameIndex % rowCount * columnCount + frameIndex / rowCount : frameIndex;
    }
}
