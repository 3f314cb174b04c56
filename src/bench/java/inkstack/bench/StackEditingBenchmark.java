package inkstack.bench;

import inkstack.document.CelRange;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.edit.CelEdits;
import inkstack.document.stack.SliceEdits;
import inkstack.document.stack.SpriteStacks;
import inkstack.document.stack.StackTransform;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.tools.ToolManager;
import inkstack.io.InMemoryOutput;
import inkstack.io.vox.VoxDecoder;
import inkstack.operation.SliceRange;
import inkstack.paint.CelFilter;
import inkstack.paint.OutlineFilter;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.testing.AsciiImages;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Benchmarks edits of a 128×128×128 stack of noise. No other tool edits stacks, so there is no baseline. */
final class StackEditingBenchmark {
    private static final int STACK_SIZE = 128;
    private static final int MOVE_COUNT = 50;

    private StackEditingBenchmark() {}

    static void run(BenchmarkHarness bench) throws Exception {
        Random random = bench.createRandom();
        Sprite stack = SpriteStacks.of(
                Stream.generate(() -> AsciiImages.createNoise(random, STACK_SIZE, STACK_SIZE, 15, 0))
                        .limit(STACK_SIZE)
                        .toList(),
                AsciiImages.PALETTE);
        Path userDataDirectory = TempDirectories.create();
        Editor editor = new Editor(userDataDirectory, Runnable::run);
        ToolManager.of(editor);
        for (int sliceCount : new int[] {1, STACK_SIZE}) {
            double millis = bench.measureCpuMillis(() -> drawStroke(editor, stack, sliceCount));
            BenchmarkHarness.verifyOutput(
                    StackSlices.renderSlices(drawStroke(editor, stack, sliceCount), 0).stream()
                                    .filter(slice -> slice.getUsedIndices().get(15))
                                    .count()
                            == sliceCount,
                    "the stroke reaches its slices");
            reportMillis(
                    bench, "128³ stack, a pointer move through " + sliceCount + " of its slices", millis / MOVE_COUNT);
        }
        reportMillis(
                bench, "128³ stack, tipped over", bench.measureCpuMillis(() -> StackTransform.TIP_LEFT.applyTo(stack)));
        byte[] file = InMemoryOutput.encodeVox(stack);
        BenchmarkHarness.verifyOutput(
                StackSlices.renderSlices(new VoxDecoder().decode(file).toSprite(), 0)
                        .equals(StackSlices.renderSlices(stack, 0)),
                "the .vox file holds the stack");
        reportMillis(
                bench, "128³ stack, written as .vox", bench.measureCpuMillis(() -> InMemoryOutput.encodeVox(stack)));
        reportMillis(bench, "128³ stack, read from .vox", bench.measureCpuMillis(() -> new VoxDecoder().decode(file)));
        benchmarkLayerEdits(bench);
    }

    private static void benchmarkLayerEdits(BenchmarkHarness bench) throws Exception {
        Random random = bench.createRandom();
        Sprite tower = SpriteStacks.of(
                Stream.generate(() -> AsciiImages.createNoise(random, 16, 16, 2, 0))
                        .limit(SpriteStacks.MAX_SLICES)
                        .toList(),
                AsciiImages.PALETTE);
        CelRange allCels = CelRange.ofAllCels(tower);
        Callable<Sprite> copy =
                () -> CelEdits.transferCels(tower, allCels, allCels.layerIds(), 1, CelEdits.TransferMode.COPY);
        BenchmarkHarness.verifyOutput(
                StackSlices.renderSlices(copy.call(), 1).equals(StackSlices.renderSlices(tower, 0)), "the copied cels");
        reportMillis(bench, "4,096 slices, their cels copied", bench.measureCpuMillis(copy));
        reportMillis(
                bench,
                "4,096 slices, one copied up through all",
                bench.measureCpuMillis(() -> SliceEdits.copySliceUp(tower, 0, SpriteStacks.MAX_SLICES - 1, 0)));
        reportMillis(
                bench,
                "4,096 slices, outlined",
                bench.measureWallMillis(
                        () -> CelFilter.ofOutline(new OutlineFilter(2, false, OutlineFilter.ROUND), IndexedImage.OPAQUE)
                                .applyTo(tower, allCels.layerIds(), _ -> true, Mask.EMPTY)));
    }

    private static Sprite drawStroke(Editor editor, Sprite stack, int sliceCount) {
        EditorDocument document = editor.openDocument(new EditorDocument("stack", stack));
        document.updateNavigation(snapshot -> SliceRange.selectLevels(snapshot, 0, sliceCount - 1));
        editor.getForeground().set(15);
        Gesture gesture =
                Objects.requireNonNull(editor.getTool().get().press(editor.getDocument(), PointerState.ofPixel(0, 0)));
        IntStream.range(0, MOVE_COUNT).forEach(move -> gesture.drag(PointerState.ofPixel(2 * move, move)));
        gesture.finish(PointerState.ofPixel(2 * MOVE_COUNT, MOVE_COUNT));
        editor.closeDocument(document);
        return document.getSprite();
    }

    private static void reportMillis(BenchmarkHarness bench, String label, double millis) {
        bench.reportValue(label, String.format(Locale.ROOT, "%.2f ms", millis));
    }
}
