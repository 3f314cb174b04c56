package inkstack.export;

import inkstack.color.ColorCycle;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.ColorScheme;
import inkstack.document.Layer;
import inkstack.document.LayerTree;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.Tag;
import inkstack.document.TileAnimation;
import inkstack.document.Tileset;
import inkstack.document.edit.FrameEdits;
import inkstack.document.palette.PaletteLink;
import inkstack.parameter.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Bakes color cycles and tile animations into frames, for formats that support neither. */
public final class CycleBaker {
    public static final Parameter<Boolean> OPTION = Parameter.ofBoolean("cycles", "Bake color cycles", true);

    private static final int MAX_STEPS = 1000;

    /** An animation that advances every {@code stepMillis} and repeats every {@code periodMillis}. */
    private record Timing(int stepMillis, long periodMillis) {}

    private final Sprite sprite;
    private final List<Timing> timings;
    private final List<Long> startTimesMillis = new ArrayList<>();
    private final ColorScheme scheme;
    private final Consumer<String> warningSink;
    private final List<Integer> sourceFrames = new ArrayList<>();
    private final List<AnimationFrame> frames = new ArrayList<>();

    private CycleBaker(Sprite sprite, ColorScheme scheme, Consumer<String> warningSink) {
        this.sprite = sprite;
        this.scheme = scheme;
        this.warningSink = warningSink;
        timings = Stream.concat(
                        scheme.cycles().stream().map(cycle -> new Timing(cycle.stepMillis(), cycle.getPeriodMillis())),
                        LayerTree.getRenderedLayers(sprite.layers()).stream()
                                .flatMap(layer -> findAnimatedTiles(layer).stream())
                                .map(tile -> new Timing(
                                        tile.millis(),
                                        (long) tile.millis() * tile.frames().size())))
                .distinct()
                .toList();
    }

    /**
     * Returns a sprite with one frame, each with its own palette, per interval between changes. Every tag plays
     * forward, and a looping tag repeats until it ends together with the cycles. Returns {@code sprite} itself if it
     * has no visible cycle or tile animation.
     */
    public static Sprite bake(Sprite sprite, Consumer<String> warningSink) {
        if (sprite.colorScheme().cycles().isEmpty() && sprite.tilesets().isEmpty()) {
            return sprite;
        }
        List<ColorCycle> cycles = sprite.colorScheme().cycles().stream()
                .filter(cycle -> isCycleVisible(cycle, sprite))
                .toList();
        CycleBaker baker = new CycleBaker(sprite, ColorScheme.NONE.withCycles(cycles), warningSink);
        return baker.timings.isEmpty() ? sprite : baker.bake();
    }

    private static boolean isCycleVisible(ColorCycle cycle, Sprite sprite) {
        return cycle.indices().size() > 1
                && LayerTree.getRenderedLayers(sprite.layers()).stream()
                        .flatMap(layer -> layer.cels().getDistinctCels().stream())
                        .anyMatch(cel ->
                                cycle.indices().stream().anyMatch(cel.image().getUsedIndices()::get));
    }

    private Sprite bake() {
        List<Tag> tags = new ArrayList<>();
        for (Tag tag : sprite.tags()) {
            int firstFrame = frames.size();
            appendFrames(PlaybackSequence.expandFrames(tag), tag.repeat() == 0);
            tags.add(tag.withRange(firstFrame, frames.size() - 1)
                    .withPlayback(Tag.Direction.FORWARD, Math.min(1, tag.repeat())));
        }
        List<Integer> untaggedFrames = PlaybackSequence.findUntaggedFrames(sprite);
        if (!untaggedFrames.isEmpty()) {
            appendFrames(untaggedFrames, tags.isEmpty());
        }
        return FrameEdits.selectFrames(PaletteLink.removeFrom(sprite), sourceFrames)
                .mapLayers(this::bakeTileAnimations)
                .withFrames(frames)
                .withTags(tags)
                .withColorScheme(sprite.colorScheme().withCycles(List.of()));
    }

    private List<TileAnimation> findAnimatedTiles(Layer layer) {
        return layer.kind() != Layer.Kind.TILEMAP
                ? List.of()
                : sprite.getTileset(layer.tilesetId()).metadata().animations().stream()
                        .filter(animation -> layer.cels().getDistinctCels().stream()
                                .anyMatch(cel -> cel.tiles() != null
                                        && cel.tiles().containsTile(tile -> tile == animation.tile())))
                        .toList();
    }

    private Layer bakeTileAnimations(Layer layer) {
        if (findAnimatedTiles(layer).isEmpty()) {
            return layer;
        }
        Tileset tileset = sprite.getTileset(layer.tilesetId());
        return layer.withTileset(Layer.NO_TILESET).withCels(CelTrack.of(startTimesMillis.size(), frame -> {
            Cel cel = layer.getCel(frame);
            return cel == null || cel.tiles() == null
                    ? cel
                    : cel.withTiles(cel.tiles(), tileset.withAnimationTime(startTimesMillis.get(frame)))
                            .withoutTiles()
                            .withId(frame);
        }));
    }

    private void appendFrames(List<Integer> frameOrder, boolean loops) {
        // A single looping frame has no meaningful duration, so it lasts for the longest period.
        ToLongFunction<Integer> durationOf = loops && frameOrder.size() == 1
                ? _ -> getMaxPeriodMillis()
                : frame -> sprite.frames().get(frame).durationMillis();
        long loopMillis = frameOrder.stream().mapToLong(durationOf).sum();
        long endMillis = loops ? loopMillis * computeRepeatCount(loopMillis, frameOrder.size()) : loopMillis;
        long timeMillis = 0;
        for (int step = 0; timeMillis < endMillis; step++) {
            int sourceFrame = frameOrder.get(step % frameOrder.size());
            long frameEndMillis = timeMillis + durationOf.applyAsLong(sourceFrame);
            while (timeMillis < frameEndMillis) {
                long nextMillis = Math.min(frameEndMillis, findNextChangeMillis(timeMillis));
                Palette colors = scheme.applyCycles(sprite.getFramePalette(sourceFrame), timeMillis);
                SpriteLimits.requireFrameCount(frames.size() + 1L);
                sourceFrames.add(sourceFrame);
                startTimesMillis.add(timeMillis);
                frames.add(new AnimationFrame((int) (nextMillis - timeMillis), colors));
                timeMillis = nextMillis;
            }
        }
    }

    private long findNextChangeMillis(long timeMillis) {
        return timings.stream()
                .mapToLong(timing -> (timeMillis / timing.stepMillis() + 1) * timing.stepMillis())
                .min()
                .orElseThrow();
    }

    private long computeRepeatCount(long loopMillis, int framesPerLoop) {
        double stepsPerLoop = framesPerLoop
                + timings.stream()
                        .mapToDouble(timing -> (double) loopMillis / timing.stepMillis())
                        .sum();
        for (long repeatCount = 1; repeatCount == 1 || repeatCount * stepsPerLoop <= MAX_STEPS; repeatCount++) {
            long totalMillis = repeatCount * loopMillis;
            if (timings.stream().allMatch(timing -> totalMillis % timing.periodMillis() == 0)) {
                return repeatCount;
            }
        }
        warningSink.accept("the frames and the color cycles do not end together within " + MAX_STEPS
                + " steps, so the colors jump where the loop restarts");
        return Math.ceilDiv(getMaxPeriodMillis(), loopMillis);
    }

    private long getMaxPeriodMillis() {
        return timings.stream().mapToLong(Timing::periodMillis).max().orElseThrow();
    }
}
