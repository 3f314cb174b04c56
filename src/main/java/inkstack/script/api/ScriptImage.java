package inkstack.script.api;

import inkstack.color.Argb;
import inkstack.color.DitherOptions;
import inkstack.color.Palette;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.TileGrid;
import inkstack.io.core.HeapGuard;
import inkstack.raster.ArgbImage;
import inkstack.raster.ImageIndexer;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import inkstack.script.lua.LuaTable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Pixel values as scripts see them, row by row. */
final class ScriptImage {
    final int width;
    final int height;
    final PixelFormat format;

    /** The value of an empty pixel: the transparent index of an indexed image, and otherwise 0. */
    final int transparentValue;

    final int[] pixels;

    /** Creates an empty image. */
    ScriptImage(int width, int height, PixelFormat format, int transparentIndex) {
        SpriteLimits.requireSize(width, height);
        HeapGuard.requireAvailable((long) Integer.BYTES * width * height);
        this.width = width;
        this.height = height;
        this.format = format;
        transparentValue = format == PixelFormat.INDEXED ? transparentIndex & 0xff : 0;
        pixels = new int[HeapGuard.checkArrayLength((long) width * height)];
        Arrays.fill(pixels, transparentValue);
    }

    /** Reads a table in the form of {@link #toLua}. */
    static ScriptImage fromLua(LuaTable table) {
        ScriptImage image = new ScriptImage(
                table.getInt("width"),
                table.getInt("height"),
                PixelFormat.fromCode(table.getInt("colorMode")),
                table.getInt("transparentColor"));
        ByteBuffer bytes = ByteBuffer.wrap(table.getBytes("bytes")).order(ByteOrder.LITTLE_ENDIAN);
        switch (image.format) {
            case INDEXED -> Arrays.setAll(image.pixels, index -> Byte.toUnsignedInt(bytes.get(index)));
            case GRAY -> Arrays.setAll(image.pixels, index -> bytes.getChar(2 * index));
            case RGB, TILEMAP -> bytes.asIntBuffer().get(image.pixels);
        }
        return image;
    }

    /** Converts {@code image}, whose indices refer to {@code palette}. */
    static ScriptImage of(IndexedImage image, Palette palette, PixelFormat format, int transparentIndex) {
        if (format.hasColors()) {
            return of(ArgbImage.of(image, palette), format);
        }
        ScriptImage result = new ScriptImage(image.getWidth(), image.getHeight(), format, transparentIndex);
        byte[] indices = image.toBytes();
        Arrays.setAll(result.pixels, index -> Byte.toUnsignedInt(indices[index]));
        return result;
    }

    static ScriptImage of(ArgbImage image, PixelFormat format) {
        ScriptImage result = new ScriptImage(image.getWidth(), image.getHeight(), format, 0);
        int[] colors = image.getPixels();
        Arrays.setAll(result.pixels, index -> format.fromArgb(colors[index]));
        return result;
    }

    static ScriptImage of(TileGrid grid) {
        ScriptImage result = new ScriptImage(grid.getColumnCount(), grid.getRowCount(), PixelFormat.TILEMAP, 0);
        int[] cells = grid.toArray();
        Arrays.setAll(result.pixels, index -> {
            Orientation orientation = TileGrid.unpackOrientation(cells[index]);
            return TileGrid.unpackTileIndex(cells[index])
                    | (orientation.mirrorsX() ? 1 << 31 : 0)
                    | (orientation.mirrorsY() ? 1 << 30 : 0)
                    | (orientation.swapsAxes() ? 1 << 29 : 0);
        });
        return result;
    }

    /** Flattens the visible layers of a frame. */
    static ScriptImage renderFrame(Sprite sprite, int frame, PixelFormat format) {
        Composition composition = Composition.of(sprite, frame);
        return format.hasColors()
                ? of(composition.renderArgb(), format)
                : of(composition.indices(), sprite.palette(), format, sprite.transparentIndex());
    }

    TileGrid toTileGrid() {
        if (format != PixelFormat.TILEMAP) {
            throw new InvalidRequestException("the image's color mode is " + format + "; expected TILEMAP");
        }
        return TileGrid.of(width, height, (column, row) -> {
            int value = get(column, row);
            return TileGrid.packCell(
                    TileGrid.unpackTileIndex(value),
                    Orientation.of((value & 1 << 29) != 0, value < 0, (value & 1 << 30) != 0));
        });
    }

    Map<String, Object> toLua() {
        ByteBuffer bytes = ByteBuffer.allocate(HeapGuard.checkArrayLength((long) pixels.length * format.bytesPerPixel))
                .order(ByteOrder.LITTLE_ENDIAN);
        switch (format) {
            case INDEXED -> IntStream.of(pixels).forEach(pixel -> bytes.put((byte) pixel));
            case GRAY -> IntStream.of(pixels).forEach(pixel -> bytes.putChar((char) pixel));
            case RGB, TILEMAP -> bytes.asIntBuffer().put(pixels);
        }
        return Map.of(
                "width", width,
                "height", height,
                "colorMode", format.code,
                "transparentColor", transparentValue,
                "bytes", bytes.array());
    }

    int get(int x, int y) {
        return pixels[y * width + x];
    }

    /** Returns an image of the same format in which {@code pixelSupplier} gives the value at (x, y). */
    ScriptImage derive(int newWidth, int newHeight, IntBinaryOperator pixelSupplier) {
        ScriptImage result = new ScriptImage(newWidth, newHeight, format, transparentValue);
        Arrays.setAll(result.pixels, index -> pixelSupplier.applyAsInt(index % newWidth, index / newWidth));
        return result;
    }

    boolean isTransparent(int pixel) {
        return format.hasColors() ? Argb.alpha(format.toArgb(pixel)) == 0 : pixel == transparentValue;
    }

    /** Returns this image in {@code newFormat}. Indices refer to {@code palette}, and colors map to its nearest entries. */
    ScriptImage convert(PixelFormat newFormat, Palette palette, int transparentIndex) {
        if (newFormat == format) {
            return this;
        }
        if (format == PixelFormat.TILEMAP || newFormat == PixelFormat.TILEMAP) {
            throw new InvalidRequestException("the image's color mode is " + format + "; expected " + newFormat);
        }
        int[] lookupTable = palette.lookupTable(transparentValue);
        ArgbImage colors = new ArgbImage(
                width,
                height,
                IntStream.of(pixels)
                        .map(pixel -> format.hasColors() ? format.toArgb(pixel) : lookupTable[pixel])
                        .toArray());
        return newFormat.hasColors()
                ? of(colors, newFormat)
                : of(
                        ImageIndexer.createMapper(palette, transparentIndex, DitherOptions.NONE)
                                .apply(colors),
                        palette,
                        newFormat,
                        transparentIndex);
    }
}
