package inkstack.script.api;

import inkstack.color.Argb;
import inkstack.color.BuiltInPalettes;
import inkstack.color.DitherOptions;
import inkstack.color.NamedPalette;
import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.color.QuantizationOptions;
import inkstack.document.ColorMode;
import inkstack.document.ColorScheme;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.palette.PaletteEdits;
import inkstack.document.palette.PaletteLink;
import inkstack.document.palette.SpriteRecoloring;
import inkstack.document.palette.TrueColorLayers;
import inkstack.io.aseprite.AsepriteMetadata;
import inkstack.io.palette.PaletteFiles;
import inkstack.raster.IndexedImage;
import inkstack.script.lua.LuaFunctions;
import inkstack.script.lua.LuaTable;
import inkstack.script.session.ScriptAccess;
import inkstack.script.session.ScriptDocument;
import inkstack.script.session.ScriptSession;
import inkstack.util.IdentityCache;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Palettes, which Lua holds as arrays of RGB pixel values. */
final class PaletteFunctions {
    private static final IdentityCache<Sprite, Optional<Palette>> STORED_PALETTES = new IdentityCache<>();

    private PaletteFunctions() {}

    static void register(DocumentFunctions functions, ScriptAccess access) {
        LuaFunctions global = functions.functions();
        functions.addFunction(
                "getPalette",
                (document, _) -> toLua(
                        findStoredPalette(document).orElse(document.getSprite().palette())));
        functions.addEdit("setPalette", (document, arguments) -> {
            Palette palette = fromLua(arguments, 2);
            return document.getColorMode() == ColorMode.INDEXED
                    ? replaceIndexedPalette(document.getSprite(), palette)
                    : replaceRgbPalette(document.getSprite(), palette);
        });
        functions.addEdit("mapToPalette", (document, arguments) -> {
            Sprite sprite = AsepriteMetadata.withStoredPalette(
                    findStoredPalette(document)
                            .filter(_ -> !hasIndexReferences(document.getSprite()))
                            .map(stored -> replacePaletteKeepingPixels(document.getSprite(), stored))
                            .orElse(document.getSprite()),
                    null);
            for (Layer layer : sprite.getAllLayers()) {
                sprite = layer.hasTrueColor()
                        ? TrueColorLayers.convertToIndexed(
                                sprite, layer.id(), DitherOptions.parse(arguments.getString(2)))
                        : sprite;
            }
            return sprite;
        });
        functions.addFunction(
                "quantizeColors",
                (document, arguments) -> toLua(SpriteRecoloring.reduceColors(
                                document.getSprite(),
                                // A script's limit counts the transparent entry.
                                QuantizationOptions.DEFAULT.withMaxColors(
                                        Math.clamp(arguments.getInt(2) - 1L, 1, Palette.MAX_SIZE - 1)))
                        .sprite()
                        .palette()));
        global.addFunction("getDefaultPalette", _ -> toLua(getDefaultPalette()));
        global.addFunction(
                "getBuiltInPalette",
                arguments -> toLua(BuiltInPalettes.find(arguments.getString(1))
                        .orElseThrow(() -> new InvalidRequestException("palette resource is “" + arguments.getString(1)
                                + "”; expected one of " + String.join(", ", BuiltInPalettes.NAMES)))
                        .palette()));
        global.addFunction(
                "readPalette",
                arguments ->
                        toLua(PaletteFiles.readColors(access.requireReadable(arguments.getString(1))).colors().stream()
                                .mapToInt(Integer::intValue)));
        global.addProcedure("writePalette", arguments -> {
            Path file = access.requireWritable(arguments.getString(1));
            PaletteFiles.write(new NamedPalette(String.valueOf(file.getFileName()), "", fromLua(arguments, 2)), file)
                    .forEach(access.host()::warn);
        });
        IdentityCache<Palette, NearestColorSearch> searches = new IdentityCache<>();
        global.addFunction("findNearestIndex", arguments -> {
            ScriptDocument document = functions.session().getActiveDocument();
            int transparentIndex =
                    document == null || findStoredPalette(document).isPresent()
                            ? 0
                            : document.getSprite().transparentIndex();
            int argb = PixelFormat.RGB.toArgb(arguments.getBits(1));
            return Argb.alpha(argb) == 0
                    ? transparentIndex
                    : searches.computeIfAbsent(
                                    getActivePalette(functions.session()),
                                    palette -> new NearestColorSearch(palette, transparentIndex))
                            .findNearestVisibleIndex(argb);
        });
    }

    static Palette getDefaultPalette() {
        return BuiltInPalettes.get("dawnbringer-32");
    }

    /** Returns the palette of the active sprite; the default palette if there is none. */
    static Palette getActivePalette(ScriptSession session) {
        ScriptDocument document = session.getActiveDocument();
        return document == null
                ? getDefaultPalette()
                : findStoredPalette(document)
                        .orElse(document.getSprite()
                                .getFramePalette(document.getSnapshot().frame()));
    }

    /** Returns the palette of the sprite's RGB or grayscale file, which scripts see in place of the working palette. */
    private static Optional<Palette> findStoredPalette(ScriptDocument document) {
        Sprite sprite = document.getSprite();
        return document.getColorMode() == ColorMode.INDEXED
                ? Optional.empty()
                : STORED_PALETTES.computeIfAbsent(sprite, AsepriteMetadata::findStoredPalette);
    }

    /** Converts an index of the active sprite's working palette to one that scripts see; -1 if no entry has its color. */
    static int toScriptIndex(ScriptSession session, int index) {
        return mapIndex(session, index, true);
    }

    /** Reverses {@link #toScriptIndex}. */
    static int toWorkingIndex(ScriptSession session, int index) {
        return mapIndex(session, index, false);
    }

    private static int mapIndex(ScriptSession session, int index, boolean isFromWorking) {
        ScriptDocument document = session.getActiveDocument();
        Palette stored = document == null ? null : findStoredPalette(document).orElse(null);
        if (document == null || stored == null) {
            return index;
        }
        Palette source = isFromWorking ? document.getSprite().palette() : stored;
        Palette target = isFromWorking ? stored : document.getSprite().palette();
        if (index < 0 || index >= source.size()) {
            return -1;
        }
        return IntStream.concat(IntStream.of(index), IntStream.range(0, target.size()))
                .filter(candidate -> candidate < target.size() && target.get(candidate) == source.get(index))
                .findFirst()
                .orElse(-1);
    }

    /** Returns whether ramps, variants, cycles or a shared palette depend on the working palette's indices. */
    private static boolean hasIndexReferences(Sprite sprite) {
        return !sprite.colorScheme().equals(ColorScheme.NONE)
                || PaletteLink.find(sprite).isPresent();
    }

    /** The working palette is replaced too, so that the window shows the result, unless that would break its references. */
    private static Sprite replaceRgbPalette(Sprite sprite, Palette palette) {
        return hasIndexReferences(sprite)
                ? AsepriteMetadata.withStoredPalette(sprite, palette)
                : AsepriteMetadata.withStoredPalette(replacePaletteKeepingPixels(sprite, palette), null);
    }

    static Palette fromLua(LuaTable table, Object key) {
        List<Integer> pixels = table.getList(key, LuaTable::getBits);
        DocumentFunctions.requireRange("palette size", pixels.size(), 1, Palette.MAX_SIZE);
        return Palette.of(pixels.stream().map(PixelFormat.RGB::toArgb).toList());
    }

    static List<Long> toLua(Palette palette) {
        return toLua(IntStream.of(palette.toArray()));
    }

    private static List<Long> toLua(IntStream colors) {
        return colors.mapToObj(argb -> Integer.toUnsignedLong(PixelFormat.RGB.fromArgb(argb)))
                .toList();
    }

    private static Sprite replaceIndexedPalette(Sprite sprite, Palette palette) {
        return PaletteEdits.loadByIndex(
                sprite, sprite.palette().resize(palette.size()).withColors(palette.toArray()));
    }

    /** A pixel whose entry changes gets another entry with its color, or else a true color. */
    private static Sprite replacePaletteKeepingPixels(Sprite sprite, Palette palette) {
        int transparentIndex = Math.min(sprite.transparentIndex(), palette.size() - 1);
        Palette oldPalette = sprite.palette();
        if (sprite.hasFramePalettes()) {
            throw new InvalidRequestException(
                    "the palette of an RGB sprite with per-frame palettes cannot be replaced");
        }
        return sprite.mapImages(image -> {
                    boolean isOpaque = image.getTransparentIndex() == IndexedImage.OPAQUE;
                    boolean isUnaffected = transparentIndex == sprite.transparentIndex()
                            && image.getUsedIndices().stream()
                                    .allMatch(index -> index == image.getTransparentIndex()
                                            || (index < Math.min(palette.size(), oldPalette.size())
                                                    && palette.get(index) == oldPalette.get(index)));
                    return isUnaffected
                            ? image
                            : new PixelWriter(
                                            PixelFormat.RGB, palette, isOpaque ? IndexedImage.OPAQUE : transparentIndex)
                                    .writeImage(ScriptImage.of(image, oldPalette, PixelFormat.RGB, 0), null);
                })
                .withPalette(oldPalette.resize(palette.size()).withColors(palette.toArray()), transparentIndex)
                .withColorScheme(sprite.colorScheme().clipToPaletteSize(palette.size()));
    }
}
