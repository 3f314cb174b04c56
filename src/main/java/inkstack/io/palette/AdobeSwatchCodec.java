package inkstack.io.palette;

import inkstack.color.Argb;
import inkstack.color.ColorList;
import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.io.core.ByteReader;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Reads and writes Adobe Swatch Exchange, which shares the {@code .ase} extension with Aseprite. Groups are flattened;
 * CMYK is converted without a color profile.
 */
final class AdobeSwatchCodec {
    static final String SIGNATURE = "ASEF";
    private static final int COLOR_BLOCK = 1;
    private static final int PROCESS_COLOR = 2;

    private AdobeSwatchCodec() {}

    static ColorList read(byte[] content) {
        ByteReader reader = ByteReader.ofBigEndian(content).skip(8);
        List<Integer> colors = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (int remaining = reader.readCount(6, "swatches"); remaining > 0; remaining--) {
            int type = reader.readUint16();
            ByteReader block = reader.readSlice(reader.readUint32());
            if (type == COLOR_BLOCK) {
                names.add(new String(block.readBytes(2L * block.readUint16()), StandardCharsets.UTF_16BE).trim());
                colors.add(readColor(block));
            }
        }
        return new ColorList("", "", colors, names);
    }

    private static int readColor(ByteReader block) {
        String model = block.readUtf8(4).strip().toUpperCase(Locale.ROOT);
        double firstComponent = readFloat(block);
        return switch (model) {
            case "GRAY" -> rgbToArgb(firstComponent, firstComponent, firstComponent);
            case "RGB" -> rgbToArgb(firstComponent, readFloat(block), readFloat(block));
            case "CMYK" -> cmykToArgb(firstComponent, readFloat(block), readFloat(block), readFloat(block));
            case "LAB" -> labToArgb(100 * firstComponent, readFloat(block), readFloat(block));
            default ->
                throw new InvalidRequestException("unsupported swatch color model “"
                        + model.replaceAll("\\P{Print}", "?") + "”; expected GRAY, RGB, CMYK or LAB");
        };
    }

    private static double readFloat(ByteReader block) {
        return Float.intBitsToFloat(block.readInt32());
    }

    private static int rgbToArgb(double red, double green, double blue) {
        return Argb.of(toChannelByte(red), toChannelByte(green), toChannelByte(blue));
    }

    private static int toChannelByte(double fraction) {
        return Argb.clampChannel((int) Math.rint(255 * fraction));
    }

    private static int cmykToArgb(double cyan, double magenta, double yellow, double black) {
        return rgbToArgb((1 - cyan) * (1 - black), (1 - magenta) * (1 - black), (1 - yellow) * (1 - black));
    }

    /** CIELAB under D50, through XYZ and the Bradford-adapted sRGB matrix. */
    private static int labToArgb(double lightness, double a, double b) {
        double fy = (lightness + 16) / 116;
        double x = 0.96422 * invertLabCurve(fy + a / 500);
        double y = invertLabCurve(fy);
        double z = 0.82521 * invertLabCurve(fy - b / 200);
        return Argb.of(
                OkLab.linearToSrgb(3.1338561 * x - 1.6168667 * y - 0.4906146 * z),
                OkLab.linearToSrgb(-0.9787684 * x + 1.9161415 * y + 0.0334540 * z),
                OkLab.linearToSrgb(0.0719453 * x - 0.2289914 * y + 1.4052427 * z));
    }

    private static double invertLabCurve(double value) {
        return value > 6 / 29.0 ? value * value * value : 108 / 841.0 * (value - 4 / 29.0);
    }

    static byte[] write(Palette palette) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(ByteBuffer.allocate(12)
                .put(SIGNATURE.getBytes(StandardCharsets.US_ASCII))
                .putShort((short) 1)
                .putShort((short) 0)
                .putInt(palette.size())
                .array());
        for (int index = 0; index < palette.size(); index++) {
            int color = palette.get(index);
            byte[] name = ((palette.getName(index).isEmpty() ? Argb.toHex(color) : palette.getName(index)) + '\0')
                    .getBytes(StandardCharsets.UTF_16BE);
            int length = 2 + name.length + 4 + 3 * Float.BYTES + 2;
            out.writeBytes(ByteBuffer.allocate(6 + length)
                    .putShort((short) COLOR_BLOCK)
                    .putInt(length)
                    .putShort((short) (name.length / 2))
                    .put(name)
                    .put("RGB ".getBytes(StandardCharsets.US_ASCII))
                    .putFloat(Argb.red(color) / 255f)
                    .putFloat(Argb.green(color) / 255f)
                    .putFloat(Argb.blue(color) / 255f)
                    .putShort((short) PROCESS_COLOR)
                    .array());
        }
        return out.toByteArray();
    }
}
