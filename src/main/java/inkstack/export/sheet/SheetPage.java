package inkstack.export.sheet;

import inkstack.io.core.HeapGuard;
import inkstack.io.encode.EncodableImage;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import inkstack.raster.Rect;
import inkstack.raster.SurfaceMap;
import inkstack.util.ParallelJobs;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * The layout of one sheet image, not yet rendered.
 *
 * @param surfaces the map of each image; empty for a sheet without maps
 * @param orientations how each image is stored. A normal map is rotated with its vectors unchanged, as engines expect.
 * @param areas the bounds of each image, excluding its extrusion
 * @param extrude the number of pixels by which each image's edges are repeated outward
 * @param indexed whether the images share one palette
 */
record SheetPage(
        int width,
        int height,
        List<EncodableImage> images,
        List<SurfaceMap> surfaces,
        List<Orientation> orientations,
        List<Rect> areas,
        int extrude,
        boolean indexed) {
    EncodableImage render() {
        HeapGuard.requireAvailable((long) width * height * (indexed ? 1 : Integer.BYTES));
        return indexed ? renderIndexed() : renderTrueColor();
    }

    /** Renders the page's normal or height map. {@code converter} receives the map and the colors of each image. */
    EncodableImage renderMap(BiFunction<SurfaceMap, ArgbImage, ArgbImage> converter) {
        List<EncodableImage> maps = IntStream.range(0, images.size())
                .mapToObj(index -> EncodableImage.of(
                        converter.apply(surfaces.get(index), images.get(index).colors())))
                .toList();
        return new SheetPage(width, height, maps, List.of(), orientations, areas, extrude, /* indexed= */ false)
                .render();
    }

    private EncodableImage renderIndexed() {
        EncodableImage.Indexed first = (EncodableImage.Indexed) images.getFirst();
        IndexedImage.Builder page =
                IndexedImage.builder(width, height, first.image().getTransparentIndex());
        for (int i = 0; i < images.size(); i++) {
            IndexedImage image = orientations.get(i).apply(((EncodableImage.Indexed) images.get(i)).image());
            Rect area = areas.get(i);
            for (int y = -extrude; y < area.height() + extrude; y++) {
                byte[] row = page.getRow(area.y() + y);
                image.copyRow(0, clampRow(y, area), area.width(), row, area.x());
                Arrays.fill(row, area.x() - extrude, area.x(), row[area.x()]);
                Arrays.fill(row, area.getRight(), area.getRight() + extrude, row[area.getRight() - 1]);
            }
        }
        return EncodableImage.of(page.build(), first.palette());
    }

    private EncodableImage renderTrueColor() {
        int[] page = new int[HeapGuard.checkArrayLength((long) width * height)];
        ParallelJobs.streamIndices(images.size()).forEach(i -> {
            int[] colors = orientations.get(i).apply(images.get(i).colors()).getPixels();
            Rect area = areas.get(i);
            for (int y = -extrude; y < area.height() + extrude; y++) {
                int left = (area.y() + y) * width + area.x();
                int right = left + area.width();
                System.arraycopy(colors, clampRow(y, area) * area.width(), page, left, area.width());
                Arrays.fill(page, left - extrude, left, page[left]);
                Arrays.fill(page, right, right + extrude, page[right - 1]);
            }
        });
        return EncodableImage.of(new ArgbImage(width, height, page));
    }

    private static int clampRow(int y, Rect area) {
        return Math.clamp(y, 0, area.height() - 1);
    }
}
