package inkstack.export.sheet;

import inkstack.document.Sprite;
import inkstack.export.ExportPart;
import inkstack.io.core.HeapGuard;
import inkstack.io.encode.EncodableImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.raster.SurfaceMap;
import inkstack.util.ParallelJobs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The flattened frames of a list of parts, optionally trimmed and deduplicated. */
final class SheetFrames {
    /** A frame's image and map, with the image's hash precomputed on the worker thread that rendered it. */
    private record FrameImage(
            EncodableImage image, @Nullable SurfaceMap surface, Point offset, int hash) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof FrameImage that
                    && hash == that.hash
                    && image.equals(that.image)
                    && Objects.equals(surface, that.surface);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    private record Source(Sprite sprite, int frame, FrameSurfaces.@Nullable Entry surface) {}

    private final boolean trim;
    private final boolean merge;
    private final List<EncodableImage> images = new ArrayList<>();
    private final List<SurfaceMap> surfaces = new ArrayList<>();
    private final List<Integer> imageIndices = new ArrayList<>();
    private final List<Point> offsets = new ArrayList<>();

    /** {@code frameSurfaces} is empty for a sheet without maps. Otherwise frames merge only if their maps are equal too. */
    SheetFrames(List<ExportPart> parts, List<FrameSurfaces.Entry> frameSurfaces, boolean trim, boolean merge) {
        this.trim = trim;
        this.merge = merge;
        List<Source> sources = new ArrayList<>();
        long pixelCount = 0;
        for (ExportPart part : parts) {
            Sprite sprite = part.sprite();
            pixelCount += (long) sprite.width() * sprite.height() * sprite.getFrameCount();
            for (int frame = 0; frame < sprite.getFrameCount(); frame++) {
                sources.add(
                        new Source(sprite, frame, frameSurfaces.isEmpty() ? null : frameSurfaces.get(sources.size())));
            }
        }
        if (!trim && !merge) {
            HeapGuard.requireAvailable(pixelCount);
        }
        Map<FrameImage, Integer> indexByImage = new HashMap<>();
        for (FrameImage frameImage :
                ParallelJobs.map(sources.size(), pixelCount, index -> renderFrame(sources.get(index)))) {
            Integer duplicateIndex = merge ? indexByImage.putIfAbsent(frameImage, images.size()) : null;
            imageIndices.add(duplicateIndex == null ? images.size() : duplicateIndex);
            offsets.add(frameImage.offset);
            if (duplicateIndex == null) {
                images.add(frameImage.image);
                if (frameImage.surface != null) {
                    surfaces.add(frameImage.surface);
                }
            }
        }
    }

    /** Returns the images to put on the sheet. */
    List<EncodableImage> getImages() {
        return images;
    }

    /** Returns the map of each of {@link #getImages}; none for a sheet without maps. */
    List<SurfaceMap> getSurfaces() {
        return surfaces;
    }

    /** Returns each frame's index into {@link #getImages}. */
    List<Integer> getImageIndices() {
        return imageIndices;
    }

    /** Returns the position of a frame's trimmed image on its canvas. */
    Point getOffset(int frame) {
        return offsets.get(frame);
    }

    /** An empty frame keeps one transparent pixel, since engines reject a region without any. A nine-patch is never trimmed. */
    private FrameImage renderFrame(Source source) {
        EncodableImage flattened = EncodableImage.of(source.sprite, source.frame);
        Rect contentBounds = trim ? flattened.computeContentBounds() : flattened.getBounds();
        for (NinePatch patch : NinePatch.findAll(source.sprite, source.frame)) {
            contentBounds = contentBounds.union(patch.bounds());
        }
        Rect cropBounds = contentBounds.isEmpty() ? Rect.ofSize(1, 1) : contentBounds;
        EncodableImage image = flattened.crop(cropBounds);
        SurfaceMap surface =
                source.surface == null ? null : source.surface.map().crop(cropBounds, source.surface.scale());
        return new FrameImage(image, surface, new Point(cropBounds.x(), cropBounds.y()), merge ? image.hashCode() : 0);
    }
}
