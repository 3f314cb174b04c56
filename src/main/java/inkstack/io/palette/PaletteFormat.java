package inkstack.io.palette;

import inkstack.color.Argb;
import inkstack.color.GimpPalette;
import inkstack.color.NamedPalette;
import inkstack.color.Palette;
import inkstack.io.core.ByteWriter;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.PngWriter;
import inkstack.raster.IndexedImage;
import inkstack.util.Keyed;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** The writable palette file formats. */
public enum PaletteFormat implements Keyed {
    GPL("gpl", "GIMP, Aseprite"),
    HEX("hex", "Hex colors"),
    PAL("pal", "JASC"),
    TXT("txt", "Paint.NET"),
    ACT("act", "Adobe color table"),
    ASE("ase", "Adobe swatches"),
    PNG("png", "Image, one pixel per color");

    private static final int PAINT_NET_COLORS = 96;

    private final String key;
    private final String label;

    PaletteFormat(String key, String label) {
        this.key = key;
        this.label = label;
    }

    @Override
    public String getKey() {
        return key;
    }

    public String getLabel() {
        return label;
    }

    public String getExtension() {
        return getKey();
    }

    /** Returns user-facing warnings about the data in {@code palette} that this format cannot store. */
    List<String> getWarnings(Palette palette) {
        long nonOpaqueCount = Arrays.stream(palette.toArray())
                .filter(color -> !Argb.isOpaque(color))
                .count();
        long preservedCount = this == ACT && palette.findFirstTransparentIndex() >= 0 ? 1 : 0;
        if ((this == PAL || this == ACT || this == ASE) && nonOpaqueCount > preservedCount) {
            return List.of("." + getExtension() + " does not store alpha, so " + (nonOpaqueCount - preservedCount)
                    + " of the colors became opaque");
        }
        return this == TXT && palette.size() > PAINT_NET_COLORS
                ? List.of("Paint.NET loads only the first " + PAINT_NET_COLORS + " colors")
                : List.of();
    }

    void write(NamedPalette namedPalette, OutputStream out) throws IOException {
        Palette palette = namedPalette.palette();
        switch (this) {
            case GPL -> out.write(GimpPalette.format(namedPalette).getBytes(StandardCharsets.UTF_8));
            case HEX -> out.write(encodeLines("", palette, color -> Argb.toHex(color) + "\n"));
            case PAL ->
                out.write(encodeLines(
                        "JASC-PAL\r\n0100\r\n" + palette.size() + "\r\n",
                        palette,
                        color -> Argb.red(color) + " " + Argb.green(color) + " " + Argb.blue(color) + "\r\n"));
            case TXT ->
                out.write(encodeLines(
                        "; paint.net Palette File\r\n",
                        palette,
                        color -> String.format(Locale.ROOT, "%08X\r\n", color)));
            case ACT -> out.write(encodeAct(palette));
            case ASE -> out.write(AdobeSwatchCodec.write(palette));
            case PNG -> PngWriter.write(EncodableImage.of(createSwatchStrip(palette), palette), out);
        }
    }

    private static byte[] encodeLines(String header, Palette palette, IntFunction<String> lineFormatter) {
        return Arrays.stream(palette.toArray())
                .mapToObj(lineFormatter)
                .collect(Collectors.joining("", header, ""))
                .getBytes(StandardCharsets.UTF_8);
    }

    private static byte[] encodeAct(Palette palette) {
        return ByteBuffer.allocate(3 * Palette.MAX_SIZE + 4)
                .put(new ByteWriter()
                        .writeRgb(palette.resize(Palette.MAX_SIZE).toArray())
                        .toBytes())
                .putShort((short) palette.size())
                .putShort((short) palette.findFirstTransparentIndex())
                .array();
    }

    private static IndexedImage createSwatchStrip(Palette palette) {
        IndexedImage.Builder strip = IndexedImage.builder(palette.size(), 1, IndexedImage.OPAQUE);
        palette.getIndices().forEach(index -> strip.set(index, 0, index));
        return strip.build();
    }
}
