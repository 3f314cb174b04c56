package inkstack.export.stack;

import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.PixelRatio;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.palette.BackgroundLayerConversion;
import inkstack.document.stack.SpriteStacks;
import inkstack.export.ExportJob;
import inkstack.export.ExportOutput;
import inkstack.export.Exporter;
import inkstack.export.SpriteFeature;
import inkstack.io.core.FileNames;
import inkstack.io.core.HeapGuard;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.PngBitDepth;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.util.Keyed;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Exports all slices to one PNG. Each frame of an animated stack gets its own row, column or grid. */
public final class SliceSheetExporter extends Exporter {
    /** The arrangement of one frame's slices. */
    public enum Layout implements Keyed {
        ROW("row"),
        COLUMN("column"),
        GRID("grid");

        private final String key;

        Layout(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    public static final Parameter<Layout> LAYOUT = Parameter.ofEnum("layout", "Layout", Layout.ROW);
    public static final Parameter<Integer> COLUMNS =
            Parameter.ofInteger("columns", "Columns (0: auto)", 0, SpriteStacks.MAX_SLICES, 0);
    public static final Parameter<Boolean> TOP_FIRST = Parameter.ofBoolean("top-first", "Top slice first", false);

    public SliceSheetExporter() {
        super("slices", "Slice sheet", "{name}-slices.png");
    }

    @Override
    public List<Parameter<?>> getOptions() {
        return List.of(LAYOUT, COLUMNS, TOP_FIRST);
    }

    @Override
    public boolean isOptionApplicable(Parameter<?> option, ParameterTexts values) {
        return !option.isAnyOf(COLUMNS) || values.get(LAYOUT) == Layout.GRID;
    }

    @Override
    public Set<SpriteFeature> getUnsupportedFeatures(ExportJob job) {
        return EnumSet.of(SpriteFeature.COLOR_CYCLES);
    }

    @Override
    public List<ExportOutput> planOutputs(ExportJob job) {
        FileNames.requireExtension(job.path(), "png");
        Sprite stack = BackgroundLayerConversion.withUnusedTransparentIndex(job.getSprite());
        boolean fitsOnePalette = SpriteStacks.getFlatteningWarnings(stack).isEmpty();
        List<Rect> cells = computeCells(stack, job);
        List<Layer> slices = job.getOption(TOP_FIRST)
                ? StackSlices.getSliceLayers(stack).reversed()
                : StackSlices.getSliceLayers(stack);
        IntFunction<Composition> cellComposer =
                cell -> Composition.of(stack, List.of(slices.get(cell % slices.size())), cell / slices.size());
        Supplier<EncodableImage> imageSupplier =
                () -> fitsOnePalette ? renderIndexed(stack, cells, cellComposer) : renderTrueColor(cells, cellComposer);
        return List.of(ExportOutput.ofPng(job.path(), imageSupplier, PngBitDepth.AUTO, PixelRatio.of(stack))
                .withPreview(ExportOutput.Preview.ofStill(imageSupplier, cells)));
    }

    private static EncodableImage renderIndexed(Sprite stack, List<Rect> cells, IntFunction<Composition> cellComposer) {
        Rect size = cells.stream().reduce(Rect.EMPTY, Rect::union);
        IndexedImage.Builder sheet = IndexedImage.builder(size.width(), size.height(), stack.transparentIndex());
        for (int index = 0; index < cells.size(); index++) {
            sheet.draw(
                    cellComposer.apply(index).indices(),
                    cells.get(index).x(),
                    cells.get(index).y());
        }
        return EncodableImage.of(sheet.build(), stack.getFramePalette(0));
    }

    private static EncodableImage renderTrueColor(List<Rect> cells, IntFunction<Composition> cellComposer) {
        Rect size = cells.stream().reduce(Rect.EMPTY, Rect::union);
        HeapGuard.requireAvailable((long) Integer.BYTES * size.width() * size.height());
        int[] sheet = new int[HeapGuard.checkArrayLength((long) size.width() * size.height())];
        for (int index = 0; index < cells.size(); index++) {
            Rect cell = cells.get(index);
            int[] colors = cellComposer.apply(index).renderArgb().getPixels();
            for (int y = 0; y < cell.height(); y++) {
                System.arraycopy(
                        colors, y * cell.width(), sheet, (cell.y() + y) * size.width() + cell.x(), cell.width());
            }
        }
        return EncodableImage.of(new ArgbImage(size.width(), size.height(), sheet));
    }

    private static List<Rect> computeCells(Sprite stack, ExportJob job) {
        int sliceCount = StackSlices.getSliceLayers(stack).size();
        SpriteStacks.requireSliceCount(sliceCount);
        Layout layout = job.getOption(LAYOUT);
        int columnCount = switch (layout) {
            case ROW -> sliceCount;
            case COLUMN -> 1;
            case GRID ->
                job.getOption(COLUMNS) == 0
                        ? chooseColumnCount(sliceCount)
                        : Math.min(sliceCount, job.getOption(COLUMNS));
        };
        int rowCount = Math.ceilDiv(sliceCount, columnCount);
        HeapGuard.requireAvailable(
                (long) stack.width() * stack.height() * columnCount * rowCount * stack.getFrameCount());
        return IntStream.range(0, sliceCount * stack.getFrameCount())
                .mapToObj(i -> {
                    int frame = i / sliceCount;
                    int column = layout == Layout.COLUMN ? frame : i % sliceCount % columnCount;
                    int row = i % sliceCount / columnCount + (layout == Layout.COLUMN ? 0 : frame * rowCount);
                    return stack.getBounds().translate(column * stack.width(), row * stack.height());
                })
                .toList();
    }

    /** Returns the column count of a nearly square grid, preferring one without empty cells. */
    private static int chooseColumnCount(int sliceCount) {
        int minColumnCount = (int) Math.ceil(Math.sqrt(sliceCount));
        return IntStream.rangeClosed(minColumnCount, minColumnCount * 3 / 2)
                .filter(columnCount -> sliceCount % columnCount == 0)
                .findFirst()
                .orElse(minColumnCount);
    }
}
