package inkstack.export.sheet;

import inkstack.document.PixelRatio;
import inkstack.export.ExportJob;
import inkstack.export.ExportOutput;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.PngBitDepth;
import inkstack.raster.ArgbImage;
import inkstack.raster.SurfaceMap;
import inkstack.util.JsonObjectBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes the normal and height maps of a page, and names them in JSON data. */
final class SheetMapWriter {
    private SheetMapWriter() {}

    /** Returns the maps that {@code job} selects. {@code pathResolver} receives a suffix such as {@code -normal}. */
    static List<ExportOutput> createOutputs(SheetPage page, ExportJob job, Function<String, Path> pathResolver) {
        boolean flipsGreen = job.getOption(SheetOptions.FLIP_GREEN);
        List<ExportOutput> outputs = new ArrayList<>();
        for (SheetMaps map : List.of(SheetMaps.NORMAL, SheetMaps.HEIGHT)) {
            if (job.getOption(SheetOptions.MAPS).includes(map)) {
                BiFunction<SurfaceMap, ArgbImage, ArgbImage> converter = map == SheetMaps.NORMAL
                        ? (surface, colors) -> surface.toNormalImage(colors, flipsGreen)
                        : SurfaceMap::toHeightImage;
                Supplier<EncodableImage> renderer = () -> page.renderMap(converter);
                outputs.add(ExportOutput.ofPng(
                                pathResolver.apply(getSuffix(map)),
                                renderer,
                                PngBitDepth.RGBA,
                                PixelRatio.of(job.getSprite()))
                        .withPreview(ExportOutput.Preview.ofStill(renderer, page.areas())));
            }
        }
        return outputs;
    }

    /** Returns the keys that name the maps of a page. Phaser's multi-atlas loader reads {@code normalMap}. */
    static JsonObjectBuilder buildJson(SheetImagePaths imagePaths, int pageIndex) {
        return new JsonObjectBuilder()
                .put("normalMap", findMapPath(imagePaths, pageIndex, SheetMaps.NORMAL))
                .put("heightMap", findMapPath(imagePaths, pageIndex, SheetMaps.HEIGHT));
    }

    private static @Nullable String findMapPath(SheetImagePaths imagePaths, int pageIndex, SheetMaps map) {
        String pagePath = imagePaths.pages().get(pageIndex);
        return imagePaths.maps().includes(map)
                ? pagePath.substring(0, pagePath.lastIndexOf('.')) + getSuffix(map) + ".png"
                : null;
    }

    private static String getSuffix(SheetMaps map) {
        return "-" + map.getKey();
    }
}
