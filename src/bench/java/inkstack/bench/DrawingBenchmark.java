package inkstack.bench;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.input.PointerState;
import inkstack.editor.tools.ToolManager;
import inkstack.io.SpriteFiles;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.canvas.FilterScope;
import inkstack.paint.CelFilter;
import inkstack.paint.FloodFill;
import inkstack.paint.ImagePlacement;
import inkstack.paint.ImageTransformer;
import inkstack.paint.Ink;
import inkstack.paint.MaskedImage;
import inkstack.paint.OutlineFilter;
import inkstack.paint.ShapeRasterizer;
import inkstack.paint.StrokeBuffer;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.raster.Resampler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Benchmarks fills, filters and transforms, and measures the undo history size of strokes. */
public final class DrawingBenchmark {
    private static final int MAZE_SIZE = 4096;
    private static final int FILL_INDEX = 9;

    private DrawingBenchmark() {}

    static void run(BenchmarkHarness bench) throws Exception {
        for (int corridorWidth : List.of(1, 8)) {
            benchmarkFill(bench, "maze of " + corridorWidth + " px", createMaze(bench.createRandom(), corridorWidth));
        }
        benchmarkEdits(bench, createLargeSprite(bench.createRandom()));
    }

    /**
     * Runs the same benchmarks on files: a still image is filled as a maze, and an animation is filtered and
     * transformed.
     */
    public static void main(String[] files) throws Exception {
        for (String file : files) {
            Sprite sprite = SpriteFiles.open(Path.of(file)).sprite();
            if (sprite.getFrameCount() == 1) {
                benchmarkFill(
                        new BenchmarkHarness(1), file, Composition.of(sprite, 0).indices());
            } else {
                benchmarkEdits(new BenchmarkHarness(1), sprite);
            }
        }
    }

    private static void benchmarkFill(BenchmarkHarness bench, String name, IndexedImage maze) throws Exception {
        int wallIndex = maze.get(0, 0);
        int diagonal = IntStream.range(0, maze.getHeight())
                .filter(i -> maze.get(i, i) != wallIndex)
                .findFirst()
                .orElseThrow();
        Point seed = new Point(diagonal, diagonal);
        Callable<IndexedImage> floodFill = () -> StrokeBuffer.of(maze)
                .paintFill(FloodFill.from(maze, seed, FloodFill.Connectivity.FOUR), Ink.ofSolid(FILL_INDEX))
                .image();
        BenchmarkHarness.verifyOutput(
                Arrays.equals(floodFill.call().toBytes(), fillBreadthFirst(maze, seed)), "the fill");
        bench.reportComparison(
                "fill " + name,
                bench.measureWallMillis(floodFill),
                "a queue of points",
                bench.measureWallMillis(() -> fillBreadthFirst(maze, seed)),
                10);
    }

    private static byte[] fillBreadthFirst(IndexedImage image, Point seed) {
        byte[] pixels = image.toBytes();
        int width = image.getWidth();
        byte seedIndex = pixels[seed.y() * width + seed.x()];
        Deque<Point> queue = new ArrayDeque<>(List.of(seed));
        while (!queue.isEmpty()) {
            Point next = queue.poll();
            if (next.x() >= 0
                    && next.y() >= 0
                    && next.x() < width
                    && next.y() < image.getHeight()
                    && pixels[next.y() * width + next.x()] == seedIndex) {
                pixels[next.y() * width + next.x()] = FILL_INDEX;
                queue.add(next.translate(1, 0));
                queue.add(next.translate(-1, 0));
                queue.add(next.translate(0, 1));
                queue.add(next.translate(0, -1));
            }
        }
        return pixels;
    }

    private static void benchmarkEdits(BenchmarkHarness bench, Sprite sprite) throws Exception {
        List<IndexedImage> cels = sprite.streamCels().map(Cel::image).toList();
        IndexedImage flat = Composition.of(sprite, 0).indices();
        int transparentIndex = sprite.transparentIndex();
        int[] counts = flat.computeHistogram();
        int mostUsedIndex = IntStream.range(0, counts.length)
                .filter(index -> index != transparentIndex)
                .boxed()
                .max(Comparator.comparingInt(index -> counts[index]))
                .orElseThrow();
        int replacementIndex = mostUsedIndex == 1 ? 2 : 1;
        UnaryOperator<Sprite> replace = FilterScope.EVERYTHING.createEdit(
                CelFilter.ofColorReplacement(mostUsedIndex, replacementIndex, transparentIndex),
                DocumentSnapshot.of(sprite));
        UnaryOperator<Sprite> outline = FilterScope.EVERYTHING.createEdit(
                CelFilter.ofOutline(
                        new OutlineFilter(replacementIndex, false, OutlineFilter.ROUND), IndexedImage.OPAQUE),
                DocumentSnapshot.of(sprite));
        BenchmarkHarness.verifyOutput(
                Composition.of(replace.apply(sprite), 0).indices().computeHistogram()[replacementIndex]
                        == counts[replacementIndex] + counts[mostUsedIndex],
                "the replacement");
        BenchmarkHarness.verifyOutput(
                Composition.of(outline.apply(sprite), 0).indices().computeHistogram()[replacementIndex]
                        > counts[replacementIndex],
                "the outline");
        double copyMillis = bench.measureWallMillis(() -> cels.parallelStream()
                .mapToInt(cel -> copyRows(cel)[cel.getHeight() / 2][0])
                .sum());
        bench.reportComparison(
                "replace a color on " + cels.size() + " cels",
                bench.measureWallMillis(() -> replace.apply(sprite)),
                "copying their bytes",
                copyMillis,
                1 / 3.0);
        bench.reportComparison(
                "outline " + cels.size() + " cels",
                bench.measureWallMillis(() -> outline.apply(sprite)),
                "copying their bytes",
                copyMillis,
                1 / 10.0);
        for (int side : List.of(64, flat.getWidth())) {
            MaskedImage region = MaskedImage.of(
                    flat, Mask.of(new Rect((flat.getWidth() - side) / 2, (flat.getHeight() - side) / 2, side, side)));
            ImagePlacement box = ImagePlacement.of(region.getBounds());
            for (boolean smooth : List.of(true, false)) {
                double millis = bench.measureWallMillis(() -> ImageTransformer.apply(
                                region, box.rotateAround(box.center(), 33), smooth, flat.getBounds())
                        .orElseThrow());
                bench.reportValue(
                        "rotate " + side + "×" + side + (smooth ? ", smoothed" : ", nearest"),
                        String.format(Locale.ROOT, "%9.3f ms", millis));
            }
        }
        measureHistorySize(bench, sprite);
    }

    /** Copies row by row, because the garbage collector is much slower with megabyte-sized arrays. */
    private static byte[][] copyRows(IndexedImage image) {
        byte[][] rows = new byte[image.getHeight()][image.getWidth()];
        for (int y = 0; y < rows.length; y++) {
            image.copyRow(0, y, image.getWidth(), rows[y], 0);
        }
        return rows;
    }

    private static void measureHistorySize(BenchmarkHarness bench, Sprite sprite) throws IOException {
        Path userDataDirectory = TempDirectories.create();
        Editor editor = new Editor(userDataDirectory, Runnable::run);
        ToolManager toolManager = ToolManager.of(editor);
        EditorDocument document = editor.openDocument(new EditorDocument("bench", sprite));
        Random random = bench.createRandom();
        while (document.getHistory().getStepCount() < 1000) {
            PointerState from = PointerState.ofPixel(random.nextInt(sprite.width()), random.nextInt(sprite.height()));
            editor.getForeground().set(1 + random.nextInt(sprite.palette().size() - 1));
            toolManager
                    .press(editor.getDocument(), from)
                    .finish(from.withPosition(from.x() + random.nextInt(41) - 20, from.y() + random.nextInt(41) - 20));
        }
        bench.reportValue(
                "history of 1,000 short strokes",
                String.format(
                        Locale.ROOT,
                        "%9.1f MB   target under 100",
                        document.getHistory().getTotalBytes() / 1e6));
    }

    /** A depth-first maze, whose corridors form one long tree. */
    private static IndexedImage createMaze(Random random, int corridorWidth) {
        int side = MAZE_SIZE / corridorWidth;
        IndexedImage.Builder maze =
                IndexedImage.builder(side, side, IndexedImage.OPAQUE).set(1, 1, 1);
        Deque<Point> stack = new ArrayDeque<>(List.of(new Point(1, 1)));
        while (!stack.isEmpty()) {
            Point current = stack.peek();
            List<Point> unvisited = Stream.of(
                            current.translate(2, 0),
                            current.translate(-2, 0),
                            current.translate(0, 2),
                            current.translate(0, -2))
                    .filter(next -> Math.min(next.x(), next.y()) > 0
                            && Math.max(next.x(), next.y()) < side - 1
                            && maze.get(next.x(), next.y()) == 0)
                    .toList();
            if (unvisited.isEmpty()) {
                stack.pop();
                continue;
            }
            Point next = unvisited.get(random.nextInt(unvisited.size()));
            maze.fill(Rect.fromCorners(current, next), 1);
            stack.push(next);
        }
        return Resampler.resize(maze.build(), MAZE_SIZE, MAZE_SIZE);
    }

    /** Creates a 1024×1024 sprite with 8 layers and 64 frames of random discs. */
    static Sprite createLargeSprite(Random random) {
        Palette palette =
                Palette.of(random.ints(32).map(color -> color | Argb.BLACK).toArray());
        List<Layer> layers = new ArrayList<>();
        for (int id = 0; id < 8; id++) {
            layers.add(Layer.createImageLayer(id, "Layer " + id)
                    .withCels(CelTrack.ofImages(Stream.generate(() -> createDiscImage(random))
                            .limit(64)
                            .toList())));
        }
        return Sprite.createBlank(1024, 1024, palette, 0)
                .withFrames(Collections.nCopies(64, AnimationFrame.DEFAULT))
                .withLayers(layers);
    }

    private static IndexedImage createDiscImage(Random random) {
        IndexedImage.Builder image = IndexedImage.builder(1024, 1024, 0);
        for (int disc = 0; disc < 60; disc++) {
            int index = 1 + random.nextInt(31);
            int size = 8 + random.nextInt(90);
            ShapeRasterizer.rasterizeEllipse(new Rect(random.nextInt(1024), random.nextInt(1024), size, size), true)
                    .forEachSpan((y, left, right) -> image.fill(Rect.ofEdges(left, y, right, y + 1), index));
        }
        return image.build();
    }
}
