package inkstack.export;

import inkstack.io.core.FileException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** The format of a file, detected from its first bytes. */
enum ContentType {
    SPRITE,
    PNG,
    GIF,
    JPEG,
    VOX,
    GLB,
    /** An OBJ file or its material file. */
    WAVEFRONT,
    PALETTE,
    CARTRIDGE,
    TILED,
    /** The data file of a sheet, for any engine. */
    SHEET_DATA,
    UNKNOWN;

    private static final int HEADER_BYTES = 1024;

    static ContentType detectType(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return detectType(new String(in.readNBytes(HEADER_BYTES), StandardCharsets.ISO_8859_1));
        } catch (IOException failure) {
            throw new FileException(file, failure);
        }
    }

    boolean isText() {
        return this == CARTRIDGE || this == WAVEFRONT || this == TILED || this == SHEET_DATA;
    }

    /** {@code header} has one character for each byte. */
    private static ContentType detectType(String header) {
        if (header.startsWith("\211PNG\r\n")) {
            return PNG;
        }
        // The magic numbers of the file header and of the first frame header.
        if (header.startsWith("\340\245", 4) && header.startsWith("\372\361", 132)) {
            return SPRITE;
        }
        if (header.startsWith("GIF87a") || header.startsWith("GIF89a")) {
            return GIF;
        }
        if (header.startsWith("\377\330\377") && (header.startsWith("JFIF", 6) || header.startsWith("Exif", 6))) {
            return JPEG;
        }
        if (header.startsWith("glTF")) {
            return GLB;
        }
        if (header.startsWith("VOX ")) {
            return VOX;
        }
        return detectTextType(header.startsWith("\357\273\277") ? header.substring(3) : header);
    }

    private static ContentType detectTextType(String text) {
        if (text.startsWith("JASC-PAL") || text.startsWith("GIMP Palette")) {
            return PALETTE;
        }
        if (text.contains("\nmtllib ") || text.contains("\nnewmtl ")) {
            return WAVEFRONT;
        }
        if (text.startsWith("pico-8 cartridge")) {
            return CARTRIDGE;
        }
        if (text.startsWith("<") && (text.contains("<tileset") || text.contains("<map"))) {
            return TILED;
        }
        boolean isJson = text.stripLeading().startsWith("{")
                && (text.contains("\"frames\"") || text.contains("\"textures\""))
                && text.contains("\"frame\"");
        boolean isGodot = text.startsWith("[gd_resource type=\"SpriteFrames\"");
        boolean isLibGdx = text.contains(".png\nsize:") || text.contains(".png\r\nsize:");
        return isJson || isGodot || isLibGdx ? SHEET_DATA : UNKNOWN;
    }
}
