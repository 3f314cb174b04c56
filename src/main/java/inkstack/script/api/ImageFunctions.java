package inkstack.script.api;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.color.ColorAverage;
import inkstack.document.InvalidRequestException;
import inkstack.document.SpriteLimits;
import inkstack.raster.Rect;
import inkstack.raster.Resampler;
import inkstack.script.lua.LuaFunctions;
import inkstack.script.lua.LuaTable;
import inkstack.script.session.ScriptSession;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;

/** Operations on whole images that Lua holds. */
record ImageFunctions(ScriptSession session) {
    /** {@code BlendMode.SRC}. The other codes are indices into {@link #BLEND_MODES}. */
    private static final int COPY_MODE = -1;

    /** In the order of the file format, which {@code enums.lua} follows. */
    static final List<BlendMode> BLEND_MODES = List.of(BlendMode.values());

    void register(LuaFunctions functions) {
        functions.addFunction("blendImages", arguments -> blendImages(arguments).toLua());
        functions.addFunction("findContentBounds", ImageFunctions::findContentBounds);
        functions.addFunction("resizeImage", arguments -> {
            ScriptImage image = ScriptImage.fromLua(arguments.getTable(1));
            int width = arguments.getInt(2);
            int height = arguments.getInt(3);
            SpriteLimits.requireSize(width, height);
            if (arguments.getBoolean(4)) {
                return resizeBilinear(image, width, height).toLua();
            }
            int[] columns = Resampler.computeSourceCoordinates(image.width, width, 0, width, 0);
            int[] rows = Resampler.computeSourceCoordinates(image.height, height, 0, height, 0);
            return image.derive(width, height, (x, y) -> image.get(columns[x], rows[y]))
                    .toLua();
        });
        functions.addFunction("flipImage", arguments -> {
            ScriptImage image = ScriptImage.fromLua(arguments.getTable(1));
            int squareSize = Math.min(image.width, image.height);
            IntBinaryOperator pixelSupplier =
                    switch (DocumentFunctions.requireRange("flip type", arguments.getInt(2), 0, 2)) {
                        case 0 -> (x, y) -> image.get(image.width - 1 - x, y);
                        case 1 -> (x, y) -> image.get(x, image.height - 1 - y);
                        default -> (x, y) -> Math.max(x, y) < squareSize ? image.get(y, x) : image.get(x, y);
                    };
            return image.derive(image.width, image.height, pixelSupplier).toLua();
        });
        new DocumentFunctions(functions, session)
                .addFunction(
                        "renderFrame",
                        (document, arguments) -> ScriptImage.renderFrame(
                                        document.getSprite(),
                                        DocumentFunctions.toFrameIndex(document.getSprite(), arguments.getInt(2)),
                                        PixelFormat.fromCode(arguments.getInt(3)))
                                .toLua());
    }

    /** Maps corner pixels to corner pixels. */
    private static ScriptImage resizeBilinear(ScriptImage image, int width, int height) {
        if (!image.format.hasColors()) {
            throw new InvalidRequestException("bilinear resizing is not supported in color mode " + image.format);
        }
        ColorAverage average = new ColorAverage();
        return image.derive(width, height, (x, y) -> {
            double sourceX = x * (image.width - 1.0) / Math.max(1, width - 1);
            double sourceY = y * (image.height - 1.0) / Math.max(1, height - 1);

            for (int row = (int) sourceY; row <= Math.ceil(sourceY); row++) {
                for (int column = (int) sourceX; column <= Math.ceil(sourceX); column++) {
                    average.add(
                            image.format.toArgb(image.get(column, row)),
                            (1 - Math.abs(column - sourceX)) * (1 - Math.abs(row - sourceY)));
                }
            }
            return image.format.fromArgb(average.takeMean());
        });
    }

    static BlendMode getBlendMode(int code) {
        return BLEND_MODES.get(DocumentFunctions.requireRange("blend mode", code, 0, BLEND_MODES.size() - 1));
    }

    /** The arguments are a backdrop, a source of the same size, the opacity and the blend mode. */
    private ScriptImage blendImages(LuaTable arguments) {
        ScriptImage backdrop = ScriptImage.fromLua(arguments.getTable(1));
        PixelFormat format = backdrop.format;
        ScriptImage original = ScriptImage.fromLua(arguments.getTable(2));
        ScriptImage source = original.format == format
                ? original
                : original.convert(format, PaletteFunctions.getActivePalette(session), backdrop.transparentValue);
        if (arguments.getInt(4) == COPY_MODE) {
            return source;
        }
        int opacity = Argb.clampChannel(arguments.getInt(3));
        BlendMode mode = getBlendMode(arguments.getInt(4));
        for (int index = 0; index < source.pixels.length; index++) {
            int pixel = source.pixels[index];
            if (!source.isTransparent(pixel)) {
                backdrop.pixels[index] = format.hasColors()
                        ? format.fromArgb(
                                mode.composite(format.toArgb(backdrop.pixels[index]), format.toArgb(pixel), opacity))
                        : pixel;
            }
        }
        return backdrop;
    }

    /** Returns the bounds of the pixels that differ from the second argument, a pixel value. */
    private static Rect findContentBounds(LuaTable arguments) {
        ScriptImage image = ScriptImage.fromLua(arguments.getTable(1));
        int reference = arguments.getBits(2);
        IntPredicate isEmpty = image.isTransparent(reference) ? image::isTransparent : pixel -> pixel == reference;
        Rect bounds = Rect.EMPTY;
        for (int y = 0; y < image.height; y++) {
            int left = 0;
            int right = image.width;
            while (left < right && isEmpty.test(image.get(left, y))) {
                left++;
            }
            while (left < right && isEmpty.test(image.get(right - 1, y))) {
                right--;
            }
            bounds = left < right ? bounds.union(Rect.ofEdges(left, y, right, y + 1)) : bounds;
        }
        return bounds;
    }
}
