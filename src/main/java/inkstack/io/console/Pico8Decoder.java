package inkstack.io.console;

import inkstack.color.BuiltInPalettes;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.io.core.ByteReader;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.SpriteDecoder;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** Decodes the sprite sheet of a PICO-8 {@code .p8} cartridge. Color 0 is transparent, as when PICO-8 draws a sprite. */
public final class Pico8Decoder implements SpriteDecoder {
    private static final int SHEET_SIZE = Pico8Cartridge.SHEET_SIZE;
    private static final int UTF_8_BOM_LENGTH = 3;

    @Override
    public boolean canDecode(byte[] content, String fileName) {
        return ByteReader.hasSignature(content, 0, Pico8Cartridge.SIGNATURE)
                || ByteReader.hasSignature(content, UTF_8_BOM_LENGTH, Pico8Cartridge.SIGNATURE);
    }

    @Override
    public DecodeResult decode(byte[] content) {
        List<String> lines = new String(content, StandardCharsets.ISO_8859_1)
                .lines()
                .map(String::strip)
                .toList();
        List<String> rows = Pico8Cartridge.readSection(lines, "gfx");
        if (rows.size() > SHEET_SIZE) {
            throw new InvalidRequestException(
                    "the __gfx__ section has " + rows.size() + " rows; expected at most " + SHEET_SIZE);
        }
        IndexedImage.Builder sheet = IndexedImage.builder(SHEET_SIZE, SHEET_SIZE, 0);
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y);
            if (row.length() > SHEET_SIZE || !row.chars().allMatch(HexFormat::isHexDigit)) {
                throw new InvalidRequestException("invalid row " + y + " in the __gfx__ section; expected at most "
                        + SHEET_SIZE + " hexadecimal digits");
            }
            for (int x = 0; x < row.length(); x++) {
                sheet.set(x, y, HexFormat.fromHexDigit(row.charAt(x)));
            }
        }
        List<String> otherSections = Stream.of("lua", "map", "gff", "label", "sfx", "music")
                .filter(name -> !Pico8Cartridge.readSection(lines, name).isEmpty())
                .map(name -> switch (name) {
                    case "lua" -> "code";
                    case "gff" -> "sprite flags";
                    case "sfx" -> "sounds";
                    default -> name;
                })
                .toList();
        return DecodeResult.of(
                Sprite.of(sheet.build(), BuiltInPalettes.get("pico-8"))
                        .withGrid(Rect.ofSize(TileFormat.TILE_SIZE, TileFormat.TILE_SIZE)),
                otherSections.isEmpty()
                        ? List.of()
                        : List.of("only the sprite sheet was read, without the cartridge's "
                                + String.join(", ", otherSections)));
    }
}
