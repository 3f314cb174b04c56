package inkstack.io.console;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.SpriteDecoder;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Decodes raw tile data to a four-gray sheet whose indices are the pixel values. These files have no signature. */
public final class TileDecoder implements SpriteDecoder {
    public static final TileDecoder CHR =
            new TileDecoder(".chr", TileFormat.NES, Palette.of(Argb.BLACK, 0xff555555, 0xffaaaaaa, Argb.WHITE));
    public static final TileDecoder TWO_BPP =
            new TileDecoder(".2bpp", TileFormat.GAME_BOY, Palette.of(Argb.WHITE, 0xffaaaaaa, 0xff555555, Argb.BLACK));

    private static final int MAX_COLUMNS = 16;
    private static final int TILE_SIZE = TileFormat.TILE_SIZE;

    private final String extension;
    private final TileFormat format;
    private final Palette grayPalette;

    private TileDecoder(String extension, TileFormat format, Palette grayPalette) {
        this.extension = extension;
        this.format = format;
        this.grayPalette = grayPalette;
    }

    @Override
    public boolean canDecode(byte[] content, String fileName) {
        return fileName.toLowerCase(Locale.ROOT).endsWith(extension);
    }

    @Override
    public DecodeResult decode(byte[] content) {
        if (content.length == 0 || content.length % format.getBytesPerTile() != 0) {
            throw new InvalidRequestException("tile data size is " + content.length
                    + " bytes; expected a positive multiple of " + format.getBytesPerTile());
        }
        int tileCount = content.length / format.getBytesPerTile();
        // Use only complete rows, so that exporting the sheet reproduces the same bytes.
        int columnCount = IntStream.rangeClosed(1, MAX_COLUMNS)
                .filter(candidate -> tileCount % candidate == 0)
                .max()
                .orElseThrow();
        SpriteLimits.requireSize((long) columnCount * TILE_SIZE, (long) tileCount / columnCount * TILE_SIZE);
        IndexedImage.Builder sheet =
                IndexedImage.builder(columnCount * TILE_SIZE, tileCount / columnCount * TILE_SIZE, IndexedImage.OPAQUE);
        for (int tileIndex = 0; tileIndex < tileCount; tileIndex++) {
            for (int pixelIndex = 0; pixelIndex < TILE_SIZE * TILE_SIZE; pixelIndex++) {
                sheet.set(
                        tileIndex % columnCount * TILE_SIZE + pixelIndex % TILE_SIZE,
                        tileIndex / columnCount * TILE_SIZE + pixelIndex / TILE_SIZE,
                        format.decode(content, tileIndex, pixelIndex));
            }
        }
        return DecodeResult.of(
                Sprite.of(sheet.build(), grayPalette).withGrid(Rect.ofSize(TILE_SIZE, TILE_SIZE)), List.of());
    }
}
