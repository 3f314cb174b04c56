package inkstack.export.stack;

import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.Tag;
import inkstack.document.palette.BackgroundLayerConversion;
import inkstack.export.ExportJob;
import inkstack.export.sheet.FrameSurfaces;
import inkstack.export.sheet.SheetMaps;
import inkstack.export.sheet.SheetOptions;
import inkstack.io.aseprite.ZlibStreams;
import inkstack.io.core.HeapGuard;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.IndexedImage;
import inkstack.raster.PixelPool;
import inkstack.raster.Point;
import inkstack.raster.Resampler;
import inkstack.scenegraph.preview.views.TurntableRenderer;
import inkstack.scenegraph.preview.views.TurntableSurfaceRenderer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Renders a stack to a flat sprite with the same palette indices, so that its variants and cycles still apply. */
final class TurntableFrames {
    /** The minimum frame duration. Browsers slow down shorter GIF frames. */
    private static final int TICK_MILLIS = 20;

    /** Above this total, the rendered images are kept compressed. */
    private static final long MAX_UNCOMPRESSED_BYTES = 64 << 20;

    private record Pose(int frame, int angleIndex) {}

    private final Sprite stack;
    private final TurntableRenderer turntable;
    private final TurntableBaker baker;
    private final int scale;
    private final int angleCount;
    private final boolean rendersMaps;

    /** Scales the rendered images rather than the sprite, because scaling only the slices would flatten the model. */
    private TurntableFrames(Sprite sprite, int scale, int angleCount, double pitch, boolean rendersMaps) {
        stack = BackgroundLayerConversion.withUnusedTransparentIndex(sprite);
        turntable = TurntableRenderer.of(stack, pitch);
        baker = new TurntableBaker(stack, turntable);
        this.scale = scale;
        this.angleCount = angleCount;
        this.rendersMaps = rendersMaps;
    }

    /** Returns a job for another exporter, with the stack replaced by the baked sprite. */
    static ExportJob createBakedJob(ExportJob job, Function<TurntableFrames, Sprite> baker, ParameterTexts options) {
        TurntableFrames frames = new TurntableFrames(
                job.getUnscaledSprite(),
                job.getScale(),
                job.getOption(TurntableSheetExporter.ANGLES),
                job.getOption(TurntableSheetExporter.PITCH),
                options.get(SheetOptions.MAPS) != SheetMaps.NONE);
        Sprite baked = baker.apply(frames);
        if (frames.baker.hasOverflowed()) {
            job.warn("the blended colors exceed 256 palette entries, so some became the nearest");
        }
        return new ExportJob(List.of(job.parts().getFirst().withSprite(baked)), job.path(), options, job.warningSink());
    }

    /**
     * Renders all frames at each angle, ordered by angle. The stack's tags are repeated per angle.
     */
    Sprite bakeByAngle(TurntableTagNames tagNames) {
        int frameCount = stack.getFrameCount();
        SpriteLimits.requireFrameCount((long) frameCount * angleCount);
        requireSheetArea(frameCount * angleCount);
        List<Pose> poses = IntStream.range(0, frameCount * angleCount)
                .mapToObj(i -> new Pose(i % frameCount, i / frameCount))
                .toList();
        List<Tag> sourceTags = tagNames.listSourceTags(stack, angleCount);
        List<Tag> tags = IntStream.range(0, angleCount)
                .boxed()
                .flatMap(angleIndex -> sourceTags.stream()
                        .map(tag -> tag.withName(tagNames.formatName(stack, tag, getYawDegrees(angleIndex)))
                                .withRange(tag.from() + angleIndex * frameCount, tag.to() + angleIndex * frameCount)))
                .toList();
        return renderPoses(
                        poses,
                        poses.stream()
                                .map(pose -> stack.frames().get(pose.frame()))
                                .toList())
                .withTags(tags);
    }

    /**
     * Renders one rotation while the stack's animation plays. The duration is rounded to a whole number of animation
     * loops, so that both repeat seamlessly.
     */
    Sprite bakeRotation(int rotationMillis) {
        List<Integer> frameOrder =
                stack.tags().size() == 1 && stack.tags().getFirst().getFrameCount() == stack.getFrameCount()
                        ? stack.tags().getFirst().getLoopFrames()
                        : IntStream.range(0, stack.getFrameCount()).boxed().toList();
        NavigableMap<Long, Integer> frameByStartMillis = new TreeMap<>();
        long loopMillis = 0;
        for (int frame : frameOrder) {
            frameByStartMillis.put(loopMillis, frame);
            loopMillis += frameOrder.size() == 1
                    ? TICK_MILLIS
                    : stack.frames().get(frame).durationMillis();
        }
        long totalMillis = loopMillis
                * Math.max(
                        Math.ceilDiv((long) angleCount * TICK_MILLIS, loopMillis),
                        Math.round((double) rotationMillis / loopMillis));
        List<Pose> poses = new ArrayList<>();
        List<AnimationFrame> frames = new ArrayList<>();
        long tickCount = totalMillis / TICK_MILLIS;
        for (long tick = 0; tick < tickCount; tick++) {
            long startMillis = tick * totalMillis / tickCount;
            int durationMillis = (int) ((tick + 1) * totalMillis / tickCount - startMillis);
            Pose pose = new Pose(
                    Objects.requireNonNull(frameByStartMillis.floorEntry(startMillis % loopMillis))
                            .getValue(),
                    (int) (tick * angleCount / tickCount));
            int lastIndex = poses.size() - 1;
            if (lastIndex >= 0 && poses.get(lastIndex).equals(pose)) {
                frames.set(
                        lastIndex,
                        frames.get(lastIndex).withDuration(frames.get(lastIndex).durationMillis() + durationMillis));
            } else {
                SpriteLimits.requireFrameCount(poses.size() + 1L);
                poses.add(pose);
                frames.add(stack.frames().get(pose.frame()).withDuration(durationMillis));
            }
        }
        return renderPoses(poses, frames);
    }

    /** Rejects a sheet that is larger than the largest canvas, before anything is rendered. */
    private void requireSheetArea(int imageCount) {
        long width = (long) turntable.getScreen().width() * scale;
        long height = (long) turntable.getScreen().height() * scale;
        SpriteLimits.requireSize(width, height);
        if (width * height * imageCount > (long) SpriteLimits.MAX_DIMENSION * SpriteLimits.MAX_DIMENSION) {
            throw new InvalidRequestException("the turntable sheet has " + imageCount + " images of " + width + "×"
                    + height + "; expected at most the area of " + SpriteLimits.MAX_DIMENSION + "×"
                    + SpriteLimits.MAX_DIMENSION + " pixels. Export fewer angles or frames");
        }
    }

    private double getYawDegrees(int angleIndex) {
        return 360.0 * angleIndex / angleCount;
    }

    private Sprite renderPoses(List<Pose> poses, List<AnimationFrame> frames) {
        IndexedImage firstImage = turntable.renderIndices(0, 0);
        SpriteLimits.requireSize((long) firstImage.getWidth() * scale, (long) firstImage.getHeight() * scale);
        long imageBytes = (long) firstImage.getWidth() * firstImage.getHeight() * scale * scale;
        HeapGuard.requireAvailable(imageBytes * poses.size());
        // Each core encodes one frame and may compare it with a second one.
        PixelPool pool = new PixelPool(2 * imageBytes * Runtime.getRuntime().availableProcessors());
        UnaryOperator<IndexedImage> storeImage = imageBytes * poses.size() > MAX_UNCOMPRESSED_BYTES
                ? image -> image.hasTrueColor() ? image : ZlibStreams.compressInMemory(image, pool)
                : UnaryOperator.identity();
        // Sorted by frame, because the renderer caches one frame's slices for all its angles.
        Map<Pose, IndexedImage> imagesByPose = new HashMap<>();
        poses.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Pose::frame))
                .forEach(pose -> imagesByPose.put(
                        pose,
                        storeImage.apply(Resampler.resize(
                                baker.renderImage(pose.frame(), getYawDegrees(pose.angleIndex())),
                                firstImage.getWidth() * scale,
                                firstImage.getHeight() * scale))));
        Point pivot = turntable.getPivot();
        Sprite baked = Sprite.ofFrames(
                        poses.stream().map(imagesByPose::get).toList(), baker.getPalette(stack.palette()))
                .withFrames(frames.stream()
                        .map(frame -> frame.mapPalette(baker::getPalette))
                        .toList())
                .withColorScheme(baker.getColorScheme())
                .withPivot(new Point(pivot.x() * scale, pivot.y() * scale));
        return rendersMaps ? baked.mapLayers(layer -> attachMaps(layer, poses)) : baked;
    }

    /** Gives each cel of {@code layer} the map of its pose. */
    private Layer attachMaps(Layer layer, List<Pose> poses) {
        IndexedImage image = Objects.requireNonNull(layer.getCel(0)).image();
        HeapGuard.requireAvailable(
                (long) Integer.BYTES * (image.getWidth() / scale) * (image.getHeight() / scale) * poses.size());
        Cel[] cels = new Cel[poses.size()];
        IntStream.range(0, poses.size())
                .boxed()
                .collect(Collectors.groupingBy(index -> poses.get(index).frame()))
                .forEach((frame, poseIndices) -> {
                    TurntableSurfaceRenderer renderer = turntable.createSurfaceRenderer(frame);
                    for (int index : poseIndices) {
                        cels[index] = FrameSurfaces.attachMap(
                                Objects.requireNonNull(layer.getCel(index)).withId(index),
                                renderer.renderMap(
                                        getYawDegrees(poses.get(index).angleIndex())));
                    }
                });
        return layer.withCels(CelTrack.of(cels.length, index -> cels[index]));
    }
}
