package inkstack.modeling.solid;

import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.palette.BackgroundLayerConversion;
import inkstack.modeling.PixelCodes;
import inkstack.modeling.VoxelGrid;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.PoissonHeightMap;
import inkstack.raster.Rect;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Builds a stack from the visible pixels of one drawing, trimmed to their bounds in all frames. */
public final class DrawingSolids {
    public static final Parameter<SolidShape> SHAPE = Parameter.ofEnum("shape", "Shape", SolidShape.EXTRUDE);
    public static final Parameter<DrawnView> VIEW = Parameter.ofEnum("view", "The drawing shows the", DrawnView.SIDE);

    /** In voxels, at the thickest point. With 0, an extrusion has a quarter of the drawing's shorter side, and an inflation is round. */
    public static final Parameter<Integer> THICKNESS =
            Parameter.ofInteger("thickness", "Thickness (0: auto)", 0, 1024, 0);

    /** Whether a lathed solid looks like the drawing from that view, rather than having a ring for each pixel. */
    public static final Parameter<Boolean> PROJECT = Parameter.ofBoolean("project", "Project the colors", false);

    public static final List<Parameter<?>> OPTIONS = List.of(SHAPE, VIEW, THICKNESS, PROJECT);

    private final Sprite sprite;
    private final ParameterValues options;
    private final DrawnView view;
    private final Rect area;
    private final PixelCodes codes = new PixelCodes();

    private DrawingSolids(Sprite source, ParameterValues options) {
        sprite = BackgroundLayerConversion.withoutBackground(source);
        this.options = options;
        view = options.get(VIEW);
        Rect bounds = SolidStacks.computeDrawnBounds(sprite, sprite.layers());
        if (bounds.isEmpty()) {
            throw new InvalidRequestException("the drawing has no visible pixels");
        }
        int doubledAxis = sprite.getPivot().map(pivot -> 2 * pivot.x()).orElse(bounds.x() + bounds.getRight());
        area = options.get(SHAPE) == SolidShape.LATHE
                ? Rect.ofEdges(doubledAxis - bounds.getRight(), bounds.y(), bounds.getRight(), bounds.getBottom())
                : bounds;
        if (area.isEmpty()) {
            throw new InvalidRequestException(
                    "the drawing has no pixels to the right of the pivot, which is the lathe's axis");
        }
    }

    /** Returns whether {@code option} has any effect, given the shape in {@code options}. */
    public static boolean isApplicable(Parameter<?> option, ParameterValues options) {
        return !option.isAnyOf(options.get(SHAPE) == SolidShape.LATHE ? THICKNESS : PROJECT);
    }

    /**
     * Returns the solid of every frame as a stack.
     *
     * @param options values of {@link #OPTIONS}
     * @throws InvalidRequestException if the drawing is blank, or the solid exceeds {@link VoxelGrid#requireSize}
     */
    public static Sprite buildStack(Sprite source, ParameterValues options) {
        return new DrawingSolids(source, options).buildStack();
    }

    private Sprite buildStack() {
        SolidShape shape = options.get(SHAPE);
        requireSize(shape == SolidShape.LATHE ? area.width() : Math.max(1, options.get(THICKNESS)));
        List<Integer> frames =
                IntStream.range(0, sprite.getFrameCount()).boxed().toList();
        // One scale for all frames, so that an animation does not pulse.
        double maxHeight = shape == SolidShape.INFLATE
                ? frames.stream()
                        .flatMapToDouble(frame -> Arrays.stream(computeHeights(renderFrame(frame))))
                        .max()
                        .orElseThrow()
                : 0;
        int autoThickness = shape == SolidShape.INFLATE
                ? (int) Math.round(2 * maxHeight - 1)
                : Math.min(area.width(), area.height()) / 4;
        int thickness = shape == SolidShape.LATHE
                ? area.width()
                : options.get(THICKNESS) > 0 ? options.get(THICKNESS) : Math.max(1, autoThickness);
        int[] sizes = requireSize(thickness);
        return SolidStacks.createStack(sprite, frames, frame -> {
            VoxelGrid grid = new VoxelGrid(sizes[VoxelGrid.X], sizes[VoxelGrid.Y], sizes[VoxelGrid.Z]);
            IndexedImage image = renderFrame(frame);
            switch (shape) {
                case EXTRUDE -> extrudeImage(grid, image, _ -> 0);
                case INFLATE -> {
                    double[] heights = computeHeights(image);
                    extrudeImage(
                            grid,
                            image,
                            offset -> Math.min((thickness - 1) / 2, (int)
                                    Math.round((1 - heights[offset] / maxHeight) * thickness / 2)));
                }
                case LATHE -> revolveImage(grid, image);
            }
            return codes.decodeSlices(grid, sprite.transparentIndex());
        });
    }

    /** Returns the solid's size by axis. */
    private int[] requireSize(int thickness) {
        int[] sizes = new int[3];
        sizes[view.getColumnAxis()] = area.width();
        sizes[view.getRowAxis()] = area.height();
        sizes[view.getDepthAxis()] = thickness;
        VoxelGrid.requireSize(sizes[VoxelGrid.X], sizes[VoxelGrid.Y], sizes[VoxelGrid.Z], sprite.getFrameCount());
        return sizes;
    }

    private IndexedImage renderFrame(int frame) {
        return Composition.of(sprite, frame).renderLossless(area);
    }

    /** Returns the inflated height of each pixel in row-major order; 0 where it is transparent. */
    private static double[] computeHeights(IndexedImage image) {
        Mask.Builder silhouette = Mask.builder(image.getBounds());
        int width = image.getWidth();
        int pixelCount = width * image.getHeight();
        IntStream.range(0, pixelCount)
                .filter(offset -> image.isOpaqueAt(offset % width, offset / width))
                .forEach(offset -> silhouette.add(offset % width, offset / width));
        PoissonHeightMap heights = new PoissonHeightMap(silhouette.build());
        return IntStream.range(0, pixelCount)
                .mapToDouble(offset -> image.isOpaqueAt(offset % width, offset / width)
                        ? heights.getHeight(offset % width, offset / width)
                        : 0)
                .toArray();
    }

    /** {@code insetByOffset} gives, for a pixel's row-major offset, the empty voxels in front of it and behind it. */
    private void extrudeImage(VoxelGrid grid, IndexedImage image, IntUnaryOperator insetByOffset) {
        for (int row = 0; row < image.getHeight(); row++) {
            for (int column = 0; column < image.getWidth(); column++) {
                int code = codes.encodePixel(image, column, row);
                int inset = insetByOffset.applyAsInt(row * image.getWidth() + column);
                for (int depth = inset; depth < grid.getSize(view.getDepthAxis()) - inset; depth++) {
                    grid.set(view.getVoxelOffset(grid, column, row, depth), code);
                }
            }
        }
    }

    private void revolveImage(VoxelGrid grid, IndexedImage image) {
        int diameter = image.getWidth();
        double radius = diameter / 2.0;
        boolean projectsColors = options.get(PROJECT);
        for (int depth = 0; depth < diameter; depth++) {
            for (int column = 0; column < diameter; column++) {
                int profileColumn = (int) (radius + Math.hypot(column + 0.5 - radius, depth + 0.5 - radius));
                for (int row = 0; row < image.getHeight(); row++) {
                    if (image.isOpaqueAt(profileColumn, row)) {
                        int colorColumn = projectsColors && image.isOpaqueAt(column, row) ? column : profileColumn;
                        grid.set(
                                view.getVoxelOffset(grid, column, row, depth),
                                codes.encodePixel(image, colorColumn, row));
                    }
                }
            }
        }
    }
}
