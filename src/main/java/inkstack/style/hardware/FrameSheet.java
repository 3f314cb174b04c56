package inkstack.style.hardware;

import inkstack.document.SpriteLimits;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.List;

/** Combines an animation's frames into one image, so that they share sub-palettes and tiles. */
public final class FrameSheet {
    private FrameSheet() {}

    /**
     * Stacks {@code frames} vertically, each padded to a multiple of {@code cellHeight} so that no cell spans two
     * frames.
     */
    public static IndexedImage of(List<IndexedImage> frames, int cellHeight) {
        IndexedImage firstFrame = frames.getFirst();
        if (frames.size() == 1) {
            return firstFrame;
        }
        Rect frameSize =
                Rect.ofSize(firstFrame.getWidth(), Math.ceilDiv(firstFrame.getHeight(), cellHeight) * cellHeight);
        SpriteLimits.requireSize(frameSize.width(), (long) frameSize.height() * frames.size());
        IndexedImage.Builder sheet = IndexedImage.builder(
                frameSize.width(), frameSize.height() * frames.size(), firstFrame.getTransparentIndex());
        for (int frame = 0; frame < frames.size(); frame++) {
            sheet.paste(SizeRule.extendEdges(frames.get(frame), frameSize), 0, frame * frameSize.height());
        }
        return sheet.build();
    }
}
